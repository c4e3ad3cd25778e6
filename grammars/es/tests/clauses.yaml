bare values:
  - {plan: {verb: dormir, agent: un perro, location: en el jardín, duration: dos horas}, text: Un perro duerme en el jardín durante dos horas.}
  - {plan: {carrier: criterios, attribute: {adjective: estricto, than: el año pasado}}, text: Los criterios son más estrictos que el año pasado.}
  - {plan: {noun: máquinas, count: 1}, text: una máquina}
  - {plan: {verb: persiguió, agent: perro, patient: gato}, error: [persiguió, perseguir]}
  - {plan: {verb: hablar, agent: mi hermana, recipient: el vecino, location: la casa de Ana}, text: Mi hermana habla al vecino en la casa de Ana.}
  - {plan: {carrier: caballos, attribute: blanca}, text: Los caballos son blancos.}
  - {plan: {carrier: yo, attribute: cansada}, text: Estoy cansada.}
  - {plan: {verb: vivir, agent: él, location: en España}, text: Vive en España.}
  - {plan: {verb: comprar, agent: Ana, patient: unas manzanas}, text: Ana compra unas manzanas.}
  - {plan: {verb: comprar, agent: Ana, patient: tres manzanas}, text: Ana compra tres manzanas.}
  - {plan: {verb: ver, agent: Ana, patient: un niño}, text: Ana ve a un niño.}
  - {plan: {verb: tener, agent: Ana, patient: un hijo}, text: Ana tiene un hijo.}
  - {plan: {verb: ir, agent: Ana, destination: casa, time: mañana}, text: Ana va a casa mañana.}
  - {plan: {verb: venir, agent: Ana, source: Madrid, time: lunes}, text: Ana viene de Madrid el lunes.}
  - {plan: {carrier: Ana, attribute: médico}, text: Ana es médica.}
  - {plan: {carrier: {and: [Ana, Eva]}, attribute: profesor}, text: Ana y Eva son profesoras.}
  - {plan: {carrier: ballena, attribute: mamífero}, text: La ballena es el mamífero.}
  - {plan: {verb: trabajar, agent: Ana, manner: cuidado}, text: Ana trabaja con cuidado.}
  - {plan: {verb: vivir, agent: Ana, manner: solo}, text: Ana vive sola.}

