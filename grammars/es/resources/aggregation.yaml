resource: aggregation

# Auxiliaries and negation start the predicate, adjuncts end it, and an article starts a noun phrase.
asymmetric_conjuncts: true
# "Es alta" and "está cansada" cannot share a verb.
several_copulas: true

# Adjectives that cannot modify a noun, or that change meaning there: "un viejo amigo" need not be old.
predicative: [bueno, malo, excelente, perfecto, grande, pequeño, viejo, antiguo, nuevo, pobre, propio, solo, único, cierto,
  simple, puro, verdadero, falso, triste, raro, último, próximo, fuerte, débil, rápido, lento, alto, listo, seguro,
  posible, probable, real, mediocre, terrible, enorme, bien, mal]

# Predicates that relate the members of a coordinated subject: "Ana y Luis se casan".
reciprocal: [casarse, divorciarse, separarse, pelear, pelearse, luchar, discutir, reñir, debatir, hablar, charlar, conversar,
  negociar, colaborar, cooperar, competir, coincidir, chocar, diferir, discrepar, romper, coquetear, convivir, fusionarse,
  reunirse, encontrarse, enfrentarse, reconciliarse, comprometerse, enamorarse, parecerse, despedirse, unirse, asociarse,
  conocerse, quererse, amarse, odiarse, ayudarse, mirarse, verse, saludarse, lavarse,
  besarse, abrazarse, casado, divorciado, separado, prometido, comprometido, enamorado, emparentado, relacionado,
  parecido, similar, semejante, diferente, distinto, igual, idéntico, equivalente, paralelo, compatible, incompatible,
  amigo, amiga, vecino, vecina, rival, primo, prima, gemelo, gemela, hermano, hermana, novio, novia, esposo, esposa, socio,
  socia, colega, compañero, compañera, aliado, enemigo, enemiga, adversario, competidor, pariente, amante]
