# Where the libraries' defaults or the regular paradigms would give wrong Italian.
rules:
  uncovered: {refuse: the Italian grammar does not cover this construction.}
  check_phrase:
    - use: refuse_feature
      with: [feature: existential, feature: formal, feature: subject_last, feature: placement,
        feature: quantifier, feature: multiplier, feature: ordinal, feature: classifier,
        feature: title, feature: position, feature: unit, feature: currency, feature: to,
        feature: limiter, feature: measure, feature: correlative, feature: max_members]
    - if: [{degree: [superlative, equative]}, {case: given}, {vocative.cat: common},
        {cat: np, noun: none, wh: none, not: {cat: [proper, pronoun]}}, {possessor.id: given},
        {possessor.cat: pronoun}, {cat: pronoun, either: [{describer: given}, {possessor: given}]},
        {cat: proper, role: location, defaulted: true}, {role.listed: false, preposition: none},
        {postdeterminer: given, count: none}, {cat: numeral, agrees: none}, {fraction: given},
        {tensed: true, preposition: given, defaulted: none}, {wh: given, role: adjunct},
        {cat: clause, tensed: none, main: none, preposition: none}]
      then: uncovered
    - if: [{noun: {listed: false, regular: none}, not: {number: singular}},
        {adjective: {listed: false, regular: none}}, {verb: {listed: false, regular: none}}]
      then: {refuse: the lexicon lacks the forms of this word.}
    - if: {cat: clause, main: none, role: none, quote: none, governor.complement: none}
      then: {refuse: the lexicon lacks the 'complement' of the verb that governs this clause.}
  check_verb:
    - if: [{impersonal_reflexive: true}, {form: imperative, verb: [potere, dovere]},
        {object: given, verb.transitivity: intransitive}]
      then: uncovered
    - if: {auxiliary: avere, verb.listed: false, object: none}
      then: {refuse: "the lexicon lacks the 'auxiliary' of '<verb>'.", at: verb}
  check_gender:
    parameters: [of]
    do:
      - if: {$of: {name: given, gender: none, name.gender: none}}
        then: &unknown {refuse: "a word agrees with a name. Give the name's 'gender'."}
      - each: $of.members
        do: {if: {member: {name: given, gender: none, name.gender: none}}, then: *unknown}
