# Adjectives, participles and adverbs.

categories:
  graded:
    internal:
      inflection_degree: {values: [comparative, superlative], doc: The degree that its head inflects for}
      prehead: {values: any, doc: The qualifiers that precede its head}
      measures: {values: any, doc: "Its modifiers, if they are a measure that precedes `prehead`"}
      reduced: {values: boolean, doc: "An object carries its negation as \"kein\""}
      verb_rest: {word: clitic, doc: The fixed words of a multiword participle}
      standard_phrase: {values: any, doc: "Its `than`, unless that follows a noun"}
  np:
    internal:
      standards: {values: any, doc: The `than` of its describers}

rules:
  mark_adjective_qualifier:
    - example: {plan: {carrier: er, attribute: {adjective: stolz, qualifier: Sohn}}, text: Er ist stolz auf den Sohn.}
    - member.role: qualifier
    - default: {member.controller: <agrees>}
    - {if: {member.placement: postfield}, then: extrapose_qualifier}
    - {if: {member.noun.countable: false, member.describer: none, member.qualifier: none}, then: {member.articleless: true}}
    - cases:
        - if: {member.cat: clause, adjective.complement_preposition: [an, auf, für, mit, von]}
          then: {member.marker: <adjective.complement_preposition>}
        - {if: [{member.cat: clause}, {member.members.first.cat: clause}, {previous: given}], then: []}
        - if: {adjective.complement_preposition: given, member.preposition: [none, <adjective.complement_preposition>]}
          then:
            - {member.marker: <adjective.complement_preposition>}
            - {default: {member.governed_case: <adjective.complement_case>}}
        - {if: {member.preposition: given}, then: []}
        - if: {adjective.complement_case: given}
          then: {member.marker: =none, member.governed_case: <adjective.complement_case>}
        - {if: {cat: ap, not: {degree: superlative}, adjective: given}, then: {member.marker: für}}
        - else: {member.marker: von}
    - cases:
        - {if: {member: <extraposed>}, then: {constituents: {add: [extraposed]}}}
        - if:
            either:
              - {attributive: true}
              - {member.marker: =none}
              - {function: attribute, wh: none, either: [{adjective.complement_first: true}, {participle: given}]}
            not: [{member.cat: clause}, {member.members.first.cat: clause}]
          then: {append: {prehead: <member>}}
        - else: {append: {postnominal: <member>}}

  # "Wir wählen das billigste"
  nominalize_adjective:
    - example:
        plan: {verb: wählen, agent: wir, patient: {adjective: billig, degree: superlative}}
        text: Wir wählen das billigste.
    - {article: der, declension: weak}
    - default: {concord: neuter, number: singular}
    - mark_phrase
    - choose_ending

  mark_adverb:
    - example: {plan: {verb: gehen, agent: wir, destination: oben}, text: Wir gehen nach oben.}
    - cases:
        - if: {preposition: given}
          then: position_preposition
        - {if: {marker: given}, then: {preposition: <marker>}}
        - {if: {reduced: true}, then: [{grader: <adverb.positive_form>}, {omit: adverb}]}
        - if: {role: [destination, direction], adverb.directional_form: given}
          then: [{grader: <adverb.directional_form>}, {omit: adverb}]
        - {if: {role: destination, adverb.kind: time}, then: {preposition: bis}}
        - if:
            role: [destination, direction]
            adverb.kind: place
            adverb.directional: none
            not: {host.verb.static_destination: true}
          then: {preposition: nach}
        - if: [{role: [source, possessor], adverb.directional: none}, {role: qualifier, adverb.kind: time}]
          then: {preposition: von}
        - else: {default: {preposition: <role.before_adverb>}}
    - {if: {as: <role>}, then: {omit: as}}
    - {if: {adverb.negative: true}, then: {negative: true}}

override:
  rules:
    ap:
      - find_host
      - cases:
          - if: {ending: given}
            then: {if: {adjective.predicative: true}, then: {refuse: "'<adjective>' cannot stand before a noun.", at: adjective}}
          - if: [{function: [subject, direct, indirect]}, {role: none, marker: given}, {case: given}]
            then: nominalize_adjective
          - if: {role: [condition, concession, concessive_condition], preposition: none}
            then: {preposition: <role.before_reduced>}
          - if: {preposition: none, role: given}
            then: [{default: {preposition: <marker>}}, {default: {preposition: <role.before_adverb>}}]
      - {if: {as: <role>}, then: {omit: as}}
      - {if: [{present_participle: given}, {past_participle: given}], then: participle}
      - {use: comparison, with: {head: adjective}}
      - third_singular
      - edges

    advp:
      - find_host
      - mark_adverb
      - {use: comparison, with: {head: adverb}}
      - third_singular
      - edges

    participle:
      - if: {present_participle: given}
        then: {participle: {cat: verbal, verb: <present_participle>, form: present_participle}}
        else: {participle: {cat: verbal, verb: <past_participle>, form: past_participle}}
      - {if: {participle.verb.conjugates: false}, then: {refuse: a participle is given as an infinitive.}}
      - default: {participle.prefix: <participle.verb.particle>, participle.ending: <ending>, verb_rest: <participle.verb.rest>}

    comparison:
      parameters: [head]
      do:
        - {if: {$head: none, participle: none}, then: {refuse: this phrase needs its $head.}}
        - {if: {adjective.given_form: comparative}, then: {default: {degree: comparative}}}
        - if: {than: given}
          then:
            - default: {degree: comparative}
            - cases:
                - {if: {degree: comparative}, then: {than.role: than}}
                - {if: {degree: equative}, then: {than.role: as}}
                - else: {refuse: "'than' needs the comparative or the equative degree.", at: than}
            - {if: {than: <following.than>}, then: {omit: than}}
        - cases:
            - {if: {degree: comparative, polarity: negative}, then: {grader: weniger}}
            - {if: {degree: superlative, polarity: negative}, then: {grader: am wenigsten}}
            - {if: {degree: comparative, participle: given}, then: {grader: stärker}}
            - {if: {degree: superlative, participle: given}, then: {grader: am meisten}}
            - if: {degree: [comparative, superlative]}
              then: {unless: {adjective.gradable: false}, then: {inflection_degree: <degree>}}
            - else:
                - {if: {degree: equative}, then: {default: {grader: so}}}
                - {if: {polarity: negative}, then: {negation: nicht}}
        - {if: {wh: interrogative}, then: {wh_word: wie}}
        - if: {modifier: given}
          then:
            each: modifier
            do:
              - {unless: {member.cat: advp}, then: {default: {member.governed_case: accusative}}}
              - {if: {member.cat: numeral, member.unit: none, member.currency: none, degree: equative}, then: {member.role: frequency}}
        - {if: {qualifier: given}, then: {each: qualifier, do: mark_adjective_qualifier}}
        - {if: {prehead: given, modifier.first.cat: [np, numeral, time_span]}, then: {measures: <modifier>}}   # 800 m vom Hotel entfernt
        - quote_head_word
        # Before a noun, the standard of comparison follows that noun: "ein älterer Mann als Ben".
        - cases:
            - {if: {than: none}, then: []}
            - {if: {than: <extraposed>}, then: {constituents: {add: [than]}}}
            - {if: {attributive: true, ^.cat: np}, then: [{append: {^.standards: <than>}}, {constituents: {add: [than]}}]}
            - {if: {than.placement: postfield}, then: extrapose_standard}
            - else: {standard_phrase: <than>}
        - order: ... article wh_word measures prehead negation modifier grader verb_rest head_open_quote $head participle head_close_quote postnominal standard_phrase ...
