# Two or three phenomena at once, and words that the general rule does not fit. Model-labelled.

roles:
  - plan: {verb: belong, possessor: farmer, theme: field}
    text: The field belongs to the farmer.
  - plan: {verb: belong, theme: pen, ask: possessor}
    text: Who does the pen belong to?
  - plan: {verb: want, agent: I, content: {verb: belong, possessor: club}}
    text: I want to belong to the club.
  - plan: {verb: be, theme: cat, ask: location}
    text: Where is the cat?
  - plan: {verb: be, theme: cat, location: garden}
    text: The cat is in the garden.
  - plan: {verb: pour, progressive: true}
    text: It is pouring.
  - plan: {verb: freeze, tense: future, time: tonight}
    text: It will freeze tonight.
  - plan: {verb: storm, tense: past}
    text: It stormed.
  - plan: {verb: hail, patient: taxi}
    text: The taxi is hailed.

agreement:
  - plan: {carrier: {and: [Ana, Ben]}, attribute: {noun: engineer, definite: false}}
    text: Ana and Ben are engineers.
  - plan: {carrier: {and: [Ana, Ben]}, attribute: {noun: pilot, definite: false}, mood: interrogative}
    text: Are Ana and Ben pilots?
  - plan: {carrier: {noun: woman, number: plural, qualifier: {gap: carrier, attribute: {noun: pilot, definite: false}}}, attribute: here}
    text: The women who are pilots are here.
  - plan: {carrier: we, attribute: {noun: team, definite: false}}
    text: We are a team.
  - plan: {verb: win, agent: {pronoun: personal, person: 1, qualifier: {attribute: old, gap: carrier, restrictive: false}}}
    text: I, who am old, win.
  - plan: {verb: win, agent: {pronoun: personal, person: 2, qualifier: {verb: sing, gap: agent}}}
    text: You who sing win.
  - plan: {verb: sing, agent: {pronoun: we, count: 2}}
    text: Two of us sing.
  - plan: {verb: sing, agent: {pronoun: we, count: 1}}
    text: One of us sings.
  - plan: {verb: show, agent: I, theme: {name: Ana, id: a, gender: feminine}, recipient: {id: a}}
    text: I show Ana to herself.
  - plan: {verb: hurt, ask: agent, agent: {id: a, human: true}, patient: {id: a}}
    text: Who hurts themselves?

tense and modals:
  - plan: {verb: swim, agent: I, modal: should, tense: past}
    text: I should have swum.
  - plan: {verb: swim, agent: I, modal: might, tense: past}
    text: I might have swum.
  - plan: {verb: go, agent: she, modal: should, tense: past, tag: true}
    text: She should have gone, shouldn't she?
  - plan: {verb: swim, agent: I, modal: must, tense: past, polarity: negative}
    text: I must not have swum.
  - plan: {verb: want, experiencer: I, content: {verb: leave, tense: past}}
    text: I want to have left.
  - plan: {verb: regret, agent: pilot, content: {verb: leave, tense: past}}
    text: The pilot regrets having left.
  - plan: {verb: claim, agent: pilot, content: {verb: win, tense: past}}
    text: The pilot claims to have won.
  - plan: {verb: seem, agent: he, content: {verb: rest, tense: past}}
    text: He seems to have rested.
  - plan: {verb: decide, agent: I, tense: past, content: {verb: leave, tense: past}}
    text: I decided to leave.
  - plan: {verb: leave, agent: I, time: {verb: eat, tense: past, preposition: after}, tense: past}
    text: I left after eating.
  - plan: {verb: want, experiencer: I, content: {verb: leave, modal: can}}
    text: I want to be able to leave.
  - plan: {verb: want, agent: I, content: {verb: rest, agent: he, modal: can}}
    text: I want him to be able to rest.
  - plan: {verb: want, agent: I, content: {verb: rest, modal: must}}
    text: I want to have to rest.
  - plan: {verb: want, agent: I, content: {verb: pay, modal: can, voice: passive}}
    text: I want to be able to be paid.
  - plan: {verb: enjoy, agent: pilot, content: {verb: sleep, progressive: true}}
    text: The pilot enjoys sleeping.
  - plan: {noun: dog, qualifier: {verb: bark, progressive: true}}
    text: the dog barking
  - plan: {verb: swim, agent: he, frequency: sometimes, polarity: negative}
    text: He sometimes does not swim.

control:
  - plan: {verb: want, experiencer: {name: Al, gender: masculine, id: a}, content: {verb: hurt, patient: {id: a}}}
    text: Al wants to hurt himself.
  - plan: {verb: persuade, agent: Eve, patient: {name: Al, gender: masculine, id: a}, content: {verb: help, patient: {id: a}}}
    text: Eve persuades Al to help himself.
  - plan: {verb: stop, agent: {name: Ana, id: a, gender: feminine}, purpose: {verb: wash, patient: {id: a}}}
    text: Ana stops to wash herself.
  - plan: {verb: enjoy, experiencer: {name: Ana, id: a, gender: feminine}, content: {verb: wash, patient: {id: a}}}
    text: Ana enjoys washing herself.
  - plan: {verb: try, agent: {noun: cat, id: c}, content: {verb: wash, patient: {id: c}}}
    text: The cat tries to wash itself.
  - plan: {verb: want, agent: {name: Ana, id: a}, content: {verb: praise, patient: {id: a}, voice: passive}}
    text: Ana wants to be praised.
  - plan: {verb: need, agent: {noun: car, id: c}, content: {verb: wash, patient: {id: c}}}
    text: The car needs to be washed.
  - plan: {verb: begin, agent: {noun: door, id: c}, content: {verb: open, patient: {id: c}}}
    text: The door begins to open.
  - plan: {verb: want, agent: pilot, content: {verb: arrive, theme: train}}
    text: The pilot wants the train to arrive.
  - plan: {verb: expect, agent: pilot, content: {verb: fall, patient: price}}
    text: The pilot expects the price to fall.
  - plan: {verb: want, agent: {name: Ana, id: a}, content: {verb: arrive, theme: {id: a}}}
    text: Ana wants to arrive.
  - plan: {verb: want, agent: I, content: {verb: swim, patient: channel}}
    text: I want to swim the channel.
  - plan: {verb: admit, agent: pilot, content: {verb: lie}}
    text: The pilot admits lying.
  - plan: {verb: zorble, agent: pilot, content: {verb: fly}}
    text: The pilot zorbles to fly.
  - plan: {verb: persuade, agent: we, content: {verb: stay}, ask: patient, tense: past}
    text: Who did we persuade to stay?
  - plan: {verb: stay, agent: we, purpose: {verb: fall, polarity: negative}}
    text: We stay in order not to fall.

