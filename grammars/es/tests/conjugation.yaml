# The forms of verbs, and their spelling with clitics.

present:
  - {plan: {verb: hablar, agent: yo}, text: Hablo.}
  - {plan: {verb: vivir, agent: vosotros}, text: Vivís.}
  - {plan: {verb: pensar, agent: tú}, text: Piensas.}
  - {plan: {verb: pensar, agent: nosotros}, text: Pensamos.}
  - {plan: {verb: jugar, agent: ellos}, text: Juegan.}
  - {plan: {verb: oler, agent: él}, text: Huele.}
  - {plan: {verb: seguir, agent: yo}, text: Sigo.}
  - {plan: {verb: elegir, agent: yo}, text: Elijo.}
  - {plan: {verb: conocer, agent: yo}, text: Conozco.}
  - {plan: {verb: vencer, agent: yo}, text: Venzo.}
  - {plan: {verb: torcer, agent: yo}, text: Tuerzo.}
  - {plan: {verb: cocer, agent: yo}, text: Cuezo.}
  - {plan: {verb: construir, agent: él}, text: Construye.}
  - {plan: {verb: enviar, agent: él}, text: Envía.}
  - {plan: {verb: cambiar, agent: él}, text: Cambia.}
  - {plan: {verb: actuar, agent: él}, text: Actúa.}
  - {plan: {verb: averiguar, agent: él}, text: Averigua.}
  - {plan: {verb: prohibir, agent: él}, text: Prohíbe.}
  - {plan: {verb: avergonzar, agent: él}, text: Avergüenza.}
  - {plan: {verb: adquirir, agent: él}, text: Adquiere.}
  - {plan: {verb: errar, agent: él}, text: Yerra.}
  - {plan: {verb: oír, agent: yo}, text: Oigo.}
  - {plan: {verb: oír, agent: nosotros}, text: Oímos.}
  - {plan: {verb: sonreír, agent: él}, text: Sonríe.}
  - {plan: {verb: caber, agent: yo}, text: Quepo.}
  - {plan: {verb: saber, agent: yo}, text: Sé.}
  - {plan: {verb: prever, agent: él}, text: Prevé.}
  - {plan: {verb: mantener, agent: yo}, text: Mantengo.}
  - {plan: {verb: ser, agent: vosotros}, text: Sois.}
  - {plan: {verb: estar, agent: ellos}, text: Están.}
  - {plan: {verb: ir, agent: yo}, text: Voy.}
  - {plan: {verb: tener, agent: usted}, text: Tiene.}
  - {plan: {verb: decir, agent: ustedes}, text: Dicen.}
  - {plan: {verb: autoevaluar, agent: él}, text: Autoevalúa.}
  - {plan: {verb: sobrecalentar, agent: él}, text: Sobrecalienta.}

preterite:
  - {plan: {verb: buscar, agent: yo, tense: past}, text: Busqué.}
  - {plan: {verb: llegar, agent: yo, tense: past}, text: Llegué.}
  - {plan: {verb: empezar, agent: yo, tense: past}, text: Empecé.}
  - {plan: {verb: averiguar, agent: yo, tense: past}, text: Averigüé.}
  - {plan: {verb: leer, agent: él, tense: past}, text: Leyó.}
  - {plan: {verb: leer, agent: tú, tense: past}, text: Leíste.}
  - {plan: {verb: dormir, agent: ellos, tense: past}, text: Durmieron.}
  - {plan: {verb: sentir, agent: él, tense: past}, text: Sintió.}
  - {plan: {verb: reñir, agent: él, tense: past}, text: Riñó.}
  - {plan: {verb: reír, agent: él, tense: past}, text: Rio.}
  - {plan: {verb: sonreír, agent: él, tense: past}, text: Sonrió.}
  - {plan: {verb: guiar, agent: él, tense: past}, text: Guio.}
  - {plan: {verb: huir, agent: yo, tense: past}, text: Hui.}
  - {plan: {verb: hacer, agent: él, tense: past}, text: Hizo.}
  - {plan: {verb: rehacer, agent: yo, tense: past}, text: Rehíce.}
  - {plan: {verb: satisfacer, agent: él, tense: past}, text: Satisfizo.}
  - {plan: {verb: conducir, agent: ellos, tense: past}, text: Condujeron.}
  - {plan: {verb: atraer, agent: ellos, tense: past}, text: Atrajeron.}
  - {plan: {verb: proponer, agent: nosotros, tense: past}, text: Propusimos.}
  - {plan: {verb: andar, agent: yo, tense: past}, text: Anduve.}
  - {plan: {verb: dar, agent: él, tense: past}, text: Dio.}
  - {plan: {verb: ver, agent: yo, tense: past}, text: Vi.}
  - {plan: {verb: ir, agent: ellos, tense: past}, text: Fueron.}
  - {plan: {verb: convenir, agent: él, tense: past}, text: Convino.}

