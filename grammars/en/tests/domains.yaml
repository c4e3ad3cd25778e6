# Sentences of reports in several domains, by construction (model-labelled).

generic nouns:
  - plan: {verb: have, agent: she, theme: {noun: cancer, classifier: skin}}
    text: "She has skin cancer."
  - plan: {verb: have, agent: she, theme: {noun: disease, classifier: liver, describer: chronic}}
    text: "She has chronic liver disease."
  - plan: {verb: take, agent: she, patient: {noun: aspirin, describer: remaining}}
    text: "She takes the remaining aspirin."
  - plan: {verb: need, agent: she, patient: {noun: hysterectomy, definite: false}}
    text: "She needs a hysterectomy."
  - plan: {carrier: floor, attribute: {noun: wood, describer: solid}}
    text: "The floor is solid wood."
  - plan: {verb: score, agent: she, time: {noun: time, classifier: stoppage}}
    text: "She scores in stoppage time."

shared negation:
  - plan: {mood: imperative, polarity: negative, or: [{verb: eat}, {verb: drive}]}
    text: "Do not eat or drive."
  - plan: {patient: it, tense: past, polarity: negative, or: [{verb: test}, {verb: clean}]}
    text: "It was not tested or cleaned."
  - plan: {agent: we, modal: can, polarity: negative, or: [{verb: read}, {verb: write}, {verb: count}]}
    text: "We cannot read, write or count."
  - plan: {agent: we, or: [{verb: read, polarity: negative}, {verb: write, polarity: negative}]}
    text: "We do not read or do not write."
  - plan: {and: [cat, dog], polarity: negative}
    error: [polarity]

values and years:
  - plan: {verb: peak, agent: demand, destination: 500}
    text: "The demand peaks at 500."
  - plan: {verb: plunge, agent: it, destination: {noun: low, describer: new, definite: false}}
    text: "It plunges to a new low."
  - plan: {verb: spread, agent: fire, destination: roof}
    text: "The fire spreads to the roof."
  - plan: {noun: revenue, qualifier: 2023}
    text: "the revenue of 2023"
  - plan: {noun: revenue, qualifier: {value: 2023, digits: true}}
    text: "the revenue of 2,023"
  - plan: {verb: rise, agent: it, comparison: {value: 2023, preposition: compared with}}
    text: "It rises compared with 2023."
  - plan: {noun: guest, count: {value: 20, to: 30}, preposition: between}
    text: "between 20 and 30 guests"
  - plan: {value: 8, qualifier: {value: 12, preposition: out of}}
    text: "8 out of 12"
  - plan: {verb: vote, agent: {numerator: 2, denominator: 3}}
    text: "Two-thirds vote."
  - plan: {verb: rank, agent: Hull, attribute: {ordinal: 3}, location: table}
    text: "Hull ranks third in the table."

names, adjectives and participles:
  - plan: {verb: win, agent: The Strokes}
    text: "The Strokes win."
  - plan: {verb: win, agent: The Times}
    text: "The Times wins."
  - plan: {noun: lake, describer: {adjective: large, degree: superlative}, qualifier: Chad}
    text: "the largest lake in Chad"
  - plan: {noun: day, definite: false, describer: {adjective: good, modifier: too}}
    text: "too good a day"
  - plan: {noun: offer, definite: false, describer: {adjective: good, degree: equative, than: that}}
    text: "as good an offer as that"
  - plan: {carrier: we, attribute: {adjective: able, qualifier: {verb: open, patient: lid}}}
    text: "We are able to open the lid."
  - plan: {verb: bear, patient: cost, agent: buyer, voice: passive}
    text: "The cost is borne by the buyer."
  - plan: {verb: bear, patient: she, tense: past}
    text: "She was born."

unit symbols as nouns:
  - plan: {noun: g/dL, count: 8.7}
    text: "8.7 g/dL"

adjectives and adverbs as circumstances:
  - plan: {adjective: late, than: {adjective: normal}}
    text: "later than normal"
  - plan: {adjective: fast, degree: equative, than: {adjective: possible}}
    text: "as fast as possible"
  - plan: {adjective: slow, than: {past_participle: expect}}
    text: "slower than expected"
  - plan: {verb: stir, mood: imperative, condition: {adjective: necessary}}
    text: "Stir if necessary."
  - plan: {verb: serve, mood: imperative, patient: it, time: {adjective: hot}}
    text: "Serve it when hot."
  - plan: {verb: flag, patient: parcel, perspective: {adjective: urgent}}
    text: "The parcel is flagged as urgent."
  - plan: {verb: change, agent: light, source: {adjective: red}, destination: {adjective: green}}
    text: "The light changes from red to green."
  - plan: {verb: rain, contrast: {adverb: yesterday}}
    text: "It rains, unlike yesterday."

