name: en
doc: English, with American spelling.
extends: common
libraries:
  - roles: {copula: be}
  - coordination: {and: and, or: or, but: but, neither: neither, nor: nor, both: both, either: either}
  - questions
  - punctuation: {speech_mark: ","}
  - numbers: {locale: en_US, language: en, group: ",", decimal: ., plus: plus, minus: minus, point: point, and: and}
  - dates: {locale: en_US, about: about}
  - addresses: {last_street_part: street_type}

# The rule of each category, as a walk through the stages. The numbered files hold the steps.
rules:
  start:
    - main: true
    - {unless: {cat: clause}, then: {default: {case: nominative}}}
    - {if: {cat: clause}, then: {default: {sentence: true}}}

  clause:
    - direct_speech
    - link_roles           # 1
    - clause_form
    - choose_subject       # 2
    - complements
    - fronting
    - circumstances
    - {if: {connective: given}, then: connective_commas}
    - more_circumstances
    - clause_agreement     # 3
    - ellipsis
    - clause_markers       # 4
    - {if: {gapping: true, prior.verb: <verb>}, then: gapping}
    - {unless: {gapped: true}, then: verb_group}
    - {if: {tag: true, not: {following.tag: true}}, then: tag_question}
    - clause_order         # 5

  np:
    - head_features        # 3
    - mention
    - cases:
        - {if: {wh: given, not: {wh: interrogative, noun: given}}, then: wh_word}
        - {if: {repeated: true}, then: stand_in}
        - if: {unspoken: true, description: given, cat: [common, proper]}   # its modifiers belong to another mention
          then: [{default: {agreement: <^.prior.subject.agreement>}}, {default: {agreement: <number>}}]
        - else: [find_own_preposition, noun_modifiers, determiners, np_order]
    - mark_role            # 4

  canned:
    - default: {number: singular, person: 3}
    - {if: {quote: true, text.sentence: true}, then: quoted_sentence}
    - mention
    - if: {repeated: true}
      then: stand_in
      else: [{agreement: <number>}, genitive, {order: ... text possessive ...}]
    # Text that brings its own preposition, or needs none, gets none: "on the hill", "next week".
    - {if: [{role.preposition: given}, {marker: given}], then: {default: {own_preposition: <text.own_preposition>}}}
    - if: [{role.canned: false}, {role: time, text.temporal: true}]
      then: edges
      else: mark_role

  ap:
    - if: [{present_participle: given}, {past_participle: given}]
      then: participle
    - {use: comparison, with: {head: adjective}}
    - {if: {qualifier: given}, then: {use: complement_preposition, with: {head: adjective}}}
    - if: {preposition: none, article: none, marker: none, role.before_adjective: given}
      then: {preposition: <role.before_adjective>, defaulted: true}
    - mark_modifier

  advp:
    - {use: comparison, with: {head: adverb}}
    - {if: {role: location}, then: {default: {preposition: <adverb.location_preposition>}}}
    - {if: {role: frequency, adverb.period: true}, then: {default: {preposition: every}}}
    - if: {preposition: none, role.before_adverb: given}
      then: {preposition: <role.before_adverb>, defaulted: true}
    - if: {preposition: none, role.before_time_adverb: given, adverb.kind: [time, place]}
      then: {preposition: <role.before_time_adverb>, defaulted: true}
    - mark_modifier

  address: [address_in_parts, third_singular, mark_role]

  coordination:
    - {if: {other_count: given}, then: other_members}
    - direct_speech
    - mention
    - if: {repeated: true}
      then: [{number: plural}, {default: {person: <id.person>}}, stand_in]
      else: [list_members, list_agreement, {order: ... members ...}]
    - mark_list

  verbal: [{order: verb particle}]

