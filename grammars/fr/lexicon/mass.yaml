# Mass nouns, in addition to those of nouns.yaml (model-labelled).

lexicon:
  noun:
    # These take the partitive: du paracétamol, de la cannelle.
    - all: {countable: false}
      words: [acné, adrénaline, albumine, amiante, amidon, amlodipine, ammoniac, amoxicilline,
        aneth, anxiété, argon, arsenic, arthrite, arthrose, asphalte, aspirine, asthme, athlétisme,
        atorvastatine, audace, aviron, avoine, azithromycine, bacon, badminton, ballast,
        bande passante, basket-ball, béchamel, bénévolat, bicarbonate, bile, bilirubine, bitume,
        bon sens, boulgour, boxe, bravoure, bricolage, butane, cachemire, cadmium, caféine,
        calcaire, cannabis, cannelle, carrelage, cash, cassonade, caviar, céleri, cerfeuil,
        champagne, chantilly, chanvre, chapelure, charcuterie, charisme, chaux, cheddar, chlore,
        cholestérol, chorizo, choucroute, chrome, ciboulette, cobalt, cocaïne, codéine, cognac,
        collagène, colza, compost, constipation, contreplaqué, coriandre, cortisol, cortisone,
        couscous, créatinine, cresson, cumin, curcuma, curry, cyclisme, daim, dentifrice, diabète,
        diazépam, diesel, dioxyde, dopamine, doxycycline, dynamisme, eczéma, emmental, épargne,
        équitation, escalade, escrime, estragon, étain, éthanol, fécule, fenouil, fentanyl,
        ferraille, feta, fioul, fluor, football, footing, fourrage, fret, fructose, fuel, fumier,
        furosémide, gasoil, gazon, gélatine, générosité, gin, gingembre, glucose, gluten, granit,
        grès, gruyère, gymnastique, gypse, handball, harissa, hélium, hémoglobine, héparine, hockey,
        houille, houmous, hypertension, hypotension, ibuprofène, impatience, indulgence, inox,
        insuline, iode, jardinage, jazz, jogging, judo, karaté, kérosène, kétamine, ketchup,
        lactose, laiton, latex, laurier, lest, levain, lévothyroxine, levure, lidocaïne, liège,
        lignite, lin, lisier, lithium, lymphe, mâche, magnésium, maïzena, manganèse, maquillage,
        mascarpone, mayonnaise, méfiance, mélasse, mélatonine, mémoire vive, menthe, metformine,
        méthane, méthanol, millet, minerai, monoxyde, morphine, mortier, mozzarella, mucus, muesli,
        muscade, musculation, natation, néon, nickel, nicotine, nougat, numéraire, nylon,
        oméprazole, orge, orgueil, origan, oseille, outillage, paprika, paracétamol, parmesan,
        pénicilline, pessimisme, pesto, phosphore, plasma, platine, plutonium, polenta, polyester,
        polyéthylène, polystyrène, potassium, prednisolone, prednisone, propane, propofol, prudence,
        psoriasis, pus, quartz, quinoa, racisme, radon, rap, ratatouille, réglisse, rhubarbe, rhum,
        ricotta, rock, romarin, roquefort, roquette, rugby, saccharose, safran, saindoux,
        salbutamol, salive, sang-froid, sarrasin, satin, sauge, savoir-faire, sciure, seigle,
        sérotonine, sésame, shopping, silicium, sodium, soja, sorgho, spam, sperme, stress, suie,
        tachycardie, tact, tapioca, télétravail, tennis, terreau, testostérone, titane, tofu,
        tourbe, tourisme, tramadol, trésorerie, tungstène, urine, urticaire, vancomycine, vanille,
        vinaigrette, vodka, volley-ball, vrac, warfarine, wifi, yoga, zèle]

    # Countable, but singular after a measure: un poulet, 500 grammes de poulet.
    - all: {also_mass: true}
      words: [acide, agneau, alliage, ananas, antibiotique, ardoise, attente, avance, bar, beaufort,
        bénéfice, bière, biscuit, boeuf, boudin, bouillon, brie, brioche, brique, brocoli, bruit,
        bœuf, cabillaud, câble, café, camembert, canard, capital, caramel, carburant, cargaison,
        carton, cassis, cendre, chaîne, chêne, chèvre, chiffre d'affaires, chou, chou-fleur, cire,
        citrouille, code, colin, combustible, compote, comté, concombre, corde, côte, coulis,
        courge, course, crabe, crédit, daurade, désinfectant, détergent, dette, dinde, dorade,
        enduit, engrais, espace, espadon, fibre de verre, ficelle, fil, filet, foie, fond, forêt,
        frontière, fumet, garantie, gâteau, gelée, grain, graisse, grillage, haddock, hêtre, homard,
        infusion, jus, laitue, lapin, lessive, liqueur, liquide, littoral, lotion, lotte,
        lubrifiant, lumière, marchandise, marche, marmelade, matière grasse, médicament, melon,
        mémoire, merlu, métal, moquette, morue, mousse, mouton, parfum, parquet, pastèque, pâte,
        pâté, peinture, pesticide, pierre, piment, pin, piste, plage, poisson, pommade, porc,
        potage, potimarron, potiron, poudre, poulet, poulpe, praliné, produit, puissance, rail,
        raisin, reblochon, repos, résine, retard, roche, rôti, route, ruban, salade, sapin, sauce,
        saucisson, saumon, sérum, shampoing, shampooing, sirop, soda, sol, sole, solution, solvant,
        sorbet, steak, stockage, surface, terrain, terre, terrine, texte, thon, tisane, tissu,
        toile, trajet, travail, truite, tube, tuyau, vaccin, veau, velouté, vernis, verre, vitamine,
        voie, vol, volaille, whisky, yaourt]
