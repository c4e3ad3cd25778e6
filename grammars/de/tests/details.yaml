# Less common constructions, and refusals (model-labelled).

roles:
  - {plan: {verb: sehen, experiencer: Anna, stimulus: Hund}, text: Anna sieht den Hund.}
  - {plan: {verb: bekommen, recipient: Anna, theme: {noun: Brief, definite: false}}, text: Anna bekommt einen Brief.}
  - {plan: {verb: machen, agent: Regen, carrier: Straße, attribute: nass}, text: Der Regen macht die Straße nass.}
  - {plan: {verb: sich öffnen, patient: Tür}, text: Die Tür öffnet sich.}
  - {plan: {verb: helfen, patient: {noun: Kind, number: plural, definite: false}}, text: Kindern wird geholfen.}
  - {plan: {verb: sprechen, agent: ich, patient: {name: Anna, preposition: none}}, text: Ich spreche Anna.}
  - plan: {verb: fragen, agent: ich, recipient: Lehrer, theme: {pronoun: etwas, preposition: none}}
    text: Ich frage den Lehrer etwas.
  - {plan: {verb: fragen, agent: ich, recipient: Lehrer, theme: Weg}, text: Ich frage den Lehrer nach dem Weg.}
  - {plan: {verb: schreiben, agent: ich, recipient: Lehrer, theme: Brief}, text: Ich schreibe dem Lehrer den Brief.}
  - plan: {verb: weiterleiten, agent: wir, recipient: Kunde, theme: Brief, dative_shift: true}
    text: Wir leiten dem Kunden den Brief weiter.
  - {plan: {verb: senden, agent: ich, recipient: Lehrer, theme: Brief}, text: Ich sende dem Lehrer den Brief.}
  - {plan: {verb: liefern, agent: wir, recipient: Kunde, theme: Ware}, text: Wir liefern dem Kunden die Ware.}
  - plan: {verb: weiterleiten, agent: wir, recipient: Kunde, theme: Brief}
    text: Wir leiten den Brief an den Kunden weiter.
  - plan: {verb: kosten, agent: es, recipient: ich, theme: {value: 5, currency: EUR}}
    text: "Es kostet mich 5\u00a0€."
  - {plan: {verb: suchen, existential: true, agent: Mann, patient: du}, text: Es sucht dich ein Mann.}
  - {plan: {verb: danken, agent: ich, patient: du, matter: Hilfe}, text: Ich danke dir für die Hilfe.}
  - {plan: {verb: sich freuen, agent: ich, matter: Geschenk}, text: Ich freue mich auf das Geschenk.}
  - {plan: {verb: nachdenken, agent: ich, matter: Plan}, text: Ich denke über den Plan nach.}
  - {plan: {verb: warten, agent: ich, matter: Bus}, text: Ich warte auf den Bus.}
  - {plan: {verb: wiegen, agent: Paket, extent: {value: 2, unit: kilogram}}, text: Das Paket wiegt 2 Kilogramm.}
  - {plan: {verb: dauern, agent: Fahrt, extent: {noun: Tag, count: 1}}, text: Die Fahrt dauert einen Tag.}
  - {plan: {verb: betragen, agent: Preis, theme: {value: 1, unit: percent}}, text: "Der Preis beträgt 1\u00a0%."}
  - {plan: {verb: fehlen, agent: {value: 1, unit: percent}}, text: "1\u00a0% fehlt."}
  - {plan: {verb: fehlen, agent: {value: 5, unit: percent}}, text: "5\u00a0% fehlen."}
  - {plan: {verb: fehlen, agent: {noun: Mehl, count: {value: 1, unit: kilogram}}}, text: "1 Kilogramm Mehl fehlt."}
  - {plan: {carrier: Tür, attribute: {past_participle: schließen}}, text: Die Tür ist geschlossen.}
  - {plan: {verb: werden, carrier: er, attribute: Arzt, perfect: true}, text: Er ist Arzt geworden.}
  - {plan: {verb: gelten, carrier: er, attribute: {noun: Experte, determiner: none}}, text: Er gilt als Experte.}
  - {plan: {verb: gefallen, stimulus: es, experiencer: Mann, polarity: negative}, text: Es gefällt dem Mann nicht.}
  - plan: {verb: gelingen, experiencer: ich, content: {verb: öffnen, patient: Tür}}
    text: "Es gelingt mir, die Tür zu öffnen."
  - {plan: {verb: freuen, experiencer: ich, content: {verb: kommen, agent: du}}, text: "Es freut mich, dass du kommst."}
  - {plan: {verb: ärgern, patient: ich, content: {verb: regnen}}, text: "Es ärgert mich, dass es regnet."}
  - {plan: {verb: stimmen, content: {verb: regnen}}, text: "Es stimmt, dass es regnet."}
  - plan: {verb: erwarten, content: {verb: steigen, agent: Preise}}
    text: "Es wird erwartet, dass die Preise steigen."
  - plan: {verb: bitten, recipient: Gäste, voice: passive, content: {verb: warten}}
    text: Die Gäste werden gebeten zu warten.
  - plan: {verb: finden, agent: ich, attribute: gut, content: {verb: kommen, agent: du}}
    text: "Ich finde es gut, dass du kommst."
  - {plan: {verb: beginnen, agent: es, content: {verb: regnen}}, text: Es beginnt zu regnen.}
  - {plan: {verb: beginnen, content: {verb: regnen}}, text: Es beginnt zu regnen.}
  - {plan: {verb: sehen, agent: ich, patient: er, content: {verb: kommen}}, text: Ich sehe ihn kommen.}
  - plan: {verb: helfen, agent: ich, patient: er, content: {verb: tragen, patient: Koffer}}
    text: "Ich helfe ihm, den Koffer zu tragen."
  - {plan: {verb: sich freuen, agent: ich, content: {verb: sehen, patient: Sie}}, text: "Ich freue mich, Sie zu sehen."}

