# Defines names that en and common did not have in the release.
extends: en
types:
  notations: [roman_style, plain_style]
fragments:
  month_name: [Thermidor, Brumaire]
categories:
  clause:
    features:
      extent: {phrase: extent}
      score: {phrase: count_phrase}
    internal:
      extent_marker: any
  np:
    features:
      to: {phrase: duration}
    internal:
      to_marker, topic_marker, group_marker, bare: any
  numeral:
    features:
      decimals: [shown, hidden]
      signed: boolean
      notation: notations
    internal:
      note: any
  counter:
    is: phrase
    heads: [tally]
    features:
      tally: {word: scale}
  duration:
    is: phrase
    heads: [term]
    features:
      term: {word: quarter}
fillers:
  count_phrase: {categories: [counter]}
  extent: {categories: [common], string: noun}
words:
  scale: {}
  quarter: {}
  noun:
    entry: {complement_preposition: [about, over], collective: boolean}
  name:
    entry: {temporal: boolean}
    compounds:
      - {match: '(?P<before>mid-)(?P<head>{{month_name}})', entry: {temporal: true}}
inflection:
  scale:
    forms: [loud: {}]
    paradigms: {regular: {loud: {call: upper}}}
lexicon:
  noun:
    quarrel: {complement_preposition: over}
    gaggle: {collective: true}
  quarter:
    Michaelmas: {}
spelling:
  scale abbreviation:
    right: {is: (approx.)}
    space: '~'
rules:
  counter: [order: '... "tally" tally ...']
  duration: [order: ... term "term" ...]
  complement_preposition:
    - if: {noun.complement_preposition: over}
      then: [{topic_marker: over it}, {order: ... topic_marker closing ...}]
    - if: [{noun.collective: true}, {name.temporal: true}]
      then: [{group_marker: as a whole, bare: marked}, {order: ... group_marker closing ...}]
  number_range:
    - if: {decimals: hidden}
      then: [{note: (approx.)}, {order: ... note closing ...}]
    - if: {signed: true, notation: plain_style}
      then: [{note: (signed)}, {order: ... note closing ...}]
override:
  rules:
    start:
      - if: {cat: clause, extent: given}
        then: [{extent_marker: 'as to'}, {order: ... extent_marker extent closing ...}]
      - if: {cat: clause, score: given}
        then: {order: ... score closing ...}
      - if: {cat: np}
        then:
          - complement_preposition
          - if: {to: given}
            then: [{to_marker: until}, {order: ... to_marker to closing ...}]
      - if: {cat: numeral}
        then: number_range
      - inherited
