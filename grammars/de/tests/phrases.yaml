# Phrases, numbers, dates and lists (model-labelled).

noun phrases:
  - {plan: {noun: Kaffee, definite: false, countable: true}, text: ein Kaffee}
  - {plan: {noun: Katze, determiner: dieser, number: plural}, text: diese Katzen}
  - {plan: {noun: Schule, determiner: none}, text: Schule}
  - {plan: {noun: Hund, possessor: Max}, text: Max’ Hund}
  - {plan: {noun: Hund, possessor: Anna, definite: false}, text: ein Hund von Anna}
  - {plan: {noun: Dach, possessor: {noun: Haus, possessor: Anna}}, text: das Dach von Annas Haus}
  - {plan: {noun: Hauptstadt, possessor: Frankreich}, text: die Hauptstadt Frankreichs}
  - {plan: {noun: Hauptstadt, possessor: Schweiz}, text: die Hauptstadt der Schweiz}
  - {plan: {noun: Spielzeug, possessor: {noun: Kind, number: plural, definite: false}}, text: das Spielzeug von Kindern}
  - {plan: {noun: Hund, describer: alt, possessor: er, case: accusative}, text: seinen alten Hund}
  - {plan: {noun: Tag, ordinal: 2, digits: true}, text: der 2. Tag}
  - {plan: {noun: Tag, postdeterminer: letzt, count: 2}, text: die letzten zwei Tage}
  - {plan: {noun: Hund, count: 1, describer: alt, case: accusative}, text: einen alten Hund}
  - {plan: {noun: Hund, count: 1, definite: true}, text: der eine Hund}
  - {plan: {noun: Punkt, count: 27}, text: "27 Punkte"}
  - {plan: {noun: Euro, count: 2, preposition: mit}, text: mit zwei Euro}
  - {plan: {noun: Katze, quantifier: alle, partitive: true}, text: all die Katzen}
  - {plan: {noun: Katze, quantifier: alle, describer: klein, preposition: mit}, text: mit allen kleinen Katzen}
  - {plan: {noun: Katze, quantifier: viele, possessor: ich}, text: meine vielen Katzen}
  - {plan: {noun: Wasser, quantifier: viel}, text: viel Wasser}
  - {plan: {noun: Geld, quantifier: alle}, text: alles Geld}
  - plan: {noun: Kuchen, fraction: {numerator: 2, denominator: 3}, preposition: mit}
    text: mit zwei Dritteln des Kuchens
  - {plan: {noun: Stunde, fraction: {numerator: 1, denominator: 2}, partitive: false}, text: eine halbe Stunde}
  - plan: {noun: Tasse, fraction: {numerator: 1, denominator: 2, digits: true}, partitive: false, determiner: none, qualifier: Mehl}
    text: "1/2 Tasse Mehl"
  - {plan: {noun: Preis, multiplier: 2}, text: das Doppelte des Preises}
  - {plan: {count: 2, qualifier: {pronoun: sie, number: plural}}, text: zwei von ihnen}
  - {plan: {count: 1, qualifier: {noun: Frau, number: plural}}, text: eine der Frauen}
  - {plan: {pronoun: wir, quantifier: viele}, text: viele von uns}
  - {plan: {pronoun: wir, quantifier: alle}, text: wir alle}
  - plan: {carrier: {and: [Berlin, Bonn]}, attribute: {noun: Stadt, definite: false}}
    text: Berlin und Bonn sind Städte.
  - {plan: {carrier: {and: [Anna, Maria]}, attribute: Arzt}, text: Anna und Maria sind Ärztinnen.}
  - {plan: {carrier: Koffer, attribute: {possessor: ich}}, text: Der Koffer ist meiner.}
  - plan: {noun: Wirtschaft, ordinal: 1, describer: {adjective: groß, degree: superlative}}
    text: die größte Wirtschaft
  - {plan: {noun: Mehl, count: {value: 500, unit: gram}}, text: "500 Gramm Mehl"}
  - {plan: {noun: Tasse, count: 2, qualifier: {noun: Mehl, definite: true}}, text: zwei Tassen des Mehls}
  - {plan: {noun: Glas, count: 2, qualifier: {noun: Wein, describer: rot}}, text: zwei Glas roter Wein}
  - plan: {verb: zahlen, agent: {noun: Kunde, possessor: wir, count: {value: 40, unit: percent}}}
    text: "40\u00a0% unserer Kunden zahlen."
  - plan: {verb: helfen, agent: ich, patient: {noun: Kind, quantifier: einige, definite: true}}
    text: Ich helfe einigen der Kinder.
  - plan: {carrier: er, attribute: {adjective: allergisch, qualifier: Penicillin}}
    text: Er ist allergisch gegen Penicillin.
  - {plan: {noun: Mauer, describer: [alt, grau], classifier: Stein}, text: die alte graue Steinmauer}
  - {plan: {noun: Plan, classifier: Regierung}, text: der Regierungsplan}
  - {plan: {noun: Reise, classifier: New York}, text: die New-York-Reise}
  - {plan: {noun: Raum, classifier: 3}, text: der Raum 3}
  - {plan: {noun: Händler, classifier: {and: [Obst, Gemüse]}}, text: der Obst- und Gemüsehändler}
  - {plan: {noun: Preis, classifier: Zorb}, text: der Zorb-Preis}
  - {plan: {noun: Kabel, classifier: USB}, text: das USB-Kabel}
  - {plan: {noun: Lauf, classifier: {value: 100, unit: meter}}, text: der 100-Meter-Lauf}
  - plan: {noun: Fahrplan, classifier: {noun: Zug, describer: schnell, number: plural}}
    text: der Fahrplan der schnellen Züge
  - {plan: {noun: Katze, qualifier: {noun: Dach, preposition: auf}}, text: die Katze auf dem Dach}
  - {plan: {noun: Grund, qualifier: Verspätung}, text: der Grund für die Verspätung}
  - {plan: {noun: Angst, qualifier: Hund}, text: die Angst vor dem Hund}
  - {plan: {noun: Spiel, qualifier: Montag}, text: das Spiel am Montag}
  - {plan: {noun: Wetter, qualifier: morgen}, text: das Wetter von morgen}
  - {plan: {noun: Plan, qualifier: {verb: verkaufen, patient: Hof}}, text: "der Plan, den Hof zu verkaufen"}
  - {plan: {noun: Tatsache, qualifier: {verb: regnen}}, text: "die Tatsache, dass es regnet"}
  - plan: {verb: sprechen, agent: ich, accompaniment: {name: Anna, apposition: Bürgermeister}}
    text: "Ich spreche mit Anna, der Bürgermeisterin."
  - plan: {noun: Mann, qualifier: {verb: waschen, agent: ich, patient: {noun: Auto, describer: neu}, gap: patient.possessor}}
    text: "der Mann, dessen neues Auto ich wasche"
  - plan: {noun: Kind, number: plural, qualifier: {verb: helfen, agent: ich, gap: patient}}
    text: "die Kinder, denen ich helfe"
  - plan: {verb: schlafen, agent: {noun: Katze, qualifier: {verb: schnurren, gap: agent, restrictive: false}}}
    text: "Die Katze, die schnurrt, schläft."
  - plan: {verb: wohnen, agent: ich, location: {noun: Haus, qualifier: {verb: bauen, agent: er, perfect: true, gap: patient}}}
    text: "Ich wohne in dem Haus, das er gebaut hat."
  - {plan: {pronoun: alles, qualifier: {verb: wissen, agent: ich, gap: patient}}, text: "alles, was ich weiß"}
  - {plan: {name: Berlin, qualifier: {verb: wohnen, agent: ich, gap: location}}, text: "Berlin, wo ich wohne"}
  - {plan: {noun: Tag, qualifier: {verb: regnen, gap: time}}, text: "der Tag, an dem es regnet"}
  - {plan: {noun: Bus, qualifier: {verb: warten, agent: ich, gap: patient}}, text: "der Bus, auf den ich warte"}
  - {plan: {name: Xorb, qualifier: {verb: singen, gap: agent}}, error: ["the gender of the phrase that this"]}
  - plan: {noun: Hund, qualifier: {verb: schlafen, form: gerund, location: Garten}}
    text: der im Garten schlafende Hund
  - plan: {verb: anrufen, agent: ich, patient: {noun: Mann, qualifier: {verb: singen, gap: agent}}}
    text: "Ich rufe den Mann an, der singt."
  - {plan: {title: Dr., given_name: Anna, middle_name: B., name: Weber}, text: Dr. Anna B. Weber}
  - {plan: {title: Herr, name: Weber, preposition: mit}, text: mit Herrn Weber}
  - {plan: {title: Professor, given_name: Anna, name: Weber}, text: Professorin Anna Weber}
  - {plan: {name: Ludwig, generation: 14}, text: Ludwig XIV.}
  - {plan: {verb: führen, agent: USA, location: Niederlande}, text: Die USA führen in den Niederlanden.}
  - {plan: {verb: ausführen, agent: ich, patient: {text: rm -i *.tmp}}, text: "Ich führe rm -i *.tmp aus."}
  - {plan: {pronoun: personal, person: 1, number: plural, case: reflexive}, text: uns}
  - {plan: {verb: singen, agent: {pronoun: personal, human: true}}, text: Er singt.}
  - {plan: {verb: verletzen, agent: {name: Anna, id: a}, patient: {id: a}}, text: Anna verletzt sich.}
  - {plan: {verb: sehen, agent: ich, patient: ich}, text: Ich sehe mich.}
  - plan: {verb: lieben, agent: {name: Anna, id: a}, patient: {noun: Hund, possessor: {id: a}}}
    text: Anna liebt ihren Hund.
  - plan: {and: [{verb: kaufen, agent: ich, patient: {noun: Tisch, id: t}}, {carrier: {id: t}, attribute: teuer}, {verb: schreiben, agent: ich, location: {id: t}}]}
    text: "Ich kaufe den Tisch, er ist teuer und ich schreibe darauf."
  - plan: {verb: sprechen, agent: {and: [Anna, Ben], id: p}, accompaniment: {id: p, reciprocal: true}}
    text: Anna und Ben sprechen miteinander.
  - plan: {verb: sehen, agent: {name: Xorb, id: a}, patient: {noun: Hund, possessor: {id: a}}}
    error: ["the gender of the name 'Xorb' is"]
  - {plan: {noun: Zorb, determiner: none}, text: Zorb}

