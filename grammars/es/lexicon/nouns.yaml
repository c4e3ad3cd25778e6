# Nouns whose gender or plural their ending does not give, and the uses of nouns (model-labelled).

lexicon:
  noun:
    # Exceptions to the endings.
    - all: {gender: masculine}
      words: [análisis, aneurisma, apocalipsis, aroma, bactericida, bastión, burka, carisma, chasis, cisma, clima, coma,
        cometa, cólera, delta, diafragma, diploma, día, dogma, drama, enigma, estigma, extra, énfasis, éxtasis,
        fantasma, fungicida, giga, herbicida, idioma, insecticida, karma, lema, magma, maná, mantra, mapa, mediodía,
        mega, melodrama, miasma, nirvana, oasis, panorama, paradigma, paréntesis, pesticida, pijama, planeta, plasma,
        prisma, psicoanálisis, raticida, reuma, sintagma, síntoma, sofá, sofisma, tema, tequila, tranvía, trauma, vodka,
        yoga]
    - all: {gender: feminine}
      words: [acta, agua, ala, alarma, alga, alhucema, alma, alza, amalgama, amatista, ancla, ansia, arca, arista, arma,
        arpa, asa, asma, aula, aura, autoestima, autopista, ave, área, broma, bruma, calma, cama, carcoma, cima,
        coliflor, conquista, crema, dama, demo, décima, diadema, dinamo, entrevista, enzima, escama, esgrima, espuma,
        estima, estratagema, expo, fama, firma, flema, flor, forma, foto, gama, gema, goma, haba, habla, hacha, hambre,
        horma, info, labor, lágrima, lástima, libido, lima, lista, llama, loma, macro, mano, marisma, maroma, máxima,
        merma, mínima, moto, mujer, nao, norma, palma, paloma, pista, plataforma, pluma, polio, prima, promo, quimio,
        radio, rama, reconquista, redoma, reforma, revista, rima, seo, sor, suma, tarima, toma, trama, vista, yema]
    # Nouns that keep "la" before a stressed a.
    - all: {gender: feminine, stressed_a: false}
      words: [alfa, app, hache]
    - all: {stressed_a: false}
      words: [ácrata, árabe, árbitra]
    # Plurals.
    - all: {paradigm: invariable}
      words: [compost, test, trust]
    - all: {paradigm: loan}
      words: [amateur, blogger, brandy, champú, chat, córner, curry, email, esquí, fan, ferry, gay, gin, gurú, hacker,
        hall, hobby, influencer, mail, manager, mánager, menú, pedigrí, penalty, pin, popurrí, póster, pub, rally,
        router, scooter, spray, thriller, tour, tráiler, tutú, vermú, whisky, youtuber]
    - columns: [plural]
      words: {álbum: álbumes, club: clubes, espray: espráis, gentilhombre: gentileshombres, hipérbaton: hipérbatos,
        imam: imames, jersey: jerséis, lord: lores, sándwich: sándwiches, vals: valses}
    - all: {gender: feminine, number: plural}
      words: [afueras, albricias, cosquillas, exequias, finanzas, gafas, nupcias, tinieblas, vacaciones]
    - all: {gender: masculine, number: plural}
      words: [aledaños, alicates, alrededores, anales, añicos, cientos, comestibles, comicios, enseres, honorarios,
        miles, modales, prismáticos, víveres]
    - all: {pair: true}
      words: [alicates, gafas, prismáticos]
    # Time.
    - all: {gender: masculine, time_preposition: none, calendar: true, names_day: true}
      words: [domingo, jueves, lunes, martes, miércoles, sábado, viernes]
    - all: {gender: masculine, time_preposition: en, article: false, calendar: true}
      words: [abril, agosto, diciembre, enero, febrero, julio, junio, marzo, mayo, noviembre, octubre, septiembre,
        setiembre]
    - all: {time_preposition: en, calendar: true}
      words: [cuatrimestre, década, invierno, otoño, primavera, semestre, siglo, temporada, trimestre, verano]
    - all: {time_preposition: none, calendar: true}
      words: [año, curso, día, fin de semana, mes, semana, vez, víspera]
    - all: {time_preposition: por, calendar: true, day_part: true}
      words: [mañana, noche, tarde]
    - all: {time_preposition: a}
      words: [alba, amanecer, anochecer, atardecer, cierre, comienzo, edad, final, hora, ingreso, inicio, llegada,
        medianoche, mediodía, ocaso, principio, regreso, salida, término, vencimiento]
    - all: {time_preposition: de}
      words: [madrugada]
    - all: {time_preposition: en}
      words: [actualidad, asalto, bimestre, ciclo, cita, consulta, descanso, descuento, edición, ejercicio, época, era,
        etapa, fase, fecha, futuro, instante, intento, lustro, minuto, mitad, momento, ocasión, parte, pasado, periodo,
        período, plazo, presente, prórroga, quincena, revisión, ronda, sesión, set, turno, vuelta]
    - all: {time_preposition: durante}
      words: [embarazo, estancia, guerra, infancia, jornada, juventud, reunión, vacaciones, viaje, visita]
    - all: {interval: true}
      words: [año, década, día, hora, mes, milenio, minuto, quincena, segundo, semana, semestre, siglo, trimestre]
    - all: {event: true}
      words: [accidente, acto, actuación, asamblea, audiencia, bautizo, boda, carrera, cena, ceremonia, charla, cita,
        clase, comida, competición, concierto, conferencia, congreso, convención, cumbre, debate, desfile, elección,
        encuentro, ensayo, entierro, entrega, entrenamiento, entrevista, espectáculo, estreno, evento, examen, feria,
        festival, fiesta, funeral, gala, graduación, homenaje, inauguración, jornada, juicio, manifestación, misa,
        partido, presentación, recital, recogida, reunión, rodaje, seminario, sesión, simposio, subasta, torneo,
        tutoría, votación]
    # Places. Any other noun takes "en" as a location and "a" as a destination.
    - all: {place_preposition: a}
      words: [derecha, final, izquierda, lado]
    - all: {bare_preposition: en}
      words: [casa, clase, línea, misa, órbita, prisión, stock]
    - all: {bare_preposition: a}
      words: [bordo, domicilio]
    - all: {vehicle: en}
      words: [ambulancia, ascensor, auto, autobús, autocar, autocaravana, automóvil, avión, avioneta, barca, barco,
        bici, bicicleta, bote, buque, bus, camilla, camión, camioneta, canoa, caravana, carro, ciclomotor, clase, coche,
        crucero, efectivo, ferri, ferry, funicular, furgón, furgoneta, globo, helicóptero, kayak, lancha, metro,
        minibús, monopatín, moto, motocicleta, patinete, taxi, teleférico, todoterreno, tractor, tráiler, tranvía, tren,
        vehículo, velero, yate]
    - all: {vehicle: a}
      words: [caballo, pie]
    # Quantities.
    - all: {approximate: true}
      words: [centenar, decena, docena, infinidad, mayoría, millar, mitad, montón, multitud, par, resto, treintena,
        veintena]
    - all: {quantifies: members}
      words: [centenar, cientos, colección, conjunto, decena, docena, equipo, grupo, infinidad, lista, lote, miles,
        millar, millón, montón, multitud, número, par, serie, sinfín, tanda, treintena, veintena]
    - all: {quantifies: amount}
      words: [cacho, cantidad, centilitro, centímetro, chorrito, chorro, cucharada, cucharadita, cucharón, cuña,
        decilitro, dosis, fajo, filete, gota, gramo, hebra, hectárea, kilo, kilogramo, kilómetro, lámina, libra, litro,
        loncha, manojo, metro, miligramo, mililitro, onza, pedazo, pellizco, pizca, poquito, porción, puñadito, puñado,
        racimo, ración, ramita, rebanada, rodaja, sorbo, tajada, tonelada, toque, trago, trocito, trozo]
    - all: {quantifies: container}
      words: [ampolla, bandeja, barra, barril, bidón, bol, bolsa, bote, botella, brik, caja, capa, cápsula, cazo, cesta,
        comprimido, copa, copita, cubo, cuenco, diente, frasco, garrafa, hoja, jarra, lata, palé, paquete, pastilla,
        plato, ramo, rollo, saco, sobre, tableta, tarrina, tarro, taza, tazón, tubo, vasito, vaso, vial]
    - all: {quantifies: instance}
      words: [caso, clase, especie, forma, tipo, variedad]
    - all: {collective: true}
      words: [banda, comité, dúo, equipo, familia, grupo, matrimonio, pareja]
    - all: {distributive: true}
      words: [año, cabeza, cliente, día, dosis, habitación, habitante, hora, kilo, litro, mes, metro, minuto, noche,
        pedido, persona, pieza, plaza, segundo, semana, sesión, tonelada, trayecto, trimestre, unidad, usuario]
    - all: {juxtaposed: true}
      words: [clave, estándar, láser, límite, piloto, récord, web, wifi]
    - all: {whole: true}
      words: [afición, año, archipiélago, bahía, barrio, brazo, campo, campus, cara, casa, catálogo, ciudad, comarca,
        comunidad, continente, costa, cuerpo, día, edificio, equipo, espalda, estancia, familia, flota, gama, historia,
        humanidad, infraestructura, invierno, isla, jornada, litoral, mañana, mes, mundo, noche, país, península,
        personal, piel, pierna, planeta, plantilla, población, proceso, provincia, público, pueblo, recinto, recorrido,
        red, región, sector, semana, sistema, sociedad, superficie, tarde, temporada, territorio, trayecto, tripulación,
        valle, verano, verdad, viaje, vida, web, zona]
    - all: {dimension: true}
      words: [altitud, altura, anchura, capacidad, coste, costo, distancia, duración, importe, longitud, media, peso,
        plazo, población, precio, presión, probabilidad, profundidad, saldo, superficie, tasa, temperatura, total,
        velocidad]
    - all: {complement_preposition: a}
      words: [acceso, adicción, alergia, alternativa, amor, apoyo, aproximación, ataque, derecho, escapada, excursión,
        homenaje, intolerancia, miedo, olor, referencia, resistencia, respuesta, sabor, solución, suscripción,
        tolerancia, visita]
    - all: {complement_preposition: contra}
      words: [lucha, vacuna]
    - all: {complement_preposition: en}
      words: [confianza, experto, fe, interés, participación]
    - all: {infinitive_preposition: a}
      words: [derecho, invitación, miedo, negativa, tendencia]
    - all: {infinitive_preposition: para}
      words: [autorización, capacidad, clave, consejo, dificultad, época, espacio, estrategia, excusa, herramienta,
        instrucción, lugar, medida, motivo, permiso, plazo, razón, requisito, sitio, solución, tiempo, truco]
    - all: {language: true}
      words: [alemán, árabe, castellano, catalán, chino, coreano, danés, español, euskera, finés, francés, gallego,
        griego, guaraní, hebreo, hindi, holandés, húngaro, inglés, italiano, japonés, latín, neerlandés, noruego,
        polaco, portugués, quechua, rumano, ruso, sueco, turco, ucraniano]
    # Mass nouns.
    - all: {countable: false}
      words: [aceite, acero, acidez, adrenalina, agilidad, agua, aire, aire acondicionado, ajo, alcohol, algodón,
        almidón, aluminio, amabilidad, amor, amoxicilina, anemia, arcilla, arena, armamento, arroz, artritis, asfalto,
        asma, autoestima, autonomía, avena, azafrán, azúcar, azufre, barro, basura, bienestar, bisutería, bronce,
        butano, cacao, cal, calcio, calefacción, calma, calor, calzado, canela, caos, carbón, carbono, carne, cartón,
        cebada, cemento, ceniza, césped, chatarra, claridad, cloro, cobre, colesterol, combustible, comodidad,
        comprensión, confianza, confort, contaminación, coraje, corrupción, creatividad, crudo, cuero, diabetes, diésel,
        dignidad, dinero, diversidad, electricidad, entusiasmo, equipaje, escarcha, escasez, espuma, estaño,
        estreñimiento, estrés, feedback, felicidad, fiabilidad, fiebre, firmware, fluidez, frío, ganado, gas natural,
        gasoil, gasóleo, gasolina, gente, glucosa, gluten, granizo, grasa, hambre, hardware, harina, helio, hemoglobina,
        heparina, hidrógeno, hielo, hierba, hierro, higiene, hipertensión, hipotensión, honestidad, hormigón, humedad,
        humo, humor, ibuprofeno, igualdad, información, ingenio, inmunidad, inseguridad, insomnio, insulina, internet,
        jabón, justicia, lactosa, lana, lealtad, leche, leña, limpieza, lluvia, lodo, madera, magnesio, maíz, malestar,
        malware, mantequilla, maquinaria, marisco, marketing, mármol, mayonesa, mercurio, mermelada, metformina, miedo,
        miel, mobiliario, morfina, mostaza, munición, música, nata, nicotina, niebla, nieve, nitrógeno, nubosidad,
        obesidad, omeprazol, optimismo, orégano, orgullo, orina, oro, oscuridad, oxígeno, ozono, paciencia, paja,
        paracetamol, paz, penicilina, perejil, pesimismo, petróleo, picor, pimienta, plata, plomo, pobreza, polen,
        polvo, potasio, privacidad, prudencia, publicidad, puntualidad, pus, rapidez, respeto, riqueza, ropa, sal,
        saliva, salud, sangre, sed, seda, serenidad, silencio, sinceridad, sodio, software, soledad, solidaridad,
        solvencia, somnolencia, spam, suciedad, sudor, suerte, tabaco, ternura, tinta, tráfico, tranquilidad, trigo,
        turismo, uranio, valentía, vapor, vegetación, vértigo, vinagre, violencia, wifi, zinc]
    - all: {also_mass: true}
      words: [abono, acceso, actividad, afición, afluencia, aguardiente, albahaca, alegría, altura, ambiente, amoniaco,
        anestesia, anís, ansiedad, antelación, apio, asistencia, atún, bacalao, barniz, batería, bechamel, beicon,
        bonito, brandy, brócoli, cabello, café, calabacín, calabaza, caldo, calidad, capacidad, capital, carga, cava,
        cebolla, cebollino, centeno, cera, cerdo, cerveza, champán, champú, chocolate, chorizo, cilantro, cobertura,
        coco, col, colaboración, coliflor, comino, competencia, coñac, conocimiento, consumo, contenido, cordero,
        crecimiento, crema, cuidado, cúrcuma, curri, cuscús, demanda, deporte, descanso, detergente, disponibilidad,
        diversión, duración, eficacia, eficiencia, ejercicio, embutido, eneldo, esfuerzo, esperanza, estiércol, etanol,
        evidencia, éxito, facturación, fertilizante, fibra, formación, forraje, frecuencia, fruta, fuel, gas, gel,
        gelatina, ginebra, grano, grava, guiso, helado, inflación, inflamación, innovación, intensidad, inventario,
        jamón, jarabe, jengibre, jerez, jugo, kétchup, latencia, laurel, lechuga, lejía, levadura, licor, limón,
        líquido, lomo, manteca, mantenimiento, margarina, margen, masa, material, medicación, melón, menta, mercancía,
        merluza, mozzarella, ocupación, orientación, pan, panceta, papel, parmesano, pasta, paté, pavo, pegamento,
        peligro, pelo, perfume, pescado, peso, pienso, pimentón, piña, pintura, plástico, pollo, pomada, posesión,
        precisión, producción, profundidad, protección, proteína, público, pulpo, puré, queroseno, queso, quinoa,
        rendimiento, rentabilidad, requesón, resistencia, riesgo, ritmo, romero, ron, salmón, salsa, sandía, sangrado,
        seguimiento, sémola, sentido, sésamo, sidra, soja, sombra, sopa, soporte, sorgo, sueño, suero, superficie,
        talento, té, tela, tensión, tequila, ternera, terreno, tierra, tocino, tofu, tomate, tomillo, transporte,
        turrón, vainilla, valor, variedad, velocidad, ventaja, verdura, vergüenza, vidrio, vino, vodka, volumen, whisky,
        yeso, yogur, zumo]
    - all: {usually_mass: true}
      words: [alimentación, almacenamiento, ancho de banda, apetito, apoyo, atención, ayuda, cafeína, cansancio,
        circulación, comida, conectividad, congestión, coordinación, desempleo, diarrea, documentación, dolor,
        educación, efectivo, energía, espacio, estabilidad, experiencia, fama, fatiga, financiación, flexibilidad,
        fuerza, gracia, iluminación, importancia, incertidumbre, influencia, interés, libertad, liquidez, luz, memoria,
        movilidad, ocio, oleaje, paro, personal, poder, potencia, potencial, presión, prestigio, prevención, prisa,
        productividad, reposo, ruido, seguridad, sensibilidad, sol, stock, supervisión, tiempo, tolerancia, tos,
        trabajo, transparencia, tristeza, ventilación, viento, vigilancia, visibilidad]
    - all: {bare_time: true}
      words: [invierno, madrugada, medianoche, otoño, primavera, verano]
    # Things, despite an ending or a rarer sense for a person.
    - all: {human: false, epicene: false}
      words: [amatista, autopista, bactericida, conquista, entrevista, espermicida, fungicida, herbicida, insecticida,
        pesticida, plaguicida, raticida, reconquista, revista]
    - {all: {gender: masculine}, words: [contador, monitor, servidor]}
    - {all: {gender: masculine, epicene: true}, words: [modelo]}
    - {all: {gender: masculine, human: true, epicene: true}, words: [ariete, líbero, mediapunta, mediocentro, míster, pívot]}
    - {all: {animate: true}, words: [afición, familia, público, tripulación]}
    # A thing in the feminine, and a person in the masculine.
    - all: {gender: feminine, masculine_person: true}
      words: [ala, base, batería, cámara, central, corneta, cura, defensa, espada, meta, punta, trompeta, vocal]
    # Things and companies. For the woman, give the masculine noun and its `gender`.
    - all: {gender: feminine, human: false}
      words: [cartera, constructora, consultora, delantera, directiva, distribuidora, ejecutiva, exportadora, gestora,
        grabadora, herida, hotelera, importadora, lechera, marina, minera, mora, operadora, parada, presa, productora,
        promotora, soldadora, técnica]
    # A channel or a way of paying, as a means.
    - all: {vehicle: por}
      words: [aire, cable, carretera, chat, correo, domiciliación, email, fax, ferrocarril, internet, mar, mensajería,
        radio, satélite, SMS, teléfono, tierra, transferencia, vía, videoconferencia, videollamada]
    - all: {vehicle: con}
      words: [cheque, tarjeta]
    # Their classifier is an argument: el uso excesivo de memoria.
    - all: {relational: true}
      words: [ahorro, aumento, ausencia, caída, cantidad, carga, compra, consumo, déficit, demanda, descenso,
        devolución, escasez, exceso, exención, falta, gasto, incremento, límite, muestra, nivel, pago, pérdida, pico,
        porcentaje, reducción, renovación, retención, riesgo, subida, uso, utilización, venta, volumen]
    # With no article after a light verb.
    - all: {sensation: true}
      words: [asco, calor, cuidado, diarrea, éxito, fiebre, frío, gracia, hambre, insomnio, miedo, paciencia, pereza,
        prisa, sed, sentido, sueño, suerte, tos, vergüenza, vértigo]
    - all: {weather: true}
      words: [aire, bochorno, calor, fresco, frío, sol, tiempo, viento]
    # A name follows these directly.
    - all: {takes_name: true}
      words: [aerolínea, aplicación, archivo, avenida, bar, borrasca, buque, cafetería, calle, cine, clúster, colegio,
        compañía, editorial, empresa, estadio, fichero, hostal, hotel, huracán, lago, librería, marca, modelo, módulo,
        monte, nodo, operación, paquete, pensión, periódico, planeta, programa, protocolo, proyecto, restaurante,
        revista, río, sala, servidor, teatro, volcán]
    - all: {time_preposition: none}
      words: [festivo, laborable]
    # Bodies of people.
    - all: {organization: true}
      words: [administración, aerolínea, agencia, aseguradora, asociación, autoridad, ayuntamiento, banco, clientela,
        club, comisión, comité, compañía, competencia, comunidad, conjunto, constructora, cooperativa, directiva,
        ejército, empresa, entidad, equipo, estado, federación, filial, fundación, gobierno, hospital, hotel,
        institución, ministerio, multinacional, operadora, oposición, organismo, organización, país, población, prensa,
        selección, sindicato, sociedad, universidad]
    - all: {manner_preposition: a}
      words: [fuego, granel, ritmo, temperatura, velocidad]
    - all: {manner_preposition: por}
      words: [accidente, aclamación, casualidad, consenso, error, goleada, mayoría, unanimidad]
    - all: {manner_preposition: de}
      words: [forma, manera, modo]
    - all: {manner_preposition: en}
      words: [efectivo, persona, secreto, silencio, solitario, voz]
    # Measures of a substance.
    - all: {continuous: true}
      words: [ampolla, barra, barril, bidón, botella, brik, cacho, capa, cápsula, centilitro, chorrito, chorro,
        comprimido, copa, copita, cucharada, cucharadita, cucharón, cuña, decilitro, diente, dosis, filete, garrafa,
        gota, hebra, hoja, jarra, lámina, litro, loncha, miligramo, mililitro, pastilla, pedazo, pellizco, pizca,
        poquito, porción, ramita, rebanada, rodaja, rollo, sorbo, tableta, tajada, tarrina, taza, toque, trago, trocito,
        trozo, tubo, vasito, vaso, vial]
    - all: {stateless: true}
      words: [acceso, año, clima, energía, invierno, mes, otoño, primavera, verano, viento]
    - all: {state: true}
      words: [acuerdo, baja, guardia, moda, oferta, pie, vacaciones, viaje]
    - all: {bare_complement: true}
      words: [escasez, exceso, falta, peligro, probabilidad, riesgo]
