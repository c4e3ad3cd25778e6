# Stage 3, for the number that a count, a measure or a quantifier gives a noun.

categories:
  np:
    internal:
      counter: {values: any, doc: 'The noun that counts a mass noun or a pair: "pieces"'}
      notional: {values: boolean, doc: Its qualifier decides its agreement}
  counter:
    internal:
      noun: {word: noun, doc: The counting noun}
      number: {values: [singular, plural], doc: The number that its word shows}

rules:
  counter: [{order: noun}]

  counted:
    - example: {plan: {noun: metre, count: 1.5}, text: 1.5 metres}
    - default: {count.digits: <digits>}
    - cases:
        - if:
            either: [{negate_zero: true}, {determiner: 'no'}]
            count: {range_start: none, modifier: none, qualifier: none, limiter: none, preposition: none, punctuation: none, link: none, value: [0, '0.0', '0.00']}
          then: negated_zero
        - if: {noun: given, either: [{count.unit: given}, {count.currency: given}]}   # "2 liters of milk"
          then:
            - measure_of: of
            - if: [{countable: true}, {countable: none, noun.countable: true, either: [{count.unit: percent}, {noun.listed: true, not: {noun.also_mass: true}}]}]
              then: {default: {number: plural}}
        - if: {count.cat: canned}
          then: {default: {number: plural}}
        - if: {count.value: none, count.cat: numeral, either: [{countable: false}, {noun.countable: false}, {quantifier: much}]}
          then: {count.mass: true}
        - if:   # "How much does it cost?"
            count.wh: given
            noun: none
            number: none
            qualifier: none
            quantifier: none
            either:
              - role: [extent, duration, distance]
              - {self: [<^.theme>, <^.patient>], either: [{^.verb.measures: true}, {^.verb.amount_object: true}]}
              - {role: attribute, ^.subject.noun.amount: true}
          then: {count.mass: true}
        - else: count_number
    - if: {noun: given, number: given, measure_of: none, count.wh: none, not: [{role: classifier}, {attributive: true}, {quantifier: ['no', =any]}, {determiner: 'no'}]}
      then: add_counter

  determiner_number:
    parameters: [word]
    do:
      - example: {plan: {noun: day, determiner: every, count: 3}, text: every three days}
      - if: {$word: both, count.value: given, not: {count.value: 2}}
        then: {refuse: "'both' needs a count of 2, not <count.value>. Use 'all'.", at: $word}
      - if: {$word.number: given, not: {count: given, $word.any_count: true}}
        then: {use: require_number, with: {word: $word}}
      - if: {$word.prefers_plural: true, not: [{countable: false}, {countable: none, noun.countable: false}]}
        then: {default: {number: plural}}

  # "Many cars" and "much butter" are one quantifier.
  quantifier_number:
    - if: {noun.also_mass: true, count: none, number: none}
      then:
        cases:
          - {if: {quantifier.number: plural}, then: {default: {countable: true}}}   # "many wines"
          - {if: {quantifier.number: singular, not: {quantifier.any_count: true}}, then: {default: {countable: false}}}
    - default: {countable: <noun.countable>}
    - if:
        countable: true
        not: [{determiner.number: singular}, {quantifier: half, definite: false}]
        either:
          - not: {quantifier.number: singular}
          - quantifier.any_count: true
            either: [{definite: true}, {determiner: given}, {possessor: given}, {partitive: true}]
      then: {default: {number: plural}}

  # A mass noun or a pair is counted through another noun.
  add_counter:
    - example: {plan: {noun: advice, count: 2}, text: two pieces of advice}
    - cases:
        - {if: {noun.pair: true}, then: {counter.noun: pair}}
        - if: {count: given, number: singular, noun.number: plural, noun.given_form: none, noun.listed: true, not: {noun.also_singular: true}}
          then: {refuse: "'<noun>' is plural, so its count cannot be one. Give a noun in the singular.", at: noun}
        - if: {countable: [none, false], either: [{countable: false}, {noun.countable: false, not: [{noun.also_mass: true}, {noun.eventive: true}]}]}
          then: {counter.noun: <noun.unit_noun>}
    - {if: {counter: given}, then: {counter.cat: counter, counter.number: <number>, measure_of: of}}

  unlisted_plural:
    - example: {plan: {carrier: sprockets, attribute: new}, text: The sprockets are new.}
    - if: {count.value.singular: true, measure_of: none}
      then: {refuse: "'<noun>' looks plural and is not in the lexicon. Give its singular.", at: noun}
    - default: {number: plural}

  individuate:
    - example: {plan: {noun: luggage, determiner: each}, text: each piece of luggage}
    - if: [{noun.pair: true, not: {quantifier: both}}, {noun.countable: false, not: {noun.also_mass: true}}]
      then:
        - default: {number: <quantifier.number>}
        - if: {number: given, either: [{definite: none, possessor: none}, {quantifier: none}]}
          then: add_counter

  negated_zero:
    - example: {plan: {noun: message, count: 0, negate_zero: true, possessor: I}, text: none of my messages}
    - {count.unspoken: true}
    - omit: count
    - cases:
        - {if: {determiner: 'no', either: [{noun: given}, {name: given}]}, then: []}
        - {if: {quantifier: given, not: {quantifier: 'no'}}, then: {refuse: "'negate_zero' cannot stand with a quantifier.", at: quantifier}}
        - {if: {^.polarity: negative, not: {self: <^.subject>}}, then: {quantifier: =any}}
        - {if: {noun: none, pronoun: none, name: none}, then: {pronoun: =none, undetermined: true}}
        - else: {quantifier: 'no'}
    - {unless: [{countable: false}, {countable: none, noun.countable: false}], then: {default: {number: plural}}}

  # "A number of visitors wait", but "The number of visitors grows".
  notional_agreement:
    - example:
        plan: {verb: agree, agent: {noun: majority, qualifier: {noun: voter, number: plural}}}
        text: The majority of the voters agree.
    - if:
        number: singular
        count: none
        qualifier.first: {cat: [nominal, coordination], preposition: [none, of]}
        either:
          - {pronoun: [all, some, =any, most, more, =none]}
          - {noun.quantifies: always}
          - {noun.quantifies: indefinite, either: [{definite: false}, {indefinite: true}, {determiner: a}]}
      then: {agreement: <qualifier.first.agreement>, notional: true}

override:
  rules:
    count_plural:
      - if: [{role: classifier}, {attributive: true, either: [{^.cat: np}, {^.cat: coordination, ^2.cat: np}]}]
        then: {number: singular}   # "an 18-hour delay"
        else: inherited