adjectives:
  - {plan: {adjective: nass, than: Rom, modifier: viel}, text: viel nasser als Rom}
  - {plan: {adjective: hoch, than: {name: Paris, preposition: in}}, text: höher als in Paris}
  - {plan: {adjective: groß, degree: equative, than: Anna}, text: so groß wie Anna}
  - {plan: {adverb: oft, degree: comparative, polarity: negative}, text: weniger oft}
  - plan: {noun: Milch, describer: [{present_participle: dampfen}, {past_participle: süßen}]}
    text: die dampfende gesüßte Milch
  - {plan: {noun: Mann, definite: false, describer: {adjective: alt, than: Ben}}, text: ein älterer Mann als Ben}
  - plan: {noun: Vater, describer: {adjective: stolz, qualifier: Sohn, modifier: sehr}}
    text: der auf den Sohn sehr stolze Vater
  - plan: {carrier: Turm, attribute: {adjective: hoch, modifier: {noun: Meter, count: 1}}}
    text: Der Turm ist einen Meter hoch.
  - {plan: {carrier: er, attribute: {adjective: ähnlich, qualifier: Vater}}, text: Er ist dem Vater ähnlich.}
  - {plan: {carrier: Anna, attribute: {adjective: schnell, degree: superlative}}, text: Anna ist am schnellsten.}
  - {plan: {noun: Haus, describer: {and: [alt, schön]}, definite: false}, text: ein altes und schönes Haus}
  - plan: {carrier: es, attribute: {adjective: teuer, than: {verb: denken, agent: ich, tense: past}}}
    text: "Es ist teurer, als ich dachte."
  - {plan: {carrier: Umsatz, attribute: {adjective: hoch, than: {year: 2023}}}, text: Der Umsatz ist höher als 2023.}
  - plan: {carrier: Umsatz, attribute: {adjective: hoch, than: {date: 2024-03}}}
    text: Der Umsatz ist höher als im März 2024.

