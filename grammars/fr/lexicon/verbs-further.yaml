# The syntax of less common verbs, and further facts about those of verbs.yaml (model-labelled).

lexicon:
  verb:
    # The preposition of the object.
    - all: {object_preposition: à}
      words: [acquiescer, avoir accès, avoir droit, avoir recours, concourir, contrevenir,
        équivaloir, faire allusion, faire obstacle, faire référence, faire suite, incomber,
        obtempérer, obvier, porter atteinte, porter secours, postuler, préexister, prendre garde,
        réagir, rechigner, rendre hommage, s'acclimater, s'adonner, s'affilier, s'agripper,
        s'ajouter, s'allier, s'amarrer, s'apparenter, s'appliquer, s'assimiler, s'atteler,
        s'en prendre, s'en remettre, s'en tenir, s'identifier, s'initier, s'intégrer, s'unir,
        se borner, se comparer, se confier, se confronter, se connecter, se convertir,
        se cramponner, se dérober, se destiner, se livrer, se mesurer, se plier, se prêter,
        se raccorder, se rallier, se rapporter, se rattacher, se reconnecter, se réduire,
        se reporter, se résumer, se soustraire, se vouer, surseoir, vaquer]
    - all: {object_preposition: de}
      words: [avoir conscience, déborder, démissionner, différer, divorcer, faire état,
        faire l'objet, faire preuve, faire usage, foisonner, fourmiller, grouiller, médire, pâtir,
        prendre acte, prendre connaissance, prendre conscience, prendre note, prendre possession,
        rendre compte, s'accommoder, s'accompagner, s'acquitter, s'affranchir, s'alarmer, s'assurer,
        s'écarter, s'émerveiller, s'émouvoir, s'encombrer, s'enquérir, s'entourer, s'éprendre,
        s'équiper, s'évader, s'imprégner, s'offusquer, se déconnecter, se défaire, se démarquer,
        se désabonner, se désinscrire, se désister, se désolidariser, se dessaisir, se différencier,
        se dispenser, se distinguer, se doter, se féliciter, se libérer, se prévaloir, se protéger,
        se remettre, se repentir, se retirer, se saisir, se satisfaire, se targuer, tirer parti,
        tirer profit]
    - all: {object_preposition: sur}
      words: [embrayer, enchérir, légiférer, lésiner, mettre l'accent, renchérir, s'accorder,
        s'aligner, s'attarder, s'interroger, se focaliser, se prononcer, se rabattre, se renseigner,
        se répercuter, spéculer, statuer, surenchérir, tabler]
    - all: {object_preposition: avec}
      words: [cohabiter, concorder, converser, faire connaissance, flirter, interférer, jongler,
        pactiser, prendre contact, prendre rendez-vous, renouer, s'entretenir, se brouiller,
        se familiariser, se fiancer, se pacser, se synchroniser]
    - all: {object_preposition: contre}
      words: [pester, porter plainte, s'insurger, se prémunir, se rebeller, se révolter]
    - all: {object_preposition: pour}
      words: [militer, se passionner, se qualifier, œuvrer]
    - all: {object_preposition: en}
      words: [se changer, se décomposer, se déguiser, se muer, se spécialiser]
    - all: {object_preposition: dans}
      words: [s'immiscer, s'impliquer, s'ingérer, s'investir, se lancer]
    - all: {object_preposition: par}
      words: [se caractériser, se solder, se traduire]

    # Content clauses.
    - all: {subjunctive: true}
      words: [appréhender, avoir horreur, concevoir, démentir, désapprouver, enrager, exclure,
        faire attention, faire en sorte, implorer, importer, imposer, nécessiter, obtenir,
        préconiser, prendre garde, prescrire, revendiquer, s'agacer, s'alarmer, s'attendre,
        s'attrister, s'émerveiller, s'émouvoir, s'indigner, s'inquiéter, s'irriter, s'offusquer,
        se désoler, se féliciter, se scandaliser, solliciter, souffrir, tenir, veiller]
    - all: {complement: that}
      words: [anticiper, arguer, chuchoter, clamer, concéder, confesser, confier, décréter, déduire,
        démentir, détecter, déterminer, entrevoir, établir, faire en sorte, faire remarquer,
        faire savoir, faire valoir, hurler, insinuer, lire, mentionner, murmurer, notifier, parier,
        pressentir, pronostiquer, réaffirmer, redire, réitérer, relever, répliquer, rétorquer,
        riposter, s'écrier, s'exclamer, se figurer, spécifier, stipuler]
    - all: {complement: infinitive, infinitive_preposition: de}
      words: [appréhender, avoir hâte, avoir honte, avoir raison, avoir tort, blâmer, commander,
        conjurer, déconseiller, dispenser, enjoindre, entreprendre, faire semblant, implorer,
        imposer, préconiser, prendre soin, prescrire, presser, se féliciter, se garder, se presser,
        se proposer, se retenir, se vanter, sommer]
    - all: {complement: infinitive, infinitive_preposition: à}
      words: [accoutumer, avoir du mal, avoir intérêt, avoir tendance, concourir, convier,
        équivaloir, exceller, habiliter, motiver, rechigner, répugner, s'accoutumer, s'astreindre,
        s'attacher, s'autoriser, s'entêter, s'épuiser, s'ingénier, s'obliger, se destiner,
        se disposer, se forcer, se hasarder, se refuser, se risquer]

    # Auxiliaries.
    - all: {auxiliary: être, transitivity: intransitive}
      words: [apparaitre, échoir, naitre, obvenir, réapparaitre, renaitre]

    # The patient is the subject when there is no agent.
    - all: {transitivity: alternating}
      words: [accoster, bleuir, blondir, bronzer, brunir, cailler, caraméliser, cicatriser,
        coaguler, cristalliser, décélérer, décongeler, décupler, dégorger, embellir, fusionner,
        gratiner, infuser, mariner, quadrupler, quintupler, raccourcir, ramollir, rapetisser,
        rissoler, tiédir]
    - all: {transitivity: alternating, middle: true}
      words: [affaisser, affiner, alourdir, altérer, amenuiser, amoindrir, assécher, atrophier,
        concrétiser, contracter, corroder, décomposer, dérégler, désagréger, désintégrer, dessécher,
        détendre, dilater, disloquer, éroder, essouffler, estomper, généraliser, infecter,
        matérialiser, normaliser, oxyder, raffermir, raréfier, résorber, rétracter, tasser]

    # Verbs that are only pronominal, so that the plain infinitive has its "se" too.
    - all: {pronominal: true, auxiliary: être, transitivity: alternating}
      words: [abstenir, accouder, accroupir, affairer, attarder, autodétruire, blottir, chamailler,
        démener, désendetter, désister, ébattre, ébrouer, écrier, écrouler, égosiller, empiffrer,
        enfuir, ensuivre, entraider, entretuer, envoler, époumoner, esclaffer, évader, évanouir,
        exclamer, extasier, morfondre, mutiner, pavaner, prélasser, raviser, rebeller, rebiffer,
        recroqueviller, réfugier, suicider, tapir, trémousser, vautrer]
    - all: {pronominal: true, auxiliary: être, transitivity: alternating, object_preposition: de}
      words: [emparer, enquérir, éprendre, méfier, repentir, souvenir, targuer]

    # Their "se" is a dative, so the participle does not agree with it.
    - all: {indirect: true}
      words: [s'acheter, s'arroger, s'envoyer, s'offrir, se jurer, se répondre, se reprocher]

    # Their recipient is a direct object.
    - all: {addressee: true, theme_preposition: de}
      words: [dissuader]
    - all: {appoints: true}
      words: [introniser, titulariser]
    - all: {inward: true}
      words: [déverser, enfouir, immerger, incorporer, injecter, stocker, transvaser, tremper]
