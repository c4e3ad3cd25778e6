# Dates, times, durations and addresses.

categories:
  phrase:
    internal:
      calendar_noun: {word: clitic, doc: "The word \"Jahr\" between a preposition and a year"}
  day:
    internal:
      month_name: {word: month_name, doc: "Its month, if the plan gives a number"}

rules:
  # "am 5. März", "seit dem 5. März", "im März", "seit März", "um 9 Uhr", "2024"
  mark_calendar_phrase:
    parameters: [clock, year, period]
    do:
      - find_host
      - cases:
          - {if: [{preposition: given}, {marker: given}], then: []}
          - if: [{role: time}, {role: [than, as], as: [none, time]}]
            then: {use: mark_date_as_time, with: {clock: $clock, year: $year, period: $period}}
      - if: {role: [than, as], preposition: none}
        then: [{outer_preposition: <role.preposition>}, {default: {preposition: <marker>}}, {omit: as}]
      - choose_preposition
      - {if: {role: [qualifier, possessor], preposition: none}, then: {preposition: von}}
      - cases:
          - {if: $clock, then: []}
          - {if: {inner_modifiers: given}, then: []}
          - {if: $year, then: {if: {preposition: [in, an]}, then: {article: der, concord: neuter, calendar_noun: Jahr}}}
          - if: {preposition: [ab, bis, für, gegenüber, seit, von, zwischen], either: $period, not: [{quarter: given}, {date.period: quarter}]}
            then: []
          - if: [{preposition: given, not: {preposition: =none}}, {function: given}]
            then:
              - article: der
              - {if: {preposition: bis}, then: {inner_preposition: zu, case: dative}}
      - if: [{quarter: given}, {date.period: quarter}]
        then: {default: {concord: neuter}}
        else: {default: {concord: masculine}}
      - {number: singular}
      - {if: {article: none}, then: replace_genitive}
      - mark_case
      - {if: {prior: given}, then: shared_preposition}

  mark_date_as_time:
    parameters: [clock, year, period]
    do:
      - cases:
          - {if: $clock, then: {marker: um}}
          - {if: $year, then: {marker: =none}}
          - {if: $period, then: {marker: in, governed_case: dative}}
          - else: {marker: an, governed_case: dative}

  # "letzte Woche", "seit letzter Woche"
  name_calendar_period:
    parameters: [unit, noun]
    do:
      - if: {offset_unit: $unit}
        then: {deictic_words: {cat: common, noun: $noun, articleless: true}}

