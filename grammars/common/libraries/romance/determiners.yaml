# Quantifiers, determiners, personal pronouns, question words and relative pronouns.

rules:
  quantity:
    - {if: {multiplier: given}, then: {multiplier.multiplies: true}}
    - if: {quantifier: [$definite_article, $partitive_article, $of]}
      then: {refuse: "'<quantifier>' is an article. Give it as the determiner.", at: quantifier}
    - cases:
        - if: [{quantifier: given, fraction: given}, {multiplier: given, either: [{quantifier: given, not: {quantifier.compares: true}}, {fraction: given}]}]
          then: {refuse: "give only one of a quantifier, a fraction and a multiplier."}
        - {if: {multiplier: given, quantifier: none}, then: []}
        - {if: {fraction: given}, then: partitive}
        - {if: {quantifier.predeterminer: true, pronoun: given}, then: {floating_quantifier: <quantifier>}}
        - if: {quantifier.predeterminer: true}
          then:
            - predeterminer: <quantifier>
            - {if: {definite: false, determiner: none, possessor: none}, then: {undetermined: true}}   # "tous frais"
        - if: {cat: [common, np], not: [{definite: true}, {determiner: given}, {possessor: given}, {cat: [proper, pronoun]}, {partitive: true}, {quantifier.definite: true}]}
          then:
            - if: {count: given, not: {quantifier.number: singular}}
              then: {refuse: "the quantifier '<quantifier>' contradicts the count. Give only one of them.", at: quantifier}
            - {predeterminer: <quantifier>, undetermined: true}   # "plusieurs voitures"
            - {if: {quantifier.quantity: true}, then: {of: $of}}
        - {if: {partitive: false, pronoun: none, quantifier.number: plural}, then: {late_quantifier: <quantifier>}}
        - else:
            - if: {quantifier.pronoun: given}
              then: [{predeterminer: <quantifier.pronoun>}, {omit: quantifier}]
              else: {predeterminer: <quantifier>}
            - if: {quantifier.number: singular}
              then:
                - if: {number: singular}
                  then: {refuse: "'<quantifier>' picks one of several, so it needs a plural number.", at: quantifier}
                - {agreement: singular, outer_number: singular}
            - partitive
      question: Where does the quantifier stand?
    - {if: {quantifier.negative: true}, then: negate}

  partitive:
    - {if: {pronoun.personal: true, number: plural}, then: {of: $of_pronouns}, else: {of: $of}}

  determiners:
    - cases:
        - {if: {undetermined: true}, then: []}
        - if: {determiner: =none, role: time, either: [{late_postdeterminer: given}, {describer.first.adjective.deictic: true}], not: {noun.article: false}}
          then: {article: $definite_article}   # "le mois prochain" has no form without its article
        - if: [{determiner: given}, {wh: given}]
          then:
            - default: {determiner: $which}
            - {if: {determiner.negative: true}, then: negate}
            - {if: {determiner.quantity: true}, then: {determiner_of: $of}}
            - if:
                either: [{determiner.predeterminer: true}, {determiner.definite: true}]
                not:   # the universal as "any": "libre de toute occupation", "à tout moment"
                  determiner: $all
                  count: none
                  either:
                    - {definite: false}
                    - {definite: none, number: singular, either: [{preposition: $without}, {role: qualifier, ^.adjective.privative: true}, {noun: $moment_nouns}]}
                    - cat: common
                      definite: none
                      possessor: none
                      number: singular
                      noun.countable: true
                      not: [{role: [duration, time]}, {noun.collective: true}, {noun.whole: true}, {noun.calendar: true}, {noun.interval: true}]
              then: {article: $definite_article}
        # Whether a mention is a pronoun is known only once it has been realized.
        - if: {possessor: given, not: [{definite: false}, {cat: pronoun}]}
          then: {afterwards: possessive}
        - else: article

  possessive:
    - cases:
        - if: {possessor.weak: true, possessor.defaulted: true}
          then:
            - {genitive_phrase: <possessor>, possessor.possessed: <self>}
            - omit: possessor.preposition
            - if: [{noun: given}, {cat: proper}, {count: given}, {ordinal: given}, {describer: given}]
              then: {possessor.pronoun_form: genitive}
              else: {possessor.pronoun_form: independent, article: $definite_article}
        - if: {noun: none, not: [{cat: proper}, {count: given}, {ordinal: given}, {describer: given}]}
          then: {article: $headless_article}
        - {if: {definite: none, count: given}, then: {article: $definite_article}}
        - else: article

  article:
    - cases:
        - {if: [{cat: pronoun}, {articleless: true}], then: []}
        - {if: {cat: proper}, then: name_article}
        - {if: {definite: true, preposition.bare: true, noun.own_determiner: given}, then: []}
        - {if: {definite: true}, then: {article: $definite_article}}
        - if:   # "les trois dernières alertes"
            count.cat: numeral
            count.unit: none
            definite: none
            indefinite: none
            either: [{describer.first.degree: superlative}, {describer.last.degree: superlative}, {describer.first.adjective.deictic: true}]
          then: {article: $definite_article}
        - {if: {bare: true, either: [{function: attribute}, {role: manner}]}, then: []}
        - {if: [{role: classifier}, {role: title, either: [{noun.article: false}, {prior: given}]}], then: []}
        - {if: [{definite: false}, {indefinite: true, possessor: none}], then: indefinite_article}
        - {if: {either: [{count: given}, {noun.own_count: true}], ordinal: none, postdeterminer: none, fraction: none, predeterminer: none, of: none}, then: []}
        - {if: [{possessor: given}, {ordinal: given}, {prenominal: given}, {predeterminer: given}], then: {article: $definite_article}}
        - {if: {preposition.bare: true}, then: []}   # "en train", "en cas de pluie"
        - {if: {role: [manner, means, instrument], preposition: <noun.vehicle>, qualifier: none, describer: none}, then: []}   # "à pied"
        - {if: {role: manner, preposition: [$with, $without], qualifier: none, describer: none}, then: []}
        - {if: {unspecified: true, preposition: $without, not: {noun.human: true}}, then: []}   # "sans ascenseur"
        - if:   # "par jour", "par virement"
            unspecified: true
            preposition: $by
            either: [{role: [means, manner, frequency], not: {noun.human: true}}, {defaulted: none, either: [{noun.distributive: true}, {noun.interval: true}]}]
          then: []
        - {if: {role: extent, qualifier: none, describer: none, noun: $half}, then: []}
        - {if: {role: frequency, noun.names_day: true}, then: {article: $definite_article}}   # "le lundi"
        - if:   # "lundi", "à midi", "lundi prochain"
            {number: singular, qualifier: none, noun.article: false, not: {noun.calendar: true, describer: given, not: {describer.first.adjective.deictic: true}}}
          then: []
        - else: {article: $definite_article}
      question: Which article does the noun take?

  # Hook: a mass noun has no indefinite article, and a plural has one only before its verb or with a modifier before it.
  indefinite_article:
    - cases:
        - {if: [{count: given}, {noun.own_count: true}, {conjunction: $nor, function: direct}, {preposition.bare: true}], then: []}
        - {if: {role: manner, preposition: [$with, $without], describer: none}, then: []}
        - if: {number: singular, either: [{countable: true}, {countable: none, noun.countable: true}, {noun: none}]}
          then: {article: $indefinite_article}
        - if: {number: plural, either: [{^: none}, {self: <host.early_subject>}, {^: <host.early_subject>, ^.cat: coordination}, {noun: none}, {noun.own_determiner: given}], not: [{host.heading: true}, {heading: true}]}
          then: {article: $indefinite_article}

  # Hook: the article of a name.
  name_article:
    - cases:
        - {if: {definite: false, count: none}, then: {unless: {articled: true, number: singular}, then: {article: $indefinite_article}}}
        - {if: [{preposition.bare: true}, {title: given}], then: []}
        - if: {definite: none, describer: none, name.own_article: none, either: [{role: apposition, comma: false}, {role: classifier, name.label: true}]}
          then: []
        - if: [{articled: true}, {definite: true}, {ordinal: given}, {describer: given, not: {describer.first.comma: true}}, {possessor: given}]
          then: {article: $definite_article}

  # Hook: the `determiner` or the `definite` of a string that starts with its own determiner.
  read_own_determiner:
    - {if: {count: none, not: {noun.number: plural}}, then: {default: {number: singular}}}
    - {if: {determiner: none, definite: none, possessor: none}, then: {determiner: <noun.own_determiner>}}

  personal_pronoun:
    - if: {pronoun.subject: given}
      then: {stand_in: <pronoun.subject>}
      else: {stand_in: personal}
    - omit: pronoun
    - if:
        {qualifier: none, apposition: none, quantifier: none, describer: none, count: none, fraction: none,
         ordinal: none, possessor: none, classifier: none, postdeterminer: none, multiplier: none}
      then: weak_pronoun

  weak_pronoun:
    - mark_weak
    - cases:
        - {if: {case: independent}, then: {pronoun_form: independent, article: $definite_article}}
        - {if: [{function: given}, {role: given}, {marker: given}], then: []}
        - {if: {case: [nominative, accusative, genitive]}, then: {pronoun_form: <case>}}
        - {if: {case: reflexive}, then: {pronoun_form: emphatic}}
        - {if: {^: none, preposition: none}, then: {pronoun_form: nominative}}

  # Hook: sets `weak` on a pronoun that can be a clitic or, as a subject, be omitted.
  mark_weak:
    - unless:
        - {stressed: true}
        - {limiter: given}
        - {self: <host.cleft>}
        - {function: subject, either: [{emphasis: [true, strong]}, {link: given}, {quote: true}, {quote_head: true}, {punctuation: given}]}
      then: {weak: true}

  stand_in:
    - default: {person: 3}
    - {if: {pronoun.subject: given}, then: {stand_in: <pronoun.subject>}, else: {stand_in: personal}}
    - if: {reciprocal: true}
      then:
        - {unless: {number: plural}, then: {refuse: only a plural can be reciprocal., at: reciprocal}}
        - mark_reciprocal
      else: weak_pronoun
    - omit: [noun, name, pronoun]
    - order: ... stand_in ...

  # Hook: the words of a reciprocal, which are `one` and the pronoun.
  mark_reciprocal: [{refuse: this grammar has no reciprocal pronoun., at: reciprocal}]

  wh_word:
    - omit_wh_content
    - {if: {wh: interrogative}, then: [assume_human, question_word], else: relative_pronoun}
    - order: ... article wh_word ...

  # Hook: sets the `wh_word` of a question.
  question_word:
    - cases:
        - {if: {determiner: given}, then: [mark_role, {wh_word: <determiner>}]}
        - {if: {function: attribute, preposition: none, ^.verb.asks: given}, then: {wh_word: <^.verb.asks>}}
        - {if: {function: direct, ^.verb.asks: $how_many}, then: {wh_word: $how_many}}
        - {if: {role: [time, duration], preposition: given}, then: {wh_word: <role.asks>}}
        - {if: {preposition: none, marker: none, role.asks: given, not: {human: true}}, then: {wh_word: <role.asks>}}
        - {if: {human: true}, then: [mark_role, {wh_word: $who}]}
        - else: [mark_role, {wh_word: $what}]
      question: Which question word stands for the phrase?

  # Hook: sets the `wh_word` of a relative clause.
  relative_pronoun:
    - if: {preposition: none, role.relative: given, not: {human: true}}
      then: {wh_word: <role.relative>}
      else:
        - default: {preposition: <role.before_relative>}
        - mark_role
        - cases:
            - {if: {preposition: given, not: {preposition: =none}}, then: {wh_word: $oblique_relative}}
            - {if: {asked: infinitive}, then: {omit: self}}
            - else: {wh_word: $that}
      question: Which relative pronoun stands for the phrase?
