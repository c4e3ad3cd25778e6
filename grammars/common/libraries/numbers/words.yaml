# The word classes of numbers, their inflection, and the spaces beside signs and dashes.

words:
  number:
    entry:
      whole, negative, positive: boolean
      major_part, minor_part: [zero, one, round, many]   # of an amount with two decimal places
    guesses:
      - &whole {match: '\d+', entry: {whole: true}}
      - {match: '-.*', entry: {negative: true}}
      - {match: '[0.]*[1-9].*', entry: {positive: true}}
      - {match: '\d', entry: {one_digit: true}}
      - {match: '.*\.00', entry: {minor_part: zero}}
      - {match: '.*\.01', entry: {minor_part: one}}
      - {match: '.*\.\d\d', entry: {minor_part: many}}
      - {match: '-?0\..*', entry: {major_part: zero}}
      - {match: '-?1\..*', entry: {major_part: one}}
  currency:
    repeats: true   # a symbol can precede both ends of a range
    entry: {'minor_singular, minor_plural': word}
  denominator:
    accepts: [number]
    entry: {whole: boolean}
    guesses: [*whole]
  roman: {accepts: [number]}
  sign: {}

inflection:
  number:
    forms:
      - money: {currency: given, digits: true}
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
        digits: {call: digits, with: {group: $group, point: $decimal}}
        cardinal: {from: digits}
        money: {from: digits}
        ordinal_digits: {from: digits, $: .}
        ordinal: {from: ordinal_digits}
        year: {'^(\d{4})\.0$': \1}
        words: &words {call: number_words, with: {language: $language, minus: $minus, point: $point, fraction: $decimals_as}}
        major: {'\..*': ''}
        major_words: {from: major, <<: *words}
        ordinal_words: {call: number_words, with: {language: $language, to: ordinal}}

  scale:   # the lexicon lists the singular and the plural of 3, 6, 9 and 12
    forms:
      - {short: {notation: compact_short, digits: true}, singular: {mantissa.singular: true}, plural: {}}
    paradigms: {regular: {short: {call: scale, with: {locale: $locale}}}}

  minor_amount:
    forms: [words: {}]
    paradigms:
      regular:
        digits: {'.*\.0?': ''}
        words: {from: digits, call: number_words, with: {language: $language}}

  denominator:
    forms:
      - {digits: {digits: true}, one: {numerator.singular: true}, many: {}}
    paradigms:
      regular:
        one: {call: number_words, with: {language: $language, to: ordinal}}
        many: {from: one}

  roman:
    forms: [roman: {}]
    paradigms: {regular: {roman: {call: roman}}}

  unit:
    forms:
      - {short: {style: short, not: {digits: false}}, singular: {value.singular: true, scale: none}, plural: {}}
    paradigms:
      regular:
        short: {call: unit, with: {locale: $locale, style: short}}
        singular: {call: unit, with: {locale: $locale, count: 1}}
        plural: {call: unit, with: {locale: $locale}}

  currency:
    forms:
      - {symbol: {style: short, not: {digits: false}}, singular: {value.singular: true, scale: none}, plural: {}}
    paradigms:
      regular:
        symbol: {call: currency, with: {locale: $locale}}
        singular: {call: currency, with: {locale: $locale, count: 1}}
        plural: {call: currency, with: {locale: $locale, count: 2}}

# A unit and the abbreviation of a scale include their leading space, if they have one.
spelling:
  sign:
    left: {class: sign, is: [+, '-']}
    space: ''
  unit:
    right: {class: unit}
    space: ''
  scale abbreviation:
    right: {class: scale, form: short}
    space: ''
  before a range dash:
    right: {class: range_mark, is: –}
    space: ''
  after a range dash:
    left: {class: range_mark, is: –}
    space: ''
