# Numbers, fractions, units and money.

rules:
  numeral:
    - find_host
    - numeral_words
    - mark_role
    - if: {qualifier: given}
      then: {afterwards: third_singular}
      else: third_singular
    - edges

  fraction: [fraction_words, mark_role, third_singular, edges]

  score:
    - score_words
    - {if: {role: manner}, then: {default: {marker: =none}}}
    - mark_role
    - third_singular
    - edges

  numeral_words:
    - check_number
    - choose_digits
    - cases:
        - {if: [{unit: given}, {currency: given}], then: measure}
        - {if: {agrees: given, role: none}, then: {concord: <agrees.concord>, number: <agrees.number>}}
        - if: {function: subject, qualifier: given, not: {value.singular: true}}
          then: {agreement: plural, outer_number: plural, outer_concord: <qualifier.first.outer_concord>}
        - {if: {qualifier: given}, then: {concord: <qualifier.first.outer_concord>, outer_concord: <concord>}}
    - {if: {role: time, unit: none}, then: {default: {marker: <value.time_preposition>}}}
    - if: [{multiplies: true}, {role: frequency, unit: none, currency: none}]
      then: mark_multiplier
    - {if: {qualifier: given}, then: {each: qualifier, do: {member.role: qualifier}}}
    - {if: [{definite: true}, {describer: given}], then: nominal_number}
    - mark_number_apposition
    - {if: {role: given, unit: none, currency: none}, then: detect_year}
    - order_number

  # Hook: the word after a number that says how many times.
  mark_multiplier:
    - {times: $times, concord: feminine}

  nominal_number:
    - {if: {unit: none, currency: none}, then: {default: {number: singular}}}
    - {if: {value.singular: true}, then: {default: {number: singular}}, else: {default: {number: plural}}}
    - default: {concord: masculine}
    - {if: {definite: true}, then: {article: $definite_article}}
    - {if: {describer: given}, then: {each: describer, do: {member.attributive: true, member.agrees: <self>}}}

  detect_year:
    # Four digits without grouping are also correct for a quantity, so an uncertain case is safe.
    - if:
        qualifier: none
        value.may_be_year: true
        either:
          - {preposition.temporal: true}
          - {role: duration}
          - {preposition: $during}
          - {role: [qualifier, than, apposition], value.likely_year: true, not: {^.definite: false}}
          - role: [source, destination]
            either: [{^.source.value.likely_year: true}, {^.destination.value.likely_year: true}, {not: [{^.verb.scalar: true}, {^.verb: $change_verb}]}]
            not:
              - {^.source.cat: numeral, not: {^.source.value.may_be_year: true}}
              - {^.destination.cat: numeral, not: {^.destination.value.may_be_year: true}}
              - {^.verb.scalar: true, ^.source: none}
      then: {is_year: true}
    # A number as a label: "la salle 3", "le lot 1250".
    - if: {either: [{role: classifier}, {role: apposition, comma: false}], wh: none}
      then: [{default: {digits: true}}, {if: {value.whole: true, digits: true}, then: {is_year: true}}]

  other_members:
    - check_other_members
    - append: {members: {cat: np, describer: [{cat: ap, adjective: $other}], count: {cat: numeral, value: <other_count>}}}
    - each: members
      do:
        if: {next: given, either: [{member.human: true}, {member.noun.human: true}, {not: [{member.gender: feminine}, {member.noun.gender: feminine}]}]}
        then: {members.last.gender: masculine}
    - default: {members.last.gender: feminine}

  # Hook: the unit or the currency of a number that is asked for.
  mark_asked_measure:
    - {style: long, number: plural}

  # Hook: one half, as the `fraction` of a noun phrase.
  name_half: [{digits: false}, {order: ... numerator denominator ...}]

override:
  rules:
    ask_number:
      - wh_word: $how_many
      - {if: [{unit: given}, {currency: given}], then: mark_asked_measure}

    numeral_order:
      parameters: [number]
      do:
        - if: [{range_start: given}, {minor_unit: given}, {scale: given}, {sign: given}]
          then:
            order: >
              ... article modifier wh_word start_sign start_phrase range_start start_scale range_mark sign $number scale
              of times unit currency minor_conjunction minor_amount minor_unit describer qualifier apposition ...
          else: {order: ... article modifier wh_word $number of times unit currency describer qualifier apposition ...}

    # What a scale word counts follows with a preposition, if that word is a noun.
    scale_complement:
      - if: {scale.noun: true, wh: none}
        then:
          cases:
            - {if: {times: given}, then: {of: $of}}
            - {if: {self: <^.count>, ^.noun: given, unit: none, currency: none}, then: {^.count_of: $of}}

    number_range:
      - cases:
          - {if: [{preposition: $between}, {self: <^.count>, ^.preposition: $between}, {modifier.first.adverb: $between}], then: {range_mark: $and}}
          - if:
              digits: true
              either: [{style: short}, {role: time, unit: none}]
              not: [{signed: true}, {scale: given}, {start_scale: given}, {preposition: $of}, {marker: $of}, {preposition: none, role.preposition: $of}, {range_start.negative: true}, {value.negative: true}]
            then: {range_mark: –}
          - else: {range_mark: $to}
      # A scale word agrees with its own number: "900 millions à 1,2 milliard".
      - if: {start_scale: given, either: [{notation: compact}, {digits: false}]}
        then:
          if: {start_scale: <scale>}
          then: {omit: start_scale}
          else: [{start_phrase: {cat: numeral, value: <range_start>, mantissa: <range_start>, scale: <start_scale>, digits: <digits>}}, {omit: [range_start, start_scale]}]

    measure:
      - inherited
      - if: {digits: false, wh: none, range_start: none, currency: given, value.minor_part: given, currency.minor_singular: given}
        then: minor_units
      - cases:
          - if: {scale: given}
            then: {if: {scale.noun: true, not: {notation: compact_short, style: short, digits: true}}, then: {of: $of}}
          - {if: {style: short, not: {digits: false}}, then: []}
          - {if: [{value.round: true}, {minor_amount: given, value.major_part: round}], then: {of: $of}}
      - {if: [{unit.feminine: true}, {currency.feminine: true}], then: {concord: feminine}}
      - if: {unit: percent, qualifier.first.cat: np}
        then:   # "40 % des électrices sont venues"
          {agreement: <qualifier.first.agreement>, outer_number: <qualifier.first.outer_number>,
           outer_concord: <qualifier.first.outer_concord>}
        else:
          - {if: {value.singular: true}, then: {agreement: singular}, else: {agreement: plural}}
          - {outer_number: <agreement>, outer_concord: <concord>}

    order_fraction_words:
      - if: {numerator: 1, denominator: 2, ^.cat: np}
        then: name_half
        else: inherited
