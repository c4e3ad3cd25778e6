# The words for numbers, scales, units and currencies.

words:
  number:
    entry: {clock_hour: boolean}
    guesses: [{match: '1?\d|2[0-3]', entry: {clock_hour: true}}]

lexicon:
  number:
    - columns: [cardinal, ordinal]
      words:
        0: [cero, ~]
        1: [uno, primero]
        2: [dos, segundo]
        3: [tres, tercero]
        4: [cuatro, cuarto]
        5: [cinco, quinto]
        6: [seis, sexto]
        7: [siete, séptimo]
        8: [ocho, octavo]
        9: [nueve, noveno]
  denominator:
    - columns: [one]
      words: {2: medio, 3: tercio, 4: cuarto, 5: quinto, 6: sexto, 7: séptimo, 8: octavo, 9: noveno, 10: décimo,
        100: centésimo, 1000: milésimo, 10000: diezmilésimo, 100000: cienmilésimo, 1000000: millonésimo}
  scale:
    - {columns: [singular, plural], words: {3: [mil, mil]}}
    - all: {noun: true}
      columns: [singular, plural]
      words: {6: [millón, millones], 9: [mil millones, mil millones], 12: [billón, billones]}
    - words: {9: {millions: millones, short: "\u00a0mil\u00a0M"}}   # the "M" of CLDR is for four digits
  unit:
    - all: {feminine: true}
      words: [calorie, cup, decade, foodcalorie, hectare, hour, inch, kilocalorie, mile, mile-per-hour, nautical-mile, ounce,
        pint, pound, square-mile, tablespoon, teaspoon, ton, tonne, week, yard]
    - all: {continuous: true, interval: true}
      words: [day, hour, millisecond, minute, month, second, week, year, h, min, ms, s]
    - all: {continuous: true}
      words: [microgram, milligram, mg, liter, deciliter, centiliter, milliliter, hectoliter, l, cl, ml, millimeter,
        centimeter, meter, mm, cm, m, square-meter, m², hectare, square-kilometer, kilowatt-hour, kWh, teaspoon, tablespoon]
  currency:
    - {all: {feminine: true}, words: [CZK, DKK, EGP, ESP, GBP, IDR, INR, ISK, NOK, PKR, SEK, TRY, UAH]}
    - {all: {minor_singular: céntimo, minor_plural: céntimos}, words: [EUR, CHF, CRC, PEN, PYG, VES]}
    - all: {minor_singular: centavo, minor_plural: centavos}
      words: [USD, CAD, AUD, NZD, ARS, BOB, BRL, COP, CUP, DOP, GTQ, HNL, MXN, NIO]
    - {all: {minor_singular: penique, minor_plural: peniques}, words: [GBP]}
    - words: {USD: {after_scale: dólares}}

spelling:
  # Before what they count or rank: un libro, veintiún años, el primer día. Not "uno por ciento".
  apocope:
    left:
      class: number
      match: '(?:uno|primero|tercero|[13]\.º)$'
      becomes: {veintiuno$: veintiún, '(?<!1)([13])\.º$': \1.er, o$: ''}
    right: {class: [noun, name, adjective, scale, unit, currency, denominator], not: {match: '^\s?(?:%|por (?:ciento|mil)\b|más$)'}}
  veintiún aulas:
    left: {class: number, match: 'una$', becomes: {veintiuna$: veintiún, a$: ''}}
    right: {class: noun, noun.stressed_a: true, not: {match: '^\w+s\b'}}
  scale word:
    left: {class: number, match: '\d$'}
    right: {class: scale, form: [singular, plural, millions]}
    space: "\u00a0"
  currency:
    left: {class: [number, scale]}
    right: {class: currency, form: symbol}
    space: "\u00a0"

inflection:
  scale:
    paradigms: {regular: {millions: {$: ''}}}

  denominator:
    paradigms:
      regular:
        words: {call: number_words, with: {language: es}}
        joined: {from: words, 'a y ': ai, ' ': ''}
        plain: {from: joined, é: e, ó: o}

  minor_amount:
    paradigms:
      regular:
        spelled: {from: digits, call: number_words, with: {language: es}}

  number:
    paradigms:
      # The lexicon lists the words from zero to nine, as the forms cardinal and ordinal.
      regular:
        spelled: &spelled {call: number_words, with: {language: es, minus: menos, point: coma, fraction: number}}
        major_spelled: {from: major, <<: *spelled}
        # A number of "mil millones" in digits is written as one of "millones": 2500 millones.
        padded: {repeat: true, '^([^,]*)$': '\1,0', ',\d{1,2}$': '\g<0>0'}
        shifted: {from: padded, ',(\d{3})$': "\u00a0\\1", ',(\d{3})': "\u00a0\\1,"}
        millions: {from: shifted, '^([-−]?)0\s0*(?=\d)': \1, '^([-−]?\d)\s(\d{3})(?!\s)': \1\2}
        ordinal_spelled: {call: number_words, with: {language: es, to: ordinal}}
        feminine:
          repeat: true
          'ientos\b(?!.*(?:illón|illones|coma))': ientas
          '^(?!.*coma)(.*)uno$': \1una
          '(ésim|décim|primer|segund|tercer|cuart|quint|sext|séptim|octav|noven)o\b': \1a
          'º$': ª
        plural: {repeat: true, '(?<=\w[oa])\b': s, º$: os, ª$: as}

override:
  inflection:
    denominator:
      paradigms:
        regular:
          one: {from: plain, '(?:a|(?<=un)o)$': avo, $: avo}   # onceavo, treintaidosavo
          many: {from: one, $: s}
    minor_amount:
      paradigms: {regular: {words: {from: spelled, veintiuno$: veintiún, uno$: un}}}
    scale:
      forms:
        - {short: {notation: compact_short, digits: true}, millions: {in_millions: true}, singular: {mantissa.singular: true}, plural: {}}
    number:
      forms:
        - money: {currency: given, digits: true}
          ordinal_digits: {ranks: true, digits: true}
          ordinal_words: {ranks: true, digits: false}
          ordinal: {ranks: true}
          major_words: {minor_amount: given}
          words: {digits: false}
          year: {either: [{role: time, unit: none, article: none}, {is_year: true}], scale: none}
          digits: {digits: true}
          cardinal: {}
        - {millions: {in_millions: true}, feminine: {concord: feminine, scale: none}}
        - plural: {ranks: true, number: plural}
      paradigms:
        regular:
          # Four digits are not grouped: 1500, but 15 000.
          digits: {call: digits, with: {group: "\u00a0", point: ","}, '^([-−]?\d)\s(\d{3})(?!\s)': \1\2}
          ordinal_digits: {from: digits, $: .º}
          words: {from: spelled, <<: &apocope {repeat: true, 'veintiuno(?= [mbt]r?il)': veintiún, 'uno(?= [mbt]r?il)': un}}
          major_words: {from: major_spelled, <<: *apocope}
          ordinal_words:   # the expressions correct the spellings of num2words
            from: ordinal_spelled
            repeat: true
            '\bquadr': cuadr
            '(cuadr|sept|oct)igent': \1ingent
            '\bdécimo ?primero': undécimo
            '\bdécimo ?segundo': duodécimo
            '\bdécimo o?(?=\w)': decimo
            'veintiunomil': veintiunmil
            '^$': cero
    unit:
      paradigms:
        regular:
          short: {call: unit, with: {locale: es_ES, style: short}, '^ ': "\u00a0"}
