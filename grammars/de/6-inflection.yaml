# Nouns, adjectives and adverbs: their entry features and their forms.

fragments:
  syllable: '\w*[aeiouäöüy]\w*'   # text with a vowel, so that "-ung" is not found in "Sprung"
  monosyllable: '^[^aeiouäöüy]*[aeiouäöüy]+[^aeiouäöüy]+'
  # Suffixes whose exceptions are listed. A wrong gender is worse than a refusal.
  feminine_suffix: [ung, heit, keit, schaft, tät, '[tsx]ion', erei, elei, enz, '(?<![tlrw])anz', '(?<=[ltr])anz(?<!tanz)(?<!glanz)(?<!kranz)',
    '(?:[aeiouyä][glmnprst]|[dt]r|ph|th|ch|af|ob|rg)ie', '(?<=[^aeioutl])age', '[tmnhr]ik',
    '[ats]ur', itis, üre, euse, ette, '(?<=[^aeiou])ade', '[ty]se', ose]
  woman_suffix: '(?:er|ist|ent|ant|or|eur|är|log|at|et|öt|nom|gra(?:f|ph)|soph)in'
  masculine_suffix: [ismus, '(?<![cd])ling', eur, ator, ierer, iker, '(?<![aeiou])[ln]er']
  weak_suffix: [ist, loge, goge, '(?<=[ikr])ant', krat, naut, soph, '(?<=[is])zent']
  neuter_suffix: ['(?<![aeiousr])chen', 'lchen', lein, tum, ment, '[iknuv]um', onym, ikat, ariat, orat, ieren, '(?<!l)(?<!r)(?<!d)ing', gramm, skop]
  # The stressed vowel of the last stem, and what follows it.
  after_stem_vowel: '[^aeiouäöüy]*(?:e[lnr]?)?'
  # The stems in which the spelling before 1996 has "ß" after a short vowel.
  short_stem: [schlu, flu, schu, ku, nu, gu, dru, la, '(?<!s)pa', ha, fa, ri, bi, ze, re, schlo, gescho, bo, schi]
  adjective_suffix: [ig, lich, isch, bar, sam, haft, los, voll, end, iert, ell]
  noun_prefix: [haupt, neben, ober, unter, über, außen, innen, gegen, rück, sonder, ur, un, miss, end, erst, einzel,
    gesamt, bundes, landes, bio, öko, mini, mega, super, mikro, ex, fahr, wohn, schreib, koch, schlaf, wasch, back,
    brat, ess, trink, lese, werbe, lehr, lern, such, prüf, mess, heiz, kühl, lade, warte, schwimm, sprech, leit,
    merk, erzähl, denk, gedenk, hör, seh, fern, roll, straf, dusch, spar, park, wander, lauf, steh, sitz, zieh, druck, miet,
    leih, liefer, förder, sammel, schalt, stell, sperr, impf, pfarr, kirch, schul, erd, grenz, sach, sprach, farb, wett,
    mindest, höchst, zweit, dritt, doppel, mehr, nord, süd, ost, west, agrar, elektro, euro, online, multi, vize]
  umlaut_adjective: [alt, arg, arm, dumm, grob, hart, jung, kalt, klug, krank, kurz, lang, scharf, schwach,
    schwarz, stark, warm, gesund]

