# Personal, possessive, interrogative and relative pronouns.

categories:
  phrase:
    internal:
      pro_form: {values: [demonstrative, interrogative], doc: "Its preposition is joined to \"da\" or \"wo\""}
      possessive_word: {values: any, doc: The possessive determiner that realizes it}
      independent: {values: boolean, doc: Its determiner stands without a noun}
  resumptive:
    is: phrase
    doc: A personal pronoun that repeats another phrase.
    internal:
      source_phrase: {values: any, doc: The phrase that it repeats}
  name_words:
    is: phrase
    doc: The parts of a name that have no case.
    internal:
      given_name: {word: name, doc: The first name}
      middle_name: {word: name, doc: The middle name}
      nickname: {word: name, doc: The nickname}
      suffix: {word: name, doc: What follows the name}
  determiner_word:
    is: phrase
    doc: A determiner that inflects by features of its own.
    internal:
      determiner: {word: determiner, doc: The determiner}

rules:
  name_words: [{order: given_name middle_name nickname suffix}]
  determiner_word: [{order: determiner}]

  # The source can follow in the text, so its features are shared and not tested.
  resumptive:
    - person: <source_phrase.person>
      number: <source_phrase.agreement>
      agreement: <number>
      outer_number: <number>
      polite: <source_phrase.polite>
      weak: true
    - unless: {is_reflexive: true}
      then:
        - {concord: <source_phrase.concord>, outer_concord: <concord>, case: nominative}
        - wait: agreement
          then:
            if: {source_phrase.unknown_gender: true, number: singular}
            then: {refuse: "this clause needs a pronoun for a subject of unknown gender. Give that subject a 'gender'."}
    - {if: {source_phrase.pronoun.generic: true}, then: {stand_in: man}, else: {stand_in: personal}}
    - order: ... stand_in ...

  headless_gender:
    # "Er wird Dritter"
    - if:
        {function: attribute, ordinal.cat: numeral, definite: none, determiner: none, describer: none, qualifier: none, possessor: none,
         count: none, quantifier: none}
      then:
        - {articleless: true, ordinal.nominalized: true}
        - {if: {gender: none, not: {agrees.concord: feminine, agrees.human: true}}, then: {concord: masculine}}
    - {if: {gender: none}, then: {default: {concord: <qualifier.first.noun.gender>}}}
    # "Die zweite Halbzeit war besser als die erste"
    - if: {gender: none, role: [than, as, comparison, contrast]}
      then: [{default: {concord: <^.agrees.concord>}}, {default: {concord: <host.agr.concord>}}]
    - {if: {gender: none, prior: given}, then: {default: {concord: <prior.concord>}}}
    - {if: {gender: none, function: [subject, direct], host.prior.subject.noun: given}, then: {default: {concord: <host.prior.subject.noun.gender>}}}
    - {if: {gender: none, function: attribute}, then: {default: {concord: <agrees.concord>}}}
    - {if: {gender: none}, then: {if: {human: true}, then: {default: {concord: masculine}}, else: {default: {concord: neuter}}}}

  negate_pronoun:
    - example: {plan: {verb: sehen, agent: ich, patient: etwas, polarity: negative}, text: Ich sehe nichts.}
    - cases:
        - {if: {pronoun.negative: true}, then: {negative: true}}
        - if: {negated: true, pronoun.negation: given}
          then: [{stand_in: <pronoun.negation>, negative: true}, {omit: pronoun}]
    - if: {pronoun.has_pro_form: true, preposition.pronominal: true, qualifier: none, describer: none}
      then: [{pro_form: demonstrative}, {omit: pronoun}]

  # After a preposition, a pronoun for a thing is "da-".
  mark_pronoun:
    - example: {plan: {verb: warten, agent: ich, patient: es}, text: Ich warte darauf.}
    - choose_preposition
    - replace_genitive
    - mark_case
    - cases:
        - {if: {repeated: true, either: [{reciprocal: true}, {members.first.reciprocal: true}]}, then: reciprocal_pronoun}
        - if:
            preposition.pronominal: true
            weak: true
            is_reflexive: none
            person: 3
            polite: none
            either: [{human: false}, {human: none, pronoun: es}]
          then: [{pro_form: demonstrative}, {omit: stand_in}]

  reciprocal_pronoun:
    - example:
        plan: {verb: helfen, agent: {and: [Anna, Ben], id: p}, patient: {id: p, reciprocal: true}}
        text: Anna und Ben helfen einander.
    - wh_word: einander
    - order: ... stand_in wh_word ...
    - omit: stand_in

  possessive_pronoun:
    - example: {plan: {noun: Hund, possessor: Sie, case: dative}, text: Ihrem Hund}
    - possessive_word: {cat: determiner_word, case: <possessed.case>, number: <possessed.number>}
    - default: {possessive_word.concord: <possessed.concord>, possessive_word.independent: <possessed.independent>}
    - cases:
        - {if: {polite: true}, then: {possessive_word.determiner: Ihr}}
        - {if: {person: 1, number: plural}, then: {possessive_word.determiner: unser}}
        - {if: {person: 1}, then: {possessive_word.determiner: mein}}
        - {if: {person: 2, number: plural}, then: {possessive_word.determiner: euer}}
        - {if: {person: 2}, then: {possessive_word.determiner: dein}}
        - {if: [{number: plural}, {concord: feminine}], then: {possessive_word.determiner: ihr}}
        - else: [require_gender, {possessive_word.determiner: sein}]
    - omit: [noun, name, pronoun, case]
    - order: ... possessive_word ...

