# Adverbs (model-labelled). An unlisted adverb in -mente is one of manner.

lexicon:
  adverb:
    - all: {kind: time}
      words: [a continuación, a deshora, a la vez, a primera hora, a tiempo, a última hora, actualmente, ahora,
        ahora mismo, al final, al instante, al mismo tiempo, al momento, al principio, algún día, anoche, antaño,
        anteanoche, anteayer, anteriormente, antes, antiguamente, aún, aún no, ayer, ayer por la mañana,
        ayer por la noche, ayer por la tarde, con antelación, con retraso, cuanto antes, de día, de inmediato,
        de madrugada, de noche, de nuevo, de pronto, de repente, demasiado pronto, demasiado tarde, desde entonces,
        después, en adelante, en breve, en punto, en seguida, enseguida, entonces, entretanto, esta madrugada,
        esta mañana, esta noche, esta tarde, finalmente, hasta ahora, hasta entonces, hoy, hoy en día, hoy mismo,
        hoy por la mañana, hoy por la tarde, inicialmente, inmediatamente, justo antes, justo después, lo antes posible,
        lo más pronto posible, luego, mañana, mañana mismo, mañana por la mañana, mañana por la noche,
        mañana por la tarde, más adelante, más tarde, más temprano, mientras tanto, mucho antes, mucho después,
        muy pronto, muy tarde, muy temprano, nuevamente, otra vez, pasado mañana, poco antes, poco después, por ahora,
        por el momento, por fin, posteriormente, previamente, primero, pronto, próximamente, puntualmente, recién,
        recientemente, seguidamente, simultáneamente, tarde, temprano, todavía, todavía no, últimamente, ya, ya no]
    - all: {kind: place}
      words: [a bordo, a la derecha, a la izquierda, a mano derecha, a mano izquierda, a ninguna parte, abajo, acá,
        adelante, adentro, afuera, ahí, al aire libre, al fondo, al lado, allá, allí, allí mismo, alrededor, aparte,
        aquí, aquí cerca, aquí mismo, arriba, atrás, cerca, cuesta abajo, cuesta arriba, debajo, delante, dentro,
        detrás, en alguna parte, en casa, en línea, en ningún sitio, en ninguna parte, en otra parte, en todas partes,
        encima, enfrente, fuera, fuera de casa, in situ, lejos, localmente, mar adentro, más abajo, más allá,
        más arriba, muy cerca, muy lejos, por todas partes, río abajo, río arriba, tierra adentro, todo recto]
    - all: {kind: frequency}
      words: [a diario, a menudo, a ratos, a veces, alguna vez, algunas veces, anualmente, cada vez, casi nunca,
        casi siempre, con frecuencia, constantemente, continuamente, de tanto en tanto, de vez en cuando, diariamente,
        dos veces, esporádicamente, frecuentemente, generalmente, habitualmente, jamás, mensualmente, muchas veces,
        muy a menudo, normalmente, nunca, nunca más, ocasionalmente, periódicamente, pocas veces, quincenalmente,
        rara vez, raramente, regularmente, semanalmente, semestralmente, siempre, trimestralmente, una vez,
        varias veces]
    - all: {kind: duration}
      words: [brevemente, eternamente, indefinidamente, largamente, mucho tiempo, para siempre, permanentemente,
        poco tiempo, temporalmente]
    - all: {kind: degree}
      words: [absolutamente, al menos, algo, alrededor de, altamente, apenas, aproximadamente, bastante, casi, cerca de,
        como máximo, como mínimo, completamente, considerablemente, demasiado, en absoluto, enormemente, especialmente,
        exactamente, excesivamente, extremadamente, igual de, increíblemente, ligeramente, más, más de, menos, menos de,
        mucho, muy, nada, parcialmente, particularmente, plenamente, poco, prácticamente, realmente, relativamente,
        suficientemente, sumamente, tan, tanto, totalmente, un poco]
    - all: {kind: sentence}
      words: [a lo mejor, acaso, además, afortunadamente, al parecer, aparentemente, así pues, asimismo, aun así,
        ciertamente, de hecho, de momento, de todos modos, desafortunadamente, desde luego, desgraciadamente,
        efectivamente, en cambio, en concreto, en consecuencia, en cualquier caso, en efecto, en general, en principio,
        en realidad, en resumen, es posible que, evidentemente, igualmente, incluso, lamentablemente, naturalmente,
        no obstante, obviamente, ojalá, ojalá que, por cierto, por consiguiente, por desgracia, por ejemplo, por eso,
        por lo tanto, por otra parte, por otro lado, por suerte, por supuesto, por tanto, por último, posiblemente,
        probablemente, puede que, quizá, quizás, seguramente, seguro que, sin duda, sin embargo, solamente, solo, sólo,
        tal vez, también, tampoco, únicamente]
    - all: {kind: manner}
      words: [a mano, a pie, a propósito, adrede, alto, aprisa, así, bajo, bien, claro, deprisa, despacio, en voz alta,
        en voz baja, fuerte, gratis, igual, mal, mejor, peor, poco a poco, rápido, regular]
    # After the verb, these need "no" before it: no llueve nunca.
    - all: {negative: true}
      words: [a ninguna parte, casi nunca, en absoluto, en ningún sitio, en ninguna parte, jamás, nada, nunca,
        nunca más, tampoco]
    # These stand before the verb: ya ha llegado.
    - all: {short: true}
      words: [apenas, aún, aún no, casi, casi nunca, casi siempre, jamás, nunca, recién, siempre, solo, sólo, también,
        tampoco, todavía, todavía no, ya, ya no]
    - all: {intensifies: true}
      words: [algo, aún, bastante, considerablemente, ligeramente, mucho, poco, todavía, un poco]
    - all: {light: true}
      words: [muy, tan]
    - all: {names_day: true, nominal: true}
      words: [anteayer, ayer, hoy, mañana, pasado mañana]
    - all: {nominal: true}
      words: [ahí, ahora, allá, allí, anoche, antaño, antes, aquí, entonces, esta mañana, esta noche, esta tarde]
    - all: {conjunctive: true}
      words: [a lo mejor, acaso, así que, es posible que, o, ojalá, ojalá que, pero, puede que, pues, quizá, quizás,
        seguro que, tal vez, y]
    - columns: [comparative]
      words: {bien: mejor, mal: peor, mucho: más, poco: menos, más: más, menos: menos, mejor: mejor, peor: peor, antes: antes,
        después: después}
    - columns: [positive]
      words: {mejor: bien, peor: mal}
    - columns: [under_negation]
      words: {también: tampoco}
    # These open their clause, which is in the subjunctive.
    - all: {subjunctive: true}
      words: [es posible que, ojalá, ojalá que, puede que]
