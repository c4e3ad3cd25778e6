# Noun phrases, numbers and spelling (model-labelled).

determiners:
  - plan: {noun: enfant, number: plural, sentence: true}
    text: Les enfants.
  - plan: {noun: boîte, number: plural, definite: false}
    text: des boîtes
  - plan: {noun: poulet, countable: false, definite: false}
    text: du poulet
  - plan: {noun: eau, definite: false}
    text: de l'eau
  - plan: {noun: vacances, definite: false}
    text: des vacances
  - plan: {noun: homme, describer: [beau, jeune], number: plural, definite: false}
    text: de beaux jeunes hommes
  - plan: {noun: singe, number: plural, determiner: ce}
    text: ces singes
  - plan: {noun: billet, determiner: aucun}
    text: aucun billet
  - plan: {noun: chat, determiner: beaucoup de}
    text: beaucoup de chats
  - plan: {noun: jour, count: 3, determiner: chaque}
    text: tous les trois jours
  - plan: {noun: jour, determiner: tous}
    text: tous les jours
  - plan: {noun: café, qualifier: {noun: sucre, definite: false, preposition: sans}}
    text: le café sans sucre

quantifiers:
  - plan: {noun: frais, quantifier: tout, definite: false}
    text: tous frais
  - plan: {noun: voiture, quantifier: tout, possessor: je}
    text: toutes mes voitures
  - plan: {noun: eau, quantifier: beaucoup}
    text: beaucoup d'eau
  - plan: {noun: poulet, quantifier: un peu}
    text: un peu de poulet
  - plan: {noun: voiture, quantifier: la plupart}
    text: la plupart des voitures
  - plan: {noun: voiture, quantifier: quelques, determiner: ce}
    text: quelques-unes de ces voitures
  - plan: {noun: voiture, quantifier: quelques, definite: true, partitive: false}
    text: les quelques voitures
  - plan: {noun: voiture, quantifier: chaque}
    text: chaque voiture
  - plan: {pronoun: ils, quantifier: plusieurs}
    text: plusieurs d'entre eux
  - plan: {pronoun: nous, quantifier: tout}
    text: nous tous
  - plan: {verb: venir, tense: past, agent: {noun: fille, quantifier: aucun, definite: true}}
    text: Aucune des filles n'est venue.
  - plan: {noun: élève, number: plural, fraction: {numerator: 1, denominator: 2}}
    text: la moitié des élèves
  - plan: {noun: prix, multiplier: 2}
    text: deux fois le prix

gender:
  - plan: {noun: youtubeur, human: true, gender: feminine}
    text: la youtubeuse
  - plan: {noun: récré, gender: feminine}
    text: la récré
  - plan: {noun: balle, classifier: zorglub}
    text: la balle de zorglub
  - plan: {noun: chat, gender: feminine}
    text: la chatte
  - plan: {noun: élève, gender: feminine, describer: nouveau}
    text: la nouvelle élève
  - plan: {noun: bébé, gender: feminine}
    text: le bébé
  - plan: {noun: livre, gender: feminine}
    text: la livre
  - plan: {noun: personne, gender: masculine}
    text: la personne
  - plan: {noun: zorglub, gender: feminine}
    text: la zorglub
  - plan: {noun: frobnication}
    text: la frobnication
  - plan: {noun: table, gender: neuter}
    text: la table
  - plan: {noun: Canadien, number: plural, gender: feminine}
    text: les Canadiennes