override:
  rules:
    pronoun_features:
      - if:
          - {pronoun.polite: true}
          - {formal: true, either: [{pronoun.person: 2}, {person: 2}, {pronoun: personal, person: none}]}
        then: {polite: true}
      - cases:
          - {if: {polite: true}, then: [{agreement: plural}, {default: {person: 2, human: true}}, {omit: [formal, number]}]}
          - {if: {pronoun: sie, number: plural}, then: {default: {person: 3}}}
          - else: inherited

    bind_pronoun:
      - if:
          - {case: reflexive}
          - not:
              - {function: [subject, attribute]}
              - {role: [possessor, apposition, than, as, comparison]}
              - {self: <host.agr>}
              - {host: none}
            either:
              - {id: <host.agr.id>}
              - {polite: true, either: [{host.agr.polite: true}, {host.agr.pronoun.polite: true}]}
              - {person: [1, 2], polite: none, host.agr.polite: none, host.agr.person: <person>, host.agr.agreement: <number>}
        then: {is_reflexive: true}

    # A later mention of a list is a pronoun like any other.
    coordination:
      - if: {description.said: true, unspoken: none}
        then:
          - find_host
          - {repeated: true, number: plural}
          - default: {person: <id.person>}
          - if: {possessed: given}
            then: possessive_pronoun
            else: [stand_in, mark_pronoun]
          - outer_agreement
          - edges
        else: inherited

    inherit_antecedent:
      - default: {number: <antecedent.agreement>, concord: <antecedent.concord>, human: <antecedent.human>}
      - {if: {antecedent.unknown_gender: true, not: {number: plural}}, then: {unknown_gender: true}}

    assume_human:
      - {unless: {function: subject, host.verb.impersonal_agent: true}, then: inherited}
      - {if: {role: opposition}, then: {default: {human: true}}}

    question_word:
      - example: {plan: {verb: schneiden, agent: ich, patient: es, ask: instrument}, text: "Womit schneide ich es?"}
      - cases:
          - {if: {role: attribute, marker: none, human: none, not: {host.verb: [bleiben, sein, werden]}}, then: {wh_word: wie}}
          - {if: {preposition: none, role.asks: given, not: {human: true}}, then: {wh_word: <role.asks>}}
          - {if: {role: time, preposition: [ab, bis, für, seit, von]}, then: {wh_word: wann}}
          - {if: {role: source, preposition: [ab, von], not: {human: true}}, then: {wh_word: wo}}
          - {if: {role: extent, preposition: none, host.verb.lasts: none}, then: {preposition: um, wh_word: wie viel}}
          - {if: {role: destination, preposition: bis}, then: {wh_word: wohin}}
          - else:
              - choose_preposition
              - cases:
                  - {if: {role: possessor, case: genitive}, then: {wh_word: wer}}
                  - {if: {human: true}, then: [{wh_word: wer}, replace_genitive, mark_case]}
                  - {if: {preposition.pronominal: true}, then: {pro_form: interrogative}}
                  - else: [mark_case, {if: {case: dative, preposition: none}, then: {wh_word: wer}, else: {wh_word: was}}]
        question: Which question word stands for the phrase?

    relative_pronoun:
      - example: {plan: {noun: Haus, qualifier: {verb: wohnen, agent: ich, gap: location}}, text: "das Haus, in dem ich wohne"}
      - cases:
          - if:
              preposition: none
              role.relative: given
              not: {human: true}
              either: [{role: [manner, reason]}, {antecedent.noun: none}]
            then: {wh_word: <role.relative>}
          - else:
              - choose_preposition
              - mark_case
              - cases:
                  - if: {antecedent.pronoun.human: false, antecedent.pronoun.personal: none}
                    then: {if: {preposition.pronominal: true}, then: {pro_form: interrogative}, else: {wh_word: was}}
                  - if: {unknown_gender: true}
                    then: {refuse: "the gender of the phrase that this clause describes is unknown. Give it a 'gender'."}
                  - {if: {host.relative: welcher, not: {case: genitive}}, then: {wh_word: welcher}}
                  - else: {wh_word: der}
