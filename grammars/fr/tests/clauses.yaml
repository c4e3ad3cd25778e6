# Clauses: roles, voice, tense, negation and mood (model-labelled).

thematic roles:
  - plan: {verb: donner, agent: {pronoun: personal, gender: feminine}, theme: brouillon, recipient: éditeur}
    text: Elle donne le brouillon à l'éditeur.
  - plan: {verb: manger, patient: os}
    text: L'os est mangé.
  - plan: {verb: fondre, patient: neige}
    text: La neige fond.
  - plan: {verb: attendre, agent: {pronoun: personal, person: 1, number: plural}, time: null}
    text: Nous attendons.
  - plan: {verb: aimer, agent: eBay, patient: 3M}
    text: eBay aime 3M.
  - plan: {verb: effrayer, experiencer: je, stimulus: ils}
    text: Ils m'effraient.
  - plan: {verb: plaire, experiencer: Anne, stimulus: film, tense: past}
    text: Le film a plu à Anne.
  - plan: {verb: manquer, experiencer: je, stimulus: tu}
    text: Tu me manques.
  - plan: {verb: posséder, possessor: fermier, theme: champ}
    text: Le fermier possède le champ.
  - plan: {verb: informer, agent: nous, recipient: client, theme: retard}
    text: Nous informons le client du retard.
  - plan: {verb: informer, recipient: client, theme: retard}
    text: Le client est informé du retard.
  - plan: {verb: parler, theme: projet}
    text: On parle du projet.
  - plan: {verb: dépendre, theme: météo}
    text: On dépend de la météo.
  - plan: {verb: se souvenir, theme: nom}
    text: On se souvient du nom.
  - plan: {verb: compter, agent: je, patient: {pronoun: tu, preposition: sur}}
    text: Je compte sur toi.
  - plan: {verb: considérer, agent: nous, carrier: affaire, attribute: clos}
    text: Nous considérons l'affaire comme close.
  - plan: {verb: nommer, carrier: Anne, attribute: {noun: directeur, determiner: none}, tense: past}
    text: Anne a été nommée directrice.
  - plan: {verb: tomber en panne, tense: past, patient: voiture}
    text: La voiture est tombée en panne.

attributes:
  - plan: {carrier: ce, attribute: {noun: enfant, number: plural, definite: false}}
    text: Ce sont des enfants.
  - plan: {carrier: {noun: fille, number: plural}, attribute: {noun: étudiant, number: plural, definite: false}}
    text: Les filles sont des étudiantes.
  - plan: {carrier: {and: [Anne, Marie]}, attribute: {noun: ami, number: plural, determiner: none}}
    text: Anne et Marie sont amies.
  - plan: {carrier: France, attribute: {noun: acteur, definite: false}}
    text: La France est un acteur.
  - plan: {carrier: victime, attribute: {noun: étudiant, definite: false}}
    text: La victime est un étudiant.
  - plan: {carrier: elles, attribute: {adjective: petit, modifier: tout}}
    text: Elles sont toutes petites.
  - plan: {carrier: elle, attribute: {adjective: étonné, modifier: tout}}
    text: Elle est tout étonnée.
  - plan: {carrier: Ana, attribute: {noun: ingénieur, definite: false}}
    text: Ana est une ingénieure.
  - plan: {carrier: elle, attribute: {noun: médecin, determiner: none}}
    text: Elle est médecin.
  - plan: {carrier: victime, attribute: {noun: homme, definite: false}}
    text: La victime est un homme.
  - plan: {carrier: elle, attribute: {noun: génie, definite: false}}
    text: C'est un génie.
  - plan: {carrier: il, attribute: {noun: victime, definite: false}, polarity: negative}
    text: Ce n'est pas une victime.
  - plan: {carrier: {pronoun: vous, number: singular, gender: feminine}, attribute: prêt}
    text: Vous êtes prête.
  - plan: {carrier: {pronoun: personal, gender: neuter}, attribute: prêt}
    text: Il est prêt.
  - plan: {carrier: température, attribute: {value: -3.5, unit: celsius, style: short}}
    text: "La température est de -3,5\u202f°C."
  - plan: {carrier: {verb: nager}, attribute: amusant}
    text: Nager est amusant.
  - plan: {carrier: {verb: venir, agent: il}, attribute: étonnant}
    text: Qu'il vienne est étonnant.
  - plan: {carrier: but, attribute: {verb: gagner}}
    text: Le but est de gagner.

