# Words that select a construction, and the entry features that mark them.

words:
  noun:
    entry:
      ranked_preposition: word   # as a time with an ordinal: au troisième trimestre
      territorial: boolean       # a feminine country after it has no article: le roi d'Espagne
  verb:
    entry:
      evaluated: boolean         # "bien" is its manner, not a confirmation: il a été bien toléré
      inverts_je: boolean        # its present tense can precede "je": ai-je, dois-je

lexicon:
  noun:
    - all: {approximate: true}
      words: [centaine, cinquantaine, dizaine, douzaine, infinité, majorité, milliard, millier, million,
        minorité, multitude, nombre, quantité, quarantaine, quinzaine, soixantaine, trentaine, vingtaine]
    - all: {quantifies: members}
      words: [centaine, cinquantaine, demi-douzaine, dizaine, douzaine, infinité, milliard, millier, million,
        multitude, nombre, paire, poignée, quantité, quarantaine, quinzaine, série, soixantaine, trentaine,
        vingtaine]
    - all: {quantifies: amount}
      words: [baril, centilitre, centimètre, cuillère, cuillère à café, cuillère à soupe, cuillerée, décilitre,
        demi-litre, gorgée, goutte, gramme, hectare, kilo, kilogramme, kilomètre, litre, louche, manque, mètre,
        mètre carré, mètre cube, microgramme, milligramme, millilitre, millimètre, pincée, tonne]
    - all: {quantifies: container}
      words: [assiette, barquette, bidon, bocal, boîte, bol, botte, bouquet, bouteille, brique, caisse, canette,
        carafe, cargaison, carton, conteneur, flacon, fût, lot, palette, paquet, plaquette, pot, sac, sachet, seau,
        tas, tasse, tube, verre]
    - all: {quantifies: instance}
      words: [ampoule, branche, brin, comprimé, cube, dose, feuille, filet, gélule, gousse, morceau, noisette, noix,
        portion, rondelle, rouleau, tablette, tranche, zeste,
        antécédent, besoin, cas, excès, pénurie, risque, signe, trace]
    - all: {distributive: true}
      words: [adulte, colis, convive, électeur, élève, enfant, foyer, habitant, hectare, heure, kilo, kilogramme,
        kilomètre, litre, match, ménage, mètre, mètre carré, nuit, personne, pièce, portion, prise, repas, séance,
        tonne, unité, utilisateur]
    - all: {juxtaposed: true}
      words: [audio, internet, marketing, météo, photo, standard, vidéo, web, wifi]
    - all: {dimension: true}
      words: [âge, altitude, amplitude, attente, autonomie, avance, budget, capacité, charge, coût, débit, déficit,
        délai, densité, distance, dose, durée, écart, effectif, épaisseur, fréquence, garantie, hauteur, indice,
        largeur, latence, limite, longueur, loyer, majorité, marge, maximum, médiane, minimum, montant, moyenne,
        niveau, nombre, participation, plafond, poids, population, portée, posologie, pouls, préavis, pression, prix,
        profondeur, puissance, quantité, quorum, rendement, retard, salaire, score, seuil, solde, stock,
        superficie, surface, taille, tarif, taux, température, temps, tension, total, valeur, vitesse, volume]
    - all: {relational: true}
      words: [absence, accès, afflux, antécédent, apport, arrêt, augmentation, baisse, besoin, cas, cause, chute,
        concentration, consommation, déficit, degré, diminution, dose, émission, épisode, excès, facteur, forme, gain, hausse, manque,
        niveau, nombre, pénurie, perte, pic, présence, proportion, quantité, réduction, risque, signe, source,
        symptôme, teneur, trace]
    - all: {territorial: true}
      words: [ambassade, ambassadeur, champion, championnat, consul, consulat, coupe, empereur, équipe, reine, roi,
        royaume]
    - all: {usually_mass: true}
      words: [activité, aide, attente, autonomie, avance, bière, bouillon, bruit, café, capacité, carburant, charge,
        circulation, débit, espace, graisse, latence, liberté, lessive, liquide, lumière, marge, mémoire, pâte,
        peinture, place, poisson, poulet, pression, puissance, repos, retard, sauce, saumon, sirop, stock, stockage,
        succès, surface, terrain, trafic, travail, valeur, vitesse, volume]
    - all: {whole: true}
      words: [classe, continent, côte, département, journée, maison, matinée, monde, pays, personnel, planète,
        population, quartier, région, réseau, reste, soirée, surface, terre, territoire, vie, village, ville]
    - all: {complement_preposition: à}
      words: [abonnement, addiction, adhésion, allergie, alternative, appartenance, atteinte, candidature,
        éligibilité, infraction, initiation, inscription, intolérance, obstacle, recours]
    - {all: {complement_preposition: contre}, words: [lutte, vaccin]}
    - all: {infinitive_preposition: à}
      words: [aptitude, détermination, difficulté, encouragement, facilité, hésitation, inaptitude, incitation,
        invitation, propension, réticence, tendance]
    - {all: {paradigm: invariable}, words: [mille]}
    - all: {collective: true}
      words: [alliance, association, bande, binôme, coalition, collectif, combinaison, communauté, couple,
        duo, ensemble, équipe, famille, groupe, mélange, paire, quatuor, tandem, trio, troupe]
    - all: {pair: true, number: plural}
      words: [ciseaux, lunettes]
    - all: {language: true}
      words: [afrikaans, albanais, allemand, alsacien, amharique, anglais, arabe, arménien, bambara,
        basque, bengali, berbère, biélorusse, birman, bosniaque, breton, bulgare, cantonais, catalan,
        chinois, coréen, corse, créole, croate, danois, espagnol, espéranto, estonien, farsi, finnois,
        flamand, français, gaélique, gallois, géorgien, grec, hébreu, hindi, hongrois, indonésien,
        irlandais, islandais, italien, japonais, kabyle, khmer, kurde, latin, letton, lingala,
        lituanien, luxembourgeois, malais, malgache, maltais, mandarin, mongol, néerlandais, népalais,
        norvégien, occitan, ourdou, persan, polonais, portugais, provençal, roumain, russe, serbe,
        slovaque, slovène, somali, suédois, swahili, tagalog, tamoul, tchèque, thaï, tibétain, turc,
        ukrainien, vietnamien, wolof, yiddish, zoulou]
    - all: {interval: true}
      words: [an, année, décennie, jour, minute, mois, seconde, semaine, semestre, siècle, trimestre]
    - all: {names_day: true}
      words: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, lendemain, surlendemain]
    - {all: {day_part: true}, words: [matin, midi, après-midi, soir]}
    - {all: {ranked_preposition: à}, words: [quadrimestre, semestre, trimestre]}
    - {all: {ranked_preposition: lors de}, words: [journée]}
    - {all: {bare_preposition: à}, words: [bord, domicile, huis clos]}
    - all: {bare_preposition: en}
      words: [altitude, banlieue, centre-ville, coulisses, garde à vue, ligne, montagne, orbite, plein air, prison,
        province, réanimation, rupture de stock, stock]

  verb:
    - all: {scalar: true}
      words: [augmenter, baisser, bondir, chuter, croître, culminer, descendre, diminuer, grimper, monter,
        plafonner, porter, progresser, ramener, reculer, réduire, s'élever, s'établir, se stabiliser, tomber]
    - all: {participle_preposition: à}
      words: [adapter, affecter, associer, attacher, confronter, connecter, consacrer, dédier, destiner,
        exposer, habituer, inscrire, lier, limiter, opposer, rattacher, relier, réserver, soumettre]
    - {all: {participle_preposition: de}, words: [dater]}
    - {all: {participle_preposition: sur}, words: [axer, baser, centrer, fonder, indexer]}
    - all: {evaluated: true}
      words: [accueillir, agencer, aménager, concevoir, conduire, conseiller, conserver, contrôler, cuire,
        desservir, éclairer, emballer, entretenir, équiper, exposer, gérer, isoler, maîtriser, mélanger, mener,
        organiser, percevoir, préparer, protéger, soigner, suivre, supporter, tolérer, vivre]
    - {all: {locative: true}, words: [se situer, se trouver, situer]}
    - all: {supplies: true}
      words: [accompagner, agrémenter, arroser, badigeonner, border, couvrir, doter, enduire, entourer, équiper,
        garnir, munir, napper, orner, parsemer, pourvoir, recouvrir, saupoudrer, tapisser]
    - {all: {presentative: true}, words: [manquer, rester, subsister]}
    - {all: {amounts: true}, words: [culminer, s'élever, s'établir, se chiffrer, se limiter, se monter, se stabiliser]}
    - {all: {perceives: true}, words: [sentir, voir]}
    - {all: {also_direct: thing}, words: [aspirer, déboucher, différer, disposer, miser]}
    - {all: {also_direct: human}, words: [assister]}
    - {all: {extent_preposition: par}, words: [diviser, multiplier, se diviser, se multiplier]}
    - {all: {instrument_preposition: par}, words: [multiplier, diviser, remplacer]}
    - {all: {comparison_preposition: à}, words: [assimiler, comparer, équivaloir, ressembler, se comparer]}
    - {all: {object_preposition: sur}, words: [cliquer, double-cliquer]}
    - {all: {takes_language: true}, words: [parler]}
    - {all: {inverts_je: true}, words: [aller, avoir, avoir besoin, avoir raison, avoir tort, devoir, être, pouvoir, savoir]}
    - all: {subjunctive: true}
      words: [s'affliger, s'agacer, s'alarmer, s'attrister, s'émerveiller, s'émouvoir, s'étonner,
        s'impatienter, s'indigner, s'inquiéter, s'irriter, s'offusquer, se désoler, se féliciter,
        se lamenter, se moquer, se réjouir, se scandaliser]

  adjective:
    - all: {inherently_comparative: true}
      words: [antérieur, inférieur, postérieur, préférable, supérieur, ultérieur]
    - all: {than_preposition: à}
      words: [analogue, antérieur, comparable, égal, équivalent, identique, inférieur, postérieur,
        préférable, similaire, supérieur, ultérieur]
    - all: {clause_preposition: à}
      words: [accoutumé, attaché, attentif, décidé, défavorable, déterminé, disposé, favorable, habitué, hostile,
        indifférent, opposé, préparé, prêt, résigné, résolu, réticent, sensible, vigilant]
    - all: {impersonal: true}
      words: [applicable, convenu, impossible, indiqué, indispensable, nécessaire, pertinent, possible, prévu, requis, utile]
    - all: {completive: true}
      words: [achevé, certain, chargé, complet, couvert, disponible, efficace, fiable, financé, loué, occupé,
        opérationnel, plein, prêt, remboursé, rempli, saturé, sûr, terminé, utilisé, vide]
    - {all: {privative: true}, words: [dénué, dépourvu, dispensé, exempt, exonéré, indemne, libre, privé, vierge]}
    - all: {adverbial: true}
      words: [bas, bon, cher, clair, court, droit, dur, faux, ferme, fin, fort, franc, grand, gros, haut, juste, large,
        léger, lourd, mauvais, menu, net, profond, sec, serré]
    - {all: {than_preposition: de}, words: [différent, distinct]}
    - {columns: [positive], words: {meilleur: bon, pire: mauvais, moindre: petit}}
    - all: {differential: true}
      words: [en augmentation, en baisse, en croissance, en diminution, en hausse, en progression, en recul,
        en repli]

  adverb:
    - {columns: [positive], words: {mieux: bien}}
    - all: {names_day: true, nominal: true}
      words: [après-demain, avant-hier, demain, hier]
    - all: {nominal: true}
      words: [ailleurs, aujourd'hui, auparavant, autrefois, demain matin, demain soir, hier matin, hier soir, ici, jadis, là,
        là-bas, maintenant, tout à l'heure, ce matin, ce soir, cet après-midi, cette nuit]
    - {all: {conjunctive: true}, words: [car, et, mais, ou, puis]}
    - {all: {under_negation: non plus}, words: [aussi, également]}

  unit:
    - all: {continuous: true, interval: true}
      words: [day, millisecond, minute, month, second, week, year, min, ms, s]
    - all: {continuous: true}
      words: [hour, h, microgram, milligram, mg, liter, deciliter, centiliter, milliliter, hectoliter,
        l, cl, ml, millimeter, centimeter, meter, mm, cm, m, square-meter, m², kilowatt-hour, kWh,
        teaspoon, tablespoon]
