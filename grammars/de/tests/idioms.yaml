# Constructions that depend on the labels in lexicon/usage.yaml.

measures and amounts:
  - {plan: {verb: haben, agent: Zug, theme: {noun: Minute, count: 20, qualifier: Verspätung}}, text: Der Zug hat 20 Minuten Verspätung.}
  - {plan: {verb: nehmen, agent: Patient, patient: Ibuprofen, frequency: {value: 2, modifier: täglich}}, text: Der Patient nimmt Ibuprofen zweimal täglich.}
  - {plan: {verb: treffen, agent: er, distance: {value: 20, unit: meter}, tense: past}, text: Er traf aus 20 Metern.}
  - {plan: {verb: treffen, agent: er, source: {noun: Meter, count: 20}, tense: past}, text: Er traf aus 20 Metern.}
  - {plan: {carrier: Platte, attribute: voll, extent: {value: 90, unit: percent}}, text: "Die Platte ist zu 90\u00a0% voll."}
  - {plan: {verb: belegen, patient: Platte, extent: {value: 90, unit: percent}}, text: "Die Platte wird zu 90\u00a0% belegt."}
  - {plan: {carrier: Last, attribute: {adjective: hoch, degree: equative, than: gestern, modifier: {value: 3}}}, text: Die Last ist dreimal so hoch wie gestern.}
  - {plan: {verb: ausfallen, agent: {noun: Server, quantifier: kein, partitive: true, number: plural}}, text: Keiner der Server fällt aus.}
  - {plan: {noun: Wartezeit, definite: false}, text: eine Wartezeit}
  - {plan: {noun: Bußgeld, definite: false, qualifier: {value: 35, currency: EUR}}, text: "ein Bußgeld von 35\u00a0€"}
  - {plan: {noun: Rabatt, count: {value: 5, unit: percent}}, text: "5\u00a0% Rabatt"}
  - {plan: {value: 200, unit: gram, qualifier: Kirsche}, text: "200 Gramm Kirschen"}
  - {plan: {noun: Punkt, count: 2, qualifier: Rückstand}, text: zwei Punkte Rückstand}
  - {plan: {noun: Brett, classifier: {noun: Fuß, count: 6}}, text: das 6-Fuß-Brett}
  - {plan: {noun: Kuchenstück, count: 3}, text: drei Kuchenstücke}
  - {plan: {noun: Kind, fraction: {numerator: 2, denominator: 3, modifier: über}, number: plural}, text: über zwei Drittel der Kinder}
  - {plan: {verb: sinken, agent: Wert, destination: {value: 8.9, unit: g/dL}}, text: "Der Wert sinkt auf 8,9\u00a0g/dl."}

comparisons:
  - {plan: {verb: wissen, agent: ich, content: {carrier: Anna, attribute: {adjective: alt, than: Ben}}}, text: "Ich weiß, dass Anna älter ist als Ben."}
  - {plan: {verb: verkaufen, agent: wir, perfect: true, patient: {noun: Gerät, describer: {adjective: wenig, than: {name: Januar, preposition: in}}}}, text: Wir haben weniger Geräte verkauft als im Januar.}
  - {plan: {verb: laufen, agent: er, perfect: true, manner: {adverb: schnell, than: Ben}}, text: Er ist schneller gelaufen als Ben.}
  - {plan: {verb: steigen, agent: Last, comparison: Vorwoche}, text: Die Last steigt gegenüber der Vorwoche.}
  - {plan: {carrier: Last, attribute: {adjective: hoch, than: Vorwoche, modifier: {value: 3, unit: percent}}}, text: "Die Last ist 3\u00a0% höher als in der Vorwoche."}
  - {plan: {noun: Gerät, describer: [{adjective: viel, than: gestern}]}, text: mehr Geräte als gestern}
  - {plan: {noun: Kunde, describer: [mehr, neu]}, text: mehr neue Kunden}
  - {plan: {noun: Preis, describer: {adjective: hoch, than: gestern}}, text: ein höherer Preis als gestern}
  - {plan: {carrier: {noun: Runde, ordinal: 2}, attribute: {adjective: kurz, than: {ordinal: 1}}}, text: Die zweite Runde ist kürzer als die erste.}
  - {plan: {verb: wählen, agent: wir, patient: {or: [{noun: Straße, ordinal: 1}, {ordinal: 2}]}}, text: Wir wählen die erste Straße oder die zweite.}
  - {plan: {carrier: See, attribute: {adjective: entfernt, modifier: {value: 2, unit: kilometer}, qualifier: Dorf}}, text: Der See ist 2 Kilometer vom Dorf entfernt.}
  - {plan: {verb: spielen, agent: er, location: Berlin, manner: {adverb: gut, than: {name: Bonn, preposition: in}}}, text: Er spielt in Berlin besser als in Bonn.}

