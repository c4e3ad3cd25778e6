resource: table_report

# The German words for the plans of common's `table_report`. The gender of a group's name is
# unknown, so a name has no article, adjective or pronoun.
words:
  # Nouns and noun phrases.
  cumulative_total: {noun: Gesamtsumme}
  daily_average: {noun: Tagesdurchschnitt}
  data: {noun: Daten, number: plural}
  day: Tag
  figure: Wert
  last_date: {noun: Stichtag, describer: letzt, qualifier: {noun: Zeitraum, possessor: er}}
  level: Stand
  median: Median
  number: Zahl
  place: {noun: Platz}
  ranking: Rangliste
  row: Zeile
  share: Anteil
  total: Gesamtwert
  value: Wert
  week: Woche
  weight: Gewicht
  # Modifiers.
  across: {preposition: none, parentheses: true, placement: final}
  conversely: dagegen
  every: jeder
  high: hoch
  however: allerdings
  in_both_periods: {noun: Daten, number: plural, determiner: none, preposition: mit, qualifier: {noun: Zeitraum, quantifier: beide, preposition: in}}
  incomplete: unvollständig
  largest: {adjective: groß, degree: superlative}
  low: niedrig
  of_data: {noun: Daten, number: plural, determiner: none, preposition: mit}
  of_series: {noun: Zeitreihe}
  only: einzig
  only_one: {count: {value: 1, modifier: nur}}
  same: gleich
  smallest: {adjective: klein, degree: superlative}
  strongest: {adjective: groß, degree: superlative}
  tied_for: {}
  too_incomplete: {and: [unvollständig, {adjective: vergleichbar, modifier: nicht}]}
  with_infinity: {noun: Wert, determiner: none, describer: unendlich, preposition: mit}
  with_totals: {noun: Summe, number: plural, determiner: none, preposition: mit}
  without_value: {noun: Wert, determiner: none, preposition: ohne}
  # Prepositions.
  against: statt
  ahead_of: gefolgt von
  at: bei
  between: zwischen
  compared_with: gegenüber
  for: für
  from: von
  of: von
  to: bis
  unlike: im Gegensatz zu
  with: mit
  # Verbs, alone or with the features of their clause, and the tense of a past state.
  account_for: {verb: ausmachen}
  add_up: sich summieren
  amount_to: sich belaufen
  contribute: {verb: ausmachen}
  cover: umfassen
  give: geben
  have: haben
  include: enthalten
  lead: {verb: führen}
  may: können
  reach: erreichen
  stand_at: liegen
  state_tense: past
  stay: {verb: liegen, modifier: unverändert}
  take: belegen

tables:
  assessments: {"yes": Verbesserung, "no": Verschlechterung}
  change_nouns: {up: Anstieg, down: Rückgang}
  change_verbs: {up: steigen, down: sinken}
  edges: {start: beginnen, end: enden}
  extremes: {up: hoch, down: niedrig}
  function_nouns: {sum: Summe, mean: Durchschnitt, median: Median, min: Minimum, max: Maximum, count: Anzahl}
  sides: {up: über, down: unter, flat: auf}
  trend_verbs: {up: {one_of: [sich erhöhen, zunehmen]}, down: {one_of: [sich verringern, zurückgehen]}}

