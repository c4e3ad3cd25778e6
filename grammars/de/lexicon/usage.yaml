# The prepositions and articles that words take in reports (model-labelled).

lexicon:
  adjective:
    - all: {complement_first: true}
      words: [abhängig, angewiesen, ausgestattet, befreundet, beliebt, berechtigt, beschäftigt, beschränkt, beteiligt,
        betroffen, einverstanden, entfernt, erforderlich, erkrankt, gebunden, geeignet, gewöhnt, gültig, identisch,
        informiert, interessiert, kompatibel, nötig, spezialisiert, tätig, unzufrieden, verantwortlich, verbunden,
        vereinbar, verfügbar, vergleichbar, verheiratet, verpflichtet, vertraut, verwandt, vorbereitet, zufrieden,
        zugelassen, zuständig]
    - all: {scalar: true}
      words: [erhöht, ermäßigt, erniedrigt, gefallen, gesenkt, gestiegen, gesunken, gewachsen, rabattiert, reduziert,
        überhöht, vergrößert, verkleinert, verkürzt, verlängert, vermindert, verringert]
    - all: {before_count: true}
      words: [erst, folgend, kommend, letzt, nächst, restlich, übrig, verbleibend, vergangen, vorig, zurückliegend]
  noun:
    # These keep the gender and the forms of their last member.
    - all: {compound: true}
      words: [Abflug, Abgabe, Abhilfe, Abholung, Ablauf, Abrechnung, Abschluss, Abstimmung, Anfahrt, Anfangsphase,
        Angebot, Anhöhe, Anlauf, Anmeldung, Anreise, Anruf, Anschluss, Anschrift, Ansicht, Antipasti, Antritt,
        Anzahlung, Arbeitsagentur, Arbeitsfluss, Arbeitsmarkt, Arbeitswelt, Atmosphäre, Aufkleber, Aufschlag, Ausbruch,
        Ausfahrt, Ausflug, Ausgangspunkt, Auslieferung, Ausreise, Aussichtspunkt, Auswanderung, Auswechselbank, Auszug,
        Außenseite, Außenstelle, Außenwand, Badeort, Bahnstation, Bahnübergang, Bankeinzug, Basketball, Bauernhof,
        Baugrund, Bedenkzeit, Beratungsstelle, Bergstation, Berufsfeld, Bescheinigung, Bestform, Bettruhe, Blickfeld,
        Blutbank, Blutbild, Browserfenster, Bundesliga, Bushaltestelle, Dachboden, Darlehen, Datenfeld, Datenfluss,
        Datenträger, Dauerauftrag, Dialogfenster, Dienststelle, Drogeriemarkt, Durchgang, Einbau, Einbruch, Einfahrt,
        Eingabefeld, Einlieferung, Einreise, Einsatz, Einschreiben, Einschreibung, Einsicht, Einstellung, Eintritt,
        Einweisung, Einzahlung, Einzug, Eishockey, Elektromarkt, Elfmeter, Elternzeit, Endpunkt, Endstation, Entzündung,
        Ersatzbank, Fachwelt, Fahrbahn, Fahrzeit, Fallschirm, Fensterbrett, Ferienort, Fernzugriff, Festland, Finanzamt,
        Fluggesellschaft, Flugplatz, Freiraum, Freistoß, Gasthof, Gehsteig, Gehweg, Geldautomat, Gerichtshof,
        Gesamtbild, Geschäftsfeld, Geschäftsstelle, Getränkemarkt, Gutschein, Halbfinale, Halbinsel, Handball,
        Handschlag, Hauptsitz, Hausflur, Hausverwaltung, Hauswand, Hersteller, Herzinsuffizienz, Heuschnupfen,
        Hinterhof, Import, Infostand, Innenseite, Jobcenter, Kaiserschnitt, Knopfdruck, Kontoauszug, Kopfball,
        Kreditkarte, Kreisverkehr, Kundendienst, Kunstwerk, Kurort, Kurzarbeit, Kuvertüre, Ladesäule, Ladestation,
        Landungsbrücke, Lastschrift, Laufwerk, Lebensgefahr, Leitstelle, Leuchtturm, Lieferfenster, Lieferschein,
        Luftfracht, Luftpost, Mausklick, Mehrwertsteuer, Messerspitze, Messstation, Mitteilung, Mittelfeld,
        Morgengrauen, Niederlage, Niereninsuffizienz, Notaufnahme, Oberfläche, Oberschenkel, Packstation, Paketstation,
        Parkinson, Parzelle, Pflichtfeld, Postausgang, Posteingang, Poststelle, Probezeit, Provision, Rangliste,
        Raststätte, Röntgenbild, Rückgabe, Rückseite, Rückstand, Rufnummer, Samenbank, Sammelpunkt, Schlachthof,
        Schnittstelle, Schüttelfrost, Seefracht, Seitenlage, Semmelbrösel, Serverpool, Sichtfeld, Sodbrennen,
        Sonnenschutz, Sparbuch, Speicherplatz, Speicherpool, Stadtbild, Stadtwerke, Standort, Steckdose, Strafstoß,
        Suchfeld, Tabellenspitze, Tagesordnung, Tagliatelle, Talstation, Tatsache, Telefonkonferenz, Textfeld,
        Threadpool, Tierwelt, Titelseite, Topform, Transferfenster, Transfermarkt, Transport, Trinkgeld, Übergabe,
        Übergewicht, Überprüfung, Übersetzung, Übersicht, Überweisung, Umfeld, Umstellung, Umwandlung, Umzug,
        Unterschenkel, Unterschied, Unterschrift, Unterseite, Unterzeichnung, Verbindungspool, Verdienst, Verlauf,
        Verpackung, Verpflichtung, Versteigerung, Verzug, Videokonferenz, Volleyball, Vorderseite, Vorfeld, Vorhof,
        Vorhofflimmern, Vorkasse, Vorsprung, Wartungsfenster, Wasserfall, Weltmarkt, Wettbewerb, Wohnungsmarkt,
        Zapfsäule, Zeitfenster, Zuschlag, Zustellung, Zuversicht, Zweigstelle, Zwischenzeit]
    - all: {bulk: true}
      words: [Blatt, Dutzend, Glas, Gramm, Kilo, Kilogramm, Paar, Pfund, Stück]
    - all: {date_word: true}
      words: [April, August, Dezember, Dienstag, Donnerstag, Februar, Freitag, Januar, Juli, Juni, Mai, März, Mittwoch,
        Montag, November, Oktober, Samstag, September, Sonnabend, Sonntag]
    - all: {simple_complement: true}
      words: [Abstand, Anforderung, Angst, Anteil, Antrag, Auskunft, Aussicht, Bedarf, Bedürfnis, Beitrag, Bericht,
        Beschwerde, Beteiligung, Blick, Chance, Eingang, Erfahrung, Ersatz, Flucht, Forderung, Frage, Freude, Garantie,
        Gedanke, Glaube, Grund, Information, Investition, Kampf, Kontrolle, Kritik, Liebe, Lust, Mangel, Reaktion,
        Recht, Schutz, Sorge, Suche, Symbol, Verantwortung, Vergleich, Verhältnis, Vertrag, Werbung, Widerstand, Wunsch,
        Zeichen, Zugang]
    # Places.
    - all: {place_preposition: auf, destination_preposition: auf}
      words: [Abrechnung, Auswechselbank, Bauernhof, Belag, Beleg, Blog, Burg, Cluster, Dachboden, Datenträger, Desktop,
        Display, Ersatzbank, Etikett, Fahrbahn, Fahrt, Fensterbank, Flug, Flügel, Flur, Folie, Formular, Gehweg, Gerät,
        Gerüst, Gutschein, Halbinsel, Handy, Haut, Homepage, Host, Instanz, Knoten, Koppel, Laptop, Laufwerk,
        Leinwand, Lieferschein, Linie, Matte, Monitor, Palette, Parkbank, Partition, PC, Plakat, Podest, Podium, Port,
        Position, Quittung, Rampe, Rechnung, Reise, Rezept, Route, Schiene, Schild, Sitzbank, Skala, Smartphone,
        Station, Stick, Stufe, Tablet, Ticket, Titelseite, Tour, Trainerbank, Tribüne, Veranda, Verpackung, Wanderung,
        Wunde, Zettel]
    - all: {place_preposition: an, destination_preposition: zu}
      words: [Anleger, Ausfahrt, Bahnstation, Bar, Bergstation, Buffet, Bushaltestelle, Einfahrt, Empfang, Endstation,
        Gate, Hauptsitz, Ladesäule, Ladestation, Messstation, Packstation, Paketstation, Pforte, Pier, Promenade, Säule,
        Sitz, Stand, Standort, Steg, Talstation, Terminal, Tresen]
    - all: {place_preposition: an, destination_preposition: an}
      words: [Anschluss, Arm, Bein, Ellbogen, Endpunkt, Fakultät, Ferse, Finger, Fuß, Gelenk, Hals, Hüfte, Knie,
        Knöchel, Latte, Oberschenkel, Pfosten, Rücken, Schnittstelle, Schulter, Stirn, Unterschenkel, Wade, Zeh]
    - all: {place_preposition: unter, destination_preposition: an}
      words: [Adresse, Anschrift, Nummer, Rufnummer, URL]
    - all: {place_preposition: bei, destination_preposition: zu}
      words: [Agentur, Airline, Anbieter, Club, Dienstleister, EM, Fluggesellschaft, Hersteller, Hotline, Klub,
        Konkurrenz, Kontrolle, Konzert, Kundendienst, Kundenservice, Meisterschaft, Olympiade, Operation, Reederei,
        Spedition, Support, Termin, Turnier, Untersuchung, Veranstalter, Verein, Visite, Wettbewerb, WM, Zoll]
    # These would inherit another preposition from their last member.
    - all: {place_preposition: in, destination_preposition: in}
      words: [Anhang, Arbeitsfluss, Arbeitswelt, Außenstelle, Badeort, Beratungsstelle, Berufsfeld, Bezirk, Blickfeld,
        Blutbank, Blutbild, Browserfenster, Bundesliga, Datenfeld, Datenfluss, Dialogfenster, Dienststelle,
        Drogeriemarkt, Eingabefeld, Elektromarkt, Fachwelt, Ferienort, Gasthof, Gerichtshof, Gesamtbild, Geschäftsfeld,
        Geschäftsstelle, Getränkemarkt, Halbfinale, Hausflur, Hinterhof, Kreisverkehr, Kurort, Leitstelle, Leuchtturm,
        Lieferfenster, Mittelfeld, Nachbarort, Notaufnahme, Pflichtfeld, Postausgang, Posteingang, Poststelle,
        Rangliste, Röntgenbild, Samenbank, Schlachthof, Serverpool, Sichtfeld, Speicherpool, Stadtbild, Suchfeld,
        Telefonkonferenz, Textfeld, Threadpool, Tierwelt, Transferfenster, Umfeld, Umwelt, Verbindungspool,
        Videokonferenz, Vorfeld, Vorhof, Wartungsfenster, Whirlpool, Zeitfenster, Zusammenhang, Zweigstelle]
    - all: {place_preposition: auf, destination_preposition: auf}
      words: [Agenda, Arbeitsmarkt, Hochsee, Raststätte, Tagesordnung, Transfermarkt, Weltmarkt, Wohnungsmarkt]
    # Times.
    - all: {time_preposition: bei}
      words: [Abflug, Abholung, Abnahme, Abschluss, Anfahrt, Angriff, Anmeldung, Annahme, Anreise, Anruf, Anstieg,
        Aufnahme, Ausfall, Auslieferung, Ausreise, Bedarf, Belastung, Bestellung, Bezahlung, Buchung, Check-in,
        Check-out, Debüt, Dunkelheit, Einlieferung, Einreise, Einsatz, Einzug, EM, Entlassung, Frost, Gespräch, Hitze,
        Installation, Inventur, Kauf, Kontrolle, Konzert, Landung, Lieferung, Login, Meisterschaft, Messung, Nebel,
        Neustart, Niederlage, Prüfung, Registrierung, Rückgabe, Rückkehr, Schnee, Sieg, Sturz, Test, Training,
        Transport, Treffen, Turnier, Übergabe, Umzug, Untersuchung, Update, Verkauf, Versand, Versuch, Visite, WM,
        Zahlung, Zustellung]
    - all: {time_preposition: in}
      words: [Anfangsphase, Anlauf, Ära, Besprechung, Derby, Drittel, Duell, Durchgang, Elfmeterschießen, Epoche,
        Etappe, Fenster, Finale, Folge, Frühe, Hälfte, Intervall, Match, Morgengrauen, Partie, Satz, Schicht,
        Schwangerschaft, Sitzung, Spiel, Sprint, Trimester, Verlängerung, Verlauf, Viertel, Vorfeld, Zwischenzeit,
        Zyklus]
    - all: {time_preposition: an}
      words: [Datum, Geburtstag]
    # Means.
    - all: {means_preposition: per}
      words: [Anhalter, Bankeinzug, Brief, Chat, Dauerauftrag, E-Mail, Einschreiben, Elfmeter, Email, Express, Fax,
        Fernzugriff, Freistoß, Funk, Handschlag, Infusion, Kaiserschnitt, Klick, Knopfdruck, Kopfball, Kreditkarte,
        Kurier, Lastschrift, Luftfracht, Luftpost, Mail, Mausklick, Nachnahme, Post, Scheck, Seefracht, SMS, Spedition,
        Strafstoß, Telefon, Überweisung, Ultraschall, Video, Videokonferenz, Vorkasse]
    - all: {means_preposition: auf}
      words: [Kredit, Rechnung]
    - all: {object_of: bestehen}
      words: [Abenteuer, Abitur, Audit, Check, Examen, Inspektion, Klausur, Kontrolle, Probe, Probezeit, Prüfung, Test,
        TÜV]
    # Ailments.
    - all: {ailment: true, countable: false}
      words: [Adipositas, Akne, Alzheimer, Anämie, Appetitlosigkeit, Arthritis, Arthrose, Asthma, Atemnot,
        Bluthochdruck, Bronchitis, Demenz, Diabetes, Durchfall, Epilepsie, Erbrechen, Fieber, Gicht, Grippe,
        Herzinsuffizienz, Heuschnupfen, Husten, Hypertonie, Juckreiz, Karies, Krebs, Leukämie, Migräne, Müdigkeit,
        Neurodermitis, Niereninsuffizienz, Osteoporose, Parkinson, Rheuma, Schlaflosigkeit, Schnupfen, Schüttelfrost,
        Schwindel, Sodbrennen, Tuberkulose, Übelkeit, Übergewicht, Verstopfung, Vorhofflimmern]
    - all: {ailment: true}
      words: [Allergie, Depression, Embolie, Entzündung, Erkrankung, Infekt, Infektion, Insuffizienz, Krampf, Krankheit,
        Masern, Pneumonie, Schmerz, Sepsis, Symptom, Syndrom, Thrombose, Tumor]
    # Loans.
    - all: {gender: masculine, paradigm: s}
      words: [Assist, Benchmark, Build, Commit, Forecast, Lead, Node, Pod, Proxy, Request, Snapshot, Stent]
    - all: {gender: neuter, paradigm: s}
      words: [Backend, Deployment, Derby, Failover, Frontend, Gateway, Log, Logfile, Onboarding, Placebo, Repository,
        Screening, Volume]
    - all: {gender: masculine, paradigm: invariable}
      words: [Parkinson]
    - all: {gender: neuter, paradigm: unchanged}
      words: [Kammerflimmern, Vorhofflimmern]
    - all: {closure: true}
      words: [Auge, Blüte, Deckel, Fallschirm, Fenster, Klappe, Kreis, Lücke, Schranke, Tor, Tür, Ventil, Vorhang,
        Wunde]
    # Substances.
    - all: {gender: neuter, countable: false}
      words: [Albumin, Amlodipin, Amoxicillin, Apixaban, Atorvastatin, Bilirubin, Bisoprolol, Ceftriaxon, Cetirizin,
        Ciprofloxacin, Clopidogrel, Codein, Cortison, Dexamethason, Diazepam, Diclofenac, Doxycyclin, Enalapril,
        Fentanyl, Ferritin, Furosemid, Gluten, Hämoglobin, Heparin, Ibuprofen, Kalium, Kalzium, Kortison, Kreatinin,
        Laktat, Levothyroxin, Lidocain, Lorazepam, Magnesium, Marcumar, Metamizol, Metformin, Metoprolol, Morphin,
        Morphium, Naproxen, Natrium, Omeprazol, Oxycodon, Pantoprazol, Paracetamol, Penicillin, Penizillin, Prednisolon,
        Propofol, Ramipril, Salbutamol, Sertralin, Simvastatin, Torasemid, Tramadol, Troponin, Valsartan, Warfarin]
    - all: {drug: true}
      words: [Adrenalin, Amlodipin, Amoxicillin, Apixaban, Aspirin, Atorvastatin, Bisoprolol, Ceftriaxon, Cetirizin,
        Ciprofloxacin, Clopidogrel, Codein, Cortison, Dexamethason, Diazepam, Diclofenac, Doxycyclin, Enalapril,
        Fentanyl, Furosemid, Gluten, Heparin, Ibuprofen, Insulin, Jod, Koffein, Kortison, Levothyroxin, Lidocain,
        Lorazepam, Marcumar, Metamizol, Metformin, Metoprolol, Morphin, Morphium, Naproxen, Nikotin, Omeprazol,
        Oxycodon, Pantoprazol, Paracetamol, Penicillin, Penizillin, Prednisolon, Propofol, Ramipril, Salbutamol,
        Sertralin, Simvastatin, Torasemid, Tramadol, Valsartan, Warfarin]
    - all: {building: true}
      words: [Arena, Bahnhof, Burg, Depot, Dom, Halle, Hotel, Kirche, Museum, Pension, Restaurant, Schloss, Stadion,
        Theater, Unterkunft, Werk]
    - all: {state: true}
      words: [Bearbeitung, Bestform, Elternzeit, Führung, Gefahr, Kraft, Kurzarbeit, Lebensgefahr, Narkose, Ordnung,
        Quarantäne, Rente, Rückstand, Seitenlage, Topform, Überzahl, Unterzahl, Verzug, Zustellung]
    - all: {countable: false}
      words: [Applaus, Aufmerksamkeit, Bedarf, Bettruhe, Druck, Eiter, Kapital, Kritik, Lob, Nahrung, Porto, Proviant,
        Rücksicht, Schleim, Schonung, Sicherheit, Sonnenschutz, Speicherplatz, Urin, Verständnis, WLAN, Zubehör,
        Zuversicht]
    - all: {simple_measure: true}
      words: [Blatt, Glas, Grad, Mal, Mark, Paar, Stück, Zoll]
    - all: {bound_singular: true}
      words: [Bett, Fuß, Gang, Kanal, Kern, Mann, Rad, Raum]
    - all: {bare_object_of: spielen}
      words: [Basketball, Eishockey, Fußball, Geige, Gitarre, Golf, Handball, Klavier, Schach, Tennis, Volleyball]
    - all: {action: true}
      words: [Abnahme, Analyse, Ansicht, Diagnose, Einsicht, Information, Kontrolle, Probe, Prophylaxe, Reparatur,
        Schutz, Sicherheit, Test, Therapie, Unterschrift, Vergleich, Versand, Vorsorge]
    - all: {point_preposition: zu}
      words: [Halbzeit]
    - all: {region_plural: true}
      words: [Berg]
    - all: {state: true}
      words: [Folge, Serie]
    - all: {amount: true}
      words: [Abstand, Anzahlung, Aufenthalt, Aufpreis, Aufschlag, Bedenkzeit, Differenz, Erfahrung, Ermäßigung, Fahrt,
        Fahrzeit, Garantie, Gewinn, Guthaben, Haft, Kaution, Mehrwertsteuer, Nachlass, Pause, Provision, Rabatt,
        Rückstand, Skonto, Sperre, Strafe, Trinkgeld, Unterschied, Urlaub, Verlust, Verspätung, Vorsprung, Zuschlag,
        Zuwachs]
    - all: {compound_head: true}
      words: [Check, Chip, Code, Deal, Job, Link, Port, Scan, Tool, Tour]
    - all: {gender: masculine, paradigm: s}
      words: [Batch, Daemon, Endpoint, Exploit, Funnel, Hash, Incident, Key, Merge, Socket, Swimmingpool, Trail,
        Webhook]
    - all: {gender: masculine, paradigm: regular}
      words: [Broker, Cluster, Compiler, Counter, Crawler, Debugger, Listener, Parser, Scheduler, Worker, Wrapper]
    - all: {gender: feminine, paradigm: s}
      words: [API, Engine, Library, Policy, Query, Roadmap, Safari, Shell, VM]
    - all: {gender: neuter, paradigm: s}
      words: [Array, Caching, Framework, Logging, Postmortem, Routing, SLA, Subnet, Ticketing, VPN]
    - all: {place_preposition: an, destination_preposition: an}
      words: [Abgrund, Akademie, Anfang, Außenseite, Außenwand, Damm, Deich, Ende, Fassade, Gestade, Gymnasium, Haken,
        Hauswand, Heizung, Innenseite, Kante, Kap, Konservatorium, Leine, Mast, Mauer, Mündung, Oberfläche, Peripherie,
        Pol, Quelle, Reling, Riviera, Rückseite, Saum, Schluss, Steckdose, Tabellenspitze, Teich, Unterseite,
        Vorderseite, Wasserfall, Weiher, Zaun]
    - all: {place_preposition: an, destination_preposition: zu}
      words: [Airport, Anlegestelle, Ausgangspunkt, Ausschank, Aussichtspunkt, Bahnübergang, Flugplatz, Geldautomat,
        Imbiss, Infostand, Landungsbrücke, Pult, Sammelpunkt, Schranke, Zapfsäule]
    - all: {place_preposition: auf, destination_preposition: auf}
      words: [Anhöhe, Areal, Aufkleber, Baugrund, Brett, Deponie, Düne, Empore, Fensterbrett, Festland, Floß, Gehsteig,
        Gletscher, Jacht, Kissen, Kontoauszug, Lichtung, Liege, Loipe, Matratze, Parzelle, Plateau, Portal, Ranch,
        Sparbuch, Urkunde, Waage, Yacht, Zeichnung, Zeugnis]
    - all: {place_preposition: bei, destination_preposition: zu}
      words: [Abstimmung, Arbeitsagentur, Auktion, Besichtigung, Eröffnung, Finanzamt, Gewerkschaft, Hausverwaltung,
        Jobcenter, Konzern, Probe, Prüfung, Reiseveranstalter, Stadtwerke, Übergabe, Versicherer, Versteigerung, Wahl]
    - all: {time_preposition: bei}
      words: [Abgabe, Ablauf, Abstimmung, Antritt, Auktion, Ausbruch, Auszug, Begehung, Berechnung, Besichtigung, Brand,
        Ebbe, Einbau, Einbruch, Eingang, Einschreibung, Einstellung, Eintritt, Erhalt, Ernte, Feier, Flut, Führung,
        Glätte, Inbetriebnahme, Kälte, Konferenz, Kündigung, Montage, Premiere, Probe, Reinigung, Sonnenschein,
        Überprüfung, Unterzeichnung, Veranstaltung, Versammlung, Versteigerung, Wartung, Wind]
    - all: {takes_goal: true}
      words: [Abstieg, Aufstieg, Ausflug, Ausfuhr, Aussicht, Auswanderung, Blick, Einbau, Einfuhr, Einreise, Einstieg,
        Eintritt, Einweisung, Einzahlung, Einzug, Export, Fahrt, Flanke, Flucht, Flug, Import, Lieferung, Migration,
        Reise, Rückkehr, Schuss, Sendung, Sicht, Sprung, Transfer, Transport, Übergang, Übersetzung, Überweisung,
        Umstellung, Umstieg, Umwandlung, Umzug, Verlegung, Versand, Wechsel, Weg]
    - all: {takes_topic: true}
      words: [Abkommen, Abrechnung, Anfrage, Angebot, Antwort, Artikel, Aufschlag, Auftrag, Bericht, Bescheid,
        Bescheinigung, Beschluss, Bitte, Brief, Buch, Dank, Darlehen, Daten, E-Mail, Film, Frage, Garantie, Gesetz,
        Gespräch, Gruß, Gutachten, Gutschein, Hinweis, Information, Kredit, Mahnung, Mail, Meldung, Mitteilung,
        Nachlass, Nachricht, Nachweis, Protokoll, Quittung, Rabatt, Rechnung, Rede, Roman, Schreiben, Skonto, Statistik,
        Steuer, Studie, Übergabe, Übersicht, Urteil, Verkauf, Vertrag, Vortrag, Zahlung, Zins, Zuschlag]
    - all: {gender: neuter, paradigm: unchanged, time_preposition: in}
      words: [Durchschnittsalter, Eintrittsalter, Erwachsenenalter, Höchstalter, Jugendalter, Kindesalter, Lebensalter,
        Mindestalter, Mittelalter, Rentenalter, Schulalter, Zeitalter]
    - all: {gender: feminine, paradigm: en}
      words: [Ablage, Auflage, Beilage, Einlage, Rücklage, Umlage, Vorlage, Zulage]
    - all: {two_genders: true}
      words: [Account, Alert, API, App, Backend, Balg, Band, Barock, Biotop, Blog, Bonbon, Bot, Budget, Cache, Cluster,
        Cola, Commit, Cookie, Curry, Deployment, Display, Dotter, Download, E-Mail, Erbe, Event, Failover, Filter, Gate,
        Gehalt, Gelee, Gummi, Hashtag, Heide, Host, Joghurt, Kataster, Keks, Ketchup, Kiefer, Konsum, Laptop, Laster,
        Layout, Level, Liter, Loft, Log, Login, Mail, Manga, Mangel, Mark, Match, Meter, Modul, Moment, Mus, Node, Pack,
        Patch, Pod, Pony, Poster, Primat, Prospekt, Pub, Queue, Radar, Radio, Raster, Release, Request, Review,
        Rollback, Rollout, Sakko, Schild, See, Service, Shuttle, Silo, Single, Snapshot, Spa, Spray, Steuer, Tau, Teil,
        Terminal, Thermostat, Timeout, Toast, Token, Tor, Tram, Tunnel, Update, Upload, URL, Verdienst, Virus, Volume,
        Website, Zubehör]
    - all: {count_compound: true}
      words: [Druck, Hilfe, Papier, Zeit]
    - all: {gender: masculine, paradigm: regular, human: true}
      words: [Gestalter, Herausforderer, Veranstalter, Verwalter]
    - all: {object_of: eingehen}
      words: [Bündnis, Ehe, Koalition, Kompromiss, Kooperation, Partnerschaft, Risiko, Verpflichtung, Wagnis, Wette]
    - all: {object_of: schauen}
      words: [Film, Sendung, Serie, Video]
    - all: {substance: true}
      words: [Basilikum, Brokkoli, Couscous, Creme, Curry, Dill, Dünger, Erde, Essenz, Extrakt, Farbe, Feta, Fett,
        Filet, Flüssigkeit, Fond, Fracht, Gelatine, Glasur, Grieß, Hack, Hafer, Ingwer, Kies, Kohl, Kompost, Konfitüre,
        Koriander, Kraut, Kresse, Kümmel, Kürbis, Kuvertüre, Lack, Ladung, Lauch, Leim, Likör, Limonade, Lösung,
        Margarine, Mark, Marzipan, Masse, Material, Minze, Mozzarella, Mus, Muskat, Müsli, Oregano, Paprika, Parmesan,
        Pasta, Paste, Pesto, Petersilie, Porree, Pulver, Püree, Rhabarber, Rosmarin, Rum, Salbe, Salbei, Sauce, Schmalz,
        Schmand, Schnaps, Seife, Sekt, Sellerie, Sesam, Sirup, Soße, Spargel, Stärke, Stoff, Thymian, Tinte, Tofu,
        Vanille, Ware, Wodka, Zucchini]
    - all: {measure: true, simple_measure: true}
      words: [Bund]
    - all: {container: true}
      words: [Beutel, Blech, Fass, Karton, Kasten, Kelle, Korb, Krug, Messerspitze, Palette, Schale, Schüssel, Spritzer,
        Stange, Topf, Tube, Würfel, Zweig]
    - all: {number: plural, paradigm: unchanged}
      words: [Antipasti, Semmelbrösel, Tagliatelle]
    - all: {gender: neuter, paradigm: e, countable: false}
      words: [Knochenmark, Rückenmark, Tomatenmark, Vanillemark]
    - all: {created: true}
      words: [Abhilfe, Anreiz, Arbeitsplatz, Atmosphäre, Basis, Bedingung, Bild, Denkmal, Ersatz, Figur, Freiraum,
        Frieden, Gemälde, Gesetz, Grundlage, Job, Kapazität, Klarheit, Klima, Kunstwerk, Lösung, Mehrwert, Möglichkeit,
        Ordnung, Plattform, Platz, Rahmen, Raum, Sicherheit, Skulptur, Statue, Stelle, Struktur, System, Tatsache,
        Transparenz, Umfeld, Vertrauen, Voraussetzung, Welt, Werk, Wert, Wohnung]
  verb:
    - columns: [intransitive_verb]
      words: {durchbrechen: 'durch|brechen', durchdringen: 'durch|dringen', durchlaufen: 'durch|laufen', übergehen: 'über|gehen',
        überspringen: 'über|springen', übertreten: 'über|treten', umgehen: 'um|gehen'}
    - {all: {auxiliary: sein, transitivity: intransitive}, words: ['durch|brechen', 'durch|dringen', 'durch|laufen', 'über|springen', 'über|treten']}
    - all: {sends: true}
      words: [ausliefern, faxen, liefern, mailen, melden, schicken, senden, übergeben, übermitteln, übertragen,
        überweisen, verkaufen, zurückschicken, zurücksenden]
    - all: {reschedules: true}
      words: [ansetzen, datieren, festlegen, festsetzen, legen, sich verschieben, terminieren, umbuchen, verlegen,
        verschieben, vertagen, vorverlegen, vorziehen]
    - all: {duration_preposition: für}
      words: [abonnieren, abschalten, anmieten, ausleihen, aussetzen, beurlauben, blockieren, buchen, deaktivieren,
        einplanen, freischalten, krankschreiben, leihen, mieten, reservieren, schließen, sperren, suspendieren,
        unterbrechen, unterschreiben, vermieten, verordnen, verpflichten, verschreiben, wählen]
    - all: {duration_preposition: um}
      words: [sich verkürzen, sich verlängern, sich verschieben, sich verspäten, sich verzögern, überschreiten,
        überziehen, verkürzen, verlängern, verschieben, verzögern]
    - all: {result_preposition: zu}
      words: [aufrufen, beitragen, führen, verhelfen, zwingen]
    - all: {ailment_preposition: an}
      words: [leiden]
    - all: {direct_passive: true}
      words: [bestehen, warten]
    - all: {stative_passive: true}
      words: [betreffen, enthalten, vorsehen]
    - all: {presents: true}
      words: [anfallen, auftreten, bestehen, drohen, eingehen, eintreffen, entstehen, erfolgen, existieren, fallen,
        herrschen, sich ergeben, sich finden, sich zeigen, stattfinden, verkehren, vorkommen, vorliegen,
        zur Verfügung stehen]
    - all: {relocates: true}
      words: [abziehen, tanzen, wechseln, wegziehen, ziehen, zurückwechseln, zuziehen]
    - all: {scalar: true}
      words: [absenken, absinken, aufstocken, ausbauen, begrenzen, beschränken, drosseln, einstellen, erweitern,
        festlegen, festsetzen, herabsetzen, heraufsetzen, hochsetzen, korrigieren, runden, schätzen, setzen,
        sich belaufen, sich reduzieren, sich verkürzen, sich verlängern, skalieren]
    - all: {static_destination: true}
      words: [abgeben, ablagern, abliefern, anlegen, anliefern, deponieren, eingehen, hinterlegen, lagern, parken,
        platzieren, speichern, verstauen, zustellen]
    - all: {locative: true}
      words: [enthalten, lagern, rangieren]
    - all: {agentive: true}
      words: [aufmachen, backen, braten, einfrieren, fahren, fliegen, starten, stoppen, wechseln, zumachen,
        zurückfahren]
    - all: {inchoative: true}
      words: [abschalten, aktualisieren, ändern, anpassen, auflösen, ausschalten, ausweiten, belaufen, bestätigen,
        einschalten, entladen, entleeren, entwickeln, ereignen, erfüllen, erhitzen, erhöhen, erholen, erweitern,
        fortsetzen, füllen, häufen, intensivieren, klären, leeren, lockern, lohnen, lösen, reduzieren, senken, spalten,
        stauen, steigern, teilen, trennen, vereinfachen, vergrößern, verkleinern, verkürzen, verlagern, verlängern,
        vermindern, verschärfen, verschieben, verspäten, verstärken, verteilen, vertiefen, wiederholen]
    - all: {unaccusative: true}
      words: [abbrechen, abreißen, durchbrechen, herunterfahren, hochfahren, umschlagen]
    - all: {approaches: true}
      words: [fahren, führen, laufen, pendeln, radeln, spazieren, verkehren, wandern, weiterfahren, zurückfahren]
    - all: {fills: true}
      words: [abdecken, abschließen, ausbuchen, auslasten, belegen, besetzen, erfüllen, erreichen, erstatten,
        finanzieren, füllen, laden, nutzen, übernehmen]
    - all: {takes_score: true}
      words: [führen, gewinnen, siegen, spielen, stehen, verlieren]
    - all: {source_preposition: von}
      words: [abbuchen, abfahren, abfliegen, abheben, abholen, abziehen, bekommen, beziehen, empfangen, erfahren,
        erhalten, erwarten, erwerben, fordern, herunterladen, hören, kaufen, kriegen, leihen, lernen, mieten, starten,
        trennen, übernehmen, verlangen]
    - all: {distance_preposition: aus}
      words: [abziehen, einköpfen, einschieben, erzielen, köpfen, schießen, treffen, verwandeln, vollenden]
    - all: {instrument_preposition: durch}
      words: [austauschen, dividieren, ersetzen]
    - all: {dative_opposition: true}
      words: [unterliegen]
    - all: {recipient_preposition: bei}
      words: [beantragen, einreichen, sich abmelden, sich anmelden, sich bedanken, sich beklagen, sich beschweren,
        sich bewerben, sich entschuldigen, sich erkundigen, sich informieren, sich krankmelden, sich melden]
    - all: {recipient_preposition: an}
      words: [appellieren, ausliefern, sich richten, sich wenden, weiterreichen]
    - all: {thing_preposition: für}
      words: [sich bedanken, sich entschuldigen]
    - all: {object_preposition: auf}
      words: [doppelklicken, klicken, sich erstrecken, sich summieren, sich verteilen]
    - all: {object_preposition: mit}
      words: [sich abstimmen, sich anstecken, sich austauschen, sich decken, sich in Verbindung setzen, sich infizieren,
        sich messen, sich synchronisieren, sich überschneiden, sich verbinden]
    - all: {object_preposition: von}
      words: [sich abheben, sich abmelden, sich lösen, sich überzeugen]
    - all: {object_preposition: für}
      words: [sich anmelden, sich empfehlen, sich registrieren, sich revanchieren, sich rüsten]
    - all: {object_preposition: an, object_case: dative}
      words: [arbeiten, sterben, versterben]
    - all: {object_preposition: zu}
      words: [sich gesellen]
    - all: {complement: bare, control: subject, substitute_infinitive: true}
      words: [sich lassen]
    - all: {resultative: true, attribute_preposition: als}
      words: [ausweisen, deklarieren, diagnostizieren, erkennen, identifizieren, kennzeichnen, klassifizieren,
        markieren, melden, registrieren, speichern, verbuchen, vorstellen]
    - all: {needs_object: true}
      words: [abmelden, anmelden, ausloggen, authentifizieren, bedanken, beeilen, befinden, beschweren, bewerben,
        einloggen, erholen, erkälten, erkundigen, qualifizieren, registrieren, verirren, verletzen, verspäten, weigern]
    - all: {dative_first: true}
      words: [fehlen, gelingen, glücken, unterlaufen]
    - all: {object_case: dative, transitivity: intransitive}
      words: [abhelfen, abschwören, auflauern, aushelfen, beikommen, Bescheid geben, Bescheid sagen, entgleiten,
        entrinnen, entsagen, entwachsen, Folge leisten, frönen, gegenübersitzen, gegenübertreten, gerecht werden,
        gleichkommen, innewohnen, nacheilen, nachfolgen, nachhelfen, nachjagen, nachreisen, nachspüren, nachstehen,
        nachtrauern, Rechnung tragen, vorangehen, vorstehen, widerstreben, zuarbeiten, zugehören, zugrunde liegen,
        zulächeln, zunicken, zuprosten, zur Seite stehen, zureden, zusetzen, zustreben]
    - all: {object_case: dative, transitivity: intransitive, subject: stimulus, auxiliary: sein}
      words: [unterlaufen]
    - all: {object_preposition: auf}
      words: [hinarbeiten, sich stürzen, zugehen, zukommen, zusteuern]
    - all: {object_preposition: über}
      words: [hinausgehen, hinwegkommen]
    - all: {object_preposition: für}
      words: [aufkommen, einstehen, gelten, kandidieren]
    - all: {dative_preposition: an}
      words: [ändern, bauen, erkennen, fehlen, feilen, forschen, gewinnen, hängen, kranken, leiden, liegen, messen,
        nippen, rütteln, sich ändern, sich stören, sich verletzen, sparen, verdienen, ziehen, zunehmen]
    - all: {dative_preposition: auf}
      words: [aufbauen, bestehen, gründen, insistieren]
    - all: {dative_preposition: in}
      words: [enden, gipfeln, resultieren, sich auskennen, sich irren, sich täuschen, sich üben, sich unterscheiden,
        übereinstimmen]
    - all: {goal_preposition: auf}
      words: [abwälzen, aktualisieren, anrechnen, anwenden, aufschlagen, ausdehnen, ausweiten, beziehen, sich verteilen,
        übergreifen, umlegen, umschalten, umstellen, verteilen, zurückführen, zurücksetzen]
    - all: {goal_preposition: in}
      words: [aufteilen, einbeziehen, einteilen, gliedern, integrieren, investieren, konvertieren, übersetzen,
        umrechnen, umwandeln, unterteilen, verwandeln, zerlegen]
    - all: {goal_preposition: an}
      words: [adressieren, anbinden, angleichen, ankoppeln, anpassen, anschließen, binden, koppeln, vermieten,
        verpachten, weitergeben, weiterleiten]
    - all: {trades: true}
      words: [anbieten, bekommen, buchen, erstehen, erwerben, kaufen, mieten, pachten, veräußern, verkaufen, vermieten,
        verpflichten, versteigern]
    - all: {dative_listener: true}
      words: [anbieten, ankündigen, befehlen, beibringen, berichten, bestätigen, beweisen, empfehlen, erklären,
        erlauben, ermöglichen, erzählen, garantieren, gestatten, melden, mitteilen, nahelegen, raten, sagen, schreiben,
        untersagen, verbieten, verraten, versichern, versprechen, vorschlagen, vorwerfen, wünschen, zeigen, zusagen,
        zusichern]
    - all: {dative_person: true}
      words: [kündigen, raten]
    - all: {thing_preposition: zu}
      words: [passen, raten]
    - all: {impersonal: true}
      words: [mangeln, sich handeln]
    - all: {matter_preposition: um}
      words: [gehen, sich handeln]
    - all: {addressee: true, theme_preposition: auf}
      words: [hinweisen, verweisen]
    - all: {auxiliary: sein, transitivity: intransitive}
      words: [außer Kraft treten, in Erscheinung treten, in Kontakt treten, in Rückstand geraten, in Verzug geraten,
        zum Erliegen kommen, zutage treten]
    - all: {limit_object: true}
      words: [erreichen, überschreiten, übersteigen, übertreffen, unterschreiten]
    - all: {object_case: dative, transitivity: intransitive}
      words: [anhaften, beiliegen, beispringen, Einhalt gebieten, entgegensehen, entgegenstehen, entspringen,
        fernbleiben, gebühren, Gesellschaft leisten, Glauben schenken, hinterherlaufen, munden, nachsinnen,
        Platz machen, stattgeben, vorschweben, willfahren, zufallen, zufließen, zulaufen, zuteilwerden, zuwiderhandeln,
        zuwiderlaufen, zuzwinkern]
    - all: {auxiliary: sein}
      words: [beispringen, entgleiten, entrinnen, entwachsen, fernbleiben, gegenübertreten, gerecht werden,
        gleichkommen, hinterherlaufen, nacheilen, nachreisen, zufallen, zufließen, zulaufen, zuteilwerden]
    - all: {object_preposition: von}
      words: [abraten]
    - all: {object_preposition: über}
      words: [hinwegsehen, hinwegtäuschen, wachen]
    - all: {object_case: genitive, transitivity: intransitive}
      words: [ermangeln, harren]
    - all: {wide_object: true}
      words: [ablehnen, ausschließen, bestreiten, dementieren, rechtfertigen, verhindern]
    - all: {motion: false}
      words: [abbrennen, antreten, ausziehen, einfahren, eintauchen, einziehen, ersticken, eskalieren, landen,
        passieren, stürzen, umkippen, umziehen, verschmelzen]
    - all: {dative_preposition: an}
      words: [festhalten]
    - all: {thing_preposition: über}
      words: [sich streiten, sich unterhalten, streiten, verhandeln]
    - all: {pairs: true}
      words: [abgleichen, gleichsetzen, kombinieren, mischen, multiplizieren, synchronisieren, verbinden, vergleichen,
        verknüpfen, vermischen, verrechnen, vertauschen, verwechseln]
    - all: {wide_object: true}
      words: [gleichsetzen, verwechseln]
  adverb:
    - all: {early: true}
      words: [sofort, umgehend, unverzüglich, zuerst, zunächst]
    - all: {kind: time}
      words: [aktuell, feiertags, ganzjährig, ganztägig, jederzeit, nachträglich, sonnabends, umgehend, unverzüglich,
        vorab, vorerst, wochentags, zeitnah, zwischenzeitlich]
    - all: {outer: true}
      words: [abermals, generell, grundsätzlich, nach wie vor, noch immer, nochmals, vorübergehend, weiterhin,
        wiederholt, zeitweise]
    - all: {kind: frequency}
      words: [halbjährlich, mehrfach, minütlich, quartalsweise, vierteljährlich, wiederholt, zweiwöchentlich]
    - all: {focus: true}
      words: [frühestens, spätestens]
    - all: {before_time: true}
      words: [bereits, erst, erstmals, frühestens, immer, jeweils, meist, meistens, nur, schon, spätestens, stets,
        zuletzt]
