# The words that introduce a clause, its verb group and its order.

categories:
  clause:
    internal:
      complementizer: {word: conjunction, doc: The conjunction that introduces it as a content}
      negator: {word: clitic, doc: The word that negates it}
      early_subject: {values: any, doc: "The subject, if it precedes the verbs"}
      late_subject: {values: any, doc: "The subject, if it is `inverted`"}
      verbs: {values: any, doc: "Its verbs, each of which governs the form of the next"}
      operator: {values: any, doc: "The first of `verbs`, which has the tense and the agreement"}
      future_verb: {values: any, doc: The auxiliary of the future}
      perfect_verb: {values: any, doc: The auxiliary of the perfect}
      modal_verb: {values: any, doc: The modal verb}
      progressive_verb: {values: any, doc: The auxiliary of the progressive}
      passive_verb: {values: any, doc: The auxiliary of the passive}
      main_verb: {values: any, doc: The lexical verb}
      auxiliary: {word: verb, doc: "The passive auxiliary as a word, whose entry selects the perfect auxiliary"}
      participle_agrees: {values: any, doc: The phrase that the participle of the main verb agrees with}
  verbal:
    internal:
      verb: {word: verb, doc: The verb}
      form: {values: [finite, imperative, infinitive, bare, gerund, participle], doc: The form of the verb}
      next_form: {values: [infinitive, gerund, participle], doc: The form that it requires of the next verb}
      tense: {values: [present, past, future], doc: The tense of a finite verb}
      person: {values: [1, 2, 3], doc: The person of a finite verb or an imperative}
      number: {values: [singular, plural], doc: "The number of a finite verb, an imperative or an agreeing participle"}
      concord: {values: [masculine, feminine, neuter], doc: The gender of an agreeing participle}

words:
  clitic: {}
  verb:
    entry: {auxiliary: word}   # of the perfect
    defaults: {auxiliary: $perfect_auxiliary}
  modal:
    closed: true
    entry: {verb: word}        # the verb that is inflected for it

