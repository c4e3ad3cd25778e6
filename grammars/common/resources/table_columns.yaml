resource: table_columns

# The parts of column names that no language owns. English's file explains the keys.
rates: ["%", pct, "°"]
ratios: [/]
scales: [k, m, mn, bn, mio, mrd, md, "000", 000s, "1000", 1000s]
symbols: {€: EUR, £: GBP, ₹: INR}
currencies: {aud: AUD, brl: BRL, cad: CAD, chf: CHF, cny: CNY, dkk: DKK, eur: EUR, euro: EUR, euros: EUR, gbp: GBP,
             hkd: HKD, inr: INR, jpy: JPY, krw: KRW, mxn: MXN, nok: NOK, nzd: NZD, pln: PLN, sek: SEK, sgd: SGD,
             usd: USD, zar: ZAR}
units: {"%": percent, pct: percent, ° c: celsius, ° f: fahrenheit, celsius: celsius, cm: cm, fahrenheit: fahrenheit, kg: kg, km: km, kwh: kWh,
        mm: mm, ms: ms}
