- verb: {one_of: [do, make, take]}
  agent: we
  patient: {noun: mistake, definite: false}
  tense: past
- verb: arrive
  agent: she
  location: {noun: airport, preposition: {one_of: ['on', to, at]}}
  tense: past
- verb: drink
  agent: he
  patient: {noun: tea, definite: false, describer: {one_of: [powerful, strong]}}
- verb: buy
  agent: they
  patient: {noun: house, definite: false, describer: {any_order: [red, old, big]}}
  tense: past
