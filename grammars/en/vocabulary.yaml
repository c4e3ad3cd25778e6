# What an English plan may say beyond the common vocabulary.

categories:
  phrase:
    features:
      single_quotes: {values: boolean, local: true, preference: true, doc: Outer quotation marks are single; on a phrase or on the whole plan}
      notional_number: {values: [singular, plural], local: true, preference: true, doc: The number that its verb shows}

  clause:
    features:
      emphatic: {values: boolean, preference: true, doc: Insist with "do"}
      strand: {values: boolean, preference: true, doc: Leave the preposition of a question or a gap in place}
      relative: {values: [that, wh, zero], preference: true, doc: The kind of relative pronoun}
      particle: {word: preposition, doc: The verb's particle}
      particle_shift: {values: boolean, preference: true, doc: Put the particle after the object}
      agent_first: {values: boolean, preference: true, doc: In the passive put the agent before the recipient}
      get_passive: {values: boolean, default: false, doc: The passive with "get"}

  np:
    features:
      appraisal: {phrase: describer, many: true, nullable: true, doc: Describes the count}
      modifier: {phrase: adverbial, many: true, nullable: true, doc: Words such as "about"}
      hyphenate: {values: boolean, preference: true, doc: "`false` leaves a measure before a noun open"}
      quote_term: {values: boolean, local: true, default: false, doc: Put what follows its determiner and count in quotation marks}

  graded:
    features:
      inflected: {values: boolean, preference: true, doc: "Compare with -er and -est, or with more and most"}

  numeral:
    features:
      appraisal: {phrase: describer, many: true, nullable: true, doc: Describes the value}
      describer: {phrase: describer, many: true, nullable: true, doc: Adjectives that select a share or an amount}
      definite: {values: boolean, default: false, doc: "The default is false, and true with a describer"}

  day:
    features:
      modifier: {phrase: adverbial, many: true, nullable: true, doc: The part of a month or a year}
      style: {values: [short, long], preference: true, doc: "`long` writes the day as an ordinal before the month"}

  fraction:
    features:
      modifier: {phrase: adverbial, many: true, nullable: true, doc: Words such as "about"}

  coordination:
    features:
      polarity: {values: [positive, negative], default: positive, doc: Negates each member; with `or` it negates all of them}
      one_determiner: {values: boolean, preference: true, doc: Say the determiner only before the first member}

# English has no dative and no polite form of address.
override:
  categories:
    clause:
      features:
        formal: {values: inherited, internal: true}
    nominal:
      features:
        case: {values: [nominative, accusative, genitive], internal: true, local: true, doc: Only a pronoun's case can be given}
    pronoun:
      features:
        case:
          values: [nominative, accusative, genitive, independent, reflexive]
          local: true
          doc: The default follows from its place
        formal: {values: inherited, internal: true}
