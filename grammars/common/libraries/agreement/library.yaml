doc: Number, person and gender, of a noun phrase and of the words that agree with it.

parameters:
  genders: {doc: The grammatical genders, default: [masculine, feminine]}

categories:
  phrase:
    internal:
      concord: {values: $genders, doc: "Its grammatical gender, which can differ from the `gender` of its referent"}
      agreement: {values: [singular, plural], doc: The number that its verb shows}
      outer_number: {values: [singular, plural], doc: The number that adjectives and participles outside it show}
      outer_concord: {values: $genders, doc: The gender that adjectives and participles outside it show}
      agrees: {values: any, doc: The phrase that it agrees with}
      attributive: {values: boolean, doc: It modifies the head of its parent}
      host: {values: any, doc: The nearest clause that contains it}
      digits: {values: boolean, doc: Its numbers are written in digits}
  clause:
    internal:
      agr: {values: any, doc: "The phrase that its verb agrees with: the subject, realized or understood"}
      vocative: {values: any, doc: The realized subject of an imperative}

words:
  noun:
    entry:
      human, countable: boolean
      gender: [masculine, feminine, neuter]
      number: [singular, plural]   # plural: it has no singular
  name:
    accepts: [string, number]
    entry:
      human: boolean
      gender: [masculine, feminine, neuter]
      number: [singular, plural]
  pronoun:
    closed: true
    entry:
      personal, human: boolean
      bare: boolean   # a bare string with this spelling is the pronoun
      person: [1, 2, 3]
      number: [singular, plural]
      gender: [masculine, feminine, neuter]
  determiner:
    closed: true
    entry:
      number: [singular, plural]
      any_count: boolean   # its number does not apply beside a count
  verb:
    entry: {copula: boolean}
  number:
    accepts: [number]
    entry: {singular: boolean}   # a noun that it counts is singular

rules:
  clause_agreement:
    - cases:
        - {if: {form: imperative}, then: imperative_subject}
        - {if: {subject: given}, then: [check_subject, {agr: <subject>}]}
        - {if: {antecedent: given, not: {form: finite}}, then: {agr: <antecedent>}}
        - {if: {controller: given, not: {form: finite}}, then: {agr: <controller>}}
        - else: {agr: {cat: pronoun, person: 3, agreement: singular}}
      question: What does the verb agree with?
    - third_singular   # as the subject of another clause

  check_subject:
    - if: {subject.preposition: given, subject.cat: nominal, not: [{subject.preposition: =none}, {subject.count: given}, {verb.copula: true}]}
      then: {refuse: the subject of a clause cannot have a preposition., at: subject}

  imperative_subject:
    - {use: note_bare, with: {phrase: subject}}
    - cases:
        - if: [{subject.pronoun.person: 2}, {subject.person: 2}, {subject.pronoun.person: 1, subject.pronoun.number: plural}, {subject.person: 1, subject.number: plural}]
          then:
            - agr: <subject>
            - if: {subject.unmodified: true}
              then: {omit: subject}
              else: {vocative: <subject>, subject.closing: ","}
        - if: [{subject.pronoun.personal: true}, {subject.pronoun.person: 1}]
          then: refuse_imperative_subject
        - if: {subject: given}
          then:
            - {vocative: <subject>, subject.closing: ","}
            - agr: {cat: pronoun, person: 2, agreement: <subject.agreement>, outer_number: <subject.outer_number>, outer_concord: <subject.outer_concord>}
        - else: choose_addressee

  # Hook: the error for a pronoun that cannot be the subject of an imperative.
  refuse_imperative_subject:
    - {refuse: the subject of an imperative is in the second person or the first person plural., at: mood}

  # Hook: the understood subject of an imperative.
  choose_addressee:
    - agr: {cat: pronoun, person: 2, agreement: singular}

  third_singular:
    - default: {agreement: singular, person: 3}

  outer_agreement:
    - default: {agreement: <number>, outer_number: <number>, outer_concord: <concord>}

  # A modifier copies the features of its head, and a predicate those that the phrase exports.
  agree:
    - if: {agrees: given}
      then:
        cases:
          - {if: {attributive: true}, then: {number: <agrees.number>, concord: <agrees.concord>}}
          - {if: {concord: given}, then: {number: <agrees.outer_number>}}
          - else: {number: <agrees.outer_number>, concord: <agrees.outer_concord>}

  # The masculine is the default for a phrase with no gender, or an unknown one.
  concord_from_gender:
    - {if: {gender: $genders}, then: {default: {concord: <gender>}}}
    - if: {id: given}
      then: {default: {concord: <id.concord>, id.concord: <concord>}}
    - default: {concord: masculine}

  find_host:
    - {if: {^.cat: clause}, then: {host: <^>}, else: {default: {host: <^.host>}}}

  # The number that `count` gives its noun.
  count_number:
    - cases:
        - if: [{count.value.singular: true}, {count.members.last.value.singular: true}]
          then:
            - {if: {number: plural}, then: refuse_plural_count}
            - number: singular
        - if: {number: singular}
          then: {refuse: "this count contradicts number: singular.", at: count}
        - else: count_plural

  refuse_plural_count:
    - {refuse: "a count of <count.value> contradicts number: plural.", at: count}

  # Hook: the number of a noun after any other count.
  count_plural:
    - number: plural

  # The number that the determiner or quantifier $word requires.
  require_number:
    parameters: {word: determiner}
    do:
      - if: {number: given, not: {number: <$word.number>}}
        then: {refuse: "'<$word>' needs a <$word.number> number.", at: $word}
      - number: <$word.number>

  plural_if_countable:
    - if: [{countable: true}, {countable: none, not: {noun.countable: false}}]
      then: {default: {number: plural}}
