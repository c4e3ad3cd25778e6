# The kinds in regressions.yaml with other words, and related conventions (model-labelled).

measures:
  - {plan: {noun: rice, count: {value: 2, unit: kilogram}}, text: 2 kilograms of rice}
  - {plan: {noun: metformin, count: {value: 500, unit: milligram}}, text: 500 milligrams of metformin}
  - {plan: {noun: zolpidem, count: {value: 5, unit: milligram}}, text: 5 milligrams of zolpidem}
  - {plan: {noun: carrot, count: {value: 500, unit: gram}}, text: 500 grams of carrots}
  - {plan: {noun: lentils, count: {value: 200, unit: gram}}, text: 200 grams of lentils}
  - {plan: {noun: chicken, countable: true, count: {value: 3, unit: kilogram}}, text: 3 kilograms of chickens}
  - {plan: {noun: user, count: {value: 40, unit: percent}}, text: 40% of users}

counted mass nouns and pairs:
  - {plan: {noun: advice, count: 1}, text: one piece of advice}
  - {plan: {noun: bread, count: 2, describer: fresh}, text: two loaves of fresh bread}
  - {plan: {verb: arrive, agent: {noun: equipment, count: 4, determiner: this}}, text: These four pieces of equipment arrive.}
  - {plan: {noun: jeans, count: 2}, text: two pairs of jeans}
  - {plan: {carrier: {noun: scissors, count: 1}, attribute: missing}, text: One pair of scissors is missing.}
  - {plan: {noun: wine, count: 3}, text: three wines}
  - {plan: {noun: furniture, count: 2, countable: true}, text: two furnitures}
  - {plan: {verb: buy, agent: we, patient: {noun: scissors, definite: false}}, text: We buy scissors.}

quantifiers:
  - {plan: {noun: coffee, quantifier: several}, text: several coffees}
  - {plan: {noun: furniture, quantifier: many}, text: much furniture}
  - {plan: {noun: furniture, quantifier: several}, text: several pieces of furniture}
  - {plan: {noun: advice, quantifier: each}, text: each piece of advice}
  - {plan: {noun: space, quantifier: much}, text: much space}
  - {plan: {noun: rope, quantifier: less}, text: less rope}
  - {plan: {noun: coffee, quantifier: a lot of}, text: a lot of coffee}
  - {plan: {noun: door, quantifier: both, count: 4}, error: [both]}
  - {plan: {noun: door, determiner: both, count: 4}, error: [both]}
  - {plan: {noun: door, quantifier: all, count: 4}, text: all four doors}
  - {plan: {noun: door, quantifier: many, count: 40}, text: many of the 40 doors}

predicate nouns:
  - {plan: {carrier: {and: [Mars, Venus]}, attribute: {noun: planet, definite: false}}, text: Mars and Venus are planets.}
  - {plan: {carrier: {noun: whale, number: plural, definite: false}, attribute: {noun: mammal, definite: false}}, text: Whales are mammals.}
  - {plan: {carrier: {and: [Ana, Ben]}, attribute: {noun: team, definite: false}}, text: Ana and Ben are a team.}
  - {plan: {carrier: delays, attribute: {noun: problem, definite: false}}, text: The delays are a problem.}
  - plan: {carrier: {and: [China, India]}, attribute: {noun: market, describer: {adjective: large, degree: superlative}}}
    text: China and India are the largest markets.
  - {plan: {carrier: {or: [Mars, Venus]}, attribute: {noun: planet, definite: false}}, text: Mars or Venus is a planet.}

