resource: playground

# Model-labelled. The examples of `en` follow these.
plans:
  British spelling, units and dates:
    plan: {verb: travel, tense: past, agent: neighbor, distance: {value: 3, unit: kilometer}, time: 2024-03-05}
    text: The neighbour travelled 3 kilometres on 5 March 2024.
