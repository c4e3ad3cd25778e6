# Entry features that describe the use of a word rather than its forms.

words:
  noun:
    entry:
      event: boolean             # its location takes "ser": la reunión es en Madrid
