# Where a feature of the common vocabulary can have no effect, and the text is still right.
# Anywhere else, a feature that no rule reads is an error.

rules:
  redundant_clause_features:
    - example: {plan: {verb: leave, agent: she, co_event: {verb: smile, tense: past}}, text: "She leaves, smiling."}
    - {if: {tense: [past, future], either: [{not: {form: finite}}, {form: subjunctive}]}, then: {omit: tense}}
    - example:
        plan: {and: [{verb: sing, agent: we, tag: true}, {verb: dance, agent: we, tag: true}]}
        text: We sing and we dance, don't we?
    - {if: {tag: true, following.tag: true}, then: {omit: tag}}

  redundant_np_features:
    - example: {plan: {noun: door, quantifier: many, count: 40, partitive: true}, text: many of the 40 doors}
    - {if: {partitive: true, of: given}, then: {omit: partitive}}
    - example: {plan: {verb: see, agent: I, patient: {human: true, definite: false}, ask: patient}, text: "Who do I see?"}
    - {if: {definite: false, wh: given}, then: {omit: definite}}

  redundant_role:
    - example: {plan: {verb: leave, agent: we, time: {noun: noon, as: time}}, text: We leave at noon.}
    - {if: {as: <role>}, then: {omit: as}}

override:
  categories:
    phrase:
      features:
        sentence: {values: inherited, preference: true}      # inside another phrase
    clause:
      features:
        restrictive: {values: inherited, preference: true}   # outside a relative clause
    np:
      features:
        negate_zero: {values: inherited, preference: true}   # with another count
  rules:
    clause: [inherited, redundant_clause_features]
    np: [inherited, redundant_np_features]
    edges: [inherited, redundant_role]
