# One or more words of each class in lexicon/, and unlisted words for each guess.

mass nouns:
  - {plan: {noun: arthritis, definite: false}, text: arthritis}
  - {plan: {noun: demurrage, definite: false}, text: demurrage}
  - {plan: {noun: throughput, definite: false}, text: throughput}
  - {plan: {noun: real estate, definite: false}, text: real estate}
  - {plan: {noun: deforestation, definite: false}, text: deforestation}
  - {plan: {noun: quinoa, count: {value: 200, unit: gram}}, text: 200 grams of quinoa}
  - {plan: {noun: bread, count: 2}, text: two loaves of bread}
  - {plan: {noun: garlic, count: 3}, text: three cloves of garlic}

guessed mass nouns:
  - {plan: {noun: epicondylitis, definite: false}, text: epicondylitis}
  - {plan: {noun: sarcoidosis, definite: false}, text: sarcoidosis}
  - {plan: {noun: hyperkalemia, definite: false}, text: hyperkalemia}
  - {plan: {noun: stalkerware, definite: false}, text: stalkerware}
  - {plan: {noun: rosuvastatin, count: {value: 10, unit: milligram}}, text: 10 milligrams of rosuvastatin}
  - {plan: {noun: pembrolizumab, count: {value: 200, unit: milligram}}, text: 200 milligrams of pembrolizumab}
  - {plan: {noun: sodium metabisulfite, count: {value: 2, unit: gram}}, text: 2 grams of sodium metabisulfite}

countable nouns with the ending or the head of a mass noun:
  - {plan: {noun: diagnosis, definite: false}, text: a diagnosis}
  - {plan: {noun: misdiagnosis, definite: false}, text: a misdiagnosis}
  - {plan: {noun: vulnerability, definite: false}, text: a vulnerability}
  - {plan: {noun: mechanism, definite: false}, text: a mechanism}
  - {plan: {noun: embolism, definite: false}, text: an embolism}
  - {plan: {noun: hearing aid, definite: false}, text: a hearing aid}
  - {plan: {noun: countdown, definite: false}, text: a countdown}

nouns that are both:
  - {plan: {noun: cheese, definite: false}, text: cheese}
  - {plan: {noun: cheese, count: 3}, text: three cheeses}
  - {plan: {noun: approval, count: 2}, text: two approvals}
  - {plan: {noun: competition, definite: false}, text: a competition}
  - {plan: {noun: cable, definite: false}, text: a cable}
  - {plan: {noun: cable, count: {value: 50, unit: meter}}, text: 50 meters of cable}

number:
  - {plan: {carrier: {noun: obstetrics, definite: false}, attribute: hard}, text: Obstetrics is hard.}
  - {plan: {carrier: crossroads, attribute: busy}, text: The crossroads is busy.}
  - {plan: {carrier: pancreas, attribute: normal}, text: The pancreas is normal.}
  - {plan: {carrier: winnings, attribute: taxable}, text: The winnings are taxable.}
  - {plan: {noun: forceps, count: 2}, text: two pairs of forceps}
  - {plan: {noun: thrombus, count: 2}, text: two thrombi}
  - {plan: {noun: caribou, count: 2}, text: two caribou}

inflected input:
  - {plan: {noun: stevedores, count: 1}, text: one stevedore}
  - {plan: {carrier: gaskets, attribute: new}, text: The gaskets are new.}
  - {plan: {verb: refactored, agent: we, patient: module}, error: [refactor]}
  - {plan: {verb: galvanizes, agent: we, patient: pipe}, error: [galvanize]}

people:
  - {plan: {carrier: we, attribute: {noun: midfielder, definite: false}}, text: We are midfielders.}
  - {plan: {noun: consignee, qualifier: {verb: sign, gap: agent}}, text: the consignee who signs}
  - {plan: {noun: router, qualifier: {verb: fail, gap: agent}}, text: the router that fails}

bare attributes:
  - {plan: {carrier: job, attribute: running}, text: The job is running.}
  - {plan: {carrier: job, attribute: rendering}, text: The job is rendering.}
  - {plan: {carrier: payment, attribute: pending}, text: The payment is pending.}
  - {plan: {carrier: pain, attribute: moderate}, text: The pain is moderate.}
  - {plan: {carrier: diagnosis, attribute: pneumonia}, text: The diagnosis is pneumonia.}
  - {plan: {carrier: floor, attribute: laminate}, text: The floor is laminate.}

verbs:
  - {plan: {verb: plateau, tense: past, patient: rate}, text: The rate plateaued.}
  - {plan: {verb: caramelize, patient: sugar}, text: The sugar caramelizes.}
  - {plan: {verb: intubate, tense: past, patient: patient}, text: The patient was intubated.}
  - {plan: {verb: extend, tense: past, patient: deadline}, text: The deadline was extended.}
  - {plan: {verb: liaise, agent: we, patient: carrier}, text: We liaise with the carrier.}
  - {plan: {verb: dock, tense: past, agent: ship, destination: pier}, text: The ship docked at the pier.}
  - {plan: {verb: discontinue, agent: she, content: {verb: smoke}}, text: She discontinues smoking.}

prepositions:
  - {plan: {verb: wait, agent: we, location: depot}, text: We wait at the depot.}
  - {plan: {verb: rise, agent: price, location: housing market}, text: The price rises in the housing market.}
  - {plan: {verb: wait, agent: we, location: balcony}, text: We wait on the balcony.}
  - {plan: {verb: wait, agent: we, location: sea}, text: We wait at sea.}
  - {plan: {verb: score, tense: past, agent: we, time: {noun: inning, ordinal: 9}}, text: We scored in the ninth inning.}
  - {plan: {verb: cry, tense: past, agent: she, time: birth}, text: She cried at birth.}
  - {plan: {noun: allergy, definite: false, qualifier: {noun: latex, definite: false}}, text: an allergy to latex}
  - {plan: {carrier: she, attribute: {adjective: eligible, qualifier: loan}}, text: She is eligible for the loan.}

comparison:
  - {plan: {adjective: quiet, degree: comparative}, text: quieter}
  - {plan: {adjective: playable, degree: comparative}, text: more playable}
  - {plan: {adjective: fraught, degree: comparative}, text: more fraught}

names:
  - {plan: {verb: lead, agent: Philippines}, text: The Philippines leads.}
  - {plan: {verb: lead, agent: Cayman Islands}, text: The Cayman Islands lead.}
  - {plan: {verb: lead, agent: Barbados}, text: Barbados leads.}
  - {plan: {verb: lead, agent: Ivory Coast}, text: Ivory Coast leads.}
  - {plan: {verb: agree, agent: IMF}, text: The IMF agrees.}
  - {plan: {verb: agree, agent: NATO}, text: NATO agrees.}
  - {plan: {verb: sail, agent: we, location: Rhine}, text: We sail on the Rhine.}

guessed names:
  - {plan: {verb: sail, agent: we, location: Barents Sea}, text: We sail in the Barents Sea.}
  - {plan: {verb: sail, agent: we, location: Kiel Canal}, text: We sail on the Kiel Canal.}
  - {plan: {verb: win, agent: Boston Celtics}, text: The Boston Celtics win.}
  - {plan: {verb: win, agent: Green Party}, text: The Green Party wins.}
  - {plan: {verb: win, agent: Billy Rivers}, text: Billy Rivers wins.}
  - {plan: {verb: win, agent: Frank Ocean}, text: Frank Ocean wins.}
  - {plan: {verb: sail, agent: we, location: Indian Ocean}, text: We sail in the Indian Ocean.}
