# The rules that this grammar takes from the libraries unchanged.

library rules:
  - plan: {verb: ask, agent: Ana, content: {verb: rain, mood: interrogative, quote: true}}
    text: Ana asks, "Does it rain?"
  - plan: {verb: say, agent: Ana, content: {text: Hello!, quote: true}}
    text: Ana says, "Hello!"
  - plan: {verb: say, agent: Ana, content: {verb: read, agent: I, patient: {name: Emma, quote: true}, time: daily, quote: true}}
    text: Ana says, "I read 'Emma' daily."
  - {plan: {value: 1.01, currency: GBP, digits: false}, text: one British pound and one penny}
