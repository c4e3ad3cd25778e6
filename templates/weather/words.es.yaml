# The Spanish words and phrases of forecasts and alerts. words.en.yaml describes the keys.
resource: weather_words  # In a grammar's directory, this marks the file as data and not as rules.
language: es
codes: [es, spa]
weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]

# On the day of issue, and on any other.
times:
  early_morning: [a primera hora de la mañana, a primera hora de la mañana]
  morning: [esta mañana, por la mañana]
  late_morning: [al final de la mañana, al final de la mañana]
  noon: [hacia el mediodía, hacia el mediodía]
  early_afternoon: [a primera hora de la tarde, a primera hora de la tarde]
  afternoon: [esta tarde, por la tarde]
  late_afternoon: [a media tarde, a media tarde]
  early_evening: [al final de la tarde, al final de la tarde]
  evening: [en las primeras horas de la noche, en las primeras horas de la noche]
  late_evening: [antes de medianoche, antes de medianoche]
  midnight: [hacia la medianoche, hacia la medianoche]
  after_midnight: [pasada la medianoche, pasada la medianoche]
  overnight: [de madrugada, de madrugada]
  before_morning: [al final de la madrugada, al final de la madrugada]

# By day, and by night.
sky:
  clear: [soleado, despejado]
  few_clouds: [poco nuboso, poco nuboso]
  mixed: [intervalos nubosos, intervalos nubosos]
  mainly_cloudy: [muy nuboso, muy nuboso]
  cloudy: [cubierto, cubierto]
changes:
  clouding: [aumento de la nubosidad, aumento de la nubosidad]
  cloudy: [tendiendo a cubierto, tendiendo a cubierto]
  mixed: [tendiendo a intervalos nubosos, tendiendo a intervalos nubosos]
  clearing: [tendiendo a despejado, tendiendo a despejado]

kinds:
  precipitation: {text: precipitaciones, gender: feminine, number: plural}
  rain: {text: lluvia, gender: feminine}
  drizzle: {text: llovizna, gender: feminine}
  showers: {text: chubascos, gender: masculine, number: plural}
  snow: {text: nevadas, gender: feminine, number: plural}
  wet-snow: {text: nieve húmeda, gender: feminine}
  snow-grains: {text: cinarra, gender: feminine}
  snow-pellets: {text: nieve granulada, gender: feminine}
  ice-crystals: {text: cristales de hielo, gender: masculine, number: plural}
  flurries: {text: chubascos de nieve, gender: masculine, number: plural}
  wet-flurries: {text: chubascos de nieve húmeda, gender: masculine, number: plural}
  snow-squalls: {text: turbonadas de nieve, gender: feminine, number: plural}
  blizzard: {text: temporal de nieve y viento, gender: masculine}
  blowing-snow: {text: ventisca, gender: feminine}
  freezing-rain: {text: lluvia engelante, gender: feminine}
  freezing-drizzle: {text: llovizna engelante, gender: feminine}
  ice-pellets: {text: gránulos de hielo, gender: masculine, number: plural}
  hail: {text: granizo, gender: masculine}
  thunderstorm: {text: tormentas, gender: feminine, number: plural}
  waterspouts: {text: trombas marinas, gender: feminine, number: plural}
  rain-and-snow: {text: aguanieve, gender: feminine}
  rain-and-snow-showers: {text: chubascos de aguanieve, gender: masculine, number: plural}
  sleet: {text: aguanieve, gender: feminine}
  heavy-rain: {text: lluvia fuerte, gender: feminine}
  heavy-snow: {text: nevadas fuertes, gender: feminine, number: plural}
  large-hail: {text: granizo grande, gender: masculine}
  severe-thunderstorm: {text: tormentas severas, gender: feminine, number: plural}
  dry-thunderstorm: {text: tormentas secas, gender: feminine, number: plural}
  tornado: {text: tornados, gender: masculine, number: plural}
  gusty-wind: {text: rachas fuertes, gender: feminine, number: plural}
  damaging-wind: {text: vientos destructivos, gender: masculine, number: plural}
  tropical-storm: {text: vientos de tormenta tropical, gender: masculine, number: plural}
  hurricane: {text: vientos huracanados, gender: masculine, number: plural}
  flooding: {text: inundaciones, gender: feminine, number: plural}
  showers+flurries: {text: chubascos de lluvia o nieve, gender: masculine, number: plural}
  rain+snow: {text: lluvia o nieve, gender: feminine}
  snow+rain: {text: nieve o lluvia, gender: feminine}

