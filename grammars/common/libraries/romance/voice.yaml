# Voice, impersonal subjects, and the prepositions that a verb selects.

rules:
  impersonal_with_actor:
    - unless: {verb.dative: given, recipient: none}
      then: {refuse: "the verb '<verb>' is impersonal, so it cannot have a subject.", at: verb}
    - {indirect: <actor>, actor.marker: $to}
    - impersonal

  # The subject of the infinitive is said as this verb's.
  raising:
    - content.raised: true
    - {if: {content.agent: given}, then: {subject: <content.agent>}, else: impersonal}

  # Hook: an unspecified agent, for a verb with no direct object to make the subject.
  anyone:
    - {if: {verb.pronominal: true}, then: {refuse: "the pronominal verb '<verb>' needs an agent.", at: verb}}
    - {reflexive: direct, impersonal_reflexive: true}
    - place_undergoer

  # Hook: a verb of presence whose theme is indefinite.
  present_theme:
    - {subject: <undergoer>, subject_follows: true}

  # Hook: the subject of a copula that has only an attribute.
  copula_subject: [impersonal]

  # Hook: sets `day_part_phrase` to an adjunct that directly follows the time.
  attach_day_part: []

  language_object:
    - object: <undergoer>
    - if: {undergoer.cat: coordination}
      then: {each: undergoer.members, do: {use: language_name, with: {phrase: member}}}
      else: {use: language_name, with: {phrase: undergoer}}

  language_name:
    parameters: [phrase]
    do:
      - default: {$phrase.gender: masculine}
      - if: {$phrase: {definite: none, describer: none, qualifier: none}}
        then: {$phrase.articleless: true}

  # Circumstances whose preposition is the verb's choice, not the role's.
  selected_circumstances:
    - if: {matter: given, not: {matter.cat: clause}}
      then:
        - default: {matter.marker: <verb.matter_preposition>}
        - {if: {oblique: none}, then: {default: {matter.marker: <verb.theme_preposition>}}}
    - {if: {reason: given, not: {reason.cat: clause}}, then: {default: {reason.marker: <verb.reason_preposition>}}}
    - {if: {duration.cat: [np, numeral, time_span], verb.lasts: true}, then: {duration.marker: =none}}
    - {if: {instrument.noun.played: $of, verb.plays: true}, then: {instrument.marker: $of}}
    - {if: {extent: given}, then: {default: {extent.marker: <verb.extent_preposition>}}}
    - {if: {instrument.cat: [np, numeral, coordination]}, then: {default: {instrument.marker: <verb.instrument_preposition>}}}
    - {if: {comparison.cat: [np, numeral, coordination]}, then: {default: {comparison.marker: <verb.comparison_preposition>}}}
    - if: {either: [{instrument.definite: false}, {instrument.count: given}, {instrument.members.first.definite: false}], verb.supplies: true}
      then: {default: {instrument.marker: $of}}   # "équipé d'un four"
    - if: {extent.unit: percent, attribute.degree: none, attribute.than: none, attribute.adjective.completive: true}
      then: {default: {extent.marker: $to}}
    - if: {either: [{manner.unit: given}, {manner.currency: given}], not: {manner.unit: percent}}
      then: {default: {manner.marker: $to}}   # "rouler à 50 km/h"
    - if: {distance: given, either: [{verb.copula: true}, {verb.locative: true}]}
      then: {default: {distance.marker: $to}}

  # A preposition of place or time does not replace the word of these roles.
  stacked_prepositions:
    - if: [{exception: given}, {inclusion: given}, {substitution: given}, {contrast: given}, {comparison: given}, {concessive_condition: given}]
      then:
        use: stack_preposition
        with: [{role: exception}, {role: inclusion}, {role: substitution}, {role: contrast}, {role: comparison}, {role: concessive_condition}]

  stack_preposition:
    parameters: [role]
    do:
      - if:
          either:
            - {$role.preposition.stacks: true}
            - {$role.members.first.preposition.stacks: true}
            - {$role.noun.own_preposition: $simple_prepositions}
          not:
            - {$role.limiter: $role_limiters}
            - {$role: <comparison>, $role.preposition: [$to, $with], verb.comparison_preposition: given}
            - {$role: <inclusion>, $role.preposition: $with}
            - {$role: <exception>, $role.preposition: $without}
            - {$role: <substitution>, $role.preposition: [$by, $for]}
        then: {$role.role_word: <$role.role.before_preposition>}

  # The source and the destination of a change in quantity are values, not locations.
  scalar_change:
    - if:
        - {extent: given}
        - {destination.cat: numeral}
        - {destination.count: given, either: [{source.count: given}, {source.cat: numeral}, {verb.scalar: true}]}
      then:
        use: scalar_value
        with: [{role: source, marker: $of}, {role: destination, marker: $to}]
    - {if: {extent.cat: numeral}, then: {default: {extent.digits: true}}}
    # Without commas, "de 12 % à 5 millions" reads as a source and a destination.
    - if: {extent: given, extent.wh: none, extent.moved: none}
      then:
        cases:
          - if: {source: given, destination: given, source.moved: none, destination.moved: none}
            then: {default: {source.opening: ",", destination.closing: ","}}
          - {if: {destination: given, destination.moved: none}, then: {default: {destination.comma: true}}}

  scalar_value:
    parameters: [role, marker]
    do:
      - {if: {$role.cat: numeral}, then: {default: {$role.digits: true}}}
      - {if: {$role.count: given}, then: {default: {$role.marker: $marker, $role.digits: true}}}

