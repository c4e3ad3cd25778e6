# Overrides every rule of fr and common by name, and refers to every feature.
extends: fr
rules:
  test_every_feature:
    - if: [
        {accompaniment: given}, {actor: given}, {addition: given}, {adjective: given},
        {adjunct: given}, {adverb: given}, {agent: given}, {agr: given}, {agreement: given},
        {agrees: given}, {and: given}, {antecedent: given}, {apartment: given}, {apposition: given},
        {article: given}, {articled: given}, {as: given}, {ask: given}, {asked: given},
        {asked_subject: given}, {attribute: given}, {attributive: given}, {auxiliary: given},
        {bare: given}, {before: given}, {beneficiary: given}, {better_adjective: given},
        {better_adverb: given}, {but: given}, {by_phrase: given}, {capital: given},
        {carrier: given}, {case: given}, {chain: given}, {city: given}, {classifier: given},
        {clausal: given}, {cleft: given}, {cleft_frame: given}, {cleft_marker: given},
        {cleft_phrase: given}, {close_quote: given}, {closing: given}, {cluster: given},
        {co_event: given}, {comma: given}, {comparison: given}, {complementizer: given},
        {compound: given}, {concession: given}, {concessive_condition: given}, {concord: given},
        {condition: given}, {conjunction: given}, {connective: given}, {content: given},
        {contract: given}, {contrast: given}, {controlled: given}, {controller: given},
        {copular: given}, {correlative: given}, {count: given}, {count_of: given},
        {countable: given}, {country: given}, {currency: given}, {date: given}, {dative: given},
        {dative_shift: given}, {day: given}, {day_part: given}, {defaulted: given},
        {definite: given}, {degree: given}, {denied: given}, {denied_above: given},
        {denominator: given}, {describer: given}, {description: given}, {destination: given},
        {detached: given}, {determiner: given}, {determiner_of: given}, {digits: given},
        {direct: given}, {direction: given}, {distance: given}, {duration: given},
        {early_content: given}, {early_modifier: given}, {early_subject: given}, {elided: given},
        {emphasis: given}, {emphasis_end: given}, {emphasis_start: given}, {en: given},
        {enclitic: given}, {enclitics: given}, {exception: given}, {exclaim: given},
        {exclaimed: given}, {exclaims: given}, {excluded: given}, {existential: given},
        {experiencer: given}, {first_content: given}, {fixed_pronoun: given},
        {floating_quantifier: given}, {focus: given}, {following: given}, {form: given},
        {fraction: given}, {frequency: given}, {front: given}, {fronted: given}, {function: given},
        {gap: given}, {gapped: given}, {gapping: given}, {gender: given}, {generation: given},
        {genitive_phrase: given}, {given_name: given}, {governor: given}, {grader: given},
        {host: given}, {house: given}, {human: given}, {id: given}, {inclusion: given},
        {indefinite: given}, {indirect: given}, {inflected: given}, {instrument: given},
        {inversion: given}, {inverted: given}, {inverted_subject: given}, {item: given},
        {late_content: given}, {late_modifier: given}, {late_operator: given},
        {late_quantifier: given}, {late_subject: given}, {lifted: given}, {light_object: given},
        {limiter: given}, {link: given}, {link_end: given}, {location: given}, {lost: given},
        {low_clitics: given}, {low_perfect: given}, {low_verb: given}, {main: given},
        {main_verb: given}, {manner: given}, {marker: given}, {matter: given}, {means: given},
        {measured: given}, {medial_frequency: given}, {medial_manner: given},
        {medial_modifier: given}, {medial_time: given}, {members: given}, {middle_name: given},
        {modal: given}, {modal_marker: given}, {modal_verb: given}, {modifier: given},
        {month: given}, {mood: given}, {moved: given}, {multiplier: given}, {multiplies: given},
        {name: given}, {ne: given}, {negated: given}, {negation: given}, {negation_host: given},
        {negative_word: given}, {negator: given}, {neighborhood: given}, {neither: given},
        {nickname: given}, {noun: given}, {number: given}, {numerator: given}, {object: given},
        {oblique: given}, {of: given}, {one: given}, {open_quote: given}, {opener: given},
        {opening: given}, {operator: given}, {opposition: given}, {or: given}, {ordinal: given},
        {outer_concord: given}, {outer_number: given}, {part_phrase: given}, {participle: given},
        {participle_agrees: given}, {partitive: given}, {passive_auxiliary: given},
        {past_participle: given}, {path: given}, {patient: given}, {perfect: given},
        {person: given}, {personal: given}, {perspective: given}, {po_box: given},
        {polarity: given}, {position: given}, {possessed: given}, {possessor: given},
        {postdeterminer: given}, {predeterminer: given}, {prenominal: given}, {preposition: given},
        {present_participle: given}, {prior: given}, {process: given}, {proclitics: given},
        {progressive: given}, {pronominal: given}, {pronoun: given}, {pronoun_form: given},
        {punctuation: given}, {purpose: given}, {quadrant: given}, {qualifier: given},
        {quantifier: given}, {question: given}, {question_marker: given}, {quote: given},
        {quote_capital: given}, {quote_stop: given}, {raised: given}, {ranks: given},
        {reason: given}, {recipient: given}, {reciprocal: given}, {reflexive: given},
        {relative_phrase: given}, {repeated: given}, {rest: given}, {restrictive: given},
        {result: given}, {resumer: given}, {role: given}, {said: given}, {sentence: given},
        {separator: given}, {sequence: given}, {serial_comma: given}, {short_preposition: given},
        {side: given}, {source: given}, {stand_in: given}, {standard: given}, {started: given},
        {state: given}, {stimulus: given}, {stop: given}, {street: given}, {street_type: given},
        {strong_end: given}, {strong_start: given}, {style: given}, {subject: given},
        {substitution: given}, {suffix: given}, {tag: given}, {tag_comma: given},
        {tag_words: given}, {tense: given}, {tensed: given}, {text: given}, {than: given},
        {than_phrase: given}, {theme: given}, {time: given}, {times: given}, {title: given},
        {uncontracted: given}, {undergoer: given}, {understood: given}, {undetermined: given},
        {unit: given}, {unmodified: given}, {unspoken: given}, {value: given}, {verb: given},
        {verb_form: given}, {vocative: given}, {voice: given}, {weak: given}, {weekday: given},
        {wh: given}, {wh_phrase: given}, {wh_word: given}, {won: given}, {y: given}, {year: given},
        {zip: given}]
      then: []
