# The verbs of a clause, their forms, and negation.

categories:
  phrase:
    internal:
      negative: {values: boolean, doc: "It has a negative word, such as \"kein\" or \"nie\""}
      negated: {values: boolean, doc: "It carries the negation of its clause, if it can take \"kein\""}
      polite: {values: boolean, doc: "It is the formal \"Sie\", or agrees with it"}
  clause:
    internal:
      finite_verb: {values: any, doc: "The operator, in first or second position"}
      raised_verb: {values: any, doc: "The operator, before a final double infinitive: \"hat kommen müssen\""}
      particle: {word: particle, doc: The separable prefix of a main verb in first or second position}
      rest: {word: clitic, doc: The fixed words of a multiword verb}
      reflexive_pronoun: {values: any, doc: "The \"sich\" of a reflexive verb"}
      mode: {values: [indicative, reported, irreal], doc: "Its mood: the indicative, Konjunktiv I or Konjunktiv II"}
      lemma: {word: verb, doc: "Its main verb: `verb`, or the separable verb of the same spelling"}
      low_perfect: {values: boolean, doc: "Its perfect is that of the infinitive after its modal: \"scheint gekommen zu sein\""}
      low_perfect_verb: {values: any, doc: The auxiliary of that perfect}
      potential: {values: boolean, doc: "It is a middle clause with \"sich lassen\""}
      anterior: {values: boolean, doc: It has the auxiliary of the perfect}
  verbal:
    internal:
      creates: {values: boolean, doc: "It is \"schaffen\" in the sense of creating, which is strong"}
      prefix: {word: prefix, doc: A separable prefix that is joined to the verb}
      ending: {values: [e, em, en, er, es], doc: The ending of a participle before a noun}
      polite: {values: boolean, doc: "It agrees with the formal \"Sie\""}
      unspoken: {values: boolean, doc: The previous member of its list has the same auxiliary}
      open_quote: {word: opening_quote, doc: The quotation mark before it}
      close_quote: {word: closing_quote, doc: The quotation mark after it}

rules:
  choose_mode:
    - cases:
        - {if: [{tense: conditional}, {modal.subjunctive: true, form: finite}], then: {mode: irreal}}
        - if: {form: subjunctive}
          then:
            # Konjunktiv II replaces a form of Konjunktiv I that equals the indicative.
            if: [{agr.person: 3, agr.agreement: singular}, {verb: sein, modal: none, not: {tense: future}}]
            then: {mode: reported}
            else: {mode: irreal}
        - {if: {form: finite, either: [{complementizer: als ob}, {role: comparison, verb_position: initial}]}, then: {mode: irreal}}
        - else: {mode: indicative}
    - {if: {perfect: true, modal: [scheinen, dürfte]}, then: {low_perfect: true}}
    - if:
        - {perfect: true, low_perfect: none, not: {form: participle}}
        - {tense: past, low_perfect: none, not: {mode: indicative}}
        - {tense: past, modal: [möchte, möchten], not: {perfect: false}}
      then: {anterior: true}

  add_anterior_verb:
    parameters: {slot: perfect_verb}
    do:
      - cases:
          - {if: {either: [{modal: given}, {potential: true}], low_perfect: none}, then: {use: add_verb, with: {slot: $slot, verb: haben}}}
          - {if: {voice: passive}, then: {use: add_verb, with: {slot: $slot, verb: sein, next: passive_participle}}}
          - if:
              object: none
              reflexive_pronoun: none
              either: [{verb.unaccusative: true}, {verb.relocates: true, either: [{source: given}, {destination: given}]}]
            then: {use: add_verb, with: {slot: $slot, verb: sein, next: past_participle}}
          - if: {content.form: bare, verb.substitute_infinitive: true}
            then: {use: add_verb, with: {slot: $slot, verb: haben}}
          # "hat ihn gestürzt", but "ist den Weg gegangen"
          - if:
              - {reflexive_pronoun: given}
              - {object.case: accusative, verb.transitivity: alternating}
              - {object.case: accusative, verb.transitivity: intransitive, not: [{verb.motion: true}, {verb: [abgehen, ablaufen, eingehen]}]}
            then: {use: add_verb, with: {slot: $slot, verb: haben, next: past_participle}}
          - else: {use: add_verb, with: {slot: $slot, verb: <lemma.auxiliary>, next: past_participle}}

  add_reflexive_pronoun:
    - example: {plan: {verb: sich ausdenken, agent: du, patient: es}, text: Du denkst es dir aus.}
    - reflexive_pronoun: {cat: resumptive, source_phrase: <agr>, is_reflexive: true}
    - if: [{verb.reflexive: dative}, {verb.reflexive: variable, content: given}, {object: given, verb.object_case: none}]
      then: {reflexive_pronoun.case: dative}
      else: {reflexive_pronoun.case: accusative}

  inflect_operator:
    - cases:
        - {if: {form: imperative}, then: {operator.form: imperative}}
        - {if: {form: finite, mode: irreal}, then: {operator.form: past_subjunctive}}
        - {if: {mode: reported}, then: {operator.form: subjunctive}}
        - {if: {form: finite, tense: past}, then: {operator.form: past}}
        - {if: {form: finite}, then: {operator.form: present}}
        - {if: [{form: bare}, {mood: imperative, main: true}, {form: infinitive, main: true, preposition: none, complementizer: none, ^.preposition: none}], then: {operator.form: infinitive}}
        - {if: {form: participle}, then: {operator.form: past_participle}}
        - {if: {form: gerund, governor: none}, then: {operator.form: present_participle}}
        - else: {operator.form: zu_infinitive}
    - cases:
        - {if: {cleft_frame: given}, then: {operator.person: 3, operator.number: <agr.agreement>}}
        # "Das sind meine Bücher"
        - if:
            {form: finite, attribute.agreement: plural, subject.pronoun: [das, dies, es], verb.copula: true,
             expletive_subject: none}
          then: {operator.person: 3, operator.number: plural}
        - if: {form: [finite, imperative]}
          then: {operator.person: <agr.person>, operator.number: <agr.agreement>, operator.polite: <agr.polite>}

  position_verbs:
    - example:
        plan: {verb: wissen, agent: ich, content: {verb: gehen, agent: er, modal: müssen, perfect: true}}
        text: "Ich weiß, dass er hat gehen müssen."
    - cases:
        - {if: {verb_position: [initial, second], cleft_frame: none}, then: {finite_verb: <operator>}}
        - if: {form: finite, either: [{perfect_verb.next_form: infinitive}, {future_verb: given, modal: given}]}
          then: {raised_verb: <operator>}
    - {if: {verb.rest: given}, then: {rest: <verb.rest>}}
    - if: {lemma.particle: given}
      then: {if: {finite_verb: <main_verb>}, then: {particle: <lemma.particle>}, else: {main_verb.prefix: <lemma.particle>}}
    - if:
        shared_auxiliary: true
        elided: true
        finite_verb.verb: <prior.finite_verb.verb>
        finite_verb.form: <prior.finite_verb.form>
      then:
        unless:
          - {finite_verb: <main_verb>}
          - {prior.finite_verb: <prior.main_verb>}
          - {polarity: negative}
          - {prior.polarity: negative}
        then: {omit: finite_verb}
    - {if: {quote_head: true}, then: {main_verb.open_quote: „, main_verb.close_quote: “}}

