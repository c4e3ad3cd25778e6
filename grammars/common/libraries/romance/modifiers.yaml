# The modifiers of a noun, their positions, and comparison.

rules:
  chain: [{order: item chain}]

  noun_modifiers:
    - if: {describer: given}
      then:
        each: describer
        do:
          - {member.attributive: true, member.agrees: <self>}
          - {if: {member.cat: np}, then: {member.role: classifier}}
          - if: {pronoun.indefinite: true, member.cat: ap}
            then: {default: {member.preposition: $of}}   # "rien de neuf"
          - adjective_position
          - if: {previous: none, next: none}
            then: {if: {member.before: true}, then: {prenominal: <member>}}
            else:
              - member.chain.cat: chain
              - {if: {member.before: true}, then: {member.chain.item: <member>}}
              - {if: {previous: given}, then: {previous.chain.chain: <member.chain>}, else: {prenominal: <member.chain>}}
    - if: {classifier: given}
      then:
        - each: classifier
          do:
            - member.role: classifier
            - {if: {member.cat: [ap, coordination]}, then: {member.attributive: true, member.agrees: <self>}}
        - if:
            describer: given
            not:
              describer.last: {cat: ap, qualifier: none, than: none}
              classifier.first.cat: common
              noun.relational: true
          then: {early_classifier: <classifier>}
    - {if: {title: given}, then: {each: title, do: {member.role: title, member.agrees: <self>}}}
    - if: {ordinal: given}
      then:
        - {ordinal.ranks: true, ordinal.agrees: <self>}
        - default: {ordinal.digits: <digits>}
        # A superlative already has the rank 1: "la plus grande économie".
        - if: {either: [{describer.first.degree: superlative}, {describer.last.degree: superlative}], ordinal: {modifier: none, range_start: none, preposition: none, limiter: none, qualifier: none, value: 1}}
          then: {omit: ordinal}
    - if: {postdeterminer: given}
      then:
        if: {count: none, ordinal: none, possessor: none, qualifier: none, determiner: [none, =none], postdeterminer.deictic: true, noun.calendar: true}
        then: {late_postdeterminer: <postdeterminer>}
        else: {early_postdeterminer: <postdeterminer>}
    - if: {qualifier: given}
      then:
        - {use: share_modifier, with: {modifier: qualifier, phrase: qualifier.first}}
        - each: qualifier
          do:
            - if: {qualifier.first: <prior.qualifier.first>, group: given}
              then: {member.antecedent: <group>, member.agrees: <group>}
              else: {member.antecedent: <self>, member.agrees: <self>}
            - if:   # a year, which has no digit grouping
                member: {cat: numeral, unit: none, currency: none, value.time_preposition: $in}
                either: [{member.preposition.temporal: true}, {member.preposition: [none, $of], noun.calendar: true}]
              then: {member.role: time, member.marker: $of}
              else: {member.role: qualifier}
            - if: {previous: none, member.preposition: none}
              then:
                cases:
                  - {if: {member.cat: clause, member.gap: none, member.agent: none}, then: {default: {member.marker: <noun.infinitive_preposition>}}}
                  - if:   # a person is the agent: "l'allergie de l'enfant"
                      noun.complement_preposition: given
                      either: [{member.cat: common, member.noun.human: false}, {member.members.first.noun.human: false}]
                      not: [{member.human: true}, {member.count: given}, {member.noun.calendar: true}, {member.noun.collective: true}]
                    then: {member.marker: <noun.complement_preposition>}
    - if: {apposition: given}
      then:
        - {use: share_modifier, with: {modifier: apposition, phrase: apposition}}
        - apposition.role: apposition
        - default: {apposition.comma: true}
        # "Le vol AF12 pour Rome"
        - if: {cat: common, apposition: {comma: false, cat: [proper, numeral]}, either: [{qualifier: given}, {possessor: given}], prior: none, following: none, not: {noun.human: true}}
          then: {label_phrase: <apposition>}
        - if: {apposition: <prior.apposition>, group: given}
          then:
            - apposition.agrees: <group>
            - {if: {apposition.count: none, apposition.noun.human: true}, then: {default: {apposition.number: plural}}}
          else: {apposition.agrees: <self>}
    - {if: {possessor: given}, then: {possessor.role: possessor}}
    - {if: [{quantifier: given}, {fraction: given}, {multiplier: given}], then: quantity}
    - {if: {than: given}, then: compared_quantity}

  compared_quantity:
    - unless: [{quantifier.compares: true}, {determiner.compares: true}, {postdeterminer: [$other, $same]}, {describer.first.adjective: [$other, $same]}]
      then: {refuse: "'than' on a noun phrase needs the quantifier '$more', '$less' or '$as_much'.", at: than}
    - standard_of_comparison
    - {unless: {detached: true}, then: {than_phrase: <than>}}

  # A modifier beside a list is realized once, after the last member, and agrees with the list.
  share_modifier:
    parameters: [modifier, phrase]
    do:
      - {if: {$phrase: <following.$phrase>}, then: {omit: $modifier}}
      - if: {either: [{^.and: given}, {^.neither: given}], $phrase: [<following.$phrase>, <prior.$phrase>]}
        then: group_agreement

  group_agreement:
    - group: {number: plural, agreement: plural, outer_number: plural, outer_concord: <group.concord>}
    - {if: {concord: feminine, not: {prior.group.concord: masculine}}, then: {group.concord: feminine}, else: {group.concord: masculine}}
    - cases:
        - {if: [{person: 1}, {prior.group.person: 1}], then: {group.person: 1}}
        - {if: [{person: 2}, {prior.group.person: 2}], then: {group.person: 2}}
        - else: {group.person: 3}
    - default: {group.human: <human>}
    - {if: {cat: proper}, then: {group.cat: proper}, else: {if: {human: true}, then: {group.cat: pronoun}}}

  adjective_position:
    - cases:
        - {if: [{member.position: after}, {pronoun: given}, {member.qualifier: given}, {member.comma: true, member.position: none}], then: []}
        - if: {member.than: given}
          then:
            # "un meilleur vin que l'autre"
            if: {than_phrase: none, either: [{member.position: before}, {member.adjective.comparative: given}]}
            then: {member.before: true, member.detached: true, than_phrase: <member.than>}
        - {if: [{member.position: before}, {member.members.first.position: before}], then: {member.before: true}}
        - {if: {member.modifier: given, not: {member.modifier.first.adverb.light: true}}, then: []}
        # "lundi prochain", but "le prochain train" and "le dernier lundi de mai"
        - if: {count: none, possessor: none, qualifier: none, determiner: [none, =none], member.adjective.deictic: true, noun.calendar: true}
          then: []
        - if: {member.polarity: negative, member.degree: [none, positive]}
          then: []
        - if: [{member.adjective.before: true}, {member.members.first.adjective.before: true, member.members.last.adjective.before: true}]
          then: {member.before: true}
      question: Does the adjective stand before the noun?

  comparison:
    parameters: [head, better]
    do:
      - if: {than: given}
        then:
          - default: {degree: comparative}
          - unless: {degree: [comparative, equative]}
            then: {refuse: "'than' needs the comparative or the equative degree.", at: than}
          - standard_of_comparison
          - {unless: {detached: true}, then: {than_phrase: <than>}}
      - if: {degree: [comparative, superlative, equative]}
        then:
          if: [{adjective.inherently_comparative: true}, {adjective.than_preposition: given, than: given}]
          then:
            - unless: {degree: comparative}
              then: {refuse: "'<adjective>' is a comparison, so it has no <degree> degree.", at: degree}
            - {if: {polarity: negative}, then: negate_graded}
          else:
            - {use: grade, with: {head: $head, better: $better}}
            - {if: {degree: superlative, before: none}, then: mark_superlative}
      - if: {polarity: negative, not: {degree: [comparative, superlative]}}
        then: negate_graded
      - if: {qualifier: given}
        then:
          each: qualifier
          do:
            - if: {member.cat: [day, moment], past_participle: given, past_participle.participle_preposition: none}
              then: {member.role: time}   # "construit en 1990"
              else: {member.role: qualifier}
            - default: {member.controller: <agrees>}
            - if: {either: [{member.cat: clause}, {member.members.first.cat: clause}], member.preposition: none}
              then:
                - {if: {modifier.last.adverb: $sufficiency_adverbs}, then: {default: {member.preposition: $for}}}
                - default: {member.marker: <adjective.clause_preposition>}
            - unless: [{member.cat: clause}, {member.members.first.cat: clause}, {member.preposition: given}, {degree: superlative}, {previous: given}]
              then:
                - default: {member.marker: <adjective.complement_preposition>}
                - default: {member.marker: <past_participle.participle_preposition>}
      - if: {cat: ap, degree: none, modifier.first.unit: percent, adjective.completive: true}
        then: {late_modifier: <modifier>, modifier.first.marker: $to}
      - {if: {modifier: given, late_modifier: none}, then: position_degree_modifier}
      - {if: {quote_head: true}, then: quote_head_word}
      - {if: {$head: none, participle: none}, then: {refuse: this phrase needs its $head.}}
      # "Plus forte en Bretagne qu'en Corse", but "supérieur à la moyenne en Corse".
      - if: {than_phrase: given, qualifier: given, adjective.than_preposition: none, not: {qualifier.last.cat: clause, qualifier.last.agent: given}}
        then: {order: ... negation early_modifier article grader open_head_quote $head $better participle close_head_quote late_modifier qualifier than_phrase ...}
        else: {order: ... negation early_modifier article grader open_head_quote $head $better participle close_head_quote late_modifier than_phrase qualifier ...}

  # Hook: a measure follows an adjective that has no adverb of degree: "long de 5 mètres", but "5 mètres plus long".
  position_degree_modifier:
    - if:
        cat: ap
        grader: none
        better_adjective: none
        either: [{modifier.first.cat: numeral}, {modifier.first.count: given, not: {modifier.first.noun: $times}}]
        not: {modifier.first.unit: percent, than: none, not: [{adjective.than_preposition: given}, {adjective.differential: true}]}
      then: {late_modifier: <modifier>, modifier.first.marker: $of}
      else: {early_modifier: <modifier>}

  grade:
    parameters: [head, better]
    do:
      - cases:
          # "Moins bon" and "aussi bon", not "moins meilleur".
          - if: {either: [{degree: equative}, {polarity: negative}], $head.positive: given}
            then:
              - $better: <$head.positive>
              - omit: $head
              - {if: {degree: equative}, then: {grader: $equally}, else: {grader: $less}}
          - {if: {degree: equative, adverb: $much}, then: [{$better: $as_much}, {omit: $head}]}
          - {if: {degree: equative}, then: {grader: $equally}}
          - {if: {polarity: negative, adverb: $much}, then: [{$better: $less}, {omit: $head}]}
          - {if: {polarity: negative}, then: {grader: $less}}
          - {if: {$head.comparative: given}, then: [{$better: <$head.comparative>}, {omit: $head}]}
          - else: {grader: $more}

  # Hook: the article of a superlative that does not precede its noun.
  mark_superlative:
    - {unless: {attributive: true}, then: {article: $definite_article}}

  # Hook: the word that negates an adjective or an adverb.
  negate_graded:
    - negation: $negation

  # A standard with its own preposition keeps the conjunction before it.
  standard_of_comparison:
    - cases:
        - if: {adjective.than_preposition: given}
          then: {than.role: qualifier, than.marker: <adjective.than_preposition>}
        - {if: {than.as: given}, then: {than.role: <than.as>, than.conjunction: $than}}
        - {if: [{than.cat: day, cat: [ap, np]}, {cat: np, than.value.likely_year: true, than.unit: none, than.currency: none}], then: {than.role: time, than.conjunction: $than}}
        - if: {than.cat: numeral, than.unit: none, than.preposition.temporal: true}
          then: {than.role: time, than.conjunction: $than}
        - if:
            - {than.preposition: given, not: {than.preposition: [$than, $of, =none]}}
            - {than.members.first.preposition: given}
            - {than.noun.own_preposition: given}
            - {than.name.own_preposition: given}
            - {than.text.own_preposition: given}
          then: {than.role: adjunct, than.conjunction: $than}
        - else: {than.role: than}

  participle:
    - if: {present_participle: given}
      then: {participle: {cat: verbal, verb: <present_participle>, form: verbal_adjective}}
      else: {participle: {cat: verbal, verb: <past_participle>, form: past_participle}}
    - {participle.number: <number>, participle.concord: <concord>}
    - default: {participle.rest: <participle.verb.rest>}