time expressions:
  - {plan: {verb: leave, tense: past, agent: we, time: {noun: week, preposition: ago}}, text: We left a week ago.}
  - plan: {verb: leave, tense: past, agent: we, time: {noun: year, count: 2, preposition: ago, limiter: only}}
    text: We left only two years ago.
  - {plan: {verb: leave, tense: past, agent: we, time: {value: 10, unit: second, preposition: later}}, text: We left 10 seconds later.}
  - {plan: {verb: live, agent: we, distance: {value: 3, unit: mile, preposition: away}}, text: We live 3 miles away.}
  - {plan: {verb: leave, agent: we, time: {name: Friday, postdeterminer: next}}, text: We leave next Friday.}
  - {plan: {verb: leave, agent: we, time: {noun: week, postdeterminer: next}}, text: We leave in the next week.}
  - {plan: {verb: leave, agent: we, time: {value: 3, unit: hour}}, text: We leave in 3 hours.}
  - {plan: {verb: rise, agent: it, time: {noun: day, number: plural, describer: recent, definite: false}}, text: It rises in recent days.}
  - {plan: {verb: fail, agent: it, time: {noun: night, qualifier: storm}}, text: It fails on the night of the storm.}
  - {plan: {verb: fail, agent: it, time: outage}, text: It fails during the outage.}
  - {plan: {noun: revenue, possessor: last year}, text: "last year's revenue"}
  - {plan: {carrier: today, attribute: warm}, text: Today is warm.}
  - {plan: {adjective: high, than: last week}, text: higher than last week}
  - {plan: {adjective: high, than: expected}, text: higher than expected}

periods and years:
  - {plan: {verb: rise, agent: it, time: Q1 2025}, text: It rises in Q1 2025.}
  - {plan: {verb: rise, agent: it, time: 2024Q3}, text: It rises in the third quarter of 2024.}
  - {plan: {verb: rise, agent: it, time: FY24}, text: It rises in FY24.}
  - {plan: {verb: rise, agent: it, time: H2}, text: It rises in H2.}
  - {plan: {verb: rise, agent: it, time: 2023-24}, text: It rises in 2023-24.}
  - {plan: {verb: rise, agent: it, time: 2023/24}, text: It rises in 2023/24.}
  - {plan: {verb: rise, agent: it, time: Week 12}, text: It rises in Week 12.}
  - {plan: {verb: rise, agent: it, time: week 12}, text: It rises in week 12.}
  - {plan: {verb: rise, agent: it, time: early March}, text: It rises in early March.}
  - {plan: {verb: rise, agent: it, time: Sep 2024}, text: It rises in Sep 2024.}
  - {plan: {verb: rise, agent: it, time: March 5}, text: It rises on March 5.}
  - {plan: {verb: rise, agent: it, time: the 1990s}, text: It rises in the 1990s.}
  - {plan: {noun: end, qualifier: 2023}, text: the end of 2023}
  - {plan: {noun: total, qualifier: 2023}, text: "the total of 2,023"}
  - {plan: {verb: grow, agent: it, duration: {value: 2030, preposition: until}}, text: It grows until 2030.}
  - {plan: {adjective: high, than: {value: 2023, preposition: in}}, text: higher than in 2023}

modifiers of a whole list:
  - plan: {verb: win, agent: {and: [Ana, Ben, Cy], apposition: {noun: student, quantifier: all}}}
    text: "Ana, Ben and Cy, all students, win."
  - {plan: {and: [knife, fork], one_determiner: true, qualifier: {noun: table, preposition: on}}, text: the knife and fork on the table}
  - plan: {agent: Ana, modal: could, progressive: true, mood: interrogative, and: [{verb: sing}, {verb: dance}]}
    text: "Could Ana be singing and dancing?"
  - plan: {patient: car, tense: future, voice: passive, mood: interrogative, and: [{verb: wash}, {verb: wax}]}
    text: "Will the car be washed and waxed?"
  - plan: {agent: Ana, perfect: true, progressive: true, mood: interrogative, and: [{verb: sing}, {verb: dance}]}
    text: "Has Ana been singing and dancing?"
  - {plan: {agent: Ana, modal: have to, mood: interrogative, and: [{verb: sing}, {verb: dance}]}, text: "Does Ana have to sing and dance?"}

notional agreement:
  - plan: {verb: grow, agent: {noun: number, qualifier: {noun: visitor, number: plural, definite: false}}}
    text: The number of visitors grows.
  - plan: {verb: score, tense: past, patient: {noun: total, definite: false, qualifier: {noun: goal, count: 12}}, voice: passive}
    text: A total of 12 goals were scored.
  - {plan: {verb: remain, agent: {noun: rest, qualifier: they}}, text: The rest of them remain.}
  - {plan: {verb: remain, agent: {noun: rest, qualifier: water}}, text: The rest of the water remains.}
  - {plan: {verb: fail, agent: {noun: handful, definite: false, qualifier: {noun: nodes, definite: false}}}, text: A handful of nodes fail.}

