# The syntax of verbs (model-labelled). A verb with several senses has the frame of its commonest one.

lexicon:
  verb:
    # Auxiliaries, copulas and modals.
    - all: {auxiliary: sein, copula: true, transitivity: intransitive, motion: false}
      words: [bleiben, sein, werden]
    - all: {copula: true, transitivity: intransitive}
      words: [aussehen, heißen, klingen, lauten, riechen, scheinen, schmecken, sich anfühlen, sich anhören, sich fühlen,
        wirken]
    - all: {copula: true, transitivity: intransitive, auxiliary: sein}
      words: [erscheinen]
    - all: {modal: true, complement: bare, control: subject, substitute_infinitive: true}
      words: [dürfen, können, möchten, müssen, sollen, wollen]
    - all: {modal: true, control: subject}
      words: [mögen]
    - all: {complement: bare, control: object, substitute_infinitive: true}
      words: [lassen]
    - all: {control: object, substitute_infinitive: true}
      words: [hören, sehen]
    - all: {raising: true, complement: infinitive}
      words: [anfangen, aufhören, beginnen, drohen, pflegen, scheinen]
    - all: {subject: possessor}
      words: [besitzen, haben, innehaben]
    - all: {subject: recipient}
      words: [bekommen, empfangen, erben, erhalten, kriegen]
    - all: {weather: true, transitivity: intransitive}
      words: [blitzen, dämmern, donnern, gewittern, graupeln, hageln, nieseln, regnen, schneien, schütten, stürmen,
        tauen]
    # Intransitive, with "sein".
    - all: {auxiliary: sein, transitivity: intransitive}
      words: [abbiegen, abbrennen, abfahren, abfallen, abfliegen, abfließen, abgehen, abhauen, abklingen, ablaufen,
        abprallen, abreisen, abrutschen, absacken, absinken, abspringen, absteigen, absterben, abstürzen, abtauchen,
        abwandern, abweichen, altern, anbrechen, anbrennen, anfallen, ankommen, anlaufen, anreisen, anrücken,
        anschwellen, ansteigen, antreten, anwachsen, aufblühen, aufbrechen, auffahren, auffallen, auffliegen, aufgehen,
        aufkommen, aufprallen, aufrücken, aufschrecken, aufspringen, aufstehen, aufsteigen, auftauchen, auftreten,
        aufwachen, aufwachsen, ausarten, ausbleiben, ausbrechen, auseinanderfallen, auseinandergehen, ausfallen,
        ausgehen, auskommen, auslaufen, ausrasten, ausreisen, ausrücken, ausrutschen, ausscheiden, aussteigen,
        aussterben, austreten, auswandern, ausweichen, ausziehen, begegnen, beitreten, bersten, davonkommen, dazukommen,
        durchdrehen, durchfallen, durchstarten, einbiegen, einbrechen, eindringen, einfahren, einfallen, einfließen,
        eingehen, einhergehen, einkehren, einlaufen, einmarschieren, einreisen, einrücken, einschlafen, einschreiten,
        einspringen, einsteigen, einstürzen, eintauchen, eintreffen, eintreten, eintrudeln, einwandern, einziehen,
        emigrieren, entfallen, entfliehen, entgegenkommen, entgegentreten, entgehen, entgleisen, entkommen, entlaufen,
        entspringen, entstammen, entstehen, entweichen, erblinden, erblühen, erfolgen, erfrieren, ergehen, ergrauen,
        erkalten, erklingen, erkranken, erlahmen, erliegen, erlöschen, erröten, erstarken, erstarren, ersticken,
        ertönen, ertrinken, erwachen, erwachsen, eskalieren, explodieren, fehlschlagen, fliehen, flüchten, folgen,
        fortfahren, fortschreiten, fremdgehen, gedeihen, gefrieren, gelangen, gelingen, genesen, geraten, gerinnen,
        geschehen, glücken, gutgehen, heimkehren, herankommen, heranwachsen, herauskommen, hereinfallen, hereinkommen,
        herkommen, herumlaufen, hervorgehen, hervortreten, hinausgehen, hinfallen, hinzukommen, in Kraft treten,
        infrage kommen, kaputtgehen, kentern, klarkommen, kollabieren, kollidieren, landen, losfahren, losgehen,
        missglücken, misslingen, mitfahren, mitkommen, mitlaufen, münden, mutieren, nachfolgen, nachkommen, nachrücken,
        nachwachsen, näherkommen, passieren, platzen, prallen, reifen, rinnen, scheitern, schiefgehen, schlüpfen,
        schrumpfen, schwellen, schwinden, sinken, spazieren gehen, stehen bleiben, stehenbleiben, steigen, sterben,
        stranden, stürzen, überlaufen, 'über|gehen', umfallen, umkehren, umkippen, umkommen, ums Leben kommen,
        umsteigen, umziehen, 'um|gehen', untergehen, unterkommen, unterliegen, untertauchen, veralten, verarmen,
        verblassen, verbleiben, verbluten, verdampfen, verdunsten, verdursten, vereinsamen, verenden, verfahren,
        verfallen, verfaulen, vergehen, verhungern, verjähren, verkommen, verlaufen, verloren gehen, verpuffen,
        verreisen, verrosten, verrotten, verschmelzen, verschwimmen, verschwinden, versickern, versiegen, versinken,
        versterben, verstreichen, verstummen, verunglücken, verwelken, verzweifeln, vorangehen, vorankommen,
        voranschreiten, vorausgehen, vorbeifahren, vorbeigehen, vorbeikommen, vorbeilaufen, vorbeiziehen, vordringen,
        vorfallen, vorgehen, vorkommen, vorrücken, vorstoßen, vorübergehen, wachsen, wegfallen, weggehen, weichen,
        weitergehen, weiterkommen, widerfahren, wiederkehren, wiederkommen, zerfallen, zerfließen, zerplatzen,
        zerrinnen, zerschellen, zerspringen, zu Ende gehen, zugehen, zukommen, zum Einsatz kommen, zurechtkommen,
        zurückbleiben, zurückfallen, zurückgehen, zurückkehren, zurückkommen, zurückschrecken, zurücktreten,
        zurückweichen, zusammenbrechen, zusammenkommen, zusammenstoßen, zusammentreffen, zusammenwachsen,
        zusammenzucken, zustande kommen, zustandekommen, zustoßen, zuvorkommen, zuwandern]
    - all: {auxiliary: sein, motion: true, transitivity: intransitive}
      words: [Auto fahren, bummeln, dringen, eilen, eislaufen, fallen, fließen, flitzen, gehen, gleiten, humpeln,
        hüpfen, huschen, joggen, klettern, kommen, krabbeln, kriechen, laufen, marschieren, paddeln, pendeln, pilgern,
        Rad fahren, radeln, rasen, reisen, rennen, rudern, rutschen, sausen, schleichen, schlendern, schreiten,
        schwimmen, segeln, sickern, Ski fahren, spazieren, springen, stapfen, stolpern, strömen, taumeln, treten,
        wandern]
    - all: {auxiliary: sein, motion: true, transitivity: alternating}
      words: [auftauen, austrocknen, brechen, einfrieren, fahren, fliegen, heilen, kippen, reißen, reiten, rollen,
        rücken, schmelzen, starten, trocknen, verbrennen, verderben, zerbrechen, zerreißen, zurückfahren]
    # Transitive verbs with "sein".
    - all: {auxiliary: sein, transitivity: transitive, motion: false}
      words: [angehen, durchgehen, loswerden]
    # They end as a verb of motion does, but are transitive with "haben".
    - all: {auxiliary: haben, transitivity: transitive, motion: false}
      words: [abziehen, anfahren, anfliegen, anziehen, aufziehen, durchdringen, durchlaufen, durchschreiten,
        durchströmen, durchwandern, durchziehen, großziehen, heranziehen, herausziehen, herunterfahren, hinziehen,
        hinzuziehen, hochfahren, hochziehen, nachziehen, umfahren, umgehen, vorziehen, wegziehen, ziehen, zurückziehen,
        zusammenziehen, zuziehen]
    # Intransitive, with "haben".
    - all: {auxiliary: haben, transitivity: intransitive}
      words: [abstimmen, agieren, amtieren, andauern, anhalten, anklopfen, anstehen, arbeiten, argumentieren, atmen,
        aufatmen, aufpassen, ausatmen, ausharren, ausreichen, ausschlafen, ausstehen, baden, beben, bellen,
        bereitstehen, Bescheid wissen, beten, betteln, bevorstehen, blinken, blinzeln, blühen, bluten, boomen, boxen,
        brennen, brüllen, brummen, brüten, campen, dastehen, dauern, dazugehören, demonstrieren, drängeln, dröhnen,
        duften, durchgreifen, durchhalten, duschen, eine Rolle spielen, eingreifen, einkaufen, enden, ermitteln,
        erstrahlen, existieren, expandieren, experimentieren, fasten, fernsehen, feststehen, flackern, flattern,
        fluchen, flüstern, forschen, fortbestehen, frieren, frühstücken, fungieren, funkeln, funktionieren, gähnen,
        glänzen, glitzern, glühen, grinsen, grübeln, hadern, haften, handeln, hängen, harmonieren, hausen, herrschen,
        heulen, hocken, horchen, hungern, hupen, husten, improvisieren, innehalten, interagieren, intervenieren, irren,
        jammern, jobben, jubeln, jucken, kandidieren, kapitulieren, kichern, klaffen, klappen, klappern, klatschen,
        klingeln, klopfen, knallen, knien, knurren, korrelieren, krachen, kriseln, kursieren, kuscheln, lächeln, lachen,
        lauern, lauten, läuten, leben, leuchten, liegen, lügen, meckern, meditieren, mitdenken, mithelfen, mitmachen,
        mitreden, mitspielen, murmeln, musizieren, nachgeben, nachlassen, nicken, niesen, offenstehen, operieren,
        parken, pausieren, pfeifen, philosophieren, Platz nehmen, posieren, promovieren, punkten, qualmen, randalieren,
        rangieren, rascheln, rasten, rauschen, recht haben, regieren, residieren, resignieren, rotieren, ruhen,
        schaukeln, scherzen, schielen, schlafen, schluchzen, schlummern, Schluss machen, schmunzeln, schnarchen,
        schnuppern, schreien, schummeln, schwanken, schweben, schweigen, schwitzen, seufzen, siegen, sitzen, speisen,
        Sport treiben, sprudeln, spuken, stattfinden, staunen, stecken, stehen, Stellung nehmen, stillstehen, stimmen,
        stinken, stocken, stöhnen, stottern, strahlen, streiken, summen, sündigen, surfen, tagen, tanzen, tendieren,
        ticken, toben, tönen, trampeln, trommeln, tropfen, turnen, übernachten, überwiegen, überwintern, Urlaub machen,
        variieren, verharren, verkehren, versagen, verweilen, vibrieren, vorherrschen, vorliegen, vorsorgen, wachen,
        wackeln, währen, wanken, wehen, weiden, weinen, weiterarbeiten, weitermachen, winken, wirtschaften, wohnen,
        wüten, zelten, zirkulieren, zittern, zögern, zucken, zur Verfügung stehen, zurückliegen, zusammenhalten,
        zusammenleben, zuschlagen, zutreffen, zwitschern]
    - all: {transitivity: alternating}
      words: [anfangen, aufhören, aufmachen, backen, beginnen, braten, bremsen, kochen, stoppen, wechseln, zumachen]
    # Without an agent these take "sich".
    - all: {middle: true}
      words: [abkühlen, abschwächen, abzeichnen, ansammeln, aufhellen, ausbreiten, ausdehnen, beruhigen, bessern,
        bewegen, biegen, bilden, drehen, einpendeln, entfalten, entspannen, entzünden, erwärmen, festigen, halbieren,
        mehren, normalisieren, stabilisieren, verändern, verbessern, verbilligen, verbreiten, verdichten, verdoppeln,
        verdreifachen, verfärben, verformen, verlangsamen, vermehren, verringern, verschlechtern, verschlimmern,
        verteuern, vervielfachen, vervierfachen, verwandeln, verzögern, wandeln, zuspitzen]
    - all: {scalar: true}
      words: [abnehmen, abrutschen, absacken, ändern, anheben, ansteigen, anwachsen, einbrechen, erhöhen, fallen,
        halbieren, klettern, kürzen, nachgeben, reduzieren, schrumpfen, senken, sich ändern, sich erhöhen,
        sich halbieren, sich verbessern, sich verdoppeln, sich verringern, sich verschlechtern, sinken, steigen,
        steigern, verändern, verbessern, verbilligen, verdoppeln, vergrößern, verkleinern, verkürzen, verlängern,
        vermindern, verringern, verschlechtern, verteuern, wachsen, zulegen, zunehmen, zurückgehen]
    - all: {auxiliary: haben, transitivity: intransitive}
      words: [abnehmen, stagnieren, zulegen, zunehmen]
    - all: {lasts: true}
      words: [betragen, dauern, kosten, messen, wiegen]
    - all: {static_destination: true}
      words: [ablegen, abstellen, anbringen, ankommen, befestigen, einkehren, eintreffen, landen, unterbringen,
        verschwinden, versinken]
    # A dative object.
    - all: {object_case: dative, transitivity: intransitive}
      words: [ähneln, angehören, antworten, applaudieren, assistieren, ausweichen, begegnen, beipflichten, beistehen,
        beitreten, beiwohnen, danken, dienen, drohen, entfliehen, entgegenkommen, entgegentreten, entgegenwirken,
        entgehen, entkommen, entsprechen, entstammen, erliegen, folgen, gegenüberstehen, gehorchen, gehören, gleichen,
        gratulieren, helfen, huldigen, kondolieren, lauschen, misstrauen, nacheifern, nachgehen, nachkommen, nachlaufen,
        nahestehen, nützen, obliegen, schaden, schmeicheln, standhalten, trauen, trotzen, unterliegen, unterstehen,
        vertrauen, vorausgehen, vorbeugen, weichen, weiterhelfen, widersprechen, widerstehen, zugutekommen, zuhören,
        zujubeln, zuschauen, zusehen, zustehen, zustimmen, zuvorkommen, zuwinken]
    - all: {object_case: dative, transitivity: intransitive, subject: stimulus}
      words: [auffallen, behagen, einfallen, einleuchten, fehlen, gefallen, gelingen, genügen, geschehen, glücken,
        guttun, imponieren, leichtfallen, leidtun, missfallen, misslingen, passen, passieren, reichen, schmecken,
        schwerfallen, Spaß machen, wehtun, widerfahren, zustoßen]
    - all: {subject: stimulus}
      words: [amüsieren, anekeln, ängstigen, anwidern, ärgern, aufregen, bedrücken, beeindrucken, begeistern, belasten,
        belustigen, berühren, beschämen, bestürzen, beunruhigen, deprimieren, empören, entsetzen, enttäuschen,
        entzücken, erfreuen, ermüden, erschrecken, erschüttern, erstaunen, faszinieren, freuen, frustrieren,
        interessieren, irritieren, kränken, langweilen, nerven, reizen, rühren, schmerzen, schockieren, stören,
        überraschen, überwältigen, verärgern, verblüffen, verunsichern, verwirren, verwundern, wundern]
    - all: {object_case: genitive, transitivity: intransitive}
      words: [bedürfen, gedenken]
    - all: {object_case: genitive}
      words: [sich annehmen, sich bedienen, sich bemächtigen, sich enthalten, sich entledigen, sich rühmen,
        sich vergewissern]
    - all: {object_case: dative}
      words: [sich anschließen, sich anvertrauen, sich beugen, sich entziehen, sich fügen, sich hingeben, sich nähern,
        sich unterwerfen, sich unterziehen, sich widersetzen, sich widmen, sich zuwenden]
    # A prepositional object. A two-way preposition takes the accusative unless `object_case` is given.
    - all: {object_preposition: an}
      words: [anknüpfen, appellieren, denken, grenzen, sich anlehnen, sich anpassen, sich erinnern,
        sich gewöhnen, sich halten, sich klammern, sich richten, sich wenden]
    - all: {object_preposition: an, object_case: dative}
      words: [erkranken, mangeln, mitarbeiten, mitwirken, scheitern, sich beteiligen, sich erfreuen,
        sich orientieren, sich rächen, teilhaben, teilnehmen, zweifeln]
    - all: {object_preposition: auf}
      words: [abzielen, achten, anspielen, aufpassen, Bezug nehmen, blicken, deuten, drängen, eingehen, einwirken,
        hereinfallen, hinauslaufen, hindeuten, hinweisen, hoffen, Lust haben, pochen, reagieren, Rücksicht nehmen,
        schauen, sich auswirken, sich belaufen, sich berufen, sich beschränken, sich besinnen, sich beziehen,
        sich einigen, sich einlassen, sich einstellen, sich freuen, sich konzentrieren, sich spezialisieren,
        sich stützen, sich verlassen, sich verständigen, sich vorbereiten, spekulieren, starren, verweisen, verzichten,
        warten, Wert legen, zielen, zugreifen, zurückblicken, zurückgreifen, zutreffen]
    - all: {object_preposition: auf, object_case: dative}
      words: [basieren, beharren, beruhen, fußen, lasten]
    - all: {object_preposition: aus}
      words: [austreten, bestehen, hervorgehen, resultieren, sich ergeben, sich zusammensetzen, stammen]
    - all: {object_preposition: bei}
      words: [sich bedanken, sich entschuldigen, sich melden]
    - all: {object_preposition: für}
      words: [bürgen, haften, plädieren, schwärmen, sich aussprechen, sich begeistern, sich eignen, sich einsetzen,
        sich engagieren, sich entscheiden, sich interessieren, sich qualifizieren, sich schämen, sorgen, werben]
    - all: {object_preposition: gegen}
      words: [ankämpfen, protestieren, rebellieren, sich auflehnen, sich durchsetzen, sich sträuben, sich wehren,
        verstoßen]
    - all: {object_preposition: in}
      words: [eindringen, einwilligen, münden, sich einmischen, sich gliedern, sich verlieben, sich vertiefen,
        sich verwandeln]
    - all: {object_preposition: mit}
      words: [auskommen, chatten, einhergehen, flirten, hadern, harmonieren, interagieren, kämpfen, klarkommen,
        kollidieren, kommunizieren, konkurrieren, kooperieren, korrelieren, mithalten, plaudern, prahlen, rechnen,
        ringen, sich abfinden, sich anfreunden, sich auseinandersetzen, sich auskennen, sich befassen, sich begnügen,
        sich beschäftigen, sich identifizieren, sich streiten, sich treffen, sich unterhalten, sich verabreden,
        sich verloben, sich versöhnen, sich verstehen, sich vertragen, streiten, sympathisieren, telefonieren,
        übereinstimmen, 'um|gehen', verhandeln, zurechtkommen, zusammenarbeiten, zusammenhängen, zusammenstoßen]
    - all: {object_preposition: nach}
      words: [duften, fahnden, greifen, riechen, sich erkundigen, sich sehnen, sich umschauen, sich umsehen, stinken,
        streben]
    - all: {object_preposition: über}
      words: [debattieren, grübeln, herrschen, jammern, klagen, lachen, nachdenken, reden, referieren, schimpfen,
        sich amüsieren, sich ärgern, sich aufregen, sich beklagen, sich beschweren, sich empören, sich informieren,
        sich lustig machen, sich wundern, siegen, spotten, staunen, triumphieren, urteilen, verfügen]
    - all: {object_preposition: um}
      words: [bangen, betteln, flehen, sich bemühen, sich bewerben, sich handeln, sich kümmern, sich sorgen, trauern,
        wetteifern]
    - all: {object_preposition: unter, object_case: dative}
      words: [leiden]
    - all: {object_preposition: von}
      words: [abhängen, Abschied nehmen, absehen, abstammen, abweichen, ausgehen, profitieren, sich abwenden,
        sich befreien, sich distanzieren, sich entfernen, sich erholen, sich ernähren, sich trennen, sich unterscheiden,
        sich verabschieden, träumen, zeugen, zurücktreten]
    - all: {object_preposition: vor, object_case: dative}
      words: [Angst haben, fliehen, flüchten, sich drücken, sich ekeln, sich fürchten, sich hüten, sich schützen,
        sich verstecken, zurückschrecken]
    - all: {object_preposition: zu}
      words: [beitragen, konvertieren, neigen, sich äußern, sich bekennen, sich entschließen, sich entwickeln,
        sich verpflichten, taugen, tendieren, 'über|gehen']
    # A person in the accusative, and a thing with a preposition or in the genitive.
    - all: {addressee: true, theme_preposition: über}
      words: [aufklären, belehren, benachrichtigen, informieren, unterrichten]
    - all: {addressee: true, theme_preposition: um}
      words: [anflehen, beneiden, betrügen, bitten, ersuchen]
    - all: {addressee: true, theme_preposition: nach}
      words: [fragen]
    - all: {addressee: true, theme_preposition: an}
      words: [erinnern, gewöhnen]
    - all: {addressee: true, theme_preposition: an, theme_case: dative}
      words: [beteiligen, hindern]
    - all: {addressee: true, theme_preposition: vor, theme_case: dative}
      words: [bewahren, schützen, warnen]
    - all: {addressee: true, theme_preposition: von}
      words: [abbringen, abhalten, befreien, entbinden, überzeugen]
    - all: {addressee: true, theme_preposition: mit}
      words: [ausrüsten, ausstatten, beauftragen, beliefern, belohnen, beschenken, betrauen, konfrontieren, versorgen]
    - all: {addressee: true, theme_preposition: zu}
      words: [auffordern, befragen, beglückwünschen, berechtigen, einladen, ermuntern, ermutigen, motivieren, überreden,
        veranlassen, verleiten, verpflichten, verurteilen, zwingen]
    - all: {addressee: true, theme_case: genitive}
      words: [anklagen, berauben, beschuldigen, bezichtigen, verdächtigen]
    - all: {addressee: true}
      words: [anrufen, kontaktieren, lehren]
    - all: {theme_preposition: für}
      words: [danken]
    - all: {theme_preposition: bei}
      words: [helfen]
    - all: {theme_preposition: zu}
      words: [gratulieren]
    - all: {theme_preposition: mit}
      words: [drohen]
    - all: {theme_preposition: auf}
      words: [antworten]
    - all: {recipient_preposition: an}
      words: [abgeben, abtreten, adressieren, richten, vergeben, vermieten, verschicken, versenden, verteilen,
        weitergeben, weiterleiten]
    - all: {matter_preposition: von}
      words: [erfahren, erzählen, handeln, hören, schwärmen, träumen, wissen]
    - all: {matter_preposition: an}
      words: [denken]
    - all: {matter_preposition: um}
      words: [kämpfen, ringen, streiten]
    - all: {resultative: true}
      words: [färben, finden, machen, nennen, streichen]
    - all: {resultative: true, attribute_preposition: als}
      words: [anerkennen, ansehen, beschreiben, betrachten, bewerten, bezeichnen, darstellen, definieren, einschätzen,
        einstufen, empfinden, werten]
    - all: {attribute_preposition: als}
      words: [arbeiten, dienen, fungieren, gelten, sich entpuppen, sich erweisen, sich herausstellen]
    - all: {resultative: true, attribute_preposition: für}
      words: [befinden, erklären, halten]
    - all: {resultative: true, attribute_preposition: zu}
      words: [befördern, berufen, ernennen, krönen, küren, wählen]
    # Content clauses.
    - all: {complement: infinitive, control: subject}
      words: [ablehnen, anbieten, anfangen, anstreben, aufhören, beabsichtigen, beginnen, beschließen, brauchen, drohen,
        erwägen, geloben, genießen, hassen, lernen, lieben, neigen, pflegen, planen, probieren, riskieren, schaffen,
        scheinen, sich angewöhnen, sich beeilen, sich bemühen, sich entscheiden, sich entschließen, sich freuen,
        sich trauen, sich verpflichten, sich vornehmen, sich weigern, streben, unterlassen, vergessen, vermeiden,
        vermögen, versäumen, versprechen, versuchen, verzichten, vorhaben, wagen, zögern]
    - all: {complement: infinitive, control: object}
      words: [abraten, anweisen, auffordern, beauftragen, befehlen, beibringen, berechtigen, beschuldigen, bitten,
        drängen, einladen, empfehlen, erlauben, ermahnen, ermöglichen, ermuntern, ermutigen, ersuchen, gelingen,
        gestatten, helfen, hindern, lehren, mahnen, motivieren, nahelegen, raten, überreden, untersagen, veranlassen,
        verbieten, verdächtigen, verpflichten, vorwerfen, zumuten, zutrauen, zwingen]
    - all: {complement: that, control: subject}
      words: [ahnen, akzeptieren, andeuten, angeben, ankündigen, annehmen, antworten, argumentieren, ausschließen,
        beachten, bedauern, bedeuten, befürchten, begreifen, behaupten, bekannt geben, bekanntgeben, belegen, bemerken,
        beobachten, bereuen, berichten, berücksichtigen, bestätigen, bestreiten, beteuern, betonen, beweisen, bewirken,
        bezweifeln, denken, einräumen, einsehen, entdecken, entscheiden, erfahren, ergänzen, ergeben, erkennen,
        erklären, erwähnen, erwarten, erwidern, erzählen, feststellen, fordern, fürchten, garantieren, gestehen,
        glauben, herausfinden, hinzufügen, hoffen, klarstellen, kritisieren, lesen, leugnen, meinen, melden, merken,
        mitteilen, nachweisen, prognostizieren, sagen, schätzen, schreiben, schwören, sich einbilden, sich erinnern,
        sich vorstellen, sich wünschen, sicherstellen, signalisieren, spüren, träumen, unterstreichen, vereinbaren,
        verhindern, verkünden, verlangen, vermuten, versichern, verstehen, voraussagen, voraussetzen, vorgeben,
        vorhersagen, vorschlagen, wissen, wünschen, zeigen, zugeben]
    # Reflexive verbs. "sich" is accusative unless it is listed as dative.
    - all: {reflexive: dative}
      words: [sich abgewöhnen, sich aneignen, sich angewöhnen, sich anmaßen, sich anschauen, sich ansehen,
        sich ausdenken, sich ausleihen, sich aussuchen, sich besorgen, sich die Hände waschen, sich die Zähne putzen,
        sich einbilden, sich einprägen, sich erhoffen, sich erlauben, sich Gedanken machen, sich gönnen, sich helfen,
        sich holen, sich kaufen, sich leihen, sich leisten, sich merken, sich Mühe geben, sich nehmen, sich notieren,
        sich schaden, sich sichern, sich Sorgen machen, sich überlegen, sich verschaffen, sich vornehmen, sich wehtun,
        sich widersprechen, sich wünschen, sich Zeit lassen, sich Zeit nehmen, sich zutrauen, sich zuziehen]
    # These have a dative "sich" only beside an accusative object: ich stelle mich vor, ich stelle mir das vor.
    - all: {reflexive: variable}
      words: [sich abtrocknen, sich anziehen, sich ausziehen, sich brechen, sich kämmen, sich putzen, sich rasieren,
        sich schneiden, sich verbrennen, sich verletzen, sich vorstellen, sich waschen]
    - all: {transitivity: intransitive}
      words: [sich abmelden, sich abspielen, sich anmelden, sich anstrengen, sich aufhalten, sich ausbreiten,
        sich ausruhen, sich beeilen, sich befinden, sich benehmen, sich beruhigen, sich betrinken, sich bewähren,
        sich bewegen, sich bücken, sich duschen, sich einloggen, sich entspannen, sich ereignen, sich erheben,
        sich erkälten, sich erstrecken, sich häufen, sich hinlegen, sich hinsetzen, sich irren, sich langweilen,
        sich legen, sich lohnen, sich niederlassen, sich öffnen, sich registrieren, sich rentieren, sich schließen,
        sich setzen, sich täuschen, sich umdrehen, sich umziehen, sich verändern, sich verbeugen, sich verhalten,
        sich verirren, sich verlaufen, sich versammeln, sich verspäten, sich zeigen, sich zurückhalten,
        sich zurückziehen]
    # Transitive, with "haben".
    - words: [abbauen, abbilden, abbrechen, abbuchen, abdecken, abdichten, abfangen, abfragen, abführen, abgleichen,
        abgrenzen, abheben, abholen, abhören, abkürzen, abladen, ableiten, ablenken, ablesen, abliefern, ablösen,
        abmelden, abonnieren, abrechnen, abreißen, abrufen, abrunden, absagen, abschaffen, abschalten, abschätzen,
        abschicken, abschieben, abschießen, abschirmen, abschließen, abschneiden, abschrecken, abschreiben, absenden,
        absetzen, absichern, absolvieren, absorbieren, absperren, abspielen, absprechen, abstoßen, abstreiten, abtragen,
        abtrennen, abwägen, abwarten, abwaschen, abwehren, abweisen, abwerfen, abwerten, abwickeln, abwischen, addieren,
        adoptieren, aktivieren, aktualisieren, alarmieren, analysieren, anbauen, aneignen, anfassen, anfertigen,
        anfeuern, anfordern, anfragen, anführen, angeln, angreifen, anhören, animieren, ankreuzen, ankurbeln, anlegen,
        anleiten, anlocken, anmachen, anmelden, anmerken, annullieren, anordnen, anpacken, anprobieren, anrechnen,
        anregen, anrichten, anschaffen, anschalten, anschauen, anschließen, anschreiben, ansetzen, ansiedeln,
        ansprechen, anstarren, anstecken, anstellen, anstoßen, antreffen, antreiben, antun, anvertrauen, anvisieren,
        anwenden, anwerben, anzeigen, anzünden, archivieren, arrangieren, attackieren, aufarbeiten, aufbauen,
        aufbereiten, aufbewahren, aufbringen, aufdecken, auferlegen, aufessen, auffangen, auffassen, auffinden,
        aufführen, auffüllen, aufgeben, aufgreifen, aufhalten, aufheben, aufholen, aufladen, auflegen, auflisten,
        aufmuntern, aufnehmen, aufräumen, aufrechterhalten, aufreißen, aufrichten, aufrufen, aufschieben, aufschlagen,
        aufschließen, aufschreiben, aufsetzen, aufspüren, aufstellen, aufstocken, aufsuchen, aufteilen, auftragen,
        aufwärmen, aufwecken, aufweisen, aufwenden, aufwerfen, aufwerten, aufzählen, aufzeichnen, aufzeigen,
        ausarbeiten, ausbauen, ausbeuten, ausbilden, ausblenden, ausdrucken, ausdrücken, ausführen, ausfüllen, ausgeben,
        ausgleichen, ausgraben, ausgrenzen, aushalten, aushandeln, aushändigen, ausladen, auslassen, auslegen,
        ausleihen, ausliefern, auslöschen, auslösen, ausmachen, ausnutzen, auspacken, ausprobieren, ausräumen,
        ausrechnen, ausrichten, ausrufen, aussagen, ausschalten, ausschneiden, ausschöpfen, ausschreiben, ausschütten,
        äußern, aussetzen, aussprechen, ausstellen, ausstoßen, ausstrahlen, aussuchen, austauschen, austragen, ausüben,
        auswählen, auswechseln, ausweisen, auswerten, auszahlen, auszeichnen, automatisieren, bändigen, basteln, bauen,
        beanspruchen, beanstanden, beantragen, beantworten, bearbeiten, beaufsichtigen, bebauen, bedecken, bedenken,
        bedienen, bedingen, bedrängen, bedrohen, beeinflussen, beeinträchtigen, beenden, beerdigen, befahren, befolgen,
        befriedigen, befürworten, begehen, begehren, begleichen, begleiten, begraben, begrenzen, begründen, begrüßen,
        begünstigen, begutachten, behalten, behandeln, beheben, beherbergen, beherrschen, behindern, beibehalten,
        beichten, beifügen, beilegen, beinhalten, beißen, beisteuern, bejahen, bekämpfen, bekennen, beklagen, bekleiden,
        bekräftigen, beladen, belassen, belästigen, beleben, beleidigen, beleuchten, belügen, bemalen, bemängeln,
        benachteiligen, benennen, benötigen, benutzen, beraten, berechnen, bereichern, bereinigen, bereiten,
        bereithalten, bereitstellen, bergen, berichtigen, besänftigen, beschädigen, beschaffen, beschäftigen,
        bescheinigen, bescheren, beschimpfen, beschlagnahmen, beschränken, beschützen, beschwichtigen, beschwören,
        beseitigen, besetzen, besichtigen, besiedeln, besiegen, besorgen, besprechen, bestärken, bestechen, besteigen,
        bestellen, besteuern, bestimmen, bestrafen, besuchen, betätigen, betäuben, betreffen, betreiben, betreten,
        betreuen, beugen, beurteilen, bevormunden, bevorzugen, bewachen, bewältigen, bewerben, bewilligen,
        bewirtschaften, bewohnen, bewundern, bezahlen, beziehen, beziffern, bezwingen, bieten, billigen, binden, blasen,
        blättern, blenden, blockieren, bohren, bombardieren, borgen, boykottieren, bringen, buchen, buchstabieren,
        bügeln, bündeln, bürsten, büßen, charakterisieren, checken, dämpfen, darlegen, datieren, deaktivieren, decken,
        dehnen, deklarieren, dekorieren, dementieren, demütigen, deponieren, desinfizieren, diagnostizieren, dichten,
        differenzieren, digitalisieren, diktieren, dirigieren, diskreditieren, diskriminieren, diskutieren, dividieren,
        dokumentieren, dominieren, drucken, drücken, dulden, düngen, durchbrechen, durchführen, durchlesen, durchmachen,
        durchqueren, durchschauen, durchsetzen, durchsuchen, duzen, ehren, einatmen, einbauen, einberufen, einbeziehen,
        einbinden, einbringen, einbüßen, eindämmen, einfangen, einfordern, einfügen, einführen, eingeben, eingestehen,
        eingrenzen, einhalten, einholen, einlegen, einleiten, einliefern, einlösen, einnehmen, einordnen, einpacken,
        einplanen, einreichen, einrichten, einsammeln, einschalten, einschenken, einschlagen, einschließen,
        einschränken, einschüchtern, einsetzen, einsparen, einsperren, einstecken, einstellen, einteilen, eintragen,
        einweihen, einweisen, einwenden, einwerfen, einzahlen, eliminieren, emittieren, entbehren, entfernen, entführen,
        entgegennehmen, entgegnen, enthalten, enthüllen, entladen, entlarven, entlassen, entlasten, entmutigen,
        entnehmen, entrichten, entschädigen, entschärfen, entschlüsseln, entschuldigen, entsenden, entsorgen, entwenden,
        entwerfen, entziehen, erarbeiten, erbauen, erbeuten, erblicken, erbringen, erfassen, erfinden, erfordern,
        erforschen, ergreifen, erheben, erkunden, erlangen, erlassen, erläutern, erleben, erledigen, erleichtern,
        erleiden, erlernen, erlösen, ermorden, ernähren, erneuern, ernst nehmen, ernten, erobern, eröffnen, erörtern,
        erpressen, erproben, erraten, errechnen, erregen, erreichen, errichten, erringen, erschaffen, erschießen,
        erschlagen, erschließen, erschöpfen, erschweren, ersetzen, ersparen, erstatten, erstellen, erteilen, ertragen,
        erwecken, erweisen, erwerben, erwirtschaften, erwischen, erzeugen, erziehen, erzielen, erzwingen, essen,
        etablieren, evakuieren, exportieren, fällen, fallen lassen, fälschen, falten, fangen, fassen, fegen, feiern,
        fertigen, fertigstellen, fesseln, festlegen, festnehmen, festsetzen, feuern, filmen, filtern, finanzieren,
        fischen, fixieren, flechten, fluten, fokussieren, folgern, foltern, fördern, formatieren, formen, formulieren,
        fortführen, fotografieren, freigeben, freilassen, freischalten, freisetzen, freisprechen, fressen, fügen,
        fühlen, führen, füttern, gebären, geben, gebrauchen, gefährden, genehmigen, generieren, gestalten, gewähren,
        gewährleisten, gewinnen, gießen, glätten, gleichsetzen, gliedern, gönnen, googeln, graben, grillen, gründen,
        grüßen, gucken, hacken, handhaben, hauen, heben, hegen, heiraten, heizen, hemmen, herabsetzen, herausbringen,
        herausfordern, herausgeben, herausnehmen, herbeiführen, herstellen, herunterladen, hervorbringen, hervorheben,
        hervorrufen, hetzen, hinnehmen, hinrichten, hinterfragen, hinterlassen, hinterlegen, hochladen, holen,
        honorieren, hüten, identifizieren, ignorieren, illustrieren, imitieren, impfen, implementieren, importieren,
        in Anspruch nehmen, in Betracht ziehen, in Betrieb nehmen, in Kauf nehmen, infizieren, infrage stellen,
        initiieren, inspirieren, inspizieren, installieren, inszenieren, integrieren, interpretieren, interviewen,
        investieren, isolieren, jagen, kalkulieren, kämmen, kassieren, kauen, kaufen, kehren, kennen, kennenlernen,
        kennzeichnen, klassifizieren, klauen, kleben, kleiden, klemmen, klicken, knacken, kneten, knüpfen, kombinieren,
        kommentieren, kompensieren, komponieren, komprimieren, konfigurieren, konkretisieren, konservieren,
        konstruieren, konsumieren, kontrollieren, konzentrieren, konzipieren, koordinieren, kopieren, korrigieren,
        kräftigen, kratzen, kreieren, kreuzen, kühlen, kündigen, küssen, laden, lagern, lähmen, lecken, legen,
        legitimieren, lehnen, leihen, leisten, leiten, lenken, liefern, lindern, loben, locken, löschen, loslassen,
        lüften, mähen, mahlen, mailen, malen, managen, manipulieren, markieren, massieren, maximieren, meiden, meistern,
        mieten, mildern, mindern, minimieren, mischen, missachten, missbrauchen, missverstehen, mitbekommen, mitbringen,
        mitnehmen, mitreißen, mobilisieren, modellieren, moderieren, modernisieren, modifizieren, montieren,
        multiplizieren, mustern, nachahmen, nachbessern, nachfragen, nachholen, nachlesen, nachschlagen, nachvollziehen,
        nähen, nähren, nehmen, neutralisieren, niederlegen, nominieren, notieren, nutzen, offenbaren, offenlegen,
        opfern, optimieren, ordnen, organisieren, packen, pflanzen, pflücken, plagen, platzieren, plündern, polieren,
        posten, prägen, praktizieren, präsentieren, predigen, preisen, preisgeben, pressen, privatisieren, proben,
        produzieren, programmieren, protokollieren, provozieren, prüfen, prügeln, publizieren, pumpen, putzen, quälen,
        rasieren, rauben, rauchen, räumen, realisieren, recherchieren, rechtfertigen, recyceln, reflektieren,
        reformieren, regeln, regenerieren, registrieren, regulieren, reiben, reinigen, reklamieren, rekonstruieren,
        relativieren, renovieren, reparieren, repräsentieren, reproduzieren, reservieren, respektieren, restaurieren,
        retten, revolutionieren, rufen, ruinieren, säen, sägen, salzen, sammeln, sanieren, säubern, saufen, saugen,
        scannen, schädigen, schälen, schalten, schenken, scheuen, schicken, schieben, schießen, schildern, schlachten,
        schlagen, schleifen, schleppen, schleudern, schlichten, schlucken, schmeißen, schmieren, schmücken, schmuggeln,
        schnappen, schneiden, schonen, schöpfen, schulden, schulen, schütteln, schwächen, schwenken, schwingen, segnen,
        senden, sensibilisieren, servieren, setzen, sichern, siezen, simulieren, singen, skizzieren, sortieren, spannen,
        sparen, speichern, spenden, spendieren, sperren, spiegeln, spielen, spinnen, sponsern, sprechen, sprengen,
        spritzen, sprühen, spucken, spülen, stapeln, stärken, stechen, stehlen, stellen, steuern, stiften, stillen,
        stimulieren, stopfen, stornieren, stoßen, strafen, straffen, strecken, streicheln, streifen, streuen, stricken,
        strukturieren, studieren, stützen, subventionieren, suchen, symbolisieren, synchronisieren, tadeln, tanken,
        tarnen, tätigen, tauchen, taufen, tauschen, täuschen, testen, thematisieren, tilgen, tippen, tolerieren, töten,
        tragen, trainieren, transformieren, transportieren, treffen, treiben, trinken, trösten, tun, üben, überarbeiten,
        überbieten, überblicken, überbringen, überbrücken, überdauern, überdenken, überfahren, überfallen, überfliegen,
        überfluten, überfordern, überführen, übergeben, übergehen, überholen, überlassen, überlasten, überleben,
        überlegen, übermitteln, übernehmen, überprüfen, überqueren, überreichen, überschätzen, überschreiben,
        überschreiten, überschwemmen, übersehen, übersetzen, überspringen, überstehen, übersteigen, übertragen,
        übertreffen, übertreiben, überwachen, überweisen, überwinden, überziehen, umarmen, umbauen, umbenennen,
        umbringen, umbuchen, umdrehen, umfassen, umgeben, umgestalten, umkreisen, umleiten, umrechnen, umrühren,
        umschließen, umschreiben, umsetzen, umstellen, umtauschen, umwandeln, unterbinden, unterbrechen, unterbreiten,
        unterdrücken, untergraben, unterhalten, unternehmen, unterschätzen, unterscheiden, unterschreiben,
        unterschreiten, unterstellen, unterstützen, untersuchen, unterteilen, unterwerfen, unterzeichnen, verabreichen,
        verabschieden, verachten, verallgemeinern, verankern, veranschaulichen, veranstalten, verantworten, verarbeiten,
        veräußern, verbannen, verbergen, verbinden, verbrauchen, verbreitern, verbringen, verbuchen, verdanken,
        verdauen, verdecken, verdeutlichen, verdienen, verdrängen, verehren, vereinen, vereinheitlichen, vereinigen,
        vererben, verfälschen, verfassen, verfehlen, verfeinern, verfilmen, verfolgen, verführen, vergewaltigen,
        vergiften, vergleichen, vergraben, vergüten, verhaften, verhängen, verharmlosen, verheimlichen, verhüllen,
        verhüten, verkaufen, verklagen, verknüpfen, verkörpern, verkraften, verlassen, verlegen, verleihen, verletzen,
        verleugnen, verlieren, vermarkten, vermerken, vermischen, vermissen, vermitteln, vernachlässigen, vernehmen,
        verneinen, vernetzen, vernichten, veröffentlichen, verordnen, verpacken, verpassen, verprügeln, verraten,
        verrechnen, verrichten, versammeln, verschaffen, verschenken, verschlafen, verschleiern, verschließen,
        verschlingen, verschlucken, verschlüsseln, verschmutzen, verschonen, verschreiben, verschweigen, verschwenden,
        versehen, versenken, versetzen, versperren, verspielen, verspotten, verspüren, verstauen, verstecken,
        versteigern, versteuern, vertagen, verteidigen, vertragen, vertreiben, vertreten, verüben, verursachen,
        vervielfältigen, vervollständigen, verwalten, verwechseln, verwehren, verweigern, verwenden, verwerfen,
        verwerten, verwirklichen, verwöhnen, verwunden, verwüsten, verzaubern, verzehren, verzeichnen, verzeihen,
        verzerren, verzieren, vollbringen, vollenden, vollstrecken, vollziehen, vorantreiben, voraussehen, vorbehalten,
        vorbereiten, vorbringen, vorfinden, vorführen, vorlegen, vorlesen, vormerken, vornehmen, vorschreiben, vorsehen,
        vorstellen, vortäuschen, vortragen, vorweisen, vorzeigen, wahren, wahrnehmen, wärmen, waschen, weben, wecken,
        weglassen, wegnehmen, wegwerfen, weihen, weisen, weiterbilden, weiterentwickeln, weiterführen, wenden, werfen,
        wetten, wickeln, widerlegen, widerrufen, widerspiegeln, widmen, wiederaufbauen, wiederbeleben, wiedererkennen,
        wiederfinden, wiedergeben, wiederherstellen, wiedersehen, wischen, würdigen, würzen, zahlen, zählen, zaubern,
        zeichnen, zerkleinern, zerlegen, zerren, zerschlagen, zerschneiden, zerstören, zertifizieren, zitieren,
        zubereiten, züchten, zudecken, zufriedenstellen, zufügen, zuführen, zugestehen, zulassen, zünden, zuordnen,
        zur Kenntnis nehmen, zur Verfügung stellen, zurechnen, zurückbekommen, zurückbringen, zurückerstatten,
        zurückfordern, zurückführen, zurückgeben, zurückgewinnen, zurückhalten, zurückholen, zurücklassen, zurücklegen,
        zurücknehmen, zurückrufen, zurückschicken, zurücksenden, zurücksetzen, zurückweisen, zurückzahlen, zusagen,
        zusammenbauen, zusammenbringen, zusammenfassen, zusammenführen, zusammenlegen, zusammensetzen, zusammenstellen,
        zuschicken, zuschreiben, zusenden, zusichern, zusprechen, zustellen, zuteilen, zuweisen]
