# Model-labelled.
articles:
  - {plan: {noun: zaino}, text: lo zaino}
  - {plan: {noun: albero}, text: l'albero}
  - {plan: {noun: isola}, text: l'isola}
  - {plan: {noun: uomo, number: plural}, text: gli uomini}
  - {plan: {noun: specchio, number: plural}, text: gli specchi}
  - {plan: {noun: isola, number: plural}, text: le isole}
  - {plan: {noun: zio, number: plural}, text: gli zii}
  - {plan: {noun: euro, count: 2}, text: due euro}
  - {plan: {noun: iena}, text: la iena}
  - {plan: {noun: albero, definite: false}, text: un albero}
  - {plan: {noun: zaino, definite: false}, text: uno zaino}
  - {plan: {noun: amico, gender: feminine, definite: false}, text: un'amica}
  - {plan: {noun: amico, number: plural, definite: false}, text: degli amici}
  - {plan: {noun: gatto, count: 1}, text: un gatto}
  - {plan: {noun: zaino, count: 1}, text: uno zaino}
  - {plan: {noun: mela, count: 1}, text: una mela}
  - {plan: {noun: mela, count: 4}, text: quattro mele}
  - {plan: {noun: albero, count: 11, definite: true}, text: gli 11 alberi}
  - {plan: {noun: casa, determiner: questo, number: plural}, text: queste case}

contractions:
  - {plan: {noun: cane, possessor: ragazzo}, text: il cane del ragazzo}
  - {plan: {noun: cane, possessor: amico}, text: il cane dell'amico}
  - {plan: {noun: cane, possessor: {noun: amico, number: plural}}, text: il cane degli amici}
  - {plan: {verb: dormire, agent: gatto, location: zaino}, text: Il gatto dorme nello zaino.}
  - {plan: {noun: tetto, number: plural, preposition: su}, text: sui tetti}
  - {plan: {verb: dare, agent: Anna, theme: libro, recipient: ragazza}, text: Anna dà il libro alla ragazza.}
  - {plan: {verb: lavorare, agent: io, accompaniment: ragazzo}, text: Lavoro con il ragazzo.}

agreement:
  - {plan: {noun: barca, describer: [rosso], number: plural}, text: le barche rosse}
  - {plan: {noun: chiave, describer: verde, number: plural}, text: le chiavi verdi}
  - {plan: {carrier: {and: [mela, pera]}, attribute: maturo}, text: La mela e la pera sono mature.}
  - {plan: {carrier: {and: [Anna, Marco]}, attribute: alto}, text: Anna e Marco sono alti.}
  - {plan: {carrier: Anna, attribute: {adjective: alto, than: ragazzo}}, text: Anna è più alta del ragazzo.}
  - {plan: {verb: cantare, agent: {and: [Anna, io]}}, text: Anna e io cantiamo.}

tenses and null subjects:
  - {plan: {verb: cercare, agent: tu, patient: chiave}, text: Cerchi la chiave.}
  - {plan: {verb: mangiare, agent: noi}, text: Mangiamo.}
  - {plan: {verb: capire, agent: loro}, text: Capiscono.}
  - {plan: {verb: cantare, agent: {pronoun: io, stressed: true}}, text: Io canto.}
  - {plan: {verb: cantare, agent: {pronoun: loro, stressed: true}}, text: Loro cantano.}
  - {plan: {verb: dormire, agent: voi, tense: imperfect}, text: Dormivate.}
  - {plan: {carrier: noi, attribute: felice, tense: imperfect}, text: Eravamo felici.}
  - {plan: {verb: pagare, agent: io, tense: future}, text: Pagherò.}
  - {plan: {verb: cominciare, agent: loro, tense: future}, text: Cominceranno.}
  - {plan: {verb: andare, agent: loro, tense: conditional}, text: Andrebbero.}

auxiliaries and participles:
  - {plan: {verb: dormire, agent: Anna, tense: past}, text: Anna ha dormito.}
  - {plan: {verb: partire, agent: Anna, tense: past, time: ieri}, text: Anna è partita ieri.}
  - {plan: {verb: arrivare, agent: {noun: ragazzo, number: plural}, tense: past, perfect: true}, text: I ragazzi erano arrivati.}
  - {plan: {verb: vedere, agent: Marco, patient: Anna, voice: passive, tense: past}, text: Anna è stata vista da Marco.}
  - {plan: {verb: vedere, agent: io, patient: lei, tense: past}, text: L'ho vista.}
  - {plan: {verb: vedere, agent: io, patient: {pronoun: loro, gender: feminine}, tense: past}, text: Le ho viste.}
  - {plan: {noun: mela, qualifier: {verb: mangiare, agent: io, gap: patient, tense: past}}, text: la mela che ho mangiato}
  - {plan: {verb: lavarsi, agent: Anna, tense: past}, text: Anna si è lavata.}
  - {plan: {verb: lavarsi, agent: Anna, patient: {noun: mano, number: plural}, tense: past}, text: Anna si è lavata le mani.}

clitics:
  - {plan: {verb: dare, agent: lui, theme: lui, recipient: io}, text: Me lo dà.}
  - {plan: {verb: dare, agent: io, theme: lui, recipient: lei}, text: Glielo do.}
  - {plan: {verb: dare, agent: io, theme: lei, recipient: loro, tense: past}, text: Gliel'ho data.}
  - {plan: {verb: dare, agent: io, theme: libro, recipient: lei}, text: Le do il libro.}
  - {plan: {verb: presentare, agent: lui, theme: io, recipient: tu}, text: Mi presenta a te.}
  - {plan: {verb: lavarsi, agent: noi, patient: lei}, text: Ce la laviamo.}
  - {plan: {verb: vedere, agent: io, patient: lui, modal: potere}, text: Posso vederlo.}
  - {plan: {verb: dare, agent: io, theme: lui, recipient: tu, modal: dovere}, text: Devo dartelo.}
  - {plan: {verb: dare, agent: io, theme: lui, recipient: lei, modal: dovere}, text: Devo darglielo.}
  - {plan: {verb: lavorare, agent: io, purpose: {verb: comprare, patient: lei}}, text: Lavoro per comprarla.}
  - {plan: {verb: mangiare, patient: lei, mood: imperative}, text: Mangiala.}
  - {plan: {verb: dare, theme: lui, recipient: io, mood: imperative}, text: Dammelo.}
  - {plan: {verb: dire, theme: lui, recipient: lei, mood: imperative}, text: Diglielo.}
  - {plan: {verb: lavarsi, agent: voi, mood: imperative}, text: Lavatevi.}
  - {plan: {verb: vedere, agent: Anna, patient: {pronoun: io, stressed: true}}, text: Anna vede me.}

negation:
  - {plan: {verb: dare, agent: lui, theme: lui, recipient: io, polarity: negative}, text: Non me lo dà.}
  - {plan: {verb: vedere, agent: io, patient: nessuno, tense: past}, text: Non ho visto nessuno.}
  - {plan: {verb: dire, agent: nessuno, patient: niente}, text: Nessuno dice niente.}
  - {plan: {verb: cantare, agent: Anna, frequency: mai, tense: past}, text: Anna non ha mai cantato.}
  - {plan: {verb: vedere, agent: io, patient: {noun: isola, determiner: nessun}}, text: Non vedo nessun'isola.}
  - {plan: {verb: vedere, agent: io, patient: {neither: [Anna, Marco]}}, text: Non vedo né Anna né Marco.}
  - {plan: {verb: mangiare, patient: lei, mood: imperative, polarity: negative}, text: Non la mangiare.}

questions:
  - {plan: {verb: mangiare, agent: Anna, patient: mela, mood: interrogative}, text: "Anna mangia la mela?"}
  - {plan: {verb: mangiare, patient: mela, ask: agent}, text: "Chi mangia la mela?"}
  - {plan: {verb: mangiare, agent: Anna, ask: patient, tense: past}, text: "Che cosa ha mangiato Anna?"}
  - {plan: {verb: dare, agent: tu, theme: libro, ask: recipient}, text: "A chi dai il libro?"}
  - {plan: {verb: comprare, agent: Anna, patient: libro, ask: location}, text: "Dove compra il libro Anna?"}
  - {plan: {verb: cantare, agent: Anna, ask: reason}, text: "Perché Anna canta?"}
  - {plan: {carrier: gatto, ask: location}, text: "Dov'è il gatto?"}
  - {plan: {verb: comprare, agent: tu, patient: mela, ask: patient.count}, text: "Quante mele compri?"}
  - {plan: {verb: comprare, agent: tu, patient: {noun: libro, determiner: quale}, ask: patient}, text: "Quale libro compri?"}
  - {plan: {verb: dire, agent: Anna, content: {verb: partire, agent: Marco}}, text: Anna dice che Marco parte.}
  - {plan: {verb: dire, agent: Anna, content: {carrier: gatto, ask: location}}, text: Anna dice dov'è il gatto.}
  - {plan: {verb: dire, agent: Anna, content: {verb: partire, tense: past}}, text: Anna dice di essere partita.}

words that the lexicon lacks:
  - {plan: {verb: prendere, agent: io, patient: libro}, error: [forms]}
  - {plan: {verb: fare, agent: io, patient: libro}, error: [forms]}
  - {plan: {verb: tornare, agent: Anna, tense: past}, error: [auxiliary, tornare]}
  - {plan: {verb: sperare, agent: io, content: {verb: partire, agent: Anna}}, error: [complement]}
  - {plan: {noun: fuoco, number: plural}, error: [forms]}
  - {plan: {carrier: noi, attribute: stanco, ask: location}, error: [forms]}
  - {plan: {noun: fiore}, error: [gender, fiore]}
  - {plan: {verb: partire, agent: Maria, tense: past}, error: [gender]}
  - {plan: {carrier: {and: [Anna, Maria]}, attribute: alto}, error: [gender]}
  - {plan: {verb: partire, agent: {name: Maria, gender: feminine}, tense: past}, text: Maria è partita.}

not covered:
  - {plan: {verb: cantare, agent: Anna, form: subjunctive}, error: [subjunctive]}
  - {plan: {verb: cantare, agent: Anna, progressive: true}, error: [progressive]}
  - {plan: {verb: cantare, agent: Anna, concession: pioggia}, error: [role, concession]}
  - {plan: {verb: andare, agent: Anna, destination: casa}, error: [role, destination]}
  - {plan: {verb: cantare, agent: Anna, instrument: {verb: partire, agent: Marco}}, error: [conjunction, instrument]}
  - {plan: {verb: dormire, agent: Anna, location: Roma}, error: [cover]}
  - {plan: {verb: dormire, agent: Anna, location: {name: Roma, preposition: a}}, text: Anna dorme a Roma.}
  - {plan: {noun: gatto, possessor: io}, error: [cover]}
  - {plan: {noun: gatto, ordinal: 2}, error: [ordinal, cover]}
  - {plan: {date: 2024-03-05}, error: [cover]}
