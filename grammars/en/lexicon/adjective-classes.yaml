# English adjectives by comparison, model-labelled. adjectives.yaml has the commonest.

lexicon:
  adjective:
    # Short, yet compared with "more" and "most" if at all.
    - all: {inflects: false}
      words: [bespoke, blueish, bluish, bodily, boyish, clad, cleft, cloying, deathly, doable,
        dying, eighth, fifth, flush, fraught, friable, gauche, gilt, grayish, greyish, hind, lite,
        loth, matt, matte, mauve, meagre, motley, nett, nigh, ninth, ochre, payable, playable,
        pliant, plumb, poorly, priestly, privy, quarterly, rapt, rife, roan, sable, sixth, skew,
        sombre, sundry, teal, tenth, treble, truant, twelfth, wrought]
    - all: {inflects: true}
      words: [feeble, gentle, humble, idle, nimble, noble, quiet, simple, slippery, subtle, uneasy,
        unfriendly, ungainly, unsightly, unwary, unwieldy, unworthy]

    # As an attribute these are adjectives or participles, though they are listed as nouns too.
    - words: [accused, acting, additive, adhesive, ageing, aging, allowed, anticipated, antiseptic,
        audio, auto, baking, bleeding, blocking, bowling, boxing, breathing, broadcasting, bruising,
        brunette, budgeted, buff, bulk, caching, campaigning, canvassing, centrist, chewing,
        cleaning, cloning, coding, composite, computing, consulting, coughing, cramping, debugging,
        derivative, dummy, dumping, equestrian, estimated, expected, extremist, fainting, farming,
        feared, filling, flying, freshwater, gambling, gaming, handling, harvesting, healing,
        heating, heavyweight, hiking, hoped, hosting, hunting, indigo, intended, investing, italic,
        itching, jogging, learning, leftist, lending, libertarian, loading, lobbying, logging,
        mainstream, mining, monitoring, monochrome, mourning, mutant, needed, newborn, northeast,
        northwest, nursing, offset, packing, pagan, periodical, phantom, plaid, planned, planning,
        polling, polynomial, postgraduate, predicted, printing, processing, programming, projected,
        publishing, questioning, reactionary, rear, recommended, reporting, rogue, routing, rowing,
        running, sailing, saline, sampling, scaling, scanning, scheduling, scoring, signaling,
        snoring, solo, southeast, southwest, spending, spotting, sterling, streaming, suffering,
        surfing, surrogate, sweating, swelling, swimming, switching, teaching, testing, throttling,
        trading, typing, uptown, vanilla, vomiting, voting, walking, washing, wheezing, won,
        wrestling]
