# Noun phrases, modifiers, numbers and lists.

determiners:
  - {plan: {noun: cat, determiner: this, number: plural}, text: these cats}
  - {plan: {noun: cat, determiner: several}, text: several cats}
  - {plan: {noun: cat, determiner: most}, text: most cats}
  - {plan: {noun: cat, determiner: every, number: plural}, error: singular}
  - {plan: {noun: cat, quantifier: many}, text: many cats}
  - {plan: {noun: milk, quantifier: many}, text: much milk}
  - {plan: {noun: milk, quantifier: a lot of, definite: true}, text: a lot of the milk}
  - {plan: {noun: cat, quantifier: all, possessor: I}, text: all my cats}
  - {plan: {noun: cat, quantifier: all, partitive: true}, text: all of the cats}
  - {plan: {noun: cat, quantifier: few, definite: true, partitive: false}, text: the few cats}
  - {plan: {pronoun: we, quantifier: both}, text: we both}
  - {plan: {pronoun: we, quantifier: some}, text: some of us}
  - {plan: {noun: cat, quantifier: all, multiplier: 2}, error: only one}
  - {plan: {noun: pie, fraction: {numerator: 3, denominator: 4}}, text: three-fourths of the pie}
  - {plan: {noun: pie, fraction: {numerator: 1, denominator: 2}, partitive: false}, text: half the pie}
  - {plan: {noun: price, multiplier: 2}, text: twice the price}
  - {plan: {noun: price, multiplier: 3}, text: three times the price}
  - {plan: {noun: day, postdeterminer: last, count: 2}, text: the last two days}
  - {plan: {noun: day, postdeterminer: other, definite: false}, text: another day}
  - {plan: {noun: day, ordinal: 1, count: 2}, text: the first two days}
  - {plan: {noun: point, count: 27, appraisal: {noun: record}}, text: a record 27 points}
  - {plan: {noun: milk, definite: false}, text: milk}
  - {plan: {noun: milk, definite: false, countable: true}, text: a milk}
  - {plan: {verb: sleep, agent: {noun: cat, quantifier: each, definite: true}}, text: Each of the cats sleeps.}
  - {plan: {verb: sleep, agent: {noun: cat, quantifier: each}}, text: Each cat sleeps.}
  - {plan: {verb: sleep, agent: {pronoun: they, quantifier: neither}}, text: Neither of them sleeps.}
  - {plan: {carrier: {pronoun: we, quantifier: each}, attribute: ready}, text: Each of us is ready.}

without a noun:
  - {plan: {count: 2, qualifier: they}, text: two of them}
  - {plan: {ordinal: 3}, text: the third}
  - {plan: {verb: win, agent: {possessor: I}}, text: Mine wins.}
  - {plan: {verb: win, agent: {describer: {adjective: good, degree: superlative}}}, text: The best wins.}
  - {plan: {verb: win, agent: {determiner: both}}, text: Both win.}
  - {plan: {verb: win, agent: {number: plural}}, error: needs a noun}

