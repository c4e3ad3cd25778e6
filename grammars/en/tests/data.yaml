# The plan features for numbers, amounts, periods and lists in reports, by example (model-labelled).

notation:
  # `compact` uses scale words from a million up; `compact_short` uses CLDR abbreviations.
  - {plan: {value: 1234567, notation: compact}, text: 1.2 million}
  - {plan: {value: 1234567, currency: USD, notation: compact}, text: $1.2 million}
  - {plan: {value: 1234567, currency: USD, notation: compact_short}, text: $1.2M}
  - {plan: {value: 1234567, notation: compact, decimals: 2}, text: 1.23 million}
  - {plan: {value: 45600, notation: compact}, text: "45,600"}
  - {plan: {value: 45600, notation: compact_short}, text: 45.6K}
  - {plan: {noun: user, count: {value: 2500000, notation: compact}}, text: 2.5 million users}
  - {plan: {noun: deal, definite: false, classifier: {value: 8000000, currency: USD, notation: compact}}, text: an $8 million deal}

rounding:
  # Half up, on the number as written. Money has its currency's minor unit unless `decimals` is given,
  # the amount is an integer, or a non-zero amount would become zero.
  - {plan: {value: 12.3456, unit: percent, decimals: 1}, text: 12.3%}
  - {plan: {value: 0.30000000000000004, unit: percent}, text: 0.3%}
  - {plan: {value: 23.988, currency: EUR}, text: €23.99}
  - {plan: {value: 1.999, currency: USD, decimals: 3}, text: $1.999}
  - {plan: {value: 0.004, currency: USD}, text: $0.004}
  - {plan: {value: 1200.0, currency: JPY}, text: "¥1,200"}
  - {plan: {value: 4.5, currency: USD, digits: false}, text: four US dollars and fifty cents}

signs and ranges:
  - {plan: {value: 5, unit: percent, signed: true}, text: +5%}
  - {plan: {value: 10, to: 12, unit: percent}, text: 10–12%}
  - {plan: {value: 10, to: 12, currency: USD}, text: $10–$12}
  - {plan: {noun: day, count: {value: 3, to: 5}}, text: three to five days}

extent:
  - plan: {verb: rise, tense: past, agent: {noun: sales, determiner: none}, extent: {value: 12, unit: percent},
      destination: {value: 1200000, currency: USD, notation: compact}, time: {quarter: 3, year: 2024}}
    text: Sales rose by 12% to $1.2 million in the third quarter of 2024.
  - {plan: {verb: rise, tense: past, agent: it, source: {year: 2012}, destination: {year: 2014}}, text: It rose from 2012 to 2014.}

dates and durations:
  # Python's timedelta, and the periods and timestamps of pandas and NumPy, are values too.
  # `relative_to` uses the largest unit that fits a whole number of times.
  - {plan: {verb: rise, tense: past, agent: it, time: {date: "2024-03"}}, text: It rose in March 2024.}
  - {plan: {verb: pay, tense: past, agent: we, time: {date: "2024-03-02", relative_to: "2024-03-05"}}, text: We paid three days ago.}
  - {plan: {verb: pay, tense: past, agent: we, time: {date: "2024-03-04", relative_to: "2024-03-05"}}, text: We paid yesterday.}
  - {plan: {verb: pay, tense: future, agent: we, time: {date: "2024-03-19", relative_to: "2024-03-05"}}, text: We will pay in two weeks.}
  - {plan: {verb: run, tense: past, agent: job, duration: PT1H5M}, text: The job ran for one hour and five minutes.}

zero:
  - {plan: {verb: have, agent: you, theme: {noun: message, count: 0, negate_zero: true}}, text: You have no messages.}
  - {plan: {verb: have, agent: you, theme: {noun: message, count: 2, negate_zero: true}}, text: You have two messages.}

lists:
  - {plan: {verb: like, agent: {and: [Ana, Ben, Cy, Di, Ed], max_members: 2}, patient: it}, text: "Ana, Ben and three others like it."}
  - {plan: {verb: like, agent: {and: [Ana, Ben], max_members: 2}, patient: it}, text: Ana and Ben like it.}
  - {plan: {and: [{name: Trinidad and Tobago}, {name: Peru}]}, text: "Trinidad and Tobago, and Peru"}
  - {plan: {and: [{name: "Paris, Texas"}, {name: "Rome, Georgia"}, {name: Oslo}]}, text: "Paris, Texas; Rome, Georgia; and Oslo"}