refused clauses:
  - {plan: {agent: Anna}, error: ["a clause needs a verb, or a"]}
  - {plan: {verb: sehen}, error: ["the verb 'sehen' needs an agent, or"]}
  - {plan: {verb: sehen, patient: Hund, voice: active}, error: ["the verb 'sehen' needs an agent in"]}
  - {plan: {verb: sehen, agent: ich, patient: Hund, theme: Katze}, error: ["a clause has one object, so give"]}
  - {plan: {verb: lesen, agent: ich, patient: Buch, voice: middle}, error: ["the middle voice has no agent."]}
  - {plan: {verb: lesen, voice: middle}, error: ["the middle voice needs a patient."]}
  - {plan: {verb: sich freuen, agent: ich, voice: passive}, error: ["the verb 'sich freuen' has no passive."]}
  - {plan: {existential: true}, error: ["an existential clause needs a theme."]}
  - {plan: {existential: true, theme: Fehler, voice: passive}, error: ["an existential clause has no passive."]}
  - {plan: {existential: true, verb: fehlen}, error: ["an existential clause needs a theme and"]}
  - {plan: {verb: schlafen, agent: {noun: Hund, preposition: mit}}, error: ["the subject of a clause cannot have"]}
  - {plan: {verb: gehen, mood: imperative, agent: er}, error: ["the subject of an imperative is in"]}
  - {plan: {verb: gehen, mood: imperative, modal: müssen}, error: ["an imperative cannot have a modal."]}
  - {plan: {verb: gehen, mood: imperative, tense: past}, error: ["an imperative cannot be in the past"]}
  - {plan: {verb: gehen, mood: imperative, tense: future}, error: ["an imperative has no 'tense'."]}
  - {plan: {verb: gehen, mood: imperative, ask: time}, error: ["an imperative cannot have 'ask', 'gap' or"]}
  - {plan: {verb: gehen, mood: imperative, form: participle}, error: ["an imperative cannot have this form."]}
  - {plan: {verb: gehen, form: participle, modal: müssen}, error: ["this clause has no verb group, so"]}
  - {plan: {verb: gehen, agent: er, form: infinitive}, error: ["a clause with 'form: infinitive' cannot have"]}
  - {plan: {verb: gehen, agent: er, form: verbless}, error: ["only the copula with an attribute, a"]}
  - {plan: {verb: gehen, agent: er, tag: true, mood: interrogative}, error: ["only a statement can have a 'tag'."]}
  - plan: {verb: gehen, agent: er, time: heute, cleft: agent, front: time}
    error: ["a cleft clause cannot have 'front' or"]
  - {plan: {verb: gehen, agent: er, cleft: agent, ask: time}, error: ["only a finite clause with no gap"]}
  - {plan: {verb: gehen, gap: agent}, error: ["only the qualifier of a noun phrase"]}
  - plan: {noun: Mann, qualifier: {verb: gehen, gap: agent, ask: time}}
    error: ["a clause cannot have both 'ask' and"]
  - plan: {noun: Mann, qualifier: {verb: gehen, agent: er, time: heute, gap: time}}
    error: ["'gap' must end at a noun phrase."]
  - plan: {noun: Mann, qualifier: {verb: sehen, agent: er, form: gerund, gap: patient}}
    error: ["the 'gap' of a clause with 'form:"]
  - {plan: {verb: gehen, agent: er, time: {year: 2020}, ask: time}, error: ["'ask' must end at a noun phrase"]}
  - plan: {verb: gehen, agent: er, reason: {verb: kommen}, ask: reason.agent}
    error: ["'ask' can lead through a clause only"]
  - plan: {carrier: er, attribute: alt, exclaim: attribute, mood: interrogative}
    error: ["a question or an order cannot also"]
  - {plan: {verb: gehen, agent: er, exclaim: agent}, error: ["only an adjective, an adverb or a"]}
  - {plan: {verb: sagen, agent: er, content: {verb: regnen, heading: true}}, error: ["only the whole plan can be a"]}
  - {plan: {verb: gehen, agent: {name: Xorb}, means: {verb: laufen}}, error: ["this clause needs a pronoun for a"]}

