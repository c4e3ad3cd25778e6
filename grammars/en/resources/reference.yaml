resource: reference
# English for referring expressions. Each entry is a part of a plan, and `$name` is filled in.

phrases:
  one: {noun: one}
  pronoun: {pronoun: personal}
  demonstrative: {determiner: that}
  another: {determiner: another}
  both: {determiner: both}
  all: {determiner: all}
  honorific: {title: {name: $honorific}, name: $name}
  adjective: {describer: {adjective: $value}}
  classifier: {classifier: {noun: $value}}
  stated: {qualifier: {carrier: {noun: $attribute}, attribute: $stated, gap: carrier.possessor}}
  measured: {qualifier: {noun: $attribute, describer: $degree, preposition: with}}
  step: {existential: true, verb: be, theme: $entity}
  last_step: {carrier: it, attribute: $entity}
  first_step: {verb: find, mood: imperative, patient: $entity}

usage:
  language: en
  genders: natural
  pronouns_show_gender: [subject, object, possessor]
  pronouns_show_number: [subject, object, possessor]
  # After one of these, a subject that the previous clause has too may be omitted.
  coordinators: [and, but, or]
  # In canned text, a mention that directly follows one of these begins a clause.
  clause_openers: [";", ", and", ", but", ", so", ", yet", while, whereas, because, although, though,
    when, if, unless, that]
  # Common words that the lexicon does not list. A capitalized value of these is put in lower case.
  common_words: [back, glasses]
  ends: [low, high]
  opposites: {with: without}
  # "The second tallest": how a rank goes with a superlative.
  rank: {ordinal: $rank}

# For attributes with no entry: the first rule for the kind of value whose pattern fits the name.
guesses:
  'flag (?:has|with) an? (?P<attribute>.+)': &has {qualifier: {noun: $attribute, preposition: with, definite: false}}
  'flag (?:(?:has|with) )?(?P<attribute>.*[^sui]s)': {qualifier: {text: $attribute, preposition: with}}
  'flag (?:has|with) (?P<attribute>.+)': *has
  'flag is (?P<attribute>.+)|adjective flag .+': {describer: {adjective: $attribute}}
  'flag .+': *has
  'number (?P<attribute>.*[^suie])s': {qualifier: {noun: $attribute, count: $value, preposition: with}}
  '(?:word|number) .*[^sui]s': {qualifier: {text: $value $attribute, preposition: with}}

attributes:
  size, age, shape, state, colour, color, pattern, gender: adjective
  material: classifier
  hair, hair_colour, hair_color: {qualifier: {noun: hair, describer: {adjective: $value}, countable: false, definite: false, preposition: with}}
  clothing: {qualifier: {noun: $value, preposition: in, definite: false}}
  orientation: {qualifier: {noun: $value, preposition: facing}}
  position: {qualifier: {noun: $value, preposition: on}}
  position=middle, position=centre, position=center, position=corner: {qualifier: {noun: $value, preposition: in}}
  position=top, position=bottom, position=front, position=back: {qualifier: {noun: $value, preposition: at}}
  members: {qualifier: {noun: object, count: $value, preposition: of}}

relations: {left_of: to the left of, right_of: to the right of, above: above, below: below,
  in_front_of: in front of, behind: behind, next_to: next to, near: near, on: on, under: under,
  in: in, within: within, wears: in, holds: with, part_of: of, owner: belonging to}

scales: {size: [small, large], height: [short, tall], length: [short, long], width: [narrow, wide],
  depth: [shallow, deep], weight: [light, heavy], age: [young, old], price: [cheap, expensive],
  speed: [slow, fast], temperature: [cold, hot]}

# The first word is preferred. The others are resolved, and adopted from a partner who uses them.
values: {masculine: male, feminine: female, sofa: [sofa, couch, settee], large: [large, big],
  small: [small, little], grey: [grey, gray], gray: [gray, grey]}
