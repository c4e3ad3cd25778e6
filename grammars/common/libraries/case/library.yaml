doc: >
  Case on every phrase. A preposition, a verb, a role or a grammatical function assigns it, and the
  phrase passes it to its modifiers, its apposition and its members.

parameters:
  cases: {doc: The values of `case`, default: [nominative, accusative, dative, genitive]}
  subject_case: {doc: "The case of a subject, an attribute and a phrase on its own", default: nominative}
  object_case: {doc: The case of a direct object, default: accusative}
  recipient_case: {doc: The case of an indirect object, default: dative}

libraries: [roles, coordination]

categories:
  phrase:
    internal:
      case: {values: $cases, doc: Its case}
      governed_case: {values: $cases, doc: The case that its verb or another governor requires}

words:
  preposition:
    entry:
      case: $cases
      directional_case: $cases   # in a role that is `directional`
  role:
    entry:
      case: $cases               # of a phrase with no preposition
      directional: boolean
  verb:
    entry:
      object_case: $cases        # of its object, with or without `object_preposition`
      recipient_case: $cases

override:
  rules:
    assign_case:
      - cases:
          - {if: {case: given}, then: []}
          - {if: {governed_case: given, either: [{preposition: none}, {preposition: <marker>}]}, then: {case: <governed_case>}}
          - {if: {role.directional: true, preposition.directional_case: given}, then: {case: <preposition.directional_case>}}
          - {if: {preposition.case: given}, then: {case: <preposition.case>}}
          - {if: {preposition: given, not: {preposition: =none}}, then: assign_unlisted_case}
          - {if: {role.case: given}, then: {case: <role.case>}}
          - {if: {function: direct}, then: {case: $object_case}}
          - {if: {function: indirect}, then: {case: $recipient_case}}
          - if: {agrees: given, either: [{role: [apposition, title]}, {attributive: true}]}
            then: {case: <agrees.case>}
          - {if: {function: attribute, agrees.function: direct}, then: {case: <agrees.case>}}
          - else: {case: $subject_case}
        question: What assigns the case?

    agree:
      - inherited
      - {if: {agrees: given, attributive: true}, then: {case: <agrees.case>}}

    place_undergoer:
      - inherited
      - {if: {undergoer: given, verb.object_case: given}, then: {undergoer.governed_case: <verb.object_case>}}

    mark_recipient:
      - inherited
      - default: {recipient.governed_case: <verb.recipient_case>}

    # The subject of a passive has the case of any subject, so only `object_case` can be promoted.
    check_passive:
      - inherited
      - {if: {undergoer: given, verb.object_case: given, not: {verb.object_case: $object_case}}, then: refuse_passive}

    pass_features:
      - inherited
      - default: {member.case: <case>, member.governed_case: <governed_case>}

rules:
  # Hook: the case after a preposition whose entry has none.
  assign_unlisted_case:
    - {refuse: "the case after '<preposition>' is not known. Give the preposition a 'case' in the lexicon.", at: preposition}
