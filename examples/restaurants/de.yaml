doc: The German wording. `$kind|kinds` looks the value up in a table, and is an error if it is missing.

tables:
  # All neuter, as the pronoun for the place is.
  kinds: {pub: Pub, restaurant: Restaurant, coffee shop: Café, inn: Gasthaus, bar: Barlokal,
          café: Café, cafe: Café, bistro: Bistro}
  cuisines:
    American: amerikanisch
    Asian: asiatisch
    British: britisch
    Chinese: chinesisch
    English: englisch
    Ethiopian: äthiopisch
    French: französisch
    German: deutsch
    Greek: griechisch
    Indian: indisch
    Italian: italienisch
    Japanese: japanisch
    Korean: koreanisch
    Lebanese: libanesisch
    Mediterranean: mediterran
    Mexican: mexikanisch
    Moroccan: marokkanisch
    Portuguese: portugiesisch
    Spanish: spanisch
    Thai: thailändisch
    Turkish: türkisch
    vegan: vegan
    vegetarian: vegetarisch
    Vietnamese: vietnamesisch
  prices: {low: niedrig, moderate: moderat, high: hoch}
  bounds: {less: unter, more: über}
  ratings: {low: niedrig, average: durchschnittlich, high: hoch}
  areas:
    city centre: &centre {noun: Stadtzentrum, preposition: in}
    city center: *centre
    riverside: {noun: Fluss, preposition: an}

phrases:
  - &place {name: $place, id: $place, number: singular, gender: neuter, human: false}
  - &food
    cases:
      - if: {cuisine: fast food}
        plan: {noun: Fast Food, gender: neuter, determiner: none}
      - if: {cuisine: {match: '(?P<style>.+?)( food| cuisine)?'}}
        plan: {noun: Küche, describer: $style|cuisines, determiner: none}
  - &prices
    noun: Preis
    number: plural
    definite: false
    describer:
      cases: [{unless: {price: {match: '.*\d.*'}}, plan: $price|prices}, null]
    qualifier:
      cases:
        - if: {price: {match: '(?P<bound>less|more) than £(?P<amount>\d+)'}}
          plan: {value: $amount, currency: GBP, style: short, decimals: 0, preposition: $bound|bounds}
        - if: {price: {match: '£(?P<low>\d+) ?[-–] ?£?(?P<high>\d+)'}}
          plan:
            - {value: $low, digits: true, preposition: von}
            - {value: $high, currency: GBP, style: short, decimals: 0, preposition: bis}
        - {unless: {price: {match: '.*\d.*'}}, plan: null}
  - &rating
    cases:
      - if: {rating: {match: '(?P<score>[\d.]+) out of (?P<top>\d+)'}}
        plan:
          noun: Kundenbewertung
          definite: false
          qualifier:
            - {value: $score, digits: true, preposition: von}
            - {noun: Punkt, count: {value: $top, digits: true}, preposition: von}
      - if: {rating: {match: '(?P<score>[\d.]+)'}}
        plan: {noun: Kundenbewertung, definite: false, qualifier: {value: $score, digits: true, preposition: von}}
      - {noun: Kundenbewertung, definite: false, describer: $rating|ratings}

messages:
  kind: {carrier: *place, attribute: {noun: $kind|kinds, gender: neuter, definite: false}}
  exists: {carrier: *place, attribute: {noun: Lokal, definite: false}}
  cheap: {carrier: *place, attribute: {adjective: preiswert}}
  food:
    verb: anbieten
    agent: *place
    patient: *food
    adjunct:
      cases: [{if: price, plan: {<<: *prices, preposition: zu, placement: final}}, null]
  price: {verb: verlangen, agent: *place, patient: *prices}
  location:
    verb: liegen
    agent: *place
    location:
      cases: [{if: area, plan: $area|areas}, null]
    adjunct:
      cases: [{if: landmark, plan: {noun: Nähe, qualifier: {name: $landmark, preposition: von}, preposition: in, placement: final}}, null]
  rating: {verb: haben, agent: *place, theme: *rating}
  for_families: {carrier: *place, attribute: {adjective: familienfreundlich}}
  not_for_families:
    if: {answer: no}
    plan: {carrier: *place, attribute: {adjective: familienfreundlich}, polarity: negative}
