# Less common nouns whose ending does not give their gender.

lexicon:
  noun:
    - all: {gender: masculine, human: true}
      words: [aide-comptable, aide-éducateur, aide-soignant, Albanais, Algérien, anticlérical,
        Australien, Autrichien, bambin, Brésilien, clandestin, Coréen, damné, Danois, dépanneur,
        Écossais, Égyptien, esquimau, fanfaron, fouineur, fusillé, inculpé, interné, Irlandais,
        Libanais, Lorrain, Marocain, Mexicain, mitron, mutilé, Néerlandais, Norvégien, papy,
        passionné, poilu, Polonais, possédé, prescripteur, Roumain, second, Sénégalais, Suédois,
        sympathisant, Taïwanais, tirailleur, Tunisien, Ukrainien, Uruguayen]
    - all: {gender: masculine}
      words: [acacia, acrylique, agrume, aiguillon, aileron, airbag, albatros, alias, alligator,
        almanach, aloès, ambre, amidon, androgène, anesthésique, anis, antigel, antigène, antivirus,
        antivol, archet, argot, arriéré, arsenic, as, assassinat, autocollant, autographe,
        autoportrait, avant-guerre, aviron, babouin, badminton, baldaquin, ballast, ballot,
        balluchon, baquet, baume, bermuda, bestiaire, bêta, biceps, bidet, bidonville, bikini,
        billard, binôme, biocarburant, blasphème, blazer, blues, bolus, bonjour, bottin, boudin,
        boyau, braille, brio, brochet, buffle, burin, cachalot, caleçon, calque, caméléon, canari,
        caniche, canif, carcan, caribou, carquois, cash, cataclysme, CD-ROM, cénacle, chahut,
        challenge, chalut, chamois, chelem, chenil, chevalet, chewing-gum, chimpanzé, chlorhydrate,
        chlorure, choléra, chrome, chrysanthème, cierge, ciné, clair, clairon, clignotant, clin,
        cloud, cobaye, cobra, colibri, collagène, côlon, colorant, colosse, colza, confetti,
        conifère, container, contre-la-montre, contrebas, contrecoup, corticoïde, coupon, crampon,
        credo, cresson, cric, criquet, croc, cru, culot, cyprès, cytochrome, daim, déca, dénivelé,
        dentifrice, déodorant, dépliant, derrière, détergent, diapason, diaporama, dicton,
        diurétique, doigté, douzième, dû, duplex, écosystème, écu, éditorial, édredon, électorat,
        embout, encours, endos, épicentre, ergot, espadon, essieu, estrogène, eucalyptus, exergue,
        explosif, fanal, fascicule, faste, faux, félin, ferry, fétiche, feuillet, fibrinogène,
        flamant, fouillis, fournil, furet, gamma, garrot, gazoduc, geai, générique, genêt, globule,
        glucide, goéland, goulot, granule, gril, grillon, guillemet, ha, habitacle, habitat, hachis,
        hématocrite, hémicycle, historique, holocauste, homicide, hoquet, hors-jeu, houx,
        ibuprofène, imperméable, intérim, interstice, inverse, isolant, item, jeûne, joker, juron,
        justificatif, ketchup, klaxon, koala, labo, labour, lama, lampion, lemme, levain, libellé,
        lichen, lipide, lis, loft, lopin, loto, lutin, manchot, maroquin, marsouin, martyre,
        méandre, mémento, merlan, métabolite, mi-chemin, mieux, mimosa, moignon, monomère,
        monospace, monticule, moucheron, muffin, multiple, napperon, nougat, oculaire, oedème,
        œillet, orifice, oursin, ovaire, palet, pan, papyrus, patch, patrouilleur, pélican, pénalty,
        pendentif, penny, pH, pharynx, pinson, pion, pire, pissenlit, pneumatique, poinçon, poker,
        porcelet, post, poulpe, précepte, prédicat, préservatif, progiciel, projectile, promontoire,
        pseudonyme, puma, python, raccord, rachis, radius, rapide, raton, récapitulatif, récépissé,
        réexamen, rosé, salami, Samu, sauna, scarabée, selfie, semblant, sifflet, sinistre, sinus,
        siphon, SMS, sphinx, staff, stent, stylet, surlendemain, surpoids, suspens, syndic, t-shirt,
        talc, taon, tatami, téléviseur, tenant, terminus, termite, testicule, tétanos, textile,
        thermostat, thrombus, tic, tiret, token, topo, toucher, trac, tracas, tractus, tranchant,
        tréma, triathlon, trois-quarts, vagin, vampire, van, vison, volley, webinaire, widget, wiki]
    - all: {gender: feminine}
      words: [acrobatie, aérogare, aine, amicale, amnésie, amygdale, anaphylaxie, anémone,
        anicroche, antithèse, appli, arabesque, arachide, arthrite, arthrose, autarcie, azalée,
        bagatelle, bagnole, ballerine, banderole, barbarie, barge, barrique, bestiole, bévue,
        bielle, bille, biscotte, bouillie, bourde, boutade, bureautique, caféine, canaille, casse,
        cassure, catapulte, céphalée, cervelle, charogne, cirrhose, cocarde, convoitise, cordée,
        cornée, corneille, créatinine, cruche, démesure, départementale, dictée, directive, dorade,
        dyspnée, échappatoire, échine, échoppe, écrevisse, éphéméride, escapade, escouade, fibrine,
        flottille, fougue, fouine, frénésie, frise, frousse, gageure, gale, gargouille, génisse,
        geôle, glycoprotéine, graisse, grive, guenon, guillotine, guise, hématie, hémostase,
        héparine, hypnose, incartade, initiale, invite, jonque, licorne, macro, maestria, manif,
        maxime, mezzanine, microparticule, missive, mitaine, moeurs, moisissure, momie, moufle,
        muscade, newsletter, nonnain, ombrelle, omoplate, ONG, ordonnée, ordure, ostéonécrose,
        palourde, paperasse, papille, passe, passoire, patente, pellicule, pénicilline, perruche,
        pétanque, pharmacocinétique, piastre, pintade, playlist, poupe, prébende, proportionnelle,
        psyché, pupille, putain, quiétude, race, rambarde, râpe, récidive, récré, relaxe, rétine,
        rhétorique, rhubarbe, rondelle, sauge, sourdine, succursale, surchauffe, taie, tempe,
        thrombine, thyroïde, tonte, URL, variole, vodka]
    - all: {gender: masculine, human: true, epicene: true}
      words: [attributaire, despote, imbécile, notable, patriote, PDG, Serbe, technocrate]
    - all: {gender: masculine, number: plural}
      words: [ciseaux, dommages-intérêts, échecs, épinards]
    - all: {gender: masculine, human: true, number: plural}
      words: [grands-parents]
    - all: {gender: feminine, number: plural}
      words: [lunettes, menottes, pâtes, représailles, toilettes, victuailles]

    # Mass nouns by default.
    - all: {countable: false}
      words: [ail, bonté, colère, compassion, fièvre, gentillesse, jalousie, limonade, mépris,
        pitié, sagesse, soupe, temps, vent, vin]

    # "Du courage", but "un grand courage".
    - all: {countable_if_described: true}
      words: [amour, bonheur, bonté, calme, chaleur, chance, colère, compassion, confiance, courage,
        énergie, ennui, enthousiasme, faim, fatigue, fierté, fièvre, fraîcheur, froid, gentillesse,
        haine, honte, humour, jalousie, mépris, musique, optimisme, paix, patience, pitié, respect,
        sagesse, santé, soif, soleil, sommeil, soupe, temps, tendresse, tristesse, vent, vin]
