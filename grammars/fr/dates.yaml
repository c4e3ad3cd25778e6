# Dates and times: their rules, word classes and inflection.

words:
  date:
    retained: [period, quarter_words]

inflection:
  quarter:
    forms: [words: {}]
    paradigms:
      regular:
        words: {'Q?1': premier trimestre, 'Q?2': deuxième trimestre, 'Q?3': troisième trimestre, 'Q?4': quatrième trimestre}

  day:
    forms: [ordinal: {month.numeric: none}]
    paradigms: {regular: {ordinal: {^1$: 1er}}}

  date:
    paradigms:
      regular:
        quarter_words:
          '(\d+)-?[Qq]1': premier trimestre \1
          '(\d+)-?[Qq]2': deuxième trimestre \1
          '(\d+)-?[Qq]3': troisième trimestre \1
          '(\d+)-?[Qq]4': quatrième trimestre \1
        first: {'(?<![\d,])1(?= \D)': 1er}
        hour:   # the lookbehind excludes the offset in "UTC+01:00"
          '(?<!\S)0?(\d+):(\d\d):(\d\d(?:,\d+)?)': "\\1\u00a0h\u00a0\\2\u00a0min\u00a0\\3\u00a0s"
          '(?<!\S)0?(\d+):00': "\\1\u00a0h"
          '(?<!\S)0?(\d+):(\d\d)': "\\1\u00a0h\u00a0\\2"
        joined: {',(?= \d+\sh)': ' à'}
        zone: {'\bTU\b': UTC}   # the same symbol as in an offset

override:
  inflection:
    date:
      forms:
        - short: {style: short}
          medium: {style: medium}
          quarter_words: {date.period: quarter}
          full: {style: full}
          long: {}
        - first: {not: {style: short}}
        - hour: {not: {style: short}}
        - joined: {not: {style: short}}
        - zone: {}
  rules:
    name_period:
      - use: deictic_period
        with:
          - {unit: day, past: hier, zero: aujourd'hui, future: demain}
          - {unit: month, past: mois dernier, zero: ce mois-ci, future: mois prochain}
          - {unit: quarter, past: trimestre dernier, zero: ce trimestre, future: trimestre prochain}
          - {unit: year, past: année dernière, zero: cette année, future: année prochaine}
      - default: {deictic_words: maintenant}
      - {unless: [{offset_direction: zero}, {offset_unit: day}], then: {article: le}}
      - order: ... article deictic_words ...

    order_offset:
      - cases:
          - if: [{offset_direction: past, preposition: depuis}, {offset_direction: future, preposition: [dans, d'ici, d'ici à]}]
            then: {order: ... offset_phrase ...}
          - {if: {offset_direction: past}, then: {order: '... "il y a" offset_phrase ...'}}
          - else: {order: '... "dans" offset_phrase ...'}

    order_weekday: [{order: ... weekday day_part ...}]

    mark_day_part:
      - if: [{day: given}, {month: given}, {year: given}, {weekday: none}]
        then:
          - part_phrase: {cat: common, noun: <day_part>}
          - cases:
              - {if: {day: given, day_part: [matin, soir]}, then: {part_phrase.preposition: à}}
              - {if: [{day: given}, {month: given}, {year: given}], then: {part_phrase.role: time, part_phrase.comma: true}}
              - {if: {role: time}, then: [{default: {marker: =none}}, {part_phrase.role: time}]}
