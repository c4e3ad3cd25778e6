# Verbs: their entry features, their prefixes and their forms.
#
# A separable prefix, "sich" and the fixed words of a multiword verb are features, and are in no
# form: "sich vorstellen" has the forms of "stellen". Every form derives from four principal parts:
#
#   present_3s        er nimmt      also the second person, and an imperative with a vowel change
#   past              er nahm       the Präteritum
#   past_subjunctive  er nähme      Konjunktiv II
#   past_participle   genommen
#
# A paradigm rewrites only the end of the infinitive, so it also serves verbs with an inseparable prefix.

fragments:
  consonants: '[^aeiouäöüy]*'
  needs_e: '(?:[dt]|(?:[^aeiouäöülrmnh]|ch)[mn])'   # the end of a stem: arbeit-et, rechn-et
  t_stem_present: [tritt, '(?<!c)hält', rät, gilt, schilt, ficht, flicht, birst]
  verb_onset: '(?:sch[lmnrw]?|s[pt][lr]?|pf[lr]?|[bfgkp][lr]|[dtw]r|[gk]n|zw|qu|ch|skl?|sc|c[lr]|[bcdfghjklmnprstvwz])?'
  # At least one syllable before the ending, so that "hindern" is not "hin" and "dern".
  simple_verb: '(?:{{verb_onset}}[aeiouäöüy][a-zäöüß]*e[lr]?n|tun|knien)'
  foreign_verb: '\w*[aeiouäöüy]\w*ieren'
  inseparable_prefix: '(?:be(?![iu])|be(?=irr|inh|u[nr])|ge(?![iu])|emp|ent|er|ver|zer|miss|hinter|wider|über|unter|um|durch|wieder|voll)'
  prefixes: '{{inseparable_prefix}}{0,2}'
  # A longer particle precedes one that it starts with.
  separable_prefix: [abhanden, abwärts, ab, aneinander, anheim, an, aufeinander, aufrecht, aufwärts, auf,
    auseinander, aus, beieinander, beisammen, beiseite, bei, bekannt, bereit, bevor, bloß, brach, dabei,
    dafür, dagegen, daheim, daher, dahinter, dahin, daneben, daran, darauf, darüber, darunter, dar,
    davon, davor, dazwischen, dazu, 'da(?=bleib|lass|lieg|sitz|steh)', dicht, dran, drauf, drin,
    durcheinander, durch, einher, ein, 'eis(?=lauf)', empor, entgegen, entlang, entzwei, 'fallen(?=lass)', fehl, fern, fertig,
    fest, flach, fort, frei, fremd, gefangen, gegenüber, 'gegen(?=steuer|zeichn|les|rechn|halt)', geheim, gerade, gering, glatt, gleich, groß,
    gut, halt(?=mach), '(?:häng|lieg|sitz|steck)en(?=bleib|lass)',
    heilig, heim, herab, heran, herauf, heraus, herbei, herein, herüber, herum,
    herunter, hervor, her, hierher, hinab, hinauf, hinaus, hindurch, hinein, hinterher, hinüber,
    hinunter, hinweg, hinzu, 'hin(?!ter)', hoch, ineinander, inne, irre, kaputt, kennen, klar, klein, krank,
    kund, kurz, lahm, leer, leicht, 'leid(?=tun)', los, 'mitan(?=seh|hör|pack)', 'mitein(?=bezieh|schließ|rechn)',
    mit, nach, nahe, näher, nebeneinander, nieder, offen,
    preis, quer, ran(?=geh|komm|lass|mach), raus, rein, richtig, rüber, rückwärts, rum, runter, sauber,
    schief, schön, schwarz, schwer, sicher, stand, statt, stehen, still, 'teil(?=nehm|hab)', tot, trocken,
    überein, übrig, umher, um, voll, voran, voraus, vorbei, vorher, vorlieb, vorüber, vorwärts, vorweg,
    vor, wach, wahr, 'warm(?=halt|lauf)', weg, weh, weiter, 'weis(?=mach)', 'wert(?=schätz)', wett, wiederauf, wiederein, wiedergut,
    wiederher, wieder, wohl, zufrieden, zugrunde, zugute, zurecht, zurück, zusammen, zustande, zuteil, zuvor,
    zuwider, zu, zwischen]
  # "über", "unter" and "wider" are inseparable except in these verbs.
  separable_exception: ['über(?=(?:kochen|laufen|schwappen|siedeln|stülpen|leiten|greifen|quellen|schnappen|streifen|wechseln|sprudeln|fließen|ordnen|strapazieren)$)',
    'unter(?=(?:gehen|bringen|kommen|tauchen|ordnen|mischen|heben|rühren|kriegen|schlüpfen|jubeln|haken|pflügen)$)',
    'wider(?=(?:spiegeln|hallen)$)']
  # These start with the letters of a separable prefix, which is unstressed or no prefix in them.
  unsplit_verb: ['um(?:armen|fahren|fassen|geben|gehen|kreisen|ringen|runden|zingeln|schließen|hüllen|klammern|mauern|rahmen|ranken|reißen|säumen|schiffen|schlingen|schwärmen|segeln|sorgen|spannen|spülen|werben|wickeln|zäunen|garnen|jubeln|kämpfen|manteln|schreiben|weben)',
    'durch(?:suchen|queren|schauen|laufen|dringen|brechen|bohren|forsten|kämmen|kreuzen|leben|leiden|leuchten|löchern|nässen|schreiten|streifen|stöbern|tränken|trennen|wandern|wühlen|zucken|denken|bluten|fluten|strömen|forschen)',
    wiederholen, 'voll(?:bringen|enden|führen|strecken|ziehen)', offenbaren, 'bei(?:rren|nhalten)',
    '(?:ein|fest|fert|rein|heil|stand)igen', '(?:her|heim|mit|los|weiter|fehl)(?:ein|lich)en', wetteifern,
    rumoren, 'bevor(?:zugen|munden|raten)']
  particle_and_verb: '(?!{{unsplit_verb}}$)(?P<particle>{{separable_prefix}}|{{separable_exception}})'
  # These prefixes also separate from an unlisted verb in -ieren: ausrangieren.
  native_head: '(?:(?!{{foreign_verb}})|(?<=au[sf]|vor|weg)|(?<=\bein)|(?<=um)(?<!rum)|(?<=ch)|(?<=zurück|weiter)|(?<=zusammen))'
  verb_start: '(?:.+[ |])?(?:{{separable_prefix}}|{{separable_exception}})?'
  sein_verb: [gehen, kommen, fahren, fliegen, laufen, reisen, rennen, fallen, steigen, springen, wachsen,
    fließen, kriechen, klettern, schwimmen, sinken, stürzen, wandern, eilen, gleiten, rutschen, schleichen,
    schreiten, strömen, rasen, reiten, marschieren, fliehen, flüchten, bleiben, sterben, werden, dringen,
    weichen, sickern, segeln, radeln, schweben, hüpfen, stolpern, schlendern, spazieren, sausen, tauchen]

