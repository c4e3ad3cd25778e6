resource: surge

# SURGE's features and values, and their names in a plan.
# A table of rows gives the `then` of the first row whose `if` holds. There ~ means "has no value",
# and '' means "is a description".

aliases: {proc: process, participants: partic, semantics: ~, relation-mode: mode}

# A path here leads to a description, even if the input says nothing else about it.
pointers: [scope, controlled, focus, index]

types:
  np: [common, proper, pronoun, noun, noun-compound, measure, partitive, date, address, score, cardinal]
  proper: [basic-proper, trivial-proper, compound-proper, person-name, team-name]
  pronoun: [personal-pronoun, pers_pro, pers-pro, demonstrative-pronoun, question-pronoun, quantified-pronoun]
  cardinal: [compound-cardinal, ordinal]
  ordinal: [compound-ordinal]
  ap: [adj, verb]
  adv: [adv-p]
  clause: [simple-clause, ds]
  pp: []
  list: []

# The calling application's metadata, which may have any content.
metadata: [index, concept, semr, mess-attrs]

# The text says something else without these, so a name that resembles one is an error.
essential: [polarity, accomp-polarity, instr-polarity, comp-polarity, tense, mood, epistemic-modality,
  deontic-modality, number, person, gender, definite, cardinal, ordinal, fraction, multiplier, total,
  comparative, superlative, possessor, partic, participants, circum, pred-modif]

# It is an error to drop one of these, unless it has the listed value, which adds nothing.
neutral: {polarity: positive, accomp-polarity: +, instr-polarity: +, comp-polarity: +,
  epistemic-modality: fact, deontic-modality: none, value: ~}

# These follow from the rest of an input, or from the lexicon.
implied: [cat, type, process-type, relation-type, mode, agentive, effective, effect-type, event-as,
  transitive, a-an, exact, reference-type, relative-embedded, question-embedded, dative-prep,
  subject-clause, object-clause, restrictive, index, animate, cdr]

# A noun phrase with none of these only points at an entity.
content: [lex, head, complex, process, np, value, cardinal, quantity, part, distinct, elements,
  last-name, first-name, nickname, franchise, home]

# Clauses

participants:
  initiator: [agent, processor, sayer]
  affected: [affected, created]
  subject: [carrier, identified, located, possessor]
  complement: [attribute, identifier, location, time, accompaniment]
  object: [range, phenomenon, verbalization]

complement: {temporal: time, accompaniment: accompaniment}   # its role, by the type of process

verb:
  - {if: {type: possessive, mode: equative}, then: {verb: own}}
  - {if: {type: possessive}, then: {verb: have}}
  - {if: {type: composite, relation-type: ascriptive, agentive: 'no'}, then: {verb: turn}}
  - {if: {type: composite, relation-type: ascriptive, effective: 'no'}, then: {verb: become}}
  - {if: {type: composite, relation-type: ascriptive}, then: {verb: make}}
  - {if: {type: composite, relation-type: possessive, agentive: 'no'}, then: {verb: get}}
  - {if: {type: composite, relation-type: possessive, effective: 'no'}, then: {verb: get}}
  - {if: {type: composite, relation-type: possessive}, then: {verb: give}}
  - {if: {type: composite, relation-type: locative}, then: {verb: move}}
  - if: {type: [ascriptive, locative, spatial, temporal, accompaniment, existential]}
    then: {verb: be}
copula: be
process-features: {existential: {existential: true}, natural-phenom: {agent: {pronoun: it}}}

tense:
  present: {}
  past: {tense: past}
  future: {tense: future}
  present-progressive: {progressive: true}
  past-progressive: {tense: past, progressive: true}
  future-progressive: {tense: future, progressive: true}
  present-perfect: {perfect: true}
  past-perfect: {tense: past, perfect: true}
  future-perfect: {tense: future, perfect: true}
  present-perfect-progressive: {perfect: true, progressive: true}
  past-perfect-progressive: {tense: past, perfect: true, progressive: true}
  future-perfect-progressive: {tense: future, perfect: true, progressive: true}
polarity: {positive: {}, negative: {polarity: negative}}
insistence: {'yes': {emphatic: true}, 'no': {}}
voice: {active: {}, passive: {voice: passive}}
# Any other modality is the modal itself.
epistemic-modality: {none: {}, fact: {}, possible: {modal: can}, inference: {modal: must}}
deontic-modality: {none: {}, duty: {modal: must}, authorisation: {modal: may}}

# `subject: false` marks the moods that never say their subject.
mood:
  declarative: {form: finite}
  finite: {form: finite}
  bound: {form: finite}
  bound-adverbial: {form: finite}
  bound-nominal: {form: finite}
  bound-nominal-declarative: {form: finite}
  that: {form: finite}
  bound-nominal-subjunctive: {form: subjunctive}
  wh: {form: finite}
  relative: {form: finite}
  simple-relative: {form: finite}
  embedded-relative: {form: finite}
  possessive-relative: {form: finite}
  yes-no: {form: finite, mood: interrogative}
  interrogative: {form: finite, mood: interrogative}
  imperative: {mood: imperative}
  infinitive: {form: infinitive, subject: false}
  to-infinitive: {form: infinitive, subject: false}
  for-to-infinitive: {form: infinitive}
  bare-infinitive: {form: bare, subject: false}
  present-participle: {form: gerund}
  past-participle: {form: participle, voice: passive}
  verbless: {form: verbless}

