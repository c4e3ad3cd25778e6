# What `realizer fuzz` requires of Italian, beyond the properties of every grammar.
shows:
  polarity: {unless: [{negative_word: true}, {excluded: true}, {cat: coordination}]}
  # The past and the imperfect have one perfect, and a non-finite verb has no future.
  tense: {unless: [{not: {form: finite}}, {perfect: true}, {gapped: true}]}
  number: {unless: {noun: none, pronoun: none}}

unsaid:
  verb: {if: [{form: verbless}, {gapped: true}]}
  preposition: {if: {pronoun_form: given}}
  value: {if: [{agrees.postdeterminer: unico}, {agrees.negate_zero: true}, {agrees.determiner: nessun}]}

never:
  a missing contraction: '(?i)\b(?:di|a|da|in|su) (?:il|lo|la|i|gli|le|l'')\b'
  a missing elision: '(?i)\b(?:il|una) [aeou]'
  a cluster without its vowel change: '(?i)\b(?:mi|ti|ci|vi|gli) (?:lo|li)\b'
