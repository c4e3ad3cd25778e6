# Ordinary plans that are easy to get wrong, by kind (model-labelled).
# regression-variants.yaml has the same kinds with other words.

measures:
  - {plan: {noun: amoxicillin, count: {value: 250, unit: milligram}}, text: "250 milligrams of amoxicillin"}
  - {plan: {noun: paracetamol, count: {value: 500, unit: milligram}}, text: "500 milligrams of paracetamol"}
  - {plan: {noun: rope, count: {value: 30, unit: meter}}, text: "30 meters of rope"}
  - {plan: {noun: chicken, count: {value: 500, unit: gram}}, text: "500 grams of chicken"}
  - {plan: {noun: mozzarella, count: {value: 125, unit: gram}}, text: "125 grams of mozzarella"}
  - {plan: {noun: space, count: {value: 5, unit: gigabyte}}, text: "5 gigabytes of space"}
  - {plan: {noun: carbon dioxide, count: {value: 3, unit: kilogram}}, text: "3 kilograms of carbon dioxide"}
  - {plan: {noun: RAM, count: {value: 8, unit: gigabyte}}, text: "8 gigabytes of RAM"}
  - {plan: {noun: broth, count: {value: 2, unit: cup}}, text: "2 cups of broth"}

predicate nouns:
  - {plan: {carrier: {and: [oak, elm]}, attribute: {noun: tree, definite: false}}, text: "The oak and the elm are trees."}
  - {plan: {carrier: {and: [Oslo, Bergen]}, attribute: {noun: city, definite: false}}, text: "Oslo and Bergen are cities."}

time expressions:
  - {plan: {verb: pay, tense: past, agent: we, time: {value: 3, unit: hour, preposition: ago}}, text: "We paid 3 hours ago."}
  - {plan: {verb: pay, tense: past, agent: we, time: {value: 45, unit: minute, preposition: ago}}, text: "We paid 45 minutes ago."}
  - {plan: {verb: pay, tense: past, agent: we, time: {noun: day, count: 4, preposition: later}}, text: "We paid four days later."}
  - {plan: {verb: pay, tense: past, agent: we, time: {noun: week, count: 2, preposition: earlier}}, text: "We paid two weeks earlier."}
  - {plan: {verb: pay, tense: future, agent: we, time: {noun: month, postdeterminer: next, determiner: none}}, text: "We will pay next month."}
  - {plan: {verb: pay, tense: past, agent: we, time: {name: June, postdeterminer: last}}, text: "We paid last June."}
  - {plan: {verb: open, agent: we, frequency: daily, exception: today}, text: ["We open daily, except today.", "We open daily except today."]}
  - {plan: {verb: prefer, agent: we, patient: tomorrow}, text: "We prefer tomorrow."}
  - {plan: {noun: forecast, possessor: tomorrow}, text: "tomorrow's forecast"}
  - {plan: {adjective: warm, than: yesterday}, text: "warmer than yesterday"}

modifiers of a whole list:
  - {plan: {verb: sing, agent: {and: [Ana, Ben], apposition: {noun: nurse, quantifier: both}}}, text: "Ana and Ben, both nurses, sing."}
  - {plan: {and: [cup, saucer], one_determiner: true, qualifier: {noun: shelf, preposition: on}}, text: "the cup and saucer on the shelf"}
  - {plan: {agent: Ana, modal: should, perfect: true, mood: interrogative, and: [{verb: eat}, {verb: sleep}]}, text: "Should Ana have eaten and slept?"}
  - {plan: {agent: crew, tense: future, perfect: true, mood: interrogative, and: [{verb: land}, {verb: refuel}]}, text: "Will the crew have landed and refueled?"}

notional agreement:
  - {plan: {verb: wait, agent: {noun: number, definite: false, qualifier: {noun: visitor, number: plural, definite: false}}}, text: "A number of visitors wait."}
  - {plan: {verb: fail, agent: {noun: couple, definite: false, qualifier: {noun: test, number: plural, definite: false}}}, text: "A couple of tests fail."}

plural given as input:
  - {plan: {noun: phenomena, count: 2}, text: "two phenomena"}
  - {plan: {noun: criteria, count: 3}, text: "three criteria"}
  - {plan: {noun: alumni, count: 2}, text: "two alumni"}
  - {plan: {noun: fungi, count: 2}, text: "two fungi"}
  - {plan: {carrier: {noun: criteria}, attribute: strict}, text: "The criteria are strict."}
  - {plan: {carrier: {noun: earbuds}, attribute: clean}, text: "The earbuds are clean."}
  - {plan: {noun: trousers, count: 1}, text: "one pair of trousers"}
  - {plan: {noun: goggles, count: 1}, text: "one pair of goggles"}

compound plurals:
  - {plan: {noun: degree Kelvin, count: 2}, text: "two degrees Kelvin"}
  - {plan: {noun: euro a month, count: 9}, text: "nine euros a month"}
  - {plan: {noun: end of year report, count: 2}, text: "two end of year reports"}
  - {plan: {noun: point of sale terminal, count: 2}, text: "two point of sale terminals"}

mass nouns:
  - {plan: {verb: order, agent: we, patient: {noun: signage, definite: false}}, text: "We order signage."}
  - {plan: {verb: have, agent: she, patient: {noun: hypertension, definite: false}}, text: "She has hypertension."}

quantifiers:
  - {plan: {noun: wine, quantifier: many}, text: "many wines"}
  - {plan: {noun: nurse, quantifier: both, count: 3}, error: [both]}

superlative as participant:
  - {plan: {verb: win, agent: {adjective: fast, degree: superlative, qualifier: {noun: runner, number: plural}}}, text: "The fastest of the runners wins."}
  - {plan: {verb: choose, agent: we, patient: {adjective: cheap, degree: superlative}}, text: "We choose the cheapest."}

