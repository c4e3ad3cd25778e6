# The syntax of less common verbs (model-labelled).

lexicon:
  verb:
    - all: {transitivity: intransitive}
      words: [ahondar, alardear, arremeter, ayunar, batallar, bromear, chatear, concurrir, coquetear, currar, deambular,
        deliberar, devenir, empatizar, errar, especular, fantasear, incursionar, innovar, laborar, lidiar, maniobrar,
        orar, orinar, pastar, pedalear, peligrar, pestañear, platicar, posar, primar, razonar, remar, renegar, traficar,
        trotar, virar, zarpar]
    - all: {transitivity: alternating}
      words: [aflojar, colapsar, cotizar, detonar, encajar, fallar, revivir, rotar, sanar]
    - all: {transitivity: alternating, middle: true}
      words: [abaratar, acrecentar, aligerar, apaciguar, asentar, avivar, corromper, cuadrar, desatar, desbloquear,
        desenchufar, desestabilizar, diversificar, enderezar, enganchar, enredar, esparcir, formalizar, generalizar,
        infiltrar, juntar, materializar, nivelar, popularizar, prender, reabrir, regenerar, trabar, ventilar]
    - all: {subject: stimulus}
      words: [aterrorizar, cautivar, espantar, excitar, incomodar, intimidar, marear, perturbar]
    - all: {transitivity: transitive}
      words: [abortar, abreviar, acallar, acaparar, accionar, acertar, acostar, acotar, acuñar, afilar, aglutinar,
        ahorcar, ahuyentar, allanar, alumbrar, amamantar, amarrar, amasar, amedrentar, amortiguar, amortizar,
        amplificar, anexar, anteponer, aparentar, aplacar, apuntalar, apuñalar, apurar, arar, armonizar, arrendar,
        atajar, atestiguar, atracar, aunar, automatizar, azotar, blanquear, blindar, boicotear, bombear, bordar, botar,
        calibrar, calumniar, canalizar, canjear, capacitar, capitalizar, catar, centralizar, chantajear, chequear,
        chupar, clarificar, clonar, colar, colorear, comandar, concertar, concienciar, conciliar, confrontar, conjugar,
        consignar, consumar, contabilizar, contextualizar, contrarrestar, costear, cotejar, cuantificar, cursar,
        custodiar, declinar, defraudar, degustar, delinear, democratizar, demorar, denigrar, denotar, deponer, deportar,
        depurar, desacreditar, desalentar, desaprobar, desaprovechar, desarmar, desbaratar, descalificar,
        descentralizar, descontar, desembolsar, desenmascarar, desenterrar, desentrañar, desestimar, desmantelar,
        desnudar, desobedecer, despachar, despistar, desprestigiar, destapar, desterrar, desvirtuar, difamar, dilucidar,
        dirimir, discernir, discriminar, distorsionar, disuadir, divisar, doblegar, domar, drenar, ejemplificar,
        ejercitar, embellecer, empacar, emular, enamorar, encaminar, encarar, encarnar, encauzar, enchufar, encubrir,
        engendrar, engrosar, enjuiciar, enmarcar, enmascarar, enmendar, ensalzar, ensamblar, entablar, entonar,
        entorpecer, entrever, envenenar, equiparar, esclarecer, esclavizar, escupir, estafar, estampar, esterilizar,
        estorbar, exaltar, expedir, exprimir, expropiar, exterminar, extirpar, extorsionar, falsear, fiscalizar,
        formatear, fundamentar, fusilar, gravar, homenajear, humillar, impactar, impugnar, imputar, incentivar,
        inculcar, indagar, indemnizar, inferir, infligir, influenciar, infundir, inhalar, inhibir, instaurar, instituir,
        instruir, interponer, invalidar, izar, jalar, labrar, lamer, lastimar, legitimar, lesionar, machacar, maldecir,
        malgastar, maquillar, masacrar, mascar, matizar, menospreciar, merendar, minar, mitigar, modelar, modular,
        moldear, monitorear, monitorizar, multar, nacionalizar, neutralizar, nominar, nutrir, objetar, obstruir, obviar,
        ofertar, oprimir, ostentar, pacificar, paliar, parir, patear, patentar, patrullar, pavimentar, penalizar,
        perfilar, perforar, perpetrar, perpetuar, personalizar, pillar, pilotar, pinchar, piratear, pisotear, plasmar,
        podar, ponderar, posicionar, postergar, postular, predicar, priorizar, privatizar, privilegiar, proseguir,
        publicitar, pulir, puntuar, purgar, purificar, quebrantar, racionalizar, rascar, rastrear, rayar, reafirmar,
        realzar, rebatir, recabar, recobrar, recomponer, reconciliar, reconquistar, reconsiderar, redefinir, redimir,
        redirigir, redistribuir, redoblar, redondear, reescribir, reestructurar, refinar, reformular, refutar,
        reglamentar, rehacer, reinventar, releer, relevar, remarcar, remediar, rememorar, remodelar, remontar,
        remplazar, reorganizar, repeler, repensar, replantear, reprobar, repudiar, rescindir, reseñar, resguardar,
        restituir, reutilizar, revalidar, revertir, revitalizar, revolucionar, revolver, ridiculizar, rociar, rondar,
        sabotear, saciar, saldar, salvaguardar, sanear, sensibilizar, sentar, sentenciar, silenciar, sintetizar,
        sintonizar, sobornar, sobrellevar, socavar, socorrer, sofocar, soldar, solventar, sopesar, sortear, subestimar,
        subsanar, subsidiar, sufragar, suplantar, suplir, talar, tallar, tentar, tergiversar, transcribir, trascender,
        trasmitir, tuitear, tumbar, unificar, untar, usurpar, venerar, visibilizar, vislumbrar, voltear, vomitar]
    - all: {object_preposition: con}
      words: [coquetear, empatizar, fantasear, lidiar, reconciliarse, traficar]
    - all: {object_preposition: en}
      words: [ahondar, incursionar]
    - all: {object_preposition: de}
      words: [alardear, nutrirse, renegar, responsabilizarse]
    - all: {object_preposition: contra}
      words: [arremeter]
    - all: {complement: that}
      words: [atestiguar, inferir, objetar, postular, reafirmar, remarcar, tuitear]
    - all: {complement: infinitive, infinitive_preposition: de}
      words: [disuadir]
