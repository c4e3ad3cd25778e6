# The order of circumstances, modifiers and connectives, and the field of each.

rules:
  # Time, cause, manner, place.
  collect_adverbials:
    # "immer im Mai", "zuletzt am Montag"
    - if: {time.cat: [nominal, moment, day], time.placement: none, time.moved: none, polarity: none}
      then:
        cases:
          - {if: {frequency.adverb.before_time: true, frequency.placement: none}, then: {append: {outer_adverbials: <frequency>}}}
          - {if: {modifier.first.adverb.before_time: true, modifier.first.placement: none}, then: {append: {outer_adverbials: <modifier.first>}}}
    - use: collect_circumstance
      with: [{role: time}, {role: reason}, {role: condition}, {role: concession}, {role: purpose}, {role: perspective},
        {role: standard}, {role: addition}, {role: substitution}, {role: contrast}, {role: frequency}, {role: duration}]
    - {if: {progressive: true}, then: mark_progressive}
    - {if: {modifier: given}, then: {each: modifier, do: {append: {adverbials: <member>}}}}
    - {if: {by_phrase: given}, then: {append: {adverbials: <by_phrase>}}}
    - use: collect_circumstance
      with: [{role: co_event}, {role: manner}, {role: accompaniment}, {role: means}, {role: instrument}, {role: location},
        {role: beneficiary}, {role: opposition}, {role: comparison}]
    - if: {adjunct: given}
      then:
        each: adjunct
        do:
          - default: {member.role: <member.as>}
          - default: {member.role: adjunct}
          - append: {adverbials: <member>}
    - use: collect_circumstance
      with: [{role: matter}, {role: distance}, {role: extent}, {role: source}, {role: path}, {role: direction},
        {role: destination}, {role: concessive_condition}, {role: inclusion}, {role: exception}, {role: result}]

  # "Gerade" marks an event in progress, unless another phrase gives its time.
  mark_progressive:
    - example: {plan: {verb: lesen, agent: Anna, progressive: true}, text: Anna liest gerade.}
    - if:
        form: finite
        tense: [present, past]
        time: none
        duration: none
        frequency: none
        modal: none
        not: [{perfect: true}, {verb.copula: true}, {modifier.first.adverb.kind: [time, frequency, duration]}, {prior.progressive: true}, {role: time}]
      then: {append: {early_adverbials: {cat: advp, adverb: gerade}}}

  collect_circumstance:
    parameters: [role]
    do:
      - if: {$role: given}
        then: [{$role.role: $role}, {append: {adverbials: <$role>}}, {use: said_once, with: {role: $role}}]

  place_connective:
    - example: {plan: {verb: bleiben, agent: wir, connective: deshalb}, text: Deshalb bleiben wir.}
    - cases:
        - if: {member.comma: true, verb_position: [initial, second]}
          then: [{append: {coordinator: <member>}}, {member.moved: true}]
        - if: {member.adverb: [aber, denn, doch, oder, sondern, und], verb_position: [initial, second]}
          then: {append: {coordinator: <member>}}
        - {if: {member.comma: false, fronted.first.cat: clause, verb_position: second}, then: {append: {resumer: <member>}}}
        - if:
            {fronted: none, wh_phrase: none, prefield: none, cleft_frame: none, elided: none,
             either: [{verb_position: second}, {form: imperative, member.adverb: [bitte, dann, danach, anschließend]}],
             not: {conjunction: [weder, noch]}}
          then: {prefield: <member>}
        - else: {append: {early_adverbials: <member>}}

  place_adverbial:
    - {if: {member.cat: [clause, coordination]}, then: {default: {member.controller: <agr>}}}
    - {if: {member.role: perspective}, then: {member.agrees: <agr>}}
    # "noch keine Antwort", "keine Zimmer mehr"
    - if:
        member.adverb: [nicht mehr, noch nicht]
        polarity: none
        indefinite_objects.last: {cat: common, count: none, quantifier: none, determiner: none, fraction: none, multiplier: none, id: none}
        either: [{indefinite_objects.last.definite: false}, {indefinite_objects.last.indefinite: true, indefinite_objects.last.definite: none, indefinite_objects.last.possessor: none}]
        indefinite_objects.last.noun.given_determiner: none
        indefinite_objects.last.noun.fixed_phrase: none
        indefinite_objects.last.wh: none
      then: {indefinite_objects.last.negated: true, member.reduced: true}
    - cases:
        - {if: {member.placement: [after_subject, after_auxiliary, after_verb, before_verb, postfield]}, then: place_explicitly}
        - if: [{member.cat: clause}, {member.members.first.cat: clause}]
          then:
            if:
              - {member.form: [participle, gerund, verbless]}
              - member.role: co_event
                member.form: none
                member.agent: none
                member.carrier: none
                member.verb.weather: none
                member.tense: none
            then: {append: {inner_adverbials: <member>}}
            else: [{append: {postfield: <member>}}, {omit: member.placement}]
        - if: {member.role.aside: true, not: {member.comma: false}}
          then: [{append: {postfield: <member>}}, {default: {member.comma: true}}, {omit: member.placement}]
        - if: {member.placement: final}
          then:
            if: [{member.comma: true}, {member.parentheses: true}]
            then: {append: {postfield: <member>}}
            else: {append: {late_adverbials: <member>}}
        - if:
            - {member.role: none, member.adverb.kind: sentence}
            - {member.role: [none, time], member.adverb.early: true}
            - {member.role: opposition, verb.dative_opposition: true}
          then: {append: {early_adverbials: <member>}}
        - if: [{member.role: none, member.adverb: mehr, member.degree: none}, {member.reduced: true, member.adverb: nicht mehr}]
          then: {append: {predicates: <member>}}
        - {if: {member.role: purpose, object: given, indefinite_objects.last: <object>, not: {member.noun.action: true}}, then: {append: {predicates: <member>}}}
        - if:
            - {member.role.field: outer}
            - {polarity: negative, member.role: [duration, frequency], not: {member.cat: graded}}   # "zwei Wochen nicht"
            - {polarity: negative, member.role: duration, member.adverb.kind: duration, not: {member.adverb: [lange, ewig, für immer, dauerhaft]}}
            - {member.role: [none, frequency], either: [{member.adverb.kind: time}, {member.adverb.outer: true}]}
          then: {append: {outer_adverbials: <member>}}
        - {if: {member.preposition: [je, pro]}, then: {append: {predicates: <member>}}}
        - {if: {member.role: perspective, either: [{member.cat: graded}, {verb.attribute_preposition: als}]}, then: {append: {predicates: <member>}}}
        - if: [{member.role: manner, member.than: given}, {member.role: accompaniment, verb.pairs: true}]
          then: {append: {predicates: <member>}}
        # "26 Spieler für das Turnier", "eine Strafe gegen den Verein"
        - {if: {member.role: [beneficiary, opposition], object: given, indefinite_objects.last: <object>}, then: {append: {predicates: <member>}}}
        - if: [{member.role.field: predicate}, {member.role: location, verb.locative: true}]
          then: {append: {predicates: <member>}}
        - else: {append: {inner_adverbials: <member>}}
