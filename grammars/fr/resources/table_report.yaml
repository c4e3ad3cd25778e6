resource: table_report

# The French words for the plans of common's `table_report`. The gender of a group's name is
# unknown, so a group is only the subject of verbs that take "avoir".
words:
  # Nouns and noun phrases.
  cumulative_total: {noun: cumul}
  daily_average: {noun: moyenne, describer: quotidien}
  data: {noun: donnée, number: plural}
  day: jour
  figure: chiffre
  last_date: {noun: date, describer: dernier, qualifier: {noun: période, possessor: il}}
  level: niveau
  median: médiane
  number: nombre
  place: {noun: place}
  ranking: classement
  row: ligne
  share: part
  total: total
  value: valeur
  week: semaine
  weight: poids
  # Modifiers.
  across: {preposition: sur la base de, comma: true}
  consecutive: consécutif
  conversely: en revanche
  equal: égal
  every: chaque
  high: élevé
  however: toutefois
  in_both_periods: {noun: donnée, number: plural, definite: false, preposition: avec, qualifier: {noun: période, count: 2, definite: true, preposition: sur}}
  incomplete: incomplet
  largest: {adjective: grand, degree: superlative}
  low: bas
  much: nettement
  of_data: {noun: donnée, number: plural, determiner: none}
  of_series: {noun: série}
  only: seul
  only_one: {definite: false, describer: seul}
  same: même
  smallest: {adjective: petit, degree: superlative}
  strongest: {adjective: fort, degree: superlative, position: before}
  tied_for: {}
  too_incomplete: {and: [incomplet, {adjective: comparable, modifier: non}]}
  with_infinity: {noun: valeur, determiner: none, describer: infini, preposition: à}
  with_totals: {noun: total, number: plural, determiner: none}
  without_value: {noun: valeur, determiner: none, preposition: sans}
  # Prepositions.
  against: contre
  ahead_of: devant
  at: à
  between: entre
  compared_with: par rapport à
  equal_to: à
  for: pour
  from: de
  of: de
  that_is: soit
  to: à
  unlike: contrairement à
  with: avec
  # Verbs, alone or with the features of their clause, and the tense of a past state.
  account_for: {verb: représenter}
  amount_to: s'élever
  contribute: {verb: représenter}
  cover: couvrir
  exclude: exclure
  give: donner
  have: {one_of: [enregistrer, afficher]}
  include: inclure
  lead: {verb: occuper, theme: {noun: place, ordinal: 1}}
  may: pouvoir
  overtake: dépasser
  peak: culminer
  reach: atteindre
  refer_to: retenir
  stand_at: s'établir
  state_tense: imperfect
  stay: {verb: se maintenir}
  take: occuper
  tie: {verb: enregistrer, manner: {adverb: ex æquo, placement: after_verb}}

tables:
  assessments: {"yes": amélioration, "no": dégradation}
  change_nouns: {up: hausse, down: baisse}
  change_verbs: {up: augmenter, down: baisser}
  comparatives: {up: supérieur, down: inférieur}
  edges: {start: commencer, end: s'arrêter}
  extremes: {up: haut, down: bas}
  function_adjectives: {sum: total, mean: moyen, median: médian, min: minimal, max: maximal}
  function_nouns: {sum: total, mean: moyenne, median: médiane, min: minimum, max: maximum, count: décompte}
  transition_verbs: {up: passer, down: passer}
  trend_transition_verbs: {up: passer, down: passer}
  trend_verbs: {up: progresser, down: {one_of: [diminuer, reculer]}}

phrases:
  time:
    - {if: concept_noun, plan: {extends: $it|coded, preposition: lors de}}
    - {if: {unit: step}, plan: {extends: $it|named_period, preposition: en}}
    - $it|named_period
  sums_to: {verb: totaliser, theme: $it|amount}
  base_level: {noun: $words.level, qualifier: {extends: $it|named_period, preposition: $words.of}}

labels:
  function_words: {sum: total|somme, mean: moyen(?:ne)?s?, median: médiane?s?, min: minim\w+, max: maxim\w+}

# By the keys of `measures` and `groups` in `table_columns`. Any other measure is quoted.
nouns:
  admissions: {noun: admission, number: plural}
  amount: montant
  balance: solde
  cases: {noun: nombre, qualifier: {noun: cas, number: plural, determiner: none}}
  cost: coût
  costs: {noun: coût, number: plural}
  count: nombre
  deaths: {noun: nombre, qualifier: {noun: décès, number: plural, determiner: none}}
  downloads: {noun: téléchargement, number: plural}
  emissions: {noun: émission, number: plural}
  expenses: {noun: dépense, number: plural}
  exports: {noun: exportation, number: plural}
  gdp: {noun: PIB, gender: masculine}
  gdp_per_capita: {noun: PIB par habitant, gender: masculine}
  goals: {noun: nombre, qualifier: {noun: but, number: plural, determiner: none}}
  gross_income: {noun: revenu, describer: brut}
  gross_margin: {noun: marge, describer: brut}
  headcount: effectif
  humidity: humidité
  imports: {noun: importation, number: plural}
  life_expectancy: espérance de vie
  net_profit: {noun: résultat, describer: net}
  orders: {noun: commande, number: plural}
  points: {noun: nombre, qualifier: {noun: point, number: plural, determiner: none}}
  population: population
  price: prix
  profit: bénéfice
  quantity: quantité
  rainfall: {noun: précipitation, number: plural}
  rating: note
  revenue: chiffre d'affaires
  salary: salaire
  sales: {noun: vente, number: plural}
  score: score
  temperature: température
  total: total
  unemployment_rate: taux de chômage
  unit_price: prix unitaire
  value: valeur
  visitors: {noun: nombre, qualifier: {noun: visiteur, number: plural, determiner: none}}
  visits: {noun: visite, number: plural}

  branch: succursale
  brand: marque
  category: catégorie
  channel: canal
  city: ville
  company: entreprise
  continent: continent
  country: pays
  customer: client
  department: département
  division: division
  employee: salarié
  group: groupe
  player: joueur
  product: produit
  product_line: gamme de produits
  province: province
  region: région
  segment: segment
  sensor: capteur
  station: station
  store: magasin
  supplier: fournisseur
  team: équipe
  ward: service

  day: jour
  matchday: journée
  month: mois
  quarter: trimestre
  round: tour
  season: saison
  week: semaine
