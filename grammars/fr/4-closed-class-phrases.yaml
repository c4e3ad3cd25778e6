# Stage 4, for noun phrases: the places of adjectives, determiners, pronouns and question words.

rules:
  # "Seul" agrees, unlike other limiters.
  sole_limiter:
    - example: {plan: {verb: voter, agent: {noun: femme, count: 3, limiter: seul}}, text: Seules trois femmes votent.}
    - {if: {preposition: given}, then: {refuse: "'seul' cannot limit a phrase with a preposition. Use 'seulement'.", at: limiter}}
    - omit: limiter
    - limiter_phrase: {cat: ap, adjective: seul, agrees: <self>}

  # Its article contracts like any other: "auquel", "desquelles".
  lequel: [{article: le, wh_word: quel}]

override:
  rules:
    indefinite_article:
      - example: {plan: {noun: neige, definite: false}, text: de la neige}
      - cases:
          - {if: [{count: given}, {noun.own_count: true}], then: []}
          - {if: {conjunction: ni, function: direct}, then: []}   # "ni pain ni vin"
          - {if: {function: direct, either: [{denied: true}, {denied_above: true}]}, then: {article: de}}
          - if: {number: singular, either: [{countable: true}, {countable: none, noun.countable: true}, {noun: none}]}
            then: {article: un}
          - if: {number: singular, countable: none, describer: given, noun.countable_if_described: true}
            then: {article: un}
          # "D'averses", not "de des averses".
          - {if: [{preposition.ends: de}, {preposition.bare: true}, {preposition: sans}, {of: given}], then: []}
          - {if: {role: manner, preposition: avec, describer: none}, then: []}
          - {if: {number: singular}, then: {article: du}}
          - {if: [{describer.first.before: true}, {postdeterminer: given}], then: {article: de}}   # "de petites maisons"
          - else: {article: un}

    name_article:
      - example: {plan: {verb: aller, agent: je, source: Le Havre, destination: Canada}, text: Je vais du Havre au Canada.}
      - if:   # "un vin d'Italie", "le plus grand port d'Europe", "le roi d'Espagne"
          articled: true
          definite: none
          preposition: de
          either:
            - {role: classifier}
            - role: qualifier
              either: [{^.describer.first.degree: superlative}, {^.describer.last.degree: superlative}, {^.ordinal: given}, {^.noun.territorial: true}]
          not: {name.institution: true, name.label: true}
        then: bare_region
      - {if: {role: qualifier, definite: none, ^.cat: numeral, ^.unit: given, not: [{^.unit: percent}, {^.preposition: à, not: {name.substance: true}}]}, then: {bare: true}}   # "2 kg de CO2"
      - if:   # "le taux de TVA", "par SMS"
          either: [{role: classifier}, {role: [means, manner], preposition: par}, {preposition: sans}]
          articled: true
          definite: none
          name.label: true
          name.place_preposition: dans
          number: singular
        then: {bare: true}
      - {if: {role: [classifier, qualifier], definite: none, name.substance: true, either: [{role: classifier}, {^.noun.quantifies: given}, {^.noun.relational: true}, {^.noun.dimension: true}]}, then: {bare: true}}
      - cases:
          - {if: {definite: false, count: none}, then: {if: {number: plural}, then: {article: un}, else: {unless: {articled: true}, then: {article: un}}}}
          - {if: [{bare: true}, {preposition.bare: true}, {title: given}], then: []}
          - if: {definite: none, describer: none, name.own_article: none, either: [{role: apposition, comma: false}, {role: classifier, preposition: none}]}
            then: []   # "la région Bretagne", "le fichier CSV"
          - if: {preposition.ends: given, name.contracts: given, either: [{human: false}, {name.human: false}, {number: plural}]}
            then: [{article: <name.contracts>}, {uncontracted: true}]
          - if: [{articled: true}, {definite: true}, {ordinal: given}, {describer: given, not: {describer.first.comma: true}}, {possessor: given}]
            then: {unless: {name.contracts: given, name.own_article: none}, then: {article: le}}

    question_word:
      - cases:
          - {if: {determiner: [quel, lequel]}, then: [mark_role, lequel]}
          - {if: {function: attribute, preposition: none, ^.verb.asks: given}, then: {wh_word: <^.verb.asks>}}
          - {if: {function: direct, ^.verb.asks: combien}, then: {wh_word: combien}}
          - if:   # "depuis quand", "en combien de temps", "jusqu'où"
              - {role: time, preposition: [à partir de, d'ici, de, depuis, dès, jusqu'à, pour]}
              - {role: duration, preposition: given}
              - {role: [location, destination, direction, path, source], preposition: [de, depuis, jusqu'à, par, vers], not: {human: true}}
            then: {if: {role: [time, duration]}, then: {wh_word: <role.asks>}, else: {wh_word: où}}
          - {if: {preposition: none, role.asks: given, not: {human: true}}, then: {wh_word: <role.asks>}}
          - else:
              - mark_role
              - cases:
                  - {if: {human: true}, then: {wh_word: qui}}
                  - {if: {asked: concessive, copular: true}, then: {wh_word: quel}}
                  - {if: [{preposition: given}, {asked: [infinitive, concessive]}, {moved: none}], then: {wh_word: quoi}}
                  - {if: {copular: true, agrees.cat: common}, then: {wh_word: quel}}
                  - {if: {asked: indirect, asked_subject: true}, then: {wh_word: ce qui}}
                  - {if: {asked: indirect}, then: {wh_word: ce que}}
                  - {if: {asked_subject: true}, then: {wh_word: qu'est-ce qui}}
                  - else: {wh_word: que}
        question: Which question word stands for the phrase?

    relative_pronoun:
      - example:
          plan: {noun: projet, number: plural, qualifier: {verb: participer, agent: nous, gap: patient}}
          text: les projets auxquels nous participons
      - cases:
          - {if: {preposition: none, role.relative: given, not: {human: true}}, then: {wh_word: <role.relative>}}
          - else:
              - default: {preposition: <role.before_relative>}
              - mark_role
              - cases:
                  - {if: {preposition: de, moved: true}, then: [{wh_word: dont}, {omit: preposition}]}
                  - if: {preposition: given, not: {preposition: =none}}
                    then: {if: {human: true, not: {preposition: [parmi, entre]}}, then: {wh_word: qui}, else: lequel}
                  - {if: {asked: infinitive}, then: {omit: self}}
                  - {if: {asked_subject: true}, then: {wh_word: qui}}
                  - else: {wh_word: que}
        question: Which relative pronoun stands for the phrase?

    noun_modifiers: [inherited, {if: {limiter: seul}, then: sole_limiter}]

    determiners:
      - cases:
          - {if: {undetermined: none, determiner: none, definite: none, possessor: none, noun.own_determiner: [du, de la, de l', des]}, then: own_partitive}
          - if: {undetermined: none, count: given, determiner: chaque, number: plural, predeterminer: none}
            then: [{predeterminer: tout, article: le}, {omit: determiner}]   # "tous les trois jours"
          - else: inherited

    personal_pronoun:
      - inherited
      - {if: {qualifier: given, pronoun: ce}, then: {pronoun_form: nominative}}   # "ce que je veux"
      - if: {pronoun.clitic: given}
        then:
          wait: pronoun_form
          then:
            unless: {pronoun_form: <pronoun.clitic>}
            then: {refuse: "'<pronoun>' cannot stand for this role.", at: pronoun}
      - if: {pronoun.generic: true, not: [{function: subject}, {role: possessor}, {^: none}, {^.agr.pronoun.generic: true}]}
        then: {refuse: "'on' can only be a subject, or refer back to one.", at: pronoun}

    mark_weak:
      # Only "être" takes "ce" as its subject: "cela me plaît".
      - unless: [{limiter: given}, {pronoun: ce, function: subject, not: [{host.verb.copula: true}, {host.voice: passive}]}]
        then: {weak: true}

    mark_reciprocal:
      - {one: l'un, pronoun_form: other}
