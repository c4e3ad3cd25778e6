# The closed classes and names. Their words are in lexicon/closed.yaml.

words:
  name:
    entry:
      stressed_a: boolean    # "el África austral"
      street_gender: [masculine, feminine]   # of a type of street
      initialism: boolean    # "el uso de CPU", but "el puerto USB"
      substance: boolean     # a chemical formula, which is a mass noun: "las emisiones de CO2"
    defaults: {gender: masculine}
    compounds:
      # A capitalized article is part of the name and never contracts: "de El Salvador".
      - match: '(?:el|l[ao]s?) (?P<head>[A-ZÁÉÍÓÚÑ].*)'
        listed: true
        inherit: true
        entry: {article: true, own_article: true}
      - match: '{{before_own_preposition}}'
    guesses:
      - {match: '(?i:calle|avenida|plaza|carretera|ronda|travesía|vía|glorieta|carrera|rambla)', entry: {street_gender: feminine}}
      - {match: '(?i:paseo|camino|bulevar|pasaje|callejón)', entry: {street_gender: masculine}}
      - {match: '(?:Sr|Dr|Prof)\.(?: .+)?', entry: {article: true, human: true}}
      - {match: '(?:Sra|Srta|Dra|Profa)\.(?: .+)?', entry: {article: true, human: true, gender: feminine}}
      - {match: '1:\d\d', entry: {time_preposition: a la}}
      - {match: '\d\d?:\d\d', entry: {time_preposition: a las}}
      - {match: '(?:{{masculine_name}}|{{foreign_masculine_name}})(?:[ -].+)?', entry: {gender: masculine, human: true}}
      - {match: '(?:{{feminine_name}}|{{foreign_feminine_name}})(?:[ -].+)?', entry: {gender: feminine, human: true}}
      - {match: '(?i:{{masculine_facility}}) .+', entry: {article: true, human: false}}
      - {match: '(?i:{{feminine_facility}}) .+', entry: {article: true, human: false, gender: feminine}}
      - {match: '[TS][1-4](?: \d{4})?', entry: {article: true, time_preposition: en}}   # "en el T3"
      - {match: 'CO[2₂]?|(?:[NS]O|O|H|N)[2₂x]|O[3₃]|CH[4₄]|NH[3₃]|H[2₂]O|N[2₂]O', entry: {substance: true, label: false}}
      - {match: '[A-Z]|[IVX]+|\S*\d\S*|n\.?º ?\d+|[A-Z]{2,5}', entry: {label: true}}
      - {match: '[A-Z]{2,5}', entry: {initialism: true}}
      - &comma {match: '(?s:.*), (?s:.*)', entry: {contains: comma}}
      - &conjunction {match: '(?s:.*) [ye&] (?s:.*)', entry: {contains: conjunction}}
      - {match: '[Ll]as? .+', entry: {gender: feminine}}
      - {match: 'l[ao]s .+', entry: {number: plural}}
      - {match: '(?:El|L[ao]s?|San|Santa|Santo) .+', entry: {human: false}}
      - {match: '(?:\w+ )*{{surname}}', entry: {human: true}}
      - {match: '(?:\w+ (?:de )?)?\d{4}', entry: {time_preposition: en}}
      - {match: '\d\d? de \D{4}.*|\d+[-/]\d+[-/]\d+', entry: {time_preposition: el}}
      - {match: '[\da-z].*|.*(?:[A-Z]{2}|\d).*', entry: {human: false}}
  text:
    guesses: [{match: '(?s:.*)[.?!]', entry: {sentence: true}}, *comma, *conjunction]
    compounds: [{match: '{{before_own_preposition}}'}]
  determiner:
    compounds: [{match: '(?P<head>.+) de'}]   # the syntax adds the "de" of "un poco de"
  preposition:
    entry:
      copula: [estar]        # of an attribute with this preposition
      nominative: boolean    # takes "yo" and "tú", not "mí" and "ti"
    guesses:
      - {match: '(?:.+ )?a', entry: {ends: a, controlled: infinitive}}
      - {match: '(?:.+ )?de', entry: {ends: de, controlled: infinitive}}
      - {match: '{{before_subjunctive}}(?: que)?|como si', entry: {subjunctive: true}}
      - {match: '(?:.+ )?si', entry: {hypothetical: true}}
      - {match: '(?:en (?:caso|calidad|materia|concepto)|a modo|a falta) de', entry: {bare: true}}
      - {match: '(?:.+ )?(?:que|como)|entre|según|excepto|salvo|menos|incluso|incluido|y no|none', entry: {nominative: true}}

fragments:
  masculine_facility: [Aeropuerto, Ayuntamiento, Banco, Centro, Colegio, Comité, Congreso, Consejo, Estadio, Gobierno, Hospital,
    Hotel, Instituto, Mar, Ministerio, Museo, Océano, Palacio, Parlamento, Parque, Partido, Restaurante, Teatro, Tribunal, Acueducto, Auditorio, Barrio, Camino,
    Canal, Club, Golfo, Hostal, Jardín, Lago, Mercado, Monasterio, Observatorio, Paseo, Servicio, Templo, Valle]
  feminine_facility: [Academia, Agencia, Asamblea, Asociación, Avenida, Biblioteca, Calle, Cámara, Catedral, Clínica, Comisión,
    Comunidad, Escuela, Estación, Facultad, Federación, Fundación, Iglesia, Organización, Plaza, República, Universidad,
    Basílica, Bolsa, Confederación, Copa, Dirección, Fiscalía, Galería, Junta, Liga, Mezquita, Oficina, Ruta, Sociedad, Terminal, Unión]
  before_subjunctive: [para, sin, antes, antes de, a fin de, a menos, a no ser, a condición de, con tal de, con el fin de,
    en caso de, en vez de, en lugar de, a cambio de, a riesgo de, con objeto de, con el objetivo de, en el caso de, salvo,
    excepto, siempre y cuando, por mucho]

