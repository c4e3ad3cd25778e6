# What the plan of a tree may say. Tags, relations and features keep the names they have in UD 2.

categories:
  node:
    label: a word of a tree
    heads: [lemma]
    features:
      lemma: {word: lemma, doc: The word's dictionary form}
      upos:
        doc: Its part of speech
        values: [ADJ, ADP, ADV, AUX, CCONJ, DET, INTJ, NOUN, NUM, PART, PRON, PROPN, PUNCT, SCONJ,
          SYM, VERB, X]
      relation:
        doc: How it depends on its head
        values: [acl, advcl, advmod, amod, appos, aux, case, cc, ccomp, clf, compound, conj, cop,
          csubj, dep, det, discourse, dislocated, expl, fixed, flat, goeswith, iobj, list, mark,
          nmod, nsubj, nummod, obj, obl, orphan, parataxis, punct, reparandum, root, vocative, xcomp]
      subtype:
        doc: What follows the colon in the relation
        values: [agent, desc, npmod, outer, pass, poss, preconj, predet, prt, relcl, tmod, unmarked]
      dependents: {phrase: node, many: true, doc: Where no rule decides they keep this order}

      word: {word: lemma, doc: The word as it must be written}
      stands: {values: [before, after], doc: Its side of its head}
      ordered: {values: boolean, doc: On each side the dependents keep their order}
      space_after: {values: boolean, doc: Whether a space follows the word}
      sentence: {values: boolean, doc: "At the root, `false` leaves out the first capital"}

      Aspect: [Hab, Imp, Iter, Perf, Prog, Prosp]
      Case: [Nom, Acc, Gen, Dat]
      Definite: [Def, Ind, Com, Cons, Spec]
      Degree: [Pos, Cmp, Sup, Abs, Equ]
      Gender: [Masc, Fem, Neut, Com]
      Mood: [Ind, Imp, Sub, Cnd, Pot, Nec]
      Number: [Sing, Plur, Ptan, Coll]
      NumType: [Card, Ord, Mult, Frac, Dist, Range, Sets]
      Person: [1, 2, 3]
      Polarity: [Pos, Neg]
      Poss: ['Yes']
      PronType: [Prs, Art, Dem, Emp, Exc, Ind, Int, Neg, Rcp, Rel, Tot]
      Reflex: ['Yes']
      Tense: [Pres, Past, Fut]
      VerbForm: [Fin, Inf, Part, Ger]
      Voice: [Act, Pass]

    internal:
      moves: {values: [anywhere, on_its_side, nearby], doc: "How far a ranker can move it; without this, only within its field. With `nearby` it stays on its side, and passes only those that move too"}
      separates: {values: boolean, doc: It is a mark between its phrase and that phrase's head}

      # What its dependents tell about it.
      controller: {values: any, doc: "The subject that its verbs agree with, which can be an earlier conjunct's"}
      subject: {values: any, doc: Its subject dependent}
      finite_auxiliary: {values: any, doc: Its first finite auxiliary or copula}
      extracted: {values: any, doc: The wh-phrase that moves from it to the clause above}
      last_conjunct: {values: any, doc: Its first conjunct that has a coordinator or ends a list}
      stranded_adposition: {values: any, doc: Its adposition that stays in place when it moves}
      first_comma: {values: any, doc: Its first comma}
      first_quote: {values: any, doc: Its first quotation mark}
      first_dash: {values: any, doc: Its first dash or other separator}
      introducer: {word: lemma, doc: The lemma of its `mark` dependent}
      adposition: {word: lemma, doc: The lemma of its `case` dependent}
      predicate: {values: boolean, doc: "It has a subject, an auxiliary or a copula"}
      copular: {values: boolean, doc: It has a copula}
      expletive: {values: boolean, doc: It has an expletive}
      transitive: {values: boolean, doc: It has an object}
      conjoined: {values: boolean, doc: It has a conjunct}
      coordinator: {values: boolean, doc: It has a coordinating conjunction}
      comma: {values: boolean, doc: It has a comma}
      commas: {values: boolean, doc: It has two or more commas}
      quoted: {values: boolean, doc: It has a quotation mark}
      dashed: {values: boolean, doc: It has a hyphen or a dash}
      asked: {values: boolean, doc: It has a question mark}
      wh_word_inside: {values: boolean, doc: One of its modifiers is a wh-word}
      wh_phrase_itself: {values: boolean, doc: It is a wh-phrase}
      wh_clause: {values: boolean, doc: It is a clause with a wh-phrase}
      wh_predicate: {values: boolean, doc: It is a wh-phrase and the predicate of a copula}
      relativized: {values: boolean, doc: It has a relative clause}
      two_subjects: {values: boolean, doc: It has an outer subject}
      alternative: {values: boolean, doc: Its coordinator expresses an alternative}
      negated: {values: boolean, doc: It has a negation}
      stopped: {values: boolean, doc: It has a full stop}
      modified: {values: boolean, doc: "It has a nominal or clausal modifier, or an apposition"}
      determined: {values: boolean, doc: It has a determiner that is not interrogative}
      long_conjunct: {values: boolean, doc: "It is a verb with a conjunct, or has a conjunct with dependents of its own"}
      run_on: {values: boolean, doc: Another clause follows it without subordination}
      prefix: {values: boolean, doc: It is joined by a hyphen to the head that follows it}
      quotes: {values: boolean, doc: It has two or more quotation marks}
      inverted: {values: boolean, doc: Its first auxiliary precedes its subject}
      named: {values: boolean, doc: It has a `flat` dependent}
      joined: {values: boolean, doc: It has a slash}
      extended: {values: boolean, doc: It has an oblique or a clausal dependent}
      open_front: {values: boolean, doc: It has a fronted clause or oblique with no comma}
      open_conjunct: {values: boolean, doc: It has a conjunct with a coordinator and no comma}
      open_supplement: {values: boolean, doc: It has the commas of its apposition or relative clause}

      # The fields, in their order. Each is a list of dependents.
      leading_commas: {values: any, doc: The commas before it}
      brackets: {values: any, doc: Its opening brackets}
      leading_marks: {values: any, doc: The other marks before it}
      coordinators: {values: any, doc: Its coordinating conjunctions}
      opening_quotes: {values: any, doc: Its opening quotation marks}
      openers: {values: any, doc: The discourse words and vocatives that open it}
      outer_subjects: {values: any, doc: Its outer subjects}
      outer_verbs: {values: any, doc: The copula of its outer subject}
      subordinators: {values: any, doc: Its subordinating conjunctions}
      wh_phrases: {values: any, doc: Its fronted wh-phrases}
      fronted_phrases: {values: any, doc: The other phrases before its subject}
      front_marks: {values: any, doc: The comma after a fronted phrase}
      resumers: {values: any, doc: The adverbs that resume it after a fronted phrase}
      operators: {values: any, doc: "The finite auxiliary, before an inverted subject"}
      subjects: {values: any, doc: The subjects and expletives before it}
      early_comments: {values: any, doc: The comment adverbs before a negated auxiliary}
      first_auxiliaries: {values: any, doc: "The finite auxiliary, after the subject"}
      comments: {values: any, doc: The comment adverbs after the finite auxiliary}
      negations: {values: any, doc: The negations before it}
      early_adverbs: {values: any, doc: The adverbs before the non-finite auxiliaries}
      infinitive_markers: {values: any, doc: Its infinitive markers}
      modal_auxiliaries: {values: any, doc: Its further modals}
      perfect_auxiliaries: {values: any, doc: Its non-finite perfect auxiliaries}
      progressive_auxiliaries: {values: any, doc: Its non-finite progressive auxiliaries}
      last_auxiliaries: {values: any, doc: Its non-finite passive auxiliaries and copulas}
      late_adverbs: {values: any, doc: The adverbs after its auxiliaries}
      adpositions: {values: any, doc: Its prepositions}
      last_adpositions: {values: any, doc: 'The prepositions that follow the others: "out of"'}
      inner_quotes: {values: any, doc: The opening quotation marks after its preposition}
      approximators: {values: any, doc: "The preconjuncts, and the adverbs before a number"}
      predeterminers: {values: any, doc: Its predeterminers}
      determiners: {values: any, doc: Its determiners and possessors}
      early_adjectives: {values: any, doc: The adjectives before its number}
      numbers: {values: any, doc: The numbers before it}
      listed_adjectives: {values: any, doc: The adjectives that have a comma}
      adjectives: {values: any, doc: The other adjectives before it}
      measures: {values: any, doc: The degree adverbs and measure phrases before it}
      compounds: {values: any, doc: The compound members and descriptors before it}
      prefixes: {values: any, doc: The words that a hyphen joins to its start}
      hyphens_after: {values: any, doc: The hyphens inside its name}
      fixed_words: {values: any, doc: The rest of its fixed expression}
      initials: {values: any, doc: The initials in its name}
      name_parts: {values: any, doc: "The rest of its name, and the words that attach like it"}
      early_possessives: {values: any, doc: The possessive marker directly after it}
      operators_after: {values: any, doc: "The finite auxiliary after it, before an inverted subject"}
      expletives_after: {values: any, doc: The expletives after it}
      subjects_after: {values: any, doc: The subjects after a wh-predicate}
      auxiliaries_after: {values: any, doc: The finite auxiliary after it}
      negations_after: {values: any, doc: The negations after it}
      participles_after: {values: any, doc: The non-finite auxiliaries after it}
      indirect_objects: {values: any, doc: Its indirect objects}
      light_objects: {values: any, doc: "The pronoun objects, before its particle"}
      particles: {values: any, doc: Its particles}
      late_subjects: {values: any, doc: The other subjects after it}
      objects: {values: any, doc: Its other objects}
      predicatives: {values: any, doc: "Its predicative complements, and a copula after it"}
      early_conjuncts: {values: any, doc: The short conjuncts that do not end its list}
      last_early_conjuncts: {values: any, doc: The short conjuncts that end its list}
      of_phrases: {values: any, doc: Its modifiers with "of"}
      late_modifiers: {values: any, doc: The other nominal and adjectival modifiers after it}
      agents: {values: any, doc: The agent of its passive}
      obliques: {values: any, doc: The obliques and adverbs after it}
      open_clauses: {values: any, doc: Its open clausal complements}
      supplement_marks: {values: any, doc: The comma before its apposition or relative clause}
      noun_clauses: {values: any, doc: The clauses that modify it as a noun}
      appositions: {values: any, doc: Its appositions}
      clauses: {values: any, doc: The clausal complements and subjects after it}
      adverbial_clauses: {values: any, doc: "The adverbial clauses after it, and the obliques that have a comma"}
      conjuncts: {values: any, doc: The long conjuncts that do not end its list}
      conjunct_marks: {values: any, doc: The comma before its last long conjunct}
      last_conjuncts: {values: any, doc: The long conjuncts that end its list}
      possessives: {values: any, doc: The possessive marker after its conjuncts and modifiers}
      asides: {values: any, doc: The dependents after it that have no other field}
      closing_marks: {values: any, doc: The commas that close it}
      stops: {values: any, doc: Its final marks}
      closing_quotes: {values: any, doc: Its closing quotation marks}
      closing_brackets: {values: any, doc: Its closing brackets}
      afterthoughts: {values: any, doc: The marks and symbols after its final mark}

      # Its word, under the class that inflects it, and the features that choose the form.
      plain: {word: lemma, doc: "Its word, if it is not inflected"}
      sign_word: {word: punctuation, doc: "Its word, as a punctuation mark"}
      glue: {word: glue, doc: The token that removes the space after its word}
      capital: {word: mark, doc: The mark that capitalizes the first word of the sentence}
      grading: {word: lemma, doc: The "more" or "most" before its word}
      noun: {word: noun, doc: "Its word, as a noun to inflect"}
      verb: {word: verb, doc: "Its word, as a verb to inflect"}
      adjective: {word: adjective, doc: "Its word, as an adjective to inflect"}
      adverb: {word: adverb, doc: "Its word, as an adverb to inflect"}
      pronoun: {word: pronoun, doc: "Its word, as a personal pronoun to inflect"}
      article: {word: determiner, doc: "Its word, as an article or a demonstrative to inflect"}
      possessive: {word: clitic, doc: "Its word, as the possessive clitic"}
      value: {word: number, doc: "Its word, as a number to group"}
      text: {word: text, doc: "Its word, as text to keep as given"}
      number: {values: [singular, plural], doc: The number that its word shows}
      agreement: {values: [singular, plural], doc: The number that selects the form of its pronoun}
      person: {values: [1, 2, 3], doc: The person that its word shows}
      gender: {values: [masculine, feminine, neuter], doc: The gender of its pronoun}
      case: {values: [nominative, accusative, genitive, independent, reflexive], doc: The case of its pronoun}
      form: {values: [finite, gerund, participle], doc: The form of its verb}
      tense: {values: [present, past], doc: The tense of its verb}
      degree: {values: [comparative, superlative], doc: The degree of its adjective or adverb}
      suffixed: {values: boolean, doc: It shows its degree with -er or -est}
      digits: {values: boolean, doc: Its number is written in digits}
      tight: {values: boolean, doc: It is a mark with no space on either side}
      starts_sentence: {values: boolean, doc: It is a mark at the start of the sentence}
      main: {values: boolean, doc: It is the root of the tree}
