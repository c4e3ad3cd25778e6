resource: reference
# French for referring expressions. Each entry is a part of a plan, and `$name` is filled in.

phrases:
  one: {noun: objet}
  pronoun: {pronoun: personal}
  demonstrative: {determiner: ce}
  another: {definite: false, describer: autre}
  both: {count: 2, definite: true}
  all: {definite: true}
  honorific: {name: $honorific $name}
  adjective: {describer: {adjective: $value}}
  classifier: {qualifier: {text: $value, preposition: de}}
  stated: {qualifier: {carrier: {noun: $attribute}, attribute: $stated, gap: carrier.possessor}}
  measured: {qualifier: {noun: $attribute, describer: $degree, preposition: avec}}
  step: {existential: true, verb: être, theme: $entity}
  last_step: {carrier: {pronoun: ce}, attribute: $entity}
  first_step: {verb: chercher, mood: imperative, patient: $entity}

usage:
  language: fr
  genders: grammatical
  # A noun for a person that has this gender takes the person's own: le directeur, la directrice.
  unmarked: masculine
  # "l'", "lui" and "son" are the same for both genders.
  pronouns_show_gender: [subject]
  pronouns_show_number: [subject, object, possessor]
  coordinators: [et, mais, ou, puis]
  clause_openers: [";", ", et", ", mais", car, tandis que, alors que, parce que, puisque, lorsque, quand, si]
  ends: [bas, élevé]
  opposites: {avec: sans}
  rank: {ordinal: $rank}

guesses:
  'adjective flag .+': {describer: {adjective: $attribute}}
  'flag .+': {qualifier: {text: $attribute, preposition: avec}}

attributes:
  size, taille, age, shape, forme, colour, color, couleur, pattern, state: adjective
  gender: {qualifier: {text: sexe $value, preposition: de}}
  material: {qualifier: {text: $value, preposition: en}}
  hair, hair_colour, hair_color: {qualifier: {noun: cheveu, number: plural, describer: {adjective: $value}, preposition: à}}
  clothing: {qualifier: {text: $value, preposition: en}}
  orientation: {qualifier: {noun: $value, preposition: face à}}
  position: {qualifier: {text: $value, preposition: de}}
  position=middle, position=centre, position=center, position=corner, position=top, position=bottom, position=back: {qualifier: {noun: $value, preposition: de}}
  members: {qualifier: {noun: objet, count: $value, preposition: de}}

relations: {left_of: à gauche de, right_of: à droite de, above: au-dessus de, below: au-dessous de,
  in_front_of: devant, behind: derrière, next_to: à côté de, near: près de, on: sur, under: sous,
  in: dans, within: dans, wears: avec, holds: avec, part_of: de, owner: de}

scales: {size: [petit, grand], taille: [petit, grand], height: [petit, grand], length: [court, long],
  width: [étroit, large], weight: [léger, lourd], age: [jeune, vieux], speed: [lent, rapide],
  temperature: [froid, chaud]}

values: {masculine: masculin, feminine: féminin, group: groupe}

# Used only for a scene in another language.
translations: {Mr.: M., Mrs.: Mme, Ms.: Mme, Miss: Mlle, Dr.: Dr, Prof.: Pr,
  Mr: M., Mrs: Mme, Ms: Mme, Dr: Dr, Prof: Pr, Sir: Sir, M.: M., Mme: Mme, Mlle: Mlle,
  red: rouge, blue: bleu, green: vert, yellow: jaune, black: noir, white: blanc, grey: gris,
  gray: gris, brown: marron, orange: orange, pink: rose, purple: violet, dark: foncé, light: clair,
  blond: blond, small: petit, large: grand, big: grand, medium: moyen, old: vieux, young: jeune,
  round: rond, square: carré, striped: rayé, open: ouvert, closed: fermé, broken: cassé,
  empty: vide, wood: bois, metal: métal, plastic: plastique, left: gauche, right: droite,
  front: avant, back: fond, middle: milieu, centre: centre, center: centre, corner: coin, top: haut,
  bottom: bas, person: personne, man: homme, woman: femme, girl: fille, boy: garçon, child: enfant,
  animal: animal, dog: chien, cat: chat, rabbit: lapin, chair: chaise, desk: bureau, table: table,
  sofa: [canapé, sofa], fan: ventilateur, lamp: lampe, box: boîte, cup: tasse, bowl: bol,
  book: livre, ball: balle, bottle: bouteille, bulb: ampoule, cable: câble, apple: pomme,
  pear: poire, car: voiture, house: maison, tree: arbre, door: porte, shelf: étagère, dress: robe,
  suit: costume, hat: chapeau, tie: cravate, beard: barbe, glasses: lunettes, lid: couvercle,
  city: ville, restaurant: restaurant, colour: couleur, color: couleur,
  size: taille, height: hauteur, length: longueur, width: largeur, depth: profondeur, weight: poids,
  age: âge, price: prix, speed: vitesse, temperature: température, row: rangée, score: score}
