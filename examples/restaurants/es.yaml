doc: The Spanish wording. `$kind|kinds` looks the value up in a table, and is an error if it is missing.

tables:
  # All masculine, as the adjectives for the place are.
  kinds: {pub: pub, restaurant: restaurante, coffee shop: café, inn: mesón, bar: bar,
          café: café, cafe: café, bistro: bistró}
  cuisines:
    American: estadounidense
    Asian: asiático
    British: británico
    Chinese: chino
    English: inglés
    Ethiopian: etíope
    French: francés
    German: alemán
    Greek: griego
    Indian: indio
    Italian: italiano
    Japanese: japonés
    Korean: coreano
    Lebanese: libanés
    Mediterranean: mediterráneo
    Mexican: mexicano
    Moroccan: marroquí
    Portuguese: portugués
    Spanish: español
    Thai: tailandés
    Turkish: turco
    vegan: vegano
    vegetarian: vegetariano
    Vietnamese: vietnamita
    Fast: rápido
  prices: {low: bajo, moderate: moderado, high: alto}
  bounds: {less: menos de, more: más de}
  ratings: {low: bajo, average: intermedio, high: alto}
  areas:
    city centre: &centre {noun: centro, possessor: ciudad, preposition: en}
    city center: *centre
    riverside: {noun: río, preposition: junto a}

phrases:
  - &place {name: $place, id: $place, number: singular, gender: masculine, human: false}
  - &suitable {adjective: apto para familias}
  - &food
    cases:
      - if: {cuisine: {match: '(?P<style>.+?)( food| cuisine)?'}}
        plan: {noun: comida, describer: $style|cuisines, determiner: none}
  - &prices
    noun: precio
    number: plural
    determiner: none
    describer:
      cases: [{unless: {price: {match: '.*\d.*'}}, plan: $price|prices}, null]
    qualifier:
      cases:
        - if: {price: {match: '(?P<bound>less|more) than £(?P<amount>\d+)'}}
          plan: {noun: libra, count: {value: $amount, digits: true, modifier: $bound|bounds}, preposition: de}
        - if: {price: {match: '£(?P<low>\d+) ?[-–] ?£?(?P<high>\d+)'}}
          plan:
            - {value: $low, digits: true, preposition: de}
            - {noun: libra, count: {value: $high, digits: true}, preposition: a}
        - {unless: {price: {match: '.*\d.*'}}, plan: null}
  - &rating
    cases:
      - if: {rating: {match: '(?P<score>[\d.]+) out of (?P<top>\d+)'}}
        plan:
          noun: valoración
          definite: false
          qualifier:
            - {value: $score, digits: true, preposition: de}
            - {value: $top, digits: true, preposition: sobre}
      - if: {rating: {match: '(?P<score>[\d.]+)'}}
        plan: {noun: valoración, definite: false, qualifier: {value: $score, digits: true, preposition: de}}
      - {noun: valoración, definite: false, describer: $rating|ratings}

messages:
  kind: {carrier: *place, attribute: {noun: $kind|kinds, gender: masculine, definite: false}}
  exists: {carrier: *place, attribute: {noun: establecimiento, definite: false}}
  cheap: {carrier: *place, attribute: {adjective: económico}}
  food:
    verb: servir
    agent: *place
    patient: *food
    adjunct:
      cases: [{if: price, plan: {<<: *prices, preposition: a}}, null]
  price: {verb: tener, agent: *place, theme: *prices}
  location:
    verb: encontrarse
    agent: *place
    location:
      cases: [{if: area, plan: $area|areas}, null]
    adjunct:
      cases:
        - {if: {landmark: given, area: given}, plan: {name: $landmark, preposition: cerca de, comma: true}}
        - {if: landmark, plan: {name: $landmark, preposition: cerca de}}
        - null
  rating:
    verb: recibir
    agent: *place
    patient: *rating
    adjunct: {noun: cliente, number: plural, preposition: por parte de}
  for_families: {carrier: *place, attribute: *suitable}
  not_for_families:
    if: {answer: no}
    plan: {carrier: *place, attribute: *suitable, polarity: negative}
