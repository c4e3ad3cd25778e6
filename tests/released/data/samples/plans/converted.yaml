---
# dropped concept
verb: hand
dative_shift: false
agent: {pronoun: personal, gender: feminine}
recipient: {noun: editor}
theme: {noun: draft}