phenomena:
  {fog: niebla, dense-fog: niebla densa, freezing-fog: niebla engelante, ice-fog: niebla helada,
   mist: bruma, haze: calima, smoke: humo, frost: heladas, freezing-spray: rociones engelantes,
   squalls: turbonadas, blowing-dust: polvo levantado por el viento,
   blowing-sand: arena levantada por el viento, dust-whirls: remolinos de polvo,
   volcanic-ash: ceniza volcánica}
amounts:
  {snow: acumulación de nieve, rain: acumulación de lluvia, showers: acumulación por chubascos,
   ice: acumulación de hielo, precipitation: precipitación acumulada}
directions:
  {n: del norte, ne: del noreste, e: del este, se: del sureste, s: del sur, sw: del suroeste,
   w: del oeste, nw: del noroeste}
uv: {low: bajo, moderate: moderado, high: alto, very_high: muy alto, extreme: extremo}
units: {km/h: km/h, m/s: m/s, mph: mph, kn: nudos, mm: mm, cm: cm, m: m, ft: pies, inch: pulg.}

phrases:
  sentence: $text.
  period: "$name: $text"
  and: $text y $next
  during: $text $time

  coordinates: $latitude, $longitude
  north: $degrees° N
  south: $degrees° S
  east: $degrees° E
  west: $degrees° O
  solar_time: horas en UTC$offset, estimadas a partir de la longitud

  this_day: hoy
  this_night: esta noche
  this_evening: hoy al anochecer
  this_after_midnight: esta madrugada
  day: $weekday
  night: noche del $weekday
  evening: $weekday al anochecer
  after_midnight: madrugada del $weekday
  whole_day: $weekday
  dated:
    whole_day: $text ($date), día y noche
    default: $text ($date)
  until: {"1": $text hasta la 1:00, default: $text hasta las $hour:00}

  light: {plural: $kind débiles, default: $kind débil}
  or: $kind o $other
  chance_or: $kind o $other
  few: {feminine: algunas $kind, default: algunos $kind}
  intermittent: {plural: $kind intermitentes, default: $kind intermitente}
  heavy: {plural: $kind ocasionalmente fuertes, default: $kind ocasionalmente fuerte}
  chance: probabilidad del $percent % de $kind

  beginning: {plural: $text que comenzarán $time, default: $text que comenzará $time}
  ending: {plural: $text que cesarán $time, default: $text que cesará $time}
  and_ending: {plural: $text y cesarán $time, default: $text y cesará $time}
  changing: $text; $time, $precipitation
  then_changing: $text; $time, $precipitation
  cover_with: $cover, con $precipitation
  change_then: $change, con $precipitation
  with_risk: $text y $risk
  and_risk: $text y $risk
  continuation: $text. $next_sentence
  later_cover: después, $cover
  dry: sin $kind
  risk: riesgo de $kind
  heavy_risk: $text de fuerte intensidad
  remark: la fuente indica «$remark»
  visibility: visibilidad reducida a $value $unit

  quantity: de $value $unit
  quantity_range: de $low a $high $unit
  at_least: de al menos $value $unit
  amount: acumulación $quantity
  local_amount: acumulación local $quantity
  named_amount: $name $quantity
  possible_amount: posible $text
  overlapping_amount: $text, incluidas las horas anteriores

  speed: $speed $unit
  later_speed: $speed $unit
  gusting: $speed con rachas de $gust
  initial_wind: $direction de $speed
  initial_speed: de $speed
  becoming: $direction de $speed $time
  increasing: aumentando a $speed $time
  diminishing: disminuyendo a $speed $time
  becoming_light: amainando a flojo $time
  next_wind: $text, $next
  then_wind: $text, después $next
  wind: viento $text
  wind_limit: viento de hasta $speed $unit
  calm: viento en calma
  wind_direction: viento $direction
  peak_wind: viento ocasionalmente de $speed $unit
  gust: rachas de hasta $speed $unit

  minus: -$value
  plus: $value
  zero: "0"
  celsius: $value °C
  fahrenheit: $value °F
  high: máxima de $degrees
  low: mínima de $degrees
  steady: temperatura estable en torno a $degrees
  rising: temperatura en ascenso hasta $degrees al amanecer
  falling: temperatura en descenso hasta $degrees $time
  known_temperature: temperatura de $degrees en las horas con datos
  known_temperature_range: temperatura de $low a $high en las horas con datos
  apparent: sensación térmica de $degrees
  chill_near: unos $degrees
  chill_at: $degrees $time
  wind_chill: sensación térmica de $text
  frostbite_risk: riesgo de congelación de la piel
  frostbite_minutes: congelación de la piel en minutos
  humidity: humedad del $value %
  humidity_range: humedad del $low al $high %
  uv: índice UV $value ($level)

  foreign_alert: alerta «$name»
  unclassified_alert: alerta «$name»
  issued: {masculine: $alert emitido, default: $alert emitida}
  updated: {masculine: $alert actualizado, default: $alert actualizada}
  ended: {masculine: $alert finalizado, default: $alert finalizada}
  upgraded: {masculine: $alert elevado de nivel, default: $alert elevada de nivel}
  replaced:
    masculine: $alert sustituido por otra alerta
    default: $alert sustituida por otra alerta
  scope: "$scope: $text"
  test: "Solo es una prueba: $text"
  area: "$text. Zona: $names"
  areas: "$text. Zonas: $names"
  area_separator: "; "
  no_area: $text. Zona no especificada
  severity: "Gravedad: $severity"
  level: "Nivel: $color"
  numbered: $text ($number/$count)

  alert_sender: $text ($sender)
  alert_time: $weekday $date ($hour:$minute)
  alert_start: $text en vigor desde el $start
  alert_end: $text en vigor hasta el $end
  alert_start_end: $text en vigor desde el $start hasta el $end

