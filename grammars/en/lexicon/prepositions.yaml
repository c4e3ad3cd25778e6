# The prepositions that English nouns and adjectives select, model-labelled.

lexicon:
  noun:
    # Times.
    - all: {time_preposition: in}
      words: [aftermath, campaign, crisis, cycle, daytime, election, epoch, final, fortnight, game,
        half, inning, innings, lifetime, match, meantime, millennium, minute, nighttime, offseason,
        pandemic, period, phase, playoff, postseason, preseason, quarterfinal, race, recession,
        round, run-up, second, semifinal, session, springtime, sprint, summertime, term, timeframe,
        trimester, war, window, wintertime, youth]
    - all: {time_preposition: in, article: false}
      words: [adolescence, adulthood, childhood, extra time, infancy, injury time, old age,
        overtime, peacetime, pregnancy, stoppage time, wartime]
    - all: {time_preposition: 'on'}
      words: [attempt, lap, payday, shift, trip, try, visit, voyage]
    - all: {time_preposition: 'on', article: false}
      words: [arrival, completion, discharge]
    - all: {time_preposition: at}
      words: [age, bell, break, buzzer, close, conclusion, deadline, interval, meeting, onset,
        opening, peak, point, signal, stage, whistle]
    - all: {time_preposition: at, article: false}
      words: [baseline, birth, breakfast, brunch, check-in, checkout, dinner, full-time, half-time,
        kick-off, kickoff, launch, lunch, maturity, mealtime, midyear, runtime, startup, supper,
        suppertime, takeoff, teatime, year-end]

    # Locations.
    - all: {location_preposition: at}
      words: [academy, address, airport, altitude, angle, auction, back, banquet, base, bedside,
        berth, bottom, box office, breakfast, ceremony, championship, checkout, checkpoint, clinic,
        club, college, concert, conference, convention, counter, crossing, crossroads, depot, depth,
        desk, destination, dinner, distance, dock, door, edge, end, entrance, event, exhibition,
        exit, facility, fair, festival, front, funeral, gate, gym, headquarters, helm, intersection,
        junction, latitude, location, longitude, lunch, mall, meeting, mill, pace, party, peak,
        pharmacy, pier, port, post office, quay, racetrack, rally, rear, reception, refinery,
        resort, rink, roundabout, scene, site, speed, stadium, station, stop, summit, supermarket,
        temperature, terminal, terminus, till, tip, top, tournament, university, venue, wedding,
        wharf, wheel, zoo]
    - all: {location_preposition: 'on'}
      words: [agenda, avenue, balcony, ballot, barge, beach, bench, bicycle, bike, blog, board,
        boat, border, boulevard, bridge, bus, calendar, campus, carpet, ceiling, channel, cheek,
        chin, cliff, coast, computer, continent, couch, countertop, course, cover, dashboard, deck,
        device, disk, display, drive, estate, exchange, farm, ferry, flight, floor, forehead, forum,
        freeway, grill, ground, highway, hill, hillside, hob, homepage, horizon, host, internet,
        invoice, island, isle, label, ladder, laptop, lawn, left, lid, line, list, mainland, map,
        mat, menu, monitor, moon, motorcycle, motorway, mountain, network, node, outskirts, page,
        pallet, path, patio, pavement, peninsula, phone, pitch, plane, planet, plantation, plate,
        plateau, platform, plot, podium, porch, premises, property, rack, radio, ranch, receipt,
        ridge, right, riverbank, road, roof, rooftop, route, rug, runway, scalp, schedule, screen,
        server, sheet, shelf, ship, shore, side, sidewalk, skin, slope, smartphone, sofa, stage,
        stair, staircase, stool, stove, street, surface, table, tablet, tanker, tarmac, television,
        terrace, ticket, track, trail, train, tram, tray, veranda, vessel, wall, ward, waterfront,
        web, webpage, website, whiteboard, windowsill, worktop, yacht]

    # These take no article as a location.
    - all: {location_preposition: at, bare_location: true}
      words: [home, school, sea, work]
    - all: {location_preposition: in, bare_location: true}
      words: [bed, custody, exile, intensive care, jail, orbit, prison, quarantine, stock, storage,
        town, transit]

    # Complements.
    - all: {complement_preposition: in}
      words: [belief, decline, decrease, dip, downturn, drop, expert, expertise, faith, fluctuation,
        improvement, increase, jump, reduction, rise, slowdown, slump, specialist, spike, stake,
        surge, trust, uptick, upturn]
    - all: {complement_preposition: for}
      words: [apology, appetite, bid, candidate, contempt, criterion, cure, deadline, demand,
        desire, eligibility, enthusiasm, excuse, invoice, justification, need, nominee, passion,
        penalty, preference, prescription, prize, quest, rationale, reason, recipe, referral,
        remedy, request, respect, reward, search, substitute, sympathy, ticket, voucher, warrant]
    - all: {complement_preposition: to}
      words: [access, addiction, adherence, allergy, alternative, amendment, answer, approach,
        barrier, commitment, damage, entrance, exception, exposure, heir, immunity, injury,
        invitation, journey, key, objection, obstacle, proximity, reaction, reference, reply,
        resemblance, resistance, response, sequel, similarity, solution, subscription, successor,
        threat, tribute, trip, upgrade, visit]
    - all: {complement_preposition: 'on'}
      words: [attack, ban, comment, constraint, dependence, discount, embargo, emphasis, moratorium,
        referendum, reliance, restriction, tariff, tax]
    - all: {complement_preposition: with}
      words: [agreement, collision, compatibility, compliance, consultation, contact, contract,
        conversation, dispute, dissatisfaction, familiarity, interview, partnership, problem,
        relationship, trouble]
    - all: {complement_preposition: about}
      words: [complaint, concern, doubt, enquiry, information, inquiry, warning, worry]
    - all: {complement_preposition: from}
      words: [deviation, excerpt, exemption]
    - all: {complement_preposition: over}
      words: [win]

  adjective:
    # Complements.
    - all: {complement_preposition: of}
      words: [afraid, ahead, appreciative, ashamed, aware, capable, certain, characteristic,
        composed, confident, conscious, convinced, critical, deprived, deserving, devoid, east,
        envious, exclusive, fearful, fond, free, frightened, full, guilty, ignorant, incapable,
        inclusive, independent, indicative, innocent, intolerant, jealous, mindful, north, proud,
        reminiscent, representative, respectful, scared, sceptical, short, sick, skeptical, south,
        suggestive, supportive, sure, suspicious, symptomatic, terrified, tired, tolerant, typical,
        unaware, unconscious, unsure, unworthy, wary, weary, west, worthy]
    - all: {complement_preposition: to}
      words: [acceptable, accessible, accountable, accustomed, addicted, adjacent, akin, allergic,
        analogous, applicable, attached, attentive, attractive, attributable, available, averse,
        beneficial, blind, central, close, committed, common, comparable, conducive, connected,
        contrary, crucial, cruel, dedicated, detrimental, devoted, due, engaged, entitled, equal,
        equivalent, essential, exposed, faithful, generous, grateful, harmful, hostile, identical,
        immune, impervious, important, indebted, indifferent, inferior, insensitive, integral,
        invisible, irrelevant, kind, limited, linked, loyal, married, native, new, nice, obedient,
        oblivious, obvious, open, opposed, opposite, parallel, payable, peculiar, perpendicular,
        polite, preferable, prior, prone, proportional, receptive, related, relative, relevant,
        resistant, responsive, restricted, rude, sensitive, similar, specific, subject, subordinate,
        superior, susceptible, sympathetic, tantamount, thankful, toxic, unacceptable, unique,
        unknown, unrelated, unresponsive, useful, visible, vital, vulnerable]
    - all: {complement_preposition: for}
      words: [adequate, appropriate, bad, bound, convenient, desperate, destined, eager, eligible,
        famous, fit, hungry, ideal, inadequate, inappropriate, ineligible, insufficient, known,
        late, liable, mandatory, necessary, negative, notable, notorious, overdue, perfect,
        positive, prepared, qualified, ready, renowned, reserved, responsible, safe, scheduled,
        sorry, sufficient, suitable, unfit, unsafe, unsuitable, valid]
    - all: {complement_preposition: with}
      words: [acquainted, affiliated, angry, annoyed, associated, bored, busy, comfortable,
        commensurate, compatible, compliant, concurrent, consistent, content, crowded, delighted,
        diagnosed, disappointed, dissatisfied, equipped, familiar, filled, fraught, friendly,
        frustrated, furious, furnished, happy, honest, impatient, impressed, incompatible,
        inconsistent, infected, level, obsessed, packed, patient, pleased, popular, preoccupied,
        rife, satisfied, synonymous, tied, uncomfortable, unfamiliar, unhappy, unpopular]
    - all: {complement_preposition: about}
      words: [anxious, concerned, confused, curious, doubtful, enthusiastic, excited, hopeful,
        nervous, optimistic, passionate, pessimistic, sad, serious, uncertain, uneasy, upset,
        worried]
    - all: {complement_preposition: in}
      words: [abundant, active, deficient, experienced, fluent, high, interested, involved, lacking,
        located, low, proficient, rich, situated, skilled, successful, uninterested, versed]
    - all: {complement_preposition: 'on'}
      words: [based, conditional, contingent, dependent, focused, intent, keen, reliant]
    - all: {complement_preposition: from}
      words: [absent, derived, different, distant, distinct, exempt, far, indistinguishable,
        inseparable, isolated, missing, remote, separate]
    - all: {complement_preposition: at}
      words: [adept, amazed, astonished, brilliant, excellent, good, hopeless, shocked, surprised,
        terrible]
    - all: {complement_preposition: none}
      words: [like, near, unlike, worth]
