# Stage 1: what a word's dependents tell about it.

rules:
  # Before the dependents are realized, so that each can ask about the others.
  survey:
    - if: {member.relation: [nmod, acl, appos], not: {member.subtype: [poss, desc]}}
      then: {modified: true}
    - {use: infer_wh, with: {word: member}}
    - {if: {member.lemma.negates: true}, then: {negated: true}}
    - cases:
        - if: {member.upos: PUNCT}
          then:
            cases:
              - {if: {member.lemma.mark: comma, comma: true}, then: {commas: true}}
              - {if: {member.lemma.mark: comma}, then: {comma: true}}
              - {if: {member.lemma.mark: quote, quoted: true}, then: {quotes: true}}
              - {if: {member.lemma.mark: quote}, then: {quoted: true}}
              - {if: {member.lemma.mark: question}, then: {asked: true}}
              - {if: {member.lemma.mark: stop}, then: {stopped: true}}
              - {if: {member.lemma.mark: slash}, then: {joined: true}}
              - {if: {member.lemma.mark: [hyphen, dash]}, then: {dashed: true}}
        - if: {member.relation: [nsubj, csubj]}
          then:
            - predicate: true
            - if: {member.subtype: outer}
              then: {two_subjects: true}
              else: {default: {subject: <member>}}
        - if: {member.relation: [aux, cop]}
          then:
            - predicate: true
            - {if: {member.relation: cop}, then: {copular: true}}
            - if: [{member.VerbForm: Fin}, {member.lemma.auxiliary: modal}]
              then: {default: {finite_auxiliary: <member>}}
        - {if: {member.relation: expl}, then: {expletive: true}}
        - {if: {member.relation: obj}, then: {transitive: true}}
        - {if: {member.relation: conj}, then: {conjoined: true}}
        - {if: {member.relation: cc, member.lemma.mark: slash}, then: {joined: true}}
        - if: {member.relation: cc}
          then: [{coordinator: true}, {if: {member.lemma.alternative: true}, then: {alternative: true}}]
        - {if: {member.relation: mark}, then: {default: {introducer: <member.lemma>}}}
        - {if: {member.relation: case}, then: {default: {adposition: <member.lemma>}}}
        - {if: {member.subtype: relcl}, then: {relativized: true}}
        - {if: {member.relation: det, not: {member.PronType: Int}}, then: {determined: true}}
        - {if: {member.relation: flat}, then: {named: true}}
        - if: [{member.lemma.grades: true, upos: [ADJ, ADV]}, {member.relation: [det, nmod], member.PronType: Int, member.dependents: none}]
          then: {wh_word_inside: true}
        - {if: {member.relation: [obl, ccomp, xcomp, advcl]}, then: {extended: true}}

  # Parsers often leave out PronType.
  infer_wh:
    parameters: [word]
    do:
      - if: {$word.PronType: none, $word.upos: [PRON, DET, ADV], $word.lemma.wh: given}
        then:
          cases:
            - {if: {subtype: relcl, not: {$word.relation: det}}, then: {$word.PronType: Rel}}
            - {if: {$word.lemma.wh: asks}, then: {$word.PronType: Int}}

  # English says these with words, which the tree must have.
  nothing_lost:
    - if: {upos: [VERB, AUX], word: none}
      then:
        cases:
          - if: {Polarity: Neg, negated: none, lemma.negative: none, not: {^.negated: true}}
            then: {refuse: "the negation of '<lemma>' needs a dependent such as 'not'.", at: Polarity}
          - if: {Tense: Fut, finite_auxiliary: none, lemma.auxiliary: none}
            then: {refuse: "the future of '<lemma>' needs the auxiliary 'will'.", at: Tense}

  # After they are realized.
  gather:
    - each: dependents
      do:
        - {if: {member.wh_phrase_itself: true}, then: wh_dependent}
        - if:
            member.relation: conj
            either: [{upos: VERB}, {member.modified: true}, {member.extended: true}, {member.predicate: true}, {member.upos: VERB}, {member.determined: true}, {member.adposition: given}]
          then: {long_conjunct: true}
        - if: {member.relation: conj, member.coordinator: true, member.comma: none}
          then: {open_conjunct: true}
        - if: {member.relation: parataxis, either: [{member.predicate: true}, {member.Mood: Imp}]}
          then: {run_on: true}
        - {if: {member.relation: conj, member.wh_clause: true}, then: {run_on: true}}
        - if: {member.relation: [advcl, obl], member.stands: before, member.comma: none, member.wh_phrase_itself: none}
          then: {open_front: true}
        # Many parsers attach the commas around an apposition or a relative clause to its noun.
        - if:
            comma: true
            either: [{relation: [nsubj, obj, iobj]}, {relation: [obl, nmod], commas: true}]
            member: {comma: none, dashed: none, either: [{relation: appos}, {subtype: relcl, wh_clause: true}]}
          then: {open_supplement: true}
        - if: {member.extracted: given}
          then: {use: take_wh_phrase, with: {phrase: member.extracted}}
    - if:
        - {relation: root, stopped: none, either: [{wh_phrases.first.PronType: Int}, {wh_predicate: true, PronType: Int}]}
        # After a statement, the question mark belongs to the clause that runs on.
        - asked: true
          introducer: none
          either: [{run_on: none}, {wh_clause: true}, {wh_predicate: true}, {finite_auxiliary.lemma.supports: true, negated: none}]
          not: [{subject.PronType: Int}, {subject.wh_word_inside: true}]
        - {relation: [conj, parataxis], ^.asked: true, ^.relation: root, finite_auxiliary: given, introducer: none, not: {subject.PronType: Int}}
      then: {inverted: true}
      question: Does the first auxiliary come before the subject?

  # In "I like what you said", "what" heads a clause of its own and stays in its place.
  is_wh_phrase:
    - if:
        either: [{PronType: [Int, Rel]}, {wh_word_inside: true}]
        not: [{wh_clause: true}, {wh_predicate: true}, {relativized: true}]
      then: {wh_phrase_itself: true}

  # "Which" makes "in which city" a wh-phrase, and that phrase starts its clause.
  wh_dependent:
    - cases:
        - if: {member.relation: [conj, parataxis, appos, ccomp, acl, advcl, discourse, list]}
          then: []
        - if:
            - {upos: VERB, not: {relation: amod}}
            - {predicate: true, member.relation: [nsubj, obl, obj]}
            - {predicate: true, member.relation: advmod, not: {member.lemma.grades: true, upos: [ADJ, ADV]}}
            - {relation: xcomp, member.relation: [obl, obj]}
          then: {use: take_wh_phrase, with: {phrase: member}}
        - {if: {member.relation: [det, advmod, amod, nummod]}, then: {wh_word_inside: true}}
        - {if: {member.relation: nmod, member.subtype: poss}, then: {wh_word_inside: true}}
        - {if: {member.relation: nmod, member.PronType: Rel}, then: {wh_word_inside: true}}

  take_wh_phrase:
    parameters: [phrase]
    do:
      - cases:
          - {if: {ordered: true}, then: []}
          - {if: {$phrase.stands: after, $phrase.moves: none}, then: []}
          # "What do you want to do?", but "I know what to do".
          - if:
              - {relation: xcomp, either: [{$phrase.PronType: Rel}, {^.subtype: relcl}, {^.lemma.asks: none}]}
              - {relation: ccomp, introducer: none, ^.subtype: relcl, $phrase.PronType: Rel}
              - {relation: ccomp, introducer: none, ^.asked: true, ^.lemma.bridge: true}
            then: {default: {extracted: <$phrase>}}
          - if: {not: {$phrase: <subject>}}
            then: [{wh_clause: true}, {append: {wh_phrases: <$phrase>}}]
          - else: {wh_clause: true}
