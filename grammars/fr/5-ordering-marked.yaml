# Stage 5, for the plan features that move, enclose or elide part of a phrase.

override:
  rules:
    check_late_subject:
      - cases:
          - {if: {subject.weak: true}, then: {unless: {inverted: true}, then: {early_subject: <subject>}}}
          - if: {object: given, object.moved: none, object.weak: none}
            then: {refuse: "'subject_last' cannot put the subject between the verb and its object.", at: subject_last}
