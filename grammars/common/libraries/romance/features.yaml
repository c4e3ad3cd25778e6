# The internal features of the rules.

categories:
  phrase:
    internal:
      weak: {values: boolean, doc: It is a pronoun that can be a clitic}
      denied: {values: boolean, doc: It is in the scope of its clause's negation}
      denied_above: {values: boolean, doc: It is in the scope of a negation in the clause above}
      pronoun_form: {values: [nominative, accusative, dative, reflexive, genitive, independent, emphatic, other], doc: The form of its personal pronoun}
      asked: {values: [direct, indirect, infinitive, concessive], doc: The kind of clause that it is the gap of}
      asked_subject: {values: boolean, doc: "It is a gap, and the subject"}
      copular: {values: boolean, doc: It is the question word of a copula whose subject follows}
      excluded: {values: boolean, doc: It is a clause in a `neither` list}
      short_preposition: {values: boolean, doc: "Only the last word of its preposition is repeated"}
      has_preposition: {values: boolean, doc: Its string starts with its preposition}
      before: {values: boolean, doc: It precedes the noun that it describes}
      bare: {values: boolean, doc: "Its preposition or its function leaves it no article"}
      articleless: {values: boolean, doc: "Its governor leaves it no article"}
      detached: {values: boolean, doc: Its `than` is realized by its parent}
      stand_in: {word: pronoun, doc: The personal pronoun that realizes it}
      postposition: {word: adverb, doc: "The words that follow it in place of a preposition"}
      role_word: {word: conjunction, doc: "The role's word, before its own preposition"}
      article: {word: determiner, doc: Its article}
      one: {word: determiner, doc: "The word before the preposition of a reciprocal"}
      chain: {values: any, doc: Its link in the chain of its noun's adjectives}
      possessed: {values: any, doc: "The noun phrase that it determines, as a possessive pronoun"}
      open_head_quote: {word: opening_quote, doc: The quotation mark before its head word}
      close_head_quote: {word: closing_quote, doc: The quotation mark after its head word}

  clause:
    internal:
      process: {word: verb, doc: "The verb that is realized, which differs from `verb` in an existential"}
      verb_form:
        doc: The tense or non-finite form of its first verb
        values: &verb_forms [present, imperfect, future, conditional, simple_past, subjunctive,
          imperfect_subjunctive, imperative, infinitive, present_participle, past_participle, verbal_adjective]
      auxiliary: {word: verb, doc: The auxiliary of its compound tense}
      reflexive: {values: [direct, indirect], doc: The function of its reflexive pronoun}
      direct_sense: {values: boolean, doc: "Its verb takes a direct object here, and not its usual preposition"}
      tensed: {values: boolean, doc: Its first verb is finite}
      lifted: {values: boolean, doc: Its agent is the object of the verb above}
      compound: {values: boolean, doc: Its first verb is the auxiliary of a compound tense}
      low_perfect: {values: boolean, doc: "The verb after its modal is perfect"}
      negated: {values: boolean, doc: "It is negative, by its polarity or by a negative word"}
      negative_word: {values: boolean, doc: "It contains a negative word"}
      gapped: {values: boolean, doc: "Its verb is omitted, because the previous member of its list has it"}
      participle_agrees: {values: any, doc: The phrase that its participle agrees with}
      early_subject: {values: any, doc: "The subject, if it precedes the verb"}
      late_subject: {values: any, doc: "The subject, if it follows the verb"}
      first_content: {values: any, doc: The infinitive after a causative verb}
      negation_host: {values: any, doc: "The clause above that its negative words negate"}
      early_modifier: {values: any, doc: "The modifiers before its negator or its head"}
      medial_modifier: {values: any, doc: "The modifiers after its first verb"}
      late_modifier: {values: any, doc: The modifiers after the main verb}
      early_opener: {values: any, doc: "The connectives, at its start"}
      late_opener: {values: any, doc: "The connectives, after its infinitive"}
      day_part_phrase: {values: any, doc: "The part of the day, directly after the time"}
      medial_frequency: {values: any, doc: "The frequency, between the auxiliary and the participle"}
      early_manner: {values: any, doc: "The manner, before the agent of a passive"}
      early_matter: {values: any, doc: "The matter, before the agent of a passive"}
      early_extent: {values: any, doc: "The extent, before the agent of a passive"}
      late_than: {values: any, doc: "The standard of a comparison, after the circumstances"}
      causee: {values: any, doc: The object of the causative verb above}
      operator: {values: any, doc: "Its first verb"}
      early_operator: {values: any, doc: "Its modal, as an imperative"}
      late_operator: {values: any, doc: "Its modal, as an infinitive"}
      modal_verb: {values: any, doc: The participle of its modal}
      low_verb: {values: any, doc: The infinitive of its main verb or of that verb's auxiliary}
      passive_auxiliary: {values: any, doc: "The auxiliary of the passive, after another auxiliary"}
      main_verb: {values: any, doc: The participle of its main verb}
      cluster: {values: any, doc: Its clitic pronouns}
      proclitics: {values: any, doc: "The cluster, before the first verb"}
      enclitics: {values: any, doc: "The cluster, after the first verb"}
      low_clitics: {values: any, doc: "The cluster, beside the infinitive"}
      inverted_subject: {values: any, doc: "The subject pronoun after the verb"}
      complementizer: {word: conjunction, doc: The conjunction that introduces it}
      question_marker: {word: conjunction, doc: "The word that marks a question or an exclamation"}
      cleft_frame: {word: conjunction, doc: The pronoun and the copula that open a cleft sentence}
      cleft_marker: {word: conjunction, doc: The relative word after the phrase of a cleft sentence}
      modal_marker: {word: conjunction, doc: "The preposition after its modal"}
      tag_words: {word: conjunction, doc: The words of its tag question}
      negator: {word: clitic, doc: "The word that negates it"}
      rest: {word: adverb, doc: "The invariable words of its verb"}
      tag_comma: {word: mark, doc: The comma before its tag question}
      post_subject: {values: any, doc: The phrases that are placed after the subject}
      post_auxiliary: {values: any, doc: The phrases that are placed after the auxiliary}
      preverbal: {values: any, doc: "The phrases with `placement: before_verb`"}
      postverbal: {values: any, doc: "The phrases with `placement: after_verb`"}
      pre_infinitive: {values: any, doc: "`preverbal`, if the main verb is not a participle"}
      pre_participle: {values: any, doc: "`preverbal`, if the main verb is a participle"}
      nonfinal: {values: any, doc: "The phrases that precede those with `placement: final`"}
      placed_modifier: {values: any, doc: The modifiers that have a `placement`}
      has_final: {values: boolean, doc: "A phrase has `placement: final`"}
      has_placed_modifier: {values: boolean, doc: A modifier has a `placement`}
      reporting: {values: boolean, doc: "It follows or interrupts its content"}
      irrealis: {values: boolean, doc: Its position requires the subjunctive}
      past_frame: {values: boolean, doc: A subjunctive inside it is in the imperfect}
      impersonal_reflexive: {values: boolean, doc: Its reflexive pronoun stands for an unspecified agent}
      preverbal_negative: {values: boolean, doc: A negative word precedes its verb}
      subject_follows: {values: boolean, doc: Its construction puts the subject after the verbs}
      early_oblique: {values: any, doc: "The undergoer, if it has a preposition and precedes the verbs"}
      early_adverb: {values: any, doc: "The time or the frequency, if it precedes the verbs"}

  verbal:
    internal:
      verb: {word: verb, doc: The verb}
      rest: {word: adverb, doc: "The invariable words of its verb"}
      form: {values: *verb_forms, doc: The form of the verb}
      person: {values: [1, 2, 3], doc: The person that its verb shows}
      number: {values: [singular, plural], doc: The number that its word shows}
      concord: {values: [masculine, feminine], doc: The gender of a participle}
      open_quote: {word: opening_quote, doc: The opening quotation mark}
      close_quote: {word: closing_quote, doc: The closing quotation mark}

  np:
    internal:
      predeterminer: {word: determiner, doc: The quantifier before its determiner}
      late_quantifier: {word: determiner, doc: The quantifier after its determiner}
      floating_quantifier: {word: determiner, doc: The quantifier after its pronoun or its count}
      of: {word: preposition, doc: "The preposition after its quantifier, fraction or share, or before its unit"}
      count_of: {word: preposition, doc: "The preposition after its count"}
      determiner_of: {word: preposition, doc: "The preposition after a determiner of quantity"}
      prenominal: {values: any, doc: The describers that precede the noun}
      early_classifier: {values: any, doc: "The classifiers, if they precede the describers"}
      genitive_phrase: {values: any, doc: "Its possessor, in the position of a determiner"}
      than_phrase: {values: any, doc: "The standard of a comparison, in this phrase's pattern"}
      pair_phrase: {values: any, doc: "The noun for a pair, which counts it"}
      limiter_phrase: {values: any, doc: "The adjective that limits it, and agrees with it"}
      label_phrase: {values: any, doc: "The apposition, directly after the noun"}
      group: {values: any, doc: The agreement of the list members up to this one}
      first_postdeterminer: {word: adjective, doc: "The postdeterminer, before the count"}
      early_postdeterminer: {word: adjective, doc: "The postdeterminer, before the noun"}
      late_postdeterminer: {word: adjective, doc: "The postdeterminer, after the noun"}
      inflected: {values: boolean, doc: "Its noun is inflected for gender"}
      articled: {values: boolean, doc: Its name takes the definite article}
      measured: {values: boolean, doc: "Its measure, and not its noun, decides its agreement"}
      undetermined: {values: boolean, doc: It takes no article}
      unspecified: {values: boolean, doc: "The plan gives it no determiner, count or qualifier"}
      share: {values: any, doc: The percentage of the whole that its noun names}

  graded:
    internal:
      grader: {word: adverb, doc: The adverb that shows its degree}
      negation: {word: adverb, doc: The word that negates it}
      better_adjective: {word: adjective, doc: "The adjective that replaces its head in a comparison"}
      better_adverb: {word: adverb, doc: "The adverb that replaces its head"}
      than_phrase: {values: any, doc: "The standard of a comparison, in this phrase's pattern"}
      participle: {values: any, doc: The participle that is its head}
      early_modifier: {values: any, doc: "The modifiers before its negator or its head"}
      late_modifier: {values: any, doc: "The modifiers after its head"}

  cluster:
    internal:
      personal: {values: any, doc: "The reflexive, or a pronoun of the first or second person"}
      direct: {values: any, doc: "The accusative pronoun of the third person"}
      dative: {values: any, doc: "The dative pronoun of the third person"}
      enclitic: {values: boolean, doc: The pronouns follow their verb}
      $locative_slot: {values: any, doc: The locative pronoun}
      $partitive_slot: {values: any, doc: The partitive pronoun}

  echo:
    is: phrase
    internal:
      fixed_pronoun: {word: pronoun, doc: "The pronoun, if its features do not determine it"}

  chain:
    internal:
      item: {values: any, doc: "The adjective of this link, if it precedes the noun"}
      chain: {values: any, doc: The next link}

  numeral:
    internal:
      of: {word: preposition, doc: "The preposition after its quantifier, fraction or share, or before its unit"}
      start_phrase: {values: any, doc: "The start of its range, with a scale word of its own"}