times:
  - {plan: {verb: warten, agent: ich, time: {noun: Freitag, preposition: bis}}, text: Ich warte bis Freitag.}
  - {plan: {verb: warten, agent: ich, time: {noun: Woche, describer: letzt, preposition: seit}}, text: Ich warte seit letzter Woche.}
  - {plan: {verb: warten, agent: ich, time: {noun: Ende, qualifier: Monat, preposition: bis}}, text: Ich warte bis zum Ende des Monats.}
  - {plan: {verb: warten, agent: ich, time: {noun: Jahresende, preposition: bis}}, text: Ich warte bis zum Jahresende.}
  - {plan: {verb: sperren, patient: Konto, duration: {noun: Minute, count: 12}, tense: past}, text: Das Konto wurde für zwölf Minuten gesperrt.}
  - {plan: {verb: buchen, agent: wir, patient: Zimmer, duration: {noun: Nacht, count: 3}, tense: past}, text: Wir buchten das Zimmer für drei Nächte.}
  - {plan: {verb: verschieben, patient: Termin, destination: Montag, tense: past}, text: Der Termin wurde auf Montag verschoben.}
  - {plan: {verb: verschieben, patient: Termin, destination: {date: 2025-03-04}, tense: past}, text: Der Termin wurde auf den 4. März 2025 verschoben.}
  - {plan: {verb: kommen, agent: er, time: Lieferung}, text: Er kommt bei der Lieferung.}
  - {plan: {verb: kommen, agent: er, time: {noun: Tag, quantifier: alle, count: 2}}, text: Er kommt alle zwei Tage.}
  - {plan: {verb: kommen, agent: Paket, time: {noun: Uhr, count: 9, modifier: gegen}}, text: Das Paket kommt gegen 9 Uhr.}
  - {plan: {verb: kommen, agent: Paket, time: {noun: Montag, modifier: spätestens}}, text: Das Paket kommt spätestens am Montag.}
  - {plan: {verb: kommen, agent: Paket, time: {noun: Tag, count: 2, modifier: etwa}}, text: Das Paket kommt in etwa zwei Tagen.}
  - {plan: {verb: kommen, agent: Paket, time: {noun: Ende, qualifier: Mai}}, text: Das Paket kommt Ende Mai.}
  - {plan: {verb: kommen, agent: Paket, time: {month: Mai, modifier: Ende}}, text: Das Paket kommt Ende Mai.}
  - {plan: {verb: kommen, agent: Paket, time: {noun: Spieltag, describer: letzt}}, text: Das Paket kommt am letzten Spieltag.}
  - {plan: {verb: kommen, agent: Paket, time: {noun: Minute, describer: letzt}}, text: Das Paket kommt in der letzten Minute.}
  - {plan: {verb: kommen, agent: Paket, time: {noun: Woche, number: plural, describer: letzt}}, text: Das Paket kommt in den letzten Wochen.}
  - {plan: {verb: kommen, agent: Paket, duration: Reise}, text: Das Paket kommt während der Reise.}
  - {plan: {verb: öffnen, agent: Museum, frequency: täglich, exception: Montag}, text: "Das Museum öffnet täglich, außer am Montag."}
  - {plan: {verb: gewinnen, agent: Mainz, frequency: {noun: Mal, ordinal: 3}}, text: Mainz gewinnt zum dritten Mal.}
  - {plan: {verb: gewinnen, agent: Mainz, time: {noun: Mal, ordinal: 1}}, text: Mainz gewinnt zum ersten Mal.}
  - {plan: {verb: sich verletzen, agent: er, tense: past, time: {verb: sich aufwärmen}}, text: "Er verletzte sich, als er sich aufwärmte."}
  - {plan: {verb: stehen, agent: es, theme: {won: 1, lost: 1}, time: Halbzeit, front: time}, text: "Zur Halbzeit steht es 1:1."}
  - {plan: {verb: kommen, agent: er, time: {noun: Uhr, count: {value: 9, to: 12}}}, text: Er kommt von 9 bis 12 Uhr.}
  - {plan: {verb: kommen, agent: er, time: {noun: Tag, determiner: derselbe}}, text: Er kommt am selben Tag.}
  - {plan: {verb: kommen, agent: er, time: {year: 2027, modifier: Mitte}}, text: Er kommt Mitte 2027.}
  - {plan: {verb: kommen, agent: er, time: {noun: Mai, modifier: Anfang}}, text: Er kommt Anfang Mai.}
  - {plan: {verb: kommen, agent: er, time: {noun: Woche, describer: nächst, modifier: Ende}}, text: Er kommt Ende der nächsten Woche.}
  - {plan: {verb: kommen, agent: er, time: {noun: Mitte, qualifier: 2027, preposition: bis}}, text: Er kommt bis Mitte 2027.}
  - {plan: {verb: zahlen, agent: er, patient: Miete, frequency: {noun: Monat}}, text: Er zahlt die Miete pro Monat.}
  - {plan: {noun: Turm, qualifier: {verb: bauen, form: participle, time: {noun: Jahrhundert, ordinal: 9}}}, text: der im 9. Jahrhundert gebaute Turm}
  - {plan: {verb: sich treffen, agent: wir, time: {noun: Tag, preposition: über}}, text: Wir treffen uns über den Tag.}

