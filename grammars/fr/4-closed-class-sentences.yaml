# Stage 4, for marked kinds of sentence: questions, clefts, exclamations and direct speech.

rules:
  inverted_subject:
    - cases:
        - if: {subject.weak: true}
          then:
            - omit: subject
            - inverted_subject:
                {cat: echo, pronoun_form: inverted, person: <subject.person>, agreement: <subject.agreement>, concord: <subject.concord>}
            - default:
                inverted_subject.fixed_pronoun: <subject.pronoun.subject>
                inverted_subject.demonstrative: <subject.demonstrative>
                inverted_subject.emphasis: <subject.emphasis>
                inverted_subject.link: <subject.link>
        - if: {late_subject: none}
          then:
            inverted_subject:
              {cat: echo, pronoun_form: inverted, person: <subject.person>, agreement: <subject.agreement>, concord: <subject.outer_concord>}

override:
  rules:
    question:
      - example: {plan: {verb: dormir, agent: chat, ask: location, inversion: true}, text: "Où le chat dort-il\u00a0?"}
      - cases:
          - {if: {wh_phrase: <subject>}, then: []}
          # "Quel est le problème ?", "Où es-tu ?"
          - if:
              either: [{wh_phrase: <attribute>}, {wh_phrase: <location>, attribute: none, existential: none}]
              verb.copula: true
              modal: none
              not: [{subject.pronoun.person: 1, subject.pronoun.number: singular}, {subject.cat: clause}, {subject.pronoun: ce, not: {inversion: true}}]
            then: {inverted: true, late_subject: <subject>, wh_phrase.copular: true}
          - if: {inversion: true, wh_phrase: <location>, verb.locative: true, subject.cat: [common, proper], cleft: none}
            then: {inverted: true, late_subject: <subject>}   # "Où se trouve la gare ?"
          # Neither "dors-je" nor "que le chat mange-t-il" is said.
          - if:
              inversion: true
              cleft: none
              not:
                - either: [{subject.pronoun.person: 1, subject.pronoun.number: singular}, {subject.person: 1, subject.number: [none, singular]}]
                  verb_form: present
                  compound: none
                  not: [{modal.verb: [pouvoir, devoir, savoir, aller, être]}, {modal: none, either: [{voice: passive}, {process.inverts_je: true}]}]
                - {wh_phrase: <object>, object.noun: none, object.human: [none, false], not: {subject.pronoun.personal: true}}
            then: {inverted: true}
          - else: {question_marker: est-ce que}
        question: How is the question marked?

    tag_question:
      - example: {plan: {verb: chanter, agent: elle, tag: true}, text: "Elle chante, n'est-ce pas\u00a0?"}
      - check_tag
      - {question: true, tag_comma: ",", tag_words: n'est-ce pas}

    cleft:
      - example:
          plan: {verb: chanter, tense: past, agent: je, cleft: agent}
          text: C'est moi qui ai chanté.
      - extract_cleft
      - {if: {cleft: <subject>}, then: {cleft_marker: qui}, else: {cleft_marker: que}}
      - afterwards:
          if: {cleft: [<subject>, <object>], cleft.person: 3, cleft.agreement: plural}
          then: {cleft_frame: ce sont}
          else: {cleft_frame: c'est}

    exclaim_degree:
      - example:
          plan: {carrier: route, attribute: glissant, exclaim: attribute}
          text: "Comme la route est glissante\u00a0!"
      - question_marker: comme

    exclaim_noun:
      - exclaim.determiner: quel
