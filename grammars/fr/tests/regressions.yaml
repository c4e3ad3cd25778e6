# Ordinary plans, by the kind of fault that they guard against (model-labelled).

measures:
  - plan: {noun: zorglub, count: {value: 5, unit: gram}}
    text: "5\u00a0grammes de zorglub"
  - {plan: {noun: poulet, count: {value: 500, unit: gram}}, text: "500\u00a0grammes de poulet"}
  - {plan: {noun: saumon, count: {value: 300, unit: gram}}, text: "300\u00a0grammes de saumon"}
  - {plan: {noun: paracétamol, gender: masculine, count: {value: 500, unit: milligram}}, text: "500\u00a0milligrammes de paracétamol"}
  - {plan: {noun: sauce, count: {value: 20, unit: centiliter}}, text: "20 centilitres de sauce"}
  - plan: {noun: agneau, count: {value: 800, unit: gram}}
    text: "800\u00a0grammes d'agneau"
  - plan: {noun: ibuprofène, gender: masculine, count: {value: 200, unit: milligram}}
    text: "200\u00a0milligrammes d'ibuprofène"
  - plan: {noun: fromage, count: {value: 100, unit: gram}}
    text: "100\u00a0grammes de fromage"
  - plan: {noun: corde, count: {value: 30, unit: meter}}
    text: "30\u00a0mètres de corde"
  - plan: {noun: vol, count: {value: 2, unit: hour}}
    text: "2\u00a0heures de vol"
  - plan: {noun: pomme, count: {value: 2, unit: kilogram}}
    text: "2\u00a0kilogrammes de pommes"
  - plan: {noun: poulet, countable: true, count: {value: 9, unit: kilogram}}
    text: "9\u00a0kilogrammes de poulets"
  - plan: {verb: vendre, agent: tu, theme: ciseaux, ask: theme.count}
    text: "Combien de paires de ciseaux est-ce que tu vends\u00a0?"
  - plan: {noun: ciseaux, count: 1}
    text: "une paire de ciseaux"
  - plan: {verb: tomber, tense: past, agent: {noun: lunettes, count: 2}}
    text: "Deux paires de lunettes sont tombées."

complements of adjectives:
  - plan: {past_participle: adapter, qualifier: usage}
    text: "adapté à l'usage"
  - plan: {adjective: différent, than: original}
    text: "différent de l'original"
  - {plan: {carrier: il, attribute: {adjective: allergique, qualifier: lait}}, text: "Il est allergique au lait."}
  - {plan: {carrier: appareil, attribute: {adjective: compatible, qualifier: système}}, text: "L'appareil est compatible avec le système."}
  - {plan: {carrier: prix, attribute: {adjective: supérieur, qualifier: moyenne}}, text: "Le prix est supérieur à la moyenne."}
  - {plan: {carrier: prix, attribute: {adjective: identique, qualifier: moyenne}}, text: "Le prix est identique à la moyenne."}
  - {plan: {carrier: il, attribute: {adjective: favorable, qualifier: projet}}, text: "Il est favorable au projet."}
  - {plan: {carrier: tissu, attribute: {adjective: résistant, qualifier: eau}}, text: "Le tissu est résistant à l'eau."}
  - {plan: {carrier: il, attribute: {adjective: éligible, qualifier: aide}}, text: "Il est éligible à l'aide."}
  - {plan: {carrier: prix, attribute: {adjective: comparable, qualifier: moyenne}}, text: "Le prix est comparable à la moyenne."}
  - {plan: {carrier: équipe, attribute: {adjective: prêt, qualifier: départ}}, text: ["L'équipe est prête au départ.", "L'équipe est prête pour le départ."]}
  - {plan: {carrier: prix, attribute: {adjective: égal, qualifier: moyenne}}, text: "Le prix est égal à la moyenne."}
  - plan: {adjective: fidèle, qualifier: client}
    text: "fidèle au client"
  - plan: {adjective: conforme, qualifier: norme}
    text: "conforme à la norme"
  - plan: {adjective: incompatible, qualifier: grossesse}
    text: "incompatible avec la grossesse"
  - plan: {adjective: sensible, qualifier: {and: [froid, lumière]}}
    text: "sensible au froid et à la lumière"
  - plan: {adjective: fier, qualifier: résultat}
    text: "fier du résultat"
  - plan: {adjective: utile, degree: superlative, qualifier: {noun: outil, number: plural}}
    text: "le plus utile des outils"

