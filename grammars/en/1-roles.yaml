# Stage 1: thematic roles to syntactic roles, and the form that a clause takes in its place.

rules:
  check_verb:
    parameters: [word]
    do:
      - cases:
          - if: {$word.given_form: base}
            then: {refuse: "'<$word>' is in upper case. Did you mean '<$word.lemma>'?", at: $word}
          - if: {$word.given_form: given}
            then:
              refuse: "'<$word>' is inflected. Did you mean '<$word.lemma>'? Give the plain verb, and features such as tense."
              at: $word
          - if: [{$word.is_form: true}, {$word.looks_inflected: true, $word.listed: false}]
            then: {refuse: "'<$word>' is inflected. Give the plain verb, and features such as tense.", at: $word}
          - if: {$word.starts_with: to}
            then: {refuse: "'<$word>' is an infinitive. Give the verb without 'to'.", at: $word}
          - if: [{$word.starts_with: modal}, {content: given, $word: [can, will]}]
            then: {refuse: "'<$word>' has a modal. Give it as 'modal', beside the plain verb.", at: $word}
          - if: {$word.starts_with: not}
            then: {refuse: "'<$word>' is negated. Give the plain verb, and 'polarity: negative'.", at: $word}

  subjectless_qualifier:
    - example: {plan: {noun: plan, qualifier: {verb: sell, patient: farm}}, text: the plan to sell the farm}
    - cases:
        - {if: {antecedent.noun.clause: infinitive, tense: none, modal: none}, then: {form: infinitive}}
        - {if: {antecedent.noun.clause: given}, then: {form: finite}}
        - else: {refuse: "this clause has no subject. Give 'gap: agent' if the noun is its subject, or give its 'form'."}

