resource: table_columns

# What the words of a German column name say about its values. English's file explains the keys.
head: last
complement_prepositions: [pro, je, der, des, nach, von]
# A word that ends with one of these is read as two words: "Stückpreis" as "stuck preis".
compound_heads: [alter, anteil, anzahl, ausgaben, bestand, betrag, dauer, dichte, einnahmen, einsatz, erlos, erlose, erwartung,
                 feuchte, feuchtigkeit, gehalt, geschwindigkeit, gewinn, hohe, kosten, kurs, lohn, marge, menge, miete,
                 nrate, preis, quote, satz, srate, temperatur, umsatz, absatz, verbrauch, verlust, wachstum, zahl, zeit]
kinds:
  flow: [absatz, arbeits zeit, ausgaben, bestellungen, besucher, betrag, einnahmen, einsatz, erlos, erlose, gewinn, kosten,
         menge, niederschlag, punkte, tore, umsatz, verbrauch, verkaufe, verlust]
  stock: [abonnenten, beschaftigte, beschaftigten, bestand, betten, bevolkerung, einwohner, kontostand, mitarbeiter,
          mitarbeitende, mitglieder, saldo, schulden]
  price: [dauer, gehalt, geschwindigkeit, gewicht, kurs, lohn, miete, preis, stuck kosten, zeit]
  level: [alter, auslastung, bewertung, dichte, erwartung, feuchte, feuchtigkeit, hohe, luftdruck, marge, pegel, rendite,
          temperatur, wachstum, zufriedenheit]
identifiers: ['.*(nummer|postleitzahl|\bplz|\bnr|\bkennung)', '(bau|geburts|grundungs|gruendungs|geschafts)?jahr', datum, monat]
rates: [anteil, nrate, prozent, quote, satz, srate]
ratios: [je, pro]
mean_prefixes: [durchschnitt, durchschnittlich, durchschnittliche, durchschnittlicher, durchschnitts, mittelwert, mittlere,
                mittlerer, ø]
total_prefixes: [gesamt, summe]
stock_markers: [kumuliert, kumulierte, kumulierter]
flow_markers: [neue, veranderung, zugange, abgange]

good: [absatz, bestellungen, besucher, einnahmen, erlos, erlose, erwartung, gewinn, punkte, tore, umsatz, verkaufe]
bad: [arbeitslose, arbeitslosen, ausgaben, beschwerden, fehler, gegentore, kosten, reklamationen, retouren, schulden,
      todesfalle, unfalle, verlust, verspatung]

scales: [milliarden, millionen, tausend, teur, tsd]
unit_prices: [kosten, preis]
units: {prozent: percent}
aggregate_groups: [alle, gesamt, insgesamt, summe, welt]

measures:
  admissions: [aufnahmen]
  amount: [betrag]
  balance: [saldo]
  cases: [fälle, fallzahl]
  costs: [kosten]
  count: [anzahl]
  deaths: [todesfälle, sterbefälle]
  emissions: [emissionen]
  expenses: [ausgaben]
  exports: [exporte, ausfuhren]
  gdp: [bip]
  gdp_per_capita: [bip pro kopf]
  goals: [tore]
  headcount: [mitarbeiter, mitarbeiterzahl, beschäftigte]
  humidity: [luftfeuchtigkeit, luftfeuchte]
  imports: [importe, einfuhren]
  life_expectancy: [lebenserwartung]
  orders: [bestellungen]
  points: [punkte]
  population: [bevölkerung, einwohner, einwohnerzahl]
  price: [preis]
  profit: [gewinn]
  quantity: [menge]
  rainfall: [niederschlag]
  rating: [bewertung]
  revenue: [umsatz]
  salary: [gehalt]
  temperature: [temperatur]
  unemployment_rate: [arbeitslosenquote]
  unit_price: [stückpreis, einzelpreis]
  value: [wert]
  visitors: [besucher, besucherzahl]
  visits: [besuche]
groups:
  branch: [filiale, niederlassung]
  brand: [marke]
  category: [kategorie]
  channel: [kanal]
  city: [stadt]
  company: [unternehmen, firma]
  continent: [kontinent]
  customer: [kunde, kundennummer]
  department: [abteilung]
  division: [sparte]
  employee: [mitarbeiter]
  player: [spieler]
  product: [produkt, artikel, artikelnummer]
  province: [provinz]
  store: [geschäft, laden]
  supplier: [lieferant]
  team: [mannschaft, verein]
steps: {day: [tag], matchday: [spieltag], month: [monat], quarter: [quartal], round: [runde], week: [woche, kw, kalenderwoche]}
periods:
  day: [datum, stichtag, tag, zeitpunkt, zeitraum]
  week: [woche, kw, kalenderwoche]
  month: [monat]
  quarter: [quartal]
  year: [jahr, geschäftsjahr]
