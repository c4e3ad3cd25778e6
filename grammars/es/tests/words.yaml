# The gender and the forms of nouns, adjectives, determiners and numbers.

gender:
  - {plan: {noun: casa}, text: la casa}
  - {plan: {noun: corazón}, text: el corazón}
  - {plan: {noun: día}, text: el día}
  - {plan: {noun: mano}, text: la mano}
  - {plan: {noun: problema}, text: el problema}
  - {plan: {noun: cama}, text: la cama}
  - {plan: {noun: flor}, text: la flor}
  - {plan: {noun: señal}, text: la señal}
  - {plan: {noun: puente}, text: el puente}
  - {plan: {noun: voz}, text: la voz}
  - {plan: {noun: análisis}, text: el análisis}
  - {plan: {noun: crisis}, text: la crisis}
  - {plan: {noun: revista}, text: la revista}
  - {plan: {noun: pianista}, text: el pianista}
  - {plan: {noun: pesticida}, text: el pesticida}

gender of unlisted nouns:
  - {plan: {noun: zorbación}, text: la zorbación}
  - {plan: {noun: zorbaje}, text: el zorbaje}
  - {plan: {noun: zorbidad}, text: la zorbidad}
  - {plan: {noun: portazorbas}, text: el portazorbas}
  - {plan: {noun: subred}, text: la subred}
  - {plan: {noun: microchip}, text: el microchip}

refusals:
  - {plan: {noun: zorbe}, error: gender}
  - {plan: {noun: zorbe, gender: feminine}, text: la zorbe}

stressed a:
  - {plan: {noun: agua}, text: el agua}
  - {plan: {noun: águila}, text: el águila}
  - {plan: {noun: hacha, definite: false}, text: un hacha}
  - {plan: {noun: aula, determiner: algún}, text: algún aula}
  - {plan: {noun: agua, determiner: este}, text: esta agua}
  - {plan: {noun: agua, number: plural}, text: las aguas}
  - {plan: {noun: arena}, text: la arena}
  - {plan: {noun: hache}, text: la hache}
  - {plan: {noun: agua, describer: frío}, text: el agua fría}
  - {plan: {noun: área, describer: mismo}, text: la misma área}
  - {plan: {noun: agua, preposition: de}, text: del agua}
  - {plan: {noun: agua mineral}, text: el agua mineral}
  - {plan: {noun: árabe, gender: feminine}, text: la árabe}

plurals:
  - {plan: {noun: canción, number: plural}, text: las canciones}
  - {plan: {noun: lápiz, number: plural}, text: los lápices}
  - {plan: {noun: país, number: plural}, text: los países}
  - {plan: {noun: mes, number: plural}, text: los meses}
  - {plan: {noun: autobús, number: plural}, text: los autobuses}
  - {plan: {noun: lunes, number: plural}, text: los lunes}
  - {plan: {noun: tórax, number: plural}, text: los tórax}
  - {plan: {noun: examen, number: plural}, text: los exámenes}
  - {plan: {noun: joven, number: plural}, text: los jóvenes}
  - {plan: {noun: origen, number: plural}, text: los orígenes}
  - {plan: {noun: orden, number: plural}, text: los órdenes}
  - {plan: {noun: volumen, number: plural}, text: los volúmenes}
  - {plan: {noun: tren, number: plural}, text: los trenes}
  - {plan: {noun: carácter, number: plural}, text: los caracteres}
  - {plan: {noun: régimen, number: plural}, text: los regímenes}
  - {plan: {noun: rey, number: plural}, text: los reyes}
  - {plan: {noun: jersey, number: plural}, text: los jerséis}
  - {plan: {noun: sofá, number: plural}, text: los sofás}
  - {plan: {noun: rubí, number: plural}, text: los rubíes}
  - {plan: {noun: menú, number: plural}, text: los menús}
  - {plan: {noun: líder, number: plural}, text: los líderes}
  - {plan: {noun: robot, number: plural}, text: los robots}
  - {plan: {noun: póster, number: plural}, text: los pósters}
  - {plan: {noun: club, number: plural}, text: los clubes}
  - {plan: {noun: test, number: plural}, text: los test}
  - {plan: {noun: ONG, number: plural}, text: las ONG}
  - {plan: {noun: reloj, number: plural}, text: los relojes}

