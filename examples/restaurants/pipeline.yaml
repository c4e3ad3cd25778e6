doc: Restaurant descriptions, from records with the fields of the E2E data set.

stages:
  # Content selection. A rule produces one message if its condition holds.
  - select:
      rules:
        - {message: kind, if: eatType, place: $name, kind: $eatType}
        - message: exists
          unless: [eatType, food, priceRange, area, near, customer_rating, familyFriendly]
          place: $name
        - {message: cheap, if: {priceRange: cheap}, place: $name}
        - {message: food, if: food, unless: {priceRange: {not: cheap}}, place: $name, cuisine: $food}
        - message: food
          if: {food: given, priceRange: {not: cheap}}
          place: $name
          cuisine: $food
          price: $priceRange
        - {message: price, if: {food: none, priceRange: {not: cheap}}, place: $name, price: $priceRange}
        - message: location
          if: [area, near]
          optional: [area, landmark]
          place: $name
          area: $area
          landmark: $near
        - {message: rating, if: customer_rating, place: $name, rating: $customer_rating}
        - {message: for_families, if: {familyFriendly: yes}, place: $name}
        - message: not_for_families
          if: {familyFriendly: {not: yes}}
          place: $name
          answer: $familyFriendly

  # Document structure. No sentence spans two sections.
  - schema:
      sections:
        - [kind, exists, for_families, cheap, food]
        - [location]
        - [price, rating, not_for_families]

  # Lexicalization, with one wording for each language.
  - lexicalize: {en: en.yaml, fr: fr.yaml, de: de.yaml, es: es.yaml}

  # Aggregation. Without `apposition`, the text starts with the type of the venue.
  - aggregate:
      max_words: 30
      kinds: [adjective, verb, restrictive, subject]

  # Referring expressions. The venue is "it" for as long as it remains the subject.
  - refer: {pronouns: subject}