override:
  lexicon:
    noun:
      livre: {gender: feminine}
  rules:
    start:
      - test_every_feature
      - if: {cat: clause}
        then: {default: {tense: future}}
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
    participants: inherited
    lower_patient: inherited
    lift_agent: inherited
    clause_form: inherited
    imperative_form: inherited
    find_controller: inherited
    understand_subject: inherited
    embedded_form: inherited
    subjectless_form: inherited
    complement_form: inherited
    gaps: inherited
    relative_gap: inherited
    choose_subject: inherited
    existential: inherited
    agentless: inherited
    impersonal: inherited
    impersonal_with_actor: inherited
    raising: inherited
    anyone: inherited
    middle: inherited
    passive: inherited
    place_undergoer: inherited
    complements: inherited
    selected_circumstances: inherited
    attribute: inherited
    content: inherited
    clause_agreement: inherited
    imperative_subject: inherited
    finite_tense: inherited
    mood_of_subordinate: inherited
    aspect: inherited
    ellipsis: inherited
    head_features: inherited
    concord_from_gender: inherited
    noun_number: inherited
    human_attribute: inherited
    noun_gender: inherited
    name_features: inherited
    counted: inherited
    measured: inherited
    plural_if_countable: inherited
    determiner_number: inherited
    quantifier_number: inherited
    pronoun_features: inherited
    outer_agreement: inherited
    third_singular: inherited
    agree: inherited
    list_agreement: inherited
    cluster: inherited
    echo: inherited
    clitics: inherited
    add_clitic: {parameters: [slot, like, form], do: {use: inherited, with: {slot: $slot, like: $like, form: $form}}}
    object_clitic: inherited
    direct_clitic: {parameters: [role], do: {use: inherited, with: {role: $role}}}
    dative_clitic: {parameters: [role], do: {use: inherited, with: {role: $role}}}
    oblique_clitic: inherited
    place_clitic: {parameters: [role, slot], do: {use: inherited, with: {role: $role, slot: $slot}}}
    adverbial_clitic: {parameters: [role, slot], do: {use: inherited, with: {role: $role, slot: $slot}}}
    clitic_climbing: inherited
    place_clitics: inherited
    numeral_words: inherited
    measure: inherited
    moment_words: inherited
    day_article: inherited
    fraction_words: inherited
    date_in_parts: inherited
    address_in_parts: inherited
    address_line: {parameters: [has, line], do: {use: inherited, with: {has: $has, line: $line}}}
    chain: inherited
    noun_modifiers: inherited
    adjective_position: inherited
    quantity: inherited
    partitive: inherited
    determiners: inherited
    possessive: inherited
    article: inherited
    indefinite_article: inherited
    name_article: inherited
    personal_pronoun: inherited
    weak_pronoun: inherited
    stand_in: inherited
    wh_word: inherited
    question_word: inherited
    relative_pronoun: inherited
    lequel: inherited
    mark_role: inherited
    place_preposition: inherited
    time_preposition: inherited
    shared_preposition: inherited
    list_members: inherited
    first_member: inherited
    neither_member: inherited
    comparison: {parameters: [head, better], do: {use: inherited, with: {head: $head, better: $better}}}
    participle: inherited
    question: inherited
    inverted_subject: inherited
    tag_question: inherited
    cleft: inherited
    exclamation: inherited
    direct_speech: inherited
    gapping: inherited
    clause_markers: inherited
    relative_clause: inherited
    subordinator: inherited
    nonfinite_marker: inherited
    infinitive_marker: inherited
    later_clause: inherited
    negate: inherited
    find_host: inherited
    verb_group: inherited
    verbless: inherited
    participle_agreement: inherited
    main_participle: inherited
    verbs: {parameters: [slot, form, perfect], do: {use: inherited, with: {slot: $slot, form: $form, perfect: $perfect}}}
    modal: inherited
    modal_verbs: {parameters: [slot], do: {use: inherited, with: {slot: $slot}}}
    edges: inherited
    edge_order: inherited
    clause_order: inherited
    np_order: inherited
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
