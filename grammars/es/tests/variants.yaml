position and repetition of clitics:
  - {plan: {verb: ver, modal: poder, agent: yo, patient: él, polarity: negative, clitic_climbing: true}, text: No lo puedo ver.}
  - {plan: {verb: lavarse, progressive: true, agent: Ana, clitic_climbing: true}, text: Ana se está lavando.}
  - {plan: {verb: dar, modal: ir a, agent: yo, theme: {pronoun: él, human: false}, recipient: tú, clitic_climbing: true}, text: Te lo voy a dar.}
  - {plan: {verb: querer, agent: yo, content: {verb: ver, modal: poder, patient: él, clitic_climbing: true}}, text: Quiero poder verlo.}
  - {plan: {verb: dar, agent: yo, theme: libro, recipient: {noun: niño, number: plural}, clitic_doubling: true}, text: Les doy el libro a los niños.}
  - {plan: {verb: dar, agent: yo, theme: libro, recipient: tú, clitic_doubling: true}, text: Te doy el libro.}

choice of the relative pronoun:
  - {plan: {noun: casa, number: plural, qualifier: {verb: vivir, agent: yo, gap: location, relative: el cual}}, text: las casas en las cuales vivo}
  - {plan: {noun: pueblo, qualifier: {verb: ir, agent: yo, gap: destination, relative: el cual}}, text: el pueblo al cual voy}
  - {plan: {noun: casa, qualifier: {verb: arder, gap: agent, relative: el cual, restrictive: false}}, text: "la casa, la cual arde"}
  - {plan: {noun: niño, number: plural, qualifier: {verb: cantar, gap: agent, relative: quien, restrictive: false}}, text: "los niños, quienes cantan"}
  - {plan: {noun: niño, qualifier: {verb: cantar, gap: agent, relative: quien}}, text: el niño que canta}
  - {plan: {noun: niño, qualifier: {verb: cantar, agent: yo, gap: accompaniment, relative: quien}}, text: el niño con quien canto}
  - {plan: {pronoun: lo, qualifier: {verb: ayudar, gap: agent, relative: el cual}}, text: lo cual ayuda}

a shared relative pronoun:
  - {plan: {noun: casa, qualifier: {and: [{verb: caer}, {verb: arder}], gap: agent}}, text: la casa que cae y que arde}
  - {plan: {noun: casa, qualifier: {and: [{verb: vivir}, {verb: trabajar}], agent: yo, gap: location, shared_relative: true}}, text: la casa donde vivo y trabajo}
  - plan: {noun: casa, qualifier: {and: [{verb: arder, gap: agent}, {verb: vivir, agent: yo, gap: location}], shared_relative: true}}
    text: la casa que arde y donde vivo

an infinitive with a subject:
  - plan: {verb: salir, agent: Ana, time: {verb: levantarse, agent: {noun: niño, number: plural}, form: infinitive, preposition: antes de}}
    text: Ana sale antes de levantarse los niños.
  - plan: {verb: salir, agent: Ana, time: {verb: llegar, agent: {pronoun: yo, stressed: true}, form: infinitive, preposition: al}}
    text: Ana sale al llegar yo.
  - plan: {verb: salir, agent: Ana, time: {verb: llegar, agent: tú, form: infinitive, preposition: antes de}}
    text: Ana sale antes de que llegues.

a subject after its predicate:
  - {plan: {verb: empezar, agent: Ana, content: {verb: llorar}, subject_last: true}, text: Empieza a llorar Ana.}
  - {plan: {carrier: todo, attribute: listo, verb: estar, subject_last: true}, text: Está todo listo.}

a question after a preposition:
  - {plan: {verb: depender, agent: todo, content: {verb: llegar, agent: Ana, ask: time, preposition: de}}, text: Todo depende de cuándo llega Ana.}
  - {plan: {verb: depender, agent: todo, content: {verb: llover, mood: interrogative, preposition: de}}, text: Todo depende de si llueve.}

order in a noun phrase:
  - {plan: {noun: semana, count: 2, postdeterminer: último, count_last: true}, text: las últimas dos semanas}
  - {plan: {noun: día, count: 30, postdeterminer: primero, possessor: tú, count_last: true}, text: tus primeros 30 días}
  - {plan: {noun: casa, describer: {and: [viejo, triste], position: before}}, text: la vieja y triste casa}
  - {plan: {verb: ganar, agent: Ana, patient: {value: 5, unit: percent, definite: false}}, text: "Ana gana un 5\u00a0%."}
  - {plan: {verb: llegar, agent: éstas}, text: Éstas llegan.}