plural given as input:
  - {plan: {noun: cities, count: 1}, text: one city}
  - {plan: {noun: children, count: 1}, text: one child}
  - {plan: {noun: analyses, count: 2}, text: two analyses}
  - {plan: {carrier: boxes, attribute: heavy}, text: The boxes are heavy.}
  - {plan: {carrier: {noun: widgets}, attribute: ready}, text: The widgets are ready.}
  - {plan: {carrier: {noun: flanges}, attribute: ready}, text: The flanges are ready.}
  - {plan: {carrier: news, attribute: good}, text: The news is good.}
  - {plan: {noun: shelves, determiner: each}, text: each shelf}
  - {plan: {noun: team, classifier: sales}, text: the sales team}

compound plurals:
  - {plan: {noun: degree Fahrenheit, count: 5}, text: five degrees Fahrenheit}
  - {plan: {noun: dollar an hour, count: 20}, text: 20 dollars an hour}
  - {plan: {noun: state of the art model, count: 2}, text: two state of the art models}
  - {plan: {noun: proof of concept, count: 2}, text: two proofs of concept}
  - {plan: {noun: denial of service attack, count: 2}, text: two denial of service attacks}
  - {plan: {noun: out of office reply, count: 2}, text: two out of office replies}
  - {plan: {noun: cup of green tea, count: 2}, text: two cups of green tea}

superlatives:
  - plan: {verb: give, agent: we, theme: prize, recipient: {adjective: young, degree: superlative}}
    text: We give the prize to the youngest.
  - {plan: {verb: buy, agent: we, patient: {adjective: expensive, degree: superlative}}, text: We buy the most expensive.}
  - plan: {noun: city, ordinal: 1, describer: {adjective: populous, degree: superlative}, qualifier: France}
    text: the most populous city in France
  - {plan: {noun: city, ordinal: 3, describer: {adjective: big, degree: superlative}}, text: the third biggest city}
  - {plan: {noun: day, ordinal: 1, describer: warm}, text: the first warm day}

commas:
  - {plan: {tense: past, agent: Ana, and: [{verb: knock}, {verb: leave, connective: then}]}, text: Ana knocked and then left.}
  - {plan: {tense: past, agent: it, and: [{verb: fail}, {verb: restart, connective: later}]}, text: It failed and later restarted.}
  - {plan: {verb: want, agent: we, content: {verb: stay, connective: nevertheless}}, text: "We want, nevertheless, to stay."}

copular clauses:
  - {plan: {carrier: keys, possessor: I}, text: The keys are mine.}
  - {plan: {carrier: fault, possessor: driver, tense: past, polarity: negative}, text: "The fault was not the driver's."}
  - {plan: {attribute: important, content: {verb: close, patient: valve}}, text: It is important to close the valve.}
  - {plan: {attribute: hard, content: {verb: read, agent: Ana, patient: it}}, text: It is hard for Ana to read it.}
  - {plan: {attribute: clear, content: {verb: open, patient: lid}}, text: It is clear that the lid opens.}
  - {plan: {carrier: she, attribute: happy, content: {verb: help, patient: Ben}}, text: She is happy to help Ben.}

standard of comparison:
  - {plan: {adjective: busy, than: {name: Monday, preposition: on}}, text: busier than on Monday}
  - {plan: {adjective: high, degree: equative, than: {name: Rome, preposition: in}}, text: as high as in Rome}
  - {plan: {adjective: high, than: {and: [Rome, Oslo], preposition: in}}, text: higher than in Rome and Oslo}
  - {plan: {adjective: high, than: in Rome}, text: higher than in Rome}
  - {plan: {adjective: high, than: than Rome}, text: higher than Rome}
  - {plan: {adjective: high, than: {name: Rome, preposition: compared with}}, text: higher compared with Rome}
  - plan: {noun: rent, definite: false, describer: {adjective: low, than: {noun: capital, preposition: in}}}
    text: a lower rent than in the capital
  - {plan: {adjective: quiet, than: {verb: rain, preposition: when}}, text: quieter than when it rains}
  - {plan: {verb: open, agent: we, exception: on Sundays}, text: "We open, except on Sundays."}
  - {plan: {verb: meet, agent: we, substitution: {name: Rome, preposition: in}}, text: We meet instead of in Rome.}

