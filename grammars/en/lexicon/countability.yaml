# English nouns by countability and number, model-labelled. An unlisted noun is countable
# unless its ending tells otherwise. The features are declared in features.yaml.

lexicon:
  noun:
    # Mass only.
    - all: {countable: false}
      words: [abandonment, abolition, absenteeism, absinthe, absorption, academia, acceptance,
        access, accessibility, accounting, acetaminophen, acetone, acidity, acreage, acting,
        activism, acupuncture, ADHD, adherence, adolescence, adultery, adulthood, advocacy,
        aftercare, ageing, agility, aging, agitation, AIDS, airflow, airspace, albumin, albuterol,
        alchemy, alcoholism, alfalfa, alimony, alliteration, allspice, aloe, aluminium, ammonia,
        amnesia, amortization, amoxicillin, anaemia, anaesthesia, ancestry, anemia, anesthesia,
        angina, angst, anguish, annihilation, anonymity, anthropology, anticipation, apathy, apnea,
        apparel, appreciation, arbitrage, archery, argon, argumentation, armour, arsenic, arson,
        arthritis, arugula, asparagus, assent, astrology, asylum, atheism, atropine, attainment,
        attendance, attenuation, attrition, audacity, austerity, authentication, authenticity,
        autism, autofocus, avoidance, awareness, babysitting, badminton, bait, baking, ballast,
        balsa, bamboo, banking, banter, barbarity, basil, bebop, bedding, bedrock, benzene,
        bicarbonate, bigotry, bile, bilirubin, bingo, biochemistry, biodiversity, biomass,
        biotechnology, bipartisanship, birdsong, blame, bleeding, blight, blindness, bling, bliss,
        bloat, bloating, blocking, bloodshed, bluster, boilerplate, bondage, bonding, booze, boron,
        botany, bowling, boxing, boyhood, bradycardia, bran, bravado, breakage, breathing, bribery,
        brickwork, brie, brightness, brilliance, brine, broadcasting, bromine, bruising, brutality,
        buckwheat, budgeting, bulgur, bullion, butane, butchery, buttermilk, cabinetry, cacao,
        caching, cadmium, calligraphy, camo, campaigning, cannabis, canola, canvassing, capex,
        capitalisation, capitalization, capitulation, captivity, cardamom, carnage, carpentry,
        carpeting, cartilage, cashflow, cashmere, catalysis, catering, causality, cavalry, caviar,
        cayenne, cellophane, cellulite, chamomile, chard, charisma, chatter, chemotherapy, chewing,
        chickenpox, chiffon, childbirth, childcare, chlamydia, chlorophyll, cholera, cholesterol,
        choreography, chorizo, chromatin, chrome, chromium, cilantro, cinematography, circuitry,
        circulation, citalopram, citizenship, cladding, cleaning, cloning, clopidogrel, clout,
        clover, cobalt, codeine, coding, coercion, cognition, cohesion, coleslaw, collagen,
        collateral, collusion, colonialism, colonization, combat, combustion, communion,
        compatibility, compensation, competence, completion, comprehension, compression, computing,
        concurrency, conditioning, conduct, confidentiality, confinement, congestion, connectivity,
        conservation, conservatism, consistency, constipation, construction, consulting,
        consumption, containment, contamination, contemplation, contempt, contention, contraception,
        convection, coordination, COPD, copulation, corduroy, coriander, cornbread, cornflour,
        cornmeal, cornstarch, correspondence, corroboration, corrosion, cortisol, coughing,
        counseling, counselling, countryside, coursework, courtesy, couscous, coverage, COVID,
        Covid, COVID-19, CPR, cramping, crap, creatinine, creativity, cricket, cruelty, CSS,
        cultivation, cumin, cunning, custody, cyanide, cybercrime, cytoplasm, damp, dandruff,
        darkness, daycare, debugging, decay, deceit, decking, decomposition, decor, decryption,
        defamation, defiance, deflation, degradation, dehydration, delirium, demurrage, dengue,
        denim, dentistry, dependence, depreciation, deprivation, desperation, destabilization,
        destruction, detection, deterioration, detriment, devastation, devotion, dexamethasone,
        dialysis, diarrhea, diarrhoea, diclofenac, differentiation, diffusion, digestion, digoxin,
        diligence, dill, dioxide, disapproval, disbelief, discoloration, discomfort, discontent,
        discretion, dishonor, disinformation, dismay, disobedience, disposal, disregard, disrespect,
        dissatisfaction, dissemination, dissent, dissipation, dissonance, distress, diversification,
        divination, DNA, dominance, domination, doom, dopamine, downtime, drainage, drayage,
        drywall, ductwork, dumping, dunnage, duplication, duplicity, durability, dynamite, dyspnea,
        dystrophy, ease, EBITDA, ecstasy, eczema, edema, effectiveness, efficacy, eldercare,
        electioneering, eligibility, emancipation, embroidery, emergence, emigration, emphysema,
        empowerment, enamel, encryption, enforcement, enlightenment, enmity, enrichment,
        enslavement, entropy, epidemiology, epilepsy, epinephrine, eradication, espionage, esteem,
        estrogen, ethanol, Ethernet, ethernet, euphoria, evasion, excellence, existence,
        experimentation, exploitation, extermination, extortion, extremism, eyesight, fainting,
        fairness, fallout, falsification, familiarity, fanfare, farming, farmland, fascism, fauna,
        fealty, feasibility, feminism, fencing, fennel, fentanyl, fermentation, ferritin,
        fertilisation, fertility, fertilization, feta, fettuccine, fiberglass, fibrillation,
        fidelity, fieldwork, filth, filtration, finance, financing, firepower, firmware, fitness,
        flamenco, flattery, flexibility, floor space, floorspace, fluency, fluorescence, fluoride,
        fluorine, fluoxetine, flying, fodder, folate, forestry, fragmentation, freezing, freshwater,
        friction, frosting, fudge, fundraising, furosemide, gabapentin, gambling, gaming, gangrene,
        gauze, GDP, gelatin, gelatine, gerrymandering, gestation, ghee, gingerbread, ginseng,
        glamour, glaucoma, glazing, glee, glitter, globalization, gloom, glory, glucose, gluten,
        gnocchi, gonorrhea, goo, gouda, gout, governance, grace, grading, grandeur, granite,
        granola, graphite, gratification, grime, grit, grooming, groundwater, groundwork, guacamole,
        guesswork, gunpowder, gypsum, haemoglobin, halloumi, handball, handling, harmony,
        harvesting, haste, hate, haulage, headgear, headroom, headway, healing, heartburn, heather,
        heating, heaven, hegemony, hemoglobin, hemp, heparin, hepatitis, heroism, hickory, hiking,
        hindsight, histamine, HIV, homage, homophobia, homosexuality, horsepower, horseradish,
        hosting, housekeeping, HTML, humanity, humility, hummus, humour, hunting, hydration,
        hydrocortisone, hydropower, hype, hyperbole, hypertension, hypnosis, hypocrisy, hypotension,
        hypothermia, hypoxia, hysteria, ibuprofen, icing, ideation, imagery, imaging, immersion,
        immortality, imperialism, imprisonment, incarceration, incest, inclusion, incompetence,
        incontinence, indemnification, indifference, indigestion, infancy, infantry, inflammation,
        ingenuity, insistence, insolvency, instrumentation, insulation, integration, intercourse,
        interference, interoperability, intimacy, intimidation, investing, involvement, iodine, ire,
        irrationality, irrelevance, irrigation, isolation, itching, ivy, jade, jasmine, jaundice,
        jeopardy, jitter, jogging, joinery, JSON, judo, kale, karate, kelp, kerosene, ketamine,
        kimchi, kinship, kitsch, know-how, kudos, labour, lace, lacrosse, lactate, lactation, lag,
        laminate, land, landscaping, larceny, latex, laundering, leakage, learning, legalization,
        legitimacy, legroom, lemongrass, lending, lethargy, leukemia, leverage, levothyroxine,
        libel, liberalism, liberation, liberty, libido, licensing, licorice, lidar, lidocaine,
        limestone, linguine, linoleum, lint, liquidity, liquorice, listeria, lithium, litigation,
        loading, lobbying, localization, logging, longevity, loot, lore, luminosity, lupus, lust,
        lymph, macaroni, madness, magnesium, mahogany, maize, malaise, malice, malnutrition,
        malpractice, management, manganese, manslaughter, manufacturing, marijuana, marjoram,
        markup, marmalade, marrow, marzipan, mascarpone, masculinity, masonry, mastery,
        masturbation, materiality, materiel, mating, mayhem, mayo, mediation, meditation, melatonin,
        menopause, menstruation, merino, metabolism, metadata, meteorology, metformin, methadone,
        methamphetamine, methanol, methotrexate, microbiology, microscopy, middleware, mildew,
        mileage, millet, mince, mining, misconduct, misdirection, misinformation, miso, mistletoe,
        mitigation, mobilization, mockery, modeling, modelling, moderation, modernity,
        modernization, molasses, mold, monitoring, monoxide, morality, morbidity, morphine,
        mortality, moss, motherhood, mould, mourning, mozzarella, mucus, muesli, mulch, multimedia,
        musk, muslin, naloxone, naproxen, narration, nationalism, nationalization, navigation,
        nectar, negativity, neon, netball, netting, networking, neurology, neutrality, nicotine,
        nobility, nonfiction, norepinephrine, nudity, nursing, nurture, nutmeg, obfuscation,
        oblivion, obscurity, observability, occupancy, oedema, okra, oncology, ondansetron, opacity,
        opium, oppression, ordnance, oregano, originality, orzo, outreach, oversight, ovulation,
        ownership, oxidation, oxycodone, oxytocin, pacing, packaging, packing, pancetta, paneer,
        paneling, panic, paprika, paracetamol, paralysis, paranoia, parenthood, parity, Parmesan,
        parmesan, parole, partisanship, passata, pastrami, paternity, patriotism, patronage, pay,
        payback, peat, pedagogy, pee, penetration, penicillin, penne, peppermint, pepperoni,
        percussion, perfection, perjury, perspiration, pesto, pewter, philanthropy, phishing,
        phlegm, phosphorus, physiology, physiotherapy, phytoplankton, pipework, piracy, plaid,
        planning, plasma, plasterboard, playback, playtime, plutonium, poker, polarization, polenta,
        polio, pollination, polling, polo, polyester, polyethylene, polypropylene, polystyrene,
        poop, populism, porcelain, porn, pornography, posterity, potassium, praise, precedence,
        prednisolone, prednisone, preservation, prestige, prevalence, prey, pricing, printing,
        privatization, probate, probation, processing, procurement, production, professionalism,
        proficiency, profitability, programming, proliferation, prominence, propagation, propane,
        propofol, proportionality, propriety, propulsion, prosciutto, prostitution, prowess,
        psilocybin, psoriasis, psychiatry, psychotherapy, PTSD, puberty, publishing, pulp,
        purification, purity, pus, quartz, questioning, quicksand, quinoa, radiotherapy, radon,
        rainwater, RAM, ramen, rapeseed, rapture, ratification, rattan, ravioli, rayon, readiness,
        real estate, realism, realty, reassurance, reciprocity, recombination, reconnaissance,
        reconsideration, recruitment, redemption, redistribution, redistricting, reflux, refraction,
        regeneration, regularity, rehab, rehabilitation, reinsurance, relativity, relegation,
        relevance, relevancy, reliance, remembrance, remission, remuneration, reporting, repression,
        resentment, respiration, restitution, resuscitation, retail, retaliation, retention,
        retribution, revelry, rhetoric, rhubarb, richness, ricotta, rigidity, rigor, rigour, rime,
        RNA, roadkill, rockabilly, roe, ROM, roofing, rosemary, rot, roulette, routing, rowing,
        running, rye, sabotage, saffron, sage, sailing, salami, salbutamol, saline,
        salmonella, salvation, sampling, sandalwood, sandstone, sass, satin, saturation, sauerkraut,
        scaffolding, scalability, scaling, scanning, scepticism, scheduling, schizophrenia,
        sclerosis, scoring, scorn, scrutiny, scum, scurvy, seating, seawater, sedation, seepage,
        segmentation, segregation, selenium, semen, semolina, sepsis, serenity, serotonin,
        sertraline, sesame, severance, sewerage, sexuality, shading, shale, shipbuilding,
        shortbread, shortening, shrinkage, signage, signaling, silage, silica, silicon, silicone,
        silt, skepticism, skincare, slander, slaughter, slime, slippage, sludge, slumber, smallpox,
        snooker, snoring, softball, solitaire, solubility, solvency, sonar, sophistication, sorghum,
        sourdough, sovereignty, soy, soya, spacing, specificity, spectroscopy, spelt, spending,
        sperm, spite, splendor, splendour, spoilage, sportsmanship, spotting, sputum, spyware, SQL,
        square footage, squash, stabilization, staffing, stagflation, starch, starvation, stealth,
        sterilization, sterling, stevia, stewardship, stonework, stowage, streaming, strife, stucco,
        stuffing, stupidity, styrofoam, subjectivity, sublimation, subsidence, subterfuge, suction,
        suede, suet, suffering, suffrage, suitability, sulphur, sunburn, superannuation,
        superiority, support, suppression, supremacy, surf, surfing, survival, suspense, swag,
        sweating, sweetcorn, sweetness, swelling, switching, symbolism, synchronization,
        syndication, syntax, syphilis, tachycardia, tagliatelle, tahini, tamarind, tar, taro, tarot,
        tarragon, taxation, teaching, teak, telemetry, tempeh, terrain, terror, testing,
        testosterone, tetanus, thatch, theology, thrift, throttling, throughput, thyme, tiling,
        timing, tinnitus, titanium, tonnage, topography, torque, torsion, toughness, traction,
        trading, tramadol, transit, transplantation, treacle, treason, triage, triangulation,
        troponin, tuberculosis, tubing, tungsten, turmeric, turmoil, tweed, twine, typhoid, typing,
        tyranny, unification, uniqueness, unrest, upholstery, upkeep, uptake, uptime, urea, usage,
        usefulness, utilization, valor, vanilla, variability, VAT, vaudeville, velvet, vengeance,
        venison, ventilation, versatility, vertigo, viability, vinaigrette, virginity, vitality,
        volatility, volleyball, vomit, vomiting, voting, VRAM, walking, wallpaper, warehousing,
        warfarin, wartime, wasabi, washing, wastewater, water polo, watercress, weaponry,
        weightlifting, welding, wharfage, wheezing, whitewater, Wi-Fi, WiFi, wifi, wiring,
        witchcraft, woodwork, wordplay, worship, wrath, wreckage, wrestling, wrongdoing, xenon, XML,
        zeal, zest, zoning, zoology]

    # Mass by default, and counted in the plural: "coffee", but "two coffees".
    - all: {countable: false, also_mass: true}
      words: [abuse, accommodation, acid, adhesive, ale, antiseptic, anxiety, art, artwork, ash,
        aspirin, batter, beer, behavior, behaviour, bourbon, brandy, bronze, broth, cancer, candy,
        capital, caramel, cargo, cereal, champagne, cheddar, cheese, chloride, chocolate, chutney,
        cider, cod, cognac, coke, cola, communication, complexity, content, control, coolant,
        credit, criticism, custard, debt, demand, depression, detergent, disinfectant, dye,
        enrollment, enrolment, equity, ethnicity, evil, expenditure, exploration, exposure, fat,
        fertiliser, fertilizer, fiber, fibre, fluid, foam, foil, fraud, fruit, frustration, fuel,
        functionality, gel, gin, grain, grout, gum, haddock, hair, halibut, ham, hardship, hardwood,
        hostility, ice cream, imagination, inequality, infidelity, input, insecurity, instability,
        iron, irony, irritation, jam, jelly, lasagna, leave, lemonade, lipstick, liquid, liquor,
        lotion, lubricant, mackerel, manipulation, mascara, medication, medicine, memory, mint,
        misery, mortar, motivation, ointment, ore, output, pain, paint, paste, perfume, phosphate,
        pigment, plaque, plastic, pleasure, poison, polish, powder, power, prejudice, pressure,
        prosecco, protection, protein, puree, purée, residue, resin, resistance, revenue, risotto,
        rubber, rum, salmon, salsa, sauce, science, sealant, seasoning, sediment, serum, sex,
        sherry, silence, soda, space, sponsorship, squid, strength, surgery, technology, tension,
        tequila, therapy, tissue, torture, toxicity, trauma, tuna, turf, uncertainty, vapor, vapour,
        varnish, venom, vermouth, vinyl, vodka, weed, whiskey, whisky, yarn, yoghurt]

    # Mass by default, and counted in the plural.
    - all: {also_mass: true}
      words: [alcohol, bleach, cement, clay, cocoa, coffee, cream, dough, efficiency, energy, flour,
        fog, freedom, frost, fur, glue, grass, gravy, infrastructure, ink, joy, juice, leather,
        lettuce, linen, loyalty, meat, mist, mustard, oil, pasta, salt, sand, shampoo, silk,
        snowfall, soap, soil, soup, steel, stress, sugar, sunscreen, sympathy, syrup, tea, timber,
        toothpaste, transport, vinegar, wax, wine, wood, work, yogurt]

    # Countable, and mass after a measure: "a rope", but "30 meters of rope".
    - all: {also_mass: true}
      words: [acceleration, activation, activity, additive, aggregation, animation, audio,
        authorisation, bark, baseball, basketball, beach, bone, brick, business, cabbage, cable,
        cake, calibration, canvas, capacity, carpet, cauliflower, cedar, chain, change, character,
        charge, chicken, cloth, coal, coastline, coconut, code, collaboration, color, colour,
        comedy, competition, compound, concentrate, conflict, convenience, conversation, cord, crab,
        crime, crystal, cucumber, culture, current, curry, dance, debate, delay, democracy,
        demolition, density, desert, dessert, detail, detention, development, dialogue, discipline,
        discussion, disease, displacement, distance, doubt, drama, dressing, duck, effort,
        escalation, espresso, exercise, experience, extract, fabric, failure, fear, feed, fence,
        fever, filling, film, fire, fish, flavor, flavour, force, forest, gas, glass, goose,
        habitat, highway, history, hope, hose, illness, impedance, income, infection, injury,
        injustice, instruction, intensity, interest, inventory, investment, lamb, language, latency,
        life, light, liquidation, liver, lobster, loss, luxury, mango, maple, marble, marinade,
        mass, material, melon, mesh, metal, migration, mixture, motion, movement, muscle, noise,
        notice, oak, observation, opera, optimisation, optimization, oxide, papaya, paper, pastry,
        pasture, pavement, pepper, pesticide, pie, pine, pineapple, pipe, pizza, play, potency,
        practice, preparation, preservative, profit, pudding, pumpkin, quality, rabbit,
        reconciliation, recovery, religion, rent, rest, ribbon, risk, road, rock, room, rope, salad,
        sausage, scrap, seed, service, severity, sheeting, shoreline, shrimp, skill, skin, slate,
        solution, solvent, sound, speech, speed, spice, sport, steak, stew, stock, stone, straw,
        string, study, success, supply, suspension, sweetener, talent, tape, taste, tax, territory,
        text, thought, thread, time, topping, track, trade, tradition, treatment, trout, turkey,
        vaccine, validation, value, variation, variety, vibration, video, voltage, volume, war,
        watermelon, weight, wilderness, wind, wire, woodland]

    # The noun that counts them.
    - all: {unit_noun: loaf}
      words: [bread, sourdough]
    - all: {unit_noun: slice}
      words: [bacon, toast]
    - all: {unit_noun: clove}
      words: [garlic]
    - all: {unit_noun: item}
      words: [apparel, clothing, merchandise, underwear]
    - all: {unit_noun: stalk}
      words: [celery, lemongrass, rhubarb]
    - all: {unit_noun: head}
      words: [broccoli, livestock]
    - all: {unit_noun: round}
      words: [ammunition, applause, chemotherapy, golf]
    - all: {unit_noun: sprig}
      words: [dill, parsley, rosemary, thyme]
    - all: {unit_noun: case}
      words: [arthritis, asthma, chickenpox, cholera, COVID, Covid, COVID-19, dengue, diabetes, flu,
        hepatitis, influenza, malaria, measles, meningitis, mumps, pneumonia, polio, rabies, sepsis,
        smallpox, tuberculosis, typhoid]
    - all: {unit_noun: dose}
      words: [acetaminophen, amoxicillin, heparin, ibuprofen, insulin, morphine, paracetamol,
        penicillin]
    - all: {unit_noun: glass}
      words: [milk, water]
    - all: {unit_noun: bolt}
      words: [lightning]

    # Countable, though their heads or their endings are mass.
    - all: {countable: true}
      words: [access code, algorism, anachronism, analogy, aneurysm, anthology, aphorism, apology,
        aquarium, area code, atrium, auditorium, autobiography, bacterium, band-aid, baptism,
        bar code, bibliography, biography, chronology, colloquialism, compendium, condominium,
        consortium, country code, cranium, crematorium, diagnosis, discography, discount code,
        dress code, embolism, emporium, equilibrium, error code, eulogy, euphemism, exit code,
        filmography, genealogy, geranium, golf iron, gymnasium, hearing aid, homomorphism, ideology,
        isomorphism, limousine, magazine, mannerism, mechanism, medium, metamorphosis, methodology,
        microorganism, millennium, moratorium, mythology, neologism, neurosis, ontology, organism,
        parking space, pathology, planetarium, podium, polymorphism, post code, postal code,
        premium, prism, prognosis, promo code, psychosis, QR code, return code, sanatorium, schism,
        soft drink, stadium, state capital, status code, syllogism, symbiosis, symposium,
        tax credit, teaching aid, thrombosis, topology, tracking code, trampoline, trilogy,
        typology, vaccine, verification code, visual aid, waffle iron, witticism, world power,
        ZIP code, zip code]

    # Singular, though they end in -s.
    - all: {number: singular, countable: false, paradigm: invariant}
      words: [aerobics, aerodynamics, aeronautics, AIDS, ascites, astrophysics, athletics,
        billiards, bioethics, bioinformatics, biomechanics, biophysics, biostatistics, calisthenics,
        caries, chaos, checkers, civics, cryogenics, cybernetics, diabetes, dietetics, econometrics,
        economics, electrostatics, endodontics, ergonomics, eugenics, genetics, genomics,
        geophysics, geopolitics, geriatrics, gymnastics, hemodynamics, hermeneutics, herpes,
        hydrodynamics, hydroponics, informatics, kinematics, kudos, linguistics, macroeconomics,
        mathematics, maths, measles, metaphysics, microeconomics, microelectronics, molasses, mumps,
        news, numismatics, obstetrics, orthodontics, orthopaedics, orthopedics, paediatrics, pathos,
        pediatrics, periodontics, pharmacogenetics, pharmacokinetics, phonetics, phonics, physics,
        politics, pragmatics, proteomics, psycholinguistics, rabies, rickets, robotics, scabies,
        schnapps, semantics, semiotics, sociolinguistics, teargas, tectonics, thermodynamics]
    - all: {number: singular, paradigm: invariant}
      words: [barracks, biceps, crossroads, gallows, gasworks, innings, means, mews, miniseries,
        quadriceps, series, shambles, species, steelworks, subspecies, triceps, waterworks]
    - all: {number: singular, paradigm: es, compound: false}
      words: [alias, atlas, bias, canvas, cosmos, ethos, fracas, gas, lens, pancreas, rhinoceros,
        summons, thermos]

    # No singular, and counted in pairs.
    - all: {number: plural, paradigm: invariant, pair: true}
      words: [bifocals, binoculars, bloomers, breeches, britches, chinos, culottes, dungarees,
        eyeglasses, forceps, goggles, jeans, jodhpurs, knickers, leggings, nail clippers, overalls,
        pajamas, panties, pants, pliers, pyjamas, reading glasses, safety glasses, scissors,
        secateurs, shears, shorts, slacks, sunglasses, sweatpants, tights, tongs, trousers,
        tweezers, underpants]

    # No singular.
    - all: {number: plural, paradigm: invariant}
      words: [amends, auspices, backwoods, bedclothes, boondocks, breadcrumbs, brethren,
        condolences, consumables, dealings, doldrums, droppings, eaves, electrics, entrails,
        environs, faeces, feces, fumes, furnishings, genitals, gentry, giblets, grits, heroics,
        hysterics, innards, kinfolk, leftovers, lodgings, mores, nuptials, oats, outgoings,
        payables, perishables, pickings, receivables, rudiments, smithereens, sundries, takings,
        telecommunications, tidings, toiletries, trimmings, tropics, underclothes, vitals, wares,
        winnings]

    # Plural with no ending.
    - all: {paradigm: invariant}
      words: [bass, bpm, caribou, dB, Gbps, GHz, GiB, GW, GWh, hake, kB, kbps, kcal, kHz, KiB, lux,
        Mbps, mcg, MiB, mL, mmHg, mmol, ms, MW, MWh, naira, PB, pollock, psi, quid, rand, renminbi,
        ringgit, sea bass, siemens, terahertz, TEU, TiB, tilapia, won, µg]

    # Countable, though their plurals are rare or their endings suggest a mass noun.
    - all: {countable: true}
      words: [agribusiness, amnesty, armistice, aversion, backseat, being, bloodbath, blur, buildup,
        bummer, candidacy, capability, captaincy, catechism, catfish, chairmanship, coma, commotion,
        consolation, continuation, countdown, crayfish, crucifixion, crunch, deaconess, dearth,
        demeanor, disability, disservice, ethic, exorcism, flicker, frenzy, fuss, genocide,
        graduation, handover, highness, homecoming, hurry, impetus, imposition, impossibility,
        inability, inauguration, incompatibility, influx, intent, interplay, jailbreak, jumpstart,
        liability, likelihood, lioness, lockdown, lull, manhunt, marchioness, melee, mentality,
        mongrel, mousse, mystique, nadir, nemesis, ordination, overthrow, oxide, palsy, patchwork,
        patroness, penchant, plethora, plunge, plurality, possibility, priesthood, probability,
        profusion, putsch, rampage, remit, repeal, respite, responsibility, resumption, resurgence,
        resurrection, rethink, rinse, ruckus, ruse, sensibility, servomechanism, shutdown, spate,
        specialism, stalemate, standstill, succession, tautology, tenure, thickness, trance,
        trickle, upbringing, uproar, vintage, vulnerability, welcome, wilderness]

    # Counted in the plural, and mass otherwise.
    - all: {countable: false, also_mass: true}
      words: [accreditation, adversity, allegiance, animosity, blasphemy, bromide, carbonate,
        certainty, condemnation, dilation, dispersion, dissolution, extradition, eyeliner,
        fulfillment, hesitation, humiliation, hydroxide, identification, immunotherapy, impeachment,
        lacquer, magnification, modulation, mutilation, nitrate, nitrite, outrage, peroxide,
        redevelopment, replication, resonance, retrieval, scarcity, sulfate, sulphate, terminology,
        turnover, verification]

    # Classical plurals.
    - all: {paradigm: classical}
      words: [alveolus, atrium, cilium, colloquium, diverticulum, embolus, flagellum, ganglion,
        humerus, lacuna, maxilla, meniscus, papilla, papyrus, polyhedron, sarcophagus, scapula,
        septum, tetrahedron, thrombus, villus]

    # These have no singular either.
    - all: {number: plural, paradigm: invariant}
      words: [alms, antipodes, badlands, banns, collards, confines, crosshairs, ephemera,
        fisticuffs, genitalia, hustings, jitters, meninges, paratroops, plaudits, schooldays,
        spareribs, subtropics, victuals, withers]
    - all: {number: plural, paradigm: invariant, pair: true}
      words: [undies]
    - all: {plural: chillies}
      words: [chilli]
    - all: {paradigm: invariant}
      words: [bluefish, cuttlefish, dogfish]
    - all: {also_mass: true}
      words: [acceptance, aggression, algebra, approval, architecture, circulation, competence,
        completion, consent, courtesy, cruelty, dedication, detection, diesel, discomfort, disposal,
        estrogen, evolution, food, football, geography, geometry, harmony, immunity, inclusion,
        inflammation, integration, lag, laminate, leadership, liberty, loading, love, markup,
        maturity, meditation, modernization, mold, moss, mould, oversight, permission, printing,
        procurement, production, reading, reassurance, redemption, resentment, RNA, ROM,
        segmentation, sexuality, starch, swelling, teaching, terrain, theology, timing, tolerance,
        training, transit, transplantation, tyranny, usage, wallpaper]

    # Mass, though the dictionaries give them a plural.
    - all: {countable: false}
      words: [aether, angiotensin, arbitration, balsam, batik, beechwood, betel, blackface, blarney,
        blowback, bookbinding, bosh, botulinum, boxwood, bunting, bycatch, canonization,
        charcuterie, chastisement, chicory, chitchat, clamor, clamour, claptrap, clockwork,
        codification, colostrum, counsel, creosote, crosstalk, cubism, cyberpunk, cytosol,
        cytotoxicity, dander, delimitation, demonization, depolarization, detox, disillusion,
        dismemberment, dispossession, distemper, dope, elmwood, elucidation, encirclement, estoppel,
        evanescence, extinction, filigree, flora, frizz, ganja, glasnost, glucagon, guar, guff,
        gunnery, happenstance, hoopla, impertinence, inductance, initialization, interdependence,
        krill, magnetization, malarkey, methylphenidate, mezcal, millinery, moolah, mortification,
        murk, musculature, mutagenesis, needlepoint, neem, officialdom, patchouli, perestroika,
        periodicity, persecution, perversity, popularization, prosody, provenance, psychedelia,
        pyrolysis, rage, reflectance, reflectivity, regurgitation, repartee, resiliency, secession,
        serialization, shisha, sorrel, spearmint, sphagnum, steerage, sunblock, synchronisation,
        synchrony, syncope, synonymy, taffeta, tamoxifen, thalidomide, timekeeping, tosh, tracery,
        transshipment, valerian, velour, vibrato, vilification, vivisection, wheatgrass,
        wherewithal, xylem, yarrow, zooplankton]
    - all: {countable: false, also_mass: true}
      words: [abalone, accretion, adjudication, amusement, authorization, betrayal,
        characterisation, coinage, cologne, consolidation, dictation, disambiguation, elimination,
        equivalence, erasure, excommunication, expiration, extraction, forfeiture, induction,
        infanticide, meatloaf, negation, nomenclature, reallocation, reconstruction, redeployment,
        relocation, resale, spaceflight, wattage]

    # Medical procedures.
    - all: {countable: true}
      words: [angioplasty, appendectomy, arthroplasty, arthroscopy, cholecystectomy, colonoscopy,
        colostomy, craniotomy, endoscopy, episiotomy, gastrectomy, gastrostomy, hysterectomy,
        ileostomy, laminectomy, laparoscopy, laparotomy, lobectomy, lobotomy, lumpectomy,
        mastectomy, nephrectomy, oophorectomy, orchiectomy, osteotomy, phlebotomy, prostatectomy,
        rhinoplasty, sigmoidoscopy, splenectomy, thoracotomy, thrombectomy, thyroidectomy,
        tonsillectomy, tracheostomy, tracheotomy, vasectomy, vitrectomy]

    # Diseases and drugs.
    - all: {countable: false}
      words: [allopurinol, amiodarone, anorexia, apnoea, bulimia, clonidine, colic, covid,
        diphenhydramine, diphtheria, dysentery, dyslexia, dyspepsia, haemophilia, heart failure,
        hemophilia, hyperthermia, kidney failure, leprosy, liver failure, nitrofurantoin,
        nitroglycerin, pregabalin, renal failure, respiratory failure, rubella, sciatica,
        trimethoprim]

    # Counted in pieces, though their endings suggest an event.
    - all: {eventive: false}
      words: [advertising, ammunition, bedding, business, cabling, carpeting, charcoal, cladding,
        clothing, coral, correspondence, decking, documentation, edging, equipment, evidence,
        fencing, fiction, flooring, furniture, guidance, information, insulation, intelligence,
        legislation, lighting, literature, marketing, matting, messaging, metal, netting,
        nonfiction, packaging, padding, paneling, panelling, parchment, piping, planking, plumbing,
        reasoning, reporting, roofing, scaffolding, seating, sheeting, shelving, siding, tubing,
        webbing, wiring, writing]
    - all: {countable: true, also_mass: true}
      words: [ambience, anchorage, autopilot, bereavement, brisket, calibre, curvature, fascination,
        fright, intellect, lotto, roux, runoff, sheen, tow]
    - all: {countable: false, also_mass: true}
      words: [parchment]
    - all: {countable: true}
      words: [crawl space, parking space]