override:
  rules:
    active:
      - cases:
          - {if: {verb.impersonal: true, not: {actor.pronoun: $impersonal_pronoun}}, then: impersonal_with_actor}
          - if: {verb.seeming: true, actor: <experiencer>, content: given}
            then: impersonal_with_actor   # "il me semble que"
          - else: inherited

    focus_undergoer:
      - {if: {verb.pronominal: true}, then: link_actor, else: inherited}

    link_controlled_subject:
      - {if: {lifted: true}, then: place_undergoer, else: inherited}

    agentless:
      - cases:
          - {if: [{verb.weather: true}, {verb.extraposes: true, content: given}], then: impersonal}
          - if: {verb.ambient: true, undergoer: none, content: none, either: [{attribute: given}, {not: {verb.causative: true}}]}
            then: impersonal   # "il gèle", "il fait froid"
          - if: {undergoer: none, verb.raising: true, content.cat: clause, content.form: none, content.voice: none, either: [{content.verb.weather: true}, {content.agent: given}]}
            then: raising
          - if: {either: [{undergoer.count: given, undergoer.definite: none}, {undergoer.definite: false}, {undergoer.cat: numeral}], undergoer: <theme>, attribute: none, voice: none, verb.presentative: true}
            then: present_theme
          - {if: {undergoer.unit: [celsius, fahrenheit, degree, °C, °F], verb: $temperature_verb}, then: impersonal}   # "il fait 20 °C"
          - {if: {undergoer: given, verb.undergoes: true, undergoer.preposition: none}, then: {subject: <undergoer>}}
          - {if: {direct_sense: true, voice: none, not: {verb.pronominal: true}}, then: passive}
          - if: {undergoer: given, verb.object_preposition: given, verb.transitivity: intransitive}
            then: anyone
          - {if: {undergoer: given, verb.pronominal: true, verb.object_preposition: given}, then: anyone}
          # A degree of completion describes a state: "l'entrepôt est rempli à 87 %".
          - {if: {undergoer: given, extent.preposition: $to, extent.unit: percent, verb.middle: true, voice: none}, then: passive}
          - if: {undergoer: given, not: [{verb.transitivity: transitive}, {undergoer: <carrier>}]}
            then:
              - subject: <undergoer>
              - if: {verb.middle: true, not: {verb.premises: true, either: [{undergoer.noun.premises: true}, {undergoer.cat: proper}, {undergoer.members.first.noun.premises: true}, {undergoer: <gap.last>, antecedent.noun.premises: true}]}}
                then: {reflexive: direct}
          - if: {undergoer: none, verb.copula: true, attribute: given, content: none}
            then: copula_subject
          - {if: {undergoer: none, content: given, verb.transitivity: intransitive}, then: impersonal}
          - if: {undergoer: none, recipient: none, content: none}
            then: refuse_missing_subject
          - if: {undergoer: none, recipient: given, verb.addressee: true, voice: none}
            then: passive
          - if: [{undergoer: none}, {verb.object_preposition: given}, {undergoer: <theme>, verb.theme_preposition: given, not: {verb.addressee: true, recipient: given}}]
            then: anyone
          - else: agentless_passive
        question: What is the subject when there is no agent?

    middle:
      - inherited
      - {if: [{verb.middle: true}, {verb.transitivity: transitive}], then: {reflexive: direct}}

    check_passive:
      - if:
          - {verb.pronominal: true}
          - {verb.weather: true}
          - {verb.copula: true}
          - {verb.object_preposition: given, direct_sense: none}
          - {verb.transitivity: intransitive, direct_sense: none, not: [{actor: given, undergoer: given, verb.auxiliary: $perfect_auxiliary}, {form: participle}]}
        then: refuse_passive

    place_undergoer:
      - if: {undergoer: given}
        then:
          cases:
            - {if: {direct_sense: true}, then: {object: <undergoer>}}
            - {if: {undergoer.preposition: given}, then: {oblique: <undergoer>}}
            - if:
                verb.takes_language: true
                either: [{undergoer: {noun.language: true, number: [none, singular], count: none}}, {undergoer.members.first.noun.language: true, undergoer.members.last.noun.language: true}]
              then: language_object
            # "Répondre à la question", but "lui répondre un mot".
            - {if: {verb.object_preposition: $to, verb.transitivity: transitive, verb.dative: given, recipient: given}, then: {object: <undergoer>}}
            - if: {verb.object_preposition: given}
              then: {oblique: <undergoer>, undergoer.marker: <verb.object_preposition>}
            - if: {either: [{undergoer.cat: numeral}, {undergoer.count: given}], verb.amounts: true}
              then: {oblique: <undergoer>, undergoer.marker: $to}
            - if: {verb.lacks: true, undergoer: <theme>, undergoer.definite: false}
              then: {oblique: <undergoer>, undergoer.marker: $of}
            - if: {verb.plays: true, undergoer.noun.played: given}
              then: {oblique: <undergoer>, undergoer.marker: <undergoer.noun.played>}
            - if: {undergoer: <theme>, verb.theme_preposition: given}
              then: {oblique: <undergoer>, undergoer.marker: <verb.theme_preposition>}
            - if:
                - {undergoer: <experiencer>, verb.dative: given}
                - {content: given, verb.dative: given}
                - {verb.person_dative: true, recipient: none, either: [{undergoer.name.human: true}, {undergoer.noun.human: true}, {undergoer.pronoun.person: [1, 2]}]}
                - {content.patient: given, verb.causative: true}
                - {content.theme: given, verb.causative: true}
              then: {oblique: <undergoer>, undergoer.marker: $to}
            - else: {object: <undergoer>}
          question: Is the object direct?

    mark_recipient:
      - recipient.marker: $to

    mark_object:
      - inherited
      - object.denied: <negated>
      - if: {form: infinitive, either: [{denied: true}, {preposition: $without}]}
        then: {object.denied_above: true}

    attribute:
      - mark_attribute
      - cases:
          - {if: {attribute.marker: $in}, then: []}   # "peindre la porte en vert"
          - if: {form: verbless, actor: none, undergoer: none, role: [condition, comparison, time, concessive_condition], attribute.adjective.impersonal: true}
            then: []   # "si nécessaire"
          - {if: {attribute.cat: ap, verb.asks: $how_many}, then: []}   # "elles coûtent cher"
          - else: agree_attribute
      # "La température est de 20 degrés."
      - if: {verb.copula: true, either: [{attribute.unit: given}, {attribute.currency: given}]}
        then: {default: {attribute.marker: $of}}
      - if:
          either: [{attribute.cat: [numeral, time_span]}, {attribute.count: given, attribute.definite: [none, false]}, {attribute.noun.own_count: true}]
          verb.copula: true
          subject.noun.dimension: true
        then: [{default: {attribute.marker: $of}}, {if: {attribute.cat: numeral}, then: {default: {attribute.digits: true}}}]

    content:
      - content.denied: <negated>
      - if: {attribute.cat: ap, actor: given, verb.complement: none, content.cat: clause, content.preposition: none}
        then: {default: {content.marker: <attribute.adjective.clause_preposition>}}
      - if: {verb.transparent: true, content.cat: clause}
        then:
          if: {negation_host: given, form: infinitive}
          then: {content.negation_host: <negation_host>}
          else: {content.negation_host: <self>}
      - inherited

    position_content:
      - cases:
          - if: {verb.causative: true, content.cat: clause}
            then:
              - first_content: <content>
              # "Faites fondre le beurre à feu doux": the object precedes the circumstances of the infinitive.
              - if: {object.cat: [common, proper, coordination], object.id: none, object.moved: none, gap: none, ask: none, front: none, cleft: none, exclaim: none}
                then: {content.causee: <object>}
          - else: inherited
