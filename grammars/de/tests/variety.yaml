# Plans like those of the conventions (model-labelled).

other words of the kinds in conventions.yaml:
  - {plan: {verb: schenken, agent: Maria, theme: Blume, recipient: Mutter}, text: Maria schenkt der Mutter die Blume.}
  - {plan: {verb: zeigen, agent: wir, theme: sie, recipient: Junge}, text: Wir zeigen sie dem Jungen.}
  - plan: {verb: danken, tense: past, agent: ihr, patient: {noun: Nachbar, number: plural}}
    text: Ihr danktet den Nachbarn.
  - {plan: {verb: begegnen, perfect: true, agent: ich, patient: Herr}, text: Ich bin dem Herrn begegnet.}
  - {plan: {verb: abfahren, agent: Bus, time: morgen, front: time}, text: Morgen fährt der Bus ab.}
  - {plan: {verb: einschlafen, agent: Baby, perfect: true}, text: Das Baby ist eingeschlafen.}
  - {plan: {verb: einkaufen, agent: wir, modal: wollen, time: Samstag}, text: Wir wollen am Samstag einkaufen.}
  - plan: {verb: bauen, tense: past, agent: Firma, patient: Brücke, voice: passive}
    text: Die Brücke wurde von der Firma gebaut.
  - plan: {verb: zerstören, tense: past, agent: Sturm, patient: Haus, voice: passive}
    text: Das Haus wurde vom Sturm zerstört.
  - {plan: {verb: schneien, tense: past}, text: Es schneite.}
  - {plan: {verb: sich schämen, agent: du}, text: Du schämst dich.}
  - {plan: {verb: sich beeilen, agent: wir, modal: müssen}, text: Wir müssen uns beeilen.}
  - {plan: {carrier: {and: [Hund, Katze]}, attribute: hungrig}, text: Der Hund und die Katze sind hungrig.}
  - {plan: {existential: true, theme: {noun: Lösung, definite: false}, tense: past}, text: Es gab eine Lösung.}
  - plan: {existential: true, theme: {noun: Problem, number: plural, definite: false}, polarity: negative}
    text: Es gibt keine Probleme.
  - {plan: {verb: verstehen, agent: ich, patient: Frage, polarity: negative}, text: Ich verstehe die Frage nicht.}
  - plan: {verb: kaufen, agent: sie, theme: {noun: Auto, definite: false, describer: neu}, polarity: negative}
    text: Sie kauft kein neues Auto.
  - {plan: {verb: anrufen, agent: du, patient: Mutter, mood: interrogative}, text: "Rufst du die Mutter an?"}
  - {plan: {verb: lesen, agent: er, ask: patient, perfect: true}, text: "Was hat er gelesen?"}
  - {plan: {verb: geben, theme: Buch, recipient: ich, mood: imperative}, text: Gib mir das Buch.}
  - {plan: {verb: lesen, patient: Brief, mood: imperative}, text: Lies den Brief.}
  - {plan: {verb: anrufen, patient: Arzt, mood: imperative}, text: Ruf den Arzt an.}
  - plan: {verb: glauben, agent: sie, content: {verb: abfahren, agent: Zug, perfect: true}}
    text: "Sie glaubt, dass der Zug abgefahren ist."
  - plan: {verb: gehen, agent: ich, condition: {verb: scheinen, agent: Sonne}, front: condition}
    text: "Wenn die Sonne scheint, gehe ich."
  - plan: {verb: spielen, agent: wir, concession: {verb: regnen}, front: concession}
    text: "Obwohl es regnet, spielen wir."
  - plan: {verb: vergessen, agent: er, content: {verb: abschließen, patient: Fenster}}
    text: "Er vergisst, das Fenster abzuschließen."
  - {plan: {verb: beschließen, agent: wir, content: {verb: umziehen}}, text: Wir beschließen umzuziehen.}
  - plan: {verb: planen, agent: wir, content: {verb: besuchen, patient: Oma}}
    text: "Wir planen, die Oma zu besuchen."
  - plan: {verb: hoffen, agent: ich, content: {verb: gewinnen, patient: Spiel}}
    text: "Ich hoffe, das Spiel zu gewinnen."
  - {plan: {verb: wissen, agent: ich, content: {verb: regnen}}, text: "Ich weiß, dass es regnet."}
  - {plan: {verb: sehen, agent: ich, content: {verb: schlafen, agent: Kind}}, text: "Ich sehe, dass das Kind schläft."}
  - {plan: {verb: hören, agent: ich, content: {verb: regnen}}, text: "Ich höre, dass es regnet."}
  - {plan: {verb: fragen, agent: ich, patient: Lehrer}, text: Ich frage den Lehrer.}
  - {plan: {verb: antworten, agent: ich, patient: Lehrer}, text: Ich antworte dem Lehrer.}
  - {plan: {verb: antworten, agent: ich, patient: Frage}, text: Ich antworte auf die Frage.}
  - {plan: {verb: glauben, agent: ich, patient: Mann}, text: Ich glaube dem Mann.}
  - {plan: {verb: glauben, agent: ich, patient: Geschichte}, text: Ich glaube die Geschichte.}
  - {plan: {verb: gratulieren, agent: ich, patient: Frau}, text: Ich gratuliere der Frau.}
  - {plan: {verb: schreiben, agent: ich, recipient: Frau}, text: Ich schreibe der Frau.}
  - {plan: {noun: Buch, qualifier: {verb: lesen, agent: er, gap: patient}}, text: "das Buch, das er liest"}
  - {plan: {noun: Wein, describer: gut, definite: false}, text: guter Wein}
  - {plan: {noun: Buch, describer: neu, count: 2}, text: zwei neue Bücher}
  - {plan: {noun: Buch, count: 12}, text: zwölf Bücher}
  - {plan: {noun: Handschuh, number: plural}, text: die Handschuhe}
  - {plan: {noun: Haus, possessor: Frau}, text: das Haus der Frau}
  - {plan: {noun: Tasche, possessor: Junge}, text: die Tasche des Jungen}
  - {plan: {noun: Bruder, possessor: sie}, text: ihr Bruder}
  - {plan: {noun: Auto, possessor: ihr, number: plural}, text: eure Autos}
  - {plan: {verb: arbeiten, agent: Frau, location: Büro}, text: Die Frau arbeitet im Büro.}
  - {plan: {verb: schlafen, agent: Katze, location: Sofa}, text: Die Katze schläft auf dem Sofa.}
  - {plan: {verb: sitzen, agent: Kind, location: Küche}, text: Das Kind sitzt in der Küche.}
  - {plan: {verb: fliegen, agent: wir, destination: Türkei}, text: Wir fliegen in die Türkei.}
  - {plan: {verb: fliegen, agent: wir, destination: Frankreich}, text: Wir fliegen nach Frankreich.}
  - {plan: {verb: fliegen, agent: wir, destination: Iran}, text: Wir fliegen in den Iran.}
  - {plan: {verb: wohnen, agent: wir, location: Schweiz}, text: Wir wohnen in der Schweiz.}
  - {plan: {carrier: Ben, attribute: {adjective: groß, than: Anna}}, text: Ben ist größer als Anna.}
  - {plan: {carrier: Zug, attribute: {adjective: schnell, than: Bus}}, text: Der Zug ist schneller als der Bus.}
  - plan: {verb: sinken, tense: past, agent: Gewinn, extent: {value: 3.25, unit: percent}}
    text: "Der Gewinn sank um 3,25\u00a0%."
  - plan: {verb: fallen, tense: past, agent: Kurs, extent: {value: 1500, currency: EUR}}
    text: "Der Kurs fiel um 1.500\u00a0€."
  - {plan: {verb: beginnen, agent: Kurs, time: {date: "2025-12-24"}}, text: Der Kurs beginnt am 24. Dezember 2025.}
  - {plan: {verb: besuchen, agent: Peter, patient: Paris}, text: Peter besucht Paris.}
  - {plan: {verb: sehen, agent: Jonas, patient: Lena}, text: Jonas sieht Lena.}
  - {plan: {verb: sehen, agent: Frank, patient: Mark}, text: Frank sieht Mark.}
  - {plan: {verb: essen, agent: Kind, patient: Essen}, text: Das Kind isst das Essen.}
  - {plan: {verb: kommen, agent: er, time: Morgen}, text: Er kommt am Morgen.}
  - {plan: {verb: sagen, agent: sie, theme: nichts}, text: Sie sagt nichts.}
  - {plan: {verb: schmecken, agent: Suppe, attribute: gut}, text: Die Suppe schmeckt gut.}
  - {plan: {verb: gefallen, agent: Film, patient: ich}, text: Der Film gefällt mir.}
  - {plan: {verb: kennen, agent: ich, patient: er, polarity: negative, time: noch}, text: Ich kenne ihn noch nicht.}
  - {plan: {verb: glauben, agent: ich, patient: {noun: Erfolg, preposition: an}}, text: Ich glaube an den Erfolg.}
  - {plan: {verb: verzeihen, agent: ich, patient: du}, text: Ich verzeihe dir.}
  - {plan: {verb: verzeihen, agent: ich, recipient: du, theme: Fehler}, text: Ich verzeihe dir den Fehler.}
  - {plan: {carrier: Anna, attribute: {adjective: alt, than: Lehrer}}, text: Anna ist älter als der Lehrer.}
  - {plan: {carrier: Anna, attribute: {adjective: alt, than: ich}}, text: Anna ist älter als ich.}
  - plan: {carrier: Preis, attribute: {adjective: hoch, than: {noun: Vorjahr, as: time}}}
    text: Der Preis ist höher als im Vorjahr.