nouns of several words:
  - {plan: {noun: fin de semana, number: plural}, text: los fines de semana}
  - {plan: {noun: coche eléctrico, number: plural}, text: los coches eléctricos}
  - {plan: {noun: página web, number: plural}, text: las páginas web}
  - {plan: {noun: tarjeta gráfica de red, number: plural}, text: las tarjetas gráficas de red}
  - {plan: {noun: producto interior bruto, number: plural}, text: los productos interiores brutos}
  - {plan: {noun: primer ministro, number: plural}, text: los primeros ministros}
  - {plan: {noun: gran almacén, number: plural}, text: los grandes almacenes}
  - {plan: {noun: nuevo modelo, number: plural}, text: los nuevos modelos}
  - {plan: {noun: media hora, number: plural}, text: las medias horas}
  - {plan: {noun: blanco y negro, number: plural}, text: los blancos y negros}
  - {plan: {noun: puerto USB, number: plural}, text: los puertos USB}
  - {plan: {noun: régimen especial, number: plural}, text: los regímenes especiales}
  - {plan: {noun: ex ministro, number: plural}, text: los ex ministros}

feminine counterparts:
  - {plan: {noun: profesor, gender: feminine}, text: la profesora}
  - {plan: {noun: niño, gender: feminine}, text: la niña}
  - {plan: {noun: actor, gender: feminine}, text: la actriz}
  - {plan: {noun: presidente, gender: feminine}, text: la presidenta}
  - {plan: {noun: campeón, gender: feminine}, text: la campeona}
  - {plan: {noun: francés, gender: feminine}, text: la francesa}
  - {plan: {noun: estudiante, gender: feminine}, text: la estudiante}
  - {plan: {noun: piloto, gender: feminine}, text: la piloto}
  - {plan: {noun: personaje, gender: feminine}, text: el personaje}
  - {plan: {noun: gato, gender: feminine}, text: la gata}
  - {plan: {noun: director general, gender: feminine}, text: la directora general}
  - {plan: {noun: primer ministro, gender: feminine}, text: la primera ministra}
  - {plan: {noun: jefe de equipo, gender: feminine}, text: la jefa de equipo}
  - {plan: {noun: jefe ejecutivo, gender: feminine}, text: la jefa ejecutiva}
  - {plan: {noun: rey, number: plural, gender: feminine}, text: las reinas}

inflected input:
  - {plan: {noun: canciones}, text: las canciones}
  - {plan: {noun: imágenes}, text: las imágenes}
  - {plan: {noun: luces}, text: las luces}
  - {plan: {noun: vacaciones}, text: las vacaciones}
  - {plan: {noun: la casa}, text: la casa}
  - {plan: {noun: el agua}, text: el agua}
  - {plan: {noun: mis amigos}, text: mis amigos}
  - {plan: {noun: tarjetas bancarias}, text: las tarjetas bancarias}

adjectives:
  - {plan: {noun: canción, describer: inglés, count: 3}, text: tres canciones inglesas}
  - {plan: {noun: mujer, describer: trabajador}, text: la mujer trabajadora}
  - {plan: {noun: casa, describer: español}, text: la casa española}
  - {plan: {noun: planta, describer: superior}, text: la planta superior}
  - {plan: {noun: niña, describer: cortés}, text: la niña cortés}
  - {plan: {noun: niña, describer: feliz, number: plural}, text: las niñas felices}
  - {plan: {noun: niña, describer: joven, number: plural}, text: las niñas jóvenes}
  - {plan: {noun: entrada, describer: gratis, number: plural}, text: las entradas gratis}
  - {plan: {noun: camisa, describer: azul claro, number: plural}, text: las camisas azul claro}
  - {plan: {noun: casa, describer: muy alto}, text: la casa muy alta}
  - {plan: {noun: casa, describer: blancos}, text: la casa blanca}
  - {plan: {noun: libro, describer: bueno}, text: el buen libro}
  - {plan: {noun: idea, describer: bueno}, text: la buena idea}
  - {plan: {noun: libro, describer: malo, number: plural}, text: los malos libros}
  - {plan: {noun: casa, describer: {adjective: grande, position: before}}, text: la gran casa}
  - {plan: {noun: casa, describer: grande}, text: la casa grande}
  - {plan: {noun: casa, describer: gran, number: plural}, text: las grandes casas}

