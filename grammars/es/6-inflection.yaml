# The open word classes, and the forms of nouns and adjectives. Verb forms are in 6-conjugation.yaml.

fragments:
  consonant: '[b-df-hj-np-tv-zñ]'
  # What follows the stressed vowel of a word that is stressed on its penultimate syllable.
  final_syllable: '{{consonant}}+[iuü]?[aeiou][ns]?$'
  after_strong_vowel: '(?:[iu]?{{final_syllable}}|[aeo][ns]?$)'

  feminine_ending: [ción, sión, xión, stión, dad, tad, itud, umbre, triz, itis, osis, lisis, génesis, idez, '(?<!m)a']
  masculine_ending: [o, aje, or, ema, grama, '(?<!l)oma', án, ín, '(?<![iz])ón', és, '[aeio]te', er, '[iou]l', '[aiu]r',
    '[ai]n', '(?<![iz])on', i, '(?<!i)el', '[ae]nte', men, us, '[éíú]', '[bcfghkmptvwx]']
  epicene_ending: [ista, crata, nauta, iatra, peuta, icida]
  # What joins a noun to a complement that does not agree with it.
  noun_link: [a, al, ante, bajo, con, contra, de, del, en, entre, para, por, sin, sobre]
  noun_prefix: [ex, vice, sub, super, mini, micro, macro, mega, anti, pre, pos, post, pro, e]
  word_prefix: [auto, bio, ciber, eco, electro, ex, geo, hiper, infra, macro, mega, micro, mini, nano, neuro,
    sobre, sub, super, tele, vice, video, aero, anti, contra, foto, hidro, inter, moto, multi, post, radio, retro, semi, termo,
    turbo, ultra]
  noun_forming_verb: [abre, apaga, corta, cubre, cuenta, cuelga, escurre, espanta, guarda, lanza, lava, limpia, mata,
    monta, para, pasa, pisa, porta, quita, rasca, rompe, saca, salva, sujeta, tapa, toca, traga]
  prenominal_adjective: ['buen[ao]?', 'mal[ao]?', gran, 'primera?', 'tercera?', mejor, peor, mayor, menor, doble, libre, breve,
    '(?:alt|baj|nuev|viej|antigu|pequeñ|larg|cort|últim|próxim|segund|cuart|quint|fals|mism|medi|únic|futur)[oa]']
  # The second noun of a compound, which does not agree: páginas web, palabras clave.
  invariable_complement: [web, clave, estrella, límite, modelo, piloto, punta, bomba, cama, base, tipo, cisterna, fantasma,
    récord, sorpresa, relámpago, luz, estándar, online, wifi, láser, diésel, marco, madre, padre, cero, cumbre, extra,
    espada, rana, sala, prodigio, dormitorio, hora, basura,
    patrón, satélite, pico, norte, sur, este, oeste, rosa, naranja, violeta, gratis, premium, exprés, gourmet, multimedia, vip, '\w*[\dA-Z]\S*']
  adverb_before_adjective: [algo, bastante, bien, casi, demasiado, mal, más, menos, muy, 'no', poco, recién, tan, '\w+mente']
  colour_adjective: [amarillo, azul, blanco, gris, marrón, negro, rojo, rosa, verde]
  # Splits off a leading preposition as the feature own_preposition, and keeps it in the word.
  before_own_preposition: '(?P<before>(?P<own_preposition>{{leading_preposition}}) )(?P<head>.+)'
  leading_preposition: [a, al, ante, con, contra, de, del, desde, durante, en, entre, hacia, hasta, mediante, para, por,
    según, sin, tras, hace, '(?:sobre|bajo)(?= (?:el|l[ao]s?|una?) )', '(?:gracias|junto|frente|debido|pese)(?= al? )',
    '(?:cerca|lejos|dentro|fuera|antes|después|delante|detrás|encima|debajo|alrededor)(?= del? )']
  cardinal_word: [cero, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince, 'dieci\w+', veinte,
    'veinti\w+', treinta, '(?:cuar|cincu|ses|set|och|nov)enta', 'cien(?:to)?', '\w+[cn]ient[oa]s', mil]
  singular_determiner: [mi, tu, su, cada, cualquier]   # those that show no gender
  after_determiner: '(?!{{noun_link}} )(?P<head>.+)'   # not "este de Europa"

