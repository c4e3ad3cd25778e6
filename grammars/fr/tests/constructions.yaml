# What single verbs and nouns ask of the words around them (model-labelled).

roles:
  - plan: {verb: appartenir, possessor: fermier, theme: champ}
    text: Le champ appartient au fermier.
  - plan: {verb: appartenir, possessor: je, theme: champ}
    text: Le champ m'appartient.
  - plan: {verb: manquer, agent: je, theme: {noun: temps, definite: false}}
    text: Je manque de temps.
  - plan: {verb: jouer, agent: enfant, theme: football}
    text: L'enfant joue au football.
  - plan: {verb: répondre, agent: je, recipient: il, theme: rien, tense: past}
    text: Je ne lui ai rien répondu.
  - plan: {verb: parler, agent: je, patient: Anne}
    text: Je parle à Anne.
  - plan: {verb: casser, patient: vase, tense: past}
    text: Le vase s'est cassé.
  - plan: {verb: travailler, patient: moteur}
    text: Le moteur travaille.
  - plan: {verb: réussir, patient: plan, tense: past}
    text: Le plan a réussi.
  - plan: {verb: se passer, patient: accident, tense: past, location: Paris}
    text: L'accident s'est passé à Paris.
  - plan: {verb: s'éloigner, patient: orage}
    text: L'orage s'éloigne.
  - plan: {verb: s'approcher, theme: orage}
    text: L'orage s'approche.
  - plan: {verb: se transformer, patient: ville}
    text: La ville se transforme.
  - plan: {verb: souffrir, patient: malade}
    text: Le malade souffre.
  - plan: {verb: avoir honte, agent: je, theme: erreur}
    text: J'ai honte de l'erreur.
  - plan: {verb: remercier, agent: je, recipient: elle, theme: aide}
    text: Je la remercie de l'aide.
  - plan: {verb: aider, agent: je, recipient: il}
    text: Je l'aide.
  - plan: {verb: appeler, agent: je, recipient: elle}
    text: Je l'appelle.
  - plan: {verb: voler, theme: vélo, tense: past}
    text: Le vélo a été volé.
  - plan: {verb: geler, time: nuit, tense: future}
    text: Il gèlera pendant la nuit.
  - plan: {verb: geler, tense: past}
    text: Il a gelé.
  - plan: {verb: avoir faim, agent: je, modifier: très, tense: past}
    text: J'ai eu très faim.
  - plan: {verb: ouvrir, patient: magasin, time: midi}
    text: Le magasin ouvre à midi.
  - plan: {verb: fermer, patient: {and: [école, mairie]}}
    text: L'école et la mairie ferment.
  - plan: {verb: rester, agent: nous, condition: {verb: geler}}
    text: Nous restons s'il gèle.
  - plan: {verb: jouer, agent: je, theme: échecs}
    text: Je joue aux échecs.
  - plan: {verb: importer, experiencer: je, stimulus: résultat}
    text: Le résultat m'importe.
  - plan: {verb: faire mal, experiencer: je, stimulus: dent}
    text: La dent me fait mal.
  - plan: {verb: toucher, experiencer: je, stimulus: lettre}
    text: La lettre me touche.
  - plan: {verb: réconforter, experiencer: je, stimulus: lettre}
    text: La lettre me réconforte.
  - plan: {verb: terroriser, experiencer: je, stimulus: lettre}
    text: La lettre me terrorise.
  - plan: {verb: gagner, recipient: Anne, theme: prix}
    text: Anne gagne le prix.
  - plan: {verb: manquer, experiencer: je, theme: {noun: argent, definite: false}}
    text: De l'argent me manque.
  - plan: {verb: plaire, experiencer: je, theme: film}
    text: Le film me plaît.
  - plan: {verb: plaire, recipient: je, theme: film}
    text: Le film me plaît.
  - plan: {verb: plaire, stimulus: ce, experiencer: je}
    text: Cela me plaît.
  - plan: {verb: avoir, agent: il, patient: {noun: temps, definite: false}}
    text: Il a du temps.
  - plan: {verb: boire, agent: il, patient: {noun: vin, definite: false}}
    text: Il boit du vin.

content clauses:
  - plan: {verb: faire, agent: je, content: {verb: rire, agent: elle}, tense: past}
    text: Je l'ai fait rire.
  - plan: {verb: sembler, content: {verb: dormir, agent: il}}
    text: Il semble qu'il dorme.
  - plan: {verb: regarder, agent: je, content: {verb: jouer, agent: enfant}}
    text: Je regarde l'enfant jouer.
  - plan: {verb: laisser, agent: je, content: {verb: partir, agent: elle}}
    text: Je la laisse partir.
  - plan: {verb: faire, agent: je, content: {verb: réparer, patient: voiture, agent: garagiste}}
    text: Je fais réparer la voiture au garagiste.
  - plan: {verb: obliger, agent: je, content: {verb: partir, agent: il}}
    text: Je l'oblige à partir.
  - plan: {verb: essayer, agent: je, content: {verb: venir, agent: il}}
    text: J'essaie qu'il vienne.
  - plan: {verb: vouloir, experiencer: je, patient: il, content: {verb: partir}}
    text: Je veux qu'il parte.
  - plan: {verb: insister, agent: je, content: {verb: venir, agent: tu}}
    text: J'insiste pour que tu viennes.
  - plan: {verb: insister, agent: je, content: {verb: venir}}
    text: J'insiste pour venir.
  - plan: {verb: valoir mieux, content: {verb: partir, agent: tu}}
    text: Il vaut mieux que tu partes.
  - plan: {verb: se pouvoir, content: {verb: pleuvoir}}
    text: Il se peut qu'il pleuve.
  - plan: {verb: suffire, content: {verb: appeler}}
    text: Il suffit d'appeler.
  - plan: {verb: avoir l'intention, agent: je, content: {verb: partir}}
    text: J'ai l'intention de partir.
  - plan: {verb: avoir honte, agent: je, content: {verb: mentir}}
    text: J'ai honte de mentir.
  - plan: {verb: avoir hâte, agent: je, content: {verb: partir}}
    text: J'ai hâte de partir.
  - plan: {verb: supporter, experiencer: elle, content: {verb: attendre}, polarity: negative}
    text: Elle ne supporte pas d'attendre.
  - plan: {verb: nier, agent: il, content: {verb: mentir, tense: past}}
    text: Il nie avoir menti.
  - plan: {verb: se rappeler, agent: il, content: {verb: venir, tense: past}}
    text: Il se rappelle être venu.
  - plan: {verb: vouloir, experiencer: je, content: {verb: voir, patient: personne}}
    text: Je ne veux voir personne.
  - plan: {verb: vouloir, experiencer: je, content: {verb: manger, patient: rien}}
    text: Je ne veux rien manger.
  - plan: {verb: laisser, agent: je, tense: past, polarity: negative, content: {verb: se reposer, agent: elles}}
    text: Je ne les ai pas laissées se reposer.
  - plan: {verb: faire, agent: je, content: {verb: lire, agent: il, patient: elle}}
    text: Je la lui fais lire.
  - plan: {verb: faire, agent: je, content: {verb: rire, agent: {noun: enfant, number: plural}}}
    text: Je fais rire les enfants.
  - plan: {verb: obliger, content: {verb: partir, agent: il}, tense: past}
    text: Il a été obligé à partir.
  - plan: {verb: empêcher, agent: pluie, content: {verb: sortir, agent: {and: [Anne, je]}}}
    text: La pluie empêche Anne et moi de sortir.
  - plan: {verb: vouloir, experiencer: je, patient: elle, content: {attribute: heureux}}
    text: Je veux qu'elle soit heureuse.
  - plan: {verb: vouloir, experiencer: je, patient: elle, content: {verb: inviter, voice: passive}}
    text: Je veux qu'elle soit invitée.
  - plan: {verb: vouloir, experiencer: je, patient: {noun: pont, id: p}, content: {verb: réparer, patient: {id: p}}}
    text: Je veux que le pont soit réparé.
  - plan: {verb: vouloir, experiencer: tu, content: {verb: partir}, ask: patient}
    text: "Qui est-ce que tu veux qui parte\u00a0?"
  - plan: {verb: vouloir, experiencer: je, patient: je, content: {verb: partir}}
    text: Je veux partir.
  - plan: {verb: vouloir, experiencer: je, polarity: negative, content: {verb: voir, patient: personne}}
    text: Je ne veux voir personne.
  - plan: {verb: vouloir, experiencer: je, content: {verb: pouvoir, content: {verb: voir, patient: rien}}}
    text: Je ne veux pouvoir rien voir.
  - plan: {verb: falloir, content: {verb: dire, patient: rien}}
    text: Il ne faut rien dire.
  - plan: {verb: préférer, experiencer: je, content: {verb: dire, patient: rien}}
    text: Je préfère ne rien dire.
  - plan: {verb: sembler, experiencer: je, content: {verb: pleuvoir}}
    text: Il me semble qu'il pleut.
  - plan: {verb: vouloir, experiencer: je, content: {verb: faire}}
    text: Je veux faire.
  - plan: {verb: vouloir, experiencer: je, content: {verb: oser, content: {verb: dire, patient: rien}}, tense: past}
    text: Je n'ai voulu oser rien dire.

attributes:
  - plan: {carrier: il, attribute: {noun: médecin, definite: false}}
    text: Il est médecin.
  - plan: {verb: sembler, carrier: elle, attribute: fatigué, experiencer: je}
    text: Elle me semble fatiguée.
  - plan: {verb: devenir, carrier: elle, attribute: {noun: médecin, definite: false}, tense: past}
    text: Elle est devenue médecin.
  - plan: {verb: devenir, carrier: elle, attribute: {noun: acteur, definite: false}, polarity: negative}
    text: Elle ne devient pas actrice.
  - plan: {verb: élire, agent: nous, carrier: elle, attribute: président, tense: past}
    text: Nous l'avons élue présidente.
  - plan: {carrier: elle, attribute: enceinte}
    text: Elle est enceinte.
  - plan: {verb: faire, attribute: froid}
    text: Il fait froid.
  - plan: {verb: tomber malade, agent: elles, tense: past}
    text: Elles sont tombées malades.
  - plan: {verb: tomber amoureux, agent: elle, tense: past}
    text: Elle est tombée amoureuse.
  - plan: {verb: faire, tense: past, attribute: {value: 20, unit: celsius}}
    text: "Il a fait 20\u00a0degrés Celsius."
  - plan: {verb: tomber amoureux, agent: elle, theme: Paul, tense: past}
    text: Elle est tombée amoureuse de Paul.
  - plan: {carrier: elles, attribute: {noun: étudiant, definite: false}}
    text: Elles sont étudiantes.
  - plan: {carrier: {noun: sœur, number: plural, possessor: je}, attribute: {noun: étudiant, definite: false}}
    text: Mes sœurs sont des étudiantes.
  - plan: {carrier: elle, attribute: {and: [médecin, écrivain], definite: false}}
    text: Elle est médecin et écrivaine.
  - plan: {verb: peindre, agent: je, carrier: porte, attribute: vert}
    text: Je peins la porte en vert.

circumstances:
  - plan: {verb: monter, agent: je, destination: train}
    text: Je monte dans le train.
  - plan: {verb: emprunter, agent: je, theme: livre, source: {pronoun: il, human: true}}
    text: Je lui emprunte le livre.
  - plan: {verb: réfléchir, agent: je, matter: {pronoun: il, human: false}}
    text: J'y réfléchis.
  - plan: {noun: livre, qualifier: {verb: parler, agent: je, gap: matter}}
    text: le livre dont je parle
  - plan: {verb: jouer, agent: elle, instrument: piano}
    text: Elle joue du piano.
  - plan: {verb: entrer, agent: je, destination: maison, tense: past}
    text: Je suis entré dans la maison.
  - plan: {verb: aller, agent: je, destination: plage}
    text: Je vais à la plage.
  - plan: {verb: aller, agent: je, destination: {noun: ville, definite: false}}
    text: Je vais dans une ville.
  - plan: {verb: aller, agent: je, manner: {noun: pied, preposition: à}}
    text: Je vais à pied.
  - plan: {verb: remercier, agent: je, patient: elle, reason: aide}
    text: Je la remercie pour l'aide.
  - plan: {verb: accuser, agent: je, patient: il, matter: vol}
    text: Je l'accuse du vol.
  - plan: {verb: emprunter, agent: je, theme: livre, source: Paul}
    text: J'emprunte le livre à Paul.
  - plan: {verb: recevoir, recipient: je, theme: lettre, source: Paul}
    text: Je reçois la lettre de Paul.
  - plan: {verb: venir, agent: il, destination: {adverb: ici, preposition: jusqu'à}}
    text: Il vient jusqu'ici.
  - plan: {verb: durer, agent: film, duration: {noun: heure, count: 2}}
    text: Le film dure deux heures.
  - plan: {verb: parler, agent: je, matter: {pronoun: il, human: false}}
    text: J'en parle.
  - plan: {verb: parler, agent: je, matter: {and: [film, livre]}}
    text: Je parle du film et du livre.
  - plan: {verb: parler, agent: je, recipient: il, matter: elle}
    text: Je lui parle d'elle.
  - plan: {verb: voyager, agent: je, means: vélo}
    text: Je voyage à vélo.
  - plan: {verb: entrer, agent: je, destination: {noun: ville, definite: false}}
    text: J'entre dans une ville.
  - plan: {verb: venir, agent: il, destination: {adverb: là, preposition: jusqu'à}}
    text: Il vient jusque-là.

questions and lists:
  - plan: {verb: parler, agent: tu, ask: matter}
    text: "De quoi est-ce que tu parles\u00a0?"
  - plan: {agent: on, and: [{verb: manger}, {verb: boire}]}
    text: On mange et on boit.
  - plan: {verb: s'appeler, carrier: tu, ask: attribute}
    text: "Comment est-ce que tu t'appelles\u00a0?"
  - plan: {verb: coûter, carrier: livre, ask: attribute}
    text: "Combien est-ce que le livre coûte\u00a0?"
  - plan: {carrier: ce, ask: attribute}
    text: "Qu'est-ce que c'est\u00a0?"
  - plan: {verb: appartenir, theme: livre, ask: possessor}
    text: "À qui est-ce que le livre appartient\u00a0?"
  - plan: {verb: coûter, agent: livre, ask: patient}
    text: "Combien est-ce que le livre coûte\u00a0?"

nouns:
  - plan: {noun: SMS, number: plural}
    text: les SMS
  - plan: {noun: ciseaux}
    text: les ciseaux
  - plan: {noun: lunettes}
    text: les lunettes
  - plan: {noun: champ, qualifier: {verb: appartenir, possessor: il, gap: theme}}
    text: le champ qui lui appartient
  - plan: {noun: école, qualifier: {verb: fermer, tense: past, gap: patient}}
    text: l'école qui a fermé
  - plan: {noun: français, gender: feminine}
    text: la française
  - plan: {noun: courage, describer: grand, definite: false}
    text: un grand courage
  - plan: {noun: eau, describer: froid, definite: false}
    text: de l'eau froide

refused:
  - {plan: {verb: dort, agent: chat}, error: [dort, infinitive]}
