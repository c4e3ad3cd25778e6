nouns that look like people:
  - {plan: {verb: leer, agent: yo, patient: revista}, text: Leo la revista.}
  - {plan: {verb: reiniciar, agent: yo, patient: servidor}, text: Reinicio el servidor.}
  - {plan: {verb: entrenar, patient: modelo, tense: past}, text: El modelo se entrenó.}
  - {plan: {noun: modelo, gender: feminine, human: true}, text: la modelo}
  - {plan: {verb: visitar, agent: yo, patient: familia}, text: Visito a la familia.}

first drafts:
  - plan: {verb: caducar, agent: {noun: contraseña, possessor: usted}, tense: future, time: {noun: día, count: 3}}
    text: Su contraseña caducará dentro de tres días.
  - {plan: {verb: encontrar, patient: {noun: resultado, count: 0, negate_zero: true}, perfect: true}, text: No se ha encontrado ningún resultado.}
  - {plan: {verb: encontrar, patient: {noun: resultado, count: 1}, tense: past}, text: Se encontró un resultado.}
  - {plan: {verb: poder, content: {verb: guardar, patient: archivo}, polarity: negative, tense: past}, text: No se pudo guardar el archivo.}
  - {plan: {verb: guardar, patient: archivo, modal: poder, polarity: negative, tense: past}, text: El archivo no se pudo guardar.}
  - {plan: {verb: eliminar, patient: {noun: archivo, count: 12}, perfect: true}, text: Se han eliminado 12 archivos.}
  - plan: {verb: cancelar, patient: {noun: vuelo, classifier: IB12}, reason: niebla, perfect: true}
    text: El vuelo IB12 se ha cancelado por la niebla.
  - {plan: {verb: esperar, patient: {noun: lluvia, number: plural, definite: false}, location: norte}, text: Se esperan lluvias en el norte.}
  - plan: {verb: bajar, patient: {noun: temperatura, number: plural}, tense: future, destination: {value: -2, unit: celsius, style: short}}
    text: "Las temperaturas bajarán a -2\u00a0°C."
  - {plan: {verb: soplar, agent: viento, source: norte, manner: {value: 30, unit: km/h}}, text: "El viento sopla a 30\u00a0km/h del norte."}
  - plan: {verb: marcar, agent: Messi, tense: past, patient: {noun: gol, count: 2}, time: {noun: minuto, classifier: 45}}
    text: Messi marcó dos goles en el minuto 45.
  - {plan: {verb: ganar, agent: Real Madrid, tense: past, patient: Barça, manner: {won: 2, lost: 1}}, text: "El Real Madrid ganó al Barça 2-1."}
  - plan: {verb: tomar, mood: imperative, formal: true, patient: {noun: comprimido, count: 1}, frequency: {noun: hora, count: 8, determiner: cada}}
    text: Tome un comprimido cada ocho horas.
  - plan: {verb: añadir, mood: imperative, theme: {noun: azúcar, count: {value: 100, unit: gram}}, destination: masa}
    text: Añade 100 gramos de azúcar a la masa.
  - plan: {verb: tener, agent: piso, theme: {and: [{noun: habitación, count: 3}, {noun: baño, count: 1}, {noun: terraza, definite: false}]}}
    text: "El piso tiene tres habitaciones, un baño y una terraza."
  - {plan: {verb: costar, agent: entrada, theme: {value: 12, currency: EUR}}, text: "La entrada cuesta 12\u00a0€."}
  - {plan: {verb: medir, agent: torre, theme: {value: 300, unit: meter}}, text: La torre mide 300 metros.}
  - {plan: {verb: tener, agent: Ana, theme: {noun: año, count: 21}}, text: Ana tiene 21 años.}
  - {plan: {verb: nacer, agent: Ana, tense: past, location: Lima, time: {year: 1990}}, text: Ana nació en Lima en 1990.}
  - {plan: {verb: agradecer, agent: nosotros, recipient: usted, theme: {noun: compra, possessor: usted}}, text: Le agradecemos su compra.}
  - {plan: {verb: ponerse, mood: imperative, formal: true, attribute: en contacto, accompaniment: nosotros}, text: Póngase en contacto con nosotros.}
  - {plan: {verb: deber, agent: usted, theme: {value: 20, currency: EUR}, recipient: nosotros}, text: "Nos debe 20\u00a0€."}
  - {plan: {verb: representar, agent: Madrid, theme: {value: 40, unit: percent, qualifier: total}}, text: "Madrid representa el 40\u00a0% del total."}
  - {plan: {verb: superar, agent: Norte, patient: Sur, extent: {value: 5, unit: percent}}, text: "Norte supera a Sur un 5\u00a0%."}
  - {plan: {verb: superar, agent: {noun: venta, number: plural}, patient: {value: 100, currency: EUR}}, text: "Las ventas superan los 100\u00a0€."}
  - plan: {verb: registrar, agent: Madrid, theme: {noun: subida, describer: {adjective: mayor, degree: superlative}}}
    text: Madrid registra la mayor subida.
  - {plan: {verb: mantenerse, carrier: {noun: venta, number: plural}, attribute: estable, tense: past}, text: Las ventas se mantuvieron estables.}
  - {plan: {verb: seguir, carrier: tienda, attribute: cerrado}, text: La tienda sigue cerrada.}
  - {plan: {verb: continuar, agent: huelga, duration: {date: 2025-03-01, preposition: hasta}}, text: La huelga continúa hasta el 1 de marzo de 2025.}
  - plan: {verb: llevar, agent: Ana, duration: {noun: año, count: 3}, content: {verb: trabajar, location: aquí}}
    text: Ana lleva trabajando aquí tres años.
  - {plan: {verb: ir, agent: nosotros, content: {verb: ganar}}, text: Vamos a ganar.}
  - {plan: {verb: tener, agent: yo, content: {verb: salir}}, text: Tengo que salir.}
  - {plan: {verb: acabar, agent: yo, content: {verb: llegar}}, text: Acabo de llegar.}
  - {plan: {verb: dejar, agent: yo, content: {verb: fumar}, tense: past}, text: Dejé de fumar.}
  - {plan: {verb: ayudar, agent: yo, patient: Ana, content: {verb: estudiar}}, text: Ayudo a Ana a estudiar.}
  - {plan: {verb: invitar, agent: yo, patient: tú, content: {verb: cenar}}, text: Te invito a cenar.}
  - {plan: {verb: aconsejar, agent: yo, recipient: tú, content: {verb: descansar}}, text: Te aconsejo descansar.}
  - {plan: {verb: ordenar, agent: juez, tense: past, content: {verb: detener, patient: sospechoso}}, text: El juez ordenó detener al sospechoso.}
  - plan: {verb: anunciar, agent: empresa, tense: past, content: {verb: abrir, agent: ella, patient: {noun: tienda, count: 2}, tense: conditional}}
    text: La empresa anunció que abriría dos tiendas.
  - {plan: {verb: sentirse, carrier: Ana, attribute: mal}, text: Ana se siente mal.}
  - {plan: {verb: encantar, experiencer: nosotros, stimulus: {and: [playa, montaña]}}, text: Nos encantan la playa y la montaña.}
  - {plan: {verb: molestar, experiencer: yo, content: {verb: fumar, agent: tú}}, text: Me molesta que fumes.}
  - {plan: {verb: parecer, experiencer: Ana, content: {verb: llover}}, text: Le parece a Ana que llueve.}
  - {plan: {verb: preguntarse, agent: yo, content: {verb: vivir, agent: Ana, ask: location}}, text: Me pregunto dónde vive Ana.}
  - {plan: {verb: morir, agent: {noun: persona, count: 21}, tense: past, location: accidente}, text: "Murieron 21 personas en el accidente."}
  - {plan: {verb: resultar, carrier: {noun: persona, count: 3}, attribute: herido, tense: past}, text: Tres personas resultaron heridas.}
  - {plan: {carrier: cielo, attribute: despejado, tense: future}, text: El cielo estará despejado.}
  - plan: {carrier: restaurante, attribute: {noun: cafetería, definite: false, describer: barato}, location: {noun: río, preposition: cerca de}}
    text: El restaurante es una cafetería barata cerca del río.
  - {plan: {carrier: Ana, attribute: {noun: hermano, possessor: Juan}}, text: Ana es la hermana de Juan.}
  - {plan: {carrier: esto, attribute: un problema}, text: Esto es un problema.}
  - {plan: {carrier: hoy, attribute: lunes}, text: Hoy es lunes.}
  - {plan: {carrier: {noun: agua, describer: claro}, attribute: limpio}, text: El agua clara está limpia.}
  - {plan: {carrier: {and: [libro, revista]}, attribute: caro, polarity: negative}, text: El libro y la revista no son caros.}
  - {plan: {carrier: usted, attribute: {past_participle: invitar}}, text: Está invitado.}
  - {plan: {carrier: {pronoun: usted, gender: feminine}, attribute: bienvenido}, text: Es bienvenida.}
  - {plan: {verb: decir, agent: nadie, recipient: yo, theme: {pronoun: él, human: false}, tense: past}, text: Nadie me lo dijo.}
  - {plan: {verb: ver, agent: yo, patient: {noun: niño, determiner: ningún}}, text: No veo a ningún niño.}
  - {plan: {verb: conocer, agent: yo, patient: {noun: vecino, quantifier: todo}}, text: Conozco a todos los vecinos.}
  - {plan: {verb: conocer, agent: yo, patient: {noun: vecino, quantifier: mucho}}, text: Conozco a muchos vecinos.}
  - {plan: {verb: tener, agent: yo, theme: {noun: hermano, count: 2}}, text: Tengo dos hermanos.}
  - {plan: {verb: tener, agent: yo, theme: {noun: hermano, determiner: ningún}}, text: No tengo ningún hermano.}
  - {plan: {verb: buscar, agent: yo, theme: {noun: médico, determiner: algún}}, text: Busco algún médico.}
  - {plan: {verb: dar, agent: Ana, theme: libro, recipient: nadie}, text: Ana no da el libro a nadie.}
  - {plan: {verb: dar, mood: imperative, agent: nosotros, theme: {pronoun: él, human: false}, recipient: ellos}, text: Démoselo.}
  - {plan: {verb: ir, agent: {noun: hijo, possessor: {name: Ana}}, destination: {or: [Oviedo, Huelva]}}, text: El hijo de Ana va a Oviedo o a Huelva.}
  - {plan: {verb: dejar, content: {verb: llover}, perfect: true}, text: Ha dejado de llover.}
  - {plan: {carrier: empresa, attribute: español}, text: La empresa es española.}
  - {plan: {carrier: empresa, attribute: proveedor}, text: La empresa es proveedora.}
  - {plan: {carrier: pregunta, attribute: técnico}, text: La pregunta es técnica.}
  - {plan: {carrier: Ana, attribute: enfermo}, text: Ana está enferma.}
  - {plan: {carrier: Ana, attribute: casado}, text: Ana está casada.}
  - {plan: {carrier: Ana, attribute: muerto}, text: Ana está muerta.}
  - {plan: {carrier: Ana, attribute: joven}, text: Ana es joven.}
  - {plan: {verb: ver, agent: yo, patient: {noun: niño, determiner: varios}}, text: Veo a varios niños.}

