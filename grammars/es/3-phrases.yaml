# Prepositions, pronouns, determiners, comparison and lists.

rules:
  # The preposition of a role, where the words around it select another than the default.
  choose_marker:
    - example: {plan: {noun: hotel, classifier: Miramar}, text: el hotel Miramar}
    - cases:
        - if: {role: classifier, cat: proper, name.initialism: true, either: [{^.noun.relational: true}, {^.noun.dimension: true}, {^.noun: [cambio, número]}]}
          then: {marker: de}
        - {if: {role: classifier, cat: proper, ^.noun.takes_name: true, not: [{name.article: true}, {name.human: false, name.label: none}]}, then: {marker: =none}}
        - {if: {role: qualifier, either: [{as: destination}, {^: {noun: vista, number: plural}}]}, then: {marker: a}}
        - {if: [{role: means, noun.vehicle: given}, {role: manner, noun.vehicle: [a, en]}], then: {marker: <noun.vehicle>}}
        - {if: {role: manner, noun.manner_preposition: given}, then: {marker: <noun.manner_preposition>}}
        - {if: {role: purpose, host.verb.purpose_preposition: given}, then: {marker: <host.verb.purpose_preposition>}}
        - {if: {role: source, host.verb.vantage: true, host.destination: none}, then: {marker: desde}}
        - {if: {role: duration, either: [{range_start: given}, {count.range_start: given}]}, then: {marker: =none}}

  # After the noun, qualities are joined by "y", and an adjective that classifies it precedes them.
  join_describer:
    - example: {plan: {noun: coche, describer: [rápido, seguro, eléctrico]}, text: el coche eléctrico rápido y seguro}
    - if: {previous.adjective.qualitative: true, previous.before: none, member: {cat: ap, before: none, comma: none, parentheses: none}}
      then:
        cases:
          - if: {member.adjective.qualitative: true, previous: {comma: none, parentheses: none}}
            then:
              if: {next.adjective.qualitative: true, next: {comma: none, parentheses: none}, not: [{next.adjective.before: true}, {next.position: before}]}
              then: {member.separator: ","}
              else: {member.conjunction: y}
          - {if: {classifier: none, member: {qualifier: none, than: none, modifier: none, degree: none}}, then: {default: {early_classifier: <member>}}}

