# Spelling at word boundaries: contractions, joined prefixes, compounds and the words of numbers.

spelling:
  contract_dem:
    left: {match: '(?:^| )(?:[iIaA]n|[vV]on|[zZ]u|[bB]ei)$', except: [particle, prefix, adverb], becomes: {'n?$': m}}
    right: {class: determiner, is: dem}
    drop: right
  contract_demselben:
    left: {match: '(?:^| )(?:[iIaA]n|[vV]on|[zZ]u|[bB]ei)$', except: [particle, prefix, adverb], becomes: {'n?$': m}}
    right: {class: determiner, is: demselben, becomes: {^dem: ''}}
  contract_der:
    left: {match: '(?:^| )[zZ]u$', except: [particle, prefix, adverb], becomes: {$: r}}
    right: {class: determiner, is: der}
    drop: right
  contract_das:
    left: {match: '(?:^| )[iIaA]n$', except: [particle, prefix, adverb], becomes: {$: s}}
    right: {class: determiner, is: das}
    drop: right
  joined_prefix:
    left: {class: prefix}
    space: ''
  joined_reciprocal:
    left: {class: preposition, preposition.pronominal: true}
    right: {class: wh, is: einander}
    space: ''
  mark_before_question_mark:
    left: {class: mark, is: [':', ;]}
    right: {class: mark, is: ['?', '!']}
    drop: left
  comma_before_quote:
    left: {class: mark, is: ","}
    right: {class: closing_quote}
    drop: left

  # A compound is closed only if the linking form of its first member is known.
  hyphenated_compound:
    left: {class: [noun, name, text, number, unit], form: [hyphenated, linked]}
    space: '-'
  closed_compound:
    left: {class: [noun, name], form: linked}
    right: {class: noun, match: '^[A-ZÄÖÜ][^A-ZÄÖÜ]*$', becomes: {call: lower}}
    space: ''
  ranked_superlative:
    left: {class: number, form: ordinal_stem}
    space: ''
  suspended_rank:
    left: {class: number, form: ordinal_stem}
    right: {class: range_mark}
    space: '- '

  multiplier_after_digits:
    right: {class: multiplier_word}
    space: '-'
  multiplier_after_word:
    left: {match: '[^\W\d]$'}
    right: {class: multiplier_word}
    space: ''
  double:
    left: {class: number, is: Doppel}
    right: {class: multiplier_word, becomes: {^fach: t}}
  before_score_colon:
    right: {class: range_mark, is: ':'}
    space: ''
  after_score_colon:
    left: {class: range_mark, is: ':'}
    space: ''
  before_currency_symbol:
    right: {class: currency, form: symbol}
    space: "\u00a0"
  after_score:
    right: {class: prefix, is: '-'}
    space: ''
