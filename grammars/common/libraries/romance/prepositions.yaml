# The preposition of each role, and the words that join a list.

rules:
  adverb_preposition:
    - default: {preposition: <role.before_adverb>}
    - if: {preposition: none, either: [{marker: given}, {role: given, not: {role: [time, duration, location, destination, direction]}}], adverb.nominal: true}
      then:
        - default: {preposition: <marker>}
        - {unless: {role: qualifier, adverb.kind: place}, then: {default: {preposition: <role.preposition>}}}

  # Hook: the preposition of a source, a destination or a location.
  place_preposition:
    - cases:
        - if: {role: source}
          then: {if: {human: true}, then: {default: {preposition: <host.verb.source_preposition>}}}
        - if: {role: location, qualifier: given, either: [{unit: given}, {count: given, either: [{noun: $distance_nouns}, {noun.interval: true}]}]}
          then: {preposition: $to}   # a distance from a place
        - if: {unspecified: true, describer: none, classifier: none, number: singular, noun.bare_preposition: given}
          then: [{articleless: true}, {if: {role: location}, then: {preposition: <noun.bare_preposition>}}]
        - {if: {role: destination, host.verb.inward: true}, then: {preposition: $in}}
        - else: {default: {preposition: <noun.place_preposition>}}
      question: Which preposition does the place take?
    - default: {preposition: <name.place_preposition>}
    - default: {preposition: <role.preposition>}

  # Hook: the preposition of a time.
  time_preposition:
    - cases:
        # A distance from another time
        - {if: {either: [{count: given}, {unit: given}, {quantifier: given}], qualifier.first.preposition: $sequence_prepositions, not: {definite: true}}, then: []}
        # An interval
        - if:
            - {unit.interval: true}
            - {count: given, definite: [none, false], determiner: none, quantifier: none, possessor: none, ordinal: none, postdeterminer: none,
               qualifier: none, noun.interval: true, not: [{describer.first.adjective.deictic: true}, {describer.first.degree: superlative}]}
          then: {if: {host.tense: $past_tenses}, then: {preposition: $in}, else: {preposition: $within}}
        - if:
            either: [{determiner.adverbial: true}, {quantifier.adverbial: true}, {postdeterminer.deictic: true}, {describer.first.adjective.deictic: true}]
            noun.calendar: true
          then: []
        - else:
            - default: {preposition: <noun.time_preposition>}
            - default: {preposition: <name.time_preposition>}
            - default: {preposition: <role.preposition>}

  prepositional_string:
    - unless: {determiner: [none, =none], possessor: none, count: none, ordinal: none, describer: none, quantifier: none,
        postdeterminer: none, fraction: none, multiplier: none}
      then:
        refuse: "'<noun>' starts with a preposition, so it cannot have a determiner, a count or a describer.
          Give the noun and its 'preposition' separately."
        at: noun
    - mark_role
    - noun_modifiers
    - np_order

  keep_own_preposition:
    - cases:
        - {if: {quote: true}, then: []}
        # A particle of a surname, or an article, only replaces the preposition that it is spelled like.
        - if:
            either: [{name.own_preposition: $particles}, {text.own_preposition: $particles}]
            not:
              either: [{role: source}, {preposition: $of}, {preposition: none, marker: $of}, {preposition: none, marker: none, role.preposition: $of}]
              not: [{name.particle: true}, {human: true}, {given_name: given}, {title: given}, {gender: given}]
          then: []
        - else:
            - has_preposition: true
            - if: [{defaulted: true, not: {^.cat: coordination, preposition: <^.preposition>}}, {preposition: [<noun.own_preposition>, <name.own_preposition>, <text.own_preposition>]}]
              then: {omit: preposition}

  neither_member:
    - check_neither
    - cases:
        - if: {member.cat: clause, either: [{main: true}, {member.gap: given}, {function: none, governor: none}]}
          then:
            - if: {member.polarity: negative}
              then: {refuse: "a clause under 'neither' cannot also be negative.", at: neither}
            - neither_clause
        - else:
            - member.conjunction: $nor
            - {if: {previous: given, not: {previous: <members.first>, next: none}}, then: {member.separator: ","}}
            - {if: {previous: none, attributive: none, not: {role: qualifier}}, then: negate}

  # Hook, for each `member` of a `neither` list of clauses: the first is negated, and the others follow the conjunction.
  neither_clause:
    - {if: {previous: none}, then: {member.excluded: true}, else: {member.conjunction: $nor}}

