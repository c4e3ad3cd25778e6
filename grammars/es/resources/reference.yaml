resource: reference
# Spanish for referring expressions. Each entry is a part of a plan, and `$name` is filled in.

phrases:
  one: {noun: objeto}
  pronoun: {pronoun: personal}
  demonstrative: {determiner: ese}
  another: {determiner: otro}
  both: {count: 2, definite: true}
  all: {definite: true}
  honorific: {title: {noun: $honorific}, name: $name}
  adjective: {describer: {adjective: $value, position: after}}
  classifier: {qualifier: {text: $value, preposition: de}}
  stated: {qualifier: {carrier: {noun: $attribute}, attribute: $stated, gap: carrier.possessor}}
  measured: {qualifier: {noun: $attribute, describer: $degree, preposition: con}}
  step: {existential: true, theme: $entity}
  last_step: {carrier: {pronoun: personal}, attribute: $entity}
  located_step: {verb: tener, agent: tú, theme: $entity}
  first_step: {verb: buscar, mood: imperative, patient: $entity}

usage:
  language: es
  genders: grammatical
  # A noun for a person that has this gender takes the person's own: el director, la directora.
  unmarked: masculine
  # A subject shows only in the number of its verb, "le" has no gender, and "su" has neither gender nor number.
  pronouns_show_gender: []
  pronouns_show_number: [subject, object]
  weak_pronouns: true
  coordinators: ['y', e, pero, o, u]
  clause_openers: [";", ", y", ", pero", que, porque, aunque, mientras, cuando, si]
  ends: [bajo, alto]
  opposites: {con: sin}
  rank: {ordinal: $rank}

guesses:
  'adjective flag .*[^s]': {describer: {adjective: $attribute}}
  '(?:adjective )?flag .+': {qualifier: {text: $attribute, preposition: con}}

attributes:
  colour, color, shape, forma, pattern, size, tamaño, age, edad, state, estado: adjective
  gender: {qualifier: {text: sexo $value, preposition: de}}
  material: classifier
  hair, hair_colour, hair_color, pelo: {qualifier: {noun: pelo, determiner: none, describer: {adjective: $value}, preposition: de}}
  glasses, gafas: {qualifier: {text: gafas, preposition: con}}
  beard, barba: {qualifier: {text: barba, preposition: con}}
  clothing, ropa: {qualifier: {text: $value, preposition: con}}
  orientation: {qualifier: {noun: $value, preposition: de cara a}}
  position, posición: {qualifier: {noun: $value, preposition: de}}
  position=top, position=arriba: {qualifier: {text: arriba, preposition: de}}
  position=bottom, position=abajo: {qualifier: {text: abajo, preposition: de}}
  position=front, position=delante: {qualifier: {text: delante, preposition: de}}
  members: {qualifier: {noun: objeto, count: $value, preposition: de}}

relations:
  left_of: a la izquierda de
  right_of: a la derecha de
  above: por encima de
  below: por debajo de
  in_front_of: delante de
  behind: detrás de
  next_to: junto a
  near: cerca de
  'on': sobre
  under: debajo de
  in: en
  within: dentro de
  wears: {verb: llevar, gap: agent, patient: $landmark}
  holds: {verb: sostener, gap: agent, patient: $landmark}
  part_of, owner: de

scales:
  size, tamaño: [pequeño, grande]
  height, altura: [bajo, alto]
  length, longitud: [corto, largo]
  width, anchura: [estrecho, ancho]
  weight, peso: [ligero, pesado]
  age, edad: [joven, viejo]
  price, precio: [barato, caro]
  speed, velocidad: [lento, rápido]
  temperature, temperatura: [frío, caliente]

values: {masculine: masculino, feminine: femenino, group: grupo, Sr.: señor, Sra.: señora, Dr.: doctor, Dra.: doctora}

# Used only for a scene in another language.
translations: {Mr.: señor, Mrs.: señora, Ms.: señora, Miss: señorita, Prof.: profesor,
  Mr: señor, Mrs: señora, Ms: señora, Dr: doctor, Prof: profesor,
  red: rojo, blue: azul, green: verde, yellow: amarillo, black: negro, white: blanco, grey: gris,
  gray: gris, brown: marrón, orange: naranja, pink: rosa, purple: morado, dark: oscuro, light: claro,
  blond: rubio, small: pequeño, large: grande, big: grande, medium: mediano, old: viejo, young: joven,
  round: redondo, square: cuadrado, striped: rayado, open: abierto, closed: cerrado, broken: roto,
  empty: vacío, wood: madera, metal: metal, plastic: plástico, left: izquierda, right: derecha,
  front: frente, back: fondo, middle: medio, centre: centro, center: centro, corner: esquina, top: arriba,
  bottom: abajo, person: persona, man: hombre, woman: mujer, girl: niña, boy: chico, child: niño,
  animal: animal, dog: perro, cat: gato, rabbit: conejo, chair: silla, desk: escritorio, table: mesa,
  sofa: sofá, fan: ventilador, lamp: lámpara, box: caja, cup: taza, bowl: cuenco,
  book: libro, ball: pelota, bottle: botella, bulb: bombilla, cable: cable, apple: manzana,
  pear: pera, car: coche, house: casa, tree: árbol, door: puerta, shelf: estante, dress: vestido,
  suit: traje, hat: sombrero, tie: corbata, beard: barba, glasses: gafas, lid: tapa,
  city: ciudad, restaurant: restaurante, colour: color, color: color,
  size: tamaño, height: altura, length: longitud, width: anchura, depth: profundidad, weight: peso,
  age: edad, price: precio, speed: velocidad, temperature: temperatura, row: fila, score: puntuación}