names:
  - {plan: {verb: ver, agent: yo, patient: {and: [Ben, Mary, Rodríguez, Yoel Torres]}}, text: "Veo a Ben, a Mary, a Rodríguez y a Yoel Torres."}
  - {plan: {carrier: Mary, attribute: alto}, text: Mary es alta.}
  - {plan: {verb: visitar, agent: yo, patient: Museo Torres}, text: Visito el Museo Torres.}

pronouns, questions and complements:
  - {plan: {verb: costar, agent: libro, ask: theme.count}, text: "¿Cuánto cuesta el libro?"}
  - {plan: {verb: terminar, agent: ella, manner: {ordinal: 1}}, text: Termina primera.}
  - {plan: {verb: comprar, agent: Ana, theme: flor, recipient: {noun: madre, possessor: ella}}, text: Ana compra la flor a su madre.}
  - {plan: {verb: dar, agent: nosotros, theme: {pronoun: ellas, human: false}, recipient: ellos, tense: past}, text: Se las dimos.}
  - {plan: {verb: dar, agent: tú, theme: {pronoun: él, human: false}, recipient: yo, mood: imperative}, text: Dámelo.}
  - {plan: {verb: poner, mood: imperative, theme: {pronoun: ella, human: false}, destination: mesa}, text: Ponla en la mesa.}
  - {plan: {verb: poner, agent: Ana, theme: libro, location: mesa}, text: Ana pone el libro en la mesa.}
  - {plan: {verb: hacer, mood: imperative, patient: él}, text: Hazlo.}
  - {plan: {verb: ir, mood: imperative, agent: vosotros}, text: Id.}
  - {plan: {verb: irse, mood: imperative}, text: Vete.}
  - {plan: {verb: preocuparse, mood: imperative, polarity: negative, agent: ustedes}, text: No se preocupen.}
  - {plan: {verb: ser, mood: imperative, attribute: bueno}, text: Sé bueno.}
  - {plan: {attribute: tranquilo, mood: imperative, formal: true}, text: Esté tranquilo.}
  - {plan: {verb: ver, agent: Ana, patient: nosotros, perfect: true, polarity: negative}, text: Ana no nos ha visto.}
  - {plan: {verb: ver, agent: Ana, patient: gato}, text: Ana ve al gato.}
  - {plan: {verb: ver, agent: Ana, patient: {noun: gato, definite: false}}, text: Ana ve un gato.}
  - {plan: {verb: querer, agent: Ana, patient: {noun: madre, possessor: ella}}, text: Ana quiere a su madre.}
  - {plan: {verb: encantar, experiencer: ellos, stimulus: música, tense: past}, text: Les encantó la música.}
  - {plan: {verb: gustar, experiencer: tú, stimulus: café, mood: interrogative}, text: "¿Te gusta el café?"}
  - {plan: {verb: gustar, experiencer: Ana, stimulus: café, mood: interrogative}, text: "¿Le gusta el café a Ana?"}
  - {plan: {verb: gustar, experiencer: usted, stimulus: {verb: bailar}}, text: Le gusta bailar.}
  - {plan: {verb: gustar, experiencer: yo, stimulus: nada}, text: No me gusta nada.}
  - {plan: {verb: gustar, experiencer: yo, stimulus: Ana}, text: Me gusta Ana.}
  - {plan: {verb: gustar, experiencer: yo, stimulus: {pronoun: ella, stressed: true}}, text: Me gusta ella.}
  - {plan: {verb: importar, experiencer: yo, stimulus: eso, polarity: negative}, text: No me importa eso.}
  - {plan: {noun: película, qualifier: {verb: gustar, experiencer: Ana, gap: stimulus}}, text: la película que le gusta a Ana}
  - {plan: {verb: nevar, perfect: true, manner: mucho}, text: Ha nevado mucho.}
  - {plan: {existential: true, theme: {noun: persona, quantifier: mucho}, tense: past}, text: Hubo muchas personas.}
  - {plan: {existential: true, theme: {noun: error, count: 1}, tense: future}, text: Habrá un error.}
  - {plan: {verb: querer, agent: yo, content: {existential: true, theme: paz}}, text: Quiero que haya paz.}
  - {plan: {existential: true, ask: theme, location: caja}, text: "¿Qué hay en la caja?"}
  - {plan: {existential: true, theme: error, ask: theme.count}, text: "¿Cuántos errores hay?"}
  - {plan: {existential: true, theme: nada, modal: ir a}, text: No va a haber nada.}
  - {plan: {verb: haber, content: {verb: esperar}}, text: Hay que esperar.}
  - {plan: {carrier: nosotras, attribute: contento}, text: Estamos contentas.}
  - {plan: {carrier: {and: [Ana, Juan]}, attribute: enfermo, tense: imperfect}, text: Ana y Juan estaban enfermos.}
  - {plan: {carrier: Madrid, location: España}, text: Madrid está en España.}
  - {plan: {carrier: Ana, attribute: {adjective: alto, degree: comparative, polarity: negative, than: Juan}}, text: Ana es menos alta que Juan.}
  - {plan: {carrier: Ana, attribute: {adjective: viejo, than: tú}}, text: Ana es más vieja que tú.}
  - {plan: {carrier: vino, attribute: {adjective: malo, than: cerveza}}, text: El vino es peor que la cerveza.}
  - {plan: {carrier: casa, attribute: {adjective: grande, modifier: muy}}, text: La casa es muy grande.}
  - {plan: {noun: águila, definite: false, describer: blanco}, text: un águila blanca}
  - {plan: {noun: hacha, number: plural}, text: las hachas}
  - {plan: {noun: agua, describer: {adjective: puro, position: before}}, text: la pura agua}
  - {plan: {noun: piso, ordinal: 3}, text: el tercer piso}
  - {plan: {noun: vez, ordinal: 1}, text: la primera vez}
  - {plan: {noun: aniversario, ordinal: 25}, text: el 25.º aniversario}
  - {plan: {noun: día, count: 1}, text: un día}
  - {plan: {noun: persona, count: 100, digits: false}, text: cien personas}
  - {plan: {noun: siglo, classifier: XXI}, text: el siglo XXI}
  - {plan: {and: [padre, hijo], number: plural}, text: los padres y los hijos}
  - {plan: {and: [agua, hielo]}, text: el agua y el hielo}
  - {plan: {or: [mujer, hombre], determiner: none}, text: mujer u hombre}
  - {plan: {verb: decir, agent: Ana, tense: past, content: {verb: llover, tense: imperfect}}, text: Ana dijo que llovía.}
  - {plan: {verb: esperar, agent: nosotros, content: {verb: llover, polarity: negative}}, text: Esperamos que no llueva.}
  - {plan: {verb: necesitar, agent: yo, content: {verb: ayudar, agent: tú, patient: yo}}, text: Necesito que me ayudes.}
  - {plan: {verb: querer, agent: yo, perfect: true, content: {verb: venir, agent: tú}}, text: He querido que vengas.}
  - plan: {verb: intentar, agent: yo, tense: past, content: {verb: evitar, content: {verb: caerse, agent: Ana}}}
    text: Intenté evitar que Ana se cayera.
  - plan: {verb: querer, agent: Ana, tense: past, content: {and: [{verb: venir, agent: tú}, {verb: cantar, agent: yo}]}}
    text: Ana quiso que vinieras y que cantara.
  - {plan: {verb: querer, agent: Ana, content: {and: [{verb: lavarse}, {verb: salir}]}}, text: Ana quiere lavarse y salir.}
  - {plan: {verb: pedir, agent: Ana, recipient: yo, content: {and: [{verb: lavarse}, {verb: salir}]}}, text: Ana me pide que me lave y que salga.}
  - {plan: {verb: pedir, agent: Ana, patient: Juan, content: {verb: salir}}, text: Ana pide a Juan que salga.}
  - {plan: {verb: pedir, agent: Ana, content: {verb: salir}}, text: Ana pide salir.}
  - {plan: {verb: decir, agent: Ana, recipient: yo, content: {verb: salir, polarity: negative}}, text: Ana me dice que no salga.}
  - {plan: {verb: decir, agent: Ana, recipient: yo, content: {verb: cerrar, patient: puerta}}, text: Ana me dice que cierre la puerta.}
  - {plan: {verb: decir, agent: Ana, recipient: yo, content: {verb: llover}}, text: Ana me dice que llueve.}
  - {plan: {verb: decir, agent: Ana, recipient: yo, content: {existential: true, theme: pan}}, text: Ana me dice que hay pan.}
  - {plan: {verb: decir, agent: Ana, recipient: yo, content: {attribute: tarde}}, text: Ana me dice que es tarde.}
  - {plan: {verb: decir, agent: Ana, recipient: yo, content: {carrier: casa, attribute: grande}}, text: Ana me dice que la casa es grande.}
  - {plan: {verb: pedir, agent: Ana, recipient: yo, content: {verb: salir, agent: Juan}}, text: Ana me pide que Juan salga.}
  - {plan: {verb: pedir, recipient: {noun: cliente, number: plural}, content: {verb: esperar}}, text: Se pide a los clientes que esperen.}
  - {plan: {verb: ver, agent: yo, patient: Ana, content: {verb: salir}}, text: Veo a Ana salir.}
  - {plan: {verb: comprar, agent: Ana, patient: libro, ask: location, tense: past}, text: "¿Dónde compró Ana el libro?"}
  - {plan: {verb: hablar, agent: tú, ask: accompaniment}, text: "¿Con quién hablas?"}
  - {plan: {verb: hablar, agent: tú, ask: matter}, text: "¿De qué hablas?"}
  - {plan: {carrier: tú, ask: attribute, verb: estar}, text: "¿Cómo estás?"}
  - {plan: {carrier: esto, ask: attribute}, text: "¿Qué es esto?"}
  - {plan: {carrier: libro, ask: possessor}, text: "¿De quién es el libro?"}
  - {plan: {verb: pasar, ask: agent, tense: past, agent: {human: false}}, text: "¿Qué pasó?"}
  - {plan: {verb: vender, ask: patient}, text: "¿Qué se vende?"}
  - {plan: {verb: venir, agent: {noun: persona}, ask: agent.count}, text: "¿Cuántas personas vienen?"}
  - {plan: {verb: ver, agent: tú, patient: persona, ask: patient.count}, text: "¿A cuántas personas ves?"}
  - {plan: {noun: amigo, number: plural, qualifier: {verb: viajar, agent: yo, gap: accompaniment}}, text: los amigos con los que viajo}
  - {plan: {noun: ciudad, qualifier: {verb: venir, agent: yo, gap: source}}, text: la ciudad de donde vengo}
  - {plan: {noun: niño, number: plural, qualifier: {verb: jugar, gap: agent, progressive: true}}, text: los niños que están jugando}
  - {plan: {noun: libro, qualifier: {verb: querer, agent: yo, content: {verb: leer}, gap: content.patient}}, text: el libro que quiero leer}
  - {plan: {noun: niña, qualifier: {carrier: {}, attribute: cansado, gap: carrier}}, text: la niña que está cansada}
  - {plan: {verb: cantar, agent: {pronoun: él, id: a}, co_event: {verb: ducharse}}, text: "Canta, duchándose."}
  - plan: {verb: bajar, tense: past, agent: precio, extent: {value: 3, unit: percent}, destination: {value: 20, currency: EUR}}
    text: "El precio bajó un 3\u00a0%, a 20\u00a0€."
  - {plan: {verb: subir, agent: paro, extent: {noun: punto, count: 2}}, text: El paro sube dos puntos.}
  - {plan: {verb: salir, agent: Ana, time: {date: "2025-01-01"}, front: time}, text: "El 1 de enero de 2025, Ana sale."}
  - {plan: {verb: trabajar, agent: Ana, source: lunes, destination: viernes}, text: Ana trabaja de lunes a viernes.}
  - {plan: {verb: trabajar, agent: Ana, time: {noun: mañana, determiner: este}}, text: Ana trabaja esta mañana.}
  - {plan: {verb: trabajar, agent: Ana, time: {year: 2020, preposition: desde}}, text: Ana trabaja desde 2020.}
  - {plan: {verb: trabajar, agent: Ana, time: {noun: año, number: plural, postdeterminer: último}}, text: Ana trabaja en los últimos años.}
  - {plan: {verb: trabajar, agent: Ana, time: {noun: año, count: 3, describer: último}}, text: Ana trabaja en los tres últimos años.}
  - {plan: {verb: trabajar, agent: Ana, time: {noun: trimestre, ordinal: 3}}, text: Ana trabaja en el tercer trimestre.}
  - {plan: {verb: trabajar, agent: Ana, time: {noun: enero, postdeterminer: próximo}}, text: Ana trabaja el próximo enero.}
  - {plan: {verb: trabajar, agent: Ana, time: {noun: hora, count: 3}}, text: Ana trabaja dentro de tres horas.}
  - {plan: {verb: venir, agent: yo, modifier: quizá}, text: Quizá vengo.}
  - {plan: {verb: gustar, experiencer: yo, stimulus: café, modifier: ya, polarity: negative}, text: Ya no me gusta el café.}
  - {plan: {verb: gustar, experiencer: yo, stimulus: café, modifier: también}, text: También me gusta el café.}
  - {plan: {verb: gustar, experiencer: {name: Ana, id: a}, stimulus: {noun: coche, possessor: {id: a}}}, text: A Ana le gusta su coche.}
  - plan: {verb: decir, agent: {name: Ana, id: a}, content: {verb: gustar, experiencer: {id: a}, stimulus: café, polarity: negative}}
    text: Ana dice que no le gusta el café.
  - {plan: {verb: gustar, experiencer: yo, stimulus: café, modal: poder, polarity: negative}, text: No me puede gustar el café.}
  - {plan: {verb: gustar, experiencer: yo, stimulus: café, progressive: true}, text: Me está gustando el café.}
  - {plan: {verb: ver, agent: yo, patient: ella, front: patient}, text: A ella la veo.}
  - {plan: {verb: dar, agent: yo, theme: libro, recipient: ella, front: recipient}, text: A ella le doy el libro.}
  - {plan: {verb: permitir, agent: yo, patient: ella, content: {verb: salir}}, text: Le permito salir.}
  - {plan: {verb: pedir, agent: yo, patient: café}, text: Pido el café.}
  - {plan: {verb: ver, agent: yo, patient: ella, polarity: negative, time: {adverb: hoy, placement: final}}, text: No la veo hoy.}
  - {plan: {verb: escribir, agent: yo, recipient: ella, polarity: negative, time: {adverb: hoy, placement: final}}, text: No le escribo hoy.}
  - {plan: {verb: hacer, agent: yo, polarity: negative, content: {verb: reír, agent: ella}}, text: No la hago reír.}
  - {plan: {verb: gustar, experiencer: {pronoun: yo, emphasis: true}, stimulus: café, polarity: negative}, text: A mí no me gusta el café.}
  - {plan: {verb: gustar, experiencer: {pronoun: tú, formal: true}, stimulus: café, polarity: negative}, text: No le gusta el café.}
  - {plan: {experiencer: yo, stimulus: café, and: [{verb: gustar}, {verb: encantar}]}, text: Me gusta el café y me encanta.}
