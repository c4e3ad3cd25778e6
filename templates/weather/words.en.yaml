# The English words and phrases of forecasts and alerts. Another language needs the same keys.
resource: weather_words  # In a grammar's directory, this marks the file as data and not as rules.
language: en
codes: [en, eng]  # the values of an alert's `language`
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]

# On the day of issue, and on any other.
times:
  early_morning: [early this morning, early in the morning]
  morning: [this morning, in the morning]
  late_morning: [late this morning, late in the morning]
  noon: [near noon, near noon]
  early_afternoon: [early this afternoon, early in the afternoon]
  afternoon: [this afternoon, in the afternoon]
  late_afternoon: [late this afternoon, late in the afternoon]
  early_evening: [early this evening, early in the evening]
  evening: [this evening, in the evening]
  late_evening: [late this evening, late in the evening]
  midnight: [near midnight, near midnight]
  after_midnight: [after midnight, after midnight]
  overnight: [overnight, overnight]
  before_morning: [before morning, before morning]

# By day, and by night.
sky:
  clear: [sunny, clear]
  few_clouds: [mainly sunny, a few clouds]
  mixed: [a mix of sun and cloud, partly cloudy]
  mainly_cloudy: [mainly cloudy, mainly cloudy]
  cloudy: [cloudy, cloudy]
changes:
  clouding: [increasing cloudiness, increasing cloudiness]
  cloudy: [becoming cloudy, becoming cloudy]
  mixed: [becoming a mix of sun and cloud, becoming partly cloudy]
  clearing: [clearing, clearing]

# A text, or the plan of a noun phrase. Its `gender` and `number` select the variants of a phrase.
# An optional entry `A+B` replaces the phrase `or` for those two kinds.
kinds:
  precipitation: {noun: precipitation}
  rain: {noun: rain}
  drizzle: {noun: drizzle}
  showers: {noun: shower, number: plural}
  snow: {noun: snow}
  wet-snow: {noun: wet snow}
  snow-grains: {noun: snow grain, number: plural}
  snow-pellets: {noun: snow pellet, number: plural}
  ice-crystals: {noun: ice crystal, number: plural}
  flurries: {noun: flurry, number: plural}
  wet-flurries: {noun: wet flurry, number: plural}
  snow-squalls: {noun: snow squall, number: plural}
  blizzard: {noun: blizzard condition, number: plural}
  blowing-snow: {noun: blowing snow}
  freezing-rain: {noun: freezing rain}
  freezing-drizzle: {noun: freezing drizzle}
  ice-pellets: {noun: ice pellet, number: plural}
  hail: {noun: hail}
  thunderstorm: {noun: thunderstorm, number: plural}
  waterspouts: {noun: waterspout, number: plural}
  rain-and-snow: mixed rain and snow
  rain-and-snow-showers: {text: showers of rain and snow, number: plural}
  sleet: sleet
  heavy-rain: heavy rain
  heavy-snow: heavy snow
  large-hail: large hail
  severe-thunderstorm: {noun: severe thunderstorm, number: plural}
  dry-thunderstorm: {noun: dry thunderstorm, number: plural}
  tornado: {noun: tornado, number: plural}
  gusty-wind: {noun: gusty wind, number: plural}
  damaging-wind: {noun: damaging wind, number: plural}
  tropical-storm: {noun: tropical storm wind, number: plural}
  hurricane: {noun: hurricane wind, number: plural}
  flooding: flooding
  showers+flurries: {text: rain showers or flurries, number: plural}
  showers+wet-flurries: {text: rain showers or wet flurries, number: plural}

phenomena:
  {fog: fog, dense-fog: dense fog, freezing-fog: freezing fog, ice-fog: ice fog, mist: mist,
   haze: haze, smoke: smoke, frost: frost, freezing-spray: freezing spray, squalls: squalls,
   blowing-dust: blowing dust, blowing-sand: blowing sand, dust-whirls: dust whirls,
   volcanic-ash: volcanic ash}
amounts:
  {snow: snowfall amount, rain: rainfall amount, showers: amount from showers,
   ice: ice accumulation, precipitation: precipitation amount}
directions:
  {n: north, ne: northeast, e: east, se: southeast, s: south, sw: southwest, w: west, nw: northwest}
uv: {low: low, moderate: moderate, high: high, very_high: very high, extreme: extreme}
units: {km/h: km/h, m/s: m/s, mph: mph, kn: knots, mm: mm, cm: cm, m: m, ft: ft, inch: in}

