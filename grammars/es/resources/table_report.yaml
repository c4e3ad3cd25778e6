resource: table_report

# The Spanish words for the plans of common's `table_report`. The gender of a group's name is
# unknown, so no adjective or participle agrees with it.
words:
  # Nouns and noun phrases.
  cumulative_total: {noun: total, describer: acumulado}
  daily_average: {noun: media, describer: diario}
  data: {noun: dato, number: plural}
  day: día
  figure: cifra
  last_date: {noun: fecha, describer: último, qualifier: {noun: periodo, possessor: él}}
  level: nivel
  median: mediana
  number: número
  place: {noun: puesto}
  ranking: clasificación
  row: fila
  share: cuota
  total: total
  value: valor
  week: semana
  weight: peso
  # Modifiers.
  across: {preposition: sobre la base de, comma: true}
  consecutive: consecutivo
  conversely: en cambio
  equal: igual
  every: cada
  high: alto
  however: sin embargo
  in_both_periods: {noun: dato, number: plural, determiner: none, preposition: con, qualifier: {noun: periodo, quantifier: ambos, preposition: en}}
  incomplete: incompleto
  largest: {adjective: mayor, position: before}
  low: bajo
  much: muy
  of_data: {noun: dato, number: plural, determiner: none, preposition: con}
  of_series: {noun: serie}
  only: {adjective: único, position: before}
  only_one: {definite: false, describer: {adjective: solo, position: before}}
  same: mismo
  smallest: {adjective: menor, position: before}
  strongest: {adjective: mayor, position: before}
  tied_for: {}
  with_infinity: {noun: valor, determiner: none, describer: infinito, preposition: con}
  with_totals: {noun: total, number: plural, determiner: none}
  without_value: {noun: valor, determiner: none, preposition: sin}
  # Prepositions.
  against: frente a
  ahead_of: por delante de
  at: en
  between: entre
  compared_with: respecto a
  equal_to: a
  for: de
  from: desde
  of: de
  that_is: none
  to: hasta
  unlike: a diferencia de
  with: con
  # Verbs, alone or with the features of their clause, and the tense of a past state.
  account_for: {verb: concentrar}
  amount_to: ascender
  contribute: {verb: explicar}
  cover: abarcar
  exclude: excluir
  give: dar
  have: {one_of: [registrar, presentar]}
  include: incluir
  lead: {verb: encabezar, theme: {noun: clasificación}}
  may: poder
  reach: alcanzar
  refer_to: reflejar
  stand_at: situarse
  state_tense: past
  stay: {verb: mantenerse}
  take: ocupar
  tie: {verb: compartir}

tables:
  assessments: {"yes": mejora, "no": empeoramiento}
  change_nouns: {up: aumento, down: descenso}
  change_verbs: {up: subir, down: bajar}
  comparatives: {up: superior, down: inferior}
  edges: {start: empezar, end: terminar}
  extremes: {up: alto, down: bajo}
  function_adjectives: {sum: total, mean: medio, min: mínimo, max: máximo}
  function_nouns: {sum: total, mean: promedio, median: mediana, min: mínimo, max: máximo, count: recuento}
  trend_transition_verbs: {up: pasar, down: pasar}
  trend_verbs: {up: {one_of: [crecer, aumentar]}, down: {one_of: [reducirse, caer]}}

