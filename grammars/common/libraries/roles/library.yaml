doc: >
  Links thematic roles to grammatical functions, chooses the voice and the form of a clause, and
  gives each phrase the preposition of its role.

parameters:
  copula: {doc: The verb of a clause that has a carrier or an attribute and no verb}

libraries: [agreement]

categories:
  phrase:
    internal:
      function: {values: [subject, direct, indirect, attribute], doc: Its grammatical function in its clause}
      indefinite: {values: boolean, doc: Its position makes it indefinite by default}
      defaulted: {values: boolean, doc: "Its preposition comes from its role or its governor, and not from the plan"}
  clause:
    internal:
      controlled: {values: boolean, doc: Its subject can be understood from its controller}
      raised: {values: boolean, doc: Its subject is realized in the clause above}
      indirect: {values: any, doc: The indirect object}
      oblique: {values: any, doc: "The undergoer, if it has a preposition"}
      by_phrase: {values: any, doc: The actor of a passive clause}
      early_content: {values: any, doc: "The content, if it precedes the circumstances"}
      late_content: {values: any, doc: "The content, if it follows the short circumstances"}

words:
  role:
    entry:
      preposition: word      # before a noun phrase
      before_adverb: word
      conjunction: word      # before a finite clause
      before_gerund, before_infinitive: word
      before_reduced: word   # before a participle or a verbless clause
      controlled: [infinitive, gerund]   # the form of a clause that has no subject of its own
      canned: boolean        # false: canned text gets no preposition
  preposition:
    entry:
      controlled: [infinitive, gerund]   # as for a role
  verb:
    entry:
      # With no agent, only a transitive verb becomes passive.
      transitivity: [intransitive, alternating, transitive]
      subject: [stimulus, recipient, possessor, theme]   # the role that can be its actor
      weather: boolean       # its subject is impersonal
      stative: boolean       # `focus` does not make it passive
      resultative: boolean   # its carrier is its object
      addressee: boolean     # its recipient is a direct object
      object_preposition, recipient_preposition, attribute_preposition: word
      complement: [that, infinitive, gerund, bare]   # the preferred form of a content clause
      infinitive: boolean    # it prefers a finite content, but also takes an infinitive
      control: [subject]     # its subject, and not its object, controls its content
    defaults: {transitivity: transitive}

rules:
  link_roles: [default_verb, {if: {form: participle}, then: {default: {voice: passive}}}, participants]

  default_verb:
    - if: {verb: none}
      then:
        if: [{carrier: given}, {attribute: given}, {existential: true}]
        then: {verb: $copula}
        else: {refuse: "a clause needs a verb, or a carrier and an attribute."}

  participants:
    - if: {agent: none, possessor: given, verb.subject: theme}
      then: [{default: {actor: <theme>}}, {default: {actor: <patient>}}, {undergoer: <possessor>}]
      else: [find_actor, find_undergoer]

  # The members mark their role themselves, so this rule is not for a list.
  mark_role:
    - if: {preposition: none, either: [{role: given}, {marker: given}]}
      then: [{defaulted: true}, default_preposition]
    - {if: {prior: given}, then: shared_preposition}

  # Hook: the preposition of a phrase for which the plan gives none.
  default_preposition:
    - default: {preposition: <marker>}
    - default: {preposition: <role.preposition>}

  # Hook: whether a list repeats a preposition that its members share.
  shared_preposition:
    - {if: {defaulted: true, preposition: <prior.preposition>}, then: {omit: preposition}}

  # Hook: it follows `mark_role`. The library `case` defines it.
  assign_case: []

  # For a grammar that does not cover $feature, which a library's rule would otherwise realize.
  refuse_feature:
    parameters: [feature]
    do: {if: {$feature: given}, then: {refuse: this grammar does not cover this feature., at: $feature}}