places and goals:
  - {plan: {verb: schicken, agent: wir, theme: Paket, destination: Adresse}, text: Wir schicken das Paket an die Adresse.}
  - {plan: {verb: schicken, agent: wir, theme: Paket, recipient: {noun: Adresse, possessor: Sie}}, text: Wir schicken das Paket an Ihre Adresse.}
  - {plan: {verb: liegen, agent: Patient, location: Intensivstation}, text: Der Patient liegt auf der Intensivstation.}
  - {plan: {verb: fliegen, agent: wir, source: Berlin, destination: Rom, path: Wien}, text: Wir fliegen von Berlin über Wien nach Rom.}
  - {plan: {verb: wechseln, agent: Spieler, source: Bremen, destination: Verein, perfect: true}, text: Der Spieler ist von Bremen zum Verein gewechselt.}
  - {plan: {verb: erhalten, agent: Sie, theme: {noun: Nachricht, definite: false}, source: Hotel}, text: Sie erhalten eine Nachricht vom Hotel.}
  - {plan: {verb: gehen, agent: Team, destination: Führung, tense: past}, text: Das Team ging in Führung.}
  - {plan: {verb: schießen, agent: er, patient: Ball, destination: Tor, tense: past}, text: Er schoss den Ball ins Tor.}
  - {plan: {verb: gewinnen, agent: Borussia Dortmund, location: Werder Bremen, tense: past}, text: Borussia Dortmund gewann bei Werder Bremen.}
  - {plan: {verb: fahren, agent: Bus, destination: Hotel}, text: Der Bus fährt zum Hotel.}
  - {plan: {verb: ausfallen, agent: {noun: Server, classifier: db-01}}, text: Der Server db-01 fällt aus.}
  - {plan: {verb: laufen, agent: Dienst, location: {name: web-01}}, text: Der Dienst läuft auf web-01.}
  - {plan: {verb: liegen, agent: Hotel, distance: {value: 2, unit: kilometer}, source: Zentrum}, text: Das Hotel liegt 2 Kilometer vom Zentrum entfernt.}
  - {plan: {verb: sehen, agent: man, patient: Alpen, source: {adverb: hier, preposition: von … aus}}, text: Man sieht die Alpen von hier aus.}
  - {plan: {verb: gelten, agent: es, time: {date: 2025-03-01, preposition: von an}}, text: Es gilt vom 1. März 2025 an.}
  - {plan: {verb: gehen, agent: wir, path: {noun: Kirche, preposition: an vorbei}}, text: Wir gehen an der Kirche vorbei.}
  - {plan: {verb: umlegen, patient: Kosten, destination: {noun: Mieter, number: plural}}, text: Die Kosten werden auf die Mieter umgelegt.}
  - {plan: {verb: investieren, agent: wir, theme: Geld, destination: Firma}, text: Wir investieren das Geld in die Firma.}
  - {plan: {verb: senken, agent: Rat, patient: Grenze, source: 18, destination: {noun: Jahr, count: 16}}, text: Der Rat senkt die Grenze von 18 auf 16 Jahre.}

