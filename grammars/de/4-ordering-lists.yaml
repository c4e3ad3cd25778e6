# Lists, and the marks around a phrase.

categories:
  phrase:
    internal:
      outer_preposition: {word: preposition, doc: "The preposition of its role, before its own: \"außer am Montag\""}
      inner_preposition: {word: preposition, doc: "The \"von\" that replaces a genitive after a preposition"}
      outer_modifiers: {values: any, doc: The modifiers that precede its preposition}
      inner_modifiers: {values: any, doc: The modifiers that follow its preposition}
      postposition: {word: preposition, doc: "Its preposition, if that follows it"}
      head_open_quote: {word: opening_quote, doc: The quotation mark before its head}
      head_close_quote: {word: closing_quote, doc: The quotation mark after its head}

rules:
  quote_head_word:
    - {if: {quote_head: true}, then: [find_quote_level, {head_open_quote: „, head_close_quote: “}]}

override:
  rules:
    edge_order:
      - if:
          [{emphasis: given}, {link: given}, {comma: given}, {punctuation: given}, {limiter: given}, {measure: given},
           {quote: true}, {parentheses: true}]
        then:
          - markup
          # On a clause after a conjunction, `comma` is the comma before that conjunction.
          - {if: {comma: true, cat: clause, prior: given}, then: {default: {separator: ","}}, else: enclose_phrase}
          - {if: {punctuation: ':', content.quote: true, content.moved: none}, then: {omit: punctuation}}
          - {if: {quote: true}, then: quotation_marks}
          - {if: {parentheses: true, capital: given}, then: [{quote_capital: ¶}, {default: {quote_stop: <stop>}}, {omit: stop}]}
          - {if: {measure: given}, then: {measure.governed_case: accusative}}
          - order: >
              capital separator conjunction correlate opening open_parenthesis outer_preposition outer_modifiers limiter measure preposition
              inner_preposition inner_modifiers open_quote quote_capital link emphasis_start strong_start ... strong_end emphasis_end link_end
              quote_stop close_quote postposition close_parenthesis closing punctuation stop
        else:
          order: >
            capital separator conjunction correlate opening outer_preposition outer_modifiers preposition inner_preposition
            inner_modifiers ... postposition closing stop

    pass_features:
      - inherited
      - default:
          member.object_related: <object_related>
          member.bound: <bound>
          member.ending: <ending>
          member.integrated: <integrated>
      - {if: {negated: true, member.cat: np}, then: {member.negated: true}}
      - {if: {previous: none}, then: {default: {member.moved: <moved>}}}

    # "Sowohl ... als auch" joins no clauses.
    open_correlative_and:
      - {unless: {member.cat: clause}, then: inherited}

    last_member:
      - example:
          plan: {agent: Anna, polarity: negative, or: [{verb: singen}, {verb: tanzen}]}
          text: Anna singt nicht und tanzt nicht.
      - cases:
          - {if: {joined_by: given}, then: [{member.conjunction: <joined_by>}, separate_last_member]}
          - {if: {but: given, corrective: true}, then: [{member.conjunction: sondern}, {member.separator: ","}]}
          - {if: {and: given, members.first.conjunction: sowohl}, then: {member.conjunction: als auch}}
          - if:
              or: given
              correlative: none
              either: [{member.polarity: negative, members.first.polarity: negative}, {negated: true, member.definite: false, member.count: none}]
            then: {member.conjunction: und}
          - else: inherited

    separate_last_member:
      - cases:
          - if:
              - {but: given, not: {member.comma: false}}
              - {previous.name.has_comma: true}
              - {previous.text.has_comma: true}
              - {neither: given, member.cat: clause, main: true}
            then: {member.separator: ","}

    find_inner_separators:
      - inherited
      - each: members
        do: {if: [{member.name.has_comma: true}, {member.text.has_comma: true}], then: {has_inner_comma: true}}

    list_agreement:
      - inherited
      - {if: {negated: true}, then: {afterwards: {default: {negative: <members.last.negative>}}}}

    # The formal "Sie" agrees as the third person.
    list_person:
      - each: members
        do: {if: {member.person: 1}, then: {default: {person: 1}}}
      - each: members
        do: {if: {member.person: 2, member.polite: none}, then: {default: {person: 2}}}
      - default: {person: 3}

    ellipsis:
      - inherited
      - if:
          gapping: true
          elided: none
          subject: given
          verb: <prior.verb>
          tense: <prior.tense>
          form: <prior.form>
          polarity: none
          prior.polarity: none
          wh_phrase: none
          quote_head: none
          perfect: [none, <prior.perfect>]
          prior.perfect: [none, <perfect>]
          modal: [none, <prior.modal>]
          prior.modal: [none, <modal>]
          voice: [none, <prior.voice>]
          prior.voice: [none, <voice>]
          either: [{undergoer: given}, {attribute: given}, {destination: given}, {location: given}]
        then: {gapped: true}

    # A subject can be omitted only from the prefield. After "noch", and in a question, a pronoun repeats it.
    elide_subject:
      - example: {plan: {agent: Anna, neither: [{verb: singen}, {verb: tanzen}]}, text: "Weder singt Anna, noch tanzt sie."}
      - cases:
          - if: [{wh_phrase: given}, {cleft: given}, {not: {verb_position: <prior.verb_position>}}]
            then: []
          - if: [{verb_position: [initial, second], ^.neither: given}, {verb_position: initial, form: finite}]
            then: {if: {subject.cat: [common, proper], prior.subject.unknown_gender: none}, then: {subject.repeated: true}}
          - else: {elided: true}

    other_members:
      - check_other_members
      - append:
          members:
            cat: np
            describer: [{cat: ap, adjective: weiter}]
            count: {cat: numeral, value: <other_count>}
            concord: masculine
