# Plans as a new user writes them, for textbook constructions and for reports (model-labelled).

common constructions:
  - plan: {verb: give, agent: I, theme: flower, recipient: dog, voice: passive, tense: future, perfect: true, polarity: negative}
    text: The flower will not have been given to the dog by me.
  - {plan: {verb: be, carrier: I, attribute: late, polarity: negative, mood: interrogative, contract: true}, text: "Aren't I late?"}
  - {plan: {verb: see, agent: Ana, patient: {and: [he, I]}}, text: Ana sees him and me.}
  - {plan: {noun: dog, possessor: {and: [Ana, I]}}, text: "Ana's and my dog"}
  - {plan: {noun: dog, possessor: {noun: child, number: plural}}, text: "the children's dog"}
  - {plan: {noun: toy, possessor: {noun: dog, possessor: {noun: boy, number: plural}}}, text: "the boys' dog's toy"}
  - {plan: {noun: woman, describer: {and: [tall, beautiful]}, definite: false}, text: a tall and beautiful woman}
  - {plan: {noun: apple, definite: false, describer: {adjective: ugly, modifier: very}}, text: a very ugly apple}
  - {plan: {noun: day, definite: false, determiner: such}, text: such a day}
  - {plan: {noun: day, definite: false, quantifier: half}, text: half a day}
  - {plan: {pronoun: something, describer: new}, text: something new}
  - {plan: {pronoun: someone, describer: else}, text: someone else}
  - {plan: {verb: see, agent: nobody, patient: it, tag: true}, text: "Nobody sees it, do they?"}
  - {plan: {verb: sing, agent: everyone, tag: true}, text: "Everyone sings, don't they?"}
  - {plan: {verb: be, mood: imperative, attribute: late, polarity: negative}, text: Do not be late.}
  - {plan: {verb: go, agent: we, mood: imperative, polarity: negative, contract: true}, text: "Let's not go."}
  - {plan: {verb: have, agent: he, theme: car, mood: interrogative, tense: past}, text: "Did he have the car?"}
  - {plan: {verb: go, agent: he, modal: can, tense: past, perfect: true, polarity: negative}, text: He could not have gone.}
  - {plan: {verb: go, agent: he, modal: ought, polarity: negative}, text: He ought not to go.}
  - {plan: {verb: go, agent: he, modal: must, tense: past, mood: interrogative}, text: "Did he have to go?"}
  - {plan: {verb: upset, tense: past, agent: {verb: leave, agent: he, tense: past}, patient: I}, text: That he left upset me.}
  - plan: {verb: say, tense: past, agent: Ana, content: {and: [{verb: rain, tense: past}, {verb: snow, tense: past}]}}
    text: Ana said that it rained and that it snowed.
  - {plan: {verb: wonder, agent: I, content: {verb: rain, mood: interrogative}}, text: I wonder whether it rains.}
  - {plan: {verb: rain, condition: {verb: be, carrier: I, attribute: rich, form: subjunctive, tense: past}}, text: It rains if I were rich.}
  - {plan: {carrier: cat, location: garden}, text: The cat is in the garden.}
  - {plan: {carrier: it, ask: attribute}, text: "What is it?"}
  - {plan: {carrier: bike, ask: possessor}, text: "Whose is the bike?"}
  - {plan: {verb: eat, agent: {noun: cat, number: plural}, patient: it, ask: agent}, text: "Which cats eat it?"}
  - {plan: {verb: eat, agent: they, patient: it, ask: agent}, text: "Who eats it?"}
  - {plan: {verb: eat, agent: Ana, patient: it, voice: passive, ask: agent}, text: "By whom is it eaten?"}
  - {plan: {verb: eat, agent: I, modifier: quickly, perfect: true, progressive: true}, text: I have quickly been eating.}
  - {plan: {verb: run, agent: I, modifier: well}, text: I run well.}
  - {plan: {verb: run, agent: I, modifier: yesterday, tense: past}, text: I ran yesterday.}
  - {plan: {verb: run, agent: I, modifier: fast}, text: I run fast.}
  - {plan: {verb: arrive, agent: I, modifier: yet, perfect: true, polarity: negative}, text: I have not yet arrived.}
  - {plan: {verb: run, agent: I, manner: {adverb: fast, than: Ana}}, text: I run faster than Ana.}
  - {plan: {adjective: tall, than: I}, text: taller than me}
  - {plan: {adjective: superior, than: Ana}, text: superior to Ana}
  - {plan: {adjective: different, than: Ana}, text: different from Ana}
  - {plan: {adjective: higher, than: Ana}, text: higher than Ana}
  - {plan: {adjective: larger, degree: comparative}, text: larger}
  - {plan: {adjective: worse, than: Ana}, text: worse than Ana}
  - {plan: {noun: city, describer: largest, ordinal: 1}, text: the largest city}
  - {plan: {carrier: it, attribute: highest}, text: It is the highest.}
  - {plan: {noun: goal, number: plural, describer: {adjective: many, than: Ana}}, text: more goals than Ana}
  - {plan: {noun: goal, quantifier: more, qualifier: {name: Ana, preposition: than}}, text: more goals than Ana}
  - plan: {verb: sleep, agent: {and: [{noun: cat, determiner: every}, {noun: dog, determiner: every}]}}
    text: Every cat and every dog sleeps.
  - {plan: {noun: cat, determiner: a, number: plural}, error: [singular]}
  - {plan: {noun: cat, determiner: 'no'}, text: no cat}
  - {plan: {verb: sleep, agent: {noun: cat, quantifier: each}}, text: Each cat sleeps.}
  - {plan: {verb: sleep, agent: {count: 1, qualifier: {noun: cat, number: plural}}}, text: One of the cats sleeps.}
  - {plan: {verb: sleep, agent: {pronoun: some, qualifier: {noun: cat, number: plural}}}, text: Some of the cats sleep.}
  - {plan: {verb: sleep, agent: {pronoun: all, qualifier: they}}, text: All of them sleep.}
  - {plan: {verb: sleep, agent: {pronoun: few}}, text: Few sleep.}
  - {plan: {carrier: {noun: milk, count: {value: 2, unit: liter}}, attribute: enough}, text: 2 liters of milk is enough.}
  - {plan: {verb: be, agent: Ana, patient: {noun: doctor, definite: false}}, text: Ana is a doctor.}
  - {plan: {verb: be, agent: they, patient: {noun: doctor, definite: false}}, text: They are doctors.}
  - {plan: {verb: wash, agent: you, patient: you}, text: You wash yourself.}
  - {plan: {verb: put, agent: we, theme: it, destination: shelf}, text: We put it on the shelf.}
  - {plan: {verb: arrive, agent: we, destination: home}, text: We arrive home.}
  - {plan: {verb: look, agent: we, patient: it, voice: passive}, text: It is looked at by us.}
  - {plan: {verb: pick up, agent: we, patient: it, voice: passive, progressive: true}, text: It is being picked up by us.}
  - {plan: {verb: want, agent: I, content: {verb: go, polarity: negative}}, text: I want not to go.}
  - {plan: {verb: help, agent: I, patient: he, content: {verb: go}}, text: I help him to go.}
  - {plan: {noun: man, qualifier: {verb: give, agent: I, theme: it, gap: recipient}}, text: the man to whom I give it}
  - {plan: {noun: shelf, qualifier: {verb: lie, agent: it, gap: location, strand: true}}, text: the shelf that it lies on}
  - {plan: {noun: day, qualifier: {verb: meet, agent: we, gap: time, strand: true}}, text: the day that we meet on}
  - {plan: {noun: cat, qualifier: {verb: sleep, progressive: true}}, text: the cat sleeping}
  - {plan: {noun: cat, qualifier: {verb: sleep, tense: past}}, error: [gap]}
  - {plan: {noun: man, qualifier: {verb: own, theme: dog}}, error: [gap]}
  - {plan: {verb: bear, patient: Ana, tense: past, time: 1990, location: Rome}, text: Ana was born in Rome in 1990.}
  - {plan: {verb: lie, agent: he, tense: past}, text: He lay.}
  - {plan: {verb: to go, agent: he}, error: [go]}
  - {plan: {verb: be able, agent: he, content: {verb: go}}, text: He is able to go.}
  - {plan: {verb: be born, agent: he, polarity: negative, tense: past}, text: He was not born.}
  - {plan: {verb: will go, agent: he}, error: [modal]}
  - {plan: {verb: not go, agent: he}, error: [polarity]}
  - {plan: {verb: is, carrier: he, attribute: ill}, error: [be]}
  - {plan: {verb: sing, agent: Ana, time: {and: [Monday, Tuesday]}}, text: Ana sings on Monday and Tuesday.}
  - {plan: {verb: sing, agent: Ana, time: Mondays}, text: Ana sings on Mondays.}
  - {plan: {noun: goal, count: 2, qualifier: {noun: game, preposition: per}}, text: two goals per game}
  - {plan: {verb: finish, agent: Leeds, attribute: {ordinal: 3}}, text: Leeds finishes third.}
  - {plan: {verb: rank, agent: Leeds, attribute: {ordinal: 3}}, text: Leeds ranks third.}
  - {plan: {verb: finish, agent: Leeds, location: {noun: place, ordinal: 3}}, text: Leeds finishes in third place.}
  - {plan: {verb: lose, agent: Leeds, opposition: Hull}, text: Leeds loses to Hull.}
  - plan: {verb: have, agent: Oslo, theme: {noun: population, definite: false, qualifier: 700000}}
    text: "Oslo has a population of 700,000."
  - {plan: {noun: sales, qualifier: March}, text: the sales in March}
  - {plan: {noun: match, qualifier: Monday}, text: the match on Monday}
  - {plan: {verb: account for, agent: it, patient: {value: 5, unit: percent}}, text: It accounts for 5%.}
  - {plan: {verb: wait for, agent: I, patient: bus}, text: I wait for the bus.}
  - {plan: {verb: go to, agent: I, destination: Rome}, text: I go to Rome.}
  - {plan: {verb: live in, agent: I, location: Rome}, text: I live in Rome.}
  - {plan: {verb: last, agent: it, duration: {noun: hour, count: 2}}, text: It lasts for two hours.}
  - {plan: {verb: take, agent: it, duration: {noun: hour, count: 2}}, text: It takes two hours.}
  - {plan: {verb: run, agent: it, duration: all day}, text: It runs all day.}
  - {plan: {verb: see, agent: I, patient: room 5}, text: I see room 5.}

