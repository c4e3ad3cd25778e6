# Defines names that common did not have in the release, and none of its later word classes.
extends: ../starters/common
categories:
  clause:
    features:
      extent: {word: scale}
  numeral:
    features:
      to: {word: number}
      decimals: {word: text}
words:
  scale: {closed: true}
  number:
    entry: {one_digit: [tiny, small]}
lexicon:
  scale:
    - words: [wildly, slowly]
  number:
    '1': {one_digit: tiny}
rules:
  numeral: choose_digits
  choose_digits:
    - if: {value.one_digit: tiny}
      then: {order: '"just" value'}
      else: {order: value "-" to decimals}
override:
  rules:
    clause:
      - {verb: given, subject: <agent>, number: <subject.number>, tense: present}
      - order: subject extent verb
