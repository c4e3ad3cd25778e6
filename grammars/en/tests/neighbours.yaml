# Parts that seldom meet, side by side, so that their order and their agreement are tested.
# Model-labelled.

circumstances:
  - plan: {verb: work, agent: we, manner: fast, means: trial, instrument: tool, accompaniment: Ana, opposition: clock}
    text: We work fast by the trial with the tool with Ana against the clock.
  - plan: {verb: argue, agent: we, opposition: Ben, matter: rent, beneficiary: Ana}
    text: We argue against Ben about the rent for Ana.
  - plan: {verb: row, agent: we, beneficiary: Ana, direction: coast, distance: {noun: mile, count: 2}, source: Lyon}
    text: We row for Ana toward the coast two miles from Lyon.
  - plan: {verb: drive, agent: we, source: Lyon, path: tunnel, destination: hotel, location: Nice, comparison: wind}
    text: We drive from Lyon through the tunnel to the hotel in Nice like the wind.
  - plan: {verb: sing, agent: she, comparison: Ana, perspective: lead, standard: {noun: beginner, definite: false}, frequency: daily}
    text: She sings like Ana as the lead for a beginner daily.
  - plan: {verb: wait, agent: we, duration: {noun: hour, count: 2}, time: Monday}
    text: We wait for two hours on Monday.
  - plan: {verb: say, agent: she, content: {verb: rain}, reason: cloud, purpose: record}
    text: She says that it rains because of the cloud for the record.
  - plan: {verb: run, agent: we, purpose: prize, addition: swim, substitution: walk, condition: rain, concession: wind}
    text: We run for the prize in addition to the swim instead of the walk in case of the rain despite the wind.
  - plan: {verb: play, agent: we, concession: wind, concessive_condition: {verb: rain}, inclusion: Monday, exception: Easter}
    text: We play despite the wind, even if it rains, including Monday, except Easter.
  - plan: {verb: play, agent: we, exception: Easter, contrast: Ben, co_event: {verb: sing}, result: {verb: win, agent: they}}
    text: We play, except Easter, unlike Ben, singing, so they win.
  - plan: {verb: play, agent: we, result: {verb: win, agent: they}, adjunct: {noun: rule, preposition: under}, tag: true}
    text: We play, so they win, under the rule, don't we?
  - plan: {verb: cut, agent: you, patient: it, ask: instrument, strand: true, manner: best}
    text: What do you cut it with best?

complements:
  - plan: {verb: tell, agent: Ana, recipient: he, content: {verb: stay}, voice: passive}
    text: He is told by Ana to stay.
  - plan: {verb: paint, agent: Ana, patient: door, attribute: red, voice: passive, agent_first: true}
    text: The door is painted red by Ana.
  - plan: {verb: send back, agent: Ana, patient: it, attribute: broken}
    text: Ana sends it back broken.
  - plan: {verb: persuade, agent: you, patient: he, content: {verb: stay}, ask: instrument, strand: true}
    text: What do you persuade him to stay with?

the start of a clause:
  - plan: {verb: think, agent: I, content: {verb: win, agent: we, connective: however}}
    text: I think that, however, we win.
  - plan: {verb: go, agent: Ana, mood: imperative, connective: now, time: noon, front: time}
    text: Now, Ana, at noon, go.
  - plan: {verb: win, ask: agent, condition: {verb: rain}, front: condition, connective: {adverb: then, comma: false}}
    text: If it rains, then who wins?
  - plan: {verb: swim, agent: I, modal: can, tense: future, progressive: true}
    text: I will be able to be swimming.
  - plan: {verb: go, agent: she, modal: ought, perfect: true}
    text: She ought to have gone.

