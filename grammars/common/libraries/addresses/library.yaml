doc: The lines of a postal address, separated by commas.

parameters:
  last_street_part: {doc: The last feature in the pattern of the street line, default: house}

categories:
  address:
    internal:
      started: {values: boolean, doc: A line of it has been ordered}

rules:
  start_address:
    - if: [{house: given}, {side: given}, {street: given}, {street_type: given}]
      then: {started: true}

  # Adds the pattern $line if the test $has passes. The lines are in the order of the uses.
  address_line:
    parameters: [has, line]
    do:
      - if: $has
        then:
          - if: {started: true}
            then: {order: '... $last_street_part ... "," $line ...'}
            else: {order: ... $last_street_part ... $line ...}
          - started: true
