# Words that a plan gives inflected, or with their own determiner or preposition.

words:
  noun:
    lemmas:
      forms: {plural: {}}
      candidates:
        '[sx]$': ''
        'aux$': [al, ail]
        '^(?!{{plural_determiner}} )(\w+)[sx]([ -]\w+?)[sx]?$': \1\2      # cartes bancaires, timbres-poste
        '^(?!{{plural_determiner}} )(\w+)[sx]([ -]\w+)aux$': \1\2al
  adjective:
    lemmas:
      forms: {plural: {}, feminine: {}, feminine plural: {}}
      candidates:
        '(?:es?|[sx])$': ''
        's$': ''
        'aux$': al
        '([lnst])[lnst]es?$': \1              # bonne, cruelle
        'è([rt])es?$': e\1
        '[ts]es?$': x
        'euses?$': eur
        'trices?$': teur
        'ves?$': f
        'elles?$': eau
        'eilles?$': eux
        'guës?$': gu
        '(?:que|che)s?$': c
  verb:
    lemmas:
      uppercase: true
      candidates:
        '(?<=\w)(?:e[sz]?|ent|ée?s?|èrent|e?(?:a|as|ai[st]?|aient|ant|ons)|i(?:ons|ez)|er(?:a|as|ai[st]?|aient|i?ons|i?ez|ont))$': [er, ir]
        'ç(?:a|as|ai[st]?|aient|ant|ons)$': cer
        'è(\w{1,2})(?:es?|ent)$': [e\1er, é\1er]
        '(?:ll|tt)(?:es?|ent)$': [ler, ter]
        'i(?:es?|ent)$': yer
        '(?:i[st]?|ies?|(?:iss)?(?:e[sz]?|ent|ai[st]|aient|ant|ons)|ue?s?|[st]|r(?:a|as|ai[st]?|ons|ez|ont))?$': [ir, re, oir, tre, tir, mir, vir, vre]
        '(?<=i)(?:s|v)(?:e[sz]?|ent|ai[st]|aient|ant|ons)$': re
        'i(?:n[st]|gn\w+)$': indre
        '(?:çoi\w+|çue?s?)$': cevoir
        'erte?s?$': rir
        'mis(?:es?)?$': mettre
        '^(?:s[uoe]|es|ét|f[uû])\w*$': être
        '^(?:a|on|eu)\w*$': avoir
        '^(?:v[ao]|ir)\w*$': aller
        'f(?:ai|on|er|i|ass)\w*$': faire
        'pr(?:is|it|en)\w*$': prendre
        '([tv])i(?:en|n)\w*$': \1enir
        '^p(?:eu|ou|u)\w*$': pouvoir
        '^v(?:eu|ou)\w*$': vouloir
        '^d(?:oi|û|u)\w*$': devoir
        '^s(?:a|u)\w*$': savoir

rules:
  # "Du" and "des" are "de" with the definite article where the role takes "de", and else indefinite.
  own_partitive:
    - example: {plan: {verb: rapporter, agent: il, theme: du pain, source: du marché}, text: Il rapporte du pain du marché.}
    - if: {preposition.ends: de}
      then: {article: le}
      else: [{default: {countable: false}}, indefinite_article]

override:
  rules:
    # The plan's own `determiner`, `definite` or `possessor` takes precedence.
    read_own_determiner:
      - example: {plan: {noun: mon jardin, describer: petit}, text: mon petit jardin}
      - default: {quantifier: <noun.own_quantifier>}
      - {if: {count: none, not: {noun.number: plural}}, then: {default: {number: singular}}}
      - if: {determiner: none, definite: none, possessor: none}
        then:
          cases:
            - {if: {noun.own_determiner: [le, la, l', les]}, then: {definite: true}}
            - {if: {noun.own_determiner: [un, une]}, then: [{definite: false}, {default: {countable: true}}]}
            - {if: {noun.own_determiner: [du, de la, de l', des]}, then: []}
            - {if: {noun.own_determiner: [de, d']}, then: {determiner: de}}   # "de nombreux clients"
            - {if: {noun.own_determiner: [ce, cet, cette, ces]}, then: {determiner: ce}}
            - {if: {noun.own_determiner: [mon, ma, mes]}, then: {determiner: mon}}
            - {if: {noun.own_determiner: [ton, ta, tes]}, then: {determiner: ton}}
            - {if: {noun.own_determiner: [son, sa, ses]}, then: {determiner: son}}
            - {if: {noun.own_determiner: nos}, then: {determiner: notre}}
            - {if: {noun.own_determiner: vos}, then: {determiner: votre}}
            - {if: {noun.own_determiner: leurs}, then: {determiner: leur}}
            - {if: {noun.own_determiner: aucune}, then: {determiner: aucun}}
            - else: {determiner: <noun.own_determiner>}

    keep_own_preposition:
      - if: {role: source, not: {quote: true}, either: [{noun.own_preposition: chez}, {name.own_preposition: chez}, {text.own_preposition: chez}]}
        then: {default: {preposition: de}}
        else: inherited
