# Percentages, ranges, dates, times and addresses.

rules:
  # Each end has the article: "entre el 40 y el 70 %", "del 5 al 10 %".
  percentage_range:
    - example: {plan: {verb: subir, agent: precio, extent: {value: 2, to: 4, unit: percent}}, text: "El precio sube entre un 2 y un 4\u00a0%."}
    - {if: {modifier: none, preposition: none, not: [{marker: de}, {role.preposition: de}, {^.cat: np, ^.preposition: given}]}, then: {modifier: [{cat: advp, adverb: entre}]}}
    - if: [{preposition: entre}, {modifier.first.adverb: entre}, {^.cat: np, ^.preposition: entre}]
      then: {if: {article: un}, then: {range_mark: y un}, else: {range_mark: y el}}
      else: {if: {article: un}, then: {range_mark: a un}, else: {range_mark: al}}

override:
  rules:
    # A percentage in a clause has an article: "subió un 5 %", "el 40 % de los votos".
    measure:
      - example: {plan: {value: 40, unit: percent, qualifier: {noun: voto, number: plural}}, text: "el 40\u00a0% de los votos"}
      - inherited
      - if: {unit: percent, wh: none, definite: [none, false], describer: none, not: {signed: true}}
        then:
          cases:
            - if: [{definite: false}, {role: extent, marker: none, preposition: [none, en]}, {^.cat: graded, marker: none, role: none}, {self: <^.count>, ^.share: none}, {self: <^.measure>}]
              then: {article: un}
            - {if: [{qualifier: given}, {preposition: given}, {^: given, not: [{role: apposition}, {^.cat: coordination, ^2: none}]}], then: {article: el}}

    numeral_words:
      - example: {plan: {verb: salir, agent: yo, time: 3}, text: Salgo a las tres.}
      - cases:
          - if: {role: time, unit: none, currency: none, qualifier: none, range_start: none, value.clock_hour: true}
            then: [{article: el, concord: feminine}, {unless: {value.singular: true}, then: {number: plural}}]
          - if: {role: time, unit: none, currency: none, qualifier: none, preposition: none, value.clock_hour: true, range_start.clock_hour: true}
            then: {default: {marker: de}}   # "de 7 a 10"
          - if: {function: direct, either: [{unit: given}, {currency: given}], host.verb: [rebasar, rondar, sobrepasar, superar], modifier: none, range_start: none, wh: none,
              not: [{unit: percent}, {value.singular: true}, {mantissa.singular: true}]}
            then: {default: {definite: true}}   # "supera los 40 °C"
          - {if: {role: extent, unit: none, currency: none, wh: none}, then: {default: {marker: en}}}   # "aumentó en 5"
      - if: {scale: 9, notation: compact, not: [{digits: false}, {range_start: given, start_scale: none}]}
        then: {in_millions: true}
      - inherited

    # The article follows the modifier: "casi el 40 %".
    numeral_order:
      parameters: [number]
      do:
        - order: >
            ... modifier article wh_word start_sign start_phrase range_start start_scale range_mark sign $number scale
            of times unit currency minor_conjunction minor_amount minor_unit describer qualifier apposition ...

    # "Entre tres y cinco días", unless "de" precedes the range or a dash joins it.
    number_range:
      - example: {plan: {noun: día, count: {value: 3, to: 5}}, text: entre tres y cinco días}
      - unless:
          - {modifier: given}
          - {article: given}
          - {preposition: given}
          - {marker: de}
          - {role.preposition: de}
          - {ranks: true}
          - {^.cat: np, either: [{^.preposition: given, not: {^.preposition: [=none, durante]}}, {^.article: given}, {^.determiner: given}]}
          - {digits: true, style: short, scale: none, not: [{signed: true}, {range_start.negative: true}]}
          - {role: time}
        then: {modifier: [{cat: advp, adverb: entre}]}
      - if: {unit: percent, article: given}
        then: percentage_range
        else: inherited

    nominal_number:
      - {if: {unit: percent}, then: {number: singular}}
      - inherited

    fraction_words: [inherited, {if: {modifier: given}, then: {order: ... modifier ... numerator ...}}]

    mark_multiplier:
      - concord: feminine
      - {if: {value.singular: true, scale: none, wh: none}, then: {times: vez}, else: {times: veces}}
      - {if: {wh: given}, then: {number: plural}}

    name_half:
      - omit: [numerator, denominator]
      - cases:
          - {if: {attributive: true, agrees.concord: feminine}, then: {order: '... modifier "media" ...'}}
          - {if: {attributive: true}, then: {order: '... modifier "medio" ...'}}
          - else: {order: '... modifier "la mitad" ...'}

    moment_words:
      - example: {plan: {verb: salir, agent: tren, time: {date: "18:30"}}, text: El tren sale a las 18:30.}
      - if: {date.clock: true, either: [{^: given}, {preposition: given}]}
        then: [{article: el, concord: feminine}, {unless: {date.one_oclock: true}, then: {number: plural}}]
      - inherited

    name_period:
      - use: deictic_period
        with:
          - {unit: day, past: ayer, zero: hoy, future: mañana}
          - {unit: month, past: mes pasado, zero: este mes, future: mes que viene}
          - {unit: quarter, past: trimestre pasado, zero: este trimestre, future: próximo trimestre}
          - {unit: year, past: año pasado, zero: este año, future: año que viene}
      - default: {deictic_words: ahora}
      - {unless: [{offset_direction: zero}, {offset_unit: day}], then: {article: el}}
      - order: ... article deictic_words ...

    order_offset:
      - cases:
          - {if: [{offset_direction: past, preposition: hace}, {offset_direction: future, preposition: [dentro de, en]}], then: {order: ... offset_phrase ...}}
          - {if: {offset_direction: past}, then: {order: '... "hace" offset_phrase ...'}}
          - else: {order: '... "dentro de" offset_phrase ...'}

    order_quarter:
      - {if: {year: given}, then: {order: '... article quarter "de" year ...'}, else: inherited}

    order_weekday:
      - {if: [{^: given}, {preposition: given}], then: {article: el}}
      - inherited

    order_date:
      - example: {plan: {weekday: viernes, day: 13, month: junio, year: 1997}, text: viernes 13 de junio de 1997}
      - cases:
          - {if: {day: given, month: given, year: given}, then: {order: '... article weekday day "de" month "de" year part_phrase ...'}}
          - {if: {day: given, month: given}, then: {order: '... article weekday day "de" month part_phrase ...'}}
          - {if: {year: given, either: [{month: given}, {day: given}]}, then: {order: '... article weekday day month "de" year part_phrase ...'}}
          - else: inherited

    address_in_parts:
      - example:
          plan: {street_type: calle, street: Alcalá, house: 12, apartment: 3.º B, zip: 28014, city: Madrid}
          text: calle Alcalá, 12, 3.º B, 28014 Madrid
      - {if: {^: given, street_type.street_gender: given}, then: {article: el, concord: <street_type.street_gender>}}
      - {if: {street.cat: numeral}, then: {default: {street.digits: true}}}
      - if: {house: given, either: [{street: given}, {street_type: given}]}
        then: {order: '... article street_type street side "," house ...'}
        else: {order: ... article street_type street side house ...}
      - start_address
      - use: address_line
        with:
          - {has: {apartment: given}, line: apartment}
          - {has: {neighborhood: given}, line: neighborhood}
          - {has: {po_box: given}, line: '"apartado de correos" po_box'}
          - {has: [{zip: given}, {city: given}, {quadrant: given}], line: zip city quadrant}
          - {has: {state: given}, line: state}
          - {has: {country: given}, line: country}
