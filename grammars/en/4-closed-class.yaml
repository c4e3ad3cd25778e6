# Stage 4, for clauses: auxiliaries, negation and the words that introduce a clause.

rules:
  clause_markers:
    - cases:
        - if: {main: true}
          then: [inversion, {if: {form: infinitive}, then: nonfinite_marker}]
        - if: {wh_phrase: given}
          then:
            - relative_clause
            - if: {form: infinitive, controlled: none, not: {subject: <wh_phrase>}}
              then: {complementizer: for}
        - {if: {mood: interrogative}, then: {complementizer: whether}}
        - {if: {form: finite}, then: subordinator}
        - else: nonfinite_marker
      question: What introduces the clause?
    - enclose_reduced_clause
    - if: {elided: true, not: {inverted: true}}
      then: [{subject.unspoken: true}, {omit: [subject, complementizer]}]
    - {if: {prior: given}, then: shared_preposition}
    - {if: {conjunction: but, elided: none, comma: [none, true]}, then: {default: {separator: ","}}}
    - if: {form: infinitive}
      then:
        unless: {prior.form: infinitive, polarity: [none, positive], prior.polarity: [none, positive], controlled: true, wh_phrase: none}
        then: {infinitive_marker: to}

  inversion:
    - example: {plan: {verb: sing, agent: Ana, mood: interrogative}, text: Does Ana sing?}
    - cases:
        - {if: [{not: {form: finite}}, {cleft: given}], then: []}
        - if: {ask: given}
          then: {unless: {wh_phrase: <subject>}, then: {inverted: true}}
        - {if: {question: true}, then: {inverted: true}}
        - if: {fronted: given, frequency: <front.first>, frequency.adverb.negative: true}
          then: [{inverted: true}, {omit: frequency.closing}]
    - {if: {conjunction: [neither, nor, either, both]}, then: correlative_clause}

  # "Ana neither sings nor dances", but "Neither does Ana sing nor does Ben dance".
  correlative_clause:
    - cases:
        - {if: {elided: true}, then: []}
        - if:
            prior: none
            subject: [<following.agent>, <following.experiencer>, <following.carrier>, <following.patient>]
          then: [{late_conjunction: <conjunction>}, {omit: conjunction}]
        - {if: {conjunction: both}, then: {omit: conjunction}}
        - {if: {conjunction: [neither, nor], form: finite}, then: {inverted: true}}

  subordinator:
    - example:
        plan: {verb: stay, agent: we, reason: {verb: rain}}
        text: We stay because it rains.
    - cases:
        - {if: {preposition: given}, then: []}
        - {if: {role.conjunction: given}, then: {preposition: <role.conjunction>, defaulted: true}}
        # "Who do you think won?" cannot have "that".
        - {if: [{subject.moved: true}, {self: [<^.ask.first>, <^.gap.first>]}], then: []}
        - {if: {governor: given, either: [{moved: true}, {^.cat: coordination, ^.moved: true}], governor.reports: true}, then: []}   # "It rains, Ana says"
        - else: {complementizer: that}

  nonfinite_marker:
    - example:
        plan: {verb: want, agent: we, content: {verb: stay, agent: he}}
        text: We want him to stay.
    - {if: {preposition: none}, then: {defaulted: true}}
    - cases:
        - if: {form: gerund}
          then:
            - default: {preposition: <governor.content_preposition>}
            - default: {preposition: <marker>}
            - default: {preposition: <role.before_gerund>}
        - if: {form: infinitive, polarity: negative, role: purpose}
          then: {default: {preposition: in order}}   # "stopped not to rest" would deny the purpose
        - {if: {form: infinitive}, then: {default: {preposition: <role.before_infinitive>}}}
        - {if: {form: bare}, then: {default: {preposition: <role.before_bare>}}}
        - else: {default: {preposition: <role.before_reduced>}}
    - if:
        form: infinitive
        controlled: none
        not: [{raised: true}, {governor.raising: true}, {subject.moved: true}, {preposition: for}]
      then: {complementizer: for}

  # The first verb of the group, the operator, carries the tense. Each decides the form of the next.
  verb_group:
    - example:
        plan: {verb: eat, patient: bone, modal: may, perfect: true, progressive: true}
        text: The bone may have been being eaten.
    - cases:
        - {if: {form: [participle, verbless]}, then: reduced_verb}
        - else: [auxiliaries, main_verb_form]
    - {if: {polarity: negative, denied: none}, then: negation}
    - {if: {contract: true}, then: short_operator}
    - {if: {elided: true, inverted: true}, then: shared_operator}
    - {if: {shared_auxiliary: true, elided: true, inverted: none}, then: share_auxiliaries}
    - {if: {prior: given, ^.or: given, ^.polarity: negative, inverted: none}, then: shared_negation}
    # Without the comma, "Do not eat, or drive" would negate both alternatives.
    - if: {conjunction: or, polarity: positive, prior.polarity: negative, either: [{elided: true}, {subject: none}]}
      then: {default: {separator: ","}}

  # One negation has scope over all the alternatives.
  shared_negation:
    - example: {plan: {agent: she, polarity: negative, or: [{verb: sing}, {verb: dance}]}, text: She does not sing or dance.}
    - if:
        tense: <prior.tense>
        form: <prior.form>
        negation: given
        prior.negation: given
        semi_modal: [none, <prior.semi_modal>]
        bare_quasi_modal: [none, <prior.bare_quasi_modal>]
        not: [{subject: given, elided: none}, {wh_phrase: given}]
        either: [{modal_word: <prior.modal_word>}, {operator: <prior.operator>}]
      then:
        - omit: [operator, modal_word, negation, semi_modal, bare_quasi_modal]
        - {if: {operator: <verb>}, then: {omit: verb}}
        - {if: {perfect_aux: <prior.perfect_aux>}, then: {omit: perfect_aux}}
        - {if: {progressive_aux: <prior.progressive_aux>}, then: {omit: progressive_aux}}
        - {if: {passive_aux: <prior.passive_aux>}, then: {omit: passive_aux}}

  reduced_verb:
    - example: {plan: {noun: medal, qualifier: {verb: strike, form: participle}}, text: the medal struck}
    - cases:
        - if: {form: verbless, verb.copula: true, either: [{attribute: given}, {location: given}, {time: given}]}
          then: {omit: verb}
        - if: {form: verbless}
          then: {refuse: 'only "be" with an attribute, a location or a time can be left out.', at: form}
        - else: [{plain_verb: <verb>}, {if: {progressive: true}, then: {passive_aux: being}}]

  auxiliaries:
    - cases:
        - if: {either: [{modal: given}, {tense: future}], form: finite, not: {form: subjunctive}}
          then: [modal, {after_modal: true}]
        - if: {modal: given}   # "to be able to go"
          then: [{semi_modal: <modal.substitute>, after_modal: true}, {omit: modal}]
        # With no tense of its own to show, an earlier event is perfect: "She regrets having left."
        - if: {governor: given, form: [infinitive, gerund], tense: past, ^.form: finite, not: {^.tense: past}}
          then: {default: {perfect: true}}
        - if: {form: imperative, either: [{polarity: negative}, {emphatic: true}], let: none}
          then: {modal_word: do, after_modal: true}
    - if: {perfect: true}
      then: {if: {after_modal: true}, then: {perfect_aux: have}, else: {operator: have}}
    - if: {progressive: true, either: [{perfect: true}, {not: {form: gerund}}]}
      then: {use: be, with: {slot: progressive_aux}}
    - {if: {get_passive: true}, then: {omits_be: true}}
    - if: {voice: passive, omits_be: none}
      then:
        if: {progressive: true}
        then: {passive_aux: being}
        else: {use: be, with: {slot: passive_aux}}

  main_verb_form:
    - cases:
        - if: {voice: passive}
          then:
            - {use: main_verb, with: {form: participle}}
            - {if: {get_passive: true}, then: add_passive_get}
            - {if: {verb: bear, either: [{actor: given}, {subject.noun.borne: true}]}, then: {main_verb.carries: true}}
        - {if: {progressive: true}, then: {use: main_verb, with: {form: gerund}}}
        - {if: {perfect: true}, then: [{use: main_verb, with: {form: participle}}, {main_verb.carries: true}]}
        - {if: {after_modal: true}, then: {use: main_verb, with: {form: bare}}}
        - {if: {verb.copula: true}, then: {operator: <verb>}}
        - if:
            either: [{polarity: negative, denied: none}, {inverted: true}, {emphatic: true}]
            form: finite
            not: {form: subjunctive}
          then: [{operator: do}, {use: main_verb, with: {form: bare}}]
        - else: {plain_verb: <verb>}
      question: Which form does the main verb take?

  # "Get" is no operator, so it takes "do" as a main verb does.
  add_passive_get:
    - example: {plan: {verb: pay, patient: we, get_passive: true, polarity: negative}, text: We do not get paid.}
    - has_get: true
    - cases:
        - {if: {progressive: true}, then: {passive_aux: getting}}
        - {if: {perfect: true}, then: {passive_aux: {cat: verbal, verb: get, form: participle}}}
        - {if: {after_modal: true}, then: {passive_aux: get}}
        - if: {either: [{polarity: negative}, {inverted: true}, {emphatic: true}], form: finite, not: {form: subjunctive}}
          then: {operator: do, passive_aux: get}
        - else: {quasi_modal: get}

  be:
    parameters: [slot]
    do:
      - cases:
          - {if: {perfect: true}, then: {$slot: been}}
          - {if: {after_modal: true}, then: {$slot: be}}
          - else: {operator: be}

  main_verb:
    parameters: [form]
    do:
      - main_verb: {cat: verbal, verb: <verb>, form: $form}

  modal:
    - example:
        plan: {verb: swim, agent: I, modal: can, tense: future}
        text: I will be able to swim.
    - cases:
        - {if: {modal: none}, then: {modal_word: will}}
        - {if: {modal.verb: given}, then: quasi_modal}
        # "Must not" forbids and "not have to" does not, so a negated "must" stays as it is.
        - if: [{perfect: true}, {modal.substitute: none}, {modal.obliges: true, polarity: negative}]
          then:
            - modal_word: <modal>
            - {if: {tense: past, modal.tenseless: true}, then: {default: {perfect: true}}}   # "should have"
        - if: {tense: future}
          then: [{modal_word: will, semi_modal: <modal.substitute>}, {omit: modal}]
        - if: {tense: past, modal.obliges: true}
          then:
            - omit: modal
            - if: {inverted: true}
              then: {modal_word: did, semi_modal: <modal.substitute>}
              else: {modal_word: had, semi_modal: to}
        - else: {modal_word: <modal>}
    - {if: {modal: given}, then: {default: {semi_modal: <modal.marker>}}}

  # "Need to" and "have to" inflect, and take "do", as other verbs.
  quasi_modal:
    - example: {plan: {verb: go, agent: she, modal: need to}, text: She needs to go.}
    - omit: modal
    - cases:
        - {if: {tense: future}, then: {modal_word: will, bare_quasi_modal: <modal.verb>}}
        - if: [{polarity: negative}, {inverted: true}, {emphatic: true}]
          then: {operator: do, bare_quasi_modal: <modal.verb>}
        - else: {quasi_modal: <modal.verb>}

  negation:
    - example: {plan: {verb: go, agent: I, tense: future, polarity: negative, contract: true}, text: I won't go.}
    - if:
        contract: true
        form: [finite, imperative]
        let: none
        not:
          - {form: subjunctive}
          - {modal_word.contracts: false}
          - {operator.copula: true, tense: present, inverted: none, subject.pronoun.person: 1, subject.pronoun.number: singular}
          - {operator.copula: true, tense: present, inverted: none, subject.person: 1, subject.number: [none, singular]}
      then: {negation: "n't"}
      else: {negation: not}
    - cases:
        - {if: {modifier.first.placement: none, modifier.first.adverb.outscopes: true}, then: {early_modifier: <modifier.first>}}
        - {if: {frequency.placement: none, frequency.adverb.outscopes: true}, then: {early_modifier: <frequency>}}

  # "She's", "I'll": never at the end of a clause, and not together with "n't".
  short_operator:
    - if:
        form: finite
        inverted: none
        plain_verb: none
        subject_last: [none, false]
        negation: [none, not]
        either: [{main_verb: given}, {negation: given}, {attribute: given, attribute.moved: none}, {dummy: given},
          {location: given, location.moved: none}]
        not: [{subject.cat: coordination}, {modal_word: had}, {attribute: <exclaim>}, {cleft: given, main_verb: none}, {cleft: <subject>}]
      then: {clitic: true}

  # "Did Ana sing and dance?" needs both clauses to begin alike.
  shared_operator:
    - if:
        tense: <prior.tense>
        negation: none
        prior.negation: none
        wh_phrase: none
        either: [{modal_word: <prior.modal_word>}, {operator: <prior.operator>, main_verb: given}]
      then:
        - {subject.unspoken: true}
        - omit: [subject, operator, modal_word]
        - {if: {semi_modal: <prior.semi_modal>}, then: {omit: [bare_quasi_modal, semi_modal]}}
        - {if: {perfect_aux: <prior.perfect_aux>}, then: {omit: perfect_aux}}
        - if: {progressive_aux: <prior.progressive_aux>}
          then: {omit: progressive_aux}
        - if: {passive_aux: <prior.passive_aux>}
          then: {omit: passive_aux}

  # The auxiliaries are omitted only if the verb groups match up to the main verb. A negation in the
  # first clause would have scope over the second, so it prevents the ellipsis.
  share_auxiliaries:
    - example:
        plan: {agent: we, modal: can, shared_auxiliary: true, and: [{verb: sing}, {verb: dance}]}
        text: We can sing and dance.
    - if: {modal: given, prior.modal: given}
      then:
        use: compare_modal
        with: [{word: can}, {word: could}, {word: may}, {word: might}, {word: must}, {word: shall}, {word: should},
          {word: will}, {word: would}, {word: ought}, {word: have to}, {word: need to}]
    - if:
        tense: <prior.tense>
        form: <prior.form>
        main_verb: given
        negation: none
        prior.negation: none
        either: [{same_modal: true}, {modal: none, prior.modal: none, either: [{tense: future}, {operator: <prior.operator>}]}]
        not:
          - {prior.frequency.adverb.negative: true}
          - {prior.modifier.first.adverb.negative: true}
          - {prior.perfect_aux: given, perfect_aux: none}
          - {perfect_aux: given, prior.perfect_aux: none}
      then:
        - omit: [modal, modal_word, operator, quasi_modal, bare_quasi_modal, semi_modal, perfect_aux]
        - {if: {progressive_aux: <prior.progressive_aux>}, then: {omit: progressive_aux}}
        - {if: {passive_aux: <prior.passive_aux>}, then: {omit: passive_aux}}

  compare_modal:
    parameters: [word]
    do:
      - {if: {modal: $word, prior.modal: $word}, then: {same_modal: true}}