participants:
  - {plan: {verb: perseguir, agent: María, patient: mono}, text: María persigue al mono.}
  - {plan: {verb: entregar, agent: ella, theme: borrador, recipient: editor}, text: Entrega el borrador al editor.}
  - {plan: {verb: asustar, experiencer: yo, stimulus: ellos}, text: Me asustan.}
  - {plan: {verb: asustar, experiencer: Ana, stimulus: ruido}, text: El ruido asusta a Ana.}
  - {plan: {verb: poseer, possessor: granjero, theme: campo}, text: El granjero posee el campo.}
  - {plan: {verb: pertenecer, possessor: granjero, theme: campo}, text: El campo pertenece al granjero.}
  - {plan: {carrier: carretera, attribute: helado}, text: La carretera está helada.}
  - {plan: {carrier: bici, possessor: Ana}, text: La bici es de Ana.}
  - {plan: {carrier: bici, possessor: yo}, text: La bici es mía.}
  - {plan: {carrier: maleta, attribute: {possessor: yo}}, text: La maleta es la mía.}
  - {plan: {verb: decir, agent: Ana, content: {verb: llover, tense: past}}, text: Ana dice que llovió.}
  - {plan: {attribute: fácil, content: {verb: abrir, patient: tapa}}, text: Es fácil abrir la tapa.}
  - {plan: {attribute: importante, content: {verb: venir, agent: tú}}, text: Es importante que vengas.}
  - {plan: {attribute: evidente, content: {verb: llover}}, text: Es evidente que llueve.}
  - {plan: {existential: true, theme: {noun: gato, count: 2}, tense: imperfect, location: jardín}, text: Había dos gatos en el jardín.}
  - {plan: {existential: true, theme: problema, perfect: true}, text: Ha habido un problema.}
  - {plan: {existential: true, theme: {noun: problema, number: plural}, modal: poder}, text: Puede haber problemas.}
  - {plan: {existential: true, theme: nadie}, text: No hay nadie.}
  - {plan: {verb: haber, theme: agua, polarity: negative}, text: No hay agua.}
  - {plan: {verb: abrir, patient: puerta}, text: La puerta se abre.}
  - {plan: {verb: comer, patient: hueso}, text: El hueso se come.}
  - {plan: {verb: enviar, patient: pedido, tense: past, time: ayer}, text: El pedido se envió ayer.}
  - {plan: {verb: enviar, theme: factura, recipient: cliente, tense: past}, text: Se envió la factura al cliente.}
  - {plan: {verb: detener, patient: ladrón, tense: past}, text: Se detuvo al ladrón.}
  - {plan: {verb: invitar, patient: ella, tense: past}, text: Se le invitó.}
  - {plan: {verb: invitar, patient: yo, tense: past}, text: Se me invitó.}
  - {plan: {verb: informar, recipient: cliente, theme: retraso}, text: Se informa al cliente del retraso.}
  - {plan: {verb: decir, content: {verb: llover}}, text: Se dice que llueve.}
  - {plan: {verb: vender, patient: casa, modal: poder}, text: La casa se puede vender.}
  - {plan: {verb: quedar, theme: {noun: plaza, count: 2}}, text: Quedan dos plazas.}
  - {plan: {verb: parecer, content: {verb: llover}}, text: Parece que llueve.}
  - {plan: {verb: parecer, carrier: Ana, experiencer: yo, attribute: cansado}, text: Ana me parece cansada.}
  - {plan: {verb: hacer, patient: {value: 20, unit: celsius, style: short}}, text: "Hace 20\u00a0°C."}
  - {plan: {verb: hacer frío, time: hoy}, text: Hace frío hoy.}
  - {plan: {verb: doler, experiencer: Ana, stimulus: cabeza}, text: A Ana le duele la cabeza.}
  - {plan: {verb: gustar, experiencer: nadie, stimulus: café}, text: A nadie le gusta el café.}
  - {plan: {verb: gustar, experiencer: {pronoun: yo, stressed: true}, stimulus: café, polarity: negative}, text: A mí no me gusta el café.}
  - {plan: {verb: gustar, experiencer: Ana, ask: stimulus}, text: "¿Qué le gusta a Ana?"}
  - {plan: {verb: gustar, stimulus: café, ask: experiencer}, text: "¿A quién le gusta el café?"}
  - {plan: {verb: gustar, experiencer: yo, stimulus: tú}, text: Me gustas.}
  - {plan: {verb: gustar, experiencer: {and: [Ana, yo]}, stimulus: {verb: nadar}}, text: A Ana y a mí nos gusta nadar.}
  - {plan: {verb: gustar, experiencer: yo, tense: conditional, content: {verb: venir, agent: tú}}, text: Me gustaría que vinieras.}
  - {plan: {verb: recibir, recipient: Ana, theme: paquete}, text: Ana recibe el paquete.}
  - {plan: {verb: pensar, agent: yo, patient: tú}, text: Pienso en ti.}
  - {plan: {verb: depender, agent: precio, patient: ella}, text: El precio depende de ella.}
  - {plan: {verb: darse cuenta, agent: yo, content: {verb: llover}}, text: Me doy cuenta de que llueve.}
  - {plan: {verb: arreglárselas, agent: nosotros}, text: Nos las arreglamos.}
  - {plan: {verb: elegir, agent: nosotros, carrier: Ana, attribute: presidente}, text: Elegimos a Ana presidenta.}
  - {plan: {verb: lavarse, agent: Ana, patient: {noun: mano, number: plural}}, text: Ana se lava las manos.}
  - {plan: {verb: lavarse, agent: Ana, patient: ellas}, text: Ana se las lava.}

