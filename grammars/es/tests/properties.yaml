# What `realizer fuzz` asks of Spanish, beyond the properties that hold for any grammar.

shows:
  polarity:
    unless:
      - {negative_word: true}                                      # "nadie viene"
      - {excluded: true}
      - {cat: coordination}                                        # a member can have its own
  tense:
    unless:
      - {not: {form: finite}}
      - {verb_form: [subjunctive, imperfect_subjunctive]}          # it has no future and no conditional
      - {gapped: true}
      - {perfect: true}                                            # past and imperfect: "había llovido"
      - {progressive: true}                                        # the same: "estaba lloviendo"
      - {verb: soler}                                              # the same: "solía llover"
      - {modal.simple: true}                                       # the same: "iba a llover"
      - {role: [condition, concessive_condition, comparison]}      # "si" has no future
      - {preposition.hypothetical: true}
  number:
    unless:
      - {noun: none, pronoun: none}                                # no word to inflect

unsaid:
  currency: {if: [{minor_amount: given}, {unspoken: true}]}        # only the cents, or a negated zero
  offset: {if: {deictic_words: given}}
  offset_unit: {if: {deictic_words: given}}
  verb: {if: [{form: verbless}, {existential: true}, {gapped: true}]}
  adjective: {if: {better_adjective: given}}                       # "mejor"
  adverb: {if: {better_adverb: given}}                             # "tampoco"
  preposition: {if: [{pronoun_form: given}, {wh_word: cuyo}, {has_preposition: true}]}   # "le" for "a ella"
  value:
    if:
      - {agrees.postdeterminer: único}
      - {value: 1, ranks: true, either: [{agrees.describer.first.degree: superlative}, {agrees.describer.last.degree: superlative}]}
      - {mantissa: given}                                          # "1,2 millones"
      - {value: [0, '0.0', '0.00', '0.000'], either: [{agrees.negate_zero: true}, {agrees.determiner: [ningún, ninguna]}]}
  numerator: {if: {denominator: 2}}                                # "la mitad"
  denominator: {if: {denominator: 2}}

never:
  the start mark is left in: '¶'
  a clitic is detached: '(?:^|\s)[-=](?:[mts]e|l[aeo]s?|n?os)\b'
  a space after an opening mark: '[¿¡] '
  a missing contraction: '(?:^| )(?:a|de) el '
