resource: playground

# Model-labelled. Each example is named for what it teaches.
plans:
  Who does what:
    plan: {verb: geben, agent: Anna, theme: Buch, recipient: Lehrer}
    text: Anna gibt dem Lehrer das Buch.
  The verb comes second:
    plan: {verb: ankommen, agent: Zug, time: heute, front: time}
    text: Heute kommt der Zug an.
  Case and declension:
    plan: {verb: helfen, agent: wir, patient: {noun: Kind, describer: klein, definite: false}}
    text: Wir helfen einem kleinen Kind.
  Negation:
    plan: {verb: haben, agent: er, theme: {noun: Hund, definite: false}, polarity: negative}
    text: Er hat keinen Hund.
  Lists:
    plan: {verb: singen, agent: {and: [Anna, Ben, Maria]}}
    text: Anna, Ben und Maria singen.
  Counts and dates:
    plan: {verb: verkaufen, agent: wir, theme: {noun: Haus, count: 3}, time: 2024-03-05, perfect: true}
    text: Wir haben am 5. März 2024 drei Häuser verkauft.
  The passive:
    plan: {verb: unterschreiben, agent: Direktor, patient: Brief, tense: past, voice: passive}
    text: Der Brief wurde vom Direktor unterschrieben.
  A question:
    plan: {verb: warten, agent: du, ask: patient}
    text: "Worauf wartest du?"
  A command:
    plan: {verb: aufmachen, patient: Tür, mood: imperative, formal: true}
    text: Machen Sie die Tür auf.
  A subordinate clause:
    plan: {verb: bleiben, agent: wir, reason: {verb: regnen}, front: reason}
    text: "Weil es regnet, bleiben wir."
  A relative clause:
    plan: {noun: Mann, qualifier: {verb: helfen, agent: ich, perfect: true, gap: patient}}
    text: "der Mann, dem ich geholfen habe"
  Emphasis and links:
    plan:
      verb: lesen
      mood: imperative
      patient: {noun: Anleitung, link: "https://example.org/guide"}
      time: {adverb: morgen, emphasis: true}
    text: Lies die Anleitung morgen.

templates:
  Case and contraction:
    template: |
      Wir fahren zu {{ np(ziel) }}.
    data: [{ziel: Bahnhof}, {ziel: Schule}]
    text: |-
      Wir fahren zum Bahnhof.
      Wir fahren zur Schule.
  Agreement with a count:
    template: |
      {{ np("Bestellung", count=anzahl) }} {{ "sein"|verb(anzahl) }} unterwegs.
    data: [{anzahl: 1}, {anzahl: 3}]
    text: |-
      Eine Bestellung ist unterwegs.
      Drei Bestellungen sind unterwegs.
