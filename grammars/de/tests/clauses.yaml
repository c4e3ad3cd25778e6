# Clauses (model-labelled).

bare values:
  - plan: {verb: schlafen, agent: ein Hund, location: im Garten, duration: zwei Stunden}
    text: Ein Hund schläft zwei Stunden im Garten.
  - plan: {carrier: Kriterien, attribute: {adjective: strenger, than: letztes Jahr}}
    text: Die Kriterien sind strenger als letztes Jahr.
  - {plan: {noun: Maschinen, count: 1}, text: eine Maschine}
  - plan: {verb: sehen, agent: die Lehrer, patient: rote Äpfel, time: nächste Woche}
    text: Die Lehrer sehen nächste Woche rote Äpfel.
  - plan: {verb: sprechen, agent: ich, accompaniment: der Mann von nebenan}
    text: Ich spreche mit dem Mann von nebenan.
  - {plan: {verb: helfen, agent: ich, patient: ein Kunde}, text: Ich helfe einem Kunden.}
  - {plan: {verb: kommen, agent: er, time: Montag, destination: nach Hause}, text: Er kommt am Montag nach Hause.}
  - {plan: {verb: essen, agent: wir, time: am Abend, front: time}, text: Am Abend essen wir.}
  - {plan: {verb: fahren, agent: er, manner: mit Vorsicht}, text: Er fährt mit Vorsicht.}
  - {plan: {noun: der Hund, determiner: dieser}, error: ["'der Hund' has its own determiner"]}
  - {plan: {noun: im Garten, count: 2}, error: ["'im Garten' has its own determiner or"]}

participants:
  - plan: {verb: reichen, agent: sie, theme: Entwurf, recipient: Redakteur}
    text: Sie reicht dem Redakteur den Entwurf.
  - {plan: {verb: ärgern, experiencer: ich, stimulus: {pronoun: sie, number: plural}}, text: Sie ärgern mich.}
  - {plan: {verb: besitzen, possessor: Bauer, theme: Feld}, text: Der Bauer besitzt das Feld.}
  - {plan: {verb: gehören, theme: Buch, possessor: ich}, text: Das Buch gehört mir.}
  - {plan: {verb: sagen, agent: Anna, content: {verb: regnen, tense: past}}, text: "Anna sagt, dass es regnete."}
  - {plan: {attribute: leicht, content: {verb: öffnen, patient: Deckel}}, text: "Es ist leicht, den Deckel zu öffnen."}
  - {plan: {attribute: gut, content: {verb: regnen}, front: content}, text: "Dass es regnet, ist gut."}
  - {plan: {existential: true, theme: {noun: Katze, count: 2}}, text: Es gibt zwei Katzen.}
  - {plan: {existential: true, theme: Fehler, polarity: negative, location: Text}, text: Es gibt im Text keinen Fehler.}
  - {plan: {existential: true, verb: fehlen, theme: Teller}, text: Es fehlt ein Teller.}
  - {plan: {existential: true, verb: fehlen, theme: Teller, polarity: negative}, text: Es fehlt kein Teller.}
  - {plan: {verb: öffnen, patient: Tür}, text: Die Tür öffnet sich.}
  - {plan: {verb: essen, patient: Knochen}, text: Der Knochen wird gegessen.}
  - {plan: {verb: steigen, theme: Preis}, text: Der Preis steigt.}
  - plan: {verb: informieren, agent: wir, recipient: Kunde, theme: Änderung}
    text: Wir informieren den Kunden über die Änderung.
  - plan: {verb: informieren, agent: wir, recipient: Kunde, theme: Änderung, voice: passive}
    text: Der Kunde wird von uns über die Änderung informiert.
  - {plan: {verb: danken, agent: ich, recipient: du, theme: Hilfe}, text: Ich danke dir für die Hilfe.}
  - {plan: {verb: verkaufen, agent: ich, recipient: Nachbar, theme: Auto}, text: Ich verkaufe dem Nachbarn das Auto.}
  - plan: {verb: verkaufen, agent: ich, recipient: Nachbar, theme: Auto, dative_shift: true}
    text: Ich verkaufe dem Nachbarn das Auto.
  - plan: {verb: geben, agent: ich, recipient: {noun: Kind, definite: false}, theme: Buch}
    text: Ich gebe das Buch einem Kind.
  - plan: {verb: geben, agent: ich, recipient: er, theme: {noun: Buch, definite: false}, time: morgen}
    text: Ich gebe ihm morgen ein Buch.
  - {plan: {verb: halten, agent: ich, patient: er, attribute: klug}, text: Ich halte ihn für klug.}
  - plan: {verb: nennen, agent: ich, patient: er, attribute: {noun: Lügner, definite: false}}
    text: Ich nenne ihn einen Lügner.
  - plan: {verb: bezeichnen, agent: ich, patient: er, attribute: {noun: Experte, definite: false}}
    text: Ich bezeichne ihn als einen Experten.
  - plan: {verb: ernennen, agent: sie, patient: Anna, attribute: {noun: Direktor}}
    text: Sie ernennt Anna zur Direktorin.
  - {plan: {verb: achten, patient: Bus}, text: Auf den Bus wird geachtet.}
  - {plan: {verb: denken, agent: ich, patient: {noun: Urlaub, preposition: an}}, text: Ich denke an den Urlaub.}
  - {plan: {verb: leiden, agent: ich, patient: {noun: Lärm, preposition: unter}}, text: Ich leide unter dem Lärm.}

