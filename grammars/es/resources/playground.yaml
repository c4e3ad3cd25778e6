resource: playground

# Model-labelled. Each example is named for what it teaches.
plans:
  Who does what:
    plan: {verb: perseguir, agent: perro, patient: pelota}
    text: El perro persigue la pelota.
  Past and negative:
    plan: {verb: ver, agent: yo, patient: profesor, tense: past, polarity: negative}
    text: No vi al profesor.
  Gender and number agreement:
    plan: {carrier: {noun: casa, number: plural, describer: pequeño}, attribute: blanco}
    text: Las casas pequeñas son blancas.
  Object pronouns:
    plan: {verb: dar, agent: yo, theme: {pronoun: él, human: false}, recipient: ella}
    text: Se lo doy.
  Verbs like "gustar":
    plan: {verb: gustar, experiencer: Ana, stimulus: {noun: película, number: plural}}
    text: A Ana le gustan las películas.
  Lists:
    plan: {verb: cantar, agent: {and: [Ana, Pablo, Isabel]}}
    text: Ana, Pablo e Isabel cantan.
  Counts and dates:
    plan: {verb: vender, agent: nosotros, theme: {noun: lápiz, count: 3}, time: 2024-03-05, tense: past}
    text: Vendimos tres lápices el 5 de marzo de 2024.
  The passive:
    plan: {verb: firmar, agent: director, patient: carta, tense: past, voice: passive}
    text: La carta fue firmada por el director.
  A question:
    plan: {verb: salir, agent: tren, ask: time}
    text: ¿Cuándo sale el tren?
  A command:
    plan: {verb: sentarse, mood: imperative, formal: true}
    text: Siéntese.
  The subjunctive:
    plan: {verb: querer, agent: yo, tense: imperfect, content: {verb: venir, agent: tú}}
    text: Quería que vinieras.
  A relative clause:
    plan: {noun: casa, qualifier: {verb: vivir, agent: nosotros, gap: location}}
    text: la casa donde vivimos

templates:
  Contraction:
    template: |
      El precio de {{ np(producto) }} baja.
    data: [{producto: pan}, {producto: leche}]
    text: |-
      El precio del pan baja.
      El precio de la leche baja.
