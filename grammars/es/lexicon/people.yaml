# Nouns for people and animals (model-labelled).

lexicon:
  noun:
    # With a regular feminine form.
    - all: {gender: masculine, human: true}
      words: [abogado, abonado, abuelo, académico, acreedor, acusado, adjudicatario, administrador, administrativo,
        admirador, adulto, adversario, aficionado, afiliado, africano, agresor, agricultor, ahijado, aldeano, alemán,
        alfarero, aliado, alicatador, alumno, amado, americano, amigo, amo, anciano, andaluz, anfitrión, animador,
        anotador, antecesor, antepasado, anticuario, aparejador, apicultor, apoderado, árbitro, archivero, argentino,
        arqueólogo, arquitecto, arrendador, arrendatario, arriero, artesano, artillero, asalariado, asegurado,
        asegurador, asesino, asesor, asociado, astrónomo, auditor, autónomo, autor, avalador, aventurero, aviador,
        azafato, bailarín, bandido, banquero, barbero, barrendero, becario, beneficiario, bibliotecario, biógrafo,
        bisabuelo, boliviano, bombero, boxeador, brasileño, británico, brujo, burgués, cajero, camarero, camillero,
        camionero, campeón, campesino, candidato, capitán, carcelero, carnicero, carpintero, cartero, casero,
        castellano, catalán, catedrático, católico, cazador, celador, chaval, chico, chileno, chino, ciego, científico,
        cirujano, ciudadano, cobrador, cocinero, colaborador, colombiano, colono, comisario, comisionado, compañero,
        competidor, compositor, comprador, compromisario, comunicador, concejal, condenado, conductor, conocido,
        conquistador, consejero, conservador, constructor, consultor, consumidor, coordinador, copropietario, cordobés,
        coreógrafo, corredor, creador, criado, cristalero, cristiano, crítico, cubano, cuidador, cuñado, damnificado,
        decano, defensor, delantero, delegado, demandado, depositario, desarrollador, desconocido, descubridor,
        desempleado, destinatario, detenido, deudor, dictador, difunto, diplomático, diputado, directivo, director,
        discípulo, diseñador, distribuidor, doblador, doctor, doctorando, dramaturgo, dueño, ecuatoriano, editor,
        educador, egipcio, egresado, ejecutivo, elector, embajador, empleado, empleador, emprendedor, empresario,
        enamorado, encargado, encausado, encestador, encofrador, encuestado, encuestador, enemigo, enfermero, enfermo,
        entrenador, entrevistado, entrevistador, enviado, escalador, escenógrafo, esclavo, escocés, escritor,
        escrutador, escultor, español, espectador, esposo, esquiador, estibador, eurodiputado, europeo, evaluador,
        examinador, exministro, experto, explorador, extranjero, fallecido, fanático, farmacéutico, fiador, filósofo,
        físico, fontanero, forastero, formador, fotógrafo, francés, fugitivo, fumador, funcionario, fundador, gallego,
        ganadero, ganador, gemelo, geógrafo, gestor, gitano, gobernador, goleador, graduado, granjero, griego, guardián,
        guerrero, guerrillero, heredero, herido, hermanastro, hermano, herrero, hijastro, hijo, hispano, historiador,
        holandés, hostelero, huérfano, ilustrador, imputado, indio, informático, ingeniero, inglés, ingresado,
        inquilino, inspector, instructor, interesado, interlocutor, invasor, inventor, inversor, investigado,
        investigador, invitado, irlandés, italiano, japonés, jardinero, jornalero, jubilado, judío, jugador, labrador,
        ladrón, lector, legatario, legislador, letrado, librero, licenciado, licitador, liquidador, loco, locutor,
        luchador, madrileño, maestro, magistrado, mago, mandatario, maquetador, maquillador, marinero, matemático,
        mecánico, mediador, médico, mellizo, mendigo, mensajero, mentor, mercenario, mesero, mexicano, millonario,
        minero, ministro, misionero, moderador, montador, moro, mozo, muchacho, muerto, músico, musulmán, nadador,
        narrador, nativo, náufrago, negociador, nieto, niñero, niño, notario, novato, novio, obrero, observador,
        ojeador, operador, operario, opositor, orador, organizador, orientador, pagador, panadero, parado,
        parlamentario, partidario, pasajero, pastelero, pastor, patinador, patrocinador, patrón, peatón, pedagogo,
        peluquero, pensador, pensionado, perdedor, peregrino, perito, peruano, pescador, pintor, pionero, poblador,
        podólogo, político, portero, portugués, postor, predecesor, presentador, preso, prestatario, primer ministro,
        primo, prisionero, procurador, productor, profesor, programador, promotor, propietario, protector, proveedor,
        querellado, químico, realizador, recluso, rector, redactor, refugiado, regidor, relojero, rematador, remero,
        repartidor, reponedor, reportero, repostero, republicano, revisor, revolucionario, romano, ruso, sabio,
        saltador, santo, secretario, secuestrador, seguidor, seleccionador, senador, señor, sevillano, soberano,
        sobrino, socio, solador, soldador, soltero, sospechoso, subdirector, subsecretario, sucesor, suegro, supervisor,
        suscriptor, tasador, técnico, temporero, tendero, tesorero, testador, tío, tirano, tomador, topógrafo, torero,
        trabajador, traductor, traidor, trasplantado, turco, tutor, urbanizador, uruguayo, usuario, usufructuario,
        vasco, vecino, vencedor, vendedor, venezolano, veterano, veterinario, viajero, viceministro, viejo, viticultor,
        viudo, voluntario, zapatero]
    # With an irregular one.
    - all: {gender: masculine, human: true}
      words: [abad, actor, alcalde, aprendiz, barón, cliente, conde, dependiente, dios, duque, emperador, expresidente,
        héroe, infante, jefe, juez, marqués, monje, nene, presidente, príncipe, profeta, rey, sacerdote, sastre,
        sirviente, vicepresidente, zar]
    - columns: [feminine]
      words: {abad: abadesa, actor: actriz, alcalde: alcaldesa, aprendiz: aprendiza, barón: baronesa, chaval: chavala,
        cliente: clienta, concejal: concejala, conde: condesa, dependiente: dependienta, dios: diosa, duque: duquesa,
        emperador: emperatriz, expresidente: expresidenta, héroe: heroína, infante: infanta, jefe: jefa, juez: jueza,
        monje: monja, nene: nena, presidente: presidenta, príncipe: princesa, profeta: profetisa, rey: reina,
        sacerdote: sacerdotisa, sastre: sastra, sirviente: sirvienta, vicepresidente: vicepresidenta, zar: zarina}
    # Their feminine is another word.
    - all: {gender: masculine, human: true, sexed: true}
      words: [caballero, hombre, marido, padrastro, padre, padrino, papá, varón, yerno]
    - columns: [feminine]
      words: {caballero: dama, caballo: yegua, elefante: elefanta, gallo: gallina, hombre: mujer, marido: esposa,
        padrastro: madrastra, padre: madre, padrino: madrina, papá: mamá, tigre: tigresa, toro: vaca, varón: mujer,
        yerno: nuera}
    # With one form for both genders.
    - all: {gender: masculine, human: true, epicene: true}
      words: [aborigen, acompañante, adolescente, agente, albañil, almirante, amante, anacoreta, artista, asaltante,
        asistente, aspirante, astronauta, atacante, atleta, autodidacta, auxiliar, ayudante, árabe, bachiller, barman,
        bebé, belga, cabo, cadete, camarada, caminante, canadiense, canciller, cantante, celta, chef, chófer, cineasta,
        civil, colega, comandante, combatiente, comensal, comerciante, compatriota, concursante, conserje, contable,
        contribuyente, contrincante, coronel, corresponsal, costarricense, cómplice, cónsul, cónyuge, creyente,
        criminal, croata, delincuente, demandante, dentista, descendiente, detective, dibujante, dirigente, disidente,
        docente, donante, edil, emigrante, entusiasta, escolar, escolta, espía, estadounidense, estratega, estudiante,
        fabricante, familiar, fan, fiel, fiscal, forense, general, gerente, gimnasta, gobernante, guarda,
        guardaespaldas, guardameta, guardia, guía, habitante, hablante, hincha, hipócrita, huésped, idiota, imbécil,
        indígena, informante, inmigrante, integrante, intelectual, intendente, intérprete, iraní, iraquí, israelí,
        jinete, joven, jurista, líder, logopeda, manifestante, marroquí, maya, mártir, menor, miembro, migrante,
        militante, militar, monarca, navegante, nicaragüense, noble, nómada, ocupante, oficial, oponente,
        oyente, paciente, pariente, participante, patriota, penitente, piloto, pirata, poeta, policía, ponente,
        portavoz, practicante, pretendiente, principiante, profesional, protestante, psicópata, rebelde, recluta,
        regente, rehén, remitente, representante, residente, responsable, rival, sargento, semejante, simpatizante,
        sobreviviente, soldado, solicitante, soprano, suboficial, superviviente, suplente, taxista, teniente,
        terrateniente, testigo, titular, traficante, transeúnte, tripulante, turista, vigilante, visitante, votante]
    # With one gender.
    - all: {gender: masculine, human: true, fixed: true}
      words: [apóstol, arzobispo, ángel, cardenal, fraile, genio, individuo, ídolo, obispo, patriarca, párroco,
        personaje, pontífice, ser humano, sujeto, tenor]
    - all: {gender: feminine, human: true, fixed: true}
      words: [celebridad, criatura, gente, pareja, persona, víctima]
    - all: {gender: feminine, human: true}
      words: [abadesa, actriz, alcaldesa, ama, azafata, baronesa, clienta, comadrona, condesa, dama, dependienta, diosa,
        doncella, duquesa, embarazada, emperatriz, gestante, hada, heroína, infanta, jefa, jueza, madrastra, madre,
        madrina, mamá, matrona, monja, mujer, nena, nuera, parturienta, poetisa, presidenta, princesa, reina,
        sacerdotisa, señorita, sirvienta, vicepresidenta, virgen]
    # Animals.
    - all: {gender: masculine, animate: true, variable: always}
      words: [burro, cachorro, cerdo, ciervo, conejo, cordero, elefante, gato, león, lobo, mono, oso, pato, perro,
        ternero, tigre, zorro]
    - all: {gender: masculine, animate: true, sexed: true}
      words: [caballo, gallo, toro]
    - all: {gender: masculine, animate: true}
      words: [animal, buey, camello, canario, chimpancé, delfín, gorila, hámster, jabalí, koala, loro, panda, pájaro,
        puma, rinoceronte]
    - all: {gender: feminine, animate: true}
      words: [ardilla, águila, ballena, cabra, cebra, gallina, gata, jirafa, leona, mascota, mula, oveja, paloma, perra,
        tortuga, vaca, yegua]
    # Less common ones.
    - all: {gender: masculine, human: true}
      words: [abanderado, abusador, acosador, acusador, aduanero, afectado, afgano, afroamericano, albanés, anglosajón,
        antropólogo, aragonés, argelino, asturiano, australiano, austriaco, austríaco, bateador, bebedor, benefactor,
        biólogo, bretón, bufón, camarógrafo, canario, cantautor, cantor, cardiólogo, caribeño, carpintero, censor,
        centroamericano, cerrajero, checo, colegiado, conocedor, coreano, corregidor, curador, danés, decorador,
        dermatólogo, desaparecido, desertor, diplomado, discapacitado, dominicano, ejecutor, emisario, escribano,
        escudero, estafador, exportador, extremeño, filipino, finlandés, franciscano, francotirador, frutero, galés,
        geólogo, gladiador, grabador, granadino, griego, guatemalteco, haitiano, hechicero, hondureño, hotelero, humano,
        húngaro, imitador, importador, impostor, impulsor, informador, infractor, inquisidor, interino, intermediario,
        interventor, islandés, joyero, lanzador, latino, latinoamericano, lechero, leñador, lesionado, libanés,
        libertador, librero, limpiador, malagueño, marciano, marino, masón, matador, matón, meteorólogo, modisto,
        multimillonario, murciano, neoyorquino, nigeriano, nominado, norteamericano, noruego, oncólogo, opresor,
        paisano, palestino, panameño, paraguayo, parisino, pecador, pescadero, plomero, polaco, portador, porteño,
        poseedor, precursor, predicador, preparador, procesado, progenitor, psicólogo, puertorriqueño, rapero,
        recaudador, registrador, relator, restaurador, rumano, salvador, salvadoreño, sirio, sociólogo, soldador,
        soñador, subordinado, sudafricano, sudamericano, sueco, suizo, surcoreano, tailandés, tapicero, tatuador,
        tejedor, teólogo, tertuliano, tirador, tornero, triunfador, trovador, tuitero, ucraniano, universitario,
        usurpador, valenciano, vaquero, vegano, vegetariano, vicario, villano, violador, visionario, vocero]
    - all: {gender: masculine, human: true, epicene: true}
      words: [indigente, obstetra, orfebre]
  adjective:
    - all: {copula: ser}
      words: [aproximado, bienvenido, colorado, colorido, concurrido, controvertido, cuadrado, descarado, fallido,
        indefinido, preciado, preferido, privilegiado, reconocido, renombrado, rizado, salado, templado]