override:
  rules:
    moment:
      - if: {offset: given}
        then: [find_host, relative_moment]
        else:
          - use: mark_calendar_phrase
            with: {clock: {date.clock: true}, year: {date.period: year}, period: [{date.period: given}]}
          - order: ... article calendar_noun date ...
      - {if: {as: <role>}, then: {omit: as}}
      - third_singular
      - edges

    day:
      - check_date
      - {if: {modifier: given}, then: {each: modifier, do: place_phrase_modifier}}
      - use: mark_calendar_phrase
        with:
          clock: {weekday: none, day: none, month: none, quarter: none, year: none, day_part: none}
          year: {weekday: none, day: none, month: none, quarter: none, day_part: none}
          period: [{weekday: none, day: none, day_part: none}]
      - {if: {month.numeric: true}, then: [{month_name: <month>}, {omit: month}]}
      - if: {day_part: given}
        then:
          if: {weekday: none, day: none, month: none, year: none}
          then:
            - part_phrase: {cat: common, noun: <day_part>, role: time}
            - {if: {preposition: given, not: {preposition: <marker>}}, then: {part_phrase.preposition: <preposition>}}
            - omit: [preposition, inner_preposition, postposition, article]
          else:
            if: {weekday: given, day: none, month: none, year: none}
            then: {part_phrase: {cat: common, noun: <day_part>, articleless: true}}   # Freitagabend
            else: {part_phrase: {cat: common, noun: <day_part>, role: time, comma: true}}
      - cases:
          - {if: {weekday: given, day: given}, then: {order: '... article weekday "," day month month_name year part_phrase ...'}}
          - else: {order: ... article calendar_noun weekday day month month_name quarter year part_phrase ...}
      - third_singular
      - edges

    name_period:
      - example: {plan: {date: "2024-02", relative_to: 2024-03-05, preposition: seit}, text: seit letztem Monat}
      - use: name_calendar_period
        with: [{unit: week, noun: Woche}, {unit: month, noun: Monat}, {unit: quarter, noun: Quartal}, {unit: year, noun: Jahr}]
      - cases:
          - if: {deictic_words: given}
            then:
              - {if: {role: time}, then: {default: {marker: =none}}}
              - if: {preposition: none, marker: [none, =none], function: none, not: {role: [qualifier, source, destination]}}
                then: {case: accusative}
              - mark_phrase
              - deictic_words.case: <case>
              - cases:
                  - {if: {offset_direction: past}, then: {deictic_words.postdeterminer: letzt}}
                  - {if: {offset_direction: zero}, then: {deictic_words.determiner: dieser}}
                  - else: {deictic_words.postdeterminer: nächst}
          - else:
              - {use: deictic_period, with: {unit: day, past: gestern, zero: heute, future: morgen}}
              - default: {deictic_words: jetzt}
              - unmark_time
              - mark_phrase
      - order: ... deictic_words ...

    order_offset:
      - example: {plan: {date: 2024-03-02, relative_to: 2024-03-05}, text: vor drei Tagen}
      - cases:
          - {if: {preposition: seit, offset_direction: past}, then: {offset_phrase.case: dative}}   # not "seit vor drei Tagen"
          - {if: {offset_direction: past}, then: {offset_phrase.preposition: vor}}
          - else: {offset_phrase.preposition: in}
      - unmark_time
      - mark_phrase
      - order: ... offset_phrase ...

    time_span:
      - find_host
      - list_time_parts
      - mark_phrase
      - each: time_parts
        do: [separate_part, {member.case: <case>}]
      - duration_agreement
      - edges

    address:
      - find_host
      - start_address
      - address_in_parts
      - if: {role: [location, destination, source], side: none}
        then:
          - cases:
              - {if: {street_type: [Allee, Gasse, Straße]}, then: {article: der, concord: feminine, number: singular}}
              - if: {street_type: none, street.name.article: true}
                then:
                  - {article: der, concord: <street.name.gender>, number: singular}
                  - {if: {role: location}, then: {default: {marker: <street.name.place_preposition>, governed_case: dative}}}
      - {if: {role: destination}, then: {if: {article: given}, then: {default: {marker: in}}, else: {default: {marker: nach}}}}
      - finish_formula

    address_in_parts:
      - example: {plan: {street: Hauptstraße, house: 5, zip: 10115, city: Berlin}, text: "Hauptstraße 5, 10115 Berlin"}
      - if: {street: given}
        then:
          - {street.articleless: true}
          - {if: {street.cat: numeral}, then: [{street.ranks: true}, {default: {street.digits: true}}]}
      - order: ... article side street street_type house ...
      - use: address_line
        with:
          - {has: {apartment: given}, line: '"Wohnung" apartment'}
          - {has: {po_box: given}, line: '"Postfach" po_box'}
          - {has: {neighborhood: given}, line: neighborhood}
          - {has: [{zip: given}, {city: given}, {quadrant: given}], line: zip city quadrant}
          - {has: {state: given}, line: state}
          - {has: {country: given}, line: country}

  inflection:
    date:
      forms:
        - quarter_words: {date.period: quarter, not: {style: short}}
          short: {style: short}
          medium: {style: medium}
          full: {style: full}
          long: {}
        - clock_word: {}

inflection:
  date:
    paradigms:
      regular:
        quarter_words: {'(\d+)-?[Qq](\d)': "\\2. Quartal \\1"}
        # The lookbehind excludes the offset in "UTC+01:00".
        joined: {',(?= \d\d?:\d\d)': ' um'}
        clock_word: {from: joined, '(?<!\S)0?(\d+:\d\d(?::\d\d(?:,\d+)?)?)': "\\1 Uhr"}
  day:
    forms: [ordinal: {}]
    paradigms: {regular: {ordinal: {$: .}}}
  quarter:
    forms: [words: {}]
    paradigms: {regular: {words: {'Q?(\d)': "\\1. Quartal"}}}
  month_name:
    forms: [name: {}]
    paradigms:
      regular:
        name: {'^0?1$': Januar, '^0?2$': Februar, '^0?3$': März, '^0?4$': April, '^0?5$': Mai, '^0?6$': Juni, '^0?7$': Juli,
          '^0?8$': August, '^0?9$': September, ^10$: Oktober, ^11$: November, ^12$: Dezember}

words:
  month_name: {accepts: [string, number]}
