# The rule of each category, as a sequence of steps that the other files define.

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
    - selected_circumstances
    - gaps
    - fronting
    - {if: {content.moved: true, front: given}, then: fronted_statement}
    - circumstances
    - more_circumstances
    - stacked_prepositions
    - scalar_change
    - attach_day_part
    - clause_agreement
    - ellipsis
    - clause_markers
    - clause_order
    # Only now is it known which phrases are pronouns, and which are negative.
    - afterwards: [clitics, verb_group, place_clitics, marked_clause]
    - redundant_clause_features

  np:
    - find_host
    - head_features
    - cases:
        - {if: {wh: given, not: {wh: interrogative, noun: given}}, then: wh_word}
        - {if: {repeated: true}, then: [stand_in, mark_role]}
        - {if: {unspoken: true, description: given, cat: [common, proper]}, then: []}   # its modifiers belong to another mention
        - {if: {noun.own_preposition: given}, then: prepositional_string}
        - {if: {pronoun.personal: true}, then: [personal_pronoun, mark_role, noun_modifiers, np_order]}
        - else: [mark_role, noun_modifiers, determiners, np_order]
    - {unless: {measured: true}, then: outer_agreement}
    - edges
    - redundant_np_features

  canned:
    - default: {number: singular, person: 3}
    - mention
    - concord_from_gender
    - if: {quote: true, text.sentence: true}
      then: quoted_sentence
    - {if: {repeated: true}, then: stand_in, else: {order: ... text ...}}
    - {unless: {role.canned: false}, then: mark_role}
    - outer_agreement
    - edges

  ap:
    - find_host
    - {if: {adjective.given_form: given}, then: inflected_adjective}
    - {if: {agrees: none, host: given, role: [manner, adjunct, co_event, concession, condition, reason, time]}, then: circumstantial_adjective}
    - agree
    - if: [{present_participle: given}, {past_participle: given}]
      then: participle
    - {if: {degree: superlative, agrees: none}, then: nominal_superlative}
    - {use: comparison, with: {head: adjective, better: better_adjective}}
    - {if: {role: given}, then: {default: {preposition: <marker>}}}
    - {if: {role: [than, comparison, exception, inclusion, substitution]}, then: {default: {preposition: <role.preposition>}}}   # "que prévu"
    - third_singular
    - edges

  advp:
    - {use: comparison, with: {head: adverb, better: better_adverb}}
    - {if: {adverb.negative: true, degree: none, not: {^.cat: [graded, numeral, np]}}, then: negative_adverb}
    - adverb_preposition
    - {if: {^.cat: clause}, then: clause_adverb}
    - third_singular
    - edges

  address: [address_in_parts, mark_role, third_singular, edges]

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
        - mark_role
        - outer_agreement
        - edges
      else: [list_members, list_agreement, {order: ... members ...}, edge_order]

  verbal:
    - {unless: {form: $verb_forms}, then: {refuse: "this grammar does not inflect the verb form '<form>'."}}
    - order: open_quote verb rest close_quote

  # In these positions a feature can have no effect, and the text is still right.
  redundant_clause_features:
    - {if: {perfect: true, form: participle}, then: {omit: perfect}}

  redundant_np_features:
    - {if: {cat: pronoun, case: [nominative, accusative, independent]}, then: {omit: case}}
    - if: {definite: false, either: [{pronoun: given}, {wh: given}, {noun.own_preposition: given}]}
      then: {omit: definite}
    - {if: {partitive: true, either: [{definite: false}, {of: given}]}, then: {omit: partitive}}

  redundant_role:
    - {if: {as: <role>}, then: {omit: as}}

override:
  rules:
    edges: [inherited, redundant_role]
