# Sentences of reports, notices and messages.

sales:
  - {plan: {verb: aceptar, polarity: negative, patient: {noun: cheque, number: plural, determiner: none}}, text: "No se aceptan cheques."}
  - {plan: {verb: llegar, agent: {noun: pedido, number: plural, determiner: none}, tense: past}, text: "Llegaron pedidos."}
  - {plan: {verb: necesitar, agent: empresa, theme: {noun: liquidez, quantifier: más}}, text: "La empresa necesita más liquidez."}
  - {plan: {existential: true, theme: demanda, polarity: negative}, text: "No hay demanda."}
  - {plan: {verb: cerrar, modal: tener que, perfect: true, agent: tienda}, text: "La tienda ha tenido que cerrar."}
  - {plan: {verb: enviar, modal: poder, perfect: true, polarity: negative, patient: factura}, text: "La factura no se ha podido enviar."}
  - {plan: {verb: salir, modal: poder, perfect: true, agent: Ana}, text: "Ana puede haber salido."}
  - {plan: {verb: abrir, agent: nosotros, time: hoy, front: time}, text: "Hoy abrimos."}
  - {plan: {noun: CIF, possessor: empresa}, text: "el CIF de la empresa"}

clinical notes:
  - {plan: {carrier: {noun: prueba, number: plural}, attribute: negativo}, text: "Las pruebas son negativas."}
  - {plan: {verb: costar, experiencer: Ana, content: {verb: respirar}}, text: "A Ana le cuesta respirar."}
  - {plan: {verb: picar, experiencer: yo, stimulus: {noun: ojo, number: plural}}, text: "Me pican los ojos."}
  - {plan: {verb: quedar, experiencer: yo, theme: {noun: dosis, count: 2}}, text: "Me quedan dos dosis."}
  - {plan: {verb: costar, agent: jarabe, theme: {value: 5, currency: EUR}}, text: "El jarabe cuesta 5\u00a0€."}
  - {plan: {verb: tocar, agent: médico, patient: herida}, text: "El médico toca la herida."}
  - {plan: {verb: dormirse, agent: {noun: mano, number: plural}, recipient: yo}, text: "Se me duermen las manos."}
  - {plan: {verb: operar, patient: Ana, voice: passive, tense: past}, text: "Ana fue operada."}
  - {plan: {verb: intervenir, patient: niño, voice: passive, tense: past}, text: "El niño fue intervenido."}
  - {plan: {verb: bajar, agent: dosis, extent: {value: 20, unit: percent, preposition: en}}, text: "La dosis baja en un 20\u00a0%."}
  - {plan: {agent: Ana, but: [{verb: comer}, {verb: vomitar}]}, text: "Ana come, pero vomita."}
  - {plan: {noun: pastilla, fraction: {numerator: 1, denominator: 2}, partitive: false}, text: "media pastilla"}
  - {plan: {noun: vaso, fraction: {numerator: 1, denominator: 2}, definite: false, qualifier: agua}, text: "medio vaso de agua"}
  - {plan: {noun: hora, fraction: {numerator: 3, denominator: 4}, definite: false}, text: "tres cuartos de hora"}
  - {plan: {noun: cura, describer: diario}, text: "la cura diaria"}
  - {plan: {verb: ver, agent: yo, patient: {noun: cura, human: true}}, text: "Veo al cura."}
  - {plan: {noun: recién nacido, gender: feminine, number: plural}, text: "las recién nacidas"}
  - {plan: {noun: broncodilatante}, text: "el broncodilatante"}
  - {plan: {noun: dolor, describer: [intenso, constante, abdominal]}, text: "el dolor abdominal intenso y constante"}
  - {plan: {noun: sala, describer: [amplio, limpio, luminoso]}, text: "la sala amplia, limpia y luminosa"}
  - {plan: {noun: sala, describer: [bueno, amplio, interesante]}, text: "la buena sala amplia e interesante"}
  - {plan: {noun: unidad, describer: [médico, móvil]}, text: "la unidad médica móvil"}
  - {plan: {verb: atender, agent: yo, patient: Okonkwo}, text: "Atiendo a Okonkwo."}
  - {plan: {verb: recetar, agent: yo, patient: Nolotil}, text: "Receto Nolotil."}
  - {plan: {verb: ver, agent: yo, patient: Quiroga}, text: "Veo a Quiroga."}
  - {plan: {verb: decir, agent: médico, content: {verb: mejorar, agent: {pronoun: tú, formal: true}}}, text: "El médico dice que usted mejora."}