binder: {bound-nominal: that, bound-nominal-declarative: that, bound-nominal-subjunctive: that}

# The recipient comes first by default, but not in Elhadad and Robin's paper, which writes `relation`.
dative:
  - {if: {relation: ~}, then: {dative_shift: true}}

relative:
  - {if: {use-that: 'yes'}, then: {relative: that}}
question:
  - {if: {restrictive: 'yes'}, then: {determiner: which}}
identifier-question: {determiner: which}
relaters: {time: {}, cond: {comma: false}}
then: {adverb: then, comma: false}
inherited:   # by the members of a list
  [mood, tense, polarity, insistence, epistemic-modality, deontic-modality, adverb, definite, number,
   countable, binder]
conjunction: {and: and, or: or, but: but, nor: neither}

# Adverbials, from the verb outward. `role` is the plan's name where it differs, and `comma` sets
# one off at the end. `mood` and `binder` are the defaults for a clause, and `np` for a noun phrase.
pred-modif:
  score: {role: adjunct}
  manner: {cat: adv}
  means: {np: {determiner: none}}
  instrument: {}
  comparison: {}
  direction: {}
  distance: {}
  path: {}
  origin: {role: source}
  destination: {}
  location: {}
  duration: {}
  time: {}
  matter: {}
circum:
  in-loc: {role: location, position: end, cat: pp}
  on-loc: {role: location, position: end, cat: pp, prep: 'on'}
  at-loc: {role: location, position: end, cat: pp, prep: at}
  from-loc: {role: source, position: end, cat: pp}
  to-loc: {role: destination, position: end, cat: pp}
  location: {}
  distance: {}
  origin: {role: source}
  instrument: {}
  accompaniment: {}
  opposition: {}
  manner: {cat: adv}
  behalf: {role: beneficiary}
  frequency: {}
  time: {}
  duration: {}
  inclusion: {comma: true}
  co-event: {role: co_event, comma: true}
  purpose: {mood: to-infinitive, binder: {infinitive: in order}}
  reason: {}
  means: {np: {determiner: none}}
  addition: {}
  substitution: {comma: true}
  exception: {comma: true}
  comparison: {}
  contrast: {comma: true}
  matter: {comma: true, position: end}
  standard: {comma: true, position: end}
  perspective: {comma: true, position: end}
  condition: {}
  concession: {comma: true, position: front}
  concessive-condition: {role: concessive_condition, comma: true}
  result: {comma: true, position: end}
# A noun phrase that is not in a pp takes its role's preposition, except in these.
bare: [adjunct, time, duration, frequency, distance, direction, manner, co_event]
adverbial:
  - {if: {accomp-polarity: '-'}, then: {preposition: without}}
  - {if: {instr-polarity: '-'}, then: {preposition: without}}
  - {if: {comp-polarity: '-'}, then: {preposition: unlike}}
position: {front: {}, end: {}, header: {punctuation: '--', comma: false}}

# The order in which a clause says its circumstances. One that comes out of turn is an adjunct.
order: [manner, means, instrument, accompaniment, opposition, matter, beneficiary, direction,
  distance, source, path, destination, location, comparison, perspective, standard, duration, time,
  reason, purpose, addition, substitution, condition, concession, concessive_condition, inclusion,
  exception, contrast, co_event, result]

# Noun phrases

person: {first: {person: 1}, second: {person: 2}, third: {}}
number: {singular: {}, plural: {number: plural}, dual: {number: plural}}
gender: {masculine: {gender: masculine}, feminine: {gender: feminine}, neuter: {gender: neuter}}
animate: {'yes': {human: true}, 'no': {human: false}}
countable: {'yes': {}, 'no': {countable: false}}
definite: {'yes': {definite: true}, 'no': {definite: false}}
partitive: {'yes': {partitive: true}, 'no': {partitive: false}}
digit: {'yes': {digits: true}, 'no': {digits: false}}
case:
  subjective: {case: nominative}
  objective: {case: accusative}
  possessive: {case: genitive}
  reflexive: {case: reflexive}
animate-gender: masculine   # of a person whose gender the input leaves out
largest-in-words: 10

pronoun:
  - {if: {cat: question-pronoun, animate: 'yes'}, then: {pronoun: who}}
  - {if: {cat: question-pronoun, restrictive: 'yes'}, then: {pronoun: which}}
  - {if: {cat: question-pronoun}, then: {pronoun: what}}
  - {if: {distance: near}, then: {pronoun: this}}
  - {if: {distance: far}, then: {pronoun: that}}
  - {if: {cat: demonstrative-pronoun}, then: {pronoun: this}}

interrogative:
  - {if: {interrogative: 'yes', possessive: 'yes'}, then: {determiner: whose}}
  - {if: {interrogative: 'yes', selective: 'no'}, then: {determiner: what}}
  - {if: {interrogative: 'yes'}, then: {determiner: which}}