agreement after rounding:
  - {plan: {value: 999999.9, notation: compact}, text: "1 million"}
  - {plan: {value: 999960000, notation: compact}, text: "1 billion"}
  - {plan: {value: 999950, notation: compact_short}, text: "1M"}
  - {plan: {value: 999.9, notation: compact_short}, text: "1K"}
  - {plan: {value: 999.4, notation: compact_short}, text: "999.4"}
  - {plan: {value: 2000000, notation: compact, decimals: 1}, text: "2.0 million"}
  - {plan: {value: 45600, notation: compact, decimals: 1}, text: "45,600"}
  - {plan: {value: 1500000000000000, notation: compact}, text: "1,500 trillion"}
  - {plan: {value: -1250000, currency: EUR, notation: compact}, text: "-€1.3 million"}
  - {plan: {value: 1200000, notation: standard}, text: "1,200,000"}
  - {plan: {verb: vote, agent: {noun: person, count: {value: 1000001, notation: compact}}}, text: "1 million people vote."}
  - {plan: {value: 1000000, unit: kilometer, notation: compact}, text: "1 million kilometers"}
  - {plan: {value: 1000000, currency: EUR, style: long, notation: compact}, text: "1 million euros"}
  - {plan: {value: 1200000, notation: compact_short, digits: false}, text: "one point two million"}
  - {plan: {noun: deal, definite: false, classifier: {value: 7960000, currency: USD, notation: compact}}, text: "an $8 million deal"}
  - {plan: {noun: deal, definite: false, classifier: {value: 1100000, currency: USD, notation: compact}}, text: "a $1.1 million deal"}
  - {plan: {noun: deal, definite: false, classifier: {value: 11000000, currency: USD, notation: compact_short}}, text: "an $11M deal"}
  - {plan: {value: 1.04, unit: kilometer, decimals: 1}, text: "1.0 kilometers"}
  - {plan: {value: 1.04, unit: kilometer, decimals: 0}, text: "1 kilometer"}
  - {plan: {noun: box, count: {value: 0.96, decimals: 0}}, text: "one box"}
  - {plan: {value: 2.675, decimals: 2}, text: "2.68"}
  - {plan: {value: -0.04, decimals: 1, unit: percent, signed: true}, text: "0.0%"}
  - {plan: {value: 1250, decimals: -2}, text: "1,300"}
  - {plan: {value: 0.09999999999999432}, text: "0.1"}
  - {plan: {value: 7.000000000000001, unit: percent}, text: "7%"}
  - {plan: {value: 0.3333333333333333}, text: "0.3333333333333333"}
  - {plan: {value: 1.5, currency: KWD}, text: "KWD 1.500"}
  - {plan: {value: 12.5, currency: USD, decimals: 1}, text: "$12.5"}
  - {plan: {value: 1200, currency: USD}, text: "$1,200"}
  - {plan: {and: [1.234, {value: 5.678}], currency: USD}, text: "$1.23 and $5.68"}
  - {plan: {and: [1.25, 5.65], decimals: 1, unit: percent}, text: "1.3% and 5.7%"}
  - {plan: {noun: box, count: 3.0}, text: "three boxes"}
  - {plan: {noun: box, count: 1.0}, text: "one box"}
  - {plan: {noun: star, count: {value: 4.0}}, text: "4.0 stars"}
  - {plan: {noun: day, ordinal: 2.0}, text: "the second day"}
  - {plan: {count: 2.0, and: [cat, dog]}, text: "two cats and two dogs"}
  - {plan: {value: 1, decimals: 1.5}, error: [decimals, integer]}
  - {plan: {value: many, decimals: 1}, error: [value, a number]}
  - {plan: {value: 1, notation: short}, error: [notation]}
  - {plan: {value: 1, mantissa: 2}, error: [mantissa]}
  - {plan: {noun: day, ordinal: {value: 2000000, notation: compact}}, error: [ordinal, compact]}

