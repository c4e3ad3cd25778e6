# The closed classes.

lexicon:
  pronoun:
    - all: {personal: true, paradigm: personal}
      columns: [person, number, gender, human]
      words:
        ich: [1, singular, ~, true]
        mich: [1, singular, ~, true]
        mir: [1, singular, ~, true]
        du: [2, singular, ~, true]
        dich: [2, singular, ~, true]
        dir: [2, singular, ~, true]
        er: [3, singular, masculine, ~]
        ihn: [3, singular, masculine, ~]
        ihm: [3, singular, masculine, ~]
        sie: {person: 3, gender: feminine}   # singular unless the plan says `number: plural`
        ihnen: [3, plural, ~, ~]
        es: [3, singular, neuter, ~]
        wir: [1, plural, ~, true]
        uns: [1, plural, ~, true]
        ihr: [2, plural, ~, true]
        euch: [2, plural, ~, true]
        # The formal address agrees as the third person plural.
        Sie: {person: 3, number: plural, human: true, polite: true}
        Ihnen: {person: 3, number: plural, human: true, polite: true}
        personal: {}
    - all: {bare: true, human: true, number: singular, gender: masculine}
      words:
        man: {generic: true, paradigm: man}
        jemand: {indefinite: true, paradigm: someone}
        irgendjemand: {indefinite: true, paradigm: someone}
        niemand: {indefinite: true, negative: true, paradigm: someone}
        jedermann: {genitive: jedermanns}
    - all: {bare: true, human: false, number: singular, gender: neuter}
      words:
        etwas: {indefinite: true}
        irgendetwas: {indefinite: true}
        nichts: {indefinite: true, negative: true}
        das: {dative: dem, genitive: dessen}
        dies: {dative: diesem, genitive: dieses}
        dasselbe: {dative: demselben, genitive: desselben}
        viel: {dative: vielem}
        wenig: {dative: wenigem}
        mehr: {}
        genug: {}
    - all: {bare: true, number: singular, gender: masculine, paradigm: masculine}
      words: [dieser, einer, irgendeiner, jeder, jener, keiner, mancher]
    - all: {number: singular, gender: feminine, paradigm: feminine}
      words: [diese, eine, jede, jene, keine]
    - all: {bare: true, human: false, number: singular, gender: neuter, paradigm: neuter}
      words: [alles, anderes, beides, dieses, einiges, eins, jedes, jenes, keins, manches, vieles]
    - all: {bare: true, number: plural, paradigm: plural}
      words: [alle, andere, beide, einige, etliche, manche, mehrere, viele, wenige]
    - {all: {negative: true}, words: [keine, keiner, keins]}
    - {all: {human: true}, words: [jeder, keiner]}
    - {all: {number: plural}, words: [einander]}

  determiner:
    - all: {paradigm: der, declension: weak}
      words: [der, derjenige, derselbe]
    - all: {paradigm: ein, declension: mixed}
      words: [ein, irgendein, kein, so ein, was für ein, mein, dein, sein, ihr, Ihr, unser, euer]
    - all: {declension: weak}
      words: [dieser, jeder, jeglicher, jener, mancher, solcher, welcher, alle, beide, sämtliche, irgendwelche]
    - all: {declension: strong}
      words: [andere, einige, etliche, mehrere, verschiedene, viele, wenige, zahlreiche, wie viele, zu viele, so viele]
    - all: {paradigm: viel, declension: strong, mass: true}
      words: [viel, wenig, wie viel, zu viel, zu wenig, so viel]
    - all: {paradigm: invariable, declension: strong}
      words: [none, all, allerlei, ausreichend, dessen, deren, ein bisschen, ein paar, ein wenig, etwas, genug,
        genügend, keinerlei, lauter, mehr, weniger, wessen]
    - all: {paradigm: invariable, declension: weak, number: plural}
      words: {die meisten: {dative_plural: den meisten, genitive_plural: der meisten}}
    - {all: {number: singular}, words: [ein, irgendein, so ein, jeder, ein bisschen, ein wenig, etwas]}
    - all: {number: plural}
      words: [alle, andere, beide, einige, ein paar, etliche, irgendwelche, mehrere, sämtliche, verschiedene, viele,
        wenige, wie viele, zu viele, so viele, zahlreiche]
    - {all: {mass: true}, words: [allerlei, ausreichend, genug, genügend, lauter, mehr, weniger]}
    - {all: {quantity: true}, words: [andere, beide, verschiedene, viel, viele, wenig, wenige, zahlreiche]}
    - {all: {negative: true}, words: [kein, keinerlei]}
    - {all: {silent: true}, words: [none]}
    - {all: {possessive: true}, words: [mein, dein, sein, ihr, Ihr, unser, euer]}
    - {all: {interrogative: true}, words: [welcher, was für ein, wessen, wie viel, wie viele]}

  wh:
    - {all: {paradigm: relative}, words: [der, welcher]}
    - words:
        wer: {accusative: wen, dative: wem, genitive: wessen}
        was: {genitive: wessen}
    - words: [wann, warum, weshalb, wie, wie lange, wie oft, wie sehr, wie viel, wie weit, wieso, wo, wobei, wodurch,
        wofür, wogegen, woher, wohin, womit, worüber, wozu]

  modal:
    - columns: [verb]
      words: {dürfen: dürfen, können: können, mögen: mögen, möchten: möchten, müssen: müssen, sollen: sollen,
        wollen: wollen, möchte: möchten}
    - all: {subjunctive: true}
      columns: [verb]
      words: {dürfte: dürfen, könnte: können, müsste: müssen, sollte: sollen, würde: werden}
    - all: {zu: true}
      columns: [verb]
      words: {brauchen: brauchen, scheinen: scheinen}

  preposition:
    - all: {case: accusative}
      words: [bis, bis auf, durch, für, gegen, je, ohne, per, pro, um, via, wider, entlang, betreffend, ausgenommen,
        hindurch, lang, rund um]
    - all: {case: dative}
      words: [ab, aus, außer, bei, binnen, dank, entgegen, entsprechend, gegenüber, gemäß, laut, mit, mitsamt, nach,
        nahe, nebst, samt, seit, von, zu, zufolge, zuliebe]
    - all: {case: dative, two_way: true}
      words: [an, auf, hinter, in, neben, über, unter, vor, zwischen]
    - all: {case: genitive}
      words: [abseits, abzüglich, angesichts, anhand, anlässlich, anstatt, anstelle, aufgrund, ausschließlich,
        außerhalb, beiderseits, bezüglich, diesseits, einschließlich, exklusive, halber, hinsichtlich, infolge,
        inklusive, inmitten, innerhalb, jenseits, kraft, längs, mangels, mithilfe, mittels, nördlich, oberhalb,
        östlich, seitens, statt, südlich, trotz, ungeachtet, unterhalb, unweit, vorbehaltlich, während, wegen,
        westlich, zugunsten, zulasten, zuungunsten, zuzüglich, zwecks]
    - words: [none]
    - {all: {transparent: true}, words: [als, wie]}
    - {all: {postposition: true}, words: [entlang, halber, hindurch, lang, zufolge, zuliebe]}
    - {all: {bare: true}, words: [als, je, per, pro, via, mangels, zwecks]}
    - {all: {temporal: true}, words: [ab, bis, nach, seit, vor]}
    - all: {pronominal: true}
      words: [an, auf, aus, bei, durch, für, gegen, hinter, in, mit, nach, neben, über, um, unter, von, vor, zu, zwischen]
    - columns: [conjunction]
      words: {anstatt: anstatt dass, aufgrund: weil, außer: außer dass, bei: wenn, bis: bis, durch: indem, nach: nachdem,
        ohne: ohne dass, seit: seit, statt: statt dass, trotz: obwohl, vor: bevor, während: während, wegen: weil}
    - columns: [infinitive_conjunction]
      words: {anstatt: anstatt, anstelle: anstatt, außer: außer, ohne: ohne, statt: statt, um: um}
    - columns: [translation]
      words: {after: nach, against: gegen, ago: vor, at: an, before: vor, between: zwischen, by: von, during: während,
        for: für, from: von, of: von, 'on': auf, since: seit, to: zu, until: bis, with: mit, without: ohne}

  conjunction:
    - words: [aber, denn, doch, jedoch, sondern, sowie, beziehungsweise]
    - columns: [correlative]
      words: {und: sowohl, als auch: sowohl, oder: entweder, noch: weder, sondern auch: nicht nur}
    - all: {subordinating: true}
      words: [als, als ob, anstatt dass, auch wenn, außer dass, außer wenn, bevor, bis, da, damit, dass, ehe, falls,
        indem, nachdem, ob, obgleich, obwohl, ohne dass, seit, seitdem, selbst wenn, sobald, sodass, sofern, solange,
        sooft, soweit, statt dass, während, weil, wenn, wenngleich, wie, wo, wobei, wohingegen, zumal]
    - {all: {subordinating: true, infinitive: true}, words: [anstatt, außer, ohne, statt, um]}

  number:
    - columns: [words, ordinal_words]
      words:
        0: ['null', nullte]
        1: [eins, erste]
        2: [zwei, zweite]
        3: [drei, dritte]
        4: [vier, vierte]
        5: [fünf, fünfte]
        6: [sechs, sechste]
        7: [sieben, siebte]
        8: [acht, achte]
        9: [neun, neunte]
        10: [zehn, zehnte]
        11: [elf, elfte]
        12: [zwölf, zwölfte]
