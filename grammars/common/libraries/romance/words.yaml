# The word classes and entry features that the rules read. Each entry feature is optional.

words:
  noun:
    lemmas: {}
    entry:
      epicene: boolean           # one form for both genders; `gender` is only the default
      variable: [always, human]  # when it has a feminine form, if it is not listed as a person
      fixed: boolean             # a noun for a person, with one gender
      sexed: boolean             # its feminine is another word, which is used only on request
      article: boolean           # false: it has no article by default; true: it keeps one as an attribute
      also_mass: boolean         # countable, but a mass noun after a measure
      usually_mass: boolean      # countable, but singular after a quantifier
      approximate: boolean       # a verb agrees with its complement
      collective: boolean        # stays singular as the attribute of a list
      pair: boolean              # is counted in pairs
      language: boolean          # has no article after a verb with `takes_language`
      calendar: boolean          # a period that a deictic adjective or a determiner makes adverbial
      interval: boolean          # a unit of time
      names_day, day_part: boolean
      quantifies: [members, amount, container, instance]   # its complement has no article
      distributive: boolean      # has no article after the preposition of a rate
      juxtaposed: boolean        # has no preposition as a classifier
      relational: boolean        # its classifier is an argument, and follows the adjectives
      whole: boolean             # the universal determiner means all of it, not any
      dimension: boolean         # a number as its attribute takes the genitive preposition
      premises: boolean          # takes no reflexive with a verb that has `premises`
      played: word               # its preposition after a verb with `plays`
      vehicle: word              # its preposition as a means, with no article
      bare_preposition: word     # its preposition as an unmodified location, with no article
      place_preposition, time_preposition, complement_preposition, infinitive_preposition: word
      contains: [comma, conjunction]
      own_preposition, own_determiner: word   # the word that the string starts with
      own_count: boolean         # the string starts with a number
    defaults: {countable: true, human: false}
  name:
    entry:
      article: boolean           # it takes the definite article
      place_article: boolean     # it takes the article only as a place
      own_article: boolean       # the string starts with its article, which the rules restore
      particle: boolean          # a surname that starts with a preposition
      label: boolean             # a code or a letter, which follows its noun directly
      contains: [comma, conjunction]
      own_preposition, place_preposition, time_preposition: word
  text:
    entry:
      contains: [comma, conjunction]
      own_preposition: word
  pronoun:
    entry:
      subject: word              # the lemma of a personal pronoun that its features do not identify
      generic, polite, negative: boolean
      indefinite: boolean        # its adjective takes the genitive preposition
  determiner:
    entry:
      quantity: boolean          # takes the genitive preposition
      mass: boolean              # takes the singular
      compares: boolean          # takes a multiplier and a standard
      definite: boolean          # keeps the article after its preposition
      predeterminer: boolean     # precedes the definite article
      pronoun: word              # its form before a partitive
      negative: boolean
      adverbial: boolean         # a time with it needs no preposition
  verb:
    lemmas: {}
    entry:
      auxiliary: [$perfect_auxiliary, $copula]
      transitive_avoir: boolean  # takes the default auxiliary when it has an object
      conjugates: boolean        # false: it is not an infinitive
      pronominal: boolean        # has a reflexive pronoun
      indirect: boolean          # that pronoun is a dative
      clitic: word               # a fixed pronoun, which is not part of its forms
      rest: word                 # its invariable words
      state: word                # an adjective of its lemma, which agrees with the subject
      middle: boolean            # takes a reflexive when it has no agent
      premises: boolean          # except with a noun that has `premises`
      impersonal: boolean        # has no referential subject
      ambient: boolean           # is impersonal when it has no participant
      extraposes: boolean        # is impersonal when it has only a content
      presentative: boolean      # an indefinite theme alone follows it
      undergoes: boolean         # a patient alone is its subject, despite its preposition
      seeming: boolean           # its experiencer is a dative
      dative: [always, human]    # which of its complements with the dative preposition are clitics
      person_dative: boolean     # a person as its object is a dative
      tonic: boolean             # its complement is never a dative clitic
      also_direct: [thing, human]   # has another sense with a direct object
      lacks: boolean             # an indefinite theme takes the genitive preposition
      plays: boolean             # its object selects the preposition
      amounts: boolean           # a quantity as its object takes the dative preposition
      takes_language: boolean
      appoints: boolean          # its attribute has no article
      asks: word                 # its question word for an attribute
      inward: boolean            # its destination is an interior
      lasts: boolean             # its duration has no preposition
      scalar: boolean            # a counted destination is a value
      locative: boolean          # says where its subject is
      supplies: boolean          # an indefinite instrument takes the genitive preposition
      theme_preposition, matter_preposition, reason_preposition, source_preposition: word
      extent_preposition, instrument_preposition, comparison_preposition: word
      participle_preposition: word   # before the qualifier of its past participle
      infinitive_preposition: word
      subjunctive: boolean       # of its finite content
      opinion: boolean           # its content is in the subjunctive when it is negated
      raising: boolean           # shares the subject of its infinitive
      lifting: boolean           # its object is the agent of its content
      perceives: boolean         # the same, on request
      lowering: boolean          # its patient is the subject of its content
      transparent: boolean       # a negative word of its infinitive negates it
      causative: boolean
    defaults: {auxiliary: $perfect_auxiliary}
  modal:
    closed: true
    entry:
      verb, marker: word         # its verb, and the preposition after that
      simple: boolean            # has no compound tenses, and is imperfect in the past
  adjective:
    lemmas: {}
    entry:
      before: boolean            # precedes the noun
      deictic: boolean           # locates a period in time
      certain: boolean           # its clause is in the indicative
      impersonal: boolean        # does not agree in a verbless clause
      adverbial: boolean         # does not agree as a manner
      privative: boolean         # the universal determiner of its complement means "any"
      completive: boolean        # a percentage follows it with the dative preposition
      differential: boolean      # a percentage follows it with the genitive preposition
      comparative, positive: word   # its other degree, if that is another word
      than_preposition: word     # before its standard, it has no adverb of degree
      inherently_comparative: boolean   # it never has an adverb of degree: "supérieur"
      complement_preposition, infinitive_preposition, clause_preposition: word
  adverb:
    entry:
      kind: [time, place, manner, frequency, degree, duration, sentence]
      negative: boolean
      under_negation: word       # replaces it in a negated clause
      short: boolean             # stands beside the first verb
      light: boolean             # lets its adjective precede the noun
      intensifies: boolean       # can grade a comparative
      nominal: boolean           # can fill the role of a noun phrase
      names_day: boolean
      conjunctive: boolean       # has no comma after it as a connective
      comparative, positive: word
  preposition:
    entry:
      ends: [$to, $of]           # its last word, which can contract with an article
      repeats: boolean           # before each member of a list
      bare: boolean              # its noun has no article
      subjunctive: boolean       # of its clause
      hypothetical: boolean      # its clause has no future and no conditional
      anterior: boolean          # its infinitive is perfect
      temporal: boolean          # a number after it is a year
      stacks: boolean            # it follows the word of an exception or a comparison
      postposition: word         # it follows its phrase
      translation: word          # it is an English word, with this translation
  role:
    entry:
      before_preposition: word   # its word before a phrase that has its own preposition
      before_relative: word      # its preposition before a relative pronoun
      subjunctive: boolean       # of its finite clause
      spatial: boolean           # the place decides the preposition
  clitic: {}
  number:
    entry:
      round: boolean             # in words it ends with a noun, such as "million"
      may_be_year, likely_year: boolean
      time_preposition: word
    defaults: {time_preposition: $to}
    guesses:
      - {match: '-?1', entry: {singular: true}}
      - {match: '\d', entry: {paradigm: small}}
      - {match: '-?\d+0{6}', entry: {round: true}}
      - {match: '\d{3,4}|[12]\d{3}\.0', entry: {time_preposition: $in}}
      - {match: '(?:1\d|2[01])\d\d(?:\.0)?', entry: {may_be_year: true}}
      - {match: '(?:19|20)(?!00)\d\d(?:\.0)?', entry: {likely_year: true}}
      - {match: '-?\d+0{6}\..*', entry: {major_part: round}}
  scale:
    entry: {noun: boolean}
  unit:
    entry:
      feminine: boolean
      continuous: boolean        # the noun that it measures is singular
      interval: boolean          # a unit of time
  currency:
    entry: {feminine: boolean}