numbers:
  - {plan: {value: 1250.50, modifier: etwa}, text: "etwa 1.250,50"}
  - {plan: {value: 1, unit: kilometer-per-hour}, text: "1 Kilometer pro Stunde"}
  - {plan: {value: -4, unit: celsius, style: short}, text: "-4\u00a0°C"}
  - {plan: {value: 40, unit: percent, qualifier: {noun: Kunde, number: plural}}, text: "40\u00a0% der Kunden"}
  - {plan: {value: 12.5, currency: EUR}, text: "12,50\u00a0€"}
  - {plan: {value: 61, unit: percent, apposition: {noun: Rekord, definite: false}}, text: "61\u00a0%, ein Rekord"}
  - {plan: {value: 1234567, notation: compact}, text: "1,2 Millionen"}
  - {plan: {value: 1000000, notation: compact, currency: EUR}, text: "1 Million Euro"}
  - {plan: {value: 45600, currency: USD, notation: compact_short}, text: "45.600\u00a0$"}
  - {plan: {value: 2500000, currency: EUR, notation: compact_short}, text: "2,5\u00a0Mio.\u00a0€"}
  - plan: {noun: Nutzer, count: {value: 2500000, notation: compact}, preposition: mit}
    text: "mit 2,5 Millionen Nutzern"
  - {plan: {value: 1.04, unit: mile, decimals: 1}, text: "1,0 Meilen"}
  - {plan: {value: 35, unit: percent, digits: false}, text: fünfunddreißig Prozent}
  - {plan: {value: 4.5, currency: EUR, digits: false}, text: vier Euro und fünfzig Cent}
  - {plan: {value: 1, currency: EUR, digits: false}, text: ein Euro}
  - {plan: {value: 1.01, currency: EUR, digits: false}, text: ein Euro und ein Cent}
  - {plan: {value: 5, unit: percent, signed: true}, text: "+5\u00a0%"}
  - {plan: {value: 10, to: 12, currency: USD}, text: "10–12\u00a0$"}
  - {plan: {value: -5, to: 2, unit: celsius, style: short}, text: "-5 bis 2\u00a0°C"}
  - {plan: {value: 10, to: 12, unit: percent, preposition: zwischen}, text: "zwischen 10 und 12\u00a0%"}
  - {plan: {value: 3, unit: day, preposition: nach}, text: nach 3 Tagen}
  - {plan: {value: 1}, text: eins}
  - {plan: {noun: Stern, count: 1.5}, text: "1,5 Sterne"}
  - {plan: {verb: kosten, agent: Buch, patient: {value: 20, currency: EUR}}, text: "Das Buch kostet 20\u00a0€."}
  - {plan: {verb: klingeln, agent: es, frequency: 1}, text: Es klingelt einmal.}
  - {plan: {verb: klingeln, agent: es, frequency: 20}, text: Es klingelt 20-mal.}
  - {plan: {numerator: 3, denominator: 4}, text: drei Viertel}