# `$name` or `${name}` is a value, and `$text` the phrase so far. A sentence gets a capital.
# A phrase can be a mapping of variants, which needs `default`. A phrase about a kind takes the first
# of: the kind's key, such as `snow`; its gender and number, as `feminine_plural`; its number; its
# gender.
phrases:
  sentence: $text.
  period: "$name : $text"
  and: $text and $next
  during: $text $time

  # The location.
  coordinates: $latitude $longitude
  north: $degrees°N
  south: $degrees°S
  east: $degrees°E
  west: $degrees°W
  solar_time: times are UTC$offset, estimated from the longitude

  # The names of periods. Those with `this_` are on the day of issue. All have $weekday and
  # $next_weekday.
  this_day: today
  this_night: tonight
  this_evening: this evening
  this_after_midnight: overnight
  day: $weekday
  night: $weekday night
  evening: $weekday evening
  after_midnight: early $weekday
  whole_day: $weekday
  dated:  # the variant is the name above, and there is also $next_date
    whole_day: $text ($date), day or night
    default: $text ($date)
  until: $text until $hour:00  # the variant is the hour

  # One kind of precipitation, from the innermost phrase to the outermost.
  light: light $kind
  or: $kind or $other
  chance_or: $kind or $other  # within `chance`
  few: a few $kind
  intermittent: periods of $kind
  heavy: $kind at times heavy
  chance: $percent percent chance of $kind

  # Its course, and the sky.
  beginning: $text beginning $time
  ending: $text ending $time
  and_ending: $text and ending $time  # after a time
  changing: $text changing to $precipitation $time
  then_changing: $text then changing to $precipitation $time  # after a time
  cover_with: $cover with $precipitation
  change_then: $change then $precipitation
  with_risk: $text with $risk
  and_risk: $text and $risk  # after `cover_with`
  continuation: $text then $next  # $next_sentence is $next with a capital
  later_cover: $cover  # within `continuation`
  dry: no $kind
  risk: {thunderstorm: risk of a thunderstorm, default: risk of $kind}
  heavy_risk: $text at times heavy
  remark: 'the source says "$remark"'
  visibility: visibility down to $value $unit

  # Amounts. The variant is a key of `amounts`.
  quantity: $value $unit
  quantity_range: $low to $high $unit
  at_least: at least $value $unit
  amount: amount $quantity
  local_amount: local amount $quantity
  named_amount: $name $quantity
  possible_amount: $text possible
  overlapping_amount: $text, including the hours above

  # Wind.
  speed: $speed $unit
  later_speed: $speed
  gusting: $speed gusting to $gust
  initial_wind: $direction $speed
  initial_speed: $speed
  becoming: becoming $direction $speed $time
  increasing: increasing to $speed $time
  diminishing: diminishing to $speed $time
  becoming_light: becoming light $time
  next_wind: $text $next
  then_wind: $text then $next  # after a time
  wind: wind $text
  wind_limit: wind up to $speed $unit
  calm: wind calm
  wind_direction: wind $direction
  peak_wind: wind at times $speed $unit
  gust: gusts to $speed $unit

  # Temperature. `plus` is for 1 to 5°C, and `zero` for 0°C.
  minus: minus $value
  plus: plus $value
  zero: zero
  celsius: $value
  fahrenheit: $value°F
  high: high $degrees
  low: low $degrees
  steady: temperature steady near $degrees
  rising: temperature rising to $degrees by morning
  falling: temperature falling to $degrees $time
  known_temperature: temperature $degrees in the hours with data
  known_temperature_range: temperature $low to $high in the hours with data
  apparent: feeling like $degrees
  chill_near: near $degrees
  chill_at: $degrees $time  # the variant is the time, as `later_evening` after the day of issue
  wind_chill: wind chill $text
  frostbite_risk: risk of frostbite
  frostbite_minutes: frostbite in minutes
  humidity: humidity $value percent
  humidity_range: humidity $low to $high percent
  uv: UV index $value or $level

  # Alerts. The variant of a status is the gender in `alerts.kinds`.
  foreign_alert: 'alert "$name"'
  unclassified_alert: $name alert
  issued: $alert issued
  updated: $alert updated
  ended: $alert ended
  upgraded: $alert upgraded
  replaced: $alert replaced by another alert
  scope: "$scope: $text"
  test: "Test only: $text"
  area: $text for $names
  areas: $text for $names
  area_separator: "; "
  no_area: $text. No area specified
  severity: "Severity: $severity"
  level: "Level: $color"
  numbered: $text ($number/$count)

  # An alert in a forecast.
  alert_sender: $text ($sender)
  alert_time: $weekday, $date at $hour:$minute
  alert_start: $text in effect from $start
  alert_end: $text in effect until $end
  alert_start_end: $text in effect from $start until $end

alerts:
  unnamed_area: an unnamed area
  scopes: {restricted: Restricted, private: Private}
  severities: {minor: minor, moderate: moderate, severe: severe, extreme: extreme}
  colors: {green: green, yellow: yellow, orange: orange, red: red}
  # Areas are listed with semicolons if a name contains one of these.
  separators: [",", " and "]
  # Words that make a name the name of an alert, and what may precede and follow them in it.
  kinds:
    {warning: {significance: W}, watch: {significance: A}, advisory: {significance: "Y"},
     statement: {significance: S}, alert: {}, emergency: {}, outlook: {},
     order: {}, notice: {}, bulletin: {}, message: {}}
  before_kind: '\b'
  after_kind: '$| (?:of|for|and|level|number)\b| ?[^a-z ]'
  # A headline is a prefix, the alert's name, an optional adjunct, and its status.
  prefix: '(?:(?P<ended>end of|cancell?ation of|(?:cancell?ed|ended|all clear)(?::| -)) |update[d]?: )?(?:(?:an?|the) )?'
  adjunct: ' (?:for|from|until|in|at|across|near|over) '
  status: ' (?:(?:is|has|has been|was|remains) )?(?:now )?(?:no longer )?(?:in effect|in force|ended|issued|updated|continued|extended|cancell?ed|expired|lifted)\b'
  ended: ' (?:(?:is|has|has been|was) )?(?:now )?(?:no longer in|ended|cancell?ed|expired|lifted)\b'
  # Matches text that is a sentence, not a name.
  prose: '[:!?]|\b(?:is|are|was|were|be|has|have|will|may|no|not|you)\b'
