# Stage 2: does a phrase stand before its head or after it, and may a ranker move it?

rules:
  choose_side:
    - cases:
        - {if: {stands: given}, then: []}
        - if: {^.wh_predicate: true, either: [{relation: [nsubj, csubj, expl, cop, aux]}, {lemma.negates: true}]}
          then: after
        - if: {relation: [det, mark, cc, aux, cop, reparandum]}
          then: before
        - {if: {relation: case}, then: case_side}
        - {if: {relation: [nsubj, csubj, expl]}, then: subject_side}
        - {if: {wh_phrase_itself: true, relation: [obj, obl, advmod, iobj]}, then: before}
        - if: {relation: compound}
          then: {if: {subtype: prt}, then: near_after, else: near_before}
        - {if: {relation: amod}, then: adjective_side}
        - {if: {relation: nummod}, then: number_side}
        - {if: {relation: nmod}, then: nominal_side}
        - {if: {relation: advmod}, then: adverb_side}
        - {if: {relation: obl}, then: oblique_side}
        - {if: {relation: advcl}, then: clause_side}
        - if: {relation: ccomp, quoted: true, comma: true, introducer: none, ^.comma: none}
          then: mostly_before
        - if: {relation: [discourse, vocative, dislocated]}
          then: {if: {upos: SYM}, then: mostly_after, else: mostly_before}
        - if: [{relation: [parataxis, dep, orphan]}, {relation: ccomp, introducer: none, either: [{comma: true}, {quoted: true}]}]
          then: mostly_after
        - if: [{relation: [fixed, goeswith, iobj, conj]}, {relation: obj, PronType: Prs, dependents: none}]
          then: after
        - {if: {relation: [acl, appos, xcomp, ccomp]}, then: anywhere_after}
        - else: near_after
      question: Which side of its head does it stand on?

  before: [{stands: before}]
  after: [{stands: after}]
  near_before: [{stands: before, moves: nearby}]
  near_after: [{stands: after, moves: nearby}]
  anywhere_after: [{stands: after, moves: on_its_side}]
  mostly_before: [{stands: before, moves: anywhere}]
  mostly_after: [{stands: after, moves: anywhere}]

  case_side:
    - {if: {lemma.follows: true}, then: near_after, else: before}

  subject_side:
    - cases:
        # "There is a cat", "It is good to see you"
        - if:
            - {^.expletive: true, either: [{relation: csubj}, {relation: nsubj, ^.upos: VERB}]}
            - {relation: csubj, ^.upos: ADJ, ^.copular: none}
          then: near_after
        - if: {relation: expl, ^.subject: given, ^.subject.relation: nsubj, not: {lemma.existential: true}}
          then: near_after   # "They make it hard to leave"
        - if: {^.asked: true, ^.lemma.inverts: true, ^.finite_auxiliary: none, PronType: [none, Prs, Dem]}
          then: after   # "Is there a cat?"
        - if: {relation: nsubj, ^.lemma.reports: true, ^.transitive: none, upos: PROPN}
          then: mostly_before   # "said Ana"
        - else: before

  adjective_side:
    - if: [{extended: true, dashed: none, lemma.precedes_number: none}, {^.upos: PRON}]
      then: mostly_after   # "something new", "a room full of smoke"
      else: {if: {lemma.follows: true}, then: mostly_before, else: near_before}

  number_side:
    - if: [{^.lemma.currency: true}, {^.upos: PROPN, ^.Number: Sing}]
      then: mostly_after
      else: near_before

  nominal_side:
    - cases:
        - {if: {subtype: poss}, then: before}
        - {if: {subtype: desc}, then: mostly_before}
        - if: {^.upos: NUM, Degree: Sup, adposition: given}
          then: mostly_before   # "at least ten"
        - {if: {adposition: given}, then: anywhere_after}
        - {if: {^.upos: NUM, upos: PROPN, comma: none}, then: mostly_before}   # "May 3"
        - else: mostly_after

  adverb_side:
    - cases:
        - {if: {lemma.negates: true}, then: negation_side}
        - {if: [{lemma.position: last}, {lemma.position: late, comma: true}], then: mostly_after}
        - if: [{comma: true, not: {lemma.position: late}}, {lemma.position: [first, middle, focus]}]
          then: mostly_before
        - {if: {^.upos: VERB, lemma.manner: true, ^.Voice: Pass}, then: mostly_before}
        - if: {^.upos: VERB, lemma.manner: true, dependents: none, either: [{^.transitive: true}, {^.extended: true}]}
          then: mostly_before
        - {if: {^.upos: VERB, not: {^.relation: amod}}, then: mostly_after}
        - if: {lemma.position: late, lemma.intensifies: none, not: {^.adposition: given, ^.copular: none}}
          then: mostly_after
        - else: mostly_before

  # "It is not there", with "be" as the main verb.
  negation_side:
    - if: [{^.upos: [VERB, AUX], ^.VerbForm: Fin, ^.finite_auxiliary: none}, {^.upos: AUX}]
      then: after
      else: before

  oblique_side:
    - cases:
        - if: {adposition: none, ^.upos: [ADJ, ADV], not: {^.predicate: true, lemma.time: true}}
          then: mostly_before   # "two years old"
        - {if: {adposition: none, dashed: true}, then: mostly_before}
        - {if: {comma: true, ^.predicate: true}, then: mostly_before}
        - else: mostly_after

  clause_side:
    - if:
        not: [{subtype: relcl}, {^.predicate: none, not: {^.Mood: Imp}}]
        either:
          - {comma: true, either: [{introducer.sets_scene: true}, {wh_clause: true}]}
          - {introducer.conditional: true, ^.relation: [root, parataxis, ccomp]}
      then: mostly_before
      else: mostly_after