words:
  verb:
    normalize: {'(?<=ie|ei)ss(?=en$)|(?<=sto)ss(?=en$)': ß}   # the Swiss spelling
    entry:
      particle: word                   # the separable prefix: ankommen
      rest: word                       # fixed words before the verb: zur Verfügung stellen
      reflexive: [accusative, dative, variable]   # the case of its "sich". Variable: dative beside an object
      conjugates: boolean              # false: it is no infinitive
      motion: boolean                  # takes "haben" when it has an accusative object
      middle: boolean                  # takes "sich" without an agent: die Tür öffnet sich
      theme_preposition: word          # of the thing beside a person: jemanden um etwas bitten
      theme_case: [dative, genitive]
      matter_preposition: word         # träumen von. The default is "über"
      static_destination: boolean      # its destination is marked as a location: in der Stadt ankommen
      lasts: boolean                   # its duration or extent is a bare accusative
      scalar: boolean                  # a change on a scale, with "um", "von" and "auf"
      raising, modal: boolean
      substitute_infinitive: boolean   # its participle is the infinitive after another: hat kommen müssen
    # A reflexive or prefixed verb does not share the syntax of its head: hören, aufhören.
    compounds:
      - match: 'sich (?:(?P<rest>.+) )?(?P<particle>\w+)\|(?P<head>\w+)'
        entry: &reflexive {reflexive: accusative, auxiliary: haben}
      - {match: 'sich (?:(?P<rest>.+) )?{{particle_and_verb}}{{native_head}}(?P<head>{{simple_verb}})', entry: *reflexive}
      - {match: 'sich (?:(?P<rest>.+) )?{{particle_and_verb}}(?P<head>{{foreign_verb}})', listed: true, entry: *reflexive}
      - {match: 'sich (?:(?P<rest>.+) )?(?P<head>\w+)', entry: *reflexive}
      # A bar marks the prefix as separable, as in a dictionary: über|setzen.
      - match: '(?:(?P<rest>.+) )?(?P<particle>\w+)\|(?P<head>\w+)'
      - match: '(?:(?P<rest>.+) )?{{particle_and_verb}}{{native_head}}(?P<head>{{simple_verb}})'
      # "anprobieren", but not "abonnieren".
      - {match: '(?:(?P<rest>.+) )?{{particle_and_verb}}(?P<head>{{foreign_verb}})', listed: true}
      - match: '(?P<rest>.+) (?P<head>\w+)'
    guesses:
      - {match: '(?!.*(?:e[lr]?n|tun|sein)$).+', entry: {conjugates: false}}
      - match: '(?:hinterher|zuwider|entgegen(?!nehmen|halten|setzen|stellen|bringen|strecken))\w+n'
        entry: {object_case: dative, transitivity: intransitive}
      - {match: '{{verb_start}}{{sein_verb}}|.+ sein', entry: {auxiliary: sein, motion: true, transitivity: intransitive}}
      - {match: 'begleiten|bereiten|verbreiten|verleiden|umringen|bewegen|verpflegen|bescheren|bewirten|befehligen|durchweichen|erweichen|beneiden', entry: {paradigm: regular}}
      - match: '{{prefixes}}(?:bleib|reib|schreib|treib|meid|scheid|schweig|steig|leih|zeih|schein|schrei|spei|preis|weis)en|gedeihen'
        entry: {paradigm: bleiben}
      - match: '{{prefixes}}(?:beiß|reiß|scheiß|schmeiß|gleich|schleich|streich|weich|greif|kneif|pfeif|schleif|gleit|reit|schreit|streit|leid|schneid)en|verbleichen|verschleißen'
        entry: {paradigm: greifen}
      - match: '{{prefixes}}(?:bieg|biet|flieg|flieh|fließ|frier|gieß|kriech|riech|schieb|schieß|schließ|sprieß|stieb|wieg|zieh|heb|lüg|trüg|schwör|gär|wäg|glimm|klimm)en|genießen|verlieren|verdrießen'
        entry: {paradigm: biegen}
      - match: '{{prefixes}}(?:fecht|flecht|schmelz|quell|schwell|dresch|sauf)en|erlöschen'
        entry: {paradigm: schmelzen}
      - match: '{{prefixes}}(?:bind|dring|find|kling|ring|schling|schwind|schwing|sing|sink|spring|stink|trink|wind|wring|zwing)en|(?:ge|miss)lingen'
        entry: {paradigm: finden}
      - {match: '{{prefixes}}(?:rinn|schwimm|sinn|spinn|gewinn)en|beginnen', entry: {paradigm: schwimmen}}
      - match: '{{prefixes}}(?:berg|berst|brech|gelt|helf|nehm|schelt|sprech|stech|stehl|sterb|treff|werb|werf)en|befehlen|empfehlen|verderben|gebären'
        entry: {paradigm: helfen}
      - {match: '{{prefixes}}(?:ess|fress|geb|les|mess|seh|tret)en|vergessen|geschehen', entry: {paradigm: geben}}
      - {match: '{{prefixes}}(?:fahr|grab|lad|schlag|trag|wachs|wasch)en|erschaffen', entry: {paradigm: fahren}}
      - match: '{{prefixes}}(?:blas|brat|fall|fang|halt|lass|lauf|rat|schlaf|stoß)en|missfallen'
        entry: {paradigm: fallen}
      - {match: '{{prefixes}}(?:bitt|geh|heiß|komm|lieg|ruf|sitz|steh|häng)en|{{prefixes}}tun|genesen|obliegen', entry: {paradigm: irregular}}
      - {match: '{{prefixes}}(?:brenn|kenn|nenn|renn|bring|denk)en', entry: {paradigm: mixed}}
      - {match: '(?:be)?dürfen|können|(?:ver)?mögen|müssen|sollen|wollen|wissen', entry: {paradigm: modal}}

