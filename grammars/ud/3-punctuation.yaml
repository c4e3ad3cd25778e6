# Stage 3: the side of a punctuation mark follows from the phrase that it sets off.

rules:
  punctuation_side:
    - {unless: {member.stands: given}, then: mark_side}
    - if: {member.lemma.mark: [hyphen, slash]}
      then: hyphen
    - if: {member.stands: before, member.lemma.mark: [quote, opening], member.word: none}
      then:
        if: [{main: true, sentence: true, coordinator: none}, {relation: [ccomp, parataxis], either: [{predicate: true}, {Mood: Imp}], introducer: none, member.lemma.mark: quote}]
        then: {member.starts_sentence: true}

  mark_side:
    - cases:
        - if: {member.lemma.mark: opening}
          then: {member.stands: before, member.moves: on_its_side}
        - if: {member.lemma.mark: [closing, stop, question]}
          then: {member.stands: after, member.moves: on_its_side}
        - if: {member.lemma.mark: quote}
          then:
            - if: {quotes: true}
              then: {member.moves: on_its_side}
              else: {member.moves: anywhere}
            - if: {first_quote: none}
              then: {first_quote: <member>, member.stands: before}
              else: {member.stands: after}
        - if: {member.lemma.mark: hyphen, named: true, not: {relation: [root, appos, parataxis, list, compound]}}
          then: {member.stands: after, member.moves: on_its_side}   # "al-Hindi"
        - if: {member.lemma.mark: comma, open_supplement: true}
          then: {member.stands: after}   # "the council, which met,"
        - if: {member.lemma.mark: comma}
          then: {use: separator, with: {first: first_comma}}
        - else: {use: separator, with: {first: first_dash}}
      question: Does the mark come before its phrase or after it?
    - if: {member.separates: true}
      then:
        if: [{member.lemma.mark: [comma, colon, semicolon], relation: root}, {relation: conj}]
        then: {member.moves: on_its_side}
        else: {member.moves: anywhere}

  # One mark stands between the phrase and its head. A second closes the phrase's other end.
  separator:
    parameters: [first]
    do:
      - member.separates: true
      - if: {$first: none}
        then:
          - $first: <member>
          - if: [{stands: after, not: {relation: root}}, {relation: root, member.lemma.bullet: true}]
            then: {member.stands: before}
            else: {member.stands: after}
        else: {if: {$first.stands: before}, then: {member.stands: after}, else: {member.stands: before}}

  # "well-known" and "and/or", but "Ana - the mayor".
  hyphen:
    - if:
        not: {member.space_after: true}
        either:
          - {member.space_after: false}
          - {member.lemma.mark: slash}
          - {named: true, member.stands: after, not: {relation: [root, appos, parataxis, list]}}
          - {relation: [compound, amod, nummod, flat, case, det, goeswith]}
          - {relation: [advmod, obl], stands: before, member.stands: after}
      then:
        - member.tight: true
        - {if: {member.stands: after, stands: before}, then: {prefix: true}}
