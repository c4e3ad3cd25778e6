# Stage 4, for lists: their conjunctions and separators.

categories:
  coordination:
    internal:
      dates_have_comma: {values: boolean, doc: 'A date has a comma before its year: "March 5, 2024"'}

override:
  rules:
    list_members:
      - example: {plan: {neither: [cat, dog, cow]}, text: "neither the cat, the dog nor the cow"}
      - {unless: {sequence: given}, then: find_inner_separators}
      - each: members
        do:
          - hand_on
          - if: {polarity: given}
            then:
              if: {member.cat: [clause, graded, coordination]}
              then: {default: {member.polarity: <polarity>}}
              else: {refuse: "only a list of clauses, adjectives or adverbs has a 'polarity'.", at: polarity}
          - default:
              member.case: <case>
              member.indefinite: <indefinite>
              member.attributive: <attributive>
              member.ranks: <ranks>
              member.digits: <digits>
          - separate_member
          # A determiner or a possessor of its own must still be said.
          - if:
              one_determiner: true
              previous: given
              member.determiner: [none, <previous.determiner>]
              member.possessor: [none, <previous.possessor>]
            then: {member.undetermined: true}
          # "Ana and Ben's dog" belongs to both.
          - if: {case: [genitive, independent], and: given, next: given, not: {members.last.cat: pronoun}}
            then: {member.joint: true}

    open_correlative_and:
      - {if: {next: <members.last>}, then: inherited}

    separate_last_member:
      - example: {plan: {or: [Ana, Ben, Cy], serial_comma: true}, text: "Ana, Ben, or Cy"}
      - cases:
          - {if: {previous.separator: ;}, then: {member.separator: ;}}
          - {if: [{has_inner_comma: true}, {has_inner_and: true}], then: {member.separator: ","}}
          - if:
              either: [{serial_comma: true}, {serial_comma: none, root.serial_comma: true}]
              not: {previous: <members.first>}
            then: {member.separator: ","}

    find_inner_separators:
      - example: {plan: {and: [{name: "Paris, Texas"}, Rome, Oslo]}, text: "Paris, Texas; Rome; and Oslo"}
      - default: {dates_have_comma: true}
      - each: members
        do:
          cases:
            - if:
                - {member.name.inner_separator: comma}
                - {member.noun.inner_separator: comma}
                - {member.text.inner_separator: comma, not: {member.quote: true}}
              then: {has_inner_comma: true}
            - if:
                - {member.apposition: given, not: [{member.apposition.comma: false}, {member.apposition.parentheses: true}, {member.apposition: [<previous.apposition>, <next.apposition>]}]}
                - {member.cat: moment, dates_have_comma: true, member.relative_to: none, member.date.preposition: 'on', not: {member.style: short}}
                - {member: {cat: day, day: given, month: given, year: given, weekday: none, day_part: none}, dates_have_comma: true, not: [{member.style: long}, {member.month.numeric: true}]}
                - {member.city: given, either: [{member.state: given}, {member.country: given}, {member.street: given}]}
              then:
                unless: [{previous: none, next: <members.last>}, {previous: <members.first>, next: none}]   # two members
                then: {has_inner_comma: true}
            - if:
                and: given
                either: [{member.name.inner_separator: and}, {member.noun.inner_separator: and}, {member.text.inner_separator: and}]
                not: {member.quote: true}
              then: {has_inner_and: true}
