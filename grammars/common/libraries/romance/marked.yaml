# The plan features that move, enclose or elide part of a phrase.

rules:
  # The phrase adds itself to a list in its clause's pattern, so other clauses need no test.
  apply_placement:
    - if: [{not: {^.cat: clause}}, {function: given}, {self: [<^.connective.first>, <^.connective.last>]}]
      then: {refuse: only a circumstance or a modifier of a clause can have a 'placement'., at: placement}
    - if: {moved: true}
      then: {refuse: a fronted or extracted phrase cannot also have a 'placement'., at: placement}
    - {if: {weak: true}, then: {moved: true}}   # prevents a clitic
    - cases:
        - {if: {placement: final}, then: {^.has_final: true}}
        - {if: {placement: after_verb}, then: {append: {^.postverbal: <self>}}}
        - {if: {placement: before_verb}, then: {append: {^.preverbal: <self>}}}
        # Nothing separates a subject pronoun from its verb.
        - {if: {placement: after_subject, not: {^.subject.weak: true}}, then: {append: {^.post_subject: <self>}}}
        - else: {append: {^.post_auxiliary: <self>}}

  split_modifiers:
    - each: modifier
      do:
        cases:
          - {if: {member.placement: given}, then: {append: {placed_modifier: <member>}}}
          - {if: {member.adverb.kind: sentence}, then: {append: {early_modifier: <member>}}}
          - else: {append: {medial_modifier: <member>}}

  # These depend on the verb group and the clitics.
  marked_clause:
    - if: {preverbal: given}
      then: {if: {main_verb: given}, then: {pre_participle: <preverbal>}, else: {pre_infinitive: <preverbal>}}
    - {if: {has_final: true}, then: collect_nonfinal}
    - {if: {subject_last: true, late_subject: given}, then: check_late_subject}
    - {if: {shared_auxiliary: true, prior: given}, then: elide_auxiliaries}
    - {if: {quote_head: true}, then: quote_verb}

  # The roles are in the order of `clause_order`.
  collect_nonfinal:
    - use: append_nonfinal
      with: [{role: oblique}, {role: indirect}, {role: early_manner}, {role: early_matter}, {role: early_extent},
        {role: by_phrase}, {role: early_content}, {role: manner}, {role: means}, {role: instrument},
        {role: accompaniment}, {role: opposition}, {role: matter}, {role: beneficiary}, {role: direction},
        {role: distance}, {role: extent}, {role: source}, {role: path}, {role: destination}, {role: location},
        {role: comparison}, {role: perspective}, {role: standard}, {role: frequency}, {role: duration}, {role: time},
        {role: day_part_phrase}, {role: late_than}, {role: late_content}, {role: reason}, {role: purpose},
        {role: addition}, {role: substitution}, {role: condition}, {role: concession}, {role: concessive_condition},
        {role: inclusion}, {role: exception}, {role: contrast}, {role: co_event}, {role: result}]
    - if: {adjunct: given}
      then: {each: adjunct, do: {use: append_nonfinal, with: {role: member}}}

  append_nonfinal:
    parameters: [role]
    do:
      - {if: {$role: given, $role.placement: none}, then: {append: {nonfinal: <$role>}}}

  # A fronted statement is a main clause, and its verb of saying is a reporting clause.
  fronted_statement:
    - if:
        content: {cat: [clause, coordination], quote: none, ask: none, mood: [none, declarative], form: [none, finite], preposition: [none, =none]}
        either:
          - {subject_last: true}
          - verb.complement: that
            not: [{polarity: negative}, {verb.subjunctive: true}, {question: true}]
            either: [{content.agent: given}, {content.carrier: given}, {content.experiencer: given}, {content.existential: true},
              {content.tense: given}, {content.verb.weather: true}, {content.members.first.agent: given}, {content.members.first.carrier: given}]
      then:
        - {content.main: true, reporting: true}
        - if:
            {subject: given, form: finite, object: none, cleft: none, gap: none, ask: none, question: none,
             not: [{subject.pronoun.person: 1}, {subject.person: 1}]}   # "Il pleut, je crois."
          then: {default: {subject_last: true}}

  postpose_subject:
    - if: [{subject: none}, {not: {tensed: true}}, {question: true}, {cleft: given}, {subject: <wh_phrase>}]
      then: {refuse: "'subject_last' needs a finite statement with a subject, and no cleft.", at: subject_last}
    - {if: {elided: none}, then: {late_subject: <subject>}}
    - cases:
        - {if: {elided: true}, then: []}
        - {if: [{reporting: true}, {content.quote: true, content.moved: true}, {role: given, preposition: =none}], then: {inverted: true}}
        - if: {connective.last.adverb: $inverting_connectives, front: none}
          then: [{inverted: true}, {if: {connective.last.comma: none}, then: {connective.last.comma: false}}]   # "peut-être dort-il"
        - {if: {front: given, not: {front.last.cat: clause}}, then: {default: {front.last.comma: false}}}

  # Hook: refuses a `subject_last` that the language does not allow.
  check_late_subject: []

  elide_auxiliaries:
    - if:
        verb_form: <prior.verb_form>
        either: [{elided: true}, {controlled: true, tensed: none, prior.controlled: true}]
        not: [{negated: true}, {prior.negated: true}, {gapped: true}, {compound: true, prior.compound: none}, {compound: none, prior.compound: true}]
      then:
        cases:
          - if: {modal: <prior.modal>}
            then:
              - omit: [operator, late_operator, modal_verb]
              - {if: {voice: passive, prior.voice: passive, low_perfect: none, prior.low_perfect: none, cluster: none, prior.cluster: none}, then: {omit: low_verb}}
          - if:
              {modal: none, prior.modal: none, main_verb: given, prior.main_verb: given, cluster: none, prior.cluster: none, not: {form: participle}}
            then:
              if:
                - {voice: passive, prior.voice: passive}
                - not: [{voice: passive}, {prior.voice: passive}]
                  either: [{auxiliary: $perfect_auxiliary, prior.auxiliary: $perfect_auxiliary}, {auxiliary: $copula, prior.auxiliary: $copula}]
              then: [{omit: [operator, low_verb, passive_auxiliary]}, {if: {tensed: none}, then: {omit: preposition}}]

  quote_head_word:
    - {open_head_quote: $open_quote, close_head_quote: $close_quote}

  quote_verb:
    - cases:
        - {if: {main_verb: given}, then: {main_verb.open_quote: $open_quote, main_verb.close_quote: $close_quote}}
        - {if: {low_verb: given, not: {cluster.enclitic: true}}, then: {low_verb.open_quote: $open_quote, low_verb.close_quote: $close_quote}}
        - if: {operator: given, low_verb: none, enclitics: none, inverted_subject: none}
          then: {operator.open_quote: $open_quote, operator.close_quote: $close_quote}
        - else: {refuse: "'quote_head' needs a main verb with no pronoun attached to it.", at: quote_head}
