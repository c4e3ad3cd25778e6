# The words that select a construction, model-labelled.

words:
  noun:
    entry:
      period: boolean                    # a length of time: "in three days"
      dated: boolean                     # a number after it is a year: "the summer of 2024"
      collective: boolean                # several things can be one: "They are a team"
      quantifies: [always, indefinite]   # its qualifier decides agreement: "a number of"
      measures: boolean                  # its qualifier is a kind of thing: "a box of apples"
      also_singular: boolean             # it is plural by default, and yet "one headquarters"
      classified_generic: boolean        # it takes no article after a classifier: "heart disease"
      time_kind: boolean                 # "in stoppage time"
      tabulated: boolean                 # "in the league table"
      borne: boolean                     # it is borne, and not born
      bare_preposition: word             # as a location with no article: "in line"
      scalar: boolean                    # mass, and yet "an accuracy of 95%"
      organization: boolean              # a name with it as its apposition is "it"
      level: boolean                     # a point on a scale: "plunges to a low"
      amount: boolean                    # its value is an amount: "How much is the fare?"
      bare_means: boolean                # "by train"
      elliptical: boolean                # it is no noun after "than": "than usual"
      gerund_preposition: word           # "the cost of moving", and not "to move"
      clause: [finite, infinitive]       # it takes a content clause: "the fact that", "the plan to"
  verb:
    entry:
      human_subject: boolean             # a share as its subject is plural: "Two-thirds vote"
      reports: boolean                   # its fronted content has no "that": "It rains, she says"
      settles: boolean                   # a value as its destination takes "at": "peaks at 500"
      measures: boolean                  # its extent has no preposition: "weighs 3 kilograms"
      amount_object: boolean             # its object, without a noun, is an amount: "How much do we pay?"
      spreads: boolean                   # with no object, its destination takes "to"
      ranking: boolean                   # "finishes third"
      appoints: boolean                  # its attribute is an office: "elected mayor"
      opposition_preposition: word
      duration_preposition: word
  adjective:
    entry:
      quantifies: boolean                # it tells how many: "fewer goals"
      inherently_comparative: boolean    # its comparative has no "more": "superior"
      selects: boolean                   # its noun is definite: "the remaining aspirin"
      scheduled: boolean                 # a date after it is a time: "due on Monday"
      sequential: boolean                # it selects periods: "in recent days"
      clause: [finite, infinitive]       # the form of the content beside it
      gerund_preposition: word           # "capable of swimming"
  adverb:
    entry:
      focuses: boolean                   # it can precede a noun phrase without approximating: "not all"
      approximates: boolean              # it can precede a noun phrase: "about an hour"
      location_preposition: word
  unit:
    entry:
      period: boolean