phrases:
  coded: {noun: $concept_noun, determiner: none, qualifier: {text: $code, preposition: none}}
  named_step: {noun: Zeitraum, qualifier: {text: $label, quote: true, preposition: none}}
  time:
    - {if: {unit: step, concept: [day, matchday], code: given}, plan: {extends: $it|coded, preposition: an}}
    - {if: {unit: [step, year]}, plan: {extends: $it|named_period, preposition: in}}
    - $it|named_period
  counted_groups:
    - {if: {group_count: 2}, plan: {noun: $grouping.noun, quantifier: beide}}
    - {noun: $grouping.noun, count: $group_count}
  of_column: {noun: Spalte, qualifier: {extends: $column|column, preposition: none}}
  measure:
    - {if: {noun: none, has_single_rows: true}, unless: {function: [sum, count]}, plan: {noun: Wert, qualifier: $it|of_column}}
    - {if: {noun: none, function: count}, plan: {noun: Zahl, qualifier: {noun: Wert, number: plural, qualifier: {extends: $it|of_column, preposition: in}}}}
    - {if: {noun: none}, plan: {noun: $function|function_nouns, qualifier: $it|of_column}}
    - {if: {function: count}, plan: {noun: Zahl, qualifier: $noun}}
    - {if: {concept: sales, currency: given, has_user_noun: false, function: sum}, plan: {noun: Umsatz}}
    - {if: [{has_single_rows: true}, {names_function: true}, {function: sum}], plan: $noun}
    - $it|with_function
  with_function:
    - {if: {function: mean}, plan: {extends: $noun, describer: durchschnittlich}}
    - {noun: $function|function_nouns, qualifier: $noun}
  group_measure:
    - {if: {function: [mean, median, count]}, plan: {noun: $function|function_nouns}}
    - {noun: Wert}
  has_value:
    - if: {measure.function: [sum, count], measure.kind: {not: stock}}
      plan: {verb: sich belaufen, destination: $value|to_value}
    - {verb: liegen, location: $value|at_value}
  largest_share: {noun: Anteil, describer: $words.largest, qualifier: {noun: Gesamtwert, preposition: an}}
  to_value: {extends: $it|amount, preposition: auf}
  share_of_total: {extends: $plan, qualifier: {noun: Gesamtwert}}
  move:
    - {if: {direction: flat}, plan: {extends: $words.stay, location: $value|at_value}}
    - {if: percentage, plan: {verb: $direction|change_verbs, extent: $percentage.plan, destination: $value|amount}}
    - {verb: $direction|change_verbs, source: $base_value|amount, destination: $value|amount}
  change_comment:
    - if: streak_length
      plan:
        noun: {cases: [{if: is_improvement, plan: $is_improvement|assessments}, $direction|change_nouns]}
        ordinal: $streak_length
        qualifier: {noun: Folge, determiner: none, preposition: in}
    - {noun: $is_improvement|assessments, definite: false}
  has_rank:
    - {if: groups.1, plan: {verb: verzeichnen, agent: $it|groups, tense: past, manner: {adverb: gleichauf, placement: after_verb}}}
    # A separable prefix would follow the next group.
    - {if: [next_group, passed_groups], plan: {verb: {one_of: [verzeichnen, haben]}, agent: $it|groups, tense: past}}
    - {verb: {one_of: [verzeichnen, aufweisen]}, agent: $it|groups, tense: past}
  # With "überholen", the names of the subject and the object would be adjacent.
  passes: {verb: vorbei|ziehen, location: {and: $passed_groups|group, preposition: an}}
  from_to:
    - {if: groups.1, plan: null}
    - {sequence: [{extends: $base_value|amount, preposition: von}, $value|to_value], parentheses: true}
  no_value: {extends: $words.without_value, qualifier: {extends: $it|of_column, preposition: in}}
  far_from_median: {noun: Median, apposition: $median|bracketed, preposition: $direction|sides, case: dative}

messages:
  change:
    plan:
      - extends: $fact|move
        agent: $fact|subject
        tense: past
        time: {cases: [{if: {is_adjacent: true}, plan: $period|time}, $fact|between_periods]}
      - cases:
          - {if: [streak_length, is_improvement], plan: {carrier: {pronoun: das}, attribute: $fact|change_comment, tense: past}}
          - null
  year_change:
    connective: $fact|contrast
    verb: liegen
    agent: $fact|subject
    tense: past
    extent: {cases: [{if: percentage, plan: {extends: $percentage.plan, placement: after_verb}}, null]}
    location:
      noun: {cases: [{if: {direction: flat}, plan: Vorjahresniveau}, Vorjahreswert]}
      preposition: $direction|sides
      case: dative
      apposition: {cases: [{if: [percentage, {direction: flat}], plan: null}, $base_value|bracketed]}
  peak:
    verb: erreichen
    agent: $fact|subject
    tense: past
    time: {extends: $period|time, placement: after_verb}
    theme: {noun: Höchststand, apposition: $value|bracketed}
  period_outlier:
    verb: liegen
    agent: {extends: $period|figure_for, apposition: $value|bracketed}
    tense: past
    manner: deutlich
    location: $fact|far_from_median
  group_outlier: {verb: liegen, agent: $fact|groups, tense: past, manner: deutlich, location: $fact|far_from_median}
  concentration:
    verb: entfallen
    agent: $share|share_of_total
    tense: past
    destination: {count: $top_count, digits: false, qualifier: {extends: $fact|counted_groups, definite: true}, preposition: auf}
    front: destination
  incomplete_period:
    plan:
      - {verb: $edge|edges, agent: $words.data, time: $boundary|time}
      - connective: daher
        modifier: {cases: [{if: value, plan: null}, möglicherweise]}
        carrier: {extends: $period|figure_for, apposition: {cases: [{if: value, plan: $value|bracketed}, null]}}
        attribute: {cases: [{if: value, plan: $words.too_incomplete}, $words.incomplete]}
  unmatched_groups:
    verb: enthalten
    agent: $period|figure_for
    theme: {cases: [{if: groups, plan: $fact|groups}, $fact|counted_groups]}
    adjunct: {extends: $other_period|figure_for, preposition: $words.unlike, comma: true, placement: final}
  excluded_rows:
    carrier:
      extends: $fact|rows
      qualifier:
        cases:
          - {if: {reason: infinite}, plan: $words.with_infinity}
          - {if: {reason: summary}, plan: $words.with_totals}
          - $fact|no_value
    verb: bleiben
    location: {cases: [{if: {reason: unnamed}, plan: {noun: $words.ranking, preposition: in}}, null]}
    attribute: {adjective: unberücksichtigt}
  method:
    - if: {method: unweighted}
      plan:
        verb: zählen
        agent: {noun: {cases: [{if: {has_row_per_group: true}, plan: $grouping.noun}, $words.row]}, determiner: jeder}
        location: {noun: Durchschnittswert, number: plural, preposition: in}
        front: location
        manner: gleich viel
    - {verb: gelten, agent: {noun: Wert, determiner: jeder}, adjunct: {extends: $words.last_date, preposition: für}}

