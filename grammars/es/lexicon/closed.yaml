# The closed classes.

lexicon:
  role:
    agent: {preposition: por}
    possessor: {preposition: de}
    attribute: {controlled: infinitive}
    manner: {preposition: con, conjunction: como, controlled: gerund, asks: cómo, before_relative: de, canned: false}
    instrument: {preposition: con, conjunction: gracias a que, controlled: gerund}
    accompaniment: {preposition: con, conjunction: mientras, controlled: gerund}
    beneficiary: {preposition: para, conjunction: para que, subjunctive: true, controlled: infinitive, before_infinitive: para}
    extent: {preposition: none, asks: cuánto, conjunction: hasta el punto de que, controlled: infinitive, before_infinitive: hasta el punto de}
    source: {spatial: true, preposition: de, before_adverb: de, conjunction: de donde, asks: de dónde, relative: de donde, before_infinitive: de}
    path: {preposition: por, before_adverb: por, conjunction: por donde, asks: por dónde, relative: por donde}
    destination: {spatial: true, preposition: a, conjunction: adonde, asks: adónde, relative: adonde}
    location: {spatial: true, preposition: en, conjunction: donde, asks: dónde, relative: donde}
    frequency: {conjunction: cada vez que, asks: con qué frecuencia, before_relative: con, canned: false}
    duration: {preposition: durante, conjunction: mientras, asks: cuánto tiempo, before_infinitive: hasta}
    time: {preposition: en, conjunction: cuando, before_reduced: una vez, asks: cuándo, relative: en que, before_infinitive: al}
    reason: {preposition: por, conjunction: porque, before_infinitive: por, asks: por qué, before_relative: por}
    purpose: {preposition: para, conjunction: para que, subjunctive: true, controlled: infinitive, before_infinitive: para, asks: para qué}
    condition: {preposition: en caso de, conjunction: si, before_reduced: si, before_infinitive: en caso de, asks: en qué caso, before_relative: en}
    concession: {preposition: a pesar de, conjunction: aunque, before_gerund: aun, before_reduced: aunque, before_infinitive: a pesar de}
    qualifier: {preposition: de, before_infinitive: de, canned: false}
    classifier: {preposition: de, canned: false}
    title: {}
    apposition: {}
    than: {preposition: que, before_adverb: que, conjunction: de lo que, before_infinitive: que, before_reduced: de lo, controlled: infinitive}
    adjunct: {}
    means: {preposition: mediante, conjunction: gracias a que, controlled: gerund, asks: cómo}
    opposition: {preposition: contra, conjunction: mientras que}
    direction: {preposition: hacia, before_adverb: hacia, conjunction: hacia donde, asks: hacia dónde}
    distance: {preposition: none, conjunction: hasta donde, asks: qué distancia}
    comparison: {preposition: como, before_preposition: como, before_adverb: como, conjunction: como si, subjunctive: true, before_infinitive: como para, before_reduced: como}
    addition: {preposition: además de, conjunction: además de que, controlled: infinitive, before_infinitive: además de}
    concessive_condition: {preposition: incluso con, before_preposition: incluso, conjunction: incluso si, before_gerund: incluso, before_reduced: incluso}
    inclusion: {preposition: incluso, before_preposition: incluso, before_adverb: incluso, conjunction: incluso cuando, controlled: gerund, before_gerund: incluso}
    exception: {preposition: excepto, before_preposition: excepto, before_adverb: excepto, conjunction: salvo que, subjunctive: true, before_infinitive: excepto}
    substitution: {preposition: en lugar de, before_preposition: en lugar de, before_adverb: en lugar de, conjunction: en lugar de que, subjunctive: true, controlled: infinitive, before_infinitive: en lugar de}
    contrast: {preposition: a diferencia de, before_preposition: y no, before_adverb: a diferencia de, conjunction: mientras que}
    matter: {preposition: sobre, conjunction: en cuanto a que, controlled: infinitive, before_infinitive: en cuanto a}
    standard: {preposition: para}
    perspective: {preposition: como}
    co_event: {preposition: con, conjunction: mientras, controlled: gerund}
    result: {preposition: con, conjunction: de modo que, before_infinitive: hasta}

  pronoun:
    - all: {personal: true, paradigm: personal}
      columns: [person, number, gender, human]
      words:
        yo: [1, singular, ~, true]
        mí: [1, singular, ~, true]
        me: [1, singular, ~, true]
        tú: [2, singular, ~, true]
        ti: [2, singular, ~, true]
        te: [2, singular, ~, true]
        nosotros: [1, plural, ~, true]
        nosotras: [1, plural, feminine, true]
        nos: [1, plural, ~, true]
        vosotros: [2, plural, ~, true]
        vosotras: [2, plural, feminine, true]
        os: [2, plural, ~, true]
        él: [3, singular, masculine, ~]
        ella: [3, singular, feminine, ~]
        ellos: [3, plural, masculine, ~]
        ellas: [3, plural, feminine, ~]
        personal: {}
    - all: {personal: true, paradigm: polite, polite: true, person: 3, human: true}
      words:
        usted: {subject: usted}
        ustedes: {subject: ustedes, number: plural}
    - all: {personal: true, person: 3, number: singular}
      words:
        uno: {paradigm: generic, subject: uno, generic: true, human: true}
        ello: {paradigm: fixed, subject: ello, human: false}
    - all: {bare: true, human: true, number: singular}
      words: [alguien, nadie, todo el mundo, cada uno, cada una, cada cual, cualquiera, quienquiera]
    - all: {bare: true, human: false, number: singular}
      words: [algo, nada, todo, esto, eso, aquello, cualquier cosa, lo mismo, lo demás]
    - all: {bare: true, number: singular}
      words: [ese, aquel, esta, esa, aquella, éste, ése, aquél, ésta, ésa, aquélla, alguno, alguna, ninguno, ninguna]
    - all: {bare: true, number: plural}
      words: [éstos, ésos, aquéllos, éstas, ésas, aquéllas, estos, esos, aquellos, estas, esas, aquellas, todos, todas, ambos, ambas, algunos, algunas, varios, varias,
        muchos, muchas, pocos, pocas, otros, otras, unos, unas, los demás, las demás]
    - {all: {number: singular}, words: [este, otro, otra, una, el otro, la otra, mucho, poco, lo]}
    - {all: {number: plural}, words: [la mayoría]}
    - all: {gender: feminine}
      words: [alguna, algunas, ambas, aquella, aquélla, aquellas, cada una, esa, ésa, esas, esta, ésta, estas, la otra,
        éstas, ésas, aquéllas, las demás, muchas, ninguna, otra, otras, pocas, todas, una, unas, varias]
    - {all: {negative: true}, words: [nada, nadie, ninguno, ninguna]}

  determiner:
    - columns: [feminine, plural]
      words:
        el: [la, los]
        un: [una, unos]
        uno: [una, unos]
        este: [esta, estos]
        ese: [esa, esos]
        aquel: [aquella, aquellos]
        algún: [alguna, algunos]
        ningún: [ninguna, ningunos]
        cada uno: [cada una, cada uno]
        el uno: [la una, el uno]
        ninguno: [ninguna, ninguno]
        el mismo: [la misma, los mismos]
        mi: [mi, mis]
        tu: [tu, tus]
        su: [su, sus]
        tal: [tal, tales]
        cuál: [cuál, cuáles]
        bastante: [bastante, bastantes]
        suficiente: [suficiente, suficientes]
        semejante: [semejante, semejantes]
        cualquier: [cualquier, cualesquiera]
        cualquiera: [cualquiera, cualesquiera]
        el que: [la que, los que]
        el cual: [la cual, los cuales]
    - columns: [feminine_plural]
      words: {cada uno: cada una, el uno: la una, ninguno: ninguna, el mismo: las mismas, el que: las que, el cual: las cuales}
    - all: {paradigm: variable}
      words: [alguno, cierto, cuanto, cuánto, cuyo, demasiado, dicho, mucho, nuestro, otro, poco, tanto, todo, vuestro]
    - words: [none, de, lo, qué, la, una, esta, esa, aquella, alguna, nuestra, vuestra, otra]
    - {all: {number: singular}, words: [cada, cualquier, ningún, ninguno, ninguna]}
    - all: {number: plural}
      words: [los, las, unos, unas, estos, estas, esos, esas, aquellos, aquellas, mis, tus, sus, nuestros, nuestras, vuestros,
        vuestras, algunos, algunas, ambos, ambas, ciertos, ciertas, cuántos, cuántas, demasiados, demasiadas, diferentes,
        distintos, distintas, diversos, diversas, muchos, muchas, numerosos, numerosas, otros, otras, pocos, pocas, sendos,
        tantos, tantas, todos, todas, varios, varias]
    - all: {amount: true}
      words: [bastante, cuanto, cuánto, demasiado, más, menos, mucho, poco, suficiente, tanto]
    - all: {quantity: true}
      words: [algo de, nada de, un poco, un poco de, un montón de, un par de, la mayoría, la mayoría de, la mayor parte,
        la mayor parte de, el resto de]
    - {all: {compares: true}, words: [más, menos, tanto, tantos, tantas]}
    - {all: {mass: true}, words: [algo de, nada de, un poco, un poco de]}
    - {all: {definite: true}, words: [la mayoría, la mayoría de, la mayor parte, la mayor parte de, el resto de]}
    - {all: {predeterminer: true}, words: [todo, toda, todos, todas]}
    - {all: {negative: true}, words: [nada de, ningún, ninguno, ninguna]}
    - all: {adverbial: true}
      words: [aquel, aquella, aquellos, aquellas, algún, algunos, algunas, cada, cualquier, ese, esa, esos, esas, este, esta,
        estos, estas, otro, todo, toda, todos, todas]
    - {columns: [pronoun], words: {algún: alguno, cada: cada uno, cualquier: cualquiera, ningún: ninguno, un: uno}}

  modal:
    poder: {verb: poder}
    deber: {verb: deber}
    querer: {verb: querer}
    saber: {verb: saber}
    parecer: {verb: parecer}
    soler: {verb: soler, simple: true}
    deber de: {verb: deber, marker: de}
    haber de: {verb: haber, marker: de, simple: true}
    haber que: {verb: haber, marker: que}
    tener que: {verb: tener, marker: que}
    volver a: {verb: volver, marker: a}
    ir a: {verb: ir, marker: a, simple: true}
    acabar de: {verb: acabar, marker: de, simple: true}
    estar a punto de: {verb: estar, marker: a punto de}
    seguir: {verb: seguir, gerund: true}

  preposition:
    - columns: [translation]
      words: {after: después de, against: contra, ago: hace, at: en, before: antes de, between: entre, by: por,
        during: durante, earlier: antes, for: para, from: de, in: en, later: después, of: de, 'on': en,
        per: por, since: desde, to: a, until: hasta, with: con, without: sin}
    - all: {stacks: true}
      words: [a, al, ante, antes de, bajo, con, contra, cuando, desde, después de, durante, en, en caso de, entre, hacia,
        hasta, para, por, si, sin, sobre, tras]
    - {all: {repeats: true}, words: [a]}
    - {all: {temporal: true}, words: [a partir de, antes de, desde, después de, durante, en, hacia, hasta, para]}
    - columns: [postposition]
      words: {antes: antes, atrás: atrás, después: después, más tarde: más tarde, más adelante: más adelante,
        más arriba: más arriba, más abajo: más abajo}
    - all: {prospective: true}
      words: [apenas, cuando, después de, después de que, en cuanto, hasta, hasta que, mientras, siempre que, tan pronto como,
        una vez que]
    - {all: {controlled: infinitive}, words: [al, con, en, hasta, para, por, sin, tras]}
    - columns: [finite]
      words: {a causa de: porque, al: cuando, durante: mientras, tras: después de que}
    - all: {controlled: infinitive}
      columns: [infinitive]
      words: {a fin de que: a fin de, antes de que: antes de, después de que: después de, para que: para, sin que: sin}
    - all: {copula: estar}
      words: [a, a cargo de, a favor de, a la derecha de, a la izquierda de, al lado de, alrededor de, ante, bajo,
        cerca de, con, contra, debajo de, delante de, dentro de, detrás de, en, en contra de, encima de, enfrente de,
        entre, frente a, fuera de, junto a, lejos de, por debajo de, por encima de, sin, sobre, tras]