categories:
  phrase:
    internal:
      case: {values: [nominative, accusative, genitive, independent, reflexive], doc: Its case. `independent` is that of "mine"}
      joint: {values: boolean, doc: 'It shares the possessive of the last member: "Ana and Ben''s"'}
      nonrestrictive: {values: boolean, doc: It is the gap of a non-restrictive relative clause}
      adverbial: {values: boolean, doc: 'Its question word includes its preposition: "where"'}
      detached: {values: boolean, doc: Its `than` is realized by its parent}
      mass: {values: boolean, doc: It asks for the amount of a mass noun}
      strands: {values: boolean, doc: Its preposition stays in place when it moves}
      undetermined: {values: boolean, doc: It takes no article}
      reduced: {values: boolean, doc: 'It is the gap of a clause with no tense: "the years remaining"'}
      relative: {values: [that, wh, zero], doc: The kind of relative pronoun that realizes it}
      stand_in: {word: pronoun, doc: The personal pronoun that realizes it}
      possessive: {word: clitic, doc: The "'s" after it}

  clause:
    internal:
      gapped: {values: boolean, doc: "Its verb is omitted, because the previous member of its list has it"}
      after_modal: {values: boolean, doc: "Its next verb follows a modal, so is bare"}
      clitic: {values: boolean, doc: 'Its operator is contracted: "she''s"'}
      denied: {values: boolean, doc: 'Its object has the negation: "there is no milk"'}
      same_modal: {values: boolean, doc: It has the modal of the previous member of its list}
      omits_be: {values: boolean, doc: Its passive has no "be"}
      has_get: {values: boolean, doc: Its verb group has the "get" of a passive}
      indirect_object: {values: any, doc: "The recipient, with no preposition"}
      to_phrase: {values: any, doc: "The recipient, with a preposition"}
      early_by_phrase: {values: any, doc: "The actor of a passive, before the recipient"}
      medial: {values: any, doc: "The frequency, before the main verb"}
      last_frequency: {values: any, doc: "The frequency, after the verb"}
      early_modifier: {values: any, doc: 'The adverb before its negation: "probably does not"'}
      medial_modifiers: {values: any, doc: The modifiers before the main verb}
      final_modifiers: {values: any, doc: The modifiers after the complements}
      main_verb: {values: any, doc: "The non-finite main verb, after an auxiliary"}
      late_than: {values: any, doc: "The standard of a comparison, after the circumstances"}
      particle_source: {values: any, doc: 'The source, directly after the particle: "out of the oven"'}
      plain_source: {values: any, doc: "The source, among the circumstances"}
      operator: {word: verb, doc: The auxiliary or copula that has the tense}
      plain_verb: {word: verb, doc: "The main verb, if it has the clause's own form"}
      quasi_modal: {word: verb, doc: 'The inflected verb before the main verb: "needs to", "gets"'}
      modal_word: {word: modal, doc: The modal that has the tense}
      dummy: {word: pronoun, doc: 'The expletive subject: "it" or "there"'}
      complementizer: {word: conjunction, doc: The conjunction that introduces it}
      infinitive_marker: {word: conjunction, doc: The "to" of an infinitive}
      let: {word: conjunction, doc: The "let" of a first-person imperative}
      late_conjunction: {word: conjunction, doc: 'The correlative after a shared subject: "Ana neither sings"'}
      negation: {word: clitic, doc: '"Not" or "n''t"'}
      bare_quasi_modal: {values: any, doc: The quasi-modal after "do" or "will"}
      semi_modal: {values: any, doc: 'The substitute or the "to" of a modal: "be able to"'}
      perfect_aux: {values: any, doc: The non-finite "have" of the perfect}
      progressive_aux: {values: any, doc: The non-finite "be" of the progressive}
      passive_aux: {values: any, doc: The non-finite "be" or "get" of the passive}
      early_particle: {word: preposition, doc: "The particle, directly after the verb"}
      middle_particle: {word: preposition, doc: "The particle, between the two objects"}
      late_particle: {word: preposition, doc: "The particle, after the object"}
      verb_preposition: {word: preposition, doc: 'The verb''s preposition before its object: "wait for"'}
      stranded: {word: preposition, doc: "The preposition of a moved phrase, left in place"}

  verbal:
    internal:
      verb: {word: verb, doc: The verb}
      particle: {word: preposition, doc: The particle after the verb}
      form: {values: [bare, gerund, participle], doc: The form of the verb}
      carries: {values: boolean, doc: 'The participle of "bear" is "borne", and not "born"'}

  np:
    internal:
      article: {word: determiner, doc: Its article}
      predeterminer: {word: determiner, doc: The quantifier before its determiner}
      late_quantifier: {word: determiner, doc: The quantifier after its determiner}
      floating_quantifier: {word: determiner, doc: The quantifier after its pronoun or its count}
      of: {word: preposition, doc: The "of" after its quantifier or fraction}
      measure_of: {word: preposition, doc: The "of" after its count or counter}
      genitive_phrase: {values: any, doc: "Its possessor, in the position of a determiner"}
      of_phrase: {values: any, doc: 'Its possessor, with "of"'}
      than_phrase: {values: any, doc: "The standard of a comparison, in this phrase's pattern"}
      early_describers: {values: any, doc: "The describers before the noun, if others follow it"}
      late_describers: {values: any, doc: 'The describers after the noun: "a man proud of his son"'}
      hyphen: {word: mark, doc: 'The hyphen after its count: "an 18-hour delay"'}
      apposition_mark: {word: mark, doc: The colon or dash before its apposition}
      bare: {values: boolean, doc: 'Its role or its noun needs no article: "at home"'}

  graded:
    internal:
      article: {word: determiner, doc: Its article}
      grader: {values: any, doc: The adverb that shows its degree}
      than_phrase: {values: any, doc: "The standard of a comparison, in this phrase's pattern"}
      verb_form: {values: any, doc: The participle that is its head}
      suffixed: {values: boolean, doc: It shows its degree with -er or -est}
      negation: {word: clitic, doc: '"Not" or "n''t"'}
