# Clauses: their forms, complements, questions and marked kinds.

roles:
  - {plan: {verb: frighten, stimulus: storm, experiencer: child}, text: The storm frightens the child.}
  - {plan: {verb: frighten, experiencer: child}, text: The child is frightened.}
  - {plan: {verb: fear, stimulus: storm, experiencer: child}, text: The child fears the storm.}
  - {plan: {verb: own, possessor: she, theme: mill}, text: She owns the mill.}
  - {plan: {verb: make, agent: rain, carrier: road, attribute: slick}, text: The rain makes the road slick.}
  - {plan: {verb: regard, agent: we, carrier: he, attribute: {noun: friend, definite: false}}, text: We regard him as a friend.}
  - {plan: {verb: elect, carrier: Ana, attribute: {noun: mayor, determiner: none}}, text: Ana is elected mayor.}
  - {plan: {verb: wait, agent: we, patient: bus}, text: We wait for the bus.}
  - {plan: {verb: wait, patient: bus, agent: we, voice: passive}, text: The bus is waited for by us.}
  - {plan: {verb: read, patient: book, voice: middle, manner: well}, text: The book reads well.}
  - {plan: {attribute: cold}, text: It is cold.}
  - {plan: {verb: seem, content: {verb: rain}}, text: It seems that it rains.}
  - {plan: {verb: say, content: {verb: rain}}, text: It is said that it rains.}
  - {plan: {existential: true, verb: remain, agent: {noun: doubt, count: 2}}, text: There remain two doubts.}
  - {plan: {agent: Ana}, error: needs a verb}
  - {plan: {verb: eat}, error: needs an agent}
  - {plan: {verb: eat, patient: egg, voice: active}, error: active voice}
  - {plan: {verb: eat, agent: I, patient: egg, theme: pie}, error: one object}
  - {plan: {verb: read, agent: I, patient: book, voice: middle}, error: no agent}
  - {plan: {verb: read, voice: middle}, error: needs a patient}
  - {plan: {verb: eat, agent: I, voice: passive}, error: passive needs}
  - {plan: {carrier: I, attribute: tall, voice: passive}, error: no passive}
  - {plan: {existential: true, theme: cat, voice: passive}, error: no passive}
  - {plan: {existential: true, location: room}, error: needs a theme}

datives and particles:
  - {plan: {verb: give, agent: we, theme: pen, recipient: Ana, voice: passive, agent_first: true}, text: The pen is given by us to Ana.}
  - {plan: {verb: give, agent: we, theme: pen, recipient: Ana, voice: passive, dative_shift: true}, text: Ana is given the pen by us.}
  - {plan: {verb: donate, agent: we, theme: pen, recipient: Ana, dative_shift: true}, text: We donate the pen to Ana.}
  - {plan: {verb: buy, agent: we, theme: pen, recipient: Ana}, text: We buy the pen for Ana.}
  - {plan: {verb: throw, agent: we, theme: ball, recipient: {name: Ana, preposition: at}}, text: We throw the ball at Ana.}
  - {plan: {verb: deny, agent: they, theme: visa, recipient: he}, text: They deny him the visa.}
  - {plan: {verb: give back, agent: we, theme: pen, recipient: she, dative_shift: true}, text: We give her back the pen.}
  - {plan: {verb: take, particle: 'off', agent: I, patient: lid}, text: I take off the lid.}
  - {plan: {verb: take off, particle_shift: true, agent: I, patient: lid}, text: I take the lid off.}
  - {plan: {verb: take off, particle: up, agent: I, patient: lid}, error: particle already}

