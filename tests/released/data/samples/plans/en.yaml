verb: dream
agent: we
---
- {verb: hand, agent: she, theme: draft, recipient: editor, polarity: negative}
- {verb: see, agent: {name: Ana}, patient: {and: [cat, {noun: owl, definite: false}]}, mood: interrogative}
- {verb: open, agent: shop, time: {date: 2024-03-05}, tense: future}
- {noun: box, count: 1.50}