the case after a two-way preposition:
  - {plan: {verb: hängen, agent: Bild, adjunct: {noun: Tisch, preposition: über}}, text: Das Bild hängt über dem Tisch.}
  - {plan: {carrier: Bild, attribute: {noun: Tisch, preposition: über}}, text: Das Bild ist über dem Tisch.}
  - {plan: {noun: Blick, qualifier: {noun: Stadt, preposition: über}}, text: der Blick über die Stadt}
  - {plan: {noun: Weg, qualifier: {noun: Stadt, preposition: in}}, text: der Weg in die Stadt}
  - {plan: {noun: Brief, qualifier: {noun: Mieter, preposition: an}}, text: der Brief an den Mieter}
  - {plan: {noun: Rabatt, qualifier: {noun: Preis, preposition: auf}}, text: der Rabatt auf den Preis}
  - {plan: {verb: verteilen, agent: wir, patient: Kosten, adjunct: {noun: Mieter, number: plural, preposition: auf}}, text: Wir verteilen die Kosten auf die Mieter.}
  - {plan: {verb: sich erinnern, agent: wir, adjunct: {noun: Tag, preposition: an}}, text: Wir erinnern uns an den Tag.}
  - {plan: {verb: liegen, agent: Preis, adjunct: {noun: Durchschnitt, preposition: über}}, text: Der Preis liegt über dem Durchschnitt.}
  - {plan: {verb: liegen, agent: Fehler, patient: {noun: Kabel, preposition: an}}, text: Der Fehler liegt am Kabel.}
  - {plan: {verb: bestehen, agent: er, patient: {noun: Recht, preposition: auf}}, text: Er besteht auf dem Recht.}
  - {plan: {verb: fehlen, agent: es, patient: {noun: Geld, preposition: an, definite: false, describer: frisch}}, text: Es fehlt an frischem Geld.}
  - {plan: {verb: sparen, agent: er, matter: {noun: Material, preposition: an}}, text: Er spart am Material.}
  - {plan: {verb: sich fürchten, agent: er, matter: {noun: Hund, preposition: vor}}, text: Er fürchtet sich vor dem Hund.}
  - {plan: {verb: leiden, agent: er, matter: {noun: Lärm, preposition: unter}}, text: Er leidet unter dem Lärm.}
  - {plan: {noun: Lampe, qualifier: {noun: Tisch, preposition: über}}, text: die Lampe über dem Tisch}
  - {plan: {verb: warnen, agent: wir, patient: Anna, adjunct: {noun: Hund, preposition: vor}}, text: Wir warnen Anna vor dem Hund.}
  - {plan: {verb: erinnern, agent: wir, patient: Anna, adjunct: {noun: Termin, preposition: an}}, text: Wir erinnern Anna an den Termin.}

