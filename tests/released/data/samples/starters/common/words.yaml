# yaml-language-server: $schema=grammar.schema.json
# The word classes that `common` names, with the entry features that it asks about.
words:
  noun:
    entry: {time_preposition: word}
  verb:
    entry: {subject: [stimulus, recipient], resultative: boolean}
  pronoun:
    entry: {personal: boolean, bare: boolean}
  adverb:
    entry: {kind: [place, time]}
  name, adjective, determiner, modal, preposition, conjunction, role, mark: {}
  number, denominator, roman: {accepts: [number]}
  date: {accepts: [date, time, datetime]}
  text: {verbatim: true}

lexicon:
  noun:
    mouse: {plural: mice}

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
        third: {tense: present, number: singular}
    paradigms:
      regular:
        past: {e$: ed, $: ed}
        third: {$: s}