words:
  noun:
    acronyms: '[A-ZÄÖÜ]{2,5}'
    normalize:
      # One word in lower case gets its capital, from an alphabet that is appended and removed again.
      '^[a-zäöü][a-zäöüß]+$': \g<0>|aAbBcCdDeEfFgGhHiIjJkKlLmMnNoOpPqQrRsStTuUvVwWxXyYzZäÄöÖüÜ
      '^(\w)(\w+)\|(?=aAbB)\w*?\1(\w)\w*$': \3\2
      '(?<=[Tt])ip$': ipp
      '(?i:({{short_stem}}))ß$': \1ss
      '(?i:(schlu|flu|schu|schlo|wu|mi|(?<!s)pa|^me|^e|proze|kongre|stre))ß': \1ss
    entry:
      sex: [masculine, feminine]       # of the person, where the noun fixes it: das Mädchen
      fixed: boolean                   # a person's noun without a feminine form: der Mensch, der Gast
      adjectival: boolean              # declines as an adjective, and a person's takes either gender
      compound_head: boolean           # true: it is a head after any first member. false: it never is
      measure: boolean                 # stays singular after a number: zwei Euro, drei Glas Wein
      calendar: boolean                # a bare accusative with "nächst", "letzt", "jeder" or "dieser"
      article: boolean                 # false: has none after its preposition: zu Ostern, um Mitternacht
      place_preposition: word          # with the dative. The default is "in"
      destination_preposition: word    # "in", "an" and "auf" take the accusative
      complement_preposition: word     # der Grund für
      complement_case: [dative]        # after a two-way preposition. The default is the accusative
    defaults: {countable: true, human: false, adjectival: false}   # a compound takes these from its head, before any guess
    lemmas:
      forms: {plural: {}, dative_plural: {number: plural}, genitive: {}}
      candidates:
        'innen$': in
        '(?:e[ns]|ern)$': ''
        'ä(u?[^aeiouäöüy]*)er?n$': a\1
        'ö([^aeiouäöüy]*)er?n$': o\1
        'ü([^aeiouäöüy]*)er?n$': u\1
        'en$': ['', e, um, us, a, o, is]
        'sse[ns]?$': s
        'Ä([^aeiouäöüy]*)er?n$': A\1
        '(?:er|[ens])$': ''
        'ä(u?[^aeiouäöüy]*)er?$': [a\1, aa\1]
        'Ä([^aeiouäöüy]*)er?$': A\1
        'ö([^aeiouäöüy]*)er?$': o\1
        'ü([^aeiouäöüy]*)er?$': u\1
        'ä([^aeiouäöüy]+e[lnr])$': a\1
        'Ä([^aeiouäöüy]+e[lnr])$': A\1
        'ö([^aeiouäöüy]+e[lnr])$': o\1
        'Ö([^aeiouäöüy]+e[lnr])$': O\1
        'ü([^aeiouäöüy]+e[lnr])$': u\1
    guesses:
      - {match: '{{syllable}}{{woman_suffix}}', entry: {gender: feminine, human: true, sex: feminine, paradigm: regular}}
      - match: '\w+(?:ierte|[jJ]ährige|[^aeiou]ige|liche|bare)r?|\w{3,}(?:[^s]ende|ische)|(?:\w*[gG]e|[BE][er]|Ver|Ent){{syllable}}(?:[^aeiout]te|ene)'
        entry: &adjectival_person {gender: masculine, human: true, adjectival: true, paradigm: adjectival}
      - {match: '\w{3,}(?:{{adjective_suffix}})es', entry: {gender: neuter, countable: false, adjectival: true, paradigm: adjectival}}
      - match: '{{syllable}}(?:ung|heit|keit|schaft|tät|[tsx]ion)en'
        entry: {gender: feminine, number: plural, paradigm: unchanged}
      - {match: '{{syllable}}(?:nahme|thek)', entry: {gender: feminine, paradigm: en}}
      - {match: '{{syllable}}(?:sein|stel)|[A-ZÄÖÜ]', entry: {gender: neuter, paradigm: unchanged}}
      - {match: '\w{3,}isch|\w*[dD]eutsch|Latein', entry: {gender: neuter, countable: false, paradigm: invariable}}   # a language
      - {match: '{{syllable}}(?:aner|enser|(?<!e)länder|städter)', entry: {gender: masculine, human: true}}
      - {match: '\w+/\w+|[a-zµ]{1,2}[A-Z][a-zA-Z]?|[kKMGT](?:bit|i?B|Hz|Wh?)', entry: {gender: neuter, measure: true, paradigm: invariable}}   # a unit's symbol
      - {match: '\w{3,}(?:[^aeiou]cer|[aeo]yer|izer|[^aeiou]wer)', entry: {gender: masculine}}   # an English agent noun
      - {match: '{{syllable}}(?:er|or|[ae]nt|ist|eur|är|at|oge|nom)', entry: {agent_suffix: true}}
      - {match: '{{syllable}}(?:[^ae]i|[aoy]|ing)', entry: {two_genders: true}}   # a loan
      - {match: '\d+er', entry: {gender: masculine}}
      - {match: '{{syllable}}{{feminine_suffix}}', entry: {gender: feminine, paradigm: en}}
      - {match: '{{syllable}}{{weak_suffix}}', entry: {gender: masculine, paradigm: weak}}
      - {match: '{{syllable}}{{masculine_suffix}}', entry: {gender: masculine}}
      - {match: '{{syllable}}{{neuter_suffix}}', entry: {gender: neuter}}
      - {match: '{{syllable}}(?:iker|eur|ist|loge|krat|naut|soph)', entry: {human: true}}
      - {match: '\w*[A-Z\d]{2}|\S+-[a-z]+', entry: {paradigm: s}}
      - {match: '(?!.*(?:(?<![ie])e[lmnr]|lein|ing|[^a]um|ig)$).*[bdfghklmnprt]', entry: {optional_e: true}}
      - {match: '{{syllable}}(?:ung|heit|keit|schaft|tät|[tsx]ion|ling|tum)', entry: {link: s}}
      - {match: '{{syllable}}(?:ierung|igung|[bfhklmnprtz]ung|ation)', entry: {action: true}}
      - {match: '{{syllable}}(?:[^i]er|el|ik|ur|ie|ei|ismus|[aoi])', entry: {link: zero}}
      - {match: '(?:{{leading_preposition}}) .+', entry: {fixed_phrase: true, prepositional: true, paradigm: invariable}}
      - {match: '(?:des|\w*eines) .+', entry: {opening_case: genitive}}
      - {match: '(?:die|das|diese|einen|(?:k?ein|[mds]ein|ihr|unser)e?) .+', entry: {opening_case: direct}}
      - {match: '(?:der|dieser|jeder) (?![a-zäöü]\w*en ).+', entry: {opening_case: nominative}}
      - {match: '(?:de[mr]|diese[mr]|\w*eine[mr]) .+', entry: {opening_case: not_accusative}}
      - {match: '(?!1 )(?:{{leading_number}}|alle|beide|einige|mehrere|viele|wenige) .+', entry: {opening_plural: true}}
    compounds:
      # A bare string can start with a determiner, a number and adjectives. The head of the second rule is a plural.
      - match: '(?=\S+ )(?!(?:{{leading_preposition}}) )(?:(?P<given_determiner>{{leading_determiner}}) )?+(?:(?P<given_number>{{leading_number}}) )?+{{given_adjectives}}(?<= )(?P<head>{{noun_word}}){{given_complement}}'
        listed: true
        inherit: true
      - match: '(?=\S+ )(?!(?:{{leading_preposition}}|\w+e[mnrs]|das|k?ein|[mds]ein) (?<!vier )(?<!sieben ))(?:(?P<given_determiner>{{leading_determiner}}) )?+(?:(?P<given_number>{{leading_number}}) )?+{{given_adjectives}}(?<= )(?P<head>{{noun_word}}){{given_complement}}'
        inherit: true
      - {match: '(?P<head>[a-zäöü]\w*|{{leading_determiner}}|{{leading_number}})(?P<after> .+)', entry: {fixed_phrase: true, paradigm: invariable}}
      - {match: '(?P<before>.+-)(?!(?:up|in|out|on|off|down)$)(?P<head>[^\W\d]\w*)', inherit: true}
      - {match: '(?P<before>\w+(?<![kK]il)(?<![nN]an)o)(?P<head>meter)', entry: {gender: neuter, paradigm: regular}}   # an instrument
      # These suffixes look like the nouns "Tor" and "Lose".
      - {match: '(?P<before>\w+)(?P<head>\w\wator)', entry: {gender: masculine, paradigm: en}}
      - {match: '(?P<before>\w+)(?P<head>[oi]gra(?:f|ph))', entry: {gender: masculine, paradigm: weak, human: true}}   # no "Graf"
      - {match: '(?P<before>\w+(?:s|[^u]t|en|ei|ch|m))(?P<head>loser?)', entry: *adjectival_person}
      - {match: '(?P<before>\w{3,}(?:[^i]s|en|e|o))(?P<head>ei)', entry: {gender: neuter, paradigm: er}}   # Entenei
      - search: {min_length: 5, before: {match: '^{{separable_prefix}}$'}, head: {match: 'n$', noun.gender: neuter}}   # an infinitive
        inherit: true
      # A noun can end another by chance, so a split with a known first member is tried first.
      - search:
          min_length: 3
          before:
            - {listed: noun, match: '\w{3}|^(?:Öl|Ei)$'}
            - {listed: adjective}
            - {match: '^(?:{{separable_prefix}}|{{noun_prefix}})$|(?:ung|heit|keit|schaft|tät|ion)s$'}
          links: [s, es, n, en, e, er]
          head: &head {not: {noun.compound_head: false}}
        inherit: true
        entry: &compound {has_first_member: true}
      - search: {min_length: 5, before: &first_member {match: '(?i:^(?=\w{3})\w*[aeiouäöüy]|^\d+$)'}, head: *head}
        inherit: true
        entry: *compound
      - {search: {min_length: 2, before: *first_member, head: {noun.compound_head: true}}, inherit: true, entry: *compound}
      - search:
          min_length: 3
          before: [{noun.gender: given, match: '\w{3}'}, {match: '\w{4}(?:ab|auf|aus|ein|vor|nach|über|unter|durch|rück)$'}]
          links: [s, es, n, en, e, er]
          head: *head
        inherit: true
        entry: *compound

  adjective:
    entry:
      complement_preposition: word     # stolz auf
      complement_case: [accusative, dative, genitive]   # of a bare complement, or after a two-way preposition
      predicative: boolean             # cannot stand before a noun: egal, schuld
      attributive: boolean             # stands only before a noun: heutig, ehemalig
      gradable: boolean                # false: it is a comparative or a superlative by its meaning
    # An ending that no stem has is removed: "freundlichem".
    normalize:
      '(?<=\w\w)({{adjective_suffix}}|st|en)(?<!eig)(?<![gbh]lich)(?<!borst)en$': \1
      '(?<=\w\w[^aeiou])(?<!xtr)(?<!upr)e[ms]$': ''
    lemmas:
      forms: {comparative: {}, stem ending_en: {}}
      candidates:
        'en$': ['', e]
        'er$': ['', e]
        'ä(\w{1,3})er$': a\1
        'ö(\w{1,3})er$': o\1
        'ü(\w{1,3})er$': u\1
        '([lr])er$': e\1
    guesses:
      - {match: '(?:un)?(?:(?:{{separable_prefix}})?ge|be|ver|er|ent)\w{2,}(?:t|en)|\w+iert', entry: {complement_first: true}}   # a participle
      - {match: '[A-ZÄÖÜ][\w-]+er|\d+er|\w+(?:erlei|[aoy]|(?<!e)i)', entry: {paradigm: invariable}}   # Berliner, 80er
      - {match: '(?:\w*[^w\W])?arm|\w*(?:alt(?<!gestalt)|hart|jung|kalt|klug|krank|kurz|scharf|schwach|stark|warm)|{{umlaut_adjective}}|ungesund', entry: {paradigm: umlaut}}

  adverb:
    entry:
      negative: boolean                # takes the place of "nicht"
      directional: boolean             # a destination as it is: dorthin
      focus: boolean                   # stands before the phrase that it modifies: nur, auch
    guesses:
      - {match: '\w+erweise', entry: {kind: sentence}}
      - {match: '\w+wärts', entry: {kind: place, directional: true}}
      - {match: '(?:ein|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|hundert|tausend|\d+-)mal', entry: {kind: frequency}}