determiners:
  - {plan: {noun: casa, determiner: aquel, number: plural}, text: aquellas casas}
  - {plan: {noun: libro, determiner: ningún}, text: ningún libro}
  - {plan: {noun: casa, determiner: nuestro}, text: nuestra casa}
  - {plan: {noun: casa, determiner: mi, number: plural}, text: mis casas}
  - {plan: {noun: casa, determiner: varios, number: plural}, text: varias casas}
  - {plan: {noun: libro, definite: false, number: plural}, text: unos libros}

numbers:
  - {plan: {noun: libro, count: 1}, text: un libro}
  - {plan: {noun: casa, count: 1}, text: una casa}
  - {plan: {noun: libro, ordinal: 1}, text: el primer libro}
  - {plan: {noun: casa, ordinal: 3}, text: la tercera casa}
  - {plan: {noun: libro, ordinal: 1, number: plural}, text: los primeros libros}
  - {plan: {noun: año, count: 21, digits: false}, text: veintiún años}
  - {plan: {noun: casa, count: 21, digits: false}, text: veintiuna casas}
  - {plan: {noun: casa, count: 200, digits: false}, text: doscientas casas}
  - {plan: {noun: libro, count: 31000, digits: false}, text: treinta y un mil libros}
  - {plan: {noun: persona, count: 500300, digits: false}, text: quinientas mil trescientas personas}
  - {plan: {noun: persona, count: 200000200, digits: false}, text: doscientos millones doscientas personas}
  - {plan: {noun: piso, ordinal: 13, digits: false}, text: el decimotercer piso}
  - {plan: {noun: edición, ordinal: 42, digits: false}, text: la cuadragésima segunda edición}
  - {plan: {noun: edición, ordinal: 11, digits: false}, text: la undécima edición}
  - {plan: {noun: edición, ordinal: 18, digits: false}, text: la decimoctava edición}
  - {plan: {noun: edición, ordinal: 25}, text: la 25.ª edición}
  - {plan: {noun: piso, ordinal: 3, digits: true}, text: el 3.er piso}
  - {plan: {noun: libro, count: 1500}, text: 1500 libros}
  - {plan: {noun: libro, count: 15000}, text: "15\u00a0000 libros"}

names, prepositions and conjunctions:
  - {plan: {name: India}, text: la India}
  - {plan: {name: Reino Unido, preposition: de}, text: del Reino Unido}
  - {plan: {name: El Salvador, preposition: de}, text: de El Salvador}
  - {plan: {noun: parque, preposition: junto a}, text: junto al parque}
  - {plan: {noun: parque, preposition: al}, text: al parque}
  - {plan: {pronoun: yo, preposition: para}, text: para mí}
  - {plan: {pronoun: tú, preposition: con}, text: contigo}
  - {plan: {pronoun: yo, preposition: según}, text: según yo}
  - {plan: {pronoun: ella, preposition: con}, text: con ella}
  - {plan: {and: [Ana, Isabel]}, text: Ana e Isabel}
  - {plan: {and: [Ana, Hilario]}, text: Ana e Hilario}
  - {plan: {and: [Ana, Yolanda]}, text: Ana y Yolanda}
  - {plan: {and: [{noun: agua, determiner: none}, {noun: hielo, determiner: none}]}, text: agua y hielo}
  - {plan: {or: [7, 8]}, text: siete u ocho}
  - {plan: {or: [Ana, Óscar]}, text: Ana u Óscar}