prepositions that a word selects:
  - {plan: {verb: senden, agent: wir, theme: Code, means: E-Mail}, text: Wir senden den Code per E-Mail.}
  - {plan: {verb: zahlen, agent: wir, means: Kreditkarte}, text: Wir zahlen per Kreditkarte.}
  - {plan: {verb: leiden, agent: Patient, patient: Diabetes}, text: Der Patient leidet an Diabetes.}
  - {plan: {verb: warten, patient: Server, time: heute}, text: Der Server wird heute gewartet.}
  - {plan: {verb: bestehen, agent: er, patient: Prüfung}, text: Er besteht die Prüfung.}
  - {plan: {verb: führen, agent: Fehler, result: {noun: Ausfall, definite: false}}, text: Der Fehler führt zu einem Ausfall.}
  - {plan: {verb: sich melden, agent: wir, recipient: Sie}, text: Wir melden uns bei Ihnen.}
  - {plan: {verb: sich wenden, mood: imperative, formal: true, recipient: Support}, text: Wenden Sie sich an den Support.}
  - {plan: {verb: sich entschuldigen, agent: wir, patient: Verspätung}, text: Wir entschuldigen uns für die Verspätung.}
  - {plan: {verb: sich entschuldigen, agent: wir, recipient: Sie, theme: Verspätung}, text: Wir entschuldigen uns bei Ihnen für die Verspätung.}
  - {plan: {verb: sich bedanken, agent: wir, theme: Bestellung}, text: Wir bedanken uns für die Bestellung.}
  - {plan: {verb: ersetzen, agent: er, patient: Stürmer, instrument: Verteidiger}, text: Er ersetzt den Stürmer durch den Verteidiger.}
  - {plan: {verb: klicken, mood: imperative, formal: true, patient: Link}, text: Klicken Sie auf den Link.}
  - {plan: {verb: sich verbinden, agent: Client, patient: Server}, text: Der Client verbindet sich mit dem Server.}
  - {plan: {verb: unterliegen, agent: Mainz, opposition: Köln, manner: {won: 0, lost: 2}, tense: past}, text: "Mainz unterlag Köln 0:2."}
  - {plan: {verb: sperren, patient: Konto, purpose: Sicherheit}, text: Das Konto wird zur Sicherheit gesperrt.}
  - {plan: {verb: schließen, patient: Bad, purpose: Reinigung}, text: Das Bad wird zur Reinigung geschlossen.}
  - {plan: {verb: markieren, agent: wir, patient: Ticket, attribute: erledigt}, text: Wir markieren das Ticket als erledigt.}
  - {plan: {noun: Sieg, ordinal: 3, qualifier: {noun: Folge, preposition: in}}, text: der dritte Sieg in Folge}
  - {plan: {verb: spielen, agent: sie, patient: Fußball}, text: Sie spielt Fußball.}
  - {plan: {verb: kaufen, agent: ich, patient: Rad, extent: {value: 90, currency: EUR}}, text: "Ich kaufe das Rad für 90\u00a0€."}
  - {plan: {verb: gehen, agent: es, matter: Vertrag}, text: Es geht um den Vertrag.}
  - {plan: {verb: sich handeln, theme: {noun: Fehler, definite: false}}, text: Es handelt sich um einen Fehler.}
  - {plan: {verb: kommen, agent: es, result: {noun: Ausfall, definite: false}, tense: past}, text: Es kam zu einem Ausfall.}
  - {plan: {verb: kommen, agent: es, destination: {noun: Ausfall, definite: false}, tense: past}, text: Es kam zu einem Ausfall.}
  - {plan: {verb: kündigen, agent: er, patient: Mieter}, text: Er kündigt dem Mieter.}
  - {plan: {verb: passen, agent: Farbe, patient: Sofa}, text: Die Farbe passt zum Sofa.}
  - {plan: {verb: hinweisen, agent: wir, recipient: Sie, theme: Frist}, text: Wir weisen Sie auf die Frist hin.}
  - {plan: {verb: hinweisen, agent: wir, patient: Sie, content: {verb: enden, agent: Frist}}, text: "Wir weisen Sie darauf hin, dass die Frist endet."}
  - {plan: {verb: raten, agent: wir, patient: Kunde, content: {verb: warten}}, text: Wir raten dem Kunden zu warten.}
  - {plan: {verb: mitteilen, agent: wir, patient: Sie, content: {verb: enden, agent: Frist}}, text: "Wir teilen Ihnen mit, dass die Frist endet."}
  - {plan: {verb: gelten, agent: Fehler, perspective: {adjective: gelöst}}, text: Der Fehler gilt als gelöst.}
  - {plan: {verb: hinterherfahren, agent: er, patient: Bus}, text: Er fährt dem Bus hinterher.}
  - {plan: {verb: nehmen, agent: er, patient: {noun: Aspirin}}, text: Er nimmt Aspirin.}