verb group:
  - {plan: {verb: essen, agent: wir, tense: past, perfect: true, progressive: true}, text: Wir hatten gegessen.}
  - {plan: {verb: schwimmen, agent: ich, modal: können, tense: future}, text: Ich werde schwimmen können.}
  - {plan: {verb: schwimmen, agent: ich, modal: sollte, tense: past}, text: Ich hätte schwimmen sollen.}
  - plan: {verb: lesen, agent: ich, patient: Buch, modal: müssen, perfect: true}
    text: Ich habe das Buch lesen müssen.
  - {plan: {verb: schreiben, patient: Brief, perfect: true, voice: passive}, text: Der Brief ist geschrieben worden.}
  - plan: {verb: schreiben, patient: Brief, modal: müssen, voice: passive, tense: past}
    text: Der Brief musste geschrieben werden.
  - {plan: {verb: ankommen, agent: Zug, tense: future, perfect: true}, text: Der Zug wird angekommen sein.}
  - plan: {verb: kommen, agent: ich, tense: conditional, condition: {verb: haben, agent: ich, theme: {noun: Zeit, definite: false}, tense: conditional}}
    text: "Ich würde kommen, wenn ich Zeit hätte."
  - {plan: {verb: kommen, agent: ich, tense: conditional, perfect: true}, text: Ich wäre gekommen.}
  - {plan: {verb: kommen, agent: du, modal: brauchen, polarity: negative}, text: Du brauchst nicht zu kommen.}
  - {plan: {verb: schlafen, agent: ich, modal: möchten}, text: Ich möchte schlafen.}
  - {plan: {verb: fahren, agent: ich, patient: Auto, perfect: true}, text: Ich habe das Auto gefahren.}
  - {plan: {verb: sich waschen, agent: ich, patient: {noun: Hand, number: plural}}, text: Ich wasche mir die Hände.}
  - plan: {verb: sich freuen, agent: ihr, patient: Geschenk, perfect: true}
    text: Ihr habt euch auf das Geschenk gefreut.
  - {plan: {verb: Rad fahren, agent: er, polarity: negative}, text: Er fährt nicht Rad.}
  - plan: {verb: wissen, agent: ich, patient: es, modifier: wirklich, polarity: negative}
    text: Ich weiß es wirklich nicht.
  - plan: {verb: haben, agent: er, theme: {noun: Geld, definite: false}, modifier: mehr, polarity: negative}
    text: Er hat kein Geld mehr.
  - {plan: {verb: kommen, agent: niemand, polarity: negative}, text: Niemand kommt.}
  - {plan: {verb: kommen, agent: er, frequency: nie, polarity: negative}, text: Er kommt nie.}
  - plan: {verb: kommen, agent: er, time: heute, destination: Schule, polarity: negative, modifier: leider}
    text: Er kommt leider heute nicht zur Schule.
  - plan: {verb: lesen, agent: er, patient: Buch, manner: gern, polarity: negative, perfect: true}
    text: Er hat das Buch nicht gern gelesen.
  - {plan: {verb: jagen, agent: Anna, patient: Affe, focus: patient}, text: Der Affe wird von Anna gejagt.}
  - {plan: {verb: lesen, patient: Buch, manner: gut, voice: middle}, text: Das Buch liest sich gut.}
  - {plan: {verb: helfen, agent: Anna, patient: Kind, voice: passive}, text: Dem Kind wird von Anna geholfen.}
  - {plan: {verb: gehen, agent: wir, time: Mittag, front: time}, text: Am Mittag gehen wir.}
  - {plan: {verb: sehen, agent: ich, patient: Mann, front: patient}, text: Den Mann sehe ich.}
  - plan: {verb: sehen, agent: Anna, patient: er, time: heute, location: Park, front: [time, location]}
    text: Heute sieht ihn Anna im Park.
  - plan: {carrier: {noun: Schlüssel, number: plural}, location: Schublade, front: location, subject_last: true}
    text: In der Schublade sind die Schlüssel.
  - plan: {verb: sagen, agent: Anna, content: {verb: regnen}, front: content, subject_last: true}
    text: "Es regnet, sagt Anna."
  - plan: {verb: testen, patient: es, perfect: true, modifier: {adverb: vollständig, placement: before_verb}}
    text: Es ist vollständig getestet worden.
  - plan: {verb: gehen, agent: Anna, perfect: true, concession: {noun: Regen, comma: true, placement: after_subject}}
    text: "Anna ist, trotz des Regens, gegangen."
  - plan: {verb: steigen, agent: Preise, adjunct: {verb: sagen, agent: Anna, preposition: none, comma: true, placement: after_subject, subject_last: true}}
    text: "Die Preise steigen, sagt Anna."
  - plan: {verb: gehen, agent: er, destination: Park, time: {adverb: heute, placement: final}}
    text: Er geht in den Park heute.
  - {plan: {verb: sehen, agent: ich, patient: Ben, cleft: patient}, text: Ben sehe ich.}
  - {plan: {verb: singen, agent: ich, cleft: agent}, text: "Ich bin es, der singt."}
  - plan: {verb: wissen, agent: ich, content: {verb: singen, agent: Kinder, cleft: agent}}
    text: "Ich weiß, dass es die Kinder sind, die singen."