measures, counts and alternatives:
  - plan: {verb: weigh, agent: box, extent: {value: 3, unit: kilogram}}
    text: "The box weighs 3 kilograms."
  - plan: {verb: cost, agent: box, ask: extent}
    text: "How much does the box cost?"
  - plan: {noun: sailing, count: 3}
    text: "three sailings"
  - plan: {noun: tubing, count: 3}
    text: "three pieces of tubing"
  - plan: {verb: go, agent: we, means: sea, substitution: {noun: air, preposition: by}}
    text: "We go by sea instead of by air."
  - plan: {verb: go, agent: we, destination: Oslo, substitution: to Rome}
    text: "We go to Oslo instead of to Rome."
  - plan: {verb: go, agent: everyone, exception: {name: Ana, preposition: for}}
    text: "Everyone goes, except for Ana."

comparisons and degrees:
  - plan: {carrier: it, attribute: {adjective: tired, modifier: too, qualifier: {verb: walk}}}
    text: "It is too tired to walk."
  - plan: {carrier: it, attribute: {adjective: big, modifier: enough, qualifier: {verb: hold, patient: piano}}}
    text: "It is big enough to hold the piano."
  - plan: {adjective: close, qualifier: Oslo, than: {name: Rome, preposition: to}}
    text: "closer to Oslo than to Rome"
  - plan: {verb: grow, agent: it, manner: {adverb: fast, than: {name: June, preposition: in}}, time: July}
    text: "It grows faster in July than in June."
  - plan: {verb: wait, agent: we, location: {noun: line, determiner: none}}
    text: "We wait in line."
  - plan: {verb: stop, agent: we, location: {name: Oslo, preposition: south of, measure: {value: 5, unit: mile}}}
    text: "We stop 5 miles south of Oslo."
  - plan: {verb: pay, agent: we, time: {noun: delivery, preposition: after, measure: P30D}}
    text: "We pay 30 days after the delivery."
  - plan: {verb: rise, agent: it, destination: {value: 90, apposition: {noun: record, definite: false}}, time: May}
    text: "It rises to 90, a record, in May."

mass nouns with a value:
  - plan: {verb: have, agent: it, theme: {noun: accuracy, definite: false, qualifier: {value: 95, unit: percent}}}
    text: "It has an accuracy of 95%."
  - plan: {noun: runoff, definite: false}
    text: "a runoff"

containers, approximations and colons:
  - plan: {noun: bucket, definite: false, qualifier: {noun: water, describer: cold}}
    text: "a bucket of cold water"
  - plan: {verb: leave, agent: we, time: {noun: week, definite: false, modifier: about, preposition: in}}
    text: "We leave in about a week."
  - plan: {noun: car, modifier: red}
    error: [describer]
  - plan: {verb: visit, agent: we, patient: {noun: city, count: 2, punctuation: ':', apposition: {and: [Oslo, Rome]}}}
    text: "We visit two cities: Oslo and Rome."
  - plan: {verb: cook, mood: imperative, co_event: {verb: turn, frequency: often}}
    text: "Cook, turning often."

ratios of units:
  - plan: {value: 8.7, unit: g/dL}
    text: "8.7 g/dL"
  - plan: {value: 40, unit: MB/s}
    text: "40 MB/s"
  - plan: {value: 1, unit: milliliter-per-hour}
    text: "1 milliliter per hour"
  - plan: {value: 1, unit: g/parrot}
    error: [no such unit]

results, frequencies and mixed prepositions:
  - plan: {verb: rain, result: {verb: cancel, patient: match}}
    text: "It rains, so the match is canceled."
  - plan: {verb: win, agent: Ana, frequency: {adverb: often, than: Ben}}
    text: "Ana wins more often than Ben."
  - plan: {verb: grow, agent: it, modifier: {adverb: quickly, than: Rome}}
    text: "It grows more quickly than Rome."
  - plan: {verb: work, agent: we, location: {and: [Oslo, Rome, airport]}}
    text: "We work in Oslo, in Rome and at the airport."
  - plan: {verb: work, agent: we, location: {and: [Oslo, Rome, elsewhere]}}
    text: "We work in Oslo, Rome and elsewhere."
  - plan: {noun: disk, fraction: {numerator: 1, denominator: 2, modifier: less than}}
    text: "less than half of the disk"
  - plan: {numerator: 3, denominator: 4, digits: true, modifier: about}
    text: "about 3/4"

