name: es
doc: Spanish, with the orthography and the typography of the Real Academia Española.
extends: common
libraries:
  - coordination: {and: y, or: o, but: pero, neither: ni, nor: ni, both: tanto, either: o}
  - quotes: {open: «, close: », inner_open: “, inner_close: ”}
  - numbers:
      {locale: es_ES, language: es, group: "\u00a0", decimal: ",", plus: más, minus: menos, point: coma, and: con, decimals_as: number}
  - dates: {locale: es_ES, about: aproximadamente}
  - romance:
      {language_name: Spanish, copula: ser, perfect_auxiliary: haber, passive_perfect: haber, existential: haber, temperature_verb: hacer,
       change_verb: pasar, definite_article: el, indefinite_article: un, headless_article: el, all: todo, each: cada,
       zero_determiner: ningún, zero_pronoun: ninguno, zero_determiners: [ningún, ninguna], genderless_determiners: [mis, tus, sus],
       who: quién, what: qué, which: qué, how_many: cuánto, oblique_relative: el que,
       of: de, to: a, in: en, with: con, without: sin, for: para, by: por, within: dentro de, between: entre, among: entre,
       during: durante, of_pronouns: de, pronoun_possessor: de, at_quarter: en, particles: [de, del],
       simple_prepositions: [a, al, con, desde, durante, en, hasta, para, por, sobre], capacity_prepositions: [como, de, por],
       sequence_prepositions: [antes de, después de], that: que, whether: si, than: que, and: y, but: pero, nor: ni, negation: 'no',
       more: más, less: menos, equally: tan, much: mucho, as_much: tanto, role_limiters: [incluso, excepto, salvo],
       consecutive_adverbs: [tan], sufficiency_adverbs: [bastante, demasiado, suficientemente, lo bastante],
       other: más, same: mismo, only: único, alone: solo, such: tal, times: vez, pair: par,
       distance_nouns: [kilómetro, metro, milla, paso], span_nouns: [día, mañana, noche, tarde], moment_nouns: [caso, momento]}
  - null_subjects:
      {to: a, indefinite_determiners: [algún, ningún, otro, varios, mucho, poco, más, menos, demasiado], indefinite_pronouns: [algo, nada],
       verbs_of_lack: [faltar, sobrar, hacer falta]}
  - object_marking:
      {to: a, of: de, indefinite_determiners: [un, algún, varios, otro], specific_determiners: [este, ese, aquel, cada], universal_pronouns: [todos, todas]}
  - progressive: {auxiliary: estar, copula: ser}
  - subjunctive:
      {as_if: como si, modal_of_future: ir a, modals_of_obligation: [deber, tener que, haber que], modal_of_permission: poder,
       verbs_of_wishing: [desear, querer], conjunctions: [o, pero, pues, y, así que]}

categories:
  phrase:
    internal:
      opening_mark: {word: mark, doc: The "¿" or "¡" of its sentence}
      introduced: {values: boolean, doc: A phrase precedes its `opening_mark`}
      tagged: {values: boolean, doc: "It ends with a tag question, which has the `opening_mark`"}
  clause:
    features:
      subjunctive_ending:
        values: [ra, se]
        preference: true
        doc: 'Of the imperfect subjunctive, on a clause or on the whole plan: "hablara", the default, or "hablase"'
    internal:
      mood_adverb: {values: any, doc: 'The modifier that opens it and requires the subjunctive: "ojalá"'}
      weather_degree: {values: any, doc: The modifier before the noun of a weather verb}
  verbal:
    internal:
      existential: {values: boolean, doc: It is the "hay" of an existential clause}
      subjunctive_ending: {values: [ra, se], doc: The ending of the imperfect subjunctive}
  numeral:
    internal:
      in_millions: {values: boolean, doc: 'Its scale is "mil millones", and it is written as a number of "millones"'}
  np:
    features:
      modifier: {phrase: adverbial, many: true, nullable: true, doc: 'Adverbs before it: "casi una hora"'}
  fraction:
    features:
      modifier: {phrase: adverbial, many: true, nullable: true, doc: 'Adverbs before it: "más de dos tercios"'}
  coordination:
    features:
      polarity: {values: [positive, negative], default: positive, doc: Negates each member; with `or` it negates all of them}
  graded:
    internal:
      exclamative: {word: wh, doc: The "qué" of an exclamation}

override:
  categories:
    clause:
      features:
        tense: {values: inherited, doc: "Each clause has its own. `past` is the pretérito indefinido, and the default is present"}
  fillers:
    # "La casa de Ana" and "calle de Alcalá" are noun phrases although they have a capital.
    noun_string:
      string:
        - head: noun
          if:
            - {lower: true, not: {match: '^\d\d? de '}}
            - {match: '^[a-z]+ [a-zá-üñ]', any: [{noun.own_determiner: given}, {noun.own_preposition: given}]}
            - {match: '^(?!(?:van|von|del|las|los) )[a-zá-üñ]{3,} ', noun.gender: given, not: {any: [{noun.own_determiner: given}, {noun.own_preposition: given}, {listed: name}]}}
    pronoun_string:
      categories: [pronoun, advp]
      string:
        - {head: pronoun, if: [{pronoun.personal: true, not: {is: personal}}, {lower: true, pronoun.bare: true}]}
        - {head: adverb, if: {lower: true, adverb.nominal: true}}
    time:
      string:
        - {head: date, if: {match: '^\d{4}(?:-0[1-9]|-1[012]|-?Q[1-4])$|^\d\d:\d\d$|^\d{4}-\d\d-\d\d(?:[Tt ]\d\d?:\d\d[\d:.,]* ?(?:[Zz]|UTC|[+-][\d:]+)?(?:\[[\w/+-]+\])?)?$'}}
        - {head: adverb, if: {adverb.kind: given}}   # "mañana" and "tarde" are also nouns
        - {use: noun_string, if: [{match: '^\D'}, {noun.own_count: true}]}
        - name
    manner:
      string: [{head: noun, if: {listed: noun, not: {any: [{listed: adverb}, {listed: adjective}]}}}, {head: adjective, if: {is: [solo, sola, juntos, juntas]}}, adverb]
    attribute:
      string:
        - {head: adjective, if: {listed: adjective}}
        - {head: pronoun, if: [{pronoun.personal: true}, {lower: true, pronoun.bare: true}]}
        - {head: adverb, if: [{adverb.kind: [place, time]}, {is: [bien, mal]}]}
        - {head: adjective, if: {match: '^{{adverb_before_adjective}} \w+$'}}
        - {head: noun, if: {match: '^[a-z]+ [a-zá-üñ]', noun.own_determiner: given}}
        - {head: adjective, if: {match: '^[a-zñ]+[aií]do$', not: {noun.human: true}}}   # "helado"
        - {head: occupation, if: {lower: true, noun.human: true, not: {any: [{noun.sexed: true}, {noun.fixed: true}]}}}
        - {head: noun, if: {lower: true, listed: noun}}
        - {head: adjective, if: {lower: true}}
        - name
