# Stage 4, for marked kinds of sentence: tags, clefts, exclamations and direct speech.

categories:
  clause:
    internal:
      tag_phrase: {values: any, doc: The `frame` of its tag question}
      cleft_frame: {values: any, doc: The pronoun and the copula that open a cleft sentence}
      cleft_marker: {word: wh, doc: The relative word after the phrase of a cleft sentence}
      tag_comma: {word: mark, doc: The comma before its tag question}
  # A pronoun and an operator: "isn't it", "it was".
  frame:
    internal:
      dummy: {word: pronoun, doc: 'The expletive subject: "it" or "there"'}
      subject: {values: any, doc: The pronoun of a tag question}
      operator: {word: verb, doc: The auxiliary or copula that has the tense}
      modal_word: {word: modal, doc: The modal that has the tense}
      negation: {word: clitic, doc: '"Not" or "n''t"'}
      form: {values: [finite], doc: The form of the operator}
      tense: {values: [present, past, future], doc: The tense of the operator}
      number: {values: [singular, plural], doc: The number that its word shows}
      person: {values: [1, 2, 3], doc: The person that its verb shows}
      inverted: {values: boolean, doc: The operator precedes the pronoun}
  phrase:
    internal:
      exclaimer: {word: wh, doc: The "how" or "what" before it}
      referred: {values: boolean, doc: A later pronoun needs its gender and whether it is human}

rules:
  frame:
    - form: finite
    - cases:
        - {if: {inverted: none}, then: {order: dummy operator}}
        - {if: {negation: not}, then: {order: modal_word operator dummy subject negation}}
        - else: {order: modal_word operator negation dummy subject}

  tag_question:
    - example: {plan: {verb: sing, agent: {noun: girl}, tag: true}, text: "The girl sings, doesn't she?"}
    - if: [{question: true}, {main: none}, {cleft: given}, {form: subjunctive}, {not: {form: [finite, imperative]}}]
      then: {refuse: only a plain statement or an order can have a tag., at: tag}
    - {question: true, tag_comma: ",", tag_phrase: {cat: frame, inverted: true, tense: <tense>}}
    - if: {form: imperative}
      then:
        if: {let: given}
        then: {tag_phrase.modal_word: shall, tag_phrase.subject: {cat: pronoun, pronoun: we, case: nominative}}
        else: {tag_phrase.modal_word: will, tag_phrase.subject: {cat: pronoun, pronoun: you, case: nominative}}
      else: [tag_subject, tag_operator]

  tag_subject:
    - cases:
        - if: {dummy: given}
          then: {tag_phrase.dummy: <dummy>, tag_phrase.number: <number>, tag_phrase.person: 3}
        - if: {not: {subject.cat: [nominal, coordination]}}
          then: {tag_phrase.dummy: it, tag_phrase.number: singular, tag_phrase.person: 3}
        - else:
            - subject.referred: true
            - tag_phrase.subject:
                cat: pronoun
                pronoun: personal
                case: nominative
                person: <subject.person>
                number: <subject.number>
                gender: <subject.gender>
                human: <subject.human>
            - {tag_phrase.number: <tag_phrase.subject.agreement>, tag_phrase.person: <subject.person>}

  tag_operator:
    - cases:
        - {if: {modal_word: had}, then: {tag_phrase.modal_word: did}}
        - {if: {modal_word: given}, then: {tag_phrase.modal_word: <modal_word>}}
        - {if: {operator: given}, then: {tag_phrase.operator: <operator>}}
        - else: {tag_phrase.operator: do}
    - unless:
        - {polarity: negative}
        - {frequency.adverb.negative: true}
        - {modifier.first.adverb.negative: true}
        - {subject.determiner: ['no', neither]}
        - {object.determiner: ['no', neither]}
        - {subject.quantifier: [=none, 'no', neither]}
        - {subject.pronoun: [nobody, no one, nothing]}
        - {object.pronoun: [nobody, no one, nothing]}
      then:
        if: {modal_word.contracts: false}
        then: {tag_phrase.negation: not}
        else: {tag_phrase.negation: "n't"}

  cleft:
    - example:
        plan: {verb: sing, tense: past, agent: Ana, cleft: agent}
        text: It was Ana who sang.
    - extract_cleft
    - cleft.referred: true
    - cleft_frame: {cat: frame, dummy: it, operator: be, number: singular, person: 3}
    - {if: {tense: past}, then: {cleft_frame.tense: past}, else: {cleft_frame.tense: present}}
    - {if: {question: true}, then: {cleft_frame.inverted: true}}
    - afterwards:
        if: {cleft: <subject>, cleft.human: true}
        then: {cleft_marker: who}
        else: {cleft_marker: that}

  connective_commas:
    - example: {plan: {verb: leave, agent: we, connective: then}, text: Then we leave.}
    - cases:
        - if:
            - {connective.first.adverb: [then, so, yet]}
            - {prior: given, either: [{connective.first.adverb.kind: time}, {connective.first.adverb: [also, therefore, thus, hence, instead]}]}
          then: {default: {connective.first.comma: false}}
        - if: {main: none, fronted: none, moved: none, connective.first.comma: none}
          then: {connective.first.opening: ","}   # "We ask Ben, however, to wait"

override:
  rules:
    exclaim_degree:
      - example:
          plan: {carrier: road, attribute: icy, exclaim: attribute}
          text: How icy the road is!
      - {exclaimed: <exclaim>, exclaim.exclaimer: how}

    exclaim_noun:
      - {exclaim.exclaimer: what, exclaim.indefinite: true}

    default_quote_level:
      - if: [{single_quotes: true}, {single_quotes: none, root.single_quotes: true}]
        then: {default: {quote_level: inner}}
      - inherited

    inherit_quote_level:
      parameters: [ancestor]
      do:
        - cases:
            - if: {$ancestor.term_open_quote.quote_level: given, not: {self: <$ancestor.apposition>}}
              then:
                if: {$ancestor.term_open_quote.quote_level: outer}
                then: {default: {quote_level: inner}}
                else: {default: {quote_level: outer}}
            - else: {use: inherited, with: {ancestor: $ancestor}}