report sentences:
  - plan: {verb: take, agent: she, patient: {noun: tablet, count: 2}, frequency: {noun: hour, count: 6, determiner: every}}
    text: She takes two tablets every six hours.
  - plan: {verb: take, agent: she, patient: it, frequency: twice a day, duration: {noun: day, count: 7}}
    text: She takes it twice a day for seven days.
  - {plan: {carrier: he, attribute: {adjective: allergic, qualifier: penicillin}}, text: He is allergic to penicillin.}
  - {plan: {verb: have, agent: he, theme: {noun: history, definite: false, qualifier: diabetes}}, text: He has a history of diabetes.}
  - {plan: {verb: report, agent: he, patient: {noun: pain, determiner: 'no'}}, text: He reports no pain.}
  - {plan: {verb: have, agent: he, theme: asthma}, text: He has asthma.}
  - {plan: {carrier: he, attribute: {adjective: old, modifier: {noun: year, count: 54}}}, text: He is 54 years old.}
  - {plan: {carrier: wall, attribute: {adjective: high, modifier: {value: 3, unit: meter}}}, text: The wall is 3 meters high.}
  - {plan: {carrier: ship, attribute: {adjective: late, modifier: {noun: day, count: 2}}}, text: The ship is two days late.}
  - {plan: {carrier: it, attribute: {adjective: high, than: Rome, modifier: {value: 5, unit: percent}}}, text: It is 5% higher than Rome.}
  - {plan: {carrier: it, attribute: {adjective: high, than: Rome, degree: equative, modifier: twice}}, text: It is twice as high as Rome.}
  - plan: {carrier: it, attribute: {adjective: up, modifier: {value: 5, unit: percent}, qualifier: {noun: last year, preposition: on}}}
    text: It is up 5% on last year.
  - plan: {carrier: it, attribute: {adjective: up, modifier: {value: 5, unit: percent}}, source: last year}
    text: It is up 5% from last year.
  - {plan: {verb: depart, agent: ship, time: "14:30"}, text: "The ship departs at 14:30."}
  - {plan: {verb: arrive, agent: it, time: {noun: day, count: 3, preposition: within}}, text: It arrives within three days.}
  - {plan: {verb: arrive, agent: it, time: {noun: year, postdeterminer: same}}, text: It arrives in the same year.}
  - {plan: {verb: arrive, agent: it, time: {noun: week, describer: last}}, text: It arrives in the last week.}
  - {plan: {verb: arrive, agent: it, time: {noun: month, determiner: next}}, text: It arrives next month.}
  - {plan: {verb: arrive, agent: it, time: {noun: noon, preposition: by}}, text: It arrives by noon.}
  - {plan: {verb: arrive, agent: it, time: {adverb: tomorrow, preposition: by}}, text: It arrives by tomorrow.}
  - plan: {verb: rise, agent: it, time: {sequence: [{value: 2010, preposition: from}, {value: 2020, preposition: to}]}}
    text: It rises from 2010 to 2020.
  - {plan: {verb: rise, agent: it, time: {and: [2010, 2020], preposition: between}}, text: It rises between 2010 and 2020.}
  - {plan: {verb: rise, agent: it, duration: {and: [2010, 2020], preposition: between}}, text: It rises between 2010 and 2020.}
  - {plan: {verb: rise, agent: it, adjunct: {value: 2010, preposition: since}}, text: It rises since 2010.}
  - {plan: {verb: rise, agent: it, duration: {noun: decade, postdeterminer: past, preposition: over}}, text: It rises over the past decade.}
  - {plan: {verb: rise, agent: it, time: {noun: year, count: 5, postdeterminer: past}}, text: It rises in the past five years.}
  - {plan: {verb: rise, agent: it, time: {noun: half, ordinal: 1, qualifier: 2024}}, text: It rises in the first half of 2024.}
  - {plan: {verb: rise, agent: it, time: {noun: season, classifier: 2023-24}}, text: It rises in the 2023-24 season.}
  - {plan: {verb: rise, agent: it, time: {noun: season, determiner: this}}, text: It rises this season.}
  - {plan: {noun: population, qualifier: [Japan, {value: 2020, preposition: in}]}, text: the population of Japan in 2020}
  - plan: {verb: sell, tense: past, agent: we, theme: {noun: unit, count: 1200}, location: {noun: region, describer: northern}}
    text: "We sold 1,200 units in the northern region."
  - plan: {verb: sell, tense: past, agent: we, theme: {noun: unit, quantifier: more, qualifier: {noun: last year, preposition: than}}}
    text: We sold more units than last year.
  - plan: {verb: score, tense: past, agent: Leeds, patient: {noun: goal, describer: {adjective: few, than: Hull}, number: plural}}
    text: Leeds scored fewer goals than Hull.
  - plan: {verb: score, tense: past, agent: Leeds, patient: {noun: goal, describer: {adjective: many, degree: superlative}}}
    text: Leeds scored the most goals.
  - plan: {verb: score, tense: past, agent: Leeds, patient: {noun: goal, describer: {adjective: many, than: Hull}}}
    text: Leeds scored more goals than Hull.
  - plan: {verb: score, tense: past, agent: Leeds, patient: {noun: goal, describer: {adjective: many, than: Hull, degree: equative}}}
    text: Leeds scored as many goals as Hull.
  - {plan: {noun: goal, count: {value: 3, modifier: more than}}, text: more than three goals}
  - {plan: {noun: goal, count: 2, describer: more}, text: two more goals}
  - {plan: {verb: win, tense: past, agent: Leeds, location: away}, text: Leeds won away.}
  - {plan: {verb: draw, tense: past, agent: Leeds, opposition: Hull, manner: {won: 1, lost: 1}}, text: Leeds drew 1-1 against Hull.}
  - {plan: {noun: win, definite: false, classifier: {won: 2, lost: 0}, qualifier: Hull}, text: a 2-0 win over Hull}
  - {plan: {verb: score, agent: she, time: extra time}, text: She scores in extra time.}
  - {plan: {verb: score, agent: she, frequency: 3}, text: She scores three times.}
  - {plan: {verb: win, agent: she, time: {noun: time, ordinal: 1}}, text: She wins for the first time.}
  - {plan: {verb: win, agent: she, frequency: {noun: time, ordinal: 1}}, text: She wins for the first time.}
  - {plan: {verb: win, agent: she, frequency: {noun: time, count: 3}}, text: She wins three times.}
  - {plan: {verb: lead, agent: Leeds, accompaniment: {noun: point, count: 40}}, text: Leeds leads with 40 points.}
  - plan: {verb: bake, mood: imperative, patient: it, duration: {value: 20, unit: minute}, manner: {value: 180, unit: celsius, style: short}}
    text: Bake it at 180°C for 20 minutes.
  - {plan: {verb: drive, agent: I, manner: {value: 50, unit: mph}}, text: I drive at 50 mph.}
  - plan: {verb: add, mood: imperative, theme: {noun: pinch, definite: false, qualifier: salt}, destination: pan}
    text: Add a pinch of salt to the pan.
  - {plan: {noun: cup, count: 2, qualifier: flour}, text: two cups of flour}
  - {plan: {noun: box, count: 2, qualifier: apples}, text: two boxes of apples}
  - {plan: {noun: shortage, definite: false, qualifier: water}, text: a shortage of water}
  - {plan: {noun: number, qualifier: visitors}, text: the number of visitors}
  - {plan: {noun: number, qualifier: visitor}, text: the number of visitors}
  - {plan: {noun: garlic, count: 2}, text: two cloves of garlic}
  - {plan: {verb: fail, agent: it, location: server}, text: It fails on the server.}
  - {plan: {carrier: flat, location: {noun: floor, ordinal: 3}}, text: The flat is on the third floor.}
  - {plan: {carrier: flat, attribute: {adjective: close, qualifier: station}}, text: The flat is close to the station.}
  - plan: {verb: cost, agent: it, patient: {value: 900, currency: USD, qualifier: {noun: month, preposition: per}}}
    text: It costs $900 per month.
  - {plan: {verb: cost, agent: it, patient: {value: 900, currency: USD}, frequency: month}, text: It costs $900 every month.}
  - {plan: {verb: meet, agent: we, frequency: {noun: week}}, text: We meet every week.}
  - {plan: {verb: elect, tense: past, patient: Ana, attribute: mayor}, text: Ana was elected mayor.}
  - {plan: {verb: win, tense: past, agent: Ana, patient: {value: 52, unit: percent, qualifier: vote}}, text: Ana won 52% of the vote.}
  - {plan: {verb: vote, agent: {noun: voter, count: {value: 52, unit: percent}}}, text: 52% of voters vote.}
  - plan: {verb: vote, agent: {noun: voter, fraction: {numerator: 1, denominator: 3}, number: plural}}
    text: One-third of the voters vote.
  - {plan: {noun: staff, count: 12}, text: 12 staff}
  - {plan: {noun: people, count: 12}, text: 12 people}
  - {plan: {noun: sales, count: 1}, text: one sale}
  - {plan: {noun: earnings, count: 1}, error: [plural]}
  - {plan: {noun: police, count: 1}, error: [plural]}
  - {plan: {noun: data, count: 2}, text: two pieces of data}
  - {plan: {carrier: {noun: data}, attribute: ready}, text: The data is ready.}
  - {plan: {verb: win, agent: Lakers}, text: The Lakers win.}
  - {plan: {verb: win, agent: the Lakers}, text: The Lakers win.}
  - {plan: {noun: team, classifier: Netherlands, definite: false}, text: a Netherlands team}
  - {plan: {name: Netherlands, describer: northern}, text: the northern Netherlands}
  - plan: {name: Smith, title: President, apposition: {noun: leader, qualifier: United States}}
    text: "President Smith, the leader of the United States"
  - {plan: {verb: buy, agent: I, patient: {noun: Ana's dog}}, text: "I buy Ana's dog."}
  - {plan: {verb: buy, agent: I, patient: last year's model}, text: "I buy last year's model."}
  - {plan: {verb: buy, agent: I, patient: children's book}, text: "I buy the children's book."}
  - {plan: {verb: buy, agent: I, patient: a few apples}, text: I buy a few apples.}
  - {plan: {verb: arrive, agent: a few apples}, text: A few apples arrive.}
  - {plan: {verb: arrive, agent: a lot of people}, text: A lot of people arrive.}
  - {plan: {verb: arrive, agent: most people}, text: Most people arrive.}
  - {plan: {verb: arrive, agent: cats and dogs}, text: The cats and dogs arrive.}
  - {plan: {verb: arrive, agent: the cat and the dog}, text: The cat and the dog arrive.}
  - {plan: {verb: stay, agent: I, reason: because it rains}, text: I stay because it rains.}
  - {plan: {verb: stay, agent: I, condition: if it rains}, text: I stay if it rains.}
  - {plan: {verb: stay, agent: I, time: when it rains}, text: I stay when it rains.}
  - {plan: {verb: stay, agent: I, purpose: to rest}, text: I stay to rest.}
  - {plan: {verb: stay, agent: I, concession: although it rains}, text: I stay although it rains.}
  - {plan: {verb: stay, agent: I, condition: {text: if it rains}}, text: I stay if it rains.}
  - {plan: {verb: stay, agent: I, duration: until the cows return}, text: I stay until the cows return.}
  - {plan: {verb: stay, agent: I, time: after the shops close}, text: I stay after the shops close.}
  - {plan: {verb: stay, agent: I, location: with my friends}, text: I stay with my friends.}
  - {plan: {verb: stay, agent: I, location: in the halls of residence}, text: I stay in the halls of residence.}
  - {plan: {verb: stay, agent: I, time: at the weekends}, text: I stay at the weekends.}
  - {plan: {verb: stay, agent: I, time: {and: [on Monday, at noon]}}, text: I stay on Monday and at noon.}
