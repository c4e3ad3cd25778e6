# Stage 4, for the pronouns that lean on a verb.

rules:
  demonstrative_subject:
    - example: {plan: {carrier: il, attribute: {noun: chat, definite: false}}, text: C'est un chat.}
    - if:
        subject: {person: 3, pronoun.subject: none}
        attribute: {article: [un, du, de], preposition: none}
        tensed: true
        compound: none
        cleft: none
        elided: none
        modal: [none, devoir, pouvoir]
        verb: être
        not: [{inverted: true, either: [{subject.agreement: plural}, {modal: given}]}, {subject: <following.subject>}, {subject.id: <following.subject.id>}]
      then: {subject.demonstrative: true}

  place_clitic:
    parameters: [role, slot]
    do:
      - if: {$role.weak: true, $role.human: false, $role.defaulted: true}
        then: {use: adverbial_clitic, with: {role: $role, slot: $slot}}

  adverbial_clitic:
    parameters: [role, slot]
    do:
      - unless: [{cluster.$slot: given}, {$role.moved: true}, {$role: <cleft>}, {form: [participle, verbless]}]
        then: [{cluster.$slot: <$role>, $role.pronoun_form: $slot}, {omit: $role.preposition}]

  # "Faire" takes the pronouns of its infinitive.
  clitic_climbing:
    - example:
        plan: {verb: faire, agent: je, content: {verb: réparer, patient: il}}
        text: Je le fais réparer.
    - default:
        cluster.direct: <first_content.cluster.direct>
        cluster.y: <first_content.cluster.y>
        cluster.en: <first_content.cluster.en>

override:
  rules:
    cluster:
      - if: {enclitic: true}
        then: {order: direct personal dative y en}
        else: {order: personal direct dative y en}

    subject_clitics:
      - example:
          plan: {verb: donner, agent: il, theme: elles, recipient: je, tense: past}
          text: Il me les a données.
      - {if: {subject.weak: true, attribute.cat: common}, then: demonstrative_subject}
      - cases:
          - {if: {inverted: true}, then: inverted_subject}
          - {if: {subject.weak: true, tensed: true, not: {subject: <cleft>}}, then: {default: {subject.pronoun_form: nominative}}}

    fixed_clitic:
      - cases:
          - {if: {process.clitic: y}, then: {use: add_clitic, with: {slot: y, like: agr, form: y}}}
          - {if: {process.clitic: en}, then: {use: add_clitic, with: {slot: en, like: agr, form: en}}}
          - else: inherited   # "l'emporter"

    attribute_clitic:
      - if: {attribute.weak: true, attribute.pronoun.clitic: given}
        then: {use: adverbial_clitic, with: {role: attribute, slot: en}}

    further_clitics:
      - {use: place_clitic, with: [{role: destination, slot: y}, {role: location, slot: y}, {role: source, slot: en}]}
      - {if: {matter.preposition: à}, then: {use: place_clitic, with: {role: matter, slot: y}}}
      - {if: {matter.preposition: de}, then: {use: place_clitic, with: {role: matter, slot: en}}}
      - {if: {first_content.cluster: given}, then: clitic_climbing}

    resume_indefinite:
      - {use: add_clitic, with: {slot: en, like: object, form: en}}

    stressed_object:
      - cases:
          # The describers are tested last, because each read of them splits the constituent cache.
          - if: {object.pronoun.light: true, object.qualifier: none}
            then: {unless: {object.describer: given}, then: {light_object: <object>}}
          - {if: {object.qualifier.first.pronoun: en}, then: {use: adverbial_clitic, with: {role: object.qualifier.first, slot: en}}}
          # "J'en veux deux."
          - if: {object.cat: np, object.noun: none, object.count: given, object.article: none, object.qualifier: none,
                 not: [{object.cat: [proper, pronoun]}, {object.count.wh: given, verb.asks: combien}]}
            then: {use: add_clitic, with: {slot: en, like: object, form: en}}

    direct_clitic:
      parameters: [role]
      do:
        - if: {$role.pronoun.clitic: given, not: {$role: <cleft>}}
          then: {use: adverbial_clitic, with: {role: $role, slot: en}}
          else: {use: inherited, with: {role: $role}}

    prepositional_pronoun:
      - cases:
          - {if: {oblique.preposition: à, oblique.human: false}, then: {use: adverbial_clitic, with: {role: oblique, slot: y}}}
          - {if: {oblique.preposition: de, oblique.human: false}, then: {use: adverbial_clitic, with: {role: oblique, slot: en}}}
          - else: inherited

    attach_cluster:
      - example: {plan: {verb: donner, theme: il, recipient: je, mood: imperative}, text: Donne-le-moi.}
      - cases:
          - {if: {low_verb: given}, then: {low_clitics: <cluster>}}
          - {if: {form: imperative, negated: none}, then: {enclitics: <cluster>, cluster.enclitic: true}}
          - else: {proclitics: <cluster>}
        question: Which verb do the pronouns lean on, and on which side?
