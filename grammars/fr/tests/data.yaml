# The plan features for numbers, amounts, periods and lists in reports, by example (model-labelled).

data:
  - {plan: {value: 1234567, notation: compact}, text: "1,2\u00a0million"}
  - {plan: {value: 2500000, currency: EUR, notation: compact}, text: "2,5\u00a0millions d'euros"}
  - {plan: {noun: utilisateur, count: {value: 2000000, notation: compact}}, text: "2\u00a0millions d'utilisateurs"}
  - {plan: {value: 23.988, currency: EUR}, text: "23,99\u00a0€"}
  - {plan: {noun: jour, count: {value: 3, to: 5}}, text: trois à cinq jours}
  - plan: {verb: augmenter, tense: past, agent: {noun: vente, number: plural}, extent: {value: 12, unit: percent}, time: {quarter: 3, year: 2024}}
    text: "Les ventes ont augmenté de 12\u202f% au troisième trimestre 2024."
  - {plan: {verb: payer, tense: past, agent: nous, time: {date: "2024-03-02", relative_to: "2024-03-05"}}, text: Nous avons payé il y a trois jours.}
  - {plan: {verb: avoir, agent: vous, theme: {noun: message, count: 0, negate_zero: true}}, text: Vous n'avez aucun message.}
  - {plan: {verb: répondre, agent: {and: [Anne, Paul, Luc, Léa, Marc], max_members: 2}}, text: "Anne, Paul et trois autres répondent."}

notation:
  - {plan: {value: 1960000, notation: compact}, text: "2\u00a0millions"}
  - {plan: {value: 999999.9, notation: compact}, text: "1\u00a0million"}
  - {plan: {value: 1500000000, currency: EUR, notation: compact}, text: "1,5\u00a0milliard d'euros"}
  - {plan: {value: 1200000, currency: EUR, notation: compact_short}, text: "1,2\u00a0M\u00a0€"}
  - {plan: {value: 45600, notation: compact_short}, text: "45,6\u00a0k"}
  - {plan: {value: 45600, currency: EUR, notation: compact}, text: "45\u202f600\u00a0€"}
  - {plan: {value: 1000000, unit: tonne, notation: compact}, text: "1\u00a0million de tonnes"}
  - {plan: {value: 3000000, unit: km, notation: compact}, text: "3\u00a0millions de km"}
  - {plan: {value: 1000000, unit: hour, notation: compact, digits: false}, text: "un million d'heures"}
  - {plan: {verb: voter, agent: {noun: personne, count: {value: 1200000, notation: compact}}}, text: "1,2\u00a0million de personnes votent."}
  - {plan: {verb: servir, agent: il, frequency: {value: 2000000, notation: compact}}, text: "Il sert 2\u00a0millions de fois."}
  - {plan: {noun: boîte, count: 1.0}, text: "une boîte"}
  - {plan: {value: 1.96, unit: kilometer, decimals: 1}, text: "2,0\u00a0kilomètres"}
  - {plan: {value: 1.94, unit: kilometer, decimals: 1}, text: "1,9\u00a0kilomètre"}
  - {plan: {noun: jour, ordinal: {value: 2, signed: true}}, error: [ordinal, signed]}

signs and ranges:
  - {plan: {noun: point, count: {value: -2, to: 0}, negate_zero: true}, text: -2 à 0 point}
  - {plan: {value: 5, unit: percent, signed: true}, text: "+5\u202f%"}
  - {plan: {value: 5, signed: true, digits: false}, text: "plus cinq"}
  - {plan: {value: 10, to: 12, unit: percent}, text: "10–12\u202f%"}
  - {plan: {value: 10, to: 12, currency: EUR}, text: "10–12\u00a0€"}
  - {plan: {value: 10, to: 12, unit: percent, preposition: entre}, text: "entre 10 et 12\u202f%"}
  - {plan: {value: -5, to: 2, unit: celsius, style: short}, text: "-5 à 2\u202f°C"}
  - {plan: {noun: semaine, count: {value: 1, to: 2}}, text: "une à deux semaines"}
  - {plan: {value: 900000000, to: 1200000000, currency: EUR, notation: compact}, text: "900\u00a0millions à 1,2\u00a0milliard d'euros"}

numbers in words:
  - {plan: {value: 15, unit: percent, digits: false}, text: "quinze pour cent"}
  - {plan: {value: -0.5, digits: false}, text: "moins zéro virgule cinq"}
  - {plan: {value: 3.025, digits: false}, text: "trois virgule zéro vingt-cinq"}
  - {plan: {value: 1.01, currency: EUR, digits: false}, text: "un euro et un centime"}
  - {plan: {value: -0.5, currency: EUR, digits: false}, text: "moins cinquante centimes"}
  - {plan: {value: 2000000.0, currency: EUR, digits: false}, text: "deux millions d'euros"}
  - {plan: {value: 21.21, currency: GBP, digits: false}, text: "vingt et une livres sterling et vingt et un pence"}
  - {plan: {value: 21.1, unit: tonne, digits: false}, text: "vingt et une virgule un\u00a0tonnes"}

periods:
  - {plan: {noun: résultat, classifier: {quarter: 3}}, text: le résultat du troisième trimestre}
  - {plan: {noun: résultat, classifier: {date: "2024-03"}}, text: le résultat de mars 2024}
  - {plan: {noun: résultat, qualifier: {value: 2019, preposition: depuis}}, text: "le résultat depuis 2019"}
  - {plan: {noun: trimestre, ordinal: 3, qualifier: 2024}, text: "le troisième trimestre de 2024"}
  - {plan: {noun: total, definite: false, qualifier: 2024}, text: "un total de 2\u202f024"}
  - {plan: {verb: partir, agent: il, time: "2024-08"}, text: "Il part en août 2024."}
  - {plan: {verb: partir, agent: il, time: {date: 2024}}, text: "Il part en 2024."}
  - {plan: {verb: partir, agent: il, time: 2024-Q1}, text: "Il part au premier trimestre 2024."}
  - {plan: {noun: résultat, qualifier: {quarter: 2}}, text: "le résultat du deuxième trimestre"}
  - {plan: {noun: résultat, qualifier: {date: "2024-04"}}, text: "le résultat d'avril 2024"}
  - {plan: {date: 2024-Q3, style: short}, text: "le T3 2024"}

relative dates:
  - {plan: {verb: partir, agent: il, time: {date: 2024-03-06, relative_to: 2024-03-05}}, text: "Il part demain."}
  - {plan: {verb: partir, agent: il, time: {date: 2024-03-12, relative_to: 2024-03-05}}, text: "Il part dans une semaine."}
  - {plan: {verb: dormir, agent: il, time: {date: 2024-03-02, relative_to: 2024-03-05, preposition: depuis}}, text: "Il dort depuis trois jours."}
  - {plan: {noun: résultat, qualifier: {date: 2024-03-04, relative_to: 2024-03-05}}, text: "le résultat d'hier"}
  - {plan: {noun: résultat, qualifier: {date: "2024-02", relative_to: 2024-03-05}}, text: "le résultat du mois dernier"}
  - {plan: {date: "2025", relative_to: 2024-03-05}, text: "l'année prochaine"}
  - {plan: {date: "2024", relative_to: 2024-03-05}, text: "cette année"}
  - {plan: {date: 2022-03-05, relative_to: 2024-03-05}, text: "il y a deux ans"}
  - {plan: {date: "2024-03-02T09:00", relative_to: "2024-03-05T10:31:07"}, text: "il y a environ trois jours"}

durations:
  - {plan: {verb: tourner, agent: il, tense: past, duration: PT1H5M}, text: "Il a tourné pendant une heure et cinq minutes."}
  - {plan: {verb: partir, agent: il, time: {time_span: P2W}}, text: "Il part dans deux semaines."}
  - {plan: {carrier: {time_span: PT2H}, attribute: suffisant}, text: "Deux heures sont suffisantes."}
  - {plan: {carrier: {time_span: P1DT2H}, attribute: suffisant}, text: "Un jour et deux heures sont suffisants."}
  - {plan: {noun: retard, definite: false, classifier: {time_span: PT1H}}, text: "un retard d'une heure"}
  - {plan: {time_span: PT1H5M, style: short}, text: "1\u202fh 5\u00a0min"}

long lists:
  - {plan: {verb: parler, agent: il, recipient: {and: [Anne, Paul, Luc], max_members: 2}}, text: "Il parle à Anne, à Paul et à un autre."}
