# Stage 7: elision, contraction and punctuation between words. Canned text is never changed.

spelling:
  article in a preposition:   # `preposition: au` or `dans le`, before the noun's own article
    left:
      class: preposition
      match: '(?:^|[ ''])(?:aux?|du|des)$| l(?:es?|a|'')$'
      becomes: {'aux?$': à, 'd(?:u|es)$': de, ' l\S+$': ''}
    right: {class: determiner, is: [le, la, les, l']}

  # Words that change before a vowel sound. They also do so across an opening quotation mark, which
  # is replaced by a word with an initial vowel until "quote after elision".
  quote before a vowel:
    left: {class: opening_quote, becomes: elidable}
    right: {match: '^{{vowel_sound}}'}
  d'autres:
    left: {class: determiner, is: des, becomes: de}
    right: {is: autres}
  emphasized elision:   # Markdown cannot end an emphasis between an apostrophe and a letter
    left: {class: pronoun, form: emphasized, is: [je, me, te, se, le, la], becomes: {'.$': ''}}
    right: {match: '^{{vowel_sound}}'}
    space: "'"
  elision:
    left:
      class: [determiner, preposition, conjunction, wh, clitic, pronoun]
      match: '(?:^| )(?:[djlmnst]e|la|(?:jus|lors|puis|quoi)?que)$'
      becomes: {'.$': "'"}
    right: {match: '^{{vowel_sound}}'}
    space: ''
  elided adverb:   # "qu'à Paris", "plus d'un an"
    left: {class: adverb, match: '^(?:(?:plus|jamais|guère|rien) )?que$|^(?:plus|moins|près|autour|au-delà|à partir) de$', becomes: {'.$': "'"}}
    right: {match: '^{{vowel_sound}}'}
    space: ''
  partitive:
    left: {class: determiner, is: du, becomes: de l'}
    right: {match: '^{{vowel_sound}}'}
    space: ''
  cet:
    left: {class: determiner, is: [ce, ma, ta, sa], becomes: {^ce$: cet, a$: 'on'}}
    right: {match: '^{{vowel_sound}}'}
  mon:
    left: {class: pronoun, is: [ma, ta, sa], becomes: {a$: 'on'}}
    right: {match: '^{{vowel_sound}}'}
  bel:
    left: {class: adjective, form: prenominal, adjective.prevocalic: true, becomes: {eau$: el, ou$: ol, eux$: eil}}
    right: {class: [noun, name, adjective, opening_quote], match: '^{{vowel_sound}}'}
  quote after elision:
    right: {class: opening_quote, is: elidable, becomes: «}
  toute:   # the one adverb that agrees, and only where that is heard: "toute petite"
    left: {class: adverb, is: tout, becomes: toute}
    right: {class: adjective, form: feminine, not: {match: '^{{vowel_sound}}'}}
  toutes:
    left: {class: adverb, is: toute, becomes: toutes}
    right: {class: adjective, form: plural}
  c'est:
    left: {class: pronoun, is: ce, becomes: c'}
    right: {class: [verb, pronoun], match: '^[eé]'}
    space: ''
  ç'a été:
    left: {class: pronoun, is: ce, becomes: ç'}
    right: {class: verb, match: '^a'}
    space: ''
  s'il:
    left: {class: [preposition, conjunction], match: '\bsi$', becomes: {i$: "'"}}
    right: {class: pronoun, is: [il, ils]}
    space: ''

  # Contraction. The article of "à l'arbre" has been elided by now, so it is left alone.
  au:
    left: {class: preposition, preposition.ends: given, becomes: {à$: au, de$: du}}
    right: {class: determiner, is: le}
    drop: right
  aux:
    left: {class: preposition, preposition.ends: given, becomes: {à$: aux, de$: des}}
    right: {class: determiner, is: les}
    drop: right
  de des:
    left: {class: preposition, preposition.ends: de}
    right: {class: determiner, is: [des, du, de, de la, de l', d']}
    drop: right
  jusqu'ici:
    left: {class: preposition, is: jusqu'à, becomes: jusqu'}
    right: {class: [adverb, wh], is: [ici, alors, où]}
    space: ''
  jusque-là:
    left: {class: preposition, is: jusqu'à, becomes: jusque}
    right: {class: adverb, is: là}
    space: '-'
  lequel:
    right: {class: wh, form: joined}
    space: ''

  # Pronouns after their verb: "vas-y", "donne-m'en", "a-t-il".
  vas-y:
    left: {class: verb, form: imperative_2s, becomes: {'(?<=[ae])$': s}}
    right: {class: pronoun, is: [-y, -en]}
  m'en:
    left: {class: pronoun, is: [-moi, -toi, -le, -la], becomes: {'(?:oi|e|a)$': "'"}}
    right: {class: pronoun, is: [-y, -en], becomes: {^-: ''}}
    space: ''
  puis-je:
    left: {class: verb, is: peux, becomes: puis}
    right: {class: pronoun, is: -je}
  a-t-il:
    left: {class: verb, becomes: {'(?<=[aec])$': -t}}
    right: {class: pronoun, is: [-il, -elle, -on]}
  enclitic:
    right: {class: pronoun, match: ^-, becomes: {^-: ''}}
    space: '-'

  currency:
    left: {class: number}
    right: {class: currency, form: symbol}
    space: "\u00a0"

  comma after a mark:
    left: {except: [text], is: [¶, «, ":", ;, (]}
    right: {class: [mark, literal], is: ","}
    drop: right

  high marks:
    right: {class: mark, is: ["?", "!", ";", ":"]}
    space: "\u00a0"

override:
  spelling:
    comma at the start:
      left: {class: [edge, mark], is: ['', ¶]}
      right: {class: mark, is: [",", ":"]}
      drop: right
    marks close up:
      right: {class: [mark, literal], is: [",", ".", "-", /, ), …, ...]}
      space: ''
