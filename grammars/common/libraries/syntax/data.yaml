# Numbers, dates, durations and addresses.

rules:
  numeral_words:
    - check_number
    - choose_digits
    - if: {either: [{scale.listed: false}, {start_scale.listed: false}], not: {notation: compact_short, digits: true}}
      then: {refuse: "the lexicon of this grammar has no 'scale' word for this number.", at: notation}
    - cases:
        - if: [{unit: given}, {currency: given}]
          then:
            - measure
            - if: {digits: false, wh: none, range_start: none, value.minor_part: given, currency.minor_singular: given}
              then: minor_units
        - {if: {attributive: true}, then: agree}
    - {if: [{multiplies: true}, {role: frequency, unit: none, currency: none}], then: [{times: $times}, {default: {marker: =none}}]}
    - {if: {qualifier: given}, then: {each: qualifier, do: {member.role: qualifier}}}
    - mark_number_apposition
    - order_number

  numeral_agreement:
    - {if: {function: subject}, then: {if: {value.singular: true, scale: none}, then: {agreement: singular}, else: {agreement: plural}}}
    - third_singular

  duration_agreement:
    - if: {time_parts.first: <time_parts.last>, time_parts.first.value.singular: true}
      then: third_singular
      else: {default: {agreement: plural, person: 3}}

  # Hook: the `marker` of a duration.
  mark_duration: []

  # A relative date needs no preposition as a time.
  unmark_time:
    - {if: {role: time}, then: {default: {marker: =none}}}

  moment_words: [mark_date, {order: ... article date ...}]

  # Hook: the `article` and the `marker` of a `moment` or a `day`.
  mark_date: []

  date_in_parts:
    - mark_date
    - cases:
        - {if: {quarter: given}, then: order_quarter}
        - {if: {month.numeric: true, either: [{day: given}, {year: given}]}, then: date_in_figures}
        - else: order_date

  # Hooks: the patterns of a `day`.
  order_quarter: [{refuse: this grammar has no words for a quarter., at: quarter}]

  order_date:
    - order: ... article weekday day month year day_part ...

  date_in_figures:
    - cases:
        - {if: {day: none}, then: {order: '... article weekday month "/" year day_part ...'}}
        - {if: {year: none}, then: {order: '... article weekday day "/" month day_part ...'}}
        - else: {order: '... article weekday day "/" month "/" year day_part ...'}

  # Hook: the patterns of an address. `apartment` and `po_box` need a word of the language.
  address_in_parts:
    - order: ... street_type street side house ...
    - use: address_line
      with:
        - {has: {neighborhood: given}, line: neighborhood}
        - {has: [{zip: given}, {city: given}, {quadrant: given}], line: zip city quadrant}
        - {has: {state: given}, line: state}
        - {has: {country: given}, line: country}

words:
  number:
    guesses:
      - {match: '-?1', entry: {singular: true}}
      - {match: '\d', entry: {paradigm: small}}

# A number below ten is a word by default.
inflection:
  number:
    paradigms:
      small:
        cardinal: {from: words}
        ordinal: {from: ordinal_words}
