name: ud
doc: English from Universal Dependencies trees. It puts their words in order and inflects them.
extends: en

# A word's dependents are realized first, since where a phrase goes depends on what it holds. Each
# then joins one of the fields around its head, and the fields have a fixed order.
rules:
  node:
    - {unless: {lemma: given}, then: {refuse: a word of a tree needs a lemma.}}
    - {each: dependents, do: survey}            # 1
    - nothing_lost
    - default: {controller: <subject>}
    - {if: {relation: conj}, then: {default: {controller: <^.controller>}}}
    - if: {copular: true, relativized: none, either: [{PronType: [Int, Rel]}, {wh_word_inside: true}]}
      then: {wh_predicate: true}                # "Who is she?", "how big it is"
    - constituents: {add: dependents}
    - afterwards:
        - {if: {dependents: given}, then: gather}
        - is_wh_phrase
        - {unless: {upos: PUNCT}, then: choose_side}   # 2
        - each: dependents
          do:
            - {if: {member.upos: PUNCT}, then: punctuation_side}   # 3
            - if: {member.form: finite, member.relation: [aux, cop]}
              then: {use: agree, with: {verb: member}}
            - choose_field                      # 4
        - write_word                            # 5
        - field_order

override:
  rules:
    start:
      - if: {cat: node}
        then:
          - {default: {main: true, sentence: true, relation: root}}
          - {use: infer_wh, with: {word: self}}
          - {if: {sentence: true}, then: {capital: ¶}}
        else: inherited
  fillers:
    plan:
      categories: [clause, nominal, ap, advp, numeral, moment, coordination, fraction, score, day,
        address, node]
