# English nouns that name people, model-labelled. nouns.yaml has the commonest.

lexicon:
  noun:
    # People.
    - all: {human: true}
      words: [absentee, abuser, actuary, addressee, adjutant, admin, alchemist, alderman,
        anaesthetist, anesthesiologist, angel, annuitant, appointee, approver, assignee, avenger,
        awardee, backbencher, barbarian, bard, bastard, batsman, bearer, boatswain, bombardier,
        brat, brunette, caddie, caliph, cannibal, cantor, canvasser, carer, carver, catcher,
        centrist, centurion, champ, cheater, chieftain, cinematographer, CIO, co-founder, committer,
        commodore, communicator, complainant, comptroller, confessor, connoisseur, consignee,
        consignor, conveyancer, COO, cornerback, cricketer, crusader, curate, czar, dandy, deckhand,
        depositor, diabetic, dieter, diva, docker, earner, eater, electee, elitist, emir, enforcer,
        equestrian, escort, exorcist, federalist, fielder, fiend, finisher, fishmonger, flatmate,
        foe, foodie, forerunner, forwarder, franchisee, freak, freeholder, front-runner,
        frontrunner, fullback, gladiator, glazier, goalscorer, goaltender, gourmet, GP, grader,
        greengrocer, guarantor, guerilla, halfback, harbormaster, haulier, heavyweight, herald,
        hippie, hitter, hobo, homebuyer, honoree, humanitarian, hurdler, hustler, imposter,
        infielder, inpatient, inquirer, intermediary, internist, invitee, islander, jester, jumper,
        junkie, juvenile, kicker, labourer, lackey, lama, leaseholder, leftist, lefty, lessee,
        lessor, libertarian, linebacker, maestro, marathoner, maverick, medallist, mentee, MEP,
        mermaid, middleweight, midfielder, minion, misogynist, moderate, modernist, MP, MVP,
        namesake, narcissist, national, neonate, newborn, ninja, nonsmoker, occupier, orderly,
        organiser, originator, outcast, outfielder, outpatient, packer, padre, pagan, perfectionist,
        phlebotomist, picker, piper, pitcher, planter, plasterer, playmaker, podcaster, podiatrist,
        postgraduate, postmaster, prefect, prodigy, psycho, punk, punter, puritan, purser,
        radiographer, rascal, ratepayer, reactionary, redeemer, redhead, responder, returnee,
        reverend, running mate, sage, saver, saviour, scapegoat, scion, scorer, seer, semifinalist,
        sentinel, sexton, shearer, sheik, sheikh, shortstop, sitter, slayer, smith, snowboarder,
        sociopath, sovereign, squire, stevedore, streamer, superior, supermodel, supremacist,
        surrogate, sweetheart, sysadmin, taker, talker, thrower, tiler, trapper, troll, tsar,
        underdog, vampire, vassal, viceroy, vlogger, voyager, VP, watcher, wearer, winemaker,
        winger, yogi]
    - all: {human: true, gender: feminine}
      words: [abbess, damsel, grandniece, great-aunt, headmistress, mamma, marchioness, matron,
        momma, songstress, sorceress]
    - all: {human: true, gender: masculine}
      words: [bloke, fella, grandad, granddad, headmaster, marquis, viscount]

    # Dictionaries give these a sense that names a person, but it is not the usual one.
    - all: {human: false}
      words: [abomination, adapter, adaptor, affiliate, alto, avatar, batter, beater, behemoth,
        blaster, blonde, boob, booster, brave, bravo, breaker, brownie, browser, buff, bum, bunny,
        calculator, canary, carrier, caster, chameleon, character, chaser, clone, closer, coaster,
        colossus, compiler, constructor, controller, conveyor, crank, cropper, cub, cutter, digger,
        divinity, dodo, dragon, dummy, embodiment, emulator, exchanger, exponent, extra, finder,
        flak, fodder, fossil, fry, gnome, gopher, griffin, hack, hanger, harvester, heavy, hog,
        hood, incarnation, juggernaut, knockout, leviathan, loader, locator, lookout, loon,
        macaroni, mace, mailer, mainstay, manipulator, mannequin, mascot, mimic, miss, modern,
        monitor, monster, mutant, mutation, natural, nymph, oracle, ostrich, pathfinder, phantom,
        picket, pivot, pop, powerhouse, predator, predictor, prey, prick, primate, printer,
        provider, proxy, puke, quad, qualifier, quarry, referral, regular, reincarnation, reliever,
        repeater, riser, rocker, router, rover, scanner, screener, screw, selector, server, setter,
        shaker, shocker, shrimp, siren, skunk, sleeper, slider, snapper, snot, soul, spectre,
        sphinx, spinner, spirit, spitfire, splitter, spoiler, sprite, stiff, straight, stroller,
        subsidiary, sweeper, tackle, taco, teaser, terminator, thunderbird, tiger, titan, toaster,
        torpedo, tracer, tracker, trailer, transient, transmitter, tuner, unicorn, vermin,
        voluntary, voucher, ward, washer, watchdog, weasel, whale, whizz, yahoo]

    # These only look like compounds of "man".
    - all: {compound: false}
      words: [brahman, cayman, dragoman, hanuman]
