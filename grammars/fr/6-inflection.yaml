# The open word classes, and the forms of nouns and adjectives. Verb forms are in
# 6-conjugation.yaml.

fragments:
  # "Bien" and "mal" are also nouns, so they count only before a participle.
  adverb_before_adjective: [assez, moins, peu, plus, plutôt, presque, si, très, trop, '(?:bien|mal)(?= \w+(?:[éiu]|i[st]|int|ert)e?s?\b)']
  # What may precede a verb's ending. It has no space or apostrophe, so that only the head of
  # "s'asseoir" or "faire savoir" gets a paradigm.
  verb_start: '[\w-]*'
  infinitive_ending: ['[eiï]r', '[nru]dre', ttre, '[ao][iî]tre', être, foutre, '[aocdflru]ire', 'cl[ou]re',
    vaincre, rompre, vivre, suivre]
  # Verbs in -eler and -eter that take è instead of doubling the consonant.
  stem_like_acheter: ['\br?achet', corset, crochet, filet, furet, halet, gel, '\bpel', model,
    cisel, mantel, cartel, martel, harcel, '\bcel', décel, recel]
  # Listed whole, since répartir, assortir and asservir belong to the second group.
  stem_like_partir: [part, repart, départ, sort, ressort, ment, dément, sent, consent, pressent,
    ressent, repent, serv, desserv, resserv, dorm, endorm, rendorm, redorm]

  feminine_ending: [tion, sion, xion, aison, ité, ance, ence, ette, itude, ture, erie, logie,
    graphie, métrie, nomie, pathie, thérapie, phobie, cratie, scopie, tomie, émie, thèque, esse,
    euse, trice, ienne, algie, plastie, pénie, cardie, phonie, manie, archie, philie, ière]
  masculine_ending: [isme, ment, age, oir, eau, ier, ien, ateur, cteur, ing, um, ard, ail, euil,
    scope, asme, gramme, mètre, drome, ariat]
  # What joins a noun to a complement that does not agree with it.
  noun_link: [de, du, des, à, au, aux, en, pour, par, sans, sous, sur, avec, contre, dans, hors]
  noun_prefix: [vice, ex, sous, sur, demi, semi, mini, maxi, méga, super, hyper, ultra, co,
    non, quasi, avant, arrière, contre, après, pré, post, pro, inter, extra, cyber, télé, nord,
    sud, '\w+o']
  noun_forming_verb: [abat, aide, allume, amuse, anti, appuie, attrape, brise, cache, casse, chasse,
    chauffe, compte, coupe, couvre, cure, essuie, garde, gratte, grille, lance, lave, monte,
    ouvre, pare, passe, pense, perce, pèse, pince, pique, porte, presse, protège, remonte, repose,
    sèche, serre, taille, tire, tourne, trompe, vide,
    bouche, cale, frappe, grippe, hache, hausse, réveille, souffle, tape, touche, traîne, tranche,
    trouble, tue]
  noun_leading_adjective: [grand, grande, petit, petite, beau, belle, bon, bonne, bas, basse,
    haut, haute, libre, court, long, longue, moyen, rond, franc, faux, fausse, jeune, premier, première,
    plate]
  # Adjectives that start a noun phrase of several words: nouveau client, dernière étape.
  prenominal_adjective: ['{{noun_leading_adjective}}', 'ancien(?:ne)?', autre, bel, 'derni(?:er|ère)', double, faible,
    'forte?', 'gros(?:se)?', 'jolie?', 'lég(?:er|ère)', 'mauvaise?', 'meilleure?', même, nouveau, 'nouvel(?:le)?',
    'prochaine?', 'seconde?', vaste, vieux, 'vieil(?:le)?', 'vraie?', '\w+ième']
  # A word of a multi-word noun that does not agree with the head.
  non_agreeing_word: ['\w*[\dA-Z]\w*', non, très, bien, mal, peu, plus, moins, trop, et, ou, '\w+(?:[ée]|[ae]m)ment']
  cardinal_word: [deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze,
    seize, 'vingts?', trente, quarante, cinquante, soixante, 'cents?', mille]
  month_name: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
  # The second noun of a compound that stands for a prepositional phrase: des timbres-poste.
  invariable_complement: [web, internet, vidéo, audio, météo, photo, radio, maison, lumière, santé,
    client, papier, poste, service, café, vie, maladie, chômage, restaurant, repas, épargne, retraite,
    auto, moto, habitation, logement, déjeuner, toilette, bébé, qualité, sécurité, utilisateur,
    carbone, essence, diesel, réseau, système, minute, marketing, éclair, beauté, télé, wifi, marchandise,
    formation, maternité, paternité, vieillesse, invalidité, incendie, enfant, détente, cuisine, pipi]
  singular_determiner: [mon, ton, son, notre, votre, leur, chaque]   # those that show no gender
  plural_determiner: [les, des, ces, mes, tes, ses, nos, vos, leurs, plusieurs, quelques]
  after_determiner: '(?!{{noun_link}} |d'')(?P<head>.+)'   # not "son de blé"
  # Splits off a leading preposition as the feature own_preposition, and keeps it in the word.
  before_own_preposition: '(?P<before>(?P<own_preposition>{{leading_preposition}})(?: |(?<=[''’])))(?P<head>.+)'
  leading_preposition: [à, au, aux, "d['’]", de, du, des, en, dans, sur, sous, chez, avec, sans, pour, par, parmi,
    entre, depuis, pendant, durant, dès, selon, malgré, sauf, via, "jusqu['’]", jusque, il y a, comme,
    '(?:près|loin|lors|hors|autour|auprès|au-dessus|au-dessous|au-delà|le long)(?= d)',
    '(?:grâce|face|suite|quant|contrairement)(?= à | aux? )',
    '(?:avant|après|devant|derrière|vers|envers|contre)(?! (?:d[eu]s? |d''))']
  colour_adjective: [blanc, bleu, brun, gris, jaune, noir, rose, rouge, vert, violet]

  # Words in -teur take -trice, except after these ends of a verb stem: menteuse, porteuse.
  stem_in_teuse: ['(?<!éme)(?<!sme)t', e, ê, rai, au, ou, an, on, or, ar, ir, eur, men, bo, do,
    go, ho, ico, lo, po, '\bbu', recru, chahu, profi, visi, comp, domp, prun, rein, poin, jus, épa, invi, no, pé,
    tes, pis, ris, os, vol, ploi, voi, scu, oû]
  # Nouns in -al, -au or -eu whose plural takes a plain s.
  noun_in_als: [aval, bal, cal, cantal, caracal, carnaval, cérémonial, chacal, choral, emmental,
    festival, final, gavial, mistral, narval, natal, pal, récital, régal, rorqual, serval, sisal,
    barbital, copal, emmenthal, étal, floréal, kraal, nopal, phénobarbital, rial, santal, véronal,
    pascal, hectopascal, kilopascal, deal, goal, trial, revival, bleu, émeu, pneu, landau, sarrau]
  noun_in_oux: [bijou, caillou, chou, genou, hibou, joujou, pou, ripou]
  noun_in_ail_aux: [b, cor, ém, soupir, trav, télétrav, vant, vitr]