inflection:
  verb:
    forms:
      - bare_infinitive: {form: infinitive}
        infixed_infinitive: {form: zu_infinitive, verb.particle: given}
        zu_infinitive: {form: zu_infinitive}
        past_participle: {form: past_participle}
        passive_participle: {form: passive_participle}   # "worden"
        present_participle: {form: present_participle}
        imperative_2p: {form: imperative, person: 2, number: plural, polite: none}
        imperative_2s: {form: imperative, person: 2, number: singular}
        present_2p: {form: present, person: 2, number: plural, polite: none}
        present_plural: {form: present, number: plural}
        present_1s: {form: present, person: 1}
        present_2s: {form: present, person: 2}
        present_3s: {form: present}
        past_2p: {form: past, person: 2, number: plural, polite: none}
        past_plural: {form: past, number: plural}
        past_2s: {form: past, person: 2}
        past: {form: past}
        subjunctive_2p: {form: subjunctive, person: 2, number: plural, polite: none}
        subjunctive_plural: [{form: subjunctive, number: plural}, {form: imperative}]   # seien Sie, seien wir
        subjunctive_2s: {form: subjunctive, person: 2}
        subjunctive: {form: subjunctive}
        past_subjunctive_2p: {form: past_subjunctive, person: 2, number: plural, polite: none}
        past_subjunctive_plural: {form: past_subjunctive, number: plural}
        past_subjunctive_2s: {form: past_subjunctive, person: 2}
        past_subjunctive: {form: past_subjunctive}
      - strong_sense: {creates: true, form: [past, past_participle]}   # schuf, geschaffen
      # A participle before a noun.
      - {ending_e: {ending: e}, ending_em: {ending: em}, ending_en: {ending: en}, ending_er: {ending: er}, ending_es: {ending: es}}
    paradigms:
      regular:
        zu_infinitive: {^: 'zu '}
        infixed_infinitive: {^: zu}
        present_participle: {'(tu|sei)n$': \1end, $: d}
        present_1s: {'eln$': le, 'e?n$': e}
        present_2p: &weak_t {'({{needs_e}})en$': \1et, 'e?n$': t}
        present_3s: {from: present_2p}
        present_2s: {from: present_3s, '[sßxz]t$': \g<0>, '{{t_stem_present}}$': \g<0>st, 't$': st}
        imperative_2s: {'^({{consonants}}[aeiouäöüy]+{{consonants}})(?<![dt])(?<![^aeiouäöülrmnh][mn])(?<!ch[mn])e?(?<!e[lr])(?<=[eu])n$': \1, 'eln$': le, 'e?n$': e}
        imperative_2p: {from: present_2p}
        past: {from: present_2p, $: e}
        past_2s: {from: past, '[dtsßz]$': \g<0>est, $: st}
        past_2p: {from: past, '[dt]$': \g<0>et, $: t}
        past_plural: {from: past, 'e?$': en}
        subjunctive: {'eln$': le, 'e?n$': e}
        subjunctive_2s: {from: subjunctive, $: st}
        subjunctive_2p: {from: subjunctive, 'e?$': et}
        subjunctive_plural: {'(tu|sei)n$': \1en}
        past_subjunctive: {from: past}
        past_subjunctive_2s: {from: past_subjunctive, $: st}
        past_subjunctive_2p: {from: past_subjunctive, $: t}
        past_subjunctive_plural: {from: past_subjunctive, $: n}
        # The infinitive with "ge", which only a verb that is stressed on its first syllable takes.
        augmented: {'^(?:{{inseparable_prefix}}{{simple_verb}}|{{foreign_verb}}|obliegen|offenbaren|prophezeien|posaunen|trompeten|rumoren|interviewen|miauen|recyceln)$': \g<0>, ^: ge}
        past_participle: {from: augmented, <<: *weak_t}
        passive_participle: {from: past_participle}
        strong_sense: {'^geschafft$': geschaffen, '^schaffte(?=n$)': schufe, '^schaffte': schuf}
        ending_e: {$: e}
        ending_em: {$: em}
        ending_en: {$: en}
        ending_er: {$: er}
        ending_es: {$: es}
      strong:
        past_participle: {from: augmented}
        past_subjunctive:
          from: past
          '(h|st|w|d)a(lf|r[bf]|nd)$(?<!wand)': \1ü\2e
          '(schw|gew|sp|(?<!b)r|s)a(mm|nn)$': \1ö\2e
          'a({{consonants}})$': ä\1e
          'o({{consonants}})$': ö\1e
          'u({{consonants}})$': ü\1e
          'e?$': e
      bleiben:
        like: strong
        past: {'ei({{consonants}})en$': ie\1}
        past_participle: {from: augmented, 'eien$': ien, 'ei({{consonants}})en$': ie\1en}
      greifen:
        like: strong
        past: {'ei[dt]en$': itt, 'eifen$': iff, 'eißen$': iss, 'eichen$': ich}
        past_participle: {from: augmented, 'ei[dt]en$': itten, 'eifen$': iffen, 'eißen$': issen, 'eichen$': ichen}
      biegen:
        like: strong
        past: {'ziehen$': zog, 'ießen$': oss, 'aufen$': off, '(?:ie|[eiäöü])({{consonants}})en$': o\1}
        past_participle:
          {from: augmented, 'ziehen$': zogen, 'ießen$': ossen, 'aufen$': offen, '(?:ie|[eiäöü])({{consonants}})en$': o\1en}
      schmelzen:
        like: biegen
        present_3s: {'aufen$': äuft, 'echten$': icht, '[eö]({{consonants}})en$': i\1t}
        imperative_2s: &changed_imperative {from: present_3s, 'äuft$': auf, '{{t_stem_present}}$': \g<0>, 't$': ''}
      finden:
        like: strong
        past: {'i({{consonants}})en$': a\1}
        past_participle: {from: augmented, 'i({{consonants}})en$': u\1en}
      schwimmen:
        like: finden
        past_participle: {from: augmented, 'i({{consonants}})en$': o\1en}
      geben:
        like: strong
        present_3s:
          {'nehmen$': nimmt, 'treten$': tritt, '[eä](hl?|s|r)en$': ie\1t, 'e([^aeiouäöüy]*?)t?en$': i\1t}
        imperative_2s: *changed_imperative
        past: {'essen$': aß, 'effen$': af, '[eä]({{consonants}})en$': a\1}
        past_participle: {from: augmented, '^geessen$': gegessen}
      helfen:
        like: geben
        past_participle: {from: augmented, 'nehmen$': nommen, '[eä]({{consonants}})en$': o\1en}
      fahren:
        like: strong
        present_3s: {'schaffen$': schafft, 'oßen$': ößt, 'a(u?[^aeiouäöüy]*?)t?en$': ä\1t}
        past: {'affen$': uf, 'a({{consonants}})en$': u\1}
      fallen:
        like: fahren
        past: {'allen$': iel, 'angen$': ing, 'assen$': ieß, '(?:au|[ao])({{consonants}})en$': ie\1}
      irregular:
        like: strong
        past:
          {bitten$: bat, gehen$: ging, heißen$: hieß, kommen$: kam, liegen$: lag, rufen$: rief, sitzen$: saß,
           stehen$: stand, hängen$: hing, tun$: tat, genesen$: genas}
        past_participle:
          {from: augmented, bitten$: beten, gehen$: gangen, liegen$: legen, sitzen$: sessen, stehen$: standen,
           hängen$: hangen, tun$: tan}
      mixed:
        past: {ennen$: annte, enden$: andte, '(?:ing|enk)en$': achte}
        past_subjunctive: {from: past, annte$: ennte, andte$: endete, achte$: ächte}
        past_participle: {from: augmented, ennen$: annt, enden$: andt, '(?:ing|enk)en$': acht}
      modal:
        present_3s: {ürfen$: arf, önnen$: ann, ögen$: ag, üssen$: uss, wollen$: will, wissen$: weiß, en$: ''}
        present_1s: {from: present_3s}
        present_2s: {from: present_3s, '[sß]$': \g<0>t, $: st}
        imperative_2s: {n$: ''}
        past: {ürfen$: urfte, önnen$: onnte, ögen$: ochte, '[üi]ssen$': usste, en$: te}
        past_subjunctive: {ögen$: öchte, issen$: üsste, en$: te}
        past_participle: {from: augmented, ürfen$: urft, önnen$: onnt, ögen$: ocht, '[üi]ssen$': usst, en$: t}