inflection:
  pronoun:
    forms:
      - ustedes: {formal: true, agreement: plural}
        usted: {formal: true}
        yo: {person: 1, agreement: singular}
        nosotras: {person: 1, concord: feminine}
        nosotros: {person: 1}
        tú: {person: 2, agreement: singular}
        vosotras: {person: 2, concord: feminine}
        vosotros: {person: 2}
        ellas: {agreement: plural, concord: feminine}
        ellos: {agreement: plural}
        ella: {concord: feminine}
        él: {}
      - nominative: {pronoun_form: nominative}
        accusative_feminine: {pronoun_form: accusative, concord: feminine}
        accusative: {pronoun_form: accusative}
        dative: {pronoun_form: dative}
        reflexive: {pronoun_form: reflexive}
        other: {pronoun_form: other}
        emphatic: {pronoun_form: emphatic}
        independent: {pronoun_form: independent}
        genitive: {pronoun_form: genitive}
        tonic: {}
      - enclitic: {^.enclitic: true}
        feminine:
          - {pronoun_form: [genitive, independent], possessed.concord: feminine}
          - {pronoun_form: [emphatic, other], concord: feminine}
      - plural:
          - {pronoun_form: [genitive, independent], possessed.number: plural}
          - {pronoun_form: emphatic, agreement: plural}
      - emphasized: {emphasis: [true, strong]}
    paradigms:
      personal:
        yo: {.+: yo}
        tú: {.+: tú}
        él: {.+: él}
        ella: {.+: ella}
        nosotros: {.+: nosotros}
        nosotras: {.+: nosotras}
        vosotros: {.+: vosotros}
        vosotras: {.+: vosotras}
        ellos: {.+: ellos}
        ellas: {.+: ellas}
        usted: {.+: usted}
        ustedes: {.+: ustedes}
        other: {.+: el otro}
        reflexive: {^yo$: me, ^tú$: te, ^nos.+: nos, ^vos.+: os, .+: se}
        dative: {^yo$: me, ^tú$: te, ^nos.+: nos, ^vos.+: os, .+s$: les, .+: le}
        accusative: {from: dative, ^le: lo}
        accusative_feminine: {from: dative, ^le: la}
        # The spelling rules give "mí", "ti" and "conmigo" after a preposition.
        emphatic: {^yo$: mí mismo, ^tú$: ti mismo, '^(?:[nv]os|usted).*': \g<0> mismo, .+: sí mismo}
        genitive: {^yo$: mi, ^tú$: tu, ^nos.+: nuestro, ^vos.+: vuestro, .+: su}
        independent: {from: genitive, ^mi$: mío, u$: uyo}
        feminine: {el otro: la otra, o$: a}
        plural: {$: s}
        enclitic: {^: '-'}
      polite:
        {like: personal, él: {.+: usted}, ella: {.+: usted}, ellos: {.+: ustedes}, ellas: {.+: ustedes}}
      generic:
        {like: personal, él: {.+: uno}, ella: {.+: una}, emphatic: {$: ' mismo'}}
      fixed:
        {like: personal, él: {$: ''}, ella: {$: ''}, ellos: {$: ''}, ellas: {$: ''}}

  determiner:
    forms:
      - unmarked: {pronoun_form: independent}   # "el nuestro" does not agree with "nosotros"
        feminine_plural: {number: plural, concord: feminine}
        plural: {number: plural}
        feminine: {concord: feminine}
    paradigms:
      regular:
        feminine_plural: {from: plural, os$: as, $: ''}
      variable:
        feminine: {o$: a}
        plural: {o$: os}

  wh:
    forms:
      - feminine: [{concord: feminine, possessed: none}, {possessed.concord: feminine}]
      - plural: [{number: plural, possessed: none}, {possessed.number: plural}, {copular: true, agrees.outer_number: plural}]
    paradigms:
      regular:
        feminine: {'\b(cuánt|cuant|cuy)o$': \1a, '\bel (que|cual)$': la \1}
        plural:
          '\b(?:cuánt|cuant|cuy)[oa]$': \g<0>s
          '\b(?:qui[eé]n|cuál)$': \g<0>es
          '\bel que$': los que
          '\bla que$': las que
          '\bel cual$': los cuales
          '\bla cual$': las cuales

  preposition:
    forms:
      - short: {short_preposition: true}
        finite: {tensed: true, ask: none, mood: none}
        infinitive: {verb_form: infinitive}
    paradigms:
      regular:
        short: {'.*\b(a|de)$': \1}
        finite: {'\b(?:a|con|de|desde|en|hasta|para|salvo|excepto|sin)$': \g<0> que, '^por$': porque}
