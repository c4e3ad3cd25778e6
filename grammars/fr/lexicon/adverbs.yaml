# Adverbs.

lexicon:
  adverb:
    - all: {kind: time}
      words: [à présent, actuellement, alors, antérieurement, après, après-demain, aujourd'hui,
        auparavant, aussitôt, autrefois, avant, avant-hier, bientôt, ce matin, ce soir,
        cet après-midi, cette nuit, d'abord, déjà, demain, demain matin, demain soir,
        dernièrement, désormais, dorénavant, encore, enfin, ensuite, entre-temps, hier,
        hier matin, hier soir, immédiatement, initialement, jadis, maintenant, naguère, plus,
        plus tard, plus tôt, précédemment, prochainement, puis, récemment, soudain, tantôt, tard,
        tôt, tout à coup, tout à l'heure, tout de suite, ultérieurement]
    - all: {kind: place}
      words: [à côté, à droite, à gauche, ailleurs, alentour, au-dessous, au-dessus, autour,
        ci-dessous, ci-dessus, dedans, dehors, derrière, dessous, dessus, devant, en bas, en face,
        en haut, ici, là, là-bas, là-haut, localement, loin, nulle part, par endroits, partout,
        près, quelque part]
    - all: {kind: frequency}
      words: [à nouveau, annuellement, constamment, continuellement, d'habitude, de nouveau,
        de temps en temps, fréquemment, généralement, habituellement, jamais, mensuellement,
        occasionnellement, par moments, parfois, périodiquement, quelquefois, quotidiennement,
        rarement, régulièrement, sans cesse, souvent, toujours]
    - all: {kind: duration}
      words: [brièvement, définitivement, durablement, éternellement, indéfiniment, longtemps,
        longuement, momentanément, provisoirement, temporairement]
    - all: {kind: degree}
      words: [à peine, absolument, assez, aucunement, aussi, autant, beaucoup, complètement,
        considérablement, davantage, énormément, entièrement, environ, essentiellement,
        extrêmement, fort, fortement, guère, incroyablement, largement, légèrement, moins,
        nullement, particulièrement, partiellement, pas du tout, peu, plutôt, point, presque,
        principalement, profondément, quasiment, relativement, si, suffisamment, tant, tellement,
        terriblement, totalement, tout à fait, très, trop, un peu, vraiment]
    - all: {kind: sentence}
      words: [ainsi, apparemment, bien sûr, cependant, certainement, certes, d'ailleurs, donc,
        effectivement, également, en effet, en fait, en outre, en revanche, éventuellement,
        évidemment, finalement, franchement, heureusement, malheureusement, même, naturellement,
        néanmoins, notamment, par conséquent, peut-être, possiblement, pourtant, premièrement,
        probablement, réellement, sans doute, seulement, sûrement, surtout, toutefois, uniquement,
        vraisemblablement]
    - all: {kind: manner}
      words: [attentivement, bien, bruyamment, calmement, clairement, correctement, debout,
        difficilement, directement, doucement, ensemble, exprès, facilement, gentiment,
        graduellement, gratuitement, lentement, mal, mieux, parfaitement, poliment,
        progressivement, prudemment, rapidement, sérieusement, silencieusement, simplement,
        soigneusement, tranquillement, violemment, vite, volontiers]

    # These take the place of "pas": il ne pleut jamais.
    - all: {negative: true}
      words: [aucunement, guère, jamais, nulle part, nullement, pas du tout, pas encore, plus,
        point]
    - all: {negative: true, short: true}
      words: [jamais plus, même pas, pas, pas toujours, plus du tout, plus jamais, presque jamais, presque pas,
        presque plus, toujours pas]
    - all: {kind: time}
      words: [pas encore]

    # These stand between the auxiliary and the participle: il a souvent plu.
    - all: {short: true}
      words: [à peine, absolument, assez, aucunement, aussi, autant, beaucoup, bien, bientôt,
        certainement, complètement, déjà, donc, également, encore, enfin, énormément, entièrement,
        guère, jamais, longtemps, mal, même, mieux, moins, nullement, parfois, pas du tout,
        pas encore, peu, peut-être, plus, plutôt, point, presque, probablement, rarement,
        sans doute, seulement, souvent, sûrement, surtout, tant, tellement, totalement, toujours,
        tout à fait, trop, un peu, vite, vraiment]
    - all: {intensifies: true}
      words: [autrement, beaucoup, bien, considérablement, de plus en, encore, infiniment, largement, le, légèrement,
        nettement, sensiblement, tellement, un peu]
    - all: {light: true}
      words: [assez, aussi, bien, fort, moins, plus, si, tout, très, trop]
    - columns: [comparative]
      words:
        beaucoup: [plus]
        bien: [mieux]
        peu: [moins]
        davantage: [davantage]
        mieux: [mieux]
        moins: [moins]
        plus: [plus]
