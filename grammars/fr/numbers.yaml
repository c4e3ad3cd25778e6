# Numbers, fractions, units and money: their rules, word classes and inflection.

words:
  number:
    retained: [negative, positive, one_digit, major_part, minor_part, major_words]
    entry:
      clock_hour: boolean
    guesses:
      - {match: '-?[01](?:\..*)?', entry: {singular: true}}
      - {match: '1?\d|2[0-3]', entry: {clock_hour: true}}

# lexicon/closed.yaml lists the words from zero to nine, as the forms cardinal and ordinal.
lexicon:
  scale:
    - {columns: [singular, plural], words: {3: [mille, mille]}}
    - all: {noun: true}
      columns: [singular, plural]
      words: {6: [million, millions], 9: [milliard, milliards], 12: [billion, billions]}
  currency:
    - {all: {minor_singular: centime, minor_plural: centimes}, words: [EUR, CHF, MAD, DZD]}
    - {all: {minor_singular: cent, minor_plural: cents}, words: [USD, CAD, AUD, NZD, SGD, HKD, ZAR]}
    - {all: {minor_singular: penny, minor_plural: pence}, words: [GBP]}
    - words: {USD: {after_scale: dollars}}

spelling:
  scale word:
    left: {class: number, match: '\d$'}
    right: {class: scale, form: [singular, plural]}
    space: "\u00a0"
  currency after a scale:
    left: {class: scale}
    right: {class: currency, form: symbol}
    space: "\u00a0"

inflection:
  denominator:
    paradigms:
      regular:
        ordinal: {call: number_words, with: {language: fr, to: ordinal}, <<: &ordinal_repairs {'(vingt|cent|illion|illiard)sième$': \1ième, '^un (?=m)': ''}}

  number:
    paradigms:
      regular:
        feminine: {'(?<!\w)un(?= virgule)|^(?!.*virgule)(.*)\bun$': \1une, premier$: première, ^1er$: 1re}
        plural: {$: s}

override:
  inflection:
    denominator:
      paradigms:
        regular:
          one: {from: ordinal, ^deuxième$: demi, ^troisième$: tiers, ^quatrième$: quart}
          many: {from: one, '(?<!s)$': s}
    roman:
      paradigms:
        regular:
          roman: {call: roman, ^I$: Ier}
    number:
      paradigms:
        regular:
          ordinal_digits: {from: digits, ^1$: 1er, $: e}
          ordinal_words: {call: number_words, with: {language: fr, to: ordinal}, <<: *ordinal_repairs}
    unit:
      paradigms:
        regular:
          short: {call: unit, with: {locale: fr_FR, style: short}, '^ ': "\u202f"}
  rules:
    check_number: [inherited, {if: {modifier.first.adverb: que}, then: restriction}]

    mark_multiplier: [inherited, {if: {wh: given}, then: {of: de}}]

    mark_asked_measure:
      - {of: de, style: long}

    name_half:
      - omit: [numerator, denominator]
      - order: '... "la moitié" ...'
