# Clitics, pronominal verbs and the agreement of participles (model-labelled).

clitic order:
  - plan: {verb: parler, agent: il, recipient: elles, tense: past}
    text: Il leur a parlé.
  - plan: {verb: dire, agent: il, recipient: elle, content: il}
    text: Il le lui dit.
  - plan: {verb: donner, agent: je, modal: vouloir, theme: elles, recipient: ils, polarity: negative}
    text: Je ne veux pas les leur donner.
  - plan: {verb: essayer, agent: je, content: {verb: donner, theme: elles, recipient: ils, polarity: negative}}
    text: J'essaie de ne pas les leur donner.
  - plan: {verb: donner, agent: je, theme: en, recipient: il}
    text: Je lui en donne.
  - plan: {verb: mettre, agent: je, theme: il, destination: y}
    text: Je l'y mets.
  - plan: {verb: haïr, agent: je, patient: il}
    text: Je le hais.
  - plan: {verb: penser, agent: il, theme: elle}
    text: Il pense à elle.
  - plan: {verb: penser, agent: il, theme: {pronoun: elle, human: false}}
    text: Il y pense.
  - plan: {verb: se plaindre, agent: elle, recipient: il}
    text: Elle se plaint à lui.
  - plan: {verb: vouloir, agent: je, theme: {count: 2}}
    text: J'en veux deux.
  - plan: {verb: être, agent: il, attribute: en}
    text: Il en est.
  - plan: {verb: faire, agent: je, patient: il, content: {verb: lire, patient: livre}}
    text: Je lui fais lire le livre.
  - plan: {verb: parler, agent: il, recipient: {pronoun: elle, limiter: seulement}}
    text: Il parle seulement à elle.

imperatives:
  - plan: {verb: donner, mood: imperative, theme: elles, recipient: ils}
    text: Donne-les-leur.
  - plan: {verb: donner, mood: imperative, theme: il, recipient: je, polarity: negative}
    text: Ne me le donne pas.
  - plan: {verb: donner, mood: imperative, theme: il, recipient: Anne}
    text: Donne-le à Anne.
  - plan: {verb: donner, mood: imperative, theme: en, recipient: je}
    text: Donne-m'en.
  - plan: {verb: manger, mood: imperative, theme: en}
    text: Manges-en.
  - plan: {verb: aller, mood: imperative, destination: y}
    text: Vas-y.
  - plan: {verb: s'en aller, mood: imperative}
    text: Va-t'en.
  - plan: {verb: s'en aller, mood: imperative, polarity: negative, agent: vous}
    text: Ne vous en allez pas.
  - plan: {verb: se lever, mood: imperative, agent: nous}
    text: Levons-nous.
  - plan: {verb: laver, mood: imperative, patient: vous}
    text: Lavez-vous.

pronominal verbs:
  - plan: {verb: s'en aller, tense: past, agent: elles}
    text: Elles s'en sont allées.
  - plan: {verb: s'y prendre, agent: tu, manner: mal}
    text: Tu t'y prends mal.
  - plan: {verb: se lever, agent: {and: [tu, Marie]}, tense: past, polarity: negative}
    text: Toi et Marie ne vous êtes pas levés.
  - plan: {verb: se laver, agent: elle, patient: {noun: main, number: plural}, tense: past}
    text: Elle s'est lavé les mains.
  - plan: {verb: se rappeler, agent: elle, theme: elles, tense: past}
    text: Elle se les est rappelées.
  - plan: {verb: se parler, agent: elles, tense: past}
    text: Elles se sont parlé.
  - plan: {verb: vouloir, experiencer: nous, content: {verb: se lever}}
    text: Nous voulons nous lever.
  - plan: {verb: laver, agent: je, patient: je, tense: past}
    text: Je me suis lavé.
  - plan: {verb: laver, agent: 'on', patient: 'on'}
    text: On se lave.

participle agreement:
  - plan: {verb: voir, agent: il, patient: {pronoun: je, gender: feminine}, tense: past}
    text: Il m'a vue.
  - plan: {verb: plaire, experiencer: ils, stimulus: elle, tense: past}
    text: Elle leur a plu.
  - plan: {verb: faire, agent: je, patient: elle, content: {verb: partir}, tense: past}
    text: Je l'ai fait partir.
  - plan: {noun: pomme, number: plural, qualifier: {verb: vouloir, tense: past, agent: il, content: {verb: manger}, gap: content.patient}}
    text: les pommes qu'il a voulu manger

mentions:
  - plan: {verb: dire, agent: {pronoun: 'on', id: o}, content: {verb: gagner, agent: {id: o}}}
    text: On dit qu'on gagne.
  - plan: {verb: dire, agent: {name: Zeta, gender: neuter, id: o}, content: {verb: profiter, agent: nous, theme: {id: o}}}
    text: Zeta dit que nous en profitons.
  - plan: {verb: blesser, tense: past, agent: {name: Mary, gender: feminine, id: m}, patient: {id: m}}
    text: Mary s'est blessée.
  - plan: {verb: lire, agent: {name: Anne, id: a}, patient: {noun: livre, possessor: {id: a}}}
    text: Anne lit son livre.
  - plan: {verb: douter, agent: {name: Anne, id: a}, theme: {id: a}}
    text: Anne doute d'elle-même.
  - plan: {verb: regarder, agent: {noun: fille, number: plural, id: f}, patient: {id: f, reciprocal: true}, tense: past}
    text: Les filles se sont regardées l'une l'autre.
  - plan: {verb: parler, agent: {and: [Anne, Marie], id: f}, recipient: {id: f, reciprocal: true}, tense: past}
    text: Anne et Marie se sont parlé l'une à l'autre.
  - plan: {agent: je, and: [{verb: aimer, theme: {name: Paris, id: p}}, {verb: aller, destination: {id: p}}, {verb: revenir, source: {id: p}}]}
    text: J'aime Paris, y vais et en reviens.
  - plan: {verb: dire, agent: {noun: victime, gender: masculine, id: v}, content: {verb: partir, tense: past, agent: {id: v}}}
    text: La victime dit qu'elle est partie.
  - plan: {verb: dire, agent: {text: ACME, id: v}, content: {verb: gagner, agent: {id: v}}}
    text: ACME dit qu'il gagne.

at the front:
  - plan: {verb: manger, agent: je, patient: {noun: pomme, number: plural, definite: false}, front: patient}
    text: Des pommes, j'en mange.
  - plan: {verb: voir, agent: il, patient: je, front: patient}
    text: Moi, il me voit.

alone:
  - plan: {pronoun: je}
    text: je
  - plan: {pronoun: elle, case: accusative}
    text: la
  - plan: {pronoun: nous, case: independent}
    text: le nôtre
  - plan: {pronoun: ils, case: reflexive}
    text: eux-mêmes
  - plan: {pronoun: ils, preposition: avec}
    text: avec eux