lexicon:
  noun:
    - all: {period: true}
      words: [millisecond, second, minute, hour, day, night, week, fortnight, month, quarter, year, decade, century]
    - all: {dated: true}
      words: [quarter, half, month, week, day, spring, summer, autumn, fall, winter, season, semester,
        start, beginning, middle, end, rest, remainder, close, class, election, census, crisis, recession,
        crash, war, act, edition, vintage]
    - all: {amount: true}
      words: [balance, bill, budget, charge, cost, deposit, discount, fare, fee, fine, income, payment,
        premium, price, profit, refund, rent, revenue, salary, tax, ticket, tip, wage]
    - all: {collective: true}
      words: [team, group, couple, pair, duo, trio, family, band, crew, club, gang, crowd, set, unit, class,
        company, firm, party, committee, community, nation, species, breed, minority, majority, part,
        combination, match, mix, mixture, collection, series, system, kind, type, sort, form, category,
        problem, issue, concern, threat, risk, danger, hazard, nuisance, burden, challenge, obstacle,
        success, failure, disappointment, disaster, mess, surprise, mystery, joke, waste, shame, disgrace,
        priority, necessity, must, luxury, bargain, bonus, plus, help, comfort, relief, joy, pleasure,
        delight, source, cause, result, consequence, sign, symptom, reminder, way, means, factor, step,
        record, improvement, increase, decrease, gift, investment, alternative, option, lot, fraction]
    - {all: {quantifies: always}, words: [majority, minority, rest, remainder, half, bulk]}
    - all: {quantifies: indefinite}
      words: [number, couple, lot, handful, dozen, total, bunch, host, multitude, variety, third,
        quarter, fraction, proportion, percentage, maximum, minimum, average]
    - all: {measures: true}
      words: [amount, number, quantity, volume, couple, lot, handful, lack, shortage, surplus, kind, sort,
        type, variety, range, series, pair, group, set, bunch, pile, stack, batch, dose, course, history,
        bag, barrel, bottle, bowl, box, can, carton, case, container, crate, cup, glass, jar, jug, load,
        pack, packet, pallet, sack, shipment, tin, tube, vial, clove, dash, drop, knob, loaf, pinch, sheet,
        slice, splash, spoonful, sprig, tablespoon, teaspoon, gallon, gram, kilo, kilogram, liter, litre,
        milligram, milliliter, ounce, pint, pound, ton, tonne, unit]
    - all: {also_singular: true}
      words: [barracks, crossroads, gallows, headquarters, innings, means, premises, series, species, works]
    - all: {generic: true}
      words: [acne, anxiety, asthma, cancer, cholera, constipation, dementia, diabetes, dizziness, eczema,
        epilepsy, gout, hypertension, hypotension, influenza, insomnia, malaria, nausea, obesity,
        pneumonia, sepsis, aspirin, insulin, morphine, paracetamol, acetaminophen, warfarin]
    - all: {bare_means: true}
      words: [air, airplane, bicycle, bike, boat, bus, cab, car, coach, ferry, helicopter, land, metro,
        plane, rail, road, sea, ship, subway, taxi, train, tram, truck, van, courier, email, fax, mail,
        phone, post, telephone, text message, card, credit card, debit card, check, cheque, bank transfer,
        hand, mouth, injection, ballot, proxy]
    - all: {elliptical: true}
      words: [usual, normal, average, ever, before, previously, expected, anticipated, planned, predicted,
        projected, estimated, budgeted, scheduled, forecast, intended, hoped, feared, needed, required,
        recommended, allowed, necessary, possible, elsewhere, abroad]
    - all: {gerund_preposition: of}
      words: [advantage, benefit, cost, danger, fear, habit, hope, idea, importance, likelihood, method,
        possibility, probability, process, prospect, purpose, risk]
    - {all: {gerund_preposition: in}, words: [delay, difficulty, interest, success]}
    - all: {clause: infinitive}
      words: [ability, agreement, aim, ambition, attempt, authority, bid, campaign, capacity, chance, choice,
        command, commitment, deadline, decision, desire, duty, effort, failure, freedom, goal, incentive,
        instruction, intention, invitation, license, motion, move, need, obligation, offer, opportunity,
        option, order, permission, place, plan, pledge, power, pressure, promise, proposal, reason,
        recommendation, refusal, reminder, request, requirement, right, strategy, tendency, threat, time,
        vote, way, willingness, wish]
    - all: {clause: finite}
      words: [admission, alert, allegation, announcement, argument, assumption, assurance, belief, certainty,
        claim, complaint, concern, conclusion, condition, confirmation, danger, demand, discovery, doubt,
        evidence, expectation, fact, fear, feeling, finding, guarantee, hope, hypothesis, idea, impression,
        indication, knowledge, likelihood, message, news, notice, notification, notion, opinion,
        possibility, prediction, principle, probability, proof, report, risk, rule, rumor, sign, signal,
        statement, suggestion, suspicion, theory, thought, view, warning]
    - all: {classified_generic: true}
      words: [disease, disorder, palsy, syndrome]
    - all: {time_kind: true}
      words: [injury, stoppage]
    - all: {tabulated: true}
      words: [data, database, league, lookup, medal, points, routing, standings]
    - all: {level: true}
      words: [average, high, level, low, maximum, minimum, peak, price, rate, record, total, value]
    - all: {generic: true}
      words: [adrenaline, albuterol, alcoholism, allopurinol, amiodarone, angina, anorexia, apnea,
        apnoea, arrhythmia, atropine, autism, bulimia, chemotherapy, chickenpox, chlamydia,
        clonidine, codeine, colic, covid, delirium, dengue, dialysis, diarrhea, diarrhoea, digoxin,
        diphenhydramine, diphtheria, dysentery, dyslexia, dyspepsia, edema, emphysema, epinephrine,
        fentanyl, fibrillation, fluoxetine, gabapentin, gangrene, glaucoma, haemophilia,
        heart failure, heartburn, hemophilia, herpes, hyperthermia, hyperthyroidism,
        hypothermia, hypothyroidism, hypoxia, incontinence, indigestion, ischemia, jaundice,
        ketamine, kidney failure, leprosy, levothyroxine, liver failure, lupus, lymphoma,
        malnutrition, measles, methadone, methotrexate, morphine, mumps, naloxone, naproxen,
        nitrofurantoin, nitroglycerin, oedema, physiotherapy, polio, pregabalin, propofol, rabies,
        radiotherapy, reflux, renal failure, respiratory failure, rubella, salbutamol, scabies,
        schizophrenia, sciatica, sertraline, smallpox, syncope, syphilis, tamoxifen, tetanus,
        tinnitus, tramadol, trimethoprim, typhoid, vertigo]
    - all: {borne: true}
      words: [burden, cost, expense, fee, load, loss, responsibility, risk, weight]
    - all: {bare_preposition: in}
      words: [line, port]
    - all: {bare_preposition: 'on'}
      words: [air, call, duty, hold, holiday, land, leave, location, patrol, sale, site, standby,
        strike, tour, vacation]
    - all: {bare_preposition: at}
      words: [anchor, rest, risk, table]
    - all: {scalar: true}
      words: [accuracy, attendance, availability, circulation, consistency, efficiency, humidity,
        knowledge, mortality, precision, pressure, resistance, strength, tolerance, turnover,
        visibility]
    - all: {measures: true}
      words: [ampoule, array, assortment, bale, bar, basin, basket, blend, block, bucket, bundle,
        bushel, canister, cart, cask, chunk, cluster, collection, consignment, cube, dish, dollop,
        dozen, drizzle, drum, flask, fleet, flock, heap, herd, hundred, jerrycan, keg, kettle,
        ladle, layer, lump, million, mix, mixture, mound, mug, pail, pan, piece, pitcher, plate,
        platter, pot, pouch, punnet, quart, ream, reel, roll, row, sachet, saucepan, scoop, serving,
        shot, sip, sliver, sprinkle, sprinkling, squeeze, stalk, stick, strip, supply, tank,
        thousand, tray, truckload, tub, wedge]
    - all: {organization: true}
      words: [agency, airline, bank, brand, business, charity, city, club, company, conglomerate,
        corporation, country, division, firm, hospital, manufacturer, organisation, organization,
        retailer, school, startup, subsidiary, town, university]

  verb:
    - {all: {ranking: true}, words: [come, end, finish, lie, place, qualify, rank, sit, stand]}
    - {all: {appoints: true}, words: [appoint, crown, elect, re-elect, reelect]}
    - {all: {opposition_preposition: to}, words: [lose]}
    - {all: {duration_preposition: none}, words: [take, spend, need, require]}
    - all: {reports: true}
      words: [add, admit, announce, argue, believe, claim, conclude, explain, insist, note, predict,
        reply, report, say, suggest, suppose, tell, think, warn, write]
    - all: {human_subject: true}
      words: [abstain, admit, agree, answer, approve, attend, back, believe, blame, buy, choose,
        claim, complain, complete, consider, describe, disagree, disapprove, dislike, distrust,
        doubt, drink, drive, earn, expect, fail, favor, favour, fear, feel, graduate, hope,
        identify, intend, know, lean, like, live, object, oppose, own, participate, pass, pay, plan,
        prefer, rate, read, recommend, refuse, reject, rent, reply, report, respond, say, see,
        smoke, speak, study, support, survive, think, trust, understand, use, view, vote, want,
        watch, work, worry]
    - all: {settles: true}
      words: [arrive, bottom, bottom out, cap, close, crest, end, finish, flatten, hold, hover,
        level off, level out, open, peak, plateau, remain, settle, stabilise, stabilize, stand,
        stay, steady, top out]
    - all: {spreads: true}
      words: [spread]
    - all: {amount_object: true}
      words: [bid, charge, earn, invest, owe, pay, refund, repay, save, spend]
    - all: {measures: true}
      words: [average, cost, cover, last, measure, span, total, weigh]

  adjective:
    - {all: {quantifies: true}, words: [few, fewer, many]}
    - all: {sequential: true}
      words: [recent, coming, past, last, next, first, final, early, following, previous, preceding, opening, closing]
    - all: {clause: finite}
      words: ['true', 'false', clear, obvious, evident, apparent, probable, aware, plain]
    - all: {clause: infinitive}
      words: [easy, hard, difficult, tough, simple, impossible, safe, dangerous, cheap, expensive, convenient, usual, common]
    - all: {gerund_preposition: of}
      words: [capable, incapable, fond, guilty, tired, weary, wary, worthy]
    - {all: {gerund_preposition: at}, words: [adept, bad, skilled]}
    - {all: {gerund_preposition: in}, words: [interested, involved, successful, experienced]}
    - {all: {gerund_preposition: for}, words: [responsible, famous, suitable, useful]}
    - {all: {gerund_preposition: to}, words: [accustomed, averse, close, committed, opposed]}

    - {all: {inherently_comparative: true}, words: [inferior, preferable, superior]}
    - {all: {than_preposition: to}, words: [inferior, junior, preferable, senior, superior]}
    - {all: {than_preposition: from}, words: [different]}
    - {all: {than_preposition: than}, words: [earlier, fewer, further, later, lower, other]}
    - all: {selects: true}
      words: [above, entire, first, following, former, last, latter, main, next, only, original,
        other, previous, real, remaining, right, same, usual, whole, wrong]
    - all: {clause: infinitive}
      words: [able, about, allowed, bound, determined, due, eager, eligible, enough, entitled,
        expected, fit, free, ineligible, keen, liable, likely, obliged, prepared, quick, ready,
        reluctant, required, scheduled, set, slow, sufficient, supposed, unable, unfit, unlikely,
        unwilling, willing]
    - all: {clause: finite}
      words: [adamant, certain, concerned, confident, convinced, hopeful, optimistic, sure, unaware,
        worried]
    - all: {scheduled: true}
      words: [absent, active, available, busy, closed, due, effective, free, open, payable, present,
        unavailable, vacant]

  adverb:
    - {all: {location_preposition: at}, words: [home]}
    - {all: {than_preposition: than}, words: [earlier, further, later]}
    - {all: {postverbal: true}, words: [alone, aloud, daily, early, fast, hard, late, together, well]}
    - all: {focuses: true}
      words: [especially, largely, mainly, merely, mostly, not, particularly, potentially, primarily, quite, simply]
    - all: {approximates: true}
      words: [about, almost, approximately, around, at least, at most, barely, even, exactly, just,
        just over, just under, less than, more than, nearly, only, over, roughly, under, up to]

  unit:
    - {all: {period: true}, words: [millisecond, second, minute, hour, day, week, month, quarter, year]}
