name: fr
doc: French, with traditional spelling and the typography of France.
extends: common
libraries:
  - coordination: {and: et, or: ou, but: mais, neither: ni, nor: ni, both: à la fois, either: ou}
  - quotes: {open: «, close: », space: "\u00a0"}
  - numbers:
      {locale: fr_FR, language: fr, group: "\u202f", decimal: ",", plus: plus, minus: moins, point: virgule, and: et, decimals_as: number}
  - dates: {locale: fr_FR, about: environ}
  - addresses: {last_street_part: side}
  - romance:
      {language_name: French, copula: être, perfect_auxiliary: avoir, passive_perfect: avoir, existential: y avoir, temperature_verb: faire,
       change_verb: passer, past_tenses: [past, imperfect, simple_past], locative_slot: y, partitive_slot: en,
       definite_article: le, indefinite_article: un, partitive_article: du, headless_article: celui, all: tout, each: chaque,
       zero_determiner: aucun, zero_pronoun: aucun, zero_determiners: [aucun, nul], genderless_determiners: [les, des, ces],
       impersonal_pronoun: il, neuter_pronoun: ce, who: qui, what: que, which: quel, how_many: combien, oblique_relative: lequel,
       of: de, to: à, in: en, with: avec, without: sans, for: pour, by: par, within: dans, between: entre, among: parmi, during: pendant,
       of_pronouns: d'entre, pronoun_possessor: à, at_quarter: à, acronym_preposition: dans, particles: [de, d', d’, du, des],
       simple_prepositions: [à, au, aux, avec, chez, dans, en, par, pendant, pour, sous, sur], capacity_prepositions: [comme, en tant que, pour],
       that: que, whether: si, than: que, and: et, but: mais, nor: ni, negation: pas,
       more: plus, less: moins, equally: aussi, much: beaucoup, as_much: autant, role_limiters: [même, sauf, y compris],
       consecutive_adverbs: [si, tellement], sufficiency_adverbs: [assez, suffisamment, trop],
       inverting_connectives: [à peine, ainsi, aussi, du moins, encore, peut-être, sans doute],
       other: autre, same: même, only: unique, alone: seul, such: tel, times: fois, half: moitié, pair: paire, pair_gender: feminine,
       distance_nouns: [kilomètre, mètre], span_nouns: [année, journée, matinée, soirée], moment_nouns: [instant, moment]}

categories:
  phrase:
    internal:
      before_period: {values: boolean, doc: 'Its "jusqu''à" precedes a year or a month: "jusqu''en 2030"'}
      demonstrative: {values: boolean, doc: It is a subject pronoun that is realized as "ce"}
  clause:
    internal:
      unconditional: {values: boolean, doc: 'It is a concession with a question word: "où qu''il aille"'}
      medial_time: {values: any, doc: "The time, between the auxiliary and the participle"}
      medial_manner: {values: any, doc: "The manner, between the auxiliary and the participle"}
      light_object: {values: any, doc: 'The object before a participle or an infinitive: "il a tout vu"'}
      participle_modifier: {values: any, doc: The modifiers directly before a passive participle}
      participle_manner: {values: any, doc: "The manner, directly before a passive participle"}
      ne: {word: clitic, doc: The "ne" before its verb}
      restrictor: {word: adverb, doc: The "que" of "ne ... que"}
  np:
    internal:
      uncontracted: {values: boolean, doc: "The article of its name is a separate word, so that it can contract"}

override:
  categories:
    phrase:
      internal:
        pronoun_form: {values: [inherited, inverted, y, en], doc: The form of its personal pronoun}
