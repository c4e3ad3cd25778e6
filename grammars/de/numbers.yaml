# Numbers, units, fractions and scores.

categories:
  fraction:
    internal:
      half: {word: noun, doc: "The noun \"Hälfte\""}
  numeral:
    internal:
      start_scale_word: {values: any, doc: "The scale of the start of its range, which agrees with that number"}
      leading_modifier: {values: any, doc: The modifiers that precede it}
      interval_adverb: {values: any, doc: "The modifier that follows a frequency: \"täglich\""}
  scale_word:
    is: phrase
    doc: A scale word with a number of its own.
    internal:
      scale: {word: scale, doc: The power of ten}
      mantissa: {word: number, doc: The number that it agrees with}
      notation: {values: [standard, compact, compact_short], doc: The notation of its numeral}
  score:
    internal:
      score_mark: {word: range_mark, doc: The colon between its numbers}
      hyphen: {word: prefix, doc: "The hyphen that joins it to a noun: \"2:1-Sieg\""}

rules:
  scale_word: [{order: scale}]

  # "Ein" declines like the article, or like an adjective after a determiner. A unit gives it its gender.
  decline_one:
    - example: {plan: {value: 1, unit: hour, digits: false, preposition: nach}, text: nach einer Stunde}
    - cases:
        - {if: [{digits: true}, {ending: given}, {ranks: true}, {minor_amount: given}], then: []}
        - if: [{unit: given}, {currency: given}]
          then:
            - default: {concord: <unit.gender>}
            - default: {concord: <currency.gender>}
            - if: {concord: given}
              then: article_ending
              else:
                if: {digits: false}
                then: {refuse: "the gender of this unit is unknown. Give it a 'gender' in the lexicon, or use digits."}
                else: {digits: true}
        - {if: {attributive: true, multiplies: none}, then: article_ending}

  article_ending:
    - cases:
        - {if: {concord: feminine, case: [dative, genitive]}, then: {ending: er}}
        - {if: {concord: feminine}, then: {ending: e}}
        - {if: {case: dative}, then: {ending: em}}
        - {if: [{case: genitive}, {independent: true, concord: neuter}], then: {ending: es}}
        - {if: {case: accusative, concord: masculine}, then: {ending: en}}
        - {if: {independent: true}, then: {ending: er}}

  # "das Doppelte des Preises"
  multiple:
    - example: {plan: {noun: Preis, multiplier: 3}, text: das Dreifache des Preises}
    - {article: der, concord: neuter, number: singular, declension: weak, times: fach}
    - choose_ending