clause forms:
  - {plan: {verb: gehen, form: infinitive, destination: Schule}, text: Zur Schule gehen.}
  - {plan: {verb: gehen, agent: {pronoun: du, apposition: Ben}, mood: imperative}, text: "Du, Ben, geh."}
  - plan: {verb: sagen, agent: er, recipient: ich, content: {verb: warten, mood: imperative}}
    text: Er sagt mir zu warten.
  - plan: {verb: hoffen, agent: {name: Anna, id: a}, content: {verb: gewinnen, agent: {id: a}}}
    text: "Anna hofft, dass sie gewinnt."
  - plan: {verb: sagen, agent: {name: Anna, id: a}, content: {verb: gewinnen, agent: {id: a}}}
    text: "Anna sagt, dass sie gewinnt."
  - plan: {verb: hoffen, agent: {name: Anna, id: a}, content: {verb: wählen, patient: {id: a}, voice: passive}}
    text: "Anna hofft, gewählt zu werden."
  - plan: {verb: zwingen, agent: ich, patient: {name: Ben, id: b}, content: {verb: untersuchen, patient: {id: b}}}
    text: "Ich zwinge Ben, untersucht zu werden."
  - plan: {verb: wollen, agent: ich, content: {verb: informieren, recipient: Kunde, voice: passive}}
    text: "Ich will, dass der Kunde informiert wird."
  - plan: {verb: gehen, agent: ich, reason: {verb: schließen, patient: Laden, tense: past}}
    text: "Ich gehe, weil der Laden geschlossen wurde."
  - plan: {verb: gehen, agent: ich, time: {verb: essen, preposition: nachdem, perfect: true}}
    text: "Ich gehe, nachdem ich gegessen habe."
  - {plan: {verb: lernen, agent: man, means: {verb: lesen}}, text: "Man lernt, indem man liest."}
  - {plan: {verb: gehen, agent: ich, reason: {verb: regnen, preposition: denn}}, text: "Ich gehe, denn es regnet."}
  - plan: {verb: gehen, agent: ich, reason: {verb: regnen, preposition: angesichts}}
    text: "Ich gehe angesichts dessen, dass es regnet."
  - plan: {verb: rechnen, agent: ich, patient: {verb: regnen, preposition: mit}}
    text: "Ich rechne damit, dass es regnet."
  - {plan: {verb: denken, agent: ich, content: {verb: umziehen, preposition: an}}, text: "Ich denke daran, umzuziehen."}
  - {plan: {verb: sich bemühen, agent: ich, content: {verb: helfen}}, text: Ich bemühe mich zu helfen.}
  - {plan: {verb: verzichten, agent: ich, content: {verb: klagen}}, text: "Ich verzichte darauf, zu klagen."}
  - plan: {verb: bestehen, agent: ich, content: {verb: zahlen, preposition: auf}}
    text: "Ich bestehe darauf, zu zahlen."
  - plan: {verb: warten, agent: ich, content: {and: [{verb: regnen}, {verb: kommen, agent: du}]}}
    text: "Ich warte darauf, dass es regnet und du kommst."
  - {plan: {verb: sprechen, agent: wir, matter: {verb: umziehen}}, text: "Wir sprechen darüber, umzuziehen."}
  - {plan: {verb: gehen, agent: ich, purpose: {verb: helfen, preposition: um}}, text: "Ich gehe, um zu helfen."}
  - plan: {verb: abhängen, agent: es, content: {verb: regnen, mood: interrogative}}
    text: "Es hängt davon ab, ob es regnet."
  - {plan: {verb: abhängen, agent: es, content: {verb: kommen, ask: agent}}, text: "Es hängt davon ab, wer kommt."}
  - {plan: {verb: gehen, agent: ich, adjunct: {verb: regnen, as: condition}}, text: "Ich gehe, wenn es regnet."}
  - plan: {verb: bleiben, agent: ich, condition: {and: [{verb: regnen}, {verb: schneien}], preposition: falls}}
    text: "Ich bleibe, falls es regnet und es schneit."
  - {plan: {verb: tun, agent: er, comparison: {verb: schlafen, agent: er}}, text: "Er tut, als ob er schlafen würde."}
  - {plan: {verb: kommen, agent: er, concession: {attribute: krank, form: verbless}}, text: "Er kommt, obwohl krank."}
  - {plan: {noun: Hund, qualifier: {verb: schlafen, form: gerund, gap: agent}}, text: der schlafende Hund}
  - plan: {noun: Münze, qualifier: {verb: prägen, form: participle, time: 1661, restrictive: false}}
    text: "die Münze, 1661 geprägt"
  - plan: {carrier: ich, attribute: {adjective: stolz, qualifier: {verb: gewinnen, agent: du, preposition: auf}}}
    text: "Ich bin stolz darauf, dass du gewinnst."
  - plan: {carrier: ich, attribute: {adjective: stolz, qualifier: {verb: gewinnen, agent: du}}}
    text: "Ich bin stolz darauf, dass du gewinnst."
  - plan: {carrier: ich, attribute: {adjective: bereit, qualifier: {verb: helfen, patient: du}}, polarity: negative}
    text: "Ich bin nicht bereit, dir zu helfen."
  - plan: {verb: wissen, agent: ich, content: {verb: sehen, agent: Anna, patient: Ben, time: gestern, tense: past, front: time}}
    text: "Ich weiß, dass gestern Anna Ben sah."
  - plan: {verb: wissen, agent: ich, content: {verb: zur Verfügung stellen, agent: er, theme: es, recipient: wir, modal: müssen, tense: future}}
    text: "Ich weiß, dass er es uns wird zur Verfügung stellen müssen."
  - {plan: {verb: kommen, agent: er, connective: {adverb: ja, comma: true}}, text: "Ja, er kommt."}
  - {plan: {verb: kommen, agent: er, ask: time, front: time}, text: "Wann kommt er?"}
  - plan: {verb: kommen, agent: er, time: {adverb: morgen, comma: true, placement: final}, tense: future}
    text: "Er wird kommen, morgen."
  - {plan: {verb: kommen, agent: er, heading: true, mood: interrogative}, text: "Kommt er?"}
  - {plan: {verb: regnen, parentheses: true}, text: (Es regnet.)}
  - plan: {verb: haben, agent: er, theme: {noun: Haus, number: plural}, exclaim: theme}
    text: "Was für Häuser er hat!"
  - {plan: {agent: Anna, tag: true, and: [{verb: singen}, {verb: tanzen}]}, text: "Anna singt und tanzt, nicht wahr?"}
  - {plan: {agent: Anna, and: [{verb: singen}, {verb: tanzen, connective: dann}]}, text: Anna singt und tanzt dann.}
  - plan: {verb: sagen, agent: er, content: {agent: Anna, and: [{verb: singen}, {verb: tanzen}]}}
    text: "Er sagt, dass Anna singt und tanzt."
  - plan: {agent: Anna, or: [{verb: singen}, {verb: tanzen}], correlative: true}
    text: Anna singt entweder oder tanzt.
  - {plan: {agent: Anna, or: [{verb: singen}, {verb: tanzen}], mood: interrogative}, text: "Singt Anna oder tanzt sie?"}
  - plan: {mood: imperative, formal: true, and: [{verb: öffnen, patient: Tür}, {verb: eintreten}]}
    text: Öffnen Sie die Tür und treten Sie ein.
  - plan: {mood: imperative, and: [{verb: öffnen, patient: Tür}, {verb: eintreten}]}
    text: Öffne die Tür und tritt ein.
  - plan: {verb: versuchen, agent: ich, content: {and: [{verb: singen}, {verb: tanzen}]}}
    text: "Ich versuche, zu singen und zu tanzen."
  - plan: {verb: wollen, agent: ich, content: {and: [{verb: singen}, {verb: tanzen}]}}
    text: Ich will singen und tanzen.
  - plan: {noun: Mann, qualifier: {gap: agent, and: [{verb: singen}, {verb: tanzen}]}}
    text: "der Mann, der singt und tanzt"
  - plan: {verb: bleiben, agent: wir, front: reason, reason: {and: [{verb: regnen}, {verb: schneien}]}}
    text: "Weil es regnet und es schneit, bleiben wir."
  - plan: {verb: sagen, agent: Anna, content: {verb: sagen, agent: Ben, quote: true, content: {verb: lesen, agent: ich, patient: {name: Emma, quote: true}, quote: true}}}
    text: "Anna sagt: „Ben sagt: ‚Ich lese „Emma“.‘“"
  - plan: {verb: fragen, agent: Anna, front: content, content: {verb: regnen, mood: interrogative, quote: true}}
    text: "„Regnet es?“, fragt Anna."
  - {plan: {verb: klingeln, agent: es, frequency: {value: 2}, ask: frequency}, text: "Wie oft klingelt es?"}
  - {plan: {verb: gehen, agent: du, ask: destination}, text: "Wohin gehst du?"}
  - plan: {verb: kosten, agent: es, patient: {value: 1, currency: EUR}, ask: patient}
    text: "Wie viel Euro kostet es?"
  - plan: {verb: sprechen, agent: du, accompaniment: {noun: Kind, count: 2}, ask: accompaniment.count}
    text: "Mit wie vielen Kindern sprichst du?"