shipping:
  - {plan: {verb: sobrar, agent: {noun: plaza, quantifier: mucho}}, text: "Sobran muchas plazas."}
  - {plan: {verb: faltar, agent: firma}, text: "Falta la firma."}
  - {plan: {verb: faltar, agent: alumno, tense: past}, text: "El alumno faltó."}
  - {plan: {verb: cargar, patient: {noun: caja, count: 20}, tense: past}, text: "Se cargaron 20 cajas."}
  - {plan: {verb: informar, agent: nosotros, recipient: usted, theme: retraso}, text: "Le informamos del retraso."}
  - {plan: {verb: llegar, agent: carga, means: {noun: furgoneta, count: 2}}, text: "La carga llega en dos furgonetas."}
  - {plan: {verb: enviar, agent: yo, theme: factura, means: correo electrónico}, text: "Envío la factura por correo electrónico."}
  - {plan: {verb: pagar, agent: yo, means: tarjeta}, text: "Pago con tarjeta."}
  - {plan: {verb: llover, location: {noun: isla, quantifier: todo}}, text: "Llueve en toda la isla."}
  - {plan: {noun: isla, quantifier: todo, number: plural}, text: "todas las islas"}
  - {plan: {verb: decir, agent: Ana, content: {verb: esperar, modal: haber que}}, text: "Ana dice que hay que esperar."}
  - {plan: {verb: esperar, modal: haber que, perfect: true}, text: "Ha habido que esperar."}
  - {plan: {verb: esperar, modal: haber que, agent: Ana}, error: [haber que, subject]}
  - {plan: {noun: semieje}, text: "el semieje"}

sports reports:
  - {plan: {verb: expulsar, agent: árbitro, patient: {noun: central, human: true}}, text: "El árbitro expulsa al central."}
  - {plan: {noun: ancla, human: true, gender: masculine, describer: nuevo}, text: "el ancla nuevo"}
  - {plan: {verb: confiar, agent: club, content: {verb: ganar, agent: equipo}}, text: "El club confía en que el equipo gane."}
  - {plan: {noun: equipo, qualifier: ciudad}, text: "el equipo de la ciudad"}
  - {plan: {noun: equipo, qualifier: médico, definite: false}, text: "un equipo de médicos"}
  - {plan: {verb: jugar, agent: Ana, modifier: puede que}, text: "Puede que Ana juegue."}
  - {plan: {verb: ganar, agent: equipo, modifier: ojalá}, text: "Ojalá el equipo gane."}
  - {plan: {verb: llover, modifier: quizá, form: subjunctive}, text: "Quizá llueva."}
  - {plan: {verb: pedir, agent: entrenador, theme: {noun: calma, determiner: none}, ask: reason}, text: "¿Por qué pide calma el entrenador?"}
  - {plan: {carrier: campo, attribute: listo, tense: future, ask: time}, text: "¿Cuándo estará listo el campo?"}
  - {plan: {verb: marcar, agent: Ana, tense: past, time: {noun: parte, ordinal: 2}}, text: "Ana marcó en la segunda parte."}
  - {plan: {noun: derbi}, text: "el derbi"}
  - {plan: {noun: informacion}, text: "la información"}
  - {plan: {noun: region, count: 2}, text: "dos regiones"}
  - {plan: {noun: dia, count: 1}, text: "un día"}

