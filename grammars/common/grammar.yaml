name: common
abstract: true
doc: >
  The plan vocabulary, and the rules that hold in more than one language. It is a base to extend:
  a language adds the word classes, and the rules for each category.
