# Words that change beside another word, and the spacing of marks.

spelling:
  # Articles. Boundaries are visited from right to left, so "de la agua" becomes "del agua".
  el agua:
    left: &before_stressed_a
      class: determiner
      is: [la, una, alguna, ninguna]
      becomes: {^la$: el, ^una$: un, una$: ún}
    right: {class: noun, noun.stressed_a: true}
  el África:
    left: *before_stressed_a
    right: {class: name, name.stressed_a: true}
  article in a preposition:   # `preposition: al` or `en la`, before the noun's own article
    left:
      class: preposition
      match: '\b(?:al|del)$| (?:el|l[ao]s?)$'
      becomes: {'\b(a|de)l$': \1, ' \S+$': ''}
    right: {class: determiner, is: [el, la, los, las]}
  al:
    left: {class: [preposition, adverb], match: '\b(?:a|de)$', becomes: {$: l}}
    right: {class: [determiner, pronoun], is: el}
    drop: right
  al que:
    left: {class: preposition, preposition.ends: given, becomes: {$: l}}
    right: {class: [wh, pronoun, determiner], match: '^el ', becomes: {'^el ': ''}}

  lo cual:
    left: {class: pronoun, is: lo}
    right: {class: wh, is: el cual, becomes: cual}
  el que:   # a pronoun that a restrictive relative clause identifies
    left: {class: pronoun, form: tonic, is: [él, ella, ellos, ellas], becomes: {él: el, ^el: ''}}
    right: {class: wh, is: que}

  # Conjunctions before their own vowel sound. "Hielo" and "yate" start with a consonant sound.
  e:
    left: {class: [conjunction, literal], is: y, becomes: e}
    right: {match: '^[«"“(]?(?:[IiÍí]|[Hh][ií](?![aeoáéó])|Y[b-df-np-tv-z])'}
  u:
    left: {class: [conjunction, literal], is: o, becomes: u}
    right: {match: '^[«"“(]?(?:[Hh]?[OoÓó]|8|11(?:\s?\d{3})*(?!\s?\d))'}

  # Pronouns after a preposition.
  mí:
    left: {class: preposition, not: {preposition.nominative: true}}
    right: {class: pronoun, form: tonic, is: [yo, tú], becomes: {yo: mí, tú: ti}}
  conmigo:
    left: {class: preposition, match: '\bcon$'}
    right: {class: pronoun, match: '^(?:mí|ti|sí)\b', becomes: {'^(.).': \1igo}}
    space: ''

  # Clitics. An enclitic starts with "-", which becomes "=" if another follows it.
  se lo:
    left: {class: pronoun, match: '^-?les?$', becomes: {'les?': se}}
    right: {class: pronoun, match: '^-?l[oa]s?$'}
  cluster:
    left: {class: pronoun, match: ^-, becomes: {^-: '='}}
    right: {class: pronoun, match: '^[-=]'}
  # The verb keeps its stress, so the written accent follows the syllable count of the whole word.
  cómpralo:
    left:
      class: verb
      not: {match: '[áéíóú]'}
      becomes:
        'a(?={{after_strong_vowel}})': á
        'e(?={{after_strong_vowel}})': é
        'o(?={{after_strong_vowel}})': ó
        'i(?={{final_syllable}})': í
        'u(?={{final_syllable}})': ú
    right: &enclitic {class: pronoun, match: '^[-=]'}
  dámelo:
    left:
      class: verb
      not: {match: '[áéíóú]'}
      becomes: {'a(?=[dlnrz]?$)': á, 'e(?=[dnr]?$)': é, 'i(?=[dr]?$)': í, 'o(?=n$)': ó}
    right: {class: pronoun, match: '^='}
  estate:
    left: {class: verb, becomes: {'á(?=n?$)': a, 'é(?=n?$)': e, 'ó(?=n$)': o}}
    right: {class: pronoun, match: ^-}
  vámonos:
    left: {class: verb, form: imperative_1p, becomes: {s$: ''}}
    right: {class: pronoun, match: '^[-=](?:n?os|se)$'}
  levantaos:
    left: {class: verb, form: imperative_2p, becomes: {'^[ií]d$': \g<0>, id$: í, d$: ''}}
    right: {class: pronoun, match: '^[-=]os$'}
  enclitic:
    right: {<<: *enclitic, becomes: {'^.': ''}}
    space: ''

  colon before a final mark:
    left: {class: mark, is: [':', ;]}
    right: {class: mark, is: ['?', '!', ':', ;]}
    drop: left

  # "¶¿" and "¶¡" also start a sentence.
  capital after an opening mark:
    left: &sentence_start {class: mark, is: [¶¿, ¶¡]}
    right: {except: [text, name], becomes: {call: capitalize_word}}
    final: true
  first opening mark:
    left: {<<: *sentence_start, becomes: {¶: ''}}
    final: true
  opening mark:
    left: {class: mark, is: [¿, ¡]}
    space: ''
    final: true

override:
  spelling:
    # The full stop follows the quotation mark: Ana dice: «Llueve».
    speech at the end:
      left: {class: closing_quote, is: speech, becomes: ended}
      right: {class: edge}