adjectives:
  - plan: {noun: balle, describer: [petit, rouge], classifier: tennis}
    text: la petite balle de tennis rouge
  - plan: {noun: ministre, describer: {adjective: ancien, position: before}}
    text: l'ancien ministre
  - plan: {noun: homme, describer: {adjective: grand, position: after}}
    text: l'homme grand
  - plan: {noun: jardin, describer: {and: [beau, grand]}}
    text: le beau et grand jardin
  - plan: {noun: nuit, describer: {and: [froid, clair]}, number: plural}
    text: les nuits froides et claires
  - plan: {noun: vue, describer: {adjective: beau, degree: superlative}}
    text: la plus belle vue
  - plan: {noun: vue, describer: {adjective: intéressant, degree: superlative}}
    text: la vue la plus intéressante
  - plan: {noun: vin, describer: {adjective: bon, than: {pronoun: celui-ci}}, definite: false}
    text: un meilleur vin que celui-ci
  - plan: {noun: ville, describer: {adjective: grand, than: Lyon}, definite: false}
    text: une ville plus grande que Lyon
  - plan: {noun: ville, describer: {adjective: grand, degree: equative, than: Lyon}, definite: false}
    text: une ville aussi grande que Lyon
  - plan: {noun: solution, describer: {adjective: bon, polarity: negative, degree: superlative}}
    text: la moins bonne solution
  - plan: {noun: eau, describer: {adjective: potable, polarity: negative}, definite: false}
    text: de l'eau non potable
  - plan: {noun: porte, describer: {past_participle: ouvrir}, number: plural}
    text: les portes ouvertes
  - plan: {noun: robe, describer: marron, number: plural}
    text: les robes marron
  - plan: {noun: carte, classifier: {adjective: bancaire}, describer: perdu}
    text: la carte bancaire perdue
  - plan: {noun: table, describer: {noun: bois}}
    text: la table de bois
  - plan: {noun: jour, count: 3, postdeterminer: dernier}
    text: les trois derniers jours
  - plan: {pronoun: rien, describer: neuf}
    text: rien de neuf
  - plan: {carrier: elle, attribute: {adjective: prêt, qualifier: {verb: se battre}}}
    text: Elle est prête à se battre.
  - plan: {carrier: elle, attribute: {adjective: content, qualifier: {verb: venir, agent: tu}}}
    text: Elle est contente que tu viennes.
  - plan: {adjective: cher, polarity: negative}
    text: pas cher

possessors:
  - plan: {noun: sœur, number: plural, possessor: Einstein}
    text: les sœurs d'Einstein
  - plan: {noun: livre, possessor: {and: [maire, élève]}}
    text: le livre du maire et de l'élève
  - plan: {noun: livre, possessor: {noun: ami, possessor: nous, number: plural}}
    text: le livre de nos amis
  - plan: {noun: ami, count: 3, possessor: je}
    text: mes trois amis
  - plan: {noun: ami, count: 3, possessor: Anne}
    text: les trois amis d'Anne
  - plan: {verb: prendre, agent: je, theme: {possessor: tu, gender: feminine, number: plural}}
    text: Je prends les tiennes.
  - plan: {verb: préférer, agent: je, theme: {possessor: Verdi}}
    text: Je préfère celui de Verdi.

names:
  - plan: {name: Dupont, given_name: Marie, title: président}
    text: la présidente Marie Dupont
  - plan: {name: Dupont, title: madame}
    text: madame Dupont
  - plan: {verb: partir, tense: past, agent: {name: Dupont, title: Mme}}
    text: Mme Dupont est partie.
  - plan: {name: Louis, generation: 14}
    text: Louis XIV
  - plan: {name: Marie, describer: petit}
    text: la petite Marie
  - plan: {name: Picasso, definite: false}
    text: un Picasso
  - plan: {name: Picasso, definite: false, number: plural}
    text: des Picasso
  - plan: {name: Picasso, count: 2}
    text: deux Picasso
  - plan: {name: Paris, determiner: ce}
    text: ce Paris
  - plan: {verb: parler, tense: past, agent: {name: Ana, apposition: maire}}
    text: Ana, la maire, a parlé.
  - plan: {verb: remercier, agent: nous, patient: {name: Ana, apposition: maire}}
    text: Nous remercions Ana, la maire.
  - plan: {carrier: France, attribute: beau}
    text: La France est belle.
  - plan: {carrier: États-Unis, attribute: grand}
    text: Les États-Unis sont grands.
  - plan: {noun: disque, possessor: {name: les Beatles}}
    text: le disque des Beatles
  - plan: {noun: livre, possessor: Le Corbusier}
    text: le livre de Le Corbusier
  - plan: {noun: agent, classifier: FBI, definite: false}
    text: un agent du FBI

