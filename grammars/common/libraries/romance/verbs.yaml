# Tense, mood, negation and the verb group.

rules:
  finite_tense:
    - tensed: true
    - {if: {main: none, ask: none, gap: none, mood: [none, declarative]}, then: mood_of_subordinate}
    - choose_verb_form

  # Hook: it records that the position of the clause requires the subjunctive.
  subjunctive_mood:
    - irrealis: true

  # Hook: sets the `verb_form` of a finite clause.
  choose_verb_form:
    - {if: {main: none}, then: find_host}
    - cases:
        - {if: {preposition: none, role: comparison}, then: {verb_form: imperfect_subjunctive}}
        - {if: [{form: subjunctive}, {irrealis: true}], then: subjunctive_tense}
        # A condition has neither the future nor the conditional.
        - if: [{preposition.hypothetical: true, governor: none}, {preposition: none, role: [condition, concessive_condition]}]
          then:
            cases:
              - {if: [{tense: conditional}, {host.tense: conditional}], then: {verb_form: imperfect_subjunctive}}
              - {if: {tense: future}, then: {verb_form: present}}
              - else: indicative_tense
        - else: indicative_tense
      question: Which mood does the first verb have?
    - {if: {verb_form: [simple_past, imperfect, conditional, imperfect_subjunctive]}, then: {past_frame: true}}

  indicative_tense:
    - cases:
        - if: {tense: past}
          then:
            if: [{progressive: true}, {perfect: true}, {modal.simple: true}]
            then: {verb_form: imperfect}
            else: {verb_form: simple_past}
        - {if: {tense: given}, then: {verb_form: <tense>}}
        - else: {verb_form: present}

  # The sequence of tenses. A past event under a present verb has the perfect subjunctive.
  subjunctive_tense:
    - cases:
        - {if: [{tense: [imperfect, conditional]}, {host.past_frame: true}], then: {verb_form: imperfect_subjunctive}}
        - {if: {tense: past, either: [{perfect: true}, {progressive: true}, {modal.simple: true}]}, then: {verb_form: imperfect_subjunctive}}
        - {if: {tense: past}, then: {verb_form: subjunctive, compound: true}}
        - else: [{verb_form: subjunctive}, {omit: tense}]

  # Hook: sets `compound` or `low_perfect`. In the present, the perfect is that of the verb after a modal.
  aspect:
    - if: {tensed: none, main: none}
      then: [find_host, {default: {past_frame: <host.past_frame>}}]
    - cases:
        - {if: {modal: given, perfect: true, tense: [none, present]}, then: {low_perfect: true}}
        - {if: {form: [participle, verbless]}, then: []}
        - if: [{perfect: true}, {tense: $past_tenses, tensed: none}, {preposition.anterior: true, verb_form: infinitive}]
          then: {compound: true}
        - {if: {tensed: none}, then: {omit: tense}}

  mood_of_subordinate:
    - if:
        either:
          - {preposition.subjunctive: true}
          - {preposition: none, role.subjunctive: true}
          - {governor.subjunctive: true}
          - {governor.subject: stimulus, ^.agent: none}
          - {governor.infinitive_preposition: $to, not: {governor.complement: that}}
          - {governor.opinion: true, denied: true, tense: [none, present, past]}
          - {function: subject}
          - {marker: $to}
          - {governor.copula: true, ^.attribute.cat: ap, not: {^.attribute.adjective.certain: true}}
          - {role: qualifier, ^.cat: ap, not: [{^.adjective.certain: true}, {^.adjective: $such}, {^.modifier.last.adverb: $consecutive_adverbs}]}   # but "si sec que tout brûle"
      then: subjunctive_mood
      question: Does its position require the subjunctive?

  first_verb_form:
    - cases:
        - {if: {form: finite}, then: finite_tense}
        - {if: {form: imperative}, then: {verb_form: imperative}}
        - {if: {form: [participle, verbless]}, then: {verb_form: past_participle}}
        - if: {form: gerund, either: [{role: given, not: {role: attribute}}, {main: true}]}
          then: {verb_form: present_participle}
        - {if: {controlled: true}, then: {verb_form: infinitive}}
        # An infinitive cannot have a subject of its own: "il veut que je parte".
        - {if: {main: true}, then: {refuse: an infinitive cannot have a subject., at: form}}
        - else: finite_tense
    - aspect

  # A negative word makes its clause negative.
  negate:
    # The first member of a list decides: "j'ai deux erreurs et aucune alerte".
    - if: {host: given, not: [{preposition: $without}, {role: [than, exception]}, {prior: given, cat: common}]}
      then:
        # "Je ne veux voir personne", but "je préfère ne voir personne".
        - if: {host: {negation_host: given, verb_form: infinitive, negated: none}, not: {cat: advp}}
          then: {host.negation_host.negated: true, host.negation_host.negative_word: true}
          else: [{host.negated: true, host.negative_word: true}, note_negative_position]

  # Hook: a negative word before the verb replaces the negator.
  note_negative_position:
    - use: note_preverbal_negative
      with: [{phrase: self}, {phrase: ^}, {phrase: ^2}]

  note_preverbal_negative:
    parameters: [phrase]
    do:
      - if:
          $phrase.host: <host>
          not: {$phrase.cat: clause}
          either:
            - {$phrase.moved: true, $phrase.wh: none}
            - {$phrase: [<host.early_subject>, <host.early_oblique>, <host.early_modifier.first>, <host.early_modifier.last>, <host.early_adverb>]}
        then: {host.preverbal_negative: true}

  # Hook: an adverb whose entry is `negative`.
  negative_adverb: [find_host, negate]

  # Hook: the words of negation.
  negate_clause:
    - if: {negated: true, preverbal_negative: none, not: {preposition: $without, negative_word: true}}
      then: {negator: $negation}

  clause_adverb:
    - if: {either: [{^.negated: true}, {^.late_modifier: given}], closing: none, degree: none, adverb.under_negation: given}
      then: [{better_adverb: <adverb.under_negation>}, {omit: adverb}]
    - if: {closing: ",", comma: none, self: <^.connective.last>, either: [{^.conjunction: given}, {adverb.conjunctive: true}]}
      then: {unless: {^.late_opener: given}, then: {omit: closing}}

  verb_group:
    - negate_clause
    - default: {rest: <process.rest>}
    - participle_agreement
    - cases:
        - {if: {form: verbless}, then: verbless}
        - {if: {form: participle}, then: main_participle}
        - {if: {gapping: true, prior.verb: <verb>}, then: gapping}
    - cases:
        - {if: [{form: [verbless, participle]}, {gapped: true}], then: []}
        - {if: {modal: given}, then: modal}
        - if: {verb_form: infinitive}
          then: {use: verbs, with: {slot: low_verb, form: infinitive, perfect: compound}}
        - else: inflected_verbs

  # Hook: the verbs of a finite clause, an imperative or a gerund with no modal.
  inflected_verbs:
    - {use: verbs, with: {slot: operator, form: <verb_form>, perfect: compound}}

  verbless:
    - if: {verb.copula: true, either: [{attribute: given}, {location: given}, {time: given}]}
      then: {omit: verb}
      else: {refuse: 'only "$copula" with an attribute, a location or a time can be left out.', at: form}

  # Sets the `auxiliary` of a compound tense, and the agreement of the participle.
  participle_agreement:
    - if: [{compound: true}, {low_perfect: true}, {voice: passive}, {form: participle}]
      then:
        - cases:
            - {if: {voice: passive}, then: {auxiliary: $passive_perfect}}
            - {if: {reflexive: given}, then: {auxiliary: $copula}}
            - {if: {object: given, existential: none, process.transitive_avoir: true}, then: {auxiliary: $perfect_auxiliary}}
            - else: {auxiliary: <process.auxiliary>}
        - choose_participle_controller

  # Hook: sets `participle_agrees` to the subject after the copula, and else to a direct object before the verb.
  choose_participle_controller:
    - cases:
        - {if: {voice: passive}, then: {participle_agrees: <agr>}}
        - if: [{object.pronoun_form: accusative}, {object.moved: true, cluster.$partitive_slot: none}, {object: [<cleft>, <exclaimed>]}]
          then:
            unless: [{existential: true}, {process.weather: true}, {first_content: given}]
            then: {participle_agrees: <object>}
        - if: {auxiliary: $copula, first_content: none, not: {reflexive: indirect}}
          then: {participle_agrees: <agr>}
      question: What does the participle agree with?

  main_participle:
    - main_verb: {cat: verbal, verb: <process>, form: past_participle}
    - if: {participle_agrees: given}
      then: {main_verb.number: <participle_agrees.outer_number>, main_verb.concord: <participle_agrees.outer_concord>}

  # The main verb and its auxiliaries, of which the first goes in $slot.
  verbs:
    parameters: [slot, form, perfect]
    do:
      - $slot: {cat: verbal, form: $form, person: <agr.person>, number: <agr.agreement>}
      - cases:
          - if: {$perfect: true}
            then:
              - $slot.verb: <auxiliary>
              - {if: {voice: passive}, then: {passive_auxiliary: {cat: verbal, verb: $copula, form: past_participle}}}
              - main_participle
          - {if: {voice: passive}, then: [{$slot.verb: $copula}, main_participle]}
          - else: {$slot.verb: <process>}

  modal:
    - cases:
        - {if: {verb_form: infinitive}, then: {use: modal_verbs, with: {slot: late_operator}}}
        - {if: {verb_form: imperative}, then: {use: modal_verbs, with: {slot: early_operator}}}   # "Veuillez ne pas"
        - else: {use: modal_verbs, with: {slot: operator}}
    - default: {modal_marker: <modal.marker>}
    - omit: modal
    - modal_complement

  # Hook: the verbs after a modal.
  modal_complement:
    - {use: verbs, with: {slot: low_verb, form: infinitive, perfect: low_perfect}}

  modal_verbs:
    parameters: [slot]
    do:
      - $slot: {cat: verbal, person: <agr.person>, number: <agr.agreement>}
      - cases:
          # "Allait partir" and "venait de partir" have no compound past.
          - if: {compound: true, modal.simple: true, verb_form: [present, imperfect]}
            then: {$slot.verb: <modal.verb>, $slot.form: imperfect}
          - if: {compound: true, not: {modal.simple: true}}
            then:
              - {$slot.verb: $perfect_auxiliary, $slot.form: <verb_form>}
              - modal_verb: {cat: verbal, verb: <modal.verb>, form: past_participle}
          - else: {$slot.verb: <modal.verb>, $slot.form: <verb_form>}

override:
  rules:
    clause_agreement:
      - inherited
      - first_verb_form

    choose_addressee:
      - if: {formal: true}
        then: {agr: {cat: pronoun, person: 3, agreement: singular}}
        else: {agr: {cat: pronoun, person: 2, agreement: singular}}

    elide_subject:
      - {unless: [{cleft: given}, {subject.pronoun.subject: given}], then: inherited}