impersonal clauses:
  - plan: {verb: être, existential: true, theme: {noun: singe, count: 2}}
    text: Il y a deux singes.
  - plan: {existential: true, theme: neige, polarity: negative, tense: past}
    text: Il n'y a pas eu de neige.
  - plan: {existential: true, theme: en}
    text: Il y en a.
  - plan: {verb: rester, existential: true, theme: {noun: place, count: 2}, tense: past}
    text: Il est resté deux places.
  - plan: {attribute: froid}
    text: C'est froid.
  - plan: {attribute: froid, tense: past}
    text: Ç'a été froid.
  - plan: {attribute: utile, modal: pouvoir}
    text: Cela peut être utile.
  - plan: {attribute: important, content: {verb: partir, agent: tu}}
    text: Il est important que tu partes.
  - plan: {attribute: clair, content: {verb: partir, agent: tu}}
    text: Il est clair que tu pars.
  - plan: {attribute: important, content: {verb: partir}}
    text: Il est important de partir.
  - plan: {verb: falloir, content: {verb: partir, agent: nous}}
    text: Il faut que nous partions.
  - plan: {verb: falloir, theme: {noun: eau, definite: false}, recipient: je}
    text: Il me faut de l'eau.
  - plan: {verb: faire beau, polarity: negative, tense: past}
    text: Il n'a pas fait beau.
  - plan: {verb: commencer, content: {verb: chanter, agent: Anne}}
    text: Anne commence à chanter.

voice:
  - plan: {verb: donner, agent: elle, theme: brouillon, recipient: éditeur, voice: passive}
    text: Le brouillon est donné à l'éditeur par elle.
  - plan: {verb: donner, agent: elle, theme: il, recipient: éditeur, dative_shift: true}
    text: Elle le donne à l'éditeur.
  - plan: {verb: donner, tense: past, theme: prix, recipient: nous, focus: recipient}
    text: Le prix nous a été donné.
  - plan: {verb: écrire, tense: past, agent: Ana, patient: rapport, focus: patient}
    text: Le rapport a été écrit par Ana.
  - plan: {verb: obéir, agent: chien, patient: maître, focus: patient}
    text: Le chien obéit au maître.
  - plan: {verb: dire, voice: passive, content: {verb: pleuvoir}}
    text: Il est dit qu'il pleut.
  - plan: {verb: prévenir, recipient: elles, tense: past}
    text: Elles ont été prévenues.
  - plan: {verb: fondre, patient: glace, voice: middle}
    text: La glace fond.

tense and modals:
  - plan: {verb: manger, agent: chien, patient: os, progressive: true}
    text: Le chien mange l'os.
  - plan: {verb: manger, agent: chien, patient: os, tense: future, perfect: true}
    text: Le chien aura mangé l'os.
  - plan: {verb: partir, agent: elle, tense: past, perfect: true}
    text: Elle était partie.
  - plan: {verb: réparer, patient: pont, voice: passive, progressive: true, tense: past, polarity: negative}
    text: Le pont n'était pas réparé.
  - plan: {verb: naître, agent: Hugo, tense: simple_past}
    text: Hugo naquit.
  - plan: {verb: nager, agent: je, modal: pouvoir, tense: past}
    text: J'ai pu nager.
  - plan: {verb: partir, agent: elles, modal: devoir, perfect: true}
    text: Elles doivent être parties.
  - plan: {verb: pleuvoir, modal: aller}
    text: Il va pleuvoir.
  - plan: {verb: partir, agent: il, modal: venir de, tense: past}
    text: Il venait de partir.
  - plan: {verb: lire, agent: il, patient: il, modal: être en train de}
    text: Il est en train de le lire.
  - plan: {verb: espérer, agent: je, content: {verb: venir, modal: pouvoir}}
    text: J'espère pouvoir venir.
  - plan: {verb: sortir, agent: elle, tense: past}
    text: Elle est sortie.
  - plan: {verb: sortir, agent: elle, patient: chien, tense: past}
    text: Elle a sorti le chien.
  - plan: {verb: géotaguer, tense: past, agent: il, patient: photo}
    text: Il a géotagué la photo.
  - plan: {verb: prendre en charge, agent: je, patient: elle, tense: past, polarity: negative}
    text: Je ne l'ai pas prise en charge.