numbers:
  - plan: {noun: pomme, count: 1, definite: true}
    text: l'unique pomme
  - plan: {noun: amie, count: 1, possessor: je}
    text: mon unique amie
  - plan: {noun: souris, count: 1}
    text: une souris
  - plan: {noun: souris, count: 3, definite: true}
    text: les trois souris
  - plan: {noun: souris, count: 3, digits: true}
    text: "3 souris"
  - plan: {noun: vote, count: 1200}
    text: "1\u202f200 votes"
  - plan: {noun: voix, count: 21, digits: false}
    text: vingt et une voix
  - plan: {noun: voix, count: 2000000, digits: false}
    text: deux millions de voix
  - plan: {noun: an, count: {or: [1, 2]}}
    text: un ou deux ans
  - plan: {noun: an, count: {text: 3 à 5}}
    text: "3 à 5 ans"
  - plan: {noun: personne, count: {value: 20, modifier: environ}}
    text: environ 20 personnes
  - plan: {noun: tentative, ordinal: 1}
    text: la première tentative
  - plan: {noun: tentative, ordinal: 1, digits: true}
    text: la 1re tentative
  - plan: {noun: étage, ordinal: 22}
    text: le 22e étage
  - plan: {noun: étage, ordinal: 80, digits: false}
    text: le quatre-vingtième étage
  - plan: {noun: retard, classifier: {noun: heure, count: 18}, definite: false}
    text: un retard de 18 heures
  - plan: {verb: manger, agent: tu, patient: pain, ask: patient.count}
    text: "Combien de pain est-ce que tu manges\u00a0?"
  - plan: {numerator: 1, denominator: 3}
    text: un tiers
  - plan: {numerator: 2, denominator: 5, digits: true}
    text: "2/5"
  - plan: {won: 3, lost: 1}
    text: "3-1"
  - plan: {verb: gagner, agent: il, frequency: 1}
    text: Il gagne une fois.
  - plan: {verb: venir, tense: past, agent: {value: 2, qualifier: {pronoun: elles}}}
    text: Deux d'entre elles sont venues.
  - plan: {value: 1, qualifier: {noun: fille, number: plural}}
    text: une des filles
  - plan: {verb: gagner, agent: il, frequency: 1, ask: frequency}
    text: "Combien de fois est-ce qu'il gagne\u00a0?"

units and money:
  - plan: {verb: venir, tense: past, agent: {value: 40, unit: percent, qualifier: {noun: fille, number: plural}}}
    text: "40\u202f% des filles sont venues."
  - plan: {verb: voter, agent: {value: 40, unit: percent, qualifier: population}}
    text: "40\u202f% de la population vote."
  - plan: {value: 50, unit: percent}
    text: "50\u202f%"
  - plan: {value: 1.5, unit: kilometer-per-hour}
    text: "1,5\u00a0kilomètre par heure"
  - plan: {value: 20, unit: kilometer-per-hour, style: short}
    text: "20\u202fkm/h"
  - plan: {value: 1, unit: hour, digits: false}
    text: "une\u00a0heure"
  - plan: {value: 1234.5, currency: EUR}
    text: "1\u202f234,50\u00a0€"
  - plan: {value: 3000000, currency: EUR, style: long}
    text: "3\u202f000\u202f000 d'euros"
  - plan: {value: 1, currency: GBP, digits: false}
    text: une livre sterling

