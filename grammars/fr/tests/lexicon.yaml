# Words of each kind that the lexicon lists (model-labelled).

gender from the dictionary:
  - {plan: {noun: lâcheté}, text: la lâcheté}
  - {plan: {noun: superviseur}, text: le superviseur}
  - {plan: {noun: glycémie, definite: false}, text: une glycémie}
  - {plan: {noun: astérisque, definite: false}, text: un astérisque}
  - {plan: {noun: échauffourée, definite: false}, text: une échauffourée}
  - {plan: {noun: transpalette, definite: false}, text: un transpalette}
  - {plan: {noun: perceuse, definite: false}, text: une perceuse}
  - {plan: {noun: rillettes, describer: frais}, text: les rillettes fraîches}

plurals:
  - {plan: {noun: timbre-poste, count: 2}, text: deux timbres-poste}
  - {plan: {noun: wagon-lit, count: 2}, text: deux wagons-lits}
  - {plan: {noun: pur-sang, count: 2}, text: deux pur-sang}
  - {plan: {noun: haut-fond, count: 2}, text: deux hauts-fonds}
  - {plan: {noun: Lyonnais, count: 2}, text: deux Lyonnais}

people:
  - {plan: {noun: superviseur, gender: feminine}, text: la superviseuse}
  - {plan: {noun: défendeur, gender: feminine}, text: la défenderesse}
  - {plan: {noun: ostéopathe, gender: feminine, definite: false}, text: une ostéopathe}
  - {plan: {verb: aller, agent: il, destination: épicier}, text: Il va chez l'épicier.}
  - {plan: {verb: tomber, agent: il, location: générateur}, text: Il tombe dans le générateur.}
  - {plan: {verb: partir, tense: past, agent: Rita}, text: Rita est partie.}

both genders:
  - {plan: {noun: holding}, text: la holding}
  - {plan: {noun: pourpre}, text: le pourpre}
  - {plan: {noun: pourpre, gender: feminine}, text: la pourpre}

mass nouns:
  - {plan: {noun: paracétamol, definite: false}, text: du paracétamol}
  - {plan: {noun: cannelle, definite: false}, text: de la cannelle}
  - {plan: {noun: poulet, definite: false}, text: un poulet}

aspirated and mute h:
  - {plan: {noun: hernie}, text: la hernie}
  - {plan: {noun: hauban}, text: le hauban}
  - {plan: {noun: hématome}, text: l'hématome}
  - {plan: {noun: halitose}, text: l'halitose}
  - {plan: {verb: hisser, agent: je, patient: drapeau}, text: Je hisse le drapeau.}
  - {plan: {verb: venir, agent: il, source: Helsinki}, text: Il vient d'Helsinki.}
  - {plan: {verb: venir, agent: il, source: Hanovre}, text: Il vient de Hanovre.}

bare strings that are nouns and adjectives:
  - {plan: {carrier: pâte, attribute: feuilleté}, text: La pâte est feuilletée.}
  - {plan: {carrier: robe, attribute: beige}, text: La robe est beige.}
  - {plan: {carrier: tumeur, attribute: cancéreux}, text: La tumeur est cancéreuse.}
  - {plan: {carrier: offre, attribute: premium}, text: L'offre est premium.}

verbs:
  - {plan: {verb: statuer, agent: juge, patient: demande}, text: Le juge statue sur la demande.}
  - {plan: {verb: se connecter, agent: elle, patient: serveur}, text: Elle se connecte au serveur.}
  - {plan: {verb: évanouir, agent: elle, tense: past}, text: Elle s'est évanouie.}
  - {plan: {verb: imploser, patient: tube}, text: Le tube implose.}
  - plan: {verb: s'offusquer, agent: il, content: {verb: partir, agent: tu}}
    text: Il s'offusque que tu partes.
  - plan: {verb: déconseiller, agent: il, content: {verb: partir}}
    text: Il déconseille de partir.

acronyms:
  - {plan: {verb: augmenter, agent: PIB}, text: Le PIB augmente.}
  - {plan: {verb: baisser, agent: TVA}, text: La TVA baisse.}
  - {plan: {noun: PME, count: 3}, text: trois PME}
  - {plan: {noun: IRM, definite: false}, text: une IRM}
  - {plan: {verb: travailler, agent: il, location: BCE}, text: Il travaille à la BCE.}

places:
  - {plan: {verb: vivre, agent: il, location: Côte d’Ivoire}, text: Il vit en Côte d’Ivoire.}
  - {plan: {verb: vivre, agent: il, location: Côtes-d'Armor}, text: Il vit dans les Côtes-d'Armor.}
  - {plan: {verb: vivre, agent: il, location: Val-d’Oise}, text: Il vit dans le Val-d’Oise.}
  - {plan: {verb: vivre, agent: il, location: Gers}, text: Il vit dans le Gers.}
  - {plan: {verb: vivre, agent: il, location: Isère}, text: Il vit en Isère.}
  - {plan: {verb: vivre, agent: il, location: Soudan du Sud}, text: Il vit au Soudan du Sud.}
  - {plan: {verb: vivre, agent: il, location: Îles Marshall}, text: Il vit aux Îles Marshall.}
  - {plan: {verb: vivre, agent: il, location: Barbade}, text: Il vit à la Barbade.}
  - {plan: {verb: vivre, agent: il, location: Malte}, text: Il vit à Malte.}
  - {plan: {verb: vivre, agent: il, location: Eswatini}, text: Il vit en Eswatini.}
  - {plan: {verb: vivre, agent: il, location: La Rochelle}, text: Il vit à La Rochelle.}
  - {plan: {verb: vivre, agent: il, location: Le Bourget}, text: Il vit au Bourget.}
  - plan: {verb: vivre, agent: il, location: Les Sables-d'Olonne}
    text: Il vit aux Sables-d'Olonne.
  - {plan: {verb: voter, agent: Yvelines}, text: Les Yvelines votent.}

places that are first names too:
  - {plan: {verb: vivre, agent: il, location: Aude}, text: Il vit dans l'Aude.}
  - {plan: {verb: partir, tense: past, agent: Aude}, text: Aude est partie.}
  - {plan: {verb: vivre, agent: il, location: Dominique}, text: Il vit à la Dominique.}
  - {plan: {verb: partir, tense: past, agent: Dominique}, text: Dominique est parti.}
