# Dates, times, durations and addresses.

rules:
  moment:
    - {if: {offset: given}, then: relative_moment, else: moment_words}
    - {if: {role: classifier}, then: {default: {marker: $of}}}
    - mark_role
    - third_singular
    - edges

  time_span:
    - list_time_parts
    - {each: time_parts, do: separate_part}
    - {if: {role: time}, then: {default: {marker: $within}}}
    - {if: {role: classifier}, then: {default: {marker: $of}}}
    - mark_role
    - afterwards:
        - if: {time_parts.first: <time_parts.last>}
          then: {default: {agreement: <time_parts.first.agreement>}}
          else: {default: {agreement: plural}}
        - each: time_parts
          do: {unless: {member.concord: feminine}, then: {concord: masculine}}
        - default: {concord: feminine, number: <agreement>, person: 3}
        - outer_agreement
    - edges

  day: [date_in_parts, mark_role, third_singular, edges]

  moment_words:
    - cases:
        - {if: {date.clock: true}, then: {if: {role: time}, then: {default: {marker: $to}}}}
        - {if: {date.period: quarter}, then: quarter_article}
        - {if: {date.period: given}, then: {if: {role: time}, then: {default: {marker: $in}}}}
        - else: day_article
    - order: ... article date ...

  quarter_article:
    - article: $definite_article
    - {if: {role: time}, then: {default: {marker: $at_quarter}}}
    - {if: {role: classifier}, then: {default: {marker: $of}}}

  day_article:
    - {if: {role: time}, then: {default: {marker: =none}}}
    - {if: [{^: given}, {preposition: given}], then: {article: $definite_article}}

  date_in_parts:
    - check_date
    - cases:
        - {if: {quarter: given}, then: quarter_article}
        - {if: {day: given}, then: day_article}
        - {if: {weekday: given, role: time}, then: {default: {marker: =none}}}
        - {if: {month: none, year: none, weekday: none}, then: []}
        - {if: {role: time}, then: {default: {marker: $in}}}
    - cases:
        - {if: {quarter: given}, then: order_quarter}
        - if: {day: given, month.numeric: true, year: given}
          then: {order: '... article weekday day "/" month "/" year part_phrase ...'}
        - {if: {day: given, month.numeric: true}, then: {order: '... article weekday day "/" month part_phrase ...'}}
        - {if: {month.numeric: true, year: given}, then: {order: '... weekday month "/" year part_phrase ...'}}
        - {if: {weekday: given, day: none, month: none, year: none}, then: order_weekday}
        - else: order_date
    - {if: {day_part: given}, then: mark_day_part}

  # Hooks: the patterns of a date in parts.
  order_quarter: [{order: ... article quarter year ...}]

  order_weekday: [{order: ... article weekday part_phrase ...}]

  order_date: [{order: ... article weekday day month year part_phrase ...}]

  # Hook: sets `part_phrase`.
  mark_day_part:
    - part_phrase: {cat: common, noun: <day_part>}
    - {if: [{day: given}, {month: given}, {year: given}, {weekday: given}, {role: time}], then: {part_phrase.role: time}}
    - {if: {role: time}, then: {default: {marker: =none}}}

  # Hook: the patterns of an address.
  address_in_parts:
    - order: ... street_type street side house ...
    - start_address
    - use: address_line
      with:
        - {has: {neighborhood: given}, line: neighborhood}
        - {has: [{zip: given}, {city: given}, {quadrant: given}], line: zip city quadrant}
        - {has: {state: given}, line: state}
        - {has: {country: given}, line: country}

override:
  rules:
    relative_moment:
      - {if: {role: time}, then: {default: {marker: =none}}}
      - inherited
