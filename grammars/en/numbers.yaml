# Numbers, fractions, units and money: their rules, word classes and inflection.

categories:
  numeral:
    internal:
      article: {word: determiner, doc: Its article}
      symbol: {word: currency, doc: The currency symbol before its number}
      start_symbol: {word: currency, doc: The currency symbol before the start of its range}

rules:
  numeral: [numeral_words, mark_role]

  fraction: [fraction_words, share_agreement, third_singular, mark_role]

  # A share that acts is a share of people.
  share_agreement:
    - example: {plan: {verb: agree, agent: {value: 40, unit: percent}}, text: 40% agree.}
    - if:
        - {self: [<^.agent>, <^.experiencer>], ^.subject: <self>, ^.verb.human_subject: true}
        - {describer.last.adjective: [rich, richest, poor, poorest, wealthy, wealthiest], qualifier: none}
      then: {agreement: plural}

  score: [score_words, third_singular, mark_role]

  numeral_words:
    - example: {plan: {verb: sell, agent: we, theme: {noun: cow}, ask: theme.count}, text: How many cows do we sell?}
    - check_number
    - if: {qualifier: given}
      then:
        - {each: qualifier, do: {member.role: qualifier}}
        - {if: {unit: percent}, then: {agreement: <qualifier.first.agreement>}}   # "40% of them vote"
        - if: {qualifier.first: {cat: numeral, preposition: out of}, not: {qualifier.first.value.one_digit: true}}
          then: {default: {digits: true}}   # "7 out of 10"
        - afterwards: third_singular
      else: {if: {case: given}, then: [{if: {unit: percent}, then: share_agreement}, third_singular]}
    - {if: {role: frequency, unit: none}, then: {multiplies: true}}
    - {if: {role: time}, then: {default: {marker: <value.time_preposition>}}}
    - mark_number_apposition
    - {if: {describer: given}, then: {each: describer, do: {member.attributive: true}}}
    - if: [{definite: true}, {describer: given}]   # "the richest 10%"
      then:
        cases:
          - if: [{self: [<^.count>, <^.ordinal>, <^.multiplier>]}, {role: classifier}]
            then: {refuse: "a number before a noun cannot have 'definite' or 'describer'. Give it to the noun phrase."}
          - {if: {definite: false}, then: {article: a}}
          - else: {article: the}
    - if: {appraisal: given}   # "an extra $5"
      then:
        - {each: appraisal, do: {member.attributive: true}}
        - {unless: [{self: <^.count>}, {role: classifier}], then: {default: {article: a}}}
    - choose_digits
    - {if: {unit: given}, then: measure}
    - {if: {currency: given}, then: money}
    - if: {multiplies: true}
      then:
        if: {range_start: none, value.multiple: given, not: {digits: true}}
        then: [{times: <value.multiple>}, {omit: value}]
        else: {times: times}
    - order_number

  money:
    - example: {plan: {value: -12.5, currency: USD}, text: -$12.50}
    - default: {digits: true}
    - cases:
        - {if: {wh: given}, then: []}
        - if: {digits: false}
          then: {if: {range_start: none, value.minor_part: given, currency.minor_singular: given}, then: minor_units}
        - unless: {style: long}
          then:
            - symbol: <currency>
            - omit: currency
            - {if: {value.negative: true}, then: {sign: "-"}}
            - if: {range_start: given}
              then: [{start_symbol: <currency>}, {if: {range_start.negative: true}, then: {start_sign: "-"}}]

  other_members:
    - example: {plan: {or: [Ana, Ben, Cy], max_members: 2}, text: "Ana, Ben or one other"}
    - check_other_members
    - append: {members: {cat: common, noun: other, count: {cat: numeral, value: <other_count>}}}

words:
  number:
    retained: [positive, one_digit, major_part, minor_part, major_words]
    entry:
      recent_year, vowel, compound_word: boolean
      multiple, time_preposition: word
    defaults: {time_preposition: at}
    guesses:
      - &compound {match: '[2-9][1-9]|\d{3,}', entry: {compound_word: true}}
      - {match: '(?:19|20)\d\d', entry: {recent_year: true}}
      - {match: '8.*|1[18](?:\d{3})*(?:\..*)?', entry: {vowel: true}}
      - {match: '\d{3,4}|[12]\d{3}\.0', entry: {time_preposition: in}}
  denominator:
    entry: {compound_word: boolean}
    guesses: [*compound]
  noun:
    entry: {scale_word: boolean}   # it has no plural after a count: "two dozen"

