# What `realizer fuzz` asks of German, beyond the properties that hold for any grammar.

shows:
  polarity:
    unless:
      - {negative: true}                     # "niemand kommt"
  tense:
    unless:
      - {not: {form: finite}}
      - {gapped: true}
      - {mode: [reported, irreal]}           # the subjunctive has a present and a perfect
  number:
    unless:
      - {noun: none, pronoun: none}          # no word to inflect
      - {uninflected: true}                  # "20 Euro"
      - {noun.adjectival: true}              # "Angestellte" is feminine or plural
      - {noun.fixed_phrase: true}            # "im Garten" is kept as it is
      - {possessed: given, person: 3}        # "ihr" is singular or plural
      - {pro_form: demonstrative}            # "davon" is singular or plural
      - {polite: true}                       # "Sie" is one person or several

unsaid:
  currency: {if: {minor_amount: given}}      # only the cents
  offset: {if: {deictic_words: given}}
  offset_unit: {if: {deictic_words: given}}
  verb: {if: [{form: verbless}, {gapped: true}, {lemma: <verb.intransitive_verb>}]}
  adverb: {if: [{role: [destination, direction], adverb.directional_form: given}, {reduced: true}]}   # "dorthin", "kein ... mehr"
  preposition: {if: [{complementizer: given}, {preposition: <prior.preposition>}, {preposition.second_word: given}]}   # "bevor" for "vor"
  value:
    if:
      - {mantissa: given}                    # "1,2 Millionen"
      - {value: 1, ranks: true}              # "die größte Stadt"
      - {value: 0, agrees.negate_zero: true}
  postdeterminer: {if: [{article: derselbe}, {whole.article: derselbe}]}
  numerator: {if: {numerator: 1}}            # "ein Drittel"
  denominator: {if: {denominator: 2}}        # "die Hälfte"

never:
  the start mark is left in: '¶'
  an uninflected pronoun: '\bpersonal\b'
  a space inside quotation marks: '[„‚] | [“‘]'
