# What `realizer fuzz` asks of English, beyond the properties that hold for any grammar.

shows:
  tense:
    unless:
      - {not: {form: finite}}
      - {form: subjunctive}
      - {gapped: true}
      - {modal: given, modal.substitute: none, modal.verb: none}   # "should", "might"
      - {modal: given, perfect: true}                              # "must have gone"
      - {modal.obliges: true, polarity: negative}                  # "must not"
  polarity:
    unless: {cat: coordination}                                    # its members may have their own
  number:
    unless:
      - {noun: none, name: none, pronoun: none}                    # no word to inflect
      - {pronoun.personal: true, person: 3, agreement: plural}     # "they" may be one person
      - {pronoun: given, qualifier: given, not: {pronoun.personal: true}}   # "all of them"
      - {noun.scale_word: true, count: given}                      # "two dozen"

unsaid:
  unit: {if: {unspoken: true}}
  currency: {if: [{minor_amount: given}, {unspoken: true}]}   # only the cents, or a negated zero
  offset: {if: {deictic_words: given}}
  offset_unit: {if: {deictic_words: given}}
  preposition: {if: {own_preposition: <preposition>}}   # the string has it
  verb: {if: {form: verbless}}
  numerator: {if: {denominator: 2}}   # "half"
  value: {if: [{multiplies: true}, {unspoken: true}, {mantissa: given}]}   # "twice", "no messages", "the largest", "1.2 million"

never:
  a space before a mark: ' [?!;:](?:\s|$)'
  the start mark is left in: '¶'
