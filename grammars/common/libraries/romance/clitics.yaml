# Clitic pronouns: their selection, their order and their position.

rules:
  # Hook: the order of the pronouns.
  cluster:
    - order: personal dative $locative_slot direct $partitive_slot

  echo: [{default: {stand_in: <fixed_pronoun>}}, {default: {stand_in: personal}}, {order: ... stand_in ...}, edge_order]

  clitics:
    - subject_clitics
    - if: {process.pronominal: true}
      then:
        if: [{object: given}, {process.indirect: true}]
        then: {reflexive: indirect}   # "elle s'est lavé les mains"
        else: {reflexive: direct}
    - {if: {object.reciprocal: true}, then: {default: {reflexive: direct}}}
    - {if: [{indirect.reciprocal: true}, {oblique.reciprocal: true, verb.dative: given}], then: {default: {reflexive: indirect}}}
    - {if: {reflexive: given}, then: {use: add_clitic, with: {slot: personal, like: agr, form: reflexive}}}
    - {if: {process.clitic: given}, then: fixed_clitic}
    - {if: {object: given}, then: object_clitic}
    - {if: {content.weak: true, content.function: direct}, then: {use: direct_clitic, with: {role: content}}}
    - attribute_clitic
    - {if: {indirect.weak: true, indirect.preposition: $to}, then: {use: dative_clitic, with: {role: indirect}}}
    - {if: {oblique.weak: true}, then: oblique_clitic}
    - {if: {source.weak: true, source.preposition: $to}, then: {use: dative_clitic, with: {role: source}}}
    - further_clitics

  # Hook: a subject pronoun shows only in the verb.
  subject_clitics:
    - {if: {subject.weak: true, not: {subject.pronoun.generic: true}}, then: {omit: subject}}

  # Hook: the pronoun that is part of a verb's lemma.
  fixed_clitic:
    - cluster.direct: {cat: echo, pronoun_form: accusative, person: 3, agreement: singular}

  # Hooks: the clitic of an attribute; those of circumstances, and any others.
  attribute_clitic: []

  further_clitics: []

  add_clitic:
    parameters: [slot, like, form]
    do:
      - cluster.$slot:
          {cat: echo, pronoun_form: $form, person: <$like.person>, agreement: <$like.agreement>, concord: <$like.outer_concord>}

  object_clitic:
    - cases:
        - if: {object.moved: true, front: given, object.wh: none, not: [{object: <wh_phrase>}, {object.cat: clause}, {object.quote: true}, {existential: true}]}
          then: resume_object
        - {if: {object.weak: true}, then: {use: direct_clitic, with: {role: object}}}
        - else: stressed_object

  # A fronted object is resumed by a pronoun.
  resume_object:
    - cases:
        - {if: {object.article: [$indefinite_article, $partitive_article, $of]}, then: resume_indefinite}
        - {if: {object.person: 3}, then: {use: add_clitic, with: {slot: direct, like: object, form: accusative}}}
        - else: {use: add_clitic, with: {slot: personal, like: object, form: accusative}}

  # Hooks: a fronted object with an indefinite article; an object that is in its own position.
  resume_indefinite: []

  stressed_object: []

  direct_clitic:
    parameters: [role]
    do:
      - cases:
          - {if: [{$role: <cleft>}, {existential: true}], then: []}
          - if: {cluster.personal: none, voice: [none, active], either: [{$role.id: <agr.id>}, {$role.pronoun.generic: true}, {$role.case: reflexive}, {not: {$role.person: 3}, $role.person: <agr.person>, $role.agreement: <agr.agreement>}]}
            then: {reflexive: direct, cluster.personal: <$role>, $role.pronoun_form: reflexive}
          - {if: {$role.person: 3}, then: {cluster.direct: <$role>, $role.pronoun_form: accusative}}
          - {if: {cluster.personal: none}, then: {cluster.personal: <$role>, $role.pronoun_form: accusative}}

  # A `personal` clitic excludes a dative one: "il me présente à elle".
  dative_clitic:
    parameters: [role]
    do:
      - cases:
          - if: [{cluster.personal: given}, {cluster.dative: given}, {$role.moved: true}, {$role: <cleft>}, {verb.tonic: true}, {form: [participle, verbless]}]
            then: []
          - else:
              - omit: $role.preposition
              - cases:
                  - if: {voice: [none, active], either: [{$role.id: <agr.id>}, {$role.pronoun.generic: true}, {$role.case: reflexive}, {not: {$role.person: 3}, $role.person: <agr.person>, $role.agreement: <agr.agreement>}]}
                    then: {reflexive: indirect, cluster.personal: <$role>, $role.pronoun_form: reflexive}
                  - {if: {$role.person: 3}, then: {cluster.dative: <$role>, $role.pronoun_form: dative}}
                  - else: {cluster.personal: <$role>, $role.pronoun_form: dative}

  oblique_clitic:
    - cases:
        - if: {oblique.preposition: $to, either: [{verb.dative: always}, {verb.dative: human, not: {oblique.human: false}}, {verb.causative: true}]}
          then: {use: dative_clitic, with: {role: oblique}}
        - else: prepositional_pronoun

  # Hook: a pronoun after the preposition that the verb selects.
  prepositional_pronoun:
    - {if: {oblique.id: <agr.id>}, then: {oblique.pronoun_form: emphatic}}

  place_clitics:
    - {if: {cluster: given}, then: [{cluster.cat: cluster}, attach_cluster]}

  # Hook: the pronouns precede a finite verb and a negative imperative, and follow any other verb.
  attach_cluster:
    - cases:
        - if: {form: [participle, verbless]}
          then: {if: {object.weak: true}, then: {refuse: "a clause with 'form: <form>' cannot have a personal pronoun as its object.", at: form}}
        - {if: {tensed: true, either: [{low_verb: none}, {impersonal_reflexive: true}]}, then: {proclitics: <cluster>}}
        - {if: {low_verb: given}, then: {low_clitics: <cluster>, cluster.enclitic: true}}
        - {if: {form: imperative, negated: true}, then: {proclitics: <cluster>}}
        - else: {enclitics: <cluster>, cluster.enclitic: true}
      question: Which verb do the pronouns attach to, and on which side?
