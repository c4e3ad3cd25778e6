# Parentheses, partial quotation, the placement of phrases, inversion and ellipsis.

cases:
  # Parentheses.
  - {plan: {verb: sing, agent: {name: Ana, apposition: {noun: mayor, parentheses: true}}}, text: Ana (the mayor) sings.}
  - {plan: {verb: go, agent: we, time: {name: Monday, parentheses: true}}, text: We go (on Monday).}
  - {plan: {verb: rain, parentheses: true}, text: (It rains.)}
  - {plan: {and: [{verb: rain}, {verb: snow}], parentheses: true}, text: (It rains and it snows.)}
  - {plan: {noun: cat, parentheses: false}, text: the cat}
  - {plan: {noun: car, definite: false, describer: {adjective: old, parentheses: true}}, text: an (old) car}
  - {plan: {noun: apple, definite: false, describer: {adjective: red, parentheses: true}}, text: a (red) apple}
  - {plan: {value: 5, unit: mile, apposition: {value: 8, unit: km, parentheses: true}}, text: 5 miles (8 km)}
  - {plan: {noun: cat, qualifier: {verb: purr, gap: agent, restrictive: false, parentheses: true}}, text: the cat (which purrs)}
  - {plan: {noun: port, number: plural, apposition: {and: [Oslo, Kiel], parentheses: true}}, text: the ports (Oslo and Kiel)}
  - {plan: {name: Ana, apposition: {name: Ben, parentheses: true, apposition: mayor}}, text: "Ana (Ben, the mayor)"}
  - {plan: {name: Roma, apposition: {name: Rome, quote: true, parentheses: true}}, text: Roma ("Rome")}
  - plan: {and: [{name: Ana, apposition: {value: 31, parentheses: true}}, Ben, Cy]}
    text: Ana (31), Ben and Cy
  - plan: {verb: go, agent: we, front: time, time: {name: Monday, apposition: {noun: holiday, definite: false, parentheses: true}}}
    text: On Monday (a holiday), we go.
  - {plan: {verb: sing, agent: {noun: cat, parentheses: true}}, error: parentheses}
  - {plan: {verb: go, agent: we, front: time, time: {noun: noon, parentheses: true}}, error: parentheses}

  # Quotation marks around part of a phrase.
  - {plan: {verb: lose, patient: file, tense: past, agent: he, voice: passive, quote_head: true}, text: The file was "lost" by him.}
  - {plan: {verb: help, agent: he, patient: we, quote_head: true}, text: He "helps" us.}
  - {plan: {noun: gift, describer: small, quote_head: true, qualifier: {name: Ana, preposition: from}}, text: the small "gift" from Ana}
  - {plan: {adjective: safe, modifier: very, quote_head: true}, text: very "safe"}
  - {plan: {noun: plan, describer: open, definite: false, quote_term: true}, text: an "open plan"}
  - {plan: {name: Hall, qualifier: Mirrors, definite: true, quote_term: true}, text: the "Hall of Mirrors"}
  - {plan: {noun: plan, describer: {adjective: new, quote: true}, quote_head: true}, text: the "new" "plan"}
  - {plan: {noun: plan, describer: {adjective: new, quote: true}, quote_term: true}, text: 'the "''new'' plan"'}
  - plan: {verb: say, agent: Ana, content: {verb: help, agent: he, patient: we, quote_head: true, quote: true}}
    text: Ana says, "He 'helps' us."
  - {plan: {name: Emma, quote: true, single_quotes: true}, text: "'Emma'"}
  - plan: {verb: say, agent: Ana, single_quotes: true, content: {verb: read, agent: I, patient: {name: Emma, quote: true}, time: today, quote: true}}
    text: Ana says, 'I read "Emma" today.'
  - {plan: {value: 3, quote_head: true}, error: quote_head}
  - {plan: {pronoun: we, quote_term: true}, error: quote_term}
  - {plan: {carrier: it, attribute: red, quote_head: true}, error: quote_head}

  # Placement.
  - {plan: {verb: test, patient: it, perfect: true, modifier: {adverb: fully, placement: before_verb}}, text: It has been fully tested.}
  - {plan: {verb: receive, patient: it, modifier: {adverb: well, placement: before_verb}}, text: It is well received.}
  - {plan: {verb: go, agent: he, modal: should, modifier: {adverb: really, placement: after_subject}}, text: He really should go.}
  - {plan: {verb: go, agent: he, modifier: {adverb: too, placement: final}}, text: He goes too.}
  - {plan: {verb: swim, agent: he, frequency: {adverb: often, placement: final}}, text: He swims often.}
  - {plan: {verb: go, agent: he, perfect: true, concession: {noun: rain, comma: true, placement: after_subject}}, text: "He, despite the rain, has gone."}
  - {plan: {verb: go, agent: he, perfect: true, concession: {noun: rain, comma: true, placement: after_auxiliary}}, text: "He has, despite the rain, gone."}
  - {plan: {verb: open, agent: we, patient: door, instrument: {noun: key, placement: after_verb}}, text: We open with the key the door.}
  - plan: {verb: go, agent: he, mood: interrogative, time: {adverb: now, placement: after_subject}}
    text: Does he now go?
  - plan: {verb: want, agent: we, content: {verb: test, patient: it, modifier: {adverb: fully, placement: before_verb}}}
    text: We want to fully test it.
  - plan: {verb: sell, agent: we, patient: {noun: farm, id: f}, reason: {noun: debt, possessor: {id: f}, comma: true, placement: after_subject}}
    text: We, because of the farm's debt, sell it.
  - plan: {verb: rise, agent: prices, adjunct: {verb: say, agent: Ana, preposition: none, comma: true, placement: after_subject}}
    text: The prices, Ana says, rise.
  - {plan: {verb: see, agent: we, patient: {noun: cat, placement: before_verb}}, error: placement}
  - {plan: {verb: go, agent: we, front: time, time: {noun: noon, placement: after_subject}}, error: placement}

  # Inversion and reported speech.
  - {plan: {carrier: keys, location: here, front: location, subject_last: true}, text: Here are the keys.}
  - {plan: {carrier: keys, attribute: {past_participle: enclose}, front: attribute, subject_last: true}, text: Enclosed are the keys.}
  - {plan: {verb: bury, patient: king, tense: past, location: church, front: location, subject_last: true}, text: In the church was buried the king.}
  - {plan: {verb: say, agent: Ana, content: {verb: rain}, front: content}, text: "It rains, Ana says."}
  - {plan: {verb: say, agent: Ana, content: {verb: rain}, front: content, subject_last: true}, text: "It rains, says Ana."}
  - {plan: {verb: say, agent: Ana, content: {verb: rain, quote: true}, front: content, subject_last: true}, text: '"It rains," says Ana.'}
  - {plan: {verb: deny, agent: Ana, content: {verb: rain, form: finite}, front: content}, text: "That it rains, Ana denies."}
  - {plan: {verb: say, agent: Ana, punctuation: ":", content: {verb: rain, quote: true}}, text: 'Ana says: "It rains."'}
  - {plan: {verb: sing, agent: Ana, subject_last: true}, error: subject_last}
  - {plan: {verb: chase, agent: dog, patient: cat, time: noon, front: time, subject_last: true}, error: subject_last}

  # Ellipsis of auxiliaries.
  - {plan: {agent: we, tense: future, shared_auxiliary: true, and: [{verb: sing}, {verb: dance}]}, text: We will sing and dance.}
  - {plan: {agent: we, perfect: true, shared_auxiliary: true, and: [{verb: eat}, {verb: go}]}, text: We have eaten and gone.}
  - {plan: {agent: we, modal: need to, shared_auxiliary: true, and: [{verb: eat}, {verb: go}]}, text: We need to eat and go.}
  - {plan: {patient: it, modal: can, shared_auxiliary: true, or: [{verb: buy}, {verb: rent, voice: passive}]}, text: It can be bought or rented.}
  - {plan: {agent: we, shared_auxiliary: true, and: [{verb: sing, modal: can}, {verb: dance, modal: can}]}, text: We can sing and dance.}
  - {plan: {agent: we, shared_auxiliary: true, and: [{verb: sing, modal: can}, {verb: dance, modal: must}]}, text: We can sing and must dance.}
  - {plan: {agent: we, modal: can, shared_auxiliary: true, and: [{verb: sing, polarity: negative}, {verb: dance}]}, text: We cannot sing and can dance.}
  - {plan: {agent: we, modal: can, shared_auxiliary: true, and: [{verb: sing, frequency: never}, {verb: dance}]}, text: We can never sing and can dance.}
  - {plan: {modal: can, shared_auxiliary: true, and: [{verb: sing, agent: Ana}, {verb: dance, agent: Ben}]}, text: Ana can sing and Ben can dance.}
  - {plan: {but: [{verb: sing, agent: Ana}, {verb: sleep, agent: Ben, comma: false}]}, text: Ana sings but Ben sleeps.}

  # The passive with "get".
  - {plan: {verb: pay, patient: he, get_passive: true}, text: He gets paid.}
  - {plan: {verb: pay, patient: he, agent: Ana, get_passive: true, tense: past}, text: He got paid by Ana.}
  - {plan: {verb: pay, patient: he, get_passive: true, mood: interrogative}, text: "Does he get paid?"}
  - {plan: {verb: pay, patient: he, get_passive: true, progressive: true}, text: He is getting paid.}
  - {plan: {verb: pay, patient: he, get_passive: true, perfect: true}, text: He has gotten paid.}
  - {plan: {verb: pay, patient: he, get_passive: true, modal: may}, text: He may get paid.}
  - {plan: {verb: pay, patient: he, get_passive: true, tag: true}, text: "He gets paid, doesn't he?"}
  - {plan: {verb: want, agent: he, content: {verb: pay, get_passive: true}}, text: He wants to get paid.}
  - {plan: {verb: pay, patient: he, get_passive: true, voice: active}, error: get_passive}

  # Agreement by sense.
  - {plan: {verb: disagree, agent: {noun: jury, notional_number: plural}}, text: The jury disagree.}
  - {plan: {carrier: {and: [bread, butter], determiner: none, notional_number: singular}, attribute: cheap}, text: Bread and butter is cheap.}
  - {plan: {noun: jury, notional_number: plural, qualifier: {verb: disagree, gap: agent}}, text: the jury that disagree}
  - {plan: {verb: sing, agent: {pronoun: he, notional_number: plural}}, error: notional_number}

  # Noun phrases and numbers.
  - {plan: {verb: fly, agent: {noun: bird, quantifier: all, modifier: not}}, text: Not all birds fly.}
  - {plan: {verb: pay, agent: we, instrument: {noun: coin, number: plural, definite: false, modifier: mostly}}, text: We pay with mostly coins.}
  - {plan: {noun: dog, possessor: "Acme Motors'"}, text: "Acme Motors' dog"}
  - {plan: {verb: think, particle: of, patient: it, voice: passive, perspective: {noun: toy, definite: false}}, text: It is thought of as a toy.}
  - {plan: {verb: think, particle: of, agent: we, patient: it}, text: We think of it.}
  - plan: {verb: own, agent: {value: 10, unit: percent, describer: {adjective: rich, degree: superlative}}, theme: land}
    text: The richest 10% own the land.
  - {plan: {value: 5, currency: USD, describer: remaining}, text: the remaining $5}
  - {plan: {value: 5, currency: USD, appraisal: extra, definite: true}, text: the extra $5}
  - {plan: {noun: cat, count: {value: 3, definite: true}}, error: definite}

  # Dates in parts.
  - {plan: {verb: go, agent: we, time: {month: December, day: 6}}, text: We go on December 6.}
  - {plan: {month: December, day: 6, year: 2020}, text: "December 6, 2020"}
  - {plan: {month: December, day: 6, style: long}, text: the 6th of December}
  - {plan: {noun: vote, classifier: {month: December, day: 6}}, text: the December 6 vote}

  # Names of both countries and people.
  - {plan: {verb: close, agent: {name: Georgia, id: g}, patient: {noun: border, possessor: {id: g}}}, text: Georgia closes its border.}
  - {plan: {verb: sell, agent: {name: Georgia, gender: feminine, id: g}, patient: {noun: car, possessor: {id: g}}}, text: Georgia sells her car.}
  - {plan: {verb: sell, agent: {name: Jordan, human: true, id: j}, patient: {noun: car, possessor: {id: j}}}, text: Jordan sells their car.}
  - {plan: {verb: sell, agent: {title: Dr., name: Jordan, id: j}, patient: {noun: car, possessor: {id: j}}}, text: Dr. Jordan sells their car.}
  - {plan: {verb: sell, agent: {name: Victoria, id: v}, patient: {noun: car, possessor: {id: v}}}, text: Victoria sells their car.}

  # Headings.
  - {plan: {noun: report, describer: weekly, determiner: none, heading: true}, text: Weekly report}
  - {plan: {and: [{verb: rain}, {verb: snow}], heading: true}, text: It rains and it snows}
  - {plan: {verb: rain, mood: interrogative, heading: true}, text: "Does it rain?"}
  - {plan: {verb: see, agent: we, patient: {noun: cat, heading: true}}, error: heading}

  # A positive alternative after a negative one.
  - {plan: {mood: imperative, or: [{verb: drink, polarity: negative}, {verb: walk, polarity: positive}]}, text: "Do not drink, or walk."}

  # An embedded question stays finite after a preposition.
  - {plan: {adjective: proud, qualifier: {verb: do, agent: we, perfect: true, ask: patient, preposition: of}}, text: proud of what we have done}
  - {plan: {noun: doubt, qualifier: {verb: win, agent: we, mood: interrogative, preposition: about}}, text: the doubt about whether we win}
