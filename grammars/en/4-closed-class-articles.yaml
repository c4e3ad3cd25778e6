# Stage 4, for the article of a noun phrase.

rules:
  determiners:
    - example: {plan: {noun: friend, possessor: I, definite: false}, text: a friend of mine}
    - {if: {possessor: given}, then: possessor}
    - cases:
        - {if: {wh: given}, then: {default: {determiner: which}}}
        - {if: {undetermined: true}, then: {omit: [determiner, genitive_phrase]}}
        - {if: {own_preposition: given}, then: []}
        - {if: [{noun.own_article: true}, {noun.own_count: true, noun.number: plural, count: none}], then: own_determiner}
        - if: {determiner: such, number: singular, count: none, noun.countable: true, countable: [none, true]}
          then: {article: a}
        - {if: [{determiner: given}, {genitive_phrase: given}], then: []}
        - if: [{role: classifier}, {attributive: true, either: [{^.cat: np}, {^.cat: coordination, ^2.cat: np}]}]
          then:
            if:
              noun: given
              measure_of: none
              either: [{count: given}, {ordinal: given, describer: none, classifier: none}]
              not: {hyphenate: false}
            then: {hyphen: "-"}
        - {if: {cat: [proper, pronoun]}, then: name_article}
        - if: [{definite: true}, {definite: none, count: given, describer.first.degree: superlative}]
          then: {article: the}
        - if: [{definite: false}, {indefinite: true}, {count: given, ordinal: none, postdeterminer: none, fraction: none}]
          then: indefinite_article
        - if: {preposition.postposed: true, postdeterminer: none, ordinal: none}
          then: indefinite_article   # "a week ago"
        - else: default_article
      question: Which article does the noun take?

  # The plan says nothing of definiteness, so the noun takes "the" unless its use is a fixed one.
  default_article:
    - example: {plan: {noun: cup, count: 2, qualifier: flour}, text: two cups of flour}
    - cases:
        - if: {ordinal: given, describer: none}
          then:
            if:
              - {role: [location, source, destination], noun: place}   # "in third place"
              - {role: manner, noun: [none, place], preposition: none}   # "finishes second"
              - {role: attribute, noun: none, either: [{^.verb.ranking: true}, {^.verb.copula: true, ^.subject.cat: proper}]}
            then: {bare: true}
        - {if: [{ordinal: given}, {postdeterminer: given}], then: []}
        - if:
            - {preposition: per}
            - {describer.first.adjective.quantifies: true, either: [{describer.first.than: given}, {describer.first.degree: [comparative, equative]}]}
          then: {bare: true}   # "fewer goals than Hull"
        - {if: [{qualifier: given}, {describer.first.degree: superlative}], then: []}
        - if:
            role: qualifier
            preposition: [none, of]
            antecedent.noun.measures: true
            either: [{number: plural}, {countable: false}, {countable: none, either: [{noun.countable: false}, {noun.also_mass: true}]}]
          then: {bare: true}   # "a shortage of clean water"
        - {if: [{describer: given}, {classifier: given}], then: modified_default_article}
        - {if: {role: frequency, noun.period: true, number: singular, preposition: none}, then: {determiner: every}}
        - if:
            - {noun.deictic: true}
            - {noun.labeled: true}
            - {noun.generic: true, number: singular, countable: [none, false]}   # "has asthma"
            - {role.temporal: true, noun.article: false}   # "at noon"
            - {role: [location, source, destination], number: singular, noun.bare_location: true, preposition: [none, at, from, to, in]}
            - {role: means, number: singular, noun.bare_means: true, preposition: [none, by]}
            - {role.stacks: true, number: singular, either: [{preposition: by}, {preposition: none, ^.means.noun.bare_means: true}], noun.bare_means: true}
            - {role.compares: true, noun.elliptical: true}
            - {role: extent, either: [{noun: half}, {noun.degree_word: true}]}
            - {role: attribute, countable: none, noun.countable: false}   # "The floor is wood"
            - {role: attribute, ^.verb.appoints: true, noun.human: true}   # "elected mayor"
          then: {bare: true}
    - {if: {bare: none, determiner: none}, then: {article: the}}

  # A modifier that names a kind keeps a noun bare, but one that selects an instance does not.
  modified_default_article:
    - example: {plan: {verb: have, agent: he, theme: {noun: asthma, describer: severe}}, text: He has severe asthma.}
    - if:
        number: singular
        either:
          - {noun.generic: true, countable: [none, false]}
          - {noun.classified_generic: true, countable: [none, false], classifier: given}   # "heart disease"
          - {role: attribute, countable: none, noun.countable: false}   # "The floor is solid wood"
          - {noun.labeled: true, describer: none}   # "hospital ward 5"
          - {role.temporal: true, noun: time, either: [{classifier.last.noun.time_kind: true}, {describer.last.adjective: [extra, added, real, normal, good]}]}
        not: {describer.first.adjective.selects: true}
      then: {bare: true}

  own_determiner:
    - example: {plan: {noun: the dog, determiner: the}, text: the dog}
    - cases:
        - if:
            - {determiner: given, not: {determiner: [=none, <noun.own_determiner>]}}
            - {noun.own_determiner: a, number: plural}
            - {genitive_phrase: given}
            - {count: given}
            - {ordinal: given}
            - {describer: given}
            - {classifier: given}
          then: {refuse: "'<noun>' has a determiner in it. Give the noun alone.", at: noun}
        - else: {omit: determiner}

  name_article:
    - cases:
        - {if: {cat: pronoun}, then: []}
        - if: {definite: false, number: singular, count: none}
          then: {unless: {name.own_article: true}, then: {article: a}}
        - if: [{definite: true}, {ordinal: given}, {definite: none, count: none, title: none, given_name: none, name.article: true}]
          then: {unless: {name.own_article: true}, then: {article: the}}

  indefinite_article:
    - if:
        - {appraisal: given}   # "a record 27 points"
        - number: singular
          count: none
          either: [{countable: true}, {countable: none, noun.countable: true},
            {countable: none, noun.scalar: true, either: [{qualifier.first.cat: numeral}, {describer: given, qualifier: given}]}]
      then: {article: a}
