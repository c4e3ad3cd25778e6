# Words that are spelled like a form of another word. Unlisted, they would be taken for that form.

lexicon:
  verb:
    - words: [bound, found, ground, rent, wound]