questions:
  - {plan: {verb: kosten, agent: es, ask: theme.count}, text: "Wie viel kostet es?"}
  - {plan: {verb: steigen, agent: es, ask: extent.count}, text: "Um wie viel steigt es?"}
  - {plan: {verb: singen, agent: Anna, tag: true}, text: "Anna singt, nicht wahr?"}
  - {plan: {verb: gehen, agent: du, ask: reason}, text: "Warum gehst du?"}
  - {plan: {verb: verkaufen, agent: wir, theme: Kuh, ask: theme.count}, text: "Wie viele Kühe verkaufen wir?"}
  - plan: {verb: verkaufen, agent: wir, theme: {noun: Hund, determiner: welcher}, ask: theme}
    text: "Welchen Hund verkaufen wir?"
  - {plan: {verb: trinken, agent: du, patient: Wasser, ask: patient.count}, text: "Wie viel Wasser trinkst du?"}
  - {plan: {verb: helfen, agent: du, ask: patient}, text: "Wem hilfst du?"}
  - {plan: {verb: sehen, agent: du, patient: {human: true}, ask: patient}, text: "Wen siehst du?"}
  - {plan: {verb: kommen, ask: agent}, text: "Wer kommt?"}
  - {plan: {verb: geben, agent: du, theme: Buch, ask: recipient}, text: "Wem gibst du das Buch?"}
  - {plan: {verb: fahren, agent: du, ask: accompaniment}, text: "Mit wem fährst du?"}
  - {plan: {verb: warten, agent: du, ask: patient}, text: "Worauf wartest du?"}
  - {plan: {verb: nehmen, agent: du, patient: Auto, ask: patient.possessor}, text: "Wessen Auto nimmst du?"}
  - {plan: {verb: glauben, agent: du, content: {verb: gewinnen}, ask: content.agent}, text: "Wer, glaubst du, gewinnt?"}
  - plan: {verb: versuchen, agent: du, content: {verb: öffnen}, ask: content.patient}
    text: "Was versuchst du zu öffnen?"
  - {plan: {verb: wissen, agent: ich, content: {verb: gewinnen, ask: agent}}, text: "Ich weiß, wer gewinnt."}
  - {plan: {verb: wissen, agent: ich, content: {verb: tun, ask: patient}}, text: "Ich weiß, was ich tun soll."}
  - plan: {verb: fragen, agent: ich, content: {verb: ankommen, agent: Zug, mood: interrogative}}
    text: "Ich frage, ob der Zug ankommt."
  - plan: {verb: machen, agent: du, ask: patient, condition: {verb: regnen}, front: condition}
    text: "Wenn es regnet, was machst du?"
  - plan: {verb: aufmachen, patient: Tür, mood: imperative, formal: true, modifier: bitte}
    text: Machen Sie bitte die Tür auf.
  - plan: {verb: aufmachen, agent: ihr, patient: Tür, mood: imperative, polarity: negative}
    text: Macht die Tür nicht auf.
  - {plan: {verb: gehen, agent: wir, mood: imperative}, text: Gehen wir.}
  - {plan: {verb: sich beeilen, mood: imperative}, text: Beeil dich.}
  - {plan: {verb: kommen, agent: Anna, mood: imperative}, text: "Anna, komm."}
  - {plan: {verb: kommen, agent: Herr Weber, mood: imperative, formal: true}, text: "Herr Weber, kommen Sie."}
  - {plan: {verb: kommen, agent: Sie, mood: imperative}, text: Kommen Sie.}
  - {plan: {verb: kommen, agent: du, mood: imperative, formal: true}, text: Kommen Sie.}
  - {plan: {verb: öffnen, patient: Tür, mood: imperative, form: infinitive}, text: Die Tür öffnen.}
  - {plan: {attribute: ruhig, mood: imperative}, text: Sei ruhig.}
  - plan: {verb: haben, agent: {pronoun: du, formal: true}, theme: {noun: Hund, possessor: {pronoun: du, formal: true}}}
    text: Sie haben Ihren Hund.
  - {plan: {verb: regnen, mood: exclamative}, text: "Es regnet!"}

