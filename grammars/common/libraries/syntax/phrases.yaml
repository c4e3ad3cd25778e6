# Noun phrases, pronouns, question words, adjectives and adverbs.

categories:
  phrase:
    internal:
      article: {word: determiner, doc: Its article}
      stand_in: {word: pronoun, doc: The personal pronoun that realizes it}
      weak: {values: boolean, doc: It is a personal pronoun with no modifiers}
      is_reflexive: {values: boolean, doc: It is a pronoun that refers to the subject of its clause}
      possessed: {values: any, doc: "The noun phrase that it determines, as a possessive pronoun"}
      before: {values: boolean, doc: It precedes the noun that it describes}
  np:
    internal:
      of: {word: preposition, doc: The preposition after its fraction or its partitive quantifier}
      count_of: {word: preposition, doc: The preposition after its count}
      genitive_phrase: {values: any, doc: "Its possessor, in the position of a determiner"}
      prenominal: {values: any, doc: The describers that precede the noun}
  graded:
    internal:
      grader: {word: adverb, doc: The adverb that shows its degree}
      negation: {word: adverb, doc: The adverb that negates it}
      participle: {values: any, doc: The verb that is its head}

words:
  adjective:
    entry: {before: boolean}   # it precedes its noun
  determiner:
    entry: {predeterminer: boolean}   # as a quantifier, it precedes the definite article

