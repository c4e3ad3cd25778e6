# Noun phrases: their features, heads, gender and number.

categories:
  phrase:
    internal:
      ending: {values: [e, em, en, er, es], doc: "The ending of its adjectives, or its own as an adjective"}
      declension: {values: [strong, weak, mixed], doc: The declension that its determiner gives its adjectives}
      unknown_gender: {values: boolean, doc: Neither the plan nor the lexicon gives its gender}
      exclaims_kind: {values: boolean, doc: "It takes \"was für ein\" in an exclamation"}
      nominalized: {values: boolean, doc: "It is an adjective with a capital: \"etwas Neues\""}
      invariable: {values: boolean, doc: "It is \"mehr\" or \"weniger\" before a noun, and takes no ending"}
      quantified: {values: boolean, doc: "Its first describer is `invariable`, and replaces its article"}
      measured: {values: boolean, doc: It follows a noun of quantity}
      bound: {values: boolean, doc: It is the first member of a compound}
      articleless: {values: boolean, doc: Its position gives it no article unless the plan asks for one}
      extraposed: {values: any, doc: "Its last qualifier, if that stands in the postfield of its clause"}
      postnominal: {values: any, doc: The modifiers that follow its head}
  np:
    internal:
      inflected: {values: boolean, doc: The noun takes its feminine form}
      uninflected: {values: boolean, doc: The noun takes no plural or case ending}
      compound_members: {values: any, doc: The classifiers that are joined to its noun}
      quantity_phrase: {values: any, doc: "Its quantifier, if that has its own form or is followed by a definite phrase"}
      partitive_count: {values: any, doc: "Its count, if a definite phrase follows: \"40 % der Kunden\""}
      labels: {values: any, doc: "The classifiers that follow its noun: \"Raum 3\""}
      demonstrative: {word: wh, doc: "Its definite article before a relative clause, which does not contract"}
      late_adjective: {values: any, doc: "The adjective of its bare string, or its quantifier after a determiner"}
      whole: {values: any, doc: The phrase that its share is taken from}
      number_word: {word: clitic, doc: The number that its bare string starts with}
      forenames: {values: any, doc: "The parts before its surname, which are not inflected"}
      name_suffix: {values: any, doc: "The `suffix` of its name, which is not inflected"}
      early_adjective: {values: any, doc: Its postdeterminer as an adjective}
      period_part: {values: boolean, doc: "It is \"Anfang\", \"Mitte\" or \"Ende\" before a month or a year"}
      shares: {values: boolean, doc: "It is a share of a definite whole, which is in the genitive"}

rules:
  require_gender:
    - if: {unknown_gender: true}
      then:
        cases:
          - {if: {noun: given}, then: {refuse: "the gender of the noun '<noun>' is unknown. Give 'gender'.", at: noun}}
          - {if: {name: given}, then: {refuse: "the gender of the name '<name>' is unknown. Give 'gender'.", at: name}}
          - else: {refuse: "the gender of this phrase is unknown. Give 'gender'."}

  # The determiner and the adjective of a bare string such as "der alte Hund" are inflected again.
  read_noun_string:
    - example: {plan: {verb: sehen, agent: meine Schwester, patient: der alte Hund}, text: Meine Schwester sieht den alten Hund.}
    - cases:
        - if: {noun.fixed_phrase: true}
          then:
            - if:
                [{determiner: given}, {count: given}, {describer: given}, {quantifier: given}, {ordinal: given},
                 {classifier: given}]
              then: {refuse: "'<noun>' has its own determiner or preposition. Give only the noun.", at: noun}
            - {if: {noun.opening_plural: true}, then: {default: {number: plural}}}
        - if: {noun.given_determiner: given}
          then:
            - {if: {determiner: given}, then: {refuse: "'<noun>' has its own determiner. Give only the noun.", at: noun}}
            - determiner: <noun.given_determiner>
            - {if: {determiner.number: singular}, then: {default: {number: singular}}}
            - if:
                noun.given_determiner: [die, diese, meine, deine, seine, ihre, Ihre, unsere, eure, keine]
                not: {noun.gender: feminine}
              then: {default: {number: plural}}
    - if: {noun.given_number: given}
      then:
        - {if: {count: given}, then: {refuse: "'<noun>' has its own number. Give only the noun.", at: noun}}
        - {number_word: <noun.given_number>}
        - {unless: {noun.given_number: '1'}, then: {number: plural}}
        - {if: {noun.measure: true, not: {noun.simple_measure: true, noun.has_first_member: true}}, then: {uninflected: true}}
    - {if: {noun.given_adjective: given}, then: {late_adjective: {cat: ap, adjective: <noun.given_adjective>}}}
    - {if: {noun.second_adjective: given}, then: {append: {describer: {cat: ap, adjective: <noun.second_adjective>}}}}

  # "mehr Geräte als", "ein höherer Preis als"
  read_compared_quantity:
    - cases:
        - if:
            describer.first.adjective: [viel, wenig]
            either: [{describer.first.degree: comparative}, {describer.first.degree: none, describer.first.than: given}]
          then: [{describer.first.invariable: true, quantified: true}, {if: {count: none}, then: plural_if_countable}]
        - {if: {describer.first.adjective: [mehr, weniger]}, then: [{describer.first.invariable: true, quantified: true}, {if: {count: none}, then: plural_if_countable}]}
        - {if: {describer.first.than: given, definite: none}, then: {indefinite: true}}

  # "Ende Mai", "bis Mitte 2027"
  read_period_part:
    - if:
        definite: none
        determiner: none
        describer: none
        qualifier.first: {preposition: none, describer: none, determiner: none}
        either: [{qualifier.first.noun.date_word: true}, {qualifier.first.name.date_word: true}, {qualifier.first.value.like_year: true}]
      then: [{period_part: true, articleless: true}, {if: {role: time, preposition: none}, then: {default: {marker: =none}}}]

  realize_nominal:
    - {if: {modifier: given}, then: {each: modifier, do: place_phrase_modifier}}
    - {if: {qualifier: given, noun: [Anfang, Mitte, Ende]}, then: read_period_part}
    - choose_preposition
    - {if: [{quantifier: given}, {fraction: given}, {multiplier: given}], then: quantity}
    - if: {shares: true}
      then: realize_share
      else: [determiners, choose_case, choose_declension, noun_modifiers, np_order]

