# Frequent nouns that the dictionaries lack, and whose ending gives no gender (model-labelled).

lexicon:
  noun:
    - all: {gender: masculine}
      words: [atraque, desarme, descarte, desfase, despiste, enclave, ensamble, finde, repunte, transplante, trasplante,
        zombie]
    - all: {gender: feminine}
      words: [sílfide]
    - words:
        guión: {gender: masculine}
        led: {gender: masculine, plural: ledes}