monitoring:
  - {plan: {noun: consumo, classifier: RAM}, text: "el consumo de RAM"}
  - {plan: {noun: puerto, classifier: USB}, text: "el puerto USB"}
  - {plan: {noun: memoria, count: {value: 8, unit: GB}}, text: "8\u00a0GB de memoria"}
  - {plan: {value: 8, unit: GB, qualifier: memoria}, text: "8\u00a0GB de memoria"}
  - {plan: {verb: tardar, agent: copia, ask: duration}, text: "¿Cuánto tiempo tarda la copia?"}
  - {plan: {verb: fallar, agent: disco, result: {verb: perder, patient: {noun: dato, number: plural, determiner: none}}}, text: "El disco falla, de modo que se pierden datos."}
  - {plan: {verb: llamar, mood: imperative, time: lo antes posible}, text: "Llama lo antes posible."}
  - {plan: {verb: afectar, agent: corte, patient: red}, text: "El corte afecta a la red."}
  - {plan: {verb: usar, agent: proceso, patient: {value: 9, unit: percent, definite: false, qualifier: disco}}, text: "El proceso usa un 9\u00a0% del disco."}
  - {plan: {verb: bloquear, agent: filtro, patient: {value: 9, unit: percent, qualifier: {noun: usuario, number: plural}}}, text: "El filtro bloquea al 9\u00a0% de los usuarios."}
  - {plan: {verb: variar, agent: uso, adjunct: {value: 20, to: 60, unit: percent, preposition: entre}}, text: "El uso varía entre el 20 y el 60\u00a0%."}
  - {plan: {carrier: tasa, attribute: {value: 5, to: 10, unit: percent}}, text: "La tasa es del 5 al 10\u00a0%."}
  - {plan: {noun: descuento, qualifier: {value: 5, to: 10, unit: percent, definite: false}}, text: "el descuento de un 5 a un 10\u00a0%"}
  - {plan: {noun: sala, qualifier: {verb: trabajar, agent: técnico, gap: location}}, text: "la sala donde trabaja el técnico"}

notices:
  - {plan: {verb: importar, agent: España, patient: gas}, text: España importa el gas.}
  - {plan: {noun: casa, determiner: mucho}, text: muchas casas}
  - {plan: {noun: mayo, postdeterminer: próximo}, text: el próximo mayo}
  - {plan: {verb: llegar, agent: eurodiputados}, text: Los eurodiputados llegan.}
  - {plan: {verb: importar, agent: país, patient: {noun: trigo, determiner: none}}, text: "El país importa trigo."}
  - {plan: {verb: molestar, experiencer: Ana, stimulus: ruido}, text: "A Ana le molesta el ruido."}
  - {plan: {verb: molestar, agent: Juan, patient: Ana}, text: "Juan molesta a Ana."}
  - {plan: {verb: parecer, experiencer: yo, stimulus: idea, attribute: bueno}, text: "La idea me parece buena."}
  - {plan: {carrier: película, attribute: aburrido}, text: "La película es aburrida."}
  - {plan: {verb: retrasarse, agent: tren, tense: past, duration: {noun: hora, fraction: {numerator: 1, denominator: 2}}}, text: "El tren se retrasó media hora."}
  - {plan: {verb: hacer, theme: frío, modifier: mucho}, text: "Hace mucho frío."}
  - {plan: {verb: hacer calor, modifier: demasiado}, text: "Hace demasiado calor."}
  - {plan: {verb: creer, agent: yo, content: {verb: hacer, theme: {noun: tiempo, describer: bueno}}}, text: "Creo que hace buen tiempo."}
  - {plan: {verb: tener, agent: yo, theme: sed}, text: "Tengo sed."}
  - {plan: {noun: terraza, qualifier: {noun: vista, number: plural, determiner: none, preposition: con, qualifier: río}}, text: "la terraza con vistas al río"}
  - {plan: {noun: tren, qualifier: {name: Vigo, as: destination}}, text: "el tren a Vigo"}
  - {plan: {noun: bulto, count: 2, qualifier: {noun: viajero, preposition: por}}, text: "dos bultos por viajero"}
  - {plan: {verb: llegar, destination: puerto, ask: manner}, text: "¿Cómo se llega al puerto?"}
  - {plan: {existential: true, theme: ascensor, polarity: negative}, text: "No hay ascensor."}
  - {plan: {verb: soler, agent: yo, tense: past, content: {verb: madrugar}}, text: "Solía madrugar."}
  - {plan: {noun: niño, number: plural, describer: {adjective: menor, than: {noun: año, count: 12}}}, text: "los niños menores de 12 años"}
  - {plan: {verb: volver, agent: yo, tense: past, time: {noun: día, describer: siguiente}}, text: "Volví al día siguiente."}

