# Stage 1: thematic roles to syntactic roles, and the form that a clause takes in its place.

override:
  rules:
    unconditional_clause:
      - example:
          plan: {verb: acheter, agent: je, patient: vélo, concession: {carrier: prix, ask: attribute, comma: true}}
          text: J'achète le vélo, quel que soit le prix.
      - {unconditional: true, complementizer: que, ask.last.asked: concessive}
      - if: {ask.last: <attribute>, verb.copula: true, modal: none, not: {subject.pronoun.personal: true}, subject.id: none}
        then: {late_subject: <subject>}
      - {if: {ask.last: <attribute>, verb.copula: true}, then: {attribute.copular: true}}
      - if: {ask.last.noun: given}
        then: {refuse: "in a concession, 'ask' cannot end at a phrase with a noun. Use 'quel que soit' with a 'carrier'.", at: ask}

    check_imperative:
      - example: {plan: {verb: partir, agent: nous, mood: imperative}, text: Partons.}
      - cases:
          - if: {modal: given, not: {modal: vouloir, main: true}}   # "Veuillez patienter."
            then: {refuse: an imperative cannot have a modal other than 'vouloir'., at: modal}
          - if: {tense: [past, imperfect, conditional, simple_past]}
            then: {refuse: an imperative cannot be in the <tense> tense., at: tense}
          - if: {verb.weather: true}
            then: {refuse: "the verb '<verb>' has no imperative.", at: mood}

    subjectless_form:
      - example: {plan: {verb: lire, agent: il, time: {verb: manger}}, text: Il lit en mangeant.}
      - if: {actor: none, undergoer: none, attribute: none, role: time, preposition: none, tense: none}
        then: {form: gerund}
        else: inherited

    choose_relative_phrase:
      - example:
          plan: {noun: homme, qualifier: {verb: connaître, agent: je, patient: sœur, gap: patient.possessor}}
          text: l'homme dont je connais la sœur
      # "Dont" leaves its noun in place, if that has no preposition.
      - if:
          gap.last: [<gap.first.possessor>, <gap.first.qualifier.last>]
          gap.first: [<subject>, <object>, <attribute>]
          gap.first.preposition: none
          gap.last.preposition: [none, de]
        then: {wh_phrase: <gap.last>}
      - if:   # "dont je veux voir la sœur"
          gap.first: <content>
          gap.last.preposition: [none, de]
          content.verb.object_preposition: none
          either:
            - {gap.last: <content.patient.possessor>, content.patient.preposition: none}
            - {gap.last: <content.theme.possessor>, content.theme.preposition: none, content.verb.theme_preposition: none}
        then: {wh_phrase: <gap.last>}

    refuse_non_infinitive:
      - {refuse: "'<verb>' is not an infinitive, which ends in -er, -ir or -re.", at: verb}
