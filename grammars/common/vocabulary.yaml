# What a plan may say. Each language adds the internal features that its own rules need.

categories:
  phrase:
    label: a phrase
    features:
      sentence: {values: boolean, local: true, default: none, doc: Start with a capital and end with a stop}
      preposition: {word: preposition, local: true, doc: "Replaces the role's own; `none` for none"}
      emphasis: {values: [true, false, strong], local: true, default: false, doc: Shows in Markdown and HTML}
      link: {word: link_start, local: true, nullable: true, doc: An address to link it to}
    internal:
      link_end: {word: link_end, doc: The tag that closes its link}
      emphasis_start: {word: emphasis_start, doc: The tag that opens its emphasis}
      emphasis_end: {word: emphasis_end, doc: The tag that closes its emphasis}
      strong_start: {word: strong_start, doc: The tag that opens its strong emphasis}
      strong_end: {word: strong_end, doc: The tag that closes its strong emphasis}
      role: {word: role, doc: The role that it fills. The role's lexicon entry says how it is marked}
      marker: {word: preposition, doc: The preposition that the verb selects for it}
      governor: {word: verb, doc: The verb that it is the complement of}
      controller: {values: any, doc: "Its understood subject, if it has none of its own"}
      antecedent: {values: any, doc: The noun phrase that it modifies}
      prior: {values: any, doc: The member before it in a list}
      following: {values: any, doc: The member after it in a list}
      main: {values: boolean, doc: "It is not inside another phrase, other than a list"}
      clausal: {values: boolean, doc: It is a clause or a list of clauses}
      question: {values: boolean, doc: It ends with a question mark}
      exclaims: {values: boolean, doc: It ends with an exclamation mark}
      moved: {values: boolean, doc: It is realized at another position than that of its role}
      repeated: {values: boolean, doc: It is a later mention of an entity}
      pronominal: {values: boolean, doc: It is realized as a pronoun}
      unspoken: {values: boolean, doc: It is understood and has no words in the text}
      wh: {values: [interrogative, relative], doc: It is realized with a question word or a relative pronoun}
      number: {values: [singular, plural], doc: The number that other words agree with}
      person: {values: [1, 2, 3], doc: The person that other words agree with}
      gender: {values: [masculine, feminine, neuter], doc: The gender of what it refers to}
      human: {values: boolean, doc: It refers to people}
      capital: {word: mark, doc: The mark that capitalizes the first word of a sentence}
      quote_capital: {word: mark, doc: The mark that capitalizes the first word of direct speech}
      separator: {word: mark, doc: The mark between it and the member before it in a list}
      opening: {word: mark, doc: The mark that sets it off from what precedes}
      closing: {word: mark, doc: The mark that sets it off from what follows}
      stop: {word: mark, doc: The mark that ends its sentence}
      conjunction: {word: conjunction, doc: The conjunction before it in a list}

  clause:
    is: phrase
    label: a clause
    heads: [verb, carrier, attribute, existential]
    features:
      verb: {word: verb, doc: The process. With a carrier or an attribute the default is the copula}
      agent: {phrase: entity, doc: Who or what acts}
      patient: {phrase: entity, doc: What is acted on}
      theme: {phrase: entity, doc: "What moves, is owned or exists"}
      recipient: {phrase: entity, doc: Who gets the theme or hears the content}
      experiencer: {phrase: entity, doc: Who feels or thinks}
      stimulus: {phrase: entity, doc: What is felt or perceived}
      possessor: {phrase: entity, doc: Who has the theme}
      carrier: {phrase: entity, doc: What the attribute is true of}
      attribute: {phrase: attribute, doc: What the carrier is or becomes}
      content: {phrase: entity, doc: "What is said, thought or wanted"}

      manner: {phrase: manner, nullable: true, doc: How}
      instrument: {phrase: circumstance, nullable: true, doc: With what}
      accompaniment: {phrase: circumstance, nullable: true, doc: With whom}
      beneficiary: {phrase: circumstance, nullable: true, doc: For whom}
      extent: {phrase: extent, nullable: true, doc: By how much}
      source: {phrase: place, nullable: true, doc: From where}
      path: {phrase: place, nullable: true, doc: By what way}
      destination: {phrase: place, nullable: true, doc: To where}
      location: {phrase: place, nullable: true, doc: Where}
      frequency: {phrase: manner, nullable: true, doc: How often}
      duration: {phrase: duration, nullable: true, doc: How long}
      time: {phrase: time, nullable: true, doc: When}
      reason: {phrase: circumstance, nullable: true, doc: Why}
      purpose: {phrase: circumstance, nullable: true, doc: To what end}
      condition: {phrase: circumstance, nullable: true, doc: In what case}
      concession: {phrase: circumstance, nullable: true, doc: In spite of what}
      modifier: {phrase: adverbial, many: true, nullable: true, doc: Adverbs beside the verb}

      tense: {values: [present, past, future], default: present, doc: Each clause has its own. The default is present}
      perfect: {values: boolean, default: false, doc: The perfect aspect}
      progressive: {values: boolean, default: false, doc: The progressive aspect}
      modal: {word: modal, doc: A modal verb}
      polarity: {values: [positive, negative], default: positive, doc: Negation}
      voice: {values: [active, passive, middle], default: active, doc: "`middle` makes the patient an active subject"}
      mood: {values: [declarative, interrogative, imperative, exclamative], default: declarative, doc: The kind of sentence}
      formal: {values: boolean, default: false, doc: An imperative with the polite form of address}
      existential: {values: boolean, default: false, doc: Says that the theme exists}
      ask: {path: route, doc: The path of the role that a question asks for}
      gap: {path: route, doc: The path of the role that the noun fills in its relative clause}
      restrictive: {values: boolean, default: true, doc: "`false` sets a relative clause off with commas"}
      focus: {path: role, preference: true, doc: The role to make the subject if the verb allows}
      front: {path: role, many: true, doc: The roles to put first}
      dative_shift: {values: boolean, preference: true, doc: Put the recipient before the theme if the verb allows}
      contract: {values: boolean, preference: true, doc: "Use contractions, here and in the clauses inside"}
    internal:
      actor: {values: any, doc: The subject of the active clause}
      undergoer: {values: any, doc: The direct object of the active clause}
      subject: {values: any, doc: "The subject, after voice is applied"}
      object: {values: any, doc: "The direct object, after voice is applied"}
      understood: {values: any, doc: A subject that controls agreement but is not realized}
      fronted: {values: any, doc: The phrases that are moved to the front}
      opener: {values: any, doc: The phrases that open the clause}
      resumer: {values: any, doc: The word that resumes the clause after a fronted phrase}
      wh_phrase: {values: any, doc: The phrase with the question word}
      relative_phrase: {values: any, doc: The phrase with the relative pronoun}

  nominal:
    is: phrase
    label: a noun phrase
    features:
      number: {values: [singular, plural], default: singular, doc: The default is singular}
      gender: {values: [masculine, feminine, neuter], preference: true, doc: Decides pronouns and agreement}
      human: {values: boolean, preference: true, doc: Decides pronouns and question words}
      case: {values: [nominative, accusative, dative, genitive], local: true, default: none, doc: The default follows from its role}
      id: {identity: description, local: true, doc: Joins the mentions of one entity}

  np:
    is: nominal
    features:
      definite: {values: boolean, default: true, doc: "The default is true, and false with a count"}
      determiner: {word: determiner, doc: Replaces the article}
      possessor: {phrase: entity, doc: Who has it}
      count: {phrase: quantity, doc: How many}
      ordinal: {phrase: quantity, doc: Which in order}
      digits: {values: boolean, preference: true, doc: Write the count and the ordinal in digits or in words}
      negate_zero: {values: boolean, default: false, doc: A count of zero is a negative determiner}
      describer: {phrase: describer, many: true, nullable: true, doc: Adjectives}
      classifier: {phrase: classifier, many: true, nullable: true, doc: Nouns that say what kind}
      qualifier: {phrase: qualifier, many: true, nullable: true, doc: Phrases and clauses after it}
      apposition: {phrase: entity, nullable: true, doc: Another way to name it}

  common:
    is: np
    heads: [noun]
    features:
      noun: {word: noun, doc: A common noun in the singular}
      countable: {values: boolean, preference: true, doc: Overrides the lexicon}

  proper:
    is: np
    label: a name
    heads: [name, given_name, nickname, title]
    features:
      name: {word: name, doc: A name. It is never inflected}

  pronoun:
    is: np
    label: a pronoun
    heads: [pronoun]
    features:
      pronoun: {word: pronoun, doc: "A pronoun, or `personal` to choose one by its features"}
      person: {values: [1, 2, 3], default: 3, doc: The default is 3}
      formal: {values: boolean, default: false, doc: The polite form of address}

  canned:
    is: nominal
    label: canned text
    heads: [text]
    features:
      text: {word: text, doc: Text that is kept exactly as given}

  graded:
    is: phrase
    features:
      degree: {values: [positive, comparative, superlative, equative], default: positive, doc: The degree of comparison}
      than: {phrase: entity, nullable: true, doc: What it is compared with}
      modifier: {phrase: adverbial, many: true, nullable: true, doc: Adverbs of degree}

  ap:
    is: graded
    label: an adjective phrase
    heads: [adjective, present_participle, past_participle]
    features:
      adjective: {word: adjective, doc: An adjective in its plain form}

  advp:
    is: graded
    label: an adverb phrase
    heads: [adverb]
    features:
      adverb: {word: adverb, doc: An adverb in its plain form}

  numeral:
    is: phrase
    label: a number
    heads: [value]
    features:
      value: {word: number, doc: A number}
      unit: {word: unit, doc: "A CLDR unit, such as kilometer-per-hour, celsius or percent"}
      currency: {word: currency, doc: "An ISO 4217 code, such as EUR"}
      style: {values: [short, long], preference: true, doc: A symbol or a name for the unit or the currency}
      digits: {values: boolean, preference: true, doc: Write it in digits or in words}
      notation: {values: [standard, compact, compact_short], default: standard, doc: Scale words or their abbreviations}
      decimals: {word: number, nullable: true, doc: The decimal places to round to}
      signed: {values: boolean, default: false, doc: Write a plus sign before a positive number}
      to: {word: number, nullable: true, doc: The end of a range}
      modifier: {phrase: adverbial, many: true, nullable: true, doc: Words such as "about"}

  moment:
    is: phrase
    label: a date or a time
    heads: [date]
    features:
      date: {word: date, doc: "A date, a time, or both"}
      style: {values: [short, medium, long, full], preference: true, doc: How much of it to spell out}
      relative_to: {word: date, nullable: true, doc: The date or time to count from}

  time_span:
    is: phrase
    label: a duration
    heads: [time_span]
    features:
      time_span: {word: time_span, doc: "A duration in ISO 8601, such as PT1H30M"}
      style: {values: [short, long], preference: true, doc: Symbols or names for its units}
      digits: {values: boolean, preference: true, doc: Write its numbers in digits or in words}
      modifier: {phrase: adverbial, many: true, nullable: true, doc: Words such as "about"}

  coordination:
    is: phrase
    label: a list
    heads: [and, or, but, neither, sequence]
    doc: A feature that is not declared here holds for each member.
    features:
      and: {members: members, doc: All of them}
      or: {members: members, doc: One of them}
      but: {members: members, doc: "All of them, in contrast"}
      neither: {members: members, doc: None of them}
      max_members: {word: number, local: true, nullable: true, doc: How many members to name}
      id: {identity: description, local: true, doc: Joins the mentions of the group}
    internal:
      members: {values: any, doc: "Its members, whichever head lists them"}

# What may fill each kind of role. A mapping with no head has the first category.
fillers:
  # Which bare strings are pronouns and common nouns, in every role. A language that capitalizes
  # its nouns, or whose script has no capitals, overrides these two.
  pronoun_string:
    categories: [pronoun]
    string: [{head: pronoun, if: [{pronoun.personal: true}, {lower: true, pronoun.bare: true}]}]
  noun_string:
    categories: [common]
    string: [{head: noun, if: {lower: true}}]

  plan:
    categories: [clause, nominal, ap, advp, numeral, moment, coordination, fraction, score, day, address, time_span]
    string: &noun_phrase [use: pronoun_string, use: noun_string, name]
    number: value
    date: date
  entity:
    categories: &anything
      [np, canned, clause, ap, advp, numeral, moment, coordination, fraction, score, day, address, time_span]
    string: *noun_phrase
    number: value
    date: date
  attribute:
    categories: *anything
    string:
      - {head: adjective, if: {listed: adjective}}
      - use: pronoun_string
      - {head: adverb, if: {adverb.kind: [place, time]}}
      - {use: noun_string, if: {listed: noun}}
      - {head: adjective, if: {lower: true}}
      - name
    number: value
    date: date
  circumstance:
    categories: *anything
    string: *noun_phrase
    number: value
    date: date
  place:
    categories: *anything
    string:
      - {head: adverb, if: {lower: true, adverb.kind: place}}
      - use: pronoun_string
      - use: noun_string
      - name
    number: value
    date: date
  time:
    categories: *anything
    string:
      - {head: date, if: {match: '^\d{4}(?:-0[1-9]|-1[012]|-?Q[1-4])$|^\d{4}-\d\d-\d\d(?:[Tt ]\d\d?:\d\d[\d:.,]* ?(?:[Zz]|UTC|[+-][\d:]+)?(?:\[[\w/+-]+\])?)?$'}}   # JSON has no dates
      - {head: adverb, if: {adverb.kind: given, not: {noun.time_preposition: given}}}
      - {use: noun_string, if: {match: '^\D'}}
      - {head: noun, if: {noun.time_preposition: given}}
      - name
    number: value
    date: date
  duration:
    categories: *anything
    string:
      - &iso_duration {head: time_span, if: {match: '^-?P(?:T?\d[\d.,]*[YMWDHS])+$'}}
      - use: time
    number: value
    date: date
  extent:
    categories: *anything
    string: [*iso_duration, use: pronoun_string, use: noun_string, name]
    number: value
    date: date
  manner:
    categories: *anything
    string: adverb
    number: value
  adverbial:
    categories: [advp, np, numeral, canned, coordination]
    string: adverb
  describer:
    categories: [ap, np, canned, coordination]
    string: adjective
  classifier:
    categories: [np, ap, canned, numeral, moment, coordination, fraction, score, day, address, time_span]
    string: [use: noun_string, name]
    number: name
  qualifier:
    categories: *anything
    string:
      - {head: adverb, if: {lower: true, adverb.kind: [place, time]}}
      - use: pronoun_string
      - use: noun_string
      - name
    number: value
    date: date
  quantity:
    categories: [numeral, canned, coordination]
    number: value

words:
  unit:
    entry: {symbol: boolean}   # it is short unless the plan says otherwise
    guesses: [{match: '.*[/°%²³A-Z].*|(?!em)..?|mph', entry: {symbol: true}}]   # it was given as one
  currency: {}

lexicon:
  unit:
    percent: {symbol: true}
