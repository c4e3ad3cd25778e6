# A little Turkish: the verb comes last, and nouns have case endings that obey vowel harmony.
name: tutorial

categories:
  clause:
    label: a clause
    heads: [verb]
    features:
      verb: {word: verb}
      agent, patient, recipient: {phrase: np}
      polarity: [positive, negative]
    internal:
      person: {values: [1, 2, 3], doc: The person that the verb agrees in}
  np:
    label: a noun phrase
    heads: [noun]
    features:
      noun: {word: noun}
      number: [singular, plural]
      definite: boolean
    internal:
      case: {values: [accusative, dative], doc: The case that the noun's role requires}
      person: {values: [1, 2, 3], doc: The person of the noun}

rules:
  clause:
    - example: {plan: {verb: gör, agent: ben, patient: kedi}, text: ben kediyi gördüm}
    - verb: given
    - agent: given
    - person: <agent.person>            # agreement: two places, one value
    - if: {recipient: given}
      then: {recipient.case: dative}
    - if: {patient: given, not: {patient.definite: false}}
      then: {patient.case: accusative}  # only a definite object is marked
    - order: agent ... verb
    - choose: object order
      question: Which object stands next to the verb?
      from:
        direct: {order: ... recipient patient ...}
        indirect: [{patient.case: given}, {order: ... patient recipient ...}]
  np:
    - noun: given
    - default: {person: <noun.person>}
    - order: noun

words:
  noun:
    entry: {person: [1, 2, 3]}
    defaults: {person: 3}
  verb: {}

lexicon:
  noun:
    ben: {person: 1, dative: bana}
    sen: {person: 2, dative: sana}
    kitap: {accusative: kitabı, dative: kitaba}

fragments:
  rest: '[^aeıioöuü]*$'     # what follows the last vowel
  voiceless: '[çfhkpsşt]'

inflection:
  noun:
    forms:                  # one stage for each ending
      - plural: {number: plural}
      - {accusative: {case: accusative}, dative: {case: dative}}
    paradigms:
      regular:
        plural: {'[aıou]{{rest}}': \g<0>lar, $: ler}
        buffered: {'[aeıioöuü]$': \g<0>y}
        dative: {from: buffered, '[aıou]{{rest}}': \g<0>a, $: e}
        accusative:
          {from: buffered, '[aı]{{rest}}': \g<0>ı, '[ou]{{rest}}': \g<0>u, '[öü]{{rest}}': \g<0>ü, $: i}
  verb:
    forms:
      - negative: {polarity: negative}
      - past: {}
      - {first: {person: 1}, second: {person: 2}}
    paradigms:
      regular:
        negative: {'[aıou]{{rest}}': \g<0>ma, $: me}
        dental: {'{{voiceless}}$': \g<0>t, $: d}
        past:
          {from: dental, '[aı]{{rest}}': \g<0>ı, '[ou]{{rest}}': \g<0>u, '[öü]{{rest}}': \g<0>ü, $: i}
        first: {$: m}
        second: {$: n}
