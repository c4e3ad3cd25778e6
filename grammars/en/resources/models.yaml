resource: models
# Trigrams of the English Web Treebank (Universal Dependencies contributors, CC BY-SA 4.0).
ngrams: ngrams.json.gz