alerts:
  unnamed_area: una zona sin nombre
  scopes: {restricted: Difusión restringida, private: Difusión privada}
  severities: {minor: menor, moderate: moderada, severe: alta, extreme: extrema}
  colors: {green: verde, yellow: amarillo, orange: naranja, red: rojo}
  separators: [",", " y "]
  kinds:
    aviso: {gender: masculine}
    boletín: {gender: masculine}
    comunicado: {gender: masculine}
    mensaje: {gender: masculine}
    alerta: {gender: feminine}
    advertencia: {gender: feminine}
    vigilancia: {gender: feminine}
    emergencia: {gender: feminine}
    orden: {gender: feminine}
  before_kind: '\b'
  after_kind: ''
  prefix: '(?P<ended>(?:fin|cancelación|finalización) del? )?(?:(?:una?|el|la) )?'
  adjunct: ' (?:para|en|desde|hasta) |\. '
  status: ' (?:(?:está|sigue|ha sido|ha|ya no está) )?(?:en vigor|vigente|(?:emitid|actualizad|finalizad|cancelad|desactivad|levantad)[oa])\b'
  ended: ' (?:ya no está|(?:(?:está|ha sido|ha) )?(?:finalizad|cancelad|desactivad|levantad)[oa])\b'
  prose: '[:!?]|\b(?:es|son|está|están|hay|será|no|ningun[oa]?|usted)\b'
