# Strings that are not lemmas (model-labelled).

own determiner:
  - plan: {verb: arriver, agent: il, time: le 3 mars}
    text: "Il arrive le 3 mars."
  - plan: {verb: rester, agent: il, condition: la pluie}
    text: "Il reste en cas de pluie."
  - plan: {verb: boire, agent: le chat, patient: l'eau, location: le jardin}
    text: "Le chat boit l'eau dans le jardin."
  - plan: {verb: parler, agent: les enfants, recipient: le directeur, matter: les vacances}
    text: "Les enfants parlent au directeur des vacances."
  - plan: {verb: partir, tense: past, agent: la ministre, time: toute la journée}
    text: "La ministre est partie toute la journée."
  - plan: {verb: manger, agent: mon amie, patient: des pommes, polarity: negative}
    text: "Mon amie ne mange pas de pommes."
  - plan: {verb: voir, agent: cet homme, patient: une tour, accompaniment: ses amis}
    text: "Cet homme voit une tour avec ses amis."
  - plan: {and: [ta sœur, nos amis, vos amis, leurs amis, chaque voisin, aucune voisine]}
    text: "ta sœur, nos amis, vos amis, leurs amis, chaque voisin et aucune voisine"
  - plan: {verb: partir, tense: past, agent: de nombreuses clientes}
    text: "De nombreuses clientes sont parties."
  - plan: {verb: partir, tense: past, agent: toutes les filles}
    text: "Toutes les filles sont parties."
  - plan: {carrier: l'usine de Lyon, attribute: fermé}
    text: "L'usine de Lyon est fermée."
  - plan: {verb: aller, agent: il, source: les États-Unis, destination: la France}
    text: "Il va des États-Unis en France."
  - plan: {verb: gagner, agent: le Japon}
    text: "Le Japon gagne."
  - plan: {verb: vivre, agent: il, accompaniment: les zorglubs}
    text: "Il vit avec les zorglubs."
  - plan: {noun: le chat, count: 3}
    text: "les trois chats"
  - plan: {noun: son de blé}
    text: "le son de blé"

own preposition:
  - plan: {noun: maison, possessor: de Paul}
    text: "la maison de Paul"
  - plan: {noun: capitale, qualifier: du Japon}
    text: "la capitale du Japon"
  - plan: {verb: parler, agent: il, matter: de Paris}
    text: "Il parle de Paris."
  - plan: {noun: discours, possessor: de Gaulle}
    text: "le discours de de Gaulle"
  - plan: {noun: discours, possessor: {name: de Villiers, human: true}}
    text: "le discours de de Villiers"
  - plan: {noun: jardin, preposition: dans le}
    text: "dans le jardin"
  - plan: {noun: marché, preposition: au}
    text: "au marché"
  - plan: {noun: école, preposition: près de la}
    text: "près de l'école"
  - plan: {noun: halle, number: plural, preposition: jusqu'aux}
    text: "jusqu'aux halles"
  - plan: {verb: aller, agent: il, destination: à la gare, means: en voiture, time: après le repas}
    text: "Il va en voiture à la gare après le repas."
  - plan: {verb: donner, agent: il, theme: livre, recipient: à la voisine}
    text: "Il donne le livre à la voisine."
  - plan: {verb: venir, agent: il, source: chez Marie}
    text: "Il vient de chez Marie."
  - plan: {verb: venir, agent: il, source: d’Orléans, accompaniment: de Gaulle}
    text: "Il vient avec de Gaulle d’Orléans."
  - plan: {verb: dormir, agent: il, location: {text: dans le bar}}
    text: "Il dort dans le bar."
  - plan: {verb: dormir, agent: il, location: {noun: dans le jardin, preposition: dans}}
    text: "Il dort dans le jardin."
  - plan: {verb: parler, agent: il, matter: {text: pour la paix, quote: true}}
    text: "Il parle de «\u00a0pour la paix\u00a0»."
  - plan: {noun: dans le jardin, describer: grand}
    error: [preposition, describer]

inflected words:
  - plan: {verb: mange, agent: il}
    error: [mange, manger]
  - plan: {verb: ouvre, agent: il}
    error: [ouvre, ouvrir]
  - plan: {verb: est, agent: il}
    error: [être]
  - plan: {verb: se lève, agent: il}
    error: [se lever]
  - plan: {verb: prend part, agent: il}
    error: [prendre part]
  - plan: {verb: finissons, agent: nous}
    error: [finir]
  - plan: {verb: zorglubre, agent: il}
    error: [infinitive]
  - plan: {carrier: ce, attribute: des enfants}
    text: Ce sont des enfants.
  - plan: {adjective: grand, degree: superlative, qualifier: villes}
    text: la plus grande des villes
  - plan: {noun: chevaux, count: 1}
    text: "un cheval"
  - plan: {noun: yeux, describer: bleue}
    text: "les yeux bleus"
  - plan: {carrier: cartes bancaires, attribute: valide}
    text: "Les cartes bancaires sont valides."
  - plan: {noun: maison, describer: [beaux, verte]}
    text: "la belle maison verte"
  - plan: {carrier: mur, attribute: blanches}
    text: "Le mur est blanc."
  - plan: {carrier: Noor, attribute: heureuse}
    text: "Noor est heureuse."
  - plan: {adjective: nationaux}
    text: "nationaux"

typographic apostrophe:
  - plan: {verb: s’asseoir, agent: quelqu’un, time: aujourd’hui}
    text: "Quelqu'un s'assied aujourd'hui."
  - plan: {verb: rester, agent: l’homme, time: {noun: soir, preposition: jusqu’à}}
    text: "L'homme reste jusqu'au soir."
  - plan: {noun: chef-d’œuvre, count: 2}
    text: "deux chefs-d'œuvre"
  - plan: {noun: jour, determiner: n’importe quel}
    text: "n'importe quel jour"
  - plan: {verb: vivre, agent: il, location: Côte d’Ivoire}
    text: "Il vit en Côte d’Ivoire."
  - plan: {verb: vivre, agent: il, location: l’Italie}
    text: "Il vit en Italie."
