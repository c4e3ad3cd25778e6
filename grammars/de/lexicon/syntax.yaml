# What the rules of syntax read about roles and words (model-labelled).

lexicon:
  role:
    - columns: [preposition, conjunction, asks]
      words:
        accompaniment: [mit, ~, ~]
        addition: [neben, 'abgesehen davon, dass', ~]
        agent: [von, ~, ~]
        as: [wie, wie, ~]
        beneficiary: [für, ~, ~]
        co_event: [bei, wobei, ~]
        comparison: [wie, als ob, wie]
        concession: [trotz, obwohl, ~]
        concessive_condition: [auch bei, auch wenn, ~]
        condition: [bei, wenn, ~]
        contrast: [im Gegensatz zu, während, ~]
        destination: [in, bis, wohin]
        direction: [in Richtung, ~, wohin]
        distance: [~, soweit, wie weit]
        duration: [~, solange, wie lange]
        exception: [außer, außer dass, ~]
        extent: [um, soweit, ~]
        frequency: [~, sooft, wie oft]
        inclusion: [einschließlich, auch wenn, ~]
        instrument: [mit, indem, ~]
        location: [in, wo, wo]
        manner: [mit, indem, wie]
        matter: [über, ~, ~]
        means: [mit, indem, wie]
        opposition: [gegen, ~, ~]
        path: [durch, wo, ~]
        perspective: [als, insofern, ~]
        purpose: [für, damit, wozu]
        reason: [wegen, weil, warum]
        result: [mit, sodass, ~]
        source: [von, seit, woher]
        standard: [für, ~, ~]
        substitution: [statt, statt dass, ~]
        than: [als, als, ~]
        time: [während, wenn, wann]
    - words: [adjunct, classifier]
    - {all: {case: genitive}, words: [possessor, qualifier]}
    - {all: {case: accusative}, words: [distance, duration, extent, frequency]}
    - {all: {directional: true}, words: [destination, direction, matter, opposition]}
    - {all: {field: outer}, words: [addition, concession, condition, contrast, perspective, purpose, reason, standard, substitution, time]}
    - {all: {field: predicate}, words: [destination, direction, distance, extent, matter, path, result, source]}
    - {all: {aside: true}, words: [concessive_condition, exception, inclusion]}
    - {all: {controlled: infinitive}, words: [beneficiary, exception, matter, opposition, purpose, substitution]}
    - {all: {controlled: gerund}, words: [co_event]}
    - {all: {canned: false}, words: [adjunct, duration, frequency, manner, time]}
    - columns: [before_infinitive]
      words: {exception: außer, purpose: um, substitution: statt, than: als}
    - columns: [before_reduced]
      words: {comparison: wie, concession: obwohl, concessive_condition: auch wenn, condition: wenn, reason: weil}
    - columns: [before_adverb]
      words: {as: wie, beneficiary: für, comparison: wie, contrast: anders als, exception: außer, inclusion: auch, perspective: als,
        substitution: statt, than: als}
    - columns: [outer_preposition]
      words: {as: wie, comparison: wie, contrast: anders als, exception: außer, inclusion: auch, substitution: statt, than: als}
    - columns: [relative]
      words: {destination: wohin, location: wo, manner: wie, reason: weshalb, source: woher}

  preposition:
    - all: {takes_dative: true}
      words: [abzüglich, anstatt, einschließlich, exklusive, in Richtung, inklusive, mangels, mittels, statt, trotz, während, wegen,
        zuzüglich, zwecks]
    - {all: {postposition: true, case: accusative}, words: [später, früher, zuvor, entfernt]}
    - {all: {case: dative}, words: [auch bei]}
    - columns: [first_word, second_word, case]
      words: {an entlang: [an, entlang, dative], an vorbei: [an, vorbei, dative], auf hin: [auf, hin, accusative],
        auf zu: [auf, zu, accusative], aus heraus: [aus, heraus, dative], durch hindurch: [durch, hindurch, accusative],
        über hinaus: [über, hinaus, accusative], über hinweg: [über, hinweg, accusative], um herum: [um, herum, accusative],
        von ab: [von, ab, dative], von an: [von, an, dative], von aus: [von, aus, dative], von entfernt: [von, entfernt, dative],
        von her: [von, her, dative], zu hin: [zu, hin, dative]}

  wh:
    - words: {wie viele: {dative_plural: wie vielen, genitive_feminine: wie vieler}, einander: {}}

  determiner:
    - words: {was für: {paradigm: invariable, declension: strong}}
    - all: {invariable: true}
      words: [none, all, allerlei, ausreichend, dessen, deren, ein bisschen, ein paar, ein wenig, etwas, genug, genügend, keinerlei,
        lauter, mehr, weniger, wessen, was für]
    - all: {indefinite: true}
      words: [none, ein, irgendein, kein, keinerlei, so ein, andere, einige, etliche, mehrere, viele, wenige, viel, wenig, etwas,
        ein paar, ein bisschen, ein wenig, genug, mehr, weniger, zahlreiche]
    - columns: [adjective]
      words: {andere: ander, beide: beid, verschiedene: verschieden, viel: viel, viele: viel, wenig: wenig, wenige: wenig, zahlreiche: zahlreich}

  pronoun:
    - columns: [negation]
      words: {etwas: nichts, irgendetwas: nichts, jemand: niemand, irgendjemand: niemand}
    - {all: {has_pro_form: true}, words: [das, dies]}

  name:
    - all: {gender: neuter, human: false, place_preposition: bei, destination_preposition: zu}
      words: [Adidas, Airbus, Amazon, Apple, Audi, BASF, BMW, Bosch, Daimler, Edeka, Google, Lidl,
        Microsoft, Opel, Rewe, SAP, Siemens, Tesla, Volkswagen, VW]

  verb:
    - {all: {impersonal_agent: true}, words: [geschehen, passieren, sich ereignen]}
    - {all: {thing_preposition: auf}, words: [antworten]}
    - {all: {dative_person: true}, words: [glauben, vergeben, verzeihen]}
    - {all: {correlate: true}, words: [neigen, streben, verzichten]}
    - {all: {subject: stimulus}, words: [freuen, gelingen, misslingen]}
    - {all: {addressee: true}, words: [kosten]}
    - {all: {complement: that}, words: [fragen, sich fragen, sich erkundigen]}
    - {all: {short_subjunctive: true}, words: [dürfen, haben, können, möchten, mögen, müssen, sein, sollen, werden, wissen, wollen]}
    - all: {locative: true}
      words: [bleiben, hängen, landen, leben, liegen, sein, sich aufhalten, sich befinden, sitzen, stattfinden, stecken, stehen, wohnen]
    - all: {reports: true}
      words: [antworten, behaupten, berichten, betonen, denken, ergänzen, erklären, erwidern, erzählen, glauben, hinzufügen, meinen,
        melden, mitteilen, rufen, sagen, schreiben, versichern]

  adjective:
    - {all: {deictic: true}, words: [kommend, letzt, nächst, übernächst, vergangen, vorig, vorletzt]}

  adverb:
    - all: {outer: true}
      words: [auch, erneut, fast, gar, gelegentlich, immer noch, jährlich, manchmal, meist, meistens, monatlich, noch, normalerweise,
        schon, sogar, täglich, überhaupt, wieder, wirklich, wöchentlich]
    - {columns: [positive_form], words: {nicht mehr: mehr, noch nicht: noch}}
    - columns: [directional_form]
      words: {da: dahin, dort: dorthin, hier: hierher, irgendwo: irgendwohin, nirgendwo: nirgendwohin, überall: überallhin, zu Hause: nach Hause}

  noun:
    # These keep the gender and the forms of their last member.
    - {all: {compound: true}, words: [Esslöffel, Feierabend, Fußball, Mitleid, Neugier, Nordosten, Südosten, Teelöffel, Umsatz, Umwelt]}
    - {all: {possessed_bare: true}, words: [Angst, Erfolg, Feierabend, Geburtstag, Interesse, Lust, Platz, Urlaub, Verspätung, Zugang, Zugriff]}
    - {all: {compass: true}, words: [Norden, Nordosten, Nordwesten, Osten, Süden, Südosten, Südwesten, Westen]}
    - all: {container: true}
      words: [Becher, Bund, Dose, Eimer, Esslöffel, Flasche, Handvoll, Kanne, Kiste, Löffel, Menge, Milliarde, Million, Päckchen, Packung, Portion,
        Prise, Sack, Schachtel, Scheibe, Schluck, Tasse, Teelöffel, Teller, Tonne, Tropfen, Tüte, Zehe]
    - all: {substance: true}
      words: [Brot, Fisch, Hähnchen, Hefe, Huhn, Joghurt, Kuchen, Lachs, Salat, Suppe, Wurst, Bier, Brühe, Kakao]
    - {all: {reason_preposition: aus}, words: [Angst, Furcht, Grund, Interesse, Liebe, Mitleid, Neugier, Versehen]}
    # The form of a noun as the first member of a compound. See also the guesses in 6-inflection.yaml.
    - all: {link: zero}
      words: [Apfel, Auto, Bahn, Ball, Bank, Bau, Baum, Berg, Bier, Brief, Brot, Buch, Büro, Bus, Computer, Dach, Dorf, Eis, Eisen,
        Energie, Feld, Fenster, Feuer, Film, Fisch, Fleisch, Flug, Fuß, Fußball, Garten, Gas, Geld, Gemüse, Glas, Gold, Hand, Haus, Holz,
        Hotel, Internet, Kaffee, Kartoffel, Käse, Kino, Kredit, Kunst, Leder, Licht, Luft, Markt, Metall, Milch, Musik, Nacht, Natur, Netz,
        Obst, Öl, Papier, Park, Plastik, Polizei, Post, Preis, Produkt, Projekt, Rad, Regen, Reise, Salz, Sand, Schnee, See, Silber,
        Software, Spiel, Sport, Stadt, Stahl, Stein, Steuer, Strom, System, Tee, Telefon, Test, Text, Tier, Tisch, Tür, Umsatz, Umwelt,
        Wahl, Wald, Wand, Wasser, Wein, Welt, Wetter, Wind, Zahn, Zeit, Zug]
    - all: {link: s}
      words: [Alter, Amt, Arbeit, Auftrag, Beruf, Betrieb, Einkauf, Geburt, Geburtstag, Gericht, Geschäft, Handel, Hochzeit, Krieg,
        Leben, Liebe, Mittag, Monat, Ort, Quartal, Staat, Urlaub, Verkauf, Verkehr, Vertrag, Zukunft]
    - {all: {link: es}, words: [Jahr, Meer, Tag]}
    - all: {link: plural}
      words: [Banane, Blume, Ei, Familie, Firma, Flasche, Frau, Gast, Gruppe, Huhn, Hund, Karte, Katze, Kind, Klasse, Küche, Kunde, Mann,
        Maschine, Nachricht, Orange, Patient, Person, Pferd, Seite, Sonne, Straße, Student, Stunde, Suppe, Tasche, Tomate, Woche, Zitrone]
    - {all: {link: stem}, words: [Erde, Farbe, Grenze, Kirsche, Kontrolle, Miete, Schule, Sprache, Wolle]}
