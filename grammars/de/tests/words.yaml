# The forms of each kind of word (model-labelled).

gender and plural:
  - {plan: {noun: Hund, number: plural}, text: die Hunde}
  - {plan: {noun: Apfel, number: plural}, text: die Äpfel}
  - {plan: {noun: Haus, number: plural}, text: die Häuser}
  - {plan: {noun: Stadt, number: plural}, text: die Städte}
  - {plan: {noun: Saal, number: plural}, text: die Säle}
  - {plan: {noun: Auto, number: plural}, text: die Autos}
  - {plan: {noun: Museum, number: plural}, text: die Museen}
  - {plan: {noun: Ergebnis, number: plural}, text: die Ergebnisse}
  - {plan: {noun: Bus, number: plural}, text: die Busse}
  - {plan: {noun: Ärztin, number: plural}, text: die Ärztinnen}
  - {plan: {noun: Kaufmann, number: plural}, text: die Kaufleute}
  - {plan: {noun: Bank, number: plural}, text: die Banken}
  - {plan: {noun: Steuer}, text: die Steuer}
  - {plan: {noun: Teil}, text: der Teil}
  - {plan: {noun: Eltern, case: dative}, text: den Eltern}
  - {plan: {noun: Leute, case: dative}, text: den Leuten}
  - {plan: {noun: Häuser, case: dative}, text: den Häusern}
  - {plan: {noun: Kunden}, text: die Kunden}
  - {plan: {noun: Nachbar, number: plural}, text: die Nachbarn}
  - {plan: {noun: Zusammenfluß}, text: der Zusammenfluss}
  - {plan: {noun: Eingreifen, case: genitive}, text: des Eingreifens}
  - {plan: {noun: Lkw, number: plural}, text: die Lkws}

compounds and unlisted nouns:
  - {plan: {noun: Haustür, number: plural}, text: die Haustüren}
  - {plan: {noun: Quantenapfel, number: plural}, text: die Quantenäpfel}
  - {plan: {noun: Katzenbaumhaus, case: genitive}, text: des Katzenbaumhauses}
  - {plan: {noun: USB-Kabel}, text: das USB-Kabel}
  - {plan: {noun: Informatik-Student, case: dative}, text: dem Informatik-Studenten}
  - {plan: {noun: Antwort, number: plural}, text: die Antworten}
  - {plan: {noun: Zorbelung, number: plural}, text: die Zorbelungen}
  - {plan: {noun: Zorbismus}, text: der Zorbismus}
  - {plan: {noun: Zorbist, case: accusative}, text: den Zorbisten}
  - {plan: {noun: Zorb}, error: [gender, Zorb]}
  - {plan: {noun: Zorb, gender: feminine, number: plural}, text: die Zorben}
  - {plan: {noun: Zorb, gender: masculine, number: plural}, text: die Zorbe}

case:
  - {plan: {noun: Kind, case: genitive}, text: des Kindes}
  - {plan: {noun: Lehrer, case: genitive}, text: des Lehrers}
  - {plan: {noun: Ergebnis, case: genitive}, text: des Ergebnisses}
  - {plan: {noun: Virus, case: genitive}, text: des Virus}
  - {plan: {noun: Frau, case: genitive}, text: der Frau}
  - {plan: {noun: Kind, number: plural, case: dative}, text: den Kindern}
  - {plan: {noun: Auto, number: plural, case: dative}, text: den Autos}
  - {plan: {noun: Student, case: genitive}, text: des Studenten}
  - {plan: {noun: Mensch, case: accusative}, text: den Menschen}
  - {plan: {noun: Herr, case: accusative}, text: den Herrn}
  - {plan: {noun: Name, case: genitive}, text: des Namens}
  - {plan: {noun: Name, case: dative}, text: dem Namen}
  - {plan: {noun: Herz, case: accusative}, text: das Herz}
  - {plan: {noun: Herz, case: genitive}, text: des Herzens}
  - {plan: {noun: Staat, case: dative}, text: dem Staat}

people:
  - {plan: {noun: Angestellte, definite: false}, text: ein Angestellter}
  - {plan: {noun: Angestellter}, text: der Angestellte}
  - {plan: {noun: Angestellte, gender: feminine, case: dative}, text: der Angestellten}
  - {plan: {noun: Angestellte, number: plural, definite: false}, text: Angestellte}
  - {plan: {noun: Lehrer, gender: feminine}, text: die Lehrerin}
  - {plan: {noun: Arzt, gender: feminine, number: plural}, text: die Ärztinnen}
  - {plan: {noun: Kunde, gender: feminine, case: dative}, text: der Kundin}
  - {plan: {noun: Kaufmann, gender: feminine}, text: die Kauffrau}
  - {plan: {noun: Gast, gender: feminine}, text: der Gast}

