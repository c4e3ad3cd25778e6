# `confidence` is the probability that a listener perceives each attribute of an entity correctly.
entities:
  orange: {type: orange, confidence: 0.99}
  apple1: {type: apple, colour: green, below: orange, confidence: 0.7}
  apple2: {type: apple, colour: green, confidence: 0.7}
  bulb1: {type: bulb, colour: red, next_to: apple1, confidence: 0.6}
  bulb2: {type: bulb, colour: red, next_to: apple2, confidence: 0.6}
  cup1: {type: cup, colour: yellow}
  cup2: {type: cup, colour: blue}
  cup3: {type: cup, colour: yellow}
  pair: {members: [cup1, cup2]}
