resource: aggregation

# Auxiliaries and negation start the predicate, adjuncts end it, and an article starts a noun phrase.
asymmetric_conjuncts: true

# Adjectives that cannot modify a noun, or that change meaning there: "une ancienne maison" is
# a former house, not an old one.
predicative: [bon, mauvais, excellent, parfait, grand, petit, gros, vieux, ancien, nouveau, pauvre,
  cher, propre, seul, certain, simple, vrai, faux, sale, brave, curieux, drôle, triste, dernier,
  prochain, beau, jeune, fort, faible, pur, sacré, fameux, maigre, méchant, unique, rare]

# Predicates that relate the members of a coordinated subject: "Anne et Paul divorcent".
reciprocal: [se marier, divorcer, se battre, se disputer, se séparer, fusionner, marié, fiancé,
  divorcé, semblable, différent, égal, ami, voisin, rival, cousin, jumeau, se rencontrer,
  s'embrasser, se fiancer, se réconcilier, se ressembler, se quitter, discuter, négocier,
  collaborer, coïncider, différer, identique, équivalent, parallèle, compatible, séparé, collègue,
  associé, allié, ennemi, adversaire, concurrent, partenaire, époux, frère, sœur]
