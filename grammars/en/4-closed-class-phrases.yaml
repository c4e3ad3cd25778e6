# Stage 4, for phrases: determiners, prepositions, question words and conjunctions.

rules:
  noun_modifiers:
    - if: {modifier: given}
      then:
        each: modifier
        do:
          unless: [{member.adverb.approximates: true}, {member.adverb.focuses: true}, {member.adverb.kind: sentence}]
          then: {refuse: "a noun's 'modifier' is a word such as 'about' or 'only'. Did you mean 'describer'?", at: modifier}
    - if: {describer: given}
      then:
        each: describer
        do:
          - member.attributive: true
          # "a wetter city than Madrid"
          - {if: {member.than: given, than_phrase: none}, then: {than_phrase: <member.than>, member.detached: true}}
          - {if: {member.cat: ap, member.qualifier: given}, then: {append: {late_describers: <member>}}}
    - if: {late_describers: given}   # "a man proud of his son"
      then:
        each: describer
        do: {unless: {member.cat: ap, member.qualifier: given}, then: {append: {early_describers: <member>}}}
    - if: {classifier: given}
      then: {each: classifier, do: {member.role: classifier}}
    - {if: {appraisal: given}, then: {each: appraisal, do: {member.attributive: true}}}
    - {if: {title: given}, then: {each: title, do: {member.role: classifier}}}
    - if: {ordinal: given}
      then:
        - ordinal.ranks: true
        - default: {ordinal.digits: <digits>}
        - if: {either: [{describer.first.degree: superlative}, {describer.first.adjective.given_form: superlative}], ordinal.modifier: none, ordinal.value: 1}
          then: [{ordinal.unspoken: true}, {omit: ordinal}]   # "the largest", like "the second largest"
    - if: {qualifier: given}
      then:
        - {each: qualifier, do: {member.role: qualifier, member.antecedent: <self>}}
        - if: {noun: given}
          then:
            - complement_preposition
            - if: {qualifier.first.cat: numeral, not: {qualifier.last: <qualifier.first>}}   # "a rise of 5% in sales"
              then: {use: complement_preposition, with: {phrase: qualifier.last}}
        - notional_agreement
        # "the cup and saucer on the shelf"
        - {if: {^.one_determiner: true, qualifier: <following.qualifier>}, then: {omit: qualifier}}
    - if: {apposition: given}
      then:
        - {apposition.role: apposition}
        - if: {punctuation: [':', '--']}   # "two cities: Oslo and Rome"
          then: [{default: {apposition.comma: false}}, {apposition_mark: <punctuation>}, {omit: punctuation}]
        - default: {apposition.comma: true}
        # "Ana and Ben, the hosts"
        - if:
            apposition: <following.apposition>
            either: [{apposition.number: plural}, {apposition.noun.number: plural}, {apposition.quantifier: [both, all]}, {apposition.determiner.number: plural}]
          then: {omit: apposition}
    - cases:
        - {if: {count.wh: interrogative, quantifier: [much, many]}, then: {omit: quantifier}}
        - {if: [{quantifier: given}, {fraction: given}, {multiplier: given}], then: quantity}
    - {if: {prior: given, undetermined: true, ^.one_determiner: true}, then: shared_determiners}
    - if: {pronoun.personal: true}
      then: personal_pronoun
      else: [{unless: {notional: true}, then: {default: {agreement: <number>}}}, genitive]

  shared_determiners:
    - example: {plan: {and: [cup, saucer], count: 12, one_determiner: true}, text: 12 cups and saucers}
    - {if: {postdeterminer: <prior.postdeterminer>}, then: {omit: postdeterminer}}
    - {if: {count: <prior.count>, counter: none}, then: [{count.unspoken: true}, {omit: [count, measure_of]}]}
    - {if: {quantifier: <prior.quantifier>, predeterminer: <prior.predeterminer>}, then: {omit: [predeterminer, of]}}

  quantity:
    - example: {plan: {noun: car, quantifier: many, definite: true}, text: many of the cars}
    - cases:
        - if: {quantifier: all, fraction: given, multiplier: none, noun: given, definite: none, determiner: none, possessor: none}
          then: {of: of, late_quantifier: <quantifier>, undetermined: true}   # "half of all sales"
        - if: [{quantifier: given, fraction: given}, {multiplier: given, either: [{quantifier: given}, {fraction: given}]}]
          then: {refuse: "give only one of a quantifier, a fraction and a multiplier."}
        - if: {quantifier.number: plural, number: singular, not: {countable: false}}
          then: {refuse: "'<quantifier>' needs a plural number.", at: quantifier}
        - if: {quantifier: both, count.value: given, not: {count.value: 2}}
          then: {refuse: "'both' needs a count of 2, not <count.value>. Use 'all'.", at: quantifier}
        - if: {count: given, measure_of: none, quantifier: [many, several, few, a few, most], definite: none, determiner: none, possessor: none, noun: given}
          then: {predeterminer: <quantifier>, of: of, definite: true}   # "many of the 40 doors"
        - if: {count: given, measure_of: none, quantifier: [more, fewer, less]}
          then: {floating_quantifier: <quantifier>}   # "three more apples"
        - {if: {multiplier: given}, then: {multiplier.multiplies: true}}
        - if: {fraction: given}
          then: {unless: {partitive: false}, then: {of: of}}
        - if: {pronoun: given, quantifier.predeterminer: true, not: {partitive: true}}
          then: {floating_quantifier: <quantifier>}   # "you both"
        - if: {cat: [common, np], not: [{definite: true}, {determiner: given}, {possessor: given}, {cat: [proper, pronoun]}, {partitive: true, definite: none}, {noun.own_article: true},
            {quantifier: half, definite: false, number: singular}]}
          then:
            - undetermined: true   # "many cars"
            - if: {quantifier: =none}
              then: [{predeterminer: 'no'}, {omit: quantifier}]
              else: {predeterminer: <quantifier>}
        - if: {quantifier.predeterminer: true, not: {partitive: true}}
          then: {predeterminer: <quantifier>}   # "all the cars"
        - if: {partitive: false, pronoun: none, quantifier.partitive: none, quantifier.has_of: none}
          then: {late_quantifier: <quantifier>}   # "the few cars"
        - else:
            - if: {quantifier.partitive: given}
              then: [{predeterminer: <quantifier.partitive>}, {omit: quantifier}]
              else: {predeterminer: <quantifier>}
            - {unless: {predeterminer.has_of: true}, then: {of: of}}
            - {if: {quantifier.number: singular}, then: {agreement: singular}}   # "each of them is"
      question: Where does the quantifier stand?

  genitive:
    - example: {plan: {noun: dog, possessor: James}, text: "James's dog"}
    - if: {case: [genitive, independent], joint: none}
      then: {possessive: "'s"}

  # "Ana's dog", unless the noun has a determiner of its own or the possessor is long.
  possessor:
    - cases:
        - if: {possessor.cat: clause}
          then: [{of_phrase: <possessor>, possessor.marker: of}, {default: {possessor.form: gerund}}]
        - if: {possessor.wh: given}
          then: {genitive_phrase: <possessor>, possessor.case: genitive}
        - if: {noun: none, not: [{cat: [proper, pronoun]}, {count: given}, {ordinal: given}, {describer: given}, {determiner: given}]}
          then: {genitive_phrase: <possessor>, possessor.case: independent}   # "mine"
        - if:
            - not: {possessor.cat: [nominal, coordination]}
            - {possessor.preposition: given}
            # A later mention is a pronoun, however long its description is.
            - {either: [{possessor.qualifier: given}, {possessor.apposition: given}], not: {possessor.description.said: true}}
          then: {of_phrase: <possessor>, possessor.marker: of}
        - if: [{determiner: given}, {definite: false}, {wh: given}, {pronoun: given}]
          then:
            - {of_phrase: <possessor>, possessor.marker: of}
            - if: [{possessor.cat: [pronoun, proper]}, {possessor.id: given}]
              then: {possessor.case: independent}
        - else: {genitive_phrase: <possessor>, possessor.case: genitive}

  wh_word:
    - example: {plan: {verb: sell, agent: farmer, theme: cow, ask: recipient}, text: To whom does the farmer sell the cow?}
    - omit_wh_content
    - omit: appraisal
    - if: {wh: relative}
      then: [{default: {agreement: <antecedent.notional_number>}}, {default: {agreement: <antecedent.agreement>}}]
    - {if: {wh: interrogative, case: nominative, determiner: none, not: {^.verb.copula: true}}, then: {default: {agreement: singular}}}
    - default: {agreement: <number>}
    - {if: {gender: [masculine, feminine]}, then: {default: {human: true}}}
    - if:
        wh: interrogative
        either:
          - self: [<^.agent>, <^.experiencer>, <^.recipient>, <^.possessor>, <^.beneficiary>, <^.accompaniment>]
          - {self: <^.patient>, ^.content: given, ^.verb.addressee: true}
      then: {default: {human: true}}
    - {if: {role: manner, antecedent.noun: [way, manner, fashion, style]}, then: {marker: in}}
    - cases:
        - {if: {case: [genitive, independent]}, then: {wh_word: whose}}
        - {if: {wh: interrogative, determiner: which}, then: {wh_word: which}}
        - {if: {wh: interrogative, preposition: none, role: extent, marker: =none}, then: {wh_word: how much, adverbial: true}}
        - if: {wh: interrogative, preposition: none, role.asks: given, strands: none}
          then: {wh_word: <role.asks>, adverbial: true}
        - if: {wh: relative, preposition: none, role.relative: given, strands: none, not: [{human: true}, {^.form: infinitive}]}
          then: {wh_word: <role.relative>, adverbial: true}
        - if: {strands: none, either: [{preposition: given, not: {preposition: =none}}, {preposition: none, marker: given}, {preposition: none, role.preposition: given}]}
          then: wh_after_preposition
        - {if: [{relative: zero, nonrestrictive: none}, {reduced: true, self: <^.subject>}], then: {omit: self}}
        - if: {wh: relative, nonrestrictive: none, either: [{relative: that}, {role: attribute}]}
          then: {wh_word: that}
        - if: {human: true}
          then:
            if: [{wh: interrogative}, {case: nominative}]
            then: {wh_word: who}
            else: {wh_word: whom}
        - {if: {wh: interrogative}, then: {wh_word: what}}
        - {if: [{nonrestrictive: true}, {relative: wh}], then: {wh_word: which}}
        - else:
            choose: relative pronoun
            from: {that: {wh_word: that}, which: {wh_word: which}}
      question: Which question word or relative pronoun stands for the phrase?
    - order: ... wh_word ...

  wh_after_preposition:
    - cases:
        - {if: {human: true}, then: {wh_word: whom}}
        - {if: {wh: interrogative}, then: {wh_word: what}}
        - else: {wh_word: which}

  comparison:
    parameters: [head]
    do:
      - example: {plan: {carrier: Oslo, attribute: {adjective: wet, than: Rome}}, text: Oslo is wetter than Rome.}
      - {if: {$head.given_form: given}, then: {default: {degree: <$head.given_form>}}}   # "higher"
      - if: {than: given}
        then:
          - default: {degree: comparative}
          - cases:
              - {if: {degree: comparative}, then: {than.role: than}}
              - {if: {degree: equative}, then: {than.role: as}}
              - else: {refuse: "'than' needs the comparative or the equative degree.", at: than}
          - if: {than: <following.than>}
            then: {omit: than}   # "taller and older than Ana"
            else: {unless: {detached: true}, then: {than_phrase: <than>}}
      - if: {degree: [comparative, superlative, equative]}
        then:
          - cases:
              - {if: {degree: equative}, then: {grader: as}}
              - {if: {polarity: negative, degree: comparative}, then: {grader: less}}
              - {if: {polarity: negative}, then: {grader: least}}
              - if: {degree: comparative, than: given, inflected: none, $head.than_preposition: given}
                then: {than.marker: <$head.than_preposition>}
              - {if: {degree: comparative, inflected: none, adjective.inherently_comparative: true}, then: []}
              - {if: {inflected: [none, true], either: [{inflected: true}, {$head.inflects: true}], $head: given}, then: {suffixed: true}}
              - {if: {degree: comparative}, then: {grader: more}}
              - else: {grader: most}
          - if: {degree: superlative, either: [{role: attribute}, {cat: ap, main: none, attributive: none, not: {role: [classifier, manner, adjunct]}}]}
            then: {article: the}   # "We choose the cheapest"
      - if: {polarity: negative, not: {degree: [comparative, superlative]}}
        then: {negation: not}
      - {if: {modifier: given}, then: {each: modifier, do: {member.attributive: true}}}
      - if: {attributive: true, ^.cat: np, degree: none, not: {modifier.last.hyphenate: false},
          either: [{modifier.last.count: given}, {modifier.last.unit: given, not: [{modifier.last.unit.symbol: true}, {modifier.last.style: short}]}]}
        then: {modifier.last.role: classifier, modifier.last.punctuation: "-"}   # "a two-year-old cat"
      - {if: {qualifier: given}, then: {each: qualifier, do: {member.role: qualifier}}}
      - {if: {wh: given}, then: {exclaimer: how}}
      - {if: {$head: none, verb_form: none}, then: {refuse: this phrase needs its $head.}}
      - {if: {quote_head: true}, then: quote_part}
      - cases:
          - if: [{modifier.first.adverb: enough}, {modifier.first.cat: [numeral, np], $head: [up, down]}]   # "up 5%"
            then: {order: ... exclaimer article negation grader head_open_quote $head verb_form head_close_quote modifier than_phrase qualifier ...}
          - if:   # "closer to Oslo than to Rome"
              than_phrase: given
              qualifier: given
              either: [{than.preposition: given}, {than.noun.own_preposition: given}, {than.name.own_preposition: given},
                {qualifier.first.preposition: none, qualifier.first.cat: [nominal, coordination]}]
            then: {order: ... exclaimer article negation modifier grader head_open_quote $head verb_form head_close_quote qualifier than_phrase ...}
          - else: {order: ... exclaimer article negation modifier grader head_open_quote $head verb_form head_close_quote than_phrase qualifier ...}

  participle:
    - example: {plan: {noun: milk, describer: {past_participle: freeze}}, text: the frozen milk}
    - if: {present_participle: given}
      then: {verb_form: {cat: verbal, verb: <present_participle>, form: gerund}}
      else: {verb_form: {cat: verbal, verb: <past_participle>, form: participle}}
    - default: {verb_form.particle: <verb_form.verb.particle>}
