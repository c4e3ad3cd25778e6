# The verb group, clitics, and the order of a clause.

override:
  rules:
    # "Ha tenido que salir". Only a modal of likelihood has a perfect infinitive: "puede haber salido".
    aspect:
      - example: {plan: {verb: llover, modal: volver a, perfect: true}, text: Ha vuelto a llover.}
      - if:
          {modal: given, perfect: true, tensed: true, tense: [none, present], either: [{modal: [querer, saber, tener que, haber que, volver a, seguir, estar a punto de]},
           {modal: poder, either: [{polarity: negative}, {question: true}, {agr.person: [1, 2]}, {agr.formal: true}]}]}
        then: {compound: true}
        else: inherited

    indicative_tense:
      - {if: {verb: soler, tense: past}, then: {verb_form: imperfect}, else: inherited}

    participle_agreement:
      - auxiliary: haber
      - {if: [{voice: passive}, {form: participle}], then: {participle_agrees: <agr>}}

    inflected_verbs:
      - example: {plan: {verb: hablar, mood: imperative, frequency: nunca}, text: No hables nunca.}
      - if: {form: imperative, negated: true}
        then: {use: verbs, with: {slot: operator, form: subjunctive, perfect: compound}}
        else: inherited
      - {if: {process: haber, operator.verb: haber, compound: none}, then: {operator.existential: true}}

    modal_complement:
      - {if: {modal: haber que, compound: none}, then: {operator.existential: true}}
      - inherited

    verb_group:
      - inherited
      - if: {verb_form: imperfect_subjunctive, operator: given, either: [{subjunctive_ending: se}, {subjunctive_ending: none, root.subjunctive_ending: se}]}
        then: {operator.subjunctive_ending: se}

    # "Tampoco viene", with no "no".
    clause_adverb:
      - inherited
      - {if: {better_adverb.negative: true}, then: [find_host, note_negative_position]}

    fixed_clitic:
      - cluster.direct: {cat: echo, pronoun_form: accusative, person: 3}
      - {if: {process.clitic: [la, las]}, then: {cluster.direct.concord: feminine}}
      - {if: {process.clitic: [los, las]}, then: {cluster.direct.agreement: plural}, else: {cluster.direct.agreement: singular}}

    prepositional_pronoun:
      - example: {plan: {carrier: bici, possessor: yo}, text: La bici es mía.}
      - if: {oblique: <possessor>, verb: ser}
        then: [{oblique.pronoun_form: independent, oblique.possessed: <subject>}, {omit: oblique.preposition}]
        else: inherited

    marked_clause:
      - if: {object.cat: [common, coordination], manner: {adverb: [bien, mal, mejor, peor], than: none, placement: none, moved: none}, object.placement: none}
        then: {append: {postverbal: <manner>}}   # "lava bien la fruta"
      - {if: {duration: given, content: given, verb: tardar, duration.placement: none}, then: {append: {postverbal: <duration>}}}   # "tarda un día en llegar"
      - {if: {preverbal: given, not: {voice: passive}}, then: {pre_infinitive: <preverbal>}}
      - inherited

    # A short adverb precedes a finite verb. "No siempre" and "no solo" have another sense, so those follow it.
    position_adverbs:
      - example: {plan: {verb: llover, modifier: ya, polarity: negative}, text: Ya no llueve.}
      - if: {modifier.first: {adverb: [bastante, demasiado, más, menos, mucho, poco, tanto], than: none, placement: none}, either: [{verb.weather: true}, {verb: hacer, object.noun.weather: true}]}
        then: {weather_degree: <modifier.first>}   # "hace mucho frío"
      - {if: {modifier: given, modifier.first.adverb.subjunctive: true, modifier.first.placement: none}, then: {mood_adverb: <modifier.first>}}
      - if: {modifier: given}
        then:
          cases:
            - {if: {has_placed_modifier: true}, then: split_modifiers}
            - if: {tensed: true, either: [{modifier.first.adverb.short: true}, {modifier.first.adverb.kind: sentence}], not: {polarity: negative, modifier.first.adverb: [siempre, solo, sólo]}}
              then: {early_modifier: <modifier>}
            - else: {medial_modifier: <modifier>}
      - if: {tensed: true, either: [{frequency: given}, {time: given}], not: {subject.pronoun.negative: true}}
        then:
          cases:
            - if: {frequency: {adverb.short: true, than: none, placement: none}, not: {polarity: negative, frequency.adverb: siempre}}
              then: {early_adverb: <frequency>}
            - {if: {time: {adverb.short: true, than: none, placement: none, preposition: none}}, then: {early_adverb: <time>}}

    # Nothing separates an auxiliary from its participle.
    order_clause:
      - use: order_around_verbs
        with:
          core: >
            opening_mark mood_adverb wh_phrase exclaimed cleft_copula cleft_phrase cleft_relative early_subject post_subject early_oblique
            early_modifier early_adverb pre_infinitive negator proclitics operator enclitics late_operator modal_verb modal_marker
            low_verb low_clitics progressive_verb passive_auxiliary pre_participle main_verb gerund_clitics weather_degree rest medial_modifier
            post_auxiliary early_complement late_subject
