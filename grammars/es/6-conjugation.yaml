# Verb forms. `regular` derives every form from a few principal parts, and each other paradigm
# lists only the parts in which it differs. A stem keeps the ending of the infinitive, so one
# paradigm serves all three conjugations:
#
#   stressed_stem     duerm-ir    duermes, duerme, duermen
#   raised_stem       durm-ir     durmiendo
#   first_stem        conozc-er   conozco, conozca; from the stressed stem
#   weak_first_stem   durm-ir     durmamos, durmáis; from the raised stem
#   future_stem       tendr       tendré, tendría
#   past_stem         durmie      durmió, durmieron, durmiera
#   strong_stem       tuv         tuve, tuvo
#
# The parts rewrite only the end of the infinitive, so a paradigm also serves its prefixed verbs.
# The spelling is that of the 2010 orthography: guio, rio, hui.

fragments:
  last_consonants: '(?=(?:{{consonant}}+|[gq]u|gü)[aei]r$)'   # what follows the last vowel of a stem
  monosyllabic_iar: '^(?:gu|f|l|cr|p)i'

words:
  verb:
    # Families that an ending identifies. The lexicon gives the paradigm of other stem-changing verbs.
    guesses:
      - {match: '(?!\w*(?:[aei]r|ír)(?:se)?(?:l[oa]s?)?(?: |$)).+', entry: {conjugates: false}}
      - {match: ser, entry: {paradigm: ser}}
      - {match: ir, entry: {paradigm: ir}}
      - {match: estar, entry: {paradigm: estar}}
      - {match: haber, entry: {paradigm: haber}}
      - {match: dar, entry: {paradigm: dar}}
      - {match: ver, entry: {paradigm: ver}}
      - {match: '(?:ante|entre|pre|re)ver', entry: {paradigm: prever}}
      - {match: '(?:des)?andar', entry: {paradigm: andar}}
      - {match: '(?:re)?saber', entry: {paradigm: saber}}
      - {match: caber, entry: {paradigm: caber}}
      - {match: poder, entry: {paradigm: poder}}
      - {match: '\w*querer', entry: {paradigm: querer}}
      - {match: '\w*tener', entry: {paradigm: tener}}
      - {match: '\w*venir', entry: {paradigm: venir}}
      - {match: '\w*poner', entry: {paradigm: poner}}
      - {match: '\w*[hf]acer', entry: {paradigm: hacer}}
      - {match: decir, entry: {paradigm: decir}}
      - {match: '(?:ben|mal)decir', entry: {paradigm: bendecir}}
      - {match: '\w*decir', entry: {paradigm: predecir}}
      - {match: '\w*ducir', entry: {paradigm: conducir}}
      - {match: '\w*traer', entry: {paradigm: traer}}
      - {match: '\w*caer|raer|(?:des|entre|tras)?oír', entry: {paradigm: caer}}
      - {match: '\w*(?:valer|salir)', entry: {paradigm: valer}}
      - {match: '(?:des)?asir', entry: {paradigm: asir}}
      - {match: '\w*eír', entry: {paradigm: reír}}
      - {match: '\w*(?:quirir)', entry: {paradigm: adquirir}}
      - {match: '(?:es|re)?cocer', entry: {paradigm: cocer}}
      - {match: '(?:re)?mecer', entry: {paradigm: mecer}}
      - {match: erguir, entry: {paradigm: erguir}}
      - {match: '\w*(?:dormir|morir)', entry: {paradigm: dormir}}
      - {match: '\w*(?:[fghj]erir|querir|[sm]entir|pentir|vertir|hervir)', entry: {paradigm: sentir}}
      - {match: '\w*(?:[pm]edir|petir|seguir|[vb]estir|servir|[lr]egir|eñir|rendir|cebir|gemir|rretir|henchir)', entry: {paradigm: pedir}}
      - {match: '\w*(?:olver|mover|torcer|morder|[dms]oler|llover)|oler|(?:re)?jugar', entry: {paradigm: contar}}
      - {match: '\w*(?:(?<!pre)tender|[cf]ender|perder|verter|cern[ei]r)(?<!ofender)', entry: {paradigm: pensar}}
      - {match: '\w*[^cg]uar', entry: {paradigm: enviar}}
      - {match: '(?:pro|co)hibir|reunir|rehuir', entry: {paradigm: aislar}}