dates:
  - plan: {verb: gehen, agent: ich, time: {date: 2024-03-05, style: full}}
    text: "Ich gehe am Dienstag, 5. März 2024."
  - {plan: {date: "2024-03-05T23:30:00Z"}, text: "5. März 2024 um 23:30 Uhr UTC"}
  - {plan: {verb: gehen, agent: ich, time: "2024-03-05T09:30"}, text: "Ich gehe am 5. März 2024 um 9:30 Uhr."}
  - {plan: {verb: gehen, agent: ich, time: "09:30"}, text: "Ich gehe um 9:30 Uhr."}
  - {plan: {verb: gelten, agent: es, time: {date: 2024-03-05, preposition: bis}}, text: Es gilt bis zum 5. März 2024.}
  - plan: {verb: gelten, agent: es, source: {date: 2024-03-05}, destination: {date: 2024-04-01}}
    text: Es gilt vom 5. März 2024 bis zum 1. April 2024.
  - {plan: {verb: gelten, agent: es, time: {date: "2024-03", preposition: seit}}, text: Es gilt seit März 2024.}
  - {plan: {verb: gehen, agent: ich, time: {date: 2024-03-05, style: short}}, text: Ich gehe am 05.03.24.}
  - {plan: {month: Dezember, day: 6}, text: "6. Dezember"}
  - {plan: {verb: kommen, agent: er, time: {month: 12, day: 6, year: 2020}}, text: Er kommt am 6. Dezember 2020.}
  - plan: {verb: kommen, agent: er, time: {weekday: Freitag, day: 13, month: Juni, year: 1999, day_part: Morgen}}
    text: "Er kommt am Freitag, 13. Juni 1999, am Morgen."
  - {plan: {verb: kommen, agent: er, time: {weekday: Freitag, day_part: Abend}}, text: Er kommt am Freitagabend.}
  - {plan: {verb: kommen, agent: er, time: {day_part: Nacht}}, text: Er kommt in der Nacht.}
  - {plan: {verb: steigen, agent: es, time: {quarter: 3, year: 2024}}, text: Es steigt im 3. Quartal 2024.}
  - {plan: {verb: steigen, agent: es, time: "2024-03"}, text: Es steigt im März 2024.}
  - {plan: {verb: steigen, agent: es, time: 2024-Q3}, text: Es steigt im 3. Quartal 2024.}
  - {plan: {date: 2024-Q3, style: short}, text: Q3 2024}
  - plan: {verb: steigen, agent: es, source: {year: 2012}, destination: {year: 2014}}
    text: Es steigt von 2012 bis 2014.
  - {plan: {verb: regieren, agent: er, source: 1815, destination: 1847}, text: Er regiert von 1815 bis 1847.}
  - {plan: {verb: steigen, agent: es, time: {year: 2012, preposition: in}}, text: Es steigt im Jahr 2012.}
  - {plan: {noun: Umsatz, qualifier: 2023}, text: der Umsatz von 2023}
  - {plan: {noun: Brief, qualifier: {date: 2024-03-05}}, text: der Brief vom 5. März 2024}
  - {plan: {date: 2024-03-04, relative_to: 2024-03-05}, text: gestern}
  - {plan: {date: 2024-03-19, relative_to: 2024-03-05}, text: in zwei Wochen}
  - {plan: {date: "2024-02", relative_to: 2024-03-05}, text: letzten Monat}
  - {plan: {date: "2025", relative_to: 2024-03-05}, text: nächstes Jahr}
  - {plan: {date: "2024-03", relative_to: 2024-03-05}, text: diesen Monat}
  - {plan: {date: "2024-03-05T09:30", relative_to: "2024-03-05T10:30"}, text: vor einer Stunde}
  - {plan: {date: "2024-03-02T09:00", relative_to: "2024-03-05T10:31:07"}, text: vor etwa drei Tagen}
  - plan: {verb: warten, agent: ich, time: {date: 2024-03-02, relative_to: 2024-03-05, preposition: seit}}
    text: Ich warte seit drei Tagen.
  - {plan: {verb: laufen, agent: Job, duration: PT1H5M}, text: Der Job läuft eine Stunde und fünf Minuten.}
  - {plan: {verb: dauern, agent: Job, duration: P1D}, text: Der Job dauert einen Tag.}
  - {plan: {time_span: PT1H5M, style: short}, text: "1\u00a0Std. 5\u00a0Min."}
  - {plan: {time_span: P2DT1H, preposition: nach}, text: nach zwei Tagen und einer Stunde}
  - plan: {verb: wohnen, agent: er, location: {street: Hauptstraße, house: 5, apartment: 3D, city: Bonn}}
    text: "Er wohnt in der Hauptstraße 5, Wohnung 3D, Bonn."
  - {plan: {po_box: 12, zip: 53111, city: Bonn, country: Deutschland}, text: "Postfach 12, 53111 Bonn, Deutschland"}
  - {plan: {verb: fahren, agent: er, destination: {city: Bonn}}, text: Er fährt nach Bonn.}

