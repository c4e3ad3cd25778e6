resource: models
# Fitted on the English Web Treebank (Universal Dependencies contributors, CC BY-SA 4.0).
word_order: word-order.json.gz
