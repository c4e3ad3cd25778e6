agreement:
  - {plan: {verb: sleep, agent: {noun: mouse, number: plural}}, text: the mice sleep}

tense and polarity:
  - {plan: {verb: wait, agent: cat, tense: past}, text: the cat waited}
  - {plan: {verb: wait, agent: cat, tense: future, polarity: negative}, text: the cat will never wait}
