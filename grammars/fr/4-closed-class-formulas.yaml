# Stages 4 and 5, for addresses.

override:
  rules:
    address_in_parts:
      - example:
          plan: {house: 12, street_type: rue, street: Victor-Hugo, zip: 69002, city: Lyon}
          text: 12 rue Victor-Hugo, 69002 Lyon
      - {if: {house: given, ^: given}, then: {article: le}}
      - if: {street.cat: numeral}
        then: [{street.ranks: true, street.concord: feminine}, {order: ... article house street street_type side ...}]
        else: {order: ... article house street_type street side ...}
      - start_address
      - use: address_line
        with:
          - {has: {apartment: given}, line: '"appartement" apartment'}
          - {has: {neighborhood: given}, line: neighborhood}
          - {has: {po_box: given}, line: '"BP" po_box'}
          - {has: [{zip: given}, {city: given}, {quadrant: given}], line: zip city quadrant}
          - {has: {state: given}, line: state}
          - {has: {country: given}, line: country}
