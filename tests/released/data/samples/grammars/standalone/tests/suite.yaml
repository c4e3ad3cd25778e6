# Model-labelled.
cases and agreement:
  - {plan: {verb: gel, agent: çocuk}, text: çocuk geldi}
  - {plan: {verb: oku, agent: sen, patient: kitap}, text: sen kitabı okudun}
  - {plan: {verb: oku, agent: ben, patient: {noun: kitap, definite: false}}, text: ben kitap okudum}
  - {plan: {verb: ver, agent: kadın, patient: elma, recipient: ben}, text: kadın bana elmayı verdi}
  - plan: {verb: sat, agent: adam, patient: {noun: ev, number: plural}, recipient: okul}
    text: [adam okula evleri sattı, adam evleri okula sattı]
  - {plan: {verb: git, agent: ben, polarity: negative}, text: ben gitmedim}
  - {plan: {verb: bul, agent: sen, patient: göz, polarity: negative}, text: sen gözü bulmadın}

refused:
  - {plan: {verb: gel}, error: [agent]}
  - {plan: {verb: gel, agent: {noun: ev, number: dual}}, error: [dual, plural]}
