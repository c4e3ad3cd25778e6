doc: The English wording of each message. `$place` stands for the message's value of that name.

# Parts that several plans use, through YAML anchors.
phrases:
  - &place {name: $place, id: $place, number: singular, human: false}
  - &friendly {adjective: family friendly}
  - &rating {noun: rating, classifier: customer, definite: false}
  - &range {noun: range, classifier: price}
  - &amounts {<<: *range, definite: false, qualifier: {text: $price|lower, preposition: of}}

  # A phrase with `cases` takes the first that fits.
  - &food
    cases:
      - if: {cuisine: fast food}
        plan: {noun: food, describer: fast, countable: false, definite: false}
      - if: {cuisine: {match: '(.+ )?(seafood|sushi|pizza|pasta|tapas|barbecue|steak|fish|burgers|noodles|sandwiches|chips|curry|ramen|dim sum)'}}
        plan: {text: $cuisine|lower}
      - if: {cuisine: {match: '(?P<style>.+?)( food| cuisine)?'}}
        plan: {noun: food, describer: $style, countable: false, definite: false}
  - &price
    cases:
      - {if: {price: {match: '.*\d.*'}}, plan: {<<: *amounts, preposition: with}}
      - {if: price, plan: {<<: *range, describer: $price|lower, preposition: in}}
      - null
  - &area
    cases:
      - {if: {area: [city centre, city center]}, plan: {noun: city centre}}
      - {if: {area: riverside}, plan: {noun: area, classifier: riverside}}
      - {if: area, plan: $area}
      - null
  - &landmark
    cases: [{if: landmark, plan: {name: $landmark, preposition: near}}, null]

messages:
  kind:
    # "Irish pub" and "BBQ joint" keep their capitals.
    - if: {kind: {match: '\w+|(coffee|tea|wine|cocktail|sandwich|snack) \w+'}}
      plan: {carrier: *place, attribute: {noun: $kind|lower, definite: false}}
    - {carrier: *place, attribute: {noun: $kind, definite: false}}
  exists: {carrier: *place, attribute: {noun: venue, definite: false}}
  cheap: {carrier: *place, attribute: cheap}
  food: {verb: serve, agent: *place, patient: *food, adjunct: *price}
  price:
    - if: {price: {match: '.*\d.*'}}
      plan: {verb: have, agent: *place, theme: *amounts}
    - {verb: have, agent: *place, theme: {<<: *range, describer: $price|lower, definite: false}}
  location: {verb: locate, patient: *place, location: *area, adjunct: *landmark}
  rating:
    - if: {rating: {match: '\d.*'}}
      plan: {verb: have, agent: *place, theme: {<<: *rating, qualifier: {text: $rating|lower, preposition: of}}}
    - {verb: have, agent: *place, theme: {<<: *rating, describer: $rating|lower}}
  for_families: {carrier: *place, attribute: *friendly}
  not_for_families:
    if: {answer: no}
    plan: {carrier: *place, attribute: *friendly, polarity: negative}
