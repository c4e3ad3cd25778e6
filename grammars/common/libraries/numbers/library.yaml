doc: Numbers, ranges, signs, fractions, units and money, with their word classes and inflection.

parameters:
  locale: {doc: The CLDR locale of units and currencies}
  language: {doc: The language code of numbers in words}
  group: {doc: The separator of thousands}
  decimal: {doc: The decimal mark}
  plus: {doc: The word for a plus sign}
  minus: {doc: The word for a minus sign}
  point: {doc: The word for the decimal mark}
  and: {doc: The conjunction between the major and the minor unit of a currency}
  decimals_as: {doc: "How decimal places are read: `digits`, or as one `number`", default: digits}

libraries: [coordination, questions]

expansions:
  rounding: {with: {locale: $locale}}

categories:
  phrase:
    internal:
      is_year: {values: boolean, doc: It is a number that is written without grouping}
  numeral:
    internal:
      sign: {word: sign, doc: The sign before its number}
      start_sign: {word: sign, doc: The sign before the start of its range}
      multiplies: {values: boolean, doc: It says how many times}
      times: {values: any, doc: The word that makes it a multiplier}
      minor_conjunction: {word: conjunction, doc: The word between its major and minor units}

rules:
  check_number:
    - cases:
        - if: {wh: interrogative}
          then:
            - {if: {ranks: true}, then: {refuse: ask for the noun phrase and not for its ordinal.}}
            - omit: [value, modifier]
            - ask_number
        - {if: {value: none}, then: {refuse: this phrase needs its value.}}
        - if: {either: [{ranks: true}, {multiplies: true}], not: {unit: none, currency: none}}
          then: {refuse: an ordinal or a multiplier cannot have a unit or a currency.}
        - if: {ranks: true, either: [{scale: given}, {start_scale: given}, {signed: true}]}
          then: {refuse: an ordinal cannot be compact or signed.}
        - if: {ranks: true, either: [{not: {value.whole: true}}, {range_start: given, not: {range_start.whole: true}}]}
          then: {refuse: "an ordinal must be a whole number, and not below zero."}

  # Hook: sets the `wh_word` of a number that is asked for.
  ask_number: [{refuse: this grammar cannot ask for a number.}]

  mark_number_apposition:
    - {if: {apposition: given}, then: [{apposition.role: apposition}, {default: {apposition.comma: true}}]}

  measure:
    - example: {plan: {value: 1, unit: meter, currency: EUR}, error: [unit, currency]}
    - {if: {unit: given, currency: given}, then: {refuse: "give a unit or a currency, not both.", at: unit}}
    - choose_unit_style
    - {unless: {counts_time: true, not: {style: short}}, then: {default: {digits: true}}}

  # Hook: whether the unit or the currency is a symbol by default.
  choose_unit_style:
    - if: [{unit.symbol: true}, {currency: given, not: [{digits: false}, {scale: given, notation: compact}]}]
      then: {default: {style: short}}

  minor_units:
    - minor_amount: <value>
    - cases:
        - {if: {value.minor_part: zero}, then: [{minor_unit: =none}, {omit: [minor_amount, minor_unit]}]}
        - {if: {value.minor_part: one}, then: {minor_unit: <currency.minor_singular>}}
        - else: {minor_unit: <currency.minor_plural>}
    - cases:
        - {if: {value.minor_part: zero}, then: []}
        - if: {value.major_part: zero}
          then: [{omit: [value, currency]}, {if: {value.negative: true}, then: {sign: $minus}}]
        - else: {minor_conjunction: $and}

  # The range, the signs and the pattern of a number.
  order_number:
    - cases:
        - {if: {wh: interrogative}, then: {omit: [mantissa, scale, range_start, start_scale]}}
        - {if: {range_start: given}, then: number_range}
    - if: {signed: true, wh: none}
      then: {use: plus_sign, with: [{number: value, sign: sign}, {number: range_start, sign: start_sign}]}
    - if: {mantissa: given}
      then: [scale_complement, {use: numeral_order, with: {number: mantissa}}]
      else: {use: numeral_order, with: {number: value}}

  # Hook: sets `range_mark`.
  number_range:
    - range_mark: –

  # Hook: what a scale word requires of the noun that it counts.
  scale_complement: []

  plus_sign:
    parameters: [number, sign]
    do:
      - if: {$number.positive: true}
        then: {if: {digits: false}, then: {$sign: $plus}, else: {$sign: +}}

  # Hook: the pattern of a numeral whose number is the feature $number.
  numeral_order:
    parameters: [number]
    do:
      - order: >
          ... modifier wh_word start_sign range_start start_scale range_mark sign $number scale times unit currency
          minor_conjunction minor_amount minor_unit qualifier apposition ...

  fraction_words:
    - example: {plan: {numerator: 1, denominator: 0}, error: [denominator]}
    - unless: {numerator.whole: true, denominator.whole: true, not: {denominator: [0, 1]}}
      then: {refuse: "a fraction needs whole numbers, and a denominator above one."}
    - if: {digits: true}
      then: {order: '... numerator "/" denominator ...'}
      else: order_fraction_words

  # Hook: the pattern of a fraction in words.
  order_fraction_words: [{digits: false}, {order: ... numerator denominator ...}]

  score_words:
    - {won: given, lost: given}
    - order: '... won "-" lost ...'
