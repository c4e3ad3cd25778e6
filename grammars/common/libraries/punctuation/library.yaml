doc: The marks around a phrase, direct speech, the spaces beside marks, and the capital of a sentence.

parameters:
  open_quote: {doc: The opening quotation mark, default: '"'}
  close_quote: {doc: The closing quotation mark, default: '"'}
  speech_mark: {doc: The mark between a verb and the direct speech that follows it, default: ':'}

categories:
  phrase:
    internal:
      open_quote: {word: opening_quote, doc: The quotation mark before it}
      close_quote: {word: closing_quote, doc: "The quotation mark after it, or `speech` for that of direct speech"}
      quote_stop: {word: mark, doc: The final mark of direct speech}
      quote_level: {values: [outer, inner], doc: Which of the alternating kinds of quotation mark it has}
      open_parenthesis: {word: opening_parenthesis, doc: The parenthesis before it}
      close_parenthesis: {word: mark, doc: The parenthesis after it}

words:
  mark: {}
  opening_quote: {}
  closing_quote: {}
  opening_parenthesis: {}
  # The classes that the spelling rules name.
  name: {}
  preposition: {}
  determiner: {}
  text:
    accepts: [string, number, date, time, datetime]
    verbatim: true
    entry: {sentence: boolean}   # it ends with a final mark

inflection:
  opening_quote: {forms: [inner: {quote_level: inner}]}
  closing_quote: {forms: [inner: {quote_level: inner}]}

rules:
  edges: [sentence_marks, edge_order]

  # Most phrases have none of these features, and get the shorter pattern.
  edge_order:
    - if: [{emphasis: given}, {link: given}, {comma: given}, {punctuation: given}, {limiter: given}, {measure: given}, {quote: true}, {parentheses: true}]
      then:
        - markup
        - enclose_phrase
        - {if: {quote: true}, then: quotation_marks}
        - {if: {parentheses: true, capital: given}, then: {quote_capital: ¶}}
        - order: >
            capital separator conjunction opening open_parenthesis limiter measure preposition open_quote quote_capital
            link emphasis_start strong_start ... strong_end emphasis_end link_end
            quote_stop close_quote close_parenthesis closing punctuation stop
      else: {order: capital separator conjunction opening preposition ... closing stop}

  enclose_phrase:
    - cases:
        - {if: {parentheses: true}, then: add_parentheses}
        - {if: {comma: false}, then: {omit: closing}}
        - {if: {comma: true}, then: add_commas}

  add_parentheses: [{open_parenthesis: (, close_parenthesis: )}, {omit: [opening, closing]}]

  add_commas: [{default: {closing: ","}}, {unless: {moved: true}, then: {default: {opening: ","}}}]

  # A quoted clause is a main clause, in any position.
  direct_speech:
    - if: {quote: true, either: [{cat: clause}, {members.first.cat: clause}]}
      then:
        - {main: true, quote_capital: ¶}
        - quoted_sentence
        - afterwards: {use: final_mark, with: {slot: quote_stop}}

  quoted_sentence:
    - close_quote: speech
    - {if: {governor: given, moved: none}, then: {default: {opening: $speech_mark}}}

  quotation_marks: [find_quote_level, add_quotes]

  add_quotes:
    - open_quote: $open_quote
    - default: {close_quote: $close_quote}

  # Quotation marks alternate: the nearest quoted ancestor decides which kind a phrase gets.
  find_quote_level:
    - use: inherit_quote_level
      with: [{ancestor: ^}, {ancestor: ^2}, {ancestor: ^3}, {ancestor: ^4}, {ancestor: ^5}, {ancestor: ^6},
        {ancestor: ^7}, {ancestor: ^8}, {ancestor: ^9}, {ancestor: ^10}, {ancestor: ^11}, {ancestor: ^12}]
    - default_quote_level

  inherit_quote_level:
    parameters: [ancestor]
    do:
      - cases:
          - {if: {$ancestor.quote_level: outer}, then: {default: {quote_level: inner}}}
          - {if: {$ancestor.quote_level: inner}, then: {default: {quote_level: outer}}}

  # Hook: the level of a phrase with no quoted ancestor.
  default_quote_level:
    - default: {quote_level: outer}

# A language's rules follow these, except the `final` ones.
spelling:
  none:
    left: {class: [preposition, determiner], is: none}
    drop: left

  # Of two adjacent marks, the stronger one stays.
  comma at the start:
    left: {class: [edge, mark, opening_quote, opening_parenthesis], is: ['', ¶, $open_quote, (, '--', ':', ;]}
    right: {class: mark, is: ","}
    drop: right
  comma before a mark:
    left: {class: [mark, literal], is: ","}
    right: {class: [mark, literal, edge], is: ["", ",", ".", "?", "!", ";", ":", "--", )]}
    drop: left
  one full stop:
    left: {match: '[.?!]\Z'}
    right: {class: mark, is: "."}
    drop: right
  no stop after a mark:
    left: {class: mark, is: [':', ;, '--']}
    right: {class: mark, is: "."}
    drop: right
  one question mark:
    left: {class: [text, name], match: '\?\Z'}
    right: {class: mark, is: "?"}
    drop: right

  opening parenthesis:
    left: {class: opening_parenthesis}
    space: ''
  marks close up:
    right: {class: [mark, literal], is: [",", ".", "?", "!", ";", ":", "-", /, )]}
    space: ''
  hyphen:
    left: {class: [mark, literal], is: ["-", /, "#"]}
    space: ''

  # The mark ¶ starts a sentence. A word that contains a capital is not changed.
  capital:
    left: {class: mark, is: ¶}
    right: {except: [text, name], becomes: {call: capitalize_word}}
    final: true
  capital of a name:
    left: {class: mark, is: ¶}
    right: {class: name, match: '^[a-z]+ .*[A-Z]', becomes: {call: capitalize}}
    final: true
  start of a sentence:
    left: {class: mark, is: ¶}
    drop: left
    final: true