rules:
  head_features:
    - cases:
        - {if: {noun: given}, then: [noun_number, noun_gender, mention]}
        - {if: {pronoun: given}, then: [pronoun_features, mention]}
        - {if: {cat: proper}, then: [mention, name_features]}
        - {if: {wh: given}, then: []}
        - if: [{count: given}, {ordinal: given}, {describer: given}, {possessor: given}, {determiner: given}]
          then: [noun_number, mention]
        - else: {refuse: "a noun phrase needs a noun, a name or a pronoun."}
    - {if: {wh: relative}, then: inherit_antecedent}
    - concord_from_gender
    - default: {number: singular, person: 3}

  noun_number:
    - {if: {count: given}, then: counted}
    - {if: {determiner.number: given, not: {count: given, determiner.any_count: true}}, then: require_number}
    - if: {quantifier: given}
      then:
        if: {quantifier.number: given, not: {count: given, quantifier.any_count: true}}
        then: {use: require_number, with: {word: quantifier}}
        else: plural_if_countable
    - if: {noun.number: plural}
      then:
        - {if: {number: singular}, then: {refuse: "'<noun>' has no singular.", at: noun}}
        - number: plural
    - if: {function: attribute, count: none, either: [{definite: false}, {noun.human: true}]}
      then: {default: {number: <agrees.outer_number>}}

  counted:
    - default: {count.digits: <digits>}
    - cases:
        - {if: [{count.unit: given}, {count.currency: given}], then: measured}
        - {if: {count.cat: canned}, then: {default: {number: plural}}}
        - {if: {count.value: none, count.cat: numeral}, then: plural_if_countable}
        - else: count_number
    - {count.agrees: <self>, count.attributive: true}

  # Hook: a noun whose count has a unit or a currency.
  measured: [{if: {noun: given}, then: {count_of: $of}}, plural_if_countable]

  # Hook: sets `concord`. The plan's `gender` is for a person, or for a noun that has none.
  noun_gender:
    - default: {human: <noun.human>}
    - cases:
        - {if: {noun.gender: given}, then: {concord: <noun.gender>}}
        - {if: {gender: given}, then: []}
        - else: {refuse: "the gender of '<noun>' is not known. Give it a 'gender'.", at: noun}

  name_features:
    - if: {name: none, given_name: none, middle_name: none, nickname: none, title: none, wh: none, repeated: none}
      then: {refuse: "a noun phrase needs a noun, a name or a pronoun."}
    - {if: {count: given}, then: counted}
    - {if: {determiner.number: given}, then: require_number}
    - if: {given_name: none, title: none}
      then: {default: {number: <name.number>, human: <name.human>}}
      else: {default: {human: true}}
    - {if: {gender: none}, then: [{default: {concord: <id.concord>}}, {default: {concord: <given_name.gender>}}]}
    - {if: {gender: none, given_name: none}, then: {default: {concord: <name.gender>}}}

  pronoun_features:
    - {use: pronoun_feature, with: [{feature: person}, {feature: number}, {feature: gender}]}
    - default: {human: <pronoun.human>}

  # The class `pronoun` inflects its word `personal` by the features of the phrase.
  personal_pronoun:
    - stand_in: personal
    - omit: pronoun
    - {use: note_bare, with: {phrase: self}}
    - {if: {unmodified: true}, then: {weak: true}}
    - bind_pronoun

  stand_in:
    - default: {person: 3}
    - {stand_in: personal, pronominal: true}
    - {unless: {limiter: given}, then: {weak: true}}
    - bind_pronoun
    - omit: [noun, name, pronoun]
    - order: ... stand_in ...

  bind_pronoun:
    - if:
        - {case: reflexive}
        - not: [{function: subject}, {role: possessor}, {self: <host.agr>}]
          either: [{id: <host.agr.id>}, {person: [1, 2], host.agr.pronoun: <pronoun>}, {person: 2, host.form: imperative, host.subject: none},
            {person: 1, host.agr.pronoun.person: 1, number: <host.agr.pronoun.number>},
            {person: 2, host.agr.pronoun.person: 2, number: <host.agr.pronoun.number>}]
      then: {is_reflexive: true}

  noun_modifiers:
    - if: {describer: given}
      then:
        each: describer
        do:
          - {member.attributive: true, member.agrees: <self>}
          - {if: {member.cat: np}, then: {member.role: classifier}}
          - adjective_position
          - {if: {member.before: true}, then: {append: {prenominal: <member>}}}
    - if: {classifier: given}
      then:
        each: classifier
        do: {if: {member.cat: ap}, then: {member.attributive: true, member.agrees: <self>}, else: {member.role: classifier}}
    - {if: {title: given}, then: {each: title, do: {member.role: title, member.agrees: <self>}}}
    - if: {ordinal: given}
      then: [{ordinal.ranks: true, ordinal.agrees: <self>, ordinal.attributive: true}, {default: {ordinal.digits: <digits>}}]
    - if: {qualifier: given}
      then:
        - {each: qualifier, do: {member.role: qualifier, member.antecedent: <self>, member.agrees: <self>}}
        - {if: {qualifier.first: <following.qualifier.first>}, then: {omit: qualifier}}   # it follows the last member of a list
    - if: {apposition: given}
      then: [{apposition.role: apposition, apposition.agrees: <self>}, {default: {apposition.comma: true}}]
    - {if: {possessor: given}, then: {possessor.role: possessor}}
    - {if: [{quantifier: given}, {fraction: given}, {multiplier: given}], then: quantity}

  # Hook, for each `member` of `describer`: sets `member.before`.
  adjective_position:
    - {if: {member.adjective.before: true, member.than: none, member.qualifier: none}, then: {member.before: true}}

  quantity:
    - cases:
        - if: [{quantifier: given, fraction: given}, {multiplier: given, either: [{quantifier: given}, {fraction: given}]}]
          then: {refuse: "give only one of a quantifier, a fraction and a multiplier."}
        - {if: {multiplier: given}, then: {multiplier.multiplies: true}}
        - {if: {quantifier.predeterminer: true, not: {partitive: true}}, then: []}
        - {if: [{fraction: given}, {partitive: true}, {definite: true}, {determiner: given}, {possessor: given}, {cat: [proper, pronoun]}], then: {of: $of}}

  determiners:
    - cases:
        - {if: {wh: given}, then: {default: {determiner: $which}}}
        - {if: [{determiner: given}, {cat: pronoun}], then: []}
        # Whether a mention is a pronoun is known only after its rule is applied.
        - {if: {possessor: given, not: {definite: false}}, then: {afterwards: possessive}}
        - else: article

  # Hook: the determiner of a noun phrase with a possessor.
  possessive:
    - if: {possessor.weak: true, possessor.defaulted: true}
      then: [{genitive_phrase: <possessor>, possessor.possessed: <self>}, {omit: possessor.preposition}]
      else: article

  article:
    - cases:
        - {if: {cat: proper}, then: name_article}
        - {if: {definite: true}, then: definite_article}
        - {if: [{role: [classifier, title]}, {quantifier: given, of: none, not: {quantifier.predeterminer: true}}], then: []}
        - {if: {count: given, ordinal: none, postdeterminer: none, possessor: none, quantifier: none, fraction: none}, then: []}
        - {if: [{definite: false}, {indefinite: true, possessor: none}], then: {if: {count: none}, then: indefinite_article}}
        - else: definite_article
      question: Which article does the noun take?

  definite_article:
    - article: $definite_article

  indefinite_article:
    - if: {number: singular, either: [{countable: true}, {countable: none, not: {noun.countable: false}}]}
      then: {article: $indefinite_article}

  # Hook: the article of a name.
  name_article:
    - cases:
        - {if: [{definite: true}, {definite: none, either: [{ordinal: given}, {describer: given}]}], then: definite_article}
        - {if: {definite: false, count: none}, then: indefinite_article}

  # Hook: the pattern of a noun phrase.
  np_order:
    - order: >
        ... multiplier fraction quantifier of determiner article genitive_phrase stand_in count count_of ordinal
        postdeterminer pronoun title prenominal noun given_name middle_name nickname name generation suffix
        describer classifier possessor qualifier apposition ...

  wh_word:
    - omit_wh_content
    - {if: {wh: interrogative}, then: [assume_human, question_word], else: relative_pronoun}
    - order: ... article wh_word ...

  question_word:
    - cases:
        - {if: {preposition: none, role.asks: given, not: {human: true}}, then: {wh_word: <role.asks>}}
        - {if: {human: true}, then: [mark_phrase, {wh_word: $who}]}
        - else: [mark_phrase, {wh_word: $what}]
      question: Which question word stands for the phrase?

  relative_pronoun:
    - if: {preposition: none, role.relative: given, not: {human: true}}
      then: {wh_word: <role.relative>}
      else: [mark_phrase, {wh_word: $relative_pronoun}]

  comparison:
    parameters: [head]
    do:
      - if: {than: given}
        then:
          - default: {degree: comparative}
          - cases:
              - {if: {degree: comparative}, then: {than.role: than}}
              - {if: {degree: equative}, then: {than.role: as}}
              - else: {refuse: "'than' needs the comparative or the equative degree.", at: than}
          - {if: {than: <following.than>}, then: {omit: than}}
      - cases:
          - {if: {degree: [comparative, superlative]}, then: {if: {polarity: negative}, then: {grader: $less}, else: grade_up}}
          - {if: {degree: equative}, then: {grader: $equally}}
      - {if: {degree: superlative}, then: mark_superlative}
      - {if: {polarity: negative, not: {degree: [comparative, superlative]}}, then: {negation: $negation}}
      - {if: {qualifier: given}, then: {each: qualifier, do: [{member.role: qualifier}, {default: {member.controller: <agrees>}}]}}
      - {if: {$head: none, participle: none}, then: {refuse: this phrase needs its $head.}}
      - {use: order_graded, with: {head: $head}}

  # Hook: the comparative and the superlative. A language that inflects them sets no `grader`.
  grade_up:
    - grader: $more

  # Hook: the article of a superlative.
  mark_superlative:
    - {unless: {attributive: true}, then: definite_article}

  # Hook: the pattern of an adjective or an adverb.
  order_graded:
    parameters: [head]
    do:
      - order: ... negation modifier article grader $head participle qualifier than ...

  mark_modifier:
    - {if: {role: given}, then: {default: {preposition: <marker>}}}
    - {if: {role: [than, as, comparison, exception, inclusion, substitution]}, then: {default: {preposition: <role.preposition>}}}

  participle:
    - if: {present_participle: given}
      then: {participle: {cat: verbal, verb: <present_participle>, form: gerund}}
      else: {participle: {cat: verbal, verb: <past_participle>, form: participle}}
    - {participle.number: <number>, participle.concord: <concord>}

  other_members:
    - check_other_members
    - append: {members: {cat: np, describer: [{cat: ap, adjective: $other}], count: {cat: numeral, value: <other_count>}}}

override:
  rules:
    ask_number:
      - wh_word: $how_many
