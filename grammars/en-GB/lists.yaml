# A British date has no comma, so a list of dates needs no semicolons.

override:
  rules:
    find_inner_separators:
      - example:
          plan: {and: [{date: 2024-03-05}, {date: 2024-03-06}, {date: 2024-03-09}]}
          text: 5 March 2024, 6 March 2024 and 9 March 2024
      - dates_have_comma: false
      - inherited
