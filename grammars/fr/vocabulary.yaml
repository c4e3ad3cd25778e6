# What a French plan may say beyond the common vocabulary.

categories:
  clause:
    features:
      inversion: {values: boolean, preference: true, doc: Ask by putting the subject pronoun after the verb}
      expletive: {values: boolean, default: false, doc: 'Add the "ne" that does not negate, as after "avant que"'}

override:
  categories:
    clause:
      features:
        tense:
          values: [inherited, simple_past]
          doc: Each clause has its own. `past` is the passé composé, and the default is present
        formal: {values: inherited, internal: true}   # a plan gives the pronoun "vous"
    nominal:
      features:
        stressed: {values: inherited, internal: true}
    pronoun:
      features:
        formal: {values: inherited, internal: true}
  fillers:
    plan:
      string: &noun_phrase
        - &pronoun {head: pronoun, if: [{pronoun.personal: true}, {lower: true, pronoun.bare: true}]}
        - &adverb {head: adverb, if: {lower: true, adverb.nominal: true}}
        # A string such as "l'usine de Lyon" is a noun phrase although it has a capital.
        - &noun
          head: noun
          if:
            - {lower: true}
            - {match: '^[a-z]+[ ''’][a-zà-ÿœ]', noun.own_determiner: given}
            # "gare de Lyon", but not "van Gogh"
            - {match: '^(?!(?:van|von|den|der|ben|bin|les|dos) )[a-zà-ÿœ-]{3,} ', noun.gender: given, not: {any: [{noun.own_determiner: given}, {listed: name}]}}
        - name
    entity: {string: *noun_phrase}
    circumstance:
      string: [*pronoun, *adverb, *noun, &prepositional {head: noun, if: {match: '^[A-ZÀ]\S* ', noun.own_preposition: given}}, name]
    place:
      string:
        - {head: adverb, if: {lower: true, adverb.kind: place}}
        - *pronoun
        - *noun
        - *prepositional   # "Dans le jardin"
        - name
    manner:
      string:
        - {head: noun, if: {match: '^[a-zà-ÿœ]+$', listed: noun, not: {any: [{listed: adverb}, {listed: adjective}, {match: 'ment$'}]}}}
        - adverb
    qualifier:
      string: [{head: adverb, if: {lower: true, adverb.kind: [place, time]}}, *pronoun, *noun, name]
    attribute:
      string:
        - {head: adjective, if: {listed: adjective}}
        - *pronoun
        - {head: adverb, if: {adverb.kind: [place, time]}}
        - {head: adjective, if: {match: '^{{adverb_before_adjective}} [a-zà-ÿœ]+$'}}   # "bien rangé"
        - {head: noun, if: {match: '^[a-z]+[ ''’][a-zà-ÿœ]', noun.own_determiner: given}}
        - head: occupation
          if: {lower: true, noun.human: true, not: {any: [{noun.article: true}, {noun.sexed: true}, {noun.fixed: true}]}}
        - {head: noun, if: {lower: true, listed: noun}}
        - {head: adjective, if: {lower: true}}
        - name
