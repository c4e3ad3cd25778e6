# The values of the layers `weather` and `hazards` of a National Weather Service grid point.

# The keys of a condition are those of open-meteo.yaml. The service's sleet is ice pellets.
weather:
  blowing_dust: {phenomenon: blowing-dust}
  blowing_sand: {phenomenon: blowing-sand}
  blowing_snow: {risks: [blowing-snow]}
  drizzle: {kind: drizzle}
  fog: {phenomenon: fog}
  freezing_drizzle: {kind: freezing-drizzle}
  freezing_fog: {phenomenon: freezing-fog}
  freezing_rain: {kind: freezing-rain}
  freezing_spray: {phenomenon: freezing-spray}
  frost: {phenomenon: frost}
  hail: {risks: [hail]}
  haze: {phenomenon: haze}
  ice_crystals: {kind: ice-crystals}
  ice_fog: {phenomenon: ice-fog}
  rain: {kind: rain}
  rain_showers: {kind: showers}
  sleet: {kind: ice-pellets}
  smoke: {phenomenon: smoke}
  snow: {kind: snow}
  snow_showers: {kind: flurries}
  thunderstorms: {kind: thunderstorm}
  volcanic_ash: {phenomenon: volcanic-ash}
  water_spouts: {risks: [waterspouts]}

# A typical percentage, which ranks the kinds of an hour. It never appears in the text.
coverage:
  {slight_chance: 20, isolated: 20, patchy: 20, few: 20, chance: 40, scattered: 40, areas: 40,
   likely: 70, numerous: 70, definite: 90, widespread: 90, occasional: 90, periods: 90,
   frequent: 90, intermittent: 90, brief: 90}

intensity: {very_light: light, light: light, moderate: moderate, heavy: heavy}

# The risk that each attribute stands for.
attributes:
  damaging_wind: damaging-wind
  dry_thunderstorms: dry-thunderstorm
  flooding: flooding
  gusty_wind: gusty-wind
  heavy_rain: heavy-rain
  large_hail: large-hail
  small_hail: hail
  tornadoes: tornado

# The official name of an alert is its phenomenon and its significance, unless `products` has it.
phenomena:
  {AF: Ashfall, AQ: Air Quality, AS: Air Stagnation, BH: Beach Hazards, BS: Blowing Snow,
   BW: Brisk Wind, BZ: Blizzard, CF: Coastal Flood, CW: Cold Weather, DF: Debris Flow,
   DS: Dust Storm, DU: Blowing Dust, EC: Extreme Cold, EH: Excessive Heat, EW: Extreme Wind,
   FA: Flood, FF: Flash Flood, FG: Dense Fog, FL: Flood, FR: Frost, FW: Fire Weather, FZ: Freeze,
   GL: Gale, HF: Hurricane Force Wind, HT: Heat, HU: Hurricane, HW: High Wind, HY: Hydrologic,
   HZ: Hard Freeze, IS: Ice Storm, LE: Lake Effect Snow, LO: Low Water, LS: Lakeshore Flood,
   LW: Lake Wind, MA: Marine, MF: Dense Fog, MH: Ashfall, MS: Dense Smoke, RB: Small Craft,
   RP: Rip Current, SC: Small Craft, SE: Hazardous Seas, SI: Small Craft, SM: Dense Smoke,
   SQ: Snow Squall, SR: Storm, SS: Storm Surge, SU: High Surf, SV: Severe Thunderstorm,
   SW: Small Craft, TO: Tornado, TR: Tropical Storm, TS: Tsunami, TY: Typhoon,
   UP: Heavy Freezing Spray, WC: Wind Chill, WI: Wind, WS: Winter Storm, WW: Winter Weather,
   XH: Extreme Heat, ZF: Freezing Fog, ZR: Freezing Rain}
significance:
  {W: Warning, A: Watch, "Y": Advisory, S: Statement, F: Forecast, O: Outlook, "N": Synopsis}
products:
  {FW.W: Red Flag Warning, MA.W: Special Marine Warning, MA.S: Marine Weather Statement,
   UP.Y: Freezing Spray Advisory, DS.Y: Dust Advisory}