verb group:
  - {plan: {verb: comer, agent: nosotros, tense: past, perfect: true, progressive: true}, text: Habíamos estado comiendo.}
  - {plan: {verb: nadar, agent: yo, modal: poder, tense: future}, text: Podré nadar.}
  - {plan: {verb: nadar, agent: yo, modal: deber, tense: conditional, perfect: true}, text: Habría debido nadar.}
  - {plan: {verb: salir, agent: ella, modal: deber de, perfect: true}, text: Debe de haber salido.}
  - {plan: {verb: salir, agent: ella, modal: ir a, tense: past}, text: Iba a salir.}
  - {plan: {verb: levantarse, agent: ella, modal: tener que, tense: past}, text: Tuvo que levantarse.}
  - {plan: {verb: leer, agent: ella, modal: seguir, patient: {pronoun: él, human: false}}, text: Sigue leyéndolo.}
  - {plan: {verb: construir, patient: casa, voice: passive, progressive: true}, text: La casa está siendo construida.}
  - {plan: {verb: construir, patient: casa, progressive: true}, text: La casa se está construyendo.}
  - plan: {verb: construir, patient: {noun: casa, number: plural}, voice: passive, perfect: true, modal: poder}
    text: Las casas pueden haber sido construidas.
  - {plan: {verb: saber, agent: yo, modifier: realmente}, text: Sé realmente.}
  - {plan: {verb: llegar, agent: tren, perfect: true, modifier: ya}, text: El tren ya ha llegado.}
  - {plan: {verb: venir, agent: Ana, modifier: también, polarity: negative}, text: Ana tampoco viene.}
  - {plan: {verb: venir, agent: Ana, frequency: nunca}, text: Ana nunca viene.}
  - {plan: {verb: venir, agent: Ana, frequency: siempre, polarity: negative}, text: Ana no viene siempre.}
  - {plan: {verb: venir, agent: nadie}, text: Nadie viene.}
  - {plan: {verb: venir, agent: {noun: tren, determiner: ningún}}, text: Ningún tren viene.}
  - {plan: {verb: querer, agent: yo, content: {verb: ver, patient: nadie}}, text: No quiero ver a nadie.}
  - {plan: {verb: decir, agent: nadie, patient: nada, frequency: nunca}, text: Nadie dice nada nunca.}
  - {plan: {verb: salir, agent: yo, manner: {verb: decir, patient: nada, preposition: sin}}, text: Salgo sin decir nada.}
  - {plan: {verb: venir, agent: nadie, mood: interrogative}, text: "¿No viene nadie?"}

voice and order:
  - {plan: {verb: perseguir, agent: María, patient: mono, focus: patient}, text: El mono es perseguido por María.}
  - {plan: {verb: leer, patient: libro, manner: bien, voice: middle}, text: El libro se lee bien.}
  - {plan: {verb: dar, agent: yo, theme: pluma, recipient: Ana, voice: passive}, text: La pluma es dada a Ana por mí.}
  - {plan: {verb: salir, agent: nosotros, time: mediodía, front: time}, text: "Al mediodía, salimos."}
  - {plan: {verb: leer, agent: yo, patient: carta, front: patient}, text: La carta la leo.}
  - {plan: {verb: dar, agent: yo, theme: libro, recipient: profesor, front: recipient}, text: Al profesor le doy el libro.}
  - {plan: {verb: cantar, agent: Ana, tense: past, cleft: agent}, text: Fue Ana quien cantó.}
  - {plan: {verb: ver, agent: yo, patient: Ana, cleft: patient}, text: Es a Ana a quien veo.}
  - {plan: {verb: comprar, agent: Ana, patient: libro, cleft: patient}, text: Es el libro lo que Ana compra.}
  - {plan: {verb: vivir, agent: Ana, location: Madrid, cleft: location}, text: Es en Madrid donde Ana vive.}
  - {plan: {verb: salir, agent: Ana, time: hoy, cleft: time}, text: Es hoy cuando Ana sale.}
  - {plan: {verb: ver, agent: yo, patient: tú, cleft: patient}, text: Es a ti a quien veo.}
  - {plan: {carrier: llaves, location: cajón, front: location, subject_last: true}, text: En el cajón están las llaves.}
  - {plan: {verb: decir, agent: Ana, content: {verb: llover}, front: content, subject_last: true}, text: "Llueve, dice Ana."}
  - plan: {verb: probar, patient: sistema, voice: passive, perfect: true, modifier: {adverb: completamente, placement: before_verb}}
    text: El sistema ha sido completamente probado.
  - plan: {verb: ir, agent: Ana, perfect: true, concession: {noun: lluvia, comma: true, placement: after_subject}}
    text: "Ana, a pesar de la lluvia, ha ido."
  - plan: {verb: subir, agent: precios, adjunct: {verb: decir, agent: Ana, preposition: none, comma: true, subject_last: true, placement: after_subject}}
    text: "Los precios, dice Ana, suben."
  - {plan: {verb: vender, agent: Ana, tense: past, patient: casa, time: {year: 2020, placement: after_verb}}, text: Ana vendió en 2020 la casa.}

