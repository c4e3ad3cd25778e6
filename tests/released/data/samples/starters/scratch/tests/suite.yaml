agreement:
  - {plan: {verb: sleep, agent: cat}, text: the cat sleeps}
  - {plan: {verb: sleep, agent: {noun: mouse, number: plural}}, text: the mice sleep}

tense:
  - {plan: {verb: sleep, agent: cat, tense: past}, text: the cat slept}
  - {plan: {verb: chase, agent: dog, patient: cat, tense: past}, text: the dog chased the cat}

refused:
  - {plan: {verb: sleep}, error: [agent]}
