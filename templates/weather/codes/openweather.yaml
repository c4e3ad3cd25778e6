# OpenWeather's condition ids. The keys are those of open-meteo.yaml.
200: {sky: 10, kind: thunderstorm}
201: {sky: 10, kind: thunderstorm}
202: {sky: 10, kind: thunderstorm, risks: [heavy-rain]}
210: {sky: 10, kind: thunderstorm}
211: {sky: 10, kind: thunderstorm}
212: {sky: 10, kind: thunderstorm, intensity: heavy}
221: {sky: 10, kind: thunderstorm}
230: {sky: 10, kind: thunderstorm}
231: {sky: 10, kind: thunderstorm}
232: {sky: 10, kind: thunderstorm}
300: {sky: 10, kind: drizzle, intensity: light}
301: {sky: 10, kind: drizzle}
302: {sky: 10, kind: drizzle, intensity: heavy}
310: {sky: 10, kind: drizzle, intensity: light, risks: [rain]}
311: {sky: 10, kind: drizzle, risks: [rain]}
312: {sky: 10, kind: drizzle, intensity: heavy, risks: [rain]}
313: {sky: 8, kind: showers, risks: [drizzle]}
314: {sky: 8, kind: showers, intensity: heavy, risks: [drizzle]}
321: {sky: 8, kind: drizzle}
500: {sky: 10, kind: rain, intensity: light}
501: {sky: 10, kind: rain}
502: {sky: 10, kind: rain, intensity: heavy}
503: {sky: 10, kind: rain, intensity: heavy}
504: {sky: 10, kind: rain, intensity: heavy}
511: {sky: 10, kind: freezing-rain}
520: {sky: 8, kind: showers, intensity: light}
521: {sky: 8, kind: showers}
522: {sky: 8, kind: showers, intensity: heavy}
531: {sky: 8, kind: showers}
600: {sky: 10, kind: snow, intensity: light}
601: {sky: 10, kind: snow}
602: {sky: 10, kind: snow, intensity: heavy}
611: {sky: 10, kind: sleet}
612: {sky: 8, kind: sleet, intensity: light}
613: {sky: 8, kind: sleet}
615: {sky: 10, kind: rain-and-snow, intensity: light}
616: {sky: 10, kind: rain-and-snow}
620: {sky: 8, kind: flurries, intensity: light}
621: {sky: 8, kind: flurries}
622: {sky: 8, kind: flurries, intensity: heavy}
701: {phenomenon: mist}
711: {phenomenon: smoke}
721: {phenomenon: haze}
731: {phenomenon: dust-whirls}
741: {phenomenon: fog}
751: {phenomenon: blowing-sand}
761: {phenomenon: blowing-dust}
762: {phenomenon: volcanic-ash}
771: {phenomenon: squalls}
781: {risks: [tornado]}
800: {sky: 0}
801: {sky: 2}
802: {sky: 4}
803: {sky: 7}
804: {sky: 10}