noun phrases:
  - {plan: {verb: kommen, agent: zwei kleine Kinder}, text: Zwei kleine Kinder kommen.}
  - {plan: {verb: kommen, agent: die Kinder aus Bonn}, text: Die Kinder aus Bonn kommen.}
  - {plan: {verb: kommen, agent: Ihre Bestellung}, text: Ihre Bestellung kommt.}
  - {plan: {verb: kommen, agent: Xorb Weber}, text: Xorb Weber kommt.}
  - plan: {verb: fahren, agent: ich, means: das Auto, accompaniment: zwei Kinder}
    text: Ich fahre mit zwei Kindern mit dem Auto.
  - {plan: {verb: kommen, agent: {and: [du, ich]}}, text: Du und ich kommen.}
  - {plan: {verb: kommen, agent: {and: [Sie, Anna]}}, text: Sie und Anna kommen.}
  - {plan: {verb: kommen, agent: {and: [Anna]}}, text: Anna kommt.}
  - {plan: {verb: kommen, agent: {or: [Anna, Ben]}}, text: Anna oder Ben kommt.}
  - {plan: {name: Berlin, fraction: {numerator: 1, denominator: 3}}, text: ein Drittel von Berlin}
  - {plan: {noun: Kind, quantifier: jeder, partitive: true}, text: jedes der Kinder}
  - {plan: {noun: Kind, quantifier: kein, definite: true}, text: keins der Kinder}
  - {plan: {noun: Kind, count: 10, fraction: {numerator: 1, denominator: 2}}, text: die Hälfte der zehn Kinder}
  - plan: {noun: Kind, quantifier: viele, fraction: {numerator: 1, denominator: 2}}
    error: ["give only one of a quantifier, a"]
  - {plan: {noun: Kuchen, fraction: {numerator: 1, denominator: 4}, case: dative}, text: einem Viertel des Kuchens}
  - {plan: {noun: Kind, number: plural, describer: klein, definite: false, case: genitive}, text: kleiner Kinder}
  - {plan: {noun: Partei, classifier: {adjective: politisch}}, text: die politische Partei}
  - {plan: {noun: Mauer, describer: {noun: Stein}}, text: die Steinmauer}
  - {plan: {noun: Plan, classifier: {noun: Bau, classifier: Haus}}, text: der Hausbauplan}
  - {plan: {verb: warten, agent: er, location: {noun: Raum, classifier: 3}}, text: Er wartet in Raum 3.}
  - {plan: {noun: Leute, count: 3}, text: drei Leute}
  - {plan: {noun: Kind, count: {text: ein paar}}, text: ein paar Kinder}
  - {plan: {noun: Kind, count: {or: [2, 3]}}, text: zwei oder drei Kinder}
  - {plan: {noun: Kind, count: {value: 20, modifier: etwa}, preposition: mit}, text: mit etwa 20 Kindern}
  - {plan: {noun: Tag, count: 1, case: dative}, text: einem Tag}
  - {plan: {noun: Tag, count: 1, case: genitive}, text: eines Tages}
  - {plan: {count: 1, qualifier: {noun: Mann, number: plural}}, text: einer der Männer}
  - {plan: {count: 1, qualifier: {noun: Kind, number: plural}}, text: eines der Kinder}
  - {plan: {ordinal: 3, human: true}, text: der dritte}
  - {plan: {noun: Kind, count: 1, number: plural}, error: ["a count of 1 contradicts number: plural."]}
  - {plan: {noun: Kind, count: 2, number: singular}, error: ["this count contradicts number: singular."]}
  - {plan: {noun: Kind, determiner: jeder, number: plural}, error: ["'jeder' needs a singular number."]}
  - {plan: {noun: Eltern, number: singular}, error: ["'Eltern' has no singular."]}
  - {plan: {verb: sehen, agent: ich, patient: {definite: true}}, error: ["a noun phrase needs a noun, a"]}
  - {plan: {verb: haben, agent: ich, theme: ein Hund, polarity: negative}, text: Ich habe keinen Hund.}
  - plan: {verb: haben, agent: ich, theme: {noun: Zeit, determiner: none}, polarity: negative}
    text: Ich habe keine Zeit.
  - plan: {verb: haben, agent: ich, theme: {noun: Hund, count: 1}, polarity: negative}
    text: Ich habe nicht einen Hund.
  - {plan: {noun: Brief, possessor: {name: Anna, preposition: von}}, text: der Brief von Anna}
  - {plan: {noun: Brief, possessor: ihr}, text: euer Brief}
  - {plan: {noun: Brief, possessor: du}, text: dein Brief}
  - {plan: {noun: Brief, possessor: {pronoun: sie, number: plural}, preposition: wegen}, text: wegen ihres Briefes}
  - {plan: {noun: Brief, possessor: Anna, preposition: wegen}, text: wegen des Briefes von Anna}
  - {plan: {noun: Brief, possessor: Herr Weber}, text: Herrn Webers Brief}
  - {plan: {noun: Brief, possessor: {given_name: Anna, name: Weber}}, text: Anna Webers Brief}
  - {plan: {noun: Umsatz, possessor: Siemens}, text: der Umsatz von Siemens}
  - plan: {verb: lieben, agent: {and: [Anna, Ben], id: p}, patient: {noun: Hund, possessor: {id: p}}}
    text: Anna und Ben lieben ihren Hund.
  - {plan: {and: [Hund, Katze], qualifier: {noun: Garten, preposition: in}}, text: der Hund und die Katze im Garten}
  - {plan: {and: [Anna, Ben], apposition: {noun: Nachbar, number: plural}}, text: "Anna und Ben, die Nachbarn"}
  - {plan: {and: [{name: Anna, apposition: Arzt}, Ben, Max]}, text: "Anna, die Ärztin; Ben und Max"}
  - {plan: {noun: Grund, count: 1, punctuation: ":", apposition: Regen}, text: "ein Grund: der Regen"}
  - {plan: {neither: [Anna]}, error: ["'neither' needs at least two members."]}
  - plan: {and: [{noun: Haus, preposition: in}, Garten], preposition: vor}
    error: ["a list and its member cannot both"]
  - plan: {and: [{adjective: alt}, {adjective: neu}, {adjective: rot}], max_members: 1}
    error: ["'max_members' can shorten only a list of"]
  - {plan: {name: Berlin, describer: alt}, text: das alte Berlin}
  - {plan: {name: Xorb, human: false, describer: neu}, text: das neue Xorb}
  - {plan: {name: Porsche, gender: masculine, definite: false}, text: ein Porsche}
  - {plan: {name: Porsche, gender: masculine, count: 2}, text: zwei Porsche}
  - {plan: {name: Anna, determiner: jeder}, text: jede Anna}
  - {plan: {nickname: Ace, name: Weber, suffix: jr.}, text: Ace Weber jr.}
  - {plan: {pronoun: ich, person: 2}, error: ["the pronoun 'ich' has person: 1."]}
  - {plan: {pronoun: ich, definite: false, case: independent}, text: ich}
  - {plan: {pronoun: das, preposition: mit}, text: damit}
  - {plan: {pronoun: etwas, describer: neu}, text: etwas Neues}
  - {plan: {pronoun: alles, qualifier: {verb: warten, agent: ich, gap: patient}}, text: "alles, worauf ich warte"}
  - {plan: {noun: Haus, preposition: with}, error: ["'with' is English"]}
  - {plan: {noun: Haus, preposition: zorb}, error: ["the case after 'zorb' is not known."]}
  - {plan: {name: Berlin, preposition: zorb}, text: zorb Berlin}
  - {plan: {noun: Haus, emphasis: true}, text: das Haus}
  - {plan: {verb: sehen, agent: {text: Xorb, gender: masculine, id: x}, patient: {id: x}}, text: Xorb sieht sich.}
  - plan: {verb: kommen, agent: er, time: {text: irgendwann}, location: {text: in Bonn}}
    text: Er kommt irgendwann in Bonn.
  - {plan: {verb: fahren, agent: er, source: Süden, destination: Norden}, text: Er fährt von Süden nach Norden.}
  - {plan: {verb: bleiben, agent: er, source: Montag, destination: Freitag}, text: Er bleibt von Montag bis Freitag.}
  - {plan: {verb: bleiben, agent: er, source: heute, destination: morgen}, text: Er bleibt von heute bis morgen.}
  - {plan: {verb: kommen, agent: er, source: Berlin}, text: Er kommt aus Berlin.}
  - {plan: {verb: kommen, agent: er, time: {noun: Jahr, determiner: dieser}}, text: Er kommt in diesem Jahr.}
  - {plan: {verb: kommen, agent: er, time: {noun: Jahr, describer: vergangen}}, text: Er kommt vergangenes Jahr.}
  - plan: {verb: kommen, agent: er, time: {noun: Woche, describer: letzt, preposition: seit}}
    text: Er kommt seit letzter Woche.
  - {plan: {verb: gehen, agent: er, location: {noun: Fluss, preposition: entlang}}, text: Er geht den Fluss entlang.}
  - plan: {verb: kommen, agent: er, adjunct: {noun: Bericht, preposition: zufolge}}
    text: Er kommt dem Bericht zufolge.
  - {plan: {verb: kommen, agent: er, adjunct: {noun: Bericht, preposition: laut}}, text: Er kommt laut dem Bericht.}
  - {plan: {verb: gehen, agent: er, means: Fuß}, text: Er geht zu Fuß.}
  - {plan: {verb: gehen, agent: er, destination: Haus}, text: Er geht ins Haus.}
  - {plan: {verb: zahlen, agent: er, means: {noun: Überweisung, preposition: per}}, text: Er zahlt per Überweisung.}
  - {plan: {verb: kommen, agent: er, adjunct: {noun: Hund, preposition: ohne}}, text: Er kommt ohne den Hund.}
  - {plan: {verb: arbeiten, agent: er, location: Siemens}, text: Er arbeitet bei Siemens.}

