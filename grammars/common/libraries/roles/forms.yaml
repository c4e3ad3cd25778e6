# The form of a clause: finite, imperative or non-finite.

rules:
  clause_form:
    - cases:
        - {if: [{mood: imperative}, {form: imperative}], then: imperative_form}
        - if: {main: true}
          then:
            - {if: {form: given}, then: understand_subject, else: {form: finite}}
            - {if: [{mood: interrogative}, {ask: given}], then: {question: true}}
        - else: subordinate_form
      question: Is the clause finite?
    - {if: {modal: given}, then: check_modal}
    - {if: {mood: exclamative}, then: {exclaims: true}}

  # Hook: refuses a modal in a form of clause that cannot have one.
  check_modal:
    - if: {form: [participle, verbless]}
      then: {refuse: "this clause has no verb group, so it cannot have a modal.", at: modal}

  imperative_form:
    - check_imperative
    - cases:
        - if: [{ask: given}, {gap: given}, {existential: true}]
          then: {refuse: "an imperative cannot have 'ask', 'gap' or 'existential'.", at: mood}
        - if: {form: given, not: {form: [imperative, infinitive]}}
          then: {refuse: an imperative cannot have this form., at: form}
        - {if: {main: true}, then: {default: {form: imperative}}}
        - else: {default: {form: infinitive}}   # a reported order
    - if: {actor: none, not: {voice: [passive, middle], either: [{undergoer: given}, {recipient: given, verb.addressee: true}]}}
      then: {controlled: true}

  # Hook: refuses the modals and tenses that an imperative cannot have.
  check_imperative:
    - cases:
        - {if: {modal: given}, then: {refuse: an imperative cannot have a modal., at: modal}}
        - {if: {tense: past}, then: {refuse: an imperative cannot be in the past tense., at: tense}}

  subordinate_form: [find_controller, understand_subject, embedded_form]

  # The subject of the clause above can itself be understood, so this reads its `agr`.
  find_controller:
    - default: {controller: <^.agr>}
    - {if: {^.cat: coordination}, then: {default: {controller: <^2.agr>}}}

  # A clause is `controlled` if the plan gives it no subject, or gives the controller again.
  understand_subject:
    - {use: note_bare, with: {phrase: actor}}
    - cases:
        - {if: [{existential: true}, {verb.weather: true}], then: []}
        - if:   # the recipient is the subject
            voice: passive
            undergoer: none
            recipient: given
            verb.addressee: true
            not: {recipient.id: <controller.id>}
          then: []
        - {if: {voice: [passive, middle]}, then: understand_undergoer}
        - {if: {actor.id: <controller.id>}, then: {controlled: true}}
        - if: {actor: none, undergoer.id: <controller.id>, verb.transitivity: transitive, not: {governor.complement: that}}
          then: [{controlled: true}, {default: {voice: passive}}]
        - else: understand_actor

  understand_undergoer:
    - {if: [{undergoer: none}, {undergoer.id: <controller.id>}], then: {controlled: true}}

  understand_actor:
    - if: [{actor: none}, {actor.unmodified: true, actor.pronoun.person: [1, 2], actor.pronoun: <controller.pronoun>}]
      then: {controlled: true}

  embedded_form:
    - cases:
        - {if: {form: given}, then: []}
        - {if: {raised: true}, then: {form: infinitive}}
        - {if: [{gap: given}, {controlled: none}], then: {form: finite}}
        - if: [{ask: given}, {mood: interrogative}]
          then:
            if: {actor: none, undergoer: [none, <ask.first>], tense: none, modal: none, not: {ask.first: <undergoer>, verb.transitivity: intransitive}}
            then: {form: infinitive}
            else: {form: finite}
        - {if: {governor: given}, then: complement_form}
        # With a tense, an undergoer is the subject of a finite clause.
        - {if: {actor: none, undergoer: given, tense: given}, then: {form: finite}}
        - if: {preposition: given}
          then:
            if: {preposition.controlled: given}
            then: {form: <preposition.controlled>}
            else: subjectless_form
        - {if: {role.controlled: given}, then: {form: <role.controlled>}}
        - {if: {role: [none, qualifier], actor: none, tense: none}, then: {form: infinitive}}
        - else: subjectless_form
      question: Which form does the clause take in its position?

  # Hook: the form of a controlled clause whose role and preposition do not select one.
  subjectless_form:
    - form: finite

  # Hook: the form of a controlled content.
  complement_form:
    - if:
        - governor.complement: that
          not: {actor: none, tense: none, modal: none, either: [{undergoer: none}, {governor.infinitive: true}]}
        - {actor: none, undergoer: given, tense: given, voice: none}
      then: {form: finite}
      else: {form: infinitive}