destinations and times:
  - plan: {verb: arrive, agent: we, destination: station}
    text: We arrive at the station.
  - plan: {verb: arrive, agent: I, destination: Rome}
    text: I arrive in Rome.
  - plan: {verb: enter, agent: we, destination: station}
    text: We enter the station.
  - plan: {verb: reach, agent: we, destination: station}
    text: We reach the station.
  - plan: {verb: put, agent: we, theme: cup, destination: box}
    text: We put the cup in the box.
  - plan: {verb: arrive, agent: I, destination: {and: [station, hotel]}}
    text: I arrive at the station and the hotel.
  - plan: {verb: put, agent: I, theme: pen, destination: it}
    text: I put the pen in it.
  - plan: {verb: enter, agent: I, destination: it}
    text: I enter it.
  - plan: {verb: run, agent: he, manner: {noun: care, definite: false}}
    text: He runs with care.
  - plan: {verb: go, agent: we, time: {noun: Monday, number: plural, definite: false}}
    text: We go on Mondays.
  - plan: {verb: go, agent: we, time: {noun: day, count: 2, preposition: ago}}
    text: We go two days ago.
  - plan: {verb: stay, agent: we, duration: all day}
    text: We stay all day.
  - plan: {verb: rain, time: {name: yesterday}}
    text: It rains yesterday.
  - plan: {verb: rain, time: {text: next week}}
    text: It rains next week.
  - plan: {verb: rain, location: {text: on the hill}}
    text: It rains on the hill.
  - plan: {verb: rain, duration: two hours}
    text: It rains for two hours.

quantifiers:
  - plan: {noun: car, quantifier: a lot of, determiner: that, partitive: false}
    text: a lot of those cars
  - plan: {noun: ship, quantifier: none, definite: true}
    text: none of the ships
  - plan: {noun: ship, quantifier: none}
    text: no ships
  - plan: {noun: ship, quantifier: no, possessor: I}
    text: none of my ships
  - plan: {noun: ship, quantifier: every, definite: true}
    text: every one of the ships
  - plan: {pronoun: they, quantifier: none}
    text: none of them
  - plan: {pronoun: they, count: 2}
    text: two of them
  - plan: {pronoun: they, quantifier: a lot of}
    text: a lot of them
  - plan: {pronoun: personal, person: 1, count: 3, number: plural}
    text: three of us
  - plan: {noun: cat, describer: {adjective: big, degree: superlative}, count: 3}
    text: the three biggest cats

modifiers:
  - plan: {noun: risk, possessor: {verb: vote, agent: we}}
    text: the risk of our voting
  - plan: {noun: agent, definite: false, classifier: {name: apple, quote: true}}
    text: 'an "apple" agent'
  - plan: {noun: man, definite: false, describer: {adjective: proud, qualifier: {noun: son, preposition: of}}}
    text: a man proud of the son
  - plan: {noun: man, describer: [old, {adjective: fond, qualifier: Ana}]}
    text: the old man fond of Ana
  - plan: {carrier: he, attribute: {adjective: tall, modifier: enough}}
    text: He is tall enough.
  - plan: {verb: work, agent: {noun: dog, possessor: {name: "McDonald's"}}}
    text: McDonald's dog works.
  - plan: {noun: man, qualifier: {verb: see, agent: I, gap: contrast}}
    text: the man unlike whom I see
  - plan: {noun: trip, definite: false, describer: {or: [{noun: day, count: 2}, {noun: week, count: 1}]}}
    text: a two-day or one-week trip

lists and tags:
  - plan: {carrier: he, attribute: {and: [tall, beautiful], degree: comparative, than: Al}}
    text: He is taller and more beautiful than Al.
  - plan: {verb: speak, agent: {and: [Ana, Ben], apposition: {noun: host, number: plural}}}
    text: Ana and Ben, the hosts, speak.
  - plan: {verb: go, agent: I, destination: {and: [Rome, Oslo], correlative: true}}
    text: I go both to Rome and to Oslo.
  - plan: {verb: go, agent: I, destination: {neither: [Rome, Oslo]}}
    text: I go neither to Rome nor to Oslo.
  - plan: {agent: {name: Ana, gender: feminine}, and: [{verb: sing}, {verb: dance}], tag: true}
    text: Ana sings and dances, doesn't she?
  - plan: {verb: go, agent: {noun: ship, quantifier: none, definite: true}, tag: true}
    text: None of the ships go, do they?
  - plan: {verb: see, agent: she, patient: nothing, tag: true}
    text: She sees nothing, does she?

refused:
  - plan: {pronoun: they, determiner: no}
    error: [determiner]
  - plan: {noun: cat, qualifier: {verb: purr, gap: agent, mood: interrogative}}
    error: [question]
  - plan: {verb: stay, agent: we, reason: {verb: rain, mood: interrogative}}
    error: [question]
