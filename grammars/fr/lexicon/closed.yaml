# The closed classes.

lexicon:
  role:
    agent: {preposition: par}
    possessor: {preposition: de}
    attribute: {controlled: infinitive, before_infinitive: de}
    manner: {preposition: avec, conjunction: comme, controlled: gerund, asks: comment, before_relative: de, canned: false}
    instrument: {preposition: avec, conjunction: du fait que, controlled: gerund}
    accompaniment: {preposition: avec, conjunction: pendant que, controlled: gerund}
    beneficiary: {preposition: pour, conjunction: pour que, subjunctive: true, controlled: infinitive, before_infinitive: pour}
    extent: {preposition: de, asks: de combien, conjunction: au point que, controlled: infinitive, before_infinitive: au point de}
    source: {spatial: true, before_adverb: de, conjunction: d'où, asks: d'où, relative: d'où, before_infinitive: de}
    path: {preposition: par, before_adverb: par, conjunction: par où, asks: par où, relative: par où}
    destination: {spatial: true, preposition: à, conjunction: là où, asks: où, relative: où}
    location: {spatial: true, preposition: dans, conjunction: là où, asks: où, relative: où}
    frequency: {conjunction: chaque fois que, asks: à quelle fréquence, before_relative: à, canned: false}
    duration: {preposition: pendant, conjunction: pendant que, asks: combien de temps, before_infinitive: le temps de}
    time: {preposition: à, conjunction: quand, before_reduced: une fois, asks: quand, relative: où, before_infinitive: au moment de}
    reason: {preposition: à cause de, conjunction: parce que, before_infinitive: pour, asks: pourquoi, before_relative: pour}
    purpose: {preposition: pour, conjunction: pour que, subjunctive: true, controlled: infinitive, before_infinitive: pour, asks: dans quel but}
    condition: {preposition: en cas de, conjunction: si, before_reduced: si, before_infinitive: à condition de, asks: dans quel cas, before_relative: dans}
    concession: {preposition: malgré, conjunction: bien que, subjunctive: true, before_gerund: tout en, before_reduced: bien que, before_infinitive: quitte à}
    qualifier: {preposition: de, before_infinitive: de, canned: false}
    classifier: {preposition: de, canned: false}
    title: {}
    apposition: {}
    than: {preposition: que, before_adverb: que, conjunction: que, before_infinitive: que de, before_reduced: que, controlled: infinitive}
    adjunct: {}
    means: {preposition: par, conjunction: du fait que, controlled: gerund, asks: comment}
    opposition: {preposition: contre, conjunction: alors que}
    direction: {preposition: vers, conjunction: vers où, asks: dans quelle direction}
    distance: {preposition: sur, conjunction: aussi loin que, asks: sur quelle distance}
    comparison: {preposition: comme, before_preposition: comme, before_adverb: comme, conjunction: comme si, before_infinitive: comme pour, before_reduced: comme}
    addition: {preposition: en plus de, conjunction: outre que, controlled: infinitive, before_infinitive: en plus de}
    concessive_condition: {preposition: même avec, before_preposition: même, conjunction: même si, before_gerund: même en, before_reduced: même}
    inclusion: {preposition: y compris, before_preposition: y compris, before_adverb: y compris, conjunction: y compris quand, controlled: gerund, before_gerund: y compris en}
    exception: {preposition: sauf, before_preposition: sauf, before_adverb: sauf, conjunction: sauf que, before_infinitive: sauf}
    substitution: {preposition: au lieu de, before_preposition: plutôt que, before_adverb: au lieu de, conjunction: au lieu que, subjunctive: true, controlled: infinitive, before_infinitive: au lieu de}
    contrast: {preposition: contrairement à, before_preposition: et non, before_adverb: contrairement à, conjunction: alors que}
    matter: {preposition: au sujet de, conjunction: quant au fait que, controlled: infinitive, before_infinitive: pour ce qui est de}
    standard: {preposition: pour}
    perspective: {preposition: en tant que}
    co_event: {preposition: avec, conjunction: tandis que, controlled: gerund}
    result: {preposition: avec, conjunction: si bien que, controlled: infinitive, before_infinitive: pour}

  pronoun:
    - all: {personal: true, paradigm: personal}
      columns: [person, number, gender, human]
      words:
        je: [1, singular, ~, true]
        moi: [1, singular, ~, true]
        me: [1, singular, ~, true]
        tu: [2, singular, ~, true]
        toi: [2, singular, ~, true]
        te: [2, singular, ~, true]
        nous: [1, plural, ~, true]
        vous: {person: 2, number: plural, human: true, polite: true}
        il: [3, singular, masculine, ~]
        lui: [3, singular, masculine, ~]
        elle: [3, singular, feminine, ~]
        ils: [3, plural, masculine, ~]
        eux: [3, plural, masculine, ~]
        elles: [3, plural, feminine, ~]
        y: {human: false, clitic: y}
        en: {human: false, clitic: en}
        personal: {}
    - all: {personal: true, paradigm: fixed, person: 3}
      words:
        'on': {subject: 'on', generic: true, human: true, number: singular}
        ce: {subject: ce, human: false}
    - all: {bare: true, human: true, number: singular}
      words: [quelqu'un, tout le monde, personne, chacun, chacune, n'importe qui, quiconque, autrui]
    - all: {bare: true, human: false, number: singular}
      words: [quelque chose, n'importe quoi, rien, tout, cela, ça, ceci]
    - all: {bare: true, number: singular}
      words: [celui-ci, celui-là, celle-ci, celle-là]
    - all: {bare: true, number: plural}
      words: [ceux-ci, ceux-là, celles-ci, celles-là, tous, toutes, plusieurs, certains, certaines,
        quelques-uns, quelques-unes, d'autres]
    - {all: {number: singular}, words: [celui, celle, aucun, aucune, l'un, l'une, l'autre]}
    - {all: {number: plural}, words: [ceux, celles, beaucoup, la plupart]}
    - all: {gender: feminine}
      words: [aucune, celle, celle-ci, celle-là, celles, celles-ci, celles-là, certaines, chacune,
        l'une, quelques-unes, toutes]
    - {all: {negative: true}, words: [aucun, aucune, personne, rien]}
    - {all: {indefinite: true}, words: [personne, quelqu'un, quelque chose, rien]}
    - {all: {light: true}, words: [rien, tout]}

  determiner:
    - columns: [feminine, plural]
      words:
        le: [la, les]
        un: [une, des]
        du: [de la, des]
        ce: [cette, ces]
        mon: [ma, mes]
        ton: [ta, tes]
        son: [sa, ses]
        notre: [notre, nos]
        votre: [votre, vos]
        leur: [leur, leurs]
        quelque: [quelque, quelques]
    - columns: [feminine, plural, feminine_plural]
      words:
        aucun: [aucune, aucun, aucune]
        aucuns: [aucunes, aucuns, aucunes]   # before a noun that has no singular
        nul: [nulle, nul, nulle]
        chacun: [chacune, chacun, chacune]
        l'un: [l'une, l'un, l'une]
        celui: [celle, ceux, celles]
        quel: [quelle, quels, quelles]
        lequel: [laquelle, lesquels, lesquelles]
        n'importe quel: [n'importe quelle, n'importe quels, n'importe quelles]
        tel: [telle, tels, telles]
        tout: [toute, tous, toutes]
        tous: [toutes, tous, toutes]
        certains: [certaines, certains, certaines]
        certain: [certaine, certains, certaines]
        différents: [différentes, différents, différentes]
        divers: [diverses, divers, diverses]
        quelques-uns: [quelques-unes, quelques-uns, quelques-unes]
    - words: [none, de]
    - {all: {number: singular}, words: [aucun, nul, chaque]}
    - {all: {number: plural}, words: [les, des, ces, tous, aucuns, certain, certains, différents, divers, plusieurs, quelques]}
    - all: {quantity: true}
      words: [assez, autant, beaucoup, davantage, énormément, moins, peu, plus, suffisamment, tant,
        trop, un peu, la plupart, assez de, beaucoup de, moins de, peu de, plus de, trop de, un peu de,
        le plus, le moins, le plus de, le moins de, autant de, davantage de, suffisamment de]
    - {all: {compares: true}, words: [autant, autant de, davantage, davantage de, moins, moins de, plus, plus de]}
    - {all: {mass: true}, words: [un peu, un peu de]}
    - {all: {definite: true}, words: [la plupart]}
    - {all: {predeterminer: true}, words: [tout, tous]}
    - {all: {negative: true}, words: [aucun, aucuns, nul]}
    - {all: {adverbial: true}, words: [ce, ces, chaque, tout, tous, certains]}
    - {columns: [pronoun], words: {chaque: chacun, quelques: quelques-uns}}

  modal:
    pouvoir: {verb: pouvoir}
    devoir: {verb: devoir}
    vouloir: {verb: vouloir}
    savoir: {verb: savoir}
    sembler: {verb: sembler}
    risquer de: {verb: risquer, marker: de}
    aller: {verb: aller, simple: true}
    venir de: {verb: venir, marker: de, simple: true}
    être en train de: {verb: être, marker: en train de, simple: true}

  preposition:
    - columns: [translation]
      words: {after: après, against: contre, ago: il y a, at: à, before: avant, between: entre, by: par,
        during: pendant, earlier: plus tôt, for: pour, from: de, in: dans, later: plus tard, of: de, 'on': sur,
        per: par, since: depuis, to: à, until: jusqu'à, with: avec, without: sans}
    - all: {stacks: true}
      words: [à, après, au, aux, avant, avec, chez, dans, depuis, durant, en, en cas de, entre, lors de, lorsque, par,
        parmi, pendant, pour, quand, sans, si, sous, sur]
    - {all: {repeats: true}, words: [à, de, en]}
    - {all: {temporal: true}, words: [à partir de, après, avant, courant, d'ici, depuis, dès, en, jusqu'en]}
    - columns: [postposition]
      words: {auparavant: auparavant, plus tard: plus tard, plus tôt: plus tôt, plus loin: plus loin,
        plus haut: plus haut, plus bas: plus bas}
    - words:
        en: {bare: true, controlled: gerund}
        tout en: {controlled: gerund}
        plutôt que: {infinitive: plutôt que de, controlled: infinitive}
        après: {finite: après que, controlled: infinitive, anterior: true}
        avant: {finite: avant que, infinitive: avant de, controlled: infinitive, subjunctive: true}
        malgré: {finite: bien que, subjunctive: true}
        quoique: {subjunctive: true}
        à cause de: {finite: parce que, infinitive: pour, subjunctive: false}
        en raison de: {finite: parce que, infinitive: pour, subjunctive: false}
        lors de: {finite: lorsque, infinitive: au moment de, subjunctive: false}
        à partir de: {finite: dès que, subjunctive: false}
        grâce à: {finite: parce que, subjunctive: false}
    - all: {controlled: infinitive, subjunctive: true}
      columns: [finite]
      words: {pour: pour que, sans: sans que}
    - all: {controlled: infinitive}
      columns: [infinitive]
      words: {afin que: afin de, avant que: avant de, pour que: pour, sans que: sans}
    - columns: [finite]
      words: {depuis: depuis que, dès: dès que, pendant: pendant que, sauf: sauf que, selon: selon que}

  number:
    - columns: [cardinal, ordinal]
      words:
        0: [zéro, zéroième]
        1: [un, premier]
        2: [deux, deuxième]
        3: [trois, troisième]
        4: [quatre, quatrième]
        5: [cinq, cinquième]
        6: [six, sixième]
        7: [sept, septième]
        8: [huit, huitième]
        9: [neuf, neuvième]

  unit:
    - all: {feminine: true}
      words: [calorie, cup, decade, hour, kilocalorie, microsecond, millisecond, minute, nanosecond,
        ounce, pint, pound, second, ton, tonne, week]
  currency:
    - {all: {feminine: true}, words: [CZK, DKK, EGP, GBP, INR, ISK, NOK, SEK, TRY]}