adverbs:
  - plan: {verb: arriver, agent: bus, frequency: souvent, perfect: true, manner: tard}
    text: Le bus est souvent arrivé tard.
  - plan: {verb: partir, agent: il, tense: past, time: déjà}
    text: Il est déjà parti.
  - plan: {verb: venir, agent: il, modifier: probablement, polarity: negative}
    text: Il ne vient probablement pas.
  - plan: {verb: courir, agent: il, manner: {adverb: vite, than: je}}
    text: Il court plus vite que moi.
  - plan: {verb: chanter, agent: elle, manner: {adverb: bien, degree: superlative}}
    text: Elle chante le mieux.
  - plan: {verb: dormir, agent: il, manner: {adverb: beaucoup, degree: equative, than: elle}}
    text: Il dort autant qu'elle.
  - plan: {verb: dormir, agent: il, manner: {adverb: beaucoup, polarity: negative, than: elle}}
    text: Il dort moins qu'elle.

negation:
  - plan: {verb: manger, agent: je, patient: rien, tense: past}
    text: Je n'ai rien mangé.
  - plan: {verb: venir, agent: personne}
    text: Personne ne vient.
  - plan: {verb: parler, agent: je, recipient: {noun: ami, possessor: personne}}
    text: Je ne parle à l'ami de personne.
  - plan: {verb: parler, agent: je, recipient: {noun: ami, possessor: {noun: fils, possessor: {noun: voisin, determiner: aucun}}}}
    text: Je ne parle à l'ami du fils d'aucun voisin.
  - plan: {verb: manger, agent: je, patient: {noun: viande, definite: false}, frequency: jamais}
    text: Je ne mange jamais de viande.
  - plan: {verb: pleuvoir, time: plus, polarity: negative}
    text: Il ne pleut plus.
  - plan: {verb: vouloir, agent: je, polarity: negative, content: {verb: manger, patient: {noun: orange, definite: false}}}
    text: Je ne veux pas manger d'orange.
  - plan: {verb: acheter, agent: il, theme: {noun: pomme, determiner: aucun}, tense: past}
    text: Il n'a acheté aucune pomme.
  - plan: {verb: partir, agent: nous, manner: {verb: dire, preposition: sans, patient: rien}}
    text: Nous partons sans rien dire.
  - plan: {verb: partir, agent: nous, manner: {noun: doute, determiner: aucun, preposition: sans}}
    text: Nous partons sans aucun doute.

imperatives:
  - plan: {verb: fermer, patient: porte, mood: imperative, polarity: negative}
    text: Ne ferme pas la porte.
  - plan: {verb: finir, agent: vous, mood: imperative}
    text: Finissez.
  - plan: {verb: venir, agent: {noun: enfant, number: plural}, mood: imperative}
    text: Les enfants, venez.
  - plan: {attribute: prudent, mood: imperative}
    text: Sois prudent.
  - plan: {verb: dire, agent: il, recipient: je, content: {verb: partir, mood: imperative}}
    text: Il me dit de partir.
  - plan: {verb: crier, agent: il, content: {verb: partir, mood: imperative}}
    text: Il crie de partir.

questions:
  - plan: {carrier: livre, ask: location}
    text: "Où est le livre\u00a0?"
  - plan: {carrier: il, ask: location, tense: imperfect}
    text: "Où était-il\u00a0?"
  - plan: {carrier: tu, attribute: prêt, mood: interrogative}
    text: "Est-ce que tu es prêt\u00a0?"
  - plan: {verb: vendre, tense: past, theme: vache, ask: agent}
    text: "Qui a vendu la vache\u00a0?"
  - plan: {verb: vendre, tense: past, agent: fermier, ask: theme}
    text: "Qu'est-ce que le fermier a vendu\u00a0?"
  - plan: {verb: rencontrer, tense: past, agent: fermier, patient: {human: true}, ask: patient}
    text: "Qui est-ce que le fermier a rencontré\u00a0?"
  - plan: {verb: vendre, tense: past, agent: fermier, theme: vache, ask: theme}
    text: "Quelle vache est-ce que le fermier a vendue\u00a0?"
  - plan: {verb: vendre, tense: past, agent: fermier, theme: vache, ask: reason, polarity: negative}
    text: "Pourquoi est-ce que le fermier n'a pas vendu la vache\u00a0?"
  - plan: {verb: partir, tense: future, agent: train, ask: time}
    text: "Quand est-ce que le train partira\u00a0?"
  - plan: {verb: couper, agent: il, patient: pain, ask: instrument}
    text: "Avec quoi est-ce qu'il coupe le pain\u00a0?"
  - plan: {verb: choisir, agent: tu, theme: {determiner: quel, gender: feminine}, ask: theme}
    text: "Laquelle est-ce que tu choisis\u00a0?"
  - plan: {verb: tomber, ask: patient, tense: past}
    text: "Qu'est-ce qui est tombé\u00a0?"
  - plan: {carrier: solution, ask: attribute}
    text: "Quelle est la solution\u00a0?"
  - plan: {carrier: tu, attribute: {human: true}, ask: attribute}
    text: "Qui es-tu\u00a0?"
  - plan: {verb: lire, agent: il, patient: livre, ask: patient.possessor}
    text: "Le livre de qui est-ce qu'il lit\u00a0?"
  - plan: {verb: courir, agent: il, distance: {value: 1, unit: kilometer}, ask: distance}
    text: "Sur combien de kilomètres est-ce qu'il court\u00a0?"
  - plan: {verb: penser, experiencer: tu, content: {verb: gagner, tense: past, theme: prix}, ask: content.agent}
    text: "Qui est-ce que tu penses qui a gagné le prix\u00a0?"
  - plan: {verb: vouloir, experiencer: tu, content: {verb: manger}, ask: content.theme}
    text: "Qu'est-ce que tu veux manger\u00a0?"

