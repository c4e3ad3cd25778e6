stages:
  - rank: {model: models/ngrams.json, word_order: models/word-order.json, beam: 4}