lexicon:
  role:
    - {all: {preposition: $of}, words: [possessor, qualifier, classifier]}
    - {all: {canned: false}, words: [qualifier, classifier, manner, frequency]}
    - {all: {spatial: true}, words: [source, destination, location]}
    - words: [attribute, apposition, title, adjunct]

inflection:
  number:
    paradigms:
      small:   # a number below ten is a word by default
        cardinal: {from: words}
        ordinal: {from: ordinal_words}
  unit:   # a bare form has no leading space
    paradigms:
      regular:
        bare: {from: plural, '^\s': ''}
        bare_short: {from: short, '^\s': ''}
        bare_singular: {from: singular, '^\s': ''}
        bare_plural: {from: bare}
  currency:   # the lexicon can give a shorter name for a compact amount
    paradigms: {regular: {after_scale: {from: plural}}}

override:
  spelling:
    unit:
      right: {class: unit, form: [short, singular, plural]}
      space: ''
  inflection:
    number:
      forms:
        - money: {currency: given, digits: true}
          ordinal_digits: {ranks: true, digits: true}
          ordinal_words: {ranks: true, digits: false}
          ordinal: {ranks: true}
          major_words: {minor_amount: given}
          words: {digits: false}
          year: {either: [{role: time, unit: none}, {is_year: true}], scale: none}
          digits: {digits: true}
          cardinal: {}
        - feminine: {concord: feminine, scale: none}
        - plural: {ranks: true, number: plural}
    unit:
      forms:
        - bare_short: {style: short, of: given, not: {digits: false}}
          short: {style: short, not: {digits: false}}
          bare: {of: given}
          bare_singular: {counts_time: true, value.singular: true}
          bare_plural: {counts_time: true}
          singular: {value.singular: true, of: none}
          plural: {}
    currency:
      forms:
        - symbol: {style: short, of: none, not: {digits: false}}
          singular: {either: [{value.singular: true}, {minor_amount: given, value.major_part: one}], of: none}
          after_scale: {scale: given, not: {style: long}}
          plural: {}