rules:
  choose_tense:
    - if: {form: finite}
      then: {default: {tense: present}}
      else:
        - if: {form: [infinitive, bare], controlled: none, subject: given}
          then: {refuse: an infinitive cannot have a subject., at: form}
        - {if: {tense: past, form: [infinitive, bare, gerund]}, then: {default: {perfect: true}}}

  clause_markers:
    - cases:
        - {if: {main: true}, then: {if: {question: true, form: finite}, then: question}}
        - {if: {wh_phrase: given}, then: relative_clause}
        - {if: {mood: interrogative}, then: {complementizer: $whether}}
        - {if: {form: finite}, then: subordinator}
        - else: nonfinite_marker
      question: What introduces the clause?
    - enclose_reduced_clause
    - {if: {prior: given}, then: later_clause}
    - {if: {exclaim: given}, then: exclamation}

  # Hook: how a main clause shows that it is a question.
  question:
    - {if: {wh_phrase: given, not: {wh_phrase: <subject>}}, then: {inverted: true}}

  subordinator:
    - cases:
        - {if: {preposition: given, not: {preposition: =none}}, then: []}
        - {if: {role: given, preposition: =none}, then: []}
        - {if: {role.conjunction: given}, then: {preposition: <role.conjunction>, defaulted: true}}
        - {if: {role: [none, attribute, apposition, qualifier]}, then: {complementizer: $that}}
        - else: {refuse: "this grammar has no conjunction for the role '<role>'. Give a 'preposition'."}

  nonfinite_marker:
    - if: {preposition: none}
      then:
        - defaulted: true
        - cases:
            - {if: {form: infinitive}, then: infinitive_marker}
            - {if: {form: gerund}, then: {default: {preposition: <role.before_gerund>}}}
            - else: {default: {preposition: <role.before_reduced>}}

  # Hook: the preposition before an infinitive.
  infinitive_marker:
    - default: {preposition: <marker>}
    - default: {preposition: <role.before_infinitive>}

  later_clause:
    - {if: {elided: true}, then: [{subject.unspoken: true}, {omit: [subject, early_subject, late_subject, complementizer]}]}
    - shared_preposition

  # Hook: it runs after the rules of the clause's phrases, and before `verb_group`.
  clitics: []

  # Hook: it runs after `verb_group`.
  finish_clause: []

  verb_group:
    - {if: {polarity: negative}, then: negate_clause}
    - if: {form: verbless}
      then:
        if: {verb.copula: true, either: [{attribute: given}, {location: given}, {time: given}]}
        then: {omit: verb}
        else: {refuse: "only the copula with an attribute, a location or a time can be left out.", at: form}
      else: [list_verbs, inflect_verbs]

  # Hook: the words of negation.
  negate_clause:
    - negator: $negation

  # Hook: the verbs of the clause, from the outermost auxiliary to the main verb.
  list_verbs:
    - {if: {tense: future, form: finite}, then: add_future}
    - {if: {perfect: true, not: {form: participle}}, then: add_perfect}
    - {if: {modal: given}, then: [{omit: modal}, {use: add_verb, with: {slot: modal_verb, verb: <modal.verb>}}]}
    - {if: {progressive: true}, then: add_progressive}
    - if: {voice: passive}
      then:
        - {unless: {form: participle}, then: {use: add_verb, with: {slot: passive_verb, verb: $passive_auxiliary, next: participle}}}
        - participle_agrees: <agr>
    - {use: add_verb, with: {slot: main_verb, verb: <verb>}}

  add_verb:
    parameters: {slot: null, verb: null, next: infinitive}
    do:
      - $slot: {cat: verbal, verb: $verb, next_form: $next}
      - append: {verbs: <$slot>}

  # Hook: an auxiliary for the future. Without one, the first verb has `tense: future`.
  add_future: []

  add_perfect:
    - if: [{modal: given}, {progressive: true}]
      then: {use: add_verb, with: {slot: perfect_verb, verb: $perfect_auxiliary, next: participle}}
      else:
        if: {voice: passive}
        then: [{auxiliary: $passive_auxiliary}, {use: add_verb, with: {slot: perfect_verb, verb: <auxiliary.auxiliary>, next: participle}}]
        else: {use: add_verb, with: {slot: perfect_verb, verb: <verb.auxiliary>, next: participle}}

  # Hook: the auxiliary of the progressive.
  add_progressive: [{refuse: this grammar has no progressive aspect., at: progressive}]

  inflect_verbs:
    - each: verbs
      do:
        if: {previous: given}
        then: {member.form: <previous.next_form>}
        else: {operator: <member>, member.form: <form>}
    - if: {form: [finite, imperative]}
      then: {operator.person: <agr.person>, operator.number: <agr.agreement>}
    - {if: {form: finite}, then: {if: {future_verb: given}, then: {operator.tense: present}, else: {operator.tense: <tense>}}}
    - if: {participle_agrees: given}
      then: {main_verb.number: <participle_agrees.outer_number>, main_verb.concord: <participle_agrees.outer_concord>}

  clause_order:
    - edges
    - if: {subject: given}
      then: {if: {inverted: true}, then: {late_subject: <subject>}, else: {early_subject: <subject>}}
    - order_clause

  # Hook: the pattern of a clause.
  order_clause:
    - use: order_around_circumstances
      with:
        before: early_subject negator verbs modifier late_subject object attribute oblique indirect by_phrase early_content

  # The phrases that open a clause, then $before, the short circumstances, $after, and the rest.
  order_around_circumstances:
    parameters: {before: null, after: ''}
    do:
      - order: >
          ... relative_phrase complementizer opener vocative fronted resumer wh_phrase exclaimed $before
          manner means instrument accompaniment opposition matter beneficiary direction distance
          extent source path destination location comparison perspective standard frequency duration time
          $after late_content reason purpose addition substitution
          condition concession concessive_condition inclusion exception contrast co_event result adjunct ...