verb group:
  - {plan: {verb: know, agent: I, emphatic: true}, text: I do know.}
  - {plan: {verb: sit, mood: imperative, emphatic: true}, text: Do sit.}
  - {plan: {verb: go, agent: she, modal: must, tense: past}, text: She had to go.}
  - {plan: {verb: go, agent: she, modal: must, tense: past, mood: interrogative}, text: 'Did she have to go?'}
  - {plan: {verb: go, agent: she, modal: must, tense: future}, text: She will have to go.}
  - {plan: {verb: go, agent: she, modal: must, perfect: true}, text: She must have gone.}
  - {plan: {verb: go, agent: she, modal: ought, polarity: negative}, text: She ought not to go.}
  - {plan: {verb: go, agent: she, modal: have to, polarity: negative}, text: She does not have to go.}
  - {plan: {verb: go, agent: she, modal: need to, tense: future}, text: She will need to go.}
  - {plan: {verb: go, agent: she, modal: need to, tense: past, mood: interrogative}, text: 'Did she need to go?'}
  - {plan: {verb: go, agent: she, modal: can, polarity: negative}, text: She cannot go.}
  - {plan: {verb: go, agent: she, modal: can, tense: past}, text: She could go.}
  - {plan: {verb: go, agent: I, frequency: never, front: frequency, perfect: true}, text: Never have I gone.}
  - {plan: {verb: swim, agent: I, frequency: daily}, text: I swim daily.}

