# The syntax of verbs. Their conjugation follows from their ending, so it is not listed here.

lexicon:
  verb:
    # Auxiliaries.
    - all: {auxiliary: être, transitivity: intransitive}
      words: [advenir, aller, apparaître, arriver, décéder, devenir, intervenir, mourir, naître,
        partir, parvenir, provenir, réapparaître, redevenir, renaître, repartir, rester, retomber,
        revenir, survenir, tomber, venir]
    - all: {auxiliary: être, transitive_avoir: true, transitivity: alternating}
      words: [descendre, entrer, monter, passer, redescendre, remonter, rentrer, repasser,
        ressortir, retourner, sortir]

    # Impersonal verbs.
    - all: {weather: true, transitivity: intransitive}
      words: [bruiner, faire beau, faire bon, faire chaud, faire doux, faire frais, faire froid,
        faire gris, faire humide, faire jour, faire lourd, faire mauvais, faire nuit, faire soleil,
        faire sombre, falloir, grêler, grésiller, neigeoter, neiger, pleuviner, pleuvioter,
        pleuvoir, repleuvoir, tonner, venter, verglacer, y avoir]
    - all: {weather: true}
      words: [s'agir]

    # Intransitive verbs, with those whose object takes a preposition.
    - all: {transitivity: intransitive}
      words: [abonder, aboutir, aboyer, accéder, accoucher, accourir, adhérer, affluer, agir,
        agoniser, appareiller, appartenir, aspirer, atterrir, avoir besoin, avoir envie, avoir faim,
        avoir lieu, avoir peur, avoir raison, avoir soif, avoir tort, bâiller, batailler, bavarder,
        bénéficier, boiter, bondir, bourdonner, bourgeonner, briller, camper, capituler, chanceler,
        cheminer, chuter, circuler, clignoter, cohabiter, coïncider, collaborer, comparaître,
        compatir, concourir, consentir, consister, contribuer, convenir, converger, coopérer,
        correspondre, courir, coûter, crier, croître, culminer, danser, déambuler, déborder,
        déchoir, décoller, décroître, déferler, défiler, dégénérer, déjeuner, délibérer, déménager,
        demeurer, démissionner, dépendre, dépérir, déplaire, dérailler, déraper, dériver, désobéir,
        dialoguer, différer, dîner, disparaître, disposer, diverger, divorcer, donner lieu, dormir,
        douter, durer, échapper, échouer, éclater, éclore, émaner, émerger, émigrer, enquêter,
        errer, éternuer, étinceler, être, évoluer, exceller, exister, expirer, exploser, faiblir,
        faillir, faire appel, faire attention, faire face, faire partie, figurer, flâner, fleurir,
        flotter, fluctuer, foncer, fonctionner, frémir, frissonner, fuser, galoper, gazouiller,
        gémir, germer, gesticuler, glisser, grandir, grelotter, grimper, grincer, grogner,
        grouiller, hennir, hériter, hésiter, hurler, immigrer, insister, jaillir, jeûner, jongler,
        jouir, lutter, maigrir, marcher, marmonner, mentir, mettre fin, miauler, migrer, militer,
        mincir, nager, naviguer, nuire, obéir, opter, osciller, pâlir, papoter, paraître,
        participer, patienter, patiner, pédaler, périr, persévérer, persister, pétiller,
        pique-niquer, pivoter, plaire, plaisanter, planer, pleurer, pleurnicher, prendre fin,
        prendre part, prendre soin, procéder, profiter, progresser, proliférer, prospérer,
        protester, raffoler, ramper, rayonner, réagir, rebondir, rechuter, récidiver, recourir,
        réfléchir, refluer, régner, régresser, reluire, remédier, rendre visite, renoncer, résider,
        résister, résonner, ressembler, ressurgir, résulter, retentir, rêver, ricaner, rigoler,
        rire, rivaliser, rôder, ronfler, ronronner, rougir, rugir, ruisseler, saigner, sangloter,
        scintiller, séjourner, sembler, sévir, siéger, skier, sombrer, somnoler, songer, souffrir,
        souper, soupirer, sourire, stagner, subsister, subvenir, succéder, succomber, suffire,
        surgir, sursauter, survivre, sympathiser, tanguer, tarder, témoigner, tenir compte,
        tomber malade, tourbillonner, tousser, transpirer, trébucher, trembler, tricher, trinquer,
        triompher, trotter, vaciller, veiller, vibrer, voyager]

    # The patient is the subject when there is no agent: la neige fond.
    - all: {transitivity: alternating}
      words: [accélérer, approcher, augmenter, avancer, baisser, basculer, blanchir, bouger,
        bouillir, brûler, cesser, changer, chauffer, chavirer, commencer, continuer, couler,
        craquer, crever, cuire, débarquer, débuter, dégeler, démarrer, dérouiller, déteindre,
        diminuer, doubler, durcir, embarquer, empirer, enfler, épaissir, fermenter, finir, flamber,
        fondre, freiner, geler, gonfler, griller, grossir, guérir, jaunir, mijoter, moisir, mûrir,
        noircir, pencher, pendre, plier, plonger, pourrir, pousser, rajeunir, ralentir, recommencer,
        reculer, redémarrer, redoubler, refroidir, reprendre, rétrécir, réussir, rôtir, rouiller,
        rouler, roussir, sauter, sécher, sonner, souffler, stationner, tourner, travailler, tripler,
        varier, verdir, vieillir, virer, vivre]

    # The same, with "se": la porte s'ouvre.
    - all: {transitivity: alternating, middle: true}
      words: [abîmer, accentuer, accroître, accumuler, achever, adoucir, affaiblir, aggraver,
        agrandir, allonger, allumer, améliorer, amplifier, apaiser, arrêter, assombrir, atténuer,
        briser, calmer, casser, coincer, creuser, déchirer, déclencher, déconnecter, déformer,
        dégager, dégonfler, dégrader, dérouler, desserrer, détacher, détériorer, développer,
        disperser, dissiper, dissoudre, éclaircir, élargir, élever, éloigner, enflammer, enrayer,
        envenimer, éparpiller, épuiser, éteindre, étendre, évaporer, fendre, fermer, figer,
        fissurer, froisser, intensifier, liquéfier, multiplier, ouvrir, propager, rafraîchir,
        rallumer, rapprocher, réchauffer, refermer, renverser, répandre, resserrer, réveiller,
        rompre, rouvrir, solidifier, stabiliser, terminer, ternir, transformer, user]

    # Transitive verbs.
    - all: {transitivity: transitive}
      words: [abaisser, abandonner, abattre, abolir, aborder, abriter, absorber, accepter,
        accompagner, accomplir, accorder, accrocher, accueillir, accuser, acheter, acquérir,
        activer, adapter, admettre, administrer, admirer, adopter, adorer, adresser, affecter,
        afficher, affirmer, affronter, aider, aimer, ajouter, ajuster, alerter, alimenter, alléger,
        aménager, amener, analyser, animer, annoncer, annuler, apercevoir, appeler, applaudir,
        appliquer, apporter, apprécier, apprendre, approuver, appuyer, archiver, arracher, arranger,
        arroser, assassiner, assembler, assiéger, associer, assouplir, assumer, assurer, attacher,
        attaquer, atteindre, attendre, attirer, attraper, attribuer, autoriser, avaler, avertir,
        avouer, balayer, bâtir, battre, bénir, blesser, bloquer, boire, bombarder, border, boucher,
        brancher, brosser, cacher, calculer, capter, capturer, caractériser, caresser, causer,
        céder, célébrer, chanter, charger, chasser, chercher, choisir, citer, classer, coiffer,
        collecter, coller, combattre, combiner, combler, commander, commenter, commettre,
        communiquer, comparer, compenser, compiler, compléter, composer, comprendre, compter,
        concerner, concevoir, conclure, condamner, conduire, confier, configurer, confirmer,
        confondre, connaître, connecter, conquérir, consacrer, conseiller, conserver, considérer,
        consoler, consolider, consommer, constater, constituer, construire, consulter, contacter,
        contempler, contester, contourner, contraindre, contredire, contrôler, convaincre,
        convertir, convoquer, copier, corriger, coucher, coudre, couper, couvrir, craindre, créer,
        critiquer, croire, croiser, cueillir, cuisiner, cultiver, décharger, décider, déclarer,
        décorer, découper, découvrir, décrire, décrocher, dédier, déduire, défaire, défendre,
        définir, déguster, délivrer, demander, démolir, démontrer, dénoncer, dépasser, dépenser,
        déplacer, déployer, déposer, déranger, désactiver, désigner, désirer, desservir, dessiner,
        destiner, détecter, déterminer, détester, détourner, détruire, deviner, dévoiler, devoir,
        dévorer, diffuser, dire, diriger, discuter, distinguer, distribuer, diviser, dominer,
        donner, dresser, écarter, échanger, éclairer, économiser, écouter, écraser, écrire, éditer,
        éduquer, effacer, effectuer, élaborer, éliminer, élire, emballer, embaucher, embrasser,
        émettre, emmener, empêcher, employer, emporter, emprunter, encadrer, encourager, endommager,
        enfermer, enfoncer, engager, engendrer, enlever, enregistrer, enrichir, enseigner, entamer,
        entendre, enterrer, entourer, entraîner, entreprendre, entretenir, envahir, envelopper,
        envisager, envoyer, épargner, éplucher, épouser, éprouver, équiper, espérer, essayer,
        essuyer, estimer, établir, étudier, évacuer, évaluer, éviter, évoquer, examiner, exclure,
        excuser, exécuter, exercer, exiger, expédier, expliquer, exploiter, explorer, exporter,
        exposer, exprimer, expulser, extraire, fabriquer, faciliter, facturer, faire, favoriser,
        féliciter, fêter, filmer, filtrer, financer, fixer, fonder, forcer, former, formuler,
        fouiller, fournir, fragiliser, franchir, frapper, fréquenter, frotter, fuir, fumer, gagner,
        garantir, garder, garer, gaspiller, gâter, générer, gérer, goûter, gratter, graver, guider,
        habiller, habiter, haïr, héberger, heurter, identifier, ignorer, illustrer, imaginer,
        imiter, impliquer, importer, imposer, imprimer, inaugurer, inciter, inclure, indiquer,
        influencer, informer, inonder, inscrire, insérer, inspecter, inspirer, installer, insulter,
        intégrer, interdire, interpréter, interroger, interrompre, introduire, inventer, investir,
        inviter, isoler, jeter, joindre, jouer, juger, jurer, justifier, lâcher, laisser, lancer,
        laver, lécher, léguer, lever, libérer, licencier, lier, limiter, lire, livrer, loger, louer,
        maintenir, maîtriser, manger, manifester, manipuler, manquer, marquer, masquer, mélanger,
        menacer, mener, mentionner, mépriser, mériter, mesurer, mettre, mettre à jour,
        mettre en place, mettre en œuvre, mobiliser, modifier, montrer, mordre, motiver, moudre,
        mouiller, négliger, négocier, nettoyer, nier, nommer, noter, nourrir, obliger, observer,
        obtenir, occuper, offrir, omettre, opérer, opposer, ordonner, organiser, orienter, oser,
        ôter, oublier, parcourir, pardonner, parler, partager, payer, pêcher, peindre, penser,
        percer, percevoir, perdre, permettre, persuader, perturber, peser, photographier, piloter,
        piquer, placer, planifier, planter, porter, poser, poster, poursuivre, pouvoir, pratiquer,
        précéder, préciser, prédire, préférer, prendre, prendre en charge, prendre en compte,
        préparer, prescrire, présenter, préserver, présider, presser, prétendre, prêter, prévenir,
        prévoir, prier, priver, proclamer, produire, programmer, projeter, prolonger, promener,
        promettre, promouvoir, prononcer, proposer, protéger, prouver, provoquer, publier, punir,
        qualifier, quitter, raconter, ramasser, ramener, ranger, rappeler, rapporter, raser,
        rassembler, rater, rattraper, réaliser, recenser, rechercher, réciter, réclamer, récolter,
        recommander, récompenser, reconnaître, reconstruire, recouvrir, recruter, recueillir,
        récupérer, recycler, rédiger, redouter, réduire, réformer, refuser, regarder, régler,
        regretter, regrouper, rejeter, rejoindre, relancer, relever, relier, relire, remarquer,
        rembourser, remercier, remettre, remplacer, remplir, remporter, remuer, rencontrer, rendre,
        renforcer, renouveler, rénover, renseigner, renvoyer, réparer, répartir, repérer, répéter,
        répondre, reporter, repousser, représenter, reprocher, reproduire, requérir, réserver,
        résoudre, respecter, respirer, ressentir, restaurer, résumer, rétablir, retarder, retenir,
        retirer, retrouver, réunir, révéler, revendiquer, réviser, revoir, risquer, saisir, salir,
        saluer, sanctionner, sauvegarder, sauver, savoir, secouer, secourir, sélectionner, semer,
        sentir, séparer, serrer, servir, signaler, signer, signifier, simplifier, situer, soigner,
        solliciter, souhaiter, soulever, souligner, soumettre, soupçonner, soutenir, stopper,
        suggérer, suivre, supplier, supporter, supposer, supprimer, surmonter, surveiller, susciter,
        suspendre, tailler, taper, télécharger, téléphoner, tendre, tenir, tenter, tester, tirer,
        tolérer, tondre, tordre, toucher, tracer, traduire, trahir, traîner, traiter, trancher,
        transférer, transmettre, transporter, traverser, trier, tromper, trouver, tuer, unir,
        utiliser, vaincre, valider, valoir, vendre, vérifier, verser, vider, viser, visiter, voir,
        voler, voter, vouloir]

    # Which role is the subject.
    - all: {subject: stimulus}
      words: [accabler, affliger, affoler, agacer, ahurir, alarmer, amuser, angoisser, apaiser,
        apeurer, attendrir, attirer, attrister, blesser, bouleverser, calmer, captiver, chagriner,
        charmer, choquer, combler, déconcerter, consoler, consterner, contrarier, décevoir,
        décourager, dégoûter, démoraliser, déplaire, déprimer, déranger, dérouter, désespérer,
        désoler, déstabiliser, distraire, divertir, ébahir, éblouir, écœurer, effaroucher, effrayer,
        égayer, embarrasser, embêter, émerveiller, émouvoir, enchanter, énerver, ennuyer,
        enthousiasmer, épater, épouvanter, épuiser, éreinter, étonner, exalter, exaspérer, excéder,
        exciter, fâcher, faire envie, faire honte, faire mal, faire peur, faire pitié,
        faire plaisir, fasciner, fatiguer, flatter, frapper, frustrer, gêner, hanter, horrifier,
        humilier, importuner, impressionner, incommoder, indigner, indisposer, inquiéter, inspirer,
        intéresser, intimider, intriguer, irriter, lasser, motiver, navrer, obséder, offenser,
        offusquer, outrer, passionner, perturber, plaire, préoccuper, rassurer, ravir, réconforter,
        réjouir, révolter, satisfaire, scandaliser, séduire, sidérer, soulager, stresser, stupéfier,
        surprendre, terrifier, terroriser, toucher, tourmenter, tracasser, traumatiser, troubler,
        vexer]
    - all: {subject: recipient}
      words: [acquérir, bénéficier, gagner, hériter, obtenir, percevoir, recevoir, récolter,
        remporter, subir]
    - all: {subject: possessor}
      words: [avoir, comporter, contenir, détenir, disposer, posséder]

    # The preposition of the object.
    - all: {object_preposition: à}
      words: [aboutir, accéder, adhérer, appartenir, aspirer, assister, attenter, compatir,
        consentir, contribuer, convenir, correspondre, déplaire, déroger, désobéir, donner lieu,
        échapper, faire appel, faire attention, faire confiance, faire envie, faire face,
        faire honte, faire mal, faire peur, faire pitié, faire plaisir, mentir, mettre fin, nuire,
        obéir, participer, parvenir, plaire, prendre part, procéder, recourir, réfléchir, remédier,
        rendre visite, renoncer, résister, ressembler, s'abonner, s'accoutumer, s'accrocher,
        s'adapter, s'adresser, s'associer, s'attacher, s'attaquer, s'attendre, s'exposer,
        s'habituer, s'inscrire, s'intéresser, s'opposer, se conformer, se consacrer, se fier,
        se heurter, se joindre, se limiter, se mêler, se préparer, se présenter, se référer,
        se résigner, se soumettre, se substituer, songer, sourire, subvenir, succéder, succomber,
        suffire, survivre, téléphoner, veiller]
    - all: {object_preposition: de}
      words: [abuser, accoucher, avoir besoin, avoir envie, avoir honte, avoir horreur, avoir peur,
        avoir pitié, bénéficier, découler, dépendre, disposer, douter, écoper, émaner, faire partie,
        hériter, jouir, prendre soin, profiter, provenir, raffoler, regorger, résulter, rêver, rire,
        s'abstenir, s'agir, s'apercevoir, s'approcher, s'éloigner, s'emparer, s'étonner, s'excuser,
        s'indigner, s'inquiéter, s'inspirer, s'occuper, se charger, se composer, se contenter,
        se débarrasser, se désintéresser, se détacher, se douter, se lasser, se méfier, se moquer,
        se munir, se nourrir, se passer, se plaindre, se préoccuper, se priver, se rapprocher,
        se réjouir, se rendre compte, se séparer, se servir, se soucier, se souvenir, se vanter,
        se venger, souffrir, témoigner, tenir compte, tomber amoureux, triompher]
    - all: {object_preposition: sur}
      words: [déboucher, empiéter, enquêter, influer, insister, miser, s'appuyer, se baser,
        se concentrer, se fonder, se pencher]
    - all: {object_preposition: avec}
      words: [bavarder, coïncider, collaborer, contraster, coopérer, dialoguer, interagir,
        rivaliser, s'entendre, se disputer, se marier, se réconcilier, sympathiser]
    - all: {object_preposition: contre}
      words: [lutter, protester, se battre]
    - all: {object_preposition: pour}
      words: [opter]
    - all: {object_preposition: en}
      words: [avoir confiance, consister, se transformer]

    # Content clauses.
    - all: {complement: that}
      words: [admettre, affirmer, ajouter, alléguer, annoncer, apprendre, assurer, attester,
        avertir, avouer, certifier, comprendre, conclure, confirmer, considérer, constater, crier,
        croire, déclarer, découvrir, démontrer, deviner, dire, douter, écrire, estimer, expliquer,
        garantir, ignorer, imaginer, indiquer, informer, juger, montrer, nier, noter, objecter,
        observer, penser, préciser, prédire, présumer, prévenir, prévoir, proclamer, prouver,
        raconter, rappeler, rapporter, réaliser, reconnaître, remarquer, répéter, répondre, révéler,
        s'apercevoir, s'assurer, savoir, se demander, se dire, se douter, se rappeler,
        se rendre compte, se souvenir, sentir, signaler, signifier, souligner, soutenir, supposer,
        suspecter, témoigner, trouver, vérifier, voir]
    - all: {complement: infinitive}
      words: [adorer, aimer, aller, avoir beau, compter, courir, daigner, désirer, détester, devoir,
        écouter, emmener, entendre, envoyer, espérer, faillir, faire, falloir, laisser, oser,
        paraître, pouvoir, préférer, prétendre, regarder, s'imaginer, sembler, souhaiter,
        valoir mieux, venir, vouloir]
    - all: {complement: infinitive, infinitive_preposition: de}
      words: [accepter, accuser, achever, arrêter, attendre, avoir besoin, avoir envie, avoir peur,
        cesser, charger, choisir, conseiller, convaincre, craindre, décider, défendre, demander,
        dissuader, empêcher, envisager, essayer, éviter, exiger, feindre, féliciter, finir,
        interdire, jurer, menacer, mériter, négliger, offrir, omettre, ordonner, oublier, permettre,
        persuader, prier, projeter, promettre, proposer, recommander, redouter, refuser, regretter,
        remercier, reprocher, rêver, risquer, s'abstenir, s'agir, s'arrêter, s'efforcer,
        s'empresser, s'excuser, se charger, se contenter, se dépêcher, se hâter, se permettre,
        se réjouir, soupçonner, suffire, suggérer, supplier, tâcher, tenter]
    - all: {complement: infinitive, infinitive_preposition: à}
      words: [aboutir, aider, amener, arriver, aspirer, astreindre, autoriser, chercher, commencer,
        condamner, conduire, consentir, consister, continuer, contraindre, contribuer, destiner,
        encourager, engager, enseigner, entraîner, exhorter, forcer, habituer, hésiter, inciter,
        inviter, obliger, parvenir, peiner, persévérer, persister, pousser, préparer, recommencer,
        renoncer, réussir, s'acharner, s'amuser, s'appliquer, s'apprêter, s'attendre, s'employer,
        s'engager, s'entraîner, s'évertuer, s'exercer, s'habituer, s'obstiner, se borner,
        se décider, se limiter, se mettre, se préparer, se résigner, se résoudre, servir, songer,
        tarder, tendre, tenir, travailler, veiller, viser]

    # These prefer a clause with "que", but can take an infinitive.
    - all: {infinitive_preposition: de}
      words: [dire, douter, prévoir, se souvenir]
    - all: {infinitive_preposition: à}
      words: [apprendre]
    - all: {subjunctive: true}
      words: [accepter, adorer, aimer, apprécier, approuver, attendre, autoriser, avoir besoin,
        avoir envie, avoir hâte, avoir honte, avoir peur, conseiller, consentir, contester,
        craindre, défendre, demander, déplorer, désirer, détester, douter, empêcher, essayer,
        éviter, exiger, faire, falloir, insister, interdire, laisser, mériter, nier, ordonner,
        permettre, préférer, proposer, réclamer, recommander, redouter, refuser, regretter,
        requérir, s'étonner, s'opposer, se plaindre, se pouvoir, se réjouir, souhaiter, suffire,
        suggérer, supplier, supporter, tâcher, tenter, tolérer, valoir mieux, vouloir]
    - all: {control: subject}
      words: [affirmer, assurer, avouer, déclarer, garantir, jurer, menacer, offrir, promettre]

    # Pronominal verbs that have no other use, or a sense of their own. Others need no entry.
    - all: {transitivity: intransitive}
      words: [s'abstenir, s'accroupir, s'agenouiller, s'asseoir, s'écrier, s'écrouler,
        s'effondrer, s'en aller, s'endormir, s'enfuir, s'envoler, s'évader, s'évanouir,
        se coucher, se dépêcher, se dérouler, se lever, se produire, se promener, se réfugier,
        se reposer, se réveiller, se situer, se suicider, se taire, se tromper, se trouver]

    # What the roles of a few verbs are called, and which of them are clitics.
    - all: {copula: true, stative: true}
      words: [être]
    - all: {stative: true}
      words: [avoir, comporter, contenir, coûter, mesurer, peser, posséder, pouvoir, valoir]
    - all: {resultative: true}
      words: [appeler, considérer, croire, déclarer, élire, estimer, juger, laisser, nommer, peindre,
        proclamer, qualifier, rendre, traiter, trouver]
    - columns: [attribute_preposition]
      words:
        considérer: [comme]
        peindre: [en]
        qualifier: [de]
        traiter: [de]
    - all: {impersonal: true}
      words: [falloir, s'agir, y avoir]
    - all: {raising: true}
      words: [aller, arrêter, cesser, commencer, continuer, devoir, faillir, finir, menacer, pouvoir,
        recommencer, risquer, s'arrêter, se mettre]
    - all: {infinitive: true}
      words: [apprendre, croire, estimer, penser, prévoir, savoir, se rappeler, se souvenir, sentir,
        voir]
    - all: {causative: true}
      words: [faire]
    - all: {opinion: true}
      words: [croire, estimer, imaginer, penser, trouver]
    - all: {dative: always}
      words: [appartenir, apprendre, conseiller, convenir, défendre, demander, déplaire, dire,
        échapper, écrire, enseigner, expliquer, faire confiance, faire envie, faire honte,
        faire mal, faire peur, faire pitié, faire plaisir, falloir, importer, interdire, manquer,
        mentir, nuire, ordonner, paraître, pardonner, parler, permettre, plaire, promettre,
        proposer, rappeler, recommander, rendre visite, reprocher, ressembler, sembler, sourire,
        succéder, suffire, suggérer, téléphoner]
    - all: {dative: human}
      words: [correspondre, désobéir, obéir, répondre, résister, survivre]
    - all: {subject: stimulus}
      words: [convenir, importer, manquer, suffire]
    - all: {object_preposition: à}
      words: [penser, répondre]
    - all: {tonic: true}
      words: [aller, faire appel, faire attention, penser, recourir, renoncer, songer, tenir, venir]
    - all: {addressee: true}
      words: [aider, alerter, appeler, avertir, aviser, contacter, convaincre, encourager,
        féliciter, informer, interroger, inviter, obliger, persuader, prévenir, prier, questionner,
        remercier, renseigner, saluer, supplier]
    - all: {theme_preposition: de}
      words: [alerter, avertir, aviser, convaincre, discuter, féliciter, informer, parler,
        persuader, prévenir, remercier]
    - all: {indirect: true}
      words: [s'écrire, s'en vouloir, s'imaginer, se complaire, se demander, se déplaire, se dire,
        se faire confiance, se faire mal, se mentir, se nuire, se parler, se permettre, se plaire,
        se promettre, se rendre compte, se rendre visite, se ressembler, se sourire, se succéder,
        se suffire, se téléphoner]

    # More kinds of content clause.
    - all: {complement: infinitive, infinitive_preposition: pour}
      words: [insister]
    - all: {lifting: true}
      words: [aider, amener, autoriser, contraindre, convaincre, dissuader, écouter, empêcher,
        encourager, entendre, faire, forcer, inciter, inviter, laisser, obliger, persuader, pousser,
        prier, regarder, supplier]
    - all: {lowering: true}
      words: [adorer, aimer, attendre, désirer, détester, exiger, préférer, souhaiter, vouloir]
    - all: {transparent: true}
      words: [aller, compter, devoir, faire, falloir, laisser, oser, pouvoir, savoir, vouloir]
    - all: {extraposes: true}
      words: [se pouvoir, valoir mieux]
    - all: {seeming: true}
      words: [paraître, sembler]

    # The subject when there is no agent.
    - all: {subject: theme}
      words: [appartenir]
    - all: {undergoes: true}
      words: [aboutir, convenir, déboucher, parvenir, résister, rire, s'accrocher, s'adapter,
        s'approcher, s'éloigner, s'inquiéter, se détacher, se passer, se présenter, se rapprocher,
        se séparer, se transformer, souffrir, sourire, succomber, suffire, survivre, triompher]
    - all: {ambient: true}
      words: [dégeler, faire, geler]
    - all: {premises: true}
      words: [fermer, ouvrir, rouvrir]

    # The prepositions of circumstances, and attributes.
    - all: {matter_preposition: de}
      words: [accuser, bavarder, causer, convenir, débattre, douter, rêver, s'excuser, s'inquiéter,
        se plaindre, se soucier, se souvenir, soupçonner, témoigner, traiter]
    - all: {matter_preposition: à}
      words: [penser, réfléchir, songer]
    - all: {reason_preposition: pour}
      words: [blâmer, condamner, critiquer, féliciter, punir, récompenser, remercier, s'excuser]
    - all: {source_preposition: à}
      words: [acheter, arracher, confisquer, dérober, emprunter, enlever, louer, prendre, retirer,
        voler]
    - all: {source_preposition: de}
      words: [accepter, apprendre, attendre, émaner, exiger, hériter, obtenir, provenir, recevoir,
        s'éloigner, tenir]
    - all: {inward: true}
      words: [embarquer, entrer, glisser, grimper, insérer, introduire, jeter, mettre, monter,
        pénétrer, placer, plonger, poser, ranger, sauter, verser]
    - all: {lasts: true}
      words: [durer]
    - all: {plays: true}
      words: [jouer, rejouer]
    - all: {person_dative: true}
      words: [pardonner, parler]
    - all: {appoints: true}
      words: [couronner, déclarer, désigner, élire, nommer, proclamer, promouvoir, réélire, sacrer]
    - all: {asks: comment}
      words: [aller, appeler, s'appeler, se nommer, se sentir, trouver]
    - all: {asks: combien}
      words: [coûter, mesurer, peser, valoir]
    - all: {lacks: true}
      words: [manquer]
