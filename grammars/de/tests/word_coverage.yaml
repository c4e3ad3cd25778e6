# Words that the dictionary does not list as they are given (model-labelled).

compound heads:
  - {plan: {noun: Zorbanlage, number: plural}, text: die Zorbanlagen}
  - {plan: {noun: Gartenhilfe}, text: die Gartenhilfe}
  - {plan: {noun: Abrechnungstag}, text: der Abrechnungstag}
  - {plan: {noun: Kaffeeland, number: plural}, text: die Kaffeeländer}
  - {plan: {noun: Entenei, number: plural}, text: die Enteneier}
  - {plan: {noun: Zorböl}, text: das Zorböl}
  - {plan: {noun: Merkblatt, number: plural}, text: die Merkblätter}
  - {plan: {noun: Mediator, number: plural}, text: die Mediatoren}
  - {plan: {noun: Ehe}, text: die Ehe}
  - {plan: {noun: Zorbometer, case: genitive}, text: des Zorbometers}

heads with two genders:
  - {plan: {noun: Ersatzteil}, text: das Ersatzteil}
  - {plan: {noun: Stadtteil}, text: der Stadtteil}
  - {plan: {noun: Zuckergehalt}, text: der Zuckergehalt}
  - {plan: {noun: Jahresgehalt, number: plural}, text: die Jahresgehälter}
  - {plan: {noun: Turbinenteil}, error: gender}
  - {plan: {noun: Turbinenteil, gender: neuter}, text: das Turbinenteil}

loans and abbreviations:
  - {plan: {noun: Shirt, number: plural}, text: die Shirts}
  - {plan: {noun: Flirt, number: plural}, text: die Flirts}
  - {plan: {noun: Check-up, gender: masculine, number: plural}, text: die Check-ups}
  - {plan: {noun: SPD}, text: die SPD}
  - {plan: {noun: Nr.}, text: die Nr.}
  - {plan: {noun: X}, text: das X}

conversions:
  - {plan: {noun: Deutsche}, text: der Deutsche}
  - {plan: {noun: Betroffene, case: dative}, text: dem Betroffenen}
  - {plan: {noun: Studierende, number: plural}, text: die Studierenden}
  - {plan: {noun: Planlose, number: plural}, text: die Planlosen}
  - {plan: {noun: Ganze, case: genitive}, text: des Ganzen}
  - {plan: {noun: Geschichte, case: dative}, text: der Geschichte}
  - {plan: {noun: Legende, case: dative}, text: der Legende}
  - {plan: {noun: Abarbeiten}, text: das Abarbeiten}
  - {plan: {noun: Ausrüster}, text: der Ausrüster}

other spellings and inflected input:
  - {plan: {noun: katze}, text: die Katze}
  - {plan: {noun: ölpreis}, text: der Ölpreis}
  - {plan: {noun: Strasse, number: plural}, text: die Strassen}
  - {plan: {noun: Bewußtsein}, text: das Bewusstsein}
  - {plan: {noun: Maßnahme}, text: die Maßnahme}
  - {plan: {noun: Kindern}, text: die Kinder}
  - {plan: {noun: Lehrers}, text: der Lehrer}
  - {plan: {verb: schlafen, agent: Winters}, text: Winters schläft.}
  - {plan: {noun: Hund, describer: freundlichem}, text: der freundliche Hund}
  - {plan: {noun: Hund, describer: ausgeglichen}, text: der ausgeglichene Hund}
  - {plan: {noun: Hund, describer: bequem}, text: der bequeme Hund}

superlatives and participles:
  - {plan: {noun: Hund, describer: {adjective: talentiert, degree: superlative}}, text: der talentierteste Hund}
  - {plan: {noun: Haus, describer: {adjective: preiswert, degree: superlative}}, text: das preiswerteste Haus}
  - {plan: {verb: einscannen, agent: Anna, patient: Brief, perfect: true}, text: Anna hat den Brief eingescannt.}
  - {plan: {verb: versklaven, agent: König, patient: Volk, perfect: true}, text: Der König hat das Volk versklavt.}
