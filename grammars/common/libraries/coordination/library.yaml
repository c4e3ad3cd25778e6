doc: The conjunctions, separators and agreement of a list, and the ellipsis of a shared subject.

parameters:
  and: {doc: The conjunction of an `and` list}
  or: {doc: The conjunction of an `or` list}
  but: {doc: The conjunction of a `but` list}
  neither: {doc: The word before the first member of a `neither` list}
  nor: {doc: The conjunction of a `neither` list}
  both: {doc: The word before the first member of a correlative `and` list}
  either: {doc: The word before the first member of a correlative `or` list}

libraries: [roles]

categories:
  phrase:
    internal:
      ranks: {values: boolean, doc: It is an ordinal}
  clause:
    internal:
      elided: {values: boolean, doc: "Its subject is that of the previous member of its list, and is omitted"}
  coordination:
    internal:
      has_inner_comma: {values: boolean, doc: A member contains a comma}
      has_inner_and: {values: boolean, doc: A member contains the conjunction}

words:
  conjunction: {}

rules:
  list_members:
    - {unless: {sequence: given}, then: find_inner_separators}
    - each: members
      do: [hand_on, pass_features, pass_preposition, separate_member]
    - omit: preposition

  # Hook: sets `has_inner_comma` and `has_inner_and`.
  find_inner_separators:
    - each: members
      do:
        if: {member.apposition: given, next: given, not: [{member.apposition.comma: false}, {member.apposition.parentheses: true}, {member.apposition: <next.apposition>}]}
        then: {has_inner_comma: true}

  # Hook, for each `member`: the features that it gets from the list, beyond those of `hand_on`.
  pass_features:
    - default:
        member.function: <function>
        member.agrees: <agrees>
        member.attributive: <attributive>
        member.indefinite: <indefinite>
        member.ranks: <ranks>
        member.digits: <digits>

  # Each member has the preposition, since it can assign case or contract with an article.
  pass_preposition:
    - if: {preposition: given, member.preposition: given, not: [{member.preposition: <preposition>}, {previous: given, member.preposition: =none}]}
      then: {refuse: "a list and its member cannot both have a preposition.", at: preposition}
    - if: {preposition: given, member.preposition: none}
      then: {member.preposition: <preposition>, member.defaulted: true}

  separate_member:
    - cases:
        - {if: {previous: none}, then: first_member}
        - {if: {sequence: given}, then: []}
        - {if: {next: given, has_inner_comma: true}, then: {member.separator: ;}}
        - {if: {next: given}, then: {member.separator: ","}}
        - else: last_member

  first_member:
    - cases:
        - {if: {neither: given}, then: [check_neither, {member.conjunction: $neither}]}
        - {if: {correlative: true, or: given, next: given}, then: {member.conjunction: $either}}
        - {if: {correlative: true, and: given, next: given}, then: open_correlative_and}

  check_neither:
    - if: {previous: none, next: none}
      then: {refuse: "'neither' needs at least two members.", at: neither}

  open_correlative_and:
    - member.conjunction: $both

  last_member:
    - cases:
        - {if: {and: given}, then: {member.conjunction: $and}}
        - {if: {or: given}, then: {member.conjunction: $or}}
        - {if: {but: given}, then: {member.conjunction: $but}}
        - else: {member.conjunction: $nor}
    - separate_last_member

  # Hook: the mark before the conjunction.
  separate_last_member:
    - cases:
        - {if: {has_inner_comma: true, not: {previous: <members.first>}}, then: {member.separator: ;}}
        - {if: [{has_inner_comma: true}, {has_inner_and: true}], then: {member.separator: ","}}

  # For each `member` of a duration: its parts are joined like an `and` list, unless they are short.
  separate_part:
    - cases:
        - {if: [{previous: none}, {style: short}], then: []}
        - {if: {next: given}, then: {member.separator: ","}}
        - else: {member.conjunction: $and}

  # A list is feminine only if all its members are.
  list_agreement:
    - afterwards:
        - if: [{members.first.cat: clause}, {members.first.clausal: true}]
          then: mark_clausal_list
        - list_person
        - each: members
          do:
            - {unless: {member.outer_concord: feminine}, then: {concord: masculine}}
            - {if: [{member.agreement: plural}, {previous: given, not: {person: 3}}], then: {agreement: plural}}
        - if: {either: [{and: given}, {neither: given}], members.first.following: given}
          then: {agreement: plural}
        - default: {concord: feminine, agreement: singular}
        - {if: {members.first.following: given}, then: {number: <agreement>}, else: {default: {number: <members.first.outer_number>}}}
        - outer_agreement
        - sentence_marks
        - {if: {id: given}, then: {default: {id.person: <person>, id.concord: <concord>}}}

  mark_clausal_list:
    - clausal: true
    - default: {question: <members.last.question>, exclaims: <members.last.exclaims>, sentence: true}

  # In a list of clauses, a subject that is the same as the previous one is omitted.
  ellipsis:
    - if:
        prior: given
        either: [{subject: <prior.subject>}, {subject.id: <prior.subject.id>}]
        not: {fronted: given, not: {front: <prior.front>}}
      then: elide_subject

  # Hook: sets `elided` unless the clause needs its subject.
  elide_subject:
    - {unless: [{wh_phrase: given}, {opener: given}], then: {elided: true}}
