# Counts, measures, quantifiers and shares.

rules:
  # "2 Kilogramm Äpfel" and "40 % der Pakete", but "2 % Rabatt" and "3 Stunden Verspätung".
  plural_after_measure:
    - if:
        - {countable: true}
        - countable: none
          noun.listed: true
          not: [{noun.countable: false}, {noun.substance: true}]
          either: [{measured: true}, {shares: true}, {count.unit.bulk: true}, {noun.human: true}]
      then: {default: {number: plural}}

  mark_count:
    - {count.attributive: true, count.agrees: <self>, count.case: <case>}
    - if: {count.cat: numeral, count.unit: none, count.currency: none}
      then:
        - default: {count.concord: <concord>, count.number: <number>}
        - if: [{article: given}, {determiner: given, not: {determiner.silent: true}}, {genitive_phrase: given}]
          then: {count.ending: <ending>}
        - {if: {noun: none, name: none, describer: none}, then: {count.independent: true}}

  # "die zweitgrößte Stadt", "die größte Stadt"
  rank_superlative:
    - example: {plan: {noun: Stadt, ordinal: 2, describer: {adjective: groß, degree: superlative}}, text: die zweitgrößte Stadt}
    - cases:
        - if:
            - {ordinal.modifier: given}
            - {describer.first.modifier: given}
            - {describer.first.qualifier: given}
            - {describer.first.polarity: negative}
            - {prenominal: given, not: {prenominal.first: <describer.first>}}
          then: []
        - {if: {ordinal.value: 1, ordinal.range_start: none}, then: {omit: ordinal}}
        - else: {ordinal.bound: true}

  # "ein Drittel des Kuchens", "viele von ihnen": the share has the case of the phrase, and the whole is its qualifier.
  realize_share:
    - example:
        plan: {verb: essen, agent: ich, patient: {noun: Kuchen, fraction: {numerator: 1, denominator: 2}}}
        text: Ich esse die Hälfte des Kuchens.
    - {unless: [{fraction.numerator: 1}, {multiplier: given}, {quantity_phrase: given}], then: replace_genitive}
    - mark_case
    - cases:
        - {if: {cat: proper}, then: {whole: {cat: proper}}}
        - {if: {cat: pronoun}, then: {whole: {cat: pronoun}}}
        - else: {whole: {cat: common}}
    - whole.role: possessor
    - use: copy_to_whole
      with: [{feature: noun}, {feature: name}, {feature: given_name}, {feature: middle_name}, {feature: nickname}, {feature: suffix},
        {feature: generation}, {feature: pronoun}, {feature: determiner}, {feature: postdeterminer}]
    - default:
        whole.possessor: <possessor>
        whole.describer: <describer>
        whole.classifier: <classifier>
        whole.qualifier: <qualifier>
        whole.apposition: <apposition>
        whole.ordinal: <ordinal>
        whole.title: <title>
        whole.definite: <definite>
        whole.gender: <gender>
        whole.quote_head: <quote_head>
        whole.formal: <formal>
        whole.person: <person>
    - if: {quantifier.number: singular, not: [{countable: false}, {noun.countable: false}]}
      then: {whole.number: plural}
      else: {whole.number: <number>}
    - cases:
        - {if: {count.unit: percent}, then: {partitive_count: <count>, count.attributive: true, count.case: <case>}}
        - {if: {count: given}, then: [{whole.count: <count>}, {default: {whole.definite: true}}]}
    - {if: {fraction: given}, then: {fraction.case: <case>}}
    - {if: {multiplier: given}, then: {multiplier.case: <case>}}
    - if: {quantity_phrase: given}
      then:
        - quantity_phrase.case: <case>
        - if: {quantifier: kein, not: [{noun.number: plural}, {cat: pronoun}]}   # "keiner der Gäste"
          then: {quantity_phrase.number: singular, agreement: singular}
          else: {quantity_phrase.number: <number>}
        - {if: {quantity_phrase.number: singular}, then: require_gender}
        - default: {quantity_phrase.concord: <concord>}
        - {if: {quantifier.negative: true}, then: {negative: true}}
    - order: ... multiplier fraction partitive_count quantity_phrase whole ...

  copy_to_whole:
    parameters: [feature]
    do:
      - {if: {$feature: given}, then: [{whole.$feature: <$feature>}, {omit: $feature}]}