voice and auxiliaries:
  - {plan: {verb: lesen, agent: ich, progressive: true, patient: Buch}, text: Ich lese gerade das Buch.}
  - {plan: {verb: starten, patient: Dienst, perfect: true}, text: Der Dienst ist gestartet worden.}
  - {plan: {verb: enthalten, patient: Frühstück, location: Preis}, text: Das Frühstück ist im Preis enthalten.}
  - {plan: {verb: schließen, patient: Ticket, tense: past}, text: Das Ticket wurde geschlossen.}
  - {plan: {verb: öffnen, patient: Tür}, text: Die Tür öffnet sich.}
  - {plan: {verb: öffnen, patient: Tür, modal: können, polarity: negative}, text: Die Tür kann nicht geöffnet werden.}
  - {plan: {verb: erhöhen, agent: Preis, extent: {value: 4, unit: percent}}, text: "Der Preis erhöht sich um 4\u00a0%."}
  - {plan: {verb: ändern, agent: Status, perfect: true}, text: Der Status hat sich geändert.}
  - {plan: {verb: abbrechen, agent: Verbindung, perfect: true}, text: Die Verbindung ist abgebrochen.}
  - {plan: {verb: sich lassen, agent: Datei, content: {verb: öffnen}, polarity: negative}, text: Die Datei lässt sich nicht öffnen.}
  - {plan: {verb: anmelden, agent: Nutzer, polarity: negative, modal: können}, text: Der Nutzer kann sich nicht anmelden.}
  - {plan: {verb: schlafen, agent: er, modal: scheinen, perfect: true}, text: Er scheint geschlafen zu haben.}
  - {plan: {verb: stehlen, patient: Rad, modal: scheinen, perfect: true}, text: Das Rad scheint gestohlen worden zu sein.}
  - {plan: {verb: schlafen, agent: er, modal: dürfte, perfect: true}, text: Er dürfte geschlafen haben.}
  - {plan: {verb: öffnen, patient: Datei, voice: middle, polarity: negative, perfect: true}, text: Die Datei hat sich nicht öffnen lassen.}
  - {plan: {verb: übergehen, agent: Recht, destination: {noun: Erbe, preposition: auf, number: plural}, perfect: true}, text: Das Recht ist auf die Erben übergegangen.}
  - {plan: {verb: umgehen, agent: er, patient: {noun: Geld, preposition: mit}, manner: gut}, text: Er geht gut mit dem Geld um.}
  - {plan: {verb: stürzen, agent: Armee, patient: König, perfect: true}, text: Die Armee hat den König gestürzt.}
  - {plan: {verb: laufen, agent: er, patient: Strecke, perfect: true}, text: Er ist die Strecke gelaufen.}

