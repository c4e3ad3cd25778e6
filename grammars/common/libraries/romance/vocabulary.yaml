# What a plan can say beyond the common vocabulary.

categories:
  nominal:
    features:
      stressed: {values: boolean, local: true, default: false, doc: "Realize a personal pronoun in its stressed form, even as a subject"}
  np:
    features:
      than: {phrase: entity, nullable: true, doc: What its quantity is compared with}
  common:
    features:
      occupation: {word: noun, doc: A noun for a person that is an attribute with no article}
  numeral:
    features:
      definite: {values: boolean, default: false, doc: Put the definite article before it}
      describer: {phrase: describer, many: true, nullable: true, doc: Adjectives after it}
  ap:
    features:
      position: {values: [before, after], preference: true, doc: Its side of the noun. The default is in the lexicon}

override:
  categories:
    phrase:
      features:
        sentence: {values: inherited, preference: true}      # inside another phrase
    clause:
      features:
        tense: {values: [inherited, imperfect, conditional]}
        restrictive: {values: inherited, preference: true}   # outside a relative clause
    np:
      features:
        negate_zero: {values: inherited, preference: true}   # with another count
    nominal:
      features:
        case: {values: [nominative, accusative, genitive], internal: true, local: true, doc: Only a pronoun's case can be given}
    pronoun:
      features:
        case:
          values: [nominative, accusative, genitive, independent, reflexive]
          local: true
          doc: The default follows from its position
    common:
      heads: [noun, occupation]
