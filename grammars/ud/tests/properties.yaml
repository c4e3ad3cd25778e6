# What `realizer fuzz` asks of trees, beyond the properties that hold for any grammar.

unsaid:
  lemma: {if: [{word: given}, {pronoun: given}, {article: given}, {possessive: given}, {lemma.mark: [comma, stop]}]}
  word: {if: [{article: given}, {word.mark: [comma, stop]}]}