reduced clauses and amounts:
  - plan: {noun: day, count: 3, qualifier: {verb: remain, form: gerund, gap: agent}}
    text: "three days remaining"
  - plan: {noun: man, qualifier: {verb: wear, patient: hat, form: gerund, gap: agent}}
    text: "the man wearing the hat"
  - plan: {noun: house, qualifier: {verb: build, form: participle, gap: patient, time: 1920}}
    text: "the house built in 1920"
  - plan: {name: Ana, qualifier: {verb: smile, form: gerund, gap: agent}}
    text: "Ana, smiling"
  - plan: {and: [desk, chair], one_determiner: true, possessor: she, postdeterminer: own}
    text: "her own desk and chair"
  - plan: {verb: spend, agent: we, patient: {quantifier: much}, ask: patient.count}
    text: "How much do we spend?"
  - plan: {verb: need, agent: we, patient: {noun: egg, quantifier: many}, ask: patient.count}
    text: "How many eggs do we need?"
  - plan: {value: 40, unit: percent, appraisal: estimated}
    text: "an estimated 40%"

qualifiers of adjectives:
  - plan: {carrier: it, attribute: {adjective: worth, qualifier: {value: 5, currency: USD}}}
    text: "It is worth $5."
  - plan: {carrier: it, attribute: {adjective: near, qualifier: station}}
    text: "It is near the station."
  - plan: {carrier: it, attribute: {adjective: due, qualifier: Monday}}
    text: "It is due on Monday."
  - plan: {carrier: it, attribute: {adjective: due, qualifier: {month: May}}}
    text: "It is due in May."
  - plan: {carrier: it, attribute: {adjective: due, qualifier: {date: 2024-03-19, relative_to: 2024-03-05}}}
    text: "It is due in two weeks."
  - plan: {carrier: it, attribute: {adjective: due, qualifier: storm}}
    text: "It is due to the storm."
  - plan: {carrier: it, attribute: {adjective: open, qualifier: 2024-03-05}}
    text: "It is open on March 5, 2024."
  - plan: {noun: room, definite: false, describer: {adjective: wide, modifier: {value: 5, unit: meter}}}
    text: "a 5-meter-wide room"

gaps of nonfinite clauses:
  - plan: {noun: house, qualifier: {verb: demolish, form: gerund, gap: patient}}
    text: "the house being demolished"
  - plan: {noun: man, qualifier: {verb: see, agent: I, form: gerund, gap: patient}}
    error: [gerund]
  - plan: {noun: box, qualifier: {verb: store, form: infinitive, gap: location, patient: food}}
    text: "the box in which to store the food"
  - plan: {noun: apple, quantifier: more, count: 3}
    text: "three more apples"

ranges, shares and later mentions:
  - plan: {value: 10, to: 20, currency: USD, modifier: between}
    text: "between $10 and $20"
  - plan: {value: 10, to: 20, modifier: from}
    text: "from 10 to 20"
  - plan: {noun: order, quantifier: all, fraction: {numerator: 1, denominator: 2}}
    text: "half of all orders"
  - plan: {noun: flat, definite: false, classifier: {noun: floor, ordinal: 3}}
    text: "a third-floor flat"
  - plan: {verb: cut, agent: {name: Acme, id: a, apposition: {noun: retailer, definite: false}}, patient: {noun: price, possessor: {id: a}}}
    text: "Acme, a retailer, cuts its price."
  - plan: {verb: lose, agent: {noun: woman, id: w, qualifier: {name: Oslo, preposition: from}}, patient: {noun: key, possessor: {id: w}}}
    text: "The woman from Oslo loses her key."
  - plan: {verb: lose, agent: {noun: pilot, id: p, gender: masculine, qualifier: {verb: crash, gap: agent, patient: {noun: plane, possessor: {id: p}}}}, patient: job}
    text: "The pilot who crashes his plane loses the job."

a source after a particle:
  - plan: {verb: take out, agent: we, patient: cake, source: {noun: oven, preposition: of}, manner: carefully}
    text: "We take the cake out of the oven carefully."
  - plan: {verb: push out, voice: passive, agent: rival, patient: firm, source: {noun: market, preposition: of}}
    text: "The firm is pushed out of the market by the rival."

punctuation:
  - plan: {carrier: it, attribute: {adjective: new, punctuation: ':'}, mood: interrogative}
    text: "Is it new?"

shared counts and parts of periods:
  - plan: {and: [cat, dog], quantifier: many, one_determiner: true}
    text: "many cats and dogs"
  - plan: {and: [{noun: cat, count: 2}, {noun: dog, count: 2}], one_determiner: true}
    text: "two cats and two dogs"
  - plan: {and: [nut, raisin], count: {value: 50, unit: gram}, one_determiner: true}
    text: "50 grams of nuts and raisins"
  - plan: {verb: open, agent: it, time: {month: May, year: 2025, modifier: early}}
    text: "It opens in early May 2025."
  - plan: {quarter: 3, modifier: late}
    error: [modifier]
