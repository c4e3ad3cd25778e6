doc: >
  What the Romance languages that omit their subject pronouns have in common: the reflexive passive, subjects after
  the verb, a polite address in the third person, and clitics that repeat a phrase. The examples in the comments are Spanish.

parameters:
  to: {doc: The dative preposition}
  indefinite_determiners: {doc: The determiners that make a subject indefinite, default: '-'}
  indefinite_pronouns: {doc: The pronouns that follow a reflexive passive, default: '-'}
  verbs_of_lack: {doc: The verbs that any inanimate subject follows, default: '-'}

libraries: [romance]

categories:
  phrase:
    internal:
      formal: {values: boolean, doc: It is realized as the polite pronoun}
  clause:
    features:
      clitic_doubling: {values: boolean, preference: true, doc: Repeat the recipient with a dative clitic}
    internal:
      early_complement: {values: any, doc: "The object or the attribute, if it precedes a subject after the verb"}

words:
  verb:
    entry:
      unmarked_object: boolean   # an indefinite person as its object is treated as a thing: "se busca un médico"

rules:
  # "Se vende la casa". A person stays the object, or "se" would be reflexive: "se informa al cliente".
  reflexive_passive:
    - if:
        - {undergoer.human: true}
        - {verb.addressee: true, recipient: given}
        - {undergoer.pronoun.personal: true, not: {undergoer.human: false}, undergoer.id: none}
        - {undergoer.cat: [proper, pronoun], either: [{undergoer.name.human: true}, {undergoer.pronoun.human: true}, {undergoer.given_name: given}, {undergoer.title: given}]}
        - {undergoer.noun.human: true, not: [{undergoer.human: false}, {undergoer.determiner: =none},
            {verb.unmarked_object: true, either: [{undergoer.definite: false}, {undergoer.count: given, undergoer.definite: none}]}]}
        - {undergoer.members.first.name.human: true}
        - {undergoer.members.first.noun.human: true}
        - {undergoer: <gap.last>, either: [{antecedent.human: true}, {antecedent.pronoun.human: true}]}
      then: anyone
      else:
        - {subject: <undergoer>, reflexive: direct, impersonal_reflexive: true}
        - if: [{undergoer.definite: false}, {undergoer.count: given, undergoer.definite: none}, {undergoer.quantifier: given}, {undergoer.cat: clause},
            {undergoer.cat: numeral, not: {undergoer.unit: percent, undergoer.qualifier: given}}, {undergoer.pronoun: $indefinite_pronouns}]
          then: {subject_follows: true}

  # An indefinite subject follows a verb of presence or appearance, and a verb that has "se" for its agent.
  position_new_subject:
    - if: [{subject.definite: false}, {subject.cat: numeral, not: {subject.unit: percent, subject.qualifier: given}}, {subject: {definite: none, possessor: none, determiner: none, ordinal: none, postdeterminer: none},
        either: [{subject.count: given}, {subject.noun.own_count: true}, {subject.quantifier: given, not: [{subject.quantifier.predeterminer: true}, {subject.quantifier.definite: true}]}]},
        {subject.determiner: $indefinite_determiners}]
      then: {if: [{verb.presentative: true}, {actor: none, reflexive: given, extent: none}], then: {subject_follows: true}}
      else: {if: {verb: $verbs_of_lack, subject.noun.human: false}, then: {subject_follows: true}}

  # "Un amigo mío", "este libro tuyo"
  stressed_possessive:
    - if: {possessor.weak: true, possessor.defaulted: true, genitive_phrase: none}
      then: [{possessor.pronoun_form: independent, possessor.possessed: <self>}, {omit: possessor.preposition}]

  # A stressed pronoun, a fronted dative and the experiencer of "gustar" are repeated by a clitic.
  double_dative:
    parameters: [role]
    do:
      - if:
          $role: {pronoun_form: none, marker: $to, preposition: [none, $to]}
          cluster.dative: none
          either:
            - {$role: <experiencer>}
            - {$role: <oblique>, verb.dative: always}
            - $role: <indirect>
              either: [{clitic_doubling: true}, {cluster.direct: given}, {$role.stand_in: given}, {$role.members.first.stand_in: given}, {$role.members.last.stand_in: given},
                {$role.moved: true, $role.wh: none}, {$role.name.human: true, voice: [none, active]}]
          not: [{cluster.personal: given, reflexive: none}, {verb.tonic: true}, {form: [participle, verbless]}]
        then:
          - {use: add_clitic, with: {slot: dative, like: $role, form: dative}}
          - default: {cluster.dative.formal: <$role.formal>}

