# Checks on pronouns and dates, and the marks at the ends of a sentence.

rules:
  pronoun_feature:
    parameters: [feature]
    do:
      - if: {$feature: given, pronoun.$feature: given, not: {$feature: <pronoun.$feature>}}
        then: {refuse: "the pronoun '<pronoun>' has $feature: <pronoun.$feature>.", at: $feature}
      - default: {$feature: <pronoun.$feature>}

  check_date:
    - if: {quarter: given, either: [{month: given}, {day: given}, {weekday: given}, {day_part: given}]}
      then: {refuse: a quarter can stand only with a year., at: quarter}
    - if: {day: given, not: {day.in_month: true}}
      then: {refuse: a day is a whole number from 1 to 31., at: day}
    - if: {month.no_month: true}
      then: {refuse: a month is a name or a whole number from 1 to 12., at: month}

  sentence_marks:
    - cases:
        - if: {heading: true}
          then:
            - {unless: {^: none}, then: {refuse: only the whole plan can be a 'heading'., at: heading}}
            - {unless: {quote_capital: given}, then: {capital: ¶}}
            - if: {quote_capital: none, either: [{question: true}, {exclaims: true}]}
              then: {use: final_mark, with: {slot: stop}}
        - if: {sentence: true, ^: none, quote_capital: none}
          then: [{capital: ¶}, {use: final_mark, with: {slot: stop}}]

  final_mark:
    parameters: [slot]
    do:
      - cases:
          - {if: {question: true}, then: {$slot: "?"}}
          - {if: {exclaims: true}, then: {$slot: "!"}}
          - else: {$slot: .}

words:
  day:
    accepts: [number]
    entry: {in_month: boolean}
    guesses: [{match: '[12]\d|3[01]|[1-9]', entry: {in_month: true}}]
  figure:                    # digits that are a label, so have no commas and are never words
    accepts: [string, number]
    entry: {'numeric, no_month': boolean}
    guesses:
      - {match: '\d+', entry: {numeric: true}}
      - {match: '(?!(?:0?[1-9]|1[012])$)[-\d.]+', entry: {no_month: true}}
