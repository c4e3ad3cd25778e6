# The copulas, clauses with no agent, complement clauses, and the words that introduce a clause.

rules:
  choose_copula:
    - example: {plan: {carrier: reunión, location: Madrid}, text: La reunión es en Madrid.}
    - if:
        - either: [{attribute.adjective.copula: estar}, {attribute.members.first.adjective.copula: estar}]
          not:
            - either: [{attribute.adjective.personal_state: true}, {attribute.members.first.adjective.personal_state: true}]
              carrier: {noun.human: false, noun.animate: none, noun.organization: none, human: none}
            - either: [{attribute.adjective.physical_state: true}, {attribute.members.first.adjective.physical_state: true}]
              carrier.noun.stateless: true
        - {attribute.preposition: de, attribute.noun.state: true}
        - {attribute.past_participle: given}
        - {attribute.adverb.kind: [place, manner]}
        - {attribute.preposition.copula: estar}
        - {attribute.cat: ap, attribute.adjective: [listo, seguro], either: [{attribute.qualifier: given}, {content: given}]}
        - attribute: none
          either: [{location: given}, {distance: given}, {accompaniment: given}, {opposition: given}, {direction: given}, {manner: given}]
          not: [{carrier.noun.event: true}, {carrier: <gap.last>, antecedent.noun.event: true}]
      then: {verb: estar}

  # "Le pide que se quede": after these verbs an infinitive would have the speaker as its subject.
  reported_order:
    - example: {plan: {verb: pedir, agent: yo, recipient: tú, content: {verb: venir}}, text: Te pido que vengas.}
    - {form: subjunctive, actor: {cat: pronoun, pronoun: personal, number: <controller.agreement>, concord: <controller.outer_concord>}}
    - {if: {controller.formal: true}, then: {actor.person: 3}, else: {actor.person: <controller.person>}}
    - omit: mood

  relative_word: [{order: preposition wh_word}]

