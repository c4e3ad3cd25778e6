lexicon:
  role:
    - columns: [preposition, conjunction, asks]
      words: {agent: [da, ~, ~], instrument: [con, ~, ~], accompaniment: [con, ~, ~],
        beneficiary: [per, ~, ~], manner: [con, ~, come], location: [in, ~, dove],
        time: [~, quando, quando], reason: [per, perché, perché], than: [di, ~, ~]}
    - words: {purpose: {preposition: per, before_infinitive: per, controlled: infinitive}}
  determiner:
    il: {feminine: la, plural: i, feminine plural: le}
    un: {feminine: una, plural: dei, feminine plural: delle}
    nessun: {feminine: nessuna, negative: true, number: singular}
    questo: {}
    quale: {}
  wh: {quanto: {feminine: quanta, plural: quanti, feminine plural: quante}}
  pronoun:
    - all: {personal: true}
      columns: [person, number, gender]
      words: {io: [1, singular, ~], tu: [2, singular, ~], lui: [3, singular, masculine],
        lei: [3, singular, feminine], noi: [1, plural, ~], voi: [2, plural, ~],
        loro: [3, plural, ~], personal: [~, ~, ~]}
    - {all: {bare: true, negative: true, number: singular}, words: [nessuno, niente]}
  adverb: {mai: {negative: true, short: true}, ieri: {kind: time}, oggi: {kind: time}}
  name: {Anna: {gender: feminine}, Marco: {gender: masculine}}
  noun:
    - all: {gender: masculine, human: true}
      words: {amico: {plural: amici}, ragazzo: {}, uomo: {plural: uomini, fixed: true},
        zio: {plural: zii}}
    - {all: {gender: masculine}, words: {cane: {}, problema: {plural: problemi},
        euro: {plural: euro}}}
    - {all: {gender: feminine}, words: [chiave, mano]}
  modal: {potere: {verb: potere}, dovere: {verb: dovere}}
  verb:
    - columns: [io, tu, lui, noi, voi, loro, future, command]
      words:
        essere: [sono, sei, è, siamo, siete, sono, sarà, sii]
        avere: [ho, hai, ha, abbiamo, ~, hanno, avrà, abbi]
        andare: [vado, vai, va, ~, ~, vanno, andrà, va']
        dare: [do, dai, dà, ~, ~, danno, darà, da']
        dire: [dico, dici, dice, diciamo, ~, dicono, ~, di']
        potere: [posso, puoi, può, possiamo, ~, possono, potrà, ~]
        dovere: [devo, devi, deve, dobbiamo, ~, devono, dovrà, ~]
    - {all: {auxiliary: essere, transitivity: intransitive}, words: [andare, arrivare, partire]}
    - {all: {transitivity: intransitive}, words: [dormire, lavorare]}
    - words:
        essere: {copula: true, auxiliary: essere, participle: stato, imperfect: era,
          commands: siate}
        avere: {commands: abbiate}
        dire: {participle: detto, imperfect: diceva, complement: that,
          infinitive_preposition: di}
        vedere: {participle: visto, future: vedrà}
        capire: {paradigm: isc}
        cantare: {}
