# The features that depend on several values of a phrase, and the results that rules read.

expansions:
  rounding:
    category: numeral
    when: [decimals, notation, to, {currency: given, value: decimal}]
    call: round_number
    sets: [mantissa, scale, range_start, start_scale]
  whole_counts:              # a data frame's 3.0
    category: np
    when: [count: decimal, ordinal: decimal]
    call: convert_integers
    with: {names: count ordinal}
  whole_date_parts:
    category: day
    when: [year: decimal, quarter: decimal, month: decimal, day: decimal]
    call: convert_integers
    with: {names: year quarter month day}
  relative_date:
    category: moment
    when: relative_to
    call: subtract_dates
    sets: [offset, offset_unit, offset_direction, offset_kind]
  duration_units:
    category: time_span
    when: time_span
    call: split_duration
    sets: [year_count, month_count, week_count, day_count, hour_count, minute_count, second_count]
  long_list:
    category: coordination
    when: max_members
    call: truncate_list
    with: {names: and or but neither sequence}
    sets: other_count

categories:
  numeral:
    internal:
      mantissa: {word: number, doc: Its value divided by its scale}
      range_start: {word: number, doc: The first number of its range}
      scale: {word: scale, doc: The power of ten of its compact notation}
      start_scale: {word: scale, doc: The scale of the start of its range}
      range_mark: {word: range_mark, doc: The dash or word between the ends of its range}
      minor_amount: {word: minor_amount, doc: The minor part of an amount of money in words}
      minor_unit: {values: any, doc: The name of the minor unit of its currency}
      counts_time: {values: boolean, doc: "It is part of a duration, and is written like a count"}
  moment:
    internal:
      offset: {word: number, doc: "The distance from `relative_to`, in units of `offset_unit`"}
      offset_unit: {word: unit, doc: The unit of `offset`}
      offset_direction: {values: [past, zero, future], doc: "Whether it is before, at or after `relative_to`"}
      offset_kind: {values: [calendar, exact, approximate], doc: "Whether `offset` counts calendar periods, or is an exact or a rounded interval"}
      offset_phrase: {values: any, doc: The offset as a number with a unit}
      deictic_words: {values: any, doc: "The words for the current, previous or next period"}
  time_span:
    internal:
      year_count: {word: number, doc: Its number of years}
      month_count: {word: number, doc: Its number of months}
      week_count: {word: number, doc: Its number of weeks}
      day_count: {word: number, doc: Its number of days}
      hour_count: {word: number, doc: Its number of hours}
      minute_count: {word: number, doc: Its number of minutes}
      second_count: {word: number, doc: Its number of seconds}
      time_parts: {values: any, doc: A numeral for each of its units}
  coordination:
    internal:
      other_count: {word: number, doc: The number of members that `max_members` leaves out}

rules:
  # A range of small integers is in words, and any other in digits.
  choose_digits:
    - if: [{scale: given}, {start_scale: given}, {signed: true}, {range_start: given, not: {range_start.one_digit: true, value.one_digit: true}}]
      then: {default: {digits: true}}
    - {if: {mantissa: given}, then: {omit: value}}

  list_time_parts:
    - use: time_part
      with:
        - {count: year_count, unit: year}
        - {count: month_count, unit: month}
        - {count: week_count, unit: week}
        - {count: day_count, unit: day}
        - {count: hour_count, unit: hour}
        - {count: minute_count, unit: minute}
        - {count: second_count, unit: second}
    - each: time_parts
      do: {default: {member.style: <style>, member.digits: <digits>}}
    - order: ... modifier time_parts ...

  time_part:
    parameters: [count, unit]
    do:
      - if: {$count: given}
        then: {append: {time_parts: {cat: numeral, value: <$count>, unit: $unit, counts_time: true}}}

  # "Yesterday", "next month". It does nothing if an earlier use has found the words.
  deictic_period:
    parameters: [unit, past, zero, future]
    do:
      - if: {deictic_words: none, offset_unit: $unit}
        then:
          cases:
            - {if: {offset_direction: past}, then: {deictic_words: $past}}
            - {if: {offset_direction: zero}, then: {deictic_words: $zero}}
            - else: {deictic_words: $future}

  check_other_members:
    - unless: {members.first.cat: [nominal, coordination]}
      then: {refuse: "'max_members' can shorten only a list of noun phrases.", at: max_members}

words:
  scale: {accepts: [number]}   # a power of ten
  range_mark: {}
  minor_amount: {accepts: [number]}
  time_span: {accepts: [duration, string]}
  quarter: {accepts: [number, string], closed: true}
  number:
    entry: {one_digit: boolean}

lexicon:
  quarter:
    - words: [1, 2, 3, 4, Q1, Q2, Q3, Q4]