adjectives:
  - {plan: {noun: Haus, describer: alt, definite: false}, text: ein altes Haus}
  - {plan: {noun: Wein, describer: rot, definite: false, case: dative}, text: rotem Wein}
  - {plan: {noun: Mann, describer: müde, determiner: kein}, text: kein müder Mann}
  - {plan: {noun: Nacht, describer: dunkel, case: dative}, text: der dunklen Nacht}
  - {plan: {noun: Auto, describer: teuer}, text: das teure Auto}
  - {plan: {noun: Turm, describer: hoch, definite: false}, text: ein hoher Turm}
  - {plan: {noun: Kleid, describer: rosa, definite: false}, text: ein rosa Kleid}
  - {plan: {noun: Tag, describer: frei, definite: false}, text: ein freier Tag}
  - {plan: {noun: Mauer, describer: Berliner}, text: die Berliner Mauer}
  - {plan: {noun: Auto, describer: {adjective: neu, degree: comparative}}, text: das neuere Auto}
  - {plan: {noun: Haus, describer: {adjective: groß, degree: superlative}}, text: das größte Haus}
  - {plan: {noun: Buch, describer: {adjective: gut, degree: comparative}, definite: false}, text: ein besseres Buch}
  - {plan: {noun: Tür, describer: {past_participle: abschließen}}, text: die abgeschlossene Tür}
  - {plan: {adjective: alt, degree: comparative}, text: älter}
  - {plan: {adjective: hoch, degree: comparative}, text: höher}
  - {plan: {adjective: teuer, degree: comparative}, text: teurer}
  - {plan: {adjective: kurz, degree: superlative}, text: am kürzesten}
  - {plan: {adjective: spannend, degree: superlative}, text: am spannendsten}
  - {plan: {adjective: leistungsstark, degree: comparative}, text: leistungsstärker}
  - {plan: {adverb: gern, degree: superlative}, text: am liebsten}

determiners and contractions:
  - {plan: {noun: Kind, determiner: dieser}, text: dieses Kind}
  - {plan: {noun: Tür, determiner: euer, case: dative}, text: eurer Tür}
  - {plan: {noun: Haus, determiner: unser, case: genitive}, text: unseres Hauses}
  - {plan: {noun: Tag, determiner: derselbe, case: accusative}, text: denselben Tag}
  - {plan: {noun: Frau, determiner: diejenige}, text: diejenige Frau}
  - {plan: {noun: Kind, determiner: alle, number: plural, describer: klein, case: dative}, text: allen kleinen Kindern}
  - {plan: {noun: Kind, determiner: viele, number: plural, describer: klein}, text: viele kleine Kinder}
  - {plan: {noun: Garten, preposition: in}, text: im Garten}
  - {plan: {noun: Haus, preposition: in, case: accusative}, text: ins Haus}
  - {plan: {noun: Schule, preposition: zu}, text: zur Schule}
  - {plan: {noun: Arzt, preposition: bei}, text: beim Arzt}
  - {plan: {noun: Bahnhof, preposition: bis zu}, text: bis zum Bahnhof}
  - {plan: {noun: Sturm, preposition: wegen}, text: wegen des Sturms}

numbers:
  - {plan: {noun: Apfel, describer: rot, count: 3}, text: drei rote Äpfel}
  - {plan: {noun: Tag, ordinal: 3, case: dative}, text: dem dritten Tag}
  - {plan: {noun: Tag, ordinal: 21}, text: der 21. Tag}

pronouns:
  - {plan: {pronoun: ich, case: dative}, text: mir}
  - {plan: {pronoun: er, case: accusative}, text: ihn}
  - {plan: {pronoun: sie, case: dative}, text: ihr}
  - {plan: {pronoun: personal, number: plural, case: dative}, text: ihnen}
  - {plan: {pronoun: Sie, case: dative}, text: Ihnen}
  - {plan: {pronoun: man, case: dative}, text: einem}
  - {plan: {pronoun: niemand, case: accusative}, text: niemanden}
  - {plan: {pronoun: alles, case: dative}, text: allem}
  - {plan: {pronoun: das, case: dative}, text: dem}
  - {plan: {pronoun: alle, case: dative}, text: allen}

names:
  - {plan: {name: Anna, case: genitive}, text: Annas}
  - {plan: {name: Anna Weber, case: genitive}, text: Anna Webers}
  - {plan: {name: Max, case: genitive}, text: Max’}
  - {plan: {name: Herr Weber, case: dative}, text: Herrn Weber}
  - {plan: {name: Schweiz, preposition: in}, text: in der Schweiz}
  - {plan: {name: Niederlande, preposition: in}, text: in den Niederlanden}
  - {plan: {name: Naher Osten, preposition: in}, text: im Nahen Osten}
  - {plan: {name: Europäische Union, case: genitive}, text: der Europäischen Union}
  - {plan: {name: Rhein, case: genitive}, text: des Rheins}
  - {plan: {verb: sehen, agent: Hamburg, patient: Haustür}, text: Hamburg sieht die Haustür.}