words:
  noun:
    acronyms: '[A-Z]{2,5}'
    # Without its accent, such a word would get the wrong gender or article.
    normalize: {'(?<=\w[cgnsx])ion\b': ión, '\b(r|s|sinr|des)azon\b': '\1azón', '\b(medio)?dia(?=s?\b)': '\1día', '\barea(?=s?\b)': área,
      '\banalisis\b': análisis, '\btranvia': tranvía, '\bsofa(?=s?\b)': sofá, '\baguila(?=s?\b)': águila}
    entry:
      own_quantifier: word      # the word before `own_determiner`: todos los días
      bare_time: boolean        # has no article as an unmodified time: en verano
      masculine_person: boolean # with `human` or the masculine gender it names a person: la defensa, el defensa
      sensation: boolean        # has no article after "tener", "sentir", "pasar" and "dar": tiene hambre
      weather: boolean          # the same after an impersonal "hacer": hace frío
      takes_name: boolean       # a name as its classifier has no "de": el hotel Miramar
      manner_preposition: word  # as a manner, with no article: a fuego lento
      agentive: boolean         # its ending can name a person, so the feminine gender inflects it: la tasadora
      plural_ending: boolean    # if it is not listed, it is a plural: sondeos, primarias
      continuous: boolean       # what it measures is singular: una pizca de comino
      stateless: boolean        # a `physical_state` is its quality, with "ser": el clima es seco
      state: boolean            # takes "estar" after "de": está de baja
      bare_complement: boolean  # its qualifier has no article: la falta de agua
      stressed_a: boolean       # starts with a stressed a: el agua, un hacha
    # A wrong gender is worse than none, so only endings whose common exceptions are listed give one.
    guesses:
      - {match: '(?:h?á\w+|h?a{{after_strong_vowel}})', entry: {stressed_a: true}}
      - {match: 'el \d\d? de .+', entry: {time_preposition: none}}
      - {match: '.*, .*', entry: {contains: comma}}
      - {match: '.* (?:[ye&]) .*', entry: {contains: conjunction}}
      # Symbols and initialisms take no s: 5 km/h, 20 kWh, las ONG.
      - {match: '[^\W\daeiouyáéíóú]{1,4}|[A-Z\d]{2,}', entry: {paradigm: invariable}}
      - {match: '\w+/\w+|[kKMGT](?:B|Hz|Wh?)', entry: {gender: masculine, paradigm: invariable}}
      - {match: '\w{3,}{{epicene_ending}}', entry: {gender: masculine, human: true, epicene: true}}
      - {match: '(?!monó|pró)\w{2,}ólog[oa]', entry: {human: true}}
      - {match: '\w{2,}(?:[dst]or|ero|ario|ico|ivo|[ai]do|[ai]no|és|\w{3}o)', entry: {agentive: true}}
      - {match: '{{noun_forming_verb}}\w{2,}[aeo]s', entry: {gender: masculine, plural_ending: false}}
      - {match: '\w{3,}{{epicene_ending}}s', entry: {gender: masculine, human: true, epicene: true, plural_ending: true}}
      - {match: '[a-zá-ü]{3,}(?:o|aje|ore|(?<![iz])one|[ae]nte|ema|grama)s', entry: {gender: masculine, plural_ending: true}}
      - {match: '[a-zá-ü]{3,}(?:(?<!m)a|[cs]ione|dade)s', entry: {gender: feminine, plural_ending: true}}
      - {match: '[a-zA-Zá-üÁ-Ú][a-zá-ü]+{{masculine_ending}}', entry: {gender: masculine}}
      - {match: '\w{2,}{{feminine_ending}}', entry: {gender: feminine}}
    compounds:
      # A string with its own determiner, which the rules put back, or its own preposition.
      - match: '(?P<own_determiner>el|un|algún|ningún) (?P<head>(?:h?á\w+|h?a\w{1,4}[ae])(?: .+)?)'   # el agua
        inherit: true
      - match: '(?:(?P<own_quantifier>todo) )?(?P<own_determiner>el|un|este|ese|aquel|algún|ningún|[nv]uestro|otro) {{after_determiner}}'
        inherit: true
        entry: {gender: masculine}
      - match: '(?:(?P<own_quantifier>toda) )?(?P<own_determiner>(?:l|un|est|es|aquell|algun|ningun|[nv]uestr|otr)a) {{after_determiner}}'
        inherit: true
        entry: {gender: feminine}
      - match: '(?:(?P<own_quantifier>tod[oa]) )?(?P<own_determiner>{{singular_determiner}}) {{after_determiner}}'
        inherit: true
      - match: '(?:(?P<own_quantifier>todos) )?(?P<own_determiner>(?:l|un|est|es|aquell|algun|[nv]uestr|otr|vari|much|poc|amb)os) {{after_determiner}}'
        inherit: true
        entry: {gender: masculine, number: plural, paradigm: invariable}
      - match: '(?:(?P<own_quantifier>todas) )?(?P<own_determiner>(?:l|un|est|es|aquell|algun|[nv]uestr|otr|vari|much|poc|amb)as) {{after_determiner}}'
        inherit: true
        entry: {gender: feminine, number: plural, paradigm: invariable}
      - match: '(?:(?P<own_quantifier>tod[oa]s) )?(?P<own_determiner>mis|tus|sus) {{after_determiner}}'
        inherit: true
        entry: {number: plural, paradigm: invariable}
      - match: '{{before_own_preposition}}'
        entry: {paradigm: invariable, time_preposition: none}
      # dos gatos, 1,5 litros
      - match: '(?P<before>1\s)(?!de )(?P<head>\D.*)'
        inherit: true
        entry: {own_count: true, paradigm: invariable}
      - match: '(?P<before>(?:\d+(?:[\s,.]\d+)*|{{cardinal_word}}(?: (?:{{cardinal_word}}|y|una?))*)\s)(?!de )(?P<head>\D.*)'
        inherit: true
        entry: {own_count: true, number: plural, paradigm: invariable}
      # fin de semana
      - match: '(?P<head>.+?)(?P<after> {{noun_link}} .+)'
        inherit: true
      # recién nacido
      - match: '(?P<before>recién )(?P<head>\w+o)'
        entry: {gender: masculine, human: true}
      # ex-ministro, ex ministro
      - match: '(?P<before>{{noun_prefix}}-|ex )(?P<head>.+)'
        inherit: true
      # primer ministro
      - match: '(?P<before>{{prenominal_adjective}} )(?P<head>\w+)'
        listed: true
        inherit: true
        entry: {paradigm: pair}
      - match: '(?P<before>{{prenominal_adjective}} )(?P<head>\w+)(?P<after> (?!{{invariable_complement}}$)\w+)'
        listed: true
        inherit: true
        entry: {paradigm: triple}
      # covid-19
      - match: '(?P<head>\w+)(?P<after>-\d+)'
        inherit: true
        entry: {paradigm: invariable}
      # página web, puerto USB
      - match: '(?P<head>.+?)(?P<after>[ -]{{invariable_complement}}(?: .+)?)'
        inherit: true
      # coche eléctrico, producto interior bruto
      - match: '(?P<head>\w+)(?P<after> (?:{{adverb_before_adjective}} )?\w+)'
        inherit: true
        entry: {paradigm: pair}
      - match: '(?P<head>\w+)(?P<after> \w+ \w+)'
        inherit: true
        entry: {paradigm: triple}
      # sofá-cama
      - match: '(?P<head>\w+)(?P<after>-\w+)'
        listed: true
        inherit: true
      # subred, microchip
      - search: {min_length: 3, before: {match: '^{{word_prefix}}$'}, links: [r], head: {noun.gender: given}}
        inherit: true

  verb:
    normalize: {'á(?=rsel[oa]s?\b)': a, 'é(?=rsel[oa]s?\b)': e, 'í(?=rsel[oa]s?\b)': i}
    entry:
      motion: boolean                 # its purpose takes "a": viene a comer
      vantage: boolean                # its source takes "desde": se ve desde la terraza
      purpose_preposition: word       # before a noun phrase: gastar en ropa
      directive: boolean              # an order to its recipient is a finite clause: le pide que venga
      gerund: boolean                 # its content is a gerund: sigue lloviendo
      clause_preposition: word        # before "que": insistir en que
    compounds:
      # A pronominal verb does not share the syntax of its head: acordar, acordarse de.
      - match: '(?P<head>\w*[aeií]r)se(?P<clitic>l[oa]s?)?(?: (?P<rest>.+))?'
        entry: {pronominal: true, transitivity: alternating}
      - match: '(?P<head>\w*[aeií]r)(?P<clitic>l[oa]s?)(?: (?P<rest>.+))?'
        entry: {transitivity: intransitive}
      - match: '(?P<head>\S+) (?P<rest>.+)'
      # An unlisted verb has the stem change of its listed base: autoevaluar, reencontrar.
      - search: {min_length: 6, before: {is: [auto, co, contra, des, entre, pre, re, sobre, sub]}}

  adjective:
    entry:
      copula: [ser, estar]
      physical_state: boolean   # takes "estar", except with a `stateless` noun
      bare_complement: boolean  # a mass noun or a plural after it has no article: rico en fibra
      dimension: boolean        # takes a measure: de 2 m de largo
      personal_state: boolean   # takes "estar" with a person and "ser" with a thing: el barrio es tranquilo
      qualitative: boolean      # describes its noun and does not classify it: "amplio", but not "eléctrico"
    defaults: {copula: ser}
    guesses:
      # A prepositional phrase does not agree: equipos fuera de servicio.
      - {match: 'para .+|de (?!(?:acuerdo|baja|buen humor|camino|guardia|mal humor|moda|obras|oferta|pie|servicio|vacaciones|viaje|vuelta)$).+', entry: {copula: ser}}
      - {match: '(?:fuera )?{{noun_link}} .+', entry: {paradigm: invariable, copula: estar}}
      - {match: '[IVXLC]+|.*\d|[A-Z]{2,}', entry: {paradigm: invariable}}
      - {match: '[a-zñü]{2,}[aií]d[oa]s?', entry: {copula: estar}}   # participles; not "rápido"
      - {match: '\w{2,}(?:[aií]do|oso|ble)', entry: {qualitative: true}}
    compounds:
      # bien hecho, muy alto
      - match: '(?P<before>{{adverb_before_adjective}} )(?P<head>\w+)'
        inherit: true
        entry: {before: false}
      # listo para usar
      - match: '(?P<head>\w+)(?P<after> {{noun_link}} .+)'
        listed: true
        inherit: true
        entry: {before: false}
      # A qualified colour does not agree: camisas azul claro.
      - match: '(?P<head>{{colour_adjective}})(?P<after> .+)'
        entry: {paradigm: invariable}
      # teórico-práctico
      - match: '(?P<before>\w+-)(?P<head>\w+)'
        inherit: true


