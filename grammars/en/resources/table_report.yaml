resource: table_report

# The English words for the plans of common's `table_report`.
words:
  # Nouns and noun phrases.
  cumulative_total: {noun: total, describer: cumulative}
  daily_average: {noun: average, describer: {adjective: daily}}
  data: {noun: data, number: singular}
  day: day
  figure: figure
  last_date: {noun: date, describer: last, qualifier: {noun: period, possessor: it, preposition: in}}
  level: level
  median: median
  number: number
  place: {noun: place, determiner: none}
  ranking: ranking
  row: row
  share: share
  total: total
  value: value
  week: week
  weight: weight
  # Modifiers.
  across: {preposition: across}
  consecutive: consecutive
  conversely: by contrast
  equal: equal
  every: each
  high: high
  however: however
  in_both_periods: {noun: data, determiner: none, preposition: with, qualifier: {noun: period, quantifier: both, preposition: in}}
  incomplete: incomplete
  largest: {adjective: large, degree: superlative}
  low: low
  much: much
  of_data: {noun: data, determiner: none, preposition: of}
  of_series: {noun: series, preposition: in}
  only: only
  only_one: {count: {value: 1, modifier: only}}
  same: same
  smallest: {adjective: small, degree: superlative}
  strongest: {adjective: large, degree: superlative}
  tied_for: {preposition: for}
  too_incomplete: {and: [incomplete, {adjective: comparable, modifier: not}]}
  with_infinity: {noun: value, definite: false, describer: infinite, preposition: with}
  with_totals: {noun: total, number: plural, definite: false, preposition: of}
  without_value: {noun: value, determiner: "no", preposition: with}
  # Prepositions.
  against: against
  ahead_of: ahead of
  at: at
  between: between
  compared_with: compared with
  equal_to: to
  for: for
  from: from
  in_step: in
  of: of
  that_is: none
  to: to
  unlike: unlike
  with: with
  # Verbs, alone or with the features of their clause, and the tense of a past state.
  account_for: {verb: account for}
  add_up: add up
  amount_to: come
  contribute: {verb: account for}
  cover: cover
  exclude: exclude
  give: give
  have: have
  include: include
  lead: {verb: lead}
  may: may
  overtake: overtake
  peak: peak
  reach: reach
  refer_to: use
  stand_at: stand
  state_tense: past
  stay: {verb: remain}
  take: take
  tie: {verb: tie}

tables:
  assessments: {"yes": improvement, "no": deterioration}
  change_nouns: {up: increase, down: decrease}
  change_verbs: {up: rise, down: fall}
  comparatives: {up: high, down: low}
  edges: {start: start, end: end}
  extremes: {up: high, down: low}
  function_adjectives: {sum: total, mean: average, median: median, min: minimum, max: maximum}
  function_nouns: {sum: total, mean: average, median: median, min: minimum, max: maximum, count: count}
  transition_verbs: {up: rise, down: fall}
  trend_verbs: {up: {one_of: [increase, climb]}, down: {one_of: [decrease, decline]}}

phrases:
  coded: {name: $concept_noun|capitalize $code}
  base_level: {extends: $it|time, preposition: {cases: [{if: {unit: day}, plan: "on"}, in]}}

# A measure that is not under `nouns` is called by the words of its column, if the lexicon has them.
labels:
  head: '(?P<noun>(?:.*? )??(?P<head>[^\W\d]\w*))(?: (?P<rest>(?:of|per|in|by|at|for|on|to|from) .+|sold|paid|won|lost|spent|made|sent|\w{3,}[^e]ed))?'
  features: {determiner: none}
  definite_heads: [amount, index, margin, number, price, rate, rating, ratio, score, share, temperature, time, value]
  plural_heads: [assists, likes, points, works]
  word_classes: [noun, adjective]
  other_words: [of, per, in, by, at, for, "on", to, from, and, sold, paid, won, lost, spent, made, sent,
                worked, scored, shipped, received, resolved, opened, closed, produced, played]
  abbreviations: {amt: amount, arr: ARR, avg: average, co2: CO2, cogs: COGS, cpu: CPU, ebitda: EBITDA, gdp: GDP,
                  max: maximum, min: null, mrr: MRR, no: null, num: null, percap: per capita, capita: capita, pop: population,
                  qty: quantity, rev: revenue, temp: temperature, vat: VAT}
  function_words: {sum: total|sum, mean: average|mean, median: median, min: minimum|lowest, max: maximum|highest|peak}

# By the keys of `measures` and `groups` in `table_columns`. Other measures have their own words, or their key's.
nouns:
  amount: {noun: amount}
  balance: {noun: balance}
  count: {noun: count}
  life_expectancy: {noun: life expectancy, determiner: none}
  population: {noun: population}
  price: {noun: price}
  quantity: {noun: quantity}
  rating: {noun: rating}
  score: {noun: score}
  temperature: {noun: temperature}
  total: {noun: total}
  unit_price: {noun: unit price}
  value: {noun: value}

  branch: branch
  brand: brand
  category: category
  channel: channel
  city: city
  company: company
  continent: continent
  country: country
  customer: customer
  department: department
  division: division
  employee: employee
  group: group
  player: player
  product: product
  product_line: product line
  province: province
  region: region
  segment: segment
  sensor: sensor
  station: station
  store: store
  supplier: supplier
  team: team
  ward: ward

  day: day
  matchday: matchday
  month: month
  quarter: quarter
  round: round
  season: season
  week: week
