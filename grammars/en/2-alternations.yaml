# Stage 2: voice, the dative shift and particles.

rules:
  # The subject of an imperative or a controlled clause is understood, not said.
  control:
    - if: {form: imperative}
      then: {understood: {cat: pronoun, person: 2, number: singular}}
      else:
        - default: {understood: <controller>}
        - {if: {subject: given}, then: {subject.unspoken: true}}
        - omit: subject

  # The preposition at the end of a verb is that of its role: "go to" with a destination.
  prepositional_verb:
    - example: {plan: {verb: go to, agent: I, destination: Rome, manner: quickly}, text: I go to Rome quickly.}
    - use: prepositional_object
      with:
        - {role: destination, prepositions: [to, into, at, in]}
        - {role: source, prepositions: [from]}
        - {role: location, prepositions: [at, in]}
        - {role: extent, prepositions: [by]}
        - {role: accompaniment, prepositions: [with]}
        - {role: matter, prepositions: [about]}

  prepositional_object:
    parameters: [role, prepositions]
    do:
      - if: {$role: {cat: [nominal, numeral, coordination], preposition: none, wh: none}, object: none, verb.final_preposition: $prepositions}
        then: {object: <$role>, $role.marker: =none}

  dative:
    - example:
        plan: {verb: hand, agent: she, theme: it, recipient: editor, dative_shift: true}
        text: She hands it to the editor.
    - cases:
        - {if: {recipient.preposition: given}, then: recipient_with_preposition}
        - if: [{verb.dative: always}, {undergoer: none, verb.addressee: true}]
          then: {indirect_object: <recipient>}
        - if: [{object: none}, {recipient.moved: true}, {recipient: [<cleft>, <exclaim>]}]
          then: recipient_with_preposition
        - if: {dative_shift: true}
          then:
            choose: dative shift
            question: Can the recipient come before the theme, as the plan prefers?
            from:
              shifted: shifted_recipient
              plain: recipient_with_preposition
        - else:
            choose: dative
            question: Does the recipient take a preposition?
            from:
              plain: recipient_with_preposition
              shifted: [{dative_shift: none}, shifted_recipient]

  recipient_with_preposition:
    - {to_phrase: <recipient>, recipient.marker: <verb.recipient_preposition>}

  shifted_recipient:
    - require: {not: {verb.dative: never}}
    - indirect_object: <recipient>
    # Whether a mention is a pronoun is known only once it has been realized.
    - afterwards: {require: {not: {object.pronominal: true}}}

  particle:
    - example: {plan: {verb: pick up, agent: he, patient: it}, text: He picks it up.}
    - if: {particle: given, verb.particle: given}
      then: {refuse: "the verb '<verb>' has its particle already.", at: particle}
    - default: {particle: <verb.particle>}
    - if: {source.preposition: of, source.moved: none}   # "takes the cake out of the oven"
      then: {particle_source: <source>}
    - afterwards:
        cases:
          - {if: {gapped: true}, then: {omit: particle}}
          - {if: {verb.copula: true}, then: {early_particle: <particle>}}   # "is afraid of it"
          - if: {indirect_object: given}
            then: {middle_particle: <particle>}   # "gives her back the book"
          - if: [{object.pronominal: true}, {particle_shift: true}, {particle_source: given}]
            then: {late_particle: <particle>}
          - else: {early_particle: <particle>}

