# The subject and the complements of a clause.

rules:
  choose_subject:
    - cases:
        - {if: {existential: true}, then: existential}
        - {if: {voice: passive}, then: passive}
        - {if: {voice: middle}, then: middle}
        - {if: {controlled: true, not: {form: finite}}, then: link_controlled_subject}
        - {if: {actor: none}, then: agentless}
        - else: active
      question: Which participant is the subject?
    - mark_subject

  active:
    - if:
        focus: <undergoer>
        voice: none
        not:
          - {form: imperative}
          - {verb.stative: true}
          - {verb.transitivity: intransitive}
          - {verb.object_preposition: given}
          - {undergoer.preposition: given}
      then: focus_undergoer
      else: link_actor

  # Hook: how `focus` makes the undergoer the subject.
  focus_undergoer: [passive]

  link_actor: [{subject: <actor>}, place_undergoer]

  link_controlled_subject: [{default: {subject: <actor>}}, place_undergoer]

  # The subject of a controlled clause is understood, and not realized.
  mark_subject:
    - {if: {subject: given}, then: {subject.function: subject}}
    - if: {controlled: true, raised: none, subject: given, not: {form: finite}}
      then: [{subject.unspoken: true}, {omit: subject}]

  existential:
    - {if: {voice: passive}, then: {refuse: an existential clause has no passive., at: voice}}
    - default: {object: <undergoer>}
    - default: {object: <actor>}
    - {unless: {object: given}, then: {refuse: an existential clause needs a theme.}}
    - object.indefinite: true
    - existential_subject

  # Hook: the subject of an existential clause.
  existential_subject: [impersonal_subject]

  # Hook: an expletive subject. With none, the verb is in the third person singular.
  impersonal_subject: []

  impersonal: [impersonal_subject, place_undergoer]

  agentless:
    - cases:
        - {if: {verb.weather: true}, then: impersonal}
        - if: {undergoer: given, not: [{verb.transitivity: transitive}, {undergoer: <carrier>}]}
          then: {subject: <undergoer>}
        - if: {undergoer: none, either: [{verb.copula: true, attribute: given}, {content: given, verb.transitivity: intransitive}]}
          then: impersonal
        - {if: {undergoer: none, recipient: none, content: none}, then: refuse_missing_subject}
        - else: agentless_passive
      question: What is the subject when there is no agent?

  refuse_missing_subject:
    - refuse: "the verb '<verb>' needs an agent, or another role as its subject."

  agentless_passive:
    - if: {voice: active}
      then: {refuse: "the verb '<verb>' needs an agent in the active voice.", at: voice}
      else: passive

  middle:
    - {if: {actor: given}, then: {refuse: the middle voice has no agent., at: voice}}
    - if: {undergoer: given}
      then: {subject: <undergoer>}
      else: {if: {form: finite}, then: {refuse: the middle voice needs a patient., at: voice}}

  passive:
    - voice: passive
    - check_passive
    - promote_object
    - {if: {actor: given}, then: [{actor.role: agent}, demote_actor]}

  # Hook: refuses a verb that has no passive.
  check_passive:
    - if:
        - {verb.copula: true}
        - {verb.transitivity: intransitive, not: [{actor: given, undergoer: given}, {form: participle}]}
      then: refuse_passive

  refuse_passive:
    - {refuse: "the verb '<verb>' has no passive.", at: voice}

  promote_object:
    - cases:
        - if: {recipient: given, verb.addressee: true, not: {recipient: <actor>}}
          then: [{subject: <recipient>}, place_undergoer]
        - {if: {undergoer: given}, then: {subject: <undergoer>}}
        - {if: {controlled: true, not: {form: finite}}, then: []}
        - {if: {content: given}, then: impersonal}
        - else: {refuse: the passive needs a patient or a theme., at: voice}

  demote_actor:
    - by_phrase: <actor>

  # Hook: whether the undergoer is a direct object.
  place_undergoer:
    - if: {undergoer: given}
      then:
        cases:
          - {if: {undergoer.preposition: given, not: {undergoer.preposition: =none}}, then: {oblique: <undergoer>}}
          - if: {undergoer.preposition: none, verb.object_preposition: given}
            then: {oblique: <undergoer>, undergoer.marker: <verb.object_preposition>}
          - else: {object: <undergoer>}
        question: Is the object direct?

  complements:
    - if: {recipient: given, not: [{recipient: <subject>}, {recipient: <actor>}]}
      then:
        if: {verb.addressee: true, object: none, recipient.preposition: none}
        then: {object: <recipient>}
        else: [{indirect: <recipient>}, mark_recipient]
    - {if: {object: given}, then: mark_object}
    - if: {undergoer.cat: [clause, coordination], not: {undergoer: <subject>}}
      then: [{undergoer.governor: <verb>}, {default: {undergoer.controller: <subject>}}]
    - {if: {content: given}, then: content}
    - {if: {attribute: given}, then: attribute}

  # Hook: the function and the preposition of the indirect object.
  mark_recipient:
    - recipient.function: indirect
    - default: {recipient.marker: <verb.recipient_preposition>}

  # Hook: the features of the direct object.
  mark_object:
    - object.function: direct

  attribute: [mark_attribute, agree_attribute]

  mark_attribute:
    - {attribute.role: attribute, attribute.function: attribute}
    - default: {attribute.marker: <verb.attribute_preposition>}

  # Hook: what the attribute agrees with.
  agree_attribute:
    - if: {object: given, not: {subject: <carrier>}}
      then: {attribute.agrees: <object>}
      else: {attribute.agrees: <agr>}

  content:
    - content.governor: <verb>
    - control_content
    - position_content
    - if: {content.cat: [np, canned], object: none, content.preposition: none}
      then: {content.function: direct}

  control_content:
    - unless: {verb.control: subject}
      then:
        - default: {content.controller: <object>}
        - default: {content.controller: <indirect>}
        - default: {content.controller: <oblique>}
    - default: {content.controller: <subject>}
    - default: {content.controller: <controller>}

  # A finite content follows short circumstances, or they would be read as its own.
  position_content:
    - if: {verb.complement: that, content.cat: [clause, coordination], content.form: none}
      then: {late_content: <content>}
      else: {early_content: <content>}