imperfect:
  - {plan: {verb: levantarse, agent: nosotros, tense: imperfect}, text: Nos levantábamos.}
  - {plan: {verb: ir, agent: nosotros, tense: imperfect}, text: Íbamos.}
  - {plan: {verb: ser, agent: tú, tense: imperfect}, text: Eras.}
  - {plan: {verb: ver, agent: yo, tense: imperfect}, text: Veía.}

future:
  - {plan: {verb: salir, agent: yo, tense: future}, text: Saldré.}
  - {plan: {verb: poder, agent: él, tense: future}, text: Podrá.}
  - {plan: {verb: hacer, agent: nosotros, tense: future}, text: Haremos.}
  - {plan: {verb: decir, agent: ellos, tense: future}, text: Dirán.}
  - {plan: {verb: bendecir, agent: él, tense: future}, text: Bendecirá.}
  - {plan: {verb: oír, agent: yo, tense: future}, text: Oiré.}

conditional:
  - {plan: {verb: querer, agent: yo, tense: conditional}, text: Querría.}
  - {plan: {verb: venir, agent: vosotros, tense: conditional}, text: Vendríais.}

participles:
  - {plan: {verb: escribir, agent: yo, perfect: true}, text: He escrito.}
  - {plan: {verb: devolver, agent: tú, perfect: true}, text: Has devuelto.}
  - {plan: {verb: componer, agent: él, perfect: true}, text: Ha compuesto.}
  - {plan: {verb: abrir, agent: nosotros, perfect: true}, text: Hemos abierto.}
  - {plan: {verb: leer, agent: vosotros, perfect: true}, text: Habéis leído.}
  - {plan: {verb: corromper, agent: ellos, perfect: true}, text: Han corrompido.}
  - {plan: {verb: prever, agent: yo, perfect: true}, text: He previsto.}
  - {plan: {verb: deshacer, agent: yo, perfect: true}, text: He deshecho.}
  - {plan: {verb: ir, agent: yo, perfect: true}, text: He ido.}

gerunds:
  - {plan: {verb: leer, agent: yo, progressive: true}, text: Estoy leyendo.}
  - {plan: {verb: pedir, agent: tú, progressive: true}, text: Estás pidiendo.}
  - {plan: {verb: morir, agent: él, progressive: true}, text: Está muriendo.}
  - {plan: {verb: ir, agent: yo, progressive: true}, text: Estoy yendo.}

subjunctives:
  - {plan: {verb: querer, agent: yo, content: {verb: venir, agent: tú}}, text: Quiero que vengas.}
  - {plan: {verb: querer, agent: yo, content: {verb: dormir, agent: vosotros}}, text: Quiero que durmáis.}
  - {plan: {verb: querer, agent: yo, content: {verb: jugar, agent: ellos}}, text: Quiero que jueguen.}
  - {plan: {verb: querer, agent: yo, content: {verb: ir, agent: nosotros}}, text: Quiero que vayamos.}
  - {plan: {verb: insistir, agent: yo, content: {verb: venir, agent: él, preposition: en}}, text: Insisto en que viene.}
  - {plan: {verb: pedir, tense: past, agent: él, content: {verb: venir, agent: nosotros}}, text: Pidió que viniéramos.}
  - {plan: {verb: pedir, tense: past, agent: él, content: {verb: conducir, agent: tú}}, text: Pidió que condujeras.}
  - {plan: {verb: pedir, tense: past, agent: él, content: {verb: parar, agent: nosotros, subjunctive_ending: se}}, text: Pidió que parásemos.}
  - {plan: {verb: hablar, mood: imperative, polarity: negative}, text: No hables.}