lexicon:
  verb:
    - words:
        sein:
          {present_1s: bin, present_2s: bist, present_3s: ist, present_plural: sind, present_2p: seid, past: war,
           subjunctive: sei, past_subjunctive: wäre, imperative_2s: sei, past_participle: gewesen}
        haben: {present_3s: hat, past: hatte, past_subjunctive: hätte}
        werden:
          {present_2s: wirst, present_3s: wird, past: wurde, past_subjunctive: würde, past_participle: geworden,
           passive_participle: worden}
        möchten:
          {present_3s: möchte, present_2s: möchtest, past: wollte, past_subjunctive: möchte, past_participle: gewollt}
        knien: {present_2p: kniet, imperative_2s: knie, past_participle: gekniet}
        backen: {past_participle: gebacken}
        überbacken: {past_participle: überbacken}
        hauen: {past_participle: gehauen}
        verhauen: {past_participle: verhauen}
        versalzen: {past_participle: versalzen}
        mahlen: {past_participle: gemahlen}
        salzen: {past_participle: gesalzen}
        spalten: {past_participle: gespalten}
        schinden: {past_participle: geschunden}
        verhängen: {paradigm: regular}
        # The weak form is also correct for these, except in the sense "to turn to".
        wenden: {paradigm: mixed}
        entsenden: {paradigm: mixed}
        visieren: {}
        melken: {past_participle: gemolken}
        missverstehen: {zu_infinitive: misszuverstehen}
    # These are weak, although their head is strong without the prefix.
    - all: {paradigm: regular}
      words: [anhängen, aufhängen, aushängen, einhängen, umhängen, aufweichen, einweichen, mitschleifen]

override:
  words:
    verb:
      entry:
        control: [subject, object]     # the participant that is the subject of its infinitive