inflection:
  noun:
    forms:
      - feminine: {concord: feminine, inflected: true}
      - plural: {number: plural}
    paradigms:
      regular:
        feminine: &feminine
          '(?: o|erior|\b(?:mejor|peor|mayor|menor|\w*color|\w*cortés|marrón|afín|[sj][eéuú]nior))$': \g<0>
          '\b(?:buen|primer|tercer|español|andaluz|mongol|\w*or)$': \g<0>a
          'o$': a
          'án$': ana
          'ín$': ina
          'ón$': ona
          'és$': esa
        plural: &plural
          '[A-Z\d]{2}$|\d$| [yeou]$': \g<0>
          '\bgran$': grandes
          '\b(buen|primer|tercer)$': \1os
          '\bcarácter$': caracteres
          '\brégimen$': regímenes
          '\bespécimen$': especímenes
          '[aeiouáéó]$': \g<0>s
          'z$': ces
          # The written accent of a final syllable goes, unless it marks a hiatus: países.
          '[aeo]h?[íú][ns]$': \g<0>es
          'á([ns])$': a\1es
          'é([ns])$': e\1es
          'í([ns])$': i\1es
          'ó([ns])$': o\1es
          'ú([ns])$': u\1es
          '\b{{consonant}}*[iu]?[aeiou][iu]?[nsx]$': \g<0>es   # monosyllables: meses, trenes
          '[sx]$|[áéíóú]\w*[aeiou]{{consonant}}+[aeiou][lnr]$': \g<0>   # crisis, cárdigan
          # The stress stays on its syllable, which then needs an accent: exámenes.
          'a({{after_strong_vowel}})(?<=n)': á\1es
          'e({{after_strong_vowel}})(?<=n)': é\1es
          'o({{after_strong_vowel}})(?<=n)': ó\1es
          'i({{final_syllable}})(?<=n)': í\1es
          'u({{final_syllable}})(?<=n)': ú\1es
          '(?:[íú]|[aeiouáéíóú][dljnry]|ch)$': \g<0>es
          '$': s
      invariable: &invariable
        plural: {$: ''}
      ungendered: &ungendered
        feminine: {$: ''}
      loan: &loan   # a plain s after any letter: pósters
        plural: {$: s}
      # Each word agrees. The rules rewrite the last word, so the words are rotated between them.
      pair:
        rotated: &rotation {'^(\S+) (.+)$': \2 \1}
        first_feminine:
          from: rotated
          '\b(jef|client|dependient|\w*president)e$': \1a
          '\bactor$': actriz
          '\balcalde$': alcaldesa
          '\b(?:juez|concejal)$': \g<0>a
          <<: *feminine
        restored_feminine: {from: first_feminine, <<: &restoration {'^(.+) (\S+)$': \2 \1}}
        feminine: {from: restored_feminine, <<: *feminine}
        first_plural: {from: rotated, <<: *plural}
        restored_plural: {from: first_plural, <<: *restoration}
        plural: {from: restored_plural, <<: *plural}
      triple:
        like: pair
        rotated_feminine: {from: first_feminine, <<: *rotation}
        second_feminine: {from: rotated_feminine, <<: *feminine}
        restored_feminine: {from: second_feminine, <<: *rotation}
        rotated_plural: {from: first_plural, <<: *rotation}
        second_plural: {from: rotated_plural, <<: *plural}
        restored_plural: {from: second_plural, <<: *rotation}

  adjective:
    forms:
      - feminine: {concord: feminine}
      - plural: {number: plural}
        prenominal: {before: true, not: {degree: [comparative, superlative, equative]}}
    paradigms:
      regular:
        feminine: *feminine
        plural: *plural
        prenominal: {'\b(buen|mal|\w*primer|\w*tercer|postrer)o$': \1, '\bgrande$': gran, '^(alg|ning)uno$': \1ún}
      invariable: {<<: [*invariable, *ungendered]}
      ungendered: *ungendered
      loan: {<<: [*loan, *ungendered]}
