# Stage 4, for the preposition of a phrase: the plan's, its governor's, its head's or its role's.

categories:
  phrase:
    internal:
      own_preposition: {word: preposition, doc: 'The preposition that its string starts with: "in the garden"'}
      outer_preposition: {word: preposition, doc: 'The role''s preposition, before the plan''s: "than in Paris"'}
      postposition: {word: preposition, doc: 'The preposition that follows it: "three days ago"'}
      timed: {values: boolean, doc: It is a qualifier that is marked as a time}

rules:
  time_preposition:
    - example: {plan: {verb: score, agent: she, time: {noun: minute, ordinal: 89}}, text: She scores in the 89th minute.}
    - cases:
        - if:
            either: [{postdeterminer: [last, next]}, {describer.first.adjective: [last, next]}]
            not: [{article: given}, {genitive_phrase: given}, {determiner: given, not: {determiner: =none}}]
          then: []   # "last June"
        - {if: {noun.deictic: true}, then: []}
        - {if: {noun: time, bare: true}, then: {preposition: in}}   # "in extra time"
        - {if: {noun.weekday: true}, then: {preposition: 'on'}}
        - {if: {count: given, noun.period: true}, then: {preposition: in}}   # "in three days"
        - if: {number: plural, noun.period: true, either: [{postdeterminer: given}, {describer.first.adjective.sequential: true}]}
          then: {preposition: in}   # "in the coming days"
        - {if: {ordinal: given, noun: [second, minute, hour]}, then: {preposition: in}}
        - if: {either: [{qualifier: given}, {ordinal: given}, {article: a}], noun: [morning, afternoon, evening, night], not: {qualifier.first.cat: clause}}
          then: {preposition: 'on'}   # "on the night of the storm"
        - else:
            - default: {preposition: <noun.time_preposition>}
            - default: {preposition: <name.time_preposition>}
            - {if: {wh: relative}, then: {default: {preposition: <antecedent.noun.time_preposition>}}}
            - {if: {noun: given}, then: {default: {preposition: during}}}   # an event
            - default: {preposition: <role.preposition>}

  location_preposition:
    - example: {plan: {verb: live, agent: we, location: {house: 9, street: Elm, street_type: Road}}, text: We live at 9 Elm Road.}
    - cases:
        - {if: {wh: relative}, then: {default: {preposition: <antecedent.noun.location_preposition>}}}
        - if: {noun: table, either: [{^.attribute.ordinal: given}, {^.attribute.adjective: [top, bottom, last, first, second, third]}, {classifier: given, classifier.last.noun.tabulated: true}]}
          then: {preposition: in}   # "third in the table"
        - {if: {determiner: =none, number: singular, noun.bare_preposition: given}, then: {preposition: <noun.bare_preposition>}}
        - {if: {noun: given}, then: {default: {preposition: <noun.location_preposition>}}}
        - {if: {name: given}, then: {default: {preposition: <name.location_preposition>}}}
        - {if: [{cat: numeral}, {house: given}, {po_box: given}], then: {preposition: at}}
        - {if: {street: given}, then: {preposition: 'on'}}
    - default: {preposition: <marker>}
    - default: {preposition: <role.preposition>}

  # A number of four digits is a year after a preposition of time, and as the qualifier of a period.
  detect_year:
    - example: {plan: {noun: summer, qualifier: 2024}, text: the summer of 2024}
    - if:
        unit: none
        currency: none
        qualifier: none
        either:
          - {role: duration}
          - {preposition: &year_prepositions [since, until, till, during, in, before, after, throughout, as of, as in]}
          - {^.cat: coordination, ^.preposition: *year_prepositions}
          - {role: qualifier, antecedent.noun.dated: true, preposition: [of, for]}
        not: {preposition: in, ^.cat: numeral}   # "one in 2,000"
        value.time_preposition: in
      then: {is_year: true}
    # Where it can be a year or a quantity, it has no separator, which is correct for both.
    - if:
        unit: none
        currency: none
        qualifier: none
        modifier: none
        digits: none
        either:
          - {preposition.compares: true}
          - {preposition: by, role: [adjunct, qualifier]}
          - role: qualifier
            preposition: [of, for, from]
            antecedent: {noun: given, definite: [none, true], determiner: [none, the]}
            not: [{antecedent.noun.quantifies: given}, {antecedent.indefinite: true}]
        value.recent_year: true
      then: {is_year: true}

  # The first qualifier is the complement of its head: "a reason for", "afraid of".
  complement_preposition:
    parameters: {head: noun, phrase: qualifier.first}
    do:
      - example: {plan: {adjective: capable, qualifier: {verb: swim}}, text: capable of swimming}
      - cases:
          - {if: {$phrase.preposition: given}, then: []}
          - if: {$phrase: {cat: clause, gap: none, ask: none, mood: none, tense: none, modal: none}, modifier.last.adverb: [too, enough]}
            then: {default: {$phrase.form: infinitive}}   # "too close to call"
          - if: {$phrase.cat: clause}
            then:
              if: {$phrase: {gap: none, ask: none, mood: none, tense: none, modal: none, agent: none, form: [none, gerund]}, $head.gerund_preposition: given}
              then: {$phrase.marker: <$head.gerund_preposition>, $phrase.form: gerund}
          - {if: {$phrase.cat: [graded, canned]}, then: []}
          - if: {cat: ap, either: [{$phrase.cat: [moment, day]}, {$phrase.name.temporal: true}], adjective.scheduled: true}
            then: {$phrase.timed: true}   # "due on Monday"
          # "the largest city in France", "the best of the runners"
          - if: {either: [{degree: superlative}, {describer.first.degree: superlative}], $phrase.name.human: false, $head.complement_preposition: none}
            then: {$phrase.marker: in}
          - if: {describer.first.degree: superlative, $phrase: {name.territory: true, human: [none, false], gender: [none, neuter]}, $head.complement_preposition: none}
            then: {$phrase.marker: in}
          - if: {degree: superlative, either: [{$phrase.number: plural}, {$phrase.count: given}, {$phrase.pronoun.number: plural}], not: {role: attribute}}
            then: []
          # "an increase of 5%", though "an increase in sales"
          - if: {cat: np, either: [{$phrase.cat: [numeral, fraction]}, {$phrase.count: given, $head.complement_preposition: [in, 'on']}]}
            then: []
          - else: {default: {$phrase.marker: <$head.complement_preposition>}}

  # A string may start with its preposition. One with a determiner or a modifier is a plain noun.
  find_own_preposition:
    - example: {plan: {verb: go, agent: we, destination: into the garden}, text: We go into the garden.}
    - if:
        either: [{role.preposition: given}, {role: attribute}, {marker: given}, {preposition: given}]
        definite: none
        determiner: none
        count: none
        describer: none
        possessor: none
      then: {default: {own_preposition: <noun.own_preposition>}}
    - if: {either: [{role.preposition: given}, {marker: given}, {preposition: given}], name: given}
      then: {default: {own_preposition: <name.own_preposition>}}

  mark_modifier:
    - {if: {case: given}, then: third_singular}
    - if: {article: given}   # "by the youngest"
      then: mark_role
      else: [{if: {role: given}, then: {default: {preposition: <marker>}}}, edges]

  # The members mark their role themselves, unless the plan gives the list a preposition.
  mark_list:
    - if: {repeated: true}
      then: mark_role
      else:
        - if: {preposition: given}
          then: {each: members, do: {default: {member.preposition: =none}}}
        - edge_order

  # The plan's preposition may follow its phrase, or stand after the role's and not in its stead.
  position_preposition:
    - example:
        plan: {verb: open, agent: we, exception: {name: Monday, preposition: 'on'}}
        text: We open, except on Monday.
    - {if: {own_preposition: given, preposition: <own_preposition>}, then: {omit: preposition}}
    - if: {preposition.postposed: true}
      then: [{postposition: <preposition>}, {omit: preposition}]
    - if:
        either: [{role.compares: true, not: {preposition.compares: true}}, {role.stacks: true, preposition.locative: true},
          {role: [substitution, exception], preposition: [for, with]}]
        prior: none
        not: {preposition: =none}
      then: {outer_preposition: <role.preposition>}