override:
  categories:
    numeral:
      internal:
        times: {word: multiplier_word, doc: "The suffix \"mal\" or \"fach\""}
  rules:
    numeral:
      - find_host
      - if:
          value.like_year: true
          unit: none
          currency: none
          scale: none
          digits: none
          either: [{role: [time, source, destination, qualifier, than]}, {preposition.temporal: true}]
          not: {host.verb.scalar: true, role: [source, destination]}
        then: {is_year: true}
      - {if: {role: [source, destination, extent], is_year: none}, then: {default: {digits: true}}}
      - numeral_words
      - cases:
          - {if: {bound: true}, then: []}
          - {if: {attributive: true, multiplies: true}, then: multiple}
          - {if: {attributive: true}, then: []}
          - else: mark_phrase
      - {if: {value: 1, wh: none, range_start: none}, then: decline_one}
      - if: {mantissa: 1, digits: false, range_start: none}
        then: {if: {case: [dative, genitive]}, then: {default: {ending: er}}, else: {default: {ending: e}}}
      - numeral_agreement
      - edges

    numeral_words:
      - check_number
      - choose_digits
      - if: {either: [{scale.listed: false}, {start_scale.listed: false}], not: {notation: compact_short, digits: true}}
        then: {refuse: "the lexicon of this grammar has no 'scale' word for this number.", at: notation}
      - if: [{unit: given}, {currency: given}]
        then:
          - {if: {wh: given}, then: {default: {style: long}}}
          - measure
          - if: {digits: false, wh: none, range_start: none, value.minor_part: given, currency.minor_singular: given}
            then: minor_units
      - {if: {role: frequency, unit: none, currency: none}, then: [{times: mal}, {default: {marker: =none}}]}
      - if: {qualifier: given}
        then:
          each: qualifier
          do:
            - member.role: qualifier
            - cases:
                - {if: {times: mal}, then: {member.marker: pro}}
                # "20 % Rabatt", "200 Gramm Mehl"
                - if:
                    member: {cat: common, preposition: none, definite: [none, false], determiner: [none, =none], possessor: none, count: none}
                    either: [{unit: given}, {currency: given}]
                    not: {unit: percent, member.noun.amount: none, member.definite: none, member.determiner: none}
                  then: [{member.articleless: true, member.marker: =none}, {if: {unit.bulk: true}, then: {member.measured: true}}]
      - {if: {apposition: given}, then: [mark_number_apposition, {apposition.agrees: <self>}]}
      - order_number

    ask_number:
      - if: [{agrees.number: singular}, {currency: given}, {unit: percent}, {attributive: none, unit: none}]
        then: {if: {role: frequency}, then: {wh_word: wie oft}, else: {wh_word: wie viel}}
        else: [{wh_word: wie viele}, {default: {number: plural}}]

    number_range:
      - example: {plan: {noun: Tag, count: {value: 3, to: 5}}, text: drei bis fünf Tage}
      - cases:
          - {if: [{preposition: zwischen}, {agrees.preposition: zwischen, attributive: true}], then: {range_mark: und}}
          - if:
              [{not: {digits: true}}, {range_start.negative: true}, {value.negative: true}, {signed: true},
               {start_scale: given}, {preposition: von}, {agrees.preposition: von, attributive: true}]
            then: {range_mark: bis}
          - else: inherited

    numeral_order:
      parameters: [number]
      do:
        - {if: {wh: given}, then: {omit: times}}
        # "1 bis 3 Millionen", "1 Million bis 3 Milliarden"
        - if: {start_scale: given, wh: none}
          then:
            - omit: start_scale
            - unless: {start_scale: <scale>}
              then:
                - start_scale_word: {cat: scale_word, scale: <start_scale>, mantissa: <range_start>}
                - default: {start_scale_word.notation: <notation>, start_scale_word.digits: <digits>}
        - if: {times: mal, modifier.first.adverb.kind: frequency, modifier.last: <modifier.first>}   # "zweimal täglich"
          then: {interval_adverb: <modifier.first>}
          else: {default: {leading_modifier: <modifier>}}
        - quote_head_word
        - order: >
            ... leading_modifier article wh_word head_open_quote start_sign range_start start_scale_word range_mark sign $number scale times
            head_close_quote unit currency minor_conjunction minor_amount minor_unit interval_adverb qualifier apposition ...

    fraction:
      - find_host
      - {if: {^.fraction: <self>}, then: {default: {case: <^.case>}}, else: mark_phrase}
      - {if: {modifier: given}, then: {inner_modifiers: <modifier>}}
      - fraction_words
      - third_singular
      - edges

    order_fraction_words:
      - example: {plan: {numerator: 1, denominator: 3, preposition: mit}, text: mit einem Drittel}
      - digits: false
      - cases:
          - if: {numerator: 1, denominator: 2, attributive: true}
            then: [{article: ein, concord: <^.concord>, number: singular, declension: mixed}, choose_ending, {omit: numerator}]
          - if: {numerator: 1, denominator: 2}
            then: [{article: der, concord: feminine, number: singular, half: Hälfte}, {omit: [numerator, denominator]}]
          - {if: {numerator: 1}, then: [{article: ein, concord: neuter, number: singular}, {omit: numerator}]}
      - order: ... article numerator denominator half ...

    # A score with an article names a goal or a match: "das 1:0", "zum 2:1".
    score:
      - find_host
      - score_words
      - {if: {role: manner, host.undergoer: none}, then: {default: {marker: =none}}}
      - mark_phrase
      - if:
          bound: none
          either:
            - {function: subject}
            - {function: direct, not: {host.verb.takes_score: true}}
            - {preposition: [bei, durch, für, nach, seit, vor, zu]}
        then: {article: der, concord: neuter, number: singular}
      - third_singular
      - edges

    score_words:
      - {won: given, lost: given}
      - {if: {bound: true}, then: {hyphen: '-'}}
      - order: '... article won score_mark lost hyphen ...'
      - score_mark: ':'

  inflection:
    number:
      forms:
        - hyphenated: {bound: true, ranks: none, unit: none, currency: none}
          money: {currency: given, digits: true}
          ordinal_stem: {ranks: true, bound: true, not: {digits: true}}
          ordinal_digits: {ranks: true, digits: true}
          ordinal_words: {ranks: true, digits: false}
          ordinal: {ranks: true}
          major_words: {minor_amount: given}
          multiple: {times: fach, not: {digits: true}}
          attributive_words:
            digits: false
            either: [{attributive: true}, {unit: given}, {currency: given}, {times: given}, {scale: given}]
          words: {digits: false}
          year: {either: [{role: time, unit: none}, {is_year: true}], scale: none}
          digits: {digits: true}
          attributive: [{attributive: true}, {unit: given}, {times: given}]
          cardinal: {}
        # The endings of an ordinal, and of "ein".
        - ending_e: {ending: e}
          ending_em: {ending: em}
          ending_en: {ending: en}
          ending_er: {ending: er}
          ending_es: {ending: es}
        - capitalized: {nominalized: true}
      paradigms:
        regular:
          major_words: {from: major, call: number_words, with: {language: de, minus: minus}, 'eins$': ein}
    currency:
      forms:
        - symbol: {style: short, not: {digits: false}}
          singular: {value.singular: true, scale: none}
          dative_plural: {case: dative}
          plural: {}
    minor_amount:
      paradigms: {regular: {words: {from: digits, call: number_words, with: {language: de}, 'eins$': ein}}}
    roman:
      paradigms: {regular: {roman: {call: roman, $: .}}}
    denominator:
      paradigms:
        regular:
          one: {from: lower_case, call: capitalize, '^Halb$': halb}
          many: {from: one, '^halb$': Halbe}
      forms:
        - {digits: {digits: true}, one: {numerator.singular: true}, dative_plural: {case: dative, attributive: none}, many: {}}
        - ending_e: {ending: e}
          ending_em: {ending: em}
          ending_en: {ending: en}
          ending_er: {ending: er}
          ending_es: {ending: es}
    unit:
      paradigms:
        regular:
          short: {call: unit, with: {locale: de_DE, style: short}, '^ ': "\u00a0"}
          singular: {call: unit, with: {locale: de_DE, count: 1}, '\u00a0': ' '}
          plural: {call: unit, with: {locale: de_DE}, '\u00a0': ' '}
      forms:
        - short: {style: short, not: {digits: false}}
          singular: {value.singular: true, scale: none}
          dative_plural: {case: dative, attributive: none}
          plural: {}
        - hyphenated: {bound: true}