noun phrases:
  - plan: {noun: friend, possessor: Ana, quantifier: many, partitive: false, postdeterminer: other}
    text: Ana's many other friends
  - plan: {noun: win, postdeterminer: other, appraisal: notable, ordinal: 2}
    text: the other notable second win
  - plan: {noun: cat, quantifier: many, determiner: that}
    text: many of those cats
  - plan: {given_name: Edson, middle_name: Arantes, nickname: Pelé, name: Nascimento, generation: 2, suffix: Esq.}
    text: Edson Arantes Pelé Nascimento II Esq.
  - plan: {noun: friend, definite: false, possessor: I, qualifier: {name: Rome, preposition: from}}
    text: a friend of mine from Rome
  - plan: {noun: city, definite: false, describer: {adjective: wet, than: Rome}, qualifier: {name: Spain, preposition: in}, apposition: Vigo}
    text: a wetter city in Spain than Rome, Vigo
  - plan: {noun: dog, possessor: {noun: mayor, apposition: Ana}}
    text: the dog of the mayor, Ana

adjectives and numbers:
  - plan: {carrier: it, attribute: {adjective: useful, degree: comparative, modifier: much, than: Ana, qualifier: {name: Ben, preposition: to}}}
    text: It is much more useful than Ana to Ben.
  - plan: {carrier: it, attribute: {adjective: useful, polarity: negative, modifier: very}}
    text: It is not very useful.
  - plan: {carrier: she, attribute: {past_participle: tire, than: Ben}}
    text: She is more tired than Ben.
  - {plan: {noun: place, ordinal: {or: [1, 2]}}, text: the first or second place}
  - {plan: {carrier: {won: 3, lost: 1}, attribute: enough}, text: 3-1 is enough.}
  - {plan: {carrier: {numerator: 1, denominator: 3}, attribute: enough}, text: One-third is enough.}
  - {plan: {carrier: {month: June, year: 1999}, attribute: wet}, text: June 1999 is wet.}
  - {plan: {carrier: {date: 2024-03-05}, attribute: wet}, text: "March 5, 2024 is wet."}
  - {plan: {carrier: {city: Oslo}, attribute: wet}, text: Oslo is wet.}

dates in parts:
  - {plan: {weekday: Friday, day: 13, month: 6, year: 1999, day_part: night}, text: "Friday 6/13/1999, at night"}
  - {plan: {weekday: Friday, day: 13, month: 6, day_part: night}, text: "Friday 6/13, at night"}
  - {plan: {month: 6, year: 1999, day_part: night}, text: "6/1999, at night"}
  - {plan: {day: 13, month: June, year: 1999, day_part: night}, text: "the 13th of June 1999, at night"}
  - {plan: {weekday: Friday, day: 13, year: 1999, day_part: night}, text: "Friday the 13th 1999, at night"}
  - {plan: {month: June, year: 1999, day_part: night}, text: "June 1999, at night"}

marks:
  - plan: {verb: vote, agent: we, beneficiary: {name: Ana, quote: true, comma: true, limiter: only}, time: noon}
    text: We vote, only for "Ana", at noon.
  - plan: {verb: say, agent: she, content: {verb: go, agent: we, quote: true, link: /a}}
    markup: html
    text: She says, &quot;<a href="/a">We go</a>.&quot;
  - {plan: {noun: cat, emphasis: true, link: /a}, markup: markdown, text: "[*the cat*](/a)"}
  - {plan: {noun: cat, emphasis: strong, link: /a}, markup: markdown, text: "[**the cat**](/a)"}
  - {plan: {verb: go, agent: we, comma: true, punctuation: "!"}, text: We go!}
  - {plan: {verb: stay, agent: we, exception: Monday, tense: future}, text: "We will stay, except Monday."}
  - {plan: {verb: read, agent: you, patient: {name: "Why?"}, mood: interrogative}, text: "Do you read Why?"}

