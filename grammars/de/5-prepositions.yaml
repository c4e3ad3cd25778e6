# The preposition and the case of a phrase.

rules:
  choose_preposition:
    - check_role
    - cases:
        - {if: [{noun.prepositional: true}, {text.prepositional: true}], then: []}
        - if: {preposition: given}
          then:
            - if: {preposition.translation: given}
              then: {refuse: "'<preposition>' is English. Did you mean '<preposition.translation>'?", at: preposition}
            # "außer am Montag", "als in Paris"
            - if:
                role.outer_preposition: given
                not: [{preposition: <role.preposition>}, {preposition: =none}, {preposition.pronominal: none}]
              then: {outer_preposition: <role.outer_preposition>}
        # "höher als in der Vorwoche", "außer am Montag"
        - if:
            role: [than, as, exception]
            as: none
            noun.calendar: true
            definite: none
            count: none
            host.agr: given
            not: [{host.agr.noun.calendar: true}, {host.agr.name.time_preposition: given}, {host.object.noun.calendar: true}, {host.attribute.noun.calendar: true}]
          then: [{outer_preposition: <role.outer_preposition>}, mark_time]
        - if: {role: [than, as], as: given}
          then: [{outer_preposition: <role.preposition>}, mark_compared_circumstance]
        - if: [{role: given}, {marker: given}]
          then: [{defaulted: true}, default_preposition]
    - {if: {as: <role>}, then: {omit: as}}
    - if: {preposition: given}
      then:
        - {if: [{preposition.bare: true, not: {role: than}}, {noun.article: false}], then: {default: {articleless: true}}}
        - if: {preposition: in, noun.state: true, describer: none, qualifier: none, possessor: none, id: none, number: singular}
          then: {default: {articleless: true}}
        - if: {noun.ailment: true, definite: none, possessor: none, qualifier: none, id: none, not: {preposition: [als, wie, =none]}}
          then: {if: [{number: plural}, {noun.countable: false}], then: {default: {articleless: true}}}
        - {if: {preposition: [ab, bis, seit, von], cat: np, wh: none}, then: mark_boundary}
        - position_preposition

  # "die Küste entlang", "vom Turm aus"
  position_preposition:
    - example: {plan: {noun: Turm, preposition: von aus}, text: vom Turm aus}
    - cases:
        - {if: {preposition.postposition: true}, then: [{postposition: <preposition>}, {omit: preposition}]}
        - if: {preposition.second_word: given}
          then: [{inner_preposition: <preposition.first_word>, postposition: <preposition.second_word>}, {omit: preposition}]

  # "seit Montag", "bis nächste Woche", "bis 9 Uhr", but "bis zur Lieferung".
  mark_boundary:
    - example: {plan: {noun: Lieferung, preposition: bis}, text: bis zur Lieferung}
    - cases:
        - if:
            definite: none
            determiner: none
            possessor: none
            qualifier: none
            ordinal: none
            either:
              - {describer: none, postdeterminer: none, either: [{noun.date_word: true}, {name.date_word: true}, {noun.article: false}]}
              - noun.calendar: true
                count: none
                number: singular
                not: [{noun.has_first_member: true}, {noun: [Minute, Sekunde, Stunde, Tag]}]
                either: [{describer.first.adjective.deictic: true}, {postdeterminer.deictic: true}]
          then: {default: {articleless: true}}
        - if:
            preposition: bis
            case: [none, dative]
            either: [{noun: given}, {pronoun: given}, {name.article: true}]
            not: [{noun: Uhr}, {period_part: true}, {inner_modifiers: given}, {count: given, ordinal: none}, {determiner: =none}, {noun.fixed_phrase: true}, {noun.given_adjective: given}]
          then: {inner_preposition: zu, case: dative}

  mark_compared_circumstance:
    - example: {plan: {adjective: teuer, than: {name: Italien, as: location}}, text: teurer als in Italien}
    - cases:
        - {if: {as: location}, then: mark_location}
        - {if: {as: time}, then: mark_time}
        - else: {refuse: "give this phrase a 'preposition'; 'as' can be only 'location' or 'time' here.", at: as}

  mark_location:
    - {use: take_preposition, with: {feature: place_preposition}}
    - {if: [{human: true}, {cat: numeral}], then: {default: {preposition: bei}}, else: {default: {preposition: in}}}

  take_preposition:
    parameters: [feature]
    do:
      - cases:
          - if: {wh: relative}
            then: [{default: {preposition: <antecedent.noun.$feature>}}, {default: {preposition: <antecedent.name.$feature>}}]
          - {if: {noun: given}, then: {default: {preposition: <noun.$feature>}}}
          - {if: {name: given}, then: {default: {preposition: <name.$feature>}}}

  mark_destination:
    - example:
        plan: {verb: fahren, agent: wir, destination: {or: [Berlin, Anna, Meer]}}
        text: "Wir fahren nach Berlin, zu Anna oder ans Meer."
    - cases:
        - {if: {host.verb.static_destination: true}, then: [mark_location, {default: {case: dative}}]}
        - {if: {noun.calendar: true, count: given, ordinal: none, either: [{host.verb.scalar: true}, {host.source: none}]}, then: {preposition: auf}}
        - if: [{cat: [moment, day]}, {is_year: true}, {noun.calendar: true}, {noun: Uhr}]
          then:
            - {if: {host.verb.reschedules: true}, then: {preposition: auf}, else: {preposition: bis}}
            - {if: {cat: np, ordinal: none, either: [{noun.date_word: true}, {host.source: given}]}, then: {default: {articleless: true}}}
        - {if: {cat: score, host.verb.scalar: none}, then: {preposition: zu}}
        - {if: [{cat: [numeral, fraction, score, time_span]}, {count: given, host.verb.scalar: true}], then: {preposition: auf}}
        - {if: {host.verb.goal_preposition: given, cat: np, not: {name.place: true}}, then: {preposition: <host.verb.goal_preposition>}}
        - {if: {host.verb.approaches: true, noun.building: true}, then: {preposition: zu}}
        - else:
            - {use: take_preposition, with: {feature: destination_preposition}}
            - cases:
                - {if: [{human: true}, {cat: [pronoun, address]}], then: {default: {preposition: zu}}}
                - if: {cat: proper, name.article: none, describer: none, not: {definite: true}}
                  then: {default: {preposition: nach}}
                - if: {noun.compass: true, describer: none, definite: none}
                  then: {default: {preposition: nach, articleless: true}}
                - else: [{default: {preposition: <host.verb.result_preposition>}}, {default: {preposition: in}}]

  mark_source:
    - example:
        plan: {verb: kommen, agent: er, source: {or: [Schweiz, Arzt, Bahnhof]}}
        text: "Er kommt aus der Schweiz, vom Arzt oder vom Bahnhof."
    - cases:
        - {if: [{noun.calendar: true}, {noun.compass: true}], then: {default: {preposition: von, articleless: true}}}
        - {if: {host.verb.distance_preposition: given, either: [{unit: given}, {count: given}]}, then: {preposition: <host.verb.distance_preposition>}}
        - {if: {host.verb.source_preposition: given, noun: given}, then: {preposition: <host.verb.source_preposition>}}
        - if:
            - {name.place: true, name.place_preposition: none, not: {host.destination: given, name.article: none}}
            - {wh: relative, antecedent.noun: given, antecedent.noun.place_preposition: [none, in], not: {human: true}}
            - {noun: given, noun.place_preposition: [none, in], count: none, not: {human: true}, host.destination: none}
          then: {preposition: aus}
        - else: {preposition: von}

  mark_time:
    - example: {plan: {verb: kommen, agent: er, time: {noun: Woche, describer: nächst}}, text: Er kommt nächste Woche.}
    - cases:
        - {if: {noun: Uhr}, then: {if: {count.range_start: given}, then: {preposition: von}, else: {preposition: um}}}
        - {if: {noun.point_preposition: given, ordinal: none, describer: none, postdeterminer: none}, then: {preposition: <noun.point_preposition>}}
        - {if: {count: given, either: [{quantifier: alle}, {determiner: alle}]}, then: {default: {case: accusative}}}
        - if:
            - {count: given, ordinal: none}
            - {noun.given_number: given, noun.given_determiner: none}
            - {cat: time_span}
            - {unit: given}
          then: {preposition: in}
        - if:
            noun.calendar: true
            definite: none
            either:
              - {determiner: jeder}
              - {noun.given_determiner: [diese, diesen, dieses, jede, jeden, jedes]}
              - {quantifier: jeder}
              - determiner: none
                possessor: none
                qualifier: none
                number: singular
                not:
                  noun.date_word: none
                  noun.given_adjective: none
                  not: {noun: [Frühjahr, Herbst, Jahr, Monat, Nacht, Quartal, Saison, Semester, Sommer, Winter, Woche, Wochenende]}
                either:
                  - {describer.first.adjective.deictic: true}
                  - {postdeterminer.deictic: true}
                  - {late_adjective.adjective.deictic: true}
          then: {default: {case: accusative, articleless: true}}
        - if: {name.time_preposition: given, either: [{describer.first.adjective.deictic: true}, {postdeterminer.deictic: true}]}
          then: {default: {case: accusative, articleless: true}}
        - {if: [{cat: [numeral, canned]}, {name.four_digits: true}, {noun.fixed_phrase: true}], then: []}
        - else: [{use: take_preposition, with: {feature: time_preposition}}, {default: {preposition: während}}]

  choose_case:
    - unless:   # the genitive shows on a determiner, an adjective or a name
        - {article: given}
        - {demonstrative: given}
        - {declension: mixed}
        - {determiner: given, not: {determiner.invariable: true}}
        - {quantifier: given, quantity_phrase: none, not: {quantifier.invariable: true}}
        - count: none
          genitive_phrase: none
          quantified: none
          either: [{describer: given}, {ordinal: given}, {postdeterminer: given}, {late_adjective: given}]
        - {count.value: 1, count.unit: none, count.currency: none, count.modifier: none, not: {count.digits: true}}
        - {pronoun.number: plural, pronoun.personal: none}
        - {pronoun: das}
        - {role: possessor, name.place: true, name.sibilant: none, ^.article: der}   # die Hauptstadt Frankreichs
        - {role: qualifier, preposition: none, name.place: true, name.sibilant: none, ^.describer.first.degree: superlative}
        - {noun.opening_case: genitive}
      then: replace_genitive
    - mark_case
    - if:
        noun.fixed_phrase: true
        either:
          - {noun.opening_case: [nominative, direct], case: [dative, genitive]}
          - {noun.opening_case: [nominative, not_accusative], case: accusative}
      then: {refuse: "'<noun>' cannot be declined for the <case>. Give its noun, determiner and describers separately.", at: noun}
    - {if: {prior: given}, then: shared_preposition}

  # The accusative marks a direction, a topic or the complement of a word, and the dative a place or a time.
  two_way_case:
    - example: {plan: {noun: Brief, qualifier: {noun: Mieter, preposition: an}}, text: der Brief an den Mieter}
    - cases:
        - {if: {role: [location, attribute]}, then: {case: dative}}
        - {if: {role: time, not: {preposition: über}}, then: {case: dative}}
        - {if: {role: [destination, direction, opposition]}, then: {case: accusative}}
        - if: {role: qualifier, not: {preposition: <marker>}}
          then:
            if:
              - {preposition: [an, auf, in, über], ^.noun.takes_goal: true}
              - {preposition: [an, auf, über], ^.noun.takes_topic: true}
              - {preposition: über, either: [{^.noun.action: true}, {^.cat: graded}, {count: given}, {cat: numeral}]}
              - {preposition: an, human: true}
            then: {case: accusative}
            else: {case: dative}
        - if: {preposition: <host.verb.object_preposition>, not: {role: qualifier}}
          then: [{default: {case: <host.verb.object_case>}}, {default: {case: accusative}}]
        - if: {preposition: <host.verb.theme_preposition>, not: {role: qualifier}}
          then: [{default: {case: <host.verb.theme_case>}}, {default: {case: accusative}}]
        - if:
            not: {role: qualifier}
            either: [{preposition: <host.verb.dative_preposition>}, {host.verb.locative: true, not: [{role: [matter, path, duration]}, {host.attribute: given}]}]
          then: {case: dative}
        - if:
            - {preposition: über}
            - {preposition: <host.verb.goal_preposition>}
            - {preposition: an, human: true}
            - preposition: [an, auf, in]
              either: [{preposition: <marker>}, {role: matter}, {role: none, not: {^: none}, either: [{self: <^.oblique>}, {self: <^.indirect>}]}]
          then: {case: accusative}
        - else: {case: dative}

  # Where no word would show the genitive, "von" or the dative replaces it.
  replace_genitive:
    - example: {plan: {noun: Tag, count: 3, preposition: innerhalb}, text: innerhalb von drei Tagen}
    - cases:
        - {if: {case: given}, then: []}
        - if: {preposition: none, role.case: genitive, not: [{noun.prepositional: true}, {text.prepositional: true}]}
          then: {preposition: von}
        - {unless: {preposition.case: genitive}, then: []}
        - {if: {preposition.takes_dative: true}, then: {case: dative}}
        - else: {inner_preposition: von, case: dative}

  mark_case:
    - {if: {case: independent}, then: {omit: case}}
    - assign_case