words:
  number:
    entry: {like_year: boolean}
    guesses:
      - {match: '(?:1[89]|20)\d\d', entry: {like_year: true}}
      - {match: '1[012]', entry: {paradigm: small, one_digit: true}}
  unit:
    entry:
      gender: [masculine, feminine, neuter]
      bulk: boolean   # a countable noun after it is plural
  currency:
    entry: {gender: [masculine, feminine, neuter]}
  multiplier_word: {}

inflection:
  number:
    paradigms:
      regular:
        attributive: {from: cardinal, '^eins$': ein}
        attributive_words: {from: words, 'eins$': ein}
        hyphenated: {from: digits}
        capitalized: {call: capitalize}
        ordinal_stem: {from: ordinal_words, 'e$': ''}
        multiple: {from: attributive, call: capitalize, '^Zwei$': Doppel}
        ending_e: {'^ein$': eine}
        ending_em: {'^ein$': einem, 'te$': tem}
        ending_en: {'^ein$': einen, 'te$': ten}
        ending_er: {'^ein$': einer, 'te$': ter}
        ending_es: {'^ein$': eines, 'te$': tes}
  denominator:
    paradigms:
      regular:
        ordinal: {call: number_words, with: {language: de, to: ordinal}, '^ein(?=hundert|tausend)': ''}
        lower_case: {from: ordinal, '^zweite$': halb, $: l}
        dative_plural: {from: many, $: n}
        ending_e: {$: e}
        ending_em: {$: em}
        ending_en: {$: en}
        ending_er: {$: er}
        ending_es: {$: es}
  unit:
    paradigms:
      regular:
        hyphenated: {repeat: true, '\s': '-'}
        dative_plural:
          from: plural
          '(?:Tage|Monate|Jahre|Jahrzehnte|Jahrhunderte|Quartale|[mM]eter|[lL]iter)(?=$| pro )': \g<0>n
  currency:
    paradigms:
      regular:
        dative_plural: {from: plural, '^(\w+sche) ': '\1n '}
  multiplier_word:
    forms: [{weak_plain: {times: fach, ending: e}, weak_oblique: {times: fach}}]
    paradigms: {regular: {weak_plain: {$: e}, weak_oblique: {$: en}}}

lexicon:
  scale:
    - columns: [singular, plural]
      words: {3: [Tausend, Tausend], 6: [Million, Millionen], 9: [Milliarde, Milliarden], 12: [Billion, Billionen]}
  currency:
    - columns: [gender, minor_singular, minor_plural]
      words:
        EUR: [masculine, Cent, Cent]
        USD: [masculine, Cent, Cent]
        CHF: [masculine, Rappen, Rappen]
        GBP: [neuter, Penny, Pence]
    - words:
        GBP: {singular: Pfund, plural: Pfund}
        JPY: {gender: masculine, singular: Yen, plural: Yen}
  unit:
    - all: {gender: feminine}
      words: [calorie, cup, gallon, hour, kilocalorie, kilowatt-hour, microsecond, mile, mile-per-hour, millisecond, minute, nanosecond,
        ounce, second, tonne, week]
    - all: {gender: masculine}
      words: [centimeter, cubic-meter, day, foot, hectare, inch, kilometer, kilometer-per-hour, knot, liter, meter, meter-per-second,
        milliliter, millimeter, month, square-kilometer, square-meter, tablespoon, teaspoon]
    - all: {gender: neuter}
      words: [bit, byte, celsius, century, decade, degree, fahrenheit, gigabyte, gram, hertz, joule, kilobyte, kilogram, kilowatt,
        megabyte, megawatt, milligram, percent, permille, pound, quarter, terabyte, volt, watt, year]
    - {all: {bulk: true}, words: [cup, g, gram, kg, kilogram, ounce, pound, t, tablespoon, teaspoon, ton, tonne]}