possessors:
  - {plan: {noun: toy, possessor: {noun: cat, number: plural}}, text: the cats' toy}
  - {plan: {noun: toy, possessor: the Beatles}, text: the Beatles' toy}
  - {plan: {noun: toy, possessor: {noun: cat, qualifier: {name: Oslo, preposition: from}}}, text: the toy of the cat from Oslo}
  - {plan: {noun: toy, possessor: Ana, determiner: this}, text: this toy of Ana's}
  - {plan: {noun: toy, possessor: {and: [Ana, Ben]}}, text: Ana and Ben's toy}
  - {plan: {noun: toy, possessor: {text: R2}}, text: R2's toy}

counts and measures:
  - {plan: {noun: cat, count: {text: 3-5}}, text: 3-5 cats}
  - {plan: {noun: cat, count: {or: [2, 3]}}, text: two or three cats}
  - {plan: {noun: cat, count: {value: 20, modifier: about}}, text: about 20 cats}
  - {plan: {noun: cat, count: 20, digits: false}, text: twenty cats}
  - {plan: {noun: cat, count: 1, number: plural}, error: contradicts}
  - {plan: {noun: cat, count: 2, number: singular}, error: contradicts}
  - {plan: {noun: cat, ordinal: 22}, text: the 22nd cat}
  - {plan: {noun: cat, ordinal: 2, digits: true}, text: the 2nd cat}
  - {plan: {noun: cat, ordinal: 12, digits: false}, text: the twelfth cat}
  - {plan: {noun: cat, ordinal: 1.5}, error: whole}
  - {plan: {noun: cat, count: {modifier: about}}, error: value}
  - {plan: {noun: delay, definite: false, classifier: {noun: hour, count: 18}}, text: an 18-hour delay}
  - {plan: {noun: shot, classifier: {noun: point, count: 3, hyphenate: false}}, text: the three point shot}
  - {plan: {adjective: old, modifier: {noun: year, count: 2}}, text: two years old}
  - {plan: {numerator: 1, denominator: 8, digits: true}, text: 1/8}
  - {plan: {numerator: 1, denominator: 1}, error: fraction}
  - {plan: {won: 3, lost: 1}, text: 3-1}

units and money:
  - {plan: {value: 3, unit: km/h}, text: 3 km/h}
  - {plan: {value: 3, unit: kg, style: long}, text: 3 kilograms}
  - {plan: {noun: milk, count: {value: 2, unit: liter}}, text: 2 liters of milk}
  - {plan: {noun: apple, count: {value: 1, unit: kilogram}}, text: 1 kilogram of apples}
  - {plan: {value: 21.5, unit: celsius}, text: 21.5 degrees Celsius}
  - {plan: {value: 21, unit: celsius, style: short}, text: 21°C}
  - {plan: {value: 5, unit: kilometer, digits: false}, text: five kilometers}
  - {plan: {carrier: {value: 40, unit: percent}, attribute: enough}, text: 40% is enough.}
  - {plan: {noun: walk, definite: false, classifier: {value: 8, unit: kilometer}}, text: an 8-kilometer walk}
  - {plan: {value: 1200, currency: EUR}, text: '€1,200'}
  - {plan: {value: 5, currency: CHF}, text: CHF 5}
  - {plan: {value: 1, currency: USD, style: long}, text: 1 US dollar}
  - {plan: {value: 2, currency: USD, style: long}, text: 2 US dollars}
  - {plan: {noun: fee, definite: false, classifier: {value: 8, currency: USD}}, text: an $8 fee}
  - {plan: {value: 2, currency: USD, unit: meter}, error: not both}
  - {plan: {value: 2, unit: metre}, error: meter}

dates and addresses:
  - {plan: {date: 2024-03-05, style: short}, text: 3/5/24}
  - {plan: {date: 2024-03-05, style: medium}, text: 'Mar 5, 2024'}
  - {plan: {date: 2024-03-05, style: full}, text: 'Tuesday, March 5, 2024'}
  - {plan: {verb: go, agent: I, time: {date: '14:30'}}, text: "I go at 2:30\u202fPM."}
  - {plan: {verb: go, agent: I, time: '2024-03-05T23:30:00Z'}, text: "I go on March 5, 2024, 11:30\u202fPM UTC."}
  - {plan: {verb: go, agent: I, time: {date: '14:30-05:00'}}, text: "I go at 2:30\u202fPM GMT-05:00."}
  - {plan: {date: '14:30:05.250'}, text: "2:30:05.25\u202fPM"}
  - {plan: {verb: go, agent: I, time: {weekday: Friday, day_part: night}}, text: I go on Friday night.}
  - {plan: {verb: go, agent: I, time: {month: June, year: 1999}}, text: I go in June 1999.}
  - {plan: {day: 13, month: 6, year: 1999}, text: 6/13/1999}
  - {plan: {day: 13, month: 6}, text: 6/13}
  - {plan: {month: 6, year: 1999}, text: 6/1999}
  - {plan: {weekday: Friday, day: 2}, text: Friday the 2nd}
  - plan: {house: 9, side: West, street: Elm, street_type: Road, apartment: 3D, neighborhood: Midtown,
      po_box: 12, quadrant: N.W., city: Salem, state: Oregon, zip: 97301, country: USA}
    text: '9 West Elm Road, #3D, Midtown, P.O. Box 12, N.W. Salem, Oregon, 97301 USA'
  - {plan: {city: Salem, state: Oregon}, text: 'Salem, Oregon'}

names:
  - {plan: {title: Dr., given_name: Ana, middle_name: B., name: Silva, suffix: Jr.}, text: Dr. Ana B. Silva Jr.}
  - {plan: {given_name: Henry, generation: 8}, text: Henry VIII}
  - {plan: {given_name: Ana, nickname: Ace, name: Silva}, text: Ana Ace Silva}
  - {plan: {name: Thames, definite: true}, text: the Thames}
  - {plan: {name: Picasso, definite: false}, text: a Picasso}
  - {plan: {name: F-16, count: 1}, text: one F-16}
  - {plan: {noun: painter, apposition: {name: Mucha, comma: false}}, text: the painter Mucha}
  - {plan: {verb: sing, agent: {name: Ana, apposition: mayor}}, text: 'Ana, the mayor, sings.'}

pronouns:
  - {plan: {pronoun: personal, person: 2, number: plural, case: reflexive}, text: yourselves}
  - {plan: {pronoun: she, case: independent}, text: hers}
  - {plan: {pronoun: this, number: plural}, text: these}
  - {plan: {verb: see, agent: I, patient: {pronoun: that, number: plural}}, text: I see those.}
  - {plan: {pronoun: he, gender: feminine}, error: gender}
  - {plan: {verb: sing, agent: {pronoun: personal, human: true}}, text: They sing.}
  - {plan: {verb: see, agent: {name: Ana, gender: feminine, id: a}, patient: {and: [{id: a}, Ben]}}, text: Ana sees herself and Ben.}
  - {plan: {verb: take, agent: {name: Ana, gender: feminine, id: a}, patient: it, accompaniment: {id: a}}, text: Ana takes it with her.}
  - {plan: {verb: help, agent: {and: [Ana, Ben], id: p}, patient: {id: p, reciprocal: true}}, text: Ana and Ben help each other.}
  - plan: {verb: read, agent: {noun: poet, number: plural, id: p}, patient: {noun: book, number: plural, possessor: {id: p, reciprocal: true}}}
    text: The poets read each other's books.
  - {plan: {verb: help, agent: {name: Ana, id: p}, patient: {id: p, reciprocal: true}}, error: plural}
  - {plan: {verb: say, agent: {and: [Ana, I], id: p}, content: {verb: win, agent: {id: p}}}, text: Ana and I say that we win.}
  - {plan: {verb: update, agent: {text: v2.1, id: v}, patient: {id: v}}, text: v2.1 updates itself.}

relative clauses:
  - {plan: {noun: cat, qualifier: {verb: see, agent: I, gap: patient, relative: zero}}, text: the cat I see}
  - {plan: {noun: cat, qualifier: {verb: see, agent: I, gap: patient, relative: wh}}, text: the cat which I see}
  - {plan: {noun: man, qualifier: {verb: see, agent: I, gap: patient, relative: that}}, text: the man that I see}
  - {plan: {noun: man, qualifier: {verb: see, agent: I, gap: patient}}, text: the man whom I see}
  - {plan: {noun: man, qualifier: {verb: wash, agent: I, patient: car, gap: patient.possessor}}, text: the man whose car I wash}
  - {plan: {noun: knife, qualifier: {verb: cut, agent: I, patient: it, gap: instrument}}, text: the knife with which I cut it}
  - {plan: {noun: knife, qualifier: {verb: cut, agent: I, patient: it, gap: instrument, strand: true}}, text: the knife that I cut it with}
  - {plan: {noun: town, qualifier: {verb: live, agent: I, gap: location}}, text: the town where I live}
  - {plan: {noun: way, qualifier: {verb: sing, agent: she, gap: manner}}, text: the way in which she sings}
  - {plan: {noun: man, qualifier: {verb: think, agent: you, content: {verb: win}, gap: content.agent}}, text: the man who you think wins}
  - {plan: {noun: book, qualifier: {verb: read, gap: patient, form: infinitive}}, text: the book to read}
  - {plan: {noun: book, qualifier: {verb: read, agent: you, gap: patient, form: infinitive}}, text: the book for you to read}
  - {plan: {noun: cat, qualifier: {verb: sleep, form: gerund, location: box}}, text: the cat sleeping in the box}
  - {plan: {noun: house, qualifier: {verb: build, form: participle, progressive: true}}, text: the house being built}
  - {plan: {verb: win, agent: {noun: cat, qualifier: {verb: feed, agent: I, form: participle, restrictive: false}}}, text: 'The cat, fed by me, wins.'}
  - {plan: {noun: decision, qualifier: {verb: leave}}, text: the decision to leave}
  - {plan: {noun: fact, qualifier: {verb: rain}}, text: the fact that it rains}
  - {plan: {verb: grow, patient: {name: Oslo, qualifier: {verb: like, agent: I, gap: patient}}}, text: 'Oslo, which I like, grows.'}
  - {plan: {noun: cat, qualifier: {gap: agent, and: [{verb: eat}, {verb: sleep}]}}, text: the cat that eats and sleeps}

adjectives and adverbs:
  - {plan: {adjective: tall, degree: equative, than: Ana}, text: as tall as Ana}
  - {plan: {adjective: tall, polarity: negative, than: Ana}, text: less tall than Ana}
  - {plan: {adjective: tall, polarity: negative, degree: superlative}, text: least tall}
  - {plan: {adjective: tall, polarity: negative}, text: not tall}
  - {plan: {adjective: tall, inflected: false, degree: comparative}, text: more tall}
  - {plan: {adjective: tall, degree: superlative, than: Ana}, error: than}
  - {plan: {carrier: it, attribute: {adjective: useful, degree: superlative}}, text: It is the most useful.}
  - {plan: {noun: city, definite: false, describer: {adjective: wet, than: Madrid}}, text: a wetter city than Madrid}
  - {plan: {adverb: well, than: {verb: expect, agent: I}, modifier: much}, text: much better than I expect}
  - {plan: {adjective: proud, qualifier: Ana}, text: proud of Ana}
  - {plan: {adjective: ready, qualifier: {verb: go}}, text: ready to go}
  - {plan: {noun: cat, describer: {present_participle: sleep}}, text: the sleeping cat}
  - {plan: {noun: car, describer: {past_participle: break down}}, text: the broken down car}
  - {plan: {noun: car, describer: {degree: comparative}}, error: adjective}
  - {plan: {carrier: {adjective: small}, attribute: beautiful}, text: Small is beautiful.}

lists:
  - {plan: {and: [Ana, Ben], correlative: true}, text: both Ana and Ben}
  - {plan: {or: [Ana, Ben], correlative: true}, text: either Ana or Ben}
  - {plan: {verb: see, agent: I, patient: {and: [Ana, Ben, Cy]}, serial_comma: true}, text: 'I see Ana, Ben, and Cy.'}
  - {plan: {and: [cup, saucer], one_determiner: true}, text: the cup and saucer}
  - {plan: {noun: car, describer: {but: [old, fast]}}, text: the old but fast car}
  - {plan: {verb: live, agent: I, location: {and: [Oslo, Rome]}}, text: I live in Oslo and Rome.}
  - {plan: {verb: live, agent: I, location: {and: [Oslo, Rome], preposition: between}}, text: I live between Oslo and Rome.}
  - {plan: {verb: help, agent: {and: [you, Ana], id: p}, patient: {id: p}}, text: You and Ana help yourselves.}
  - {plan: {verb: win, agent: {sequence: [Ana, {noun: mayor, comma: true}]}}, text: 'Ana, the mayor, wins.'}
  - {plan: {neither: [Ana]}, error: two members}
  - {plan: {noun: cat, emphasis: strong, link: 'https://example.org', sentence: true}, text: The cat.}

odd combinations:
  - {plan: {name: Ana, comma: true}, text: Ana}
  - {plan: {verb: go, agent: she, comma: true}, text: She goes.}
  - {plan: {street: {name: Elm, apposition: Annex}, zip: 11}, text: 'Elm, Annex, 11'}
  - {plan: {verb: rain, punctuation: '--'}, text: It rains --}
  - {plan: {noun: winner, possessor: {date: 2024-03-05}}, text: 'the winner of March 5, 2024'}
  - {plan: {noun: floor, possessor: {and: [{verb: vote, agent: we}, Ana]}}, error: possessor}
  - {plan: {numerator: 3, denominator: 25}, text: three twenty-fifths}
  - {plan: {noun: cat, ordinal: {value: 21, unit: percent}}, error: unit}
  - {plan: {noun: cat, count: 1, quantifier: both}, error: plural}
  - {plan: {day: 12.5, month: June}, error: day}
  - {plan: {day: 12, month: 13}, error: month}
  - {plan: {verb: wait, agent: {noun: cat, preposition: from}}, error: preposition}
  - {plan: {verb: be, form: verbless}, error: attribute}
  - {plan: {verb: help, patient: you, mood: imperative, form: participle}, error: form}
  - {plan: {verb: go, agent: we, form: subjunctive, tag: true}, error: tag}