override:
  rules:
    mark_phrase:
      - choose_preposition
      - {if: {article: none}, then: replace_genitive}
      - mark_case
      - {if: {prior: given}, then: shared_preposition}

    default_preposition:
      - cases:
          - {if: {marker: given}, then: {preposition: <marker>}}
          - {if: {role: [time, frequency], noun: Mal, either: [{ordinal: given}, {describer.first.adjective: [erst, letzt, wiederholt]}]}, then: {preposition: zu}}
          - {if: {role: [location, destination], noun.region_plural: true, number: plural}, then: {preposition: in}}
          - {if: {role: purpose, noun.action: true, possessor: none, determiner: none, describer: none, number: singular}, then: {preposition: zu}}
          - {if: {role: comparison, host.verb.scalar: true, either: [{noun.calendar: true}, {cat: [moment, day]}]}, then: {preposition: gegenüber}}
          - if: {role: source, host.distance: given, host.verb.locative: true}
            then: {preposition: von, postposition: entfernt}
          - {if: {role: [destination, result], host.verb: kommen, host.subject.pronoun: es, noun.destination_preposition: none, noun: given, definite: false}, then: {preposition: zu}}
          - {if: {role: extent, host.verb.trades: true, either: [{currency: given}, {noun.measure: true}]}, then: {preposition: für}}
          - if:
              {role: frequency, noun.calendar: true, count: none, determiner: none, quantifier: none, describer: none, definite: none,
               noun.given_determiner: none, noun.given_number: none, number: singular}
            then: {preposition: pro}
          - {if: {role: location}, then: mark_location}
          - {if: {role: destination}, then: mark_destination}
          - {if: {role: source}, then: mark_source}
          - {if: {role: time}, then: mark_time}
          - if: {role: duration}
            then:
              cases:
                - if: {host.verb.duration_preposition: given, not: {noun.fixed_phrase: true}}
                  then: {preposition: <host.verb.duration_preposition>}
                - if: {noun.listed: true, count: none, noun.given_number: none, not: [{noun.calendar: true}, {noun.fixed_phrase: true}, {host.verb.lasts: true}, {noun: [Weile, Zeit, Moment, Augenblick, Leben, Ewigkeit, Halbzeit]}]}
                  then: {preposition: während}
                - {if: {host.object: given, count: given, host.verb.lasts: none}, then: {preposition: lang}}
          - {if: {role: result, host.verb.result_preposition: given}, then: {preposition: <host.verb.result_preposition>}}
          - if:
              {role: [means, instrument], noun.means_preposition: given, definite: [none, false], number: singular, describer: none,
               determiner: none, possessor: none, qualifier: none, count: none, noun.given_determiner: none}
            then: [{preposition: <noun.means_preposition>}, {default: {articleless: true}}]
          - {if: {role: extent, host.verb.lasts: true}, then: []}
          - if:
              role: extent
              either: [{unit: percent}, {cat: fraction}, {noun: [Hälfte, Prozent, Teil]}]
              not: {host.verb.fills: none, not: {host.attribute.cat: ap, host.attribute.degree: none, host.attribute.than: none, host.attribute.adjective.scalar: none}}
            then: {preposition: zu}
          - {if: {role: distance, host.verb.distance_preposition: given}, then: {preposition: <host.verb.distance_preposition>}}
          - {if: {role: instrument, host.verb.instrument_preposition: given}, then: {preposition: <host.verb.instrument_preposition>}}
          - {if: {role: opposition, host.verb.dative_opposition: true}, then: {default: {case: dative}}}
          - {if: {role: result, cat: score}, then: {preposition: zu}}
          - {if: {role: direction, noun.compass: true}, then: {default: {preposition: nach, articleless: true}}}
          - {if: {role: path, either: [{noun.place_preposition: auf}, {cat: proper, name.article: none}]}, then: {preposition: über}}
          - {if: {role: [means, manner], noun: Fuß, describer: none}, then: {default: {preposition: zu, articleless: true}}}
          - {if: {role: reason, noun.reason_preposition: given}, then: {preposition: <noun.reason_preposition>}}
          - if: {role: matter}
            then:
              - default: {preposition: <host.verb.matter_preposition>}
              - if: {preposition: none, host.verb.theme_preposition: given}
                then: [{marker: <host.verb.theme_preposition>}, {default: {governed_case: <host.verb.theme_case>}}]
              - if:
                  preposition: none
                  marker: none
                  host.undergoer: none
                  host.verb.object_preposition: [auf, an, nach, über, um, von, vor]
                then: [{marker: <host.verb.object_preposition>}, {default: {governed_case: <host.verb.object_case>}}]
              - inherited
          - if:
              role: qualifier
              either: [{noun.calendar: true, noun.time_preposition: an}, {name.time_preposition: an}]
              count: none
              ordinal: none
            then: {preposition: an}
          - else: inherited

    # A preposition that can contract is repeated before an article: "im Haus und im Garten".
    shared_preposition:
      - if:
          {defaulted: true, preposition: <prior.preposition>, postposition: none, pro_form: none, prior.pro_form: none,
           inner_preposition: none, not: [{^.correlative: true}, {^.neither: given}, {^.but: given}]}
        then:
          unless: {preposition: [an, bei, in, von, zu], either: [{article: der}, {prior.article: der}]}
          then: {omit: [preposition, outer_preposition]}

    assign_case:
      - example:
          plan: {verb: legen, agent: ich, theme: Buch, destination: {noun: Bett, preposition: unter}}
          text: Ich lege das Buch unter das Bett.
      - cases:
          - {if: {case: given}, then: []}
          - if: {preposition.transparent: true}
            then:
              cases:
                - {if: {object_related: true}, then: {case: accusative}}
                - else: {case: nominative}
          - {if: {preposition.two_way: true, not: {governed_case: given, preposition: <marker>}}, then: two_way_case}
          - {if: {preposition: =none, governed_case: given}, then: {case: <governed_case>}}
          - {if: {preposition: none, governed_case: none, object_related: true}, then: {case: accusative}}
          - else: inherited

    # A name, a number or a date shows no case, so it can follow any preposition.
    assign_unlisted_case:
      - if: [{cat: [numeral, moment, day, canned, address, score]}, {cat: proper, article: none, describer: none}]
        then: {case: nominative}
        else: inherited

words:
  role:
    entry:
      field: [outer, predicate]   # it precedes "nicht", or follows the objects
      aside: boolean              # it follows the verb cluster, after a comma
      outer_preposition: word     # before a preposition that the plan gives
  preposition:
    entry:
      takes_dative: boolean       # where the genitive would not show. Any other takes "von"
      first_word, second_word: word   # the parts of a circumposition
  text:
    entry: {'prepositional, has_comma': boolean}
    guesses:
      - {match: '(?s)(?:{{leading_preposition}}) .+', entry: {prepositional: true}}
      - {match: '.*, .*', entry: {has_comma: true}}
      - {match: '(?s).*[.?!]', entry: {sentence: true}}

fragments:
  leading_preposition: [ab, am, an, ans, auf, aufgrund, aus, außer, bei, beim, bis, durch, für, gegen, gegenüber, hinter, im, in,
    innerhalb, ins, laut, mit, nach, neben, ohne, per, pro, seit, statt, trotz, über, um, unter, vom, von, vor, während, wegen,
    zu, zum, zur, zwischen]