what a list hands on:
  - {plan: {verb: give, agent: I, theme: it, recipient: {and: [Ana, Ben]}}, text: I give it to Ana and Ben.}
  - {plan: {existential: true, theme: {and: [cat, dog]}}, text: There are a cat and a dog.}
  - {plan: {noun: cat, count: {or: [2, 3]}, digits: true}, text: 2 or 3 cats}
  - {plan: {noun: dog, possessor: {and: [Ana, Ben]}}, text: Ana and Ben's dog}
  - {plan: {adjective: tall, modifier: {or: [{noun: foot, count: 5}, {noun: foot, count: 6}]}}, text: five feet or six feet tall}
  - plan: {verb: hope, agent: {name: Ana, id: a}, content: {and: [{verb: win, agent: {id: a}}, {verb: rest, agent: {id: a}}]}}
    text: Ana hopes to win and rest.
  - {plan: {and: [{agent: Ana, or: [{verb: sing}, {verb: hum}]}, {verb: dance, agent: Ben}]}, text: Ana sings or hums and Ben dances.}
  - {plan: {carrier: {or: [{verb: swim}, {verb: run}]}, attribute: healthy}, text: Swimming or running is healthy.}
  - plan: {and: [{verb: win, agent: we}, {verb: lose, agent: they, mood: exclamative}]}
    text: We win and they lose!
  - {plan: {verb: go, agent: {or: [cat, {noun: dog, number: plural}]}, tag: true}, text: "The cat or the dogs go, don't they?"}
  - {plan: {verb: go, agent: {and: [Ana, Ben]}, tag: true}, text: "Ana and Ben go, don't they?"}
  - plan: {verb: rest, agent: we, time: {and: [{verb: read, form: gerund}, {verb: write, form: gerund}]}}
    text: We rest when reading and writing.

what a mention knows:
  - plan: {verb: say, agent: {name: Ana, gender: feminine, id: a}, content: {verb: win, agent: {name: Ana, id: a}}}
    text: Ana says that she wins.
  - plan: {verb: say, agent: {noun: pilot, id: a}, content: {verb: win, agent: {noun: ace, id: a, gender: feminine}}, reason: {noun: skill, possessor: {id: a}}}
    text: The pilot says that the ace wins because of her skill.
  - plan: {verb: say, agent: {noun: girl, id: a}, content: {verb: win, agent: {pronoun: personal, id: a}}}
    text: The girl says that she wins.
  - plan: {verb: lift, agent: {noun: owner, possessor: {noun: box, id: b}}, patient: {id: b}, particle: up}
    text: The box's owner lifts it up.
  - plan: {verb: think, agent: {name: Kim, id: k}, content: {carrier: {id: k}, attribute: late}}
    text: Kim thinks that they are late.
  - plan: {verb: think, agent: {noun: cat, id: c}, content: {carrier: {id: c}, attribute: late}}
    text: The cat thinks that it is late.
  - plan: {verb: stay, agent: {noun: cat, id: c}, reason: {and: [{verb: eat, agent: {id: c}}, {verb: sleep, agent: {id: c}}]}}
    text: The cat stays because it eats and sleeps.
  - plan: {noun: girl, id: g, qualifier: {verb: hurt, gap: agent, patient: {id: g}}}
    text: the girl who hurts herself
  - plan: {verb: visit, agent: we, location: {name: Vigo, qualifier: {verb: grow, gap: patient}}}
    text: We visit in Vigo, which grows.
  - {plan: {name: Kim, qualifier: {verb: sing, gap: agent}}, text: "Kim, who sings"}
  - {plan: {name: Kim, gender: neuter, qualifier: {verb: sink, gap: agent}}, text: "Kim, which sinks"}
  - {plan: {noun: cat, gender: masculine, qualifier: {verb: purr, gap: agent}}, text: the cat who purrs}
  - {plan: {pronoun: I, qualifier: {attribute: ready, gap: carrier}}, text: I who am ready}
  - {plan: {noun: cat, number: plural, qualifier: {verb: purr, gap: agent}}, text: the cats that purr}
  - {plan: {noun: knife, qualifier: {verb: cut, agent: I, gap: instrument}}, text: the knife with which I cut}

what an inner clause knows:
  - plan: {verb: think, agent: I, contract: true, content: {verb: go, agent: he, polarity: negative}}
    text: I think that he doesn't go.
  - plan: {verb: see, agent: I, contract: true, patient: {noun: cat, qualifier: {verb: purr, gap: agent, polarity: negative}}}
    text: I see the cat that doesn't purr.
  - plan: {verb: see, agent: I, contract: true, patient: {noun: toy, qualifier: {noun: cat, qualifier: {verb: purr, gap: agent, polarity: negative}}}}
    text: I see the toy of the cat that doesn't purr.
  - {plan: {verb: enjoy, agent: I, patient: {verb: wash, patient: I}}, text: I enjoy washing myself.}
  - {plan: {verb: want, agent: I, patient: {verb: go}}, text: I want to go.}
  - {plan: {verb: tell, agent: she, recipient: I, content: {verb: wash, patient: I}}, text: She tells me to wash myself.}
  - {plan: {verb: try, mood: imperative, content: {verb: wash, patient: you}}, text: Try to wash yourself.}
  - {plan: {verb: help, agent: Ana, patient: you, mood: imperative}, text: "Ana, help yourself."}
  - {plan: {verb: upset, agent: {verb: leave, agent: he, form: gerund}, patient: I}, text: His leaving upsets me.}
  - {plan: {verb: do, agent: we, patient: everything, exception: {verb: rest, form: infinitive}}, text: "We do everything, except to rest."}
  - {plan: {noun: fact, apposition: {verb: open, patient: door}}, text: "the fact, that the door opens"}
  - {plan: {attribute: cold, tag: true}, text: "It is cold, isn't it?"}
  - {plan: {existential: true, theme: {noun: cat, number: plural}, tag: true}, text: "There are cats, aren't there?"}
  - {plan: {verb: sing, agent: Ana, cleft: agent, mood: interrogative}, text: Is it Ana who sings?}
  - {plan: {verb: eat, patient: it, mood: imperative, polarity: negative, progressive: true}, text: Do not be eating it.}

roles and their marks:
  - {plan: {verb: run, agent: we, ask: distance}, text: How far do we run?}
  - {plan: {verb: leave, agent: we, co_event: smile}, text: "We leave, with the smile."}
  - {plan: {verb: regard, agent: we, carrier: he, attribute: tall}, text: We regard him as tall.}
  - {plan: {verb: rain, theme: {noun: frog, number: plural, definite: false}}, text: It rains frogs.}
  - {plan: {verb: leave, agent: we, time: {noun: start}}, text: We leave at the start.}
  - {plan: {title: captain, name: Kim}, text: captain Kim}
  - {plan: {numerator: 11, denominator: 3}, text: eleven-thirds}
  - {plan: {numerator: 21, denominator: 40}, text: twenty-one fortieths}
  - {plan: {adjective: tall, modifier: {noun: foot, count: 6}}, text: six feet tall}
  - {plan: {noun: use, possessor: {verb: talk}}, text: the use of talking}
  - {plan: {verb: meet, agent: we, time: {noun: start, describer: late}}, text: We meet at the late start.}
  - {plan: {verb: go, agent: she, modal: need to, polarity: negative}, text: She does not need to go.}
  - plan: {verb: see, agent: {and: [Ana, Ben], id: p}, patient: {id: p, reciprocal: true}}
    text: Ana and Ben see each other.

what must not be lost:
  - plan: {verb: go, mood: imperative, agent: {pronoun: you, qualifier: {noun: corner, preposition: in}}}
    text: You in the corner, go.
  - {plan: {and: [cat, {noun: dog, possessor: Ana}], one_determiner: true}, text: the cat and Ana's dog}
  - {plan: {and: [cat, dog], possessor: Ana, one_determiner: true}, text: Ana's cat and dog}

rare corners:
  - {plan: {verb: go, mood: imperative, existential: true, theme: cat}, error: [imperative, existential]}
  - {plan: {verb: help, patient: you, mood: imperative}, text: Help yourself.}
  - {plan: {verb: help, agent: Ana, patient: {pronoun: personal, person: 2}, mood: imperative}, text: "Ana, help yourself."}
  - {plan: {verb: go, agent: we, mood: imperative, tag: true}, text: "Let us go, shall we?"}
  - {plan: {verb: think, agent: you, content: {verb: win, tense: past}, ask: content.agent}, text: "Who do you think won?"}
  - plan: {gapping: true, verb: feed, and: [{patient: cat, agent: Ana, voice: passive, location: hall}, {patient: dog, agent: Ben, location: yard}]}
    text: The cat is fed by Ana in the hall and Ben feeds the dog in the yard.
  - {plan: {verb: sing, agent: {name: van Gogh}}, text: Van Gogh sings.}
  - {plan: {verb: give back, agent: I, theme: it, recipient: Ana, dative_shift: true}, text: I give it back to Ana.}
  - {plan: {verb: go, agent: she, modal: need to, modifier: often}, text: She often needs to go.}

every kind of phrase takes its role's preposition:
  - {plan: {verb: lead, agent: we, destination: {won: 3, lost: 1}}, text: We lead to 3-1.}
  - {plan: {verb: fall, patient: it, destination: {numerator: 1, denominator: 3}}, text: It falls to one-third.}
  - {plan: {verb: move, agent: we, destination: {city: Salem, state: Oregon}}, text: 'We move to Salem, Oregon.'}
  - {plan: {verb: leave, agent: we, time: {noun: signal}}, text: We leave at the signal.}
  - {plan: {verb: swim, agent: I, manner: {text: like mad, comma: true}}, text: 'I swim, like mad.'}

what blocks gapping:
  - plan: {verb: eat, gapping: true, and: [{agent: Ana, patient: pie, progressive: true}, {agent: Ben, patient: egg}]}
    text: Ana is eating the pie and Ben eats the egg.
  - plan: {verb: eat, gapping: true, and: [{agent: Ana, patient: pie}, {agent: Ben, patient: egg, progressive: true}]}
    text: Ana eats the pie and Ben is eating the egg.
  - plan: {verb: eat, gapping: true, and: [{agent: Ana, patient: pie, perfect: true}, {agent: Ben, patient: egg}]}
    text: Ana has eaten the pie and Ben eats the egg.
  - plan: {verb: eat, gapping: true, and: [{agent: Ana, patient: pie}, {agent: Ben, patient: egg, perfect: true}]}
    text: Ana eats the pie and Ben has eaten the egg.
  - plan: {verb: eat, gapping: true, and: [{agent: Ana, patient: pie}, {agent: we, patient: egg, tag: true}]}
    text: "Ana eats the pie and we eat the egg, don't we?"

what one mention or phrase passes to another:
  - plan: {verb: say, agent: {name: Rex, human: false, id: r}, content: {verb: win, agent: {pronoun: personal, id: r}}}
    text: Rex says that it wins.
  - plan: {verb: say, agent: {noun: pilot, id: p}, content: {verb: win, agent: {pronoun: personal, id: p}}}
    text: The pilot says that they win.
  - plan: {noun: hope, qualifier: {verb: think, agent: I, contract: true, content: {verb: know, agent: he, polarity: negative}}}
    text: the hope that I think that he doesn't know
  - plan: {verb: want, agent: I, content: {verb: give, recipient: Ana, voice: passive, dative_shift: true}}
    text: I want Ana to be given.
  - plan: {pronoun: they, human: true, number: singular, qualifier: {verb: sing, gap: agent}}
    text: they who sing
  - {plan: {verb: help, agent: {text: R2, id: r}, patient: {id: r}}, text: R2 helps itself.}

marks and words side by side:
  - {plan: {verb: win, agent: we, location: {name: Oslo, punctuation: '--'}, front: location}, text: In Oslo -- we win.}
  - {plan: {weekday: Friday, month: 6, year: 1999}, text: Friday 6/1999}
  - {plan: {adjective: deep, past_participle: freeze}, text: deep frozen}
  - {plan: {adjective: common, inflected: true, degree: superlative}, text: commonest}
  - {plan: {noun: ton, quantifier: all, determiner: this}, text: all these tons}
  - {plan: {noun: pie, quantifier: half, determiner: a}, text: half a pie}
  - {plan: {existential: true, theme: cat, location: box, cleft: location}, error: cleft}