more signs and ranges:
  - {plan: {noun: point, count: {value: -2, to: 0}, negate_zero: true}, text: -2 to 0 points}
  - {plan: {value: -5, unit: percent, signed: true}, text: "-5%"}
  - {plan: {value: 5, signed: true}, text: "+5"}
  - {plan: {value: 5, signed: true, digits: false}, text: "plus five"}
  - {plan: {value: 1500000, currency: USD, signed: true, notation: compact_short}, text: "+$1.5M"}
  - {plan: {value: 2, to: 5, unit: percent, signed: true}, text: "+2 to +5%"}
  - {plan: {value: -5, to: -2, unit: celsius, style: short}, text: "-5 to -2°C"}
  - {plan: {value: -5, to: 2.5, currency: USD}, text: "-$5 to $2.50"}
  - {plan: {noun: day, count: {value: 5, to: 12}}, text: "5 to 12 days"}
  - {plan: {noun: day, count: {value: 1, to: 2}}, text: "one to two days"}
  - {plan: {value: 1, to: 2, unit: hour}, text: "1–2 hours"}
  - {plan: {value: 10.01, to: 10.04, decimals: 1}, text: "10.0"}
  - {plan: {value: 10, to: null}, text: "10"}
  - {plan: {value: 10, to: 12, unit: percent, preposition: between}, text: "between 10 and 12%"}
  - {plan: {value: 1200000, to: 2500000, currency: USD, notation: compact}, text: "$1.2–$2.5 million"}
  - {plan: {value: 800000, to: 1200000, notation: compact}, text: "800,000 to 1.2 million"}
  - {plan: {value: 900000000, to: 1200000000, notation: compact}, text: "900 million to 1.2 billion"}
  - {plan: {value: 80000, to: 120000, currency: USD, notation: compact_short}, text: "$80K–$120K"}
  - {plan: {noun: fee, definite: false, classifier: {value: 8, to: 10, currency: USD}}, text: "an $8–$10 fee"}
  - {plan: {verb: rise, agent: it, tense: past, time: {value: 2012, to: 2014}}, text: "It rose in 2012–2014."}
  - {plan: {verb: train, agent: we, frequency: {value: 1, to: 2}}, text: "We train one to two times."}
  - {plan: {noun: day, ordinal: {value: 1.5, to: 2}}, error: [ordinal, whole]}

numbers in words:
  - {plan: {value: 35, unit: percent, digits: false}, text: "thirty-five percent"}
  - {plan: {value: 4, unit: celsius, style: short, digits: false}, text: "four degrees Celsius"}
  - {plan: {value: 60, unit: km/h, digits: false}, text: "sixty kilometers per hour"}
  - {plan: {value: -0.5, unit: celsius, digits: false}, text: "minus zero point five degrees Celsius"}
  - {plan: {value: 1.0, unit: mile, digits: false}, text: "one point zero miles"}
  - {plan: {value: 1.5, currency: EUR, digits: false}, text: "one euro and fifty cents"}
  - {plan: {value: 2.00, currency: EUR, digits: false}, text: "two euros"}
  - {plan: {value: -0.05, currency: GBP, digits: false}, text: "minus five pence"}
  - {plan: {value: 1.5, currency: CZK, digits: false, decimals: 1}, text: "one point five Czech korunas"}
  - {plan: {value: 1, unit: day, style: short}, text: "1 day"}
  - {plan: {value: 2, unit: day, style: short}, text: "2 days"}
  - {plan: {noun: message, count: 0, determiner: "no"}, text: "no messages"}

scale words:
  - {plan: {noun: dozen, count: 2}, text: "two dozen"}
  - {plan: {noun: million, count: 3}, text: "three million"}
  - {plan: {verb: reach, agent: population, patient: {noun: million, count: 12}}, text: "The population reaches 12 million."}
  - {plan: {noun: hundred, quantifier: several}, text: "several hundred"}
  - {plan: {noun: thousand, number: plural, definite: false}, text: "thousands"}

periods:
  - {plan: {noun: result, qualifier: {value: 2019, preposition: since}}, text: "the result since 2019"}
  - {plan: {verb: rise, agent: it, time: 2019.0}, text: "It rises in 2019."}
  - {plan: {quarter: 1.0, year: 2024.0}, text: "the first quarter of 2024"}
  - {plan: {verb: rise, agent: it, time: {quarter: Q2}}, text: "It rises in the second quarter."}
  - {plan: {verb: rise, agent: it, time: 2024Q4}, text: "It rises in the fourth quarter of 2024."}
  - {plan: {verb: rise, agent: it, time: "2024-11"}, text: "It rises in November 2024."}
  - {plan: {verb: rise, agent: it, time: {date: 2024}}, text: "It rises in 2024."}
  - {plan: {date: 2024-Q3, style: short}, text: "Q3 2024"}
  - {plan: {date: "2024-03", style: medium}, text: "Mar 2024"}
  - {plan: {date: "2024-13"}, error: [date, month]}
  - {plan: {quarter: 5}, error: [quarter]}
  - {plan: {quarter: 1, month: 3}, error: [quarter, year]}
  - {plan: {noun: result, classifier: {quarter: 3}}, text: the third-quarter result}
  - {plan: {noun: result, classifier: {date: 2024-Q3}}, text: the third-quarter 2024 result}
  - {plan: {noun: result, classifier: {date: "2024-03"}}, text: the March 2024 result}
  - {plan: {value: 1, qualifier: {value: 2000, preposition: in}}, text: "one in 2,000"}

