# The terms of the National Weather Service's hourly forecast. A `shortForecast` with any other
# word is quoted.

# In lower case. The keys of a condition are those of open-meteo.yaml.
conditions:
  sunny: {sky: 0}
  clear: {sky: 0}
  fair: {sky: 2}
  mostly sunny: {sky: 2}
  mostly clear: {sky: 2}
  partly sunny: {sky: 6}
  partly cloudy: {sky: 4}
  mostly cloudy: {sky: 8}
  cloudy: {sky: 10}
  overcast: {sky: 10}
  rain: {kind: rain}
  drizzle: {kind: drizzle}
  sprinkles: {kind: showers, intensity: light}
  showers: {kind: showers}
  rain showers: {kind: showers}
  rain and snow showers: {kind: showers, risks: [flurries]}
  snow: {kind: snow}
  snow showers: {kind: flurries}
  flurries: {kind: flurries, intensity: light}
  snow squalls: {kind: snow-squalls}
  sleet: {kind: ice-pellets}
  ice crystals: {kind: ice-crystals}
  freezing rain: {kind: freezing-rain}
  freezing drizzle: {kind: freezing-drizzle}
  thunderstorms: {kind: thunderstorm}
  t-storms: {kind: thunderstorm}
  severe thunderstorms: {kind: thunderstorm, risks: [severe-thunderstorm]}
  severe t-storms: {kind: thunderstorm, risks: [severe-thunderstorm]}
  dry thunderstorms: {risks: [dry-thunderstorm]}
  blizzard: {kind: blizzard}
  blowing snow: {risks: [blowing-snow]}
  hail: {risks: [hail]}
  tornado: {risks: [tornado]}
  waterspouts: {risks: [waterspouts]}
  water spouts: {risks: [waterspouts]}
  fog: {phenomenon: fog}
  dense fog: {phenomenon: dense-fog}
  freezing fog: {phenomenon: freezing-fog}
  ice fog: {phenomenon: ice-fog}
  freezing spray: {phenomenon: freezing-spray}
  frost: {phenomenon: frost}
  haze: {phenomenon: haze}
  smoke: {phenomenon: smoke}
  blowing dust: {phenomenon: blowing-dust}
  blowing sand: {phenomenon: blowing-sand}
  volcanic ash: {phenomenon: volcanic-ash}
  tropical storm conditions: {risks: [tropical-storm]}
  hurricane conditions: {risks: [hurricane]}

intensities: {light: light, heavy: heavy}
uncertain: [chance, likely, possible, isolated, scattered, numerous]
# The numbers of the period already say what "windy" or "hot" does.
ignored:
  [and, of, then, with, slight, very, patchy, areas, widespread, occasional, periods, frequent,
   intermittent, brief, conditions, expected, breezy, windy, blustery, hot, cold]

compass: ["N", NNE, NE, ENE, E, ESE, SE, SSE, S, SSW, SW, WSW, W, WNW, NW, NNW]
variable_directions: [VRB, Variable, Calm]
calm: Calm
speed: '(?:\d+(?:\.\d+)? to )?(?P<value>\d+(?:\.\d+)?) ?(?P<unit>[a-z]\S*)'