lists and marks:
  - {plan: {verb: singen, agent: {and: [Anna, Ben, du]}, serial_comma: true}, text: "Anna, Ben und du singt."}
  - {plan: {and: ["Paris, Texas", "Rom, Georgia", Oslo]}, text: "Paris, Texas; Rom, Georgia, und Oslo"}
  - {plan: {or: [Tee, Kaffee], correlative: true, definite: false}, text: entweder Tee oder Kaffee}
  - {plan: {and: [Anna, Ben], correlative: true}, text: sowohl Anna als auch Ben}
  - {plan: {but: [{verb: singen, agent: Anna}, {verb: schlafen, agent: Ben}]}, text: "Anna singt, aber Ben schläft."}
  - plan: {agent: Anna, modal: können, shared_auxiliary: true, and: [{verb: singen}, {verb: tanzen}]}
    text: Anna kann singen und tanzen.
  - plan: {verb: essen, gapping: true, and: [{agent: Anna, patient: Kuchen}, {agent: Ben, patient: Ei}]}
    text: Anna isst den Kuchen und Ben das Ei.
  - plan: {sequence: [{adverb: links, preposition: von}, {adverb: rechts, preposition: nach}]}
    text: von links nach rechts
  - {plan: {and: [Anna, Ben, Max, Eva, Tom], max_members: 2, preposition: mit}, text: "mit Anna, Ben und drei weiteren"}
  - plan: {verb: wohnen, agent: er, location: {and: [Berlin, Hamburg, Schweiz]}}
    text: "Er wohnt in Berlin, Hamburg und in der Schweiz."
  - {plan: {verb: helfen, agent: ich, patient: {neither: [Mann, Frau]}}, text: Ich helfe weder dem Mann noch der Frau.}
  - {plan: {and: [Haus, Garten], preposition: zwischen}, text: zwischen dem Haus und dem Garten}
  - plan: {agent: Anna, time: heute, front: time, and: [{verb: singen}, {verb: tanzen}]}
    text: Heute singt Anna und tanzt.
  - plan: {verb: haben, agent: ich, theme: {and: [Hund, Katze], definite: false}, polarity: negative}
    text: Ich habe keinen Hund und keine Katze.
  - {plan: {noun: Maler, apposition: {name: Mucha, comma: false}, sentence: true}, text: Der Maler Mucha.}
  - {plan: {verb: steigen, agent: {noun: Umsatz, determiner: none}, heading: true}, text: Umsatz steigt}
  - {plan: {verb: folgen, agent: {noun: Schritt, count: 3}, punctuation: ":"}, text: "Drei Schritte folgen:"}
  - {plan: {verb: lesen, agent: ich, patient: {name: Emma, quote: true}, time: heute}, text: Ich lese „Emma“ heute.}
  - plan: {verb: sagen, agent: Anna, content: {verb: sagen, agent: Ben, quote: true, content: {verb: regnen, quote: true}}}
    text: "Anna sagt: „Ben sagt: ‚Es regnet.‘“"
  - plan: {verb: sagen, agent: Anna, punctuation: ":", content: {verb: regnen, quote: true}}
    text: "Anna sagt: „Es regnet.“"
  - {plan: {verb: sagen, agent: Anna, content: {text: Es regnet., quote: true}}, text: "Anna sagt: „Es regnet.“"}
  - {plan: {value: 5, unit: mile, apposition: {value: 8, unit: km, parentheses: true}}, text: "5 Meilen (8\u00a0km)"}
  - {plan: {verb: ausleihen, agent: Ben, patient: es, perfect: true, quote_head: true}, text: Ben hat es „ausgeliehen“.}
  - {plan: {noun: Experte, quote_head: true, preposition: von}, text: vom „Experten“}
  - {plan: {noun: Eule, definite: false, emphasis: strong, link: /eulen}, text: eine Eule}
