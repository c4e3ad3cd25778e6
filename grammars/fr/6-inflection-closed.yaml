# Stage 6, for the closed classes and names. Their words are in lexicon/closed.yaml.

words:
  name:
    entry:
      contracts: [le, les]   # the article that is part of it: "Le Havre", "au Havre"
      vowel: boolean
      institution: boolean   # with `definite: true` it takes "à", not the "en" of a region
      substance: boolean     # a chemical formula, which is a mass noun: "les émissions de CO2"
    defaults: {gender: masculine}
    compounds:
      - match: '(?:l[ae] |les |l[''’])(?P<head>[A-ZÀ-Ý].*)'
        listed: true
        inherit: true
        entry: {article: true, own_article: true}
      - match: '{{before_own_preposition}}'
    guesses:
      - {match: '{{masculine_name}}(?:[ -].+)?', entry: {human: true}}
      - {match: '{{feminine_name}}(?:[ -].+)?', entry: {gender: feminine, human: true}}
      - {match: '(?i:{{masculine_facility}}) .+', entry: {article: true, human: false, place_preposition: à}}
      - {match: '(?i:{{feminine_facility}}) .+', entry: {article: true, human: false, place_preposition: à, gender: feminine}}
      - {match: '[TS][1-4](?: \d{4})?', entry: {article: true, time_preposition: à}}   # "au T3"
      - {match: 'CO[2₂]?|(?:[NS]O|O|H|N)[2₂x]|O[3₃]|CH[4₄]|NH[3₃]|H[2₂]O|N[2₂]O', entry: {substance: true, label: false}}
      - {match: '[A-Z]|[IVX]+|\S*\d\S*|n[°o] ?\d+|[A-Z]{2,5}', entry: {label: true}}
      - {match: '[a-z][a-z-]*[\d.][\w.-]*', entry: {place_preposition: sur}}   # a host name: "sur web-03"
      - {match: '.+ .+|.*[A-Z]{2}.*', entry: {institution: true}}
      - {match: '(?:de |du |d[''’]){{surname_with_particle}}', entry: {particle: true, human: true}}
      - &comma {match: '(?s:.*), (?s:.*)', entry: {contains: comma}}
      - &conjunction {match: '(?s:.*) (?:et|&) (?s:.*)', entry: {contains: conjunction}}
      - {match: 'Le .+', entry: {contracts: le}}
      - {match: 'le .+', entry: {contracts: le, human: false}}
      - {match: '[Ll]es .+', entry: {contracts: les, number: plural, human: false}}
      - {match: '[Ll]a .+', entry: {gender: feminine}}
      - {match: '{{vowel_sound}}.*', entry: {vowel: true}}
      - {match: '(?:\w+ )?\d{4}', entry: {time_preposition: en}}
      - {match: '1er .+|\d\d? (?!h)\D{3}.*|\d+[-/]\d+[-/]\d+', entry: {time_preposition: le}}
      - {match: '[\da-z].*|.*(?:[A-Z]{2}|\d).*', entry: {human: false}}
  text:
    guesses: [{match: '(?s:.*)[.?!]', entry: {sentence: true}}, *comma, *conjunction]
    compounds: [{match: '{{before_own_preposition}}'}]
  pronoun:
    normalize: &apostrophe {"’": "'"}
    entry:
      clitic: [y, en]
      light: boolean         # comes before a participle or an infinitive: "il a tout vu"
  determiner:
    normalize: *apostrophe
    compounds: [{match: '(?P<head>.+) de'}]   # the syntax adds the "de" of "beaucoup de"
  preposition:
    normalize: *apostrophe
    guesses:
      - {match: '(?:.+[ ''])?à', entry: {ends: à, controlled: infinitive, subjunctive: true}}
      - {match: '(?:.+[ -])?de', entry: {ends: de, controlled: infinitive, subjunctive: true}}
      - {match: '.+ à ce que|.+''à ce que|{{before_subjunctive}} que', entry: {subjunctive: true}}
      - {match: '(?:.+ )?si', entry: {hypothetical: true}}
      - {match: 'en (?:cas de|tant que|guise de|matière de)', entry: {bare: true}}