names that take an article:
  - plan: {verb: export, agent: United Kingdom, destination: Netherlands, patient: it}
    text: The United Kingdom exports it to the Netherlands.
  - {plan: {verb: go, agent: we, destination: the Netherlands}, text: We go to the Netherlands.}
  - {plan: {name: the Netherlands, definite: true}, text: the Netherlands}
  - {plan: {noun: coast, possessor: Netherlands}, text: "the Netherlands' coast"}
  - {plan: {verb: study, agent: she, location: University of Oslo}, text: She studies at the University of Oslo.}
  - {plan: {verb: go, agent: we, destination: Cook Islands}, text: We go to the Cook Islands.}
  - {plan: {and: [United States, Canada]}, text: the United States and Canada}

locations and complements:
  - {plan: {verb: wait, agent: we, location: airport}, text: We wait at the airport.}
  - {plan: {verb: lie, agent: it, location: shelf}, text: It lies on the shelf.}
  - {plan: {verb: work, agent: we, location: {noun: home}}, text: We work at home.}
  - {plan: {verb: go, agent: we, destination: {noun: home}}, text: We go home.}
  - {plan: {verb: go, agent: we, destination: home}, text: We go home.}
  - {plan: {verb: play, agent: we, location: Wembley Stadium}, text: We play at Wembley Stadium.}
  - {plan: {verb: live, agent: we, location: Elm Street}, text: We live on Elm Street.}
  - {plan: {verb: live, agent: we, location: {street: Elm, street_type: Street}}, text: We live on Elm Street.}
  - {plan: {verb: arrive, agent: we, destination: Heathrow Airport}, text: We arrive at Heathrow Airport.}
  - {plan: {verb: stand, agent: rate, location: {value: 5, unit: percent}}, text: The rate stands at 5%.}
  - {plan: {verb: travel, agent: we, means: train}, text: We travel by train.}
  - {plan: {verb: beat, tense: past, agent: Leeds, patient: Hull, manner: {won: 3, lost: 1}}, text: Leeds beat Hull 3-1.}
  - {plan: {verb: win, tense: past, agent: Leeds, result: {won: 3, lost: 1}}, text: Leeds won 3-1.}
  - {plan: {noun: increase, definite: false, qualifier: {noun: cost, number: plural, definite: false}}, text: an increase in costs}
  - {plan: {noun: increase, definite: false, qualifier: {value: 5, unit: percent}}, text: an increase of 5%}
  - plan: {noun: increase, definite: false, qualifier: [{value: 5, unit: percent}, {noun: costs, definite: false}]}
    text: an increase of 5% in costs
  - {plan: {noun: reason, qualifier: delay}, text: the reason for the delay}
  - {plan: {noun: cost, qualifier: {verb: move}}, text: the cost of moving}
  - {plan: {adjective: responsible, qualifier: {verb: test, patient: it}}, text: responsible for testing it}
  - {plan: {carrier: sales, attribute: {adjective: down, modifier: {noun: point, count: 3}}}, text: The sales are down three points.}
  - {plan: {carrier: it, attribute: {adverb: up, modifier: {value: 2, unit: percent}}}, text: It is up 2%.}

