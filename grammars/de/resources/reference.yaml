resource: reference
# German for referring expressions. Each entry is a part of a plan, and `$name` is filled in.

phrases:
  one: {noun: Objekt}
  pronoun: {pronoun: personal}
  demonstrative: {determiner: dieser}
  another: {definite: false, describer: ander}
  both: {determiner: beide}
  all: {determiner: alle}
  honorific: {title: {name: $honorific}, name: $name}
  adjective: {describer: {adjective: $value}}
  classifier: {classifier: {noun: $value}}
  stated: {qualifier: {carrier: {noun: $attribute}, attribute: $stated, gap: carrier.possessor}}
  measured: {qualifier: {noun: $attribute, describer: $degree, preposition: mit}}
  step: {existential: true, theme: $entity}
  last_step: {carrier: {pronoun: das}, attribute: $entity}
  located_step: {verb: sich befinden, agent: $entity}
  first_step: {verb: suchen, mood: imperative, patient: $entity}

usage:
  language: de
  genders: grammatical
  noun_genders: [masculine, feminine, neuter]
  # A noun for a person that has this gender takes the person's own: der Lehrer, die Lehrerin.
  unmarked: masculine
  # Berlin is "es", although it is "die Stadt".
  names_take_type_gender: false
  pronouns_show_gender: [subject, object, possessor]
  pronouns_show_number: [subject, object, possessor]
  # "Ihm" and "sein" are masculine and neuter, and "sie" and "ihr" feminine and plural. A subject's verb shows its number.
  identical_pronouns:
    object: [[masculine, neuter], [feminine, plural]]
    possessor: [[masculine, neuter], [feminine, plural]]
  coordinators: [und, aber, oder]
  clause_openers: [";", ", und", ", aber", ", denn", ", doch", dass, weil, obwohl, wenn, falls, nachdem, bevor, ob, sobald]
  ends: [niedrig, hoch]
  opposites: {mit: ohne}
  rank: {ordinal: $rank}

guesses:
  'adjective flag (?P<attribute>[a-zäöü].*)': {describer: {adjective: $attribute}}
  '(?:adjective )?flag .+': {qualifier: {text: $attribute, preposition: mit}}

attributes:
  age, alter, size, größe, state, zustand, shape, form, pattern, muster, colour, color, farbe, gender: adjective
  colour=orange, color=orange: {describer: {adjective: orangefarben}}
  material: {qualifier: {text: $value, preposition: aus}}
  hair, hair_colour, hair_color, haar, haare, haarfarbe: {qualifier: {noun: Haar, number: plural, definite: false, describer: {adjective: $value}, preposition: mit}}
  clothing, kleidung: {qualifier: {noun: $value, definite: false, preposition: in, case: dative}}
  orientation: {qualifier: {text: Ausrichtung nach $value, preposition: mit}}
  position: {qualifier: {text: $value, preposition: none}}
  position=middle, position=centre, position=center, position=mitte: {qualifier: {noun: Mitte, preposition: in, case: dative}}
  position=corner, position=ecke: {qualifier: {noun: Ecke, preposition: in, case: dative}}
  members: {qualifier: {noun: Objekt, count: $value, preposition: aus}}

relations: {left_of: links von, right_of: rechts von, above: oberhalb, below: unterhalb, in_front_of: vor, behind: hinter,
  next_to: neben, near: nahe, on: auf, under: unter, in: in, within: innerhalb, part_of: von,
  wears: {verb: tragen, gap: agent, patient: $landmark}, holds: {verb: halten, gap: agent, patient: $landmark},
  owner: {verb: gehören, gap: agent, patient: $landmark}}

scales:
  size, größe, height: [klein, groß]
  höhe: [niedrig, hoch]
  length, länge: [kurz, lang]
  width, breite: [schmal, breit]
  depth, tiefe: [flach, tief]
  weight, gewicht: [leicht, schwer]
  age, alter: [jung, alt]
  price, preis: [billig, teuer]
  speed, geschwindigkeit: [langsam, schnell]
  temperature, temperatur: [kalt, warm]

values: {masculine: männlich, feminine: weiblich, group: Gruppe}

# Used only for a scene in another language.
translations: {Mr.: Herr, Mrs.: Frau, Ms.: Frau, Miss: Frau, Dr.: Dr., Prof.: Prof.,
  Mr: Herr, Mrs: Frau, Ms: Frau, Dr: Dr., Prof: Prof., Sir: Sir, Herr: Herr, Frau: Frau,
  red: rot, blue: blau, green: grün, yellow: gelb, black: schwarz, white: weiß, grey: grau,
  gray: grau, brown: braun, orange: Orange, pink: rosa, purple: violett, dark: dunkel, light: hell,
  blond: blond, small: klein, large: groß, big: groß, medium: mittelgroß, old: alt, young: jung,
  round: rund, square: quadratisch, striped: gestreift, open: offen, closed: geschlossen, broken: kaputt,
  empty: leer, wood: Holz, metal: Metall, plastic: Kunststoff, left: links, right: rechts,
  front: vorn, back: hinten, middle: Mitte, centre: Mitte, center: Mitte, corner: Ecke, top: oben,
  bottom: unten, person: Person, man: Mann, woman: Frau, girl: Mädchen, boy: Junge, child: Kind,
  animal: Tier, dog: Hund, cat: Katze, rabbit: Kaninchen, chair: Stuhl, desk: Schreibtisch, table: Tisch,
  sofa: [Sofa, Couch], fan: Ventilator, lamp: Lampe, box: Kiste, cup: Tasse, bowl: Schüssel,
  book: Buch, ball: Ball, bottle: Flasche, bulb: Glühbirne, cable: Kabel, apple: Apfel,
  pear: Birne, car: Auto, house: Haus, tree: Baum, door: Tür, shelf: Regal, dress: Kleid,
  suit: Anzug, hat: Hut, tie: Krawatte, beard: Bart, glasses: Brille, lid: Deckel,
  city: Stadt, restaurant: Restaurant, colour: Farbe, color: Farbe,
  size: Größe, height: Höhe, length: Länge, width: Breite, depth: Tiefe, weight: Gewicht,
  age: Alter, price: Preis, speed: Geschwindigkeit, temperature: Temperatur, row: Reihe, score: Punktzahl}