directions and bookings:
  - {plan: {verb: hablar, agent: personal, patient: inglés}, text: "El personal habla inglés."}
  - {plan: {verb: hablar, patient: francés}, text: "Se habla francés."}
  - {plan: {verb: cruzar, agent: yo, patient: lago, manner: barca}, text: "Cruzo el lago en barca."}
  - {plan: {verb: abrir, agent: bar, time: {value: 8, to: 11}}, text: "El bar abre de 8 a 11."}
  - {plan: {verb: superar, agent: precio, patient: {value: 200, currency: EUR}}, text: "El precio supera los 200\u00a0€."}
  - {plan: {noun: siglo, ordinal: 15}, error: [Roman, classifier]}
  - {plan: {carrier: bar, location: {noun: centro, describer: pleno}}, text: "El bar está en pleno centro."}
  - {plan: {verb: tener, agent: tú, theme: {noun: derecho, qualifier: {verb: reclamar}}}, text: "Tienes derecho a reclamar."}
  - {plan: {verb: merecer la pena, content: {verb: subir}}, text: "Merece la pena subir."}
  - {plan: {noun: viaje, classifier: {and: [ida, vuelta]}}, text: "el viaje de ida y vuelta"}
  - {plan: {noun: calle, classifier: Mayor}, text: "la calle Mayor"}
  - {plan: {carrier: playa, ask: distance}, text: "¿A qué distancia está la playa?"}
  - {plan: {verb: tardar, duration: {noun: hora, count: 1}, content: {verb: subir}}, text: "Se tarda una hora en subir."}
  - {plan: {verb: ir, agent: yo, tense: future, exception: {verb: nevar}}, text: "Iré, salvo que nieve."}
  - {plan: {verb: ver, patient: puerto, source: torre}, text: "El puerto se ve desde la torre."}
  - {plan: {verb: dormir, manner: bien, location: aquí}, text: "Se duerme bien aquí."}
  - {plan: {verb: necesitar, patient: {noun: guía, count: 2}}, text: "Se necesitan dos guías."}
  - {plan: {verb: buscar, patient: {noun: cocinero, number: plural, determiner: none}}, text: "Se buscan cocineros."}