questions and commands:
  - {plan: {verb: cantar, agent: Ana, mood: interrogative}, text: "¿Canta Ana?"}
  - {plan: {carrier: niña, attribute: cansado, mood: interrogative}, text: "¿La niña está cansada?"}
  - {plan: {verb: salir, agent: tú, ask: reason}, text: "¿Por qué sales?"}
  - {plan: {verb: vender, agent: nosotros, theme: vaca, ask: theme.count}, text: "¿Cuántas vacas vendemos?"}
  - {plan: {verb: beber, agent: tú, theme: agua, ask: theme.count}, text: "¿Cuánta agua bebes?"}
  - {plan: {verb: vender, agent: nosotros, theme: {noun: vaca, determiner: qué}, ask: theme}, text: "¿Qué vaca vendemos?"}
  - {plan: {verb: querer, agent: tú, theme: {determiner: cuál}, ask: theme}, text: "¿Cuál quieres?"}
  - {plan: {verb: ver, agent: Ana, patient: {human: true}, ask: patient}, text: "¿A quién ve Ana?"}
  - {plan: {verb: cantar, ask: agent}, text: "¿Quién canta?"}
  - {plan: {verb: dar, agent: Ana, theme: libro, ask: recipient}, text: "¿A quién da Ana el libro?"}
  - {plan: {verb: cortar, agent: yo, patient: pan, ask: instrument}, text: "¿Con qué corto el pan?"}
  - {plan: {verb: creer, agent: tú, content: {verb: ganar}, ask: content.agent}, text: "¿Quién crees que gana?"}
  - {plan: {verb: saber, agent: yo, content: {verb: ganar, ask: agent}}, text: Sé quién gana.}
  - {plan: {verb: saber, agent: yo, polarity: negative, content: {verb: hacer, ask: patient}}, text: No sé qué hacer.}
  - {plan: {verb: preguntar, agent: Ana, content: {verb: llover, mood: interrogative}}, text: Ana pregunta si llueve.}
  - {plan: {carrier: estación, ask: location}, text: "¿Dónde está la estación?"}
  - {plan: {verb: ir, agent: tú, ask: destination}, text: "¿Adónde vas?"}
  - {plan: {verb: llamarse, agent: tú, ask: attribute}, text: "¿Cómo te llamas?"}
  - {plan: {verb: costar, agent: libro, ask: patient}, text: "¿Cuánto cuesta el libro?"}
  - {plan: {carrier: Ana, ask: attribute}, text: "¿Quién es Ana?"}
  - {plan: {verb: leer, agent: tú, patient: libro, ask: patient.possessor}, text: "¿El libro de quién lees?"}
  - {plan: {verb: venir, agent: tú, mood: interrogative, condition: {verb: llover}, front: condition}, text: "Si llueve, ¿vienes?"}
  - {plan: {agent: Ana, mood: interrogative, and: [{verb: cantar}, {verb: bailar}]}, text: "¿Ana canta y baila?"}
  - {plan: {verb: cerrar, patient: puerta, mood: imperative}, text: Cierra la puerta.}
  - {plan: {verb: cerrar, patient: puerta, mood: imperative, formal: true}, text: Cierre la puerta.}
  - {plan: {verb: sentarse, agent: usted, mood: imperative}, text: Siéntese.}
  - {plan: {verb: sentarse, agent: vosotros, mood: imperative}, text: Sentaos.}
  - {plan: {verb: irse, agent: nosotros, mood: imperative}, text: Vámonos.}
  - {plan: {verb: decir, theme: {pronoun: él, human: false}, recipient: ella, mood: imperative, polarity: negative}, text: No se lo digas.}
  - {plan: {verb: venir, agent: Ana, mood: imperative}, text: "Ana, ven."}
  - {plan: {verb: decir, patient: nada, mood: imperative}, text: No digas nada.}
  - {plan: {verb: tener, agent: Ana, theme: casa, exclaim: theme}, text: "¡Qué casa tiene Ana!"}
  - {plan: {verb: correr, agent: Ana, manner: rápido, exclaim: manner}, text: "¡Qué rápido corre Ana!"}
  - {plan: {verb: llover, mood: exclamative}, text: "¡Llueve!"}
  - {plan: {verb: tener, agent: usted, theme: {noun: mensaje, count: 3}}, text: Tiene tres mensajes.}
  - plan: {verb: tener, agent: {pronoun: usted, stressed: true}, theme: {noun: mensaje, count: 3}, mood: interrogative}
    text: "¿Tiene usted tres mensajes?"
  - {plan: {verb: llamarse, agent: {pronoun: personal, person: 2, formal: true}, attribute: Ana}, text: Se llama Ana.}
  - {plan: {verb: enviar, agent: nosotros, theme: {noun: pedido, possessor: usted}, recipient: usted}, text: Le enviamos su pedido.}
  - {plan: {verb: ir, agent: yo, accompaniment: {pronoun: tú, formal: true}}, text: Voy con usted.}
  - {plan: {verb: ir, agent: yo, accompaniment: tú}, text: Voy contigo.}

