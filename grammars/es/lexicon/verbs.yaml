# The syntax of verbs, and the stem changes that an ending does not show (model-labelled).

lexicon:
  verb:
    # Stem changes.
    - all: {paradigm: pensar}
      words: [acertar, acrecentar, alentar, apacentar, apretar, arrendar, asentar, atravesar, aventar, calentar, cegar,
        cerrar, cimentar, comenzar, concertar, confesar, denegar, desalentar, desconcertar, desenterrar, deshelar,
        despertar, desplegar, desterrar, empezar, encerrar, encomendar, enmendar, enterrar, escarmentar, fregar,
        gobernar, heder, helar, herrar, manifestar, mentar, merendar, negar, nevar, pensar, plegar, quebrar, recalentar,
        recomendar, recomenzar, regar, remendar, renegar, repensar, replegar, restregar, reventar, segar, sembrar,
        sentar, serrar, sosegar, temblar, tentar, tropezar]
    - all: {paradigm: contar}
      words: [acordar, acostar, almorzar, apostar, aprobar, avergonzar, colar, colgar, comprobar, concordar, consolar,
        contar, costar, degollar, demostrar, desaprobar, descolgar, descontar, despoblar, encontrar, esforzar, forzar,
        holgar, mostrar, poblar, probar, recontar, recordar, recostar, reencontrar, reforzar, renovar, repoblar,
        reprobar, resonar, revolcar, rodar, rogar, sobrevolar, soldar, soltar, sonar, soñar, tostar, trocar, tronar,
        volar, volcar]
    - all: {paradigm: enviar}
      words: [aliar, amnistiar, ampliar, ansiar, averiar, chirriar, confiar, contrariar, criar, desafiar, desconfiar,
        desvariar, desviar, enfriar, enviar, espiar, esquiar, expiar, extraviar, fiar, fotografiar, guiar, liar,
        malcriar, piar, reenviar, resfriar, rociar, vaciar, variar]
    - all: {paradigm: aislar}
      words: [aislar, arcaizar, aullar, aunar, aupar, enraizar, europeizar, maullar, rehusar]
    - all: {paradigm: errar}
      words: [errar]
    # These have a stem change only in a rare sense or in some regions.
    - all: {paradigm: regular}
      words: [aforar, aterrar, atestar, atorar, follar, templar]
    # No subject.
    - all: {weather: true, transitivity: intransitive}
      words: [amanecer, anochecer, atardecer, chispear, clarear, diluviar, granizar, hacer buen tiempo, hacer calor,
        hacer frío, hacer mal tiempo, hacer sol, hacer viento, llover, lloviznar, nevar, oscurecer, refrescar,
        relampaguear, tronar]
    - all: {impersonal: true}
      words: [haber, tratarse]
    - all: {extraposes: true}
      words: [bastar, constar, convenir, hacer falta, importar, ocurrir, parecer, resultar, suceder, urgir]
    - all: {copula: true, transitivity: intransitive}
      words: [encontrarse, estar, hacerse, llamarse, mantenerse, parecer, permanecer, ponerse, quedar, quedarse,
        resultar, sentirse, ser, volverse]
    # The stimulus is the subject, and the experiencer a dative: me gustan las películas.
    - all: {subject: stimulus, dative: always, object_preposition: a, transitivity: intransitive}
      words: [agradar, apetecer, atañer, bastar, caer bien, caer mal, chiflar, complacer, concernir, convenir, dar asco,
        dar hambre, dar igual, dar lástima, dar miedo, dar pena, dar pereza, dar rabia, dar risa, dar sed, dar sueño,
        dar tiempo, dar vergüenza, desagradar, disgustar, doler, encantar, faltar, fascinar, gustar, hacer falta,
        hacer gracia, hacer ilusión, importar, incumbir, interesar, merecer la pena, molar, placer, repugnar,
        sentar bien, sentar mal, sobrar, urgir, valer la pena, venir bien, venir mal]
    - all: {subject: stimulus}
      words: [aburrir, agobiar, alarmar, alegrar, angustiar, apasionar, asombrar, asustar, aterrar, atraer, avergonzar,
        cansar, conmover, decepcionar, deprimir, desesperar, divertir, emocionar, enfadar, enfurecer, enojar,
        entristecer, entusiasmar, escandalizar, extrañar, fastidiar, frustrar, horrorizar, ilusionar, impresionar,
        indignar, inquietar, intrigar, irritar, maravillar, molestar, ofender, preocupar, satisfacer, sorprender,
        tranquilizar]
    - all: {seeming: true}
      words: [parecer, resultar, sonar]
    - all: {subject: theme}
      words: [pertenecer]
    - all: {subject: recipient}
      words: [cobrar, heredar, obtener, percibir, recibir]
    - all: {subject: possessor}
      words: [carecer, contener, disponer, poseer, tener]
    # Intransitive verbs, with those whose object takes a preposition.
    - all: {transitivity: intransitive}
      words: [abdicar, abogar, abundar, abusar, acampar, acceder, acontecer, actuar, acudir, adolecer, aflorar,
        agonizar, aludir, andar, aparecer, apelar, arder, arribar, asentir, asistir, aspirar, atentar, aterrizar,
        bostezar, brillar, brincar, brotar, bucear, cabalgar, caber, caducar, caer, caminar, carecer, charlar, chillar,
        chocar, circular, claudicar, coexistir, coincidir, cojear, colaborar, colisionar, comerciar, comparecer,
        competir, comulgar, concordar, concursar, confiar, confluir, congeniar, consistir, conspirar, constar,
        contrastar, contribuir, converger, conversar, convivir, cooperar, corresponder, crecer, debutar, decaer,
        decrecer, degenerar, delinquir, depender, desaparecer, descansar, desconfiar, desembocar, desertar, desfilar,
        desistir, despegar, dialogar, diferir, dimitir, discrepar, discurrir, disentir, distar, divagar, dormir, durar,
        emanar, emerger, emigrar, enfermar, enloquecer, entrar, equivaler, escapar, escasear, esquiar, estallar,
        estornudar, estribar, evolucionar, existir, expirar, fallecer, fenecer, figurar, florecer, flotar, fluctuar,
        fluir, fracasar, funcionar, galopar, gatear, gemir, germinar, gotear, gozar, gritar, gruñir, hablar, huir,
        incidir, incurrir, influir, ingresar, inmigrar, insistir, interactuar, interceder, interferir, intervenir, ir,
        irrumpir, jadear, jugar, ladrar, latir, llegar, llorar, luchar, madrugar, marchar, maullar, mediar, meditar,
        mentir, merodear, migrar, militar, morir, nacer, nadar, naufragar, navegar, obrar, ocurrir, optar, oscilar,
        palidecer, parpadear, participar, patinar, pecar, perdurar, perecer, perseverar, persistir, pertenecer,
        pervivir, predominar, prescindir, presumir, prevalecer, proceder, progresar, proliferar, prosperar, protestar,
        provenir, radicar, reaccionar, reaparecer, rebotar, recaer, recapacitar, recurrir, redundar, reflexionar,
        regresar, reinar, reír, relucir, renacer, renunciar, repercutir, reposar, repuntar, resbalar, residir, resonar,
        resplandecer, resucitar, resurgir, retornar, retroceder, rivalizar, roncar, rugir, salir, sangrar, simpatizar,
        sobresalir, sobrevenir, sobrevivir, sollozar, sonar, sonreír, soñar, soplar, subsistir, subyacer, suceder,
        sucumbir, sudar, surgir, suspirar, tardar, temblar, tender, testificar, titubear, toser, trabajar, transcurrir,
        transitar, trepar, triunfar, tropezar, vacilar, vagar, valer, velar, venir, veranear, versar, viajar, vibrar,
        vivir, volver, yacer]
    # The patient is the subject when there is no agent: los precios suben.
    - all: {transitivity: alternating}
      words: [acabar, acelerar, adelgazar, arrancar, ascender, aumentar, avanzar, bajar, callar, cambiar, cesar,
        comenzar, continuar, correr, cuajar, culminar, descarrilar, descender, desembarcar, disminuir, empatar,
        empeorar, empezar, engordar, envejecer, explotar, fermentar, finalizar, frenar, girar, hervir, madurar, mejorar,
        menguar, parar, partir, pasar, pasear, pelear, rebrotar, reventar, rodar, saltar, seguir, subir, terminar,
        variar, vencer, volar, volcar]
    # The same, with "se": la puerta se abre.
    - all: {transitivity: alternating, middle: true}
      words: [ablandar, abrir, acentuar, acercar, acortar, activar, acumular, adaptar, agitar, agotar, agrandar,
        agravar, agrietar, ahogar, alargar, alejar, aliviar, alterar, ampliar, apagar, aplazar, apoyar, arrugar,
        arruinar, atascar, atenuar, averiar, bloquear, borrar, calentar, calmar, cancelar, cargar, cerrar, cocer,
        complicar, comprimir, concentrar, conectar, congelar, consolidar, consumir, contaminar, contraer, convertir,
        cortar, cuadruplicar, curar, dañar, debilitar, deformar, degradar, derramar, derretir, derrumbar, desactivar,
        desarrollar, descargar, descomponer, desconectar, descongelar, desgastar, deshacer, deshidratar, desinflar,
        desintegrar, deslizar, despejar, despertar, desplazar, desprender, destruir, desviar, deteriorar,
        devaluar, difundir, dilatar, diluir, disipar, disolver, disparar, dispersar, dividir, doblar, duplicar, elevar,
        encender, encoger, endurecer, enfriar, ensanchar, ensuciar, estabilizar, estancar, estirar, estrechar,
        estrellar, estropear, evaporar, expandir, extender, extinguir, formar, fortalecer, fracturar, fundir, fusionar,
        helar, hinchar, hundir, iluminar, incendiar, inclinar, incrementar, inflamar, inflar, iniciar, instalar,
        intensificar, interrumpir, inundar, llenar, manchar, mezclar, moderar, modificar, mojar, mover, multiplicar,
        normalizar, oxidar, paralizar, prolongar, propagar, pudrir, quebrar, quemar, ralentizar, rasgar, reactivar,
        reanudar, recuperar, reducir, reiniciar, relajar, renovar, repetir, resolver, retrasar, romper, secar, separar,
        soltar, suavizar, torcer, transformar, trasladar, triplicar, unir, vaciar]
    - all: {transitivity: transitive}
      words: [abandonar, abarcar, abastecer, abatir, abolir, abonar, abordar, abrazar, abrigar, absolver, absorber,
        aburrir, acariciar, acarrear, acatar, acechar, aceptar, aclamar, aclarar, acoger, acometer, acomodar, acompañar,
        aconsejar, acordar, acosar, acreditar, actualizar, acusar, adecuar, adelantar, adivinar, adjudicar, adjuntar,
        administrar, admirar, admitir, adoptar, adorar, adornar, adquirir, advertir, afectar, afeitar, afianzar, afinar,
        afirmar, afrontar, agarrar, agilizar, agradecer, agredir, agregar, agrupar, aguantar, aguardar, ahorrar, aislar,
        ajustar, alabar, albergar, alcanzar, alegar, alentar, alertar, alimentar, alinear, almacenar, almorzar, alojar,
        alquilar, alternar, alzar, amar, amenazar, amparar, añadir, analizar, anhelar, animar, aniquilar, anotar,
        anticipar, anular, anunciar, aparcar, apartar, aplastar, aplaudir, aplicar, aportar, apreciar, aprender,
        apresar, apretar, aprobar, aprovechar, apuntar, archivar, argumentar, armar, arrasar, arrastrar, arrebatar,
        arreglar, arrestar, arriesgar, arrojar, articular, asaltar, asar, asegurar, asesinar, asesorar, asignar,
        asimilar, asociar, asumir, atacar, atar, atender, atraer, atrapar, atravesar, atribuir, atropellar, auditar,
        autorizar, avalar, averiguar, avisar, ayudar, bailar, bañar, barrer, basar, batir, bautizar, beber, bendecir,
        beneficiar, besar, bombardear, brindar, buscar, calcular, calificar, cantar, captar, capturar, caracterizar,
        castigar, catalogar, causar, cavar, cazar, ceder, celebrar, cenar, censurar, centrar, cepillar, certificar,
        citar, clasificar, clausurar, clavar, cobrar, cocinar, codificar, coger, coleccionar, colgar, colocar,
        colonizar, combatir, combinar, comentar, comer, comercializar, cometer, comparar, compartir, compensar,
        compilar, complementar, completar, componer, comprar, comprender, comprobar, comprometer, comunicar, concebir,
        conceder, concluir, concretar, condenar, condicionar, conducir, confeccionar, confesar, configurar, confirmar,
        conformar, confundir, conllevar, conmemorar, conocer, conquistar, consagrar, conseguir, consentir, conservar,
        considerar, consolar, constatar, constituir, construir, consultar, contactar, contagiar, contar, contemplar,
        contener, contestar, contradecir, contratar, controlar, convencer, convocar, coordinar, copiar, coronar,
        corregir, corroborar, cosechar, coser, costar, crear, creer, criar, criticar, cruzar, cubrir, cuestionar,
        cuidar, culpar, cultivar, cumplir, dar, debatir, deber, decidir, decir, declarar, decorar, decretar, dedicar,
        deducir, defender, definir, dejar, delegar, delimitar, demandar, demoler, demostrar, denegar, denominar,
        denunciar, depositar, derivar, derogar, derribar, derrocar, derrotar, desafiar, desalojar, desayunar, descartar,
        descifrar, desconocer, describir, descubrir, descuidar, desear, desechar, desempeñar, desencadenar, designar,
        desmentir, desmontar, despedir, desperdiciar, desplegar, despreciar, destacar, destinar, destituir, destrozar,
        desvelar, detallar, detectar, detener, determinar, detestar, devolver, devorar, diagnosticar, dibujar, dictar,
        diferenciar, dificultar, digerir, dirigir, disculpar, discutir, diseñar, disfrazar, disfrutar, disimular,
        disputar, distinguir, distraer, distribuir, divulgar, documentar, dominar, donar, dotar, echar, edificar,
        editar, educar, efectuar, ejecutar, ejercer, elaborar, elegir, eliminar, elogiar, eludir, embarcar, emitir,
        emplear, emprender, empujar, encabezar, encarcelar, encargar, encerrar, encontrar, enfatizar, enfocar,
        enfrentar, engañar, enlazar, enriquecer, ensayar, enseñar, entender, enterrar, entregar, entrenar, entretener,
        entrevistar, enumerar, enviar, envidiar, envolver, equilibrar, equipar, erigir, erradicar, escalar, escanear,
        escoger, esconder, escribir, escuchar, esculpir, especificar, esperar, espiar, esquivar, establecer, estacionar,
        estimar, estimular, estrenar, estructurar, estudiar, etiquetar, evacuar, evadir, evaluar, evidenciar, evitar,
        evocar, exagerar, examinar, excavar, exceder, excluir, exhibir, exigir, experimentar, explicar, explorar,
        exponer, exportar, expresar, expulsar, extraer, fabricar, facilitar, facturar, falsificar, favorecer, felicitar,
        festejar, fichar, fijar, filmar, filtrar, financiar, fingir, firmar, fomentar, forjar, formular, forzar,
        fotografiar, frecuentar, fregar, freír, frotar, fumar, fundar, ganar, garantizar, gastar, generar, gestionar,
        gobernar, golpear, grabar, guardar, guiar, habilitar, habitar, hacer, hallar, heredar, herir, honrar, hornear,
        idear, identificar, ignorar, igualar, ilustrar, imaginar, imitar, impartir, impedir, implantar, implementar,
        implicar, imponer, imprimir, improvisar, impulsar, inaugurar, incitar, incluir, incorporar, incumplir, indicar,
        inducir, infectar, informar, infringir, ingerir, inscribir, insertar, insinuar, inspeccionar, inspirar, instar,
        insultar, integrar, intentar, intercambiar, interceptar, interpretar, interrogar, introducir, intuir, invadir,
        inventar, invertir, investigar, invitar, invocar, involucrar, inyectar, jurar, justificar, juzgar, lamentar,
        lanzar, lavar, leer, legalizar, levantar, liberar, liderar, limitar, limpiar, liquidar, llamar, llevar,
        localizar, lograr, lucir, maltratar, mandar, manejar, manifestar, manipular, mantener, marcar, masticar, matar,
        maximizar, medir, memorizar, mencionar, merecer, meter, minimizar, mirar, modernizar, moler, montar, morder,
        mostrar, motivar, movilizar, narrar, necesitar, negar, negociar, nombrar, notar, notificar, obedecer, obligar,
        observar, obstaculizar, obtener, ocasionar, ocultar, ocupar, odiar, ofrecer, oír, oler, olvidar, omitir, operar,
        opinar, oponer, optimizar, ordenar, organizar, orientar, originar, otorgar, pactar, padecer, pagar, patrocinar,
        pedir, pegar, peinar, pelar, penetrar, pensar, percibir, perder, perdonar, perfeccionar, perjudicar, permitir,
        perseguir, persuadir, pesar, pescar, picar, pintar, pisar, planchar, planear, planificar, plantar, plantear,
        poblar, poder, poner, portar, poseer, posibilitar, posponer, potenciar, practicar, preceder, precisar, predecir,
        preferir, preguntar, premiar, preparar, prescribir, presenciar, presentar, preservar, presidir, presionar,
        prestar, pretender, prevenir, prever, privar, probar, procesar, proclamar, procurar, producir, programar,
        prohibir, prometer, promocionar, promover, promulgar, pronosticar, pronunciar, propiciar, proponer,
        proporcionar, protagonizar, proteger, proveer, provocar, proyectar, publicar, pulsar, querer, quitar, ratificar,
        realizar, rebajar, rebasar, recalcar, recargar, recaudar, rechazar, recibir, reciclar, recitar, reclamar,
        reclutar, recoger, recolectar, recomendar, recompensar, reconocer, reconstruir, recopilar, recordar, recorrer,
        recortar, recrear, rectificar, redactar, reembolsar, reemplazar, reenviar, reflejar, reformar, reforzar,
        regalar, regar, regir, registrar, regular, rehabilitar, rehusar, reiterar, reivindicar, relacionar, relatar,
        rellenar, rematar, remitir, remover, rendir, reparar, repartir, repasar, replicar, reponer, reportar,
        representar, reprimir, reprochar, reproducir, requerir, resaltar, rescatar, reservar, resistir, respaldar,
        respetar, respirar, responder, restablecer, restar, restaurar, restringir, resumir, retar, retener, retirar,
        retomar, retratar, reunir, revelar, revisar, revocar, rezar, robar, rodear, rogar, rozar, saber, saborear,
        sacar, sacrificar, sacudir, saludar, salvar, sancionar, saquear, secuestrar, seducir, seleccionar, sellar,
        sembrar, señalar, sentir, servir, significar, simbolizar, simplificar, simular, sincronizar, situar, sobrepasar,
        solicitar, solucionar, someter, soportar, sospechar, sostener, subrayar, subvencionar, sufrir, sugerir, sujetar,
        sumar, suministrar, superar, supervisar, suplicar, suponer, suprimir, suscitar, suscribir, suspender, sustentar,
        sustituir, tapar, teclear, tejer, temer, tener, teñir, tirar, tocar, tolerar, tomar, torturar, tostar, traducir,
        traer, tragar, traicionar, tramitar, transferir, transmitir, transportar, traspasar, tratar, trazar, ubicar,
        usar, utilizar, vacunar, validar, valorar, vender, vengar, ver, verificar, verter, vestir, vetar, vigilar,
        vincular, violar, visitar, visualizar, votar, vulnerar]
    # The preposition of the object.
    - all: {object_preposition: a}
      words: [abonarse, acceder, acercarse, acogerse, acostumbrarse, acudir, adaptarse, adelantarse, adherirse,
        aferrarse, afiliarse, agarrarse, ajustarse, aludir, amoldarse, anticiparse, apelar, aproximarse, apuntarse,
        arriesgarse, asemejarse, asistir, asociarse, asomarse, aspirar, atenerse, ceñirse, conectarse, consagrarse,
        contribuir, corresponder, dar comienzo, dar inicio, dar lugar, dar paso, deberse, dedicarse, dirigirse,
        echar un vistazo, enfrentarse, entregarse, equivaler, exponerse, habituarse, hacer caso, hacer frente,
        hacer referencia, incorporarse, jugar, limitarse, oler, oponerse, parecerse, pertenecer, plantar cara,
        poner fin, presentarse, prestar atención, recurrir, referirse, reincorporarse, remontarse, renunciar,
        resignarse, resistirse, sobreponerse, sobrevivir, someterse, sucumbir, sumarse, suscribirse, tender, unirse,
        vincularse]
    - all: {object_preposition: de}
      words: [abastecerse, abstenerse, abusar, acordarse, adolecer, adueñarse, alegrarse, alejarse, alimentarse,
        apartarse, apiadarse, apoderarse, apropiarse, aprovecharse, arrepentirse, asegurarse, asombrarse, asustarse,
        avergonzarse, beneficiarse, burlarse, cansarse, carecer, cerciorarse, componerse, constar, contagiarse, curarse,
        darse cuenta, darse de baja, defenderse, depender, desconectarse, desconfiar, desentenderse, deshacerse,
        desistir, despedirse, desprenderse, diferenciarse, diferir, discrepar, disfrutar, disponer, distar,
        distinguirse, divorciarse, dudar, enamorarse, encargarse, enorgullecerse, enterarse, equivocarse, escaparse,
        examinarse, fiarse, formar parte, gozar, hacerse cargo, hartarse, huir, informarse, jactarse, liberarse,
        librarse, ocuparse, olvidarse, percatarse, prescindir, presumir, prevenirse, protegerse, proveerse, provenir,
        quejarse, recuperarse, reírse, reponerse, resentirse, retractarse, rodearse, separarse, servirse, sorprenderse,
        tener ganas, tener miedo, tratarse, valerse, vengarse]
    - all: {object_preposition: en}
      words: [adentrarse, alistarse, ampararse, apoyarse, basarse, centrarse, concentrarse, confiar, consistir,
        convertirse, desembocar, doctorarse, embarcarse, empeñarse, enfocarse, entrometerse, esmerarse, especializarse,
        estribar, fijarse, hacer clic, hacer hincapié, implicarse, incidir, incurrir, infiltrarse, influir, ingresar,
        iniciarse, inscribirse, insistir, inspirarse, integrarse, interferir, intervenir, involucrarse, licenciarse,
        matricularse, participar, pensar, perseverar, persistir, profundizar, radicar, recaer, redundar, reincidir,
        repercutir, residir, sumirse, traducirse, transformarse, volcarse]
    - all: {object_preposition: con}
      words: [aliarse, casarse, chocar, coincidir, colaborar, colisionar, competir, comunicarse, concordar, conformarse,
        congeniar, contentarse, contrastar, conversar, convivir, cooperar, corresponderse, cruzarse, dialogar,
        encontrarse, enfadarse, enojarse, entrevistarse, estar de acuerdo, familiarizarse, identificarse, interactuar,
        obsesionarse, pelearse, ponerse en contacto, relacionarse, reunirse, rivalizar, simpatizar, sincronizarse,
        solidarizarse, soñar, tener que ver, toparse, tropezar]
    - all: {object_preposition: por}
      words: [abogar, apostar, caracterizarse, decantarse, decidirse, disculparse, interesarse, optar, preocuparse,
        velar]
    - all: {object_preposition: contra}
      words: [atentar, conspirar, estrellarse, luchar, protestar, rebelarse]
    - all: {object_preposition: sobre}
      words: [meditar, prevalecer, reflexionar, versar]
    - all: {also_direct: thing}
      words: [apostar, aspirar, disfrutar, disponer, ingresar, jugar, oler, pensar]
    - all: {also_direct: human}
      words: [asistir, intervenir]
    - all: {dative: human}
      words: [acercarse, corresponder, parecerse, pertenecer, sobrevivir]
    - all: {tonic: true}
      words: [acceder, acostumbrarse, acudir, adaptarse, aludir, apelar, asistir, aspirar, contribuir, dedicarse,
        dirigirse, enfrentarse, ir, oponerse, recurrir, referirse, renunciar, unirse, venir]
    - all: {person_dative: true}
      words: [contestar, escribir, gritar, hablar, mentir, pagar, pegar, preguntar, responder, robar, sonreír,
        telefonear]
    - all: {unmarked_object: true}
      words: [buscar, contratar, haber, necesitar, tener]
    - all: {addressee: true, theme_preposition: de}
      words: [acusar, advertir, alertar, avisar, convencer, culpar, despojar, dotar, informar, persuadir, privar,
        proveer]
    - all: {matter_preposition: de}
      words: [charlar, conversar, discutir, dudar, hablar, informar, opinar, quejarse, saber, tratar]
    - all: {reason_preposition: por}
      words: [agradecer, castigar, criticar, disculparse, felicitar, pagar, premiar, protestar]
    - all: {source_preposition: a}
      words: [arrebatar, comprar, confiscar, pedir, quitar, robar]
    - all: {attribute_preposition: de}
      words: [calificar, disfrazarse, ejercer, tachar, tildar, trabajar, vestirse]
    - all: {attribute_preposition: en}
      words: [convertir, convertirse, erigirse, transformar, transformarse]
    - all: {attribute_preposition: como}
      words: [actuar, catalogar, clasificar, definir, describir, figurar, identificar, reconocer, usar, utilizar]
    - all: {appoints: true}
      words: [coronar, declarar, designar, elegir, nombrar, proclamar]
    - all: {resultative: true}
      words: [considerar, creer, declarar, dejar, denominar, designar, elegir, encontrar, hacer, llamar, mantener,
        nombrar, poner, proclamar, volver]
    - columns: [asks]
      words: {costar: cuánto, durar: cuánto, estar: cómo, llamarse: cómo, medir: cuánto, pesar: cuánto, sentirse: cómo,
        tardar: cuánto, valer: cuánto}
    - all: {lasts: true}
      words: [adelantar, adelantarse, alargar, alargarse, aplazar, atrasar, atrasarse, demorar, demorarse, durar,
        esperar, llevar, pasar, prolongar, prorrogar, quedarse, retrasar, retrasarse, tardar]
    - all: {undergoes: true}
      words: [beneficiarse, carecer, depender]
    - all: {stative: true}
      words: [amar, caber, carecer, conocer, consistir, constar, contener, costar, creer, depender, equivaler, estar,
        existir, gustar, haber, merecer, necesitar, odiar, parecer, pertenecer, poder, poseer, preferir, querer, saber,
        ser, significar, tener, valer]
    # Motion and change.
    - all: {motion: true}
      words: [acercarse, acudir, bajar, correr, entrar, ir, irse, llegar, pasar, regresar, salir, subir, venir, volver]
    - all: {inward: true}
      words: [adentrarse, almacenar, alojar, alojarse, anotar, aparcar, apoyar, archivar, aterrizar, clavar, colgar,
        colocar, convertir, convertirse, depositar, dividir, dividirse, encerrar, entrar, envolver, esconder,
        estabilizarse, estacionar, guardar, incluir, ingresar, inscribir, insertar, instalar, instalarse, integrar,
        introducir, invertir, irrumpir, matricular, meter, meterse, penetrar, poner, publicar, sentarse, situar,
        situarse, sumergir, transformar, transformarse, ubicar]
    - all: {scalar: true}
      words: [ascender, aumentar, bajar, caer, crecer, descender, desplomarse, disminuir, dispararse, elevar, elevarse,
        estabilizarse, incrementar, incrementarse, pasar, rebajar, reducir, reducirse, repuntar, retroceder, situarse,
        subir]
    - all: {amounts: true}
      words: [ascender, elevarse, limitarse, reducirse]
    - all: {presentative: true}
      words: [abundar, acontecer, acudir, aparecer, asistir, bastar, brotar, caber, entrar, estallar, existir, fallecer,
        faltar, hacer falta, llegar, morir, nacer, ocurrir, persistir, producirse, quedar, registrarse, restar, sobrar,
        sobrevenir, suceder, surgir, transcurrir]
    - all: {locative: true}
      words: [encontrarse, hallarse, situarse, ubicarse]
    - all: {supplies: true}
      words: [cargar, colmar, cubrir, inundar, llenar, rellenar, rodear]
    - all: {takes_language: true}
      words: [aprender, enseñar, entender, estudiar, hablar, saber]
    - all: {extent_preposition: por}
      words: [dividir, dividirse, multiplicar, multiplicarse]
    - all: {instrument_preposition: por}
      words: [cambiar, dividir, multiplicar, reemplazar, sustituir]
    - all: {comparison_preposition: con}
      words: [comparar, compararse, confundir, contrastar]
    - all: {participle_preposition: a}
      words: [acostumbrar, adaptar, asociar, conectar, dedicar, destinar, dirigir, exponer, ligar, limitar, obligar,
        orientar, someter, unir, vincular]
    - all: {participle_preposition: en}
      words: [basar, centrar, especializar, inspirar, interesar, situar, ubicar]
    - all: {participle_preposition: con}
      words: [casar, comparar, equipar, relacionar]
    - all: {participle_preposition: de}
      words: [acompañar, cubrir, dotar, rodear]
    # Content clauses.
    - all: {complement: that}
      words: [admitir, advertir, afirmar, alegar, anunciar, añadir, apuntar, argumentar, asegurar, avisar, calcular,
        comentar, comprender, comprobar, comunicar, concluir, confesar, confirmar, considerar, constatar, contar,
        contestar, creer, darse cuenta, decir, declarar, deducir, demostrar, denunciar, descubrir, destacar, dudar,
        entender, enterarse, escribir, estimar, explicar, garantizar, gritar, ignorar, imaginar, indicar, informar,
        insinuar, insistir, jurar, leer, manifestar, mencionar, mostrar, negar, notar, observar, oír, opinar, pensar,
        predecir, preguntar, prever, pronosticar, quejarse, recalcar, reconocer, recordar, reiterar, repetir, responder,
        revelar, saber, sentir, señalar, significar, soñar, sospechar, sostener, subrayar, suponer, ver]
    - all: {complement: infinitive}
      words: [aceptar, aconsejar, acordar, anhelar, apetecer, conseguir, convenir, deber, decidir, dejar, desear,
        detestar, elegir, encantar, esperar, evitar, exigir, fingir, gustar, hacer, impedir, intentar, interesar,
        lamentar, lograr, mandar, merecer, necesitar, odiar, ofrecer, olvidar, ordenar, parecer, permitir, planear,
        poder, preferir, pretender, procurar, prohibir, prometer, proponer, proponerse, querer, recomendar, rehusar,
        soler, temer]
    - all: {complement: infinitive, infinitive_preposition: a}
      words: [acostumbrar, acostumbrarse, animar, animarse, aprender, apresurarse, arriesgarse, aspirar, atreverse,
        autorizar, ayudar, comenzar, comprometerse, condenar, contribuir, decidirse, dedicarse, disponerse, echarse,
        empezar, enseñar, forzar, impulsar, incitar, inducir, instar, invitar, ir, limitarse, llegar, motivar, negarse,
        obligar, ofrecerse, oponerse, pasar, ponerse, proceder, renunciar, resignarse, resistirse, retar, tender, venir,
        volver]
    - all: {complement: infinitive, infinitive_preposition: de}
      words: [abstenerse, acabar, acordarse, acusar, alegrarse, arrepentirse, asegurarse, avergonzarse, cansarse, cesar,
        convencer, desistir, encargarse, hartarse, jactarse, ocuparse, olvidarse, parar, presumir, tener ganas,
        tener miedo, terminar, tratar, tratarse]
    - all: {complement: infinitive, infinitive_preposition: en}
      words: [confiar, consentir, consistir, empeñarse, esforzarse, persistir, quedar, tardar, vacilar]
    - all: {complement: infinitive, infinitive_preposition: con}
      words: [amenazar, conformarse, contentarse]
    - all: {complement: infinitive, infinitive_preposition: por}
      words: [abogar, apostar, luchar, optar]
    - all: {infinitive_preposition: en}
      words: [dudar, insistir]
    - all: {infinitive_preposition: con}
      words: [soñar]
    - all: {infinitive_preposition: de}
      words: [quejarse]
    - all: {infinitive: true}
      words: [admitir, afirmar, asegurar, confesar, creer, decir, declarar, jurar, negar, pensar, prever, reconocer,
        recordar, saber]
    - all: {gerund: true}
      words: [andar, continuar, llevar, seguir]
    - all: {clause_preposition: de}
      words: [acordarse, acusar, alegrarse, alertar, arrepentirse, asegurarse, avergonzarse, avisar, cansarse,
        cerciorarse, convencer, darse cuenta, depender, encargarse, enterarse, informar, jactarse, ocuparse, olvidarse,
        percatarse, persuadir, presumir, quejarse, tener ganas, tener miedo, tratar, tratarse]
    - all: {clause_preposition: a}
      words: [acostumbrarse, animar, arriesgarse, aspirar, autorizar, ayudar, comprometerse, contribuir, deberse,
        forzar, incitar, instar, invitar, negarse, obligar, oponerse, referirse, renunciar, resignarse]
    - all: {clause_preposition: en}
      words: [coincidir, confiar, consistir, empeñarse, fijarse, insistir, quedar]
    - all: {clause_preposition: con}
      words: [amenazar, conformarse, contentarse]
    - all: {clause_preposition: por}
      words: [abogar, apostar, luchar, optar, velar]
    - all: {subjunctive: true}
      words: [abogar, aceptar, aconsejar, acostumbrarse, agradar, agradecer, aguardar, alegrar, alegrarse, anhelar,
        animar, ansiar, apetecer, apostar, aprobar, arriesgarse, asombrar, aspirar, asustar, autorizar, avergonzarse,
        ayudar, bastar, cansarse, causar, celebrar, compensar, confiar, conformarse, conseguir, consentir, contribuir,
        convenir, costar, criticar, dar igual, dar miedo, dar pena, dar rabia, dar vergüenza, dejar, demandar, depender,
        desaconsejar, descartar, desear, detestar, disculpar, disgustar, doler, dudar, emocionar, empeñarse, encantar,
        encargar, encargarse, entristecer, esperar, evitar, exigir, extrañar, extrañarse, facilitar, fastidiar,
        favorecer, fomentar, forzar, gustar, hacer, hacer falta, ilusionar, impedir, implorar, importar, incitar,
        indignar, inquietar, instar, intentar, interesar, invitar, irritar, lamentar, lograr, luchar, mandar, merecer,
        merecer la pena, molestar, motivar, necesitar, negar, negarse, obligar, ocasionar, ocuparse, odiar, oponerse,
        optar, ordenar, originar, pedir, perdonar, permitir, posibilitar, precisar, preferir, preocupar, preocuparse,
        pretender, prevenir, procurar, prohibir, promover, propiciar, proponer, provocar, querer, rechazar, reclamar,
        recomendar, requerir, resignarse, rogar, solicitar, soportar, sorprender, sorprenderse, sugerir, suplicar,
        temer, tener ganas, tener miedo, tolerar, tratar, urgir, valer la pena, valorar, velar]
    - all: {opinion: true}
      words: [admitir, afirmar, asegurar, considerar, creer, decir, demostrar, garantizar, imaginar, implicar, opinar,
        parecer, pensar, recordar, significar, sospechar, suponer]
    - all: {control: subject}
      words: [amenazar, asegurar, confesar, garantizar, jurar, ofrecer, prometer]
    - all: {raising: true}
      words: [acabar, cesar, comenzar, continuar, deber, empezar, ir, llegar, parar, parecer, poder, seguir, soler,
        tender, terminar, volver]
    - all: {transparent: true}
      words: [acabar, comenzar, conseguir, continuar, deber, desear, empezar, intentar, ir, lograr, necesitar, pensar,
        poder, querer, saber, seguir, soler, terminar, tratar, volver]
    - all: {lifting: true}
      words: [dejar, escuchar, hacer, mandar, mirar, oír]
    - all: {causative: true}
      words: [hacer]
    - all: {perceives: true}
      words: [sentir, ver]
    - all: {lowering: true}
      words: [desear, esperar, necesitar, preferir, querer]
    # Verbs that are only pronominal, so that the plain infinitive has its "se" too.
    - all: {pronominal: true, transitivity: intransitive}
      words: [abalanzar, abstener, acurrucar, adentrar, adueñar, arrepentir, arrodillar, atener, atragantar, atrever,
        ausentar, desmayar, desplomar, dignar, esfumar, fugar, jactar, percatar, quejar, rebelar, suicidar]
    - all: {object_preposition: de}
      words: [abstener, adueñar, arrepentir, jactar, percatar, quejar]
    - all: {complement: infinitive, infinitive_preposition: a}
      words: [atrever]
    # Pronominal verbs with a sense of their own. Others need no entry.
    - all: {transitivity: intransitive}
      words: [abstenerse, aburrirse, acercarse, acostarse, alejarse, arrepentirse, arrodillarse, asustarse, atreverse,
        ausentarse, bañarse, caerse, callarse, casarse, comportarse, desmayarse, despertarse, desplomarse, detenerse,
        dirigirse, dispararse, divertirse, dormirse, ducharse, enamorarse, enfadarse, equivocarse, escaparse,
        esconderse, esforzarse, fugarse, graduarse, irse, jubilarse, levantarse, marcharse, morirse, mudarse, pararse,
        portarse, quejarse, rebelarse, reírse, rendirse, retirarse, sentarse, suicidarse, trasladarse, vestirse]
    # Idioms.
    - all: {transitivity: transitive}
      words: [dar a conocer, dar de alta, dar de baja, echar de menos, llevar a cabo, poner en marcha, tener en cuenta]
    - all: {transitivity: intransitive}
      words: [darse prisa, entrar en vigor, tener éxito, tener hambre, tener lugar, tener razón, tener sed, tener sueño]
    - all: {directive: true}
      words: [decir, exigir, gritar, implorar, indicar, pedir, rogar, solicitar, sugerir, suplicar]
    - all: {marks_names: true}
      words: [abrazar, acompañar, aconsejar, acosar, adelantar, afectar, agredir, amenazar, amonestar, animar, apoyar,
        arrestar, asesinar, asesorar, atropellar, aventajar, ayudar, batir, beneficiar, besar, castigar, condenar,
        consolar, contactar, convocar, curar, demandar, denunciar, derrotar, desbancar, despedir, despertar, destituir,
        educar, eliminar, engañar, entrevistar, envidiar, expulsar, felicitar, golear, herir, homenajear, hospitalizar,
        igualar, insultar, interrogar, invitar, juzgar, lesionar, llamar, multar, obedecer, obligar, perdonar,
        perjudicar, preceder, reemplazar, saludar, sancionar, secuestrar, seducir, sobrepasar, superar, sustituir,
        traicionar, vacunar, vencer]
    - all: {dative: always}
      words: [aburrir, apasionar, entusiasmar, extrañar, fastidiar, horrorizar, ilusionar, molestar, parecer, preocupar,
        resultar, sonar, sorprender]
    - words: {tener: {infinitive_preposition: que}, dejar: {raising: true}}
    - words: {afectar: {marks_objects: true}, reemplazar: {replaces: true}, sustituir: {replaces: true}}
    - words: {haber: {infinitive_preposition: que}}
    # The person who is to do its content is a dative.
    - all: {dative: human}
      words: [aconsejar, decir, exigir, impedir, implorar, indicar, ordenar, pedir, permitir, prohibir, proponer, recomendar, rogar,
        solicitar, sugerir, suplicar]
    # An experiencer is a dative, and the other senses are regular: le cuesta tragar.
    - all: {dative: always}
      words: [arder, costar, escocer, ocurrir, ocurrirse, pasar, picar, quedar, suceder, tocar, zumbar]
    # What an unlisted name is as the direct object.
    - all: {object_kind: human}
      words: [acoger, admirar, alojar, amar, ascender, asistir, atender, bautizar, citar, contratar, criticar, cuidar,
        defender, derribar, detener, elogiar, empujar, encarcelar, entrenar, esperar, fichar, golpear, identificar,
        imitar, matar, nombrar, odiar, operar, perseguir, premiar, proteger, querer, recibir, reclutar, recoger,
        relevar, rescatar, respetar, salvar, sorprender]
    - all: {object_kind: thing}
      words: [abrir, activar, actualizar, adquirir, alquilar, apagar, aplicar, arrancar, atravesar, beber, borrar,
        cerrar, comer, comercializar, compilar, comprar, conducir, configurar, conquistar, construir, consumir, crear,
        cruzar, desactivar, desarrollar, descargar, desinstalar, desplegar, diseñar, disputar, editar, ejecutar,
        encender, estrenar, evacuar, explorar, exportar, fabricar, fundar, ganar, gestionar, gobernar, implementar,
        importar, imprimir, inaugurar, iniciar, instalar, inundar, invadir, lanzar, migrar, ocupar, organizar, presidir,
        probar, producir, publicar, recetar, recorrer, reiniciar, reparar, reservar, restaurar, sobrevolar, tomar, usar,
        utilizar, vender]
    # Their source is where the subject is.
    - all: {vantage: true}
      words: [acceder, admirar, conectarse, contemplar, controlar, disparar, divisar, emitir, escribir, gestionar,
        informar, llamar, marcar, mirar, observar, operar, rematar, trabajar, transmitir, ver, verse, vigilar]
    # Their object has no personal "a", or has none with a count.
    - all: {inanimate_object: true}
      words: [abrir, activar, actualizar, apagar, arrancar, asar, borrar, causar, cerrar, cocer, cocinar, comer,
        compilar, configurar, crear, desactivar, descargar, descongelar, desinstalar, diseñar, editar, encender, freír,
        guisar, hornear, imprimir, instalar, leer, publicar, pulsar, redactar, reiniciar, reparar, trocear, usar]
    - all: {tallies: true}
      words: [alcanzar, aportar, captar, dejar, ganar, perder, precisar, provocar, registrar, requerir, rondar,
        solicitar, sumar]
    - all: {purpose_preposition: en}
      words: [emplear, gastar, gastarse, invertir]
    - all: {purpose_preposition: a}
      words: [asignar, dedicar, destinar, destinarse]
    - all: {mandative: true}
      words: [acordar, asegurarse, decidir, decretar, disponer, pactar, planear, plantear, prever]
    - all: {infinitive_preposition: para}
      words: [capacitar, facultar, habilitar, preparar, prepararse, servir]