negation and order:
  - {plan: {verb: haben, agent: er, theme: {noun: Schmerz, number: plural}, polarity: negative}, text: Er hat keine Schmerzen.}
  - {plan: {verb: auftreten, agent: {noun: Fehler, number: plural, definite: false}, polarity: negative, perfect: true}, text: Es sind keine Fehler aufgetreten.}
  - {plan: {verb: fehlen, agent: {noun: Punkt, count: 2}, recipient: Team}, text: Dem Team fehlen zwei Punkte.}
  - {plan: {verb: zur Verfügung stehen, agent: {noun: Parkplatz, number: plural, definite: false}, recipient: Sie}, text: Ihnen stehen Parkplätze zur Verfügung.}
  - {plan: {verb: haben, agent: Zimmer, theme: {or: [Balkon, Klimaanlage], definite: false}, polarity: negative}, text: Das Zimmer hat keinen Balkon und keine Klimaanlage.}
  - {plan: {verb: haben, agent: wir, theme: {noun: Antwort, definite: false}, modifier: noch, polarity: negative}, text: Wir haben noch keine Antwort.}
  - {plan: {verb: haben, agent: wir, theme: {noun: Zimmer, definite: false, number: plural}, modifier: nicht mehr}, text: Wir haben keine Zimmer mehr.}
  - {plan: {verb: ausschließen, agent: wir, patient: {noun: Fehler, definite: false}, polarity: negative}, text: Wir schließen einen Fehler nicht aus.}
  - {plan: {verb: überschreiten, agent: Frist, modal: dürfen, patient: {noun: Tag, count: 3}, polarity: negative}, text: Die Frist darf drei Tage nicht überschreiten.}
  - {plan: {and: [{verb: singen, agent: Anna}, {verb: tanzen, agent: Ben, comma: true}]}, text: "Anna singt, und Ben tanzt."}
  - {plan: {verb: prüfen, mood: imperative, formal: true, patient: {noun: Lieferung, number: plural, definite: false}, time: {noun: Tag, count: 2, preposition: binnen}}, text: Prüfen Sie Lieferungen binnen zwei Tagen.}
  - {plan: {verb: arbeiten, agent: er, polarity: negative, duration: {noun: Woche, count: 2}}, text: Er arbeitet zwei Wochen nicht.}
  - {plan: {verb: kommen, agent: {noun: Gast, quantifier: alle, modifier: nicht}}, text: Nicht alle Gäste kommen.}
  - {plan: {verb: kaufen, agent: er, patient: {noun: Buch, definite: false}, beneficiary: Anna}, text: Er kauft ein Buch für Anna.}
  - {plan: {verb: kaufen, agent: er, patient: {noun: Stuhl, count: 2}, purpose: Küche}, text: Er kauft zwei Stühle für die Küche.}
  - {plan: {agent: wir, correlative: true, or: [{verb: bleiben, location: hier}, {verb: abreisen}]}, text: Wir bleiben entweder hier oder reisen ab.}
  - {plan: {verb: gelten, agent: Angebot, beneficiary: {and: [Kind, Student], number: plural, definite: false, correlative: true}}, text: Das Angebot gilt sowohl für Kinder als auch für Studenten.}

questions:
  - {plan: {verb: kommen, agent: er, time: {preposition: bis}, ask: time}, text: "Bis wann kommt er?"}
  - {plan: {verb: steigen, agent: Preis, ask: extent}, text: "Um wie viel steigt der Preis?"}
  - {plan: {verb: gewinnen, agent: Team, ask: opposition}, text: "Gegen wen gewinnt das Team?"}
  - {plan: {verb: verursachen, agent: {human: false}, patient: Fehler, ask: agent}, text: "Was verursacht den Fehler?"}
  - {plan: {noun: Tisch, qualifier: {verb: liegen, agent: Buch, location: {preposition: unter}, gap: location}}, text: "der Tisch, unter dem das Buch liegt"}
  - {plan: {verb: kommen, agent: er, source: {preposition: von}, ask: source}, text: "Von wo kommt er?"}
  - {plan: {verb: fahren, agent: Bus, destination: {preposition: bis}, ask: destination}, text: "Bis wohin fährt der Bus?"}

scores and ranks:
  - {plan: {verb: verlieren, agent: FC Augsburg, opposition: VfB Stuttgart, tense: past}, text: Der FC Augsburg verlor gegen den VfB Stuttgart.}
  - {plan: {noun: Sieg, classifier: {won: 2, lost: 1}}, text: "der 2:1-Sieg"}
  - {plan: {verb: erzielen, agent: er, patient: {won: 1, lost: 0}, tense: past}, text: "Er erzielte das 1:0."}
  - {plan: {verb: verkürzen, agent: er, destination: {won: 1, lost: 2}, tense: past}, text: "Er verkürzte auf 1:2."}
  - {plan: {verb: treffen, agent: er, result: {won: 1, lost: 2}, tense: past}, text: "Er traf zum 1:2."}
  - {plan: {verb: bleiben, carrier: Mainz, attribute: {ordinal: 3}}, text: Mainz bleibt Dritter.}
  - {plan: {verb: treffen, agent: er, destination: {won: 2, lost: 1}, tense: past}, text: "Er traf zum 2:1."}