words:
  noun:
    normalize:
      "’": "'"
      # A capitalized determiner or preposition at the start: "Le chat", "Dans le jardin".
      '^A(?=(?:ux?|vec|vant|près) )': a
      '^À(?= )': à
      '^C(?=hez |e(?:s|t|tte)? [a-zà-ÿœ]|haque )': c
      '^D(?=(?:ans|epuis|ès|urant|evant|errière) |(?:u|es) [a-zà-ÿœ])': d
      '^E(?=n )': e
      '^J(?=usqu)': j
      '^L(?=(?:es? |a |'')[a-zà-ÿœ]|ors d)': l
      '^M(?=(?:on|a|es) [a-zà-ÿœ]|algré )': m
      '^N(?=o(?:s|tre) [a-zà-ÿœ])': n
      '^P(?=(?:ar|our|endant|lusieurs) |rès d)': p
      '^S(?=(?:ur|ous|ans) |(?:on|a|es) [a-zà-ÿœ])': s
      '^U(?=ne? [a-zà-ÿœ])': u
      '^V(?=ers |o(?:s|tre) [a-zà-ÿœ])': v
    entry:
      countable_if_described: boolean
      open: boolean             # keeps "à" with any determiner: à une réunion
      resort: boolean           # takes "à" as a destination: à la plage
      own_quantifier: word   # the word that the string starts with
    # A wrong gender is worse than none, so only endings whose exceptions are all listed give one.
    guesses:
      - {match: '\w{2,}(?:ien|éen|ier|ateur|cteur|ais|ois|ain|ant|(?<!t)(?<!ti)é)', entry: {variable: always}}
      - {match: '\w{2,}(?:eur|ent|é|if)', entry: {variable: human}}
      - {match: '.*, .*', entry: {contains: comma}}
      - {match: '.* (?:et|&) .*', entry: {contains: conjunction}}
      - {match: 'le \d.*', entry: {time_preposition: none}}   # le 3 mars
      - {match: 'mi-.+', entry: {time_preposition: à}}
      # Symbols take no s: 5 km/h, 20 kWh.
      - {match: '\w+/\w+|[^\W\daeiouyéèêàâîôûœ]{1,4}', entry: {paradigm: invariable}}
      - {match: '\w*pithèque', entry: {gender: masculine}}
      - match: '\w+{{feminine_ending}}'
        entry: {gender: feminine}
      - match: '\w+{{masculine_ending}}'
        entry: {gender: masculine}
      - match: '(?!schiste|batiste|baliste|monologue)(?:\w{3,}iste|\w{2,}ologue)'
        entry: {gender: masculine, human: true, epicene: true}
    compounds:
      # A string with its own determiner, which the rules put back, or its own preposition.
      - match: '(?:(?P<own_quantifier>tout) )?(?P<own_determiner>le|un|ce|cet|du|aucun) {{after_determiner}}'
        inherit: true
        entry: {gender: masculine}
      - match: '(?:(?P<own_quantifier>tout)e )?(?P<own_determiner>la|une|cette|ma|ta|sa|de la|aucune) {{after_determiner}}'
        inherit: true
        entry: {gender: feminine}
      - match: '(?:(?P<own_quantifier>tout)e? )?(?P<own_determiner>(?:de )?l''|{{singular_determiner}})(?: |(?<=''))(?! ){{after_determiner}}'
        inherit: true
      - match: '(?:(?P<own_quantifier>tous|tout(?=es))(?:es)? )?(?P<own_determiner>{{plural_determiner}}) {{after_determiner}}'
        inherit: true
        entry: {number: plural, paradigm: invariable}
      - match: '(?P<own_determiner>de|d'') ?(?P<before>(?:autres|nombreux|nombreuses|nouveaux|nouvelles|beaux|{{noun_leading_adjective}}s) )(?P<head>\w+[sx]\b.*)'
        inherit: true
        entry: {number: plural, paradigm: invariable}
      - match: '{{before_own_preposition}}'
        entry: {paradigm: invariable, time_preposition: none}
      # deux chats, 1,5 litre
      - match: '(?P<before>(?:[01](?:[,.]\d+)?|zéro)\s)(?!{{month_name}}\b)(?P<head>\D.*)'
        inherit: true
        entry: {own_count: true, paradigm: invariable}
      - match: '(?P<before>(?:\d+(?:[\s,.]\d+)*|{{cardinal_word}}(?:[ -](?:{{cardinal_word}}|(?:et[ -])?une?|et))*)\s)(?!{{month_name}}\b)(?!marin|nautique)(?P<head>\D.*)'
        inherit: true
        entry: {own_count: true, number: plural, paradigm: invariable}
      - match: '(?P<head>midi|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche)(?P<after> (?:d[eu] |des |d'').+)'
        inherit: true
        entry: {article: true}
      # pomme de terre, chef d'équipe
      - match: '(?P<head>.+?)(?P<after> (?:{{noun_link}} |d'').+)'
        inherit: true
      # touche-à-tout, porte-à-faux
      - match: '(?P<head>{{noun_forming_verb}})(?P<after>-à-.+)'
        entry: {gender: masculine, paradigm: invariable}
      # arc-en-ciel, chef-d'œuvre
      - match: '(?P<head>\w+)(?P<after>-(?:{{noun_link}}-|d'').+)'
        inherit: true
      # These have an article, although their head has none: l'après-midi, le lundi de Pâques.
      - match: '(?P<before>(?:après|avant)-)(?P<head>midi)'
        inherit: true
        entry: {article: true}
      # la mi-avril
      - match: '(?P<before>mi-)(?P<head>.+)'
        entry: {gender: feminine}
      # vice-président, demi-heure
      - match: '(?P<before>{{noun_prefix}}-)(?P<head>.+)'
        inherit: true
      # tire-bouchon, porte-avions
      - match: '(?P<before>{{noun_forming_verb}}-)(?P<head>\w+)'
        entry: {gender: masculine}
      # grand-père, petit pois
      - match: '(?P<before>{{noun_leading_adjective}}-|{{prenominal_adjective}} )(?P<head>\w+)(?P<after>(?: \w+){0,2})'
        listed: true
        inherit: true
        entry: {paradigm: pair}
      # chou-fleur, carte bancaire internationale
      - match: '(?P<head>\w+)(?P<after>-\w+|(?: \w+(?:-\w+)*){1,3})'
        listed: true
        inherit: true
        entry: {paradigm: pair}
      # The head is a plural, or has its gender from its ending.
      - match: '(?P<before>{{prenominal_adjective}}[sx]? )(?P<head>\w+[sx])(?P<after>(?: .+)?)'
        inherit: true
        entry: {number: plural, paradigm: invariable}
      - match: '(?P<head>\w+[sx])(?P<after> .+)'
        inherit: true
        entry: {number: plural, paradigm: invariable}
      - match: '(?P<head>\w+(?:{{feminine_ending}}|{{masculine_ending}}))(?P<after>(?: \w+){1,3})'
        inherit: true
        entry: {paradigm: pair}
      # Only the head agrees if the rest is not plain words: prise USB-C.
      - match: '(?P<head>[\w-]+)(?P<after> \S*[A-Z\d].*)'
        listed: true
        inherit: true

  verb:
    normalize: &apostrophe {"’": "'"}
    compounds:
      # A pronominal verb does not share the syntax of its head: décider de, se décider à.
      - match: 's''(?P<clitic>en|y) (?P<head>\S+)(?: (?P<rest>.+))?'
        entry: {pronominal: true, auxiliary: être, transitivity: alternating}
      - match: '(?:se |s'')(?P<head>\S+)(?: (?P<rest>.+))?'
        entry: {pronominal: true, auxiliary: être, transitivity: alternating}
      - match: '(?P<clitic>l)''(?P<head>emporter)'
        entry: {transitivity: intransitive, object_preposition: sur}
      - match: '(?P<clitic>en|y) (?P<head>\S+)(?: (?P<rest>.+))?'
      - match: '(?P<head>devenir|rester|tomber) (?P<state>amoureux|enceinte|fou|malade|muet|seul)'
        entry: {auxiliary: être, transitivity: intransitive}
      - match: '(?P<head>aller|arriver|devenir|entrer|partir|rester|tomber|venir) (?P<rest>.+)'
        entry: {auxiliary: être, transitivity: intransitive}
      - match: '(?P<head>\S+) (?P<rest>.+)'
    # The first match wins, so a longer ending stands before the shorter one that it contains.
    guesses:
      - match: '(?!l''emporter$|(?:se |s'')?(?:en |y )?[\w-]*{{infinitive_ending}}(?: |$)).+'
        entry: {conjugates: false}
      - {match: aller, entry: {paradigm: aller}}
      - {match: 'r?envoyer', entry: {paradigm: envoyer}}
      - match: '{{verb_start}}é(?:[bcdfgjlmnprstvz]|[bcdfgptv][lr]|ch|gn|[gq]u)er'
        entry: {paradigm: céder}
      - {match: '{{verb_start}}{{stem_like_acheter}}er', entry: {paradigm: acheter}}
      - {match: '{{verb_start}}er', entry: {paradigm: regular}}

      - {match: '{{verb_start}}[tv]enir', entry: {paradigm: venir}}
      - {match: '{{stem_like_partir}}ir', entry: {paradigm: partir}}
      - {match: '{{verb_start}}(?:ouvr|offr|ouffr)ir', entry: {paradigm: ouvrir}}
      - {match: '{{verb_start}}cueillir', entry: {paradigm: cueillir}}
      - {match: '(?:as|tres)saillir|défaillir', entry: {paradigm: assaillir}}
      - {match: '{{verb_start}}bouillir', entry: {paradigm: bouillir}}
      - {match: '{{verb_start}}courir', entry: {paradigm: courir}}
      - {match: mourir, entry: {paradigm: mourir}}
      - {match: '{{verb_start}}quérir', entry: {paradigm: acquérir}}
      - {match: '{{verb_start}}vêtir', entry: {paradigm: vêtir}}
      - {match: '(?:en|re)?fuir', entry: {paradigm: fuir}}
      - {match: gésir, entry: {paradigm: gésir}}
      - {match: '{{verb_start}}haïr', entry: {paradigm: haïr}}

      - {match: 'r?avoir', entry: {paradigm: avoir}}
      - {match: savoir, entry: {paradigm: savoir}}
      - {match: pouvoir, entry: {paradigm: pouvoir}}
      - {match: '{{verb_start}}(?:de|ce)voir', entry: {paradigm: devoir}}
      - {match: '{{verb_start}}mouvoir', entry: {paradigm: mouvoir}}
      - {match: '{{verb_start}}pleuvoir', entry: {paradigm: pleuvoir}}
      - {match: '{{verb_start}}vouloir', entry: {paradigm: vouloir}}
      - {match: '{{verb_start}}all?oir', entry: {paradigm: valoir}}
      - {match: '(?:dé)?pourvoir|(?:dé)?choir', entry: {paradigm: pourvoir}}
      - {match: échoir, entry: {paradigm: échoir}}
      - {match: prévoir, entry: {paradigm: prévoir}}
      - {match: '{{verb_start}}voir', entry: {paradigm: voir}}
      - {match: 'r?asseoir', entry: {paradigm: asseoir}}
      - {match: surseoir, entry: {paradigm: surseoir}}
      - {match: '(?:mes)?seoir', entry: {paradigm: seoir}}
      - {match: '{{verb_start}}[iï]r', entry: {paradigm: finir}}

      - {match: être, entry: {paradigm: être}}
      - {match: '{{verb_start}}faire', entry: {paradigm: faire}}
      - {match: '{{verb_start}}prendre', entry: {paradigm: prendre}}
      - {match: '{{verb_start}}mettre', entry: {paradigm: mettre}}
      - {match: '{{verb_start}}battre', entry: {paradigm: battre}}
      - {match: '{{verb_start}}foutre', entry: {paradigm: foutre}}
      - {match: '{{verb_start}}vaincre', entry: {paradigm: vaincre}}
      - {match: '{{verb_start}}indre', entry: {paradigm: craindre}}
      - {match: '{{verb_start}}coudre', entry: {paradigm: coudre}}
      - {match: '{{verb_start}}moudre', entry: {paradigm: moudre}}
      - {match: résoudre, entry: {paradigm: résoudre}}
      - {match: '{{verb_start}}soudre', entry: {paradigm: dissoudre}}
      - {match: '(?:re)?na[iî]tre', entry: {paradigm: naître}}
      - {match: '(?:re)?cro[iî]tre', entry: {paradigm: croître}}
      - {match: '{{verb_start}}[ao][iî]tre', entry: {paradigm: connaître}}
      - {match: '{{verb_start}}suivre', entry: {paradigm: suivre}}
      - {match: '{{verb_start}}vivre', entry: {paradigm: vivre}}
      - {match: '(?:re)?luire|nuire', entry: {paradigm: nuire}}
      - {match: 'maudire|bruire', entry: {paradigm: maudire}}
      - {match: '{{verb_start}}uire', entry: {paradigm: conduire}}
      - {match: '{{verb_start}}crire', entry: {paradigm: écrire}}
      - {match: '(?:re)?dire', entry: {paradigm: dire}}
      - {match: '{{verb_start}}(?:dire|confire)|frire', entry: {paradigm: interdire}}
      - {match: suffire, entry: {paradigm: suffire}}
      - {match: '{{verb_start}}cire', entry: {paradigm: circoncire}}
      - {match: '{{verb_start}}lire|taire', entry: {paradigm: lire}}
      - {match: '{{verb_start}}plaire', entry: {paradigm: plaire}}
      - {match: '{{verb_start}}raire', entry: {paradigm: extraire}}
      - {match: '{{verb_start}}boire', entry: {paradigm: boire}}
      - {match: '{{verb_start}}croire', entry: {paradigm: croire}}
      - {match: '(?:in|oc|re)clure', entry: {paradigm: inclure}}
      - {match: '{{verb_start}}(?:rire|clure)', entry: {paradigm: rire}}
      - {match: '{{verb_start}}clore', entry: {paradigm: clore}}
      - {match: '{{verb_start}}re', entry: {paradigm: rendre}}

  adjective:
    normalize: *apostrophe
    entry:
      prevocalic: boolean   # has another form before a vowel sound: un bel arbre
    guesses:
      # A prepositional phrase does not agree: des appareils hors service.
      - {match: '{{noun_link}} .+|d''.+', entry: {paradigm: invariable}}
      - {match: '[IVXLC]+(?:e|er)?|.*\d', entry: {paradigm: invariable}}   # la phase III
      - {match: 'alpha|bêta|gamma|delta|oméga|[A-Z]{2,}', entry: {paradigm: invariable}}
      - {match: '\w+ième', entry: {before: true}}
    compounds:
      # bien rangé, très blanc
      - match: '(?P<before>{{adverb_before_adjective}} )(?P<head>\w+)'
        inherit: true
        entry: {before: false}
      # prêt à partir
      - match: '(?P<head>\w+)(?P<after> (?:{{noun_link}} |d'').+)'
        listed: true
        inherit: true
        entry: {before: false}
      # A qualified colour does not agree: des robes bleu clair.
      - match: '(?P<head>{{colour_adjective}})(?P<after>[ -].+)'
        inherit: true
        entry: {paradigm: invariable}

  adverb:
    normalize: *apostrophe

