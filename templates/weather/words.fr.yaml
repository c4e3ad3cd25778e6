# The French words and phrases of forecasts and alerts. words.en.yaml describes the keys.
resource: weather_words  # In a grammar's directory, this marks the file as data and not as rules.
language: fr
codes: [fr, fra, fre]
weekdays: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]

# On the day of issue, and on any other.
times:
  early_morning: [tôt ce matin, tôt le matin]
  morning: [ce matin, le matin]
  late_morning: [tard ce matin, tard le matin]
  noon: [en mi-journée, en mi-journée]
  early_afternoon: [tôt cet après-midi, tôt en après-midi]
  afternoon: [cet après-midi, en après-midi]
  late_afternoon: [tard cet après-midi, tard en après-midi]
  early_evening: [tôt ce soir, tôt en soirée]
  evening: [ce soir, en soirée]
  late_evening: [tard ce soir, tard en soirée]
  midnight: [vers minuit, vers minuit]
  after_midnight: [après minuit, après minuit]
  overnight: [au cours de la nuit, au cours de la nuit]
  before_morning: [en fin de nuit, en fin de nuit]

# By day, and by night.
sky:
  clear: [ensoleillé, dégagé]
  few_clouds: [généralement ensoleillé, quelques nuages]
  mixed: [alternance de soleil et de nuages, partiellement nuageux]
  mainly_cloudy: [généralement nuageux, généralement nuageux]
  cloudy: [nuageux, nuageux]
changes:
  clouding: [ennuagement, ennuagement]
  cloudy: [devenant nuageux, devenant nuageux]
  mixed: [devenant alternance de soleil et de nuages, devenant partiellement nuageux]
  clearing: [dégagement, dégagement]