override:
  rules:
    counted:
      - example:
          plan: {verb: haben, agent: du, theme: {noun: Nachricht, count: 0, negate_zero: true}}
          text: Du hast keine Nachrichten.
      - default: {count.digits: <digits>}
      - cases:
          - if:
              {negate_zero: true, count.value: 0, count.unit: none, count.currency: none, count.modifier: none,
               count.range_start: none, determiner: none, quantifier: none, possessor: none, not: {definite: true}}
            then: [plural_if_countable, negate_indefinite, {omit: count}]
          - {if: [{count.unit: given}, {count.currency: given}], then: measured}
          - {if: {count.cat: canned}, then: {default: {number: plural}}}
          - if:   # "Wie viel kostet es?"
              {count.wh: given, noun: none, qualifier: none, either: [{role: extent}, {self: <^.theme>, ^.verb.lasts: true}]}
            then: {default: {number: singular}}
          - {if: {count.value: none, count.cat: numeral}, then: plural_if_countable}
          - {if: {noun.number: plural}, then: {number: plural}}
          - else:
              - count_number
              - if:
                  either: [{noun.measure: true}, {bound: true, noun.bound_singular: true}]
                  not: [{countable: true}, {noun: [Blatt, Glas], qualifier: none, bound: none}, {noun.simple_measure: true, either: [{noun.has_first_member: true}, {definite: true}]}]
                then: {uninflected: true}
      - {if: {noun: Uhr, count.unit: none, count.currency: none}, then: [{default: {count.digits: true}}, {uninflected: true}]}

    measured:
      - example: {plan: {noun: Apfel, count: {value: 2, unit: kilogram}}, text: 2 Kilogramm Äpfel}
      - if:
          count.unit: percent
          noun: given
          either: [{definite: true}, {possessor: given}, {determiner: given}, {function: subject, definite: none}]
        then: {shares: true}
      - plural_after_measure
      - {if: {count.value.singular: true, count.scale: none}, then: {agreement: singular}, else: {agreement: plural}}

    quantity:
      - example: {plan: {noun: Katze, quantifier: viele, definite: true}, text: viele der Katzen}
      - cases:
          - if: [{quantifier: given, fraction: given}, {multiplier: given, either: [{quantifier: given}, {fraction: given}]}]
            then: {refuse: "give only one of a quantifier, a fraction and a multiplier."}
          - {if: {multiplier: given}, then: {multiplier.multiplies: true, multiplier.attributive: true, shares: true}}
          - if: {fraction: given}
            then:
              - if:
                  {noun: given, determiner: [none, =none], definite: [none, false], possessor: none, postdeterminer: none,
                   either: [{partitive: false}, {determiner: =none}]}
                then:
                  - {fraction.attributive: true}
                  - {if: {fraction.numerator: 1, not: {fraction.digits: true}}, then: {declension: mixed}}
                else: [{shares: true}, {omit: partitive}]
              - {if: {fraction.numerator: 1}, then: {default: {agreement: singular}}, else: {default: {agreement: plural}}}
          - if: {quantifier: [alle, beide], pronoun.personal: true, partitive: none}   # "wir alle"
            then:
              - {append: {labels: {cat: determiner_word, determiner: <quantifier>, case: <case>, number: plural}}}
              - {omit: quantifier}
          # "alle Kinder des Lehrers"
          - if:
              {possessor: given, determiner: none, definite: none, partitive: none, cat: common,
               not: {possessor.cat: pronoun}, possessor.id: none}
            then: []
          # "all diese Kinder"
          - if:
              quantifier: [alle, all]
              cat: common
              either: [{determiner: given}, {possessor: given}, {definite: true}, {partitive: true}]
            then:
              - {quantity_phrase: {cat: determiner_word, determiner: all}}
              - {omit: [quantifier, partitive]}
              - {if: {determiner: none, not: {possessor.pronoun.personal: true}, possessor.id: none}, then: {article: der}}
          - if:
              quantifier.quantity: true
              not: {partitive: true}
              either: [{determiner: given}, {possessor: given}, {quantifier: beide, definite: true}]
            then:
              - {late_adjective: {cat: ap, adjective: <quantifier.adjective>}}
              - {omit: [quantifier, partitive]}
              - {if: {determiner: none}, then: {default: {definite: true}}}
          - if:
              [{partitive: true}, {definite: true}, {determiner: given}, {possessor: given, not: {definite: false}},
               {cat: [proper, pronoun]}]
            then:
              - {shares: true, quantity_phrase: {cat: determiner_word, determiner: <quantifier>, independent: true}}
              - {omit: quantifier}
