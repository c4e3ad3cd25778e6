# Further nouns whose ending does not give their gender, or gives the wrong one (model-labelled).

lexicon:
  noun:
    - all: {gender: masculine}
      words: [abdominal, ábside, acorde, acre, acuse, adiós, afiche, agarre, agave, aislante, alarde, alargue, alcatraz,
        alias, aliciente, aljibe, alquiler, amarre, análisis, andante, androide, antecedente, apagón, apartheid,
        aprendizaje, apunte, aquelarre, arancel, arcoíris, ardid, arenal, armazón, arrabal, as, asteroide, atole, auge,
        AVE, azabache, bagre, baluarte, bar, baúl, berrinche, billete, bimestre, BOE, boliche, braille, cable, cáliz,
        caos, caparazón, capitel, carburante, cardinal, cariz, cártel, cascanueces, catorce, caudal, CEO, cereal, cese,
        chance, chile, cien, CIF, cociente, cóctel, códice, colgante, colorante, comercial, comprobante, confeti,
        contraluz, corazón, corcel, costal, CRM, croquis, CSV, cuadrante, cuatrimestre, CV, decimal, declive, dengue,
        desdén, desencadenante, desinfectante, desliz, desodorante, desplome, determinante, detonante, dial, diamante,
        diésel, diez, diferencial, dintel, dique, disfrute, disolvente, display, DNS, doble, doce, documental,
        dominical, don, dorsal, dos, dosel, duende, dulce, EBITDA, ECG, edén, edulcorante, EEG, embalse, embarque,
        embuste, empalme, empaque, énfasis, enganche, ensanche, entrante, epígrafe, epítome, equivalente, ERE, ERP,
        ERTE, espagueti, especial, espermatozoide, espray, estandarte, estimulante, excedente, exponente, factorial,
        fertilizante, filme, fractal, frontal, fuel, fuelle, fuerte, fuste, galope, global, gluten, gol, grafiti, grave,
        gris, guisante, hachís, haz, hockey, HTML, hule, humedal, IBAN, IBI, ID, IMC, interrogante, iris, jacuzzi, jade,
        jazz, jengibre, jornal, JSON, justificante, karaoke, KPI, lance, lastre, lateral, laúd, limitante, local,
        madrigal, manglar, mapamundi, marcapasos, matinal, matiz, matorral, medioambiente, meme, memorial, meñique, mes,
        mil, montante, mural, mus, MVP, natural, NIE, NIF, nordeste, noreste, normal, noroeste, nueve, oboe, once,
        orbital, orden, oriente, ovni, parchís, parcial, pastizal, pectoral, pedernal, penal, picante, pie, PIN,
        plantel, plus, portaaviones, precedente, principal, pubis, pulque, puntal, PVP, QR, quetzal, quiebre, quince,
        radial, ramal, real, referente, relajante, remanente, repelente, ROI, rugby, safari, salami, saltamontes,
        sarampión, satén, SDK, seis, semblante, semental, semestre, serial, sí, siete, simple, síndrome, sirope, SKU,
        SLA, sobrante, sol, solvente, soma, soporte, sostén, SQL, SSD, SSL, sudeste, sudoeste, sureste, suroeste,
        suspense, tabique, TAC, talante, talle, talud, tamal, tamiz, tazón, té, temple, temporal, terraplén, timbre,
        tinte, tirante, títere, tizón, TLS, tonel, tope, toque, torrente, total, TPV, trance, traste, trece, tres,
        tribunal, tridente, trimestre, triple, tropel, trueque, tsunami, túnel, turbante, tutorial, ukelele, umbral,
        uniforme, vaivén, vale, vals, VAR, vegetal, veinte, ventanal, verde, vergel, vértice, vial, vientre, viral,
        virus, vórtice, VPH, whisky, wifi, XML, yen, yunque, yute, zen]
    - all: {gender: masculine}
      words: [alcohol, alfil, anaquel, andamiaje, antivirus, arnés, ataque, bagaje, balaustre, blues, bonsái, brebaje,
        busilis, cactus, campus, canesú, capote, carcaj, cariz, casting, caviar, chantaje, chasis, chándal, cheque,
        chip, contrafuerte, convite, corpus, cónclave, debate, deleite, desembarque, desenlace, desguace, desmadre,
        despiece, despliegue, destape, diamante, dislate, disparate, doblez, eje, emplaste, encaje, encuadre, envite,
        escaparate, escote, esqueje, estambre, estatus, estoque, fichaje, flete, frenesí, friegaplatos, garaje, germen,
        goce, gravamen, herbazal, hincapié, huracán, jaguar, lavavajillas, linaje, maní, matasellos, mástil, menhir,
        mestizaje, microondas, nácar, oleaje, olivar, parabrisas, paracaídas, paraguas, pararrayos, pelaje, pinar,
        plumaje, quehacer, rascacielos, realce, rebote, rescate, retén, revés, robledal, sacacorchos, salvavidas,
        satélite, sinfín, sinsabor, tejemaneje, telar, tenderete, traspié, trámite, trigal, tríceps, ultimátum, vals,
        varal, viraje, vivac, yeti, zaguán, zarzal]
    - all: {gender: masculine}
      words: [anime, backup, bazar, best seller, bikini, bit, blog, bufé, bug, bulevar, byte, cannabis, cash, chalé,
        chance, chat, clip, club, clúster, collage, cosplay, cómic, córner, dance, dron, drone, email, fax, ferri,
        firewall, folklore, garage, gigabyte, gourmet, hall, hardware, heavy, hit, hobby, host, house, indie, iphone,
        jeans, kilobyte, kit, link, lobby, log, login, mail, malware, marketing, máster, megabyte, menú, metal, mouse,
        parquin, penalty, pin, pixel, píxel, plugin, podcast, pop, post, pódcast, póster, proxy, pub, punk, rally,
        ranking, rap, reality, reggae, remake, récord, rock, router, sándwich, script, selfi, selfie, set, short, show,
        single, smartphone, software, sponsor, spray, sprint, stand, sushi, terabyte, test, thriller, ticket, tique,
        token, tour, tráiler, tuit, tweet]
    - all: {gender: feminine}
      words: [acidez, acrópolis, altivez, AMPA, anamnesis, ánima, antítesis, apendicitis, apnea, apófisis, aridez, ave,
        avidez, baguette, barbarie, base, BIOS, boutique, cal, calle, candidez, capital, cárcel, caries, carne,
        cataplasma, catarsis, catedral, catequesis, CDN, central, cerrazón, chinche, cicatriz, clase, clave, clin,
        cochambre, cohorte, col, comezón, compu, comunión, consonante, contracorriente, contrarreloj, cookie, corriente,
        cotangente, credencial, crin, crisma, cruz, cuaresma, cuestión, debacle, dermis, desazón, desfachatez, diabetes,
        diagonal, diálisis, diócesis, disnea, diuresis, dote, duma, editorial, efeméride, efigie, elipsis, elite, élite,
        embriaguez, emesis, EPA, epidermis, epífisis, EPOC, escasez, esclavitud, ESO, especie, espiral, estenosis,
        estirpe, estupidez, ETS, ETT, exquisitez, falange, fase, faz, fe, fiebre, filial, flama, fluidez, fondue,
        fotosíntesis, FP, frase, fuente, génesis, gente, GPU, grey, grima, gripe, hambre, hecatombe, hélade, hélice,
        hemoptisis, hez, hiel, higiene, hipérbole, horizontal, hoz, hueste, hurí, IA, imagen, índole, inicial,
        intemperie, interfase, interfaz, invalidez, IP, LAN, laptop, leche, legión, lente, lesión, ley, lid, ligazón,
        linde, liquidez, llave, lucidez, lumbre, luz, mansión, mantis, matriz, mente, merced, metamorfosis, metrópoli,
        metrópolis, miel, mili, miniserie, mole, moral, mousse, muerte, mugre, multinacional, mutual, nariz, nave,
        necrópolis, net, nieve, nitidez, noche, nube, nuez, OPA, opinión, ortesis, palidez, pantomima, parálisis, pared,
        pasión, pastoral, patronal, paz, PCR, peli, performance, piel, pirámide, plebe, podredumbre, polis, pose,
        praxis, profilaxis, progenie, prole, psique, PWA, pyme, raclette, raíz, rapidez, rasante, razón, rebelión, red,
        región, religión, res, resultante, reunión, rigidez, RM, RMN, roulotte, sal, salve, sangre, sartén, sazón,
        secante, sed, sede, semifinal, señal, sencillez, sensatez, serie, serpiente, sien, sífilis, sílice, SIM, sima,
        simiente, sinapsis, sinopsis, sinrazón, síntesis, solidez, sordidez, subcorriente, sucursal, suite, superficie,
        tablet, TAE, tangente, tarde, tele, teleserie, terminal, tesis, tez, TIC, timidez, tiroides, toilette, torre,
        tos, trabazón, troupe, ubre, uni, unión, urbe, UVI, vacante, validez, variante, vedette, vertical, vertiente,
        vid, vislumbre, viudez, VM, vocal, vorágine, voz, web, wiki]
    # In -a, but masculine.
    - all: {gender: masculine}
      words: [anagrama, antípoda, axioma, bioma, carcinoma, cava, chándal, citoplasma, cortaúñas, cromosoma, cubrecama,
        dilema, ecosistema, ectoplasma, eczema, edema, emblema, esperma, espermicida, esquema, ébola, fonema, genoma,
        glaucoma, hematoma, karma, lexema, linfoma, melanoma, miura, morfema, neoplasma, nirvana, papiloma, pentagrama,
        poema, portaminas, prana, problema, programa, rizoma, sarcoma, sida, sintagma, sistema, sutra, tanga, telegrama,
        teorema, tranvía, trauma, zika]
    - all: {gender: masculine, human: true, fixed: true}
      words: [antipapa, arcángel, archiduque, arcipreste, ayatolá, cacique, califa, centurión, déspota, eremita,
        escriba, jeque, jerarca, jesuita, lama, maharajá, mesías, monseñor, pope, rajá, samurái, sátrapa, tetrarca,
        virrey, vizconde]
    - all: {gender: masculine, human: true, epicene: true}
      words: [acróbata, adalid, alcaide, alférez, amateur, anglohablante, anunciante, apátrida, artífice, ateniense,
        autómata, ayudante, azteca, bisexual, blogger, bolchevique, bonaerense, burócrata, cabecilla, canalla, caníbal,
        capataz, carmelita, causante, cazatalentos, celebrante, chiita, cobarde, cofrade, comediante, compinche,
        concurrente, conferenciante, confidente, consorte, contendiente, contralmirante, contramaestre, contrayente,
        contribuyente, cooperante, cosmopolita, culpable, danzante, debutante, denunciante, donante, durmiente,
        ejecutante, esquimal, esteta, estudiante, etíope, exégeta, extraterrestre, farsante, federal, firmante, friki,
        garante, gay, gendarme, gerifalte, gigante, grande, guaraní, hacker, hereje, heterosexual, hindú, hippie,
        hispanohablante, homicida, homosexual, ignorante, imbécil, inca, incapaz, independiente, infiel, influencer,
        inocente, insurgente, inútil, invidente, israelita, júnior, lactante, liberal, londinense, lugarteniente,
        manager, mapuche, marchante, marica, marine, mariscal, mayor, mánager, mecenas, miope, mortal, moscovita, narco,
        narcotraficante, nazi, negociante, nicaragüense, oferente, oligarca, opinante, paria, partícipe, pasante,
        paseante, pastún, pederasta, pobre, políglota, postulante, profe, proponente, querellante, radical, reclamante,
        recurrente, remitente, saudí, secuaz, semita, sénior, suicida, sunita, suní, superior, tenista, terapeuta,
        timonel, transexual, tratante, travesti, valiente, viajante, viandante, vidente, vietnamita, vigía, yanqui,
        yihadista, yonqui, youtuber, zombi]
    - all: {gender: feminine, human: true}
      words: [comadre, institutriz, lady, madame, meretriz, miss, sor]
    - all: {gender: masculine}
      words: [diorama, gentilhombre, gin, hindi, lord, parénquima, piyama]
    - all: {gender: feminine}
      words: [aljama, ánima, calima, calma, cama, chusma, cima, coenzima, coima, cúrcuma, derrama, diadema, doma,
        dracma, escama, estima, fama, gamma, grama, lima, loma, madama, mayordoma, máxima, norma, pantomima, poma,
        pócima, proclama, quema, rama, retama, sigma, sima, trama, yema]
    - all: {gender: feminine, number: plural}
      words: [bermudas, catacumbas, cuclillas, expensas, fauces, termas]
    - all: {gender: masculine, number: plural}
      words: [bártulos, menesteres, pertrechos]
    # Symbols.
    - all: {gender: masculine, paradigm: invariable}
      words: [cm, dm, g, gb, kg, km, km², kw, l, m, mb, mg, min, ml, mm, m², m³]
    - all: {gender: masculine}
      words: [ADN, ARN, CD, DNI, DVD, GPS, IPC, IRPF, IVA, PC, PDF, PIB, SMS, USB, VIH]
    - all: {gender: feminine}
      words: [API, CPU, ITV, ONG, PYME, RAM, TV, UCI, URL, VPN]
  adjective:
    - words: [abismal, absorbente, abundante, accidental, adicional, adyacente, aeroespacial, agobiante, agreste,
        agridulce, alarmante, alucinante, ambiental, ambivalente, ambulante, amenazante, ancestral, anormal, antisocial,
        aparente, apasionante, aplastante, apremiante, arbitral, ardiente, arrogante, arterial, artesanal, artificial,
        asfixiante, asistencial, atroz, audaz, audiovisual, austral, beligerante, bilateral, bilingüe, bimestral,
        bisexual, brutal, bucal, cambiante, campestre, candente, castrense, casual, celeste, celestial, cerebral,
        célebre, chocante, colateral, colonial, coloquial, comercial, competente, complaciente, comunal, conceptual,
        concluyente, confidencial, congruente, consecuente, consiguiente, consistente, constitucional, continental,
        contractual, contraproducente, contundente, convencional, conveniente, convincente, conyugal, cordial, corporal,
        correspondiente, cortante, creciente, crucial, crujiente, cultural, cursi, decadente, decente, decepcionante,
        decimal, delirante, dental, departamental, desafiante, descomunal, desconcertante, desigual, desleal,
        deslumbrante, determinante, diagonal, digital, diligente, distante, doctoral, documental, dominante, dominical,
        ecuatorial, ecuestre, editorial, eficiente, electoral, elemental, elocuente, emergente, eminente, emocional,
        emocionante, empresarial, errante, escalofriante, espacial, especial, espeluznante, espiritual, estatal,
        estimulante, estival, estresante, estridente, estructural, eventual, excepcional, excitante, existente,
        experimental, exponencial, extravagante, exuberante, facial, fascinante, fatal, federal, feroz, fetal, firme,
        flamante, flotante, fluorescente, fluvial, forestal, formal, frontal, frustrante, fugaz, funcional, fundamental,
        fúnebre, genial, global, gradual, gramatical, gratificante, gubernamental, habitual, hexagonal, homosexual,
        horizontal, hormonal, humilde, humillante, ignorante, ilegal, ilustre, impactante, imparcial, imperial,
        impertinente, imponente, impotente, impresionante, imprudente, impune, inaugural, incesante, incipiente,
        incoherente, incondicional, inconstitucional, indecente, industrial, ineficiente, inerte, inexistente, infame,
        infeliz, influyente, informal, ingente, inicial, inminente, inmoral, inmortal, inquietante, insignificante,
        insistente, insolente, institucional, insuficiente, integral, intercultural, intermitente, intolerante, inusual,
        irracional, irreal, irrelevante, irritante, judicial, laboral, lateral, legal, letal, liberal, limítrofe,
        lineal, literal, lúgubre, magistral, marginal, matrimonial, medieval, medioambiental, mediocre, mensual, mental,
        meridional, ministerial, monumental, mortal, multicultural, multilateral, municipal, múltiple, naciente, natal,
        naval, negligente, neuronal, neutral, nominal, nutricional, obediente, ocasional, occidental, omnipresente,
        opcional, operacional, oral, orbital, oriental, ornamental, otoñal, oval, parcial, parroquial, patrimonial,
        pedante, penal, penetrante, perenne, persistente, perspicaz, perteneciente, pertinente, picante, policial,
        porcentual, potente, precedente, precoz, predominante, preferente, prenatal, presencial, presidencial,
        primaveral, primordial, procesal, prominente, promocional, proveniente, provincial, provisional, prudente,
        puntual, racial, racional, radiante, reciente, recurrente, redundante, refrescante, regional, relajante,
        relevante, renal, repugnante, residencial, restante, resultante, reticente, rupestre, rural, sagaz, salarial,
        sectorial, semestral, sensacional, sensorial, sensual, sentimental, septentrional, servicial, sexual, silvestre,
        sindical, sobrenatural, sobresaliente, sofocante, solemne, sonriente, sorprendente, sublime, subyacente,
        sugerente, superficial, sustancial, tajante, teatral, temporal, tenaz, tenue, termal, terminal, terrestre,
        territorial, textual, tolerante, torpe, torrencial, total, tradicional, transparente, transversal,
        trascendental, tribal, tridimensional, trimestral, triple, triunfal, trivial, tropical, unánime, uniforme,
        unilateral, universal, usual, vecinal, vegetal, veloz, veraz, verbal, vertical, vibrante, vil, vinculante,
        viral, virtual, visceral, visual, vital, voraz]
