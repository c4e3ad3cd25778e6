# Plans that French refuses.

words:
  - plan: {noun: zorglub}
    error: [zorglub, gender]
  - plan: {noun: vacances, number: singular}
    error: [singular]
  - plan: {noun: chat, determiner: the}
    error: [determiner]
  - plan: {noun: chien, count: 3, number: singular}
    error: [count, number]
  - plan: {noun: chien, count: 1.5, number: plural}
    error: [count, number]
  - plan: {noun: chien, determiner: chaque, number: plural}
    error: [chaque, singular]
  - plan: {noun: chien, quantifier: plusieurs, number: singular}
    error: [plusieurs, plural]
  - plan: {noun: chien, quantifier: chaque, definite: true, number: singular}
    error: [chaque, plural]
  - plan: {noun: chien, quantifier: tout, multiplier: 2}
    error: [only one]
  - plan: {noun: étage, ordinal: 1.5}
    error: [ordinal]
  - plan: {noun: étage, count: {digits: true}}
    error: [value]
  - plan: {noun: chat, describer: {degree: superlative}}
    error: [adjective]
  - plan: {verb: voir, agent: je, patient: {number: plural}}
    error: [needs a noun]
  - plan: {pronoun: je, number: plural}
    error: [number]
  - plan: {pronoun: il, gender: feminine}
    error: [gender]
  - plan: {pronoun: je, person: 2}
    error: [person]
  - plan: {value: 1, unit: meter, currency: EUR}
    error: [unit, currency]
  - plan: {numerator: 1, denominator: 0}
    error: [denominator]
  - plan: {adjective: grand, degree: superlative, than: Paul}
    error: [than]
  - plan: {neither: [chat]}
    error: [neither]
  - plan: {day: 32, month: mai}
    error: [day]
  - plan: {day: 3, month: 13}
    error: [month]
  - plan: {noun: prix, multiplier: {value: 2, unit: percent}}
    error: [multiplier]

roles:
  - plan: {verb: dormir, agent: {noun: chat, preposition: sur}}
    error: [preposition]
  - plan: {agent: chat, patient: chien}
    error: [verb]
  - plan: {verb: dormir}
    error: [agent]
  - plan: {verb: manger, patient: os, voice: active}
    error: [agent]
  - plan: {verb: manger, agent: chat, patient: os, theme: pain}
    error: [one object]
  - plan: {verb: arriver, agent: chat, voice: passive}
    error: [passive]
  - plan: {verb: se lever, agent: chat, voice: passive}
    error: [passive]
  - plan: {verb: obéir, agent: chien, patient: maître, voice: passive}
    error: [passive]
  - plan: {verb: manger, agent: chat, voice: passive}
    error: [passive]
  - plan: {verb: vendre, agent: je, patient: livre, voice: middle}
    error: [middle]
  - plan: {verb: vendre, voice: middle}
    error: [middle]
  - plan: {verb: s'agir, agent: Anne}
    error: [impersonal]
  - plan: {existential: true}
    error: [theme]
  - plan: {existential: true, theme: chat, voice: passive}
    error: [passive]
  - plan: {verb: voir, agent: je, patient: 'on'}
    error: [subject]
  - plan: {verb: voir, agent: je, patient: y}
    error: [role]
  - plan: {verb: voir, agent: {name: Anne, id: a}, patient: {id: a, reciprocal: true}}
    error: [plural]

kinds of sentence:
  - plan: {verb: pleuvoir, form: infinitive}
    error: [infinitive]
  - plan: {verb: partir, mood: imperative, form: gerund}
    error: [imperative]
  - plan: {verb: fermer, patient: porte, mood: imperative, modal: pouvoir}
    error: [imperative, modal]
  - plan: {verb: fermer, patient: porte, mood: imperative, tense: past}
    error: [imperative, past]
  - plan: {verb: fermer, mood: imperative, ask: patient}
    error: [imperative]
  - plan: {verb: pleuvoir, mood: imperative}
    error: [imperative]
  - plan: {verb: partir, agent: il, mood: imperative}
    error: [imperative]
  - plan: {verb: partir, agent: il, form: verbless}
    error: [être]
  - plan: {noun: livre, qualifier: {verb: lire, form: participle, modal: pouvoir}}
    error: [modal]
  - plan: {verb: partir, gap: agent}
    error: [gap]
  - plan: {noun: chat, qualifier: {verb: voir, gap: agent, ask: patient}}
    error: [ask, gap]
  - plan: {noun: chat, qualifier: {carrier: il, attribute: grand, gap: attribute}}
    error: [gap]
  - plan: {verb: partir, agent: il, time: hier, ask: time}
    error: [ask]
  - plan: {verb: voir, agent: il, patient: étage, ask: patient.ordinal}
    error: [ordinal]
  - plan: {verb: partir, agent: il, reason: {verb: manger}, ask: reason.agent}
    error: [content]
  - plan: {verb: partir, agent: il, mood: interrogative, tag: true}
    error: [tag]
  - plan: {verb: voir, agent: il, ask: patient, cleft: agent}
    error: [cleft]
  - plan: {carrier: il, attribute: grand, exclaim: attribute, mood: interrogative}
    error: [exclaim]
  - plan: {verb: partir, agent: Anne, exclaim: agent}
    error: [exclaimed]
  - plan: {agent: il, neither: [{verb: lire, polarity: negative}, {verb: rire}]}
    error: [neither]
