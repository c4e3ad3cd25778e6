# English verbs by class, model-labelled. verbs.yaml has the commonest.

lexicon:
  verb:
    # No plain passive.
    - all: {transitivity: intransitive}
      words: [abate, abscond, acquiesce, amount, apologise, apologize, backslide, balk, bask, belch,
        bellow, blunder, bottom out, bounce back, brag, brawl, break even, budge, burp, cackle,
        campaign, cascade, chatter, clamor, coalesce, coast, cohabit, commiserate, condescend,
        conform, congregate, consent, convalesce, cope, cower, crest, dabble, dart, dawn, default,
        defect, degenerate, delve, desist, despair, detract, digress, doodle, duel, eavesdrop,
        edge down, edge up, embark, encroach, endeavor, endeavour, err, excel, exult, fall back,
        fall ill, fall short, fart, feud, flare, flock, flop, foam, fret, fume, gape, gawk, gesture,
        gloat, go bankrupt, go live, go missing, go offline, go online, gravitate, grovel, gush,
        haggle, hemorrhage, hobble, hold steady, huddle, hurtle, idle, impinge, intercede, intrude,
        joke, journey, jut, lactate, level out, loiter, long, lounge, lunge, lurch, marvel, meddle,
        menstruate, mingle, misbehave, miscarry, misfire, mushroom, nosedive, opt, oscillate,
        overdose, overeat, overreact, ovulate, pale, peek, peer, percolate, perspire, pertain,
        picnic, plateau, pout, prance, prattle, procrastinate, profit, progress, pull ahead,
        pull out, pulsate, ramble, rampage, rant, recoil, recuperate, reek, regress, reminisce,
        renege, repent, reply, resort, resound, retch, revel, reverberate, revert, ricochet, riot,
        rove, rummage, run aground, salivate, saunter, scamper, scoff, scowl, scurry, seep, seethe,
        set sail, sizzle, skirmish, slumber, sneer, snoop, sojourn, spar, specialise, specialize,
        speculate, spiral, sprawl, sputter, squabble, squat, squint, squirm, stand down, step aside,
        stomp, strut, subsist, swagger, swoon, swoop, sympathize, tamper, teem, teeter, tick up,
        tinker, toil, totter, tower, trek, trend, trespass, twitch, urinate, vacation, vacillate,
        vie, waddle, wallow, waltz, whirl, wriggle, writhe, zoom]

    # The object of one use is the subject of the other.
    - all: {transitivity: alternating}
      words: [acclimate, alternate, assimilate, balloon, berth, blacken, blister, branch, bruise,
        bubble, calcify, caramelize, choke, circulate, clot, cluster, coagulate, coil, congeal,
        constrict, convene, crystallize, curdle, curve, deform, dehydrate, descend, diffuse,
        discolor, disengage, diversify, ease off, emulsify, equalize, fizz, flake, flower,
        germinate, hurry, liquefy, mellow, oxidize, proliferate, propagate, qualify, rally,
        reconvene, redden, regenerate, regroup, rock, sell out, slacken, slant, slope, snowball,
        sour, speed, spike, stack up, streak, swirl, swivel, taper, tarnish, thin, tire, transition,
        trip, unwind, weather, wrap up, yellow]

    # Intransitive, and yet they take an object.
    - all: {transitivity: intransitive, range: true}
      words: [cruise, cycle, dance, flee, hike, paddle, prowl, resign, vomit, wrestle]

    # These take an object only through a preposition.
    - all: {object_preposition: with}
      words: [coexist, collude, commiserate, concur, consort, contend, converse, correlate,
        empathize, fiddle, haggle, liaise, mingle, quarrel, side, socialize, sympathise, teem,
        tinker, toy]
    - all: {object_preposition: to}
      words: [accede, acquiesce, aspire, attest, cater, gravitate, kowtow, pander]
    - all: {object_preposition: 'on'}
      words: [eavesdrop, expound, hinge, intrude, renege, speculate, spy, subsist, trespass]
    - all: {object_preposition: for}
      words: [apologise, bargain, campaign, clamor, opt, pine]
    - all: {object_preposition: at}
      words: [balk, frown, gape, gawk, hint, scoff, wink]
    - all: {object_preposition: in}
      words: [abound, bask, excel, intervene, persist, specialise, wallow]
    - all: {object_preposition: from}
      words: [desist, detract, dissent, diverge, originate, profit, recoil, recuperate]
    - all: {object_preposition: into}
      words: [degenerate, delve]
    - all: {object_preposition: against}
      words: [discriminate, rebel, retaliate, revolt]
    - all: {object_preposition: about}
      words: [enquire, fret, gloat, grumble, joke]
    - all: {object_preposition: of}
      words: [beware, disapprove, reek]

    # Destinations.
    - all: {destination_preposition: in}
      words: [embed, enclose, enrol, enroll, immerse, install, invest, soak, stash, stow, submerge]
    - all: {destination_preposition: into}
      words: [burst, delve, divide, fold, incorporate, infuse, integrate, merge, plug, sift, stir,
        transform, translate, whisk]
    - all: {destination_preposition: at}
      words: [aim, berth, dock]
    - all: {destination_preposition: 'on'}
      words: [land, lay, mount, spread, sprinkle]
    - all: {destination_preposition: none}
      words: [attend, invade, near, penetrate, re-enter, reenter]

    # Recipients.
    - all: {dative: never}
      words: [allude, apply, articulate, ascribe, certify, clarify, commit, concede, convert,
        denounce, deploy, disburse, dispense, divert, emit, endorse, escalate, expedite, furnish,
        impart, indicate, justify, license, outline, outsource, proclaim, publish, push, redirect,
        reiterate, remit, route, stream, syndicate, translate, transplant, upload]
    - all: {dative: always}
      words: [overcharge, undercharge]
    - all: {recipient_preposition: for}
      words: [calculate, compile, craft, generate, grill, heat, install, mend, open, organize,
        repair, schedule, secure, slice, toast]
    - all: {addressee: true}
      words: [apprise, counsel, forewarn, guarantee, message, petition, tip off, update]

    # Roles.
    - all: {subject: stimulus}
      words: [appease, awe, bemuse, daunt, disgruntle, disillusion, disquiet, dumbfound, elate,
        energize, enthuse, faze, gall, gladden, hearten, incense, madden, mollify, overjoy, pacify,
        perturb, petrify, placate, rile, shame, stupefy, tantalize, traumatize]

    # No passive.
    - all: {stative: true}
      words: [befall, total]

    # Content clauses.
    - all: {complement: infinitive}
      words: [authorise, clamor, coach, commission, condescend, configure, contrive, deign,
        endeavour, enlist, exhort, goad, impel, incentivize, itch, nominate, omit, prod, recruit,
        schedule, scramble, spur, summon, venture, vie]
    - all: {complement: gerund}
      words: [abandon, celebrate, commence, complete, defer, discontinue, endure, facilitate, fancy,
        favor, favour, forgo, include, necessitate, oppose, outlaw, preclude, prioritize,
        reconsider, renounce, shun, simulate, suspend, warrant, welcome]
    - all: {complement: gerund, content_preposition: from}
      words: [benefit, block, desist, disqualify, exclude, inhibit, profit, protect, shield]
    - all: {complement: gerund, content_preposition: for}
      words: [admonish, apologise, arrest, chastise, commend, compensate, criticise, fine, penalize,
        prosecute, rebuke, reimburse, reprimand, sanction, sue]
    - all: {complement: gerund, content_preposition: 'on'}
      words: [compliment, congratulate, embark]
    - all: {complement: gerund, content_preposition: in}
      words: [engage, excel, invest, specialise]
    - all: {complement: gerund, content_preposition: of}
      words: [acquit, consist]
    - all: {complement: gerund, content_preposition: to}
      words: [adapt, adjust, amount, contribute, dedicate, devote, revert]
    - all: {complement: gerund, content_preposition: with}
      words: [cope, experiment]

    # Attributes.
    - all: {attribute_preposition: as}
      words: [categorise, certify, characterise, designate, flag, market, rebrand, reclassify,
        recognise, resign, select, tag, tout]

    # Verbs of computing, medicine, cooking and trade that the dictionaries lack.
    - words: [anonymize, auscultate, autoscale, backfill, backport, benchmark, biopsy, blacklist,
        blanch, blog, bookmark, cannulate, catheterize, checkpoint, containerize, crowdfund,
        crowdsource, decrypt, deduplicate, defibrillate, deglaze, deprecate, deprovision,
        deserialize, downvote, encrypt, extubate, failover, geocode, geolocate, gerrymander, google,
        hardcode, instantiate, intubate, julienne, livestream, memoize, microwave, monetize,
        nebulize, offboard, offload, onboard, outperform, outpoll, outscore, paginate, palletize,
        palpate, parboil, podcast, prefetch, preheat, preload, provision, puree, purée, readmit,
        rebase, redeploy, redistrict, refactor, reheat, reindex, reinstall, remortgage, repossess,
        rerender, retweet, sanitize, saute, sauté, screenshot, serialize, shard, sideload, snapshot,
        spatchcock, sublet, sync, titrate, tokenize, transship, triage, tweet, underperform,
        unfollow, unfriend, uninstall, unsubscribe, upcycle, upsell, upskill, upvote, whitelist,
        zest]

    # Transitive, though the dictionaries give them no object.
    - all: {transitivity: transitive}
      words: [abdicate, arbitrate, bide, conflate, disassociate, entrain, infringe, mediate,
        officiate, reabsorb, resettle, transact]
    - all: {transitivity: alternating}
      words: [acclimatise, acclimatize, bifurcate, biodegrade, discolour, hydrolyze, incubate, slim]
