doc: >
  The syntax of a Romance language: a rule for every category of the plan vocabulary, with concord,
  clitics, the verb group, the subjunctive and negative words. The hooks default to a language that
  omits subject pronouns and attaches clitics to the end of a non-finite verb. The examples in the
  comments are French.

parameters:
  copula: {doc: The verb of a clause with an attribute and of the passive}
  perfect_auxiliary: {doc: "The auxiliary of the perfect, unless the verb has an `auxiliary`"}
  passive_perfect: {doc: The auxiliary of the perfect in the passive}
  existential: {doc: The verb of an existential clause}
  definite_article: {doc: The lemma of the definite article}
  indefinite_article: {doc: The lemma of the indefinite article}
  headless_article: {doc: The determiner that stands for a noun before its possessor}
  zero_determiner: {doc: The negative determiner}
  zero_pronoun: {doc: The negative determiner before a partitive}
  negation: {doc: The word that negates a clause or an adjective}
  that: {doc: "The complementizer of a statement, and the relative pronoun of a subject or an object"}
  oblique_relative: {doc: The relative pronoun after a preposition}
  whether: {doc: The complementizer of a question}
  who: {doc: The question word for a person}
  what: {doc: The question word for a thing}
  which: {doc: The interrogative determiner}
  how_many: {doc: The question word for a number}
  of: {doc: The genitive preposition}
  of_pronouns: {doc: The partitive preposition before a personal pronoun}
  pronoun_possessor: {doc: "The preposition of a possessor after the copula, and of a personal pronoun that is not a determiner"}
  to: {doc: The dative preposition}
  in: {doc: The preposition of a month or a year}
  at_quarter: {doc: The preposition of a quarter}
  within: {doc: The preposition of an interval that ends in the future}
  for: {doc: The preposition of a purpose}
  by: {doc: The preposition of a rate}
  with: {doc: The preposition of a manner}
  without: {doc: Its negative counterpart}
  and: {doc: The conjunction between the ends of a range}
  nor: {doc: The conjunction of a `neither` list}
  more: {doc: The adverb of the comparative and the superlative}
  less: {doc: Its negative counterpart}
  equally: {doc: The adverb of the equative}
  than: {doc: The conjunction before a standard of comparison that has its own preposition}
  times: {doc: The feminine noun after a multiplier}
  other: {doc: The adjective for the members that `max_members` leaves out}
  only: {doc: The adjective for a count of one with a determiner}

  verb_forms:
    doc: The values of a verb's `form` that the grammar inflects. A plan that needs another is an error
    default: [present, simple_past, imperfect, future, conditional, subjunctive, imperfect_subjunctive, imperative, infinitive,
      present_participle, past_participle, verbal_adjective]
  open_quote: {doc: The opening quotation mark of a head word, default: «}
  close_quote: {doc: Its closing quotation mark, default: »}
  language_name: {doc: The name of the language in error messages, default: known}
  past_tenses: {doc: The values of `tense` that are past, default: [past, imperfect]}
  locative_slot: {doc: The feature of a cluster that holds the locative clitic, default: locative_clitic}
  partitive_slot: {doc: The feature of a cluster that holds the partitive clitic, default: partitive_clitic}
  pair: {doc: The noun that counts a noun whose entry has `pair`, default: '-'}
  pair_gender: {doc: Its gender, default: masculine}

  # The rules only recognize the words below. The default matches no word.
  temperature_verb: {doc: The verb that is impersonal with a temperature, default: '-'}
  change_verb: {doc: The verb whose source and destination can be quantities or years, default: '-'}
  partitive_article: {doc: The article of an indefinite mass noun, default: '-'}
  all: {doc: The universal quantifier, default: '-'}
  each: {doc: "The distributive determiner, which can precede a count", default: '-'}
  zero_determiners: {doc: The determiners that replace a count of zero, default: '-'}
  genderless_determiners: {doc: The plural determiners that show no gender, default: '-'}
  impersonal_pronoun: {doc: The expletive subject, default: '-'}
  neuter_pronoun: {doc: The neuter subject of the copula, default: '-'}
  between: {doc: The preposition of a range that is joined by `and`, default: '-'}
  among: {doc: The preposition of a set after a superlative, default: '-'}
  during: {doc: The preposition of a duration, default: '-'}
  acronym_preposition: {doc: The `place_preposition` that identifies an acronym as a common noun, default: '-'}
  particles: {doc: The prepositions that can start a surname, default: '-'}
  simple_prepositions: {doc: The prepositions of a string that follow the word of an exception or a comparison, default: '-'}
  capacity_prepositions: {doc: The prepositions after which a noun for a person still agrees, default: '-'}
  sequence_prepositions: {doc: The prepositions "before" and "after", default: '-'}
  but: {doc: The conjunction that has a comma before a clause, default: '-'}
  much: {doc: The adverb whose equative is `as_much` and whose negative comparative is `less`, default: '-'}
  as_much: {doc: Its equative, default: '-'}
  role_limiters: {doc: The limiters that replace the word of an exception or an inclusion, default: '-'}
  consecutive_adverbs: {doc: The adverbs of degree whose result clause is in the indicative, default: '-'}
  such: {doc: The adjective whose result clause is in the indicative, default: '-'}
  sufficiency_adverbs: {doc: The adverbs of degree whose clause takes `for`, default: '-'}
  inverting_connectives: {doc: The connectives after which `subject_last` inverts a pronoun, default: '-'}
  same: {doc: "The adjective that, like `other`, lets a noun phrase have a `than`", default: '-'}
  alone: {doc: The adjective that describes the subject as a manner, default: '-'}
  half: {doc: The noun that has no article as an extent, default: '-'}
  distance_nouns: {doc: The nouns that are units of distance, default: '-'}
  span_nouns: {doc: The nouns of time that are singular after `all`, default: '-'}
  moment_nouns: {doc: The nouns of time before which `all` means "any", default: '-'}

libraries:
  - roles: {copula: $copula}
  - coordination
  - questions
  - punctuation
  - numbers
  - dates
  - addresses
