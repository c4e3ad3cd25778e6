# Nouns for things that have both genders, in different senses or by usage. Each has the gender of
# its commonest sense (model-labelled), and `gender` in a plan selects the other.

lexicon:
  noun:
    - all: {gender: masculine}
      words: [adonis, aérographe, affixe, after, amide, annulaire, antiémétique, antiépileptique,
        antique, asque, attache-remorque, automatique, avant-midi, azyme, baba, balata, barde,
        beige, bihebdomadaire, bipède, bleu-gris, bleu-vert, blitzkrieg, bouledogue, bourgogne, box,
        brandebourg, brie, bugle, build, caïque, cal, capillaire, carnivore, causse, caustique,
        centigrade, cétose, châtaignier, chromo, classique, coca, coche, coke, cola, collyre,
        demi-queue, dioptre, doc, doudou, enduro, fantastique, féminicide, fratricide, frugivore,
        galactose, garenne, gazogène, gite, goulasch, grave, gris-bleu, gris-vert, grunge,
        harmonique, high-tech, hightech, hybride, interclasse, interligne, isoniazide, italique,
        jaune-orange, jaune-vert, kola, legging, lucernaire, macaque, magnéto, matricule,
        millefeuille, mini, môle, mono, monotype, nécessaire, nicotinamide, nocturne, non-stop,
        ocre, omnivore, onagre, ovipare, parricide, perce-neige, photo-robot, postiche, pourpre,
        quadrille, quantième, quatre-épices, récap, ridicule, romanesque, rouge-orange, sandre,
        sans-fil, scalaire, simple, skin, stand-by, standby, statère, super, svastika, swastika,
        tanagra, tartare, tertiaire, teuf-teuf, thermos, tonique, topique, torque, tout-terrain,
        township, transat, transatlantique, turbo, upgrade, vert-jaune, vichy, vivipare]
    - all: {gender: feminine}
      words: [acmé, amaryllis, ammoniaque, ammonite, annélide, archée, aria, ascite, avant-vente,
        bamboula, batavia, bauge, beigne, bigorne, boum, breakdance, cardamome, carmagnole,
        caroline, cérite, chantilly, châsse, chienlit, chine, chiotte, chiourme, chistera, chorée,
        clavaire, clope, coenzyme, combi, contumace, corme, cornette, country, couque, custode,
        cycloïde, démarque, dentale, der, diététique, disparate, dope, doris, dramatique, écarlate,
        ecsta, épidote, éristique, esbroufe, ferrite, flasque, florence, galle, ganache, garance,
        gastro, harissa, holding, hollande, hypernova, imago, isotherme, jacket, jam, jet-set,
        jetset, joint-venture, kalachnikov, litho, malvoisie, manille, manse, manucure, manzanilla,
        mérule, monoplace, musette, obi, orque, paillasse, palabre, pantomime, percale, phonolite,
        polaire, polio, processionnaire, prod, réa, réglisse, renardière, ronéo, schappe, scholie,
        scolastique, semi-remorque, silicone, sitcom, starting-gate, statuaire, stévia, synchro,
        tarasque, tonka, topaze, torpédo, turquoise, typo, utriculaire, varicocèle, victoria,
        vulnéraire, winchester]
  adjective:
    # These are adjectives too, which is what a bare string is as an attribute.
    - words: [annulaire, antiémétique, antiépileptique, avant-vente, azyme, baba, bihebdomadaire,
        bipède, bleu-gris, bleu-vert, capillaire, carnivore, caroline, caustique, centigrade,
        contumace, country, demi-queue, diététique, disparate, écarlate, féminicide, flasque,
        fratricide, frugivore, ganache, garance, gris-bleu, gris-vert, grunge, harmonique, hightech,
        italique, jaune-orange, jaune-vert, litho, monoplace, monotype, non-stop, omnivore, ovipare,
        parricide, postiche, processionnaire, quantième, renardière, rouge-orange, sans-fil,
        scolastique, stand-by, standby, statuaire, synchro, tartare, tonique, topique, tout-terrain,
        turbo, utriculaire, vert-jaune, vivipare, vulnéraire]
  name:
    # First names that the dictionary marks as feminine, but that men or places bear too.
    - all: {gender: masculine}
      words: [Andrea, Cameron, Carol, Chelsea, Jamie, Kelly, Summer]
