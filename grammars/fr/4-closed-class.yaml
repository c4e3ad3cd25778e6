# Stage 4, for clauses: the words that introduce a clause, auxiliaries and negation.

rules:
  # "Que" as a limiter or a modifier adds "ne", and keeps the "pas" of a negative clause.
  restriction:
    - example: {plan: {verb: boire, agent: il, patient: {noun: eau, definite: false, limiter: que}}, text: Il ne boit que de l'eau.}
    - {if: {function: subject}, then: {refuse: "'que' cannot restrict a subject. Use 'seulement' or a cleft."}}
    - find_host
    - {if: {host: given, not: {host.polarity: negative}}, then: {host.negated: true, host.negative_word: true}}

  # In a main or a relative clause, "ne" alone is a negation.
  expletive_ne:
    - example:
        plan: {verb: rentrer, agent: je, time: {verb: pleuvoir, preposition: avant, expletive: true}}
        text: Je rentre avant qu'il ne pleuve.
    - unless:
        tensed: true
        main: none
        either:
          - {preposition: [à moins de, à moins que, avant, avant que, de crainte de, de crainte que, de peur de, de peur que, sans, sans que]}
          - {governor: [avoir peur, craindre, empêcher, éviter, redouter]}
          - {role: than}
      then:
        refuse: "'expletive' needs a finite clause after 'avant que', 'à moins que', 'sans que', a comparative, or a verb of fearing or preventing."
        at: expletive
    - ne: ne

override:
  rules:
    infinitive_marker:
      - cases:
          # "Il dit partir" is about the speaker, and "il lui dit de partir" is an order.
          - if: {governor.complement: that, governor.dative: given, not: {governor.infinitive_preposition: à}}
            then: {if: [{mood: imperative}, {controller: [<^.indirect>, <^.oblique>, <^2.indirect>]}], then: {preposition: de}}
          - {if: {governor.infinitive_preposition: given}, then: {preposition: <governor.infinitive_preposition>}}
          - {if: {marker: given}, then: {preposition: <marker>}}
          - {if: {governor.copula: true, ^.attribute: given}, then: {preposition: de}}
          - {if: {mood: imperative, governor: given}, then: {preposition: de}}
          # The verbs that take a bare infinitive are few, and listed.
          - if: {governor: given, governor.complement: none, not: [{governor.copula: true}, {governor.auxiliary: être, not: {governor.pronominal: true}}]}
            then: [{default: {preposition: <governor.object_preposition>}}, {default: {preposition: de}}]
          - {if: {role: qualifier, ^.adjective.infinitive_preposition: given}, then: {preposition: <^.adjective.infinitive_preposition>}}
          - else: {default: {preposition: <role.before_infinitive>}}

    # "Plus" means "more" where it is graded, compared, or an amount.
    negative_adverb:
      - example: {plan: {verb: travailler, agent: elle, extent: {adverb: plus}}, text: Elle travaille plus.}
      - find_host
      - if:
          adverb: plus
          either:
            - {modifier.last.adverb.intensifies: true}
            - {modifier.last.cat: [np, numeral]}
            - {qualifier: given}
            - {preposition: given, not: {preposition: =none}}
            - {function: given}
            - {role: extent}
            - {role: manner, not: {host.polarity: negative}}
        then: []
        else: negate

    note_negative_position: []

    clause_adverb:
      - {if: {placement: given, adverb: que}, then: restriction}   # "ne peut que partir"
      - {if: {^.restrictor: given, self: <^.modifier.last>}, then: [restriction, {omit: self}]}
      - inherited

    negate_clause:
      - if: {negated: true}
        then:
          - {unless: [{verb_form: past_participle}, {preposition: sans, negative_word: true}], then: {ne: ne}}
          - if: {negative_word: none}
            then: {if: {verb_form: past_participle}, then: {negator: non}, else: {negator: pas}}
      - {if: {expletive: true}, then: expletive_ne}

    content_complementizer:
      - cases:
          - {if: {subject.moved: true, subject.wh: given}, then: {complementizer: qui}}
          - if: {governor.infinitive_preposition: à, not: {governor.complement: that}}
            then: {complementizer: à ce que}
          - {if: {governor.infinitive_preposition: pour}, then: {complementizer: pour que}}
          - if: {marker: [à, de], governor.complement: none, governor.subjunctive: none}
            then: {preposition: <marker>, defaulted: true}   # "de ce que"
          - else: inherited

    gerund_marker: [inherited, {default: {preposition: en}}]

    # "Parce qu'il pleut et qu'il fait froid": "que" stands for the conjunction.
    repeat_conjunction: [inherited, {complementizer: que}]

    infinitive_relative:
      - default: {preposition: à}
