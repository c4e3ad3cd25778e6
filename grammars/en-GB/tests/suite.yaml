inflection:
  - {plan: {verb: travel, agent: we, tense: past}, text: We travelled.}
  - {plan: {verb: signal, agent: we, progressive: true}, text: We are signalling.}
  - {plan: {verb: fuel, agent: we, patient: it, tense: past}, text: We fuelled it.}
  - {plan: {verb: sail, agent: we, tense: past}, text: We sailed.}
  - {plan: {verb: appeal, agent: we, tense: past}, text: We appealed.}
  - {plan: {verb: stop, agent: we, tense: past}, text: We stopped.}
  - {plan: {verb: learn, agent: we, patient: it, perfect: true}, text: We have learnt it.}
  - {plan: {verb: get, agent: we, patient: it, perfect: true}, text: We have got it.}

spelling:
  - {plan: {noun: color, number: plural, describer: favorite}, text: the favourite colours}
  - {plan: {noun: colour, describer: grey}, text: the grey colour}
  - {plan: {noun: laboratory, describer: [humorous, honorary]}, text: the humorous honorary laboratory}
  - {plan: {noun: center, classifier: defense}, text: the defence centre}
  - {plan: {verb: organize, agent: neighbor, patient: prize, tense: past}, text: The neighbour organised the prize.}
  - {plan: {verb: emphasize, agent: we, patient: size}, text: We emphasise the size.}
  - {plan: {verb: analyze, mood: imperative, patient: catalog}, text: Analyse the catalogue.}
  - {plan: {verb: resize, agent: we, patient: meter}, text: We resize the meter.}
  - {plan: {verb: visit, agent: we, patient: Pearl Harbor}, text: We visit Pearl Harbor.}

locale:
  - {plan: {value: 3, unit: kilometer}, text: 3 kilometres}
  - {plan: {value: 3, currency: USD}, text: US$3}
  - {plan: {value: 3.5, currency: GBP}, text: £3.50}
  - {plan: {date: 2024-03-05}, text: 5 March 2024}
  - {plan: {date: 2024-03-05, style: short}, text: 05/03/2024}
  - {plan: {date: '2024-03-05T23:30:00Z'}, text: '5 March 2024, 23:30 UTC'}
  - {plan: {date: '09:30:15+05:30'}, text: '09:30:15 GMT+05:30'}
  - {plan: {day: 13, month: 6, year: 1999}, text: 13/6/1999}
  - {plan: {day: 13, month: 6}, text: 13/6}
  - {plan: {day: 6, month: December}, text: 6 December}
  - {plan: {day: 6, month: December, year: 2020}, text: 6 December 2020}