imperatives and enclitics:
  - {plan: {verb: salir, mood: imperative}, text: Sal.}
  - {plan: {verb: venir, mood: imperative, agent: ustedes}, text: Vengan.}
  - {plan: {verb: comprar, mood: imperative, theme: {pronoun: él, human: false}}, text: Cómpralo.}
  - {plan: {verb: comprar, mood: imperative, theme: {pronoun: él, human: false}, recipient: yo}, text: Cómpramelo.}
  - {plan: {verb: leer, mood: imperative, theme: {pronoun: él, human: false}}, text: Léelo.}
  - {plan: {verb: cambiar, mood: imperative, theme: {pronoun: él, human: false}}, text: Cámbialo.}
  - {plan: {verb: seguir, mood: imperative, theme: {pronoun: él, human: false}}, text: Síguelo.}
  - {plan: {verb: enviar, mood: imperative, theme: {pronoun: él, human: false}}, text: Envíalo.}
  - {plan: {verb: hacer, mood: imperative, theme: {pronoun: él, human: false}}, text: Hazlo.}
  - {plan: {verb: mantener, mood: imperative, theme: {pronoun: él, human: false}}, text: Mantenlo.}
  - {plan: {verb: decir, mood: imperative, theme: {pronoun: él, human: false}, recipient: yo}, text: Dímelo.}
  - {plan: {verb: dar, mood: imperative, agent: usted, recipient: yo}, text: Deme.}
  - {plan: {verb: dar, mood: imperative, agent: vosotros, theme: {pronoun: él, human: false}, recipient: ellos}, text: Dádselo.}
  - {plan: {verb: decir, mood: imperative, agent: nosotros, theme: {pronoun: él, human: false}, recipient: ella}, text: Digámoselo.}
  - {plan: {verb: darse cuenta, mood: imperative}, text: Date cuenta.}
  - {plan: {verb: levantarse, mood: imperative}, text: Levántate.}
  - {plan: {verb: levantarse, mood: imperative, agent: vosotros}, text: Levantaos.}
  - {plan: {verb: vestirse, mood: imperative, agent: vosotros}, text: Vestíos.}
  - {plan: {verb: irse, mood: imperative, agent: vosotros}, text: Idos.}
  - {plan: {verb: irse, mood: imperative, agent: nosotros}, text: Vámonos.}
  - {plan: {verb: sentarse, mood: imperative, agent: ustedes}, text: Siéntense.}
  - {plan: {verb: dar, progressive: true, agent: yo, theme: {pronoun: él, human: false}, recipient: ella}, text: Estoy dándoselo.}
  - {plan: {verb: dar, modal: poder, agent: yo, theme: {pronoun: él, human: false}, recipient: tú}, text: Puedo dártelo.}
  - {plan: {verb: oír, modal: poder, agent: yo, theme: {pronoun: él, human: false}}, text: Puedo oírlo.}

proclitics:
  - {plan: {verb: dar, agent: yo, theme: {pronoun: él, human: false}, recipient: ella}, text: Se lo doy.}
  - {plan: {verb: dar, agent: yo, theme: {pronoun: ellas, human: false}, recipient: vosotros}, text: Os las doy.}
  - {plan: {verb: escribir, agent: yo, recipient: ustedes}, text: Les escribo.}
  - {plan: {existential: true, theme: {noun: error, count: 2}}, text: Hay dos errores.}

refusals:
  - {plan: {verb: zorb}, error: infinitive}