inflection:
  noun:
    forms:
      - linked: {bound: true, noun.link: given, count: none, following: none, inflected: none, number: singular}
        suspended_plural: {bound: true, following: given, number: plural}
        suspended: {bound: true, following: given}
        ending_e: {noun.adjectival: true, ending: e}
        ending_em: {noun.adjectival: true, ending: em}
        ending_en: {noun.adjectival: true, ending: en}
        ending_er: {noun.adjectival: true, ending: er}
        ending_es: {noun.adjectival: true, ending: es}
        feminine_plural: {inflected: true, number: plural}
        feminine: {inflected: true}
        dative_measure: {uninflected: true, case: dative, number: plural, qualifier: none}   # aus 20 Metern
        uninflected: {uninflected: true}
        # An unlisted noun that the plan declares feminine.
        plural_en: {number: plural, concord: feminine, noun.gender: none, noun.number: none}
        dative_plural: {number: plural, case: dative}
        plural: {number: plural}
        short_genitive: {style: short, case: genitive, noun.optional_e: true, not: {concord: feminine}}
        long_genitive: {style: long, case: genitive, noun.optional_e: true, not: {concord: feminine}}
        long_dative: {style: long, case: dative, noun.optional_e: true, not: {concord: feminine}}
        genitive: {case: genitive, not: {concord: feminine}}
        dative: {case: dative}
        accusative: {case: accusative}
      - hyphenated: {bound: true, following: none, either: [{noun.link: none}, {count: given}, {inflected: true}, {number: plural}]}
    paradigms:
      regular:
        linked:
          - {if: {link: s}, $: s}
          - {if: {link: es}, $: es}
          - {if: {link: stem}, 'e$': ''}
          - {if: {link: plural}, from: plural}
          - {$: ''}
        dative_measure: {'(?i:(?<=meter)|(?<=liter))$': n}
        suspended_plural: {from: plural, $: '-'}
        suspended: {from: linked, $: '-'}
        plural:
          '(?:e[lnr]|lein)$': \g<0>
          '{{woman_suffix}}$': \g<0>nen
          'e$': en
          'nis$': nisse
          'ismus$': ismen
          'itis$': itiden
          '(?<=\w\w)tum$': tümer
          '(?<=\w\w[^a])um$': en
          '(?<=\w\w[ts])or$': oren
          '(?:[aioy]|(?<![ae])u|(?<=\w\w[^lrd])ing)$(?<!ei)': \g<0>s
          $: e
        plural_en: {'(?:e|e[lr])$': \g<0>n, 'in$': innen, '[aioy]$(?<!ei)': \g<0>s, $: en}
        dative_plural: {from: plural, '(?:e|e[lr])$': \g<0>n}
        genitive:
          'nis$': nisses
          '\w[aeiouy]\w*[^aeiou][uo]s$': \g<0>
          '(?:[sßxz]|sch)$': \g<0>es
          '{{monosyllable}}(?<![lmnrh])$': \g<0>es
          $: s
        short_genitive: {from: genitive, 'es$': s}
        long_genitive: {from: genitive, '(?<!e)s$': es}
        long_dative: {from: long_genitive, 'es$': e}
        accusative: {from: dative}
        dative: {$: ''}
        feminine: {'mann$': frau, 'erer$': erin, 'e?$': in}
        feminine_plural: {from: feminine, 'in$': innen, 'e$': en, 'frau$': frauen, 'mutter$': mütter, 'tochter$': töchter, 'er$': ern, $: s}
      e: {plural: {$: e}}
      en: {plural: &en {'nachbar$': \g<0>n, 'itis$': itiden, '(?:e|e[lr])$': \g<0>n, $: en}}
      nen: {plural: {$: nen}}
      s: {plural: {$: s}, genitive: &short_genitive {'[sßxz]$': \g<0>, $: s}}
      se: {plural: {$: se}, genitive: {$: ses}}
      unchanged: {plural: {$: ''}}
      umlaut:
        plural: &umlaut
          'au({{after_stem_vowel}})$': äu\1
          'aa?({{after_stem_vowel}})$': ä\1
          'o({{after_stem_vowel}})$': ö\1
          '(?<!e)u({{after_stem_vowel}})$': ü\1
      umlaut_e: {umlauted: *umlaut, plural: {from: umlauted, $: e}}
      er: {umlauted: *umlaut, plural: {from: umlauted, $: er}}
      latin: {plural: {'(?:um|us|a|o|os|on|is)$': en}, genitive: *short_genitive}
      leute: {plural: {'mann$': leute}}
      weak: {plural: *en, dative: {from: plural}, genitive: {from: plural}}
      # der Name, des Namens
      mixed: {like: weak, genitive: {from: plural, $: s}}
      invariable: {plural: {$: ''}, genitive: {$: ''}}
      adjectival:
        ending_e: {'e[rs]?$': e}
        ending_em: {'e[rs]?$': em}
        ending_en: {'e[rs]?$': en}
        ending_er: {'e[rs]?$': er}
        ending_es: {'e[rs]?$': es}
        plural: {from: ending_en}

  adjective:
    forms:
      - comparative: {inflection_degree: comparative}
        superlative: {inflection_degree: superlative, ending: given}
        adverbial_superlative: {inflection_degree: superlative}
        stem: {ending: given}
      - {ending_e: {ending: e}, ending_em: {ending: em}, ending_en: {ending: en}, ending_er: {ending: er}, ending_es: {ending: es}}
      - capitalized: {nominalized: true}
    paradigms:
      regular:
        capitalized: {call: capitalize}
        stem: &stem {'hoch$': hoh, '^(inn|ob|unt|hint)en$': \1er, '^außen$': äußer, '(?<![aeil])(?<!fid)el$': l, '(?<=[ae]u)er$': r, '(?<=\w\w)e$': ''}
        comparative: {from: stem, 'hoh$': höher, $: er}
        superlative: &superlative
          'hoch$': höchst
          'groß$': größt
          '(?:{{syllable}}(?:isch|end|e[lr]nd|[dt]et|[^aeiou]net|eiert|[^iw]e[lr]t))$': \g<0>st
          '(?:[dtsßxz]|sch|[ae]u|ei|oh|üh)$': \g<0>est
          $: st
        adverbial_superlative: &adverbial {from: superlative, '.+': am \g<0>en}
        ending_e: {$: e}
        ending_em: {$: em}
        ending_en: {$: en}
        ending_er: {$: er}
        ending_es: {$: es}
      umlaut:
        umlauted: *umlaut
        comparative: {from: umlauted, $: er}
        superlative: {from: umlauted, '[dtz]$': \g<0>est, $: st}
      invariable:
        stem: {$: ''}
        ending_e: {$: ''}
        ending_em: {$: ''}
        ending_en: {$: ''}
        ending_er: {$: ''}
        ending_es: {$: ''}

  adverb:
    forms:
      - {comparative: {inflection_degree: comparative}, adverbial_superlative: {inflection_degree: superlative}}
    paradigms:
      regular:
        stem: *stem
        comparative: {from: stem, 'hoh$': höher, $: er}
        superlative: *superlative
        adverbial_superlative: *adverbial
      umlaut:
        umlauted: *umlaut
        comparative: {from: umlauted, $: er}
        superlative: {from: umlauted, '[dtz]$': \g<0>est, $: st}
