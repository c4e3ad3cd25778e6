# Stage 4: the preposition of each role, and the words that join a list or compare.

rules:
  # "En France", "en Iran", but "au Canada" and "aux Antilles".
  bare_region:
    - if:
        either: [{articled: true}, {cat: proper, definite: true}]
        number: singular
        possessor: none
        not: [{describer: given, not: {describer.first.comma: true}}, {human: true}, {name.place_preposition: given}, {repeated: true}, {articled: none, name.institution: true}, {concord: masculine, not: {name.vowel: true}}]
      then: {bare: true}

override:
  rules:
    place_preposition:
      - example:
          plan: {verb: aller, agent: il, source: France, destination: médecin}
          text: Il va de France chez le médecin.
      - bare_region
      - cases:
          - if: {role: source, human: true}
            then: [{default: {preposition: <host.verb.source_preposition>}}, {default: {preposition: de chez}}]
          - {if: {role: source}, then: {preposition: de}}
          - if: {role: location, qualifier: given, either: [{unit: given}, {count: given, noun: [heure, kilomètre, mètre, minute, pas]}]}
            then: {preposition: à}   # "à 500 mètres de la gare"
          - {if: {human: true}, then: {preposition: chez}}
          - {if: {bare: true}, then: {preposition: en}}
          - {if: {cat: pronoun, pronoun.personal: true, human: none}, then: {preposition: chez}}
          - if: {cat: [proper, address]}
            then:
              - default: {preposition: <name.place_preposition>}
              - {if: {articled: true, describer: given, not: {describer.first.comma: true}}, then: {default: {preposition: dans}}}
              - default: {preposition: à}
          - if: {definite: none, determiner: none, possessor: none, count: none, ordinal: none, quantifier: none, describer: none, classifier: none, qualifier: none, number: singular, noun.bare_preposition: given}
            then: {preposition: <noun.bare_preposition>, articleless: true}   # "à domicile", "en prison"
          # One is "à l'école", but "dans une école".
          - if: {noun.place_preposition: [à, en], either: [{definite: false}, {determiner: given}, {count: given}, {prenominal: given}], not: {noun.open: true}}
            then: {preposition: dans}
          - if: {role: destination, noun.place_preposition: none, cat: common, either: [{host.verb.inward: true}, {definite: false, host.verb.auxiliary: être}]}
            then: {preposition: dans}
          - if: {role: destination, noun.resort: true, definite: none, determiner: none, not: {host.verb.inward: true}}
            then: {preposition: à}
          - else: [{default: {preposition: <noun.place_preposition>}}, {default: {preposition: <role.preposition>}}]
        question: Which preposition does the place take?

    time_preposition:
      - example: {plan: {verb: partir, agent: je, time: {noun: été, describer: prochain}}, text: Je pars l'été prochain.}
      - cases:
          # A distance from another time: "cinq jours avant l'opération".
          - {if: {either: [{count: given}, {unit: given}, {quantifier: given}, {noun.own_count: true}], qualifier.first.preposition: [avant, après], not: {definite: true}}, then: []}
          # An interval: "dans trois jours", and in the past "en trois jours".
          - if:
              either:
                - {either: [{count: given}, {noun.own_count: true}], definite: [none, false], determiner: none, quantifier: none, possessor: none, ordinal: none, postdeterminer: none, qualifier: none, noun.interval: true,
                   not: [{describer.first.adjective.before: true}, {describer.first.adjective: [précédent, suivant]}, {describer.first.degree: superlative}]}
                - {unit.interval: true}
                - count.value: given
                  definite: [none, false]
                  determiner: none
                  quantifier: none
                  noun: heure
                  not: {count.value.clock_hour: true, not: {count.modifier.first.adverb: [moins de, plus de, près de]}}
            then: {if: {host.tense: [past, imperfect, simple_past]}, then: {preposition: en}, else: {preposition: dans}}
          - if: {determiner: none, either: [{ordinal: given}, {describer.first.adjective.before: true, not: {describer.first.adjective.deictic: true}}, {qualifier: given, noun.calendar: true}], noun.ranked_preposition: given}
            then: {preposition: <noun.ranked_preposition>}   # "au troisième trimestre"
          - if:
              either: [{determiner.adverbial: true}, {quantifier.adverbial: true}, {postdeterminer.deictic: true, not: {noun.article: false}}, {describer.first.adjective.deictic: true, not: {noun.article: false}}]
              not:
                either: [{noun.time_preposition: [none, à]}, {noun.time_preposition: pendant, not: [{quantifier: tout}, {determiner: tout}]}]
                not: {noun.calendar: true}
            then: []
          - if: {noun.time_preposition: en, either: [{definite: [true, false]}, {possessor: given}, {ordinal: given}, {count: given}]}
            then: {preposition: pendant}
          - else:
              - default: {preposition: <noun.time_preposition>}
              - default: {preposition: <name.time_preposition>}
              - {if: {noun.listed: true, count: none, noun.own_count: none}, then: {default: {preposition: lors de}}}   # an event
              - default: {preposition: <role.preposition>}

    grade:
      parameters: [head, better]
      do:
        - if:   # "cinq ans de plus que"
            cat: advp
            adverb: [plus, moins]
            polarity: none
            degree: comparative
            either: [{modifier.first.cat: numeral}, {modifier.first.count: given, not: {modifier.first.noun: fois}}]
          then: [{omit: $head}, {if: {adverb: plus}, then: {$better: de plus}, else: {$better: de moins}}]
          else: {use: inherited, with: {head: $head, better: $better}}

    mark_superlative:
      - article: le

    negate_graded:
      - {if: {attributive: true}, then: {negation: non}, else: {negation: pas}}

    neither_clause:
      - member.excluded: true
      - cases:
          - {if: {previous: given, next: given}, then: {member.separator: ","}}
          - {if: {previous: given}, then: {member.conjunction: et}}

    mark_role:
      - if:
          preposition: jusqu'à
          either:
            - {cat: day, day: none, weekday: none, quarter: none, day_part: none}
            - {date.period: [year, month], offset: none}
            - {cat: numeral, role: [time, duration], unit: none, value.may_be_year: true}
            - {noun.time_preposition: en, noun.article: false, unspecified: true, describer: none}
        then: {before_period: true}   # "jusqu'en 2030"
      - inherited