override:
  rules:
    participants:
      - if: {experiencer: given, agent: none, carrier: none, patient: none, verb: {dative: always, subject: none},
          either: [{stimulus: given}, {theme: given}, {content: given, verb.seeming: none}]}
        then: [{undergoer: <experiencer>}, {default: {actor: <stimulus>}}, {default: {actor: <theme>}}]
        else: inherited

    passive:
      - if: {voice: none, actor: none, form: finite}
        then: {if: {undergoer: given}, then: reflexive_passive, else: anyone}
        else: inherited

    refuse_missing_subject:
      - {if: {either: [{modal: given}, {ask: given}, {manner: given, location: given}], form: finite, not: {verb.copula: true}}, then: anyone, else: inherited}

    question:
      - {unless: {wh_phrase: none, ^.cat: coordination}, then: inherited}

    exclamation: [inherited, {subject_follows: true}]

    position_subject:
      - cases:
          - {if: [{ask: given}, {gap: given, either: [{verb.copula: true}, {verb.locative: true}]}, {form: [gerund, participle]},
              {gap.last: [<location>, <path>, <source>, <time>], subject.cat: [common, proper], object: none, oblique: none, attribute: none, content: none,
               either: [{verb.transitivity: [intransitive, alternating]}, {actor: none, voice: none}]}],
             then: {subject_follows: true}}
          - if:   # "Se me cayó la llave"
              {front: none, focus: none, cleft: none, recipient: given, voice: none, not: {subject.cat: pronoun},
               either: [{actor: none, subject: <theme>}, {subject.noun.human: false, verb.pronominal: true, undergoer: none, recipient.cat: pronoun}]}
            then: {subject_follows: true}
          - if:   # "Faltan piezas": a noun with no determiner cannot precede its verb
              {subject: {cat: common, determiner: =none, count: none}, object: none, attribute: none, heading: none, cleft: none, not: {focus: <subject>}}
            then: {subject_follows: true}
          - if: {subject.cat: [common, numeral], object: none, attribute: none, heading: none, cleft: none, gap: none, content: none, voice: none, not: [{focus: <subject>}, {front.first: <subject>}]}
            then: position_new_subject
      - if: {either: [{verb.subject: stimulus}, {oblique: <experiencer>, attribute: none}], verb.dative: always, oblique: given, cleft: none, not: [{focus: <subject>}, {front.first: <subject>}]}
        then:
          - subject_follows: true
          - {if: {question: none, wh_phrase: none, exclaim: none, tensed: true, object: none, indirect: none, oblique.preposition: none, not: {oblique.id: <subject.id>}}, then: {early_oblique: <oblique>}}
      - inherited
      - if: {late_subject: given, ask: given}   # "¿Por qué tiene miedo Ana?", "¿Cuándo estará listo el pedido?"
        then:
          cases:
            - {if: {object: {cat: common, determiner: =none, qualifier: none, count: none, placement: none}}, then: {early_complement: <object>}}
            - {if: {object: none, attribute: {cat: ap, qualifier: none, than: none}}, then: {early_complement: <attribute>}}
      - {if: {front.last: [<object>, <indirect>, <oblique>], not: {front.last.quote: true}}, then: {default: {front.last.comma: false}}}
      - {if: {front.last.cat: advp, front.last.adverb.kind: [time, place], front.last.adverb.nominal: true}, then: {default: {front.last.comma: false}}}   # "hoy llueve"

    # "Usted" takes the third person.
    clause_agreement:
      - if: [{subject.formal: true}, {form: imperative, either: [{subject.pronoun.polite: true}, {formal: true, subject: given}]}]
        then:
          - agr: {cat: pronoun, person: 3, formal: true, agreement: <subject.agreement>, outer_number: <subject.outer_number>, outer_concord: <subject.outer_concord>}
          - if: {form: imperative}
            then: {if: {subject.cat: pronoun}, then: {subject_follows: true}, else: {vocative: <subject>, subject.closing: ","}}
          - third_singular
          - first_verb_form
        else: inherited

    choose_addressee:
      - if: [{undergoer.pronoun.polite: true}, {recipient.pronoun.polite: true}]
        then: {agr: {cat: pronoun, person: 3, agreement: singular, formal: true}}
        else: inherited

    pronoun_features:
      - inherited
      - if: {formal: true, not: [{person: 2}, {pronoun.polite: true}]}
        then: {refuse: only a pronoun of the second person can be 'formal'., at: formal}
      - if: {function: given, not: [{function: subject}, {self: <host.agr>}], either: [{formal: true}, {pronoun.polite: true}]}
        then: {if: [{host.agr.formal: true}, {host.agr.pronoun.polite: true}, {host.formal: true}], then: {default: {case: reflexive}}}

    # Without "usted", the verb would be read as that of the person in the clause above.
    mark_weak:
      - unless:
          function: subject
          stressed: [none, false]
          host: {main: none, tensed: true, mood: none}
          either: [{formal: true}, {pronoun.polite: true}]
          host.host.subject.cat: [common, proper]
          not: [{host.host.subject.human: none, host.host.subject.noun.human: false}, {host.host.subject.name.human: false}, {host.controller.pronoun.polite: true}, {host.controller.formal: true}]
        then: inherited

    list_person:
      - {each: members, do: {if: {member.person: 1}, then: {default: {person: 1}}}}
      - {each: members, do: {if: {member.formal: true}, then: {default: {person: 3}}}}
      - inherited

    determiners:
      - inherited
      - {if: {possessor: given}, then: {afterwards: stressed_possessive}}

    dative_clitic:
      parameters: [role]
      do:
        - cases:
            # A phrase is realized at its first position, so `double_dative` supplies the clitic of this one.
            - if: {$role: <early_oblique>}
              then: {if: {$role: {moved: none, emphasis: [none, false], link: none, quote: none, parentheses: none, punctuation: none}}, then: {omit: $role}}
            - if:
                {cluster.personal: given, reflexive: given, cluster.dative: none, $role.moved: none, either: [{agr.person: 3}, {$role.person: 3}],
                 not: [{verb.tonic: true}, {form: [participle, verbless]}, {$role.id: <agr.id>}]}
              then: [{cluster.dative: <$role>, $role.pronoun_form: dative}, {omit: $role.preposition}]
            - else: {use: inherited, with: {role: $role}}

    resume_object:
      - unless: [{object.definite: false}, {object.count: given, object.article: none}, {object.pronoun.negative: true}, {object.predeterminer: given, object.article: none}]
        then: {if: {object.person: 3}, then: inherited, else: {unless: {cluster.personal: given}, then: inherited}}
      - {if: {object.formal: true, cluster.personal.cat: echo}, then: {cluster.personal.formal: true}}

    stressed_object:
      - if:
          either: [{object.stand_in: given}, {object.members.first.stand_in: given}, {object.members.last.stand_in: given}]
          object.pronoun_form: none
          not: [{object: <cleft>}, {existential: true}, {form: [participle, verbless]}]
        then:
          if: {cluster.personal: none, either: [{object.id: <agr.id>}, {object.case: reflexive}]}
          then: [{reflexive: direct, object.pronoun_form: emphatic}, {use: add_clitic, with: {slot: personal, like: agr, form: reflexive}}]
          else: resume_object

    further_clitics:
      - {use: double_dative, with: [{role: oblique}, {role: indirect}]}

    # An infinitive after a preposition can have its own subject.
    first_verb_form:
      - if:
          {form: infinitive, controlled: none, governor: none, wh_phrase: none, role: given, preposition: given, subject: given, subject.id: none,
           either: [{subject.pronoun: none}, {subject.stressed: true}], not: {preposition: =none}}
        then: [{verb_form: infinitive, subject_follows: true}, aspect]
        else: inherited

    # A late subject follows the whole predicate.
    check_late_subject:
      - {if: {attribute.cat: ap, attribute.moved: none, object: none, postverbal: none, subject.pronoun: none}, then: {append: {post_auxiliary: <attribute>}}}
      - {if: {content.controlled: true, content.moved: none, object: none, postverbal: none}, then: {append: {post_auxiliary: <content>}}}

    # "Se" can precede any dative, and after an impersonal "se" a person is "le": "se me cayó", "se le invitó".
    direct_clitic:
      parameters: [role]
      do:
        - if:
            - {impersonal_reflexive: true, not: {$role.human: false}}
            - {$role: <recipient>, cluster: none, either: [{$role.formal: true}, {$role.pronoun.polite: true}], not: {$role.case: reflexive}}   # "le avisaremos"
            - {$role: <experiencer>, $role.person: 3, cluster: none, not: [{$role.id: <agr.id>}, {$role.case: reflexive}]}   # "le preocupa"
          then: {cluster.dative: <$role>, $role.pronoun_form: dative}
          else:
            if: {existential: true, $role.person: 3}   # "los hay"
            then: {cluster.direct: <$role>, $role.pronoun_form: accusative}
            else: {use: inherited, with: {role: $role}}

    subjectless_form:
      - if: {actor: none, preposition: none, tense: none, role: [time, reason, duration, concession, condition], either: [{undergoer: none}, {verb.transitivity: transitive}]}
        then: {form: infinitive}
        else: inherited
