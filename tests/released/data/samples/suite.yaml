texts:
  - {plan: {verb: bark, agent: dog, tense: past}, text: The dog barked.}
  - plan: {noun: cat, describer: {adjective: old, emphasis: true}}
    markup: html
    text: the <em>old</em> cat
  - plan: {verb: give, agent: Ana, theme: key, recipient: Ben}
    paraphrases: [Ana gives the key to Ben., Ana gives Ben the key.]
errors:
  - {plan: {verb: bark, agent: dog, tnese: past}, error: [tnese, tense]}
properties:
  - {plan: {verb: bark, agent: dog}, property: content_words}
