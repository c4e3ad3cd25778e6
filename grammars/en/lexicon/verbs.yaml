# English verbs, model-labelled. A verb may stand in several groups.
# The features and paradigms are declared in 6-inflection.yaml.

lexicon:
  verb:
    # Irregular forms. A prefixed verb follows its head, so "overtake" needs no entry.
    # Where senses differ, the commoner one is listed: lay and lain, hung, born.
    - words:
        be: {am: am, are: are, third: is, was: was, past: were, past_participle: been}
        have: {third: has, past: had}
        gas: {third: gases}
        bus: {paradigm: plain}
        quiz: {third: quizzes, paradigm: doubling}
        whiz: {third: whizzes}
        stomach: {third: stomachs}
        psych: {third: psychs}
        bear in mind: {past_participle: borne in mind}
        bear out: {past_participle: borne}
        overbear: {past_participle: overborne}
        lie about: {past: lied about, past_participle: lied about, was: lied about,
          were: lied about}
        lie to: {past: lied to, past_participle: lied to, was: lied to, were: lied to}
    - columns: [third]
      words: {do: [does], echo: [echoes], embargo: [embargoes], forgo: [forgoes], go: [goes],
        lasso: [lassoes], torpedo: [torpedoes], veto: [vetoes], zero: [zeroes]}
    - columns: [present_participle]
      words: {be: [being], binge: [bingeing], singe: [singeing], stymie: [stymieing],
        tinge: [tingeing]}
    - columns: [past, past_participle]
      words: {arise: [arose, arisen], awake: [awoke, awoken], bear: [bore, born],
        beat: [beat, beaten], beget: [begot, begotten], begin: [began, begun], bite: [bit, bitten],
        blow: [blew, blown], break: [broke, broken], browbeat: [browbeat, browbeaten],
        choose: [chose, chosen], come: [came, come], do: [did, done], draw: [drew, drawn],
        drink: [drank, drunk], drive: [drove, driven], eat: [ate, eaten], fall: [fell, fallen],
        fly: [flew, flown], forbear: [forbore, forborne], forbid: [forbade, forbidden],
        forget: [forgot, forgotten], forgive: [forgave, forgiven], forgo: [forwent, forgone],
        forsake: [forsook, forsaken], forswear: [forswore, forsworn], freeze: [froze, frozen],
        get: [got, gotten], ghostwrite: [ghostwrote, ghostwritten], give: [gave, given],
        go: [went, gone], grow: [grew, grown], handwrite: [handwrote, handwritten],
        hew: [hewed, hewn], hide: [hid, hidden], jailbreak: [jailbroke, jailbroken],
        know: [knew, known], lie: [lay, lain], mow: [mowed, mown], partake: [partook, partaken],
        prove: [proved, proven], ride: [rode, ridden], ring: [rang, rung], rise: [rose, risen],
        run: [ran, run], see: [saw, seen], sew: [sewed, sewn], shake: [shook, shaken],
        shear: [sheared, shorn], show: [showed, shown], shrink: [shrank, shrunk],
        sightsee: [sightsaw, sightseen], sing: [sang, sung], sink: [sank, sunk],
        slay: [slew, slain], smite: [smote, smitten], sow: [sowed, sown], speak: [spoke, spoken],
        spring: [sprang, sprung], steal: [stole, stolen], stink: [stank, stunk],
        strew: [strewed, strewn], stride: [strode, stridden], strive: [strove, striven],
        swear: [swore, sworn], swell: [swelled, swollen], swim: [swam, swum], take: [took, taken],
        tear: [tore, torn], throw: [threw, thrown], tread: [trod, trodden],
        typewrite: [typewrote, typewritten], wake: [woke, woken], wear: [wore, worn],
        weave: [wove, woven], write: [wrote, written]}

    # The participle is the same as the past.
    - columns: [past]
      words: {babysit: [babysat], bend: [bent], beseech: [besought], bind: [bound], bleed: [bled],
        breastfeed: [breastfed], breed: [bred], bring: [brought], build: [built], buy: [bought],
        catch: [caught], cling: [clung], creep: [crept], deal: [dealt], dig: [dug], dwell: [dwelt],
        feed: [fed], feel: [felt], fight: [fought], find: [found], flee: [fled], fling: [flung],
        floodlight: [floodlit], gainsay: [gainsaid], grind: [ground], hamstring: [hamstrung],
        hang: [hung], hear: [heard], hold: [held], inlay: [inlaid], keep: [kept], kneel: [knelt],
        lay: [laid], lead: [led], leave: [left], lend: [lent], light: [lit], lose: [lost],
        make: [made], mean: [meant], meet: [met], pay: [paid], rend: [rent], say: [said],
        seek: [sought], sell: [sold], send: [sent], shine: [shone], shoe: [shod], shoot: [shot],
        sit: [sat], sleep: [slept], slide: [slid], sling: [slung], slink: [slunk], speed: [sped],
        spend: [spent], spin: [spun], spit: [spat], spoonfeed: [spoonfed], stand: [stood],
        stick: [stuck], sting: [stung], strike: [struck], string: [strung], sweep: [swept],
        swing: [swung], teach: [taught], tell: [told], think: [thought],
        troubleshoot: [troubleshot], understand: [understood], waylay: [waylaid], weep: [wept],
        win: [won], wind: [wound], wring: [wrung]}
    - columns: [past]
      words: {bet: [bet], bid: [bid], broadcast: [broadcast], burst: [burst], cast: [cast],
        cost: [cost], cut: [cut], hit: [hit], hurt: [hurt], input: [input], inset: [inset],
        let: [let], proofread: [proofread], put: [put], quit: [quit], read: [read], rid: [rid],
        set: [set], shed: [shed], shut: [shut], simulcast: [simulcast], slit: [slit],
        split: [split], spread: [spread], telecast: [telecast], thrust: [thrust],
        typecast: [typecast], typeset: [typeset], wed: [wed]}

    # A stressed last syllable doubles its consonant.
    - all: {paradigm: doubling}
      words: [abet, abhor, abut, acquit, admit, allot, annul, aver, babysit, befit, beget, begin,
        bobsled, chitchat, commit, compel, concur, confer, control, corral, defer, demur, deter,
        dispel, distil, embed, emit, enrol, equip, excel, expel, extol, forbid, forget, format,
        fulfil, gyp, imbed, impel, incur, infer, input, inset, instal, instil, inter, manumit,
        occur, omit, outwit, patrol, permit, prefer, propel, rebel, rebut, recur, refer, regret,
        remit, repel, retrofit, shortcut, spec, submit, transfer, transmit, typeset, wiretap]

    # An unstressed one does not, whatever its shape.
    - all: {paradigm: plain}
      words: [catalog, chirrup, develop, dialog, dollop, envelop, gallop, gossip, hiccup, scallop,
        wallop, worship]

    # These only look like a prefix and a verb.
    - all: {compound: false}
      words: [beaver, behave, belay, belie, covet, delay, delight, demean, deride, interleave,
        relay, reprove, retread]

    # Weather.
    - all: {weather: true, transitivity: intransitive}
      words: [drizzle, rain, sleet, snow, thunder]
    - all: {weather: true}
      words: [hail]
    - {all: {ambient: true}, words: [blow, clear up, cloud over, freeze, pour, sprinkle, storm, thaw]}

    # Intransitive, but for an object that tells the way or the extent.
    - all: {range: true}
      words: [ascend, bark, behave, blink, bow, cough, cry, depart, growl, hiss, hop, howl, jog,
        last, live, nod, pray, roam, roar, scream, shine, shriek, skate, ski, sprint, swim, travel,
        wander, yell]

    # Destinations that do not take "to".
    - {all: {destination_preposition: at}, words: [arrive]}
    - {all: {destination_preposition: none}, words: [approach, board, enter, reach, visit]}
    - {all: {destination_preposition: in}, words: [deposit, place, put, store]}
    - {all: {destination_preposition: into}, words: [dip, inject, insert, plunge, pour]}
    - {all: {destination_preposition: for}, words: [depart, head, leave, set off, set out]}

    # No plain passive.
    - all: {transitivity: intransitive}
      words: [abound, abstain, ache, adhere, agonize, alight, amble, appear, arise, arrive, ascend,
        aspire, back down, back off, back out, backfire, bark, beep, behave, belong, bicker, blaze,
        bleat, blink, bloom, blossom, blush, boom, bow, break out, breeze, brood, buzz, camp,
        catch on, chat, chicken out, chirp, chuckle, clash, cling, coexist, coincide, collaborate,
        collide, come, come about, come along, come apart, come back, come by, come down,
        come forward, come in, come off, come on, come out, come over, come through, come true,
        come up, commute, compete, complain, comply, concur, consist, conspire, converge, converse,
        cooperate, correspond, cough, crackle, crawl, creak, creep, cringe, crouch, cry, culminate,
        dawdle, daydream, decay, depart, depend, deteriorate, deviate, die, die down, die off,
        die out, differ, dine, disagree, disappear, disembark, dissent, dive, diverge, doze,
        doze off, drift, drip, drool, drop by, drop in, drop out, dwell, dwindle, eat out, ebb,
        elapse, elope, emanate, emerge, emigrate, end up, ensue, erupt, exist, expire, fade away,
        faint, fall, fall apart, fall asleep, fall behind, fall down, fall off, fall out, fall over,
        fall through, falter, fare, feast, fester, fidget, fight back, fizzle out, flare up,
        flicker, flinch, flirt, flounder, flourish, flow, fluctuate, flutter, frolic, frown,
        function, gallop, gasp, gaze, get along, get away, get by, get up, giggle, give in, glance,
        glare, gleam, glide, glimmer, glisten, glitter, glow, go, go ahead, go away, go back, go by,
        go down, go off, go on, go out, go up, go wrong, gossip, graduate, grin, groan, grow up,
        growl, grumble, grunt, hang around, hang on, hang out, happen, hesitate, hibernate, hiccup,
        hiss, hold on, hop, hover, howl, immigrate, insist, interact, interfere, intervene, jog,
        kneel, lag, languish, lapse, last, laugh, leap, level off, lie, lie down, limp, linger,
        listen, live, look, look out, loom, lurk, malfunction, materialize, matter, meander,
        meditate, meow, migrate, moan, moo, mope, move in, move on, move out, nap, nod, object,
        occur, ooze, opt in, opt out, originate, oversleep, pant, participate, pass away, pass out,
        peak, perish, persevere, persist, plummet, pop up, pounce, pray, preside, prevail, proceed,
        prosper, protrude, purr, quack, quarrel, queue, quiver, rage, react, reappear, rebel,
        rebound, recede, recur, refrain, reign, rejoice, relapse, relent, rely, remain, reside,
        resonate, respond, result, resurface, retaliate, retreat, revolt, revolve, rise, roam, roar,
        rumble, run away, run off, run out, scream, seem, set in, settle down, shine, shiver,
        show up, shriek, shudder, sigh, sit, sit down, sit up, skate, ski, skid, skyrocket, sleep,
        sleep in, slip, slither, slouch, slump, smile, smirk, smolder, sneeze, snore, snort, soar,
        sob, sparkle, speak out, speak up, spring, sprint, squeak, squeal, stagger, stagnate,
        stammer, stand by, stand out, stand up, stare, stay, stay up, step down, stick around,
        stink, stoop, stop by, stray, stride, strive, stroll, struggle, stumble, stutter, subside,
        succeed, succumb, suffice, sulk, surface, surge, swarm, sweat, swerve, swim, take place,
        talk, taper off, thrive, throb, time out, tingle, tiptoe, touch down, transpire, travel,
        tremble, trickle, trot, trudge, tumble, turn out, twinkle, vanish, veer, wade, wail, wait,
        walk away, walk out, wander, wane, watch out, waver, wear off, weep, wheeze, whimper, whine,
        wilt, wince, wither, wobble, yawn, yearn, yell, yelp]

    # The object of one use is the subject of the other: "She opens it", "It opens".
    - all: {transitivity: alternating}
      words: [accelerate, accumulate, adapt, adjourn, advance, age, awake, awaken, begin, bend,
        bleed, blow, blow over, blow up, blur, boil, boil over, boot, boot up, bounce, break,
        break apart, break down, break off, break up, brighten, broaden, buckle, build up, bulge,
        burn, burn down, burn out, burst, calm down, capsize, cease, change, cheer up, chill, clear,
        clear up, clog, close, close down, collapse, combine, commence, condense, continue,
        contract, cool, cool down, cool off, corrode, crack, crash, crumble, crumple, curl, dampen,
        dangle, darken, decelerate, decline, decompose, decrease, deepen, deflate, defrost, degrade,
        depreciate, derail, detonate, develop, dilate, dim, diminish, disband, disintegrate,
        disperse, dissipate, dissolve, dock, double, drain, drop, drown, dry, dry out, dry up, ease,
        empty, end, erode, escalate, evaporate, evolve, expand, explode, fade, fail, ferment, fill,
        fill up, finish, flap, flash, flatten, flip, float, flood, fly, fold, form, fracture, fray,
        freeze, freeze over, fuse, gather, grow, halt, halve, hang, harden, hatch, heal, heat,
        heat up, ignite, implode, improve, increase, inflate, intensify, jam, jump, kick off, land,
        leak, lengthen, lessen, light up, lighten, line up, log in, log off, log on, log out,
        loosen, march, mature, melt, merge, move, multiply, mutate, narrow, open, open up, overflow,
        overheat, overturn, pass, pause, pile up, pivot, pop, quadruple, quicken, rattle, reboot,
        recover, relax, reopen, rest, restart, resume, retire, return, ring, rip, ripen, roll, rot,
        rotate, run, rupture, rust, sail, scatter, separate, settle, shake, sharpen, shatter, shift,
        shorten, shrink, shrivel, shut, shut down, shut off, sign in, sign out, simmer, sink, slam,
        slide, slow, slow down, smash, snap, soften, solidify, sound, speed up, spill, spin, splash,
        splinter, split, split up, spoil, spread, spread out, sprout, stabilize, stall, stand,
        start, start up, starve, stick, stiffen, stop, strengthen, stretch, sway, swell, swing,
        take off, tear, terminate, thaw, thicken, tighten, tilt, tip over, topple, triple, turn,
        turn around, twist, unfold, unravel, vary, vibrate, wake, wake up, warm, warm up, warp,
        weaken, wear out, whiten, widen, wind down, work, worsen, wrinkle]

    # The role that the subject plays.
    - all: {subject: stimulus}
      words: [afflict, aggravate, agitate, alarm, alienate, amaze, amuse, anger, annoy, antagonize,
        appall, appeal, astonish, astound, attract, baffle, bewilder, bore, bother, calm, captivate,
        charm, cheer up, comfort, concern, confound, confuse, console, dazzle, delight, demoralize,
        depress, disappoint, disconcert, discourage, disgust, dishearten, dismay, displease,
        dissatisfy, distract, distress, disturb, embarrass, enchant, encourage, enrage, entertain,
        enthrall, exasperate, excite, exhaust, exhilarate, fascinate, flatter, fluster, frighten,
        frustrate, gratify, haunt, horrify, humiliate, hurt, impress, infuriate, inspire, interest,
        intimidate, intrigue, irk, irritate, mesmerize, mortify, move, mystify, nauseate, offend,
        outrage, overwhelm, perplex, please, provoke, puzzle, reassure, relieve, repel, repulse,
        sadden, satisfy, scare, shock, sicken, soothe, spook, startle, stimulate, stun, surprise,
        tempt, terrify, thrill, tire, torment, trouble, unnerve, unsettle, upset, vex, worry]
    - all: {subject: recipient}
      words: [accept, acquire, borrow, earn, gain, get, inherit, obtain, receive, regain, win]
    - all: {subject: possessor}
      words: [contain, have, hold, keep, lack, lose, own, possess, retain]
    - {all: {subject: theme}, words: [belong]}

    # Recipients.
    - all: {dative: never}
      words: [acknowledge, acquire, address, administer, admit, announce, attribute, broadcast,
        cede, collect, communicate, compose, confess, confide, construct, contribute, convey,
        create, declare, dedicate, delegate, deliver, demonstrate, describe, design, devote,
        dictate, disclose, dispatch, display, distribute, divulge, donate, entrust, exhibit,
        explain, export, expose, express, illustrate, introduce, mention, murmur, mutter, narrate,
        obtain, present, propose, provide, purchase, recite, recommend, refer, relay, release,
        relinquish, repeat, report, restore, return, reveal, sacrifice, say, scream, select, shout,
        speak, state, submit, suggest, supply, surrender, transfer, transmit, transport, whisper,
        yell]
    - all: {dative: always}
      words: [allow, ask, begrudge, bet, bill, charge, cost, deny, envy, fine, forgive, permit,
        refuse, spare, tip, wish]
    - all: {recipient_preposition: for}
      words: [acquire, arrange, bake, boil, book, brew, build, buy, carve, catch, choose, collect,
        compose, construct, cook, create, cut, design, fetch, find, fix, fry, get, knit, make, mix,
        obtain, order, paint, peel, pick, pour, prepare, print, purchase, reserve, roast, save,
        select, sew]
    - all: {addressee: true}
      words: [advise, alert, ask, assure, beg, bet, caution, command, convince, email, implore,
        inform, instruct, notify, order, persuade, promise, reassure, remind, show, teach, tell,
        text, urge, warn, answer, brief, call, congratulate, consult, contact, greet, interview,
        invite, lecture, page, phone, question, scold, telephone, thank]

    # These take an object only through a preposition.
    - all: {object_preposition: at}
      words: [gaze, glance, glare, laugh, look, marvel, peek, peer, scowl, smile, sneer, stare]
    - all: {object_preposition: to}
      words: [adhere, allude, amount, appeal, belong, cling, conform, consent, correspond, listen,
        object, pertain, react, reply, resort, respond, revert, subscribe, succumb]
    - all: {object_preposition: on}
      words: [capitalize, comment, depend, dwell, embark, encroach, feast, impinge, insist, prey,
        rely]
    - all: {object_preposition: of}
      words: [consist, despair, dispose, dream]
    - all: {object_preposition: about}
      words: [brag, care, complain, fantasize, inquire, reminisce, talk, think]
    - all: {object_preposition: for}
      words: [account, apologize, atone, crusade, hope, long, look out, pray, strive, vie, vouch,
        wait, yearn]
    - all: {object_preposition: with}
      words: [agree, coincide, collaborate, collide, compete, comply, cooperate, cope, disagree,
        dispense, flirt, grapple, interact, interfere, meddle, sympathize, tamper]
    - all: {object_preposition: in}
      words: [culminate, dabble, participate, reside, result, revel, specialize]
    - all: {object_preposition: from}
      words: [abstain, deviate, differ, emanate, emerge, refrain, stem]
    - all: {object_preposition: over}
      words: [preside]

    # "regard it as fair"
    - all: {attribute_preposition: as}
      words: [accept, acknowledge, act, categorize, characterize, cite, class, classify, count,
        define, denounce, depict, describe, diagnose, disguise, dismiss, emerge, employ, establish,
        function, hail, hire, identify, interpret, introduce, know, list, mark, masquerade,
        perceive, portray, pose, qualify, rank, recognize, recruit, regard, register, remember, see,
        serve, treat, use, view]

    # Content clauses.
    - all: {complement: infinitive}
      words: [afford, aim, allow, appear, apply, arrange, ask, aspire, attempt, authorize, beg,
        begin, bother, bribe, care, cause, cease, challenge, choose, coax, come, command, compel,
        condemn, consent, conspire, continue, dare, decline, deserve, desire, direct, empower,
        enable, encourage, endeavor, entice, entitle, fail, forbid, force, get, happen, hasten,
        hate, have, help, hesitate, hire, implore, incite, induce, inspire, instruct, intend,
        invite, lead, like, long, love, manage, motivate, need, neglect, obligate, oblige, offer,
        opt, order, pay, permit, plan, plot, prepare, press, pressure, proceed, prompt, refuse,
        rush, seek, seem, set out, start, strive, struggle, tempt, tend, train, try, undertake,
        urge, volunteer, wait, want, yearn]
    - all: {complement: infinitive, finite: true}
      words: [advise, agree, convince, decide, demand, expect, hope, persuade, pledge, prefer,
        pretend, promise, request, require, resolve, threaten, vote, vow, wish]
    - all: {finite: true}
      words: [appear, arrange, ask, beg, command, happen, hate, like, love, order, seem, tell, urge]
    - all: {infinitive: true}
      words: [caution, claim, determine, elect, forget, learn, mean, presume, profess, propose,
        prove, remember, remind, swear, teach, tell, turn out, warn]
    - all: {complement: gerund}
      words: [adore, avoid, carry on, contemplate, delay, describe, detest, discuss, dislike, dread,
        end up, enjoy, entail, escape, evade, finish, give up, go on, involve, justify, keep,
        keep on, loathe, look forward to, miss, postpone, practice, put off, quit, relish, resent,
        resist, resume, risk, stop, tolerate]
    - all: {complement: gerund, finite: true}
      words: [admit, advocate, anticipate, appreciate, consider, deny, imagine, mind, recall,
        recommend, regret, suggest]
    - all: {complement: bare}
      words: [let, make, watch]
    - all: {raising: true}
      words: [allow, believe, cause, consider, desire, enable, expect, forbid, force, get, hate,
        intend, like, love, mean, need, permit, prefer, require, want, wish]
    - {all: {undergoes: true}, words: [deserve, need, order, require, risk]}
    - all: {control: subject}
      words: [offer, pledge, promise, swear, threaten, vow]

    # "insist on going", "prevent him from going"
    - all: {complement: gerund, content_preposition: on}
      words: [concentrate, depend, focus, insist, rely]
    - all: {complement: gerund, content_preposition: from}
      words: [abstain, ban, bar, deter, discourage, dissuade, exempt, hinder, prevent, prohibit,
        refrain, restrain]
    - all: {complement: gerund, content_preposition: of}
      words: [accuse, approve, convict, disapprove]
    - all: {complement: gerund, content_preposition: in}
      words: [assist, participate, persist, result, specialize, succeed]
    - all: {complement: gerund, content_preposition: for}
      words: [apologize, blame, criticize, forgive, praise, punish, reward, scold, thank]
    - all: {complement: gerund, content_preposition: to}
      words: [object, resort]
    - all: {complement: gerund, content_preposition: into}
      words: [coerce, deceive, fool, trick]
    - all: {complement: gerund, content_preposition: about}
      words: [fantasize, reminisce, talk]
    - all: {finite: true}
      words: [insist, object]

    # Regular verbs that take prefixes, listed so that "unzip" doubles as "zip" does.
    - words: [adjust, align, allocate, analyze, annotate, appoint, arm, assemble, assess, assign,
        attach, balance, bug, button, cap, chart, check, clip, clock, code, connect, cover, crop,
        cross, date, dip, drag, dress, drill, edit, engage, estimate, fit, flag, fund, grab, grip,
        hem, hook, index, install, issue, join, knot, label, link, load, lock, log, man, map, match,
        mount, name, net, number, pack, pad, pen, pin, place, play, plug, point, post, quote, rate,
        rig, scan, seal, ship, sign, skip, spam, star, step, stir, stock, store, strap, strip, sum,
        swap, tag, tan, tap, test, tie, top, track, trap, trim, trip, type, value, vet, wet, wrap,
        zip]