verbs:
  - {plan: {verb: arbeiten, agent: du}, text: Du arbeitest.}
  - {plan: {verb: rechnen, agent: er, tense: past}, text: Er rechnete.}
  - {plan: {verb: lächeln, agent: ich}, text: Ich lächle.}
  - {plan: {verb: tanzen, agent: du}, text: Du tanzt.}
  - {plan: {verb: schälen, agent: du, patient: Apfel}, text: Du schälst den Apfel.}
  - {plan: {verb: halten, agent: du, patient: es}, text: Du hältst es.}
  - {plan: {verb: gelten, agent: es}, text: Es gilt.}
  - {plan: {verb: lesen, agent: ihr, tense: past}, text: Ihr last.}
  - {plan: {verb: nehmen, agent: er, patient: es}, text: Er nimmt es.}
  - {plan: {verb: schlafen, agent: Kind}, text: Das Kind schläft.}
  - {plan: {verb: wissen, agent: du, patient: es}, text: Du weißt es.}
  - {plan: {verb: denken, agent: wir, tense: past}, text: Wir dachten.}
  - {plan: {verb: essen, agent: ich, perfect: true}, text: Ich habe gegessen.}
  - {plan: {verb: verstehen, agent: ich, perfect: true}, text: Ich habe verstanden.}
  - {plan: {verb: telefonieren, agent: ich, perfect: true}, text: Ich habe telefoniert.}
  - {plan: {verb: beten, agent: ich, perfect: true}, text: Ich habe gebetet.}
  - {plan: {verb: begleiten, agent: ich, patient: er, tense: past}, text: Ich begleitete ihn.}
  - {plan: {verb: bleiben, agent: wir, perfect: true, tense: past}, text: Wir waren geblieben.}
  - {plan: {verb: schläft, agent: Kind}, error: [infinitive]}

prefixes and multiword verbs:
  - {plan: {verb: ankommen, agent: Zug}, text: Der Zug kommt an.}
  - {plan: {verb: ankommen, agent: Zug, perfect: true}, text: Der Zug ist angekommen.}
  - {plan: {verb: anerkennen, agent: wir, patient: es, perfect: true}, text: Wir haben es anerkannt.}
  - {plan: {verb: antworten, agent: ich, perfect: true}, text: Ich habe geantwortet.}
  - {plan: {verb: abonnieren, agent: ich, patient: Zeitung}, text: Ich abonniere die Zeitung.}
  - {plan: {verb: ausrangieren, agent: ich, patient: Auto}, text: Ich rangiere das Auto aus.}
  - {plan: {verb: übersetzen, agent: ich, patient: Buch, perfect: true}, text: Ich habe das Buch übersetzt.}
  - {plan: {verb: über|setzen, agent: Fähre}, text: Die Fähre setzt über.}
  - {plan: {verb: untergehen, agent: Sonne}, text: Die Sonne geht unter.}
  - {plan: {verb: umarmen, agent: ich, patient: du}, text: Ich umarme dich.}
  - {plan: {verb: umziehen, agent: wir, perfect: true}, text: Wir sind umgezogen.}
  - {plan: {verb: wiederholen, agent: ich, patient: es}, text: Ich wiederhole es.}
  - {plan: {verb: wiederherstellen, agent: ich, patient: Datei}, text: Ich stelle die Datei wieder her.}
  - {plan: {verb: aufhängen, agent: ich, patient: Bild, perfect: true}, text: Ich habe das Bild aufgehängt.}
  - {plan: {verb: Rad fahren, agent: er, perfect: true}, text: Er ist Rad gefahren.}
  - {plan: {verb: zur Verfügung stellen, agent: wir, patient: es}, text: Wir stellen es zur Verfügung.}

government:
  - {plan: {verb: sich freuen, agent: ich}, text: Ich freue mich.}
  - {plan: {verb: sich ausdenken, agent: du, patient: Geschichte}, text: Du denkst dir die Geschichte aus.}
  - {plan: {verb: helfen, tense: past, agent: wir, patient: {noun: Kind, number: plural}}, text: Wir halfen den Kindern.}
  - {plan: {verb: gedenken, agent: wir, patient: {noun: Opfer, number: plural}}, text: Wir gedenken der Opfer.}
  - {plan: {verb: warten, agent: ich, patient: Bus}, text: Ich warte auf den Bus.}
  - {plan: {verb: teilnehmen, agent: ich, patient: Kurs}, text: Ich nehme am Kurs teil.}
  - {plan: {verb: gefallen, experiencer: ich, stimulus: Buch}, text: Das Buch gefällt mir.}
