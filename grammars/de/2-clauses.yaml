# What introduces a clause, the position of its finite verb, and its commas.

categories:
  phrase:
    internal:
      correlate: {values: any, doc: "The word that stands for it in the clause above: \"darauf\""}
      object_related: {values: boolean, doc: It is an attribute that describes the object}
      extracted: {values: boolean, doc: It is a content whose question word starts the clause above}
      integrated: {values: boolean, doc: It is a clause that stands inside another phrase without commas}
  clause:
    internal:
      verb_position: {values: [initial, second, final], doc: The position of its finite verb}
      addressee_pronoun: {values: any, doc: "The \"Sie\" of a formal imperative"}
      gapped: {values: boolean, doc: "Its verbs are those of the previous member of its list, and are omitted"}
      tag_comma: {word: mark, doc: The comma before its tag question}
      tag_words: {word: clitic, doc: Its tag question}
      cleft_frame: {values: any, doc: "The clause \"es ist ...\" of its cleft subject"}
      cleft_pronoun: {values: any, doc: The relative pronoun that stands for its cleft subject}
  pro_adverb:
    is: phrase
    doc: A preposition that is joined to "da".

rules:
  pro_adverb: [{pro_form: demonstrative}, {order: preposition}]

  resume_controller:
    - if: {controller: given}
      then: {actor: {cat: resumptive, source_phrase: <controller>}}

  main_clause_position:
    - cases:
        - {if: {not: {form: [finite, imperative]}}, then: {verb_position: final}}
        - {if: {exclaim: given}, then: {verb_position: final}}
        - {if: [{preposition: given, not: {preposition: [=none, denn]}}, {^.preposition: given, not: {^.preposition: [=none, denn]}}], then: {verb_position: final}}   # "weil es regnet"
        - {if: [{form: imperative}, {question: true, wh_phrase: none}], then: {verb_position: initial}}
        - else: {verb_position: second}
    - if: {tag: true}
      then:
        - unless: {verb_position: second, question: none}
          then: {refuse: only a statement can have a 'tag'., at: tag}
        - question: true
        - {if: {following.tag: true}, then: [], else: {tag_comma: ",", tag_words: nicht wahr}}

  finite_marker:
    - example: {plan: {verb: gehen, agent: ich, time: {verb: regnen, preposition: vor}}, text: "Ich gehe, bevor es regnet."}
    - cases:
        - {if: {extracted: true, ^.main: true}, then: {verb_position: initial}}
        - {if: {preposition: =none, subject_last: true, role: given}, then: {verb_position: initial}}   # ", sagt Anna,"
        # "Regnet es, bleiben wir", "als wäre er krank"
        - {if: [{preposition: =none, role: condition}, {preposition: als, role: comparison}], then: {verb_position: initial}}
        - {if: {preposition: [=none, denn]}, then: {verb_position: second}}
        - if: {preposition.conjunction: given, either: [{role: given}, {main: true}], not: {role: qualifier}}
          then: [{complementizer: <preposition.conjunction>}, {omit: preposition}]
        - {if: {preposition.case: given}, then: [add_correlate, {complementizer: dass}]}
        - {if: {preposition: given}, then: []}
        - {if: {marker: given}, then: [add_correlate, {complementizer: dass}]}
        # Reported speech before its verb has the order of a main clause.
        - {if: {moved: true, governor.reports: true}, then: {verb_position: second}}
        - {if: {role: time, tense: past}, then: {complementizer: als}}
        - {if: {role.conjunction: given}, then: {complementizer: <role.conjunction>}}
        - if: {role.preposition: given, not: {role: qualifier}}
          then: [{marker: <role.preposition>}, add_correlate, {complementizer: dass}]
        - else: {complementizer: dass}

  # The preposition of a clause is joined to "da", or takes a demonstrative: "darauf, dass", "angesichts dessen, dass".
  add_correlate:
    - default: {preposition: <marker>}
    - cases:
        - {if: {prior.preposition: <preposition>}, then: []}
        - {if: {preposition.pronominal: true}, then: {correlate: {cat: pro_adverb, preposition: <preposition>}}}
        - else: {correlate: {cat: pronoun, pronoun: das, preposition: <preposition>}}
    - omit: preposition

  infinitive_conjunction:
    - example: {plan: {verb: gehen, agent: ich, manner: {verb: zahlen, preposition: ohne}}, text: "Ich gehe, ohne zu zahlen."}
    - cases:
        - if: {preposition.infinitive_conjunction: given, not: {governor: given}}
          then: [{complementizer: <preposition.infinitive_conjunction>}, {omit: preposition}]
        - {if: [{preposition.case: given}, {preposition: none, marker: given}], then: add_correlate}
        - {if: {preposition: given}, then: []}
        - {if: {role.before_infinitive: given}, then: {complementizer: <role.before_infinitive>}}
        - {if: {role.preposition: given, not: {role: qualifier}}, then: [{marker: <role.preposition>}, add_correlate]}

  # Every subordinate clause has commas, except a bare or simple infinitive and a participle.
  enclose_subordinate_clause:
    - cases:
        - if:
            - {main: true}
            - {integrated: true}
            - {extracted: true, form: infinitive}
            - {comma: false}
            - {parentheses: true}
            - {form: [bare, participle, verbless], complementizer: none}
            - {form: gerund, governor: none, complementizer: none}
            - {governor: scheinen, form: infinitive}
          then: []
        - if:
            form: infinitive
            governor: given
            prior: none
            following: none
            correlate: none
            complementizer: none
            has_complements: none
            not: [{governor.particle: given, governor.raising: none}, {^.attribute: given}]
            reflexive_pronoun: none
            operator: <main_verb>
          then: []
        - else:
            - {unless: [{prior: given}, {moved: true, correlate: none}], then: {default: {opening: ","}}}
            - {unless: {following: given}, then: {default: {closing: ","}}}

  # A cleft subject is "Es ist Anna, die singt". German marks any other role by putting it first.
  cleft_sentence:
    - example: {plan: {verb: singen, agent: Anna, tense: past, cleft: agent}, text: "Es war Anna, die sang."}
    - extract_cleft
    - cases:
        - if: [{front: given}, {mood: imperative}]
          then: {refuse: "a cleft clause cannot have 'front' or be an imperative.", at: cleft}
        - if: {cleft: <subject>, not: {subject.cat: clause}}
          then:
            - cleft_frame:
                {cat: clause, form: finite, carrier: <subject>, attribute: {cat: pronoun, pronoun: es}, tense: <tense>,
                 integrated: true}
            - if: {verb_position: given}
              then: {cleft_frame.verb_position: <verb_position>}
              else: {cleft_frame.verb_position: final}
            - {unless: {subject.cat: pronoun}, then: {cleft_frame.fronted: [<cleft_frame.attribute>]}}
            - cleft_pronoun: {cat: np, wh: relative, antecedent: <subject>, function: subject, opening: ","}
            - default: {closing: ","}
        - else: {fronted: [<cleft>], cleft.moved: true}

