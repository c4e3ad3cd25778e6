# Stage 5: the order of constituents. A phrase that has two places is said in the first.

rules:
  clause_order:
    - if: {punctuation: ':', content.quote: true, content.moved: none}   # 'Ana says: "It rains."'
      then: [{content.opening: <punctuation>}, {omit: punctuation}]
    - edges
    - position_circumstances
    - {if: {modifier: given}, then: position_modifiers}
    - if: {frequency: given}
      then:
        if: {frequency: {cat: advp, than: none, degree: none, placement: none}, not: [{frequency.adverb.final: true}, {role: co_event, form: gerund, frequency.adverb: [occasionally, frequently, constantly, regularly, often]}]}
        then: {medial: <frequency>}
        else: {last_frequency: <frequency>}
    - cases:
        - if: {subject_last: true}
          then:
            - postpose_subject
            - use: up_to_the_verb
              with: {start: late_conjunction after_subject_phrases early_modifier modal_word operator negation medial_modifiers medial}
        - if: {form: finite, inverted: none, not: {form: subjunctive}}
          then:
            use: up_to_the_verb
            with: {start: dummy subject late_conjunction after_subject_phrases early_modifier modal_word operator negation medial_modifiers medial}
        - if: {inverted: true, negation: "n't"}
          then:
            use: up_to_the_verb
            with: {start: modal_word operator negation dummy subject late_conjunction after_subject_phrases medial_modifiers medial}
        - if: {inverted: true}
          then:
            use: up_to_the_verb
            with: {start: modal_word operator dummy subject late_conjunction after_subject_phrases early_modifier negation medial_modifiers medial}
        - else:
            use: up_to_the_verb
            with:
              start: let late_conjunction modal_word dummy subject after_subject_phrases negation medial_modifiers medial infinitive_marker operator
      question: Where does the operator stand?
    - if: [{location: given, location.moved: none}, {time: given, time.moved: none}]
      then: {use: postpone_than, with: [{role: attribute}, {role: manner}]}
    - {unless: {particle_source: given}, then: {default: {plain_source: <source>}}}
    - order: >
        ... plain_verb head_close_quote early_particle after_verb_phrases late_subject
        indirect_object middle_particle verb_preposition object late_particle
        particle_source attribute early_by_phrase to_phrase by_phrase early_content stranded
        final_modifiers manner means instrument accompaniment opposition matter beneficiary direction distance
        extent plain_source path destination location comparison perspective standard
        last_frequency duration time late_than late_content reason purpose addition substitution
        condition concession concessive_condition inclusion exception contrast co_event result
        adjunct tag_comma tag_phrase ...

  # A location or a time precedes the one that it is compared with.
  postpone_than:
    parameters: [role]
    do:
      - example:
          plan: {carrier: rent, attribute: {adjective: high, than: in Rome}, location: Oslo}
          text: The rent is higher in Oslo than in Rome.
      - if:
          late_than: none
          $role: {cat: graded, than: given, moved: none}
          either: [{$role.than.preposition.locative: true}, {$role.than.name.own_preposition: given}, {$role.than.noun.own_preposition: given}]
        then: {late_than: <$role.than>, $role.detached: true}

  position_modifiers:
    - example: {plan: {verb: run, agent: I, modifier: [really, fast]}, text: I really run fast.}
    - each: modifier
      do:
        - member.attributive: true
        - cases:
            - if: {member.placement: given}
              then:
                - {use: position_role, with: {role: member}}
                - {if: {member.placement: final}, then: {append: {final_modifiers: <member>}}}
            - if: [{member.than: given}, {member.adverb.postverbal: true}, {member.adverb.kind: place}]
              then: {append: {final_modifiers: <member>}}
            - else: {append: {medial_modifiers: <member>}}

  up_to_the_verb:
    parameters: [start]
    do:
      - {if: {quote_head: true, either: [{main_verb: given}, {plain_verb: given}]}, then: quote_part}
      - order: >
          ... relative_phrase complementizer opener vocative fronted resumer wh_phrase exclaimed
          cleft_frame cleft_phrase cleft_marker $start after_auxiliary_phrases quasi_modal bare_quasi_modal
          semi_modal perfect_aux progressive_aux passive_aux before_verb_phrases head_open_quote main_verb plain_verb ...

  np_order:
    - cases:
        - if: {late_describers: given}
          then: {use: around_the_noun, with: {describers: early_describers}}
        - if:
            article: a
            modifier: none
            describer.first: <describer.last>
            either: [{describer.first.degree: equative}, {describer.first.modifier.last.adverb: [too, so, that, how]}]
          then: [{order: ... describer ... article ...}, {use: around_the_noun, with: {describers: ''}}]   # "too good a day"
        - else: {use: around_the_noun, with: {describers: describer}}

  around_the_noun:
    parameters: [describers]
    do:
      - if: {either: [{quote_head: true}, {quote_term: true}], not: {noun: none, name: none}}
        then:
          - {if: {quote_head: true}, then: quote_part}
          - {if: {quote_term: true}, then: {use: quote_part, with: {start: term_open_quote, end: term_close_quote}}}
      - order: >
          ... modifier exclaimer multiplier fraction predeterminer of determiner article genitive_phrase
          late_quantifier postdeterminer appraisal ordinal count counter measure_of hyphen pronoun floating_quantifier
          term_open_quote $describers classifier head_open_quote noun title given_name middle_name nickname name
          generation suffix head_close_quote of_phrase late_describers qualifier than_phrase term_close_quote
          apposition_mark apposition possessive ...

override:
  rules:
    edges:
      - inherited
      - if: {parentheses: true, open_parenthesis: none, sentence_open_parenthesis: none}
        then: {refuse: the rule 'edge_order' of this grammar does not realize 'parentheses'., at: parentheses}

    edge_order:
      - {if: {preposition: given, defaulted: none}, then: position_preposition}
      - if: [{emphasis: given}, {link: given}, {comma: given}, {punctuation: given}, {limiter: given}, {measure: given}, {quote: true},
          {parentheses: true}, {placement: given}, {quote_head: true}, {quote_term: true}]
        then:
          - markup
          - if: {placement: given, is_placed: none}
            then: {refuse: only a circumstance or a modifier of a clause can have a 'placement'., at: placement}
          - {if: [{quote_head: true}, {quote_term: true}], then: check_partial_quotes}
          - enclose_phrase
          - {if: {quote: true}, then: quotation_marks}
          - order: >
              sentence_open_parenthesis capital separator conjunction opening open_parenthesis
              outer_preposition limiter measure preposition
              open_quote quote_capital link emphasis_start strong_start ... postposition strong_end emphasis_end
              link_end quote_stop close_quote close_parenthesis closing punctuation stop sentence_close_parenthesis
        else: {order: capital separator conjunction opening outer_preposition preposition ... postposition closing stop}

    add_commas:
      - {unless: {self: <^.wh_phrase>}, then: inherited}
