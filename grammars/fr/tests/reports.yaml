# Phrases and clauses that reports are made of, by construction (model-labelled).

multi-word nouns:
  - {plan: {noun: carte bancaire internationale, number: plural}, text: les cartes bancaires internationales}
  - {plan: {noun: pièces détachées neuves}, text: les pièces détachées neuves}
  - plan: {noun: directeur général adjoint, gender: feminine, number: plural}
    text: les directrices générales adjointes
  - {plan: {noun: produit local non transformé, number: plural}, text: les produits locaux non transformés}
  - {plan: {noun: serveur web principal, number: plural}, text: les serveurs web principaux}
  - {plan: {noun: nouvel appartement meublé, number: plural}, text: les nouveaux appartements meublés}
  - {plan: {noun: nouveau client, gender: feminine, number: plural}, text: les nouvelles clientes}
  - {plan: {noun: dernière étape, definite: false}, text: une dernière étape}
  - {plan: {noun: prise USB-C, number: plural}, text: les prises USB-C}
  - {plan: {noun: accord franco-allemand, number: plural}, text: les accords franco-allemands}
  - {plan: {noun: zorglubisation rapide, number: plural}, text: les zorglubisations rapides}
  - {plan: {noun: mille, count: 3}, text: trois mille}
  - {plan: {noun: mille marin, count: 3}, text: trois milles marins}

strings with a number or a capital:
  - {plan: {verb: arriver, tense: past, agent: deux lettres}, text: Deux lettres sont arrivées.}
  - {plan: {verb: verser, agent: je, patient: 500 g de farine}, text: Je verse 500 g de farine.}
  - {plan: {noun: vingt et un jours, definite: true}, text: les vingt et un jours}
  - {plan: {verb: partir, agent: je, time: trois jours}, text: Je pars dans trois jours.}
  - {plan: {verb: voir, agent: je, patient: {noun: Le chat}}, text: Je vois le chat.}
  - {plan: {verb: dormir, agent: il, location: Dans le jardin, time: En mars}, text: Il dort dans le jardin en mars.}
  - {plan: {verb: vivre, agent: il, location: Des Moines}, text: Il vit à Des Moines.}