inflection:
  verb:
    forms:
      - base: {form: infinitive}
        participle_fp: {form: past_participle, concord: feminine, number: plural}
        participle_fs: {form: past_participle, concord: feminine}
        participle_mp: {form: past_participle, number: plural}
        past_participle: {form: past_participle}
        present_participle: {form: [present_participle, verbal_adjective]}   # the gerund
        existential: {form: present, existential: true}   # hay
        present_1s: {form: present, person: 1, number: singular}
        present_2s: {form: present, person: 2, number: singular}
        present_3s: {form: present, person: 3, number: singular}
        present_1p: {form: present, person: 1, number: plural}
        present_2p: {form: present, person: 2, number: plural}
        present_3p: {form: present, person: 3, number: plural}
        imperfect_1s: {form: imperfect, person: 1, number: singular}
        imperfect_2s: {form: imperfect, person: 2, number: singular}
        imperfect_3s: {form: imperfect, person: 3, number: singular}
        imperfect_1p: {form: imperfect, person: 1, number: plural}
        imperfect_2p: {form: imperfect, person: 2, number: plural}
        imperfect_3p: {form: imperfect, person: 3, number: plural}
        future_1s: {form: future, person: 1, number: singular}
        future_2s: {form: future, person: 2, number: singular}
        future_3s: {form: future, person: 3, number: singular}
        future_1p: {form: future, person: 1, number: plural}
        future_2p: {form: future, person: 2, number: plural}
        future_3p: {form: future, person: 3, number: plural}
        conditional_1s: {form: conditional, person: 1, number: singular}
        conditional_2s: {form: conditional, person: 2, number: singular}
        conditional_3s: {form: conditional, person: 3, number: singular}
        conditional_1p: {form: conditional, person: 1, number: plural}
        conditional_2p: {form: conditional, person: 2, number: plural}
        conditional_3p: {form: conditional, person: 3, number: plural}
        simple_past_1s: {form: simple_past, person: 1, number: singular}
        simple_past_2s: {form: simple_past, person: 2, number: singular}
        simple_past_3s: {form: simple_past, person: 3, number: singular}
        simple_past_1p: {form: simple_past, person: 1, number: plural}
        simple_past_2p: {form: simple_past, person: 2, number: plural}
        simple_past_3p: {form: simple_past, person: 3, number: plural}
        subjunctive_1s: {form: subjunctive, person: 1, number: singular}
        subjunctive_2s: {form: subjunctive, person: 2, number: singular}
        subjunctive_3s: {form: subjunctive, person: 3, number: singular}
        subjunctive_1p: {form: subjunctive, person: 1, number: plural}
        subjunctive_2p: {form: subjunctive, person: 2, number: plural}
        subjunctive_3p: {form: subjunctive, person: 3, number: plural}
        imperfect_subjunctive_1s: {form: imperfect_subjunctive, person: 1, number: singular}
        imperfect_subjunctive_2s: {form: imperfect_subjunctive, person: 2, number: singular}
        imperfect_subjunctive_3s: {form: imperfect_subjunctive, person: 3, number: singular}
        imperfect_subjunctive_1p: {form: imperfect_subjunctive, person: 1, number: plural}
        imperfect_subjunctive_2p: {form: imperfect_subjunctive, person: 2, number: plural}
        imperfect_subjunctive_3p: {form: imperfect_subjunctive, person: 3, number: plural}
        imperative_3p: {form: imperative, person: 3, number: plural}
        imperative_3s: {form: imperative, person: 3}
        imperative_1p: {form: imperative, person: 1, number: plural}
        imperative_2p: {form: imperative, number: plural}
        imperative_2s: {form: imperative}
      - in_se: {form: imperfect_subjunctive, subjunctive_ending: se}   # hablase

    paradigms:
      regular:
        stressed_stem: &uyir {'(?:(?<![gq])u|ü)ir$': uyir}
        raised_stem: {$: ''}
        first_stem:
          from: stressed_stem
          <<: &before_back_vowel
            '(?<=[aeiou])c(?=[ei]r$)': zc   # conozco
            'c(?=[ei]r$)': z                # venzo
            'g(?=[ei]r$)': j                # cojo
            'guir$': gir                    # sigo
            'quir$': cir                    # delinco
        weak_first_stem: {from: raised_stem, <<: [*uyir, *before_back_vowel]}
        future_stem: {ír$: ir}
        past_stem: {from: present_participle, ndo$: ''}

        present_participle:
          from: raised_stem
          'ar$': ando
          '(ñ|ll)[ei]r$': \1endo
          'üir$': uyendo
          '([aeo]|(?<![gq])u)[eií]r$': \1yendo
          '[ei]r$': iendo
        past_participle:
          'ar$': ado
          'olver$': uelto
          '^(re|entre)?abrir$': \1abierto
          'cubrir$': cubierto
          'scribir$': scrito
          'morir$': muerto
          'poner$': puesto
          'pudrir$': podrido
          '^romper$': roto
          'freír$': frito
          '^((?:re|sobre)?im)primir$': \1preso
          '(?<=[aeo])[eií]r$': ído
          '[ei]r$': ido
        participle_mp: {from: past_participle, $: s}
        participle_fs: {from: past_participle, o$: a}
        participle_fp: {from: participle_fs, $: s}

        present_1s: {from: first_stem, '[aeií]r$': o}
        present_2s: {from: present_3s, $: s}
        present_3s: {from: stressed_stem, ar$: a, '[eií]r$': e}
        present_1p: {r$: mos}
        present_2p: {'({{monosyllabic_iar}})ar$': \1ais, ar$: áis, er$: éis, '^(h|fl)uir$': \1uis, '[ií]r$': ís}
        present_3p: {from: present_3s, $: n}
        existential: {from: present_3s, ^ha$: hay, $: ''}

        imperfect_1s: {ar$: aba, '[eií]r$': ía}
        imperfect_2s: {from: imperfect_1s, $: s}
        imperfect_3s: {from: imperfect_1s}
        imperfect_1p: {from: imperfect_1s, aba$: ábamos, $: mos}
        imperfect_2p: {from: imperfect_1s, $: is}
        imperfect_3p: {from: imperfect_1s, $: n}

        future_1s: {from: future_stem, $: é}
        future_2s: {from: future_stem, $: ás}
        future_3s: {from: future_stem, $: á}
        future_1p: {from: future_stem, $: emos}
        future_2p: {from: future_stem, $: éis}
        future_3p: {from: future_stem, $: án}

        conditional_1s: {from: future_stem, $: ía}
        conditional_2s: {from: future_stem, $: ías}
        conditional_3s: {from: future_stem, $: ía}
        conditional_1p: {from: future_stem, $: íamos}
        conditional_2p: {from: future_stem, $: íais}
        conditional_3p: {from: future_stem, $: ían}

        simple_past_1s:
          '({{monosyllabic_iar}})ar$': \1e
          'car$': qué
          'guar$': güé
          'gar$': gué
          'zar$': cé
          'ar$': é
          '^(h|fl)uir$': \1ui
          '[eií]r$': í
        simple_past_2s: {ar$: aste, '(?<=[aeo])[eií]r$': íste, '[ei]r$': iste}
        simple_past_3s: {from: past_stem, '({{monosyllabic_iar}}|^f?ri)[ae]$': \1o, .$: ó}
        simple_past_1p: {from: simple_past_2s, ste$: mos}
        simple_past_2p: {from: simple_past_2s, $: is}
        simple_past_3p: {from: past_stem, $: ron}

        subjunctive_1s:
          from: first_stem
          <<: &subjunctive_vowel {car$: que, guar$: güe, gar$: gue, zar$: ce, ar$: e, '[eií]r$': a}
        weak_subjunctive: {from: weak_first_stem, <<: *subjunctive_vowel}
        subjunctive_2s: {from: subjunctive_1s, $: s}
        subjunctive_3s: {from: subjunctive_1s}
        subjunctive_1p: {from: weak_subjunctive, $: mos}
        subjunctive_2p: {from: weak_subjunctive, '(?:{{monosyllabic_iar}}e|^f?ria|^de)$': \g<0>is, a$: áis, e$: éis}
        subjunctive_3p: {from: subjunctive_1s, $: n}

        imperfect_subjunctive_1s: {from: past_stem, $: ra}
        imperfect_subjunctive_2s: {from: past_stem, $: ras}
        imperfect_subjunctive_3s: {from: past_stem, $: ra}
        imperfect_subjunctive_1p: {from: past_stem, a$: áramos, e$: éramos}
        imperfect_subjunctive_2p: {from: past_stem, $: rais}
        imperfect_subjunctive_3p: {from: past_stem, $: ran}
        in_se: {'ra(?=(?:s|mos|is|n)?$)': se}

        imperative_2s: {from: present_3s}
        imperative_3s: {from: subjunctive_3s}
        imperative_1p: {from: subjunctive_1p}
        imperative_2p: {r$: d}
        imperative_3p: {from: subjunctive_3p}

      # Stem changes.
      pensar:
        stressed_stem: &ie {'e{{last_consonants}}': ie}
      contar:
        stressed_stem: &ue
          '^(des)?o(?=ler$|sar$)'  : \1hue   # huelo
          'go{{last_consonants}}': güe           # avergüenzo
          '[ou]{{last_consonants}}': ue
      pedir:
        stressed_stem: &i {'e{{last_consonants}}': i}
        raised_stem: *i
      sentir: {stressed_stem: *ie, raised_stem: *i}
      dormir:
        stressed_stem: *ue
        raised_stem: &u {'o{{last_consonants}}': u}
      adquirir: {stressed_stem: {irir$: ierir}}
      errar: {stressed_stem: {^e: ye}}
      erguir: {like: errar, raised_stem: *i}
      enviar: {stressed_stem: {iar$: íar, uar$: úar}}
      aislar: {stressed_stem: {huir$: húyir, 'i{{last_consonants}}': í, 'u{{last_consonants}}': ú}}
      reír:
        stressed_stem: {eír$: íir}
        raised_stem: {eír$: ir}
        weak_first_stem: {eír$: iir}

      # An irregular first person, whose stem the whole subjunctive has.
      mecer:
        first_stem: {from: stressed_stem, cer$: zer}
        weak_first_stem: {cer$: zer}
      cocer: {like: mecer, stressed_stem: *ue}
      asir:
        first_stem: {'(?=[ei]r$)': g}
        weak_first_stem: {from: first_stem}
      caer:
        like: asir
        stressed_stem: {oír$: oyir}
        first_stem: {'(?=[eí]r$)': ig}
      valer:
        like: asir
        future_stem: {'[ei]r$': dr}
        imperative_2s: {from: present_3s, sale$: sal}

      # A strong preterite, stressed on its stem.
      andar:
        strong_stem: {ar$: uv}
        past_stem: {from: strong_stem, j$: je, $: ie}
        simple_past_1s: {from: strong_stem, ^rehic$: rehíce, $: e}
        simple_past_2s: {from: strong_stem, $: iste}
        simple_past_3s: {from: strong_stem, ^rehic$: rehízo, c$: zo, $: o}
      conducir: {like: andar, strong_stem: {cir$: j}}
      traer:
        like: andar
        first_stem: {er$: iger}
        weak_first_stem: {from: first_stem}
        strong_stem: {er$: j}
      poder: {like: andar, stressed_stem: *ue, strong_stem: {oder$: ud}, future_stem: {er$: r}, present_participle: {oder$: udiendo}}
      querer: {like: andar, stressed_stem: *ie, strong_stem: {erer$: is}, future_stem: {er$: r}}
      poner:
        like: andar
        first_stem: {'(?=[ei]r$)': g}
        weak_first_stem: {from: first_stem}
        future_stem: {'[ei]r$': dr}
        strong_stem: {oner$: us}
        imperative_2s: {'^(pon|ten|ven)[ei]r$': \1, oner$: ón, 'en[ei]r$': én}
      tener: {like: poner, stressed_stem: *ie, strong_stem: {ener$: uv}}
      venir: {like: tener, raised_stem: *i, strong_stem: {enir$: in}}
      hacer:
        like: andar
        first_stem: {cer$: ger}
        weak_first_stem: {from: first_stem}
        future_stem: {cer$: r}
        strong_stem: {acer$: ic}
        past_participle: {acer$: echo}
        imperative_2s: {cer$: z}
      bendecir:
        like: andar
        stressed_stem: *i
        raised_stem: *i
        first_stem: {ecir$: igir}
        weak_first_stem: {from: first_stem}
        strong_stem: {ecir$: ij}
      predecir: {like: bendecir, past_participle: {ecir$: icho}}
      decir: {like: predecir, future_stem: {ecir$: ir}, imperative_2s: {ecir$: i}}
      caber:
        like: andar
        first_stem: {^caber$: queper, saber$: seper, ^haber$: hayer}
        weak_first_stem: {from: first_stem}
        future_stem: {er$: r}
        strong_stem: {^haber$: hub, aber$: up}
      saber: {like: caber, present_1s: {aber$: é}}
      haber:
        like: caber
        present_1s: {aber$: e}
        present_3s: {aber$: a}
        present_1p: {aber$: emos}
        imperative_2s: {aber$: e}
      estar:
        like: andar
        present_1s: {ar$: oy}
        present_3s: {ar$: á}
        subjunctive_1s: {ar$: é}

      prever:
        first_stem: {er$: eer}
        weak_first_stem: {from: first_stem}
        present_3s: {er$: é}
        imperfect_1s: {r$: ía}
        past_participle: {er$: isto}
      ver:
        like: prever
        present_3s: {r$: ''}
        present_2p: {r$: is}
        simple_past_1s: {er$: i}
        simple_past_3s: {er$: io}
      dar:
        present_1s: {ar$: oy}
        present_2p: {r$: is}
        past_stem: {ar$: ie}
        simple_past_1s: {ar$: i}
        simple_past_2s: {ar$: iste}
        simple_past_3s: {ar$: io}
        subjunctive_1s: {ar$: é}
        subjunctive_2s: {ar$: es}
        subjunctive_3p: {ar$: en}
      ser:
        first_stem: {.+: seer}
        weak_first_stem: {from: first_stem}
        present_1s: {.+: soy}
        present_2s: {.+: eres}
        present_3s: {.+: es}
        present_1p: {.+: somos}
        present_2p: {.+: sois}
        present_3p: {.+: son}
        imperfect_1s: {.+: era}
        imperfect_1p: {.+: éramos}
        past_stem: {.+: fue}
        simple_past_1s: {.+: fui}
        simple_past_2s: {.+: fuiste}
        simple_past_3s: {.+: fue}
        imperative_2s: {.+: sé}
      ir:
        like: ser
        first_stem: {.+: vayer}
        present_1s: {.+: voy}
        present_2s: {.+: vas}
        present_3s: {.+: va}
        present_1p: {.+: vamos}
        present_2p: {.+: vais}
        present_3p: {.+: van}
        imperfect_1s: {.+: iba}
        imperfect_1p: {.+: íbamos}
        present_participle: {.+: yendo}
        imperative_2s: {.+: ve}
        imperative_1p: {.+: vamos}