inversion:
  - plan: {verb: dormir, agent: 'on', mood: interrogative, inversion: true, tense: past}
    text: "A-t-on dormi\u00a0?"
  - plan: {verb: chanter, agent: Anne, mood: interrogative, tense: past, polarity: negative, inversion: true}
    text: "Anne n'a-t-elle pas chanté\u00a0?"
  - plan: {verb: prendre, agent: elle, patient: il, mood: interrogative, inversion: true}
    text: "Le prend-elle\u00a0?"
  - plan: {verb: dormir, agent: je, mood: interrogative, inversion: true}
    text: "Est-ce que je dors\u00a0?"
  - plan: {attribute: vrai, mood: interrogative, inversion: true}
    text: "Est-ce vrai\u00a0?"
  - plan: {existential: true, theme: pain, mood: interrogative, inversion: true}
    text: "Y a-t-il du pain\u00a0?"

marked sentences:
  - plan: {verb: chanter, agent: {noun: enfant, number: plural}, cleft: agent}
    text: Ce sont les enfants qui chantent.
  - plan: {verb: voir, tense: past, agent: il, patient: elle, cleft: patient}
    text: C'est elle qu'il a vue.
  - plan: {verb: parler, agent: il, recipient: elle, cleft: recipient, mood: interrogative}
    text: "Est-ce que c'est à elle qu'il parle\u00a0?"
  - plan: {verb: acheter, tense: past, agent: il, theme: {noun: maison, describer: beau}, exclaim: theme}
    text: "Quelle belle maison il a achetée\u00a0!"
  - plan: {verb: neiger, mood: exclamative}
    text: "Il neige\u00a0!"
  - plan: {verb: demander, agent: Ana, content: {verb: pleuvoir, mood: interrogative, quote: true}}
    text: "Ana demande\u00a0: «\u00a0Est-ce qu'il pleut\u00a0?\u00a0»"
  - plan: {verb: dire, agent: Ana, tense: past, content: {verb: pleuvoir, quote: true}, front: content}
    text: "«\u00a0Il pleut\u00a0», a dit Ana."
  - plan: {verb: rester, agent: nous, connective: cependant, condition: {verb: pleuvoir}, front: condition}
    text: Cependant, s'il pleut, nous restons.
  - plan: {verb: rester, agent: nous, connective: {adverb: alors, comma: false}, condition: {verb: pleuvoir}, front: condition}
    text: S'il pleut, alors nous restons.

verbs that take an infinitive, in the infinitive:
  - {plan: {verb: voir, agent: je, patient: il, modal: pouvoir}, text: Je peux le voir.}
  - {plan: {verb: vouloir, agent: je, content: {verb: savoir}}, text: Je veux savoir.}

subjects that cannot be understood:
  - {plan: {verb: renseigner, recipient: victime, form: participle}, text: La victime renseignée.}
  - {plan: {verb: venir, mood: imperative, agent: {pronoun: vous, count: 2}}, text: 'Vous deux, venez.'}
  - {plan: {verb: bénir, patient: Anne, voice: passive, mood: imperative}, text: 'Anne, sois bénie.'}
