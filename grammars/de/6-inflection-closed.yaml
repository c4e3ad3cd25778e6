# Names, numbers and the closed classes. Their words are in lexicon/closed.yaml and lexicon/names.yaml.

fragments:
  # The last member of a name that takes an article.
  masculine_name_head: [platz, markt, park, weg, damm, bahnhof, hafen, turm, see, wald, kanal, tunnel,
    verband, verein, srat, stag, dtag, bund, ausschuss, gerichtshof, konzern, pokal, preis, krieg]
  feminine_name_head: [straße, strasse, allee, gasse, brücke, kirche, universität, schule, klinik, halle, insel, bank,
    partei, union, kommission, agentur, behörde, liga, zeitung, gruppe, stiftung, gesellschaft, republik, börse]
  club_abbreviation: [AC, BSC, EHC, FC, FSV, HC, KSV, MSV, SC, SSV, SV, THW, TSV, TuS, TV, VfB, VfL, VfR]
  club_word: [Alemannia, Arminia, Atlético, Bayer, Bayern, Borussia, Dynamo, Eintracht, Fortuna, Hansa, Hertha, Holstein, Inter, Juventus,
    Rapid, RB, Real, Union, Werder]
  neuter_name_head: [museum, theater, stadion, institut, ministerium, amt, gericht, parlament, zentrum, krankenhaus,
    hotel, gebirge, meer, ufer]