labels:
  function_words: {sum: gesamt\w*|\w*summe, mean: durchschnitt\w*|mittle\w+|mittelwert, median: median\w*,
                   min: mini\w+|mindest\w+|tiefst\w+, max: maxi\w+|höchst\w+}
  # A column's name is a noun if it is one word that ends with one of these, and has its features.
  compound_heads:
    absatz: &masculine {gender: masculine}
    anteil: *masculine
    bestand: *masculine
    betrag: *masculine
    dauer: &feminine {gender: feminine}
    erlös: *masculine
    gewinn: *masculine
    kosten: {number: plural, gender: feminine}
    menge: *feminine
    miete: *feminine
    preis: *masculine
    nquote: *feminine
    squote: *feminine
    temperatur: *feminine
    umsatz: *masculine
    verbrauch: *masculine
    verlust: *masculine
    zahl: *feminine
    zeit: *feminine

# By the keys of `measures`, `groups` and `steps` in `table_columns`. Any other measure is quoted.
nouns:
  admissions: {noun: Zahl, qualifier: {noun: Aufnahme, number: plural}}
  amount: Betrag
  balance: Saldo
  cases: Fallzahl
  cost: {noun: Kosten, number: plural}
  costs: {noun: Kosten, number: plural}
  count: Anzahl
  deaths: {noun: Zahl, qualifier: {noun: Todesfall, number: plural}}
  downloads: {noun: Zahl, qualifier: {noun: Download, number: plural}}
  emissions: {noun: Emission, number: plural}
  expenses: {noun: Ausgabe, number: plural}
  exports: {noun: Export, number: plural}
  gdp: {noun: BIP, gender: neuter}
  gdp_per_capita: {noun: BIP, gender: neuter, qualifier: {text: pro Kopf, preposition: none}}
  goals: {noun: Zahl, qualifier: {noun: Tor, gender: neuter, number: plural}}
  gross_income: Bruttoertrag
  gross_margin: Bruttomarge
  headcount: Mitarbeiterzahl
  humidity: Luftfeuchtigkeit
  imports: {noun: Import, number: plural}
  life_expectancy: Lebenserwartung
  net_profit: Nettoergebnis
  orders: {noun: Zahl, qualifier: {noun: Bestellung, number: plural}}
  points: Punktzahl
  population: Einwohnerzahl
  price: Preis
  profit: Gewinn
  quantity: Menge
  rainfall: Niederschlagsmenge
  rating: Bewertung
  revenue: Umsatz
  salary: {noun: Gehalt, gender: neuter}
  sales: {noun: Verkauf, number: plural}
  score: Punktzahl
  temperature: Temperatur
  total: Gesamtwert
  unemployment_rate: Arbeitslosenquote
  unit_price: Stückpreis
  value: Wert
  visitors: Besucherzahl
  visits: {noun: Zahl, qualifier: {noun: Besuch, number: plural}}

  branch: Filiale
  brand: Marke
  category: Kategorie
  channel: Kanal
  city: Stadt
  company: Unternehmen
  continent: Kontinent
  country: Land
  customer: Kunde
  department: Abteilung
  division: Sparte
  employee: Mitarbeiter
  group: Gruppe
  player: Spieler
  product: Produkt
  product_line: Produktlinie
  province: Provinz
  region: Region
  segment: Segment
  sensor: Sensor
  station: Station
  store: Geschäft
  supplier: Lieferant
  team: Team
  ward: Station

  day: Tag
  matchday: Spieltag
  month: Monat
  quarter: Quartal
  round: Runde
  season: Saison
  week: Woche
