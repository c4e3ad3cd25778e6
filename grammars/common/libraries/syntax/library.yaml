doc: >
  A rule for every category of the plan vocabulary, built on the other libraries. The defaults are
  those of a subject-verb-object language with articles, prepositions and adjectives after the noun.

parameters:
  definite_article: {doc: The lemma of the definite article}
  indefinite_article: {doc: The lemma of the indefinite article}
  negation: {doc: The word that negates a clause or an adjective}
  that: {doc: The complementizer of a statement}
  whether: {doc: The complementizer of a question}
  who: {doc: The question word for a person}
  what: {doc: The question word for a thing}
  which: {doc: The interrogative determiner}
  how_many: {doc: The question word for a number}
  relative_pronoun: {doc: The lemma of the relative pronoun}
  perfect_auxiliary: {doc: "The auxiliary of the perfect, unless the verb has an `auxiliary`"}
  passive_auxiliary: {doc: The auxiliary of the passive}
  more: {doc: The adverb of the comparative and the superlative}
  less: {doc: Its negative counterpart}
  equally: {doc: The adverb of the equative}
  of: {doc: The preposition after a fraction or a measure}
  times: {doc: The word after a multiplier}
  other: {doc: The adjective for the members that `max_members` leaves out}

libraries: [roles, coordination, questions, punctuation, numbers, dates, addresses]

rules:
  start:
    - main: true
    - {if: {cat: clause}, then: {default: {sentence: true}}}

  clause:
    - link_roles
    - direct_speech
    - clause_form
    - choose_subject
    - complements
    - gaps
    - fronting
    - circumstances
    - more_circumstances
    - clause_agreement
    - choose_tense
    - ellipsis
    - clause_markers
    - clause_order
    # Only now is it known which phrases are pronouns, and which are negative.
    - afterwards: [clitics, verb_group, finish_clause]

  np:
    - find_host
    - head_features
    - cases:
        - {if: {wh: given, not: {wh: interrogative, noun: given}}, then: wh_word}
        - {if: {repeated: true}, then: [stand_in, mark_phrase]}
        - {if: {unspoken: true, description: given, cat: [common, proper]}, then: []}   # its modifiers belong to another mention
        - {if: {pronoun.personal: true}, then: [personal_pronoun, mark_phrase, noun_modifiers, np_order]}
        - else: [mark_phrase, noun_modifiers, determiners, np_order]
    - outer_agreement
    - edges
    - {if: {definite: false, wh: given}, then: {omit: definite}}
    - {if: {partitive: true, of: given}, then: {omit: partitive}}

  canned:
    - find_host
    - default: {number: singular, person: 3}
    - mention
    - concord_from_gender
    - {if: {quote: true, text.sentence: true}, then: quoted_sentence}
    - {if: {repeated: true}, then: stand_in, else: {order: ... text ...}}
    - {if: {role.canned: false, repeated: none}, then: assign_case, else: mark_phrase}
    - outer_agreement
    - edges

  ap:
    - find_host
    - agree
    - {if: [{present_participle: given}, {past_participle: given}], then: participle}
    - {use: comparison, with: {head: adjective}}
    - mark_modifier
    - third_singular
    - edges

  advp:
    - find_host
    - {use: comparison, with: {head: adverb}}
    - default: {preposition: <role.before_adverb>}
    - mark_modifier
    - third_singular
    - edges

  coordination:
    - {if: {other_count: given}, then: other_members}
    - find_host
    - direct_speech
    - mention
    - if: {repeated: true}
      then:
        - {number: plural, concord: <id.concord>}
        - default: {person: <id.person>}
        - stand_in
        - mark_phrase
        - outer_agreement
        - edges
      else: [list_members, list_agreement, {order: ... members ...}, edge_order]

  numeral: [find_host, numeral_words, mark_phrase, numeral_agreement, edges]
  fraction: [fraction_words, finish_formula]
  score: [score_words, {if: {role: [manner, result]}, then: {default: {marker: =none}}}, finish_formula]
  moment: [{if: {offset: given}, then: [unmark_time, relative_moment], else: moment_words}, finish_formula]
  day: [check_date, date_in_parts, finish_formula]
  time_span: [list_time_parts, {each: time_parts, do: separate_part}, mark_duration, mark_phrase, duration_agreement, edges]
  address: [start_address, address_in_parts, finish_formula]
  verbal: [{order: ... verb ...}]

  finish_formula: [mark_phrase, third_singular, edges]

  mark_phrase: [check_role, mark_role, assign_case, {if: {as: <role>}, then: {omit: as}}]

  # A role that the lexicon omits would lose its preposition.
  check_role:
    - if: {preposition: none, marker: none, role.listed: false}
      then: {refuse: "this grammar has no entry for the role '<role>'. Give a 'preposition'."}

# The word classes and entry features that the plan vocabulary names.
words:
  adjective: {}
  adverb:
    entry: {kind: [time, place, manner, frequency, degree, duration, sentence]}
  noun:
    entry: {time_preposition: word}

lexicon:
  role:
    - words: [attribute, apposition, title]