override:
  rules:
    active:
      - if:
          focus: given
          voice: none
          either: [{focus: <undergoer>}, {focus: <recipient>, not: {verb.dative: never}}]
          not: [{focus: <actor>}, {form: imperative}, {verb.stative: true}, {verb.transitivity: intransitive}]
        then: passive
        else: link_actor

    place_undergoer:
      - default: {object: <undergoer>}

    mark_subject:
      - {if: {controlled: true, not: {form: finite}}, then: control}

    existential_subject:
      - example: {plan: {existential: true, theme: cat}, text: There is a cat.}
      - {dummy: there, number: <object.agreement>, person: 3}
      - if:
          polarity: negative
          object: {noun: given, determiner: none, quantifier: none, count: none, possessor: none, definite: [none, false]}
          either: [{object.number: plural}, {object.noun.number: plural}, {object.countable: false},
            {object.countable: none, object.noun.countable: false}]
        then:
          if: [{modal: given}, {question: true}, {perfect: true}, {contract: true}]
          then: {object.determiner: =any}
          else: {object.determiner: 'no', denied: true}

    agentless:
      - example: {plan: {verb: open, patient: door}, text: The door opens.}
      - cases:
          - if: {verb.weather: true, either: [{undergoer: none}, {verb.transitivity: intransitive}]}
            then: [impersonal, {default: {object: <undergoer>}}]
          - if: {undergoer: given, not: [{verb.transitivity: transitive}, {undergoer: <carrier>}]}
            then: {subject: <undergoer>}
          - if: {undergoer: none, verb.copula: true, attribute: given}
            then: impersonal   # "It is cold"
          - if: {undergoer: none, content.verb.weather: true, verb.complement: [infinitive, gerund], not: [{verb.finite: true}, {verb.transitivity: transitive}]}
            then: [impersonal, {content.raised: true}]   # "It begins to rain"
          - if: {undergoer: none, content: given, verb.transitivity: intransitive}
            then: impersonal   # "It seems that"
          - if: {undergoer: none, recipient: none, content: none}
            then:
              if: {verb.ambient: true}
              then: impersonal
              else: refuse_missing_subject
          - if: {voice: active}
            then: {refuse: "the verb '<verb>' needs an agent in the active voice.", at: voice}
          - else: passive
        question: What is the subject when there is no agent?

    impersonal:
      - {number: singular, person: 3}
      - {unless: {raised: true}, then: {dummy: it}}

    passive:
      - example:
          plan: {verb: give, theme: prize, recipient: we, focus: recipient}
          text: We are given the prize.
      - voice: passive
      - if:
          - {verb.copula: true}
          - {verb.transitivity: intransitive, not: [{actor: given, undergoer: given}, {form: participle}]}
        then: {refuse: "the verb '<verb>' has no passive.", at: voice}
      - cases:
          - if:
              recipient: given
              not: [{recipient: <actor>}, {recipient.preposition: given}]
              either:
                - {focus: <recipient>, not: {verb.dative: never}}
                - {dative_shift: true, focus: none, not: {verb.dative: never}}
                - {verb.dative: always}
                - {undergoer: none, content: none, either: [{controlled: none}, {form: finite}]}
                - {undergoer: none, verb.addressee: true}
            then: [{subject: <recipient>}, {default: {object: <undergoer>}}]
          - {if: {undergoer: given}, then: {subject: <undergoer>}}
          - {if: {controlled: true, not: {form: finite}}, then: []}
          - {if: {content: given}, then: impersonal}   # "It is said that"
          - else: {refuse: "the passive needs a patient, a theme or a recipient.", at: voice}
      - if: {actor: given}
        then:
          - actor.role: agent
          - {if: {agent_first: true}, then: {early_by_phrase: <actor>}, else: {by_phrase: <actor>}}

    complements:
      - {if: {undergoer: none, content: none}, then: prepositional_verb}
      - if: {recipient: given, not: [{recipient: <subject>}, {recipient: <actor>}]}
        then: dative
      - if: {object: given, object.cat: [clause, coordination]}
        then: [{object.governor: <verb>}, {default: {object.controller: <subject>}}]
      - {if: {content: given}, then: content}
      - if: {attribute: given}
        then: [{attribute.role: attribute}, {default: {attribute.marker: <verb.attribute_preposition>}}]
      - if: {destination: given, either: [{destination.cat: numeral}, {destination.count: given}, {destination.noun.level: true}], verb.settles: true}
        then: {default: {destination.marker: at}}
      - if:
          destination: given
          destination.marker: none
          either: [{destination.cat: nominal}, {destination.members.first.cat: nominal, destination.members.last.cat: nominal}]
          verb.destination_preposition: given
          not:
            - {verb.spreads: true, object: none, not: {voice: passive}}
            - {verb.destination_preposition: into, destination.noun.level: true}
        then:
          if: {verb.destination_preposition: at, either: [{destination.cat: proper}, {destination.members.first.cat: proper}]}
          then: {destination.marker: in}   # "arrive in Rome"
          else: {destination.marker: <verb.destination_preposition>}
      - cases:
          # These words are never adverbs, so one of them replaces the verb's own preposition: "is thought of".
          - if: {particle: [of, for, at, with, from, into], undergoer: given, undergoer.preposition: none, verb.particle: none}
            then: {verb_preposition: <particle>}
          - {if: [{particle: given}, {verb.particle: given}], then: particle}
      - if: {undergoer: given, verb_preposition: none, verb.object_preposition: given, undergoer.preposition: none}
        then:
          cases:
            - {if: {undergoer: <subject>, not: {voice: passive}}, then: []}
            - if: {undergoer: <object>, either: [{undergoer.noun.own_preposition: given}, {undergoer.name.own_preposition: given}]}
              then: {undergoer.marker: <verb.object_preposition>}   # which gives way to its own
            - else: {verb_preposition: <verb.object_preposition>}
      - {if: {opposition: given}, then: {default: {opposition.marker: <verb.opposition_preposition>}}}
      - {if: {duration: given, undergoer: none}, then: {default: {duration.marker: <verb.duration_preposition>}}}
      - {if: {extent: given, verb.measures: true}, then: {default: {extent.marker: =none}}}
      - {if: {result.cat: score}, then: {default: {result.comma: false}}}

    content:
      - example:
          plan: {verb: persuade, agent: we, patient: he, content: {verb: stay}}
          text: We persuade him to stay.
      - content.governor: <verb>
      - unless: {verb.control: subject}
        then:
          - default: {content.controller: <object>}
          - default: {content.controller: <indirect_object>}
      - default: {content.controller: <subject>}
      - default: {content.controller: <understood>}
      - position_content
