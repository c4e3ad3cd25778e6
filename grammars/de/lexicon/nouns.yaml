# What nouns denote, and the prepositions that they take (model-labelled). A compound inherits from its
# last member. Genders and plurals are in dictionary-nouns.yaml, except for the words in corrections.yaml.

lexicon:
  noun:
    # People. The dictionary labels the nouns that have a feminine form in -in.
    - all: {human: true, sex: masculine, fixed: true}
      words: [Bräutigam, Bruder, Bub, Bursche, Ehemann, Gentleman, Großvater, Herr, Junge, Kardinal, Kerl, Knabe, Mann,
        Mönch, Neffe, Onkel, Opa, Papa, Papst, Pater, Sohn, Vater, Vetter]
    - all: {human: true, sex: feminine}
      words: [Braut, Cousine, Dame, Frau, Fräulein, Hebamme, Hexe, Lady, Mädchen, Mädel, Magd, Mama, Mutter, Nichte,
        Nonne, Oma, Prinzessin, Queen, Schwester, Stewardess, Tante, Tochter, Witwe]
    - all: {human: true, fixed: true}
      words: [Arbeitskraft, Aushilfe, Azubi, Baby, Boss, Coach, Eltern, Elternteil, Fachkraft, Fan, Flüchtling,
        Führungskraft, Gast, Geisel, Genie, Geschwister, Häftling, Hilfskraft, Individuum, Kind, Kumpel, Laie,
        Lehrkraft, Lehrling, Leute, Liebling, Mensch, Mitglied, Model, Neuling, Oberhaupt, Opfer, Person,
        Persönlichkeit, Pflegekraft, Profi, Promi, Säugling, Single, Star, Teenager, Typ, Vorfahr, Vormund, Waise,
        Zwilling]
    - all: {human: true}
      words: [Fachmann, Feuerwehrmann, Geschäftsmann, Hausmann, Kameramann, Kaufmann]
    - all: {human: true}
      words: [Absender, Anwalt, Arbeiter, Arzt, Autor, Bäcker, Bauer, Benutzer, Besucher, Bürger, Chef, Cousin, Dieb,
        Direktor, Doktor, Einwohner, Empfänger, Enkel, Experte, Fahrer, Freund, Gegner, Ingenieur, Kandidat, Kanzler,
        Käufer, Kellner, Koch, Kollege, König, Kunde, Künstler, Lehrer, Leiter, Leser, Maler, Manager, Mieter, Minister,
        Mitarbeiter, Nachbar, Nutzer, Partner, Passagier, Patient, Pilot, Polizist, Präsident, Prinz, Professor,
        Richter, Sänger, Schüler, Sieger, Soldat, Spieler, Sprecher, Student, Täter, Teilnehmer, Trainer, Verkäufer,
        Wirt, Zeuge]
    - all: {human: false}
      words: [Adler, Affe, Auslöser, Bär, Behälter, Bohrer, Bomber, Brenner, Browser, Bumerang, Burger, Computer,
        Dampfer, Drache, Drucker, Elefant, Esel, Faktor, Fehler, Fernseher, Fernsprecher, Feuerlöscher, Flieger,
        Frachter, Fuchs, Füller, Geist, Generator, Geschirrspüler, Hahn, Halbleiter, Hamburger, Hammer, Hampelmann,
        Hase, Heft, Hund, Igel, Indikator, Kater, Kocher, Körper, Kreuzer, Kugelschreiber, Laster, Lautsprecher, Löwe,
        Monitor, Motor, Näher, Nenner, Öffner, Ordner, Player, Prozessor, Rasenmäher, Rat, Reaktor, Rechner, Regler,
        Reiseführer, Roboter, Router, Scanner, Schalter, Schenkel, Schläger, Schneemann, Schraubenzieher, Sender,
        Sensor, Server, Spatz, Speicher, Staubsauger, Stecker, Stern, Storch, Tanker, Tiger, Träger, Traktor,
        Transporter, Treffer, Treiber, Trockner, Verstärker, Vogel, Vorläufer, Wagen, Wecker, Wolf, Wolkenkratzer,
        Zähler, Zander, Zauber, Zeiger]
    # Mass nouns. The dictionary also labels the nouns that have no plural.
    - all: {countable: false}
      words: [Abfall, Alkohol, Aluminium, Arbeitslosigkeit, Armut, Bargeld, Baumwolle, Benzin, Besteck, Beton, Blut,
        Butter, Dampf, Diesel, Durst, Eis, Eisen, Energie, Essig, Fieber, Fleisch, Freizeit, Frieden, Frost, Futter,
        Gas, Geduld, Geld, Gemüse, Gepäck, Geschirr, Gesundheit, Getreide, Gewalt, Glück, Gold, Gras, Hagel, Hardware,
        Hass, Hilfe, Hitze, Holz, Honig, Hunger, Inflation, Kaffee, Kälte, Käse, Kleidung, Knoblauch, Kohle,
        Kohlendioxid, Kupfer, Lärm, Leder, Liebe, Luft, Mais, Marmelade, Mehl, Milch, Müll, Musik, Mut, Nebel, Obst, Öl,
        Papier, Pech, Personal, Pfeffer, Plastik, Post, Quark, Rauch, Regen, Reis, Respekt, Ruhe, Saft, Sahne, Salz,
        Sand, Sauerstoff, Schinken, Schmuck, Schmutz, Schnee, Schokolade, Schutz, Schweiß, Seide, Senf, Silber,
        Software, Sonnenschein, Spaß, Speck, Spinat, Sport, Stahl, Staub, Stickstoff, Stress, Strom, Tabak, Tee, Teig,
        Unterstützung, Verkehr, Vertrauen, Vieh, Wachstum, Wärme, Wäsche, Wasser, Wasserstoff, Wein, Weizen, Werbung,
        Wetter, Wissen, Wolle, Wut, Zeit, Zement, Zimt, Zucker]
    # Units, which stay singular after a number.
    - all: {measure: true}
      words: [Ampere, Barrel, Bit, Blatt, Byte, Cent, Dezibel, Dollar, Dutzend, Euro, Franken, Gigabyte, Glas, Grad,
        Gramm, Hektar, Hertz, Joule, Karat, Kelvin, Kilo, Kilobyte, Kilogramm, Kilometer, Kilowatt, Kubikmeter, Liter,
        Mal, Mark, Megabyte, Megawatt, Meter, Milligramm, Milliliter, Millimeter, Paar, Pfennig, Pfund, Promille,
        Prozent, Quadratmeter, Rubel, Stück, Terabyte, Volt, Watt, Yen, Zentimeter, Zoll]
    - all: {measure: false}
      words: [Arbeitsblatt, Autogramm, Barometer, Brautpaar, Breitengrad, Denkmal, Diagramm, Dienstgrad, Ehepaar,
        Einzelstück, Fernglas, Frühstück, Gepäckstück, Grundstück, Kleidungsstück, Kunststück, Längengrad, Liebespaar,
        Mahnmal, Merkblatt, Merkmal, Möbelstück, Musikstück, Parameter, Programm, Schmuckstück, Schriftstück,
        Schwierigkeitsgrad, Telegramm, Theaterstück, Thermometer, Werkstück, Wirkungsgrad]
    # Times.
    - all: {calendar: true, time_preposition: an}
      words: [Abend, Dienstag, Donnerstag, Freitag, Mittag, Mittwoch, Montag, Morgen, Nachmittag, Samstag, Sonnabend,
        Sonntag, Tag, Vormittag, Wochenende]
    - all: {calendar: true, time_preposition: in}
      words: [April, August, Dezember, Februar, Frühjahr, Frühling, Halbjahr, Herbst, Jahr, Jahrhundert, Jahrtausend,
        Jahrzehnt, Januar, Juli, Juni, Mai, März, Minute, Monat, Nacht, November, Oktober, Quartal, Saison, Sekunde,
        Semester, September, Sommer, Stunde, Winter, Woche]
    - all: {time_preposition: in}
      words: [Alter, Augenblick, Dämmerung, Ferien, Gegenwart, Halbzeit, Jugend, Kindheit, Krieg, Krise, Mittelalter,
        Moment, Pause, Periode, Phase, Runde, Urlaub, Vergangenheit, Zeit, Zeitraum, Zukunft]
    - all: {time_preposition: an}
      words: [Anfang, Ende, Schluss]
    - all: {time_preposition: zu}
      words: [Auftakt, Jahreswechsel, Start, Termin, Zeitpunkt]
    - all: {time_preposition: zu, article: false}
      words: [Beginn, Neujahr, Ostern, Pfingsten, Weihnachten]
    - all: {time_preposition: an, article: false}
      words: [Heiligabend, Silvester]
    - all: {time_preposition: um, article: false}
      words: [Mitternacht]
    - all: {time_preposition: bei}
      words: [Abendessen, Abfahrt, Abreise, Ankunft, Besuch, Eröffnung, Essen, Frühstück, Geburt, Gewitter, Mittagessen,
        Regen, Sonnenaufgang, Sonnenuntergang, Sturm, Unfall, Wahl]
    # Places. The default is "in" for a location and for a destination.
    - all: {place_preposition: auf, destination_preposition: auf}
      words: [Acker, Alm, Autobahn, Bahnsteig, Balkon, Baustelle, Berg, Bild, Bildschirm, Blatt, Boden, Boot, Brücke,
        Bühne, Campus, Computer, Couch, Dach, Deck, Ebene, Erde, Etage, Fähre, Farm, Feld, Festplatte, Fläche, Foto,
        Friedhof, Gelände, Gipfel, Gleis, Grundstück, Herd, Hof, Hügel, Insel, Karte, Kontinent, Konto, Liste, Mond,
        Niveau, Papier, Pfad, Piste, Planet, Plattform, Platz, Rang, Rasen, Rechner, Schiff, Seite, Server, Sofa, Spur,
        Straße, Strecke, Stuhl, Teller, Teppich, Terrasse, Tisch, Toilette, Treppe, Turm, Website, Weg, Weide, Welt,
        Wiese]
    - all: {place_preposition: auf, destination_preposition: zu}
      words: [Bank, Feier, Fest, Festival, Hochzeit, Konferenz, Kongress, Markt, Messe, Party, Post, Revier, Tagung,
        Veranstaltung, Versammlung, Wache]
    - all: {place_preposition: an, destination_preposition: zu}
      words: [Ampel, Arbeitsplatz, Ausgang, Automat, Bahnhof, Brunnen, Ecke, Eingang, Flughafen, Haltestelle, Kasse,
        Kiosk, Kreuzung, Rezeption, Schalter, Start, Tankstelle, Tatort, Theke, Treffpunkt, Tür, Ziel]
    - all: {place_preposition: an, destination_preposition: an}
      words: [Bach, Börse, Decke, Fenster, Fluss, Front, Grenze, Hang, Himmel, Hochschule, Horizont, Institut, Kamin,
        Küste, Lehrstuhl, Meer, Ort, Pool, Rand, Schreibtisch, See, Spitze, Stelle, Strand, Tafel, Telefon, Ufer, Uni,
        Universität, Wand]
    - all: {place_preposition: bei, destination_preposition: zu}
      words: [Arbeit, Behörde, Bundeswehr, Feuerwehr, Firma, Krankenkasse, Polizei, Sparkasse, Training, Treffen,
        Versicherung]
    - all: {place_preposition: in, destination_preposition: zu}
      words: [Apotheke, Hafen, Rathaus, Schule]
    - all: {place_preposition: in, destination_preposition: in}
      words: [Abteil, Baumarkt, Bundestag, Datenbank, Fahrstuhl, Geldbörse, Innenhof, Kreistag, Landtag, Mittelmeer,
        Nachtisch, Rollstuhl, Schaufenster, Supermarkt, Vorort, Zweig]
    # Complements. A two-way preposition takes the accusative unless `complement_case` is given.
    - all: {complement_preposition: für}
      words: [Beispiel, Beweis, Dank, Ersatz, Garantie, Grund, Herausforderung, Symbol, Verantwortung, Verständnis,
        Voraussetzung, Vorliebe, Werbung, Zeichen]
    - all: {complement_preposition: auf}
      words: [Angriff, Anschlag, Anspruch, Antrag, Antwort, Aussicht, Auswirkung, Blick, Chance, Einfluss, Hinweis,
        Hoffnung, Lust, Reaktion, Recht, Rücksicht, Verdacht, Verzicht, Vorbereitung, Zugriff]
    - all: {complement_preposition: an}
      words: [Anforderung, Appell, Erinnerung, Gedanke, Glaube]
    - all: {complement_preposition: an, complement_case: dative}
      words: [Anteil, Bedarf, Beteiligung, Freude, Interesse, Kritik, Mangel, Teilnahme, Zweifel]
    - all: {complement_preposition: nach}
      words: [Bedürfnis, Forderung, Frage, Nachfrage, Sehnsucht, Suche, Wunsch]
    - all: {complement_preposition: über}
      words: [Auskunft, Bericht, Beschwerde, Debatte, Diskussion, Information, Kontrolle, Sieg, Überblick]
    - all: {complement_preposition: mit}
      words: [Ähnlichkeit, Erfahrung, Gespräch, Interview, Treffen, Umgang, Vergleich, Vertrag, Zusammenarbeit]
    - all: {complement_preposition: zu}
      words: [Abstand, Alternative, Aufforderung, Beitrag, Beziehung, Einladung, Gegensatz, Kontakt, Liebe, Verbindung,
        Verhältnis, Zugang]
    - all: {complement_preposition: vor, complement_case: dative}
      words: [Angst, Flucht, Furcht, Respekt, Schutz, Warnung]
    - all: {complement_preposition: gegen}
      words: [Impfung, Kampf, Klage, Protest, Verstoß, Widerstand]
    - all: {complement_preposition: um}
      words: [Bitte, Sorge, Streit]
    - all: {complement_preposition: in}
      words: [Einblick, Investition, Vertrauen]
    # An entry of their own keeps these from inheriting the preposition of their last member.
    - words: [Abgrund, Abzeichen, Anblick, Anfrage, Arbeitsrecht, Ausweg, Brandschutz, Datenschutz, Denkmalschutz,
        Einbeziehung, Einverständnis, Entwarnung, Fragezeichen, Fürsorge, Hintergrund, Jahresbericht, Kennzeichen,
        Klimaschutz, Markenzeichen, Marktanteil, Missverständnis, Naturschutz, Rechtsschutz, Selbstvertrauen,
        Sorgerecht, Steuerrecht, Strafrecht, Tierschutz, Umfrage, Umweltschutz, Unrecht, Untergrund, Urheberrecht,
        Verbraucherschutz, Verfassungsschutz, Vordergrund, Vorsorge, Vorzeichen, Wahlkampf, Wahlrecht, Wahrzeichen,
        Wetterbericht, Wettkampf]