dates and addresses:
  - plan: {date: "2024-05-01"}
    text: "1er mai 2024"
  - plan: {date: "2024-05-01T09:00+01:00"}
    text: "1er mai 2024 à 9\u00a0h UTC+01:00"
  - plan: {date: "23:30Z"}
    text: "23\u00a0h\u00a030 UTC"
  - plan: {date: "23:30:05.1-05:00"}
    text: "23\u00a0h\u00a030\u00a0min\u00a005,1\u00a0s UTC-05:00"
  - plan: {date: "2024-05-13", style: full}
    text: lundi 13 mai 2024
  - plan: {date: "2024-05-01", style: short}
    text: "01/05/2024"
  - plan: {date: "2024-09-11", style: medium, preposition: jusqu'à}
    text: jusqu'au 11 sept. 2024
  - plan: {day: 1, month: 5, year: 2024}
    text: "1/5/2024"
  - plan: {day: 1, month: 5}
    text: "1/5"
  - plan: {month: 5, year: 2024}
    text: "5/2024"
  - plan: {weekday: lundi, day_part: soir}
    text: lundi soir
  - plan: {month: juin, day_part: nuit}
    text: juin, pendant la nuit
  - plan: {street: 5, street_type: avenue, apartment: 2, neighborhood: Midtown, po_box: 7, city: New York, state: New York, country: États-Unis}
    text: cinquième avenue, appartement 2, Midtown, BP 7, New York, New York, États-Unis
  - plan: {city: Lyon, country: France}
    text: Lyon, France

elision and contraction:
  - plan: {noun: hache, possessor: tu}
    text: ta hache
  - plan: {noun: idée, describer: autre, possessor: il}
    text: son autre idée
  - plan: {noun: homme, describer: vieux, determiner: ce}
    text: ce vieil homme
  - plan: {noun: hôtel, describer: nouveau, preposition: à}
    text: au nouvel hôtel
  - plan: {noun: héroïne, possessor: héros}
    text: l'héroïne du héros
  - plan: {noun: haricot, number: plural, preposition: de}
    text: des haricots
  - plan: {noun: œuf, number: plural, preposition: de, definite: false}
    text: d'œufs
  - plan: {noun: étage, ordinal: 11, digits: false}
    text: le onzième étage
  - plan: {noun: yaourt}
    text: le yaourt
  - plan: {verb: hurler, agent: je}
    text: Je hurle.
  - plan: {verb: habiter, agent: je, location: Yverdon}
    text: J'habite à Yverdon.
  - plan: {carrier: Oslo, attribute: {adjective: humide, than: Athènes}}
    text: Oslo est plus humide qu'Athènes.

punctuation:
  - plan: {verb: dire, agent: elle, content: {text: Il pleut., quote: true}}
    text: "Elle dit\u00a0: «\u00a0Il pleut.\u00a0»"
  - plan: {verb: voir, agent: je, patient: {noun: arbre, emphasis: true, link: /a}, location: {name: Paris, emphasis: strong}}
    text: Je vois l'arbre à Paris.
  - plan: {verb: planter, agent: {name: macOS}}
    text: macOS plante.
  - plan: {verb: travailler, agent: Zoë, location: {name: "Washington, D.C."}}
    text: Zoë travaille à Washington, D.C.
  - plan: {verb: recevoir, recipient: Ana, theme: {text: "de le  A"}}
    text: "Ana reçoit de le  A."
  - plan: {verb: lire, agent: je, patient: {name: Candide, quote: true}}
    text: "Je lis «\u00a0Candide\u00a0»."
  - plan: {noun: remarque, punctuation: ":"}
    text: "la remarque\u00a0:"
  - plan: {name: Paul, comma: true}
    text: Paul
  - plan: {verb: partir, agent: je, exception: lundi, result: {verb: se reposer, comma: false}}
    text: Je pars, sauf lundi, pour me reposer.

refused combinations:
  - {plan: {and: [{noun: gare, preposition: près de}, pont], preposition: après}, error: preposition}
  - {plan: {noun: bus, quantifier: du}, error: determiner}
  - {plan: {and: [{sequence: [{noun: gare, preposition: près de}]}], preposition: après}, error: preposition}