embedded clauses:
  - {plan: {verb: convencer, agent: nosotros, patient: él, content: {verb: quedarse}}, text: Lo convencemos de quedarse.}
  - {plan: {verb: obligar, agent: nosotros, patient: Ana, content: {verb: quedarse}}, text: Obligamos a Ana a quedarse.}
  - {plan: {verb: permitir, agent: nosotros, recipient: Ana, content: {verb: salir}}, text: Le permitimos a Ana salir.}
  - plan: {verb: pedir, agent: Ana, tense: past, recipient: {noun: niño, number: plural}, content: {verb: callarse}}
    text: Ana pidió a los niños que se callaran.
  - {plan: {verb: decir, agent: Ana, recipient: yo, content: {verb: venir, mood: imperative}}, text: Ana me dice que venga.}
  - {plan: {verb: prometer, agent: Ana, recipient: yo, content: {verb: venir}}, text: Ana me promete venir.}
  - {plan: {verb: lamentar, agent: nosotros, content: {verb: irse, tense: past}}, text: Lamentamos habernos ido.}
  - {plan: {verb: intentar, agent: {noun: gato, id: c}, content: {verb: lavar, patient: {id: c}}}, text: El gato intenta lavarse.}
  - {plan: {verb: querer, tense: imperfect, agent: yo, content: {verb: venir, agent: tú}}, text: Quería que vinieras.}
  - {plan: {verb: querer, tense: past, agent: yo, subjunctive_ending: se, content: {verb: venir, agent: tú}}, text: Quise que vinieses.}
  - {plan: {verb: querer, agent: yo, patient: Ana, content: {verb: venir}}, text: Quiero que Ana venga.}
  - {plan: {verb: dudar, agent: yo, content: {verb: llegar, agent: Ana, tense: past}}, text: Dudo que Ana haya llegado.}
  - {plan: {verb: creer, agent: yo, polarity: negative, content: {verb: llover}}, text: No creo que llueva.}
  - {plan: {verb: empezar, content: {verb: llover}}, text: Empieza a llover.}
  - {plan: {verb: hacer, agent: yo, content: {verb: reír, agent: ella}}, text: La hago reír.}
  - {plan: {verb: dejar, agent: yo, content: {verb: salir, agent: Ana}}, text: Dejo a Ana salir.}
  - {plan: {verb: exigir, agent: yo, content: {verb: firmar, patient: contrato, voice: passive}}, text: Exijo que el contrato sea firmado.}
  - {plan: {verb: decir, agent: Ana, content: {verb: llover, quote: true}}, text: "Ana dice: «Llueve»."}
  - {plan: {verb: preguntar, agent: Ana, content: {verb: llover, quote: true, mood: interrogative}}, text: "Ana pregunta: «¿Llueve?»."}
  - plan: {verb: preguntar, agent: Ana, front: content, content: {verb: llover, quote: true, mood: interrogative}}
    text: "«¿Llueve?», pregunta Ana."
  - plan: {verb: decir, agent: Ana, content: {verb: decir, agent: Juan, quote: true, content: {verb: llover, quote: true}}}
    text: "Ana dice: «Juan dice: “Llueve”»."
  - {plan: {verb: salir, agent: yo, tense: conditional, condition: {verb: poder, agent: yo}}, text: Saldría si pudiera.}
  - plan: {verb: salir, agent: yo, tense: conditional, perfect: true, condition: {verb: llover, tense: past, perfect: true}}
    text: Habría salido si hubiera llovido.
  - {plan: {verb: salir, agent: yo, tense: future, condition: {verb: llover, tense: future}}, text: Saldré si llueve.}
  - {plan: {verb: salir, agent: yo, tense: past, time: {verb: llover, preposition: antes de}}, text: Salí antes de que lloviera.}
  - {plan: {verb: salir, agent: yo, time: {verb: comer, preposition: después de}}, text: Salgo después de comer.}
  - {plan: {verb: hablar, agent: yo, purpose: {verb: entender, agent: tú}}, text: Hablo para que entiendas.}
  - {plan: {verb: hablar, agent: Ana, comparison: {verb: llover}}, text: Ana habla como si lloviera.}

