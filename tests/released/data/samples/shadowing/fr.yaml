# Defines names that fr and common did not have in the release.
extends: fr
categories:
  clause:
    features:
      extent: [total, partial]
      period: {phrase: time_span}
    internal:
      early_opener: any
  time_span:
    is: phrase
    heads: [time_span]
    features:
      time_span: {word: time_span}
words:
  time_span: {accepts: [number]}
  noun:
    entry: {collective: word}
  number:
    entry: {major: boolean}
lexicon:
  noun:
    loup: {collective: meute}
  number:
    '365': {major: true}
rules:
  time_span: [order: ... time_span "lunes" ...]
  notional_agreement:
    - cases:
        - {if: {extent: total, agent.noun.collective: given}, then: {early_opener: <agent.noun.collective>}}
        - {if: {extent: partial}, then: {early_opener: en partie}}
        - {if: {theme.value.major: true}, then: {early_opener: en un an}}
    - order: ... early_opener period closing ...
override:
  rules:
    clause: [notional_agreement, inherited]
