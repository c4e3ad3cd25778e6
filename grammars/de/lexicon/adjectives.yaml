# Adjectives and adverbs (model-labelled). Any adjective also serves as an adverb.

lexicon:
  adjective:
    - columns: [comparative, superlative]
      words:
        gut: [besser, best]
        groß: [größer, größt]
        nah: [näher, nächst]
        nahe: [näher, nächst]
        viel: [mehr, meist]
        ungut: [unguter, ungutest]
    - all: {paradigm: invariable}
      words: [extra, genug, gratis, halal, klasse, lila, live, mega, mini, offline, okay, oliv, online, pink, prima, rosa,
        sexy, spitze, super, top]
    - all: {gradable: false, attributive: true}
      words: [ander, äußer, besonder, erst, hinter, inner, letzt, link, mittler, nächst, ober, recht, übernächst, unter,
        vorder, vorig, vorletzt]
    - all: {attributive: true}
      words: [bisherig, damalig, derzeitig, diesjährig, dortig, ehemalig, einstig, gestrig, heutig, hiesig, jetzig,
        jeweilig, morgig, obig, sogenannt, sonstig, übrig]
    - all: {predicative: true}
      words: [allein, baff, barfuß, egal, futsch, leid, parat, pleite, quitt, schuld, uneins, wert, zuwider]
    - all: {complement_preposition: auf}
      words: [angewiesen, aufmerksam, beschränkt, böse, eifersüchtig, gefasst, gespannt, neidisch, neugierig, sauer,
        spezialisiert, stolz, vorbereitet, wütend]
    - all: {complement_preposition: an, complement_case: dative}
      words: [arm, beteiligt, erkrankt, interessiert, reich, schuld]
    - all: {complement_preposition: an}
      words: [gebunden, gewöhnt]
    - all: {complement_preposition: für}
      words: [anfällig, bekannt, berühmt, charakteristisch, dankbar, entscheidend, geeignet, gefährlich, gültig,
        günstig, gut, ideal, notwendig, nützlich, offen, relevant, schädlich, schlecht, typisch, verantwortlich,
        wichtig, zuständig]
    - all: {complement_preposition: mit}
      words: [ausgestattet, befreundet, beschäftigt, einverstanden, fertig, identisch, kompatibel, unzufrieden,
        verbunden, vereinbar, vergleichbar, verheiratet, vertraut, verwandt, zufrieden]
    - all: {complement_preposition: von}
      words: [abhängig, beeindruckt, begeistert, betroffen, entfernt, enttäuscht, frei, müde, überrascht, überzeugt,
        unabhängig, voll]
    - all: {complement_preposition: zu}
      words: [berechtigt, bereit, entschlossen, fähig, freundlich, höflich, nett, parallel, proportional, unfähig,
        verpflichtet]
    - all: {complement_preposition: über}
      words: [besorgt, empört, entsetzt, erfreut, erleichtert, erstaunt, froh, glücklich, informiert, traurig,
        verärgert]
    - all: {complement_preposition: gegen}
      words: [allergisch, empfindlich, immun, machtlos, resistent]
    - all: {complement_preposition: bei}
      words: [beliebt, unbeliebt]
    - all: {complement_preposition: in}
      words: [verliebt]
    - all: {complement_preposition: in, complement_case: dative}
      words: [bewandert, erfahren, tätig]
    - all: {complement_preposition: nach}
      words: [gierig, süchtig, verrückt]
    - all: {complement_preposition: vor, complement_case: dative}
      words: [sicher]
    - all: {complement_case: dative}
      words: [ähnlich, behilflich, egal, fremd, gewachsen, gleich, gleichgültig, lästig, nah, nahe, peinlich, treu,
        überlegen, unbekannt, unterlegen, untreu]
    - all: {complement_case: genitive}
      words: [bewusst, schuldig, überdrüssig, verdächtig, würdig]
    - all: {complement_case: accusative}
      words: [gewohnt, leid, wert]
    - words: [absolut, abstrakt, absurd, abwesend, achtsam, aggressiv, akademisch, aktiv, aktuell, akut, akzeptabel,
        albern, allgemein, alltäglich, alternativ, altmodisch, amerikanisch, amtlich, angemessen, angenehm, ängstlich,
        anonym, anspruchsvoll, anständig, anstrengend, antik, anwesend, arabisch, arbeitslos, ärgerlich, arrogant,
        ärztlich, asiatisch, attraktiv, aufgeregt, aufrecht, aufregend, aufrichtig, aufwendig, ausführlich, ausgebucht,
        ausgezeichnet, ausländisch, ausreichend, außergewöhnlich, außerordentlich, ausverkauft, authentisch,
        automatisch, bar, bayerisch, beachtlich, bedeckt, bedeutend, bedeutsam, bedrohlich, befristet, begabt, begrenzt,
        behindert, beige, beliebig, bemerkenswert, benachbart, bequem, beruflich, bescheiden, beständig, beträchtlich,
        betrunken, beweglich, bewölkt, bezahlbar, billig, biologisch, bitter, blass, blau, blind, blöd, blond, bloß,
        blutig, braun, brav, breit, brillant, britisch, brutal, bunt, bürgerlich, charmant, chemisch, chinesisch,
        christlich, chronisch, clever, cool, defekt, definitiv, demokratisch, denkbar, detailliert, deutsch, dicht,
        dick, digital, direkt, diskret, doof, doppelt, dramatisch, drastisch, dreckig, dringend, dunkel, dünn,
        durchschnittlich, durstig, düster, dynamisch, echt, eckig, edel, effektiv, effizient, ehrenamtlich, ehrgeizig,
        ehrlich, eifrig, eigen, eigenartig, eigenständig, eilig, eindeutig, eindrucksvoll, einfach, einheimisch,
        einheitlich, einig, einmalig, einsam, einwandfrei, einzeln, einzig, einzigartig, eisig, eitel, eklig, elegant,
        elektrisch, elektronisch, emotional, empfehlenswert, endgültig, endlos, energisch, eng, engagiert, englisch,
        enorm, entspannt, entsprechend, erfolglos, erfolgreich, erforderlich, erfreulich, erhältlich, erkältet, erlaubt,
        erneuerbar, ernst, ernsthaft, erschöpft, erschwinglich, erstaunlich, erstklassig, erwachsen, essbar, europäisch,
        evangelisch, eventuell, exakt, exklusiv, exotisch, explizit, extern, exzellent, fachlich, fair, falsch,
        familiär, familienfreundlich, fantastisch, farbig, faul, fehlerhaft, feierlich, feige, fein, feindlich, fern,
        fest, festlich, fett, fettig, feucht, finanziell, finster, fit, flach, fleißig, flexibel, flüssig, folgend,
        formal, förmlich, fortschrittlich, französisch, frech, freiwillig, freudig, friedlich, frisch, fröhlich, fromm,
        frostig, fruchtbar, furchtbar, fürchterlich, gastfreundlich, gebildet, gebraucht, geduldig, gefährdet,
        gegenseitig, gegenwärtig, geheim, geheimnisvoll, geistig, gelassen, gelb, gemein, gemütlich, generell, genial,
        geöffnet, gerecht, gering, gesamt, geschickt, geschieden, geschlossen, gesellschaftlich, gesetzlich,
        gesundheitlich, gewaltig, gewiss, giftig, glatt, glaubwürdig, gleichmäßig, global, golden, grau, grausam,
        griechisch, großartig, großzügig, grün, grundlegend, gründlich, grundsätzlich, halb, haltbar, harmlos,
        harmonisch, hartnäckig, hässlich, heftig, heikel, heil, heilig, heimisch, heimlich, heiser, heiß, heiter,
        hektisch, hell, herrlich, hervorragend, herzlich, hilflos, hilfreich, hilfsbereit, historisch, hoch, hochwertig,
        hohl, hölzern, hübsch, humorvoll, hungrig, illegal, indirekt, indisch, individuell, industriell, intakt,
        intelligent, intensiv, interessant, intern, international, irisch, ironisch, italienisch, japanisch, jüdisch,
        jugendlich, juristisch, kahl, kaputt, katholisch, kinderfreundlich, kindlich, klar, klassisch, klein, klinisch,
        knusprig, komfortabel, komisch, kommerziell, kommunal, kompakt, kompetent, komplett, komplex, kompliziert,
        konkret, konsequent, konservativ, konstant, kontinuierlich, körperlich, korrekt, korrupt, kostbar, kostenlos,
        köstlich, kräftig, krank, kreativ, kriminell, kritisch, krumm, kühl, kühn, kulturell, künstlerisch, künstlich,
        kurzfristig, lächerlich, ländlich, langfristig, langjährig, langweilig, lauwarm, lebendig, lebhaft, lecker,
        ledig, leer, legal, legendär, leidenschaftlich, leistungsfähig, lesbar, liberal, lieb, liebevoll, lieferbar,
        locker, logisch, lokal, lose, loyal, lustig, luxuriös, mächtig, mager, magisch, mangelhaft, männlich, manuell,
        mäßig, massiv, matt, maximal, mechanisch, medizinisch, mehrfach, menschlich, merkwürdig, mies, mild,
        militärisch, minimal, misstrauisch, mittelalterlich, mittelmäßig, mobil, modern, möglich, moralisch, mühsam,
        mündlich, munter, musikalisch, mutig, mutmaßlich, nachdenklich, nachhaltig, nächtlich, nackt, naiv, nass,
        national, neblig, negativ, nervös, neu, neutral, niederländisch, niedlich, niedrig, nobel, nördlich, normal,
        nötig, nüchtern, nutzlos, oberflächlich, objektiv, offensichtlich, öffentlich, offiziell, ökologisch,
        ökonomisch, optimal, optimistisch, optional, orange, ordentlich, organisch, original, originell, örtlich,
        österreichisch, östlich, passend, passiv, pauschal, perfekt, permanent, persönlich, pessimistisch, physisch,
        plausibel, politisch, polnisch, populär, portugiesisch, positiv, potenziell, prächtig, praktisch, präzise,
        preiswert, privat, problematisch, problemlos, produktiv, professionell, prominent, psychisch, pur, radikal,
        rasant, rasch, ratlos, rau, real, realistisch, rechtlich, regional, regnerisch, reibungslos, reichlich, reif,
        rein, religiös, rentabel, restlich, richtig, riesig, riskant, robust, roh, romantisch, römisch, rot, rückläufig,
        ruhig, russisch, sachlich, saftig, salzig, sanft, satt, sauber, schade, scheu, schick, schief, schlank, schlau,
        schlicht, schlimm, schmackhaft, schmal, schmerzhaft, schmutzig, schön, schräg, schrecklich, schriftlich,
        schüchtern, schwanger, schwarz, schwedisch, schwer, schwierig, schwül, seelisch, selbstbewusst, selbstständig,
        selbstverständlich, seltsam, sensibel, seriös, sexuell, sichtbar, signifikant, silbern, simpel, sinnlos,
        sinnvoll, skeptisch, solide, sonnig, souverän, sozial, spanisch, spannend, sparsam, spektakulär, speziell,
        spezifisch, spitz, spontan, sportlich, spürbar, staatlich, stabil, städtisch, starr, statistisch, steif, steil,
        stetig, steuerlich, still, strategisch, streng, stressig, stumm, stumpf, stur, stürmisch, südlich, süß,
        sympathisch, systematisch, tapfer, taub, technisch, teuer, theoretisch, tief, tödlich, tolerant, toll, tot,
        traditionell, tragisch, transparent, trocken, tropisch, trüb, tüchtig, türkis, türkisch, übel, überfällig,
        überflüssig, überraschend, übersichtlich, überwiegend, üblich, umfangreich, umfassend, umstritten,
        umweltfreundlich, unangenehm, unbedingt, unbegrenzt, unbequem, unendlich, unerwartet, unfair, unfreundlich,
        ungeduldig, ungerecht, ungesund, ungewiss, ungewöhnlich, unglaublich, unglücklich, ungültig, ungünstig,
        unheimlich, unhöflich, unklar, unmittelbar, unmöglich, unnötig, unruhig, unschuldig, unsicher, unsichtbar,
        unterschiedlich, unverändert, unvollständig, unwahrscheinlich, unwichtig, unzulässig, uralt, ursprünglich, vage,
        vegan, vegetarisch, verboten, verfügbar, vergangen, vergeblich, verlässlich, verletzt, vernünftig, verschieden,
        verspätet, verständlich, vertraulich, verzweifelt, vielfältig, vielseitig, violett, virtuell, vollständig,
        vorhanden, vorläufig, vornehm, vorzeitig, wach, wahnsinnig, wahr, wasserdicht, wechselhaft, weiblich, weich,
        weise, weiß, wertlos, wertvoll, wesentlich, westlich, widerlich, wild, willkommen, windig, winzig, wirksam,
        wirtschaftlich, wissenschaftlich, witzig, wohlhabend, wolkenlos, wolkig, wunderbar, wunderschön, würzig, zäh,
        zahlreich, zahm, zart, zärtlich, zeitlich, zentral, zerbrechlich, zivil, zornig, zufällig, zugänglich,
        zukünftig, zulässig, zusätzlich, zuverlässig, zuversichtlich, zweifelhaft]
  adverb:
    - columns: [comparative, superlative]
      words:
        bald: [eher, ehest]
        gern: [lieber, liebst]
        gerne: [lieber, liebst]
        groß: [größer, größt]
        gut: [besser, best]
        lange: [länger, längst]
        nah: [näher, nächst]
        nahe: [näher, nächst]
        oft: [öfter, häufigst]
        sehr: [mehr, meist]
        viel: [mehr, meist]
    - all: {paradigm: umlaut}
      words: [alt, arg, dumm, gesund, grob, hart, jung, kalt, klug, kurz, lang, scharf, schwach, stark, warm]
    - all: {kind: time}
      words: [abends, anfangs, anschließend, bald, bereits, bisher, bislang, damals, danach, dann, davor, demnächst,
        derzeit, dienstags, donnerstags, eben, einst, endlich, erstmals, freitags, früh, früher, gerade, gestern,
        gestern Abend, gestern Morgen, gleich, gleichzeitig, heute, heute Abend, heute Mittag, heute Morgen,
        heute Nachmittag, heute Nacht, heutzutage, inzwischen, irgendwann, jetzt, künftig, kürzlich, längst, mittags,
        mittlerweile, mittwochs, momentan, montags, morgen, morgen Abend, morgen früh, morgens, nachher, nachmittags,
        nachts, neulich, nicht mehr, noch, noch nicht, nun, plötzlich, pünktlich, rechtzeitig, samstags, schließlich,
        schon, seitdem, seither, soeben, sofort, sonntags, spät, später, tagsüber, übermorgen, vorgestern, vorher,
        vorhin, vormittags, werktags, zuerst, zuletzt, zunächst, zurzeit, zuvor]
    - all: {kind: place}
      words: [anderswo, außen, auswärts, bundesweit, da, daheim, dort, draußen, drinnen, drüben, gegenüber, hier,
        hinten, innen, irgendwo, links, nebenan, nirgends, nirgendwo, oben, online, rechts, ringsum, überall, unten,
        unterwegs, vor Ort, vorn, vorne, weltweit, woanders, zu Hause, zuhause]
    - all: {kind: place, directional: true}
      words: [bergab, bergauf, dahin, dorther, dorthin, fort, geradeaus, heim, herauf, heraus, herein, herunter,
        hierher, hierhin, hinauf, hinaus, hinein, hinunter, irgendwohin, nach Hause, nirgendwohin, überallhin, weg,
        zurück]
    - all: {kind: frequency}
      words: [ab und zu, erneut, gelegentlich, gewöhnlich, häufig, immer, immer wieder, jährlich, jemals, manchmal,
        mehrmals, meist, meistens, monatlich, nie, niemals, nochmals, normalerweise, oft, oftmals, regelmäßig, selten,
        ständig, stets, stündlich, täglich, wieder, wöchentlich]
    - all: {kind: duration}
      words: [dauerhaft, ewig, für immer, jahrelang, kurz, lange, monatelang, stundenlang, tagelang, vorübergehend,
        weiterhin, wochenlang, zeitweise]
    - all: {kind: degree}
      words: [auch, ausschließlich, äußerst, beinahe, besonders, bis zu, circa, deutlich, eher, ein bisschen, ein wenig,
        erheblich, erst, etwa, etwas, extrem, fast, ganz, genau, genug, höchst, höchstens, insgesamt, kaum, knapp,
        lediglich, leicht, mehr als, mindestens, nahezu, nur, recht, relativ, rund, sehr, selbst, so, sogar, total,
        über, überaus, ungefähr, unter, viel, völlig, vollkommen, weit, weitaus, wenig, weniger als, ziemlich, zu]
    - all: {focus: true}
      words: [auch, ausschließlich, erst, lediglich, nur, selbst, sogar]
    - all: {kind: sentence}
      words: [allerdings, also, andererseits, angeblich, anscheinend, außerdem, bestimmt, bitte, dagegen, daher, darum,
        dennoch, deshalb, deswegen, doch, ebenfalls, eigentlich, einerseits, folglich, freilich, hingegen, hoffentlich,
        immerhin, jedenfalls, jedoch, keinesfalls, keineswegs, leider, möglicherweise, natürlich, offenbar, ohnehin,
        sicherlich, somit, sonst, stattdessen, tatsächlich, trotzdem, übrigens, vermutlich, vielleicht, voraussichtlich,
        wahrscheinlich, wirklich, wohl, zudem, zum Beispiel, zwar]
    - all: {kind: manner}
      words: [allein, anders, auswendig, ebenso, gemeinsam, genauso, gern, gerne, gut, irgendwie, langsam, laut, leise,
        schlecht, schnell, sorgfältig, teilweise, umsonst, vergebens, vorsichtig, zusammen]
    - all: {negative: true}
      words: [keinesfalls, keineswegs, nicht, nicht mehr, nie, niemals, nirgends, nirgendwo, nirgendwohin, noch nicht]
