# The German words and phrases of forecasts and alerts. words.en.yaml describes the keys.
resource: weather_words  # In a grammar's directory, this marks the file as data and not as rules.
language: de
codes: [de, deu, ger]
weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]

# On the day of issue, and on any other.
times:
  early_morning: [am Morgen, am Morgen]
  morning: [am Vormittag, am Vormittag]
  late_morning: [am späten Vormittag, am späten Vormittag]
  noon: [gegen Mittag, gegen Mittag]
  early_afternoon: [am frühen Nachmittag, am frühen Nachmittag]
  afternoon: [am Nachmittag, am Nachmittag]
  late_afternoon: [am späten Nachmittag, am späten Nachmittag]
  early_evening: [am frühen Abend, am frühen Abend]
  evening: [am Abend, am Abend]
  late_evening: [am späten Abend, am späten Abend]
  midnight: [gegen Mitternacht, gegen Mitternacht]
  after_midnight: [nach Mitternacht, nach Mitternacht]
  overnight: [in der zweiten Nachthälfte, in der zweiten Nachthälfte]
  before_morning: [gegen Morgen, gegen Morgen]

# By day, and by night.
sky:
  clear: [sonnig, klar]
  few_clouds: [heiter, gering bewölkt]
  mixed: [wechselnd bewölkt, wechselnd bewölkt]
  mainly_cloudy: [stark bewölkt, stark bewölkt]
  cloudy: [bedeckt, bedeckt]
changes:
  clouding: [zunehmende Bewölkung, zunehmende Bewölkung]
  cloudy: [dichtere Bewölkung, dichtere Bewölkung]
  mixed: [wechselnd bewölkt, wechselnd bewölkt]
  clearing: [aufheiternd, aufklarend]

# Every phrase keeps these in the nominative.
kinds:
  precipitation: {text: Niederschlag, gender: masculine}
  rain: {text: Regen, gender: masculine}
  drizzle: {text: Sprühregen, gender: masculine}
  showers: {text: Schauer, number: plural}
  snow: {text: Schneefall, gender: masculine}
  wet-snow: {text: Nassschnee, gender: masculine}
  snow-grains: {text: Schneegriesel, gender: masculine}
  snow-pellets: {text: Graupel, gender: masculine}
  ice-crystals: {text: Eisnadeln, number: plural}
  flurries: {text: Schneeschauer, number: plural}
  wet-flurries: {text: Nassschneeschauer, number: plural}
  snow-squalls: {text: Schneeböen, number: plural}
  blizzard: {text: Schneesturm, gender: masculine}
  blowing-snow: {text: Schneetreiben, gender: neuter}
  freezing-rain: {text: gefrierender Regen, gender: masculine}
  freezing-drizzle: {text: gefrierender Sprühregen, gender: masculine}
  ice-pellets: {text: Eiskörner, number: plural}
  hail: {text: Hagel, gender: masculine}
  thunderstorm: {text: Gewitter, number: plural}
  waterspouts: {text: Wasserhosen, number: plural}
  rain-and-snow: {text: Schneeregen, gender: masculine}
  rain-and-snow-showers: {text: Schneeregenschauer, number: plural}
  sleet: {text: Schneeregen, gender: masculine}
  heavy-rain: {text: Starkregen, gender: masculine}
  heavy-snow: {text: starker Schneefall, gender: masculine}
  large-hail: {text: großer Hagel, gender: masculine}
  severe-thunderstorm: {text: schwere Gewitter, number: plural}
  dry-thunderstorm: {text: Trockengewitter, number: plural}
  tornado: {text: Tornados, number: plural}
  gusty-wind: {text: starke Böen, number: plural}
  damaging-wind: {text: schwere Sturmböen, number: plural}
  tropical-storm: {text: Wind in Tropensturmstärke, gender: masculine}
  hurricane: {text: Wind in Orkanstärke, gender: masculine}
  flooding: {text: Überflutungen, number: plural}
  showers+flurries: {text: Regen- oder Schneeschauer, number: plural}
  rain+snow: {text: Regen oder Schnee, gender: masculine}
  snow+rain: {text: Schnee oder Regen, gender: masculine}

phenomena:
  {fog: Nebel, dense-fog: dichter Nebel, freezing-fog: gefrierender Nebel, ice-fog: Eisnebel,
   mist: feuchter Dunst, haze: Dunst, smoke: Rauch, frost: Reif, freezing-spray: gefrierende Gischt,
   squalls: Sturmböen, blowing-dust: Staubtreiben, blowing-sand: Sandtreiben,
   dust-whirls: Staubwirbel, volcanic-ash: Vulkanasche}
amounts:
  {snow: Neuschnee, rain: Regenmenge, showers: Regenmenge aus Schauern, ice: Eisansatz,
   precipitation: Niederschlagsmenge}
directions:
  {n: aus Nord, ne: aus Nordost, e: aus Ost, se: aus Südost, s: aus Süd, sw: aus Südwest,
   w: aus West, nw: aus Nordwest}
uv: {low: niedrig, moderate: mittel, high: hoch, very_high: sehr hoch, extreme: extrem}
units: {km/h: km/h, m/s: m/s, mph: mph, kn: Knoten, mm: mm, cm: cm, m: m, ft: Fuß, inch: Zoll}

