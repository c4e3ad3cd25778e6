resource: table_columns

# What the words of a column's name say about its values. The files of all bundled grammars apply
# to every report. Keywords are in lower case, without accents, and match whole words.

# The keyword nearest to the head decides the kind: the `last` word before any complement.
head: last
complement_prepositions: [of, per, by, for, at, "on"]
kinds:
  flow: [admissions, amount, attendance, bookings, cases, clicks, cost, costs, deaths, downloads, emissions, expense, expenses, fees, goals,
         hours, income, orders, payments, points, profit, purchases, qty, quantity, rainfall, revenue, revenues,
         sales, signups, sold, spend, spending, tax, tickets, transactions, units sold, views, visits, volume]
  stock: [active users, arr, assets, backlog, balance, beds, capacity, dau, debt, employees, employment,
          enrollment, enrolment,
          followers, fte, head count, headcount, households, inhabitants, inventory, liabilities, market cap, mau,
          members, mrr, on hand, outstanding, pop, population, residents, staff, stock, stock level, subscribers,
          workforce]
  price: [aov, arpu, cpa, cpc, cpm, delay, depth, duration, fare, horsepower, household income, latency, length,
          lifespan, mass, price, prices, rent, salary, size, speed, tariff, unit cost, wage, wages, time, wait, weight, width]
  level: [accuracy, age, altitude, aqi, bmi, celsius, concentration, cpi, csat, density, discount, efficiency,
          elevation, fahrenheit, fertility, gini, gpa, grade, growth, happiness, hdi, height,
          humidity, inflation, latitude, level, life exp, lifeexp, literacy, longitude, margin, mortality, mpg, nps,
          occupancy, ph, pm10, pm2 5, pm25, pressure, prevalence, probability, rank, ranking, rating, ratings,
          retention, satisfaction, score, scores, stars, tavg, temp, temperature, tenure, tmax, tmin, turnout,
          unemployment,
          uptime, utilisation, utilization, yield,
          bpm, coverage, dew point, elo, kph, lat, lon, mph, odds, penetration, position, possession, ppm, voltage]
# Regular expressions for whole names whose values are not quantities.
identifiers: ['(.+ )?(id|uuid|zip|zipcode|postcode|sku|isbn|ean|barcode)', '(?!.*\b(of|per)\b).+ code',
              '(account|customer|invoice|order|part|phone|serial|ticket|employee|room|flight) (number|no|num|nr|#)',
              '((birth|model|release|start|end|fiscal|founding) )?(year|yr)', 'year (of .+|built|founded|born|released)',
              founded, born, built, date, hour, month, week, timestamp, phone]
# These decide it only as the whole name.
whole_names: {price: [adj close, close, high, low, open]}
# These make any name a level, wherever they stand.
rates: [ctr, expectancy, index, percent, percentage, perc, proportion, rate, rates, ratio, roi, share, winrate]
# These make it a price, unless its head is a level.
ratios: [per, percap, percapita, capita]
mean_prefixes: [average, avg, mean, median]
# As the first or last word, these make a price or a level a flow ("total price").
total_prefixes: [total, sum]
# These make any name a stock, and a stock a flow ("new members").
stock_markers: [cum, cumulative, mtd, qtd, running total, to date, ytd]
flow_markers: [added, change, gained, lost, new]

good: [bookings, csat, downloads, earnings, expectancy, gdp, goals, income, life exp, nps, orders, points, profit,
       rating, revenue, revenues, sales, satisfaction, signups, sold, subscribers, visitors, visits, wins]
bad: [accidents, against, cancellations, cancelled, canceled, churn, complaints, conceded, cost, costs, crimes, deaths,
      debt, defects, delay, delays, downtime, emissions, errors, expense, expenses, failures, incidents, injuries,
      latency, loss, losses, lost, mortality, refunds, tax, unemployment, waste]

scales: [thousand, thousands, million, millions, billion, billions, cents]
unit_prepositions: [in]
# A unit after these is the unit that is priced.
unit_prices: [cost, fare, price, rate, tariff]
# By the last one or two words of a name. The last is not part of the measure's noun.
units: {percent: percent, percentage: percent, temp c: celsius, temperature c: celsius, temp f: fahrenheit,
        temperature f: fahrenheit}
symbols: {$: USD}

# Group names that stand for all other groups.
aggregate_groups: [all, all countries, all groups, all regions, grand total, overall, total, totals, world]

# Whole names, by the key of their noun in `table_report`.
measures:
  admissions: [admissions]
  amount: [amount, amt]
  balance: [balance]
  cases: [cases]
  cost: [cost]
  costs: [costs]
  count: [count]
  deaths: [deaths]
  downloads: [downloads]
  emissions: [emissions]
  expenses: [expenses, spending, spend]
  exports: [exports]
  gdp: [gdp]
  gdp_per_capita: [gdp per capita, gdp per cap]
  goals: [goals, goals scored]
  gross_income: [gross income]
  gross_margin: [gross margin]
  headcount: [headcount, employees, staff]
  humidity: [humidity]
  imports: [imports]
  life_expectancy: [life expectancy, life exp]
  net_profit: [net profit]
  orders: [orders, number of orders]
  points: [points, pts]
  population: [population, pop]
  price: [price]
  profit: [profit]
  quantity: [quantity, qty]
  rainfall: [rainfall, precipitation]
  rating: [rating]
  revenue: [revenue]
  salary: [salary]
  sales: [sales]
  score: [score]
  temperature: [temperature, temp]
  total: [total]
  unemployment_rate: [unemployment rate]
  unit_price: [unit price]
  value: [value]
  visitors: [visitors]
  visits: [visits]
groups:
  branch: [branch]
  brand: [brand]
  category: [category, product category]
  channel: [channel]
  city: [city]
  company: [company]
  continent: [continent]
  country: [country, country name]
  customer: [customer, customer id, customer name, client]
  department: [department, dept]
  division: [division]
  employee: [employee]
  player: [player]
  product: [product, product id, product name, sku]
  product_line: [product line]
  province: [province]
  region: [region]
  segment: [segment]
  sensor: [sensor, sensor id]
  station: [station]
  store: [store, store id, shop]
  supplier: [supplier, vendor]
  team: [team, club]
  ward: [ward]
# Names of columns whose periods are bare numbers.
steps:
  day: [day]
  matchday: [matchday, gameweek]
  month: [month]
  quarter: [quarter]
  round: [round]
  season: [season]
  week: [week, week number]
# Names of period columns, across whose values a stock must not be summed.
periods:
  day: [as of, as of date, date, day, period, report date, snapshot, snapshot date, time, timestamp]
  week: [week]
  month: [month, year month]
  quarter: [quarter]
  year: [census year, fiscal year, fy, year, yr]
