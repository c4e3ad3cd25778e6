# What `realizer fuzz` asks of French, beyond the properties that hold for any grammar.

shows:
  polarity:
    unless:
      - {negative_word: true}                                      # "personne ne vient"
      - {excluded: true}
  tense:
    unless:
      - {not: {form: finite}}
      - {verb_form: subjunctive}                                   # it has a present and a perfect
      - {gapped: true}
      - {perfect: true}                                            # past and imperfect: "avait plu"
      - {progressive: true}                                        # the same: "pleuvait"
      - {modal.simple: true}                                       # the same: "allait pleuvoir"
      - {role: [condition, concessive_condition, comparison]}      # "si" has no future
      - {preposition.hypothetical: true}
  number:
    unless:
      - {noun: none, pronoun: none}                                # no word to inflect
      - {pronoun.personal: true, person: 2}                        # "vous" may be one person

unsaid:
  currency: {if: [{minor_amount: given}, {unspoken: true}]}   # only the cents, or a negated zero
  offset: {if: {deictic_words: given}}
  offset_unit: {if: {deictic_words: given}}
  verb: {if: [{form: verbless}, {existential: true}, {gapped: true}]}   # "il y a"
  adjective: {if: {better_adjective: given}}                       # "meilleur"
  adverb: {if: {better_adverb: given}}                             # "mieux"
  preposition: {if: [{pronoun_form: given}, {wh_word: dont}, {has_preposition: true}]}   # "lui" for "à elle"
  value:
    if:
      - {agrees.postdeterminer: unique}                            # "l'unique"
      - {value: 1, ranks: true, either: [{agrees.describer.first.degree: superlative}, {agrees.describer.last.degree: superlative}]}
      - {mantissa: given}                                          # "1,2 million"
      - {value: [0, '0.0', '0.00', '0.000'], either: [{agrees.negate_zero: true}, {agrees.determiner: [aucun, nul]}]}   # "aucun"
  numerator: {if: {denominator: 2}}                                # "la moitié"
  denominator: {if: {denominator: 2}}

never:
  a plain space before a high mark: ' [?!;:»](?:\s|$)'
  no space before a high mark: '[^\s\d?!][?!;»]'
  the start mark is left in: '¶'
  a missing elision: "(?i)(?:^| )(?:[djmnst]e|que|la) (?!onz|oui|ouf)[aâeéêèiîoôu]"
  a missing contraction: '(?:^| )de (?:des|du)(?!\S)'