embedded:
  - {plan: {verb: überreden, agent: wir, patient: er, content: {verb: bleiben}}, text: Wir überreden ihn zu bleiben.}
  - plan: {verb: bitten, agent: ich, patient: du, content: {verb: sich setzen}}
    text: "Ich bitte dich, dich zu setzen."
  - {plan: {verb: bedauern, agent: wir, content: {verb: gehen, tense: past}}, text: "Wir bedauern, gegangen zu sein."}
  - plan: {verb: versuchen, agent: {noun: Katze, id: c}, content: {verb: waschen, patient: {id: c}}}
    text: "Die Katze versucht, sich zu waschen."
  - plan: {verb: sagen, agent: er, content: {verb: kommen, agent: er, form: subjunctive, preposition: none}}
    text: "Er sagt, er komme."
  - plan: {verb: sagen, agent: er, content: {verb: kommen, agent: wir, form: subjunctive, tense: past}}
    text: "Er sagt, dass wir gekommen wären."
  - {plan: {verb: sagen, agent: Anna, content: {verb: regnen, quote: true}}, text: "Anna sagt: „Es regnet.“"}
  - plan: {verb: sagen, agent: Anna, perfect: true, content: {verb: regnen, quote: true}, front: content}
    text: "„Es regnet“, hat Anna gesagt."
  - plan: {verb: lassen, agent: ich, patient: er, content: {verb: kommen}, perfect: true}
    text: Ich habe ihn kommen lassen.
  - {plan: {verb: lassen, agent: ich, content: {verb: lachen, agent: er}}, text: Ich lasse ihn lachen.}
  - plan: {verb: wollen, agent: ich, content: {verb: lesen, patient: Buch}, polarity: negative}
    text: Ich will das Buch nicht lesen.
  - {plan: {verb: wollen, agent: ich, content: {verb: kommen, agent: du}}, text: "Ich will, dass du kommst."}
  - {plan: {verb: scheinen, agent: er, content: {verb: schlafen}}, text: Er scheint zu schlafen.}
  - {plan: {verb: scheinen, content: {verb: schlafen, agent: er}}, text: Er scheint zu schlafen.}
  - plan: {verb: warten, agent: ich, content: {verb: ankommen, agent: Zug}, perfect: true}
    text: "Ich habe darauf gewartet, dass der Zug ankommt."
  - plan: {verb: informieren, agent: ich, recipient: du, content: {verb: regnen}}
    text: "Ich informiere dich darüber, dass es regnet."
  - {plan: {carrier: {verb: regnen}, attribute: gut}, text: "Dass es regnet, ist gut."}
  - {plan: {carrier: Problem, attribute: {verb: regnen}}, text: "Das Problem ist, dass es regnet."}
  - plan: {verb: sagen, agent: er, content: {and: [{verb: regnen}, {verb: bleiben, agent: wir}]}}
    text: "Er sagt, dass es regnet und wir bleiben."
  - plan: {verb: sagen, agent: er, content: {verb: bleiben, agent: wir, reason: {verb: regnen}, front: reason}}
    text: "Er sagt, dass wir, weil es regnet, bleiben."