words:
  name:
    entry:
      article: boolean                 # die Schweiz
      has_comma, four_digits, sibilant: boolean
      date_word: boolean               # seit Montag
      label: boolean                   # as a classifier it follows its noun: Raum 3
      place: boolean                   # a town or a region: "nach" without an article, and "aus"
      place_preposition, destination_preposition, time_preposition: word
    # A listed name may be given with the ending that its adjective has without an article.
    normalize:
      '^(Nahe|Mittlere|Ferne|Bayerische)r (?=Osten$|Wald$)': '\1 '
      '^(Vereinigte|Europäische|Rote|Weiße)s (?=Königreich$|Parlament$|Kreuz$|Haus$)': '\1 '
    compounds:
      # "Anna Weber" and "Hans-Peter" have the features of their first name, and inflect at their end.
      - match: '(?!.+ (?:GmbH|AG|KG|SE)$|\S+-(?:Straße|Platz|Allee|Weg|Universität|Schule|Institut|Museum|Stiftung)$)(?P<head>\w+)(?P<after>[ -].+)'
        listed: true
        inherit: true
        entry: {paradigm: regular}
    guesses:
      - {match: '.*, .*', entry: {has_comma: true}}
      - {match: '\d{4}', entry: {four_digits: true}}
      - {match: '\d[\w.-]{0,6}|[A-Z]\d*|[A-Z]{1,4}[ -]?\d{3}[\w/-]*|\d{5}[\d/-]*', entry: {label: true}}
      - {match: '[a-z]\S*\d\S*', entry: {label: true, human: false, gender: masculine, place_preposition: auf, destination_preposition: auf}}   # a host
      - {match: '(?:Mon|Diens|Donners|Frei|Sams|Sonn)tag|Mittwoch|Sonnabend', entry: {time_preposition: an, date_word: true, article: true, gender: masculine}}
      - match: '(?:Januar|Februar|März|April|Mai|Juni|Juli|September|Oktober|November|Dezember)(?: \d{4})?|August \d{4}'
        entry: {time_preposition: in, date_word: true, article: true, gender: masculine}
      - {match: '[\d:.]+ Uhr', entry: {time_preposition: um}}
      - {match: '\d\d?\.(?: [A-Z]\w+(?: \d{4})?|\d\d?\.\d*)', entry: {time_preposition: an, article: true, gender: masculine}}
      - {match: '.*(?:[sßxz]|ce)', entry: {sibilant: true}}
      - {match: '[QH][1-4](?: \d{4})?', entry: {time_preposition: in}}
      - {match: '(?:Herr|König|Prinz|Papst|Graf) .+', entry: {gender: masculine, human: true}}
      - {match: '(?:Frau|Königin|Prinzessin|Gräfin) .+', entry: {gender: feminine, human: true}}
      # The first or the last word of these names is a noun with its article.
      - match: '(?:1\. )?(?:{{club_abbreviation}}) .+|\S+er (?:{{club_abbreviation}})|BVB|HSV|KSC|FCK|VfB|VfL'
        entry: {gender: masculine, article: true, human: false, place_preposition: bei, destination_preposition: zu}
      - {match: '(?:{{club_word}}) .+|.+ (?:United|0\d|96)', entry: {human: false, place_preposition: bei, destination_preposition: zu}}
      - {match: '(?:Bahnhof|Hauptbahnhof|Flughafen) .+', entry: {gender: masculine, article: true, human: false, place_preposition: an, destination_preposition: zu}}
      - {match: '(?:Café|Gasthaus|Hotel|Klinikum|Krankenhaus|Museum|Restaurant|Schloss|Theater) .+', entry: {gender: neuter, article: true, human: false}}
      - {match: '(?:Burg|Klinik|Pension|Praxis|Villa) .+', entry: {gender: feminine, article: true, human: false}}
      - {match: '(?:Firma|SG|SpVgg|TSG) .+', entry: {gender: feminine, article: true, human: false, place_preposition: bei, destination_preposition: zu}}
      - {match: '.+ (?:GmbH|AG|KG|SE)', entry: {gender: feminine, article: true, human: false, place_preposition: bei, destination_preposition: zu}}
      - {match: '\S{4,}(?i:platz|damm|bahnhof|see|kanal|ufer|meer)', entry: {place_preposition: an, destination_preposition: zu}}
      - {match: '\S{4,}(?i:{{masculine_name_head}})', entry: {gender: masculine, article: true, human: false, paradigm: common}}
      - {match: '\S{4,}(?i:{{feminine_name_head}})', entry: {gender: feminine, article: true, human: false}}
      - {match: '\S{4,}(?i:{{neuter_name_head}})', entry: {gender: neuter, article: true, human: false, paradigm: common}}
  pronoun:
    entry:
      polite, generic, negative, indefinite: boolean
  determiner:
    # An inflected determiner stands for its lemma.
    normalize:
      '^d(?:ie|as|e[mns])$': der
      '^((?:k|irgend|so |was für )?ein|[mds]ein|[iI]hr|unser)e[mnrs]?$': \1
      '^eure[mnrs]?$': euer
      '^(dies|jen|jed|jeglich|welch|solch|manch)e[mns]?$': \1er
      '^d(?:ie|as)(selbe|jenige)n?$': der\1
    entry:
      declension: [strong, weak, mixed]   # of the adjectives after it
      negative, possessive, interrogative: boolean
      silent: boolean                  # "none"
      quantity: boolean                # can follow an article, and then declines as an adjective: die vielen
      mass: boolean                    # takes the singular of a mass noun, and otherwise the plural
  wh:
    closed: true
  modal:
    entry:
      subjunctive: boolean             # it is the verb's past subjunctive: sollte
      zu: boolean                      # its infinitive has "zu"
  preposition:
    entry:
      two_way: boolean                 # the accusative for a destination, and otherwise the dative
      transparent: boolean             # its phrase has the case of the one that it refers to: als, wie
      postposition: boolean            # follows its phrase
      pronominal: boolean              # has the forms with "da" and "wo"
      bare: boolean                    # its noun has no article: per, pro
      temporal: boolean                # a number after it is a year
      conjunction: word                # its equivalent before a finite clause
      infinitive_conjunction: word     # and before an infinitive with "zu"
      translation: word                # it is English, and this is the German one
    normalize: {' ?(?:\.\.\.|…) ?': ' '}   # von … aus
    # The last word of a complex preposition decides the case: "bis zu", "im Vergleich mit".
    compounds:
      - {match: '(?P<before>.+ )(?P<head>an|auf|für|in|mit|nach|von|vor|zu|über|um)', inherit: true, entry: {pronominal: false}}
    guesses:
      - {match: '(?:im|am|zum|auf|in|mit|zu|an) [A-ZÄÖÜ]\w+', entry: {case: genitive}}   # im Rahmen
  conjunction:
    entry:
      subordinating: boolean           # its clause has the verb last
      infinitive: boolean              # it introduces an infinitive with "zu"
      correlative: word                # the word before the first member
  particle: {}                         # a separable prefix at the end of its clause
  prefix: {}                           # one that is joined to its verb

