# The gender, number and person of a noun phrase, and the agreement of adjectives.

rules:
  head_features:
    - if: {occupation: given}
      then:
        - noun: <occupation>
        - {if: {host.subject.pronoun: $neuter_pronoun}, then: {default: {definite: false}}, else: {default: {determiner: =none}}}
    - cases:
        - {if: {noun.own_preposition: given}, then: []}
        - {if: {noun: given}, then: [noun_number, noun_gender, mention]}
        - {if: {pronoun: given}, then: [pronoun_features, mention]}
        - {if: {cat: proper}, then: [mention, name_features]}
        - {if: {wh: given}, then: []}
        # With no head: "le meilleur", "deux", "celui de Verdi".
        - if: [{count: given}, {ordinal: given}, {describer: given}, {possessor: given}, {determiner: given}]
          then: [noun_number, mention, headless_attribute]
        - else: {refuse: "a noun phrase needs a noun, a name or a pronoun."}
    - {if: {wh: relative}, then: inherit_antecedent}
    - concord_from_gender
    - default: {number: singular, person: 3}

  headless_attribute:
    - if: {function: attribute, gender: none}
      then: {default: {number: <agrees.outer_number>, concord: <agrees.outer_concord>}}
    - if: {function: attribute, ordinal: given, definite: none, possessor: none, describer: none, qualifier: none, not: {host.verb.copula: true}}
      then: {bare: true}   # "elle finit troisième"
    - if: {role: manner, ordinal: given, preposition: none, definite: none, determiner: none, possessor: none, describer: none}
      then:
        - bare: true
        - default: {marker: =none}
        - {if: {gender: none}, then: {default: {number: <host.subject.outer_number>, concord: <host.subject.outer_concord>}}}

  noun_number:
    - {if: {noun.own_determiner: given}, then: read_own_determiner}
    - if:
        {role: given, definite: none, determiner: none, possessor: none, count: none, ordinal: none, quantifier: none,
         fraction: none, multiplier: none, postdeterminer: none, qualifier: none, id: none}
      then: {unspecified: true}
    - if:   # not the origin of a distance: "à 500 mètres de la gare"
        unspecified: true
        role: qualifier
        preposition: [none, $of]
        not: {^.preposition: $to, ^.role: [none, adjunct, attribute, distance, location, qualifier], either: [{^.cat: numeral, ^.currency: none}, {^.noun: $distance_nouns}]}
      then: quantified_noun
    - if: {count: given, noun.own_count: true}
      then: {refuse: "'<noun>' starts with a number, so it cannot also have a count.", at: count}
    - cases:
        - if:
            either: [{negate_zero: true}, {determiner: $zero_determiners}]
            count: {unit: none, currency: none, modifier: none, range_start: none, qualifier: none, preposition: none, wh: none, value: [0, '0.0', '0.00', '0.000']}
            quantifier: none
            fraction: none
            multiplier: none
          then: zero_count
        - {if: {count: given}, then: counted}
    - {if: {determiner: given}, then: noun_determiner_number}
    - if:   # "toute l'année"
        quantifier: $all
        count: none
        either: [{role: duration}, {role: time, noun: $span_nouns}]
        not: [{noun.number: plural}, {noun.given_form: plural}]
      then: {default: {number: singular}}
    - if: [{quantifier: given}, {fraction: given}]
      then: quantifier_number
    - {if: {noun.given_form: plural}, then: {default: {number: plural}}}
    - {if: {function: attribute, noun.human: true, count: none}, then: human_attribute}
    - {if: {function: attribute, definite: false, count: none}, then: distributive_attribute}
    - {if: {qualifier.first.cat: common, either: [{definite: false}, {count: given}]}, then: notional_agreement}
    - if: {noun.number: plural}
      then:
        - {if: {number: singular}, then: {refuse: "'<noun>' has no singular.", at: noun}}
        - default: {number: plural}

  # Hook: the number that its determiner gives a noun.
  noun_determiner_number: [determiner_number]

  # What a noun of quantity counts or measures has no article.
  quantified_noun:
    - if: {self: [<^.qualifier.first>], ^.noun.quantifies: given}
      then: {use: bare_complement, with: {head: ^}}
    - if: {^.cat: numeral, either: [{^.unit: given}, {^.currency: given}], not: [{^.unit: percent}, {noun.own_determiner: given}]}
      then:   # "2 kg de pommes"
        - articleless: true
        - {unless: [{^.unit.continuous: true}, {^.currency: given}, {noun.also_mass: true}, {noun.listed: false}], then: plural_if_countable}
    - if: {^.cat: coordination, ^2.noun.quantifies: given}
      then: {use: bare_complement, with: {head: ^2}}

  bare_complement:
    parameters: [head]
    do:
      - unless:
          - {noun.own_determiner: given}
          - $head.noun.quantifies: [container, instance]   # its owner or its source: "la bouteille du voisin"
            either: [{noun.human: true}, {$head: {count: none, definite: [none, true]}, noun.countable: true}]
        then:
          - articleless: true
          - if: [{$head.noun.quantifies: members}, {$head.noun.quantifies: [amount, container], not: [{noun.also_mass: true}, {noun.usually_mass: true}, {noun.listed: false}]}]
            then: plural_if_countable

  zero_count:
    - omit: count
    - count.agrees: <self>
    - cases:
        - {if: {determiner: $zero_determiners}, then: []}
        - if: [{definite: true}, {determiner: given, not: {determiner: =none}}, {possessor: given, definite: none}]
          then:   # "aucun de vos messages"
            - {predeterminer: $zero_pronoun, of: $of, agreement: singular, outer_number: singular}
            - default: {number: plural}
        - {if: [{noun.number: plural}, {number: plural}], then: zero_plural_noun}
        - else: {predeterminer: $zero_determiner, undetermined: true, number: singular}
    - if: {role: [accompaniment, instrument, manner], not: {noun.human: true}, prior: none, following: none}
      then: {default: {preposition: $without}}   # "sans aucune erreur"
    - {if: {predeterminer: given}, then: negate}

  # Hook: the negative determiner of a plural noun.
  zero_plural_noun:
    - {predeterminer: $zero_determiner, undetermined: true}

  distributive_attribute:
    - if:
        agrees.outer_number: plural
        either: [{agrees.cat: coordination}, {agrees.pronoun.personal: true}]
        not: [{noun.collective: true}, {^.cat: coordination, ^.and: none}]
      then: plural_if_countable

  # An approximate quantity agrees like the noun that it counts.
  notional_agreement:
    - if:
        qualifier.first.preposition: [none, $of]
        measured: none
        description.said: none
        wh: none
        noun.approximate: true
        either:
          - {qualifier.first.number: plural}
          - {qualifier.first.noun.number: plural}
          - {qualifier.first.number: none, qualifier.first.noun.given_form: plural}
          - {noun.quantifies: members, qualifier.first: {number: none, definite: none, determiner: none, possessor: none, qualifier: none, countable: none, noun.countable: true, noun.own_determiner: none}}
      then: {measured: true, agreement: plural, outer_number: plural, outer_concord: <qualifier.first.outer_concord>}

  # Where an article would be wrong, a trade or a rank has none: "elle est médecin".
  human_attribute:
    - if: [{definite: false}, {determiner: =none}, {definite: none, determiner: none, host.verb.appoints: true}]
      then:
        - default: {number: <agrees.outer_number>}
        - if:
            {determiner: none, possessor: none, describer: none, qualifier: none, ordinal: none, quantifier: none, marker: none}
          then:
            if:
              either: [{host.subject.pronoun.personal: true}, {not: {host.verb.copula: true}}]
              not: [{host.subject.pronoun: $neuter_pronoun}, {noun.article: true}, {noun.sexed: true}, {noun.fixed: true}]
            then: {bare: true}

  # A person's noun follows the person: "la directrice". Any other keeps its own gender.
  noun_gender:
    - if: [{id: given}, {qualifier: given}, {role.spatial: true}, {wh: given}, {agrees: given}, {gender: given}, {apposition: given}]
      then: {default: {human: <noun.human>}}
    - if: {human: true, gender: none, either: [{id: given}, {agrees: given}], not: {noun.sexed: true}}
      then:
        - default: {gender: <id.gender>}
        # "Ma sœur est avocate", but neither "la France" nor "la victime" need be a woman.
        - if:
            agrees.concord: feminine
            either: [{agrees.cat: [proper, pronoun]}, {agrees.noun.human: true}, {agrees.members.first.name.human: true}]
            not:
              - {role: qualifier}
              - {preposition: given, not: [{preposition: $capacity_prepositions}, {preposition: =none}]}
              - {agrees.human: false}
              - {agrees.name.human: false, agrees.human: none}
              - {agrees.noun.fixed: true}
          then: {default: {gender: feminine}}
    - cases:
        - if: {gender: [masculine, feminine]}
          then:
            cases:
              - if: {human: true, either: [{noun.gender: feminine}, {noun.fixed: true}]}
                then: {concord: <noun.gender>}
              - if:
                  - {human: true, either: [{noun.gender: masculine}, {noun.variable: given}], not: {noun.epicene: true}}
                  - {noun.variable: always, not: {noun.gender: feminine}}
                then: {concord: <gender>, inflected: true}
              - else: {concord: <gender>}
        - {if: {noun.gender: given}, then: {concord: <noun.gender>}}
        - {if: {role: classifier, describer: none, count: none}, then: []}
        - if: {noun.own_count: true, describer: none, qualifier: none, quantifier: none, id: none, not: {function: subject}}
          then: []
        - if: {measured: true, count_of: given, definite: none, determiner: none, possessor: none, quantifier: none, describer: none, classifier: none, qualifier: none, ordinal: none, postdeterminer: none, id: none, following: none, prior: none}
          then: []
        - if: {role: given, not: {role: [attribute, apposition]}, describer: none, qualifier: none, count: none, ordinal: none, quantifier: none, id: none, number: plural, noun.own_determiner: $genderless_determiners}
          then: []   # nothing shows its gender
        - else:
            refuse: "the gender of '<noun>' is not known. Give it 'gender: masculine' or 'gender: feminine'."
            at: noun
      question: Which gender does the noun have?

  name_features:
    - {if: {count: given}, then: counted}
    - {if: {determiner: given}, then: determiner_number}
    - {if: {gender: neuter}, then: {default: {human: false}}}
    - if: [{given_name: given}, {title: given}]
      then:
        - default: {human: true}
        - if: [{given_name.gender: feminine}, {title.first.name.gender: feminine}, {title.first.noun.gender: feminine}]
          then: {default: {gender: feminine}}
      else: {if: {either: [{name.article: true}, {role.spatial: true, name.place_article: true}], not: {human: true}}, then: {articled: true}}
    - {if: {articled: true}, then: {default: {concord: <name.gender>}}}
    - {if: {articled: true, role.spatial: true}, then: {default: {human: false}}}
    - {unless: {gender: [masculine, feminine]}, then: {default: {concord: <id.concord>}}}
    - if: {not: {gender: [masculine, feminine]}, name.gender: feminine, given_name: none}
      then: {default: {concord: feminine}}
    - {if: {given_name: none, title: none}, then: {default: {number: <name.number>}}}
    - if: [{id: given}, {qualifier: given}, {role.spatial: true}]
      then:
        - default: {human: <name.human>}
        - {if: {role.spatial: true}, then: {default: {human: false}}, else: {default: {human: true}}}

  counted:
    - default: {count.digits: <digits>}
    - cases:
        - if:
            count.unit: percent
            count.wh: none
            noun: given
            quantifier: none
            fraction: none
            multiplier: none
            either: [{definite: true}, {determiner: given, not: {determiner: =none}}, {definite: none, determiner: none, either: [{possessor: given}, {function: subject}]}]
          then: percentage_share
        - {if: [{count.unit: given}, {count.currency: given}], then: measured}
        - if: {count.cat: numeral, definite: [none, false], determiner: none, possessor: none, ordinal: none, quantifier: none, noun.pair: true}
          then: counted_pairs
        - if: {count.cat: canned}
          then: {default: {number: plural}}
        - if: {count.value: none, count.cat: numeral, either: [{countable: false}, {countable: none, noun.countable: false}]}
          then: []   # "combien de pain"
        - if: {count.wh: given, noun: none, qualifier: none, either: [{role: extent}, {function: direct, host.verb.asks: $how_many}]}
          then: []   # "¿Cuánto cuesta?"
        - else: count_number
    - default: {count.agrees: <self>}
    - if:   # "l'unique pomme"
        either: [{definite: true}, {determiner: given}, {possessor: given, definite: none}]
        count: {value: 1, range_start: none, unit: none, currency: none, modifier: none, qualifier: none, preposition: none, limiter: none, wh: none}
        noun: given
        postdeterminer: none
      then: [{postdeterminer: $only}, {omit: count}]
    - {if: {noun: given, pair_phrase: none, share: none, count.value.round: true}, then: {count_of: $of}}

  percentage_share:
    - {share: <count>, of: $of}
    - {unless: [{noun.also_mass: true}, {noun.collective: true}, {noun.dimension: true}], then: plural_if_countable}

  counted_pairs:
    - pair_phrase: {cat: common, noun: $pair, articleless: true, concord: $pair_gender}
    - {if: {count.value.singular: true}, then: {pair_phrase.number: singular}, else: {pair_phrase.number: plural}}
    - {if: {count.value.round: true}, then: {pair_phrase.preposition: $of}}
    - {count.agrees: <pair_phrase>, count_of: $of}
    - {agreement: <pair_phrase.number>, outer_number: <pair_phrase.number>, outer_concord: $pair_gender}

  # The measure, not the noun, is what a verb agrees with.
  measured:
    - {if: {noun: given}, then: {count_of: $of}}
    - if: {description.said: none, wh: none}
      then: {measured: true, agreement: <count.agreement>, outer_number: <count.agreement>, outer_concord: <count.concord>}
    - if: [{countable: true}, {not: [{count.unit.continuous: true}, {noun.also_mass: true}, {noun.listed: false}]}]
      then: plural_if_countable

  determiner_number:
    - if: {determiner.number: given, not: {count: given, determiner: $each}}
      then: require_number
    - {if: {determiner.quantity: true, not: [{determiner.mass: true}, {countable: none, noun.usually_mass: true, not: {determiner.definite: true}}]}, then: plural_if_countable}

  quantifier_number:
    - if: {quantifier.number: singular, partitive: [none, false], definite: [none, false], determiner: none, possessor: none}
      then: {default: {number: singular}}
      else: {unless: [{determiner.number: singular}, {fraction: given}, {quantifier.mass: true}, {quantifier.quantity: true, countable: none, definite: [none, false], determiner: none, possessor: none, noun.usually_mass: true, not: {quantifier.definite: true}}], then: plural_if_countable}
    - if: {quantifier.number: plural}
      then:
        - {if: {number: singular}, then: {refuse: "'<quantifier>' needs a plural number.", at: quantifier}}
        - number: plural

  pronoun_features:
    - use: pronoun_feature
      with: [{feature: person}]
    - {if: {gender: [none, masculine, feminine]}, then: {use: pronoun_feature, with: {feature: gender}}}
    - default: {concord: <pronoun.gender>, human: <pronoun.human>}
    # A polite pronoun of the second person plural can address one person.
    - if: {number: singular, pronoun.polite: true, person: 2}
      then: {agreement: plural}
      else: {use: pronoun_feature, with: {feature: number}}
    - {if: {pronoun.negative: true}, then: negate}

  # An adjective as a circumstance describes the subject or, as a manner, the object.
  circumstantial_adjective:
    - cases:
        - {if: [{role: manner, adjective.adverbial: true}, {adjective.impersonal: true}, {degree: superlative}], then: []}
        - {if: {role: manner, host.object: given, not: {adjective: $alone}}, then: {agrees: <host.object>}}
        - else: {agrees: <host.agr>}
    - default: {marker: <role.before_reduced>}
    - {if: {role: reason}, then: {default: {marker: <role.conjunction>}}}

  nominal_superlative:
    - if: {qualifier.first.cat: np, qualifier.first.preposition: [none, $of, $among, $of_pronouns]}
      then:
        if: [{qualifier.first.number: plural}, {qualifier.first.count: given}, {qualifier.first.noun.number: plural}, {qualifier.first.noun.given_form: plural}]
        then: {concord: <qualifier.first.concord>, outer_concord: <concord>}

  # An attribute keeps its given gender if the gender of its carrier is only a default.
  inflected_adjective:
    - if:
        adjective.given_form: [feminine, feminine plural]
        attributive: none
        either:
          - {agrees: none}
          - {agrees: {cat: pronoun, gender: none, person: [1, 2]}}
          - {agrees: {cat: proper, gender: none, articled: none, title: none, given_name: none}, not: {agrees.name.human: true}}
      then: {default: {concord: feminine}}
    - {if: {agrees: none, adjective.given_form: [plural, feminine plural]}, then: {number: plural}}