subjunctive:
  - {plan: {verb: s'indigner, agent: il, content: {verb: partir, agent: tu}}, text: "Il s'indigne que tu partes."}
  - {plan: {verb: s'inquiéter, agent: il, content: {verb: partir, agent: tu}}, text: "Il s'inquiète que tu partes."}
  - plan: {verb: se réjouir, agent: il, content: {verb: venir, agent: tu}}
    text: "Il se réjouit que tu viennes."
  - plan: {verb: s'agacer, agent: il, content: {verb: venir, agent: tu}}
    text: "Il s'agace que tu viennes."
  - plan: {verb: s’étonner, agent: il, content: {verb: venir, agent: tu}}
    text: "Il s'étonne que tu viennes."
  - plan: {verb: se féliciter, agent: il, content: {verb: venir, agent: tu}}
    text: "Il se félicite que tu viennes."
  - plan: {verb: s'alarmer, agent: il, content: {verb: venir, agent: tu}}
    text: "Il s'alarme que tu viennes."

place names:
  - {plan: {verb: vivre, agent: il, location: Yvelines}, text: "Il vit dans les Yvelines."}
  - {plan: {verb: vivre, agent: il, location: Hérault}, text: "Il vit dans l'Hérault."}
  - {plan: {verb: vivre, agent: il, location: Seine-Saint-Denis}, text: "Il vit en Seine-Saint-Denis."}
  - {plan: {verb: vivre, agent: il, location: Calvados}, text: "Il vit dans le Calvados."}
  - {plan: {verb: dormir, agent: il, location: {name: Hôtel Bellevue, definite: true, gender: masculine}}, text: ["Il dort à l'Hôtel Bellevue.", "Il dort dans l'Hôtel Bellevue."]}
  - plan: {verb: vivre, agent: il, location: Aude}
    text: "Il vit dans l'Aude."
  - plan: {verb: travailler, agent: il, location: Hôpital Necker}
    text: "Il travaille à l'Hôpital Necker."
  - plan: {verb: étudier, agent: il, location: Université Laval}
    text: "Il étudie à l'Université Laval."
  - plan: {verb: dormir, agent: il, location: {name: Villa Médicis, definite: true, gender: feminine}}
    text: "Il dort à la Villa Médicis."
  - plan: {verb: travailler, agent: il, location: {name: ABCD, definite: true, gender: feminine}}
    text: "Il travaille à l'ABCD."
  - plan: {verb: gagner, agent: Lyon, location: domicile}
    text: "Lyon gagne à domicile."
  - plan: {verb: dormir, agent: il, location: prison}
    text: "Il dort en prison."

inversion with je:
  - {plan: {verb: entrer, modal: pouvoir, mood: interrogative, inversion: true, agent: je}, text: "Puis-je entrer\u00a0?"}
  - {plan: {verb: signer, modal: devoir, mood: interrogative, inversion: true, agent: je}, text: "Dois-je signer\u00a0?"}
  - {plan: {verb: gagner, tense: past, mood: interrogative, inversion: true, agent: je}, text: "Ai-je gagné\u00a0?"}
  - {plan: {verb: entrer, modal: pouvoir, tense: conditional, mood: interrogative, inversion: true, agent: je}, text: "Pourrais-je entrer\u00a0?"}
  - plan: {verb: être, attribute: prêt, mood: interrogative, inversion: true, agent: je}
    text: "Suis-je prêt\u00a0?"
  - plan: {verb: venir, tense: future, mood: interrogative, inversion: true, agent: je}
    text: "Viendrai-je\u00a0?"
  - plan: {verb: partir, modal: aller, mood: interrogative, inversion: true, agent: je}
    text: "Vais-je partir\u00a0?"
  - plan: {verb: avoir raison, mood: interrogative, inversion: true, agent: je}
    text: "Ai-je raison\u00a0?"
  - plan: {verb: entrer, modal: pouvoir, polarity: negative, mood: interrogative, inversion: true, agent: je}
    text: "Ne puis-je pas entrer\u00a0?"
  - plan: {verb: dormir, mood: interrogative, inversion: true, agent: je}
    text: "Est-ce que je dors\u00a0?"
  - plan: {agent: Anne, mood: interrogative, inversion: true, and: [{verb: chanter}, {verb: danser}]}
    text: "Anne chante-t-elle et danse-t-elle\u00a0?"

modifiers of a whole list, and predicate nouns:
  - {plan: {verb: chanter, agent: {and: [Anne, Paul], apposition: {noun: voisin, number: plural}}}, text: "Anne et Paul, les voisins, chantent."}
  - {plan: {and: [table, chaise], qualifier: {verb: vendre, tense: past, agent: je, gap: patient}}, text: "la table et la chaise que j'ai vendues"}
  - {plan: {carrier: {and: [chêne, pin]}, attribute: {noun: arbre, definite: false}}, text: "Le chêne et le pin sont des arbres."}
  - {plan: {carrier: {and: [Lyon, Lille]}, attribute: {noun: ville, definite: false}}, text: "Lyon et Lille sont des villes."}
  - plan: {and: [Anne, Marie], apposition: voisin}
    text: "Anne et Marie, les voisines"
  - plan: {and: [lit, table, chaise], qualifier: {verb: vendre, tense: past, agent: je, gap: patient}}
    text: "le lit, la table et la chaise que j'ai vendus"
  - plan: {and: [tu, je], qualifier: {verb: chanter, gap: agent}}
    text: "toi et moi qui chantons"
  - plan: {and: [tu, Paul], qualifier: {verb: chanter, gap: agent}}
    text: "toi et Paul, qui chantez"
  - plan: {or: [table, chaise], qualifier: {verb: tomber, tense: past, gap: agent}}
    text: "la table ou la chaise qui est tombée"
  - plan: {and: [tasse, soucoupe], qualifier: {noun: étagère, preposition: sur}}
    text: "la tasse et la soucoupe sur l'étagère"
  - plan: {carrier: {and: [lait, vin]}, attribute: {noun: boisson, definite: false}}
    text: "Le lait et le vin sont des boissons."
  - plan: {carrier: {and: [Anne, Paul]}, attribute: {noun: équipe, definite: false}}
    text: "Anne et Paul sont une équipe."
  - plan: {carrier: elles, attribute: plombier}
    text: "Elles sont plombières."
  - plan: {carrier: ce, attribute: médecin}
    text: "C'est un médecin."

time expressions:
  - {plan: {verb: payer, tense: past, agent: nous, time: {noun: jour, count: 4, preposition: plus tard}}, text: "Nous avons payé quatre jours plus tard."}
  - {plan: {verb: payer, tense: future, agent: nous, time: demain, adjunct: {noun: matin, as: time}}, text: "Nous paierons demain matin."}
  - {plan: {noun: météo, qualifier: demain}, text: "la météo de demain"}
  - {plan: {verb: ouvrir, agent: nous, exception: demain}, text: ["Nous ouvrons, sauf demain.", "Nous ouvrons sauf demain."]}
  - plan: {verb: payer, agent: nous, time: {noun: semaine, count: 2, preposition: plus tôt}}
    text: "Nous payons deux semaines plus tôt."
  - plan: {verb: payer, agent: nous, time: {noun: mois, count: 1, preposition: auparavant}}
    text: "Nous payons un mois auparavant."
  - plan: {verb: payer, agent: nous, time: lundi, adjunct: {noun: soir, as: time}, reason: grève}
    text: "Nous payons lundi soir à cause de la grève."
  - plan: {verb: payer, agent: nous, tense: future, time: {noun: jour, count: 3}}
    text: "Nous paierons dans trois jours."
  - plan: {verb: payer, agent: nous, tense: past, time: {noun: jour, count: 3}}
    text: "Nous avons payé en trois jours."
  - plan: {verb: payer, agent: nous, time: {noun: mois, postdeterminer: prochain, determiner: none}}
    text: "Nous payons le mois prochain."
  - plan: {verb: payer, agent: nous, time: {noun: juin, postdeterminer: prochain}}
    text: "Nous payons en juin prochain."
  - plan: {verb: payer, agent: nous, time: après-midi}
    text: "Nous payons l'après-midi."
  - plan: {noun: après-midi}
    text: "l'après-midi"
  - plan: {noun: lundi de Pâques}
    text: "le lundi de Pâques"
  - plan: {noun: lundi, describer: noir}
    text: "le lundi noir"
  - plan: {noun: journal, possessor: hier}
    text: "le journal d'hier"
  - plan: {verb: penser, agent: je, patient: demain}
    text: "Je pense à demain."
  - plan: {adjective: chaud, than: hier}
    text: "plus chaud qu'hier"

perfect participle:
  - {plan: {verb: sortir, agent: elle, tense: past, co_event: {verb: payer, perfect: true}, front: co_event}, text: "Ayant payé, elle est sortie."}
  - plan: {verb: sortir, agent: elle, co_event: {verb: se lever, perfect: true}, front: co_event}
    text: "S'étant levée, elle sort."
  - plan: {verb: dormir, agent: ils, co_event: {verb: arriver, perfect: true}, front: co_event}
    text: "Étant arrivés, ils dorment."
  - plan: {verb: sortir, agent: elle, co_event: {verb: chanter}}
    text: "Elle sort, en chantant."

compound plurals:
  - {plan: {noun: timbre-poste, gender: masculine, count: 2}, text: "deux timbres-poste"}
  - plan: {noun: pause-café, count: 2}
    text: "deux pauses-café"
  - plan: {noun: assurance-vie, count: 2}
    text: "deux assurances-vie"
  - plan: {noun: ticket-restaurant, count: 2}
    text: "deux tickets-restaurant"
  - plan: {noun: station-service, count: 2}
    text: "deux stations-service"
  - plan: {noun: compte épargne, count: 2}
    text: "deux comptes épargne"

possessive pronouns:
  - {plan: {carrier: valise, attribute: {possessor: je}}, text: ["La valise est la mienne.", "La valise est à moi."]}
  - {plan: {carrier: {noun: valise, number: plural}, attribute: {possessor: nous}}, text: ["Les valises sont les nôtres.", "Les valises sont à nous."]}
  - plan: {carrier: {noun: clé, number: plural}, attribute: {possessor: tu}}
    text: "Les clés sont les tiennes."
  - plan: {carrier: valise, attribute: {possessor: Anne}}
    text: "La valise est celle d'Anne."
  - plan: {carrier: vélo, possessor: Anne}
    text: "Le vélo est à Anne."
  - plan: {carrier: vélo, possessor: je}
    text: "Le vélo est à moi."

standard of comparison:
  - plan: {carrier: loyer, attribute: {adjective: élevé, than: {name: Paris, preposition: à}}}
    text: Le loyer est plus élevé qu'à Paris.
  - {plan: {noun: économie, ordinal: 1, describer: {adjective: grand, degree: superlative}}, text: la plus grande économie}
  - plan: {adjective: cher, than: {name: France, as: location}}
    text: "plus cher qu'en France"
  - plan: {adjective: cher, than: {year: 2019}}
    text: "plus cher qu'en 2019"
  - plan: {adjective: cher, than: {value: 2019, preposition: en}}
    text: "plus cher qu'en 2019"
  - plan: {adjective: cher, than: à Lyon}
    text: "plus cher qu'à Lyon"
  - plan: {adverb: vite, degree: equative, than: {noun: train, preposition: en}}
    text: "aussi vite qu'en train"
  - plan: {adjective: supérieur, than: moyenne}
    text: "supérieur à la moyenne"
  - plan: {adjective: inférieur, than: seuil, modifier: {value: 5, unit: percent}}
    text: "inférieur de 5\u202f% au seuil"
  - plan: {adjective: antérieur, than: guerre, polarity: negative}
    text: "pas antérieur à la guerre"
  - plan: {adjective: supérieur, degree: equative}
    error: [supérieur, equative]
  - plan: {noun: étage, describer: {adjective: supérieur, degree: comparative}}
    text: "l'étage supérieur"
  - plan: {adjective: meilleur, than: Paul}
    text: "meilleur que Paul"
  - plan: {adjective: meilleur, than: Paul, polarity: negative}
    text: "moins bon que Paul"
  - plan: {adverb: mieux, than: Paul, degree: equative}
    text: "aussi bien que Paul"
  - plan: {noun: ville, ordinal: 2, describer: {adjective: grand, degree: superlative}}
    text: "la deuxième plus grande ville"
  - plan: {adjective: en hausse, modifier: {value: 5, unit: percent}}
    text: "en hausse de 5\u202f%"
  - plan: {adjective: âgé, modifier: {noun: an, count: 3}}
    text: "âgé de trois ans"

periods and years:
  - {plan: {verb: arriver, agent: il, tense: past, time: {noun: trimestre, ordinal: 3}}, text: Il est arrivé au troisième trimestre.}
  - {plan: {noun: résultat, qualifier: {value: 2019, preposition: depuis}}, text: le résultat depuis 2019}
  - plan: {verb: payer, agent: nous, time: {noun: semestre, ordinal: 1, qualifier: 2024}}
    text: "Nous payons au premier semestre de 2024."
  - plan: {verb: payer, agent: nous, time: {noun: trimestre, describer: second}}
    text: "Nous payons au second trimestre."
  - plan: {verb: payer, agent: nous, time: {noun: trimestre, describer: prochain}}
    text: "Nous payons le trimestre prochain."
  - plan: {verb: payer, agent: nous, time: T3}
    text: "Nous payons au T3."
  - plan: {noun: vente, qualifier: {value: 2020, preposition: avant}}
    text: "la vente avant 2020"

countries and territories:
  - {plan: {verb: vivre, agent: il, location: Bermudes}, text: Il vit aux Bermudes.}
  - {plan: {verb: vivre, agent: il, location: Guinée équatoriale}, text: Il vit en Guinée équatoriale.}

common nouns of unknown gender:
  - {plan: {noun: PIB}, text: le PIB}
  - {plan: {noun: TVA}, text: la TVA}
  - {plan: {noun: superviseur}, text: le superviseur}
  - {plan: {noun: lâcheté}, text: la lâcheté}

demonstrative subject:
  - plan: {carrier: ils, attribute: {noun: chat, definite: false}}
    text: "Ce sont des chats."
  - plan: {carrier: elle, attribute: {noun: ville, definite: false}, tense: imperfect}
    text: "C'était une ville."
  - plan: {carrier: il, attribute: {noun: médecin, definite: false, describer: bon}}
    text: "C'est un bon médecin."
  - plan: {carrier: il, attribute: {noun: vin, definite: false, countable: false}}
    text: "C'est du vin."
  - plan: {carrier: il, attribute: {noun: chat, definite: false}, mood: interrogative, inversion: true}
    text: "Est-ce un chat\u00a0?"
  - plan: {carrier: tu, attribute: {noun: chat, definite: false}}
    text: "Tu es un chat."

adverbs:
  - plan: {verb: venir, agent: il, modifier: également, polarity: negative}
    text: "Il ne vient pas non plus."
  - plan: {verb: venir, agent: personne, modifier: aussi}
    text: "Personne ne vient non plus."
  - plan: {verb: venir, agent: il, modifier: aussi, frequency: jamais}
    text: "Il ne vient jamais non plus."
  - plan: {verb: venir, agent: il, modifier: aussi}
    text: "Il vient aussi."
  - plan: {verb: partir, agent: elle, connective: puis}
    text: "Puis elle part."
  - plan: {and: [{verb: frapper, agent: Anne}, {verb: ouvrir, agent: Paul, connective: ensuite}]}
    text: "Anne frappe et ensuite Paul ouvre."
  - plan: {verb: demander, agent: nous, recipient: Paul, content: {verb: attendre, connective: cependant}}
    text: "Nous demandons à Paul d'attendre, cependant."

languages:
  - plan: {verb: parler, agent: il, patient: anglais}
    text: "Il parle anglais."
  - plan: {verb: parler, agent: il, theme: wolof, polarity: negative}
    text: "Il ne parle pas wolof."
  - plan: {verb: parler, agent: il, theme: {and: [russe, italien]}}
    text: "Il parle russe et italien."
  - plan: {verb: parler, agent: il, theme: {noun: allemand, definite: false, describer: parfait}}
    text: "Il parle un allemand parfait."
  - plan: {verb: parler, agent: il, matter: français}
    text: "Il parle du français."

quantities:
  - plan: {noun: vin, quantifier: plusieurs}
    text: "plusieurs vins"
  - plan: {noun: vin, quantifier: plusieurs, count: 3}
    error: [plusieurs, count]
  - plan: {verb: venir, tense: past, agent: {noun: million, count: 2, qualifier: {noun: femme, number: plural, definite: false}}}
    text: "Deux millions de femmes sont venues."
  - plan: {verb: gagner, agent: {noun: équipe, definite: false, qualifier: {noun: femme, number: plural, definite: false}}}
    text: "Une équipe de femmes gagne."

extent:
  - plan: {verb: augmenter, tense: past, agent: prix, extent: {value: 12, unit: percent}}
    text: "Le prix a augmenté de 12\u202f%."
  - plan: {verb: augmenter, tense: past, agent: prix, extent: {value: 20, unit: percent}, source: 5, destination: 6}
    text: "Le prix a augmenté de 20\u202f%, de 5 à 6."
  - plan: {verb: augmenter, tense: past, agent: prix, extent: 1, destination: 6, time: 2024}
    text: "Le prix a augmenté de 1, à 6, en 2024."
  - plan: {verb: augmenter, tense: past, agent: prix, extent: {noun: point, count: 3}}
    text: "Le prix a augmenté de trois points."
  - plan: {verb: augmenter, tense: past, agent: prix, extent: moitié}
    text: "Le prix a augmenté de moitié."
  - plan: {verb: augmenter, tense: past, agent: prix, ask: extent}
    text: "De combien est-ce que le prix a augmenté\u00a0?"
  - plan: {verb: tomber, agent: effectif, destination: {noun: salarié, count: 8}}
    text: "L'effectif tombe à 8 salariés."

zero as negation:
  - plan: {verb: venir, tense: past, agent: {noun: cliente, count: 0, negate_zero: true}}
    text: "Aucune cliente n'est venue."
  - plan: {verb: lire, agent: je, patient: {noun: lettre, possessor: vous, count: 0, negate_zero: true}}
    text: "Je ne lis aucune de vos lettres."
  - plan: {existential: true, theme: {noun: frais, count: 0, negate_zero: true}}
    text: "Il n'y a aucuns frais."
  - plan: {verb: avoir, agent: je, theme: {count: 0, negate_zero: true}}
    text: "Je n'en ai aucun."
  - plan: {noun: messages, count: 0, negate_zero: true}
    text: "aucun message"
  - plan: {verb: finir, agent: test, accompaniment: {noun: erreur, count: 0, negate_zero: true}}
    text: "Le test finit sans aucune erreur."
  - plan: {verb: avoir, agent: je, theme: {and: [{noun: erreur, count: 2}, {noun: alerte, count: 0}], negate_zero: true}}
    text: "J'ai deux erreurs et aucune alerte."
  - plan: {noun: message, count: 0, determiner: aucun}
    text: "aucun message"

list punctuation:
  - plan: {or: [{text: "rouge, vif"}, {text: vert}]}
    text: "rouge, vif, ou vert"
  - plan: {and: [{name: Anne, apposition: maire}, Paul, Luc]}
    text: "Anne, la maire\u00a0; Paul\u00a0; et Luc"
  - plan: {and: [{and: [Anne, Paul]}, Luc]}
    text: "Anne et Paul, et Luc"
  - plan: {and: [Anne, Paul, Dupont & Fils]}
    text: "Anne, Paul, et Dupont & Fils"
  - plan: {and: [Anne, Bourg-et-Comin]}
    text: "Anne et Bourg-et-Comin"

inherent comparatives:
  - {plan: {carrier: prix, attribute: {adjective: supérieur, degree: comparative}}, text: Le prix est supérieur.}
  - {plan: {adjective: inférieur, degree: comparative, qualifier: moyenne}, text: inférieur à la moyenne}
  - {plan: {adjective: supérieur, degree: comparative, polarity: negative}, text: pas supérieur}
  - {plan: {adjective: supérieur, degree: superlative}, error: [supérieur, no superlative]}
  - {plan: {adjective: similaire, degree: comparative}, text: plus similaire}
  - {plan: {adjective: différent, degree: superlative}, text: le plus différent}
  - {plan: {adjective: différent, than: Paul}, text: différent de Paul}

rank as a manner:
  - {plan: {verb: finir, agent: elle, manner: {ordinal: 1}}, text: Elle finit première.}
  - {plan: {verb: finir, agent: {noun: équipe, number: plural}, manner: {ordinal: 2}}, text: Les équipes finissent deuxièmes.}

question about an amount without a noun:
  - {plan: {verb: coûter, agent: il, ask: theme.count}, text: "Combien est-ce qu'il coûte\u00a0?"}
