# Numbers and periods with British abbreviations and names.

data:
  - {plan: {value: 1234567, currency: GBP, notation: compact}, text: "£1.2 million"}
  - {plan: {value: 2500000000, currency: GBP, notation: compact_short}, text: "£2.5bn"}
  - {plan: {value: 35, unit: percent, digits: false}, text: "thirty-five per cent"}
  - {plan: {value: 1, unit: hour, style: short}, text: "1 hr"}
  - {plan: {value: 1.04, unit: kilometer, decimals: 1}, text: "1.0 kilometres"}
  - {plan: {date: "2024-03", style: short}, text: "03/2024"}
  - {plan: {date: 2024-Q1}, text: "the first quarter of 2024"}
