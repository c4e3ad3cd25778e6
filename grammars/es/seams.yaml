# Words of a template that govern or change before a generated phrase, and abbreviations that end no sentence.

lexicon:
  seam:
    - words: {¶: {has_governors: true}}
    # A preposition selects the form of a pronoun, and the article of a date or a percentage.
    - all: {class: preposition, phrase_feature: preposition}
      words: [a, ante, bajo, con, contra, de, desde, durante, en, entre, hacia, hasta, para, por, según, sin, sobre, tras]
    - words: {a: {needs_clitic: true}}   # "la ven a ella"
    - all: {class: preposition}
      words: [al, del]
    - all: {class: determiner}
      words: [la, una, alguna, ninguna]
    - words: {que: {class: seam}}
    - all: {ends_phrase: true}
      words: [a, al, con, de, del, en, entre, para, por, sobre, tras, 'y', e, o, u, que, se, 'no', es, era, fue, está, ha]
    - all: {class: conjunction, coordinates: true}
      columns: [plain]
      words: {'y': 'y', e: 'y', o: o, u: o}
    - all: {digits_before: true}
      words: [millón, millones, billón, billones]
    - all: {next: open}
      words: [Sra., Srta., Sres., Dra., Dña., Ud., Uds., Avda., Av., Lic., Ing., aprox., art., cap., ej., núm., p., pág.,
        págs., tel., vol., EE., UU.]

spelling:
  que of a subjunctive:   # the clause brings its own
    left: {class: seam, is: que}
    right: {is: que}
    drop: right
  primer before a canned noun:
    left: {class: number, match: '(?:primer|tercer)o$', becomes: {o$: ''}}
    right: {is: "\ufffc"}
  # The canned noun after the number gives "uno" a gender that the phrase does not have.
  uno before canned text:
    left: {class: number, is: uno, becomes: '1'}
    right: {is: "\ufffc"}