names, measures and manners:
  - {plan: {verb: viajar, agent: {title: señor, name: Ruiz, number: plural}, means: {noun: clase, describer: preferente, determiner: none}}, text: "Los señores Ruiz viajan en clase preferente."}
  - {plan: {verb: disponer, agent: piso, patient: {and: [cocina, terraza], determiner: none}}, text: "El piso dispone de cocina y terraza."}
  - {plan: {verb: multar, agent: juez, patient: empresa}, text: "El juez multa a la empresa."}
  - {plan: {verb: obligar, agent: ley, patient: {noun: tienda, number: plural}, content: {verb: cerrar}}, text: "La ley obliga a las tiendas a cerrar."}
  - {plan: {verb: cocer, agent: yo, patient: arroz, manner: {noun: fuego, describer: lento}}, text: "Cuezo el arroz a fuego lento."}
  - {plan: {verb: crecer, agent: red, manner: {noun: forma, describer: constante}}, text: "La red crece de forma constante."}
  - {plan: {verb: trabajar, agent: Ana, perspective: enfermero}, text: "Ana trabaja como enfermera."}
  - {plan: {noun: piso, count: 2, describer: otro}, text: "otros dos pisos"}
  - {plan: {verb: vivir, agent: yo, location: Lima, time: {noun: año, count: 3, preposition: desde}}, text: "Vivo en Lima desde hace tres años."}
  - {plan: {noun: problema, describer: único}, text: "el único problema"}
  - {plan: {noun: alcalde, describer: antiguo}, text: "el antiguo alcalde"}
  - {plan: {noun: cable, describer: {adjective: largo, modifier: {value: 60, unit: cm}}}, text: "el cable de 60\u00a0cm de largo"}
  - {plan: {carrier: torre, attribute: {adjective: alto, modifier: el doble de, than: casa}}, text: "La torre es el doble de alta que la casa."}
  - {plan: {carrier: coche, polarity: negative, attribute: {but: [rojo, azul]}}, text: "El coche no es rojo, sino azul."}
  - {plan: {verb: salir, agent: yo, manner: {verb: pagar, polarity: negative}}, text: "Salgo sin pagar."}
  - {plan: {attribute: cierto, polarity: negative, content: {verb: llover}}, text: "No es cierto que llueva."}
  - {plan: {verb: matricularse, agent: Ana, patient: curso}, text: "Ana se matricula en el curso."}
  - {plan: {verb: vencer, theme: plazo, time: viernes}, text: "El plazo vence el viernes."}

  - {plan: {ordinal: 0}, text: el cero}
property listings:
  - {plan: {noun: promotor, gender: feminine}, text: "la promotora"}
  - {plan: {verb: ver, agent: yo, patient: {noun: encuadernador, gender: feminine}}, text: "Veo a la encuadernadora."}
  - {plan: {verb: subir, agent: dueño, patient: renta, purpose: {verb: cubrir, patient: gasto}}, text: "El dueño sube la renta para cubrir el gasto."}
  - {plan: {carrier: calle, attribute: tranquilo}, text: "La calle es tranquila."}
  - {plan: {carrier: vecino, attribute: tranquilo}, text: "El vecino está tranquilo."}
  - {plan: {verb: alquilar, patient: {value: 30, unit: percent, qualifier: edificio}}, text: "El 30\u00a0% del edificio se alquila."}
  - {plan: {verb: abrir, agent: agencia, source: martes, destination: sábado}, text: "La agencia abre de martes a sábado."}

objects, times and conjunctions:
  - {plan: {verb: abrir, agent: yo, patient: editor}, text: "Abro el editor."}
  - {plan: {verb: dejar, agent: choque, patient: {noun: herido, count: 3}, tense: past}, text: "El choque dejó tres heridos."}
  - {plan: {carrier: clima, attribute: seco}, text: "El clima es seco."}
  - {plan: {carrier: mesa, attribute: de madera}, text: "La mesa es de madera."}
  - {plan: {carrier: Ana, attribute: de guardia}, text: "Ana está de guardia."}
  - {plan: {carrier: Ana, attribute: {noun: baja, preposition: de, determiner: none}}, text: "Ana está de baja."}
  - {plan: {verb: destinar, agent: alcalde, theme: ayuda, purpose: vivienda}, text: "El alcalde destina la ayuda a la vivienda."}
  - {plan: {verb: gastar, agent: yo, theme: sueldo, purpose: {verb: viajar}}, text: "Gasto el sueldo en viajar."}
  - {plan: {verb: llover, time: madrugada}, text: "Llueve de madrugada."}
  - {plan: {verb: llover, time: {noun: noche, qualifier: sábado}}, text: "Llueve la noche del sábado."}
  - {plan: {verb: llover, tense: future, time: {noun: hora, number: plural, describer: próximo}}, text: "Lloverá en las próximas horas."}
  - {plan: {verb: llover, time: {noun: final, number: plural, qualifier: abril}}, text: "Llueve a finales de abril."}
  - {plan: {verb: llover, time: {noun: hora, ordinal: 1}}, text: "Llueve a primera hora."}
  - {plan: {verb: recordar, mood: imperative, content: {verb: cerrar, patient: puerta}}, text: "Recuerda cerrar la puerta."}
  - {plan: {verb: avisar, modal: deber, agent: tú, time: {verb: llegar, agent: paquete}}, text: "Debes avisar cuando el paquete llegue."}
  - {plan: {verb: prever, content: {verb: bajar, agent: paro}}, text: "Se prevé que el paro baje."}
  - {plan: {verb: servir, agent: llave, content: {verb: abrir}}, text: "La llave sirve para abrir."}

