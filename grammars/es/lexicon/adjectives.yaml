# Adjectives (model-labelled). Regular ones are listed too: a word listed only as a noun is read as a noun.

lexicon:
  adjective:
    # Before the noun.
    - all: {before: true}
      words: [bueno, centésimo, cuarto, décimo, demás, duodécimo, gran, malo, mejor, mero, mismo, noveno, octavo, otro,
        penúltimo, peor, pleno, presunto, primero, propio, próximo, quinto, segundo, séptimo, sexto, sumo, supuesto,
        tercero, último, undécimo, vigésimo]
    - all: {deictic: true}
      words: [anterior, entrante, pasado, próximo, siguiente, último]
    - all: {certain: true}
      words: [cierto, claro, consciente, convencido, evidente, indiscutible, indudable, innegable, obvio, sabido,
        seguro, verdadero]
    - columns: [comparative]
      words: {bueno: mejor, malo: peor, mejor: mejor, peor: peor, mayor: mayor, menor: menor}
    - columns: [positive]
      words: {mayor: grande, mejor: bueno, menor: pequeño, peor: malo}
    # States, which take "estar". So does a word with the ending of a participle, unless it is listed below.
    - all: {copula: estar}
      words: [abierto, absorto, activo, afónico, alerta, ansioso, atento, atónito, ausente, borracho, caliente,
        completo, conforme, contento, convaleciente, crudo, cubierto, descalzo, descompuesto, descontento, deshecho,
        desierto, desnudo, despierto, devuelto, disponible, dispuesto, disuelto, ebrio, encinta, enfermo, envuelto,
        escrito, eufórico, exento, exhausto, expuesto, fresco, frío, frito, furioso, hambriento, harto, hecho, húmedo,
        ileso, impreso, inactivo, incompleto, inconsciente, indispuesto, inmerso, inmóvil, inoperativo, inquieto,
        insatisfecho, inscrito, inservible, intacto, irreconocible, junto, libre, limpio, listo, lleno, loco, maduro,
        maltrecho, mojado, muerto, nervioso, nuboso, offline, online, operativo, orgulloso, pálido, pendiente, perplejo,
        presente, preso, previsto, provisto, puesto, quieto, repleto, resuelto, revuelto, ronco, roto, sano, satisfecho,
        seco, sediento, sobrio, solo, sucio, suelto, sujeto, tenso, tibio, tranquilo, triste, vacante, vacío, vigente,
        vivo]
    - all: {copula: ser}
      words: [accidentado, acentuado, acertado, acomodado, adecuado, adinerado, afamado, afortunado, agradecido,
        aguerrido, ajetreado, alargado, alocado, anaranjado, anticuado, apasionado, apropiado, arriesgado, atrevido,
        avanzado, azulado, codiciado, comedido, complicado, conocido, considerado, continuado, cotizado, decidido,
        delgado, deliberado, delicado, desacertado, desafortunado, desalmado, descabellado, desconfiado, desconocido,
        descuidado, desenfadado, desgraciado, desinhibido, desinteresado, desmedido, desmesurado, despiadado,
        desproporcionado, destacado, detallado, disparatado, distinguido, divertido, dorado, educado, elevado,
        enrevesado, entretenido, equilibrado, exagerado, extrovertido, fluido, generalizado, honrado, ilimitado,
        impensado, improvisado, inadecuado, inapropiado, incondicionado, incontrolado, indebido, indeterminado,
        indicado, indiscriminado, inesperado, inexplicado, inexplorado, infundado, ininterrumpido, injustificado,
        inmaculado, inmerecido, inmoderado, inmotivado, inopinado, insesgado, insospechado, intencionado, introvertido,
        inusitado, limitado, maleducado, malvado, moderado, morado, obstinado, ondulado, osado, ovalado, parecido,
        pausado, pesado, plateado, premeditado, presumido, privado, prolongado, pronunciado, querido, rebuscado,
        reducido, refinado, reiterado, reservado, rosado, sagrado, socorrido, sofisticado, sosegado, sostenido, sufrido,
        testarudo, variado]
    # Irregular feminines.
    - columns: [feminine]
      words: {grandote: grandota, regordete: regordeta}
    # Colours named after things, loans and clipped words do not agree.
    - all: {paradigm: invariable}
      words: [alfa, antiarrugas, antidisturbios, antidroga, antirrobo, antivirus, beige, beis, beta, bio, burdeos, chic,
        demás, diésel, estándar, este, ex, exprés, extra, gourmet, gratis, halal, indie, kosher, light, mini,
        multimedia, multiusos, norte, oeste, offline, online, pop, porno, premium, rock, sport, sur, tabú, top, unisex,
        vintage, vip, web, wifi]
    - all: {paradigm: loan}
      words: [amateur, gay, hippy, punk, sexy, zen]
    # Complements.
    - all: {complement_preposition: a}
      words: [accesible, acostumbrado, adicto, afín, ajeno, alérgico, aplicable, atento, cercano, contrario, debido,
        dedicado, destinado, dispuesto, expuesto, favorable, fiel, hostil, indiferente, inherente, inmune, leal,
        opuesto, paralelo, perpendicular, propenso, proporcional, próximo, reacio, referente, relativo, resistente,
        sensible, sujeto, vulnerable]
    - all: {complement_preposition: de}
      words: [ávido, cansado, capaz, característico, carente, celoso, consciente, convencido, cubierto, culpable,
        dependiente, digno, enamorado, exento, falto, harto, incapaz, independiente, inocente, libre, lleno, orgulloso,
        originario, partidario, pendiente, procedente, propio, provisto, repleto, responsable, seguro, sospechoso,
        susceptible, típico]
    - all: {complement_preposition: con}
      words: [amable, casado, coherente, compatible, comprometido, conforme, contento, cruel, descontento, enfadado,
        enojado, exigente, generoso, incompatible, insatisfecho, relacionado, respetuoso, satisfecho]
    - all: {complement_preposition: en}
      words: [abundante, bajo, basado, especializado, experto, interesado, pobre, presente, rico]
    - all: {complement_preposition: para}
      words: [adecuado, apropiado, apto, beneficioso, bueno, disponible, esencial, ideal, idóneo, imprescindible, listo,
        malo, necesario, peligroso, perjudicial, preparado, suficiente, útil, válido]
    - all: {complement_preposition: por}
      words: [agradecido, ansioso, conocido, famoso, preocupado]
    - all: {infinitive_preposition: de}
      words: [cansado, capaz, contento, convencido, culpable, difícil, digno, encantado, encargado, fácil, feliz, harto,
        imposible, incapaz, libre, orgulloso, responsable, seguro, susceptible]
    - all: {infinitive_preposition: a}
      words: [acostumbrado, autorizado, decidido, destinado, dispuesto, obligado, propenso, reacio, resuelto]
    - all: {infinitive_preposition: para}
      words: [apto, listo, preparado, suficiente, útil]
    - all: {infinitive_preposition: en}
      words: [interesado, lento, primero, último]
    - all: {infinitive_preposition: por}
      words: [ansioso, impaciente]
    - all: {clause_preposition: de}
      words: [cansado, consciente, contento, convencido, harto, orgulloso, partidario, pendiente, seguro]
    - all: {clause_preposition: a}
      words: [acostumbrado, contrario, dispuesto, favorable]
    - all: {clause_preposition: en}
      words: [interesado]
    - all: {inherently_comparative: true}
      words: [anterior, inferior, posterior, preferible, superior]
    - all: {than_preposition: a}
      words: [análogo, anterior, comparable, equivalente, idéntico, igual, inferior, parecido, posterior, preferible,
        semejante, similar, superior]
    - all: {than_preposition: de}
      words: [diferente, distinto]
    - all: {completive: true}
      words: [cargado, completo, cubierto, lleno, ocupado, terminado]
    - all: {adverbial: true}
      words: [alto, bajo, barato, caro, claro, duro, fuerte, hondo, lento, rápido, recto]
    - words: [agradable, alegre, alemán, alto, amargo, amarillo, americano, amplio, ancho, andaluz, anual, argentino,
        azul, barato, bello, blanco, blando, bonito, breve, brillante, catalán, cálido, central, chileno, chino,
        científico, colombiano, común, corto, cómodo, cubano, delicioso, débil, dulce, económico, eficaz, elegante,
        eléctrico, enorme, español, estrecho, europeo, excelente, extranjero, extraño, falso, familiar, feo, fino,
        francés, frecuente, general, gordo, grande, gratuito, grave, gris, grueso, guapo, hermoso, humano, importante,
        inglés, inteligente, interesante, internacional, italiano, japonés, joven, justo, largo, lejano, leve, ligero,
        local, marrón, mexicano, médico, militar, moderno, mundial, nacional, naranja, natural, negro, normal, nuevo,
        oficial, oscuro, pequeño, perfecto, peruano, plano, político, popular, portugués, posible, principal, probable,
        profesional, profundo, puro, público, raro, real, redondo, rojo, rosa, rubio, ruso, sencillo, serio, simpático,
        simple, social, soltero, suave, técnico, urgente, valiente, vasco, vegano, vegetariano, verde, viejo, violeta]
    - all: {paradigm: invariable}
      words: [más]
    - all: {impersonal: true}
      words: [conveniente, imprescindible, necesario, oportuno, posible, preciso]
    # Also nouns for people
    - words: [afectado, casado, condenado, desaparecido, desempleado, detenido, divorciado, enamorado, herido, invitado, jubilado]
    # Also nouns, which an attribute would otherwise be read as.
    - all: {copula: ser}
      words: [abrasivo, académico, accesorio, adhesivo, administrativo, agnóstico, aislante, analgésico, anciano,
        anticonceptivo, antidepresivo, antiinflamatorio, antioxidante, ascendente, centenario, contable, curioso,
        deficiente, descapotable, descendente, diario, diferencial, doble, dorsal, excedente, facultativo, fanático,
        fósil, frutal, glaciar, huérfano, imperativo, incendiario, incompetente, indicativo, informático, informativo,
        interino, interior, laborable, laxante, limitante, matinal, mecánico, millonario, nativo, negativo, neumático,
        parlamentario, peatonal, pectoral, periódico, plural, remanente, sedante, semanal, soberano, solvente, suplente,
        tirante, tópico, tranquilizante, universitario, vecino, veterano, vial, visionario, voluntario]
    # Qualities. So are the words in -oso, in -ble and with the ending of a participle.
    - all: {qualitative: true}
      words: [abierto, absurdo, ácido, acogedor, activo, ágil, agotador, agresivo, agudo, alegre, alto, amargo,
        amarillo, ameno, amplio, ancho, antiguo, árido, áspero, atento, atractivo, auténtico, azul, bajo, barato, bello,
        blanco, blando, bonito, breve, brillante, bueno, cálido, caliente, caro, céntrico, cercano, claro, cobarde,
        coherente, cómodo, compacto, competente, competitivo, complejo, completo, conciso, concreto, constante,
        continuo, correcto, cortés, corto, creativo, cruel, crujiente, débil, delgado, denso, difícil, dinámico,
        directo, discreto, dulce, duradero, duro, económico, efectivo, eficaz, eficiente, elegante, emocionante,
        encantador, enorme, escaso, espectacular, estrecho, eterno, exacto, excelente, exigente, extenso, extraño,
        fácil, feliz, feo, fiel, fino, firme, flaco, frágil, frecuente, fresco, frío, fuerte, gordo, grande, gratuito,
        grave, gris, grueso, guapo, hondo, honesto, húmedo, humilde, importante, impresionante, incómodo, ingenuo,
        injusto, inmediato, inmenso, innovador, inquieto, inseguro, inteligente, intenso, interesante, intuitivo,
        inútil, joven, justo, largo, leal, lejano, lento, leve, libre, ligero, limpio, lindo, liso, listo, lleno,
        maduro, magnífico, malo, marrón, moderno, modesto, molesto, moreno, naranja, negro, nuevo, original, oscuro,
        paciente, pequeño, perfecto, persistente, pintoresco, plano, pobre, potente, práctico, preciso, productivo,
        profundo, prometedor, prudente, puntual, puro, rápido, raro, realista, redondo, resistente, rico, rígido,
        robusto, rojo, romántico, rosa, roto, rubio, sano, seco, seguro, sencillo, sereno, serio, severo, simpático,
        simple, sincero, sobrio, sólido, sorprendente, suave, sucio, tenso, tierno, tímido, tonto, trabajador,
        tranquilo, transparente, triste, urgente, útil, vacío, valiente, veloz, verde, versátil, viejo, violento,
        violeta, vivo]
    # A state of a person, and a quality of a thing.
    - all: {personal_state: true}
      words: [aburrido, cansado, loco, relajado, sano, sobrio, tranquilo, triste]
    - all: {physical_state: true}
      words: [fresco, frío, húmedo, libre, limpio, seco]
    - all: {bare_complement: true}
      words: [bajo, carente, cubierto, exento, libre, lleno, pobre, repleto, rico]
    - all: {dimension: true}
      words: [alto, ancho, grueso, hondo, largo, profundo]