override:
  rules:
    link_roles:
      - example: {plan: {verb: receive, recipient: Ana, theme: parcel}, text: Ana receives the parcel.}
      - default_verb
      - {use: check_verb, with: {word: verb}}
      - if: {get_passive: true}
        then:
          if: [{voice: [active, middle]}, {form: [participle, verbless]}]
          then: {refuse: "'get_passive' needs a passive clause with a verb group.", at: get_passive}
          else:
            - voice: passive
            - afterwards:
                unless: [{gapped: true}, {omits_be: true, has_get: true}]
                then: {refuse: the verb group rules of this grammar do not realize 'get_passive'., at: get_passive}
      - {if: {gap: given}, then: check_gap}
      - if: {ask: given}
        then:
          - {use: extraction, with: {route: ask, kind: interrogative}}
          - if: [{not: {ask.last.cat: [np, numeral, graded]}}, {ask.last.adverb.kind: [place, time]}]
            then: {refuse: this cannot be asked for. Leave the role out., at: ask}
          - {if: {main: true}, then: {question: true}}
      - if: {gap: given}
        then:
          - {use: extraction, with: {route: gap, kind: relative}}
          - unless: {gap.last.cat: np}
            then: {refuse: a gap must be a noun phrase. Leave the role out., at: gap}
          - bind_gap
          - default: {gap.last.relative: <relative>}
          - {if: {form: infinitive}, then: {default: {gap.last.relative: zero}}}
          - {if: {form: [gerund, participle, verbless]}, then: {gap.last.reduced: true}}
          - if: {form: gerund, gap.last: [<patient>, <theme>]}
            then:
              cases:
                - {if: {agent: given, not: {voice: passive}}, then: {refuse: the gap of a gerund must be its subject., at: gap}}
                - {if: {verb.transitivity: transitive}, then: {default: {voice: passive}}}
          - {if: {restrictive: false}, then: {gap.last.nonrestrictive: true}}
      - {if: {strand: true, wh_phrase: given}, then: {wh_phrase.strands: true}}
      - {if: {form: participle}, then: {default: {voice: passive}}}
      - cases:
          - if: {possessor: given, agent: none, verb.subject: theme}
            then: [{default: {actor: <theme>}}, {undergoer: <possessor>}]   # "It belongs to her"
          - if: {possessor: given, carrier: given, attribute: none, verb.copula: true}
            then: {actor: <carrier>, attribute: <possessor>, possessor.case: independent}   # "It is hers"
          - else: [find_actor, find_undergoer]

    clause_form:
      - inherited
      - {if: {exclaim: given}, then: exclamation}
      - {if: {cleft: given}, then: cleft}

    subordinate_form:
      - default: {contract: <^.contract>}
      - default: {contract: <^2.contract>}   # past a list or a noun
      - default: {contract: <root.contract>}
      - embedded_form

    check_modal:
      - if: {either: [{form: subjunctive}, {not: {form: finite}}], not: {form: infinitive, modal.substitute: given}}
        then: {refuse: "this clause has no tense, so it cannot have a modal.", at: modal}

    imperative_form:
      - example: {plan: {verb: go, agent: we, mood: imperative}, text: Let us go.}
      - if: {modal: given}
        then: {refuse: an imperative cannot have a modal., at: modal}
      - inherited
      - {if: {actor: none}, then: {controlled: true}}

    embedded_form:
      - example:
          plan: {verb: hope, agent: we, content: {verb: win, agent: Ana}}
          text: We hope that Ana wins.
      - if:
          mood: interrogative
          ask: none
          preposition: none
          either: [{gap: given}, {role: [manner, location, duration, time, reason, purpose, concession, result]}]
        then: {refuse: "a question cannot stand here. Make it a content, or quote it.", at: mood}
      - understand_subject
      - cases:
          - {if: {form: given}, then: []}
          - {if: {gap: given}, then: {form: finite}}
          - {if: {preposition.clause: gerund, ask: none, mood: [none, declarative, exclamative]}, then: {form: gerund}}
          - if: [{ask: given}, {mood: interrogative}]
            then:
              if: {controlled: true, actor: none, undergoer: [none, <wh_phrase>], tense: none, modal: none}
              then: {form: infinitive}   # "what to do"
              else: {form: finite}
          - {if: {governor: given}, then: complement_form}
          - {if: {role: result, actor: none, undergoer: given, preposition: none}, then: {form: finite}}
          - if: {controlled: true, modal: none, role.controlled: given, preposition: none}
            then: {form: <role.controlled>}
          - if: {controlled: true, role: none, modal: none, tense: none}
            then: {form: gerund}   # "Swimming is fun"
          - if:
              controlled: true
              actor: none
              undergoer: none
              modal: none
              either: [{tense: none}, {role: time, tense: <^.tense>}]
            then:
              if: {role: qualifier, not: {progressive: true}}
              then: {form: infinitive}   # "the decision to leave"
              else: {form: gerund}       # "after eating"
          - {if: {role: qualifier, controlled: true, actor: none, voice: none, preposition: none, antecedent.cat: np}, then: subjectless_qualifier}
          - if:   # "unable to open the lid"
              {role: qualifier, controlled: true, actor: none, voice: none, tense: none, modal: none, preposition: none,
               ^.adjective: given, either: [{^.adjective.clause: infinitive}, {^.adjective.clause: none, verb.transitivity: transitive}]}
            then: {form: infinitive}
          - {if: {role.clause: given, preposition: none}, then: {form: <role.clause>}}
          - else: {form: finite}

    # A clause can do without its subject if the plan gives none, or gives the controller again.
    understand_subject:
      - {use: note_bare, with: {phrase: actor}}
      - cases:
          - {if: [{existential: true}, {verb.weather: true}], then: []}
          - if:   # the recipient is the subject
              voice: passive
              undergoer: none
              recipient: given
              either: [{verb.addressee: true}, {verb.dative: always}, {focus: <recipient>}, {dative_shift: true}]
              not: {recipient.id: <controller.id>}
            then: []
          - {if: {voice: passive}, then: understand_undergoer}
          - {if: {actor.id: <controller.id>}, then: {controlled: true}}
          # With no agent, the subject of an intransitive verb is its patient: "wants it to arrive".
          - if:
              actor: none
              undergoer: given
              form: none
              voice: none
              verb: {transitivity: intransitive, object_preposition: none, range: none}
            then: {if: {undergoer.id: <controller.id>}, then: {controlled: true, voice: middle}}
          - if:
              actor: none
              undergoer.id: <controller.id>
              voice: none
              verb.transitivity: alternating
              not: [{controller.human: true}, {controller.cat: proper}, {governor.undergoes: true}]
            then: {controlled: true, voice: middle}   # "The door begins to open"
          # A person acts on themselves, unless the plan asks for the passive: "wants to wash herself".
          - if:
              actor: none
              undergoer.id: <controller.id>
              either:
                - {controller.human: true}
                - {controller.human: none, controller.name.human: true}
                - {controller: <^.actor>, governor.transitivity: transitive}
              not: {governor.undergoes: true}
            then: {controlled: true}
          # Control forces the passive: "They required the draft to be handed to the editor."
          - if:
              undergoer.id: <controller.id>
              voice: none
              not: [{governor.complement: that}, {verb.stative: true}, {verb.transitivity: intransitive}]
              either: [{controller: <^.object>}, {actor: none, verb.transitivity: transitive}]
            then: {controlled: true, voice: passive}
          - if: {voice: middle, undergoer: given, not: {undergoer.id: <controller.id>}}
            then: []
          - else: understand_actor

    complement_form:
      - cases:
          - if:   # "It is easy to open the lid", but "It is clear that the lid opens"
              governor.copula: true
              ^.attribute.adjective: given
              tense: none
              modal: none
              either:
                - {controlled: true, not: {^.attribute.adjective.clause: finite}}
                - {^.attribute.adjective.clause: infinitive}
            then: {form: infinitive}
          - if: {controlled: true, tense: none, modal: none, either: [{governor.complement: bare}, {governor.perception: true}]}
            then:
              # "She is made to leave", but "She is let go".
              if: {^.voice: passive, not: {governor: let}}
              then: {form: infinitive}
              else: {form: bare}
          - if: {governor.complement: that}
            then:
              if:
                controlled: true
                modal: none
                either:
                  - {tense: none, governor.infinitive: true}
                  # A finite clause would have no subject.
                  - actor: none
                    undergoer: none
                    recipient: none
                    content: none
                    attribute: none
                    either: [{tense: none}, {tense: past, governor.infinitive: true}]
              then: {form: infinitive}
              else: {form: finite}
          - if:
              governor.finite: true
              either:
                - {modal: given}
                - {tense: given, not: {actor: none, undergoer: none}}
                - {controlled: none, not: {governor.raising: true}}
            then: {form: finite}
          - else: {form: <governor.complement>}
        question: Which form does the verb want of its complement?
