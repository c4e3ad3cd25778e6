# Word orders and words that a plan can choose instead of the default.

categories:
  clause:
    features:
      shared_relative: {values: boolean, preference: true, doc: Leave out the relative pronoun that the clause before has too}
      relative: {values: [el cual, quien], preference: true, doc: The relative pronoun instead of "que"}
  np:
    features:
      count_last: {values: boolean, preference: true, doc: 'Put the count after the postdeterminer: "los últimos dos días"'}

override:
  categories:
    numeral:
      features:
        definite: {values: boolean, default: none, doc: 'Put the definite article before it. `false` gives a percentage "un"'}
  rules:
    later_clause:
      - example: {plan: {noun: gato, qualifier: {and: [{verb: comer}, {verb: dormir}], gap: agent, shared_relative: true}}, text: el gato que come y duerme}
      - inherited
      - if:
          {shared_relative: true, gap.first: <wh_phrase>, prior.gap.first: <prior.wh_phrase>,
           either: [{wh_phrase: [<subject>, <object>], prior.wh_phrase: [<prior.subject>, <prior.object>]}, {wh_phrase.role: <prior.wh_phrase.role>}]}
        then: {omit: wh_phrase}