override:
  categories:
    verbal:
      internal:
        form:
          values: [present, past, subjunctive, past_subjunctive, imperative, infinitive, zu_infinitive,
            present_participle, past_participle, passive_participle]
          doc: The form of the verb
        next_form:
          values: [infinitive, zu_infinitive, past_participle, passive_participle]
          doc: The form that it requires of the next verb

  rules:
    verbal: [{order: open_quote prefix verb close_quote}]

    verb_group:
      - {if: {polarity: negative}, then: negate_clause}
      - cases:
          - {if: {gapped: true}, then: {omit: [verb, modal, tense, perfect, voice]}}
          - if: {form: verbless}
            then:
              if: {verb.copula: true, either: [{attribute: given}, {location: given}, {time: given}]}
              then: {omit: verb}
              else: {refuse: "only the copula with an attribute, a location or a time can be left out.", at: form}
          - else:
              - {if: [{verb.reflexive: given}, {middle_reflexive: true}], then: add_reflexive_pronoun}
              - choose_mode
              - list_verbs
              - inflect_verbs
              - position_verbs

    # A negative word replaces "nicht".
    negate_clause:
      - each: negatable
        do: {if: {member.negative: true}, then: {negative: true}}
      - {unless: {negative: true}, then: inherited}

    list_verbs:
      # "Die Gefahr geht über", but "Er übergeht die Frage".
      - if: {verb.intransitive_verb: given, object: none, not: {voice: passive, undergoer: <subject>}}
        then: [{lemma: <verb.intransitive_verb>}, {omit: verb}]
        else: {lemma: <verb>}
      - if:
          - {tense: future, form: finite}
          # "würde kommen", but "wäre", "hätte", "könnte" and "wäre gekommen"
          - {mode: irreal, anterior: none, modal: none, not: [{voice: passive}, {style: short}], verb.short_subjunctive: none}
        then: {use: add_verb, with: {slot: future_verb, verb: werden}}
      - {if: {anterior: true}, then: add_anterior_verb}
      - cases:
          - {if: {potential: true}, then: {use: add_verb, with: {slot: modal_verb, verb: lassen}}}
          - {if: {modal: none}, then: []}
          - if: {modal.zu: true}
            then: [{omit: modal}, {use: add_verb, with: {slot: modal_verb, verb: <modal.verb>, next: zu_infinitive}}]
          - else: [{omit: modal}, {use: add_verb, with: {slot: modal_verb, verb: <modal.verb>}}]
      - {if: {low_perfect: true}, then: {use: add_anterior_verb, with: {slot: low_perfect_verb}}}
      - if: {voice: passive, not: {form: participle}}
        then:
          if: {verb.stative_passive: true}
          then: {use: add_verb, with: {slot: passive_verb, verb: sein, next: past_participle}}
          else: {use: add_verb, with: {slot: passive_verb, verb: werden, next: past_participle}}
      - {use: add_verb, with: {slot: main_verb, verb: <lemma>}}

    inflect_verbs:
      - each: verbs
        do: {if: {previous: given}, then: {member.form: <previous.next_form>}, else: {operator: <member>}}
      - inflect_operator
      - if:
          verb: schaffen
          either: [{undergoer.noun.created: true}, {undergoer.members.first.noun.created: true}, {antecedent.noun.created: true}]
        then: {main_verb.creates: true}
      - {if: {integrated: true, ending: given}, then: {operator.ending: <ending>}}
