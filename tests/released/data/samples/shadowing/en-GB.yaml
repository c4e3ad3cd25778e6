# Defines names that the bases of en-GB did not have in the release, and overrides number lists.
extends: en-GB
categories:
  day:
    features:
      quarter: [early, late]
    internal:
      quarter_word: any
rules:
  detect_year:
    - if: {quarter: given}
      then: [{quarter_word: <quarter>}, {order: ... preposition quarter_word ...}]
override:
  rules:
    day: [detect_year, inherited]
  words:
    number:
      guesses:
        - {match: '\d+', entry: {whole: true}}
        - {match: '1', entry: {singular: true}}
  inflection:
    number:
      forms:
        - amount: {symbol: given}
          words: {digits: false}
          digits: {digits: true}
          cardinal: {}
