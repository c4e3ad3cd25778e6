# Stage 2: voice, impersonal subjects, and the prepositions that a verb wants.

override:
  rules:
    # Only a direct object can be the subject of a passive.
    anyone:
      - example: {plan: {verb: téléphoner, recipient: Anne}, text: On téléphone à Anne.}
      - subject: {cat: pronoun, pronoun: 'on'}
      - place_undergoer

    attach_day_part:
      - example:
          plan: {verb: payer, agent: nous, time: demain, adjunct: {noun: matin, as: time}}
          text: Nous payons demain matin.
      - if:
          adjunct.first: {as: time, preposition: none, definite: none, determiner: none, describer: none, qualifier: none, count: none, number: none, noun.day_part: true}
          time.moved: none
          either: [{time.adverb.names_day: true}, {time.noun.names_day: true}]
          not: {cleft: <time>}
        then: {day_part_phrase: <adjunct.first>, day_part_phrase.articleless: true, day_part_phrase.marker: =none}

    impersonal_subject:
      - subject: {cat: pronoun, pronoun: il}

    present_theme:
      - {subject: {cat: pronoun, pronoun: il}, object: <undergoer>}

    copula_subject:
      - if: {modal: none}
        then: {subject: {cat: pronoun, pronoun: ce}}
        else: {subject: {cat: pronoun, pronoun: cela}}

    attribute:
      - inherited
      - if:   # "Ce sont des enfants."
          attribute.cat: common
          subject.pronoun: ce
          either:
            - {attribute.number: plural}
            - {attribute.count.value: given, not: {attribute.count.value.singular: true}}
            - {attribute.number: none, attribute.count: none, either: [{attribute.noun.number: plural}, {attribute.noun.given_form: plural}]}
        then: {default: {subject.number: plural}}
