# Thematic roles to grammatical functions, and the form that a clause takes in its position.

rules:
  # The object takes the verb's preposition, unless the plan or the context selects the direct one.
  choose_construction:
    - if:
        - {undergoer.preposition: =none}
        - {verb.also_direct: human, either: [{voice: passive}, {undergoer.noun.human: true}, {undergoer.name.human: true}, {undergoer.human: true}, {undergoer.pronoun.person: [1, 2]}]}
        - verb.also_direct: thing
          undergoer.preposition: none
          either:
            - {mood: imperative}
            - {voice: passive}
            - {main: true, actor: none}
            - {destination: given}
            - {location.preposition: given, undergoer: <patient>, undergoer.definite: [none, true], undergoer.count: none}
      then: {direct_sense: true}

  lower_patient:
    - cases:
        - {if: {patient.id: [<content.patient.id>, <content.theme.id>]}, then: [{omit: patient}, {content.form: finite}]}
        - {if: {content.voice: passive, content.patient: none, content.theme: none}, then: {content.patient: <patient>}}
        - else: {content.agent: <patient>}

  # The agent of the infinitive is said as this verb's object.
  lift_agent:
    - if:
        undergoer: none
        recipient: none
        either:
          - {verb.lifting: true, content.form: [none, infinitive]}
          - {verb.perceives: true, either: [{content.form: infinitive}, {content.form: none, content.agent: <gap.last>}]}
        content: {cat: clause, agent: given, voice: none, tense: none, mood: none, ask: none, quote: none}
        not: [{content.agent.pronoun.generic: true}, {content.verb.weather: true}]
      then: {undergoer: <content.agent>, content.lifted: true}

  # Hook: a concession with a question word.
  unconditional_clause:
    - {refuse: "this grammar cannot use 'ask' in a concession.", at: ask}

  # Hook: the error for a verb whose entry has `conjugates: false`.
  refuse_non_infinitive:
    - {refuse: "'<verb>' is not an infinitive.", at: verb}

override:
  rules:
    check_imperative:
      - cases:
          - {if: {modal: given}, then: {refuse: an imperative cannot have a modal., at: modal}}
          - if: [{tense: $past_tenses}, {tense: conditional}]
            then: {refuse: an imperative cannot be in the <tense> tense., at: tense}
          - {if: {verb.weather: true}, then: {refuse: "the verb '<verb>' has no imperative.", at: mood}}

    link_roles:
      - default_verb
      - if: {existential: true, verb: [$copula, $perfect_auxiliary]}
        then: [{process: $existential}, {omit: verb}]
        else: {process: <verb>}
      - {if: {form: participle, not: {verb.auxiliary: $copula}}, then: {default: {voice: passive}}}
      - if: {verb.given_form: given, not: {verb.given_form: base}}
        then: {refuse: "'<verb>' is an inflected form. Did you mean the infinitive '<verb.lemma>'?", at: verb}
      - if: {verb.conjugates: false}
        then: refuse_non_infinitive
      - if: {verb.state: given}   # "elle tombe amoureuse"
        then: {attribute: {cat: ap, adjective: <verb.state>}}
      - participants
      - {if: {undergoer: given, verb.object_preposition: given}, then: choose_construction}

    participants:
      - cases:
          - if: {agent: none, possessor: given, verb.subject: theme}
            then: [{default: {actor: <theme>}}, {default: {actor: <patient>}}, {undergoer: <possessor>}]
          - if: {agent: none, carrier: given, possessor: given, attribute: none, verb: $copula}
            then: [{actor: <carrier>, undergoer: <possessor>}, {default: {possessor.preposition: $pronoun_possessor}}]
          - if: {agent: none, carrier: given, experiencer: given, verb.seeming: true}
            then: {actor: <carrier>, undergoer: <experiencer>}   # "elle me semble fatiguée"
          # "Je veux qu'il parte": there is no "want him to leave".
          - if: {verb.lowering: true, patient: given, theme: none, content: {cat: clause, agent: none, experiencer: none, carrier: none}}
            then: [find_actor, lower_patient]
          # "Le film me plaît", with the film as its theme.
          - if: {verb.subject: stimulus, agent: none, stimulus: none, patient: none, theme: given, either: [{experiencer: given}, {recipient: given, verb.dative: given}]}
            then: [{actor: <theme>}, {default: {undergoer: <experiencer>}}]
          - else: [find_actor, find_undergoer, lift_agent]
        question: Which roles are the actor and the undergoer?

    # A clause can do without its subject if the plan gives none, or gives the controller again.
    understand_subject:
      - cases:
          - {if: [{raised: true}, {lifted: true}], then: {controlled: true}}
          - {if: {verb.extraposes: true, actor: none}, then: []}
          - if: {verb.ambient: true, actor: none, undergoer: none, content: none, either: [{attribute: given}, {governor: none, not: {verb.causative: true}}]}
            then: []
          - if:   # its subject is impersonal, or is raised from its content
              actor: none
              undergoer: none
              content: given
              either: [{verb.copula: true, attribute: given}, {verb.raising: true, either: [{content.verb.weather: true}, {content.agent: given}]}]
            then: []
          - else: inherited

    embedded_form:
      - {if: {lifted: true, form: none}, then: {form: infinitive}, else: inherited}

    complement_form:
      - cases:
          - if: {governor.complement: that}
            then:
              if:
                actor: none
                tense: none
                modal: none
                either:
                  - {undergoer: none}
                  - {governor.infinitive: true, verb.transitivity: transitive}
                  - {governor.infinitive_preposition: given, controller: [<^.indirect>, <^.oblique>]}
              then: {form: infinitive}
              else:   # "Il nie avoir menti."
                if: {actor: none, undergoer: none, attribute: none, recipient: none, content: none, tense: past}
                then: {form: infinitive}
                else: {form: finite}
          - {if: {actor: none, undergoer: given, tense: given, voice: none}, then: {form: finite}}
          - else: {form: infinitive}
        question: Which form does the verb want of its complement?

    gaps:
      - inherited
      - if: {ask: given}
        then:
          - cases:
              - if:
                  main: none
                  form: finite
                  preposition: none
                  ask.last: [<attribute>, <object>, <location>, <destination>]
                  either: [{role: [concession, concessive_condition]}, {form: subjunctive, governor: none}]
                then: unconditional_clause
              - if: {role: [concession, concessive_condition], preposition: none, main: none}
                then: {refuse: "in a concession, 'ask' must name the attribute, the direct object or the place of a finite clause.", at: ask}
              - {if: {form: infinitive, controlled: true}, then: {ask.last.asked: infinitive}}
              - {if: {main: none}, then: {ask.last.asked: indirect}}
              - else: {ask.last.asked: direct}
      - {if: {wh_phrase: <subject>}, then: {subject.asked_subject: true}}

    bind_gap:
      - inherited
      - {if: {form: infinitive, controlled: true}, then: {gap.last.asked: infinitive}}

    # "La liste conduite par Anne"
    omit_relative_pronoun:
      - gap.last.asked: infinitive