override:
  rules:
    np:
      - find_host
      - {if: {occupation: given}, then: [{noun: <occupation>}, {default: {articleless: true}}]}
      - head_features
      - cases:
          - {if: {wh: given, not: {wh: interrogative, noun: given}}, then: wh_word}
          - {if: {possessed: given}, then: possessive_pronoun}
          - {if: {repeated: true}, then: [require_gender, stand_in, mark_pronoun]}
          - {if: {unspoken: true, description: given, cat: [common, proper]}, then: []}   # its modifiers belong to another mention
          - {if: {bound: true}, then: compound_member}
          - if: {pronoun.personal: true}
            then: [personal_pronoun, {if: {weak: true}, then: [mark_pronoun, {order: ... stand_in ...}], else: realize_nominal}]
          - else: realize_nominal
      - outer_agreement
      - edges
      - if: {definite: false, either: [{wh: given}, {pronoun: given}, {repeated: true}, {determiner: given}]}
        then: {omit: definite}

    head_features:
      - cases:
          - {if: {noun: given}, then: [read_noun_string, noun_number, noun_gender, mention]}
          - {if: {pronoun: given}, then: [pronoun_features, mention]}
          - {if: {cat: proper}, then: [mention, name_features]}
          - {if: {wh: given}, then: []}
          - if:
              [{count: given}, {ordinal: given}, {describer: given}, {possessor: given}, {determiner: given},
               {quantifier: given}]
            then: [noun_number, mention, headless_gender]
          - else: {refuse: "a noun phrase needs a noun, a name or a pronoun."}
      - {if: {wh: relative}, then: inherit_antecedent}
      - {if: {gender: given}, then: {default: {concord: <gender>}}}
      - {if: {id: given}, then: {default: {concord: <id.concord>, id.concord: <concord>}}}
      - cases:
          - {if: [{concord: given}, {wh: given}], then: []}
          - {if: {pronoun: given}, then: {if: {human: true}, then: {concord: masculine}, else: {concord: neuter}}}
          - else: {unknown_gender: true}
      - default: {number: singular, person: 3}

    noun_number:
      # "eine dritte Amtszeit", "ein Bußgeld von 35 €"
      - if:
          definite: false
          noun.countable: false
          either: [{ordinal: given}, {qualifier.first.cat: [numeral, time_span]}, {qualifier.first.count: given, qualifier.first.preposition: none}, {noun.has_first_member: true, noun.count_compound: true}]
        then: {default: {countable: true}}
      - {if: {count: none, noun.given_form: plural}, then: {default: {number: plural}}}
      - {if: {count: none, measured: true}, then: plural_after_measure}
      - {if: {describer: given}, then: read_compared_quantity}
      - if: {count: none, either: [{determiner.mass: true}, {quantifier.mass: true}]}
        then: plural_if_countable
      - if:
          quantifier: alle
          count: none
          either: [{countable: false}, {countable: none, noun.countable: false}, {number: singular}]
        then: {number: singular}
        else: inherited

    # A person's noun takes its feminine form from the plan, or from the person that it describes.
    noun_gender:
      - example: {plan: {carrier: Anna, attribute: Arzt}, text: Anna ist Ärztin.}
      - if: [{id: given}, {function: [subject, direct]}, {apposition: given}, {qualifier: given}, {role: given}]
        then: {default: {human: <noun.human>}}
      - cases:
          - if:
              either:
                - {gender: feminine}
                - gender: none
                  role: [attribute, apposition, perspective]
                  either:
                    - {agrees.noun.sex: feminine}
                    - agrees.outer_concord: feminine
                      either:
                        - {agrees.human: true}
                        - {agrees.human: none, agrees.cat: [pronoun, coordination]}
                        - {agrees.gender: feminine}
              not: {noun.human: false, not: {gender: feminine, noun.agent_suffix: true, noun.two_genders: none}}
              noun.gender: masculine
              noun.sex: none
              noun.fixed: none
            then: [{concord: feminine}, {unless: {noun.adjectival: true}, then: {inflected: true}}]
          - if: {gender: given, noun.human: false, either: [{noun.two_genders: true}, {noun.listed: false}]}
            then: {concord: <gender>}
          - else: {default: {concord: <noun.gender>}}

    name_features:
      - inherited
      - {if: {gender: none, title: given}, then: {default: {concord: <title.first.noun.gender>}}}
      - {if: {gender: none, given_name: none, title: none, concord: none, human: false}, then: {concord: neuter}}
