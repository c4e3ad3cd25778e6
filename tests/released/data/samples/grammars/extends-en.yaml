# Overrides every rule of en and common by name, and refers to every feature.
extends: en
rules:
  test_every_feature:
    - if: [
        {accompaniment: given}, {actor: given}, {addition: given}, {adjective: given},
        {adjunct: given}, {adverb: given}, {adverbial: given}, {after_modal: given}, {agent: given},
        {agent_first: given}, {agreement: given}, {and: given}, {antecedent: given},
        {apartment: given}, {apposition: given}, {appraisal: given}, {article: given}, {as: given},
        {ask: given}, {attribute: given}, {attributive: given}, {bare_quasi_modal: given},
        {beneficiary: given}, {but: given}, {by_phrase: given}, {capital: given}, {carrier: given},
        {case: given}, {city: given}, {classifier: given}, {clausal: given}, {cleft: given},
        {cleft_frame: given}, {cleft_marker: given}, {cleft_phrase: given}, {clitic: given},
        {close_quote: given}, {closing: given}, {co_event: given}, {comma: given},
        {comparison: given}, {complementizer: given}, {concession: given},
        {concessive_condition: given}, {condition: given}, {conjunction: given},
        {connective: given}, {content: given}, {contract: given}, {contrast: given},
        {controlled: given}, {controller: given}, {correlative: given}, {count: given},
        {countable: given}, {country: given}, {currency: given}, {date: given},
        {dative_shift: given}, {day: given}, {day_part: given}, {defaulted: given},
        {definite: given}, {degree: given}, {denied: given}, {denominator: given},
        {describer: given}, {description: given}, {destination: given}, {detached: given},
        {determiner: given}, {digits: given}, {direction: given}, {distance: given}, {dummy: given},
        {duration: given}, {early_by_phrase: given}, {early_content: given},
        {early_describers: given}, {early_modifier: given}, {early_particle: given},
        {elided: given}, {emphasis: given}, {emphasis_end: given}, {emphasis_start: given},
        {emphatic: given}, {exception: given}, {exclaim: given}, {exclaimed: given},
        {exclaimer: given}, {exclaims: given}, {existential: given}, {experiencer: given},
        {floating_quantifier: given}, {focus: given}, {following: given}, {form: given},
        {fraction: given}, {frequency: given}, {front: given}, {fronted: given}, {gap: given},
        {gapped: given}, {gapping: given}, {gender: given}, {generation: given},
        {genitive_phrase: given}, {given_name: given}, {governor: given}, {grader: given},
        {house: given}, {human: given}, {hyphen: given}, {hyphenate: given}, {id: given},
        {inclusion: given}, {indefinite: given}, {indirect_object: given},
        {infinitive_marker: given}, {inflected: given}, {instrument: given}, {inverted: given},
        {joint: given}, {last_frequency: given}, {late_conjunction: given}, {late_content: given},
        {late_describers: given}, {late_particle: given}, {late_quantifier: given}, {let: given},
        {limiter: given}, {link: given}, {link_end: given}, {location: given}, {lost: given},
        {main: given}, {main_verb: given}, {manner: given}, {marker: given}, {mass: given},
        {matter: given}, {means: given}, {measure_of: given}, {medial: given}, {members: given},
        {middle_name: given}, {middle_particle: given}, {modal: given}, {modal_word: given},
        {modifier: given}, {month: given}, {mood: given}, {moved: given}, {multiplier: given},
        {multiplies: given}, {name: given}, {negation: given}, {neighborhood: given},
        {neither: given}, {nickname: given}, {nonrestrictive: given}, {noun: given},
        {number: given}, {numerator: given}, {object: given}, {of: given}, {of_phrase: given},
        {one_determiner: given}, {open_quote: given}, {opener: given}, {opening: given},
        {operator: given}, {opposition: given}, {or: given}, {ordinal: given}, {part_phrase: given},
        {particle: given}, {particle_shift: given}, {partitive: given}, {passive_aux: given},
        {past_participle: given}, {path: given}, {patient: given}, {perfect: given},
        {perfect_aux: given}, {person: given}, {perspective: given}, {plain_verb: given},
        {po_box: given}, {polarity: given}, {possessive: given}, {possessor: given},
        {postdeterminer: given}, {postposition: given}, {predeterminer: given},
        {preposition: given}, {present_participle: given}, {prior: given}, {progressive: given},
        {progressive_aux: given}, {pronominal: given}, {pronoun: given}, {punctuation: given},
        {purpose: given}, {quadrant: given}, {qualifier: given}, {quantifier: given},
        {quasi_modal: given}, {question: given}, {quote: given}, {quote_capital: given},
        {quote_stop: given}, {raised: given}, {ranks: given}, {reason: given}, {recipient: given},
        {reciprocal: given}, {referred: given}, {relative: given}, {relative_phrase: given},
        {repeated: given}, {restrictive: given}, {result: given}, {resumer: given}, {role: given},
        {said: given}, {semi_modal: given}, {sentence: given}, {separator: given},
        {sequence: given}, {serial_comma: given}, {side: given}, {sign: given}, {source: given},
        {stand_in: given}, {standard: given}, {started: given}, {state: given}, {stimulus: given},
        {stop: given}, {strand: given}, {stranded: given}, {strands: given}, {street: given},
        {street_type: given}, {strong_end: given}, {strong_start: given}, {style: given},
        {subject: given}, {substitution: given}, {suffix: given}, {suffixed: given},
        {symbol: given}, {tag: given}, {tag_comma: given}, {tag_phrase: given}, {tense: given},
        {text: given}, {than: given}, {than_phrase: given}, {theme: given}, {time: given},
        {times: given}, {title: given}, {to_phrase: given}, {undergoer: given}, {understood: given},
        {undetermined: given}, {unit: given}, {unmodified: given}, {unspoken: given},
        {value: given}, {verb: given}, {verb_form: given}, {verb_preposition: given},
        {vocative: given}, {voice: given}, {weekday: given}, {wh: given}, {wh_phrase: given},
        {wh_word: given}, {won: given}, {year: given}, {zip: given}]
      then: []
