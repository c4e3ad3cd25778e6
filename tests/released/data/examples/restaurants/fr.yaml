doc: The French wording. `$kind|kinds` looks the value up in a table, and is an error if it is missing.

tables:
  # All masculine, as the pronoun for the place is.
  kinds: {pub: pub, restaurant: restaurant, coffee shop: café, inn: relais, bar: bar,
          café: café, cafe: café, bistro: bistrot}
  cuisines:
    American: américain
    Asian: asiatique
    British: britannique
    Chinese: chinois
    English: anglais
    Ethiopian: éthiopien
    French: français
    German: allemand
    Greek: grec
    Indian: indien
    Italian: italien
    Japanese: japonais
    Korean: coréen
    Lebanese: libanais
    Mediterranean: méditerranéen
    Mexican: mexicain
    Moroccan: marocain
    Portuguese: portugais
    Spanish: espagnol
    Thai: thaïlandais
    Turkish: turc
    vegan: végétalien
    vegetarian: végétarien
    Vietnamese: vietnamien
  prices: {low: bas, moderate: modéré, high: élevé}
  bounds: {less: moins de, more: plus de}
  ratings: {low: faible, average: moyen, high: élevé}
  areas:
    city centre: &centre {noun: centre-ville, gender: masculine, preposition: dans}
    city center: *centre
    riverside: {noun: bord, possessor: rivière, preposition: à}

phrases:
  - &place {name: $place, id: $place, number: singular, gender: masculine, human: false}
  - &families {noun: famille, number: plural}
  - &food
    cases:
      - if: {cuisine: fast food}
        plan: {noun: restauration, describer: rapide, countable: false, definite: false}
      - if: {cuisine: {match: '(?P<style>.+?)( food| cuisine)?'}}
        plan: {noun: cuisine, describer: $style|cuisines, countable: false, definite: false}
  - &prices
    noun: prix
    number: plural
    definite: false
    describer:
      cases: [{unless: {price: {match: '.*\d.*'}}, plan: $price|prices}, null]
    qualifier:
      cases:
        - if: {price: {match: '(?P<bound>less|more) than £(?P<amount>\d+)'}}
          plan: {value: $amount, currency: GBP, style: long, modifier: $bound|bounds, preposition: de}
        - if: {price: {match: '£(?P<low>\d+) ?[-–] ?£?(?P<high>\d+)'}}
          plan:
            - {value: $low, digits: true, preposition: de}
            - {value: $high, currency: GBP, style: long, preposition: à}
        - {unless: {price: {match: '.*\d.*'}}, plan: null}
  - &rating
    cases:
      - if: {rating: {match: '(?P<score>[\d.]+) out of (?P<top>\d+)'}}
        plan:
          noun: note
          definite: false
          qualifier:
            - {value: $score, digits: true, preposition: de}
            - {value: $top, digits: true, preposition: sur}
      - if: {rating: {match: '(?P<score>[\d.]+)'}}
        plan: {noun: note, definite: false, qualifier: {value: $score, digits: true, preposition: de}}
      - {noun: note, definite: false, describer: $rating|ratings}

messages:
  kind: {carrier: *place, attribute: {noun: $kind|kinds, definite: false}}
  exists: {carrier: *place, attribute: {noun: établissement, gender: masculine, definite: false}}
  cheap: {carrier: *place, attribute: {adjective: bon marché}}
  food:
    verb: proposer
    agent: *place
    patient: *food
    adjunct:
      cases: [{if: price, plan: {<<: *prices, preposition: à}}, null]
  price: {verb: pratiquer, agent: *place, patient: *prices}
  location:
    verb: se trouver
    agent: *place
    location:
      cases: [{if: area, plan: $area|areas}, null]
    adjunct:
      cases: [{if: landmark, plan: {name: $landmark, preposition: près de}}, null]
  rating:
    verb: obtenir
    agent: *place
    patient: *rating
    adjunct: {noun: client, number: plural, preposition: auprès de}
  for_families: {verb: convenir, agent: *place, recipient: *families}
  not_for_families:
    if: {answer: no}
    plan: {verb: convenir, agent: *place, recipient: *families, polarity: negative}
