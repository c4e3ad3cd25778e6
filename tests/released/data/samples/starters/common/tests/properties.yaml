# Where `realizer fuzz` should not expect a feature to change the text.
shows:
  number: {unless: {cat: proper}}
