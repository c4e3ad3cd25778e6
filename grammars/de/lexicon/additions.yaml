# Common nouns that the dictionary lacks, or whose gender or plural there is not the usual one (model-labelled).

lexicon:
  noun:
    # Loans.
    - all: {gender: masculine, paradigm: s}
      words: [Airbag, Airport, Aperitif, Backbone, Bagel, Barcode, Beat, Biathlon, Boom, Bot, Brunch, Bug, Button, Call,
        Cappuccino, Chat, Check, Check-in, Check-out, Checkout, Chip, Clan, Clip, Club, Cocktail, Code, Codec,
        Countdown, Crash, Deal, Dress, Drink, Drive, Fake, Feed, Flamenco, Flirt, Flop, Font, Frame, Gag, Gig, Gouda,
        Hack, Hashtag, Hotspot, Hype, Input, Kebab, Kick, Kilt, Klub, Kombi, Link, Livestream, Lockdown, Login, Look,
        Loop, Move, Muffin, Multi, Output, Part, Patch, Piranha, Pitch, Plot, Port, Pub, Reprint, Rucola, Run, Schock,
        Score, Screen, Screenshot, Shake, Shop, Shot, Shuttle, Sketch, Slogan, Slot, Smiley, Smoothie, Snack, Song,
        Sound, Spot, Späti, Store, Stream, Style, Support, Taco, Talk, Thread, Touchscreen, Track, Trafo, Treff, Trend,
        Triathlon, Trick, Trip, Truck, Trust, Tweet, Twist, Upload, Vibe, Workflow, Workshop, Wrap]
    - all: {gender: masculine, paradigm: s, human: true, fixed: true}
      words: [Boy, Captain, Comedian, Freak, Guide, Hindu, Host, Inka, Iraki, Israeli, Juso, Nerd, Ossi, Pakistani,
        Physio, Rookie, Saudi, Scout, Sheriff, Somali, Sozi, Ultra, Wessi]
    - all: {gender: masculine, paradigm: regular}
      words: [Adapter, Beamer, Blockbuster, Blocker, Booster, Cheddar, Container, Controller, Decoder, Discounter,
        Equalizer, Flyer, Konverter, Kracher, Laser, Newsletter, Provider, Receiver, Reiniger, Repeater, Sauger,
        Schocker, Shader, Sticker, Taster, Timer, Toner, Tracker, Trailer, Tuner, Voucher]
    - all: {gender: masculine, paradigm: regular, human: true}
      words: [Blogger, Designer, Developer, Follower, Gamer, Hacker, Influencer, Insider, Keeper, Rapper, Skater,
        Streamer, User, Youtuber]
    - all: {gender: neuter, paradigm: s}
      words: [Add-on, Apartment, Appartement, Audio, Back-up, Backup, Bike, Board, Briefing, Buffet, Camp, Casting,
        Chanson, Coaching, Cockpit, Collier, Comeback, Dashboard, Design, Display, Dressing, Dribbling, E-Bike, E-Book,
        Feature, Feedback, Gadget, Game, Girl, Handling, Headset, Highlight, Hostel, Icon, Image, Interface, Item, Kit,
        Label, Layout, Limit, Line-up, Listing, Logo, Medaillon, Meme, Menu, Modem, Mountainbike, Notebook, Outfit,
        Outlet, Overlay, Pad, Panel, Photo, Piercing, Playback, Plug-in, Plugin, Pop-up, Portrait, Posting, Ranking,
        Rating, Remake, Resort, Sandwich, Selfie, Set, Setting, Setup, Shirt, Shooting, Skateboard, Smartphone, Spa,
        Spray, Statement, Steak, Styling, Sweatshirt, T-Shirt, Tablet, Tattoo, Template, Tool, Topping, Trikot,
        Tutorial, Upgrade, Voting, Widget, Workout]
    - all: {gender: neuter, paradigm: s, countable: false}
      words: [Bio, Branding, Camping, Carsharing, Catering, Controlling, Crowdfunding, Doping, Factoring, Fastfood,
        Feeling, Fingerfood, Flair, Food, Homeoffice, Hosting, Know-how, Leasing, Make-up, Makeup, Marketing, Mobbing,
        Monitoring, Networking, Okay, Outsourcing, Patchwork, Recycling, Shopping, Sightseeing, Sponsoring, Streaming,
        Sushi, Teamwork, Timing, Tracking, Trading, Tuning, Vinyl, Web, Yoga]
    - all: {gender: feminine, paradigm: s}
      words: [Boygroup, Card, Challenge, Cloud, Community, Company, Crew, Deko, Email, Flatrate, Homepage, Hotline,
        Junta, Location, Lounge, Map, Metro, Mousse, Performance, Piazza, Pipeline, Playlist, Quali, Rally, Reha,
        Session, Show, Sidebar, Sitcom, Smartwatch, Story, Timeline, Vita, Webcam]
    - all: {gender: feminine, countable: false}
      words: [Compliance, Fitness, Huld, Orthodoxie, Security, Tragik, Wellness]
    # Abbreviations.
    - all: {gender: masculine, paradigm: s, compound_head: false}
      words: [AStA, BH, CEO, DAX, DJ, ETF, IC, ICE, IQ, OB, OP, PC, SUV, TÜV, VIP, ZOB]
    - all: {gender: feminine, paradigm: s, compound_head: false}
      words: [AfA, AGB, BWL, CPU, DNA, DNS, EDV, EM, FAQ, FH, GbR, GPU, IBAN, ID, IP, IT, JVA, KG, KI, LED, LP, MwSt,
        NGO, OHG, PIN, PR, SIM, SSD, TAN, TH, TU, URL, WM]
    - all: {gender: neuter, paradigm: s, compound_head: false}
      words: [ABS, AKW, BAföG, BIOS, BIP, CT, DSL, EEG, EKG, GPS, HTML, KKW, LAN, MRT, OLG, PDF, SOS, TV, UFO, WC, WLAN]
    - all: {gender: masculine, paradigm: invariable, compound_head: false}
      words: [Abs., Art., Bd., Dr, Dr., Hbf, Hbf., Hrsg., Prof.]
    - all: {gender: feminine, paradigm: invariable, compound_head: false}
      words: [Abb., Abt., Aufl., Fa, Fa., Min., Mio, Mio., Mrd, Mrd., Nr, Nr., Sek., Std, Std., Str., Tab., Tel.]
    - all: {gender: neuter, paradigm: invariable, compound_head: false}
      words: [Aids, AIDS, Bsp., Jh., Kap., StGB]
    - all: {gender: masculine, paradigm: invariable, measure: true, compound_head: false}
      words: [cm, km, km², m, ml, mm, m², m³, qm]
    - all: {gender: neuter, paradigm: invariable, measure: true, compound_head: false}
      words: [g, GB, kg, kW, MB, MW]
    # Native and older words.
    - all: {gender: masculine, paradigm: regular}
      words: [Abgleich, Achat, Aufpreis, Ausgleich, Behelf, Diakon, Dinar, Drall, Egel, Erbgang, Falz, Fön, Greuel,
        Keks, Knebel, Konvent, Mief, Plotter, Rückhalt, Schlot, Stengel, Südpol, Thermostat, Verbleib, Verderb, Verlass,
        Verzehr, Vorbehalt]
    - all: {gender: masculine, paradigm: umlaut_e}
      words: [Anhang, Aufwand, Beschuss, Eckball, Einwand, Ministerialrat, Nachlass, Probst, Rückgang, Umfang, Verbund,
        Vorwand, Zusammenhang]
    - all: {gender: masculine, paradigm: weak, human: true}
      words: [Pharmazeut, Superintendent]
    - all: {gender: masculine, paradigm: umlaut_e, human: false}
      words: [Beirat]
    - all: {gender: masculine, paradigm: regular, human: true}
      words: [Ausrüster, Ausstatter, Befreier, Besetzer, Bewunderer, Bezwinger, Erbauer, Erneuerer, Ernährer, Erwerber,
        Geber, Lutheraner, Nachrücker, Nehmer, Treuhänder, Verleiher, Versicherer, Versorger]
    - all: {gender: feminine, paradigm: en}
      words: [Alternative, Anlage, Dicke, Düse, Ehe, Hanse, Hochsee, Innung, Jurte, Kantorei, Kooperative, Leihgabe,
        Mache, Muffe, Rücknahme, Schräge, Schwebe, Traverse, Tülle, Union, Weise, Winde]
    - all: {gender: neuter, paradigm: regular}
      words: [Bärchen, Dekanat, Doktorat, Fahrzeug, Flugzeug, Fluorid, Flöz, Gebäude, Glutamat, Gläschen, Härchen,
        Häuschen, Implantat, Kontingent, Küsschen, Lymphom, Menuett, Näschen, Päuschen, Raster, Röschen, Schlösschen,
        Schnitzel, Sonar, Spielzeug, Substitut, Toxin, Transplantat, Tässchen, Werkzeug]
    - all: {gender: neuter, paradigm: unchanged, countable: false}
      words: [Beisammensein, Bekanntwerden, Gedränge, Gejammer, Gerede, Getue, Infrarot, Lebewohl, Zusammensein]
    # Infinitives that are commoner as nouns than the plural of the same spelling.
    - all: {gender: neuter, paradigm: unchanged, countable: false, compound_head: false}
      words: [Bleiben, Drehen, Drucken, Fegen, Fressen, Führen, Heben, Kauen, Kotzen, Leiten, Liegen, Loben, Malen,
        Mähen, Nähen, Putzen, Rufen, Schalten, Schauen, Schließen, Schneiden, Senken, Säen, Toben, Verleihen,
        Verschulden, Verweilen, Warten, Weben, Wenden, Werden, Wiegen, Wollen, Üben]
    # Adjectives and participles as nouns.
    - all: {gender: masculine, human: true, adjectival: true, paradigm: adjectival}
      words: [Abwesende, Aktive, Alleinerziehende, Alleinstehende, Allmächtiger, Andersdenkende, Anwesende,
        Außerirdische, Auszubildende, Bedürftiger, Befragte, Begünstigte, Berechtigte, Berufstätige, Berufstätiger,
        Beschäftigte, Beteiligte, Dozierende, Ehemalige, Einzelne, Forschende, Fortgeschrittene, Geflüchtete, Geimpfte,
        Geistliche, Genesene, Geschädigte, Gewerbetreibende, Gleichaltrige, Handelnde, Industrielle, Jüngere, Jüngste,
        Konservative, Kriminelle, Lehrende, Leibeigene, Lernende, Liberale, Linksextreme, Mitarbeitende, Mitwirkende,
        Radikale, Rechtsextreme, Sachverständige, Streikende, Tatverdächtiger, Teilnehmende, Trauernde, Tüchtiger,
        Unbefugte, Verdächtiger, Verletzte, Vermisste, Verordnete, Versicherte, Vertraute, Vertriebene, Verurteilte,
        Zugewanderte, Zugezogene, Ältere, Älteste, Übergewichtiger]
    - all: {gender: neuter, adjectival: true, paradigm: adjectival, countable: false, compound_head: false}
      words: [Allgemeine, Besondere, Besseres, Böse, Ganze, Ganzes, Gleiche, Gute, Gutes, Innere, Inneres, Neues,
        Näheres, Nötigste, Richtige, Schlimmste, Schöne, Schönes, Unmögliche, Verschiedenes, Weitere, Weiteres,
        Wesentliche, Wichtigste, Äußere, Äußeres, Übliche]
    # These heads have two genders, so an unlisted compound of one needs `gender` in the plan.
    - all: {compound_head: false}
      words: [Gehalt, Kiefer, Messer, Mut, Teil]
    - all: {gender: masculine, paradigm: regular}
      words: [Anteil, Bestandteil, Bevölkerungsteil, Bruchteil, Elternteil, Erdteil, Gebäudeteil, Gemeindeteil,
        Großteil, Hauptteil, Körperteil, Landesteil, Lokalteil, Mittelteil, Nachteil, Nordteil, Ortsteil, Ostteil,
        Programmteil, Schlussteil, Sportteil, Stadtteil, Südteil, Textteil, Truppenteil, Unternehmensteil, Vorteil,
        Westteil, Wirtschaftsteil]
    - all: {gender: neuter, paradigm: regular}
      words: [Abteil, Anbauteil, Autoteil, Bauteil, Einzelteil, Ersatzteil, Fahrzeugteil, Fertigteil, Gegenteil,
        Haarteil, Hinterteil, Kleinteil, Kopfteil, Kunststoffteil, Maschinenteil, Metallteil, Netzteil, Oberteil,
        Originalteil, Plastikteil, Puzzleteil, Seitenteil, Trümmerteil, Unterteil, Urteil, Verschleißteil, Vorderteil,
        Wrackteil, Zubehörteil]
    - all: {gender: masculine, paradigm: regular, human: false}
      words: [Alkoholgehalt, Durchmesser, Eiweißgehalt, Energiegehalt, Entfernungsmesser, Fettgehalt, Gradmesser,
        Hitzeschild, Höhenmesser, Informationsgehalt, Nährstoffgehalt, Oberkiefer, Pulsmesser, Salzgehalt,
        Sauerstoffgehalt, Schutzschild, Unterkiefer, Wahrheitsgehalt, Wassergehalt, Windmesser, Zuckergehalt]
    - all: {gender: neuter, paradigm: er}
      words: [Anfangsgehalt, Bruttogehalt, Durchschnittsgehalt, Einstiegsgehalt, Festgehalt, Freilandei, Grundgehalt,
        Jahresgehalt, Managergehalt, Merkblatt, Mindestgehalt, Monatsgehalt, Nettogehalt, Ruhegehalt, Spitzengehalt,
        Vogelei, Wachtelei]
    - all: {gender: neuter, paradigm: regular, human: false}
      words: [Brotmesser, Drehmoment, Jagdmesser, Klappmesser, Küchenmesser, Rasiermesser, Steakmesser, Taschenmesser,
        Teppichmesser, Trägheitsmoment, Verdachtsmoment, Überraschungsmoment]
    - all: {gender: feminine, paradigm: en, countable: false, human: false}
      words: [Altertumskunde, Erdkunde, Gemeinschaftskunde, Heilkunde, Heimatkunde, Landeskunde, Naturkunde, Sachkunde,
        Sozialkunde, Volkskunde, Völkerkunde, Warenkunde]
    - all: {gender: feminine, paradigm: en, human: false}
      words: [Drehleiter, Karriereleiter, Strickleiter, Tonleiter, Trittleiter]
    # Other plurals.
    - all: {gender: masculine, paradigm: s}
      words: [Boulevard, Star, Stau, Tank]
    - all: {gender: masculine, paradigm: en}
      words: [Fleck, Magnet, Mast]
    - all: {gender: masculine, paradigm: umlaut}
      words: [Bogen]
    - all: {gender: neuter, paradigm: e}
      words: [Skript, Zelt]
    - all: {gender: masculine, paradigm: regular}
      words: [Balkon, Mars]
    - all: {gender: neuter, paradigm: latin}
      words: [Klinikum, Risiko, Ultimatum, Vakuum, Votum]
    - all: {gender: neuter, paradigm: s}
      words: [Dilemma, Heck, Tempo]
    - all: {gender: feminine, paradigm: s}
      words: [Domina, Madame, Vagina]
    - all: {gender: feminine, paradigm: s}
      words: [Couch]
    - words:
        Bonus: {gender: masculine, plural: Boni, genitive: Bonus}
        Atlas: {gender: masculine, plural: Atlanten, genitive: Atlas}
        Umbau: {gender: masculine, plural: Umbauten}
        Trauma: {gender: neuter, plural: Traumata}
        Schema: {gender: neuter, plural: Schemata}
        Mineral: {gender: neuter, plural: Mineralien}
        Geschmack: {gender: masculine, paradigm: er}
        Match: {gender: neuter, plural: Matches}
        Remix: {gender: masculine, plural: Remixe}
        Tausend: {gender: neuter, paradigm: e}
        Hundert: {gender: neuter, paradigm: e}
        Oberst: {gender: masculine, paradigm: en, human: true}
        Landsmann: {gender: masculine, paradigm: leute}
        Seemann: {gender: masculine, paradigm: leute}
        Worte: {gender: neuter, number: plural, paradigm: unchanged}
    - all: {number: plural, paradigm: unchanged}
      words: [Bände, Bänke, Hunderttausende, Jungs, Roma, Zehntausende]
    # These end few words by chance.
    - all: {compound_head: true}
      words: [Amt, Bad, Bahn, Bau, Baum, Bild, Boot, Buch, Club, Dorf, Fall, Feld, Film, Form, Frau, Geld, Glas, Haus,
        Hof, Holz, Jahr, Klub, Kopf, Luft, Netz, Ort, Plan, Raum, Satz, Shop, Tag, Team, Tier, Treff, Tuch, Tür, Wahl,
        Weg, Welt, Werk, Wert, Wort, Zahl, Zeit, Zeug, Ziel, Zug, Öl]
    # These usually denote a thing or an institution.
    - all: {human: false}
      words: [Bundesrat, Editor, Halter, Heide, Lenker, Starter, Sticker]
    # These are more often the end of a suffix, a name or another noun than the head of a compound.
    - all: {compound_head: false}
      words: [Ade, Aster, Au, Bot, Ei, El, Ente, Es, Fahrenheit, Gen, Ion, Isch, Ismus, Kation, Lein, Lette, List, Log,
        Loge, Login, Los, Muff, Mus, Nation, Ration, Re, Sachs, Sachse, Schaft, Sen, Stag, Ster, Strass, Troll, Ur,
        Urin]