phrases:
  sentence: $text.
  period: "$name: $text"
  and: $text und $next
  during: $time $text

  coordinates: $latitude, $longitude
  north: $degrees° N
  south: $degrees° S
  east: $degrees° O
  west: $degrees° W
  solar_time: Zeitangaben in UTC$offset, nach dem Längengrad geschätzt

  this_day: heute
  this_night: heute Abend und in der Nacht
  this_evening: heute Abend
  this_after_midnight: heute Nacht
  day: $weekday
  night: Nacht zum $next_weekday
  evening: ${weekday}abend
  after_midnight: Nacht zum $weekday
  whole_day: $weekday
  dated:
    whole_day: $text ($date), Tag und Nacht
    night: $text ($next_date)
    default: $text ($date)
  until: $text bis $hour Uhr

  light: {masculine: leichter $kind, neuter: leichtes $kind, default: leichte $kind}
  or: $kind oder $other
  chance_or: $kind oder $other
  few: einzelne $kind
  intermittent: zeitweise $kind
  heavy: $kind (teils kräftig)
  chance: mit $percent Prozent Wahrscheinlichkeit $kind

  beginning: $text, $time einsetzend
  ending: $text, $time abklingend
  and_ending: $text und $time abklingend
  changing: $text, $time dann $precipitation
  then_changing: $text, $time dann $precipitation
  cover_with: $cover, $precipitation
  change_then: $change, dann $precipitation
  with_risk: $text, dabei $risk
  and_risk: $text, dabei $risk
  continuation: $text. $next_sentence
  later_cover: danach $cover
  dry: {precipitation: niederschlagsfrei, plural: keine $kind, default: kein $kind}
  risk: $kind möglich
  heavy_risk: $text, teils kräftig
  remark: laut Quelle „$remark“
  visibility: Sichtweite zeitweise nur $value $unit

  quantity: $value $unit
  quantity_range: $low bis $high $unit
  at_least: mindestens $value $unit
  amount: {snow: $quantity Neuschnee, default: Niederschlagsmenge $quantity}
  local_amount: örtlich $quantity Neuschnee
  named_amount: $name $quantity
  possible_amount: $text möglich
  overlapping_amount: $text, einschließlich der oben genannten Stunden

  speed: $speed $unit
  later_speed: $speed $unit
  gusting: $speed (in Böen $gust)
  initial_wind: $direction mit $speed
  initial_speed: um $speed
  becoming: $time $direction mit $speed
  increasing: $time auf $speed zunehmend
  diminishing: $time auf $speed abnehmend
  becoming_light: $time abflauend
  next_wind: $text, $next
  then_wind: $text, $next
  wind: Wind $text
  wind_limit: Wind bis $speed $unit
  calm: windstill
  wind_direction: Wind $direction
  peak_wind: Wind zeitweise mit $speed $unit
  gust: Böen bis $speed $unit

  minus: minus $value
  plus: plus $value
  zero: "0"
  celsius: $value Grad
  fahrenheit: $value °F
  high: Höchstwert $degrees
  low: Tiefstwert $degrees
  steady: Temperatur gleichbleibend um $degrees
  rising: Temperatur bis zum Morgen auf $degrees steigend
  falling: Temperatur $time auf $degrees sinkend
  known_temperature: Temperatur $degrees, soweit Daten vorliegen
  known_temperature_range: Temperatur $low bis $high, soweit Daten vorliegen
  apparent: gefühlt $degrees
  chill_near: um $degrees
  chill_at: $time $degrees
  wind_chill: gefühlte Temperatur $text
  frostbite_risk: Gefahr von Erfrierungen
  frostbite_minutes: Erfrierungen binnen Minuten
  humidity: Luftfeuchte $value Prozent
  humidity_range: Luftfeuchte $low bis $high Prozent
  uv: UV-Index $value ($level)

  foreign_alert: Warnung „$name“
  unclassified_alert: Warnung „$name“
  issued: $alert ausgegeben
  updated: $alert aktualisiert
  ended: $alert aufgehoben
  upgraded: $alert hochgestuft
  replaced: $alert durch eine andere Warnung ersetzt
  scope: "$scope: $text"
  test: "Nur ein Test: $text"
  area: "$text. Gebiet: $names"
  areas: "$text. Gebiete: $names"
  area_separator: "; "
  no_area: $text. Kein Gebiet angegeben
  severity: "Schweregrad: $severity"
  level: "Warnstufe: $color"
  numbered: $text ($number/$count)

  alert_sender: $text ($sender)
  alert_time: $weekday, $date, $hour:$minute Uhr
  alert_start: $text gültig ab $start
  alert_end: $text gültig bis $end
  alert_start_end: $text gültig von $start, bis $end

alerts:
  unnamed_area: ein nicht benanntes Gebiet
  scopes: {restricted: Eingeschränkte Verbreitung, private: Vertraulich}
  severities: {minor: gering, moderate: mäßig, severe: hoch, extreme: extrem}
  colors: {green: Grün, yellow: Gelb, orange: Orange, red: Rot}
  separators: [",", " und "]
  kinds:
    {warnung: {}, vorabinformation: {}, gefahreninformation: {}, gefahrenmitteilung: {},
     hinweis: {}, alarm: {}, meldung: {}}
  before_kind: ''  # a kind can end a compound, as in "Unwetterwarnung"
  after_kind: ''
  prefix: '(?P<ended>(?:aufhebung|ende) de[rs] |entwarnung:? (?:für |zur? )?)?(?:(?:die|der|eine?) )?'
  adjunct: ' (?:für|ab|bis|von|in|im) '
  status: ' (?:(?:ist|wurde|wird|bleibt) )?(?:nicht mehr )?(?:in kraft|gültig|ausgegeben|aktualisiert|verlängert|aufgehoben|beendet)\b'
  ended: ' (?:(?:ist|wurde|wird) )?(?:nicht mehr|aufgehoben|beendet)\b'
  prose: '[:!?]|\b(?:ist|sind|wird|werden|kann|keine?|nicht|sie)\b'