circumstances:
  - plan: {verb: abrir, agent: nosotros, patient: puerta, manner: suavemente, means: {verb: girar}, instrument: llave}
    text: Abrimos la puerta suavemente girando con la llave.
  - plan: {verb: discutir, agent: yo, accompaniment: Juan, opposition: Eva, matter: plan, beneficiary: Ana}
    text: Discuto con Juan contra Eva del plan para Ana.
  - plan: {verb: caminar, agent: nosotros, direction: norte, distance: {noun: milla, count: 2}, source: molino, path: bosque, destination: lago, location: Gales}
    text: Caminamos hacia el norte dos millas del molino por el bosque al lago en Gales.
  - plan: {verb: subir, agent: precio, tense: past, extent: {value: 12, unit: percent}, source: 50, destination: 56, time: 2024}
    text: "El precio subió un 12\u00a0%, de 50 a 56, en 2024."
  - {plan: {verb: subir, agent: precio, tense: past, extent: {value: 5, currency: EUR}}, text: "El precio subió 5\u00a0€."}
  - plan: {verb: cantar, agent: él, comparison: Ana, perspective: solista, standard: {noun: niño, definite: false}}
    text: Canta como Ana como solista para un niño.
  - plan: {verb: nadar, agent: yo, frequency: a diario, duration: {noun: hora, count: 1}, time: amanecer}
    text: Nado a diario durante una hora al amanecer.
  - {plan: {verb: nadar, agent: yo, frequency: {value: 3, qualifier: semana}}, text: Nado tres veces por semana.}
  - {plan: {verb: nadar, agent: yo, frequency: 1}, text: Nado una vez.}
  - {plan: {verb: correr, agent: yo, reason: {verb: llover}}, text: Corro porque llueve.}
  - {plan: {verb: trabajar, agent: yo, purpose: {verb: ganar}, addition: {verb: nadar}}, text: Trabajo para ganar además de nadar.}
  - {plan: {verb: ir, agent: yo, substitution: Ana, condition: {verb: llover}}, text: Voy en lugar de Ana si llueve.}
  - {plan: {verb: ir, agent: yo, concession: lluvia, concessive_condition: {verb: nevar}}, text: "Voy a pesar de la lluvia, incluso si nieva."}
  - {plan: {verb: ir, agent: todos, inclusion: Ana, exception: yo}, text: "Todos van, incluso Ana, excepto yo."}
  - {plan: {verb: ir, agent: yo, contrast: Juan, co_event: {verb: sonreír}}, text: "Voy, a diferencia de Juan, sonriendo."}
  - {plan: {verb: llover, result: {verb: quedarse, agent: nosotros}}, text: "Llueve, de modo que nos quedamos."}
  - {plan: {verb: reunirse, agent: nosotros, time: lunes, adjunct: {noun: mediodía, as: time}}, text: Nos reunimos el lunes al mediodía.}
  - {plan: {verb: ir, agent: yo, time: {noun: amanecer, preposition: antes de, limiter: justo}}, text: Voy justo antes del amanecer.}
  - plan: {verb: ir, agent: yo, time: {noun: amanecer, preposition: antes de, measure: {noun: hora, count: 2}}}
    text: Voy dos horas antes del amanecer.
  - {plan: {verb: quedarse, agent: nosotros, connective: sin embargo}, text: "Sin embargo, nos quedamos."}
  - {plan: {verb: esperar, agent: nosotros, location: aeropuerto, time: tormenta}, text: Esperamos en el aeropuerto durante la tormenta.}
  - {plan: {verb: ganar, agent: Sevilla, manner: {won: 3, lost: 1}, location: casa, time: T3}, text: "Sevilla gana 3-1 en casa en el T3."}
  - {plan: {verb: ir, agent: nosotros, means: tren, time: {noun: día, count: 3}}, text: Vamos en tren dentro de tres días.}
  - {plan: {verb: pagar, agent: nosotros, tense: past, time: {noun: día, count: 3, preposition: hace}}, text: Pagamos hace tres días.}
  - {plan: {verb: pagar, agent: nosotros, time: {noun: día, count: 3, preposition: después}}, text: Pagamos tres días después.}
  - {plan: {verb: pagar, agent: nosotros, time: {noun: semana, describer: próximo}}, text: Pagamos la próxima semana.}
  - {plan: {verb: pagar, agent: nosotros, time: {noun: lunes, postdeterminer: pasado}}, text: Pagamos el lunes pasado.}
  - plan: {verb: pagar, agent: nosotros, time: {or: [martes, abril, medianoche, noche]}}
    text: "Pagamos el martes, en abril, a medianoche o por la noche."
  - {plan: {verb: abrir, agent: nosotros, exception: {name: Ceuta, preposition: en}}, text: "Abrimos, excepto en Ceuta."}
  - {plan: {verb: parar, agent: nosotros, condition: {adjective: necesario}}, text: Paramos si es necesario.}
  - {plan: {noun: resultado, qualifier: {value: 2019, preposition: desde}}, text: el resultado desde 2019}
  - {plan: {verb: entrar, agent: Ana, destination: sala}, text: Ana entra en la sala.}
  - {plan: {verb: viajar, agent: Ana, source: Reino Unido, destination: India}, text: Ana viaja del Reino Unido a la India.}
  - {plan: {verb: trabajar, agent: Ana, duration: {noun: día, quantifier: todo}}, text: Ana trabaja todo el día.}
  - {plan: {verb: trabajar, agent: Ana, frequency: {noun: día, quantifier: todo}}, text: Ana trabaja todos los días.}
  - {plan: {verb: trabajar, agent: Ana, frequency: {noun: día, determiner: cada, count: 3}}, text: Ana trabaja cada tres días.}
  - {plan: {carrier: hotel, location: {value: 500, unit: meter, qualifier: estación}}, text: El hotel está a 500 metros de la estación.}