fragments:
  surname_with_particle: [Alembert, Artagnan, Bellay, Funès, Gaulle, Guesclin, Lattre, Ormesson, Villepin]
  masculine_facility: [Aéroport, Centre, Château, Collège, Hôpital, Hôtel, Institut, Lycée, Ministère,
    Musée, Opéra, Palais, Restaurant, Stade, Théâtre]
  feminine_facility: [Académie, Agence, Assemblée, Banque, Bibliothèque, Cathédrale, Clinique,
    Commission, École, Église, Faculté, Fondation, Gare, Mairie, Université]
  before_subjunctive: [afin, avant, bien, pour, pourvu, sans, à condition, à moins, à supposer, de crainte,
    de façon, de manière, de peur, de sorte, en attendant, encore, pour peu]

inflection:
  name:
    forms:
      - uncontracted: {uncontracted: true}
    paradigms:
      regular:
        uncontracted: {'^[Ll]es? ': ''}

  pronoun:
    forms:
      - je: {person: 1, agreement: singular}
        nous: {person: 1}
        tu: {person: 2, agreement: singular}
        vous: {person: 2}
        elles: {agreement: plural, concord: feminine}
        ils: {agreement: plural}
        elle: {concord: feminine}
        il: {}
      - inverted_demonstrative: {demonstrative: true, pronoun_form: inverted}
        demonstrative: {demonstrative: true}
        nominative: {pronoun_form: nominative}
        inverted: {pronoun_form: inverted}
        accusative: {pronoun_form: accusative}
        dative: {pronoun_form: dative}
        reflexive: {pronoun_form: reflexive}
        y: {pronoun_form: y}
        en: {pronoun_form: en}
        other: {pronoun_form: other}
        emphatic: {pronoun_form: emphatic}
        independent: {pronoun_form: independent}
        genitive_plural: {pronoun_form: genitive, possessed.number: plural}
        genitive_feminine: {pronoun_form: genitive, possessed.concord: feminine}
        genitive: {pronoun_form: genitive}
        tonic: {}
      - enclitic: {^.enclitic: true}
        feminine: {pronoun_form: independent, possessed.concord: feminine}
      - plural: {pronoun_form: independent, possessed.number: plural}
      - emphasized: {emphasis: [true, strong]}
    paradigms:
      personal:
        je: je
        tu: tu
        il: il
        elle: elle
        nous: nous
        vous: vous
        ils: ils
        elles: elles
        y: y
        en: en
        other: l'autre
        demonstrative: {'.+': ce}
        inverted_demonstrative: {'.+': -ce}
        inverted: {^: '-'}
        accusative: {^je$: me, ^tu$: te, '^(?:il|ce)$': le, ^elle$: la, '^(?:il|elle)s$': les}
        dative: {^je$: me, ^tu$: te, '^(?:il|elle)$': lui, '^(?:il|elle)s$': leur}
        reflexive: {^je$: me, ^tu$: te, '^(?:ils?|elles?|on)$': se}
        tonic: {^je$: moi, ^tu$: toi, ^il$: lui, ^ils$: eux, ^on$: soi, ^ce$: cela}
        emphatic: {from: tonic, '(?<=[sx])$': -mêmes, $: -même}
        genitive: {^je$: mon, ^tu$: ton, ^nous$: notre, ^vous$: votre, '.+s$': leur, '.+': son}
        genitive_feminine: {from: genitive, on$: a}
        genitive_plural: {from: genitive, on$: es, tre$: s, $: s}
        independent: {from: genitive, on$: ien, otre$: ôtre}
        feminine: {ien$: ienne}
        plural: {$: s}
        enclitic: {'^([mt])e$': '-\1oi', ^: '-'}
      fixed:
        {like: personal, il: {$: ''}, elle: {$: ''}, ils: {$: ''}, elles: {$: ''}}

  determiner:
    forms:
      - unmarked: {pronoun_form: independent}   # "le nôtre" does not agree with "nous"
        feminine_plural: {number: plural, concord: feminine}
        plural: {number: plural}
        feminine: {concord: feminine}
    paradigms:
      regular:
        feminine_plural: {from: plural}

  wh:
    forms:
      - feminine: [{concord: feminine}, {copular: true, agrees.outer_concord: feminine}]
      - plural: [{number: plural}, {copular: true, agrees.outer_number: plural}]
      - joined: {article: given}   # "lequel"
    paradigms:
      regular:
        feminine: {quel$: quelle}
        plural: {'quel(?:le)?$': \g<0>s}

  preposition:
    forms:
      - short: {short_preposition: true}
        period: {before_period: true}
        finite: {tensed: true}
        infinitive: {verb_form: infinitive}
    paradigms:
      regular:
        short: {'.*\b(à|de)$': \1}
        period: {^jusqu'à$: jusqu'en}
        finite: {'\bà$': à ce que, '^de$': de ce que, '\bde$': que}
