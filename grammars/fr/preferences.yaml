# Where a feature of the common vocabulary can have no effect, and the text is still right.
# Anywhere else, a feature that no rule reads is an error.

override:
  categories:
    clause:
      features:
        progressive: {values: inherited, preference: true}   # only the past has a form for it