kinds:
  precipitation: {noun: précipitation, gender: feminine, number: plural}
  rain: {noun: pluie, gender: feminine}
  drizzle: {noun: bruine, gender: feminine}
  showers: {noun: averse, gender: feminine, number: plural}
  snow: {noun: neige, gender: feminine}
  wet-snow: {noun: neige, gender: feminine, describer: fondant}
  snow-grains: {noun: neige en grains, gender: feminine}
  snow-pellets: {noun: neige, gender: feminine, describer: roulé}
  ice-crystals: {noun: cristal de glace, gender: masculine, number: plural}
  flurries: {noun: averse de neige, gender: feminine, number: plural}
  wet-flurries: {noun: averse de neige fondante, gender: feminine, number: plural}
  snow-squalls: {noun: bourrasque de neige, gender: feminine, number: plural}
  blizzard: {noun: blizzard, gender: masculine}
  blowing-snow: {noun: poudrerie, gender: feminine}
  freezing-rain: {noun: pluie, gender: feminine, describer: verglaçant}
  freezing-drizzle: {noun: bruine, gender: feminine, describer: verglaçant}
  ice-pellets: {noun: grésil, gender: masculine}
  hail: {noun: grêle, gender: feminine}
  thunderstorm: {noun: orage, gender: masculine, number: plural}
  waterspouts: {noun: trombe, gender: feminine, number: plural, describer: marin}
  rain-and-snow: {text: pluie mêlée de neige, gender: feminine}
  rain-and-snow-showers: {text: averses de pluie et de neige, gender: feminine, number: plural}
  sleet: {text: neige fondue, gender: feminine}
  heavy-rain: {text: forte pluie, gender: feminine}
  heavy-snow: {text: forte neige, gender: feminine}
  large-hail: {text: grosse grêle, gender: feminine}
  severe-thunderstorm: {noun: orage, gender: masculine, number: plural, describer: violent}
  dry-thunderstorm: {noun: orage, gender: masculine, number: plural, describer: sec}
  tornado: {noun: tornade, gender: feminine, number: plural}
  gusty-wind: {text: fortes rafales, gender: feminine, number: plural}
  damaging-wind: {noun: vent, gender: masculine, number: plural, describer: destructeur}
  tropical-storm: {text: vents de tempête tropicale, gender: masculine, number: plural}
  hurricane: {text: vents d'ouragan, gender: masculine, number: plural}
  flooding: {noun: inondation, gender: feminine, number: plural}
  showers+flurries: {text: averses de pluie ou de neige, gender: feminine, number: plural}

phenomena:
  {fog: brouillard, dense-fog: brouillard dense, freezing-fog: brouillard givrant,
   ice-fog: brouillard glacé, mist: brume, haze: brume sèche, smoke: fumée, frost: gel,
   freezing-spray: embruns verglaçants, squalls: grains, blowing-dust: chasse-poussière,
   blowing-sand: chasse-sable, dust-whirls: tourbillons de poussière,
   volcanic-ash: cendres volcaniques}
amounts:
  {snow: accumulation de neige, rain: hauteur prévue de pluie, showers: hauteur des averses,
   ice: accumulation de verglas, precipitation: hauteur de précipitations}
directions:
  {n: du nord, ne: du nord-est, e: d'est, se: du sud-est, s: du sud, sw: du sud-ouest, w: d'ouest,
   nw: du nord-ouest}
uv: {low: bas, moderate: modéré, high: élevé, very_high: très élevé, extreme: extrême}
units: {km/h: km/h, m/s: m/s, mph: mi/h, kn: nœuds, mm: mm, cm: cm, m: m, ft: pi, inch: po}

# The grammar elides "de" before $kind, $other and $precipitation.
phrases:
  sentence: $text.
  period: "$name : $text"
  and: $text et $next
  during: $text $time

  coordinates: $latitude $longitude
  north: $degrees° N
  south: $degrees° S
  east: $degrees° E
  west: $degrees° O
  solar_time: heures en UTC$offset, estimées d'après la longitude

  this_day: aujourd'hui
  this_night: ce soir et cette nuit
  this_evening: ce soir
  this_after_midnight: cette nuit
  day: $weekday
  night: $weekday soir et nuit
  evening: $weekday soir
  after_midnight: tôt $weekday
  whole_day: $weekday
  dated:
    whole_day: $text ($date), de jour ou de nuit
    default: $text ($date)
  until: $text jusqu'à $hour h

  light: {default: faible $kind, plural: faibles $kind}
  or: $kind ou $other
  chance_or: $kind ou de $other
  few: quelques $kind
  intermittent:
    default: $kind intermittent
    feminine_singular: $kind intermittente
    masculine_plural: $kind intermittents
    feminine_plural: $kind intermittentes
  heavy:
    default: $kind parfois fort
    feminine_singular: $kind parfois forte
    masculine_plural: $kind parfois forts
    feminine_plural: $kind parfois fortes
  chance: $percent pour cent de probabilité de $kind

  beginning: $text débutant $time
  ending: $text cessant $time
  and_ending: $text et cessant $time
  changing: $text se changeant en $precipitation $time
  then_changing: $text puis se changeant en $precipitation $time
  cover_with: $cover avec $precipitation
  change_then: $change suivi de $precipitation
  with_risk: $text avec $risk
  and_risk: $text et $risk
  continuation: $text. $next_sentence
  later_cover: $cover par la suite
  dry: pas de $kind
  risk: {thunderstorm: risque d'un orage, default: risque de $kind}
  heavy_risk: $text de forte intensité
  remark: la source indique « $remark »
  visibility: visibilité réduite à $value $unit

  quantity: de $value $unit
  quantity_range: de $low à $high $unit
  at_least: d'au moins $value $unit
  amount: {snow: accumulation $quantity, default: hauteur prévue $quantity}
  local_amount: accumulation $quantity par endroits
  named_amount: $name $quantity
  possible_amount: $text possible
  overlapping_amount: $text, y compris les heures ci-dessus

  speed: $speed $unit
  later_speed: $speed
  gusting: $speed avec rafales à $gust
  initial_wind: $direction de $speed
  initial_speed: de $speed
  becoming: devenant $direction à $speed $time
  increasing: augmentant à $speed $time
  diminishing: diminuant à $speed $time
  becoming_light: devenant légers $time
  next_wind: $text $next
  then_wind: $text puis $next
  wind: vents $text
  wind_limit: vents jusqu'à $speed $unit
  calm: vents calmes
  wind_direction: vents $direction
  peak_wind: vents atteignant parfois $speed $unit
  gust: rafales à $speed $unit

  minus: moins $value
  plus: plus $value
  zero: zéro
  celsius: $value
  fahrenheit: $value °F
  high: maximum $degrees
  low: minimum $degrees
  steady: températures stables près de $degrees
  rising: températures à la hausse pour atteindre $degrees au cours de la nuit
  falling: températures à la baisse pour atteindre $degrees $time
  known_temperature: température de $degrees pendant les heures connues
  known_temperature_range: température de $low à $high pendant les heures connues
  apparent: température ressentie de $degrees
  chill_near: près de $degrees
  chill_at: {later_evening: $degrees le soir, default: $degrees $time}
  wind_chill: refroidissement éolien $text
  frostbite_risk: risque d'engelures
  frostbite_minutes: engelures en quelques minutes
  humidity: humidité de $value pour cent
  humidity_range: humidité de $low à $high pour cent
  uv: indice UV de $value ou $level

  foreign_alert: alerte « $name »
  unclassified_alert: alerte $name
  issued: {masculine: $alert émis, default: $alert émise}
  updated: {masculine: $alert mis à jour, default: $alert mise à jour}
  ended: {masculine: $alert terminé, default: $alert terminée}
  upgraded:
    masculine: $alert remplacé par une alerte de niveau supérieur
    default: $alert remplacée par une alerte de niveau supérieur
  replaced:
    masculine: $alert remplacé par une autre alerte
    default: $alert remplacée par une autre alerte
  scope: "$scope : $text"
  test: "Test seulement : $text"
  area: "$text. Secteur : $names"
  areas: "$text. Secteurs : $names"
  area_separator: " ; "
  no_area: $text. Aucun secteur précisé
  severity: "Gravité : $severity"
  level: "Niveau : $color"
  numbered: $text ($number/$count)

  alert_sender: $text ($sender)
  alert_time: $weekday $date à $hour h $minute
  alert_start: $text en vigueur à partir du $start
  alert_end: $text en vigueur jusqu'au $end
  alert_start_end: $text en vigueur du $start au $end

alerts:
  unnamed_area: un secteur non précisé
  scopes: {restricted: Diffusion restreinte, private: Diffusion privée}
  severities: {minor: mineure, moderate: modérée, severe: élevée, extreme: extrême}
  colors: {green: vert, yellow: jaune, orange: orange, red: rouge}
  # Areas are listed with semicolons if a name contains one of these.
  separators: [",", " et "]
  # Words that make a name the name of an alert, with what its status agrees with.
  kinds:
    avertissement: {gender: masculine}
    avis: {gender: masculine}
    bulletin: {gender: masculine}
    veille: {gender: feminine}
    alerte: {gender: feminine}
    vigilance: {gender: feminine}
    mise en garde: {gender: feminine}
    message: {gender: masculine}
    ordre: {gender: masculine}
  before_kind: '\b'
  after_kind: ''
  # A headline is a prefix, the alert's name, an optional adjunct, and its status.
  prefix: "(?P<ended>(?:fin|annulation|levée) d(?:e |u |['’]))?(?:une? |l[ae] |l['’])?"
  adjunct: " (?:pour |sur |dans |à partir d|jusqu['’])"
  status: ' (?:(?:est|a été|n.est plus) )?(?:en vigueur|terminée?|a pris fin|émise?|mise? à jour|maintenue?|annulée?|levée?)\b'
  ended: ' (?:n.est plus en vigueur|a pris fin|(?:(?:est|a été) )?(?:terminé|annulé|levé)e?)\b'
  # Matches text that is a sentence, not a name.
  prose: '[:!?]|\b(?:aucune?|ne|pas|sont|sera|être|vous)\b'
