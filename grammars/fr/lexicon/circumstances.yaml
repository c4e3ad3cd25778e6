# The prepositions that nouns of time and place take, and nouns that name a sex.

lexicon:
  noun:
    # Any other listed noun is taken for an event, and takes "lors de" as a time.
    - all: {time_preposition: none, article: false, calendar: true}
      words: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
    - all: {time_preposition: en, article: false, calendar: true}
      words: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre,
        décembre]
    - all: {time_preposition: en, calendar: true}
      words: [automne, été, hiver]
    - all: {time_preposition: à, calendar: true}
      words: [printemps, siècle]
    - all: {time_preposition: à, article: false}
      words: [midi, minuit]
    - all: {time_preposition: none, calendar: true}
      words: [an, année, mois, saison, semaine, semestre, trimestre, week-end, weekend]
    - all: {time_preposition: none}
      words: [après-midi, avant-veille, fois, jour, lendemain, matin, soir, surlendemain, veille]
    - all: {time_preposition: dans}
      words: [journée, matinée, soirée]
    - all: {time_preposition: pendant, calendar: true}
      words: [nuit]
    - all: {time_preposition: pendant}
      words: [guerre, période, vacances]
    - all: {time_preposition: pendant}
      words: [absence, anesthésie, attente, campagne, carrière, décennie, enfance, jeunesse, quinzaine, temps, vie,
        chantier, confinement, congé, convalescence, coupure, crise,
        croisière, cuisson, déplacement, épidémie, examen, grève, grossesse, hospitalisation, incident,
        intervention, maintenance, mandat, match, migration, opération, orage, pandémie, panne, prolongation, séjour, sommeil,
        stage, tempête, traitement, trajet, transfert, transport, traversée, vol, voyage]
    - all: {time_preposition: à}
      words: [accouchement, achat, achèvement, admission, adolescence, âge, aller, apéritif, appel, approche, arrêt,
        arrivée, atterrissage, aube, aurore, avenir, chargement, chute, clôture, commande, commencement, connexion,
        coucher, coup, création, crépuscule, date, début, décès, décollage, déjeuner, démarrage, départ, dessert,
        dîner, échéance, embarquement, entracte, entrée, époque, équinoxe, ère, étape, expiration, fermeture, fin,
        goûter, heure, horaire, horizon, inscription, installation, instant, intervalle, issue, lancement, lever,
        livraison, majorité, marée, mi-journée, mi-parcours, mi-temps, milieu, minute, moment, mort, naissance,
        occasion, origine, ouverture, passage, pause, petit-déjeuner, petit déjeuner, petit matin, phase,
        puberté, réception, récréation, rentrée, repas, repos, reprise, retour, retraite, réunion, réveil, seconde,
        signal, signature, solstice, sortie, souper, stade, terme, tombée, tour]
    - all: {article: false}
      words: [madame, mademoiselle, monseigneur, monsieur]

    # Any other noun takes "dans" as a location and "à" as a destination.
    - all: {place_preposition: à}
      words: [aéroport, banque, bibliothèque, boulangerie, bureau, café, campagne, cantine, cinéma,
        collège, école, église, gare, hôpital, hôtel, lycée, mairie, marché, musée, pharmacie,
        piscine, restaurant, supermarché, théâtre, université, usine]
    - all: {place_preposition: à, open: true}
      words: [adresse, arrêt, bord, carrefour, centre, concert, conférence, endroit, entrée, est,
        étage, fête, frontière, milieu, nord, nord-est, nord-ouest, ouest, pied, réunion, sommet,
        sortie, sud, sud-est, sud-ouest, travail]
    - all: {place_preposition: à}
      words: [accueil, bloc opératoire, caisse, classement, clinique, comptoir, crèche, dépôt, douane, entresol,
        guichet, laboratoire, maternité, parlement, préfecture, réception,
        rez-de-chaussée, rez-de-jardin, siège, sous-sol, stade, terminal, tribunal]
    - all: {place_preposition: sur}
      words: [avenue, boulevard, cluster, compte, disque, étiquette, facture, formulaire, instance, interface,
        liste, machine, nœud, ordinateur, palier, parcelle, partition, plan de travail, plaque, plateforme,
        réseau, territoire]
    - all: {place_preposition: sur}
      words: [autoroute, balcon, banc, canapé, chaise, chantier, chemin, colline, côte, écran,
        étagère, île, littoral, mur, page, parking, piste, place, plage, planète, pont, quai, rive,
        route, scène, serveur, site, sol, table, tapis, terrain, terrasse, toit, trottoir]
    - all: {place_preposition: dans}
      words: [appartement, bois, boîte, chambre, cuisine, dossier, eau, fichier, forêt, grange,
        jardin, pays, pièce, poche, quartier, région, rue, sac, salle, salon, tiroir, vallée,
        voiture]

    - all: {sexed: true}
      words: [beau-frère, beau-père, fils, frère, garçon, gendre, grand-père, homme, monsieur, neveu,
        oncle, papa, parrain, père, petit-fils]
    - all: {fixed: true}
      words: [ange, assassin, être, génie, monarque, personnage, personne, recrue, sentinelle, star,
        vedette, victime]
    - all: {variable: always}
      words: [agneau, âne, canard, chameau, chat, chien, éléphant, faisan, lapin, lion, loup, ours,
        renard, tigre]

    # Nouns that change the words around them.
    - all: {resort: true}
      words: [page, place, plage, pont, table]
    - all: {premises: true}
      words: [aéroport, agence, banque, bar, bibliothèque, boulangerie, boutique, bureau, café,
        cantine, cinéma, collège, commerce, crèche, école, entreprise, épicerie, établissement,
        gare, guichet, hôpital, hôtel, librairie, lycée, magasin, mairie, marché, mine, musée, parc,
        pharmacie, piscine, poste, restaurant, station, supermarché, théâtre, université, usine,
        zoo]
    - all: {played: à}
      words: [ballon, basket, billard, échecs, football, golf, handball, hockey, loto, poker, rugby,
        tennis, volley]
    - all: {played: de}
      words: [accordéon, batterie, clarinette, flûte, guitare, harpe, hautbois, orgue, piano,
        saxophone, tambour, trompette, violon, violoncelle]
    - all: {vehicle: à}
      words: [bicyclette, cheval, moto, pied, vélo]
    - all: {vehicle: en}
      words: [autobus, avion, bateau, bus, camion, car, hélicoptère, métro, taxi, train, tram,
        tramway, voiture]
    - all: {article: true}
      words: [adulte, ami, amie, dame, enfant, ennemi, femme, fille, héroïne, héros, humain, idiot,
        imbécile, inconnu, menteur, mère, sœur, tante, voleur]