override:
  rules:
    clause:
      - link_roles
      - direct_speech
      - clause_form
      - choose_subject
      - complements
      - gaps
      - fronting
      - clause_agreement
      - choose_tense
      - clause_markers
      - {if: {cleft: given}, then: cleft_sentence}
      - ellipsis
      - {if: {elided: true}, then: {subject.unspoken: true}}
      - fill_fields
      - edges
      - order_clause
      - {if: {as: <role>}, then: {omit: as}}
      # Only now is it known which phrases are pronouns, and which are negative.
      - afterwards: [clitics, verb_group, enclose_subordinate_clause]

    clause_markers:
      - cases:
          - {if: {verb_position: given}, then: []}
          - if: {preposition.translation: given}
            then: {refuse: "'<preposition>' is English. Did you mean '<preposition.translation>'?", at: preposition}
          # A plan of its own can be a subordinate clause: "Weil es regnet."
          - {if: {main: true, not: {^: none, preposition: given, mood: none, ask: none, tag: none}}, then: main_clause_position}
          - if: {wh_phrase: given}
            then: [relative_clause, {if: [{preposition.case: given}, {marker: given}], then: add_correlate}]
          - if: {mood: interrogative}
            then: [{complementizer: ob}, {if: [{preposition.case: given}, {marker: given}], then: add_correlate}]
          - {if: {form: finite}, then: finite_marker}
          - {if: [{form: infinitive}, {form: gerund, governor: given}], then: infinitive_conjunction}
          - {if: {preposition: none}, then: {default: {complementizer: <role.before_reduced>}}}
        question: What introduces the clause?
      - default: {verb_position: final}
      - {if: {complementizer: <prior.complementizer>}, then: {omit: complementizer}}
      - {if: {preposition: <prior.preposition>}, then: {omit: preposition}}
      - {if: {exclaim: given}, then: exclamation}

    relative_clause:
      - relative_phrase: <wh_phrase>
      # "der Mann, der singt und tanzt"
      - if: {gap: given, prior.gap: given, subject: <wh_phrase>, prior.subject: <prior.wh_phrase>}
        then: [{omit: [relative_phrase, wh_phrase]}, {elided: true}]

    gaps:
      - example: {plan: {carrier: sie, attribute: alt, ask: attribute}, text: "Wie alt ist sie?"}
      - if: {ask.last.cat: graded, gap: none}
        then: {use: extraction, with: {route: ask, kind: interrogative}}
        else: inherited
      - {if: {ask.first: <content>, content.cat: clause, not: {verb.complement: that}}, then: {content.extracted: true}}
      # "Wer, glaubst du, gewinnt?"
      - if: {main: true, ask.first: <content>, content.cat: clause, verb.complement: that, not: {content.form: infinitive}}
        then: {content.extracted: true, wh_phrase.closing: ",", content.form: finite}

    fronting:
      - if: {front: given}
        then:
          - fronted: <front>
          - each: front
            do: {unless: {member: <wh_phrase>}, then: {member.moved: true}}

    exclaim_degree:
      - example: {plan: {carrier: Straße, attribute: glatt, exclaim: attribute}, text: Wie glatt die Straße ist!}
      - {exclaimed: <exclaim>, exclaim.wh_word: wie}

    exclaim_noun:
      - example: {plan: {verb: haben, agent: er, theme: Haus, exclaim: theme}, text: Was für ein Haus er hat!}
      - exclaim.exclaims_kind: true
