doc: Questions, relative clauses, clefts and exclamations.

libraries: [roles]

categories:
  phrase:
    internal:
      wh_word: {word: wh, doc: Its question word or relative pronoun}
  clause:
    internal:
      inverted: {values: boolean, doc: Its subject follows its first verb}
      cleft_phrase: {values: any, doc: The phrase that a cleft sentence picks out}
      exclaimed: {values: any, doc: The fronted phrase of an exclamation}

words:
  wh: {}
  role:
    entry:
      asks: word       # its question word
      relative: word   # its relative adverb

rules:
  gaps:
    - {if: {gap: given}, then: [check_gap, relative_gap]}
    - if: {ask: given}
      then:
        - unless: {ask.last.cat: [np, numeral]}
          then: {refuse: "'ask' must end at a noun phrase or a number.", at: ask}
        - {use: extraction, with: {route: ask, kind: interrogative}}

  check_gap:
    - cases:
        - {if: {ask: given}, then: {refuse: a clause cannot have both 'ask' and 'gap'., at: gap}}
        - unless: {antecedent: given}
          then: {refuse: only the qualifier of a noun phrase can have a 'gap'., at: gap}

  relative_gap:
    - unless: {gap.last.cat: np}
      then: {refuse: "'gap' must end at a noun phrase.", at: gap}
    - choose_relative_phrase
    - {use: extraction, with: {route: gap, kind: relative}}
    - bind_gap
    - {if: {form: [participle, gerund, verbless]}, then: reduce_gap}

  # Hook: sets `wh_phrase` to move less than the largest noun phrase around the gap.
  choose_relative_phrase: []

  bind_gap:
    - gap.last.antecedent: <antecedent>
    - default: {gap.last.id: <antecedent.id>}
    - {if: {antecedent.cat: proper}, then: {default: {restrictive: false}}}

  # A participle has no relative pronoun.
  reduce_gap:
    - unless: {gap.last: <subject>}
      then: {refuse: "the 'gap' of a clause with 'form: <form>' must be its subject.", at: gap}
    - omit_relative_pronoun

  omit_relative_pronoun:
    - gap.last.unspoken: true
    - omit: [subject, wh_phrase, relative_phrase]

  # The moved phrase starts a subordinate clause.
  relative_clause:
    - relative_phrase: <wh_phrase>
    - {if: {restrictive: false}, then: enclose_clause}

  # The commas are around the whole of a list of clauses.
  enclose_clause:
    - {unless: {prior: given}, then: {default: {opening: ","}}}
    - {unless: {following: given}, then: {default: {closing: ","}}}

  enclose_reduced_clause:
    - {if: {restrictive: false, wh_phrase: none, role: qualifier}, then: {default: {comma: true}}}

  # A question word or a relative pronoun replaces the words that the plan gives its phrase.
  omit_wh_content:
    - omit: [noun, name, pronoun, determiner, possessor, count, ordinal, describer, classifier,
        quantifier, fraction, multiplier, postdeterminer, qualifier, apposition, title, given_name,
        middle_name, nickname, suffix, generation]

  inherit_antecedent:
    - default:
        number: <antecedent.number>
        person: <antecedent.person>
        concord: <antecedent.concord>
        human: <antecedent.human>
        agreement: <antecedent.agreement>

  # A question asks for a person in the roles that people usually fill.
  assume_human:
    - if: [{gender: [masculine, feminine], determiner: none}, {self: [<^.agent>, <^.content.agent>, <^.experiencer>, <^.recipient>, <^.possessor>, <^.beneficiary>, <^.accompaniment>]}]
      then: {default: {human: true}}

  extract_cleft:
    - if: [{wh_phrase: given}, {exclaim: given}, {not: {form: finite}}, {existential: true}]
      then: {refuse: only a finite clause with no gap can be cleft., at: cleft}
    - cleft_phrase: <cleft>

  exclamation:
    - if: [{wh_phrase: given}, {mood: [interrogative, imperative]}]
      then: {refuse: a question or an order cannot also exclaim., at: exclaim}
    - exclaims: true
    - cases:
        - {if: {exclaim.cat: graded}, then: exclaim_degree}
        - if: {exclaim.cat: common, exclaim.determiner: none, exclaim.possessor: none}
          then: [{exclaimed: <exclaim>}, exclaim_noun]
        - else:
            refuse: only an adjective, an adverb or a noun with no determiner can be exclaimed about.
            at: exclaim

  # Hooks: the exclamative word of an adjective or an adverb, and of a noun.
  exclaim_degree: [{refuse: this grammar cannot exclaim about an adjective or an adverb., at: exclaim}]
  exclaim_noun: [{refuse: this grammar cannot exclaim about a noun., at: exclaim}]