adjectives and adverbs:
  - {plan: {adjective: reich, qualifier: Eisen}, text: reich an Eisen}
  - {plan: {adjective: gut, qualifier: {noun: Sport, preposition: in}}, text: gut in Sport}
  - {plan: {adjective: praktisch, qualifier: Reise}, text: praktisch für die Reise}
  - {plan: {adjective: alt, degree: superlative, qualifier: alle}, text: am ältesten von allen}
  - {plan: {adjective: alt, degree: superlative, polarity: negative}, text: am wenigsten alt}
  - {plan: {adjective: alt, polarity: negative}, text: nicht alt}
  - {plan: {past_participle: belasten, degree: comparative}, text: stärker belastet}
  - {plan: {past_participle: lesen, degree: superlative}, text: am meisten gelesen}
  - {plan: {past_participle: liest}, error: ["a participle is given as an infinitive."]}
  - {plan: {adjective: alt, degree: superlative, than: Ben}, error: ["'than' needs the comparative or the equative"]}
  - {plan: {and: [{adjective: alt}, {adjective: groß}], than: Ben}, text: älter und größer als Ben}
  - {plan: {adjective: kalt, than: {noun: Winter, as: time}}, text: kälter als im Winter}
  - {plan: {adjective: kalt, than: {noun: Regen, as: reason}}, error: ["give this phrase a 'preposition'; 'as' can"]}
  - {plan: {adjective: kalt, than: gestern}, text: kälter als gestern}
  - {plan: {noun: Kind, describer: egal}, error: ["'egal' cannot stand before a noun."]}
  - {plan: {noun: Haus, describer: altes}, text: das alte Haus}
  - {plan: {noun: Haus, describer: sehr alt}, text: das sehr alte Haus}
  - {plan: {carrier: Haus, attribute: sehr alt}, text: Das Haus ist sehr alt.}
  - {plan: {carrier: Haus, attribute: kaputt, modifier: leider}, text: Das Haus ist leider kaputt.}
  - plan: {verb: sehen, agent: ich, patient: {noun: Mann, describer: {adjective: alt, than: Ben}, definite: false}}
    text: Ich sehe einen älteren Mann als Ben.
  - plan: {noun: Stadt, ordinal: {value: 2, to: 3}, describer: {adjective: groß, degree: superlative}}
    text: die zweit- bis drittgrößte Stadt
  - {plan: {adverb: hier, preposition: entlang}, text: hier entlang}
  - {plan: {verb: warten, agent: ich, patient: {adverb: morgen}}, text: Ich warte auf morgen.}
  - plan: {verb: kommen, agent: ich, adjunct: [{adverb: morgen, as: time}, {adjective: schnell, as: manner}]}
    text: Ich komme morgen schnell.
  - plan: {verb: kommen, agent: ich, manner: {adverb: schnell, than: du}, perfect: true}
    text: Ich bin schneller gekommen als du.
  - {plan: {verb: steigen, agent: Preis, extent: stark}, text: Der Preis steigt stark.}
  - plan: {verb: kommen, agent: {name: Anna, limiter: nur}, time: {noun: Montag, limiter: erst}}
    text: Nur Anna kommt erst am Montag.