commas:
  - {plan: {verb: ask, agent: we, patient: Ben, content: {verb: wait, connective: however}}, text: ["We ask Ben, however, to wait.", "We ask Ben to wait, however."]}
  - {plan: {tense: past, and: [{verb: knock, agent: Ana}, {verb: leave, agent: she, connective: then}]}, text: ["Ana knocked and then she left.", "Ana knocked, and then she left."]}

copular clauses:
  - {plan: {carrier: bike, possessor: Ana}, text: "The bike is Ana's."}
  - {plan: {verb: be, attribute: easy, content: {verb: open, patient: lid}}, text: "It is easy to open the lid."}

countable nouns after a measure:
  - {plan: {noun: apple, count: {value: 2, unit: kilogram}}, text: 2 kilograms of apples}
  - {plan: {noun: coffee, count: 2}, text: two coffees}
  - {plan: {noun: furniture, count: 3}, text: three pieces of furniture}
  - {plan: {noun: machines, count: 1}, text: one machine}

standard of comparison:
  - plan: {carrier: rent, attribute: {adjective: high, than: {name: Paris, preposition: in}}}
    text: The rent is higher than in Paris.
  - {plan: {noun: economy, ordinal: 1, describer: {adjective: large, degree: superlative}}, text: the largest economy}
  - {plan: {noun: economy, ordinal: 2, describer: {adjective: large, degree: superlative}}, text: [the second largest economy, the second-largest economy]}

names that take an article:
  - {plan: {verb: lead, agent: {name: United States}, location: {name: Netherlands}}, text: The United States leads in the Netherlands.}
  - {plan: {noun: economy, possessor: {name: United States}}, text: "the United States' economy"}
  - {plan: {name: United States, determiner: none}, text: United States}
  - {plan: {noun: office, classifier: {name: United Kingdom}}, text: the United Kingdom office}

periods and years:
  - {plan: {verb: rise, agent: it, tense: past, time: {noun: quarter, ordinal: 3, qualifier: 2024}}, text: It rose in the third quarter of 2024.}
  - {plan: {verb: rise, agent: it, tense: past, time: Q3}, text: It rose in Q3.}
  - {plan: {verb: rise, agent: it, tense: past, time: {noun: quarter, describer: last, determiner: none}}, text: It rose last quarter.}
  - {plan: {verb: score, agent: she, tense: past, time: {noun: half, ordinal: 2}}, text: She scored in the second half.}
  - {plan: {verb: arrive, agent: it, tense: future, time: {noun: day, count: 3}}, text: It will arrive in three days.}
  - {plan: {noun: result, qualifier: {value: 2019, preposition: since}}, text: the result since 2019}

fixed prepositions:
  - {plan: {verb: win, tense: past, agent: Arsenal, location: home}, text: Arsenal won at home.}
  - {plan: {verb: sleep, agent: cat, location: in the garden}, text: The cat sleeps in the garden.}
  - {plan: {carrier: price, tense: past, attribute: {adjective: up, modifier: {value: 5, unit: percent}}}, text: The price was up 5%.}

inflected verbs:
  - {plan: {verb: chased, agent: dog, patient: cat}, error: [Did you mean 'chase']}
  - {plan: {verb: walks, agent: dog, tense: past}, error: [Did you mean 'walk']}
  - {plan: {verb: embed, agent: she, patient: link}, text: She embeds the link.}
  - {plan: {verb: beam, agent: she, tense: past}, text: She beamed.}
  # An omitted later mention leaves the modifiers of the first in place.
  - plan: {and: [{verb: fall, agent: {noun: price, qualifier: ticket, id: p}}, {verb: rise, agent: {id: p}}]}
    text: The price of the ticket falls and rises.
  - plan: {and: [{verb: fall, agent: {noun: price, number: plural, qualifier: ticket, id: p}}, {carrier: {id: p}, attribute: low}]}
    text: The prices of the ticket fall and are low.


rank as a manner:
  - {plan: {verb: finish, tense: past, agent: Ana, manner: {ordinal: 2}}, text: Ana finished second.}
  - {plan: {verb: arrive, agent: Ana, manner: {ordinal: 22, qualifier: {value: 30}}}, text: Ana arrives 22nd of 30.}
  - {plan: {verb: finish, agent: Ana, manner: {ordinal: 2, noun: place}}, text: Ana finishes in second place.}
  - {plan: {verb: finish, agent: we, manner: {and: [{ordinal: 2}, {ordinal: 3}]}}, text: We finish second and third.}
  - {plan: {verb: finish, agent: Ana, manner: {ordinal: 2, preposition: with}}, text: Ana finishes with the second.}

question about an amount without a noun:
  - {plan: {verb: cost, agent: it, ask: theme.count}, text: "How much does it cost?"}
  - {plan: {verb: pay, voice: passive, tense: past, ask: theme.count}, text: "How much was paid?"}
  - {plan: {verb: rise, agent: it, ask: extent.count}, text: "By how much does it rise?"}
  - {plan: {verb: run, agent: it, ask: distance.count}, text: "How far does it run?"}
  - {plan: {verb: last, agent: it, ask: duration.count}, text: "For how long does it last?"}
  - {plan: {carrier: fare, ask: attribute.count}, text: "How much is the fare?"}
  - {plan: {verb: cost, agent: it, theme: dollar, ask: theme.count}, text: "How many dollars does it cost?"}
  - {plan: {verb: sell, agent: you, ask: theme.count}, text: "How many do you sell?"}

inherent comparatives:
  - {plan: {adjective: superior, degree: comparative}, text: superior}
  - {plan: {adjective: senior, degree: comparative}, text: more senior}
