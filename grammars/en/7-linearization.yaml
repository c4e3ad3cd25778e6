# Stage 7: spelling and punctuation between words. Canned text is never changed.

spelling:
  # The article looks past a quotation mark, which takes note of a vowel for it: an "apple".
  quoted vowel:
    left: {class: opening_quote, becomes: before vowel}
    right:
      any: [{match: '^{{vowel_sound}}'}, {match: '{{letter_variant}}', plain_spelling.vowel: true}]
  an before a quote:
    left: {class: determiner, is: a, becomes: an}
    right: {class: opening_quote, is: before vowel}
  quote before a vowel:
    right: {class: opening_quote, is: before vowel, becomes: '"'}

  parenthesized vowel:
    left: {class: opening_parenthesis, becomes: before vowel}
    right:
      any: [{match: '^{{vowel_sound}}'}, {match: '{{letter_variant}}', plain_spelling.vowel: true}]
  an before a parenthesis:
    left: {class: determiner, is: a, becomes: an}
    right: {class: opening_parenthesis, is: before vowel}
  parenthesis before a vowel:
    right: {class: opening_parenthesis, is: before vowel, becomes: (}

  another:
    left: {class: determiner, is: a, becomes: an}
    right: {class: adjective, is: other}
    space: ''
  an:
    left: {class: determiner, is: a, becomes: an}
    right:
      any: [{match: '^{{vowel_sound}}'}, {match: '{{letter_variant}}', plain_spelling.vowel: true}]
  an amount:
    left: {class: determiner, is: a, becomes: an}
    right: {class: currency, form: before_vowel}
  currency symbol:
    left: {class: currency, form: [symbol, before_vowel], match: '[^A-Z]$'}
    space: ''

  plural possessive:
    left: {class: [noun, name], form: plural, match: 's$'}
    right: {class: clitic, is: "'s", becomes: "'"}
  plural name with an article:   # "the United States' economy"
    left: {class: name, name.article: true, match: '[^s]s$'}
    right: {class: clitic, is: "'s", becomes: "'"}
  possessive name:   # "McDonald's menu"
    left: {class: name, match: "['’]s$|s['’]$"}
    right: {class: clitic, is: "'s"}
    drop: right
  cannot:
    left: {class: modal, is: can}
    right: {class: clitic, is: not}
    space: ''
  before n't:
    left: {class: [modal, verb], becomes: {^can$: ca, ^will$: wo, ^shall$: sha, ^am$: are}}
    right: {class: clitic, is: "n't"}
  clitics:
    right: {class: clitic, match: "'"}
    space: ''
  let's:
    left: {class: conjunction, is: let, form: short}
    right: {class: pronoun, is: us, becomes: "'s"}
    space: ''
  short operator:
    left: {class: [pronoun, wh], any: [{pronoun.personal: true}, {is: [there, who, that, what]}]}
    right:
      class: [verb, modal]
      form: clitic
      is: [am, is, are, has, have, had, will, would]
      becomes: {'^(?:a|i|ha|wi|woul)': "'"}
    space: ''

  comma before a possessive:
    left: {class: mark, is: ","}
    right: {class: clitic, is: "'s"}
    drop: left
  no colon before a question mark:
    left: {class: mark, is: [':', ;]}
    right: {class: mark, is: ["?", "!"]}
    drop: left

  # Direct speech keeps its own final mark. What follows it decides what becomes of a full stop.
  speech before a comma:
    left: {class: closing_quote, is: speech, form: inner, becomes: continued}
    right: {class: mark, is: ","}
  after speech:
    left: {class: closing_quote, is: [speech, continued]}
    right: {class: mark, is: [",", "."]}
    drop: right
  speech in a question:
    left: {class: closing_quote, is: speech, becomes: questioned}
    right: {class: mark, is: ["?", "!"]}
  speech goes on:
    left: {class: closing_quote, is: speech, becomes: continued}
    right: {except: [mark, closing_quote]}
  stop before a question mark:
    left: {class: mark, is: .}
    right: {class: closing_quote, is: questioned}
    drop: left
  stop becomes a comma:
    left: {class: mark, is: ., becomes: ","}
    right: {class: closing_quote, is: continued}
  closing quote:
    right: {class: closing_quote, becomes: '"'}
    space: ''
  inner closing quote:
    right: {class: closing_quote, form: inner, becomes: "'"}
  inner opening quote:
    right: {class: opening_quote, form: inner, becomes: "'"}
  opening quote:
    left: {class: opening_quote}
    space: ''