numbers and dates:
  - {plan: {value: 5, currency: EUR, digits: false, decimals: 2}, text: fünf Euro}
  - {plan: {value: -0.5, currency: EUR, digits: false}, text: minus fünfzig Cent}
  - {plan: {value: 5, signed: true, digits: false}, text: plus fünf}
  - {plan: {value: 1, unit: furlong, digits: false}, error: ["the gender of this unit is unknown."]}
  - {plan: {value: 1, currency: JPY, digits: false}, text: ein Yen}
  - {plan: {value: 1000000, digits: false, currency: EUR}, text: eine Million Euro}
  - {plan: {value: 1000000, notation: compact, digits: false}, text: eine Million}
  - {plan: {value: 1000000000000000000, notation: compact}, text: "1.000.000 Billionen"}
  - {plan: {value: 1000000, to: 3000000, notation: compact}, text: "1 bis 3 Millionen"}
  - {plan: {value: 2000000, to: 3000000000, notation: compact}, text: "2 Millionen bis 3 Milliarden"}
  - {plan: {noun: Tag, ordinal: 1.5}, error: ["an ordinal must be a whole number,"]}
  - {plan: {noun: Tag, ordinal: {value: 2, unit: day}}, error: ["an ordinal or a multiplier cannot have"]}
  - {plan: {noun: Tag, ordinal: {value: 2, signed: true}}, error: ["an ordinal cannot be compact or signed."]}
  - plan: {verb: kommen, agent: er, time: {noun: Tag, ordinal: 2}, ask: time.ordinal}
    error: ["ask for the noun phrase and not"]
  - {plan: {noun: Tag, ordinal: 1, preposition: an}, text: am ersten Tag}
  - {plan: {noun: Kind, count: 101, digits: false}, text: einhundertein Kinder}
  - {plan: {quarter: 1, month: 2}, error: ["a quarter can stand only with a"]}
  - {plan: {day: 32, month: 1}, error: ["a day is a whole number from"]}
  - {plan: {month: 13}, error: ["a month is a name or a"]}
  - {plan: {date: 2024-03-05, relative_to: 2024-03-05}, text: heute}
  - {plan: {date: 2024-03-06, relative_to: 2024-03-05}, text: morgen}
  - {plan: {verb: kommen, agent: er, time: {date: "2024-04", relative_to: 2024-03-05}}, text: Er kommt nächsten Monat.}
  - {plan: {verb: kommen, agent: er, time: "2024"}, text: Er kommt 2024.}
  - {plan: {verb: kommen, agent: er, time: {year: 2024}}, text: Er kommt 2024.}
  - plan: {verb: kommen, agent: er, time: {or: [2024-03-05, 2024-03-06]}}
    text: Er kommt am 5. März 2024 oder am 6. März 2024.
  - {plan: {verb: kommen, agent: er, time: {or: [2023, 2024], preposition: seit}}, text: Er kommt seit 2023 oder 2024.}
  - {plan: {verb: kommen, agent: er, adjunct: {date: 2024-03-05, as: time}}, text: Er kommt am 5. März 2024.}
  - {plan: {carrier: Termin, attribute: {date: 2024-03-05}}, text: Der Termin ist der 5. März 2024.}
  - {plan: {verb: kommen, agent: er, time: {month: März, preposition: ab}}, text: Er kommt ab März.}
  - {plan: {time_span: P1Y2M3D}, text: "ein Jahr, zwei Monate und drei Tage"}
  - plan: {verb: fahren, agent: er, destination: {street: Hauptstraße, house: 5}}
    text: Er fährt in die Hauptstraße 5.
  - plan: {verb: wohnen, agent: er, location: {street: Mühlenweg, house: 5, city: Bonn}}
    text: "Er wohnt im Mühlenweg 5, Bonn."
  - plan: {street: 5, street_type: Avenue, neighborhood: Midtown, city: New York, state: NY}
    text: "5. Avenue, Midtown, New York, NY"

