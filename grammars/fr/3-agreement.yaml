# Stage 3: gender, number and person, and the tense and mood of the first verb.

override:
  rules:
    # A modal has the tense. In the present, the perfect is the main verb's: "doit être parti".
    aspect:
      - cases:
          - if: {modal: given, perfect: true, tense: [none, present]}
            then: {low_perfect: true}
          - {if: {form: [participle, verbless]}, then: []}
          - if:
              - {perfect: true}
              - {tense: past, not: {progressive: true}}
              - {tense: [past, imperfect, simple_past], verb_form: [subjunctive, infinitive]}
              - {preposition.anterior: true, verb_form: infinitive}   # "après avoir mangé"
            then: {compound: true}

    refuse_imperative_subject:
      - {refuse: "an imperative is for tu, nous or vous.", at: mood}

    choose_addressee:
      - if: [{undergoer.pronoun: vous}, {recipient.pronoun: vous}, {modal: given}]
        then: {agr: {cat: pronoun, person: 2, agreement: plural, outer_number: plural}}
        else: {agr: {cat: pronoun, person: 2, agreement: singular}}

    refuse_plural_count:
      - {refuse: "a count below two contradicts number: plural.", at: count}

    subjunctive_mood:
      - verb_form: subjunctive

    choose_verb_form:
      - example:
          plan: {verb: partir, agent: je, tense: conditional, condition: {verb: pleuvoir, tense: conditional}}
          text: Je partirais s'il pleuvait.
      - cases:
          - {if: [{form: subjunctive}, {verb_form: subjunctive}, {unconditional: true}], then: {verb_form: subjunctive}}
          # "Si" takes neither the future nor the conditional.
          - if:
              tense: [future, conditional]
              either: [{preposition.hypothetical: true, governor: none}, {preposition: none, role.conjunction: [si, même si, comme si]}]
            then: {if: {tense: future}, then: {verb_form: present}, else: {verb_form: imperfect}}
          - {if: {preposition: none, role: comparison}, then: {verb_form: imperfect}}
          - if: {tense: past}
            then:
              if: [{progressive: true}, {perfect: true}]
              then: {verb_form: imperfect}
              else: {verb_form: present}
          - {if: {tense: given}, then: {verb_form: <tense>}}
          - else: {verb_form: present}
        question: Which tense does the first verb have?

    mood_of_subordinate:
      - {if: {governor.seeming: true, ^.indirect: none}, then: subjunctive_mood, else: inherited}   # "il semble que"

    elide_subject:
      - {unless: {inversion: true}, then: inherited}

    noun_determiner_number:
      - if: {determiner: aucun, count: none, either: [{noun.number: plural}, {noun: travaux}, {noun: travail, number: plural}]}
        then: [{predeterminer: aucuns, undetermined: true}, {omit: determiner}, negate]   # "aucuns frais"
        else: inherited

    zero_plural_noun:
      - {predeterminer: aucuns, undetermined: true}

    counted:
      - inherited
      - if: {count.wh: given, noun: given, share: none}   # "combien de vaches"
        then: {if: {pair_phrase: given}, then: {pair_phrase.preposition: de}, else: {count_of: de}}
