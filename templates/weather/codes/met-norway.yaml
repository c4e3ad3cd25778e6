# MET Norway's symbol codes, without their suffixes. The keys are those of open-meteo.yaml.
# The API's sleet is rain mixed with snow.
clearsky: {sky: 0}
fair: {sky: 2}
partlycloudy: {sky: 5}
cloudy: {sky: 10}
fog: {phenomenon: fog}
lightrain: {sky: 10, kind: rain, intensity: light}
rain: {sky: 10, kind: rain}
heavyrain: {sky: 10, kind: rain, intensity: heavy}
lightrainandthunder: {sky: 10, kind: rain, intensity: light, risks: [thunderstorm]}
rainandthunder: {sky: 10, kind: rain, risks: [thunderstorm]}
heavyrainandthunder: {sky: 10, kind: rain, intensity: heavy, risks: [thunderstorm]}
lightrainshowers: {sky: 8, kind: showers, intensity: light}
rainshowers: {sky: 8, kind: showers}
heavyrainshowers: {sky: 8, kind: showers, intensity: heavy}
lightrainshowersandthunder: {sky: 8, kind: showers, intensity: light, risks: [thunderstorm]}
rainshowersandthunder: {sky: 8, kind: showers, risks: [thunderstorm]}
heavyrainshowersandthunder: {sky: 8, kind: showers, intensity: heavy, risks: [thunderstorm]}
lightsleet: {sky: 10, kind: rain-and-snow, intensity: light}
sleet: {sky: 10, kind: rain-and-snow}
heavysleet: {sky: 10, kind: rain-and-snow, intensity: heavy}
lightsleetandthunder: {sky: 10, kind: rain-and-snow, intensity: light, risks: [thunderstorm]}
sleetandthunder: {sky: 10, kind: rain-and-snow, risks: [thunderstorm]}
heavysleetandthunder: {sky: 10, kind: rain-and-snow, intensity: heavy, risks: [thunderstorm]}
lightsleetshowers: {sky: 8, kind: rain-and-snow-showers, intensity: light}
sleetshowers: {sky: 8, kind: rain-and-snow-showers}
heavysleetshowers: {sky: 8, kind: rain-and-snow-showers, intensity: heavy}
lightsleetshowersandthunder: {sky: 8, kind: rain-and-snow-showers, intensity: light, risks: [thunderstorm]}
lightssleetshowersandthunder: {sky: 8, kind: rain-and-snow-showers, intensity: light, risks: [thunderstorm]}  # as the API spells it
sleetshowersandthunder: {sky: 8, kind: rain-and-snow-showers, risks: [thunderstorm]}
heavysleetshowersandthunder: {sky: 8, kind: rain-and-snow-showers, intensity: heavy, risks: [thunderstorm]}
lightsnow: {sky: 10, kind: snow, intensity: light}
snow: {sky: 10, kind: snow}
heavysnow: {sky: 10, kind: snow, intensity: heavy}
lightsnowandthunder: {sky: 10, kind: snow, intensity: light, risks: [thunderstorm]}
snowandthunder: {sky: 10, kind: snow, risks: [thunderstorm]}
heavysnowandthunder: {sky: 10, kind: snow, intensity: heavy, risks: [thunderstorm]}
lightsnowshowers: {sky: 8, kind: flurries, intensity: light}
snowshowers: {sky: 8, kind: flurries}
heavysnowshowers: {sky: 8, kind: flurries, intensity: heavy}
lightsnowshowersandthunder: {sky: 8, kind: flurries, intensity: light, risks: [thunderstorm]}
lightssnowshowersandthunder: {sky: 8, kind: flurries, intensity: light, risks: [thunderstorm]}  # as the API spells it
snowshowersandthunder: {sky: 8, kind: flurries, risks: [thunderstorm]}
heavysnowshowersandthunder: {sky: 8, kind: flurries, intensity: heavy, risks: [thunderstorm]}