unlisted and inflected nouns:
  - {plan: {noun: zorgueos}, text: "los zorgueos"}
  - {plan: {noun: zorgarias, describer: nuevo}, text: "las zorgarias nuevas"}
  - {plan: {verb: ver, agent: yo, patient: zorguistas}, text: "Veo a los zorguistas."}
  - {plan: {noun: fotos, describer: nuevo}, text: "las fotos nuevas"}
  - {plan: {noun: mapas, describer: nuevo}, text: "los mapas nuevos"}
  - {plan: {noun: libros, count: 1}, text: "un libro"}
  - {plan: {noun: cosmos}, text: "el cosmos"}
  - {plan: {noun: sacacorchos}, text: "el sacacorchos"}
  - {plan: {verb: salir, agent: Ana, perspective: {noun: favorito, gender: feminine}}, text: "Ana sale como favorita."}

recipes:
  - {plan: {noun: pizca, definite: false, qualifier: cardamomo}, text: "una pizca de cardamomo"}
  - {plan: {noun: chorro, definite: false, qualifier: aceite}, text: "un chorro de aceite"}
  - {plan: {noun: diente, count: 2, qualifier: ajo}, text: "dos dientes de ajo"}
  - {plan: {noun: taza, count: 1, qualifier: lentejas}, text: "una taza de lentejas"}
  - {plan: {verb: dejar, mood: imperative, content: {verb: reposar, patient: masa}}, text: "Deja reposar la masa."}
  - {plan: {verb: lavar, mood: imperative, patient: fruta, manner: bien}, text: "Lava bien la fruta."}
  - {plan: {noun: entrega, describer: exprés, number: plural}, text: "las entregas exprés"}
  - {plan: {noun: boquerones}, text: "los boquerones"}

nouns with no article:
  - {plan: {verb: venir, agent: {noun: niño, number: plural}, mood: imperative}, text: "Niños, venid."}
  - {plan: {noun: año, count: 20, qualifier: experiencia}, text: "20 años de experiencia"}
  - {plan: {noun: día, count: 2, qualifier: semana}, text: "dos días de la semana"}
  - {plan: {noun: falta, qualifier: agua}, text: "la falta de agua"}
  - {plan: {noun: mesa, definite: false, qualifier: madera}, text: "una mesa de madera"}
  - {plan: {noun: miles, determiner: none, qualifier: persona}, text: "miles de personas"}
  - {plan: {carrier: fruta, attribute: {adjective: rico, qualifier: fibra}}, text: "La fruta es rica en fibra."}
  - {plan: {noun: riesgo, definite: false}, text: "un riesgo"}
  - {plan: {noun: descuento, count: {value: 20, unit: percent}}, text: "un 20\u00a0% de descuento"}

statistics:
  - {plan: {carrier: crecimiento, attribute: ininterrumpido}, text: "El crecimiento es ininterrumpido."}
  - {plan: {noun: mes, qualifier: {verb: batir, patient: récord, tense: past, gap: time}}, text: "el mes en el que se batió el récord"}
  - {plan: {noun: retraso, number: plural, definite: false, heading: true}, text: "Retrasos"}