determiner:
  - {if: {distance: near}, then: {determiner: this}}
  - {if: {distance: far}, then: {determiner: that}}
  - {if: {denotation: article-thing}, then: {definite: true}}
  - if: {denotation: [meal, institution, illness, season, transportation, zero-article-thing], possessor: ~}
    then: {determiner: none}

quantifier:
  - {if: {total: +, number: dual}, then: {quantifier: both}}
  - {if: {total: +, reference-number: dual, number: plural}, then: {quantifier: both}}
  - if: {total: +, number: [singular, ~], countable: ['yes', ~], cardinal: ~, partitive: ['no', ~],
      possessor: ~, distance: ~, cat: [np, common, ~]}
    then: {determiner: each}
  - {if: {total: +}, then: {quantifier: all}}
  - {if: {total: '-', reference-number: dual, partitive: 'yes'}, then: {quantifier: neither}}
  - {if: {total: '-', reference-number: dual}, then: {determiner: neither}}
  - {if: {total: '-', partitive: 'yes'}, then: {quantifier: none}}
  - {if: {total: '-'}, then: {determiner: 'no'}}
  - {if: {selective: 'yes', reference-polarity: '-', partitive: 'yes'}, then: {quantifier: any}}
  - {if: {selective: 'yes', reference-polarity: '-'}, then: {determiner: any}}
  - {if: {selective: 'yes', reference-number: dual}, then: {determiner: either}}
  - if: {selective: 'yes', interrogative: ['no', ~], number: [singular, ~], countable: ['yes', ~],
      reference-number: [singular, ~]}
    then: {count: 1, definite: false}
  - {if: {selective: 'yes', partitive: 'yes'}, then: {quantifier: some}}
  - {if: {selective: 'yes', interrogative: ['no', ~]}, then: {determiner: some}}
  - {if: {evaluative: 'yes', evaluation: '-', orientation: '-'}, then: {quantifier: too few}}
  - {if: {evaluative: 'yes', evaluation: '-'}, then: {quantifier: too many}}
  - {if: {evaluative: 'yes'}, then: {quantifier: enough}}
  - {if: {orientation: '-', superlative: 'yes'}, then: {quantifier: fewest}}
  - {if: {orientation: '-', comparative: 'yes'}, then: {quantifier: fewer}}
  - {if: {orientation: '-'}, then: {quantifier: few}}
  - {if: {superlative: 'yes'}, then: {quantifier: most}}
  - {if: {comparative: 'yes'}, then: {quantifier: more}}
  - {if: {orientation: +, degree: '-'}, then: {quantifier: a few}}
  - {if: {orientation: +, degree: +, definite: 'yes'}, then: {quantifier: many}}
  - {if: {orientation: +, degree: +, possessor: ''}, then: {quantifier: many}}
  - {if: {orientation: +, degree: +}, then: {quantifier: a lot of}}
  - {if: {orientation: +}, then: {quantifier: some}}

indefinite: [a lot of, a few]   # unless the input says otherwise

# Any other status is the word itself.
status: {none: ~, different: other, mentioned: above, specific: particular}
ordinal: {<>: other, +: next, '-': previous, last: last}

numeral:
  - {if: {comparative: bound, orientation: +}, then: {adverb: at least}}
  - {if: {comparative: bound, orientation: '-'}, then: {adverb: at most}}
  - {if: {comparative: bound, orientation: '='}, then: {adverb: as many as}}
  - {if: {comparative: comparative, orientation: +}, then: {adverb: more than}}
  - {if: {comparative: comparative, orientation: '-'}, then: {adverb: less than}}
  - {if: {comparative: comparative, orientation: '='}, then: {adverb: exactly}}

name-parts: {first-name: given_name, middle-name: middle_name, nickname: nickname, last-name: name}
dynasty:
  - {if: {father: 'yes'}, then: {suffix: Sr.}}
  - {if: {father: 'no'}, then: {suffix: Jr.}}

formulas:
  date: {day-name: weekday, day-num: day, month: month, year: year, day-part: day_part}
  score: {win: won, lose: lost}
  address: {num: house, side: side, st-name: street, st-type: street_type, apt-num: apartment,
    hood: neighborhood, po-box-num: po_box, quadrant: quadrant, city: city, state: state, zip: zip,
    country: country}

# Adjectives and adverbs

degree:
  - {if: {comparative: 'yes', polarity: equal}, then: {degree: equative}}
  - {if: {comparative: 'yes', polarity: negative}, then: {degree: comparative, polarity: negative}}
  - {if: {comparative: 'yes'}, then: {degree: comparative}}
  - {if: {superlative: 'yes', polarity: negative}, then: {degree: superlative, polarity: negative}}
  - {if: {superlative: 'yes'}, then: {degree: superlative}}
  - {if: {polarity: negative}, then: {polarity: negative}}
inflected: {'yes': {inflected: true}, 'no': {inflected: false}}
participle:
  - {if: {ending: present-participle}, then: {head: present_participle}}
  - {if: {ending: ~, modifier-type: subjective}, then: {head: present_participle}}
  - {if: {}, then: {head: past_participle}}
