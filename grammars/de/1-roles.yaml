# The subject, the objects and the content of a clause.

categories:
  clause:
    internal:
      middle_reflexive: {values: boolean, doc: "Its verb takes \"sich\" because it has no agent"}
      expletive_subject: {values: boolean, doc: "Its subject is the \"es\" of an impersonal verb or of an extraposed clause"}

rules:
  # The thing beside a person: "jemanden um Hilfe bitten", "jemandem für das Buch danken".
  place_theme:
    - example: {plan: {verb: bitten, agent: ich, recipient: Lehrer, theme: Buch}, text: Ich bitte den Lehrer um das Buch.}
    - oblique: <undergoer>
    - default: {undergoer.marker: <verb.theme_preposition>, undergoer.governed_case: <verb.theme_case>}

  raise_subject:
    - example: {plan: {verb: beginnen, content: {verb: regnen}}, text: Es beginnt zu regnen.}
    - {content.raised: true, content.controlled: true, content.form: infinitive}

  expletive:
    - {subject: {cat: pronoun, pronoun: es}, expletive_subject: true}

override:
  rules:
    default_verb:
      - example: {plan: {carrier: Fahrrad, possessor: Anna}, text: Das Fahrrad gehört Anna.}
      - cases:
          - {if: {verb: given}, then: {if: {verb.conjugates: false}, then: {refuse: "'<verb>' is not an infinitive.", at: verb}}}
          - {if: {existential: true}, then: {verb: geben}}
          - {if: {carrier: given, possessor: given, attribute: none}, then: {verb: gehören}}
          - else: inherited

    participants:
      - example: {plan: {experiencer: ich, attribute: kalt}, text: Mir ist kalt.}
      - cases:
          - if: {agent: none, possessor: given, verb: gehören}
            then:
              - {default: {actor: <carrier>}}
              - {default: {actor: <theme>}}
              - {default: {actor: <patient>}}
              - {undergoer: <possessor>}
          # "Es beginnt zu regnen", "Er scheint zu schlafen"
          - {if: {verb.raising: true, content.verb.weather: true, content.form: none, agent: none}, then: raise_subject}
          - if: {verb.raising: true, content.verb.weather: true, content.form: none, agent.pronoun: es}
            then: [raise_subject, inherited]
          - if:
              verb.raising: true
              agent: none
              patient: none
              theme: none
              content: {cat: clause, agent: given, form: none, voice: none, tense: none, ask: none}
            then: [raise_subject, {actor: <content.agent>}]
          - if: {agent: none, experiencer: given, attribute: given, verb.copula: true, verb.reflexive: none, recipient: none}
            then:
              - {default: {actor: <carrier>}}
              - {default: {actor: <stimulus>}}
              - {indirect: <experiencer>, experiencer.function: indirect}
          - else: inherited

    # A fronted content replaces "es": "Dass es regnet, ist gut".
    impersonal_subject:
      - unless: [{voice: passive}, {content: given, front.first: <content>}, {indirect: given, content: none, verb.copula: true}]
        then: expletive

    # With another verb than "geben", the theme is the subject: "Es fehlt ein Teller".
    existential:
      - if: {verb: geben}
        then: inherited
        else:
          - default: {subject: <actor>}
          - default: {subject: <undergoer>}
          - {unless: {subject: given, voice: none}, then: {refuse: an existential clause needs a theme and has no 'voice'.}}
          - subject.indefinite: true
          - {unless: {undergoer: <subject>}, then: place_undergoer}

    agentless:
      - example: {plan: {verb: helfen, patient: Kind}, text: Dem Kind wird geholfen.}
      - cases:
          - if:
              - {content.raised: true}
              - {verb.impersonal: true}
              - {verb.subject: stimulus, either: [{content: given}, {undergoer: <experiencer>, verb.object_case: dative}]}
            then: impersonal
          - {if: {undergoer: none}, then: {if: {attribute: given, verb.copula: true}, then: impersonal, else: inherited}}
          - {if: {verb.reflexive: given}, then: {subject: <undergoer>}}
          # An obligation, a purpose or an instrument implies an agent.
          - if:
              either: [{verb.middle: true}, {verb.transitivity: alternating, patient: given}]
              voice: none
              not: {modal: [none, können, könnte, dürfte, scheinen], purpose: none, instrument: none, verb.agentive: none}
            then: passive
          - if: [{verb.middle: true}, {verb: [öffnen, schließen], undergoer.noun.closure: true, modal: none}]
            then: {subject: <undergoer>, middle_reflexive: true}
          - if:
              patient: given
              either: [{verb.object_case: given}, {verb.object_preposition: given}]
              not: [{verb.auxiliary: sein}, {verb.subject: given}, {verb.transitivity: alternating}]
            then: agentless_passive
          - else: inherited

    # "Der Preis erhöht sich"
    link_actor:
      - inherited
      - if:
          undergoer: none
          either: [{verb.needs_object: true}, {either: [{verb.inchoative: true}, {verb.middle: true}], actor.noun.human: false}]
          recipient: none
          content: none
          attribute: none
          not: {destination.cat: score}
        then: {middle_reflexive: true}

    middle:
      - inherited
      - if: {verb.transitivity: transitive}
        then:
          - middle_reflexive: true
          # "Das Buch liest sich gut", but "Der Code lässt sich nicht scannen".
          - if:
              modal: none
              form: [finite, infinitive]
              verb.middle: none
              verb.inchoative: none
              not: [{verb: [öffnen, schließen], polarity: none}, {manner: given, verb: [anfühlen, anhören, fahren, lesen, spielen, tragen, verkaufen]}]
            then: {potential: true}

    focus_undergoer:
      - example: {plan: {verb: haben, agent: Anna, theme: Buch, focus: theme}, text: Anna hat das Buch.}
      - if: [{verb.reflexive: given}, {verb.subject: [possessor, recipient]}, {verb.copula: true}, {verb.modal: true}]
        then: link_actor
        else: passive

    check_passive:
      - {if: [{verb.copula: true}, {verb.reflexive: given}, {verb.weather: true}, {verb.modal: true}], then: refuse_passive}

    # Only an accusative object becomes the subject. Without one, the passive is impersonal.
    promote_object:
      - example: {plan: {verb: tanzen, voice: passive}, text: Es wird getanzt.}
      - cases:
          - if: {recipient: given, verb.addressee: true, not: {recipient: <actor>}}
            then: [{subject: <recipient>}, place_undergoer]
          - if: {undergoer: given}
            then:
              if:
                - {undergoer.preposition: given, not: {undergoer.preposition: =none}}
                - undergoer.preposition: none
                  either: [{verb.object_case: given}, {verb.object_preposition: given}]
                  not: [{verb.direct_passive: true}, {undergoer.noun.object_of: <verb>}]
              then: place_undergoer
              else: {subject: <undergoer>}

    place_undergoer:
      - cases:
          - {if: {undergoer: none}, then: []}
          - {if: {undergoer.preposition: =none}, then: {object: <undergoer>}}
          - if: {verb.object_preposition: given, undergoer.preposition: none, undergoer.noun.object_of: <verb>}
            then: {object: <undergoer>}
          - if: {verb.ailment_preposition: given, undergoer.preposition: none, either: [{undergoer.noun.ailment: true}, {undergoer.members.first.noun.ailment: true}]}
            then: {oblique: <undergoer>, undergoer.marker: <verb.ailment_preposition>, undergoer.governed_case: dative}
          # "dem Lehrer antworten", but "auf die Frage antworten"
          - if:
              verb.thing_preposition: given
              undergoer.preposition: none
              either: [{undergoer.noun.human: false, not: {undergoer.noun.place_preposition: bei}}, {undergoer.pronoun: [das, es]}]
            then: {oblique: <undergoer>, undergoer.marker: <verb.thing_preposition>}
          # "dem Mann glauben", but "die Geschichte glauben"
          - if:
              not: {verb.dative_person: none, not: {content: given, verb.dative_listener: true}}
              recipient: none
              undergoer.preposition: none
              either: [{undergoer.noun.human: true}, {undergoer.cat: proper}, {undergoer.pronoun.human: true}, {undergoer.pronoun: [er, sie]}]
            then: {indirect: <undergoer>, undergoer.function: indirect}
          - if: {content: given, verb.addressee: true, recipient: none, undergoer.preposition: none}
            then: {object: <undergoer>}
          - if:
              undergoer.preposition: none
              either: [{verb.theme_preposition: given}, {verb.theme_case: given}]
              not: {recipient: none, not: {theme.noun.human: false}}
            then: place_theme
          - if: {recipient: given, verb.object_preposition: none, undergoer.preposition: none}
            then: {object: <undergoer>}
          - else: inherited

    mark_recipient:
      - recipient.function: indirect
      - cases:
          - {if: {verb.addressee: true}, then: {recipient.governed_case: accusative}}
          - if: {verb.recipient_preposition: given, not: {dative_shift: true}}
            then: {recipient.marker: <verb.recipient_preposition>}
          - if: {verb.sends: true, recipient.noun.human: false, not: {dative_shift: true}}
            then: {if: {recipient.noun.destination_preposition: auf}, then: {recipient.marker: auf}, else: {recipient.marker: an}}

    # "Ich halte ihn für klug": the attribute of a verb with an object describes that object.
    agree_attribute:
      - inherited
      - {if: {object: given, not: {subject: <carrier>}}, then: {default: {attribute.object_related: true}}}

    content:
      - content.governor: <verb>
      - control_content
      - cases:
          - if: {content.cat: [clause, coordination], not: {content.members.first.cat: nominal}}
            then:
              # "Ich warte darauf, dass", but "Ich denke, dass".
              if: {either: [{verb.complement: none}, {verb.correlate: true}], content.quote: none, content.preposition: none}
              then:
                - {if: {undergoer: none}, then: {default: {content.marker: <verb.object_preposition>}}}
                - default: {content.marker: <verb.theme_preposition>}
          - if: {content.preposition: none}
            then:
              - {if: {undergoer: none}, then: {default: {content.marker: <verb.object_preposition>}}}
              - default: {content.marker: <verb.theme_preposition>}
              - content.function: direct

    check_imperative:
      - inherited
      - {if: {tense: [future, conditional]}, then: {refuse: an imperative has no 'tense'., at: tense}}

    imperative_subject:
      - if: {subject.pronoun.polite: true}
        then: [{use: note_bare, with: {phrase: subject}}, {agr: <subject>}]
        else:
          - {use: note_bare, with: {phrase: subject}}
          - cases:
              - if: [{subject.formal: true}, {formal: true, either: [{subject.pronoun.person: 2}, {subject.person: 2}]}]
                then: {agr: <subject>, subject.polite: true}
              - {if: [{subject.pronoun: wir}, {subject.person: 1, subject.number: plural}], then: {agr: <subject>}}
              - if: {formal: true, subject: given, not: {subject.pronoun.personal: true}}
                then: [{vocative: <subject>, subject.closing: ","}, choose_addressee]
              - else: inherited
      - {if: {agr.pronoun.polite: true}, then: {omit: formal}}

    choose_addressee:
      - example: {plan: {verb: sich setzen, mood: imperative, formal: true}, text: Setzen Sie sich.}
      - if: {formal: true}
        then: {addressee_pronoun: {cat: pronoun, pronoun: Sie}, agr: <addressee_pronoun>}
        else: inherited

    # With the controller as its object, a clause is reflexive if that controller is a subject.
    understand_subject:
      - cases:
          - if: {actor: none, voice: none, undergoer.id: <controller.id>, controller.function: subject}
            then: {controlled: true}
          # An impersonal clause has no subject to control.
          - if:
              - {actor: none, attribute: given, either: [{content: given}, {indirect: given}]}
              - {voice: passive, undergoer: none, verb.transitivity: intransitive}
            then: []
          - else: inherited

    embedded_form:
      - cases:
          - {if: {form: given}, then: []}
          - if:
              either:
                - {governor.substitute_infinitive: true, controlled: true}
                - {governor.complement: bare, governor.control: object}
              ask: none
              mood: none
            then: {form: bare}
          - if: {controlled: true, gap: none, either: [{ask: given}, {mood: interrogative}]}
            then:
              - form: finite
              # "Ich weiß, was ich tun soll"
              - if:
                  actor: none
                  undergoer: [none, <ask.first>]
                  tense: none
                  modal: none
                  voice: none
                  not: {ask.first: <undergoer>, verb.transitivity: intransitive}
                then: [{modal: sollen}, resume_controller]
          - if:
              controlled: true
              gap: none
              preposition.infinitive_conjunction: none
              not: {preposition: [none, =none]}
              either: [{preposition.pronominal: none}, {role: given, preposition.conjunction: given, not: {role: qualifier}}]
            then: subjectless_form
          - {if: [{gap: given}, {controlled: none}], then: {form: finite}}
          - {if: {tense: none, preposition: given, not: {preposition: =none}}, then: {form: infinitive}}
          - {if: {governor: given}, then: complement_form}
          - {if: {tense: none, role.controlled: given}, then: {form: <role.controlled>}}
          - {if: {role: [none, attribute, qualifier], actor: none, tense: none}, then: {form: infinitive}}
          - else: subjectless_form
        question: Which form does the clause take in its position?

    # A finite clause needs a subject, so a pronoun resumes the controller: "indem wir drehen".
    subjectless_form:
      - example: {plan: {verb: öffnen, agent: wir, patient: es, means: {verb: drehen}}, text: "Wir öffnen es, indem wir drehen."}
      - form: finite
      - if:
          actor: none
          voice: none
          either: [{undergoer: none}, {role: [means, addition], tense: none}]
          not: {content: given, attribute: given}
        then: [resume_controller, {if: {^.tense: past, ^.perfect: none, role: [time, means, manner, reason]}, then: {default: {tense: past}}}]

    complement_form:
      - if:
          - {actor: given, governor.complement: that}
          - {actor: none, undergoer: given, tense: given, voice: none, not: {governor.complement: infinitive}}
        then: {form: finite}
        else: {form: infinitive}

    choose_tense:
      - cases:
          - {if: {form: finite}, then: {default: {tense: present}}}
          - if:
              {form: [infinitive, bare, gerund], controlled: none, gap: none, subject: given,
               not: {form: bare, governor: given}}
            then: {refuse: "a clause with 'form: <form>' cannot have a subject.", at: form}
          - {if: {tense: past, form: [infinitive, bare, gerund]}, then: {default: {perfect: true}}}
          - {if: {form: participle}, then: {omit: perfect}}
