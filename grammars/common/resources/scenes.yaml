resource: scenes
# The defaults of every scene, whichever grammar describes it.

language: en
# The type of an entity that has `members` and no type.
group_type: group
# The strings that are read as booleans, or as an unknown value.
constants: {"true": true, "yes": true, "false": false, "no": false,
  unknown: null, n/a: null, "?": null, "": null}

# The order in which attributes are tried. Others follow in the order of the scene.
preference: [type, colour, color, couleur, farbe, shape, forme, forma, size, taille, größe, tamaño, pattern,
  material, age, state, hair, hair_colour, hair_color, clothing, orientation, position]
# The attributes whose values are expressed as adjectives.
adjectives: [colour, color, couleur, farbe, shape, forme, forma, size, taille, größe, tamaño, pattern, age, state]
scales: [size, taille, größe, tamaño, height, length, width, depth, weight, age, price, speed, temperature]
# Each relation, with its converse.
relations: {left_of: right_of, above: below, in_front_of: behind, next_to: next_to, near: near,
  on: null, under: null, in: null, within: null, wears: null, holds: null, part_of: null, owner: null}
# The values of `gender` that select each grammatical gender. Any other value is a person with none.
genders:
  masculine: [male, m, man, boy, he, he/him, masculin, homme, h,
    männlich, mann, masculino, hombre]
  feminine: [female, f, woman, girl, she, she/her, féminin, feminin, femme,
    weiblich, w, frau, femenino, mujer]
  neuter: [neutre]
