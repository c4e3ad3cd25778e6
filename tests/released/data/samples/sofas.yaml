entities:
  a: {type: sofa, colour: red, size: large}
  b: {type: sofa, colour: blue, size: small}
