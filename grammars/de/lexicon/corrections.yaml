# Nouns whose gender or forms are not those of the dictionary's first record (model-labelled): the commonest
# sense of a homograph, the usual one of two variants, and words that the dictionary lacks.

lexicon:
  noun:
    - all: {gender: masculine, paradigm: regular}
      words: [Teil, Meter, Liter, Hektar, Moment, Bereich, Kiefer, Laster, Kader, Filter, Gefallen]
    - all: {gender: masculine, paradigm: s}
      words: [Blog, Laptop, Service, Podcast, Account, Download, Joghurt, Single, Tipp, Park, Test, Streik, Job, Euro, Cent,
        Dollar, Lkw, LKW, Pkw, PKW]
    - {all: {gender: masculine, paradigm: umlaut_e}, words: [Marsch, Block, Zoll, Bund, Ball, Strauß, Ton]}
    - {all: {gender: masculine, paradigm: weak}, words: [Bauer, Nachbar, Typ, Bär, Prinz, Fürst]}
    - {all: {gender: masculine, paradigm: mixed}, words: [Name, Gedanke, Glaube, Wille, Buchstabe, Funke, Friede]}
    - {all: {gender: feminine, paradigm: en}, words: [Bank, Steuer, Mark, Mode, Heide, Elf, Synagoge]}
    - {all: {gender: feminine, paradigm: s}, words: [App, Mail, E-Mail, Cola, Website, Bar, CD, DVD, AG, GmbH, WG, Lok]}
    - {all: {gender: neuter, paradigm: er}, words: [Gehalt, Schild, Band, Wort, Land, Licht, Tuch, Denkmal, Gesicht]}
    - {all: {gender: neuter, paradigm: s}, words: [Event, Terminal, Level, Update, Meeting, Start-up, Startup, Team, Baby, Hobby]}
    - {all: {gender: neuter, paradigm: unchanged}, words: [Erbe, Plastik, Wasser, Mittel, Viertel, Essen, Leben, Treffen, Rennen]}
    - all: {number: plural, paradigm: unchanged}
      words: [Leute, Eltern, Geschwister, Ferien, Kosten, Daten, Möbel, Lebensmittel, Finanzen, Personalien, Spesen,
        Trümmer, Masern, Einkünfte, Unkosten, Gebrüder, Textilien, Klamotten, Pommes, Jeans, Spaghetti, Shorts]
    - words:
        Herr: {gender: masculine, paradigm: weak, dative: Herrn, genitive: Herrn}
        Herz: {gender: neuter, paradigm: en, dative: Herzen, accusative: Herz, genitive: Herzens}
        Mann: {gender: masculine, paradigm: er}
        Mutter: {gender: feminine, paradigm: umlaut}
        Virus: {gender: neuter, paradigm: latin}
        Konto: {gender: neuter, paradigm: latin}
        Thema: {gender: neuter, paradigm: latin}
        Komma: {gender: neuter, paradigm: s}
        Pizza: {gender: feminine, paradigm: s}
        Taxi: {gender: neuter, paradigm: s}
        Wagen: {gender: masculine, paradigm: unchanged}
        Bau: {gender: masculine, plural: Bauten}
        Rat: {gender: masculine, paradigm: umlaut_e}
        Stock: {gender: masculine, paradigm: umlaut_e}
        Ding: {gender: neuter, paradigm: e}
        Monat: {gender: masculine, paradigm: e, genitive: Monats}
        Ort: {gender: masculine, paradigm: e}
        Erbe: {plural: Erben}
        Mal: {gender: neuter, paradigm: e}
        Beamter: &official {gender: masculine, human: true, adjectival: true, paradigm: adjectival, feminine: Beamtin}
        Beamte: *official
    - {all: {gender: masculine}, words: [Franken]}
    - {all: {gender: masculine, paradigm: leute}, words: [Kaufmann, Fachmann, Geschäftsmann, Feuerwehrmann, Kameramann]}
    # These are nouns in their own right, although they are also names or the plurals of other nouns.
    - words: [Akte, Felsen, Herde, Jungfrau, Montage, Posten, Pole, Samen, Schmiede, Schütze, Sonne, Spalte, Weste]
    # These end in what looks like the plural of another noun: Fernsehen, Ehen.
    - all: {gender: neuter, paradigm: unchanged}
      words: [Abbilden, Abdampfen, Abholzen, Alter, Ansehen, Ansuchen, Aufsehen, Aufstellen, Aussehen, Bergsteigen,
        Blossstellen, Bloßstellen, Eisfischen, Fernsehen, Gegröle, Geldmachen, Großreinemachen, Kräftemessen,
        Missfallen, Moniereisen, Nachsehen, Nacktbaden, Schüreisen, Selbermachen, Speerfischen, Staatsgebilde,
        Staubecken, Tellereisen, Verhungern, Verschwinden, Vorschützen, Wehklagen, Wiedersehen, Wolkengebilde, Zuhause,
        Zurechtweisen, Zurschaustellen]
    - all: {gender: masculine, paradigm: unchanged}
      words: [Aberglauben, Blutflecken, Durchhaltewillen, Fettflecken, Feuerdrachen, Irrglauben, Marktflecken,
        Meerbusen, Streitschlichter, Volksglauben, Widerwillen]
    - all: {gender: masculine, paradigm: e}
      words: [Frechdachs]
    - all: {gender: masculine, paradigm: umlaut}
      words: [Hochofen]
    - all: {gender: masculine, paradigm: s}
      words: [Advantage, Pinotage]
    - all: {gender: neuter, paradigm: s}
      words: [Cottage]
    - all: {gender: neuter, paradigm: e}
      words: [Gestagen]
    - all: {gender: neuter, paradigm: invariable}
      words: [Jamaika-Aus, Vorrunden-Aus]
    - columns: [feminine]
      words: {Cousin: Cousine, Prinz: Prinzessin, Steward: Stewardess, Witwer: Witwe}