inflection:
  noun:
    forms:
      - feminine: {concord: feminine, inflected: true}
      - plural: {number: plural}
    paradigms:
      regular:
        feminine:
          '[eao]$': \g<0>
          '(?:érieur|ingénieur|\b(?:min|maj|pri)eur)$': \g<0>e
          '({{stem_in_teuse}})teur$': \1teuse
          'teur$': trice
          'eu[rx]$': euse
          '[eo]n$': \g<0>ne
          'el$': elle
          'et$': ette
          'eau$': elle
          'er$': ère
          'f$': ve
          'c$': que
          '$': e
        plural:
          '(?:[sxz]|[A-Z\d]{2})$': \g<0>    # an initialism takes no s: des ONG
          '\b{{noun_in_als}}$': \g<0>s
          'al$': aux
          '(?:au|[eœ]u|\b{{noun_in_oux}})$': \g<0>x
          '\b({{noun_in_ail_aux}})ail$': \1aux
          '$': s
      invariable:
        plural: {'$': ''}
      ungendered:
        feminine: {'$': ''}
      # Each of up to four words agrees: grands-pères, directrices générales adjointes.
      pair:
        first_feminine:
          '^(b|nouv)(?:eau|el)\b': \1elle
          '^vie(?:ux|il)\b': vieille
          '^meilleur\b': meilleure
          '^(\w+)teur\b': \1trice
          '^(\w+)eur\b': \1euse
          '^(\w+)er\b': \1ère
          '^(\w+)(ien|on)\b': \1\2ne
          '^\w+(?<!e)(?<!chef)\b': \g<0>e
        middle_feminine:
          from: first_feminine
          '^\S+ (?:\w*e|chef|{{non_agreeing_word}}) ': \g<0>
          '^(\S+ \w+)teur ': '\1trice '
          '^(\S+ \w+)(?:(?<!i)eur|eux) ': '\1euse '
          '^(\S+ \w+(?:ie|o)n) ': '\1ne '
          '^(\S+ \w+el) ': '\1le '
          '^(\S+ \w+)er ': '\1ère '
          '^(\S+ \w+i)f ': '\1ve '
          '^(\S+ \w+) ': '\1e '
        feminine:
          from: middle_feminine
          '(?:e|chef| {{non_agreeing_word}})$': \g<0>
          'teur$': trice
          '(?<!i)eur$|eux$': euse
          '(?:ien|on)$': \g<0>ne
          'el$': elle
          'er$': ère
          'if$': ive
          '$': e
        first_plural:
          '^(b|nouv)el ': '\1eaux '
          '^vieil ': 'vieux '
          '^\w+[sxz]\b': \g<0>
          '^{{noun_in_als}}\b': \g<0>s
          '^(\w+)al\b': \1aux
          '^(?:\w+(?:au|[eœ]u)|{{noun_in_oux}})\b': \g<0>x
          '^({{noun_in_ail_aux}})ail\b': \1aux
          '^\w+': \g<0>s
        second_plural:
          from: first_plural
          '^({{prenominal_adjective}}[sx]? \w+ment) ': '\1s '
          '^\S+ (?:\w*[sxz]|{{non_agreeing_word}}) |^(?!{{prenominal_adjective}}[sx]? )\S+ {{invariable_complement}} ': \g<0>
          '^(\S+ \S+)a[lu] ': '\1aux '
          '^(\S+ \S+) ': '\1s '
        third_plural:
          from: second_plural
          '^\S+ \S+ (?:\w*[sxz]|{{non_agreeing_word}}|{{invariable_complement}}) ': \g<0>
          '^(\S+ \S+ \S+)a[lu] ': '\1aux '
          '^(\S+ \S+ \S+) ': '\1s '
        plural:
          from: third_plural
          '^{{prenominal_adjective}}[sx]? {{invariable_complement}}(?<![sxzu])$': \g<0>s
          '(?:[sxz\dA-Z]|[ -]{{invariable_complement}}| {{non_agreeing_word}}(?<!ment))$': \g<0>
          '\b{{noun_in_als}}$': \g<0>s
          'al$': aux
          '(?:au|[eœ]u|\b{{noun_in_oux}})$': \g<0>x
          '$': s

  adjective:
    forms:
      - feminine: {concord: feminine}
        prenominal: {before: true, not: {number: plural}}
      - plural: {number: plural}
    paradigms:
      regular:
        feminine:
          '(?:[eao]|[mt]um|ing|y)$': \g<0>
          '(?:érieur|\bm(?:eill|aj|in)eur)$': \g<0>e
          '({{stem_in_teuse}})teur$': \1teuse
          'teur$': trice
          'eu[rx]$': euse
          '(?:el|eil)$': \g<0>le
          '[eo]n$': \g<0>ne
          '(compl|concr|discr|secr|inqui|désu|repl)et$': \1ète
          'et$': ette
          'eau$': elle
          'er$': ère
          'f$': ve
          'gu$': guë
          'c$': que
          '$': e
        plural:
          '[sxz]$': \g<0>
          '\b(?:ban|banc|fat|\w*nat|\w*nav|ton|aton|tomb)al$': \g<0>s
          'al$': aux
          '(?:au|hébreu)$': \g<0>x
          '$': s
      invariable:
        feminine: {'$': ''}
        plural: {'$': ''}
      # Agrees in number only: des tenues chics.
      ungendered:
        feminine: {'$': ''}
