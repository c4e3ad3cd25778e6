words:
  noun:
    entry: {regular: boolean}   # its plural follows from its ending
    guesses:
      - {match: '.*(?:(?<!m)(?<!ist)a|zione|tà)', entry: {gender: feminine}}
      - {match: '.*(?:o|tore)', entry: {gender: masculine}}
      - {match: '.*(?<![cg])(?<![cg]i)(?<!ist)(?<!m)[aeoà]|.*[cg]a', entry: {regular: true}}
  adjective:
    entry: {regular: boolean}
    guesses: [{match: '.*(?:(?<![cg])o|e)', entry: {regular: true}}]
  verb:
    entry: {regular: boolean}
    normalize: {rsi$: re si}
    compounds: [{match: '(?P<head>.+) si', inherit: true, entry: {pronominal: true}}]
    guesses: [{match: '(?!(?:ri|dis|sotto)?(?:f|d|st|and)are).*(?<!vi)are', entry: {regular: true}}]

inflection:
  noun:
    forms: [feminine: {inflected: true, concord: feminine}, plural: {number: plural}]
    paradigms:
      regular: &nominal
        feminine: {tore$: trice, o$: a}
        plural: {'([cg])a$': \1he, a$: e, 'i?o$|e$': i}
  adjective:
    forms: &concord [feminine: {concord: feminine}, plural: {number: plural}]
    paradigms: {regular: *nominal}
  determiner: {forms: *concord, paradigms: {regular: *nominal}}
  wh: {forms: *concord}
  number: {paradigms: {regular: {feminine: {^uno$: una}}}}
  pronoun:
    forms:
      - {first: {stand_in: given, person: 1}, second: {stand_in: given, person: 2},
         feminine: {stand_in: given, concord: feminine}, third: {stand_in: given}}
      - plural: {stand_in: given, agreement: plural}
      - {reflexive: {pronoun_form: reflexive}, dative: {pronoun_form: dative},
         accusative: {pronoun_form: accusative}, emphatic: {pronoun_form: emphatic},
         nominative: [{function: subject}, {^: none, preposition: none}], stressed: {}}
      - enclitic: {^.enclitic: true}
    paradigms:
      regular:
        {first: {.+: io}, second: {.+: tu}, third: {.+: lui}, feminine: {.+: lei},
         plural: {io: noi, tu: voi, lui: essi, lei: esse},
         accusative: {io: mi, tu: ti, noi: ci, voi: vi, lui: lo, lei: la, essi: li, esse: le},
         dative: {from: accusative, ^la: le, ^l.: gli}, reflexive: {from: accusative, ^l.: si},
         nominative: {^ess.: loro}, stressed: {from: nominative, ^io: me, ^tu$: te},
         emphatic: {from: stressed, ^l.+: sé}}
  verb:
    forms:
      - {base: {form: infinitive}, participle: {form: past_participle},
         imperfect: {form: imperfect}, future: {form: future}, conditional: {form: conditional},
         prohibitive: {form: imperative, ^.negated: true, person: 2, number: singular},
         command: {form: imperative, person: 2, number: singular},
         commands: {form: imperative, person: 2}, io: {person: 1, number: singular},
         noi: {person: 1}, tu: {person: 2, number: singular}, voi: {person: 2},
         loro: {number: plural}, lui: {}}
      - {s1: {form: &stem [imperfect, future, conditional], person: 1, number: singular},
         p1: {form: *stem, person: 1}, s2: {form: *stem, person: 2, number: singular},
         p2: {form: *stem, person: 2}, p3: {form: *stem, number: plural},
         feminine: {form: past_participle, concord: feminine}}
      - plural: {form: past_participle, number: plural}
    paradigms:
      regular:
        {<<: *nominal, participle: {ere$: uto, re$: to}, imperfect: {re$: va}, io: {.re$: o},
         tu: {'([cg])are$': \1hi, 'i?.re$': i}, lui: {are$: a, .re$: e}, voi: {re$: te},
         noi: {'([cg])are$': \1hiamo, 'i?.re$': iamo}, loro: {are$: ano, .re$: ono},
         command: {are$: a, .re$: i}, commands: {from: voi}, conditional: {from: future, à: ebbe},
         future: {'([cg])are$': \1herà, '([cg])iare$': \1erà, are$: erà, e$: à},
         s1: {a$: o, à: ò, bbe$: i}, s2: {a$: i, à: ai, bbe$: sti},
         p1: {^era$: eravamo, a$: amo, à: emo, bbe$: mmo}, p3: {a$: ano, à: anno, $: ro},
         p2: {^era$: eravate, a$: ate, à: ete, bbe$: ste}}
      isc: {io: {ire$: isco}, tu: {ire$: isci}, lui: {ire$: isce}, loro: {ire$: iscono},
        command: {from: tu}}

fragments:
  impure: '(?i:s[^aeiouàèéìòù]|[zxy]|gn|p[sn]|i[aeou])'
  vowel: '(?i:h?[aeiouàèéìòù]|8|11\b|1$)'

spelling:
  un gatto: {left: {class: number, is: uno, becomes: un}, right: {class: [noun, adjective]}}
  lo:
    left: {class: [determiner, number], is: [il, un, nessun, i, dei],
      becomes: {il: lo, n$: 'no', i$: gli}}
    right: {match: '^{{impure}}'}
  gli: {left: {class: determiner, is: [i, dei], becomes: {i$: gli}}, right: {match: '^{{vowel}}'}}
  elision:
    left: {class: [determiner, number], is: [il, la, una, nessuna], becomes: {il: "l'", a$: "'"}}
    right: {match: '^(?!{{impure}}){{vowel}}'}
    space: ''
  contraction:   # the article is already spelled: boundaries are visited from right to left
    left: {class: preposition, match: '\b(?:di|a|da|in|su)$', becomes: {di$: de, in$: ne}}
    right: {class: determiner, match: "^(?:il?|l[oae']|gli)$", becomes: {^il: l, ^l: ll}}
    space: ''
  glielo: {left: {form: dative, is: [gli, le], becomes: glie}, right: {form: accusative}, space: ''}
  me lo:
    left: {form: [dative, reflexive], match: ^.i$, becomes: {i$: e}}
    right: {form: accusative}
  l'ho:
    left: {form: accusative, is: [lo, la], becomes: "l'"}
    right: {class: verb, match: ^h}
    space: ''
  dammi:
    left: {class: verb, match: "'$", becomes: {"'": ''}}
    right: {form: enclitic, becomes: {'^[^g]': '\g<0>\g<0>'}}
  enclitic: {left: {becomes: {'(?<=[aei]r)e$': ''}}, right: {form: enclitic}, space: ''}
  dov'è: {left: {class: wh, is: [dove, come], becomes: {e$: "'"}}, right: {is: è}, space: ''}