strings with their own preposition or article:
  - {plan: {verb: chase, agent: a dog, patient: the cats}, text: A dog chases the cats.}
  - {plan: {verb: bark, agent: the dogs}, text: The dogs bark.}
  - {plan: {verb: sleep, agent: it, location: the garden}, text: It sleeps in the garden.}
  - {plan: {verb: sleep, agent: it, location: the shelf}, text: It sleeps on the shelf.}
  - {plan: {verb: sleep, agent: it, location: under the beds}, text: It sleeps under the beds.}
  - {plan: {verb: live, agent: we, location: near Paris}, text: We live near Paris.}
  - {plan: {verb: leave, agent: we, time: after lunch}, text: We leave after lunch.}
  - {plan: {verb: leave, agent: we, time: on Monday}, text: We leave on Monday.}
  - {plan: {verb: leave, agent: we, time: at 5pm}, text: We leave at 5pm.}
  - {plan: {verb: leave, agent: we, time: since 2019}, text: We leave since 2019.}
  - {plan: {verb: leave, agent: we, time: every Monday}, text: We leave every Monday.}
  - {plan: {verb: leave, agent: we, time: this quarter}, text: We leave this quarter.}
  - {plan: {verb: wait, agent: we, duration: for two hours}, text: We wait for two hours.}
  - {plan: {verb: wait, agent: we, duration: two hours}, text: We wait for two hours.}
  - {plan: {verb: wait, agent: we, duration: an hour}, text: We wait for an hour.}
  - {plan: {verb: wait, agent: we, patient: for the bus}, text: We wait for the bus.}
  - {plan: {verb: give, agent: we, theme: it, recipient: to the editor}, text: We give it to the editor.}
  - {plan: {verb: give, agent: we, theme: it, recipient: to Ana, dative_shift: true}, text: We give it to Ana.}
  - {plan: {verb: see, patient: it, agent: by Ana, voice: passive}, text: It is seen by Ana.}
  - {plan: {verb: stay, agent: we, reason: due to rain}, text: We stay due to rain.}
  - {plan: {verb: cut, agent: we, patient: it, instrument: with a knife}, text: We cut it with a knife.}
  - {plan: {verb: go, agent: we, accompaniment: {text: with the others}}, text: We go with the others.}
  - {plan: {verb: go, agent: we, source: from here}, text: We go from here.}
  - {plan: {verb: go, agent: we, destination: {noun: to the lake, preposition: to}}, text: We go to the lake.}
  - {plan: {noun: cat, qualifier: on the roof}, text: the cat on the roof}
  - {plan: {carrier: it, attribute: in the garden}, text: It is in the garden.}
  - {plan: {carrier: it, attribute: a dog}, text: It is a dog.}
  - {plan: {carrier: it, attribute: in stock}, text: It is in stock.}
  - {plan: {verb: buy, agent: we, patient: some milk}, text: We buy some milk.}
  - {plan: {verb: buy, agent: we, patient: no tickets}, text: We buy no tickets.}
  - {plan: {verb: buy, agent: we, patient: 3 tickets}, text: We buy 3 tickets.}
  - {plan: {verb: buy, agent: we, patient: {noun: a dog, definite: false}}, text: We buy a dog.}
  - {plan: {verb: buy, agent: we, patient: {noun: the dog, determiner: the}}, text: We buy the dog.}
  - {plan: {noun: a dog, number: plural}, error: [determiner]}
  - {plan: {noun: the dogs, quantifier: all}, text: all the dogs}
  - {plan: {verb: call, agent: we, patient: on call engineer}, text: We call the on call engineer.}
  - {plan: {verb: pay, agent: we, purpose: down payment}, text: We pay for the down payment.}

inflected verbs:
  - {plan: {verb: stopped, agent: it}, error: [Did you mean 'stop']}
  - {plan: {verb: carries, agent: it}, error: [Did you mean 'carry']}
  - {plan: {verb: running, agent: it}, error: [Did you mean 'run']}
  - {plan: {verb: went, agent: it}, error: [Did you mean 'go']}
  - {plan: {verb: picked up, agent: it}, error: [Did you mean 'pick up']}
  - {plan: {verb: SELL, agent: it}, error: [sell]}
  - {plan: {verb: Sell, agent: it}, error: [upper case, sell]}
  - {plan: {verb: geofenced, agent: it}, error: [inflected]}
  - {plan: {verb: debit, agent: it, tense: past}, text: It debited.}
  - {plan: {verb: exceed, agent: it}, text: It exceeds.}
  - {plan: {verb: focus, agent: it}, text: It focuses.}
  - {plan: {verb: ping, agent: it}, text: It pings.}
  - {plan: {noun: milk, describer: {past_participle: frozen}}, text: the frozen milk}

extent:
  - plan: {verb: rise, tense: past, agent: it, time: 2024, destination: 6, source: 5, extent: {value: 12, unit: percent}}
    text: It rose by 12% from five to six in 2024.
  - {plan: {verb: win, tense: past, agent: Leeds, extent: {noun: goal, count: 2}}, text: Leeds won by two goals.}
  - {plan: {verb: cut, agent: we, patient: price, extent: {numerator: 1, denominator: 2}}, text: We cut the price by half.}
  - {plan: {verb: fall, agent: it, extent: {adverb: slightly}}, text: It falls slightly.}
  - {plan: {verb: fall, agent: it, extent: slightly}, text: It falls slightly.}
  - {plan: {verb: fall, agent: it, ask: extent}, text: "By how much does it fall?"}

