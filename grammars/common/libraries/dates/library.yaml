doc: Dates, times and relative dates, with their word classes and inflection.

parameters:
  locale: {doc: The CLDR locale of dates and times}
  about: {doc: The adverb of an approximate interval}

libraries: [numbers]

categories:
  day:
    internal:
      part_phrase: {values: any, doc: The part of the day as a noun phrase}

rules:
  relative_moment:
    - if: [{offset_direction: zero}, {offset_kind: calendar, offset.singular: true}]
      then: [{omit: [offset, offset_unit]}, name_period]
      else: [build_offset_phrase, order_offset]

  build_offset_phrase:
    - offset_phrase: {cat: numeral, value: <offset>, unit: <offset_unit>, counts_time: true}
    - {if: {offset_kind: approximate}, then: {offset_phrase.modifier: [{cat: advp, adverb: $about}]}}

  # Hook: sets and orders `deictic_words` for the current, previous or next period. See `deictic_period`.
  name_period: [{refuse: this grammar has no words for a relative date., at: relative_to}]

  # Hook: orders `offset_phrase` and the word for its `offset_direction`.
  order_offset: [{refuse: this grammar has no words for a relative date., at: relative_to}]

words:
  date:
    accepts: [date, time, datetime, string, number]
    entry: {clock: boolean, period: [year, quarter, month]}
    guesses:
      - {match: '\d\d:.*', entry: {clock: true}}
      - {match: '\d{4}', entry: {period: year}}
      - {match: '\d{4}-?[Qq][1-4]', entry: {period: quarter}}
      - {match: '\d{4}-\d\d', entry: {period: month}}

inflection:
  date:
    forms:
      - {short: {style: short}, medium: {style: medium}, full: {style: full}, long: {}}
    paradigms:
      regular:
        short: {call: date, with: {locale: $locale, style: short}}
        medium: {call: date, with: {locale: $locale, style: medium}}
        long: {call: date, with: {locale: $locale, style: long}}
        full: {call: date, with: {locale: $locale, style: full}}
