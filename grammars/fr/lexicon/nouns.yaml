# Nouns. A noun with two genders (livre, tour, poste, mode) has that of its commoner sense.
# Most nouns whose ending gives their gender are listed only when they are very common.

lexicon:
  noun:
    # People whose feminine follows the rules, or is listed further down.
    - all: {gender: masculine, human: true}
      words: [abbé, abonné, accidenté, accompagnateur, accusé, acheteur, acquéreur, acteur,
        adhérent, adjoint, administrateur, administré, admirateur, adolescent, affilié, Africain,
        agent, agitateur, agresseur, agriculteur, aîné, Allemand, allié, amant, amateur,
        ambassadeur, ambulancier, Américain, ami, amiral, amoureux, Andalou, Anglais, animateur,
        annonceur, apprenti, armateur, artisan, assaillant, assesseur, assistant, associé, assuré,
        assureur, attaquant, auditeur, auteur, aviateur, avocat, bachelier, bailleur, banquier,
        baron, batteur, belligérant, benjamin, berger, bienfaiteur, bijoutier, blanchisseur,
        blessé, blogueur, boucher, boulanger, bourgeois, boursier, boxeur, brasseur, Breton,
        brocanteur, bûcheron, buteur, cadet, caissier, cambrioleur, campeur, Canadien, candidat,
        caporal, captif, cavalier, censeur, champion, chancelier, chanteur, charcutier,
        charpentier, chasseur, châtelain, chaudronnier, chauffeur, chercheur, chevalier, Chinois,
        chirurgien, chômeur, chrétien, chroniqueur, citadin, citoyen, civil, client, coéquipier,
        coiffeur, collaborateur, collectionneur, collégien, colonel, combattant, comédien,
        commandant, commentateur, commerçant, commercial, commis, compagnon, compositeur, comte,
        concepteur, concitoyen, concubin, concurrent, condamné, conducteur, conférencier,
        conjoint, connaisseur, conquérant, conseiller, conservateur, consommateur, constructeur,
        consul, consultant, conteur, contrebandier, contributeur, contrôleur, coordinateur,
        copain, cordonnier, correspondant, coureur, cousin, couturier, couvreur, créancier,
        créateur, criminel, croyant, cuisinier, cultivateur, danseur, débiteur, débutant,
        décideur, décorateur, défenseur, défunt, délégué, délinquant, demandeur, déménageur,
        déporté, député, descendant, dessinateur, détaillant, détenteur, détenu, développeur,
        diable, dictateur, dieu, diplômé, directeur, dirigeant, disparu, dissident, distributeur,
        docteur, donateur, donneur, douanier, duc, écolier, écrivain, éditeur, éducateur,
        électeur, électricien, éleveur, élu, émigré, empereur, employé, employeur, emprunteur,
        enchanteur, ennemi, enquêteur, enseignant, entraîneur, entrepreneur, envoyé, époux,
        équipier, Espagnol, espion, étranger, étudiant, Européen, évadé, examinateur, exilé,
        expéditeur, expert, exploitant, explorateur, exportateur, fabricant, facteur, favori,
        fermier, fiancé, figurant, financier, fondateur, fondeur, footballeur, forgeron,
        formateur, fou, fournisseur, Français, fraudeur, fugitif, fumeur, gagnant, gamin, gardien,
        géant, général, gérant, gouvernant, gouverneur, gradé, graveur, Grec, greffier, grimpeur,
        guerrier, habitant, handicapé, héritier, héros, historien, hôte, hôtelier, huissier,
        humain, idiot, illustrateur, immigrant, immigré, importateur, imprimeur, inconnu,
        indépendant, Indien, industriel, infirmier, informateur, informaticien, ingénieur,
        initiateur, initié, inspecteur, inspirateur, instigateur, instituteur, instructeur,
        insurgé, intellectuel, intendant, intéressé, interlocuteur, intervenant, intrus,
        inventeur, investisseur, invité, Italien, Japonais, jardinier, joueur, juif, jumeau, juré,
        laïc, lanceur, lauréat, leader, lecteur, législateur, licencié, lieutenant, livreur,
        locuteur, loueur, luthérien, lutteur, lycéen, maçon, magicien, magistrat, maître,
        malfaiteur, manager, manifestant, manipulateur, marchand, maréchal, marié, marquis,
        martyr, mathématicien, mécanicien, médiateur, mendiant, meneur, menteur, menuisier,
        messager, metteur, meurtrier, migrant, militant, mineur, modérateur, moniteur, monteur,
        musicien, musulman, nageur, nain, narrateur, navigateur, négociant, négociateur, nominé,
        nouveau-né, observateur, occupant, officier, ogre, opérateur, opposant, opticien, orateur,
        organisateur, orphelin, ouvreur, ouvrier, païen, parent, Parisien, paroissien, parolier,
        participant, particulier, partisan, passager, passant, patient, pâtissier, patron, payeur,
        paysan, pécheur, pêcheur, pèlerin, penseur, percepteur, perdant, pharmacien, physicien,
        piéton, pionnier, plaignant, plaisancier, plombier, plongeur, poète, policier, politicien,
        pompier, porteur, Portugais, possesseur, postier, praticien, pratiquant, précepteur,
        prêcheur, précurseur, prédécesseur, prédicateur, préfet, preneur, présentateur, président,
        prétendant, prêteur, prêtre, prévenu, prieur, prince, prisonnier, procureur, producteur,
        professeur, professionnel, programmeur, promeneur, promoteur, prophète, protecteur,
        protégé, protestant, proviseur, puritain, Québécois, rameur, randonneur, rappeur,
        rapporteur, ravisseur, réalisateur, recruteur, recteur, rédacteur, réformateur, réfugié,
        régent, religieux, remplaçant, rénovateur, réparateur, reporter, représentant,
        républicain, rescapé, résidant, résident, résistant, ressortissant, restaurateur,
        retraité, rêveur, rival, riverain, roi, Romain, romancier, saint, salarié, sans-abri,
        sapeur, sapeur-pompier, sauveteur, savant, sculpteur, sélectionneur, sénateur, serf,
        sergent, serrurier, serveur, serviteur, sinistré, skieur, skipper, soignant, soldat,
        sorcier, sortant, sous-traitant, souverain, spectateur, sportif, sprinteur, subordonné,
        successeur, sultan, supérieur, suppléant, supporter, surfeur, surveillant, survivant,
        suspect, tailleur, technicien, téléspectateur, tireur, traducteur, trafiquant, traiteur,
        traître, transporteur, travailleur, trésorier, tricheur, tsar, tueur, Turc, tuteur,
        usager, utilisateur, vacancier, vainqueur, vassal, vendangeur, vendeur, vétéran, veuf,
        vicomte, vigneron, villageois, visiteur, viticulteur, voisin, voleur, votant, voyageur]

    # People with one form for both genders.
    - all: {gender: masculine, human: true, epicene: true}
      words: [acrobate, actionnaire, adjudicataire, ado, adulte, adversaire, analyste, ancêtre,
        antiquaire, apôtre, Arabe, arbitre, archéologue, architecte, aristocrate, artiste,
        astronaute, astronome, athlète, autochtone, automobiliste, auxiliaire, aveugle, Belge,
        bénéficiaire, bénévole, bibliothécaire, biographe, biologiste, Britannique, bureaucrate,
        camarade, capitaine, cardiologue, catholique, célibataire, chef, chimiste, chorégraphe,
        cinéaste, coach, collègue, commissaire, compatriote, complice, comptable, concessionnaire,
        concierge, contribuable, convive, copilote, cosmonaute, coupable, cycliste, démocrate,
        dentiste, dépositaire, designer, destinataire, détective, dignitaire, diplomate, disciple,
        domestique, dramaturge, ébéniste, économiste, élève, émissaire, enfant, ermite, esclave,
        fan, fidèle, fleuriste, fonctionnaire, garagiste, garde, gendarme, géographe, géologue,
        géomètre, gestionnaire, gosse, guide, guitariste, gymnaste, indigène, intermédiaire,
        internaute, interne, interprète, jeune, journaliste, judoka, juge, junior, juriste,
        kinésithérapeute, légionnaire, libraire, linguiste, locataire, maire, malade, mandataire,
        mécène, médecin, membre, mercenaire, météorologue, militaire, milliardaire, millionnaire,
        ministre, missionnaire, noble, nomade, notaire, novice, orfèvre, otage, parlementaire,
        partenaire, pasteur, pauvre, pédagogue, pédiatre, peintre, pensionnaire, philosophe,
        photographe, pianiste, pilote, pirate, porte-parole, prestataire, prévisionniste, proche,
        prof, propriétaire, psychiatre, psychologue, réactionnaire, rebelle, réceptionniste,
        responsable, révolutionnaire, riche, Russe, scénariste, scientifique, secrétaire, senior,
        signataire, social-démocrate, sociétaire, sociologue, spécialiste, stagiaire, stratège,
        Suisse, témoin, terroriste, thérapeute, titulaire, touriste, universitaire, vétérinaire,
        volontaire]
    - all: {gender: masculine, human: true}
      words: [aïeul, ange, archevêque, archiduc, assassin, bandit, barman, baryton, beau-frère,
        beau-père, bébé, bonhomme, bourgmestre, bourreau, calife, cardinal, chanoine, cheikh,
        clown, colon, confrère, cow-boy, curé, démon, diacre, échevin, émir, escroc, évêque,
        fantassin, fils, frère, gangster, garçon, garde-côte, gars, gendre, génie, gentilhomme,
        gentleman, grand-parent, grand-père, homme, imam, individu, lord, maestro, mannequin,
        mari, marin, matelot, mec, ménestrel, moine, monarque, monseigneur, monsieur, neveu,
        nourrisson, oncle, papa, pape, parrain, patriarche, père, personnage, petit-enfant,
        petit-fils, pharaon, pontife, prélat, rabbin, seigneur, shérif, sire, ténor, troubadour,
        tyran, valet, vicaire, vizir, voyou]
    - all: {gender: feminine, human: true}
      words: [actrice, amie, avocate, belle-fille, belle-mère, belle-sœur, chanteuse, cliente,
        compagne, comtesse, consœur, copine, cousine, dame, danseuse, déesse, demoiselle, députée,
        directrice, duchesse, éditrice, employée, épouse, étudiante, fée, femme, fiancée, fille,
        fillette, grand-mère, héroïne, hôtesse, impératrice, infirmière, institutrice, madame,
        mademoiselle, maîtresse, maman, mamie, marraine, mère, nièce, nonne, nourrice, personne,
        petite-fille, présidente, princesse, recrue, reine, sage-femme, sentinelle, serveuse,
        soeur, sœur, sorcière, star, tante, vedette, vendeuse, veuve, victime, vierge, voisine]

    # Mass nouns, which take the partitive: du pain, de la neige.
    - all: {gender: masculine, countable: false}
      words: [acier, air, alcool, aluminium, amour, argent, azote, basilic, beau temps, bétail,
        béton, beurre, blé, bois, bonheur, bronze, brouillard, cacao, calcium, calme, caoutchouc,
        carbone, charbon, chocolat, chômage, cidre, ciment, coton, courage, courrier, cuir,
        cuivre, ennui, enthousiasme, fer, foin, frimas, froid, fromage, gaz, gazole, gel, gibier,
        givre, goudron, gravier, grésil, humour, hydrogène, jambon, lait, lard, linge, maïs,
        marbre, matériel, mauvais temps, mazout, mercure, miel, mobilier, optimisme, or, oxygène,
        ozone, pain, papier, persil, pétrole, plastique, plâtre, plomb, poivre, pollen, respect,
        riz, sable, sang, savon, sel, smog, soleil, sommeil, soufre, sucre, tabac, thé, thym,
        tonnerre, trafic, uranium, velours, verglas, vinaigre, zinc]
    - all: {gender: feminine, countable: false}
      words: [argile, boue, bruine, brume, chaleur, chance, colle, confiance, confiture, crème,
        eau, électricité, encre, énergie, essence, faim, farine, fatigue, fierté, fraîcheur,
        fumée, glace, grêle, haine, herbe, honte, huile, humidité, laine, margarine, monnaie,
        moutarde, musique, nébulosité, neige, nourriture, paille, paix, patience, pluie,
        poudrerie, poussière, purée, rosée, rouille, santé, semoule, soie, soif, sueur, tendresse,
        tristesse, vaisselle, vapeur, viande]

    # No singular.
    - all: {gender: masculine, number: plural}
      words: [abats, agissements, aguets, alentours, appointements, arrérages, confins, décombres,
        dépens, ébats, environs, frais, gravats, honoraires, ossements, pourparlers, préparatifs,
        vivres]
    - all: {gender: masculine, number: plural, human: true}
      words: [gens]
    - all: {gender: feminine, number: plural}
      words: [affres, annales, archives, arrhes, calendes, condoléances, coordonnées, entrailles,
        fiançailles, fournitures, funérailles, intempéries, mathématiques, mœurs, obsèques,
        représailles, retrouvailles, ténèbres, vacances, victuailles]

    # Weather, nature and places.
    - all: {gender: masculine}
      words: [abîme, abri, affluent, amont, anticyclone, arc-en-ciel, archipel, astéroïde, astre,
        aval, avertissement, baromètre, bassin, blizzard, bocage, bord, bosquet, bourg, brasier,
        caillou, canal, canton, canyon, cap, carrefour, champ, chemin, ciel, climat, col,
        continent, cosmos, coteau, couchant, courant, crachin, cratère, crépuscule, cristal,
        cumulus, cyclone, dégagement, dégel, degré, delta, déluge, département, désert, détroit,
        diamant, district, éclair, ennuagement, ensoleillement, environnement, équateur, est,
        estuaire, étang, fjord, fleuve, flocon, flot, fossé, front, galet, gisement, glacier,
        glaçon, globe, golfe, gouffre, granit, grêlon, hameau, hémisphère, horizon, humidex, îlot,
        indice, lac, lagon, large, lieu, limon, littoral, marais, marécage, massif, maximum,
        méridien, météore, minerai, minéral, minimum, mistral, monde, mont, nord, nord-est,
        nord-ouest, nuage, océan, orage, ouest, ouragan, parc, passage, pays, paysage, pic,
        plateau, pôle, pré, précipice, quartier, ravin, rayon, réchauffement, récif, redoux,
        refroidissement, relief, rivage, roc, rocher, ruisseau, satellite, secteur, sédiment,
        séisme, sentier, site, sol, sommet, sous-sol, sud, sud-est, sud-ouest, talus, temps,
        terrain, territoire, terroir, thermomètre, torrent, tourbillon, tremblement, tropique,
        tsunami, typhon, univers, val, vallon, vent, verger, versant, village, volcan, zénith]
    - all: {gender: feminine}
      words: [accalmie, accumulation, agglomération, alerte, altitude, atmosphère, aurore,
        avalanche, averse, baie, banlieue, banquise, berge, bise, bourrasque, brise, campagne,
        canicule, capitale, cascade, caverne, chute, cime, cité, clairière, colline, comète,
        commune, congère, contrée, côte, couche, crête, crevasse, crue, dépression, dune,
        éclaircie, éclipse, écume, embellie, érosion, éruption, étoile, falaise, flaque, forêt,
        foudre, frontière, galaxie, gelée, giboulée, gorge, goutte, grisaille, grotte, houle, île,
        inondation, jungle, lagune, lande, latitude, lave, lisière, longitude, lueur, lumière,
        lune, mare, marée, marge, mer, météo, métropole, montagne, mousson, nappe, nature,
        normale, nuée, oasis, ombre, onde, ondée, orbite, péninsule, pente, perturbation, pierre,
        plage, plaine, planète, prairie, précipitation, presqu'île, pression, prévision,
        probabilité, province, rafale, région, rive, rivière, roche, savane, sécheresse, source,
        steppe, température, tempête, terre, tornade, toundra, tourmente, tramontane, vague,
        vallée, veille, vigilance, ville, visibilité, zone]

    # Animals and plants.
    - all: {gender: masculine}
      words: [agneau, aigle, âne, animal, arbre, arbuste, bambou, bec, bélier, bison, boeuf, bœuf,
        bouc, bouleau, bouquet, bourgeon, buisson, cactus, cafard, canard, castor, cèdre, cerf,
        cerisier, chacal, chameau, chat, chaton, chêne, cheval, chevreuil, chien, chiot, cochon,
        coq, coquelicot, coquillage, corail, corbeau, crabe, crapaud, crocodile, cygne, dauphin,
        dindon, dinosaure, dragon, écureuil, éléphant, épi, érable, escargot, essaim, faisan,
        faucon, feuillage, frelon, frêne, gazon, germe, gorille, grain, hamster, hérisson, héron,
        hêtre, hibou, insecte, jasmin, kangourou, lapin, laurier, léopard, lézard, lierre, lièvre,
        lilas, lion, loup, lys, mâle, mammifère, merle, microbe, moineau, moustique, mouton,
        muguet, museau, nid, oiseau, olivier, ours, palmier, panda, paon, papillon, parasite,
        pelage, perroquet, pétale, peuplier, phoque, pigeon, pin, pingouin, platane, poisson,
        pommier, poney, porc, pou, poulain, poussin, prédateur, rameau, rapace, rat, renard,
        reptile, requin, rhinocéros, rongeur, roseau, rosier, rossignol, sabot, sanglier, sapin,
        saule, serpent, singe, taureau, terrier, tigre, tilleul, tournesol, tronc, troupeau,
        vautour, veau, végétal, ver, zèbre]
    - all: {gender: feminine}
      words: [abeille, aile, algue, araignée, autruche, bactérie, baleine, bête, biche, branche,
        brebis, carapace, chatte, chauve-souris, chenille, chèvre, chienne, chouette, cigale,
        cigogne, coccinelle, colombe, coquille, corne, couleuvre, écaille, écorce, épine, espèce,
        faune, femelle, feuille, fleur, flore, fougère, fourmi, fourrure, gazelle, girafe, graine,
        grenouille, griffe, guêpe, haie, hirondelle, hyène, jument, larve, libellule, limace,
        lionne, loutre, marguerite, marmotte, méduse, meute, mouche, mouette, mousse, mule, oie,
        orchidée, ortie, panthère, patte, pelouse, perdrix, pie, plante, plume, poule, proie,
        puce, queue, racine, rose, ruche, sauterelle, sève, souche, souris, taupe, tige, tortue,
        truie, tulipe, vache, vigne, violette, vipère]

    # Food and restaurants.
    - all: {gender: masculine}
      words: [abricot, ail, aliment, ananas, anchois, apéritif, appétit, arôme, artichaut,
        assaisonnement, bar, beignet, bifteck, biscuit, bistro, bistrot, bocal, bol, bonbon,
        bouchon, bouillon, brocoli, brunch, buffet, burger, cabillaud, café, calmar, camembert,
        caramel, cassis, cassoulet, céleri, champagne, champignon, chou, chou-fleur, citron,
        cocktail, cognac, comptoir, concombre, condiment, cornichon, couscous, couteau, couvercle,
        couvert, croissant, croque-monsieur, cumin, curry, déjeuner, délice, dessert, digestif,
        dîner, épinard, fast-food, fenouil, festin, filet, flan, foie, four, fourneau, fruit,
        gâteau, gigot, gingembre, gluten, goût, goûter, gratin, gruyère, hamburger, hareng,
        haricot, homard, hors-d'œuvre, ingrédient, jus, kiwi, lardon, légume, macaron, maquereau,
        marron, melon, menu, mets, morceau, navet, oeuf, œuf, oignon, pamplemousse, pâté, pépin,
        petit-déjeuner, pichet, piment, pique-nique, plat, poireau, pois, poivron, pot,
        pot-au-feu, potage, potiron, poulet, pourboire, pruneau, pub, radis, ragoût, raisin,
        réfectoire, régal, régime, repas, restaurant, rhum, romarin, rôti, safran, saladier,
        sandwich, saucisson, saumon, self, sirop, snack, soda, soja, sorbet, souper, steak, sushi,
        thon, tire-bouchon, toast, ustensile, verre, vin, whisky, yaourt, yogourt]
    - all: {gender: feminine}
      words: [addition, amande, asperge, assiette, auberge, aubergine, avoine, baguette, banane,
        betterave, bière, boisson, bouchée, boulangerie, bouteille, brasserie, brioche, brochette,
        cacahuète, cafétéria, cafetière, calorie, cannelle, cantine, carafe, carotte, carte,
        casserole, céréale, cerise, charcuterie, châtaigne, choucroute, citrouille, clémentine,
        compote, conserve, côtelette, courge, courgette, crêpe, crevette, croûte, cuillère,
        cuillerée, cuisine, cuisson, datte, denrée, dinde, eau-de-vie, échalote, endive,
        entrecôte, entrée, épice, escalope, fève, figue, fondue, fourchette, fraise, framboise,
        frite, galette, gastronomie, gaufre, gorgée, gousse, grillade, groseille, huître, laitue,
        langouste, lasagne, lentille, levure, limonade, liqueur, louche, mandarine, mangue,
        marmite, mayonnaise, menthe, mie, miette, morue, moule, mûre, myrtille, noisette, noix,
        nouille, olive, omelette, orange, orge, pastèque, patate, pâte, pâtisserie, pêche, pincée,
        pistache, pizza, pizzeria, poêle, poire, pomme, pomme de terre, portion, protéine, prune,
        quiche, ratatouille, ration, recette, réservation, salade, sardine, sauce, saucisse,
        saveur, sole, soucoupe, soupe, spécialité, tarte, tartine, tasse, taverne, terrasse,
        terrine, théière, tisane, tomate, tranche, truffe, truite, vanille, vinaigrette, vitamine,
        volaille]

    # Buildings, furniture, clothes, tools and vehicles.
    - all: {gender: masculine}
      words: [abat-jour, accessoire, aéroport, aiguillage, amphithéâtre, anneau, appareil,
        appartement, aquarium, aqueduc, arc, arrêt, ascenseur, aspirateur, atelier, autel,
        autobus, autocar, avion, bac, bagage, bain, balai, balcon, ballon, banc, bandeau, barrage,
        barreau, bas, bateau, bâtiment, bâton, beffroi, berceau, béret, bidon, bijou, blouson,
        bonnet, bouclier, boulevard, boulon, bouton, bracelet, briquet, bureau, bus, cabinet,
        câble, cadeau, cadenas, cadran, cadre, camion, camp, camping, campus, canapé, canon,
        canot, capot, car, carburant, carreau, cartable, carton, casier, casino, casque, cendrier,
        centre-ville, cercueil, chalet, chantier, chapeau, char, chariot, château, chauffage,
        chauffe-eau, chausson, chemisier, chiffon, chœur, cigare, cimetière, ciseau, clocher,
        cloître, clou, coffre, coffret, coin, collant, collier, compartiment, congélateur,
        conteneur, convoi, cordon, corridor, costume, couloir, coussin, couvent, crochet, dépôt,
        diesel, divan, dôme, domicile, donjon, dortoir, drap, drapeau, drone, écrou, édifice,
        embouteillage, engin, engrenage, entrepôt, escabeau, escalier, essuie-glace, établi,
        étage, étui, évier, fauteuil, fauteuil roulant, fil, flacon, fouet, foulard, fourgon,
        foyer, frein, frigo, fronton, fusil, gant, garage, gilet, gobelet, gratte-ciel, grenier,
        grille-pain, guichet, guidon, gymnase, habit, hall, hamac, hangar, hélicoptère, hôpital,
        hospice, hôtel, hublot, immeuble, jardin, javelot, jean, jouet, kiosque, laboratoire,
        lacet, lampadaire, lavabo, lave-linge, lave-vaisselle, levier, lit, local, logement,
        logis, lustre, magasin, maillot, manoir, manteau, marteau, masque, mât, matelas, métro,
        meuble, micro-ondes, miroir, missile, monastère, monument, moteur, mouchoir, moulin, mur,
        musée, navire, nœud, objet, obus, oreiller, outil, palais, palier, panier, panneau,
        pantalon, paquebot, paquet, parapluie, parasol, pare-brise, pare-chocs, parfum, parking,
        parquet, pavé, pavillon, péage, peigne, péplum, perron, phare, pilier, pinceau, pistolet,
        piston, placard, plafond, plancher, pneu, poignard, pont, porche, port, portail,
        porte-avions, porte-clés, porte-monnaie, portefeuille, portemanteau, poteau, pressoir,
        puits, pull, pupitre, pyjama, quai, radiateur, rail, rasoir, râteau, rayonnage, récipient,
        réfrigérateur, refuge, rempart, réservoir, ressort, rétroviseur, réveil, revolver,
        rez-de-chaussée, rideau, robinet, rond-point, rouleau, ruban, sabre, sac, sachet, salon,
        sanctuaire, scooter, seau, sèche-cheveux, seuil, short, siège, slip, sofa, soulier,
        sous-marin, soutien-gorge, square, stade, store, studio, supermarché, tableau, tablier,
        tabouret, tapis, taxi, tee-shirt, temple, théâtre, tiroir, tissu, toit, tombeau, tonneau,
        torchon, tour, tournevis, tracteur, train, traîneau, tram, tramway, tricot, trottoir,
        tube, tunnel, tuyau, uniforme, vaisseau, vase, véhicule, vélo, vestiaire, vestibule,
        veston, vêtement, viaduc, vitrail, voile, voilier, volant, volet, wagon, yacht, zoo]
    - all: {gender: feminine}
      words: [abbaye, aiguille, allée, allumette, ambulance, ampoule, ancre, antenne, arche,
        ardoise, arène, arme, armoire, armure, autoroute, avenue, bague, baignoire, balance,
        balle, bande, banquette, baraque, barque, barre, barrière, basilique, batterie, béquille,
        bibliothèque, bicyclette, blouse, bobine, boîte, bombe, borne, botte, boucle, bouée,
        bougie, bouilloire, boule, boussole, boutique, braise, bretelle, brique, broche, brosse,
        brouette, bûche, cabane, cabine, cage, caisse, camionnette, canne, capuche, caravane,
        carrière, carrosserie, cartouche, caserne, casquette, cathédrale, cave, ceinture, cendre,
        céramique, chaîne, chaise, chambre, chandelle, chapelle, charpente, charrette, charrue,
        chaudière, chaussée, chaussette, chaussure, cheminée, chemise, cigarette, cire, citadelle,
        citerne, clé, clef, clinique, cloche, cloison, clôture, colonne, commode, corbeille,
        corde, couette, cour, couronne, couverture, cravate, cuisinière, culotte, cuve, dalle,
        demeure, dentelle, digue, douche, écharpe, échelle, écluse, écurie, église, enceinte,
        enseigne, épée, épicerie, épingle, éponge, estrade, étable, étagère, étincelle, étoffe,
        façade, fenêtre, ferme, ferraille, ficelle, flamme, flèche, flotte, fontaine, fonte,
        forteresse, fosse, frégate, fusée, galerie, garde-robe, gare, gouttière, grange, grenade,
        grille, grue, guirlande, hache, halle, hélice, horloge, housse, hutte, impasse, jupe,
        lame, lampe, lance, lanterne, lessive, librairie, lime, literie, locomotive, loge, loupe,
        lunette, machine, mairie, maison, malle, manette, manivelle, médaille, mine, montre,
        moquette, mosquée, moto, munition, muraille, navette, niche, palette, pancarte, pantoufle,
        paroi, passerelle, pédale, pelle, pendule, péniche, perceuse, perle, pharmacie, pièce,
        pile, pince, pipe, piscine, piste, place, planche, plaque, plate-forme, plateforme, poche,
        poignée, pompe, porcelaine, porte, porte-fenêtre, portière, poubelle, poudre, poulie,
        poupée, poussette, poutre, prison, pyramide, rame, rampe, remorque, résidence, résine,
        robe, roue, route, rue, ruelle, ruine, salle, sandale, scie, selle, semelle, serre,
        serrure, serviette, sirène, sonnette, statue, synagogue, table, tablette, tente, tirelire,
        toile, toilette, toiture, tombe, tondeuse, torche, trappe, tribune, trottinette, trousse,
        tuile, turbine, usine, valise, vanne, véranda, veste, villa, vis, vitre, vitrine, voie,
        voiture, voûte]

    # The body and health.
    - all: {gender: masculine}
      words: [abcès, abdomen, accouchement, antibiotique, anticorps, antidote, asthme, bras,
        cadavre, caillot, cancer, cerveau, cheveu, cholestérol, chromosome, cil, coeur, cœur,
        coma, comprimé, corps, cou, coude, crâne, dépistage, diabète, diagnostic, doigt, dos,
        embryon, épiderme, estomac, flanc, fœtus, gène, génome, genou, glucose, handicap,
        infarctus, intestin, malaise, médicament, menton, mollet, muscle, nerf, neurone, nez,
        nombril, odorat, œdème, oeil, œil, ongle, organe, organisme, orteil, os, pansement, pied,
        placebo, plasma, poignet, poil, poing, pouce, pouls, poumon, rein, remède, rhume,
        saignement, sein, sérum, sexe, sida, soin, souffle, sourcil, sourire, squelette, stress,
        symptôme, syndrome, talon, teint, thorax, torse, traitement, ulcère, vaccin, ventre,
        vertige, virus, visage]
    - all: {gender: feminine}
      words: [allergie, anémie, anesthésie, angine, artère, articulation, barbe, blessure, bouche,
        brûlure, cellule, chair, chevelure, cheville, chirurgie, cicatrice, crampe, cuisse, cure,
        dent, diarrhée, dose, douleur, drogue, enzyme, épaule, épidémie, fesse, fièvre, fracture,
        gélule, gencive, glande, greffe, grippe, grossesse, guérison, gueule, haleine, hanche,
        hémorragie, hépatite, hormone, hygiène, hypertension, infection, injection, insomnie,
        insuline, jambe, joue, langue, larme, lésion, lèvre, mâchoire, main, maladie, médecine,
        membrane, migraine, moelle, moustache, narine, nausée, nuque, ordonnance, oreille,
        ostéoporose, ouïe, pandémie, paralysie, paume, paupière, peau, perfusion, peste, pilule,
        piqûre, plaie, pneumonie, poitrine, posologie, prothèse, rage, ride, rougeole, salive,
        séquelle, seringue, silhouette, taille, tête, thérapie, thrombose, toux, tuberculose,
        tumeur, urine, veine, vertèbre, vessie, voix, vue]

    # Time and measures.
    - all: {gender: masculine}
      words: [ampère, an, anniversaire, août, après-midi, automne, avenir, avril, baril, bit,
        calendrier, carat, cent, centenaire, centième, centilitre, centime, centimètre, cl, cm,
        coucher, cycle, début, décembre, décibel, délai, dimanche, dixième, dl, dollar, double,
        été, euro, février, franc, futur, g, gigaoctet, gramme, hectare, hectopascal, hertz,
        hiver, horaire, instant, janvier, jeudi, joule, jour, juillet, juin, kg, kilo, kilogramme,
        kilomètre, kilopascal, kilowatt, km, l, lendemain, lever, litre, lundi, m, mai, mardi,
        mars, matin, mégaoctet, mégawatt, mercredi, mètre, mg, midi, mile, milieu, mille,
        millénaire, milliard, millier, milligramme, millilitre, millimètre, million, minuit, ml,
        mm, mois, moment, novembre, octet, octobre, pascal, passé, pixel, pourcentage, présent,
        printemps, quart, quintal, réveillon, samedi, semestre, septembre, siècle, soir, sou,
        tiers, trimestre, triple, vendredi, volt, watt, week-end, weekend, yen, zéro]
    - all: {gender: feminine}
      words: [année, aube, centaine, cinquantaine, date, décennie, demi-heure, dizaine, douzaine,
        durée, échéance, époque, ère, éternité, fin, fois, h, heure, journée, lieue, matinée,
        mi-temps, milliseconde, min, minute, moitié, nuit, once, paire, période, quarantaine,
        quinzaine, saison, seconde, semaine, soirée, soixantaine, tonne, trentaine, unité,
        vingtaine]

    # Office, computing, science and industry.
    - all: {gender: masculine}
      words: [accès, acide, adaptateur, affichage, agenda, aimant, algorithme, alliage, angle,
        annuaire, article, atome, attribut, audit, automate, avatar, axe, badge, barème, bilan,
        bloc, bloc-notes, blog, bogue, boîtier, bordereau, brevet, brouillon, bug, bulletin,
        cache, cahier, calcul, capteur, caractère, carnet, carré, catalogue, cercle, certificat,
        chapitre, chargeur, chiffre, chlore, circuit, classeur, clavier, clic, cliché, cobalt,
        code, coefficient, colis, colloque, combustible, commentaire, compilateur, composant,
        composé, compte, compte rendu, compte-rendu, compteur, cône, connecteur, contenu,
        correctif, courriel, crayon, critère, cube, curriculum, curseur, cursus, cylindre, débit,
        déchet, défaut, déploiement, dessin, devis, diagramme, diamètre, dictionnaire, dioxyde,
        dispositif, disque, document, domaine, dossier, e-mail, échantillon, écran, électron,
        élément, email, émetteur, en-tête, engrais, ensemble, envoi, essai, étain, exemplaire,
        fax, feutre, fichier, filtre, fluide, flux, format, formulaire, forum, fragment, fusible,
        gabarit, graphe, graphique, hélium, identifiant, index, indicateur, internet,
        interrupteur, intervalle, inventaire, isotope, journal, langage, laps, laser, lien,
        liquide, lithium, logiciel, logo, losange, mail, manuel, manuscrit, matériau, mécanisme,
        mémo, message, métal, méthane, micro, microphone, microscope, mode, modèle, modem, module,
        mot, mot de passe, mot-clé, neutron, nickel, niveau, nom, nombre, noyau, numéro, onglet,
        ordinateur, ordre, organigramme, oxyde, paragraphe, paramètre, pare-feu, périmètre,
        périphérique, périple, pesticide, phénomène, photon, plan, planning, point, polygone,
        polymère, portable, préavis, préfixe, principe, prisme, problème, procédé, processeur,
        processus, produit, profil, programme, projecteur, projet, protocole, proton, prototype,
        pseudo, quota, quotient, radar, rapport, ratio, réacteur, récepteur, rectangle, reçu,
        registre, relevé, rendez-vous, repère, répertoire, réseau, résultat, résumé, robot,
        routeur, scanner, schéma, script, segment, séminaire, signal, smartphone, sodium, solvant,
        sommaire, spam, spectre, stage, standard, stock, stylo, suffixe, support, symbole,
        système, tampon, taux, téléchargement, téléphone, télescope, terminal, test, texte, texto,
        théorème, ticket, timbre, titane, titre, total, transfert, transistor, triangle, trombone,
        tutoriel, type, vecteur, volume, web, wifi]
    - all: {gender: feminine}
      words: [adresse, agrafe, aire, alarme, algèbre, amplitude, analyse, annexe, anomalie,
        application, archive, arobase, astuce, balise, base, biologie, brochure, bulle,
        calculatrice, caméra, capsule, case, cassette, catégorie, charge, chimie, cible, cohorte,
        commande, configuration, connexion, console, constante, copie, courbe, densité, diagonale,
        diapositive, diode, disquette, donnée, électrode, électronique, ellipse, enveloppe,
        équation, erreur, étiquette, expérience, facture, fibre, fiche, figure, file, fonction,
        fonctionnalité, formule, fraction, fréquence, géométrie, gomme, gravité, hypothèse, icône,
        image, imprimante, inertie, information, informatique, instance, interface, latence,
        lettre, licence, ligne, liste, logique, maintenance, maquette, masse, matière, matrice,
        mécanique, médiane, mémoire, mesure, méthode, métrique, mise à jour, molécule, moyenne,
        norme, note, notice, notification, option, optique, orthographe, page, panne, parabole,
        parenthèse, particule, photo, photocopie, physique, procédure, propriété, puissance,
        règle, requête, réunion, rubrique, sauvegarde, science, séquence, série, session,
        signature, solution, somme, sonde, sphère, spirale, statistique, structure, substance,
        superficie, surface, syntaxe, synthèse, tâche, technique, technologie, télé, télécommande,
        télévision, tension, théorie, tolérance, touche, trajectoire, trame, tranchée,
        transaction, valeur, valve, variable, version, vidéo, virgule, vitesse, webcam]

    # Society, news, business, arts and sport.
    - all: {gender: masculine}
      words: [accident, accord, accordéon, achat, acompte, acte, actif, adieu, aéronef, agrément,
        album, alibi, amendement, appel, apport, appui, arbitrage, armistice, arrêté,
        arrondissement, art, asile, assaut, atout, attentat, avantage, aveu, avis, baccalauréat,
        bail, bal, ballet, banquet, baptême, basket, bataillon, bénéfice, besoin, bien, billet,
        blocus, bonus, budget, but, butin, cabaret, cachet, cambriolage, capital, carnaval,
        cartel, cas, cessez-le-feu, championnat, chant, chef-d'œuvre, chef-lieu, chèque, chevet,
        cinéma, cirque, clan, classement, clergé, clip, club, collectif, collège, combat, comité,
        commando, commerce, commissariat, communiqué, complot, comté, concert, concerto, concile,
        concours, conflit, congé, congrès, conseil, consensus, conservatoire, consortium,
        consulat, conte, contrat, contrôle, cortège, coup, couplet, cours, coût, couvre-feu,
        crédit, crime, culte, cyclisme, débat, décès, décor, décret, défi, déficit, défilé, délit,
        derby, devoir, dialogue, diocèse, diplôme, discours, dividende, divorce, doctorat,
        documentaire, dommage, don, doublé, drame, droit, duché, duel, duo, échange, échec, édit,
        effectif, embargo, empire, emploi, emprunt, engagement, enjeu, enlèvement, enseignement,
        entretien, épisode, équipage, escadron, espionnage, établissement, état, état-major,
        évènement, événement, examen, excédent, exercice, exil, exode, exploit, exposé, festival,
        feu, feuilleton, film, fisc, fléau, folklore, fonds, foot, football, forfait, gain, gala,
        golf, gouvernement, grade, groupe, guet-apens, handball, hebdomadaire, héritage, hockey,
        hold-up, hommage, hymne, impôt, incendie, incident, institut, instrument, intérêt,
        investissement, islam, jazz, jeu, judo, jugement, jury, krach, label, licenciement,
        litige, livre, livret, lobby, loisir, lot, loyer, luxe, lycée, magazine, maillon, mandat,
        manifeste, maquis, marathon, marché, mariage, marketing, massacre, match, média, meeting,
        ménage, métier, meurtre, ministère, monopole, montant, mythe, naufrage, non-lieu, opéra,
        orchestre, orgue, ouvrage, pacte, paiement, palmarès, panel, parlement, partenariat,
        parti, passeport, patrimoine, patronage, patronat, péché, peloton, penalty, permis,
        personnel, peuple, piano, placement, plaidoyer, plébiscite, podium, poème, portrait,
        poste, pourvoi, pouvoir, préjudice, prélèvement, prêt, privilège, prix, procès,
        procès-verbal, profit, progrès, propos, public, putsch, quatuor, quinquennat, quotidien,
        rabais, rachat, raid, rallye, rang, rap, rassemblement, recensement, récit, récital,
        record, recours, recueil, référendum, refrain, régiment, règlement, règne, relais,
        remaniement, remboursement, rendement, renfort, reportage, revenu, rite, rituel, rock,
        rôle, roman, royaume, rugby, sacrifice, salaire, saxophone, scandale, scénario, score,
        scrutin, séjour, sénat, septennat, serment, service, ski, slalom, slogan, solde, sondage,
        sonnet, sort, spectacle, sponsor, sport, sprint, statut, subside, suffrage, suicide,
        surplus, sursis, syndicat, synode, tambour, tarif, témoignage, tennis, terrorisme,
        testament, tir, tirage, tome, tourisme, tournage, tournoi, traité, trajet, transport,
        travail, trésor, tribunal, trio, triomphe, trône, trophée, verdict, vers, veto, viol,
        violon, violoncelle, visa, vol, volley, vote, voyage]
    - all: {gender: feminine}
      words: [académie, action, activité, actualité, administration, affaire, affiche, agence,
        agriculture, aide, alliance, allocation, ambassade, amende, amnistie, annonce, anthologie,
        aquarelle, armée, arrestation, assemblée, association, assurance, attaque, audience,
        autorité, aventure, bagarre, baisse, ballade, banque, bataille, bible, biographie,
        bourgeoisie, bourse, boxe, brigade, candidature, catastrophe, censure, cérémonie, chanson,
        charte, chasse, chorale, chorégraphie, chronique, circonscription, classe, clause,
        clientèle, coalition, collection, colonie, comédie, commission, communauté, compagnie,
        compétition, concurrence, conférence, conquête, consigne, constitution, contre-attaque,
        contrebande, controverse, convention, coopérative, cotisation, coupe, course, coutume,
        créance, crise, critique, croisade, croisière, croissance, culture, danse, déclaration,
        défaite, défense, délégation, demande, demi-finale, démission, démocratie, dépêche,
        dépense, déroute, dette, devise, dictature, diplomatie, direction, discipline, doctrine,
        dot, douane, dynastie, école, économie, édition, éducation, élection, élite, embauche,
        embuscade, émeute, émission, enchère, encyclopédie, enquête, entreprise, épargne, épopée,
        épreuve, équipe, escadre, escalade, escale, escorte, escrime, estampe, ethnie, étude,
        excursion, exposition, fable, faculté, faillite, famille, famine, fanfare, fédération,
        fête, fiction, filiale, filière, finale, finance, firme, flûte, foi, foire, formation,
        fortune, foule, franchise, fraude, fresque, fusillade, garantie, garnison, gendarmerie,
        gestion, gravure, grève, guérilla, guerre, guitare, gymnastique, harpe, hausse,
        hiérarchie, histoire, hypothèque, idéologie, idole, indemnité, industrie, infanterie,
        inflation, institution, interview, intrigue, junte, justice, leçon, lecture, légende,
        légion, législature, ligue, littérature, liturgie, livraison, location, loi, loterie,
        lutte, main-d'œuvre, majorité, manche, manifestation, manœuvre, marchandise, marine,
        marque, mélodie, messe, milice, minorité, mission, moisson, monarchie, morale, mosaïque,
        municipalité, mutuelle, natation, nation, négociation, noblesse, noce, nouvelle, oeuvre,
        œuvre, offensive, offre, olympiade, opposition, organisation, paie, parade, parodie,
        paroisse, partie, patrie, patrouille, pègre, peine, peinture, pension, pénurie,
        performance, perte, pétition, philosophie, plaidoirie, plainte, poésie, polémique, police,
        politique, population, préfecture, presse, prière, prime, production, profession,
        promotion, propagande, prophétie, prose, publication, publicité, radio, rançon, randonnée,
        récolte, réforme, régie, relance, religion, remise, rencontre, rente, rentrée, république,
        retraite, révolte, révolution, revue, richesse, rime, rumeur, saga, sanction, satire,
        scène, sculpture, séance, secte, sécurité, société, sonate, sortie, souveraineté,
        start-up, stratégie, subvention, symphonie, tactique, taxe, thèse, tournée, tradition,
        tragédie, trêve, tribu, trilogie, trompette, troupe, tutelle, union, université, urne,
        vendange, vente, victoire]

    # Other things, and abstract nouns.
    - all: {gender: masculine}
      words: [abandon, abattement, abord, abrégé, abus, accent, accomplissement, accroc,
        accroissement, accueil, acquis, acronyme, adage, adjectif, adverbe, aéroclub, affront,
        affût, âge, agrandissement, agrégat, aïkido, ajout, alambic, alcali, aléa, alinéa,
        allemand, aller, aller-retour, alphabet, alto, amalgame, amas, aménagement, amiante,
        amphi, anachronisme, ancrage, anglais, anonymat, antécédent, anticoagulant, antre,
        apanage, aparté, aperçu, aplomb, apogée, apostolat, apparat, appât, appendice,
        apprentissage, après-guerre, arabe, archétype, argument, arpent, arrière, arrière-plan,
        arsenal, artefact, artifice, artisanat, ascendant, aspect, asphalte, assemblage,
        astérisque, atlas, atoll, attelage, attirail, attrait, augure, auvent, avant, avant-goût,
        avant-propos, avènement, axiome, azur, bagne, bahut, baiser, baluchon, banjo, baobab,
        barbecue, barillet, bas-relief, basalte, baseball, bazar, belvédère, bémol, bénévolat,
        berlingot, biais, bibelot, biberon, bief, bien-être, billard, biotope, bitume, bivouac,
        blâme, blanc, blason, bleu, bolide, bond, boom, boulet, boulot, bouquin, bourdon, bout,
        boycott, brassard, bricolage, brin, broc, brouhaha, bruit, bûcher, bulbe, bulldozer,
        bungalow, bunker, buste, cabanon, cachot, caddie, cafouillage, caisson, calcaire, calepin,
        calibre, calice, calvaire, campanile, canevas, canoë, cantique, canular, capitole,
        caprice, capuchon, cargo, carillon, carrelage, carrosse, carrousel, casting, catamaran,
        catch, cauchemar, caveau, cellier, centre, cep, cerf-volant, chagrin, chaînon, chaland,
        châle, chalumeau, chambranle, chandail, chandelier, change, changement, chaos, chapelet,
        chapiteau, charme, châssis, châtiment, chaudron, chaume, chenal, chevron, chic, chignon,
        chinois, choc, choix, cintre, clapet, clavecin, climatiseur, cliquetis, clone, cocon,
        codec, coing, collectivisme, coloris, combiné, comble, commencement, commun, compas,
        complément, complet, complexe, compliment, comportement, composite, compost, compromis,
        concentré, concept, condensé, conduit, confluent, confort, conglomérat, constat, contact,
        contexte, contingent, continuum, contour, contraire, contraste, contrefort, contrepoids,
        contretemps, cookie, cor, cornet, corpus, corset, costard, côté, cotylédon, couple,
        courroux, court, court-métrage, cran, crépi, creuset, creux, cri, cricket, croquis,
        crustacé, cuirassé, cumul, cutter, dallage, damier, danger, dard, dé, débarras, déblai,
        débouché, débris, décalage, déchaînement, déclic, déclin, décompte, découvert, dédain,
        dédale, dégât, dégoût, dehors, délire, démarrage, démenti, demi, demi-tour, déni, denier,
        dénouement, départ, dépit, déplacement, dérapage, dérivé, désaccord, désarroi, désastre,
        désaveu, descriptif, déséquilibre, désespoir, design, désir, désordre, dessein, dessous,
        dessus, destin, détail, déterminant, détour, deuil, développement, diadème, dialecte,
        diaphragme, différend, diktat, dilemme, dinar, diptyque, direct, disco, discrédit, dock,
        dogme, dojo, dolmen, domino, dossard, doute, drain, duvet, écart, échafaud, échelon,
        échiquier, écho, éclat, écrin, écrit, écueil, écusson, effet, effluve, effort, effroi,
        égard, égout, élan, élixir, éloge, émail, emballage, embarras, emblème, embranchement,
        émoi, empan, emplacement, encart, encens, enclos, endroit, enduit, enfer, énoncé,
        entonnoir, entourage, entracte, entrain, entraînement, entrepont, envers, envol, épilogue,
        équilibre, équinoxe, équipement, équivalent, escarpin, escompte, espace, espagnol, espoir,
        esprit, essor, étal, étalon, étau, étendard, éther, être, étrier, éveil, excès, excipient,
        exemple, exposant, extérieur, externat, extrait, exutoire, fac-similé, face-à-face, fagot,
        faisceau, fait, faîte, fanion, fantasme, fantôme, fard, fardeau, faubourg, fauve, fémur,
        fiasco, fief, figuier, filament, filon, firmament, flair, flambeau, flash, fleuret,
        fleuron, florin, fluor, folio, fonctionnement, fond, fondement, forage, fort, fortin,
        fossile, foutoir, fracas, franc-parler, français, fret, friand, frisson, fuseau, fût,
        gâchis, gadget, gag, gage, gaillard, galion, galon, galop, gang, gardiennage, gaspillage,
        genre, geste, geyser, ghetto, gîte, glaive, gland, glas, glossaire, gond, gong,
        goutte-à-goutte, gouvernail, gradin, graffiti, graphite, gré, grec, grès, grief, gris,
        groin, gué, guépard, guet, guignol, halo, hameçon, harem, harnais, harpon, hasard,
        hashtag, haut, haut-parleur, hautbois, havre, hébergement, hématome, heurt, hexagone,
        hiéroglyphe, hippodrome, hippopotame, hobby, hochet, honneur, houblon, hub, hydroxyde,
        iceberg, idéal, idéogramme, idiome, if, igloo, imaginaire, immobilier, impact, imper,
        impératif, imprévu, imprimé, inceste, incipit, inconvénient, indicatif, infini, infinitif,
        inhibiteur, insecticide, insigne, instinct, intérieur, interlude, intermède, internat,
        interrogatoire, intitulé, invertébré, iode, ion, iris, isthme, italien, itinéraire,
        ivoire, jade, jaguar, jalon, japonais, jargon, jaune, jet, jeton, job, joint, jonc, joug,
        joyau, jubilé, jumelage, jupon, karaté, kayak, képi, kérosène, kimono, kit, kyste, labeur,
        labyrinthe, laissez-passer, lambeau, lambris, lancement, lapsus, larcin, larynx, lasso,
        latex, latin, lavis, legs, leitmotiv, lest, leurre, lexique, liège, lieu-dit, limbe, lin,
        linceul, lingot, linteau, listing, lobe, long, long-métrage, loquet, loto, lotus, luth,
        lynx, macadam, magma, magnésium, magot, maillet, maintien, mal, malentendu, malheur,
        malus, mammouth, manège, manga, manganèse, manque, marc, marqueur, mas, master, mastic,
        mausolée, mécano, mécénat, médaillon, mégot, mélange, mélodrame, mémorial, menhir,
        mensonge, mental, mépris, merci, merisier, mérite, mica, microcosme, mil, mille-feuille,
        mime, minaret, miracle, mirador, mirage, mitan, mixeur, mobile, mollusque, monolithe,
        monologue, monoxyde, monstre, moral, morse, mortier, motel, motif, motocross, moût,
        mouvement, moyen, moyeu, mulet, muret, murmure, musc, myocarde, mystère, narcisse, néant,
        nectar, néerlandais, négoce, nénuphar, néon, neutre, nitrate, noir, noyer, nu, numéraire,
        nylon, obélisque, objectif, observatoire, obstacle, octogone, octroi, office, oléoduc,
        opus, oracle, oratoire, orbe, ordinaire, orgueil, original, orme, orphelinat, oubli,
        ouï-dire, ourlet, outrage, ovale, ovni, ovule, pack, paddock, paillasson, pair, palace,
        palan, pamphlet, panache, pancréas, panorama, panthéon, paquetage, paracétamol, parachute,
        paradigme, paradis, paradoxe, parallèle, parapet, paravent, parchemin, parcours,
        pardessus, pardon, pari, parler, partage, parterre, participe, parvis, pas, passe-temps,
        passif, pastel, pastis, patin, patio, patois, patronyme, pâturage, pavot, pédoncule,
        pénis, pensionnat, pentagone, péril, permafrost, pétard, pétrin, peuplement, phénix,
        phonème, phosphate, phosphore, pictogramme, pied-à-terre, piège, pieu, pignon, pilon,
        pilotis, piquet, piton, pivot, plaid, plaisir, plancton, planeur, plant, platine, plein,
        pli, pluriel, plutonium, podcast, poids, poison, poker, polar, polo, polyester, pommeau,
        ponton, pore, porte-à-porte, portique, portugais, postulat, potager, potassium, potentiel,
        pouf, poulailler, pourtour, préalable, préambule, préau, précédent, prêche, préjugé,
        prélude, prénom, presbytère, prestige, prétexte, prieuré, primate, principal, privé,
        prodige, profilé, prologue, pronom, pronostic, propane, prospectus, protectorat, proverbe,
        psaume, puzzle, pylône, quadrilatère, quartz, questionnaire, quiproquo, quiz, quorum,
        rabot, raccourci, racket, radeau, radium, raffut, ragot, raisonnement, ralenti, ramadan,
        ranch, rappel, rapt, ravage, ravitaillement, rayonnement, rebond, rebord, rebut, recel,
        recoin, recto, rectorat, recul, réel, reflet, réflexe, reflux, refus, regain, regard,
        reggae, regret, rejet, relâchement, relent, reliquaire, reliquat, remake, remblai,
        remords, remous, remue-ménage, renne, renom, renouveau, renseignement, renvoi, repaire,
        répit, repli, report, repos, reproche, réquisitoire, résidu, résineux, ressac, ressenti,
        reste, retable, retard, retentissement, retour, retrait, rêve, réverbère, revers,
        revêtement, rhizome, ricochet, rire, risque, rivet, rodéo, rond, rouage, rouble, rouge,
        rouge-gorge, rubis, rucher, russe, rythme, sabbat, sacre, sacrement, safari, salariat,
        salut, sanglot, saphir, sarcasme, sarcophage, sas, satin, saut, savoir, savoir-faire,
        scalpel, sceau, sceptre, schiste, scoop, scorpion, scrupule, secours, secret, secrétariat,
        seigle, sens, sentiment, sérail, sermon, serre-tête, set, sevrage, shampoing, show, sigle,
        signe, silence, silex, silicium, sillage, sillon, silo, single, singulier, sketch,
        snowboard, socle, solfège, solo, solstice, sombrero, sommier, son, sonar, songe,
        sortilège, soubresaut, souci, soufflet, souhait, soupçon, soupir, soupirail, sous-main,
        souterrain, soutien, souvenir, spa, spécimen, sperme, spot, stand, statu quo, stéréotype,
        stéthoscope, stigmate, stimulus, stop, stratagème, stuc, style, subjonctif, substantif,
        substitut, substrat, suc, succès, suivi, sujet, sulfate, supplément, supplice, surcoût,
        surcroît, surf, surnom, sursaut, survol, suspense, swing, syllabus, synonyme, synopsis,
        tabernacle, tabou, tacle, tact, tag, talent, talisman, tamis, tandem, tango, tanin, tank,
        tapage, tarmac, tartre, tas, taudis, téléfilm, télégramme, télégraphe, téléphérique,
        tempérament, tempo, tentacule, terme, terre-plein, terreau, tertre, tête-à-tête, thème,
        thriller, tibia, tilde, tissage, titrage, toboggan, tocsin, tollé, ton, tonus, top,
        toponyme, tort, totem, tourment, tournant, tourniquet, tracé, tract, trait, transept,
        transit, trapèze, traquenard, traumatisme, travelling, travers, trèfle, treillis,
        tremplin, trépas, trépied, tréteau, treuil, tri, tribut, tricycle, trident, triptyque,
        troc, tronçon, trot, trou, trouble, trousseau, truc, tuba, tuf, tumulte, tumulus, turban,
        tweet, ultimatum, ultrason, urètre, usage, utérus, va-et-vient, vacarme, vaudeville,
        vélodrome, venin, ventricule, verbe, vernis, verrou, verset, verso, vert, vertébré,
        vestige, vibrato, vice, vide, vignoble, vinyle, violet, virage, vis-à-vis, viseur, vivier,
        vocable, vocabulaire, vœu, voilage, voisinage, voltage, vortex, vrac, western, xylophone,
        yoga, zèle, zeste, zigzag, zodiaque, zoom]
    - all: {gender: feminine}
      words: [abondance, abscisse, absence, abside, accolade, acné, acoustique, acropole,
        adhésion, aéronautique, affection, affluence, agonie, aisance, aisselle, alcôve,
        allégorie, allure, allusion, alternative, alvéole, amarre, ambiance, ambition, âme,
        amélioration, amertume, amitié, amorce, amphore, ampleur, amulette, anagramme, analogie,
        anarchie, anatomie, ancienneté, anecdote, angoisse, anguille, anode, anse, antilope,
        antiquité, anxiété, aorte, apnée, apocalypse, apologie, apostrophe, apothéose, apparence,
        applique, approche, aptitude, arbalète, arcade, archéologie, ardeur, arête, aristocratie,
        arithmétique, armature, arnaque, arrivée, artillerie, asphyxie, aspirine, assise,
        astrologie, asymétrie, attache, atteinte, attente, attention, attitude, aubaine, audace,
        augmentation, aumône, auréole, autobiographie, automobile, autonomie, autopsie, avance,
        avancée, avant-garde, avarice, avarie, bâche, baignade, baïonnette, balade, balafre,
        balistique, balustrade, bandoulière, bannière, barricade, bascule, basse, bassine,
        bastide, bâtisse, batte, battue, bauxite, bavure, beauté, bécasse, bêche, belote, benne,
        berceuse, bergerie, berline, besace, besogne, bêtise, biodiversité, biomasse, biopsie,
        biosphère, blague, blancheur, boiserie, bonbonne, bonté, bordure, bosse, botanique,
        bouffée, bourgade, bourrade, bousculade, bouse, braderie, brasse, brassée, bravoure,
        brèche, brève, bribe, bride, brindille, broderie, bronchite, broussaille, brousse,
        bruyère, buanderie, buée, bure, bureaucratie, buse, butte, cabale, cachette, cadence,
        cagnotte, cagoule, caille, calanque, cale, calèche, calomnie, calotte, calvitie, came,
        camisole, camomille, candeur, cannelure, canonnade, canopée, cantate, capacité, cape,
        capote, carabine, caractéristique, carcasse, caresse, cargaison, caricature, carie,
        carlingue, carpe, carrure, cataracte, cathode, cause, caution, cavalcade, cavale, cécité,
        cène, certitude, césure, chaire, chaloupe, chamade, chapelure, charade, chaumière, chaux,
        chevauchée, chicane, chicorée, chimère, chlorophylle, chope, chose, chronologie,
        circonstance, circulation, cithare, citoyenneté, civière, clairvoyance, clameur, claque,
        clarinette, clarté, clique, cloque, cohue, coiffe, coiffure, colère, colique, collecte,
        collégiale, colonnade, combe, combinaison, combine, commanderie, communication, communion,
        comparaison, compétence, composante, comptine, conclusion, concorde, condition, conduite,
        conjoncture, connaissance, conque, conscience, conséquence, consommation, consonne,
        construction, contrainte, contrariété, contrebasse, contrefaçon, contrepartie,
        conversation, coque, coqueluche, cornemuse, corniche, corolle, corvée, cosse, cote, cotte,
        coulée, couleur, coulisse, coupole, coupure, courbure, courroie, courtoisie, couvée,
        craie, crainte, crasse, création, crèche, crémaillère, crevaison, crinière, crique, croix,
        crosse, croupe, cruauté, crypte, cuirasse, culasse, curiosité, cuvée, cymbale, dague,
        datation, débâcle, débandade, débauche, décalcomanie, décharge, déchirure, décision,
        découpe, découverte, décrue, dédicace, définition, dégringolade, démarche, demie, denture,
        dépouille, déprime, dérive, dérobade, descendance, descente, description, desserte,
        destination, destinée, détente, détresse, devanture, déveine, devinette, dialectique,
        dialyse, diaspora, diatribe, diète, différence, difficulté, dimension, discorde,
        discussion, disette, disgrâce, dispense, dispute, dissertation, distance, division,
        dominante, donne, dorure, doublure, douceur, dragée, drague, draperie, droite, dynamique,
        dynamite, ébauche, ébène, écharde, écope, écoute, effigie, égalité, égide, égratignure,
        élégie, embarcation, embouchure, embrouille, émeraude, émotion, empoignade, empreinte,
        emprise, enclave, enclume, encoche, encolure, enfilade, enflure, énigme, enjambée,
        enluminure, entaille, entame, entente, entité, entorse, entraide, entrave, entrefaite,
        entrevue, envergure, envie, éolienne, épaisseur, épave, épilepsie, épitaphe, épithète,
        épître, épouvante, équerre, éraflure, escarmouche, escarpe, espadrille, esplanade,
        esquisse, esthétique, estime, estocade, étamine, étape, étendue, éthique, étourderie,
        étreinte, étrenne, étuve, étymologie, euphorie, euthanasie, évidence, évolution,
        exception, excuse, exégèse, exigence, existence, expertise, explication, explosion,
        expression, fac, face, facette, façon, faiblesse, faïence, faille, fange, fantaisie,
        farandole, farce, faucille, faute, faveur, fécule, feinte, fêlure, fente, fermeté,
        fermeture, ferveur, fibule, figurine, fiole, fissure, flambée, flânerie, fluctuation,
        folie, fonderie, force, forge, forme, fouille, foulée, fourche, fournaise, fournée,
        fourrière, foutaise, franc-maçonnerie, frange, frappe, fratrie, frayeur, friandise,
        friche, fringale, fripe, fronde, fugue, fuite, fureur, futaie, gâchette, gaffe, gaieté,
        gaine, galère, gamme, gangrène, garrigue, gauche, gaze, gêne, génération, genèse,
        génétique, gentillesse, gerbe, gifle, gigue, girouette, glaise, glissade, gloire, glose,
        gondole, gouache, goupille, gourde, gourmandise, grâce, grammaire, grandeur, grappe,
        gratitude, grimace, grogne, grosseur, grossièreté, guinguette, habileté, habitude,
        hallebarde, halte, hampe, hanse, hantise, harangue, harmonie, hâte, hauteur, hécatombe,
        hégémonie, hémoglobine, hérésie, hermine, hernie, herse, heuristique, honnêteté, horde,
        horreur, hotte, houille, huée, humanité, humeur, hydre, hyperbole, hypocrisie, hystérie,
        idée, identité, idylle, illusion, imagerie, imagination, importance, imposture,
        impression, impureté, incise, infamie, influence, infortune, initiative, injure,
        injustice, inquiétude, insulte, intégrale, intelligence, intendance, intention, intuition,
        invective, invitation, ironie, issue, ivresse, jachère, jalousie, jante, jaquette, jarre,
        jauge, jetée, jeunesse, joie, jonquille, joute, jugeote, jumelle, jurisprudence, kermesse,
        kyrielle, lacune, laideur, laisse, lamelle, lancée, lanière, laque, largesse, largeur,
        latte, lavande, légèreté, lenteur, lèpre, léthargie, levée, liaison, liane, liasse,
        liberté, liesse, lignée, limite, limousine, linguistique, lisse, litanie, livrée,
        logistique, longe, longueur, louange, loyauté, lubie, lucarne, luge, luzerne, lyre, mafia,
        magie, magistrature, maigreur, maille, mainmise, maîtrise, majesté, majuscule, malaria,
        malchance, malice, mallette, mamelle, mandoline, mangrove, manie, manière, manne,
        manoeuvre, mansarde, mappemonde, marche, marelle, marina, marionnette, marmelade, marne,
        mascarade, mascotte, massue, masure, matraque, méchanceté, mèche, mégalopole, mélancolie,
        mêlée, mélisse, menace, ménopause, menotte, mention, méprise, meringue, merveille,
        mésange, mésaventure, métallurgie, métamorphose, métaphore, métaphysique, météorite,
        meule, microfiche, mimique, minceur, minuscule, mire, mise, misère, mitraille, mitre,
        mixture, mobylette, modalité, modestie, moiteur, molaire, monographie, monotonie, montée,
        moraine, morgue, morphine, morsure, mort, motte, moue, mouture, mue, multitude, muqueuse,
        muse, myopie, myriade, mythologie, nacelle, nacre, nage, nageoire, naissance, naïveté,
        natte, nébuleuse, nécessité, nécropole, nef, nervure, netteté, névrose, nicotine,
        noirceur, nomenclature, nostalgie, notion, notoriété, nouveauté, noyade, nuance, nuisance,
        nymphe, obole, observation, occasion, occurrence, octave, ode, odeur, odyssée, offense,
        offrande, ogive, oligarchie, opale, opération, opérette, opinion, orée, orgie, origine,
        ossature, otarie, ouate, outre, ouverture, ovation, pagaie, pagaille, pagode, paillote,
        pâleur, palissade, palme, palmeraie, panacée, panique, panoplie, paranoïa, parcelle,
        parcimonie, parenté, paresse, parka, parole, part, parure, passion, pastille, patinoire,
        pâture, pause, pauvreté, paye, pédagogie, pelote, peluche, pénombre, pensée, pépinière,
        pépite, percée, perche, péripétie, périphérie, permission, perruque, personnalité,
        perspective, pesanteur, pesée, peuplade, peur, phalange, phase, phonétique, phrase, piété,
        pieuvre, pinède, pinte, pioche, pique, pirogue, pitié, pivoine, plaisanterie, plaquette,
        plèbe, pléiade, plinthe, plongée, plupart, poigne, pointe, polyphonie, pommade, ponte,
        popote, portée, pose, position, possibilité, posture, potence, poterne, poudrière,
        pourriture, poursuite, poussée, praline, pratique, préface, préférence, prémisse,
        présence, présidentielle, preuve, primaire, primeur, principauté, priorité, prise,
        problématique, profondeur, progéniture, promenade, promesse, proportion, proposition,
        propreté, prostate, proue, prouesse, prudence, prunelle, psychanalyse, psychiatrie,
        psychose, puanteur, puberté, pudeur, pulpe, punaise, pureté, purge, quadrature, qualité,
        quantité, querelle, question, quête, quille, quincaillerie, quinte, quote-part, rade,
        radiographie, rafle, raideur, raie, rainure, raison, rallonge, ramure, rancœur, rancune,
        rangée, rapine, raquette, rareté, rascasse, rate, rature, rayure, razzia, réaction,
        réalité, rébellion, recharge, recherche, rechute, réciproque, réclame, récompense,
        reconnaissance, rectitude, redevance, redite, réduction, référence, réflexion, refonte,
        régate, régence, relâche, relation, relève, relique, reliure, remarque, remontée,
        remontrance, rengaine, renommée, réplique, réponse, réprimande, reprise, réputation,
        réserve, responsabilité, ressource, retenue, retombée, retouche, réussite, revanche,
        ribambelle, rigole, rigueur, ripaille, riposte, risée, ristourne, ritournelle, rixe,
        robotique, rocade, rocaille, romance, ronce, ronde, rondeur, rosace, rotonde, rotule,
        rougeur, roulotte, roupie, routine, royauté, ruade, ruée, rupture, ruse, saccade, sacoche,
        sacristie, sagesse, saignée, saillie, saisie, salamandre, saleté, saline, salve, sangle,
        sangsue, sape, satiété, saumure, scierie, sciure, sclérose, secousse, sensation, senteur,
        sérénade, serpe, serpillière, sidérurgie, sieste, signalétique, signification, silice,
        simagrée, sinécure, situation, sobriété, solitude, solive, sommation, sonnerie, sorte,
        sottise, soude, soudure, souffrance, souillure, soupape, soupente, soutane, soute,
        spatule, splendeur, spore, stèle, strate, strophe, stupeur, suite, superbe, supercherie,
        supplique, surcharge, surdité, surenchère, sûreté, surprise, survenue, survie, suture,
        syllabe, symbiose, symbolique, sympathie, syncope, synergie, tache, tanière, tape,
        tapisserie, tare, teinte, teinture, télégraphie, tenaille, tendance, teneur, tentative,
        tenture, tenue, terreur, thématique, tiédeur, tignasse, tique, tirade, toge, toison, tôle,
        tombée, tombola, tonnelle, topographie, toque, torpeur, torpille, torsade, touffe, toupie,
        tourbe, tourelle, tournure, toxine, trace, trachée, trahison, traîne, traînée, traite,
        transe, transhumance, travée, traverse, traversée, treille, trempe, trempette, tresse,
        tringle, trique, trombe, trompe, trouée, trouvaille, truelle, tuerie, tunique, turpitude,
        typographie, tyrannie, urgence, urticaire, usure, utilisation, utopie, valse, variante,
        varicelle, variété, vasque, veillée, vendetta, ventouse, venue, verdure, verge, vergue,
        vérité, vermine, verrière, verrue, vertu, verve, vésicule, vidange, vie, vieillesse,
        vielle, vigie, vignette, vigueur, villégiature, viole, violence, virée, virole, visée,
        visière, vision, visite, vogue, voirie, volée, volière, volonté, volte-face, voltige,
        volupté, volute, voyelle, vrille, xénophobie, zizanie]

    # Exceptions to the endings that give a gender, where not listed above.
    - all: {gender: masculine}
      words: [antrustion, azoture, magnétocassette, mi-bas, mi-lourd, mort-vivant, pipe-line,
        terre-neuve, tête-à-queue, bastion, casse-noisette, cation, granité, himation, karité, lepture,
        précipité, quartette, quintette, sextette]
    - all: {gender: feminine}
      words: [anagramme, arrière-garde, bégum, épigramme, grand-voile, hypallage, passerage, saxifrage,
        solidage, surboum]

    # The same in the plural.
    - all: {paradigm: invariable}
      words: [abat-jour, après-midi, avant-propos, bien-être, cessez-le-feu, chauffe-eau, cl, cm,
        croque-monsieur, dl, face-à-face, g, goutte-à-goutte, gratte-ciel, grille-pain, h, ha,
        hold-up, hors-d'œuvre, hors-jeu, kg, km, l, laissez-passer, lave-linge, lave-vaisselle, m,
        mg, mi-temps, min, ml, mm, nord-est, nord-ouest, ouï-dire, pare-brise, pare-feu,
        pied-à-terre, porte-à-porte, porte-monnaie, porte-parole, pot-au-feu, remue-ménage,
        rendez-vous, rez-de-chaussée, sans-abri, savoir-faire, serre-tête, sous-main, start-up,
        statu quo, sud-est, sud-ouest, tête-à-tête, va-et-vient, vis-à-vis, volte-face]

    # No feminine form.
    - all: {paradigm: ungendered, fixed: true}
      words: [bandit, baryton, bébé, bourreau, cardinal, clown, colon, cow-boy, curé, démon, émir,
        escroc, fantassin, gangster, gars, gens, gentleman, imam, individu, lord, mannequin, mari,
        marin, matelot, mec, ménestrel, monseigneur, nourrisson, prélat, seigneur, shérif, ténor,
        troubadour, tyran, valet, vizir, voyou]

    # Both words agree.
    - all: {paradigm: pair}
      words: [aide-comptable, aide-éducateur, aide-soignant, aller-retour, beau temps, beau-frère,
        beau-père, belle-fille, belle-mère, belle-sœur, bloc-notes, centre-ville, cerf-volant,
        chauve-souris, chef-lieu, chou-fleur, compte rendu, compte-rendu, court-métrage, état-major,
        fauteuil roulant, franc-maçonnerie, franc-parler, garde-côte, grand-mère, grand-parent,
        grand-père, long-métrage, mot-clé, petit-déjeuner, petit-enfant, petit-fils, petite-fille,
        plate-forme, porte-fenêtre, procès-verbal, quote-part, rond-point, rouge-gorge, sage-femme,
        sapeur-pompier]
    - words:
        monsieur: {feminine plural: mesdames}
    - columns: [plural]
      words:
        aïeul: [aïeux]
        barman: [barmen]
        bonhomme: [bonshommes]
        ciel: [cieux]
        fac-similé: [fac-similés]
        gentilhomme: [gentilshommes]
        gentleman: [gentlemen]
        guet-apens: [guets-apens]
        haut-parleur: [haut-parleurs]
        lieu-dit: [lieux-dits]
        madame: [mesdames]
        mademoiselle: [mesdemoiselles]
        mille-feuille: [mille-feuilles]
        monseigneur: [messeigneurs]
        monsieur: [messieurs]
        oeil: [yeux]
        œil: [yeux]
        penny: [pence]
        pique-nique: [pique-niques]
        social-démocrate: [sociaux-démocrates]
        soutien-gorge: [soutiens-gorge]
        terre-plein: [terre-pleins]
    - columns: [feminine]
      words:
        abbé: [abbesse]
        ambassadeur: [ambassadrice]
        Andalou: [Andalouse]
        âne: [ânesse]
        archiduc: [archiduchesse]
        assesseur: [assesseure]
        auteur: [autrice]
        barman: [barmaid]
        beau-frère: [belle-sœur]
        beau-père: [belle-mère]
        bienfaiteur: [bienfaitrice]
        canard: [cane]
        censeur: [censeure]
        chanoine: [chanoinesse]
        chat: [chatte]
        chef: [chef]
        coach: [coach]
        compagnon: [compagne]
        comte: [comtesse]
        confrère: [consœur]
        copain: [copine]
        défenseur: [défenseure]
        designer: [designer]
        diable: [diablesse]
        dieu: [déesse]
        docteur: [docteure]
        duc: [duchesse]
        empereur: [impératrice]
        enchanteur: [enchanteresse]
        enfant: [enfant]
        époux: [épouse]
        fan: [fan]
        favori: [favorite]
        fils: [fille]
        fou: [folle]
        frère: [sœur]
        garçon: [fille]
        gouverneur: [gouverneure]
        grand-père: [grand-mère]
        Grec: [Grecque]
        héros: [héroïne]
        homme: [femme]
        hôte: [hôtesse]
        junior: [junior]
        laïc: [laïque]
        leader: [leader]
        loup: [louve]
        maître: [maîtresse]
        manager: [manageuse]
        médecin: [médecin]
        moine: [moniale]
        monsieur: [madame]
        neveu: [nièce]
        nouveau-né: [nouveau-née]
        ogre: [ogresse]
        oncle: [tante]
        papa: [maman]
        pape: [papesse]
        parrain: [marraine]
        pasteur: [pasteur]
        paysan: [paysanne]
        pécheur: [pécheresse]
        père: [mère]
        petit-fils: [petite-fille]
        poète: [poétesse]
        possesseur: [possesseure]
        prédécesseur: [prédécesseure]
        préfet: [préfète]
        prêtre: [prêtresse]
        prince: [princesse]
        procureur: [procureure]
        prof: [prof]
        professeur: [professeure]
        prophète: [prophétesse]
        proviseur: [proviseure]
        reporter: [reportrice]
        roi: [reine]
        sans-abri: [sans-abri]
        senior: [senior]
        serviteur: [servante]
        skipper: [skippeuse]
        sprinteur: [sprinteuse]
        successeur: [successeure]
        supporter: [supportrice]
        témoin: [témoin]
        tigre: [tigresse]
        traître: [traîtresse]
        tsar: [tsarine]
        vainqueur: [vainqueure]
        vicomte: [vicomtesse]
