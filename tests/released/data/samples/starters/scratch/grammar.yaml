# yaml-language-server: $schema=grammar.schema.json
name: scratch

# What a plan may say. The features under `internal` are for the rules alone.
categories:
  clause:
    label: a clause
    heads: [verb]
    features:
      verb: {word: verb}
      agent, patient: {phrase: np}
      tense: [present, past]
    internal:
      number: [singular, plural]
  np:
    label: a noun phrase
    heads: [noun]
    features:
      noun: {word: noun}
      number: [singular, plural]

# Each phrase gets the rule of its category: constraints, which apply in order.
rules:
  clause:
    - example: {plan: {verb: chase, agent: cat, patient: mouse}, text: the cat chases the mouse}
    - {verb: given, agent: given}
    - default: {tense: present}
    - number: <agent.number>   # agreement: two places, one value
    - choose: object
      question: Does the clause have an object?
      from:
        transitive: [{patient: given}, {order: agent verb patient}]
        intransitive: [{patient: none}, {order: agent verb}]
  np:
    - noun: given
    - default: {number: singular}
    - order: '"the" noun'
