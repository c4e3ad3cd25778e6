# The order of constituents. A phrase that has two positions is realized at the first.

rules:
  clause_order:
    - edges
    # After quoted words the subject follows the verb: "dit Anne".
    - if: {content.quote: true, content.moved: true, subject: given, form: finite, question: none, not: {subject_last: false}}
      then: {inverted: true, late_subject: <subject>}
    - {if: {subject_last: true}, then: postpose_subject}
    - position_subject
    - if: {opener: given}
      then:
        if: {verb_form: infinitive, main: none}
        then: [{late_opener: <opener>}, {default: {opener.first.opening: ","}}]   # "d'attendre, cependant"
        else: {early_opener: <opener>}
    - {if: {modifier: given}, then: inspect_modifiers}
    - position_adverbs
    - if: [{location: given, location.moved: none}, {time: given, time.moved: none}]
      then: {use: postpone_standard, with: [{role: attribute}, {role: manner}, {role: object}]}
    # After the agent, these would be read as its own modifiers.
    - if: {by_phrase: given}
      then:
        - {if: {manner.cat: [advp, numeral, score]}, then: {early_manner: <manner>}}
        - {if: [{matter.marker: [$to, $of]}, {matter.preposition: [$to, $of]}], then: {early_matter: <matter>}}
        - {if: {extent: given, source: none, destination: none}, then: {early_extent: <extent>}}
    - order_clause

  # Hook: sets `early_subject` or `late_subject`.
  position_subject:
    - if: {subject: given, late_subject: none}
      then: {if: {subject_follows: true, not: {subject: <wh_phrase>}}, then: {late_subject: <subject>}, else: {early_subject: <subject>}}

  # Hook: the positions of the modifiers, and of the adverbs whose entry is `short`.
  position_adverbs:
    - if: {modifier: given}
      then:
        cases:
          - {if: {has_placed_modifier: true}, then: split_modifiers}
          - {if: {modifier.first.adverb.kind: sentence}, then: {early_modifier: <modifier>}}
          - else: {medial_modifier: <modifier>}
    - {if: {frequency.adverb.short: true, frequency.than: none, frequency.placement: none}, then: {medial_frequency: <frequency>}}

  # Hook: the pattern of a clause.
  order_clause:
    - use: order_around_verbs
      with:
        core: >
          wh_phrase exclaimed early_subject post_subject early_oblique early_modifier early_adverb negator proclitics operator enclitics
          medial_modifier medial_frequency post_auxiliary late_operator modal_verb modal_marker pre_infinitive low_verb low_clitics
          passive_auxiliary pre_participle main_verb late_modifier rest late_subject

  # The phrases that open a clause, then $core, the complements and the circumstances.
  order_around_verbs:
    parameters: [core]
    do:
      - order: >
          ... relative_phrase complementizer early_opener vocative fronted resumer $core late_opener postverbal
          first_content causee object attribute nonfinal oblique indirect early_manner early_matter early_extent by_phrase early_content
          manner means instrument accompaniment opposition matter beneficiary direction distance
          extent source path destination location comparison perspective standard
          frequency duration time day_part_phrase late_than late_content reason purpose addition substitution
          condition concession concessive_condition inclusion exception contrast co_event result
          adjunct placed_modifier tag_comma tag_words ...

  inspect_modifiers:
    - each: modifier
      do:
        - {if: {member.placement: given}, then: {has_placed_modifier: true}}
        - {if: {previous.adverb.intensifies: true, member.adverb: $more}, then: {default: {member.degree: comparative}}}

  # A standard that is a place or a time follows the one that it is compared with.
  postpone_standard:
    parameters: [role]
    do:
      - if:
          late_than: none
          $role: {than: given, moved: none, adjective.than_preposition: none}
          either: [{$role.than.as: given}, {$role.than.preposition: given}, {$role.than.cat: [day, advp]}, {$role.than.value.likely_year: true}, {$role.than.noun.own_preposition: given}]
          not: {$role: [<cleft>, <exclaim>]}
        then: {$role.detached: true, late_than: <$role.than>}

  np_order:
    - {if: {quote_head: true, either: [{noun: given}, {cat: proper}]}, then: quote_head_word}
    - order: >
        ... limiter_phrase multiplier fraction share predeterminer of determiner determiner_of article genitive_phrase
        late_quantifier stand_in first_postdeterminer count pair_phrase count_of ordinal early_postdeterminer pronoun floating_quantifier
        title prenominal open_head_quote noun given_name middle_name nickname name generation suffix close_head_quote
        late_postdeterminer early_classifier describer classifier label_phrase possessor qualifier than_phrase apposition ...

  # Hook: what the `limiter` of a phrase requires of its clause.
  check_limiter: []

override:
  rules:
    edge_order:
      - if: [{emphasis: given}, {link: given}, {comma: given}, {punctuation: given}, {limiter: given}, {measure: given}, {role_word: given}, {quote: true},
          {parentheses: true}, {placement: given}, {quote_head: true}]
        then:
          - markup
          - check_limiter
          - enclose_phrase
          # A phrase with no head word, such as a list or a number, is quoted whole.
          - if: [{quote: true}, {quote_head: true, open_head_quote: none, not: {cat: clause}}]
            then: add_quotes
          - {if: {parentheses: true, capital: given}, then: {quote_capital: ¶}}
          - {if: {placement: given}, then: apply_placement}
          - order: >
              capital separator conjunction opening open_parenthesis role_word limiter measure one preposition open_quote quote_capital
              link emphasis_start strong_start ... strong_end emphasis_end link_end
              quote_stop close_quote postposition close_parenthesis closing punctuation stop
        else: {order: capital separator conjunction opening one preposition ... postposition closing stop}
