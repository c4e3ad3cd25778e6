doc: >
  Spelling rules for quotation marks. Direct speech keeps its final mark inside them, except for a
  full stop in the middle of a sentence.

parameters:
  open: {doc: The opening quotation mark, default: '"'}
  close: {doc: The closing quotation mark, default: '"'}
  inner_open: {doc: The opening mark inside a quotation, default: "'"}
  inner_close: {doc: The closing mark inside a quotation, default: "'"}
  space: {doc: The space inside the marks, default: ''}

libraries:
  - punctuation: {open_quote: $open, close_quote: $close}

spelling:
  speech at the end:
    left: {class: closing_quote, is: speech, becomes: ended}
    right: {class: [mark, edge], is: [".", ""]}
  after speech:
    left: {class: closing_quote, is: ended}
    right: {class: mark, is: "."}
    drop: right
  stop in the middle:
    left: {class: mark, is: .}
    right: {class: closing_quote, is: speech}
    drop: left
  closing quote:
    right: {class: closing_quote, becomes: $close}
    space: $space
  inner closing quote:
    right: {class: closing_quote, form: inner, becomes: $inner_close}
  inner opening quote:
    right: {class: opening_quote, form: inner, becomes: $inner_open}
  opening quote:
    left: {class: opening_quote}
    space: $space
