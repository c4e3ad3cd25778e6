# Stage 3: defaults, agreement and case.

rules:
  gapping:
    - example:
        plan: {verb: eat, gapping: true, and: [{agent: Ana, patient: it}, {agent: Ben, patient: egg}]}
        text: Ana eats it and Ben the egg.
    - if:
        tense: <prior.tense>
        form: <prior.form>
        either: [{object: given}, {attribute: given}, {to_phrase: given}, {location: given}, {destination: given}]
        not:
          - {inverted: true}
          - {wh_phrase: given}
          - {tag: true}
          - {polarity: negative}
          - {prior.polarity: negative}
          - {modal: given, not: {modal: <prior.modal>}}
          - {modal: none, prior.modal: given}
          - {perfect: true, not: {prior.perfect: true}}
          - {prior.perfect: true, not: {perfect: true}}
          - {progressive: true, not: {prior.progressive: true}}
          - {prior.progressive: true, not: {progressive: true}}
          - {voice: passive, not: {prior.voice: passive}}
          - {prior.voice: passive, not: {voice: passive}}
      then: [{gapped: true}, {omit: [verb, modal]}]

  head_features:
    - cases:
        - if: {noun: given}
          then:
            # A string with its own determiner or preposition has its own number.
            - if: {count: none, either: [{noun.own_article: true}, {role: attribute, noun.own_preposition: given}]}
              then: [{default: {number: <noun.number>}}, {default: {number: singular}}]
            - {if: {count: given}, then: counted}
            - {if: {determiner: given}, then: {use: determiner_number, with: {word: determiner}}}
            - {if: {noun.looks_plural: true, noun.listed: false}, then: unlisted_plural}
            - {if: {quantifier: given}, then: quantifier_number}
            - {if: {count: none, either: [{quantifier.individuates: true}, {determiner.individuates: true}]}, then: individuate}
            - default: {number: <noun.number>}
            - if:   # "the most goals", "the number of visitors"
                number: none
                either: [{describer.first.adjective.quantifies: true}, {role: qualifier, preposition: [none, of], antecedent.noun: number}]
                noun.countable: true
                countable: [none, true]
              then: {number: plural}
            - if: {number: none, either: [{role: attribute}, {self: <^.object>, ^.verb.copula: true}]}
              then: attribute_number
            # Only a pronoun or a relative clause shows these, so nothing else asks.
            - if: [{id: given}, {qualifier: given}, {referred: true}]
              then: {default: {gender: <noun.gender>, human: <noun.human>}}
        - {if: {pronoun: given}, then: pronoun_features}
        - if: {cat: proper}
          then:
            - {if: {count: given}, then: counted}
            # The number of a name with its own article is a guess, so only a possessive shows it.
            - if: {name.number: given, either: [{case: [genitive, independent]}, {name.own_article: none}, {name.plural_with_article: true}]}
              then: {default: {number: <name.number>}}
            - if: [{id: given}, {qualifier: given}, {wh: given}, {referred: true}]
              then:
                - {if: [{gender: neuter}, {apposition.noun.organization: true}], then: {default: {human: false}}}
                - default: {human: <role.human>}
                - {if: {human: none, name.country: true}, then: resolve_country_name}
                - default: {human: <name.human>}
                - default: {human: true}
        - {if: [{wh: given}, {description.said: true}], then: []}
        # With no head: "the best", "two of them", "Verdi's".
        - if: [{count: given}, {ordinal: given}, {describer: given}, {possessor: given}, {determiner: given}]
          then:
            - {if: {count: given}, then: counted}
            - {if: {determiner: given}, then: {use: determiner_number, with: {word: determiner}}}
        - else: {refuse: "a noun phrase needs a noun, a name or a pronoun."}
    - if: {wh: relative}
      then:
        default:
          number: <antecedent.number>
          person: <antecedent.person>
          gender: <antecedent.gender>
          human: <antecedent.human>
    - default: {number: singular, person: 3}

  # A name of both a country and a person is the country, unless the plan has evidence of a person.
  resolve_country_name:
    - example:
        plan: {verb: raise, agent: {name: Jordan, id: j}, patient: {noun: tariff, possessor: {id: j}}}
        text: Jordan raises its tariff.
    - unless:
        - {gender: given}
        - {id.gender: [masculine, feminine]}
        - {id.human: true}
        - {title: given}
        - {given_name: given}
        - {nickname: given}
        - {suffix: given}
        - {apposition.noun.human: true}
        - {classifier.last.noun.human: true}
        - {role: apposition, ^.noun.human: true}
        - {self: <^.carrier>, ^.attribute.noun.human: true}
        - {self: <^.experiencer>}
      then: {human: false}

  # Several people are not one engineer, nor several oaks one tree, though they can be one group.
  attribute_number:
    - example: {plan: {carrier: we, attribute: {noun: pilot, definite: false}}, text: We are pilots.}
    - if:
        either: [{^.object.number: plural}, {^.object: [none, <self>], ^.subject.number: plural}]
        not: {determiner: =none}
      then:
        if:
          - {noun.human: true}
          - either: [{definite: false}, {^.subject.and: given, describer.first.degree: superlative}]
            countable: [none, true]
            noun.countable: true
            not: [{noun.collective: true}, {^.subject.noun.pair: true}, {^.subject.measure_of: given}, {^.subject.noun.period: true}]
        then: {number: plural}

  pronoun_features:
    - example: {plan: {verb: hurt, agent: I, patient: I}, text: I hurt myself.}
    - use: pronoun_feature
      with: [{feature: person}, {feature: gender}]
    - if: {number: given, pronoun.any_number: true}
      then: []
      else: {use: pronoun_feature, with: {feature: number}}
    - default: {human: <pronoun.human>}
    - {if: {person: [1, 2]}, then: {default: {human: true}}}
    - if: {count: given, pronoun.personal: true}   # "two of them"
      then:
        if:
          negate_zero: true
          count: {range_start: none, modifier: none, qualifier: none, limiter: none, preposition: none, punctuation: none, link: none, value: 0}
        then: negated_zero
        else:
          - measure_of: of
          - default: {count.digits: <digits>}
          - {if: {count.value.singular: true, number: plural}, then: {agreement: singular}}
    - if: {determiner: given, pronoun.personal: true, not: {determiner: =none}}
      then: {refuse: "a personal pronoun takes no determiner. Give a quantifier, as in 'some of them'.", at: determiner}
    - {if: {pronoun.light: true}, then: {pronominal: true}}

  # One person of unknown gender is "they", which takes a plural verb.
  personal_pronoun:
    - if: {person: 3, number: singular, gender: none, either: [{human: true}, {pronoun.number: plural}]}
      then: {agreement: plural}
      else: {default: {agreement: <number>}}
    - if: {case: none, not: {role.reflexive: false}}
      then:
        if: {^.cat: coordination}
        then: {use: reflexive, with: {clause: ^2}}
        else: {use: reflexive, with: {clause: ^}}

  reflexive:
    parameters: [clause]
    do:
      - if:
          not: [{self: <$clause.subject>}, {^: <$clause.subject>}]
          either:
            - {id: [<$clause.subject.id>, <$clause.understood.id>]}
            - {self: <$clause.to_phrase>, id: <$clause.object.id>}
            - {person: 2, $clause.understood.person: 2}
            - {person: 2, $clause.subject.person: 2, $clause.subject.cat: pronoun}
            - {person: 1, $clause.subject.person: 1, number: <$clause.subject.number>}
            - {person: 1, $clause.understood.person: 1, number: <$clause.understood.number>}
        then: {case: reflexive}

  stand_in:
    - example:
        plan: {verb: say, agent: {noun: pilot, id: p}, content: {verb: win, agent: {id: p}}}
        text: The pilot says that they win.
    - default: {person: 3}
    - pronominal: true
    - if: {reciprocal: true}
      then:
        - unless: {number: plural}
          then: {refuse: only a plural can be reciprocal., at: reciprocal}
        - {stand_in: each other, agreement: plural}
        - genitive
      else: [{stand_in: personal}, personal_pronoun]
    - order: ... stand_in possessive ...

  no_genitive:
    - {if: {case: [genitive, independent]}, then: {refuse: only a noun phrase can be a possessor.}}