years:
  - {plan: {verb: régner, tense: past, agent: il, source: 1515, destination: 1547}, text: Il a régné de 1515 à 1547.}
  - {plan: {verb: dater, agent: pont, source: 1999}, text: Le pont date de 1999.}
  - plan: {verb: passer, agent: stock, source: 1500, destination: 2000}
    text: "Le stock passe de 1\u202f500 à 2\u202f000."
  - {plan: {noun: rapport, qualifier: 2023}, text: le rapport de 2023}
  - {plan: {verb: rester, agent: je, time: {year: 2030, preposition: jusqu'à}}, text: Je reste jusqu'en 2030.}
  - {plan: {verb: rester, agent: je, time: {noun: avril, preposition: jusqu'à}}, text: Je reste jusqu'en avril.}
  - plan: {verb: rester, agent: je, duration: {value: 2020, to: 2024, preposition: de}}
    text: Je reste de 2020 à 2024.

labels:
  - plan: {noun: train, apposition: {name: TER12, comma: false}, qualifier: {name: Lyon, preposition: pour}}
    text: le train TER12 pour Lyon
  - {plan: {verb: répondre, agent: nous, means: SMS}, text: Nous répondons par SMS.}
  - {plan: {noun: région, apposition: {name: Bretagne, comma: false}}, text: la région Bretagne}
  - {plan: {noun: fichier, classifier: CSV}, text: le fichier CSV}
  - {plan: {noun: taux, classifier: TVA}, text: le taux de TVA}
  - {plan: {noun: salle, classifier: 3}, text: la salle 3}
  - {plan: {noun: lot, apposition: {value: 1250, comma: false}}, text: le lot 1250}
  - {plan: {noun: vitamine, classifier: D}, text: la vitamine D}
  - {plan: {noun: serveur, classifier: web}, text: le serveur web}
  - {plan: {noun: agent, classifier: SNCF}, text: l'agent de la SNCF}
  - {plan: {verb: tourner, agent: tâche, location: {name: web-03}}, text: La tâche tourne sur web-03.}

complements with no article:
  - {plan: {noun: tasse, count: 2, qualifier: {and: [farine, eau]}}, text: deux tasses de farine et d'eau}
  - {plan: {noun: bouteille, qualifier: voisin}, text: la bouteille du voisin}
  - {plan: {noun: boîte, definite: false, qualifier: voisin}, text: une boîte du voisin}
  - {plan: {noun: bouteille, qualifier: eau}, text: la bouteille d'eau}
  - {plan: {noun: caisse, count: 2, qualifier: pomme}, text: deux caisses de pommes}
  - {plan: {noun: rondelle, count: 2, qualifier: citron}, text: deux rondelles de citron}
  - plan: {verb: venir, tense: past, agent: {noun: dizaine, definite: false, qualifier: femme}}
    text: Une dizaine de femmes sont venues.
  - {plan: {value: 2, unit: kilogram, qualifier: pomme}, text: "2\u00a0kilogrammes de pommes"}
  - {plan: {value: 3, unit: tonne, qualifier: CO2}, text: "3\u00a0tonnes de CO2"}
  - {plan: {noun: émission, number: plural, qualifier: CO2}, text: les émissions de CO2}
  - {plan: {noun: vin, classifier: Italie}, text: le vin d'Italie}
  - {plan: {noun: vin, classifier: Portugal}, text: le vin du Portugal}
  - {plan: {noun: ville, ordinal: 2, qualifier: France}, text: la deuxième ville de France}
  - {plan: {noun: roi, qualifier: Espagne}, text: le roi d'Espagne}
  - {plan: {verb: nager, agent: je, frequency: {value: 2, qualifier: semaine}}, text: Je nage deux fois par semaine.}
  - {plan: {noun: prix, qualifier: {noun: personne, preposition: par}}, text: le prix par personne}
  - {plan: {noun: examen, qualifier: {noun: conseil, preposition: par}}, text: l'examen par le conseil}
  - {plan: {verb: payer, agent: je, means: virement}, text: Je paie par virement.}
  - {plan: {noun: immeuble, qualifier: {noun: ascenseur, preposition: sans}}, text: l'immeuble sans ascenseur}
  - {plan: {adjective: exempt, qualifier: {noun: taxe, determiner: tout}}, text: exempt de toute taxe}
  - {plan: {verb: appeler, agent: vous, time: {noun: moment, determiner: tout}}, text: Vous appelez à tout moment.}

quantities:
  - plan: {verb: signaler, mood: imperative, patient: {noun: anomalie, determiner: tout}}
    text: Signale toute anomalie.
  - {plan: {noun: gâteau, determiner: tout, definite: true}, text: tout le gâteau}
  - {plan: {noun: ville, determiner: tout}, text: toute la ville}
  - plan: {verb: atteindre, agent: taux, patient: {value: 61, apposition: {noun: record, definite: false}}}
    text: "Le taux atteint 61, un record."
  - {plan: {verb: vendre, tense: past, agent: je, patient: {count: 8, qualifier: en}}, text: J'en ai vendu huit.}
  - plan: {noun: baisse, definite: false, qualifier: {value: 2, to: 4, unit: percent}}
    text: "une baisse de 2 à 4\u202f%"
  - plan: {verb: venir, tense: past, agent: {noun: électrice, count: {value: 40, unit: percent}}}
    text: "40\u202f% des électrices sont venues."
  - plan: {verb: voter, agent: {noun: population, count: {value: 40, unit: percent}}}
    text: "40\u202f% de la population vote."
  - {plan: {noun: client, possessor: nous, count: {value: 40, unit: percent}}, text: "40\u202f% de nos clients"}
  - {plan: {noun: alerte, describer: dernier, count: 3}, text: les trois dernières alertes}
  - {plan: {noun: voix, count: 1, describer: seul}, text: une seule voix}
  - {plan: {noun: mémoire, quantifier: le plus}, text: le plus de mémoire}
  - {plan: {noun: retard, quantifier: la plupart}, text: la plupart des retards}
  - {plan: {noun: femme, determiner: certain}, text: certaines femmes}
  - {plan: {verb: payer, agent: vous, patient: {noun: frais, determiner: aucun}}, text: Vous ne payez aucuns frais.}
  - {plan: {verb: dormir, agent: je, duration: {noun: nuit, quantifier: tout}}, text: Je dors toute la nuit.}
  - {plan: {noun: jour, count: {value: 2, to: 3}, preposition: entre}, text: entre deux et trois jours}
  - {plan: {noun: an, count: {value: 1, modifier: plus de}}, text: plus d'un an}
  - {plan: {carrier: délai, attribute: {noun: jour, count: 3}}, text: Le délai est de trois jours.}
  - {plan: {carrier: taux, attribute: 5}, text: Le taux est de 5.}
  - {plan: {verb: manquer, theme: {noun: pièce, count: 2}}, text: Il manque deux pièces.}
  - {plan: {verb: faire, patient: {value: 20, unit: celsius, style: short}}, text: "Il fait 20\u202f°C."}
  - {plan: {verb: finir, agent: équipe, attribute: {ordinal: 3}}, text: L'équipe finit troisième.}

comparisons:
  - plan: {verb: payer, agent: je, manner: {adverb: moins, modifier: {value: 5, currency: EUR}, than: Anne}}
    text: "Je paie 5\u00a0€ de moins qu'Anne."
  - {plan: {verb: travailler, agent: je, manner: {adverb: plus, than: Anne}}, text: Je travaille plus qu'Anne.}
  - plan: {verb: dépasser, agent: température, patient: {value: 30, unit: celsius, style: short, definite: true}}
    text: "La température dépasse les 30\u202f°C."
  - {plan: {carrier: équipe, attribute: relégué}, text: L'équipe est reléguée.}
  - {plan: {adjective: long, than: {past_participle: prévoir}}, text: plus long que prévu}
  - {plan: {adjective: long, than: {verb: annoncer, form: participle, time: hier}}, text: plus long qu'annoncé hier}
  - plan: {verb: vendre, agent: nous, time: 2020, patient: {noun: pain, quantifier: moins, than: 2019}}
    text: Nous vendons moins de pain en 2020 qu'en 2019.
  - plan: {adjective: fréquent, qualifier: {name: Italie, preposition: en}, than: {name: Espagne, as: location}}
    text: plus fréquent en Italie qu'en Espagne
  - plan: {verb: comparer, agent: nous, patient: prix, comparison: moyenne}
    text: Nous comparons le prix à la moyenne.

selected prepositions:
  - plan: {carrier: il, attribute: {adjective: favorable, qualifier: {verb: partir, agent: nous}}}
    text: Il est favorable à ce que nous partions.
  - {plan: {carrier: elle, attribute: habitué, content: {verb: attendre}}, text: Elle est habituée à attendre.}
  - plan: {carrier: eau, attribute: {adjective: froid, modifier: trop, qualifier: {verb: nager, agent: nous}}}
    text: L'eau est trop froide pour que nous nagions.
  - plan: {carrier: cuve, attribute: plein, extent: {value: 95, unit: percent}}
    text: "La cuve est pleine à 95\u202f%."
  - plan: {carrier: cuve, attribute: {adjective: plein, modifier: {value: 95, unit: percent}}}
    text: "La cuve est pleine à 95\u202f%."
  - plan: {verb: achever, patient: pont, extent: {value: 80, unit: percent, preposition: à}}
    text: "Le pont est achevé à 80\u202f%."
  - plan: {verb: s'élever, agent: facture, patient: {value: 90, currency: EUR}}
    text: "La facture s'élève à 90\u00a0€."
  - plan: {verb: équiper, patient: cuisine, instrument: {noun: four, definite: false}}
    text: La cuisine est équipée d'un four.
  - plan: {verb: remplacer, agent: nous, patient: beurre, instrument: {noun: huile, definite: false}}
    text: Nous remplaçons le beurre par de l'huile.
  - {plan: {verb: multiplier, voice: passive, patient: prix, extent: 2}, text: Le prix est multiplié par 2.}
  - {plan: {verb: rouler, agent: train, manner: {value: 90, unit: km/h}}, text: "Le train roule à 90\u202fkm/h."}
  - {plan: {verb: gagner, agent: Lyon, manner: {won: 2, lost: 1}}, text: Lyon gagne 2-1.}
  - {plan: {verb: conduire, agent: elle, manner: prudence}, text: Elle conduit avec prudence.}
  - {plan: {verb: durer, agent: film, duration: PT2H}, text: Le film dure deux heures.}
  - {plan: {verb: assister, agent: je, patient: client}, text: J'assiste le client.}
  - {plan: {verb: assister, agent: je, patient: match}, text: J'assiste au match.}
  - {plan: {verb: différer, patient: paiement}, text: Le paiement est différé.}
  - plan: {verb: répondre, agent: je, patient: {noun: sottise, definite: false, preposition: none}}
    text: Je réponds une sottise.
  - {plan: {verb: l'emporter, tense: past, agent: elles, patient: Paul}, text: Elles l'ont emporté sur Paul.}

places and times:
  - plan: {verb: ouvrir, agent: nous, exception: {verb: neiger, preposition: si}}
    text: "Nous ouvrons, sauf s'il neige."
  - plan: {verb: livrer, agent: nous, inclusion: {and: [Corse, Guyane], preposition: en}}
    text: "Nous livrons, y compris en Corse et en Guyane."
  - {plan: {verb: livrer, agent: nous, exception: en hiver}, text: "Nous livrons, sauf en hiver."}
  - plan: {verb: livrer, agent: nous, exception: {noun: dimanche, definite: true, preposition: hormis}}
    text: "Nous livrons, hormis le dimanche."
  - plan: {verb: vivre, agent: nous, location: Lyon, substitution: {name: Paris, preposition: à}}
    text: Nous vivons à Lyon plutôt qu'à Paris.
  - {plan: {verb: pleuvoir, comparison: {year: 2019, preposition: en}}, text: Il pleut comme en 2019.}
  - {plan: {verb: parler, agent: je, time: cérémonie}, text: Je parle lors de la cérémonie.}
  - {plan: {verb: partir, agent: je, time: aube}, text: Je pars à l'aube.}
  - plan: {verb: vivre, agent: il, location: {name: Italie, describer: {adjective: ensoleillé, comma: true}}}
    text: "Il vit en Italie, ensoleillée."
  - {plan: {verb: venir, agent: {name: Anne, describer: {adjective: jeune, comma: true}}}, text: "Anne, jeune, vient."}
  - plan: {carrier: maison, location: {value: 500, unit: meter, qualifier: plage}}
    text: "La maison est à 500\u00a0mètres de la plage."
  - plan: {verb: se situer, agent: maison, distance: {noun: kilomètre, count: 2, qualifier: gare}}
    text: La maison se situe à deux kilomètres de la gare.
  - {plan: {carrier: cave, location: sous-sol}, text: La cave est au sous-sol.}
  - plan: {verb: partir, agent: je, time: {noun: jour, count: 5, qualifier: {noun: fête, preposition: avant}}}
    text: Je pars cinq jours avant la fête.
  - plan: {verb: partir, agent: je, time: {noun: fête, preposition: après, measure: {noun: jour, count: 2}}}
    text: Je pars deux jours après la fête.
  - {plan: {verb: livrer, agent: nous, time: {noun: heure, count: 48}}, text: Nous livrons dans 48 heures.}
  - plan: {verb: livrer, agent: nous, time: {noun: jour, count: 5, describer: ouvré}}
    text: Nous livrons dans cinq jours ouvrés.
  - {plan: {verb: payer, agent: je, time: {noun: visite, determiner: chaque}}, text: Je paie lors de chaque visite.}
  - {plan: {verb: dormir, agent: je, time: trajet}, text: Je dors pendant le trajet.}
  - {plan: {verb: ouvrir, agent: nous, frequency: lundi}, text: Nous ouvrons le lundi.}
  - plan: {verb: attendre, agent: tu, time: {preposition: depuis}, ask: time, inversion: true}
    text: "Depuis quand attends-tu\u00a0?"
  - plan: {verb: attendre, agent: tu, duration: {preposition: depuis}, ask: duration, inversion: true}
    text: "Depuis combien de temps attends-tu\u00a0?"
  - plan: {verb: aller, agent: tu, destination: {preposition: jusqu'à}, ask: destination, inversion: true}
    text: "Jusqu'où vas-tu\u00a0?"
  - {plan: {verb: se trouver, agent: gare, ask: location, inversion: true}, text: "Où se trouve la gare\u00a0?"}

word order:
  - {plan: {noun: risque, definite: false, describer: élevé, classifier: chute}, text: un risque élevé de chute}
  - {plan: {verb: laver, tense: past, patient: verre, manner: mal}, text: Le verre a été mal lavé.}
  - plan: {verb: rénover, tense: past, patient: maison, modifier: entièrement}
    text: La maison a été entièrement rénovée.
  - {plan: {verb: accueillir, tense: past, patient: projet, modifier: bien}, text: Le projet a été bien accueilli.}
  - {plan: {verb: recevoir, tense: past, patient: colis, modifier: bien}, text: Le colis a bien été reçu.}
  - plan: {verb: avertir, voice: passive, recipient: client, matter: retard, agent: vendeur}
    text: Le client est averti du retard par le vendeur.
  - plan: {verb: réduire, voice: passive, patient: prix, extent: {noun: moitié}, agent: vendeur}
    text: Le prix est réduit de moitié par le vendeur.
  - plan: {verb: corriger, voice: passive, patient: erreur, manner: manuellement, agent: vendeur}
    text: L'erreur est corrigée manuellement par le vendeur.
  - plan: {verb: faire, agent: je, content: {verb: cuire, agent: riz, duration: {noun: heure, count: 1}}}
    text: Je fais cuire le riz pendant une heure.

restriction and negation:
  - plan: {verb: recevoir, tense: past, agent: je, modifier: que, patient: {noun: colis, count: 1}}
    text: Je n'ai reçu qu'un colis.
  - plan: {verb: avoir, agent: je, modifier: [plus, que], patient: {noun: colis, count: 2}}
    text: Je n'ai plus que deux colis.
  - plan: {verb: avoir, agent: je, patient: {noun: colis, count: {value: 2, modifier: que}}}
    text: Je n'ai que deux colis.
  - plan: {verb: livrer, agent: nous, polarity: negative, location: {name: Paris, limiter: que}}
    text: Nous ne livrons pas qu'à Paris.
  - {plan: {verb: répondre, tense: past, agent: il, modifier: toujours pas}, text: Il n'a toujours pas répondu.}
  - {plan: {verb: répondre, agent: il, modifier: absolument, polarity: negative}, text: Il ne répond absolument pas.}
  - {plan: {verb: s'asseoir, modal: vouloir, mood: imperative}, text: Veuillez vous asseoir.}
  - {plan: {verb: fumer, modal: vouloir, mood: imperative, polarity: negative}, text: Veuillez ne pas fumer.}

embedded clauses:
  - plan: {noun: homme, qualifier: {verb: vouloir, agent: je, content: {verb: voir, patient: sœur}, gap: content.patient.possessor}}
    text: l'homme dont je veux voir la sœur
  - plan: {verb: vouloir, agent: tu, content: {verb: acheter, patient: pomme}, ask: content.patient.count, inversion: true}
    text: "Combien de pommes veux-tu acheter\u00a0?"
  - plan: {noun: lettre, qualifier: {verb: signer, form: participle, agent: Anne, gap: patient}}
    text: la lettre signée par Anne
  - plan: {noun: élève, number: plural, qualifier: {verb: habiter, form: gerund, gap: agent, location: Paris}}
    text: les élèves habitant à Paris
  - plan: {noun: pâte, qualifier: {verb: faire, tense: past, agent: je, content: {verb: lever}, gap: content.agent}}
    text: la pâte que j'ai fait lever
  - plan: {noun: femme, qualifier: {verb: voir, tense: past, agent: je, content: {verb: partir}, gap: content.agent}}
    text: la femme que j'ai vue partir
  - plan: {verb: faire, agent: tu, content: {verb: rire}, ask: content.agent}
    text: "Qui est-ce que tu fais rire\u00a0?"
  - plan: {verb: appeler, agent: elles, condition: {attribute: nécessaire, form: verbless}}
    text: Elles appellent si nécessaire.
  - plan: {and: [{carrier: {noun: roue, qualifier: vélo, id: r}, attribute: usé}, {verb: grincer, agent: {id: r}}]}
    text: La roue du vélo est usée et grince.
  - {plan: {verb: prolonger, tense: past, patient: contrat}, text: Le contrat a été prolongé.}

adjectives as circumstances:
  - {plan: {verb: venir, agent: elles, condition: {adjective: possible}}, text: Elles viennent si possible.}
  - {plan: {verb: venir, agent: elles, concession: {adjective: malade}}, text: Elles viennent bien que malades.}
  - {plan: {verb: partir, agent: elles, reason: {adjective: malade}}, text: Elles partent parce que malades.}
  - plan: {verb: venir, agent: elle, co_event: {past_participle: accompagner, qualifier: chien}}
    text: "Elle vient, accompagnée du chien."
  - plan: {verb: vendre, voice: passive, patient: maison, manner: {adjective: meublé}}
    text: La maison est vendue meublée.
  - {plan: {verb: servir, mood: imperative, patient: soupe, manner: {adjective: chaud}}, text: Sers la soupe chaude.}
  - {plan: {verb: parler, agent: elle, manner: {adjective: fort}}, text: Elle parle fort.}
  - {plan: {verb: coûter, agent: voitures, attribute: cher}, text: Les voitures coûtent cher.}

complements of nouns and participles:
  - plan: {noun: maison, describer: {past_participle: construire, qualifier: {year: 1990}}}
    text: la maison construite en 1990
  - plan: {noun: lettre, describer: {past_participle: dater, qualifier: {date: "2024-03-05"}}}
    text: la lettre datée du 5 mars 2024
  - {plan: {noun: allergie, qualifier: lait}, text: l'allergie au lait}
  - {plan: {noun: allergie, qualifier: enfant}, text: l'allergie de l'enfant}
  - {plan: {noun: tendance, qualifier: {verb: baisser}}, text: la tendance à baisser}
  - {plan: {noun: risque, definite: false, qualifier: chute}, text: un risque de chute}
  - {plan: {verb: aller, agent: je, destination: gare Saint-Lazare}, text: Je vais à la gare Saint-Lazare.}
  - {plan: {verb: aller, agent: je, destination: {name: aéroport de Lyon}}, text: Je vais à l'aéroport de Lyon.}
  - {plan: {verb: peindre, agent: van Gogh}, text: Van Gogh peint.}
  - {plan: {verb: venir, tense: past, agent: madame Dupont}, text: Madame Dupont est venue.}

gender of another person:
  - {plan: {noun: sœur, qualifier: président}, text: la sœur du président}
  - {plan: {carrier: Anne, attribute: {noun: candidat, preposition: avec}}, text: Anne est avec le candidat.}

refused:
  - {plan: {noun: deux chats, count: 2}, error: [deux chats, starts with a number]}
  - {plan: {value: 1, to: 2, preposition: between}, error: [between, entre]}
  - {plan: {noun: chat, than: Paul}, error: [than, plus]}
  - {plan: {verb: venir, agent: {name: Paul, limiter: que}}, error: [que, subject]}
  - {plan: {verb: venir, agent: je, accompaniment: {name: Paul, limiter: seul}}, error: [seul, seulement]}
  - plan: {noun: ville, qualifier: {verb: vivre, agent: je, form: gerund, gap: location}}
    error: [gap, subject]