contractions:
  - {plan: {verb: go, agent: she, progressive: true, contract: true}, text: She's going.}
  - {plan: {verb: go, agent: we, perfect: true, tense: past, contract: true}, text: We'd gone.}
  - {plan: {verb: go, agent: they, tense: future, contract: true}, text: They'll go.}
  - {plan: {carrier: I, attribute: late, polarity: negative, contract: true}, text: I'm not late.}
  - {plan: {carrier: I, attribute: late, polarity: negative, contract: true, mood: interrogative}, text: "Aren't I late?"}
  - {plan: {verb: go, agent: she, modal: may, polarity: negative, contract: true}, text: She may not go.}
  - {plan: {verb: go, agent: she, modal: shall, polarity: negative, contract: true}, text: She shan't go.}
  - {plan: {existential: true, theme: cat, contract: true}, text: There's a cat.}
  - {plan: {verb: go, agent: we, mood: imperative, contract: true}, text: Let's go.}
  - plan: {verb: think, agent: I, contract: true, content: {verb: know, agent: he, polarity: negative}}
    text: I think that he doesn't know.
  - plan: {verb: stay, agent: we, contract: true, reason: {or: [{verb: rain, progressive: true}, {verb: snow, progressive: true}]}}
    text: We stay because it's raining or it's snowing.

imperatives:
  - {plan: {verb: help, patient: you, mood: imperative}, text: Help yourself.}
  - {plan: {verb: go, agent: Ana, mood: imperative}, text: 'Ana, go.'}
  - {plan: {verb: go, agent: you, mood: imperative, polarity: negative}, text: Do not go.}
  - {plan: {verb: tell, agent: I, recipient: he, content: {verb: go, mood: imperative}}, text: I tell him to go.}
  - {plan: {verb: go, mood: imperative, modal: can}, error: modal}
  - {plan: {verb: go, mood: imperative, tense: past}, error: past}
  - {plan: {verb: eat, mood: imperative, ask: patient}, error: imperative}

complements and control:
  - {plan: {verb: enjoy, agent: we, content: {verb: swim}}, text: We enjoy swimming.}
  - {plan: {verb: insist, agent: we, content: {verb: pay}}, text: We insist on paying.}
  - {plan: {verb: let, agent: we, patient: he, content: {verb: go}}, text: We let him go.}
  - {plan: {verb: want, agent: I, content: {verb: go, agent: I}}, text: I want to go.}
  - {plan: {verb: want, agent: we, content: {verb: go, polarity: negative, perfect: true}}, text: We want not to have gone.}
  - {plan: {verb: promise, agent: I, recipient: she, content: {verb: behave, patient: I}}, text: I promise her to behave myself.}
  - {plan: {verb: claim, agent: he, content: {verb: know}}, text: He claims to know.}
  - {plan: {verb: hope, agent: we, content: {verb: win, agent: we, modal: can}}, text: We hope that we can win.}
  - plan: {verb: require, agent: they, tense: past, patient: {noun: draft, id: d},
      content: {verb: hand, theme: {id: d}, recipient: editor}}
    text: They required the draft to be handed to the editor.
  - plan: {verb: want, agent: {name: Ana, id: a}, content: {verb: praise, patient: {id: a}}}
    text: Ana wants to praise themselves.
  - plan: {verb: demand, agent: we, content: {verb: leave, agent: he, form: subjunctive}}
    text: We demand that he leave.
  - plan: {verb: demand, agent: we, content: {verb: punish, patient: he, form: subjunctive, polarity: negative}}
    text: We demand that he not be punished.
  - plan: {verb: want, agent: we, content: {and: [{verb: eat}, {verb: sleep}]}}
    text: We want to eat and sleep.
  - plan: {verb: say, agent: she, time: yesterday, tense: past, content: {verb: rain}}
    text: She said yesterday that it rains.
  - {plan: {verb: want, agent: we, content: {verb: go, form: infinitive, modal: may}}, error: modal}

clauses as subjects:
  - {plan: {carrier: {verb: swim}, attribute: healthy}, text: Swimming is healthy.}
  - {plan: {carrier: {verb: leave, agent: she}, attribute: odd}, text: That she leaves is odd.}
  - {plan: {carrier: {verb: leave, agent: she, form: gerund}, attribute: odd}, text: Her leaving is odd.}
  - {plan: {carrier: {verb: leave, agent: she, form: infinitive}, attribute: odd}, text: For her to leave is odd.}
  - {plan: {carrier: aim, attribute: {verb: win}}, text: The aim is to win.}
  - {plan: {verb: win, form: infinitive}, text: To win.}

questions:
  - {plan: {verb: know, agent: I, content: {verb: win, ask: agent}}, text: I know who wins.}
  - {plan: {verb: know, agent: I, content: {verb: do, ask: patient}}, text: I know what to do.}
  - {plan: {verb: wonder, agent: I, content: {verb: rain, mood: interrogative}}, text: I wonder whether it rains.}
  - {plan: {verb: know, agent: I, content: {verb: live, agent: she, ask: location}}, text: I know where she lives.}
  - {plan: {verb: think, agent: you, content: {verb: win}, ask: content.agent}, text: 'Who do you think wins?'}
  - {plan: {verb: think, agent: you, content: {verb: eat, agent: he}, ask: content.patient}, text: 'What do you think he eats?'}
  - {plan: {verb: bark, agent: {noun: dog}, ask: agent.possessor}, text: 'Whose dog barks?'}
  - {plan: {verb: read, agent: you, patient: {noun: book}, ask: patient}, text: 'Which book do you read?'}
  - {plan: {verb: prefer, agent: you, patient: {determiner: which}, ask: patient}, text: 'Which do you prefer?'}
  - {plan: {verb: drink, agent: you, patient: {noun: milk}, ask: patient.count}, text: 'How much milk do you drink?'}
  - {plan: {verb: cut, agent: you, patient: it, ask: instrument}, text: 'With what do you cut it?'}
  - {plan: {verb: cut, agent: you, patient: it, ask: instrument, strand: true}, text: 'What do you cut it with?'}
  - {plan: {verb: eat, patient: pie, ask: agent, voice: passive}, text: 'By whom is the pie eaten?'}
  - {plan: {verb: go, agent: you, ask: reason, polarity: negative}, text: 'Why do you not go?'}
  - {plan: {carrier: she, attribute: old, ask: attribute}, text: 'How old is she?'}
  - {plan: {verb: run, agent: she, manner: fast, ask: manner}, text: 'How fast does she run?'}
  - {plan: {verb: go, agent: I, time: today, ask: time}, error: asked}
  - {plan: {noun: cat, qualifier: {carrier: it, attribute: old, gap: attribute}}, error: gap}
  - {plan: {verb: win, agent: {noun: car, ordinal: 1}, ask: agent.ordinal}, error: ordinal}
  - {plan: {verb: go, agent: I, reason: {verb: eat, agent: he}, ask: reason.patient}, error: content}
  - {plan: {noun: cat, qualifier: {verb: eat, gap: agent, ask: patient}}, error: both}
  - {plan: {verb: eat, gap: agent}, error: qualifier}

tags:
  - {plan: {carrier: I, attribute: late, tag: true}, text: "I am late, aren't I?"}
  - {plan: {verb: go, agent: we, modal: can, polarity: negative, tag: true}, text: 'We cannot go, can we?'}
  - {plan: {verb: go, agent: {and: [Ana, Ben]}, tense: past, tag: true}, text: "Ana and Ben went, didn't they?"}
  - {plan: {verb: go, agent: {and: [Ana, I]}, tense: future, tag: true}, text: "Ana and I will go, won't we?"}
  - {plan: {verb: go, agent: he, modal: might, tag: true}, text: 'He might go, might he not?'}
  - {plan: {verb: go, agent: he, modal: must, tense: past, tag: true}, text: "He had to go, didn't he?"}
  - {plan: {verb: go, agent: he, frequency: never, tag: true}, text: 'He never goes, does he?'}
  - {plan: {verb: know, agent: nobody, tag: true}, text: 'Nobody knows, do they?'}
  - {plan: {verb: leave, agent: train, perfect: true, tag: true}, text: "The train has left, hasn't it?"}
  - {plan: {existential: true, theme: {noun: cat, count: 2}, tag: true}, text: "There are two cats, aren't there?"}
  - {plan: {carrier: {verb: swim}, attribute: healthy, tag: true}, text: "Swimming is healthy, isn't it?"}
  - {plan: {verb: go, mood: imperative, tag: true}, text: 'Go, will you?'}
  - {plan: {verb: go, agent: we, mood: imperative, tag: true}, text: 'Let us go, shall we?'}
  - {plan: {verb: go, agent: we, mood: interrogative, tag: true}, error: tag}

clefts and exclamations:
  - {plan: {verb: eat, agent: Ana, patient: pie, cleft: patient}, text: It is the pie that Ana eats.}
  - {plan: {verb: meet, agent: we, location: Oslo, tense: past, cleft: location}, text: It was in Oslo that we met.}
  - {plan: {verb: give, agent: we, theme: pen, recipient: Ana, cleft: recipient}, text: It is to Ana that we give the pen.}
  - {plan: {verb: sing, agent: Ana, cleft: agent, mood: interrogative}, text: 'Is it Ana who sings?'}
  - {plan: {verb: eat, patient: pie, cleft: patient, ask: agent}, error: cleft}
  - {plan: {verb: win, agent: we, mood: exclamative}, text: We win!}
  - {plan: {verb: have, agent: you, theme: {noun: idea, describer: odd}, exclaim: theme}, text: What an odd idea you have!}
  - {plan: {verb: run, agent: she, manner: fast, exclaim: manner}, text: How fast she runs!}
  - {plan: {verb: see, agent: I, patient: Ana, exclaim: patient}, error: exclaimed}
  - {plan: {carrier: it, attribute: odd, exclaim: attribute, mood: interrogative}, error: exclaim}

speech:
  - {plan: {verb: say, agent: Ana, content: {verb: rain, quote: true}}, text: 'Ana says, "It rains."'}
  - {plan: {verb: say, agent: Ana, content: {verb: rain, quote: true}, front: content}, text: '"It rains," Ana says.'}
  - {plan: {verb: ask, agent: Ana, content: {verb: go, ask: agent, quote: true}, front: content}, text: '"Who goes?" Ana asks.'}
  - {plan: {verb: say, agent: Ana, mood: interrogative, content: {verb: rain, quote: true}}, text: 'Does Ana say, "It rains"?'}
  - {plan: {verb: shout, agent: Ana, content: {verb: stop, mood: imperative, quote: true}}, text: 'Ana shouts, "Stop."'}
  - plan: {verb: say, agent: Ana, content: {agent: I, and: [{verb: sing}, {verb: dance}], quote: true}}
    text: 'Ana says, "I sing and dance."'
  - {plan: {verb: read, agent: I, patient: {name: Emma, quote: true}, time: today}, text: 'I read "Emma" today.'}

circumstances:
  - {plan: {verb: travel, agent: we, means: {noun: train, determiner: none}}, text: We travel by train.}
  - {plan: {verb: win, agent: we, means: {verb: cheat}}, text: We win by cheating.}
  - {plan: {verb: play, agent: we, opposition: Spain, beneficiary: Ana}, text: We play against Spain for Ana.}
  - {plan: {verb: walk, agent: we, direction: north, distance: {noun: mile, count: 2}, path: forest}, text: We walk north two miles through the forest.}
  - {plan: {verb: walk, agent: we, source: here, destination: home}, text: We walk from here home.}
  - {plan: {verb: swim, agent: he, comparison: {noun: fish, definite: false}}, text: He swims like a fish.}
  - {plan: {verb: act, agent: he, comparison: {verb: know, agent: he}}, text: He acts as if he knows.}
  - {plan: {verb: sing, agent: she, addition: {verb: dance}}, text: She sings in addition to dancing.}
  - {plan: {verb: walk, agent: she, substitution: {verb: drive}}, text: She walks rather than driving.}
  - {plan: {verb: walk, agent: she, substitution: {verb: drive, form: bare}}, text: She walks rather than drive.}
  - {plan: {verb: talk, agent: we, matter: plan}, text: We talk about the plan.}
  - {plan: {carrier: he, attribute: tall, standard: {noun: jockey, definite: false}}, text: He is tall for a jockey.}
  - {plan: {verb: work, agent: he, perspective: {noun: cook, definite: false}}, text: He works as a cook.}
  - {plan: {verb: go, agent: we, concessive_condition: {verb: rain}}, text: 'We go, even if it rains.'}
  - {plan: {verb: come, agent: everyone, inclusion: Ana}, text: 'Everyone comes, including Ana.'}
  - {plan: {verb: sing, agent: Ana, contrast: Ben, front: contrast}, text: 'Unlike Ben, Ana sings.'}
  - {plan: {verb: leave, agent: she, co_event: {verb: smile}}, text: 'She leaves, smiling.'}
  - {plan: {verb: rain, result: {verb: stay, agent: we}}, text: 'It rains, so we stay.'}
  - {plan: {verb: run, agent: I, purpose: {verb: win}}, text: I run to win.}
  - {plan: {verb: run, agent: I, purpose: {verb: win, agent: team}}, text: I run so that the team wins.}
  - {plan: {verb: run, agent: I, purpose: {verb: win, agent: team, form: infinitive}}, text: I run for the team to win.}
  - {plan: {verb: nap, agent: I, time: {verb: eat, preposition: after}}, text: I nap after eating.}
  - {plan: {verb: leave, agent: I, manner: {verb: pay, agent: he, preposition: without}}, text: I leave without him paying.}
  - {plan: {verb: talk, agent: I, matter: {verb: win, agent: he}}, text: I talk about him winning.}
  - plan: {verb: melt, patient: {noun: wax, id: w}, time: {verb: heat, patient: {id: w}, form: participle}, front: time}
    text: When heated, the wax melts.
  - {plan: {verb: call, mood: imperative, condition: {attribute: necessary, form: verbless}}, text: Call if necessary.}
  - {plan: {verb: call, mood: imperative, condition: {verb: eat, form: verbless}}, error: be}
  - {plan: {verb: meet, agent: we, time: Monday, adjunct: {noun: noon, as: time}}, text: We meet on Monday at noon.}
  - {plan: {verb: vote, agent: we, adjunct: {noun: rule, preposition: under}}, text: We vote under the rule.}
  - {plan: {verb: leave, agent: I, time: {noun: dawn, preposition: before, limiter: just}}, text: I leave just before dawn.}
  - {plan: {verb: swim, agent: I, time: {noun: day, determiner: every}}, text: I swim every day.}
  - {plan: {verb: swim, agent: I, frequency: {noun: day, determiner: every}, duration: {noun: hour, count: 2}}, text: I swim every day for two hours.}
  - {plan: {verb: swim, agent: I, manner: {text: like mad}}, text: I swim like mad.}
  - {plan: {verb: win, agent: we, time: 1999}, text: We win in 1999.}
  - {plan: {verb: win, agent: we, time: 2024-03-05}, text: 'We win on March 5, 2024.'}
  - {plan: {verb: stay, agent: we, connective: however, condition: {verb: rain}, front: condition}, text: 'However, if it rains, we stay.'}
  - plan: {verb: stay, agent: we, connective: {adverb: then, comma: false}, condition: {verb: rain}, front: condition}
    text: If it rains, then we stay.
  - {plan: {verb: win, agent: we, location: {name: Oslo, punctuation: '--', comma: false}, front: location}, text: In Oslo -- we win.}

lists of clauses:
  - {plan: {agent: Ana, neither: [{verb: sing}, {verb: dance}]}, text: Ana neither sings nor dances.}
  - {plan: {neither: [{verb: sing, agent: Ana}, {verb: dance, agent: Ben}]}, text: Neither does Ana sing nor does Ben dance.}
  - {plan: {agent: Ana, or: [{verb: sing}, {verb: dance}], correlative: true}, text: Ana either sings or dances.}
  - {plan: {and: [{verb: sing, agent: Ana}, {verb: dance, agent: Ben}], correlative: true}, text: Ana sings and Ben dances.}
  - {plan: {but: [{verb: sing, agent: Ana}, {verb: dance, agent: Ben}]}, text: 'Ana sings, but Ben dances.'}
  - {plan: {agent: Ana, mood: interrogative, and: [{verb: sing}, {verb: dance}]}, text: 'Does Ana sing and dance?'}
  - {plan: {ask: agent, and: [{verb: sing}, {verb: dance}]}, text: 'Who sings and dances?'}
  - {plan: {agent: Ana, time: today, and: [{verb: sing}, {verb: dance}]}, text: Ana sings and dances today.}
  - {plan: {agent: Ana, time: today, front: time, and: [{verb: sing}, {verb: dance}]}, text: 'Today, Ana sings and dances.'}
  - plan: {verb: pick up, gapping: true, and: [{agent: Ana, patient: pen}, {agent: Ben, patient: cup}]}
    text: Ana picks up the pen and Ben the cup.
  - plan: {verb: eat, gapping: true, and: [{agent: Ana, patient: pie}, {agent: Ben, patient: egg, polarity: negative}]}
    text: Ana eats the pie and Ben does not eat the egg.

as people write them:
  - {plan: {carrier: he, location: garden, contract: true}, text: He's in the garden.}
  - {plan: {existential: true, theme: milk, polarity: negative}, text: There is no milk.}
  - {plan: {existential: true, theme: {noun: cat, number: plural}, polarity: negative, tag: true}, text: 'There are no cats, are there?'}
  - {plan: {existential: true, theme: milk, polarity: negative, modal: can}, text: There cannot be any milk.}
  - {plan: {verb: want, agent: I, content: {existential: true, theme: party}}, text: I want there to be a party.}
  - {plan: {verb: make, patient: she, content: {verb: leave}}, text: She is made to leave.}
  - {plan: {verb: see, agent: I, patient: she, content: {verb: leave}}, text: I see her leave.}
  - {plan: {verb: begin, content: {verb: rain}}, text: It begins to rain.}
  - {plan: {verb: rise, patient: price, source: 5, destination: 12}, text: The price rises from five to 12.}
  - {plan: {verb: go, agent: I, time: last week, tense: past}, text: I went last week.}
  - {plan: {verb: go, agent: I, time: next Monday}, text: I go next Monday.}
  - {plan: {verb: go, agent: I, time: {noun: week, describer: last}}, text: I go in the last week.}
  - {plan: {verb: go, agent: I, frequency: 2}, text: I go twice.}
  - {plan: {verb: go, agent: Ana, modifier: probably, polarity: negative}, text: Ana probably does not go.}
  - {plan: {verb: bark, agent: the dog}, text: The dog barks.}
  - {plan: {verb: bark, agent: {noun: a dog, describer: old}}, error: determiner}
  - {plan: {verb: bark, agent: dogs}, text: The dogs bark.}
  - {plan: {verb: play, agent: children}, text: The children play.}
  - {plan: {verb: end, patient: {noun: TV series}}, text: The TV series ends.}
  - {plan: {verb: vote, agent: {value: 40, unit: percent, qualifier: they}}, text: 40% of them vote.}
  - {plan: {verb: spill, patient: {value: 2, unit: liter, qualifier: {noun: milk, definite: false}}}, text: 2 liters of milk spills.}
  - plan: {noun: boy, definite: false, describer: {adjective: old, modifier: {noun: year, count: 8}}}
    text: an eight-year-old boy
  - {plan: {verb: go, agent: I, time: '2024-03-15'}, text: 'I go on March 15, 2024.'}
  - {plan: {verb: went, agent: he}, error: inflected}
  - {plan: {verb: seed, agent: he, patient: {and: [boxes, cities, photos]}}, text: 'He seeds the boxes, the cities and the photos.'}
  - {plan: {verb: fall, patient: blorks}, text: The blorks fall.}

subjects that cannot be understood:
  - {plan: {verb: go, agent: we, substitution: {verb: sing, agent: {pronoun: we, count: 2}}}, text: We go rather than two of us singing.}
  - {plan: {verb: want, agent: I, content: {verb: tell, recipient: victim, voice: passive}}, text: I want the victim to be told.}