more phrases:
  - {plan: {verb: kommen, agent: er, accompaniment: der sehr alte Mann}, text: Er kommt mit dem sehr alten Mann.}
  - plan: {verb: kommen, agent: er, accompaniment: "die zwei kleinen, frechen Kinder"}
    text: Er kommt mit den zwei kleinen frechen Kindern.
  - plan: {verb: kommen, agent: er, accompaniment: das gestern gekaufte Auto}
    error: ["'das gestern gekaufte Auto' cannot be declined"]
  - plan: {verb: kommen, agent: er, accompaniment: dem gestern gekauften Auto}
    text: Er kommt mit dem gestern gekauften Auto.
  - {plan: {verb: kommen, agent: drei gestern gekaufte Autos}, text: Drei gestern gekaufte Autos kommen.}
  - {plan: {verb: kosten, agent: es, theme: 20 Euro}, text: Es kostet 20 Euro.}
  - {plan: {verb: kommen, agent: er, time: vier Tage}, text: Er kommt in vier Tagen.}
  - {plan: {noun: zwei Kinder, count: 3}, error: ["'zwei Kinder' has its own number"]}
  - {plan: {verb: scheinen, content: {verb: regnen}}, text: Es scheint zu regnen.}
  - {plan: {verb: scheinen, content: {verb: schlafen, agent: er, tense: past}}, text: "Es scheint, dass er schlief."}
  - {plan: {verb: gefallen, experiencer: ich}, text: Es gefällt mir.}
  - {plan: {verb: gehen, agent: du, mood: imperative}, text: Geh.}
  - {plan: {verb: gehen, agent: ich, mood: imperative}, error: ["the subject of an imperative is in"]}
  - {plan: {value: 1000000, to: 3000000000, notation: compact}, text: "1 Million bis 3 Milliarden"}
  - {plan: {value: 1000000, notation: compact, digits: false, preposition: mit}, text: mit einer Million}
  - {plan: {value: 5, currency: SEK, style: long, preposition: mit}, text: mit 5 Schwedischen Kronen}
  - plan: {verb: wohnen, agent: er, location: {street: Berliner, street_type: Straße, house: 5}}
    text: Er wohnt in der Berliner Straße 5.
  - {plan: {verb: wohnen, agent: er, location: {street: Marktplatz, house: 5}}, text: Er wohnt am Marktplatz 5.}
  - plan: {verb: lieben, agent: {noun: Mann, id: m, describer: alt}, patient: {noun: Kind, possessor: {id: m}}, purpose: {verb: helfen, agent: {id: m}}}
    text: "Der alte Mann liebt sein Kind, um zu helfen."
  - {plan: {count: 1, qualifier: {noun: Zorb, number: plural}}, error: ["the gender of the noun 'Zorb' is"]}
  - {plan: {name: Anna, count: 2}, text: zwei Anna}
  - {plan: {title: Frau, name: Weber, case: genitive}, text: Frau Webers}
  - {plan: {noun: Kind, quantifier: alle, possessor: Lehrer}, text: alle Kinder des Lehrers}
  - {plan: {noun: Kind, quantifier: alle, possessor: Lehrer, definite: true}, text: all die Kinder des Lehrers}
  - {plan: {noun: Kind, quantifier: alle, possessor: ich, preposition: mit}, text: mit all meinen Kindern}
  - {plan: {noun: Kind, quantifier: viele, possessor: Anna}, text: viele Kinder von Anna}
  - {plan: {noun: Preis, classifier: {and: [{noun: Buch, number: plural}, Heft]}}, text: der Bücher- und Heft-Preis}
  - {plan: {verb: regnen, preposition: weil}, text: Weil es regnet.}
  - {plan: {verb: zahlen, preposition: ohne, form: infinitive}, text: Ohne zu zahlen.}
  - {plan: {verb: regnen, preposition: after}, error: ["'after' is English"]}
  - {plan: {verb: regnen, mood: interrogative, punctuation: ":"}, text: "Regnet es?"}
  - plan: {verb: sehen, agent: du, patient: {noun: Hund, determiner: dieser}, ask: patient}
    error: ["'dieser' is not an interrogative determiner, so"]