override:
  rules:
    clause_agreement:
      - example: {plan: {carrier: I, attribute: ready}, text: I am ready.}
      - default: {tense: present}
      - cases:
          - if: {subject: given, form: finite}
            then:
              - default: {subject.case: nominative}
              - check_subject
              - if: {subject.notional_number: given}
                then:
                  - if: {subject.pronoun.personal: true}
                    then: {refuse: a personal pronoun cannot have a 'notional_number'., at: subject}
                  - number: <subject.notional_number>
                else: {number: <subject.agreement>}
              - if: [{subject.cat: clause}, {subject.quantifier.number: singular}, {subject.count: given}]
                then: {person: 3}
                else: {person: <subject.person>}
          - if: {subject: given, form: imperative}
            then: imperative_subject
          - if: {subject.cat: nominal, form: gerund, controlled: none, role: none, governor: none, preposition: none}
            then: {default: {subject.case: genitive}}   # "His leaving upsets me."
      # Seen from outside, as the subject of another clause, a clause is singular.
      - unless: {^: none}
        then: [no_genitive, {agreement: singular}]

    imperative_subject:
      - {use: note_bare, with: {phrase: subject}}
      - cases:
          - if: {subject.unmodified: true, subject.appraisal: none, either: [{subject.pronoun.person: 2}, {subject.person: 2}]}
            then: {omit: subject}
          - if: [{subject.pronoun.person: 1}, {subject.person: 1}]
            then: {let: let}
          - else:
              - {vocative: <subject>, subject.closing: ","}
              - understood: {cat: pronoun, person: 2, number: singular}

    # In a list of clauses, a subject that is the same as the one before is left out.
    ellipsis:
      - example:
          plan: {agent: Ana, and: [{verb: sing}, {verb: dance}]}
          text: Ana sings and dances.
      - inherited
      - {if: {prior: given, gap.last: <subject>, prior.gap.last: <prior.subject>}, then: {elided: true}}
      - {if: {prior: given, ask.last: <subject>, prior.ask.last: <prior.subject>}, then: {elided: true}}

    elide_subject:
      - {unless: {ask: given, not: {ask.last: <subject>}}, then: {elided: true}}

    third_singular: [no_genitive, inherited]

    list_agreement:
      - example: {plan: {carrier: {or: [I, cat]}, attribute: hungry}, text: I or the cat is hungry.}
      - cases:
          - if: {and: given, members.first.determiner: [every, each], members.last.determiner: [every, each]}
            then: {agreement: singular, number: plural}   # "Every cat and every dog sleeps"
          - if: {and: given, members.first.following: given}
            then: {agreement: plural, number: plural}
          - {if: {sequence: given}, then: {agreement: <members.first.agreement>}}
          - else: {agreement: <members.last.agreement>}
      - afterwards:
          - cases:
              - if: [{members.first.cat: clause}, {members.first.clausal: true}]
                then: [mark_clausal_list, {person: 3}]
              - {if: {and: given}, then: list_person}
              - else: {default: {person: <members.last.person>, number: <members.last.number>}}
          - sentence_marks
          - {if: {id: given}, then: {default: {id.person: <person>}}}
