# The rest of the plan vocabulary: rarer circumstances, marked sentences and fixed formulas.

types:
  finite: [subjunctive]

categories:
  phrase:
    features:
      comma: {values: boolean, local: true, default: none, doc: "Set it off with commas, or do not"}
      punctuation: {word: mark, local: true, doc: A mark to put after it}
      limiter: {word: adverb, local: true, nullable: true, doc: An adverb before its preposition}
      measure: {phrase: extent, local: true, nullable: true, doc: A distance or a duration before its preposition}
      quote: {values: boolean, local: true, default: false, doc: Put it in quotation marks; a clause is direct speech}
      heading: {values: boolean, local: true, default: false, doc: Start with a capital and end without a full stop}
      quote_head: {values: boolean, local: true, default: false, doc: Put only its head word in quotation marks}
      parentheses: {values: boolean, local: true, default: false, doc: "Put it in parentheses, with its preposition"}
      placement:
        default: none
        local: true
        doc: Where a circumstance or a modifier stands in its clause
        values: [after_subject, after_auxiliary, before_verb, after_verb, final]
      serial_comma: {values: boolean, local: true, preference: true, doc: On a list or on the whole plan}
      as:
        default: none
        local: true
        doc: The circumstance that an adjunct is
        values: [manner, means, instrument, accompaniment, opposition, beneficiary, direction,
          distance, extent, source, path, destination, location, comparison, frequency, duration, time,
          reason, purpose, addition, condition, concession, concessive_condition, inclusion,
          exception, substitution, contrast, matter, standard, perspective, co_event, result]

  clause:
    features:
      means: {phrase: circumstance, nullable: true, doc: By what method}
      opposition: {phrase: circumstance, nullable: true, doc: Against whom}
      direction: {phrase: place, nullable: true, doc: Which way}
      distance: {phrase: circumstance, nullable: true, doc: How far}
      comparison: {phrase: circumstance, nullable: true, doc: Like what}
      addition: {phrase: circumstance, nullable: true, doc: Besides what}
      concessive_condition: {phrase: circumstance, nullable: true, doc: Even in what case}
      inclusion: {phrase: circumstance, nullable: true, doc: Including what}
      exception: {phrase: circumstance, nullable: true, doc: Except what}
      substitution: {phrase: circumstance, nullable: true, doc: Instead of what}
      contrast: {phrase: circumstance, nullable: true, doc: Unlike what}
      matter: {phrase: circumstance, nullable: true, doc: About what}
      standard: {phrase: circumstance, nullable: true, doc: By what measure}
      perspective: {phrase: circumstance, nullable: true, doc: In what capacity}
      co_event: {phrase: circumstance, nullable: true, doc: What happens at the same time}
      result: {phrase: circumstance, nullable: true, doc: With what outcome}
      adjunct: {phrase: circumstance, many: true, nullable: true, doc: More circumstances in order}
      connective: {phrase: adverbial, many: true, nullable: true, doc: Links it to what came before}

      form:
        default: none
        values: [finite, infinitive, bare, gerund, participle, verbless, imperative]
        doc: The default follows from where the clause stands
      tag: {values: boolean, default: false, doc: Add a tag question}
      cleft: {path: role, doc: The role to pick out in a cleft sentence}
      exclaim: {path: role, doc: The role to exclaim about}
      gapping: {values: boolean, preference: true, doc: Leave out a verb that the clause before has too}
      shared_auxiliary: {values: boolean, preference: true, doc: Leave out the auxiliaries that the clause before has too}
      subject_last: {values: boolean, default: false, doc: "After a fronted phrase, put the subject after the verb"}

  np:
    heads: [count, ordinal]   # "two of them", "the third"
    features:
      quantifier: {word: determiner, doc: "How much of it; can stand with a determiner"}
      fraction: {phrase: fraction, doc: What share of it}
      multiplier: {phrase: quantity, doc: How many times it}
      partitive: {values: boolean, default: false, doc: Put "of" after the quantifier or the fraction}
      postdeterminer: {word: adjective, doc: "A word such as same, other or last, before the count"}
      countable: {values: boolean, preference: true, doc: Overrides the lexicon}

  proper:
    features:
      title: {phrase: classifier, many: true, nullable: true, doc: Titles before a person's name}
      given_name: {word: name, nullable: true, doc: A first name}
      middle_name: {word: name, nullable: true, doc: A middle name or an initial}
      nickname: {word: name, nullable: true, doc: A nickname}
      suffix: {word: name, nullable: true, doc: "What follows the name, such as Jr."}
      generation: {word: roman, nullable: true, doc: A number after the name}

  pronoun:
    features:
      case: {values: [inherited, independent, reflexive]}

  nominal:
    features:
      reciprocal: {values: boolean, local: true, default: false, doc: A later mention is "each other"}

  graded:
    features:
      polarity: {values: [positive, negative], default: positive, doc: "`negative` compares with less and least"}
      qualifier: {phrase: qualifier, many: true, nullable: true, doc: Phrases and clauses after it}

  ap:
    features:
      present_participle: {word: verb, doc: A verb to use as an adjective in -ing}
      past_participle: {word: verb, doc: A verb to use as an adjective in -ed}

  numeral:
    features:
      qualifier: {phrase: qualifier, many: true, nullable: true, doc: What it is a share of}
      apposition: {phrase: entity, nullable: true, doc: Another way to name it}

  fraction:
    is: phrase
    label: a fraction
    heads: [numerator]
    features:
      numerator: {word: number, doc: The number above the line}
      denominator: {word: denominator, doc: The number below it}
      digits: {values: boolean, preference: true, doc: Write it in digits}

  score:
    is: phrase
    label: a score
    heads: [won]
    features:
      won: {word: figure, doc: The winner's points}
      lost: {word: figure, doc: The loser's points}

  day:
    is: phrase
    label: a date in parts
    heads: [weekday, day, month, quarter, year, day_part]
    features:
      weekday: {word: name, nullable: true, doc: The name of the day}
      day: {word: day, nullable: true, doc: The day of the month}
      month: {word: figure, nullable: true, doc: The month's name or number}
      quarter: {word: quarter, nullable: true, doc: The quarter of the year}
      year: {word: figure, nullable: true, doc: The year}
      day_part: {word: noun, nullable: true, doc: "Morning, night and so on"}

  address:
    is: phrase
    label: an address
    heads: [street, neighborhood, po_box, city, state, country]
    features:
      house: {word: figure, nullable: true, doc: The number in the street}
      side: {word: name, nullable: true, doc: "West, East and so on"}
      street: {phrase: street, nullable: true, doc: The street's name or number}
      street_type: {word: name, nullable: true, doc: "Street, Avenue and so on"}
      apartment: {word: figure, nullable: true, doc: The apartment}
      neighborhood: {word: name, nullable: true, doc: The part of town}
      po_box: {word: figure, nullable: true, doc: The post office box}
      quadrant: {word: name, nullable: true, doc: "N.W. and so on, before the city"}
      city: {word: name, nullable: true, doc: The city}
      state: {word: name, nullable: true, doc: The state or province}
      zip: {word: figure, nullable: true, doc: The postal code}
      country: {word: name, nullable: true, doc: The country}

  coordination:
    features:
      sequence: {members: members, doc: "One after the other, with no conjunction"}
      correlative: {values: boolean, preference: true, doc: Begin with "both" or "either"}

fillers:
  street:
    categories: [proper, numeral, canned]
    string: name
    number: value
