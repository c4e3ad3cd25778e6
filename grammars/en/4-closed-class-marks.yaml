# Stage 4, for parentheses, and for quotation marks around part of a phrase.

categories:
  phrase:
    internal:
      sentence_open_parenthesis: {word: opening_parenthesis, doc: The parenthesis before a whole plan}
      sentence_close_parenthesis: {word: mark, doc: The parenthesis after a whole plan and its final mark}
      head_open_quote: {values: any, doc: The quotation mark before its head word}
      head_close_quote: {values: any, doc: The quotation mark after its head word}
  np:
    internal:
      term_open_quote: {values: any, doc: The quotation mark after its determiner and count}
      term_close_quote: {values: any, doc: The quotation mark that closes `term_open_quote`}
  # One quotation mark. It is a constituent so that its `quote_level` is not that of its phrase.
  quotation_mark:
    internal:
      open_quote: {word: opening_quote, doc: The opening quotation mark}
      close_quote: {word: closing_quote, doc: The closing quotation mark}
      quote_level: {values: [outer, inner], doc: Which of the alternating kinds of mark it is}
      single_quotes: {values: boolean, doc: The outer marks are single}

rules:
  quote_part:
    parameters: {start: head_open_quote, end: head_close_quote}
    do:
      - example: {plan: {noun: expert, definite: false, quote_head: true}, text: an "expert"}
      - $start: {cat: quotation_mark, open_quote: '"'}
        $end: {cat: quotation_mark, close_quote: '"'}
      - $start.quote_level: <$end.quote_level>
      - default: {$start.single_quotes: <single_quotes>, $end.single_quotes: <single_quotes>}

  quotation_mark: [find_quote_level, {order: open_quote close_quote}]

  # The rule that orders a head adds its marks. A phrase whose rule did not would lose them.
  check_partial_quotes:
    - afterwards:
        cases:
          - if: {quote_head: true, head_open_quote: none}
            then: {refuse: "'quote_head' needs a noun, a name, an adjective, an adverb or a main verb. Use 'quote'.", at: quote_head}
          - if: {quote_term: true, term_open_quote: none}
            then: {refuse: "'quote_term' needs a noun or a name. Use 'quote'.", at: quote_term}

override:
  rules:
    add_parentheses:
      - example: {plan: {name: Oslo, apposition: {name: Norway, parentheses: true}}, text: Oslo (Norway)}
      - cases:
          - {if: {^: none}, then: {sentence_open_parenthesis: (, sentence_close_parenthesis: )}}
          - if: [{self: <^.subject>}, {moved: true}]
            then: {refuse: a subject or a fronted phrase cannot have 'parentheses'., at: parentheses}
          - else: inherited