override:
  lexicon:
    verb:
      dream: {past: dreamt, past_participle: dreamt}
  rules:
    start:
      - test_every_feature
      - if: {cat: clause}
        then: {default: {tense: past}}
      - inherited
    pronoun_feature: {parameters: [feature], do: {use: inherited, with: {feature: $feature}}}
    check_date: inherited
    sentence_marks: inherited
    final_mark: {parameters: [slot], do: {use: inherited, with: {slot: $slot}}}
    find_actor: inherited
    find_undergoer: inherited
    circumstances: inherited
    circumstance: {parameters: [role], do: {use: inherited, with: {role: $role}}}
    more_circumstances: inherited
    aside: {parameters: [role], do: {use: inherited, with: {role: $role}}}
    said_once: {parameters: [role], do: {use: inherited, with: {role: $role}}}
    fronting: inherited
    extraction: {parameters: [route, kind], do: {use: inherited, with: {route: $route, kind: $kind}}}
    mention: inherited
    note_bare: {parameters: [phrase], do: {use: inherited, with: {phrase: $phrase}}}
    hand_on: inherited
    markup: inherited
    list_person: inherited
    link_roles: inherited
    clause_form: inherited
    imperative_form: inherited
    embedded_form: inherited
    understand_subject: inherited
    complement_form: inherited
    choose_subject: inherited
    existential: inherited
    agentless: inherited
    impersonal: inherited
    passive: inherited
    control: inherited
    complements: inherited
    dative: inherited
    recipient_with_preposition: inherited
    shifted_recipient: inherited
    content: inherited
    particle: inherited
    clause_agreement: inherited
    imperative_subject: inherited
    ellipsis: inherited
    gapping: inherited
    head_features: inherited
    attribute_number: inherited
    counted: inherited
    determiner_number: {parameters: [word], do: {use: inherited, with: {word: $word}}}
    quantifier_number: inherited
    pronoun_features: inherited
    personal_pronoun: inherited
    reflexive: {parameters: [clause], do: {use: inherited, with: {clause: $clause}}}
    stand_in: inherited
    no_genitive: inherited
    third_singular: inherited
    list_agreement: inherited
    fraction_words: inherited
    date_in_parts: inherited
    date_in_figures: inherited
    address_in_parts: inherited
    address_line: {parameters: [has, line], do: {use: inherited, with: {has: $has, line: $line}}}
    noun_modifiers: inherited
    quantity: inherited
    genitive: inherited
    determiners: inherited
    name_article: inherited
    indefinite_article: inherited
    possessor: inherited
    wh_word: inherited
    wh_after_preposition: inherited
    mark_role: inherited
    shared_preposition: inherited
    mark_modifier: inherited
    mark_list: inherited
    comparison: {parameters: [head], do: {use: inherited, with: {head: $head}}}
    participle: inherited
    numeral_words: inherited
    measure: inherited
    money: inherited
    list_members: inherited
    first_member: inherited
    last_member: inherited
    frame: inherited
    tag_question: inherited
    tag_subject: inherited
    tag_operator: inherited
    cleft: inherited
    exclamation: inherited
    direct_speech: inherited
    quoted_sentence: inherited
    clause_markers: inherited
    inversion: inherited
    correlative_clause: inherited
    subordinator: inherited
    nonfinite_marker: inherited
    verb_group: inherited
    reduced_verb: inherited
    auxiliaries: inherited
    main_verb_form: inherited
    be: {parameters: [slot], do: {use: inherited, with: {slot: $slot}}}
    main_verb: {parameters: [form], do: {use: inherited, with: {form: $form}}}
    modal: inherited
    quasi_modal: inherited
    negation: inherited
    short_operator: inherited
    shared_operator: inherited
    edges: inherited
    edge_order: inherited
    clause_order: inherited
    up_to_the_verb: {parameters: [start], do: {use: inherited, with: {start: $start}}}
    np_order: inherited
    around_the_noun: {parameters: [describers], do: {use: inherited, with: {describers: $describers}}}
    clause: inherited
    np: inherited
    canned: inherited
    ap: inherited
    advp: inherited
    numeral: inherited
    moment: inherited
    fraction: inherited
    score: inherited
    day: inherited
    address: inherited
    coordination: inherited
    verbal: inherited
