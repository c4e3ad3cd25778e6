# The complements of adjectives (model-labelled).

lexicon:
  adjective:
    # The preposition before a noun phrase.
    - all: {complement_preposition: à}
      words: [abonné, accessible, accoutumé, accro, adapté, adéquat, adjacent, admissible, adossé,
        affecté, affilié, agréable, allergique, analogue, antérieur, apparenté, applicable,
        approprié, apte, assimilable, associé, assorti, assujetti, astreint, attaché, attenant,
        attentif, attribuable, bénéfique, cher, commun, comparable, conforme, confronté, connecté,
        connexe, consacré, consécutif, contigu, contraire, cramponné, dédié, défavorable,
        désagréable, destiné, dévoué, disposé, dommageable, dû, égal, éligible, enclin, équivalent,
        essentiel, étanche, étranger, exposé, extérieur, familier, fatal, favorable, fidèle,
        funeste, habitué, hermétique, hostile, hypersensible, identique, imperméable, imputable,
        inaccessible, inadapté, inapplicable, inapte, inattentif, indifférent, indispensable,
        inéligible, inférieur, infidèle, inhérent, inscriptible, inscrit, insensible, intérieur,
        intolérant, intrinsèque, inutile, lié, limité, nécessaire, néfaste, négatif, nocif,
        nuisible, opposé, ouvert, parallèle, pareil, perméable, perpendiculaire, positif,
        postérieur, préalable, préférable, préjudiciable, préposé, prêt, profitable, promis,
        propice, proportionné, proportionnel, propre, raccordé, rattaché, réactif, rebelle,
        réceptif, réfractaire, relatif, relié, réservé, résigné, résistant, réticent, rétif,
        semblable, sensible, similaire, soumis, sourd, spécifique, subordonné, sujet, supérieur,
        suspendu, tangent, transmissible, transposable, ultérieur, utile, voué, vulnérable]
    - all: {complement_preposition: de}
      words: [absent, accompagné, accusé, affublé, amoureux, assoiffé, atteint, avare, avide, bordé,
        capable, caractéristique, certain, chargé, complémentaire, complice, composé, conscient,
        constitué, content, convaincu, coupable, couvert, curieux, débiteur, déçu, démuni, dénué,
        dépendant, dépourvu, désireux, désolé, différent, digne, dispensé, distant, distinct, doté,
        doué, éloigné, empreint, enchanté, entouré, envieux, épris, équipé, exempt, exempté,
        exonéré, fatigué, féru, fier, fou, friand, garni, heureux, honteux, ignorant, incapable,
        inconscient, indépendant, indigne, indissociable, inquiet, insatisfait, inséparable, issu,
        ivre, jaloux, las, libre, mécontent, muni, natif, originaire, orné, orphelin, passible,
        plein, porteur, pourvu, privé, proche, ravi, reconnaissant, redevable, rempli,
        représentatif, respectueux, responsable, révélateur, satisfait, saturé, solidaire, soucieux,
        suivi, sûr, suspect, symptomatique, synonyme, titulaire, tributaire, typique, vide, voisin]
    - all: {complement_preposition: avec}
      words: [aimable, cohérent, compatible, conciliable, corrélé, courtois, d'accord, fâché,
        fiancé, franc, gentil, honnête, impoli, incohérent, incompatible, inconciliable,
        interchangeable, interopérable, marié, méchant, miscible, pacsé, patient, poli,
        rétrocompatible, sévère, strict, synchrone, synchronisé]
    - all: {complement_preposition: en}
      words: [abondant, allégé, carencé, compétent, convertible, déficient, diplômé, économe,
        enrichi, expert, faible, fécond, fertile, fort, gourmand, nul, pauvre, payable, riche,
        spécialisé]
    - all: {complement_preposition: pour}
      words: [avantageux, bon, célèbre, conçu, connu, coûteux, crucial, dangereux, déterminant,
        disponible, fameux, idéal, important, insuffisant, mauvais, mortel, obligatoire, parfait,
        qualifié, recommandé, renommé, réputé, suffisant, toxique, valable, vital]
    - all: {complement_preposition: envers}
      words: [bienveillant, cruel, déloyal, généreux, indulgent, ingrat, injuste, loyal, méfiant]
    - all: {complement_preposition: sur}
      words: [axé, basé, centré, concentré, focalisé, fondé, indexé, intransigeant]
    - all: {complement_preposition: vers}
      words: [dirigé, orienté, tourné]
    - all: {complement_preposition: contre}
      words: [assuré, efficace, furieux, immunisé, inefficace, protégé, vacciné]
    - all: {complement_preposition: par}
      words: [concerné, divisible, intéressé, préoccupé]
    - all: {complement_preposition: dans}
      words: [impliqué, inclus, insoluble, soluble]

    # The marker before an infinitive.
    - all: {infinitive_preposition: à}
      words: [adapté, aisé, appelé, autorisé, commode, complexe, compliqué, condamné, coûteux,
        délicat, désagréable, destiné, déterminé, habile, habilité, inapte, intéressant, invité,
        léger, lourd, pénible, pratique, propre, rapide, résigné, réticent, voué]
    - all: {infinitive_preposition: de}
      words: [avide, capable, certain, chargé, conscient, content, coupable, curieux, désireux,
        désolé, digne, fier, heureux, impatient, incapable, libre, obligé, pressé, ravi, soucieux,
        sûr, susceptible, tenu]

    # A clause with "que" is in the indicative.
    - all: {certain: true}
      words: [avéré, établi, flagrant, incontestable, indéniable, indiscutable, indubitable,
        notoire, patent, prouvé, visible]
