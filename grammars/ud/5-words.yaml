# Stage 5: UD's features become those that the English inflection tables test.

rules:
  write_word:
    - cases:
        - if: {word: given, not: {upos: DET, relation: det, word.article: true}}
          then:
            - omit: lemma
            - {if: {upos: PUNCT}, then: {sign_word: <word>}, else: {plain: <word>}}
        - {if: {upos: PUNCT}, then: {sign_word: <lemma>}}
        - if: {relation: [cc, case], lemma.mark: [slash, hyphen]}
          then: {sign_word: <lemma>, tight: true}
        - {if: {lemma.address: true}, then: {text: <lemma>}}
        - if: {upos: [NOUN, PROPN], Number: Plur, lemma.ends_list: none}
          then: {noun: <lemma>, number: plural}
        - {if: {upos: [VERB, AUX], not: {upos: AUX, lemma.auxiliary: modal}}, then: verb_form}
        - {if: {Degree: [Cmp, Sup], upos: [ADJ, ADV], lemma.compared: none}, then: degree_form}
        - {if: {upos: [PRON, DET], lemma.personal: given}, then: pronoun_form}
        - if: {upos: DET, either: [{lemma.article: true}, {word: given}]}
          then: [{article: a}, {omit: [lemma, word]}]
        - {if: {Number: Plur, lemma.demonstrative: true}, then: {article: <lemma>, number: plural}}
        - {if: {relation: case, lemma.genitive: true}, then: [{possessive: "'s"}, {omit: lemma}]}
        - if: {relation: nummod, lemma.thousands: true, not: {^.upos: PROPN}}
          then: {value: <lemma>, digits: true}
        - else: {plain: <lemma>}
      question: Which class inflects the word?
    - {if: {space_after: false}, then: {glue: +}}

  verb_form:
    - verb: <lemma>
    - cases:
        - {if: [{VerbForm: Ger}, {VerbForm: Part, Tense: Pres}], then: {form: gerund}}
        - {if: {VerbForm: Part}, then: {form: participle}}
        - {if: {Mood: Sub, Tense: Past}, then: {form: finite, tense: past, number: plural}}
        - {if: [{Mood: [Imp, Sub]}, {VerbForm: Inf}], then: []}
        - if: {Tense: [Pres, Past]}
          then:
            - form: finite
            - {if: {Tense: Past}, then: {tense: past}, else: {tense: present}}
            - {use: person_and_number, with: {source: self, verb: self}}
            - {unless: {relation: [aux, cop]}, then: {use: agree, with: {verb: self}}}

  person_and_number:
    parameters: [source, verb]
    do:
      - default: {$verb.person: <$source.Person>}
      - default: {$verb.person: <$source.lemma.person>}
      - cases:
          - if: [{$source.Number: [Plur, Ptan]}, {$source.Number: none, $source.lemma.plural: true}]
            then: {default: {$verb.number: plural}}
          - {if: {$source.Number: given}, then: {default: {$verb.number: singular}}}

  degree_form:
    - {if: {upos: ADJ}, then: {adjective: <lemma>}, else: {adverb: <lemma>}}
    - {if: {Degree: Cmp}, then: {degree: comparative}, else: {degree: superlative}}
    - cases:
        - if: [{adjective.inflects: true}, {adverb.inflects: true}, {lemma.short: true}]
          then: {suffixed: true}
        - {if: {Degree: Cmp}, then: {grading: more}}
        - else: {grading: most}

  pronoun_form:
    - {pronoun: <lemma.personal>, person: <pronoun.person>, gender: <pronoun.gender>}
    - if: [{pronoun.number: plural}, {Number: Plur, person: 2}]
      then: {number: plural}
      else: {number: singular}
    - {agreement: <number>}
    - omit: lemma
    - cases:
        - {if: {Reflex: 'Yes'}, then: {case: reflexive}}
        - {if: [{subtype: poss}, {Case: Gen, relation: [det, nsubj, conj]}], then: {case: genitive}}
        - {if: [{Poss: 'Yes'}, {lemma.possessive: true}], then: {case: independent}}
        - {if: [{Case: Nom}, {Case: none, relation: [nsubj, root]}], then: {case: nominative}}
        - else: {case: accusative}

override:
  rules:
    # Where the tree gives a verb no person or number, they are the subject's.
    agree:
      parameters: [verb]
      do:
        - if: {controller: given, either: [{$verb.number: none}, {$verb.person: none}]}
          then:
            - cases:
                - if: {controller.last_conjunct.alternative: true}
                  then: {use: person_and_number, with: {source: controller.last_conjunct, verb: $verb}}
                - {if: {controller.conjoined: true}, then: {default: {$verb.number: plural}}}
                - if: {controller.PronType: Rel, relation: acl}
                  then: {use: person_and_number, with: {source: ^, verb: $verb}}
            - {use: person_and_number, with: {source: controller, verb: $verb}}
            - default: {$verb.number: singular, $verb.person: 3}