override:
  rules:
    default_verb:
      - {if: {verb: none, either: [{carrier: given}, {attribute: given}], not: {existential: true}}, then: choose_copula}
      - inherited
      - {if: {verb: haber, agent: none, content: none}, then: {default: {existential: true}}}

    choose_construction:
      - if: {verb: importar, experiencer: none, recipient: none, either: [{patient: given}, {agent: given}, {source: given}]}
        then: {direct_sense: true}
        else: inherited

    clause_form:
      - if:
          {main: none, actor: none, form: none, voice: [none, active], controller: [<^.indirect>, <^.oblique>, <^2.indirect>],
           either: [{governor: given, mood: imperative}, {governor.directive: true, tense: none, ask: none, mood: none, attribute: none, perfect: none, progressive: none}],
           not: [{existential: true}, {modal: haber que}, {verb.weather: true}, {verb.impersonal: true}, {verb.subject: stimulus}, {verb.extraposes: true},
             {verb.presentative: true, undergoer: given}, {content.verb.weather: true}, {verb: hacer, either: [{undergoer.unit: given}, {undergoer.noun.weather: true}]}]}
        then: reported_order
        else: inherited

    choose_subject:
      - example: {plan: {verb: pagar, modal: haber que, patient: {noun: tasa, number: plural}}, text: Hay que pagar las tasas.}
      - cases:
          - {if: {not: {modal: haber que}}, then: inherited}
          - if: {actor: none, form: finite, voice: [none, active], existential: none}
            then: impersonal
          - else: {refuse: "'haber que' needs a finite, active clause with no subject. Use 'tener que'.", at: modal}

    # "El gato intenta lavarse"
    understand_subject:
      - if: {actor: none, voice: none, undergoer.id: <controller.id>, controller: <^.subject>, not: {governor.complement: that},
          either: [{controller.human: true}, {controller.noun.human: true}, {controller.noun.animate: true}, {controller.name.human: true}, {controller.pronoun.human: true}]}
        then: {controlled: true}
        else: {unless: [{actor: none, verb: ser, attribute.adverb.kind: time}, {modal: haber que}, {actor.cat: pronoun, actor.modifier: given, actor.id: none},
          {actor: none, verb: hacer, undergoer.noun.weather: true}], then: inherited}   # "dice que es tarde"

    embedded_form:
      - example: {plan: {verb: seguir, content: {verb: llover}}, text: Sigue lloviendo.}
      - if: {form: none, controlled: true, governor.gerund: true}
        then: {form: gerund, role: adjunct}
        else:
          cases:
            - {if: {form: none, role: result, preposition: none}, then: {form: finite}}
            - if: {form: none, role: [manner, means, co_event], controlled: true, polarity: negative, preposition: none, ^.cat: clause}
              then: {form: infinitive, preposition: sin, preverbal_negative: true}   # "sin pagar"
            - else: inherited

    agentless:
      - example: {plan: {verb: gustar, experiencer: yo, content: {verb: nadar}}, text: Me gusta nadar.}
      - cases:
          - if: [{verb.impersonal: true}, {verb.subject: stimulus, content: given}, {undergoer: <experiencer>, verb.dative: always},
              {verb: hacer, undergoer.noun.weather: true}]
            then: impersonal
          - if:   # "Se habla inglés", "se tarda poco en llegar"
              - {verb.takes_language: true, undergoer.noun.language: true, voice: none}
              - {undergoer: none, content: given, voice: none, verb: {transitivity: intransitive, infinitive_preposition: [en, por], copula: none, pronominal: none}}
            then: passive
          - {if: {verb: olvidarse, undergoer: given, recipient: given}, then: {subject: <undergoer>}}   # "se me olvida la llave"
          - else: inherited

    anyone:
      - example: {plan: {verb: quejarse, patient: ruido}, text: Uno se queja del ruido.}
      - {if: {verb.pronominal: true}, then: [{subject: {cat: pronoun, pronoun: uno}}, place_undergoer], else: inherited}

    subordinator:
      - example: {plan: {verb: salir, agent: yo, reason: {verb: llover}, front: reason}, text: "Como llueve, salgo."}
      - {if: {role: reason, preposition: none, self: <^.front.first>}, then: {preposition: como, defaulted: true}, else: inherited}

    complement_form:
      - {if: {^.form: imperative, actor: none, tense: none, modal: none, perfect: none, not: {verb.transitivity: intransitive, undergoer: given}, governor: [pensar, recordar]},
         then: {form: infinitive}, else: inherited}

    content_complementizer:
      - example: {plan: {verb: insistir, agent: Ana, content: {verb: llover}}, text: Ana insiste en que llueve.}
      - cases:
          - {if: {preposition: =none}, then: inherited}
          - {if: {governor.clause_preposition: given}, then: {preposition: <governor.clause_preposition>, defaulted: true}}
          - {if: {marker: [a, con, de, en, para]}, then: {preposition: <marker>, defaulted: true}}
          - {if: {role: qualifier, ^.cat: np}, then: {preposition: de, defaulted: true}}   # "la idea de que"
          - else: inherited

    nonfinite_marker:
      - {if: {form: verbless, role: condition, preposition: none, attribute.adjective.impersonal: true}, then: {preposition: si es}, else: inherited}

    infinitive_marker:
      - example: {plan: {verb: venir, agent: Ana, purpose: {verb: comer}}, text: Ana viene a comer.}
      - cases:
          - {if: {role: purpose, ^: {verb.motion: true, polarity: none, cleft: none, undergoer: none, extent: none}, moved: none, polarity: none,
              not: {^.verb.scalar: true, ^.subject.noun.human: false}}, then: {preposition: a}}
          - {if: {role: purpose, ^.verb.purpose_preposition: given, moved: none, polarity: none}, then: {preposition: <^.verb.purpose_preposition>}}
          - {if: {governor.subject: stimulus, role: none}, then: []}
          - {if: {governor: dejar, ^.undergoer: none, ^.recipient: none,   # "dejo de fumar", but "lo dejo fumar" and "deja hervir la leche"
              not: {^.form: imperative, ^.polarity: none, undergoer: given, verb.transitivity: [alternating, intransitive], verb.object_preposition: none}},
             then: {preposition: de}}
          - else: inherited

    later_clause: [inherited, {if: {conjunction: pero, not: {comma: false}}, then: {default: {separator: ","}}}]

    exclaim_degree:
      - example: {plan: {carrier: Ana, attribute: alto, exclaim: attribute}, text: ¡Qué alta es Ana!}
      - {exclaimed: <exclaim>, exclaim.exclamative: qué}

    exclaim_noun:
      - exclaim.determiner: qué

    tag_question:
      - example: {plan: {verb: cantar, agent: Ana, tag: true}, text: "Ana canta, ¿verdad?"}
      - check_tag
      - {question: true, tagged: true, tag_comma: ",", tag_words: ¿verdad}

    cleft:
      - example: {plan: {verb: cantar, tense: past, agent: yo, cleft: agent}, text: Fui yo quien canté.}
      - extract_cleft
      - afterwards:
          - cleft_copula: {cat: verbal, verb: ser}
          - {if: {verb_form: [simple_past, imperfect]}, then: {cleft_copula.form: <verb_form>}, else: {cleft_copula.form: present}}
          - if: {cleft: [<subject>, <object>], cleft.preposition: none}
            then: {cleft_copula.person: <cleft.person>, cleft_copula.number: <cleft.agreement>}
            else: {cleft_copula.person: 3, cleft_copula.number: singular}
          - cleft_relative: {cat: relative_word}
          - cases:
              - {if: {cleft.role: [location, destination]}, then: {cleft_relative.wh_word: <cleft.role.relative>}}
              - {if: {cleft.role: time}, then: {cleft_relative.wh_word: cuando}}
              - {if: {cleft.role: [manner, means]}, then: {cleft_relative.wh_word: como}}
              - else:
                  - {if: {cleft.cat: clause}, then: {default: {cleft_relative.preposition: <cleft.role.preposition>}}, else: {default: {cleft_relative.preposition: <cleft.preposition>}}}
                  - if: [{cleft.human: true}, {cleft.noun.human: true}, {cleft.name.human: true}, {cleft.members.first.name.human: true}, {cleft.pronoun.personal: true, cleft.human: none}]
                    then: {cleft_relative.wh_word: quien, cleft_relative.number: <cleft.agreement>}
                    else: {cleft_relative.wh_word: lo que}

    gapping:
      - example:
          plan: {verb: comer, gapping: true, and: [{agent: Ana, patient: pera}, {agent: Juan, patient: manzana}]}
          text: Ana come la pera y Juan, la manzana.
      - {unless: [{progressive: true}, {prior.progressive: true}, {early_subject: none}], then: inherited}
      - {if: {gapped: true}, then: {default: {subject.closing: ","}}}

    # The opening mark follows the connectives and the fronted phrases: "Si llueve, ¿vienes?"
    final_mark:
      parameters: [slot]
      do:
        - {use: inherited, with: {slot: $slot}}
        - cases:
            - {if: {tagged: true}, then: []}
            - {if: {question: true}, then: {if: {introduced: true}, then: {opening_mark: ¿}, else: {opening_mark: ¶¿}}}
            - {if: {exclaims: true}, then: {if: {introduced: true}, then: {opening_mark: ¡}, else: {opening_mark: ¶¡}}}

    enclose_phrase:
      - example: {plan: {noun: libro, sentence: true, punctuation: "?"}, text: ¿El libro?}
      - if: {opening_mark: none, tagged: none, parentheses: none}
        then:
          cases:
            - {if: {punctuation: "?"}, then: {if: {capital: given}, then: {default: {opening: ¶¿}}, else: {default: {opening: ¿}}}}
            - {if: {punctuation: "!"}, then: {if: {capital: given}, then: {default: {opening: ¶¡}}, else: {default: {opening: ¡}}}}
      - inherited

    # Canned text keeps its own final mark, and the sentence gets no second one.
    quoted_sentence:
      - if: {cat: canned}
        then: [{close_quote: ended}, {if: {governor: given, moved: none}, then: {default: {opening: ":"}}}]
        else: inherited

    add_quotes: [find_quote_level, inherited]

    clause_order:
      - {if: [{opener: given}, {fronted: given}, {resumer: given}, {vocative: given}], then: {introduced: true}}
      - inherited

    mark_clausal_list:
      - inherited
      - default: {tagged: <members.last.tagged>}
      - order: ... opening_mark members ...

categories:
  clause:
    internal:
      cleft_copula: {values: any, doc: The verb that opens a cleft sentence}
      cleft_relative: {values: any, doc: The relative word after the phrase of a cleft sentence}
  relative_word: {is: phrase}