override:
  rules:
    mark_role:
      - {if: {role: given, preposition: none, marker: none}, then: choose_marker}
      - inherited

    shared_preposition:
      - {if: {either: [{role: classifier, defaulted: true}, {determiner: =none, preposition: de}], preposition: <prior.preposition>, ^.neither: none}, then: {omit: preposition}, else: inherited}   # "de ida y vuelta"

    place_preposition:
      - {if: {role: source, pronoun.personal: true}, then: {default: {human: true}}}
      - inherited

    time_preposition:
      - example: {plan: {verb: viajar, agent: yo, time: verano}, text: Viajo en verano.}
      - {if: {unspecified: true, describer: none, number: singular, noun.bare_time: true}, then: {articleless: true}}
      - cases:
          - {if: {noun: [día, mañana], number: singular, either: [{describer.first.adjective: siguiente}, {postdeterminer: siguiente}]}, then: {preposition: a}}
          - {if: {noun.day_part: true, qualifier: given, count: none}, then: []}   # "la tarde del lunes"
          - if: [{noun: hora, number: plural, describer: given}, {noun: madrugada, articleless: none, determiner: none},
              {noun: [año, mes], number: singular, determiner: none, quantifier: none, ordinal: none, describer: none, either: [{classifier: given}, {qualifier.first.cat: [common, day, numeral]}]}]
            then: {preposition: en}
          - if: [{noun: [comienzo, final, principio], number: plural, qualifier: given, definite: none}, {noun: hora, definite: none, either: [{ordinal.value: 1}, {describer.first.adjective: último}]}]
            then: {preposition: a, articleless: true}   # "a finales de mayo", "a primera hora"
          - {if: {noun.listed: true, noun.time_preposition: none, noun.own_count: none, count: none}, then: {preposition: durante}}
          - if: [{postdeterminer: último}, {describer.first.adjective: último},
              {noun.article: false, noun.calendar: true, determiner: none, quantifier: none, not: [{postdeterminer: próximo}, {describer.first.adjective: próximo}]}]
            then: {unless: {noun.names_day: true}, then: {preposition: en}}   # "en los últimos años", "en enero pasado"
          - else: inherited

    circumstantial_adjective:
      - {if: {role: condition, adjective.impersonal: true}, then: {marker: si es}}
      - {if: {role: reason}, then: {if: {adjective.copula: estar}, then: {marker: por estar}, else: {marker: por ser}}}
      - inherited

    # "El equipo de la liga", but "un grupo de empresas"
    quantified_noun:
      - if:   # "dos años de experiencia", "la falta de agua", "una mesa de madera"
          self: <^.qualifier.first>
          not: [{noun.calendar: true}, {noun.human: true}, {noun.own_determiner: given}]
          either: [{^.count: given, ^.definite: none, either: [{^.noun.interval: true}, {^.noun: [gol, grado, punto]}]}, {^.definite: false, noun.countable: false, not: {^.noun: [mitad, parte]}},
            {^.noun.bare_complement: true}]
        then: {articleless: true}
      - if:
          {either: [{^.cat: numeral, noun.usually_mass: true}, {^.noun.continuous: true}, {^.cat: coordination, ^2.noun.continuous: true}], countable: none,
           not: [{noun.given_form: plural}, {noun.number: plural}]}
        then: {default: {number: singular}}
      - unless: {^.noun.collective: true, noun.human: false, number: none, not: {noun.given_form: plural}, either: [{^.noun: equipo}, {^.count: none, ^.definite: [none, true]}]}
        then: inherited

    noun_number:
      - {if: {noun.plural_ending: true, noun.listed: false, count: none}, then: {default: {number: plural}}}
      - inherited

    measured:
      - {if: {either: [{noun.usually_mass: true}, {count.unit: percent, noun: [descuento, interés, probabilidad, recargo]}], countable: none, not: {noun.given_form: plural}}, then: {default: {number: singular}}}
      - inherited

    read_own_determiner:
      - default: {quantifier: <noun.own_quantifier>}
      - if: {determiner: none, definite: none, possessor: none}
        then:
          cases:
            - {if: {noun.own_determiner: [el, la, los, las]}, then: {definite: true}}
            - {if: {noun.own_determiner: [un, una, unos, unas]}, then: [{definite: false}, {default: {countable: true}}]}
      - inherited

    # An occupation agrees like an adjective: "la empresa es proveedora".
    noun_gender:
      - {if: {gender: feminine, noun.agentive: true, noun.gender: masculine, noun.animate: none}, then: {default: {human: true}}}
      - {if: {role: perspective, noun.human: true, host.object: none, host.agr: given}, then: {default: {agrees: <host.agr>}}}
      - {if: {occupation: given, agrees.outer_concord: feminine, not: {agrees.gender: masculine}}, then: {default: {gender: feminine}}}
      - if: [{either: [{gender: masculine}, {human: true, gender: none}], noun.masculine_person: true}, {gender: masculine, human: true, noun.human: false, noun.gender: feminine}]
        then: [{concord: masculine}, {default: {human: true}}]
        else: inherited

    headless_attribute:
      - example: {plan: {count: 1, qualifier: ellas}, text: una de ellas}
      - if: {gender: none, possessor: none, qualifier.first.preposition: none, either: [{qualifier.first.pronoun.gender: feminine}, {qualifier.first.noun.gender: feminine}, {qualifier.first.gender: feminine}]}
        then: {concord: feminine}
        else: inherited

    # A pronoun with words of its own cannot be a clitic or be omitted.
    mark_weak:
      - if: {modifier: given, either: [{marker: given}, {role: given}, {function: direct}]}
        then: {refuse: "a personal pronoun as a complement cannot have a 'modifier'. Give it as the 'limiter'.", at: modifier}
      - {unless: {either: [{modifier: given}, {measure: given}, {function: subject, preposition: given}], stressed: [none, false]}, then: inherited}

    mark_reciprocal:
      - example: {plan: {verb: ayudar, agent: {and: [Ana, Eva], id: p}, patient: {id: p, reciprocal: true}}, text: Ana y Eva se ayudan la una a la otra.}
      - {one: el uno, pronoun_form: other}

    quantity:
      - example: {plan: {pronoun: nosotros, quantifier: todo}, text: todos nosotros}
      - cases:
          - {if: {quantifier.predeterminer: true, pronoun: given, fraction: none, multiplier: none}, then: {predeterminer: <quantifier>}}
          - if:   # "media hora", "un cuarto de hora"
              {fraction: given, noun: given, quantifier: none, multiplier: none, count: none, possessor: none, postdeterminer: none, determiner: [none, =none], number: singular,
               either: [{partitive: false, definite: [none, false]}, {definite: false, partitive: none}, {determiner: =none},
                 {definite: none, partitive: none, describer: none, either: [{noun: [hora, minuto, segundo, docena]}, {noun.quantifies: amount, not: {noun: [cantidad, dosis]}}]}]}
            then:
              - undetermined: true
              - if: {fraction: {numerator: 1, denominator: 2, digits: [none, false]}}
                then: {fraction.attributive: true, fraction.agrees: <self>}
                else: {of: de}
              - omit: partitive
          - else: inherited

    article:
      - unless: [{definite: none, host.vocative: [<self>, <^>], not: {role: [possessor, qualifier]}}, {role: perspective, unspecified: true},
          {function: direct, definite: none, possessor: none, qualifier: none, ordinal: none, predeterminer: none, either: [{describer: none}, {prenominal: given}],
           not: {describer.first.degree: superlative}, host.verb: hacer, host.subject: none, noun.weather: true},
          {function: direct, definite: none, possessor: none, qualifier: none, describer: none, predeterminer: none, host.verb: [dar, pasar, sentir, tener], noun.sensation: true},
          {function: direct, definite: none, possessor: none, predeterminer: none, host.verb: [dar, tener], noun: [acceso, derecho]}, {describer.first.adjective: pleno, definite: none},
          {role: manner, unspecified: true, not: {describer.first.degree: superlative}, either: [{preposition: <noun.manner_preposition>}, {preposition: en, number: plural}]},
          {role: [source, destination], unspecified: true, describer: none, host: {source.noun.names_day: true, destination.noun.names_day: true}},
          {role: qualifier, unspecified: true, either: [{number: plural}, {noun.countable: false}, {noun.also_mass: true}, {noun.usually_mass: true}],
           ^.degree: none, ^.adjective.bare_complement: true},
          {role: qualifier, preposition: por, unspecified: true, either: [{^.count: given}, {^.cat: numeral}, {^.noun.dimension: true}]},
          {function: attribute, unspecified: true, noun.names_day: true, host.subject.cat: advp}]
        then: inherited

    np_order:
      - inherited
      - {if: {modifier: given}, then: {order: ... modifier limiter_phrase ...}}
      - {if: {count_last: true, early_postdeterminer: given}, then: {first_postdeterminer: <postdeterminer>}}

    possessive:
      - example: {plan: {noun: autor, qualifier: {verb: leer, agent: yo, patient: novela, gap: patient.possessor}}, text: el autor cuya novela leo}
      - if: {possessor.wh: relative, noun: given}
        then: [{genitive_phrase: <possessor>, possessor.possessed: <self>}, {omit: possessor.preposition}]
        else: inherited

    determiner_number:
      - inherited
      - {if: {determiner.amount: true, not: {countable: none, either: [{noun.usually_mass: true}, {noun.also_mass: true}]}}, then: plural_if_countable}

    quantifier_number:
      - {if: {quantifier: [todo, toda], role: [location, path, source, destination], count: none, noun.whole: true, not: [{noun.calendar: true}, {noun.given_form: plural}]}, then: {default: {number: singular}}}   # "en todo el país"
      - {unless: {quantifier.amount: true, countable: none, definite: none, possessor: none, either: [{noun.usually_mass: true}, {noun.also_mass: true}]}, then: inherited}

    # "Ana es médica", with a name as with a pronoun.
    human_attribute:
      - inherited
      - if: {definite: false, determiner: none, possessor: none, describer: none, qualifier: none, ordinal: none, marker: none, not: [{noun.sexed: true}, {noun.fixed: true}]}
        then: {bare: true}

    # No indefinite article precedes "otro" or "medio".
    indefinite_article:
      - {unless: [{describer.first.adjective: [otro, medio]}, {postdeterminer: otro}, {preposition: sin, describer: none},
          {function: direct, denied: true, number: singular, describer: none, qualifier: none, limiter: none, noun: given, noun.own_determiner: none, host.process: [haber, tener]},   # "no hay ascensor"
          {number: singular, countable: none, describer: none, qualifier: none, either: [{noun.usually_mass: true}, {noun.also_mass: true, definite: none}]}], then: inherited}

    question_word:
      - example: {plan: {carrier: problema, ask: attribute}, text: ¿Cuál es el problema?}
      - cases:
          - {if: {role: distance, marker: a, determiner: none}, then: [mark_role, {wh_word: <role.asks>}]}
          - {if: {role: duration, marker: =none, preposition: none, determiner: none}, then: {wh_word: <role.asks>}}
          - {if: {function: attribute, ^.verb: ser, ^.subject.cat: common, preposition: none, determiner: none, human: none}, then: {wh_word: cuál, copular: true}}
          - {if: {function: attribute, ^.verb: ser, ^.subject.cat: [proper, pronoun], preposition: none, determiner: none, not: [{human: false}, {^.subject.pronoun.human: false}, {^.subject.name.human: false}]}, then: {wh_word: quién, copular: true}}
          - else: inherited

    relative_pronoun:
      - example: {plan: {name: Ana, qualifier: {verb: ver, agent: yo, gap: patient}}, text: "Ana, a quien veo"}
      - cases:
          - {if: {self: <^.possessor>, ^.noun: given}, then: {wh_word: cuyo}}
          - if: {host.relative: given, either: [{host.restrictive: false}, {preposition: given}, {not: {function: [subject, direct]}}, {antecedent.pronoun: lo}]}
            then: [{default: {preposition: <role.before_relative>}}, mark_role, {wh_word: <host.relative>}]
          - {if: {human: true, host.restrictive: false, not: {function: subject}}, then: [mark_role, {wh_word: quien}]}
          - {if: {role: time, preposition: none}, then: {preposition: en, wh_word: el que}}
          - else: inherited

    standard_of_comparison:
      - example: {plan: {adjective: caro, degree: equative, than: {name: Lima, as: location}}, text: tan caro como en Lima}
      - if: {either: [{degree: equative}, {quantifier: [tanto, tantos, tantas]}, {determiner: [tanto, tantos, tantas]}], adjective.than_preposition: none}
        then: [{than.conjunction: como}, {default: {than.role: <than.as>}}, {default: {than.role: adjunct}}, {if: {than.cat: clause}, then: {default: {than.preposition: =none}}}]
        else:
          - {if: {cat: [advp, np], than.cat: numeral, than.as: none, not: {than.value.likely_year: true}}, then: {default: {than.marker: de}}}   # "más de diez"
          - {if: {adjective: [mayor, menor], than.as: none, either: [{than.count: given, than.definite: none}, {than.unit: given}, {than.noun.own_count: true}]}, then: {default: {than.marker: de}}}
          - inherited
      - {if: {than.cat: ap}, then: {default: {than.marker: de lo}}}   # "de lo previsto"

    comparison:
      parameters: [head, better]
      do:
        - {use: inherited, with: {head: $head, better: $better}}
        - {if: {exclamative: given}, then: {order: ... exclamative negation ...}}

    adjective_position:
      - if: {member: {position: none, qualifier: none, than: none, modifier: none}, either: [{member.adjective: [próximo, último]}, {member.degree: superlative, member.adjective: [mayor, menor]},
          {member.adjective: único, definite: [none, true], determiner: none, indefinite: none, role: [none, attribute], not: {noun: [hijo, precio, moneda, mercado, sentido]}}, {member.adjective: antiguo, noun.human: true}]}
        then: {member.before: true}
        else: {unless: {member: {than: given, position: none}}, then: inherited}

    noun_modifiers:
      - if: {ordinal: given, noun: siglo, not: {ordinal.value: [1, 2, 3, 4, 5, 6, 7, 8, 9]}}
        then: {refuse: "a century has a Roman numeral. Give it as the classifier: 'classifier: XX'.", at: ordinal}
      - {if: {title.first.noun: given, number: plural}, then: {default: {title.first.number: plural}}}   # "los señores Ruiz"
      - if: {count: given, definite: [none, false], determiner: none, possessor: none, quantifier: none, limiter: none, describer.first: {adjective: otro, position: none}}
        then: {limiter_phrase: <describer.first>}   # "otros dos pisos"
      - if: {role: time, preposition: desde, count: given, noun.interval: true, definite: none, determiner: none, modifier: none, describer: none, qualifier: none, postdeterminer: none}
        then: {modifier: [{cat: advp, adverb: hace}]}
      - if: {postdeterminer: [próximo, último]}
        then: [{early_postdeterminer: <postdeterminer>}, {if: {determiner: none, possessor: none, indefinite: none}, then: {default: {definite: true}}}]
      - inherited
      - {if: {describer: given, not: {describer.first: <describer.last>}}, then: {each: describer, do: join_describer}}

    mark_superlative:
      - {unless: {cat: advp}, then: inherited}

    position_degree_modifier:
      - example: {plan: {adjective: superior, than: media, modifier: {value: 5, unit: percent}}, text: "un 5\u00a0% superior a la media"}
      - cases:
          - {if: [{degree: given}, {adjective.than_preposition: given}], then: {early_modifier: <modifier>}}
          - if: {adjective.dimension: true, either: [{modifier.first.unit: given}, {modifier.first.count: given}], not: {modifier.first.noun: vez}}
            then: {early_modifier: <modifier>, modifier.first.marker: de, grader: de}   # "de 60 cm de largo"
          - else: inherited

    # "El doble de alto que"
    grade:
      parameters: [head, better]
      do:
        - {unless: {degree: comparative, polarity: none, modifier.last.adverb: [el doble de, el triple de, igual de, la mitad de]}, then: {use: inherited, with: {head: $head, better: $better}}}

    pass_features:
      - inherited
      - if: {polarity: given}
        then:
          if: {member.cat: [clause, graded, coordination]}
          then: {default: {member.polarity: <polarity>}}
          else: {refuse: "only a list of clauses, adjectives or adverbs can have a 'polarity'. Use 'neither'.", at: polarity}

    # One negation has scope over all the alternatives.
    separate_member:
      - example: {plan: {agent: Ana, polarity: negative, or: [{verb: cantar}, {verb: bailar}]}, text: Ana no canta ni baila.}
      - if: {or: given, polarity: negative, member.cat: clause, previous: given, member.polarity: negative, previous.polarity: negative}
        then: {member.conjunction: ni, member.preverbal_negative: true}
        else: inherited

    last_member:
      - example: {plan: {and: [Ana, Juan], correlative: true}, text: tanto Ana como Juan}
      - if: {and: given, correlative: true, not: {members.first.cat: clause}}
        then: {member.conjunction: como}
        else:
          if: {but: given, function: given, host.polarity: negative, not: [{members.first.cat: clause}, {function: subject}]}
          then: {member.separator: ",", member.conjunction: sino}
          else: inherited
