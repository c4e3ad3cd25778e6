resource: playground

# Model-labelled. Each example is named for what it teaches.
plans:
  Who does what:
    plan: {verb: hand, agent: she, theme: draft, recipient: editor}
    text: She hands the draft to the editor.
  Past and negative:
    plan: {verb: open, agent: shop, time: yesterday, tense: past, polarity: negative}
    text: The shop did not open yesterday.
  Counts and plurals:
    plan: {verb: wait, agent: {noun: child, count: 3}, location: airport, progressive: true}
    text: Three children are waiting at the airport.
  A, an and the:
    plan: {verb: order, agent: {name: Ana}, patient: {noun: umbrella, definite: false}, tense: past}
    text: Ana ordered an umbrella.
  Describing and comparing:
    plan: {carrier: {noun: road, describer: old}, attribute: {adjective: narrow, than: bridge}}
    text: The old road is narrower than the bridge.
  Lists:
    plan: {verb: sing, agent: {and: [Ana, Ben, Cy]}, serial_comma: true}
    text: Ana, Ben, and Cy sing.
  Percentages and years:
    plan: {verb: rise, agent: revenue, extent: {value: 12, unit: percent}, time: 2024, tense: past}
    text: The revenue rose by 12% in 2024.
  Money and dates:
    plan:
      verb: pay
      agent: we
      theme: {value: 1250.50, currency: EUR}
      time: {date: 2024-03-05, style: full}
      tense: past
    text: We paid €1,250.50 on Tuesday, March 5, 2024.
  The passive:
    plan: {verb: approve, agent: board, patient: budget, tense: past, voice: passive}
    text: The budget was approved by the board.
  A question:
    plan: {verb: sell, agent: we, theme: ticket, tense: past, ask: theme.count}
    text: How many tickets did we sell?
  A command:
    plan: {verb: close, patient: door, mood: imperative}
    text: Close the door.
  Giving a reason:
    plan: {verb: stay, agent: we, location: home, reason: {verb: rain, progressive: true}}
    text: We stay at home because it is raining.
  A relative clause:
    plan:
      verb: arrive
      agent: {noun: parcel, qualifier: {verb: order, agent: you, tense: past, gap: patient}}
      perfect: true
    text: The parcel that you ordered has arrived.
  Pronouns for repeated mentions:
    plan:
      verb: say
      agent: {name: Ana, gender: feminine, id: ana}
      content: {verb: win, agent: {id: ana}, tense: past}
    text: Ana says that she won.
  Emphasis and links:
    plan:
      verb: read
      mood: imperative
      patient: {noun: guide, link: "https://example.org/guide"}
      manner: {adverb: carefully, emphasis: true}
    text: Read the guide carefully.
  A long sentence:
    plan:
      verb: say
      tense: past
      agent: {name: Ana, apposition: {noun: manager, describer: new}}
      content:
        verb: give
        tense: past
        agent: {noun: team, qualifier: {verb: build, patient: bridge, tense: past, gap: agent}}
        theme: {noun: report, count: 3, describer: detailed}
        recipient: {noun: council, classifier: city}
        time: Monday
        reason: {verb: damage, agent: storm, patient: road, tense: past}
    text: >-
      Ana, the new manager, said that the team that built the bridge gave three detailed reports to the
      city council on Monday because the storm damaged the road.

templates:
  Agreement with a count:
    template: |
      {{ customer }} ordered a {{ item|noun }} on {{ placed|date }}.
      {{ np("parcel", count=parcels) }} {{ "be"|verb(parcels) }} on the way.
    data:
      - {customer: Ana, item: umbrella, placed: 2024-03-14, parcels: 1}
      - {customer: Ben, item: lamp, placed: 2024-04-02, parcels: 3}
    text: |-
      Ana ordered an umbrella on March 14, 2024.
      One parcel is on the way.
      Ben ordered a lamp on April 2, 2024.
      Three parcels are on the way.
  Lists and money:
    template: |
      {{ guests|listing }} {{ "owe"|verb(guests) }} {{ total|money("EUR") }}.
    data: {guests: [Ana, Ben, Cy], total: 42.5}
    text: Ana, Ben and Cy owe €42.50.
  A whole clause:
    template: |
      {{ clause("rise" if change > 0 else "fall",
                agent=np(measure), tense="past",
                extent=change|abs|unit("percent")) }}
    data: [{measure: price, change: 4}, {measure: demand, change: -12}]
    text: |-
      The price rose by 4%.
      The demand fell by 12%.
