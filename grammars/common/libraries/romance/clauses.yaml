# The words that introduce a clause, questions, and gapping.

rules:
  clause_markers:
    - {if: [{polarity: negative}, {excluded: true}], then: {negated: true}}
    - cases:
        - {if: {main: true, form: subjunctive, question: none}, then: {complementizer: $that}}
        - {if: {main: true}, then: {if: {question: true, form: finite}, then: question}}
        - {if: {wh_phrase: given}, then: relative_clause}
        - {if: {mood: interrogative}, then: {complementizer: $whether}}
        - {if: {tensed: true}, then: subordinator}
        - else: nonfinite_marker
      question: What introduces the clause?
    - enclose_reduced_clause
    - {if: {prior: given}, then: later_clause}
    - {if: {exclaim: given}, then: exclamation}
    - {if: {cleft: given}, then: cleft}
    - {if: {tag: true}, then: tag_question}

  # The preposition takes its form from the clause: "avant de partir", "avant qu'il parte".
  subordinator:
    - cases:
        - {if: {preposition: given, not: {preposition: =none}}, then: []}
        - {if: {role: given, preposition: =none}, then: []}
        - {if: {role.conjunction: given, preposition: none}, then: {preposition: <role.conjunction>, defaulted: true}}
        - if: {role: given, preposition: none, not: {role: [attribute, apposition, qualifier, adjunct]}}
          then: {refuse: "this grammar has no conjunction for the role '<role>'. Give a 'preposition'."}
        - else: content_complementizer

  # Hook: the conjunction of a finite clause whose role gives none.
  content_complementizer:
    - complementizer: $that

  nonfinite_marker:
    - {if: {preposition: none}, then: {defaulted: true}}
    - cases:
        - {if: {verb_form: infinitive, preposition: none}, then: infinitive_marker}
        - if: {verb_form: present_participle}
          then:
            if: {controlled: true, preposition: none, not: [{role: [qualifier, apposition, reason]}, {compound: true, role: [co_event, time]}]}
            then: gerund_marker
        - else: {default: {preposition: <role.before_reduced>}}

  # Hook: the preposition before a gerund.
  gerund_marker:
    - default: {preposition: <role.before_gerund>}

  # Hook: the preposition before an infinitive.
  infinitive_marker:
    - cases:
        - {if: {governor.infinitive_preposition: given}, then: {preposition: <governor.infinitive_preposition>}}
        - {if: {marker: given}, then: {preposition: <marker>}}
        - {if: {governor: given, governor.complement: none}, then: {default: {preposition: <governor.object_preposition>}}}
        - {if: {role: qualifier, ^.adjective.infinitive_preposition: given}, then: {preposition: <^.adjective.infinitive_preposition>}}
        - else: {default: {preposition: <role.before_infinitive>}}

  later_clause:
    - cases:
        - if: {elided: true, tensed: true}
          then:
            - subject.unspoken: true
            - omit: [subject, complementizer, question_marker]
            - {if: {defaulted: true}, then: {omit: preposition}}
        - if: {inverted: true, late_subject: none, wh_phrase: none, subject.cat: [common, proper], subject: <prior.subject>}
          then: [{subject.unspoken: true}, {omit: subject}]   # "Anne chante-t-elle et danse-t-elle ?"
        - if: {tensed: true, defaulted: true, preposition: <prior.preposition>}
          then: repeat_conjunction
        - else: shared_preposition
    - {if: {conjunction: $but, elided: none, not: {comma: false}}, then: {default: {separator: ","}}}

  # Hook: a later member of a list of finite clauses that have the same conjunction.
  repeat_conjunction:
    - omit: preposition

  # Hook: how a main clause shows that it is a question.
  question:
    - {unless: [{wh_phrase: <subject>}, {wh_phrase: none, attribute: given}, {cleft: given}], then: {subject_follows: true}}

  # Hooks: the words of a tag question and of a cleft sentence.
  tag_question: [{refuse: this grammar has no tag question., at: tag}]

  cleft: [{refuse: this grammar has no cleft sentence., at: cleft}]

  check_tag:
    - if: [{question: true}, {main: none}, {not: {form: finite}}]
      then: {refuse: only a statement can have a tag., at: tag}

  gapping:
    - if:
        verb_form: <prior.verb_form>
        either: [{object: given}, {attribute: given}, {oblique: given}, {location: given}, {destination: given}]
        not:
          - {subject.weak: true}
          - {elided: true}
          - {cluster: given}
          - {question: true}
          - {wh_phrase: given}
          - {negated: true}
          - {prior.negated: true}
          - {modal: given}
          - {prior.modal: given}
          - {voice: passive}
          - {prior.voice: passive}
          - {compound: true, prior.compound: none}
          - {compound: none, prior.compound: true}
      then: [{gapped: true}, {omit: [verb, rest]}]

  # Hook: the preposition of an infinitive whose subject or object is the antecedent.
  infinitive_relative:
    - default: {preposition: $for}

override:
  rules:
    relative_clause:
      - inherited
      - if: {ask.last: <attribute>, subject.cat: common, verb.copula: true, modal: none}
        then: {late_subject: <subject>, attribute.copular: true}   # "quel est le problème"
      - {if: {gap: given, verb_form: infinitive, gap.last: [<object>, <subject>]}, then: infinitive_relative}