override:
  rules:
    mark_role:
      - example: {plan: {verb: leave, agent: we, time: noon}, text: We leave at noon.}
      - if: {preposition: none, either: [{role: given}, {marker: given}], adverbial: none}
        then: [{defaulted: true}, default_preposition]
      - {if: {cat: numeral, role: given}, then: detect_year}
      - {if: {prior: given}, then: shared_preposition}
      - if: {strands: true, preposition: given}
        then: [{^.stranded: <preposition>}, {omit: preposition}]
      - edges

    default_preposition:
      - cases:
          - if: {own_preposition: given}
            then:
              if: [{role.compares: true, not: {own_preposition.compares: true}}, {role.stacks: true, own_preposition.locative: true},
                {role: [substitution, exception], own_preposition: [for, with]}]
              then: {preposition: <role.preposition>}
          - {if: {role: time, cat: numeral, unit.period: true}, then: {preposition: in}}   # "in 3 hours"
          - {if: {role: [attribute, manner], bare: true, noun: none}, then: []}   # "ranks third"
          - {if: {role: manner, ordinal: given, noun: place}, then: {preposition: in}}
          - {if: {role: destination, marker: in}, then: location_preposition}   # "puts it on the shelf"
          - {if: {marker: given}, then: {preposition: <marker>}}
          - if: {role.temporal: true, determiner.adverbial: true, not: {role: duration}}
            then: []   # "every day"
          - {if: {role.temporal: true, ordinal: given, noun: time}, then: {preposition: for}}   # "for the first time"
          - {if: {role: manner, cat: numeral, either: [{currency: given}, {unit: given, not: {unit: percent}}]}, then: {preposition: at}}
          - {if: [{role: time}, {timed: true}], then: time_preposition}
          - if: {role: qualifier, name.temporal: true, antecedent.noun: given, not: [{antecedent.noun.dated: true}, {antecedent.noun.human: true}]}
            then: {preposition: <name.time_preposition>}   # "the match on Monday"
          - {if: {role: location}, then: location_preposition}
          - {if: {cat: score, role: [manner, extent, result]}, then: []}   # "won 3-1"
          - {if: {role: extent, noun.degree_word: true}, then: []}
          - {if: {role: destination, noun: home, bare: true}, then: []}
          - else: {default: {preposition: <role.preposition>}}
        question: Which preposition does the phrase take?

    # "in Paris and Rome", unless the plan gives each its own. But "both in Paris and in Rome".
    shared_preposition:
      - if:
          defaulted: true
          preposition: <prior.preposition>
          not: {^.members.first.conjunction: [both, either, neither]}
        then:
          if: {following: given, role: [location, time]}
          then:   # "in Paris, in Rome and at home"
            wait: ^.members.last.preposition
            then: {if: {^.members.last.preposition: [none, =none, <preposition>]}, then: {omit: preposition}}
          else: {omit: preposition}
