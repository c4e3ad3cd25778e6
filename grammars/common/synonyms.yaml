# Names that people give by mistake, from school grammar and from other realizers, and what the
# error suggests for each. None of them is accepted in a plan. Case, spaces, hyphens and
# underscores do not count. Of several suggestions, the first that fits the phrase is used.

synonyms:
  features:
    # Heads.
    action, predicate, process, event, v, vp, verb_phrase, verbe: verb
    head, word, lemma, lex, base: [noun, verb, adjective]
    n: [number, noun]
    thing, item, entity, nom: [noun, patient]
    proper, proper_noun, proper_name, surname, last_name, family_name: name
    first_name, forename: given_name
    honorific: title
    string, canned, canned_text, literal, raw, verbatim: text
    list, items, members, coordinates, coordinate, conjuncts, all: and
    either, alternatives: or
    nor: neither

    # Participants.
    subject, subj, nsubj, sujet, actor, doer, who, by: agent
    object, obj, dobj, direct_object, objet, cod, target, affected, undergoer, what, whom: patient
    indirect_object, iobj, coi, receiver, addressee, dative: recipient
    to: [recipient, destination]
    complement, complements: [patient, qualifier]
    predicative, property, quality, attribut, subject_complement: [attribute, describer]
    that, clause, subordinate, subordinate_clause, ccomp, xcomp, message, speech: [content, qualifier]
    owner, possessive, genitive, whose, poss: possessor
    noun, pronoun: agent
    name: [apposition, agent]

    # Circumstances.
    when, timestamp, datetime, period, temporal, quand: [time, qualifier, date]
    date, day, weekday, month, quarter, year: [time, qualifier]
    where, place, loc, locative, venue, site, lieu, in, at, 'on': [location, qualifier]
    position, address, city, country, street: [location, qualifier]
    from, origin: [source, qualifier]
    goal, into, towards, toward, where_to: destination
    via, through, route: path
    how, way: manner
    method: means
    with: [instrument, qualifier]
    tool, using: instrument
    companion, comitative, together_with: accompaniment
    for, benefactive: [beneficiary, qualifier]
    against, opponent, versus: opposition
    about, topic, regarding: [matter, qualifier]
    why, because, because_of, cause, due_to: reason
    in_order_to, so_that, aim, intent: purpose
    if, unless, provided: condition
    although, though, despite: concession
    how_long, during, length: duration
    how_often, repetition: frequency
    change, delta, difference, margin, how_much: extent
    except, excluding: exception
    including: inclusion
    instead, instead_of: substitution
    like: comparison
    outcome, consequence, effect: result
    cue_phrase, discourse_marker, connector, transition: connective
    front_modifier, front_modifiers: front
    pp, prepositional_phrase, prep_phrase, post_modifier, post_modifiers: [qualifier, adjunct]
    circumstance, circumstances, adjuncts, oblique, obl: adjunct
    prep, p: preposition
    adverb, adverbs, adv, adverbe, adverbial, advmod, intensifier: modifier

    # Features of a clause.
    negative, negated, negation, negate, neg, not, négation: {polarity: negative}
    positive, affirmative: {polarity: positive}
    passive, pas, passif: {voice: passive}
    active: {voice: active}
    question, interrogative, int, yes_no, is_question: {mood: interrogative}
    interrogative_type, question_type, question_word, wh: ask
    imperative, command: {mood: imperative}
    exclamation, exclamative, exc: {mood: exclamative}
    sentence_type, clause_type, mode: mood
    t, temps: tense
    past: {tense: past}
    present: {tense: present}
    future: {tense: future}
    conditional: [{tense: conditional}, {modal: would}]
    continuous, prog, ongoing, aspect: {progressive: true}
    perf, perfective: {perfect: true}
    infinitive: {form: infinitive}
    gerund: {form: gerund}
    mod, modality, auxiliary, aux, modal_verb: [modal, modifier]
    contraction, contractions, contracted, contr: {contract: true}
    tag_question: {tag: true}
    there, there_is, exists: {existential: true}

    # Parts of a noun phrase.
    adjective, adjectives, adj, adjectif, amod, epithet: [describer, attribute]
    description, descriptor, describers, color, colour, size: [describer, attribute]
    modifier, modifiers, pre_modifier, pre_modifiers: [describer, modifier]
    attribute, attributes: describer
    compound, noun_modifier, kind, type, category: classifier
    of, relative, relative_clause, rel_clause, which, qualifiers: qualifier
    location, time, source, destination, purpose, content, matter, beneficiary: qualifier
    appositive, appos, alias: apposition
    article, det, d, specifier, spec, demonstrative, déterminant: determiner
    indefinite: {definite: false}
    definiteness: definite
    plural, pl, is_plural, pluralize, pluriel: {number: plural}
    singular, sg: {number: singular}
    nombre: number
    amount, quantity, qty, num, numeral, cardinal, how_many, total: [count, value, extent]
    value: [count, extent]
    number: value
    rank, nth, order, index: ordinal
    mass, uncountable: {countable: false}
    g, sex, genre: gender
    feminine, female: {gender: feminine}
    masculine, male: {gender: masculine}
    pe, personne: person
    animate, animacy, is_person: {human: true}
    pro, pronominal, pronominalize: {pronoun: personal}
    reflexive: {case: reflexive}
    ref, referent, identifier, coref: id

    # Comparison, numbers and presentation.
    comparative, is_comparative, more: {degree: comparative}
    superlative, is_superlative, most: {degree: superlative}
    comparison, compared_to, compared_with, standard: than
    units, measure, uom: unit
    percent, percentage: {unit: percent}
    precision, round, rounding, decimal_places, places, m_precision: decimals
    compact, abbreviate: {notation: compact}
    sign, plus: {signed: true}
    words, in_words, spell, spell_out, spelled, nat: {digits: false}
    format, date_format, d_opt: style
    limit, max, max_items, truncate: max_members
    oxford_comma: serial_comma
    bold, strong: {emphasis: strong}
    italic, italics, em, emphasize: {emphasis: true}
    url, href, hyperlink: link
    quoted, quotes: {quote: true}
    capitalize, cap, full_stop: {sentence: true}
    punct: punctuation
    postcode, postal_code, zip_code: zip

  values:
    tense:
      p, pres, now, simple_present, present_simple, présent: present
      ps, simple_past, past_simple, preterite, preterit, passé_simple: [simple_past, past]
      pc, passé, passé_composé, compound_past: past
      f, fut, will, futur, simple_future, future_simple, futur_simple: future
      i, imperfect, imparfait: [imperfect, {tense: past, progressive: true}]
      c, conditional, conditionnel: [conditional, {modal: would}]
      perfect, present_perfect: {perfect: true}
      pq, pluperfect, past_perfect, plus_que_parfait:
        - {tense: imperfect, perfect: true}
        - {tense: past, perfect: true}
      fa, future_perfect, futur_antérieur: {tense: future, perfect: true}
      progressive, continuous, present_progressive, present_continuous: {progressive: true}
      past_progressive, past_continuous: {tense: past, progressive: true}
      future_progressive, future_continuous: {tense: future, progressive: true}
      ip, imperative, impératif: {mood: imperative}
      b, infinitive, infinitif: {form: infinitive}
      pr, gerund, present_participle: {form: gerund}
      pp, participle, past_participle: {form: participle}
    polarity:
      'false, no, not, neg, negated, negation': negative
      'true, yes, pos, affirmative': positive
    voice:
      pas, passif: passive
      act, actif: active
    mood:
      question, yes_no, yon, int, ask: interrogative
      command, order, instruction, request: imperative
      statement, indicative, assertion: declarative
      exclamation, exclamatory, exc: exclamative
      conditional: [{tense: conditional}, {modal: would}]
      negative: {polarity: negative}
      passive: {voice: passive}
      infinitive: {form: infinitive}
    form:
      ing, present_participle: gerund
      past_participle: participle
      bare_infinitive, base: bare
      to, to_infinitive: infinitive
      normal: finite
      passive: {voice: passive}
      negative: {polarity: negative}
      question, interrogative: {mood: interrogative}
    number:
      s, sg, sing, one, single, singulier: singular
      p, pl, plur, many, several, multiple, pluriel: plural
      any_number: {count: ''}
    gender:
      m, masc, male, man, he, masculin: masculine
      f, fem, female, woman, she, féminin: feminine
      n, neut, neutral, it: neuter
    person:
      first, 1st: 1
      second, 2nd: 2
      third, 3rd: 3
    degree:
      co, comp, more, er: comparative
      su, sup, most, est: superlative
      equal, as, same: equative
      less: {degree: comparative, polarity: negative}
      least: {degree: superlative, polarity: negative}
      very: {modifier: very}
    case:
      subject, subjective, nom: nominative
      object, objective, acc, dative: accusative
      possessive, gen: genitive
      refl: reflexive
    definite:
      the, definite: true
      a, an, indefinite: false
    emphasis:
      bold, b: strong
      italic, italics, em, i: true
    style:
      symbol, abbreviated, abbreviation, narrow, numeric: short
      name, words, wide, full: long
    notation:
      words, long: compact
      short, abbreviated: compact_short