zero as negation:
  - {plan: {existential: true, theme: {noun: error, count: 0, negate_zero: true}}, text: There are no errors.}
  - {plan: {verb: fail, agent: {noun: test, count: 0, negate_zero: true, describer: new}}, text: No new tests fail.}
  - {plan: {noun: furniture, count: 0, negate_zero: true}, text: no furniture}
  - {plan: {noun: milk, count: {value: 0, unit: liter}, negate_zero: true}, text: no milk}
  - {plan: {noun: test, count: 0, negate_zero: true, definite: true}, text: none of the tests}
  - {plan: {pronoun: they, count: 0, negate_zero: true}, text: none of them}
  - {plan: {count: 0, qualifier: they, negate_zero: true}, text: none of them}
  - plan: {verb: have, agent: we, polarity: negative, theme: {noun: message, count: 0, negate_zero: true}}
    text: We do not have any messages.
  - {plan: {noun: message, count: 1, negate_zero: true}, text: one message}
  - {plan: {noun: message, count: 0}, text: zero messages}
  - {plan: {noun: message, count: 0, negate_zero: true, quantifier: all}, error: [negate_zero]}

lists whose members contain separators:
  - {plan: {and: [Peru, Chile, Bosnia and Herzegovina]}, text: "Peru, Chile, and Bosnia and Herzegovina"}
  - {plan: {or: [Peru, Bosnia and Herzegovina]}, text: Peru or Bosnia and Herzegovina}
  - {plan: {and: [research and development, marketing], determiner: none}, text: "research and development, and marketing"}
  - {plan: {and: [{name: "Paris, Texas"}, Oslo]}, text: "Paris, Texas, and Oslo"}
  - {plan: {or: [Oslo, {text: "red, round"}, Rome]}, text: "Oslo; red, round; or Rome"}
  - plan: {verb: thank, agent: we, patient: {and: [{name: Ana, apposition: mayor}, {name: Ben, apposition: clerk}, Cy]}}
    text: "We thank Ana, the mayor; Ben, the clerk; and Cy."
  - {plan: {and: [{city: Salem, state: Oregon}, {city: Reno, state: Nevada}, Oslo]}, text: "Salem, Oregon; Reno, Nevada; and Oslo"}
  - {plan: {and: [{date: 2024-03-05}, {date: 2024-03-06}, {date: 2024-03-09}]}, text: "March 5, 2024; March 6, 2024; and March 9, 2024"}

nested quotation:
  - plan: {verb: say, agent: Ana, content: {verb: say, agent: Ben, quote: true, content: {verb: rain, quote: true}}}
    text: "Ana says, \"Ben says, 'It rains.'\""
  - plan: {verb: say, agent: Ana, front: content, content: {verb: say, agent: Ben, quote: true, content: {verb: rain, quote: true}}}
    text: "\"Ben says, 'It rains,'\" Ana says."
  - plan: {verb: say, agent: Ana, content: {verb: ask, agent: Ben, quote: true, content: {verb: rain, mood: interrogative, quote: true}}}
    text: "Ana says, \"Ben asks, 'Does it rain?'\""
  - plan: {verb: say, agent: I, content: {verb: say, agent: Ana, quote: true, content: {verb: say, agent: Ben, quote: true, content: {verb: rain, quote: true}}}}
    text: "I say, \"Ana says, 'Ben says, \"It rains.\"'\""
  - plan: {verb: say, agent: Ana, content: {verb: eat, agent: I, quote: true, patient: {noun: pie, definite: false, classifier: {noun: apple, quote: true}}}}
    text: "Ana says, \"I eat an 'apple' pie.\""

strings that keep their number:
  - {plan: {carrier: they, attribute: a customer}, text: They are a customer.}
  - {plan: {carrier: they, attribute: with the doctor}, text: They are with the doctor.}
  - {plan: {noun: the pie, quantifier: half}, text: half the pie}