relative dates:
  - {plan: {noun: result, classifier: {date: "2023", relative_to: "2024"}}, error: [classifier, qualifier]}
  - {plan: {date: 2024-03-05, relative_to: 2024-03-05}, text: "today"}
  - {plan: {date: 2024-03-06, relative_to: "2024-03-05T23:00"}, text: "tomorrow"}
  - {plan: {date: 2024-02-24, relative_to: 2024-03-05}, text: "10 days ago"}
  - {plan: {date: 2024-02-27, relative_to: 2024-03-05}, text: "one week ago"}
  - {plan: {date: 2024-01-05, relative_to: 2024-03-05}, text: "two months ago"}
  - {plan: {date: 2026-03-05, relative_to: 2024-03-05}, text: "in two years"}
  - {plan: {date: "2024-03-05T09:00", relative_to: "2024-03-05T10:30"}, text: "90 minutes ago"}
  - {plan: {date: "2024-03-05T09:00Z", relative_to: "2024-03-05T09:00+02:00"}, text: "in two hours"}
  - {plan: {date: "2024-03-02T09:00", relative_to: "2024-03-05T10:31:07"}, text: "about three days ago"}
  - {plan: {date: "2024-03-05T09:00", relative_to: "2024-03-05T09:00"}, text: "now"}
  - {plan: {date: 2024-Q2, relative_to: 2024-03-05}, text: "next quarter"}
  - {plan: {date: "2021", relative_to: "2024-03"}, text: "three years ago"}
  - {plan: {verb: wait, agent: we, time: {date: 2024-03-19, relative_to: 2024-03-05, preposition: until}}, text: "We wait until two weeks from now."}
  - {plan: {date: "09:00", relative_to: 2024-03-05}, error: [date, not a date]}
  - {plan: {date: 2024-03-05, relative_to: "2024-03"}, error: [relative_to, a day]}
  - {plan: {date: "2024-03-05T09:00Z", relative_to: "2024-03-05T10:00"}, error: [relative_to, time zone]}

durations:
  - {plan: {time_span: P1Y2M3W}, text: "one year, two months and three weeks"}
  - {plan: {time_span: PT0S}, text: "zero seconds"}
  - {plan: {time_span: PT1.5S}, text: "1.5 seconds"}
  - {plan: {time_span: PT1H5M, style: short}, text: "1 hr 5 min"}
  - {plan: {time_span: PT1H5M, digits: true, modifier: about}, text: "about 1 hour and 5 minutes"}
  - {plan: {noun: delay, definite: false, classifier: {time_span: PT8H}}, text: "an eight-hour delay"}
  - {plan: {verb: start, agent: it, tense: future, time: {time_span: PT5M}}, text: "It will start in five minutes."}
  - {plan: {verb: start, agent: it, tense: past, time: {time_span: PT5M, preposition: ago}}, text: "It started five minutes ago."}
  - {plan: {verb: slip, agent: launch, tense: past, extent: P2D}, text: "The launch slipped by two days."}
  - {plan: {verb: run, agent: it, duration: -PT1H}, error: [duration, negative]}
  - {plan: {time_span: soon}, error: [time_span, PT1H30M]}

long lists:
  - {plan: {and: [cat, dog, cow, hen], max_members: 1, definite: false}, text: "a cat and three others"}
  - {plan: {verb: thank, agent: we, patient: {and: [he, she, Ana], max_members: 2}}, text: "We thank him, her and one other."}
  - {plan: {and: [Ana, Ben], max_members: null}, text: "Ana and Ben"}
  - {plan: {and: [Ana, Ben], max_members: 0}, error: [max_members, integer]}
  - {plan: {and: [{verb: rain}, {verb: snow}], max_members: 1}, error: [max_members, noun phrases]}