override:
  rules:
    mark_role:
      - if: {preposition.translation: given}
        then: {refuse: "'<preposition>' is not a $language_name preposition. Did you mean '<preposition.translation>'?", at: preposition}
      - if: {preposition.postposition: given}
        then: [{postposition: <preposition.postposition>}, {omit: preposition}]
      - if: [{name.own_preposition: given}, {text.own_preposition: given}, {noun.own_preposition: given}]
        then: keep_own_preposition
      - if: {preposition: none, has_preposition: none, either: [{role: given}, {marker: given}]}
        then:
          - defaulted: true
          - cases:
              - {if: {marker: given}, then: {preposition: <marker>}}
              - {if: {role.spatial: true}, then: place_preposition}
              - if:   # "la salle 3", "la vitamine D", "le serveur web"
                  role: classifier
                  either: [{cat: numeral, unit: none, currency: none}, {name.label: true, articled: none}, {noun.juxtaposed: true, count: none},
                    {name.label: true, name.place_preposition: $acronym_preposition, number: singular, definite: none, not: [{^.noun.relational: true}, {^.noun.dimension: true}]}]
                then: []
              - {if: {role: qualifier, unspecified: true, either: [{^.times: given}, {^.noun: $times, ^.count: given}]}, then: {preposition: $by, articleless: true}}
              - {if: {role: time}, then: time_preposition}
              - if: {role: means, noun.vehicle: given, definite: none, determiner: none, possessor: none, count: none, describer: none, qualifier: none, number: singular}
                then: {preposition: <noun.vehicle>}
              - {if: {role: qualifier, weak: true, number: plural, either: [{^.cat: numeral}, {^.noun.quantifies: members}, {^.noun.approximate: true}]}, then: {preposition: $of_pronouns}}
              - {if: {role: possessor, weak: true, not: {^.cat: coordination}}, then: {preposition: $pronoun_possessor}}
              - {if: {role: duration, either: [{determiner.predeterminer: true}, {quantifier.predeterminer: true}]}, then: []}
              - else: {default: {preposition: <role.preposition>}}
          - if: {preposition: none, role.preposition: none, either: [{role: [manner, source, destination, location, time]}, {role.listed: false}]}
            then: {refuse: "this grammar has no preposition for the role '<role>'. Give a 'preposition'."}
      - {if: {prior: given}, then: shared_preposition}

    # "Avec Anne et Paul", but "à Anne et à Paul".
    shared_preposition:
      - if: {defaulted: true, preposition: <prior.preposition>, not: {preposition.repeats: true}}
        then:
          if: {preposition.ends: given}
          then: {short_preposition: true}   # "à cause du vent et de la pluie"
          else: {omit: preposition}

    pass_features:
      - inherited
      - default: {member.before: <before>, member.denied_above: <denied_above>}
      - member.denied: <denied>

    separate_member:
      - {if: {neither: given}, then: neither_member, else: inherited}

    find_inner_separators:
      - unless: {members.first.cat: clause}
        then:
          each: members
          do:
            cases:
              - if: [{member.name.contains: comma}, {member.text.contains: comma}, {member.noun.contains: comma}]
                then: {has_inner_comma: true}
              - if: {member.apposition: given, next: given, not: [{member.apposition.comma: false}, {member.apposition.parentheses: true}, {member.apposition: <next.apposition>}]}
                then: {has_inner_comma: true}
              - if:
                  and: given
                  either: [{member.name.contains: conjunction}, {member.text.contains: conjunction}, {member.noun.contains: conjunction}, {member.and: given, member.members.first: given, not: {member.members.first: <member.members.last>}}]
                then: {has_inner_and: true}

    open_correlative_and:
      - {unless: {member.cat: clause}, then: inherited}