null subjects:
  - {plan: {verb: vender, patient: {noun: casa, count: 2}}, text: Se venden dos casas.}
  - {plan: {verb: faltar, agent: {noun: caja, count: 3}}, text: Faltan tres cajas.}
  - {plan: {verb: costar, experiencer: yo, content: {verb: dormir}}, text: Me cuesta dormir.}
  - {plan: {verb: fumar, modal: poder, polarity: negative}, text: No se puede fumar.}
  - {plan: {verb: saber, agent: yo, content: {verb: comprar, agent: Ana, ask: patient}}, text: Sé qué compra Ana.}
  - {plan: {verb: pasar, agent: ustedes, mood: imperative}, text: Pasen.}
  - {plan: {verb: ver, agent: yo, patient: {pronoun: tú, formal: true}}, text: Lo veo.}
  - {plan: {verb: decir, agent: Ana, content: {verb: tener, agent: usted, theme: coche}}, text: Ana dice que usted tiene el coche.}
  - {plan: {noun: amigo, possessor: yo, definite: false}, text: un amigo mío}
  - {plan: {verb: caerse, theme: llave, recipient: yo, tense: past}, text: Se me cayó la llave.}
  - {plan: {verb: ver, agent: yo, patient: {pronoun: ella, stressed: true}}, text: La veo a ella.}
  - {plan: {verb: gustar, experiencer: Ana, stimulus: café}, text: A Ana le gusta el café.}
  - {plan: {verb: gustar, experiencer: yo, stimulus: café, polarity: negative}, text: No me gusta el café.}
  - {plan: {noun: nota, describer: {adjective: breve, punctuation: ":"}, punctuation: ":"}, text: "la nota breve:"}

object marking, the progressive and the subjunctive:
  - {plan: {verb: buscar, agent: yo, patient: {noun: médico, definite: false}}, text: Busco un médico.}
  - {plan: {verb: visitar, agent: yo, patient: Zorgua}, error: [Zorgua, human]}
  - {plan: {verb: leer, agent: yo, patient: él, perfect: true, progressive: true}, text: He estado leyéndolo.}
  - {plan: {verb: salir, tense: future, agent: yo, time: {verb: llegar, agent: Ana}}, text: Saldré cuando Ana llegue.}
  - {plan: {verb: llover, connective: ojalá}, text: Ojalá llueva.}
  - {plan: {verb: salir, agent: yo, time: {verb: llegar, agent: Ana, form: infinitive, preposition: al}}, text: Salgo al llegar Ana.}
  - {plan: {carrier: salud, attribute: importante, subject_last: true}, text: Es importante la salud.}
  - {plan: {verb: leer, agent: Ana, time: {verb: desayunar}}, text: Ana lee al desayunar.}
  - {plan: {noun: semirremolque}, text: el semirremolque}
  - {plan: {verb: decir, agent: Ana, content: {verb: ganar, agent: {pronoun: usted, stressed: true}}}, text: Ana dice que usted gana.}
modified pronouns and contractions:
  - {plan: {verb: cantar, agent: {pronoun: yo, modifier: incluso}}, text: "Incluso yo canto."}
  - {plan: {verb: gustar, experiencer: tú}, text: "Te gusta."}
  - {plan: {verb: salir, agent: yo, substitution: {pronoun: él, qualifier: {verb: cantar, gap: agent}}}, text: "Salgo en lugar del que canta."}
  - {plan: {and: [en casa, en clase], preposition: como}, text: "como en casa y en clase"}

  - {plan: {verb: ver, agent: Ana, patient: {pronoun: yo, modifier: incluso}}, error: [modifier, limiter]}
  - {plan: {verb: venir, agent: Ana, polarity: negative, time: {adverb: antes, degree: comparative}, front: time}, text: Antes Ana no viene.}
  - {plan: {verb: cantar, agent: {pronoun: usted, preposition: hasta}}, error: [subject, preposition]}
  - {plan: {verb: querer, agent: yo, content: {verb: ganar, agent: {pronoun: yo, modifier: solo}}}, text: Quiero que solo yo gane.}
