# yaml-language-server: $schema=grammar.schema.json
words:
  noun: {}
  verb: {}

# Only what the paradigms cannot tell. Any other word inflects by rule.
lexicon:
  noun:
    mouse: {plural: mice}
  verb:
    sleep: {past: slept}

# `forms` says when a word takes a form, and `paradigms` how it is made: by the first regular
# expression that matches.
inflection:
  noun:
    forms:
      - plural: {number: plural}
    paradigms:
      regular:
        plural: {$: s}
  verb:
    forms:
      - past: {tense: past}
        third: {number: singular}
    paradigms:
      regular:
        past: {e$: ed, $: ed}
        third: {$: s}