# lexicon/closed.yaml lists the words from zero to nine, as the forms cardinal and ordinal.
lexicon:
  scale:
    - {columns: [long], words: {3: thousand, 6: million, 9: billion, 12: trillion}}
  currency:
    - all: {minor_singular: cent, minor_plural: cents}
      words: [USD, EUR, CAD, AUD, NZD, SGD, HKD, ZAR, KES]
    - {all: {minor_singular: centavo, minor_plural: centavos}, words: [MXN, BRL, ARS, PHP]}
    - {all: {minor_singular: øre, minor_plural: øre}, words: [DKK, NOK]}
    - columns: [minor_singular, minor_plural]
      words: {GBP: [penny, pence], CHF: [centime, centimes], INR: [paisa, paise], SEK: [öre, öre]}
  noun:
    - {all: {scale_word: true}, words: [dozen, hundred, thousand, million, billion, trillion]}

inflection:
  number:
    paradigms:
      regular:
        amount: {from: money, ^-: ''}

  unit:
    paradigms:
      regular:
        attributive: {from: singular, '^\s': '-'}
        short_singular: {call: unit, with: {locale: en_US, style: short, count: 1}}

  currency:
    paradigms:
      regular:
        before_vowel: {from: symbol}

override:
  rules:
    ask_number:
      - cases:
          - {if: {mass: true, ^.noun: none, ^.role: [duration, distance]}, then: {wh_word: <^.role.asks>}}
          - {if: {mass: true}, then: {wh_word: how much}}
          - else: {wh_word: how many}

    numeral_order:
      parameters: [number]
      do:
        - if: [{range_start: given}, {minor_unit: given}, {scale: given}]
          then:
            order: >
              ... article describer appraisal modifier wh_word start_sign start_symbol range_start start_scale range_mark
              sign symbol $number scale times unit currency minor_conjunction minor_amount minor_unit
              qualifier apposition ...
          else: {order: ... article describer appraisal modifier wh_word sign symbol $number times unit currency qualifier apposition ...}

    number_range:
      - example: {plan: {value: 1200000, to: 2500000, notation: compact}, text: 1.2–2.5 million}
      - cases:
          - if: [{preposition: between}, {modifier.last.adverb: between}, {self: <^.count>, ^.preposition: between}]
            then: {range_mark: and}
          - if:
              - not: {digits: true}
              - {self: <^.count>, unit: none, currency: none}
              - either: [{signed: true}, {ranks: true}, {preposition: from}, {modifier.last.adverb: from},
                  {range_start.negative: true}, {value.negative: true}]
              - {notation: compact, either: [{scale: given}, {start_scale: given}], not: {scale: <start_scale>}}
            then: {range_mark: to}
          - else: {range_mark: –}
      - if: {notation: compact, start_scale: <scale>, range_mark: –}
        then: {omit: start_scale}

    choose_unit_style:
      - example: {plan: {value: 1, unit: kilometer-per-hour}, text: 1 kilometer per hour}
      - {if: {unit.symbol: true}, then: {default: {style: short}}}

    fraction_words:
      - example: {plan: {numerator: 2, denominator: 3}, text: two-thirds}
      - {if: {modifier: given}, then: {order: ... modifier ... denominator ...}}
      - inherited

    order_fraction_words:
      - cases:
          - if: {numerator.singular: true, denominator: 2}
            then: [{omit: numerator}, {order: ... denominator ...}]
          - {if: [{numerator.compound_word: true}, {denominator.compound_word: true}], then: inherited}   # "three twenty-fifths"
          - else: [{digits: false}, {order: '... numerator "-" denominator ...'}]
  inflection:
    scale:
      forms:
        - {short: {notation: compact_short, digits: true}, long: {}}
    denominator:
      paradigms:
        regular:
          one: {call: number_words, with: {language: en, to: ordinal}, '^second$': half, '^one ': ''}
          many: {from: one, 'f$': ves, $: s}
    number:
      forms:
        - amount: {symbol: given}
          money: {currency: given, digits: true}
          ordinal_digits: {ranks: true, digits: true}
          ordinal_words: {ranks: true, digits: false}
          ordinal: {ranks: true}
          major_words: {minor_amount: given}
          words: {digits: false}
          year: {either: [{role: time, unit: none}, {is_year: true}], scale: none}
          digits: {digits: true}
          cardinal: {}
      paradigms:
        regular:
          ordinal_digits: {from: digits, '(?<!1)1$': 1st, '(?<!1)2$': 2nd, '(?<!1)3$': 3rd, $: th}
    unit:
      forms:
        - short_singular: {style: short, not: {digits: false}, either: [{role: classifier}, {value.singular: true}]}
          short: {style: short, not: {digits: false}}
          attributive: {role: classifier}   # "an 8-mile walk"
          singular: {value.singular: true}
          plural: {}
    currency:
      forms:
        - before_vowel: {symbol: given, either: [{range_start.vowel: true}, {range_start: none, value.vowel: true}]}   # "an $8 fee"
          symbol: {symbol: given}
          singular: [{value.singular: true}, {role: classifier}, {minor_amount: given, value.major_part: one}]
          plural: {}
