# Stage 6: spaces around the tree's own marks and clitics. The English rules do the rest.

words:
  punctuation: {verbatim: true}
  glue: {}

inflection:
  lemma:
    forms: [unwritten: {word: none}]
  punctuation:
    forms:
      - tight: {tight: true}
        before: {stands: before}
        after: {}
      - initial: {starts_sentence: true}

spelling:
  # A comma with no word on its left separates nothing. These precede the rules for capitals and a/an.
  comma before the first word:
    left: {class: [mark, edge], is: [¶, '']}
    right: {class: punctuation, form: before, any: [{is: ''}, {lemma.mark: comma}]}
    drop: right
    before: capital
  comma after another mark:
    left: {class: punctuation, lemma.mark: [opening, colon, semicolon, dash]}
    right: {class: punctuation, any: [{is: ''}, {lemma.mark: comma}]}
    drop: right
  comma after an opening quote:
    left: {class: punctuation, form: before, lemma.mark: quote}
    right: {class: punctuation, form: before, any: [{is: ''}, {lemma.mark: comma}]}
    drop: right

  # The article looks past a quotation mark or a bracket, which takes note of a vowel for it.
  vowel after a mark:
    left: {class: punctuation, form: before, lemma.mark: [quote, opening], becomes: {'\Z': ¶}}
    right:
      any: [{match: '^{{vowel_sound}}'}, {match: '{{letter_variant}}', plain_spelling.vowel: true}]
    space: ''
  an before a mark:
    left: {class: determiner, is: a, becomes: an}
    right: {class: punctuation, match: '.¶\Z'}
  mark before a vowel:
    right: {class: punctuation, match: '.¶\Z', becomes: {'¶\Z': ''}}

  closing mark:
    right:
      class: punctuation
      any: [{lemma.mark: [comma, colon, semicolon, stop, question, closing, ellipsis]}]
    space: ''
  opening mark:
    left: {class: punctuation, lemma.mark: opening}
    space: ''
  quote before:
    left: {class: punctuation, form: before, lemma.mark: quote}
    space: ''
  quote after:
    right: {class: punctuation, form: after, lemma.mark: quote}
    space: ''
  tight on the left:
    right: {class: punctuation, form: tight}
    space: ''
  tight on the right:
    left: {class: punctuation, form: tight}
    space: ''
  capital after a mark:
    left: {class: punctuation, form: initial}
    right: {except: [text, name], becomes: {call: capitalize_word}}

  # A mark that says nothing new is written as nothing.
  comma before another mark:
    left: {class: punctuation, is: ",", becomes: {'.': ''}}
    right:
      class: punctuation
      any: [{is: ''}, {match: '^[)\]}]'}, {lemma.mark: [comma, colon, semicolon, stop, question, dash]}]
  unwritten mark:
    right: {class: punctuation, is: ''}
    space: ''
  stop after an abbreviation:
    left: {except: punctuation, match: '\w\.\Z'}
    right: {class: punctuation, is: ., becomes: {'.': ''}}

  symbol before a number:
    left: {class: lemma, any: [{lemma.currency: true}, {is: '#'}]}
    right: {match: '^[\d.]*\d'}
    space: ''
  symbol after a number:
    left: {match: '\d\Z'}
    right: {class: lemma, is: ['%', °]}
    space: ''
  written clitic:
    right: {class: lemma, match: '(?i)^(?:n[''’]t|[''’](?:s|m|re|ve|ll|d)?)\Z'}
    space: ''
  can and not:
    left: {class: lemma, form: unwritten, is: can}
    right: {class: lemma, form: unwritten, is: not}
    space: ''

  before glue:
    right: {class: glue}
    space: ''
  after glue:
    left: {class: glue, becomes: {'.': ''}}
    space: ''