gender:
  - {plan: {noun: Vorläufer, gender: feminine}, text: die Vorläuferin}
  - {plan: {noun: See, gender: feminine}, text: die See}
  - {plan: {noun: Fernsehen, preposition: in}, text: im Fernsehen}
  - {plan: {noun: Alter, preposition: in}, text: im Alter}
  - {plan: {noun: Veranstalter}, text: der Veranstalter}
  - {plan: {verb: helfen, agent: ich, patient: der Zorb}, error: [der Zorb, dative]}
  - {plan: {noun: Pesto, gender: neuter}, text: das Pesto}
  - {plan: {noun: Bund, count: 2, qualifier: Dill}, text: zwei Bund Dill}
  - {plan: {verb: hacken, form: infinitive, patient: Zwiebel}, text: Die Zwiebel hacken.}
  - {plan: {verb: reisen, agent: wir, frequency: immer, time: Mai}, text: Wir reisen immer im Mai.}
  - {plan: {verb: reisen, agent: wir, tense: past, modifier: zuletzt, time: Mai}, text: Wir reisten zuletzt im Mai.}

punctuation:
  - plan: {verb: sagen, agent: er, content: {verb: regnen}, tag: true}
    text: "Er sagt, dass es regnet, nicht wahr?"
  - plan: {tag: true, and: [{verb: sagen, agent: er, content: {verb: regnen}}]}
    text: "Er sagt, dass es regnet, nicht wahr?"

counts and pairs:
  - {plan: {noun: Tag, count: 3, describer: nächst, preposition: in}, text: in den nächsten drei Tagen}
  - {plan: {noun: Ozeanograf, gender: feminine}, text: die Ozeanografin}
  - {plan: {noun: Fotograf, gender: feminine}, text: die Fotografin}
  - {plan: {noun: Graf, gender: feminine}, text: die Gräfin}
  - {plan: {verb: ordnen, agent: er, patient: es, manner: {or: [Preis, Datum], determiner: none, preposition: nach}}, text: Er ordnet es nach Preis oder Datum.}
  - plan: {verb: vergleichen, agent: er, patient: {noun: Apfel, number: plural, definite: false}, accompaniment: {noun: Birne, number: plural, definite: false}}
    text: Er vergleicht Äpfel mit Birnen.
  - {plan: {noun: Glas, count: 2, preposition: mit}, text: mit zwei Gläsern}
  - {plan: {noun: Kuchen, postdeterminer: selb, partitive: false, fraction: {numerator: 1, denominator: 2}}, text: die Hälfte desselben Kuchens}

the two senses of "schaffen":
  - {plan: {verb: schaffen, agent: Firma, patient: {noun: Stelle, count: 50}, tense: past}, text: Die Firma schuf 50 Stellen.}
  - {plan: {verb: schaffen, agent: wir, patient: Werk, tense: past}, text: Wir schufen das Werk.}
  - {plan: {verb: schaffen, patient: Grundlage, tense: past}, text: Die Grundlage wurde geschaffen.}
  - {plan: {verb: schaffen, agent: wir, patient: Aufstieg, perfect: true}, text: Wir haben den Aufstieg geschafft.}

parts of a day and quoted lists:
  - {plan: {day_part: Abend, preposition: bis}, text: bis zum Abend}
  - {plan: {verb: gehen, agent: er, time: {day_part: Abend, preposition: vor}}, text: Er geht vor dem Abend.}
  - {plan: {verb: lernen, content: {and: [{text: Es regnet., quote: true}]}}, text: "Es wird gelernt: „Es regnet.“"}