inflection:
  name:
    forms:
      - suspended: {bound: true, following: given}
        hyphenated: {bound: true}
        linked: {weekday: given, day_part: given, day: none, month: none, year: none}
        genitive: {case: genitive, article: none, determiner: none}   # Annas, Max’
        dative_plural: {case: dative, number: plural}
        genitive_after_article: {case: genitive, number: singular, not: {concord: feminine}}
        oblique: [{case: [dative, genitive]}, {case: accusative, concord: masculine}]
    paradigms:
      regular:
        hyphenated: {repeat: true, ' ': '-'}
        suspended: {from: hyphenated, $: '-'}
        genitive: {from: oblique, '(?:[sßxz]|ce)$': \g<0>’, $: s}
        oblique: {'^Herr ': 'Herrn '}
      # des Rheins, den Niederlanden
      common:
        genitive_after_article: {from: oblique, '(?:[ßxz]|ss|[ae][iu]s)$': \g<0>es, 's$': s, $: s}
        dative_plural: {from: oblique, '(?:e|e[lr])$': \g<0>n}
      # The name starts with an adjective: der Nahe Osten, im Nahen Osten.
      described:
        like: common
        oblique: {'^(\w+e) (\w+sche) ': '\1n \2n ', '^(\w+e) ': '\1n '}

  pronoun:
    forms:
      - polite_reflexive: {stand_in: personal, polite: true, either: [{is_reflexive: true}, {case: reflexive}]}
        Sie: {stand_in: personal, polite: true}
        wir: {stand_in: personal, person: 1, number: plural}
        ich: {stand_in: personal, person: 1}
        ihr: {stand_in: personal, person: 2, number: plural}
        du: {stand_in: personal, person: 2}
        sie_plural: {stand_in: personal, number: plural}
        sie: {stand_in: personal, concord: feminine}
        es: {stand_in: personal, concord: neuter}
        er: {stand_in: personal}
      - reflexive_dative: {is_reflexive: true, case: dative}
        reflexive: [{is_reflexive: true}, {case: reflexive}]
        dative_plural: {case: dative, number: plural}
        accusative: {case: accusative}
        dative: {case: dative}
        genitive: {case: genitive}
    paradigms:
      regular:
        reflexive: {'.+': sich}
        reflexive_dative: {from: reflexive}
        dative_plural: {from: dative}
      personal:
        polite_reflexive: {'.+': sie}
        Sie: {'.+': Sie}
        ich: {'.+': ich}
        du: {'.+': du}
        er: {'.+': er}
        sie: {'.+': sie}
        es: {'.+': es}
        wir: {'.+': wir}
        ihr: {'.+': ihr}
        sie_plural: {'.+': sie}
        accusative: {^ich$: mich, ^du$: dich, ^er$: ihn, ^wir$: uns, ^ihr$: euch}
        dative: {^ich$: mir, ^du$: dir, '^e[rs]$': ihm, ^wir$: uns, ^ihr$: euch, ^Sie$: Ihnen, ^sie$: ihr}
        dative_plural: {^wir$: uns, ^ihr$: euch, ^Sie$: Ihnen, ^sie$: ihnen}
        genitive: {^ich$: meiner, ^du$: deiner, '^e[rs]$': seiner, ^wir$: unser, ^ihr$: euer, ^Sie$: Ihrer, ^sie$: ihrer}
        reflexive: {^ich$: mich, ^du$: dich, ^wir$: uns, ^ihr$: euch, '.+': sich}
        reflexive_dative: {^ich$: mir, ^du$: dir, ^wir$: uns, ^ihr$: euch, '.+': sich}
      # jeder, keiner, dieses, alle: the entry's spelling gives the gender and the number.
      masculine: {accusative: {er$: en}, dative: {er$: em}, genitive: {er$: es}}
      feminine: {dative: {e$: er}, genitive: {e$: er}}
      neuter: {dative: {'e?s$': em}}
      plural: {dative: {e$: en}, genitive: {e$: er}}
      someone: {accusative: {$: en}, dative: {$: em}, genitive: {$: es}}
      man: {accusative: {'.+': einen}, dative: {'.+': einem}, genitive: {'.+': eines}}

  determiner:
    forms:
      - dative_plural: {number: plural, case: dative}
        genitive_plural: {number: plural, case: genitive}
        plural: {number: plural}
        oblique_feminine: {concord: feminine, case: [dative, genitive]}
        feminine: {concord: feminine}
        dative: {case: dative}
        genitive: {case: genitive}
        independent_neuter: {concord: neuter, independent: true}
        neuter: {concord: neuter}
        accusative: {case: accusative}
        independent: {independent: true}
    paradigms:
      # dieser, alle
      regular:
        stem: {'er?$': ''}
        feminine: {from: stem, $: e}
        plural: {from: feminine}
        oblique_feminine: {from: stem, $: er}
        genitive_plural: {from: oblique_feminine}
        independent: {from: stem, $: er}
        accusative: {from: stem, $: en}
        dative_plural: {from: accusative}
        dative: {from: stem, $: em}
        genitive: {from: stem, $: es}
        neuter: {from: stem, $: es}
        independent_neuter: {from: neuter}
      ein:
        stem: {'^euer$': eur}
        neuter: {$: ''}
        independent_neuter: {from: stem, 'ein$': eins, $: es}
      der:
        feminine: {'^der': die}
        oblique_feminine: {'(?<=\w{4})e$': en}
        plural: {from: oblique_feminine, '^der': die}
        independent: {$: ''}
        accusative: {from: oblique_feminine, '^der': den}
        dative: {from: oblique_feminine, '^der': dem}
        genitive: {from: oblique_feminine, '^der': des}
        neuter: {'^der': das}
      invariable: &invariable
        {feminine: {$: ''}, oblique_feminine: {$: ''}, independent: {$: ''}, accusative: {$: ''}, dative: {$: ''},
         genitive: {$: ''}, neuter: {$: ''}}
      # viel Wasser, viele Kinder
      viel:
        <<: *invariable
        plural: {$: e}
        dative_plural: {$: en}
        genitive_plural: {$: er}

  # Relative and interrogative pronouns.
  wh:
    forms:
      - dative_plural: {number: plural, case: dative}
        genitive_feminine: [{number: plural, case: genitive}, {concord: feminine, case: genitive}]
        dative_feminine: {concord: feminine, case: dative}
        feminine: [{number: plural}, {concord: feminine}]
        dative: {case: dative}
        genitive: {case: genitive}
        neuter: {concord: neuter}
        accusative: {case: accusative}
    paradigms:
      relative:
        dative_plural: {'^der$': denen, er$: en}
        genitive_feminine: {'.+': deren}
        feminine: {'^der$': die, er$: e}
        dative: {er$: em}
        genitive: {'.+': dessen}
        neuter: {'^der$': das, er$: es}
        accusative: {er$: en}

  preposition:
    forms:
      - {demonstrative: {pro_form: demonstrative}, interrogative: {pro_form: interrogative}}
    paradigms:
      regular:
        demonstrative: {'^(?=[aiuü])': dar, ^: da}
        interrogative: {'^(?=[aiuü])': wor, ^: wo}

  particle:
    forms: [separate: {}]
    paradigms: {regular: {separate: {'^wieder(?=.)': 'wieder '}}}   # baut wieder auf

  text:
    forms: [hyphenated: {bound: true}]
