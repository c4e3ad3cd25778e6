# Words that a plan gives inflected.

words:
  noun:
    lemmas:
      forms: {plural: {}}
      candidates: &singulars
        's$': ''
        'es$': ''
        'ces$': z
        'a([ns])es$': á\1
        'e([ns])es$': é\1
        'i([ns])es$': í\1
        'o([ns])es$': ó\1
        'u([ns])es$': ú\1
        'á(\w+n)es$': a\1
        'ó(\w+n)es$': o\1
        'í(\w+n)es$': i\1
        'ú(\w+n)es$': u\1
        'é(\w+n)es$': e\1
        '^(?!(?:l|un|est|es|aquell|algun|[nv]uestr|otr|vari|much|tod)[oa]s |[dt]\w{1,2}s )(\w+[aeo])s (\w+?)(?:(?<=[lr])e)?s$': \1 \2   # tarjetas bancarias
  adjective:
    lemmas:
      forms: {plural: {}, feminine: {}, feminine plural: {}}
      candidates:
        <<: *singulars
        'as?$': [o, '']
        'anas?$': án
        'inas?$': ín
        'onas?$': ón
        'esas?$': és
  verb:
    lemmas:
      uppercase: true
      candidates:
        '(?<=\w\w){{verb_ending}}$': [ar, er, ir]
        'ie({{consonant}}+)(?:[ae][ns]?|o)$': [e\1ar, e\1er, e\1ir]
        'ue({{consonant}}+)(?:[ae][ns]?|o)$': [o\1ar, o\1er, o\1ir]
        'i({{consonant}}+|gu)(?:[ae][ns]?|o|ió|ieron|iendo)$': e\1ir
        'y(?:[ae][ns]?|[oó]|eron|endo)$': [ir, er]
        'í(?:[ae][ns]?|o)$': iar
        'ú(?:[ae][ns]?|o)$': uar
        '(?:zc[oa]|j[oe]|jeron)$': [cer, cir]
        't(?:iene[ns]?|eng\w+|uv\w+|endr\w+)$': tener
        'v(?:iene[ns]?|eng\w+|in[eio]\w*|endr\w+)$': venir
        'p(?:ong\w+|us\w+|ondr\w+|uest[oa]s?)$': poner
        'h(?:ag\w+|i[cz]\w+|ar[éáí]\w*|ech[oa]s?)$': hacer
        '^di\w*$': [decir, dar]
        '^(?:s[oe]\w*|es|er\w+|fu\w+)$': ser
        '^(?:v[ao]\w*|ib\w+)$': ir
        '^h[aeu]\w*$': haber
        '^est\w+$': estar
        '^p[ou]d\w+$': poder

fragments:
  verb_ending: ['[ae][ns]?', '[oóéí]', '[aei]mos', '[áé]is', 'ió', '[ai]ste', '(?:a|ie)(?:ron|ndo|ra[ns]?)', '[aií]d[oa]s?',
    '(?:ab|í)a[ns]?', '[aei]r(?:é|á[ns]?|emos|ía[ns]?)']
