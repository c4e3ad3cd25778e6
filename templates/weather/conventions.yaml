# How Environment Canada's public forecasts classify the weather. The keys are identifiers, whose
# wording is in words.LANGUAGE.yaml. A scale gives the minimum value of each class, in ascending order.

# The first hour of each time of day, counted from the midnight before the period.
times_of_day:
  {early_morning: 0, morning: 8, late_morning: 11, noon: 12, early_afternoon: 13, afternoon: 14,
   late_afternoon: 16, early_evening: 18, evening: 20, late_evening: 22, midnight: 23,
   after_midnight: 25, overnight: 27, before_morning: 28}

# The halves of a period. `early` is the time of day before `split_hour`, and `late` that after it.
half_periods:
  day:
    - {name: morning, split_hour: 9, early: early_morning, late: late_morning}
    - {name: afternoon, split_hour: 15, early: early_afternoon, late: late_afternoon}
  night:
    - {name: evening, split_hour: 21, early: early_evening, late: late_evening}
    - {name: overnight, split_hour: 27, early: after_midnight, late: before_morning}

sky: {clear: 0, few_clouds: 2, mixed: 4, mainly_cloudy: 7, cloudy: 9}   # tenths
uv: {low: 0, moderate: 3, high: 6, very_high: 8, extreme: 11}
# The fraction of the clear-sky UV index that reaches the ground.
uv_transmission: {clear: 1, few_clouds: 1, mixed: 1, mainly_cloudy: 0.85, cloudy: 0.65, wet: 0.4}
frostbite: {risk: 28, minutes: 40}   # degrees of wind chill below zero

alert_colors: [green, yellow, orange, red]

compass: [n, ne, e, se, s, sw, w, nw]

# A `hazard` inside another kind is given as a risk. `showery` kinds fall locally, and `snow` is
# measured by its depth.
kinds:
  precipitation: []
  rain: []
  drizzle: []
  showers: [showery]
  snow: [snow]
  rain-and-snow: []
  rain-and-snow-showers: [showery]
  wet-snow: [snow]
  snow-grains: [snow]
  snow-pellets: [snow]
  ice-crystals: []
  flurries: [snow, showery]
  wet-flurries: [snow, showery]
  snow-squalls: [snow, showery, hazard]
  blizzard: [snow, hazard]
  blowing-snow: [hazard]
  freezing-rain: [hazard]
  freezing-drizzle: [hazard]
  ice-pellets: [hazard]
  hail: [hazard]
  thunderstorm: [hazard]
  waterspouts: [hazard]
  sleet: [hazard]
  heavy-rain: [hazard]
  heavy-snow: [hazard]
  large-hail: [hazard]
  severe-thunderstorm: [hazard]
  dry-thunderstorm: [hazard]
  tornado: [hazard]
  gusty-wind: [hazard]
  damaging-wind: [hazard]
  tropical-storm: [hazard]
  hurricane: [hazard]
  flooding: [hazard]
