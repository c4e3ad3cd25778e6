# Stage 5, for phrases that the plan moves inside their clause.

categories:
  phrase:
    internal:
      is_placed: {values: boolean, doc: Its clause has applied its `placement`}
  clause:
    internal:
      after_subject_phrases: {values: any, doc: "The phrases with `placement: after_subject`"}
      after_auxiliary_phrases: {values: any, doc: "The phrases with `placement: after_auxiliary`"}
      before_verb_phrases: {values: any, doc: "The phrases with `placement: before_verb`"}
      after_verb_phrases: {values: any, doc: "The phrases with `placement: after_verb`"}
      late_subject: {values: any, doc: "The subject, if it follows the verb"}

rules:
  position_circumstances:
    - use: position_role
      with: [{role: manner}, {role: means}, {role: instrument}, {role: accompaniment}, {role: opposition},
        {role: matter}, {role: beneficiary}, {role: direction}, {role: distance}, {role: extent}, {role: source},
        {role: path}, {role: destination}, {role: location}, {role: comparison}, {role: perspective},
        {role: standard}, {role: frequency}, {role: duration}, {role: time}, {role: reason}, {role: purpose},
        {role: addition}, {role: substitution}, {role: condition}, {role: concession},
        {role: concessive_condition}, {role: inclusion}, {role: exception}, {role: contrast}, {role: co_event},
        {role: result}]
    - {if: {adjunct: given}, then: {each: adjunct, do: {use: position_role, with: {role: member}}}}

  # A circumstance with `placement: final` stays in its usual position.
  position_role:
    parameters: [role]
    do:
      - if: {$role.placement: given}
        then:
          - $role.is_placed: true
          - cases:
              - if: {$role.moved: true}
                then: {refuse: a fronted or extracted phrase cannot have a 'placement'., at: $role}
              - {if: {$role.placement: after_subject}, then: {append: {after_subject_phrases: <$role>}}}
              - {if: {$role.placement: after_auxiliary}, then: {append: {after_auxiliary_phrases: <$role>}}}
              - {if: {$role.placement: before_verb}, then: {append: {before_verb_phrases: <$role>}}}
              - {if: {$role.placement: after_verb}, then: {append: {after_verb_phrases: <$role>}}}

  postpose_subject:
    - example:
        plan: {verb: stand, agent: {noun: lamp, definite: false}, location: corner, front: location, subject_last: true}
        text: In the corner stands a lamp.
    - cases:
        - if: [{fronted: none}, {subject: none}, {subject: <front.first>}, {inverted: true}, {cleft: given}, {not: {form: finite}}]
          then: {refuse: "'subject_last' needs a finite statement with a subject and another role in 'front'.", at: subject_last}
        - if: [{object: given, object.moved: none}, {indirect_object: given}, {attribute: given, attribute.moved: none}, {content: given, content.moved: none}]
          then: {refuse: "with 'subject_last', no object, attribute or content can follow the verb.", at: subject_last}
    - late_subject: <subject>
    - each: front
      do: {unless: [{member: <content>}, {member: <object>}], then: {default: {member.comma: false}}}
