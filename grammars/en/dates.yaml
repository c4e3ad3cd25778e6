# Dates and times: their rules, word classes and inflection.

categories:
  day:
    internal:
      cardinal_day: {values: boolean, doc: 'Its day is not an ordinal: "December 6"'}

rules:
  moment:
    - if: {offset: given}
      then: relative_moment
      else: [{if: [{role: time}, {timed: true}], then: {default: {marker: <date.preposition>}}}, {order: ... date ...}]
    - third_singular
    - mark_role

  time_span:
    - example: {plan: {time_span: P1DT2H30M}, text: "one day, two hours and 30 minutes"}
    - list_time_parts
    - each: time_parts
      do: {if: {role: classifier}, then: {member.role: classifier}, else: separate_part}
    - {if: {role: time}, then: {default: {marker: in}}}
    - third_singular
    - mark_role

  day: [date_in_parts, third_singular, mark_role]

  date_in_parts:
    - example:
        plan: {weekday: Friday, day: 13, month: June, day_part: morning}
        text: Friday the 13th of June, in the morning
    - check_date
    - if: {modifier: given}
      then:
        if: {weekday: none, day: none, quarter: none, day_part: none, modifier.last.adverb: [early, late]}
        then: {order: ... modifier ... month ... year ...}
        else: {refuse: "a date's 'modifier' is 'early' or 'late', beside a month or a year.", at: modifier}
    - cases:
        - {if: [{weekday: given}, {day: given}], then: {if: [{role: time}, {timed: true}], then: {default: {marker: 'on'}}}}
        - {if: [{role: time}, {timed: true}], then: {default: {marker: in}}}
    - cases:
        - {if: {quarter: given, role: classifier}, then: {order: ... quarter year ...}}
        - {if: {quarter: given, year: given}, then: {order: '... "the" quarter "of" year ...'}}
        - {if: {quarter: given}, then: {order: '... "the" quarter ...'}}
        - {if: {day: given, month.numeric: true}, then: date_in_figures}
        - {if: {month.numeric: true, year: given}, then: {order: '... weekday month "/" year part_phrase ...'}}
        - if: {day: given, month: given, weekday: none, day_part: none, style: [none, short]}
          then: [{cardinal_day: true}, order_month_and_day]
        - {if: {day: given, month: given}, then: {order: '... weekday "the" day "of" month year part_phrase ...'}}
        - {if: {day: given}, then: {order: '... weekday "the" day year part_phrase ...'}}
        - {if: {month: none, year: none}, then: {order: ... weekday day_part ...}}
        - else: {order: ... weekday month year part_phrase ...}
    - if: {day_part: given, either: [{day: given}, {month: given}, {year: given}]}
      then: {part_phrase: {cat: common, noun: <day_part>, role: time, comma: true}}

  order_month_and_day:
    - if: {year: given}
      then: {order: '... month day "," year ...'}
      else: {order: ... month day ...}

  date_in_figures:
    - if: {year: given}
      then: {order: '... weekday month "/" day "/" year part_phrase ...'}
      else: {order: '... weekday month "/" day part_phrase ...'}

words:
  date:
    retained: [quarter, attributive_quarter, quarter_words]
    entry: {preposition: word, quarter: boolean}
    defaults: {preposition: 'on'}
    guesses:
      - {match: '\d\d:.*', entry: {preposition: at}}
      - {match: '\d{4}(?:-\d\d)?', entry: {preposition: in}}
      - {match: '\d{4}-?[Qq][1-4]', entry: {preposition: in, quarter: true}}

inflection:
  quarter:
    forms: [{attributive: {role: classifier}, words: {}}]
    paradigms:
      regular:
        words: {'Q?1': first quarter, 'Q?2': second quarter, 'Q?3': third quarter, 'Q?4': fourth quarter}
        attributive: {from: words, ' ': '-'}

  day:
    forms: [ordinal: {month.numeric: none, cardinal_day: none}]
    paradigms:
      regular:
        ordinal: {'(?<!1)1$': 1st, '(?<!1)2$': 2nd, '(?<!1)3$': 3rd, $: th}

  date:
    paradigms:
      regular:
        quarter_words:
          '(\d+)-?[Qq]1': the first quarter of \1
          '(\d+)-?[Qq]2': the second quarter of \1
          '(\d+)-?[Qq]3': the third quarter of \1
          '(\d+)-?[Qq]4': the fourth quarter of \1
        attributive_quarter: {from: quarter_words, '^the (\w+) quarter of': \1-quarter}

override:
  rules:
    relative_moment:
      - example: {plan: {date: "2024-03", relative_to: "2024-04-10"}, text: last month}
      - {if: {role: classifier}, then: {refuse: a relative date cannot be a classifier. Make it a qualifier.}}
      - {if: [{role: time}, {timed: true}], then: {default: {marker: =none}}}
      - inherited

    name_period:
      - use: deictic_period
        with:
          - {unit: day, past: yesterday, zero: today, future: tomorrow}
          - {unit: month, past: last month, zero: this month, future: next month}
          - {unit: quarter, past: last quarter, zero: this quarter, future: next quarter}
          - {unit: year, past: last year, zero: this year, future: next year}
      - default: {deictic_words: now}
      - order: ... deictic_words ...

    order_offset:
      - cases:
          - {if: {offset_direction: past}, then: {order: '... offset_phrase "ago" ...'}}
          - if: {preposition: none, either: [{role: time}, {timed: true}, {^: none}]}
            then: {order: '... "in" offset_phrase ...'}
          - else: {order: '... offset_phrase "from now" ...'}
  inflection:
    date:
      forms:
        - short: {style: short}
          medium: {style: medium}
          attributive_quarter: {role: classifier, date.quarter: true}
          quarter_words: {date.quarter: true}
          full: {style: full}
          long: {}
