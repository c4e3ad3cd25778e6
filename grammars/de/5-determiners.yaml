# Articles, possessors in their place, and the declension that they give to adjectives.

rules:
  negate_indefinite:
    - example:
        plan: {verb: trinken, agent: ich, patient: {noun: Milch, definite: false}, polarity: negative}
        text: Ich trinke keine Milch.
    - {article: kein, negative: true}

  choose_declension:
    - cases:
        - {if: {declension: given}, then: []}
        - {if: {article: given}, then: {declension: <article.declension>}}
        - {if: {determiner: given}, then: {declension: <determiner.declension>}}
        - {if: {quantifier: given, quantity_phrase: none}, then: {declension: <quantifier.declension>}}
        - {if: {count.value: 1, count.unit: none, count.currency: none}, then: {declension: mixed}}
        - else: {declension: strong}
    - if:
        [{describer: given}, {ordinal: given}, {postdeterminer: given}, {late_adjective: given}, {classifier: given},
         {qualifier.first.cat: clause}, {noun.adjectival: true}, {count: given}, {quantity_phrase: given}]
      then: choose_ending
    - if: {unknown_gender: true}
      then:
        if:
          - {article: given}
          - {determiner: given, not: {determiner.silent: true}}
          - {noun: given, noun.fixed_phrase: none, either: [{number: plural}, {case: genitive}]}
          - number: singular
            either:
              [{describer: given}, {ordinal: given}, {postdeterminer: given}, {quantifier: given}, {declension: mixed},
               {count: given, count.unit: none, count.currency: none}]
        then: {unless: {number: plural, either: [{noun: none}, {noun.number: plural}]}, then: require_gender}

  # The ending of the adjectives in a noun phrase, from its declension, case, number and gender.
  choose_ending:
    - cases:
        - if: [{declension: weak}, {declension: mixed, not: {number: singular, case: [nominative, accusative]}}]
          then:
            if: {number: singular, either: [{case: nominative}, {case: accusative, concord: [feminine, neuter]}]}
            then: {ending: e}
            else: {ending: en}
        - {if: {number: plural, case: dative}, then: {ending: en}}
        - {if: {case: [dative, genitive], either: [{number: plural}, {concord: feminine}]}, then: {ending: er}}
        - {if: [{number: plural}, {concord: feminine}], then: {ending: e}}
        - {if: {case: dative}, then: {ending: em}}
        - {if: [{case: genitive}, {case: accusative, concord: masculine}], then: {ending: en}}
        - {if: {concord: neuter}, then: {ending: es}}
        - else: {ending: er}

override:
  rules:
    determiners:
      - cases:
          - {if: {article: given}, then: []}
          - if: {wh: given, determiner: given, determiner.interrogative: none}
            then: {refuse: "'<determiner>' is not an interrogative determiner, so it cannot be asked for.", at: determiner}
          - {if: {wh: given}, then: {default: {determiner: welcher}}}
          - {if: {postdeterminer: selb, determiner: none, possessor: none}, then: {article: derselbe}}
          - {if: {exclaims_kind: true}, then: {if: {number: plural}, then: {article: was für}, else: {article: was für ein}}}
          - if: {negated: true, determiner: [ein, eine, einen, =none], count: none}
            then: [{omit: determiner}, negate_indefinite]
          - {if: {cat: pronoun}, then: negate_pronoun}
          - {if: {noun.fixed_phrase: true}, then: []}
          - if: {determiner: der, noun: given, noun.given_determiner: none, preposition: [an, bei, in, von, zu], number: singular}
            then: [require_gender, {omit: determiner}, {demonstrative: der, declension: weak}]   # it does not contract
          - {if: [{determiner: given}, {quantifier: given, quantity_phrase: none, late_adjective: none}], then: []}
          - {if: {possessor: given, not: {definite: false}}, then: possessive}
          - else: article
      - {if: {noun: none, not: {cat: [proper, pronoun]}, describer: none, count: none, ordinal: none}, then: {independent: true}}
      - {if: [{determiner.negative: true}, {quantifier.negative: true}], then: {negative: true}}

    # A pronoun or a simple name stands in place of the article.
    possessive:
      - example: {plan: {noun: Auto, describer: neu, possessor: Anna}, text: Annas neues Auto}
      - {use: note_bare, with: {phrase: possessor}}
      - cases:
          - {if: [{possessor.preposition: given}, {possessor.limiter: given}], then: article}
          - if:
              - {possessor.wh: given, possessor.noun: none}
              - {possessor: {cat: proper, case: genitive, describer: none, qualifier: none, apposition: none, determiner: none, definite: none, name.article: none}, noun: given}
            then: {genitive_phrase: <possessor>, possessor.case: genitive, declension: strong}
          - if: [{possessor.unmodified: true, possessor.pronoun.personal: true}, {possessor.description.said: true}]
            then: {genitive_phrase: <possessor>, possessor.possessed: <self>, declension: mixed}
          - if:
              possessor:
                {cat: proper, describer: none, qualifier: none, apposition: none, determiner: none, definite: none,
                 count: none, title: none, suffix: none, generation: none, possessor: none, ordinal: none}
              either:
                - {possessor.name.human: true}
                - {possessor.given_name: given}
                - {possessor.human: true}
                - {possessor.name.listed: false, possessor.name.article: none}
              noun: given
              not:
                - {role: [possessor, qualifier], preposition: none}
                - {preposition.case: genitive}
                - {case: genitive}
                - {governed_case: genitive}
            then: {genitive_phrase: <possessor>, possessor.case: genitive, declension: strong}
          - if:
              possessor:
                {cat: proper, describer: none, qualifier: none, apposition: none, determiner: none, definite: none,
                 count: none, title: none, suffix: none, generation: none, possessor: none, ordinal: none,
                 name.human: true}
              role: possessor
              noun: given
            then: {genitive_phrase: <possessor>, possessor.case: genitive, declension: strong}
          - else: article

    article:
      - cases:
          - {if: {cat: proper}, then: name_article}
          - {if: {definite: true}, then: definite_article}
          - if:
              - {quantifier: given}
              - {fraction: given}
              - {quantified: true}
              - {definite: none, either: [{noun.given_number: given}, {noun.given_adjective: given}]}
            then: []
          - if:
              count: given
              either:
                - {definite: false}
                - {ordinal: none, postdeterminer: none, possessor: none, not: [{describer.first.degree: superlative}, {describer.first.adjective.before_count: true}]}
            then: []
          - {if: {negated: true, either: [{definite: false}, {indefinite: true}, {articleless: true}]}, then: negate_indefinite}
          - {if: {definite: none, articleless: true, not: {occupation: given, describer: given}}, then: []}
          - {if: [{definite: false}, {indefinite: true, possessor: none}, {occupation: given}], then: indefinite_article}
          - {if: {noun.drug: true, describer: none, qualifier: none, possessor: none, postdeterminer: none, ordinal: none}, then: []}
          - {if: {classifier.first.name.label: true, describer: none, role: given}, then: []}
          - else: definite_article
        question: Which article does the noun take?

    # Before a restrictive relative clause the article does not contract: "in dem Haus, das".
    definite_article:
      - if:
          {noun: given, qualifier.last.gap: given, preposition: [an, bei, in, von, zu], number: singular,
           not: {qualifier.last.restrictive: false}}
        then: [require_gender, {demonstrative: der, declension: weak}]
        else: inherited

    name_article:
      - cases:
          - {if: {definite: none, articleless: true}, then: []}
          - {if: {name.article: true, given_name: none, title: none, count: none, not: {definite: false}}, then: definite_article}
          - else: inherited
