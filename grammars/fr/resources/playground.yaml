resource: playground

# Model-labelled. Each example is named for what it teaches.
plans:
  Who does what:
    plan: {verb: donner, agent: elle, theme: livre, recipient: voisin}
    text: Elle donne le livre au voisin.
  Past and negative:
    plan: {verb: venir, agent: Marie, tense: past, polarity: negative}
    text: Marie n'est pas venue.
  Gender and number agreement:
    plan: {carrier: {noun: maison, number: plural, describer: petit}, attribute: blanc}
    text: Les petites maisons sont blanches.
  Object pronouns:
    plan: {verb: donner, agent: il, theme: elles, recipient: je, tense: past}
    text: Il me les a données.
  Lists:
    plan: {verb: chanter, agent: {and: [Anne, Paul, Marie]}}
    text: Anne, Paul et Marie chantent.
  Counts and dates:
    plan: {verb: vendre, agent: nous, theme: {noun: journal, count: 3}, time: 2024-03-05, tense: past}
    text: Nous avons vendu trois journaux le 5 mars 2024.
  The passive:
    plan: {verb: signer, agent: directeur, patient: lettre, tense: past, voice: passive}
    text: La lettre a été signée par le directeur.
  A question:
    plan: {verb: partir, agent: train, ask: time, inversion: true}
    text: "Quand le train part-il\u00a0?"
  A command:
    plan: {verb: fermer, patient: porte, mood: imperative}
    text: Ferme la porte.
  The subjunctive:
    plan: {verb: vouloir, agent: je, content: {verb: venir, agent: elle}}
    text: Je veux qu'elle vienne.
  A relative clause:
    plan: {noun: lettre, qualifier: {verb: écrire, agent: je, tense: past, gap: patient}}
    text: la lettre que j'ai écrite
  Emphasis and links:
    plan:
      verb: lire
      mood: imperative
      patient: {noun: guide, gender: masculine, link: "https://example.org/guide"}
      time: {adverb: demain, emphasis: true}
    text: Lis le guide demain.

templates:
  Contraction and elision:
    template: |
      Le prix de {{ np(produit) }} baisse.
    data: [{produit: pain}, {produit: huile}]
    text: |-
      Le prix du pain baisse.
      Le prix de l'huile baisse.
  Agreement with a count:
    template: |
      {{ np("commande", count=nombre) }} {{ "être"|verb(nombre) }} en route.
    data: [{nombre: 1}, {nombre: 3}]
    text: |-
      Une commande est en route.
      Trois commandes sont en route.
