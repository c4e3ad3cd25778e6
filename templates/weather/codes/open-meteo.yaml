# Open-Meteo's WMO codes. `sky` is in tenths, `kind` and `risks` are kinds of conventions.yaml, and
# `phenomenon` is a key of `phenomena` in words.LANGUAGE.yaml.
0: {sky: 0}
1: {sky: 2}
2: {sky: 5}
3: {sky: 10}
45: {phenomenon: fog}
48: {phenomenon: freezing-fog}
51: {sky: 10, kind: drizzle}
53: {sky: 10, kind: drizzle}
55: {sky: 10, kind: drizzle, intensity: heavy}
56: {sky: 10, kind: freezing-drizzle}
57: {sky: 10, kind: freezing-drizzle, intensity: heavy}
61: {sky: 10, kind: rain, intensity: light}
63: {sky: 10, kind: rain}
65: {sky: 10, kind: rain, intensity: heavy}
66: {sky: 10, kind: freezing-rain, intensity: light}
67: {sky: 10, kind: freezing-rain, intensity: heavy}
71: {sky: 10, kind: snow, intensity: light}
73: {sky: 10, kind: snow}
75: {sky: 10, kind: snow, intensity: heavy}
77: {sky: 10, kind: snow-grains}
80: {sky: 8, kind: showers, intensity: light}
81: {sky: 8, kind: showers}
82: {sky: 8, kind: showers, intensity: heavy}
85: {sky: 8, kind: flurries, intensity: light}
86: {sky: 8, kind: flurries, intensity: heavy}
95: {sky: 10, kind: thunderstorm}
96: {sky: 10, kind: thunderstorm, risks: [hail]}
99: {sky: 10, kind: thunderstorm, risks: [hail], intensity: heavy}