phrases:
  time:
    - {if: {unit: [step, week]}, plan: {extends: $it|named_period, preposition: en}}
    - $it|named_period
  move:
    - {if: {direction: flat}, plan: {extends: $words.stay, destination: $value|at_value}}
    - if: percentage
      plan: {verb: $direction|change_verbs, extent: $percentage.plan, destination: {extends: $value|amount, preposition: hasta}}
    - {verb: $direction|change_verbs, source: $base_value|amount, destination: $value|amount}
  # A name can be a person's or a thing's, so each has its preposition, or none.
  passed_group: {extends: $it|group, preposition: a}
  passes: {verb: superar, theme: {and: $passed_groups|passed_group}}
  included_groups: {extends: {cases: [{if: groups, plan: $it|groups}, $it|counted_groups]}, preposition: none}
  with_function:
    - {if: {function: median}, plan: {noun: mediana, qualifier: {extends: $noun, definite: true}}}
    - {extends: $noun, describer: $function|function_adjectives}
  sums_to: {verb: sumar, theme: $it|amount}
  base_level: {noun: nivel, qualifier: $it|named_period}
  from_to:
    - {if: groups.1, plan: null}
    - sequence: [{extends: $base_value|amount, preposition: de}, {extends: $value|amount, preposition: a}]
      parentheses: true
  no_value: {extends: $words.without_value, qualifier: {extends: $column|column, preposition: en}}

messages:
  peak:
    verb: alcanzar
    agent: $fact|subject
    tense: past
    theme: {noun: máximo, apposition: $value|bracketed}
    time: $period|time
  incomplete_period:
    verb: $edge|edges
    agent: $words.data
    time: $boundary|time
    result:
      preposition: por lo que
      comma: true
      modal: {cases: [{if: value, plan: null}, poder]}
      verb: {cases: [{if: value, plan: ser}, estar]}
      carrier: {extends: $period|figure_for, apposition: {cases: [{if: value, plan: $value|bracketed}, null]}}
      attribute: {cases: [{if: value, plan: {and: [parcial, {adjective: comparable, modifier: "no"}]}}, incompleto]}

labels:
  function_words: {sum: total(?:es)?|suma, mean: 'medi[ao]s?|promedio', median: 'median[ao]s?', min: mínim\w+, max: máxim\w+}

# By the keys of `measures`, `groups` and `steps` in `table_columns`. Any other measure is quoted.
nouns:
  admissions: {noun: admisión, number: plural}
  amount: importe
  balance: saldo
  cases: {noun: caso, number: plural}
  cost: coste
  costs: {noun: coste, number: plural}
  count: recuento
  deaths: {noun: defunción, number: plural}
  downloads: {noun: descarga, number: plural}
  emissions: {noun: emisión, number: plural}
  expenses: {noun: gasto, number: plural}
  exports: {noun: exportación, number: plural}
  gdp: {noun: PIB, gender: masculine}
  gdp_per_capita: {noun: PIB per cápita, gender: masculine}
  goals: {noun: gol, number: plural}
  gross_income: {noun: ingreso, number: plural, describer: bruto}
  gross_margin: {noun: margen, describer: bruto}
  headcount: plantilla
  humidity: humedad
  imports: {noun: importación, number: plural}
  life_expectancy: esperanza de vida
  net_profit: {noun: resultado, describer: neto}
  orders: {noun: pedido, number: plural}
  points: {noun: punto, number: plural}
  population: población
  price: precio
  profit: beneficio
  quantity: cantidad
  rainfall: {noun: precipitación, number: plural}
  rating: valoración
  revenue: {noun: ingreso, number: plural}
  salary: salario
  sales: {noun: venta, number: plural}
  score: puntuación
  temperature: temperatura
  total: total
  unemployment_rate: tasa de paro
  unit_price: {noun: precio, describer: unitario}
  value: valor
  visitors: {noun: número, qualifier: {noun: visitante, number: plural, determiner: none}}
  visits: {noun: visita, number: plural}

  branch: sucursal
  brand: marca
  category: categoría
  channel: canal
  city: ciudad
  company: empresa
  continent: continente
  country: país
  customer: cliente
  department: departamento
  division: división
  employee: empleado
  group: grupo
  player: jugador
  product: producto
  product_line: línea de productos
  province: provincia
  region: región
  segment: segmento
  sensor: sensor
  station: estación
  store: tienda
  supplier: proveedor
  team: equipo
  ward: unidad

  day: día
  matchday: jornada
  month: mes
  quarter: trimestre
  round: ronda
  season: temporada
  week: semana
