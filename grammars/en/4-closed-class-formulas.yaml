# Stages 4 and 5, for addresses.

rules:
  address_in_parts:
    - example: {plan: {house: 666, street: 112, street_type: Street, city: New York}, text: "666 112th Street, New York"}
    - {if: {street.cat: numeral}, then: {street.ranks: true}}
    - start_address
    - order: ... house side street street_type ...
    - use: address_line
      with:
        - {has: {apartment: given}, line: '"#" apartment'}
        - {has: {neighborhood: given}, line: neighborhood}
        - {has: {po_box: given}, line: '"P.O. Box" po_box'}
        - {has: [{quadrant: given}, {city: given}], line: quadrant city}
        - {has: {state: given}, line: state}
        - {has: [{zip: given}, {country: given}], line: zip country}
