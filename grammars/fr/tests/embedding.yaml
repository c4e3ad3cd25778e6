# Subordinate clauses, circumstances and lists (model-labelled).

relative clauses:
  - plan: {noun: femme, number: plural, qualifier: {verb: tenir, patient: magasin, gap: agent}}
    text: les femmes qui tiennent le magasin
  - plan: {verb: s'effondrer, tense: past, patient: {noun: maison, qualifier: {attribute: vieux, tense: imperfect, gap: carrier, restrictive: false}}}
    text: La maison, qui était vieille, s'est effondrée.
  - plan: {name: Anne, qualifier: {verb: partir, tense: past, gap: agent}}
    text: Anne, qui est partie
  - plan: {pronoun: je, qualifier: {verb: parler, gap: agent, modal: vouloir}}
    text: moi qui veux parler
  - plan: {pronoun: ce, qualifier: {verb: vouloir, agent: je, gap: theme}}
    text: ce que je veux
  - plan: {noun: fille, qualifier: {verb: donner, tense: past, agent: il, theme: livre, gap: recipient}}
    text: la fille à qui il a donné le livre
  - plan: {noun: ville, qualifier: {verb: naître, agent: elle, tense: past, gap: location}}
    text: la ville où elle est née
  - plan: {noun: livre, qualifier: {verb: parler, agent: elle, gap: theme}}
    text: le livre dont elle parle
  - plan: {noun: homme, qualifier: {verb: aboyer, agent: chien, gap: agent.possessor}}
    text: l'homme dont le chien aboie
  - plan: {noun: homme, qualifier: {verb: parler, agent: elle, recipient: sœur, gap: recipient.possessor}}
    text: l'homme à la sœur de qui elle parle
  - plan: {noun: couteau, qualifier: {verb: couper, agent: elle, patient: pain, gap: instrument}}
    text: le couteau avec lequel elle coupe le pain
  - plan: {noun: raison, qualifier: {verb: partir, agent: il, gap: reason}}
    text: la raison pour laquelle il part
  - plan: {noun: pont, qualifier: {verb: vivre, agent: il, location: {preposition: près de}, gap: location}}
    text: le pont près duquel il vit
  - plan: {noun: fille, qualifier: {gap: agent, and: [{verb: chanter}, {verb: danser}]}}
    text: la fille qui chante et qui danse

reduced clauses:
  - plan: {verb: partir, agent: nous, reason: {carrier: il, attribute: malade, form: gerund}, front: reason}
    text: Lui étant malade, nous partons.
  - plan: {noun: livre, qualifier: {verb: lire, gap: patient, form: infinitive}}
    text: le livre à lire
  - plan: {noun: décision, qualifier: {verb: partir}}
    text: la décision de partir
  - plan: {noun: médaille, qualifier: {verb: frapper, form: participle, time: 1900}}
    text: la médaille frappée en 1900
  - plan: {noun: lettre, qualifier: {verb: signer, form: participle, polarity: negative, restrictive: false}}
    text: la lettre, non signée
  - plan: {noun: fille, qualifier: {verb: porter, form: gerund, patient: chapeau}}
    text: la fille portant le chapeau
  - plan: {verb: partir, agent: elle, concession: {attribute: malade, form: verbless}}
    text: Elle part bien que malade.
  - plan: {verb: fermer, patient: porte, form: infinitive}
    text: Fermer la porte.

content clauses:
  - plan: {verb: penser, agent: je, content: {attribute: important, content: {verb: partir}}}
    text: Je pense qu'il est important de partir.
  - plan: {verb: penser, agent: je, content: {verb: commencer, content: {verb: pleuvoir}}}
    text: Je pense qu'il commence à pleuvoir.
  - plan: {verb: penser, agent: je, theme: {verb: acheter, theme: pain}}
    text: Je pense à acheter le pain.
  - plan: {verb: se consacrer, agent: je, theme: {verb: écrire}}
    text: Je me consacre à écrire.
  - plan: {verb: dire, tense: past, agent: pilote, content: {verb: manger, patient: pomme}}
    text: Le pilote a dit que la pomme est mangée.
  - plan: {verb: vouloir, experiencer: client, content: {verb: partir}}
    text: Le client veut partir.
  - plan: {verb: vouloir, experiencer: je, content: {verb: venir, agent: je}}
    text: Je veux venir.
  - plan: {verb: vouloir, experiencer: elle, content: {attribute: heureux}}
    text: Elle veut être heureuse.
  - plan: {verb: vouloir, experiencer: {name: Anne, id: a}, content: {verb: inviter, patient: {id: a}}}
    text: Anne veut être invitée.
  - plan: {verb: vouloir, experiencer: {name: Anne, id: a}, content: {verb: venir, agent: {id: a}}}
    text: Anne veut venir.
  - plan: {verb: vouloir, experiencer: elle, content: {verb: inviter, voice: passive}}
    text: Elle veut être invitée.
  - plan: {verb: penser, agent: je, content: {verb: partir}}
    text: Je pense partir.
  - plan: {verb: savoir, agent: je, content: {verb: réparer, patient: vélo}}
    text: Je sais réparer le vélo.
  - plan: {verb: regretter, agent: elle, content: {verb: partir, tense: past}}
    text: Elle regrette d'être partie.
  - plan: {verb: persuader, tense: past, agent: nous, patient: elle, content: {verb: rester}}
    text: Nous l'avons persuadée de rester.
  - plan: {verb: dire, agent: je, patient: elle, content: {verb: ouvrir, patient: porte}}
    text: Je lui dis d'ouvrir la porte.
  - plan: {verb: promettre, agent: je, recipient: tu, content: {verb: se taire}}
    text: Je te promets de me taire.
  - plan: {verb: demander, agent: je, recipient: tu, content: {verb: se taire}}
    text: Je te demande de te taire.
  - plan: {verb: renoncer, agent: je, theme: {verb: partir}}
    text: Je renonce à partir.
  - plan: {verb: profiter, agent: je, theme: {verb: pleuvoir}}
    text: Je profite de ce qu'il pleut.
  - plan: {verb: faire, agent: je, patient: Paul, content: {verb: partir}}
    text: Je fais partir Paul.

subjunctive:
  - plan: {verb: entrer, agent: il, form: subjunctive}
    text: Qu'il entre.
  - plan: {verb: vouloir, agent: il, content: {verb: partir, agent: je, form: infinitive}}
    text: Il veut que je parte.
  - plan: {verb: partir, agent: il, purpose: {verb: dormir, agent: je, form: infinitive}}
    text: Il part pour que je dorme.
  - plan: {verb: vouloir, experiencer: je, content: {verb: venir, agent: elles, tense: past}}
    text: Je veux qu'elles soient venues.
  - plan: {verb: regretter, experiencer: je, content: {verb: fermer, patient: école, tense: past}}
    text: Je regrette que l'école ait fermé.
  - plan: {verb: tenir, agent: je, content: {verb: venir, agent: tu}}
    text: Je tiens à ce que tu viennes.
  - plan: {verb: parler, agent: je, purpose: {verb: comprendre, agent: tu}}
    text: Je parle pour que tu comprennes.
  - plan: {verb: sortir, agent: je, concession: {verb: pleuvoir}}
    text: Je sors bien qu'il pleuve.
  - plan: {verb: partir, agent: il, time: {verb: pleuvoir, preposition: avant}}
    text: Il part avant qu'il pleuve.
  - plan: {verb: attendre, agent: il, duration: {verb: pleuvoir, preposition: jusqu'à}}
    text: Il attend jusqu'à ce qu'il pleuve.

embedded questions:
  - plan: {verb: savoir, agent: je, content: {carrier: solution, ask: attribute}}
    text: Je sais quelle est la solution.
  - plan: {verb: se demander, agent: je, content: {verb: venir, agent: il, mood: interrogative}}
    text: Je me demande s'il vient.
  - plan: {verb: savoir, agent: je, content: {verb: vouloir, agent: il, ask: theme}}
    text: Je sais ce qu'il veut.
  - plan: {verb: savoir, agent: je, content: {verb: tomber, ask: patient}}
    text: Je sais ce qui tombe.
  - plan: {verb: savoir, agent: je, content: {verb: venir, ask: agent}}
    text: Je sais qui vient.
  - plan: {verb: savoir, agent: je, polarity: negative, content: {verb: faire, ask: theme}}
    text: Je ne sais pas quoi faire.

places:
  - plan: {verb: rouler, tense: past, agent: nous, source: Lyon, destination: Nice, time: lundi}
    text: Nous avons roulé de Lyon à Nice lundi.
  - plan: {verb: dormir, agent: chat, location: {noun: canapé, preposition: sous}}
    text: Le chat dort sous le canapé.
  - plan: {verb: couper, tense: past, agent: il, patient: corde, instrument: {noun: couteau, definite: false}, location: grange}
    text: Il a coupé la corde avec un couteau dans la grange.
  - plan: {verb: partir, agent: nous, destination: {and: [France, Iran, Canada, États-Unis, Alpes, Paris]}}
    text: Nous partons en France, en Iran, au Canada, aux États-Unis, dans les Alpes et à Paris.
  - plan: {verb: venir, agent: nous, source: {and: [France, Iran, Canada, ici]}}
    text: Nous venons de France, d'Iran, du Canada et d'ici.
  - plan: {verb: partir, agent: nous, destination: {name: Québec, definite: true}}
    text: Nous partons au Québec.
  - plan: {verb: vivre, agent: nous, location: {name: France, describer: rural}}
    text: Nous vivons dans la France rurale.
  - plan: {verb: travailler, agent: je, location: école}
    text: Je travaille à l'école.
  - plan: {verb: travailler, agent: je, location: {noun: école, definite: false}}
    text: Je travaille dans une école.
  - plan: {verb: aller, agent: je, source: Marie, destination: elle}
    text: Je vais de chez Marie chez elle.
  - plan: {verb: habiter, agent: je, location: {house: 3, street_type: rue, street: Royale}}
    text: J'habite au 3 rue Royale.

times:
  - plan: {verb: pleuvoir, tense: past, duration: {noun: heure, count: 3}, time: hier, front: time}
    text: Hier, il a plu pendant trois heures.
  - plan: {verb: partir, agent: nous, time: {and: [mai, printemps, matin, réunion, Noël, 2024]}}
    text: Nous partons en mai, au printemps, le matin, à la réunion, à Noël et en 2024.
  - plan: {verb: partir, agent: nous, time: {noun: heure, count: 15}}
    text: Nous partons à 15 heures.
  - plan: {verb: partir, agent: nous, time: 3 mai}
    text: Nous partons le 3 mai.
  - plan: {verb: partir, agent: nous, time: {noun: nuit, determiner: ce}}
    text: Nous partons cette nuit.
  - plan: {verb: partir, agent: nous, time: {noun: moment, determiner: ce}}
    text: Nous partons à ce moment.
  - plan: {verb: partir, agent: nous, time: {noun: lundi, describer: prochain}}
    text: Nous partons lundi prochain.
  - plan: {verb: partir, agent: nous, time: {noun: été, possessor: guerre}}
    text: Nous partons pendant l'été de la guerre.
  - plan: {verb: partir, agent: nous, time: {date: "2024-05-03T09:05"}}
    text: "Nous partons le 3 mai 2024 à 9\u00a0h\u00a005."
  - plan: {verb: partir, agent: nous, time: {date: "14:00"}}
    text: "Nous partons à 14\u00a0h."
  - plan: {verb: partir, agent: nous, time: {day: 1, month: mai}}
    text: Nous partons le 1er mai.
  - plan: {verb: partir, agent: nous, time: {weekday: lundi}}
    text: Nous partons lundi.
  - plan: {verb: partir, agent: nous, time: {month: mai, year: 2024}}
    text: Nous partons en mai 2024.
  - plan: {verb: partir, agent: nous, time: {day_part: soir}}
    text: Nous partons le soir.
  - plan: {verb: dormir, agent: nous, duration: {noun: journée, determiner: tout}}
    text: Nous dormons toute la journée.
  - plan: {verb: partir, agent: il, time: {verb: manger, preposition: après}}
    text: Il part après avoir mangé.
  - plan: {verb: partir, agent: il, time: {verb: manger, preposition: avant}}
    text: Il part avant de manger.
  - plan: {verb: partir, agent: nous, time: {verb: ouvrir, patient: porte, tense: future}, tense: future}
    text: Nous partirons quand la porte s'ouvrira.

other circumstances:
  - plan: {verb: partir, agent: il, purpose: {verb: dormir, preposition: afin que}}
    text: Il part afin de dormir.
  - plan: {verb: rester, agent: je, reason: {attribute: tard}}
    text: Je reste parce que c'est tard.
  - plan: {verb: rire, agent: je, time: {verb: ouvrir, patient: porte, preposition: quand}}
    text: Je ris quand la porte s'ouvre.
  - plan: {verb: fermer, tense: past, patient: école, reason: {and: [vent, pluie, orage]}}
    text: L'école a fermé à cause du vent, de la pluie et de l'orage.
  - plan: {verb: fermer, tense: past, patient: école, reason: {verb: neiger, tense: past}}
    text: L'école a fermé parce qu'il a neigé.
  - plan: {verb: s'arrêter, tense: past, agent: nous, purpose: {verb: se reposer}}
    text: Nous nous sommes arrêtés pour nous reposer.
  - plan: {verb: partir, agent: nous, condition: {verb: venir, agent: elle, tense: future}, tense: future}
    text: Nous partirons si elle vient.
  - plan: {verb: rester, agent: nous, condition: pluie}
    text: Nous restons en cas de pluie.
  - plan: {verb: partir, agent: nous, manner: {verb: courir}}
    text: Nous partons en courant.
  - plan: {verb: lutter, agent: nous, manner: {noun: courage}, accompaniment: {and: [Anne, Paul]}}
    text: Nous luttons avec courage avec Anne et Paul.
  - plan: {verb: parler, agent: il, manner: {noun: calme, definite: false}}
    text: Il parle avec calme.
  - plan: {verb: parler, agent: il, comparison: {verb: dormir, agent: il}}
    text: Il parle comme s'il dormait.
  - plan: {verb: voyager, agent: il, means: {noun: train, preposition: en}, perspective: expert}
    text: Il voyage en train en tant qu'expert.
  - plan: {verb: venir, agent: il, adjunct: [{noun: froid, as: concession}, {noun: midi, preposition: vers}]}
    text: Il vient malgré le froid vers midi.

lists:
  - plan: {agent: Anne, time: hier, front: time, tense: past, and: [{verb: chanter}, {verb: danser}]}
    text: Hier, Anne a chanté et a dansé.
  - plan: {verb: chanter, agent: {and: [Ana, Ben, Cy]}}
    text: Ana, Ben et Cy chantent.
  - plan: {carrier: {neither: [chat, {noun: chien, number: plural}]}, attribute: malade}
    text: Ni le chat ni les chiens ne sont malades.
  - plan: {carrier: {or: [table, chaise]}, attribute: neuf}
    text: La table ou la chaise est neuve.
  - plan: {carrier: {or: [tu, je]}, attribute: prêt}
    text: Toi ou moi sommes prêts.
  - plan: {carrier: {and: [table, chaise]}, attribute: {and: [neuf, beau]}}
    text: La table et la chaise sont neuves et belles.
  - plan: {carrier: {and: [table]}, attribute: {neither: [neuf, beau]}}
    text: La table n'est ni neuve ni belle.
  - plan: {verb: inviter, tense: past, agent: Ana, patient: {and: [Ben, je]}}
    text: Ana a invité Ben et moi.
  - plan: {verb: acheter, agent: il, theme: {neither: [{noun: pain}, {noun: eau}], definite: false}}
    text: Il n'achète ni pain ni eau.
  - plan: {noun: risque, qualifier: {and: [{noun: pluie}, {noun: orage, number: plural}], definite: false, preposition: de}}
    text: le risque de pluie et d'orages
  - plan: {or: [Anne, Paul], correlative: true}
    text: ou Anne ou Paul
  - plan: {sequence: [{text: a}, {text: b}]}
    text: a b
  - plan: {agent: Ana, tense: past, and: [{verb: ouvrir, patient: boîte}, {verb: sourire}, {verb: partir}]}
    text: Ana a ouvert la boîte, a souri et est partie.
  - plan: {agent: Anne, mood: interrogative, and: [{verb: chanter}, {verb: danser}]}
    text: "Est-ce qu'Anne chante et danse\u00a0?"
  - plan: {agent: Anne, neither: [{verb: chanter}, {verb: danser}, {verb: rire}]}
    text: Anne ne chante pas, ne danse pas et ne rit pas.
  - plan: {tense: past, but: [{verb: pleuvoir}, {verb: jouer, agent: nous}]}
    text: Il a plu, mais nous avons joué.
  - plan: {verb: essayer, agent: je, content: {and: [{verb: lire}, {verb: écrire}]}}
    text: J'essaie de lire et d'écrire.
  - plan: {verb: rester, agent: je, reason: {agent: Anne, and: [{verb: chanter}, {verb: danser}]}}
    text: Je reste parce qu'Anne chante et danse.
