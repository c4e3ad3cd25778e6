# Sentences as applications need them (model-labelled).

everyday sentences:
  - plan: {verb: bestellen, agent: Kunde, patient: {noun: Artikel, count: 3}, time: gestern, perfect: true}
    text: Der Kunde hat gestern drei Artikel bestellt.
  - plan: {verb: versenden, patient: {noun: Bestellung, possessor: Sie}, voice: passive, tense: past, time: {date: 2025-03-01}, destination: {name: München}}
    text: Ihre Bestellung wurde am 1. März 2025 nach München versendet.
  - plan: {verb: finden, patient: {noun: Datei, determiner: dieser}, modal: können, tense: past, polarity: negative}
    text: Diese Datei konnte nicht gefunden werden.
  - plan: {verb: finden, patient: {noun: Ergebnis, number: plural, definite: false}, tense: past, polarity: negative}
    text: Es wurden keine Ergebnisse gefunden.
  - plan: {verb: eingeben, patient: {noun: Passwort, possessor: Sie}, mood: imperative, formal: true, modifier: erneut, connective: bitte}
    text: Bitte geben Sie Ihr Passwort erneut ein.
  - plan: {verb: haben, agent: Sie, theme: {noun: Nachricht, count: 1, describer: neu}}
    text: Sie haben eine neue Nachricht.
  - plan: {verb: haben, agent: Sie, theme: {noun: Nachricht, count: 0, describer: neu, negate_zero: true}}
    text: Sie haben keine neuen Nachrichten.
  - {plan: {verb: haben, agent: Sie, theme: {noun: Nachricht, count: 0}}, text: Sie haben null Nachrichten.}
  - plan: {verb: schlagen, agent: Bayern, patient: Dortmund, tense: past, manner: {won: 2, lost: 0}, time: Samstag}
    text: "Bayern schlug Dortmund am Samstag mit 2:0."
  - plan: {verb: erzielen, agent: {name: Müller}, patient: {noun: Tor, ordinal: 1}, tense: past, time: {noun: Minute, ordinal: 23}}
    text: Müller erzielte das erste Tor in der 23. Minute.
  - plan: {verb: sinken, agent: Temperatur, destination: {value: -3, unit: celsius, style: short}, time: Nacht}
    text: "Die Temperatur sinkt in der Nacht auf -3\u00a0°C."
  - plan: {verb: liegen, agent: Temperatur, location: {value: 20, unit: celsius}}
    text: Die Temperatur liegt bei 20 Grad Celsius.
  - plan: {verb: liegen, agent: Preis, location: {value: 20, currency: EUR, preposition: über}}
    text: "Der Preis liegt über 20\u00a0€."
  - plan: {verb: steigen, agent: Preis, destination: {value: 20, currency: EUR, preposition: über}}
    text: "Der Preis steigt über 20\u00a0€."
  - plan: {verb: erhöhen, agent: Firma, patient: Preis, extent: {noun: Euro, count: 5}, source: {noun: Euro, count: 20}, destination: {noun: Euro, count: 25}}
    text: Die Firma erhöht den Preis um fünf Euro von 20 Euro auf 25 Euro.
  - plan: {verb: wachsen, agent: Wirtschaft, extent: {value: 2, unit: percent}, comparison: {noun: Vorjahr, preposition: gegenüber}, perfect: true}
    text: "Die Wirtschaft ist gegenüber dem Vorjahr um 2\u00a0% gewachsen."
  - {plan: {verb: stellen, agent: ich, theme: Vase, destination: Tisch}, text: Ich stelle die Vase auf den Tisch.}
  - {plan: {verb: hängen, agent: Bild, location: Wand}, text: Das Bild hängt an der Wand.}
  - plan: {verb: teilnehmen, agent: ich, patient: Sitzung, polarity: negative, modal: können}
    text: Ich kann nicht an der Sitzung teilnehmen.
  - plan: {verb: sich erinnern, agent: er, patient: {noun: Name, possessor: ich}, polarity: negative}
    text: Er erinnert sich nicht an meinen Namen.
  - plan: {verb: sich interessieren, agent: Anna, patient: {noun: Musik, definite: false}}
    text: Anna interessiert sich für Musik.
  - plan: {verb: sich interessieren, agent: Anna, patient: {noun: Musik, definite: false}, polarity: negative}
    text: Anna interessiert sich nicht für Musik.
  - {plan: {verb: vorstellen, agent: ich, theme: du, recipient: Chef}, text: Ich stelle dich dem Chef vor.}
  - {plan: {verb: sich vorstellen, agent: ich, content: {verb: fliegen}}, text: "Ich stelle mir vor, zu fliegen."}
  - plan: {verb: spielen, agent: er, patient: {noun: Fußball, determiner: none}, manner: gern}
    text: Er spielt gern Fußball.
  - {plan: {verb: trinken, agent: er, patient: Kaffee}, text: Er trinkt den Kaffee.}
  - {plan: {verb: sprechen, agent: er, patient: Deutsch}, text: Er spricht Deutsch.}
  - plan: {verb: sprechen, agent: er, patient: Deutsch, polarity: negative, manner: gut}
    text: Er spricht Deutsch nicht gut.
  - {plan: {verb: haben, agent: ich, theme: Hunger}, text: Ich habe Hunger.}
  - {plan: {verb: haben, agent: ich, theme: Zeit, polarity: negative}, text: Ich habe keine Zeit.}
  - plan: {carrier: Restaurant, attribute: {and: [günstig, familienfreundlich]}, location: Innenstadt}
    text: Das Restaurant ist in der Innenstadt günstig und familienfreundlich.
  - plan: {carrier: Restaurant, attribute: {adjective: teuer, modifier: zu}, polarity: negative}
    text: Das Restaurant ist nicht zu teuer.
  - {plan: {carrier: Wetter, attribute: schön, time: heute, mood: interrogative}, text: "Ist das Wetter heute schön?"}
  - {plan: {carrier: Anna, location: zu Hause, polarity: negative}, text: Anna ist nicht zu Hause.}
  - {plan: {carrier: Anna, source: Berlin}, text: Anna ist aus Berlin.}
  - plan: {carrier: Anna, attribute: {adjective: alt, modifier: {noun: Jahr, count: 30}}}
    text: Anna ist 30 Jahre alt.
  - {plan: {carrier: das, attribute: {noun: Buch, number: plural, possessor: ich}}, text: Das sind meine Bücher.}
  - {plan: {carrier: es, attribute: {noun: Kind, number: plural}}, text: Es sind die Kinder.}
  - plan: {carrier: Berlin, attribute: {noun: Stadt, describer: {adjective: groß, degree: superlative}, possessor: Deutschland}}
    text: Berlin ist die größte Stadt Deutschlands.
  - plan: {carrier: Anna, attribute: {noun: Schüler, describer: {adjective: gut, degree: superlative}}}
    text: Anna ist die beste Schülerin.
  - {plan: {carrier: Schweiz, attribute: {noun: Partner, definite: false}}, text: Die Schweiz ist ein Partner.}
  - {plan: {carrier: {noun: Mädchen}, attribute: Schüler}, text: Das Mädchen ist Schülerin.}
  - {plan: {carrier: wir, attribute: Student}, text: Wir sind Studenten.}
  - {plan: {carrier: Sie, attribute: Arzt}, text: Sie sind Arzt.}
  - plan: {verb: regnen, time: morgen, location: Norden, modal: können, front: location}
    text: Im Norden kann es morgen regnen.
  - {plan: {verb: schneien, mood: interrogative, time: heute}, text: "Schneit es heute?"}
  - {plan: {verb: gehen, agent: es, recipient: ich, manner: gut}, text: Es geht mir gut.}
  - {plan: {verb: gehen, agent: es, recipient: du, ask: manner}, text: "Wie geht es dir?"}
  - {plan: {verb: heißen, carrier: du, ask: attribute}, text: "Wie heißt du?"}
  - {plan: {verb: sein, carrier: das, ask: attribute}, text: "Was ist das?"}
  - {plan: {verb: kommen, agent: du, ask: source}, text: "Woher kommst du?"}
  - {plan: {verb: wohnen, agent: du, ask: location}, text: "Wo wohnst du?"}
  - {plan: {verb: passieren, ask: agent, perfect: true}, text: "Was ist passiert?"}
  - {plan: {verb: kaufen, agent: du, patient: Buch, ask: patient}, text: "Welches Buch kaufst du?"}
  - plan: {verb: kaufen, agent: du, patient: {noun: Buch, determiner: was für ein}, ask: patient}
    text: "Was für ein Buch kaufst du?"
  - plan: {verb: wissen, agent: ich, polarity: negative, content: {verb: ankommen, agent: Zug, ask: time}}
    text: "Ich weiß nicht, wann der Zug ankommt."
  - plan: {verb: sagen, agent: er, content: {existential: true, theme: Problem}}
    text: "Er sagt, dass es ein Problem gibt."
  - {plan: {verb: sagen, agent: er, content: {verb: tanzen, voice: passive}}, text: "Er sagt, dass getanzt wird."}
  - plan: {verb: sagen, agent: er, content: {verb: sich freuen, agent: Kind}}
    text: "Er sagt, dass sich das Kind freut."
  - plan: {verb: sagen, agent: er, content: {verb: kommen, agent: er, modal: können, polarity: negative, time: morgen}}
    text: "Er sagt, dass er morgen nicht kommen kann."
  - plan: {verb: sagen, agent: er, content: {attribute: wichtig, content: {verb: lernen}}}
    text: "Er sagt, dass es wichtig ist, zu lernen."
  - plan: {verb: glauben, agent: ich, content: {verb: reparieren, patient: Auto, perfect: true}}
    text: "Ich glaube, das Auto repariert zu haben."
  - plan: {verb: glauben, agent: ich, content: {verb: reparieren, patient: Auto}}
    text: "Ich glaube, das Auto zu reparieren."
  - plan: {verb: versprechen, agent: ich, recipient: du, content: {verb: anrufen, patient: du, time: morgen}}
    text: "Ich verspreche dir, dich morgen anzurufen."
  - plan: {verb: erlauben, agent: ich, recipient: du, content: {verb: sich ausruhen}}
    text: "Ich erlaube dir, dich auszuruhen."
  - {plan: {verb: anfangen, agent: er, content: {verb: lesen}, perfect: true}, text: Er hat angefangen zu lesen.}
  - {plan: {verb: aufhören, agent: er, content: {verb: rauchen}}, text: Er hört auf zu rauchen.}
  - {plan: {verb: gehen, agent: wir, purpose: {verb: schwimmen, form: bare}}, text: Wir gehen schwimmen.}
  - {plan: {verb: lernen, agent: er, content: {verb: schwimmen}}, text: Er lernt zu schwimmen.}
  - plan: {verb: lassen, agent: ich, content: {verb: reparieren, patient: Auto}, modal: müssen}
    text: Ich muss das Auto reparieren lassen.
  - plan: {verb: gehen, agent: ich, destination: Arzt, reason: {carrier: ich, attribute: krank}}
    text: "Ich gehe zum Arzt, weil ich krank bin."
  - plan: {verb: fahren, agent: wir, destination: USA, means: Flugzeug, time: Sommer}
    text: Wir fahren im Sommer mit dem Flugzeug in die USA.
  - {plan: {verb: fahren, agent: wir, destination: Mallorca}, text: Wir fahren nach Mallorca.}
  - {plan: {verb: gehen, agent: wir, destination: Kino, time: heute Abend}, text: Wir gehen heute Abend ins Kino.}
  - {plan: {verb: gehen, agent: wir, destination: Bett, time: 22 Uhr}, text: Wir gehen um 22 Uhr ins Bett.}
  - {plan: {verb: kommen, agent: wir, time: {date: "18:00"}}, text: "Wir kommen um 18:00 Uhr."}
  - {plan: {verb: kommen, agent: wir, time: 1. März}, text: Wir kommen am 1. März.}
  - {plan: {verb: kommen, agent: wir, time: jeden Tag}, text: Wir kommen jeden Tag.}
  - {plan: {verb: kommen, agent: wir, frequency: jeden Tag}, text: Wir kommen jeden Tag.}
  - {plan: {verb: kommen, agent: wir, duration: den ganzen Tag}, text: Wir kommen den ganzen Tag.}
  - {plan: {verb: kommen, agent: wir, time: diese Woche}, text: Wir kommen diese Woche.}
  - {plan: {verb: kommen, agent: wir, time: Wochenende, frequency: oft}, text: Wir kommen am Wochenende oft.}
  - {plan: {verb: kommen, agent: wir, time: Anfang März}, text: Wir kommen Anfang März.}
  - {plan: {verb: kommen, agent: wir, frequency: zweimal pro Woche}, text: Wir kommen zweimal pro Woche.}
  - {plan: {noun: Kind, quantifier: beide}, text: beide Kinder}
  - {plan: {noun: Kind, quantifier: beide, definite: true}, text: die beiden Kinder}
  - {plan: {noun: Kind, determiner: kein, number: plural, describer: klein}, text: keine kleinen Kinder}
  - {plan: {noun: Wein, describer: rot, quantifier: etwas}, text: etwas roter Wein}
  - {plan: {noun: Mann, describer: alt, determiner: mein, case: nominative}, text: mein alter Mann}
  - {plan: {noun: Mann, postdeterminer: ander, definite: false}, text: ein anderer Mann}
  - {plan: {noun: Mann, postdeterminer: selb}, text: derselbe Mann}
  - {plan: {noun: Angestellte, count: 3}, text: drei Angestellte}
  - plan: {noun: Angestellte, possessor: Firma, number: plural, preposition: mit}
    text: mit den Angestellten der Firma
  - plan: {noun: Million, count: 2, qualifier: {noun: Mensch, number: plural, definite: false}}
    text: zwei Millionen Menschen
  - {plan: {noun: Prozent, count: 5}, text: fünf Prozent}
  - plan: {noun: Gruppe, definite: false, qualifier: {noun: Kind, number: plural, definite: false}}
    text: eine Gruppe von Kindern
  - {plan: {noun: Kilo, count: 2, qualifier: Apfel}, text: zwei Kilo Äpfel}
  - {plan: {noun: Stadt, apposition: {name: Berlin, comma: false}, preposition: in}, text: in der Stadt Berlin}
  - {plan: {noun: Freund, possessor: ich, apposition: {name: Ben, comma: false}, case: dative}, text: meinem Freund Ben}
  - plan: {noun: Frau, qualifier: {verb: geben, agent: ich, theme: Buch, gap: recipient, perfect: true}}
    text: "die Frau, der ich das Buch gegeben habe"
  - plan: {noun: Leute, qualifier: {verb: sprechen, agent: ich, gap: accompaniment}}
    text: "die Leute, mit denen ich spreche"
  - {plan: {noun: Grund, qualifier: {verb: kommen, agent: ich, gap: reason}}, text: "der Grund, weshalb ich komme"}
  - {plan: {noun: Stadt, qualifier: {verb: kommen, agent: ich, gap: source}}, text: "die Stadt, aus der ich komme"}
  - {plan: {noun: Stadt, qualifier: {verb: fahren, agent: ich, gap: destination}}, text: "die Stadt, in die ich fahre"}
  - {plan: {noun: Arzt, qualifier: {verb: gehen, agent: ich, gap: destination}}, text: "der Arzt, zu dem ich gehe"}
  - plan: {noun: Frau, qualifier: {verb: singen, agent: Sohn, gap: agent.possessor}}
    text: "die Frau, deren Sohn singt"
  - plan: {noun: Buch, qualifier: {verb: schreiben, agent: Anna, gap: patient, voice: passive, tense: past}}
    text: "das Buch, das von Anna geschrieben wurde"
  - {plan: {noun: Mann, qualifier: {verb: sich freuen, gap: agent}}, text: "der Mann, der sich freut"}
  - plan: {and: [{verb: aufstehen, agent: {name: Anna, id: a}}, {verb: sich anziehen, agent: {id: a}}, {verb: gehen, agent: {id: a}}], perfect: true}
    text: "Anna ist aufgestanden, hat sich angezogen und ist gegangen."
  - {plan: {but: [{adjective: klein}, {adjective: fein}]}, text: "klein, aber fein"}
  - plan: {carrier: Haus, attribute: {but: [{adjective: groß, polarity: negative}, klein], corrective: true}}
    text: "Das Haus ist nicht groß, sondern klein."
