# Adjectives. Regular ones are listed too: a word listed only as a noun is read as a noun.

lexicon:
  adjective:
    # Before the noun.
    - all: {before: true}
      words: [autre, beau, bon, bref, cinquième, dernier, deuxième, dixième, double, faux, gentil,
        grand, gros, haut, huitième, jeune, joli, long, mauvais, meilleur, même, moindre,
        neuvième, nombreux, nouveau, petit, piètre, pire, premier, prochain, quatrième, second,
        septième, seul, sixième, troisième, vaste, vieux, vilain, vrai]
    - all: {prevocalic: true}
      words: [beau, fou, mou, nouveau, vieux]
    - all: {deictic: true}
      words: [dernier, prochain]
    - all: {certain: true}
      words: [certain, clair, conscient, convaincu, évident, exact, manifeste, persuadé, probable,
        sûr, vrai, vraisemblable]
    - all: {infinitive_preposition: à}
      words: [agréable, apte, bon, décidé, difficile, disposé, dur, enclin, facile, habitué,
        impossible, lent, long, occupé, prêt, prompt, résolu, simple]
    - columns: [comparative]
      words:
        bon: [meilleur]
        meilleur: [meilleur]
        moindre: [moindre]
        pire: [pire]

    # Irregular feminines.
    - columns: [feminine]
      words:
        aigre-doux: [aigre-douce]
        andalou: [andalouse]
        bas: [basse]
        bénin: [bénigne]
        blanc: [blanche]
        boulot: [boulotte]
        bref: [brève]
        chouchou: [chouchoute]
        coi: [coite]
        dissous: [dissoute]
        doux: [douce]
        dû: [due]
        enchanteur: [enchanteresse]
        épais: [épaisse]
        esquimau: [esquimaude]
        exprès: [expresse]
        faux: [fausse]
        favori: [favorite]
        fou: [folle]
        frais: [fraîche]
        franc: [franche]
        gentil: [gentille]
        gras: [grasse]
        grec: [grecque]
        gros: [grosse]
        hébreu: [hébraïque]
        jaloux: [jalouse]
        las: [lasse]
        long: [longue]
        maître: [maîtresse]
        malin: [maligne]
        métis: [métisse]
        mou: [molle]
        nul: [nulle]
        oblong: [oblongue]
        pâlot: [pâlotte]
        paysan: [paysanne]
        rigolo: [rigolote]
        roux: [rousse]
        sauveur: [salvatrice]
        sec: [sèche]
        sot: [sotte]
        sourd-muet: [sourde-muette]
        tiers: [tierce]
        touareg: [touarègue]
        traître: [traîtresse]
        vengeur: [vengeresse]
        vieillot: [vieillotte]
        vieux: [vieille]
    - words:
        tout: {plural: tous, feminine plural: toutes}
        dû: {plural: dus, feminine plural: dues}
        aigre-doux: {plural: aigres-doux, feminine plural: aigres-douces}
        sourd-muet: {plural: sourds-muets, feminine plural: sourdes-muettes}
        social-démocrate:
          feminine: sociale-démocrate
          plural: sociaux-démocrates
          feminine plural: sociales-démocrates

    # Colours named after things do not agree: des yeux marron.
    - all: {paradigm: invariable}
      words: [abricot, acajou, ardoise, argent, aubergine, azur, bordeaux, brique, bronze,
        caramel, cerise, chocolat, citron, corail, crème, cuivre, émeraude, indigo, ivoire, kaki,
        lavande, marine, marron, moutarde, noisette, ocre, olive, or, orange, paille, pastel,
        prune, saumon, turquoise]

    # Nor do loans, clipped words, adverbs and points of the compass.
    - all: {paradigm: invariable}
      words: [arrière, audio, avant, bas de gamme, bien, bio, bon marché, casher, cool, debout,
        est, express, extra, folk, gratis, halal, haut de gamme, high-tech, indoor, outdoor, live, météo, nord,
        nord-est, nord-ouest, off-shore, offshore, ouest, pop, punk, rétro, rock, sexy, sud,
        sud-est, sud-ouest, super, vidéo, web, zen]
    - all: {paradigm: ungendered}
      words: [chic, junior, record, senior, snob, standard, sympa, viking]

    # After the noun.
    - words: [abondant, abonné, abordable, abrégé, absent, absolu, abstrait, absurde, abusif,
        académique, acceptable, accessible, accessoire, accidenté, accidentel, accueillant,
        accusé, acide, acoustique, acquis, actif, actuel, adéquat, adjacent, adjoint,
        administratif, admirable, adolescent, adorable, adroit, adulte, aérien, aéronautique,
        affamé, affectif, affectueux, affilié, affreux, africain, âgé, agile, agité, agréable,
        agressif, agricole, aigre, aigu, aimable, aimant, aîné, aisé, alcoolique, aléatoire,
        alerte, algérien, alimentaire, allemand, allergique, allié, alpin, alternatif, amateur,
        ambiant, ambigu, ambitieux, amer, américain, ami, amical, amoureux, ample, amusant,
        analogue, ancien, anglais, animal, animé, annexe, annuel, anonyme, anormal, antérieur,
        antibiotique, antique, anxieux, apparent, appétissant, applicable, approprié,
        approximatif, apte, aquatique, arabe, arbitraire, archéologique, architectural, arctique,
        ardent, argentin, aride, arithmétique, armé, aromatique, arrogant, artériel, artificiel,
        artisanal, artistique, ascendant, asiatique, assis, associé, assuré, astucieux,
        atlantique, atmosphérique, atomique, atroce, attentif, attirant, attractif, audacieux,
        audiovisuel, austère, australien, authentique, autochtone, automatique, automnal,
        automobile, autonome, autoritaire, autrichien, auxiliaire, avancé, avantageux, avare,
        aveugle, avide, banal, bancaire, barbare, baroque, basque, bavard, beige, belge,
        bénéficiaire, bénéfique, bénévole, bête, bienveillant, bilatéral, bilingue, binaire,
        biologique, bizarre, blessé, bleu, blond, boisé, bondé, botanique, boueux, bouillant,
        bourgeois, boursier, brave, brésilien, breton, brillant, britannique, brûlant, brumeux,
        brun, brusque, brut, brutal, bruyant, budgétaire, caché, cadet, caduc, calcaire, calme,
        canadien, caniculaire, capable, capital, captif, caractéristique, cardiaque, cardinal,
        carré, cassé, catalan, catastrophique, catholique, célèbre, céleste, célibataire, censé,
        centenaire, central, cérébral, certain, chaleureux, chanceux, changeant, charmant,
        châtain, chaud, chauve, cher, chimique, chinois, chirurgical, chouette, chrétien,
        chronique, cinématographique, circulaire, citadin, citoyen, civil, civique, clair,
        clandestin, classique, clément, climatique, clinique, clos, cohérent, collant, collectif,
        colonial, coloré, colossal, comble, combustible, comestible, comique, commerçant,
        commercial, commode, commun, communal, communautaire, communiste, compact, comparable,
        compatible, compétent, compétitif, complémentaire, complet, complexe, complice, compliqué,
        composé, composite, compréhensible, compris, comptable, concentré, concis, concret,
        concurrent, condamné, conducteur, confiant, confidentiel, conforme, confortable, confus,
        congolais, conjoint, conjugal, connu, conquérant, conscient, consécutif, conservateur,
        considérable, constant, constitutionnel, constructif, contagieux, contemporain, content,
        continental, continu, contradictoire, contraire, convaincant, convenable, conventionnel,
        convivial, copieux, coquet, cordial, coréen, corporel, correct, correctionnel,
        correspondant, corse, costaud, côtier, coupable, courageux, courant, courbe, court,
        courtois, coûteux, couvert, créateur, créatif, crédible, crémeux, creux, criminel,
        critique, croissant, croquant, croustillant, croyant, cru, crucial, cruel, cubain, cuit,
        culinaire, cultivé, culturel, curieux, cutané, cyclable, cycliste, cynique, dangereux,
        danois, débutant, décent, décevant, décisif, décoratif, découvert, déçu, défavorable,
        défectueux, défensif, définitif, défunt, dégagé, délicat, délicieux, délinquant,
        démocrate, démocratique, démographique, dense, dentaire, départemental, dépendant,
        dérisoire, dérivé, désagréable, désastreux, descendant, descriptif, désert, désespéré,
        désireux, désolé, désuet, détaillé, déterminant, déterminé, diabétique, différent,
        difficile, digestif, digital, digne, diplomatique, diplômé, direct, directeur, dirigeant,
        discret, disparu, disponible, dissident, distant, distinct, distrait, divers, divin,
        docile, documentaire, domestique, dominant, doré, doué, douloureux, douteux, dramatique,
        droit, drôle, dur, durable, dynamique, éblouissant, éclatant, écologique, économe,
        économique, écossais, écrit, éducatif, effectif, efficace, effrayant, égal, égoïste,
        égyptien, élastique, électoral, électrique, électronique, élégant, élémentaire, élevé,
        éloigné, éloquent, élu, éminent, émotionnel, émouvant, ému, enceint, énergétique,
        énergique, enfantin, enneigé, ennemi, ennuyeux, énorme, ensoleillé, enthousiaste, entier,
        environnemental, éolien, épars, éphémère, épicé, épique, épouvantable, épuisé, équilibré,
        équitable, équivalent, erroné, espagnol, essentiel, esthétique, estival, étanche, éternel,
        éthique, ethnique, étonnant, étrange, étranger, étroit, étudiant, européen, éventuel,
        évident, exact, excellent, exceptionnel, excessif, exclusif, exécutif, exemplaire,
        exhaustif, exigeant, exilé, existant, exotique, expérimental, expérimenté, expert,
        explicite, explosif, exportateur, exquis, extérieur, externe, extraordinaire, extrême,
        fabuleux, fâché, facile, facultatif, fade, faible, fameux, familial, familier,
        fantastique, farouche, fascinant, fatal, fatigant, fatigué, fautif, fauve, favorable,
        fécond, fédéral, femelle, féminin, féodal, férié, ferme, fermé, féroce, ferroviaire,
        fertile, fervent, fiable, fiancé, fictif, fidèle, fier, fiévreux, fin, final, financier,
        finlandais, fiscal, fixe, flagrant, flamand, flatteur, flexible, floral, flou, fluide,
        fluvial, foncé, foncier, fonctionnel, fondamental, fondateur, forestier, formel,
        formidable, fort, fossile, fragile, français, francophone, frappant, frauduleux, frêle,
        fréquent, friand, frileux, frit, froid, frontalier, fructueux, fruité, fugitif, fumé,
        funèbre, furieux, futile, futur, gagnant, gai, garni, gastronomique, gauche, gaulois,
        gazeux, géant, gelé, gênant, général, généreux, générique, génétique, génial,
        géographique, géologique, géométrique, gigantesque, givrant, glacé, glacial, glissant,
        global, glorieux, gothique, gourmand, gouvernemental, gracieux, graduel, grandiose,
        graphique, gratuit, grave, grillé, gris, grossier, guerrier, habile, habituel, handicapé,
        hardi, harmonieux, hâtif, hebdomadaire, héréditaire, héroïque, heureux, hindou,
        historique, hivernal, hollandais, homogène, homosexuel, hongrois, honnête, honorable,
        honteux, horaire, horizontal, horrible, hospitalier, hostile, humain, humanitaire, humble,
        humide, hybride, hydraulique, idéal, identique, idéologique, idiot, ignorant, illégal,
        illimité, illisible, illustre, imaginaire, immédiat, immense, immigré, imminent, immobile,
        immobilier, immortel, impair, imparfait, impatient, impeccable, impératif, impérial,
        implicite, impoli, important, importateur, imposant, impossible, imprécis, impressionnant,
        imprévisible, imprévu, imprimé, imprudent, impuissant, inacceptable, inaccessible,
        inactif, inattendu, incapable, incertain, inchangé, incompatible, incomplet, inconnu,
        inconscient, incorrect, incroyable, indépendant, indésirable, indicatif, indien,
        indifférent, indigène, indigne, indirect, indiscret, indispensable, indisponible,
        individuel, indulgent, industriel, inédit, inefficace, inégal, inévitable, inexact,
        infantile, infectieux, inférieur, infidèle, infime, infini, inflammable, influent,
        informatique, informel, ingénieux, ingrat, initial, injuste, innocent, innombrable,
        innovant, inoffensif, inoubliable, inquiet, inquiétant, insensible, insolite, instable,
        instantané, institutionnel, insuffisant, insupportable, intact, intégral, intellectuel,
        intelligent, intense, intensif, interactif, interdit, intéressant, intéressé, intérieur,
        intermédiaire, intermittent, international, interne, intime, introuvable, intuitif,
        inutile, invalide, inverse, invisible, involontaire, irakien, iranien, irlandais,
        ironique, irrégulier, irréversible, islamique, isolé, israélien, issu, italien, ivoirien,
        ivre, japonais, jaune, joint, joueur, jovial, joyeux, judiciaire, judicieux, juif, jumeau,
        juridique, juste, juteux, lâche, laïc, laid, laïque, laitier, lamentable, large, latéral,
        latin, légal, légendaire, léger, législatif, légitime, lent, libanais, libéral, libre,
        licencié, limité, limpide, linéaire, linguistique, liquide, lisible, lisse, littéraire,
        littoral, local, logique, lointain, lourd, loyal, lucide, lucratif, ludique, lumineux,
        lunaire, luxueux, lyonnais, lyrique, magique, magnétique, magnifique, maigre, majestueux,
        majeur, majoritaire, majuscule, malade, maladroit, mâle, malheureux, malhonnête, malsain,
        manifeste, manquant, manuel, manuscrit, marchand, marginal, marié, marin, maritime,
        marocain, marquant, masculin, massif, mat, matériel, maternel, mathématique, matinal,
        mature, maussade, mauve, maximal, mécanique, méchant, méconnu, mécontent, médian,
        médiatique, médical, médiéval, médiocre, méditerranéen, méfiant, mélancolique, mémorable,
        menaçant, ménager, mensuel, mental, menteur, menu, méridional, merveilleux, métallique,
        métaphysique, météorologique, méthodique, métrique, métropolitain, meurtrier, mexicain,
        mignon, militaire, militant, millénaire, mince, minéral, mineur, minier, minimal, minime,
        ministériel, minoritaire, minuscule, minutieux, miraculeux, misérable, mixte, mobile,
        mobilier, modéré, moderne, modeste, moelleux, moite, moléculaire, mondial, monétaire,
        monotone, monstrueux, montagneux, monumental, moral, morne, morose, mort, mortel, moteur,
        mouillé, moyen, muet, multiple, municipal, mûr, mural, musclé, musculaire, musical,
        musicien, musulman, mutuel, mystérieux, mystique, mythique, naïf, nain, naissant, natal,
        natif, national, nationaliste, naturel, nautique, naval, nazi, nécessaire, néerlandais,
        néfaste, négatif, négligeable, négligent, neigeux, nerveux, net, neuf, neutre, noble,
        nocif, nocturne, noir, nomade, nominal, nordique, normal, normand, norvégien, nostalgique,
        notable, notoire, nouveau-né, novice, nu, nuageux, nucléaire, nuisible, numérique,
        nutritif, obéissant, obèse, objectif, obligatoire, oblique, obscur, observateur, obsolète,
        occasionnel, occidental, occulte, occupé, océanique, odieux, offensif, officiel,
        officieux, olympique, onctueux, onéreux, opaque, opérationnel, opportun, opposé, optimal,
        optimiste, optionnel, optique, orageux, oral, orangé, ordinaire, organique, orgueilleux,
        oriental, originaire, original, originel, orphelin, orthodoxe, osseux, ouvert, ouvrier,
        ovale, pacifique, païen, pair, paisible, pâle, palestinien, pané, parallèle, pareil,
        parental, paresseux, parfait, parfumé, parisien, parlementaire, particulier, partiel,
        partisan, passager, passé, passif, passionnant, passionné, paternel, pathétique, patient,
        patronal, pauvre, payant, pédagogique, pénal, pénible, pensif, perdant, perdu, performant,
        périlleux, périmé, périodique, périphérique, permanent, perpétuel, perplexe, persan,
        persistant, personnel, pertinent, pervers, pesant, pessimiste, pétillant, pétrolier,
        peureux, pharmaceutique, philosophique, phonétique, photographique, physique, piéton,
        pieux, piquant, pittoresque, plaisant, planétaire, plastique, plat, plausible, plein,
        pluriel, pluvial, pluvieux, poétique, pointu, polaire, polémique, poli, policier,
        politique, pollué, polonais, polyvalent, ponctuel, populaire, portable, porteur,
        portuaire, portugais, positif, possible, postal, postérieur, posthume, potable, potentiel,
        poudreux, pourpre, pourri, poussiéreux, pratiquant, pratique, préalable, précaire,
        précédent, précieux, précipité, précis, précoce, préférable, préféré, préhistorique,
        préliminaire, prématuré, présent, présidentiel, pressé, prestigieux, prêt, prétentieux,
        préventif, prévisible, primaire, primitif, primordial, principal, printanier, prioritaire,
        prisonnier, privé, privilégié, probable, problématique, proche, producteur, productif,
        professionnel, profond, progressif, prometteur, prompt, propice, proportionnel, propre,
        prospère, protecteur, protégé, protestant, provençal, provincial, provisoire, prudent,
        psychique, psychologique, public, publicitaire, puissant, pulmonaire, pur, puritain,
        qualifié, québécois, quelconque, quotidien, racial, raciste, radical, radieux, radioactif,
        raffiné, raide, raisonnable, rapide, rare, rassurant, rationnel, ravi, ravissant, rayé,
        réactif, réactionnaire, réaliste, rebelle, récent, réciproque, reconnaissant,
        rectangulaire, récurrent, redoutable, réduit, réel, réformateur, régional, réglementaire,
        regrettable, régulier, relatif, religieux, remarquable, rénal, renouvelable, rentable,
        répandu, réparateur, répétitif, représentatif, républicain, réputé, requis, réservé,
        résidentiel, résistant, respectable, respectif, respectueux, respiratoire, responsable,
        restant, restreint, réticent, retraité, réussi, rêveur, révolutionnaire, riche, ridicule,
        rigide, rigoureux, risqué, rituel, rival, riverain, robuste, rocheux, romain, roman,
        romantique, rond, rose, rôti, rouge, roumain, routier, royal, rude, rugueux, rural, rusé,
        russe, rustique, sacré, sage, saignant, sain, saint, saisonnier, salarial, salarié, sale,
        salé, salutaire, sanglant, sanguin, sanitaire, satirique, satisfaisant, satisfait,
        sauvage, savant, savoureux, scandaleux, scandinave, sceptique, scientifique, scolaire,
        secondaire, secret, séduisant, sélectif, semblable, sénégalais, sensé, sensible, sensuel,
        sentimental, septentrional, serbe, serein, sérieux, serré, serviable, seul, sévère,
        sexuel, significatif, silencieux, similaire, simple, simultané, sincère, singulier,
        sinistre, sinistré, sinueux, sobre, sociable, social, socialiste, soigné, soigneux,
        solaire, solennel, solidaire, solide, solitaire, soluble, sombre, sommaire, somptueux,
        sonore, sophistiqué, sortant, soucieux, soudain, souhaitable, souple, sourd, souriant,
        sous-marin, soutenu, souterrain, souverain, soviétique, soyeux, spacieux, spatial,
        spécial, spécialisé, spécifique, spectaculaire, spirituel, splendide, spontané, sportif,
        stable, stationnaire, statique, statistique, stérile, stratégique, stressant, strict,
        structurel, studieux, stupéfait, stupide, subit, subjectif, sublime, subordonné,
        substantiel, subtil, successif, succinct, succulent, sucré, suédois, suffisant, suisse,
        suivant, superbe, superficiel, superflu, supérieur, suppléant, supplémentaire, suprême,
        sûr, surgelé, surprenant, surpris, survivant, susceptible, suspect, symbolique,
        symétrique, sympathique, syndical, synonyme, synthétique, syrien, systématique, tabou,
        tactile, tactique, talentueux, tardif, tchèque, technique, technologique, tel,
        téléphonique, téméraire, tempéré, temporaire, temporel, tenace, tendre, tendu, terminal,
        terne, terrestre, terrible, territorial, terroriste, têtu, textile, théâtral, thématique,
        théorique, thérapeutique, thermal, thermique, tiède, timide, titulaire, tolérant,
        torrentiel, torride, total, touchant, touristique, toxique, traditionnel, tragique,
        tranchant, tranquille, transitoire, transparent, transversal, travailleur, triangulaire,
        trimestriel, triomphal, triple, triste, trompeur, tropical, trouble, tunisien, turbulent,
        turc, typique, ukrainien, ultérieur, ultime, ultraviolet, unanime, uni, uniforme, unique,
        universel, universitaire, urbain, urgent, usé, usuel, utile, vacant, vague, vaillant,
        vain, valable, valide, variable, varié, végétal, végétalien, végétarien, vénéneux,
        venimeux, venteux, verbal, verglaçant, verglacé, véritable, vert, vertébral, vertical,
        vertueux, vétérinaire, veuf, viable, vicieux, victorieux, vide, vierge, vietnamien, vif,
        vigilant, vigoureux, villageois, violent, violet, viral, viril, virtuel, visible, visuel,
        vital, vivace, vivant, vocal, voilé, voisin, volant, volatil, volcanique, volontaire,
        volumineux, vraisemblable, vulgaire, vulnérable]

    # These are nouns too, but as an attribute they are adjectives.
    - words: [anticlérical, anticoagulant, déodorant, diurétique, douanier, enceinte, fusillé,
        gradé, imbécile, insurgé, interné, isolant, logistique, millionnaire, milliardaire, mutilé,
        oculaire, poilu, possédé, profilé, réfugié, rescapé, résineux, rosé, signataire]