circumstances:
  - plan: {verb: öffnen, agent: wir, patient: es, manner: vorsichtig, instrument: Schlüssel}
    text: Wir öffnen es vorsichtig mit dem Schlüssel.
  - plan: {verb: streiten, agent: ich, accompaniment: Ben, opposition: Max, matter: Plan, beneficiary: Anna}
    text: Ich streite mit Ben für Anna gegen Max um den Plan.
  - plan: {verb: wandern, agent: wir, direction: Norden, distance: {noun: Kilometer, count: 2}, source: Mühle, path: Wald, destination: See, location: Bayern}
    text: Wir wandern in Bayern zwei Kilometer von der Mühle durch den Wald nach Norden an den See.
  - plan: {verb: steigen, agent: es, tense: past, extent: {value: 12, unit: percent}, source: 50, destination: 56, time: 2024}
    text: "Es stieg 2024 um 12\u00a0% von 50 auf 56."
  - plan: {verb: singen, agent: er, comparison: Anna, perspective: Solist, standard: {noun: Kind, definite: false}}
    text: Er singt als Solist für ein Kind wie Anna.
  - plan: {verb: schwimmen, agent: ich, frequency: täglich, duration: {noun: Stunde, count: 1}, time: Morgen}
    text: Ich schwimme am Morgen täglich eine Stunde.
  - plan: {verb: schwimmen, agent: ich, frequency: {value: 3, qualifier: Woche}}
    text: Ich schwimme dreimal pro Woche.
  - plan: {verb: laufen, agent: ich, purpose: {verb: gewinnen}, addition: {verb: schwimmen}}
    text: "Ich laufe, um zu gewinnen, abgesehen davon, dass ich schwimme."
  - {plan: {verb: laufen, agent: ich, purpose: {verb: gewinnen, agent: du}}, text: "Ich laufe, damit du gewinnst."}
  - plan: {verb: gehen, agent: ich, substitution: Anna, condition: {verb: regnen}}
    text: "Ich gehe statt Anna, wenn es regnet."
  - plan: {verb: gehen, agent: ich, substitution: {verb: warten}, concession: Regen}
    text: "Ich gehe trotz des Regens, statt zu warten."
  - {plan: {verb: gehen, agent: ich, concessive_condition: {verb: regnen}}, text: "Ich gehe, auch wenn es regnet."}
  - plan: {verb: gehen, agent: alle, inclusion: Anna, exception: Ben}
    text: "Alle gehen, einschließlich Anna, außer Ben."
  - plan: {verb: gehen, agent: ich, contrast: Ben, co_event: {verb: lächeln}}
    text: Ich gehe im Gegensatz zu Ben lächelnd.
  - {plan: {verb: regnen, result: {verb: bleiben, agent: wir}}, text: "Es regnet, sodass wir bleiben."}
  - plan: {verb: sich treffen, agent: wir, time: Montag, adjunct: {noun: Uhr, count: 9, as: time}}
    text: Wir treffen uns am Montag um 9 Uhr.
  - plan: {verb: gehen, agent: ich, time: {noun: Sonnenaufgang, preposition: vor, limiter: kurz}}
    text: Ich gehe kurz vor dem Sonnenaufgang.
  - plan: {verb: gehen, agent: ich, time: {noun: Abflug, preposition: vor, measure: {noun: Tag, count: 1}}}
    text: Ich gehe einen Tag vor dem Abflug.
  - {plan: {verb: bleiben, agent: wir, connective: aber}, text: Aber wir bleiben.}
  - {plan: {verb: bleiben, agent: wir, connective: jedoch, time: heute, front: time}, text: Heute bleiben wir jedoch.}
  - plan: {verb: bleiben, agent: wir, connective: {adverb: dann, comma: false}, condition: {verb: regnen}, front: condition}
    text: "Wenn es regnet, dann bleiben wir."
  - plan: {verb: warten, agent: wir, location: Flughafen, time: Streik}
    text: Wir warten während des Streiks am Flughafen.
  - plan: {verb: gewinnen, agent: Bremen, manner: {won: 3, lost: 1}, location: zu Hause, time: Q3}
    text: "Bremen gewinnt in Q3 3:1 zu Hause."
  - plan: {verb: fahren, agent: wir, means: Zug, time: {noun: Tag, count: 3}}
    text: Wir fahren in drei Tagen mit dem Zug.
  - plan: {verb: zahlen, agent: wir, tense: past, time: {noun: Tag, count: 3, preposition: vor}}
    text: Wir zahlten vor drei Tagen.
  - plan: {verb: zahlen, agent: wir, time: {noun: Tag, count: 3, preposition: später}}
    text: Wir zahlen drei Tage später.
  - {plan: {verb: zahlen, agent: wir, time: {name: Juni, postdeterminer: nächst}}, text: Wir zahlen nächsten Juni.}
  - {plan: {verb: öffnen, agent: wir, exception: {noun: Montag, preposition: an}}, text: "Wir öffnen, außer am Montag."}
  - {plan: {verb: anhalten, agent: wir, condition: {adjective: nötig}}, text: Wir halten wenn nötig an.}
  - {plan: {noun: Ergebnis, qualifier: {value: 2019, preposition: seit}}, text: das Ergebnis seit 2019}
  - {plan: {verb: ankommen, agent: wir, destination: Stadt}, text: Wir kommen in der Stadt an.}
  - plan: {verb: schlafen, agent: er, tense: past, time: {verb: kommen, agent: ich, tense: past}}
    text: "Er schlief, als ich kam."
  - {plan: {verb: träumen, agent: ich, matter: Urlaub}, text: Ich träume vom Urlaub.}
  - {plan: {verb: sprechen, agent: wir, matter: {verb: regnen}}, text: "Wir sprechen darüber, dass es regnet."}
  - plan: {verb: kommen, agent: er, reason: {noun: Grund, determiner: dieser}, source: dort, destination: hier}
    text: Er kommt aus diesem Grund von dort hierher.
  - {plan: {verb: kommen, agent: er, reason: ich, location: Arzt}, text: Er kommt wegen mir beim Arzt.}
  - plan: {verb: arbeiten, agent: Anna, perspective: Lehrer, time: {noun: Tag, determiner: jeder}}
    text: Anna arbeitet jeden Tag als Lehrerin.
  - plan: {verb: lesen, agent: er, patient: Buch, duration: {noun: Stunde, count: 2}}
    text: Er liest das Buch zwei Stunden lang.
  - plan: {verb: gehen, agent: er, path: Brücke, direction: Bahnhof}
    text: Er geht über die Brücke in Richtung des Bahnhofs.
