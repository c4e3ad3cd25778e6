# English adverbs, model-labelled. An adverb may stand in several groups.
# The features and paradigms are declared in 6-inflection.yaml.

lexicon:
  adverb:
    # Irregular forms.
    - columns: [comparative, superlative]
      all: {inflects: true}
      words: {badly: [worse, worst], far: [farther, farthest], little: [less, least],
        much: [more, most], well: [better, best]}
    - all: {inflects: true}
      words: [close, deep, early, fast, hard, high, late, long, loud, low, near, quick, slow, soon,
        straight, tight, wide]
    - all: {negative: true}
      words: [barely, hardly, never, nowhere, rarely, scarcely, seldom]

    # Kinds.
    - all: {kind: time}
      words: [afterward, afterwards, already, at once, beforehand, currently, earlier, eventually,
        finally, formerly, immediately, initially, instantly, just now, last autumn, last fall,
        last month, last night, last spring, last summer, last time, last week, last weekend,
        last winter, last year, lately, later, long ago, meanwhile, momentarily, next autumn,
        next fall, next month, next spring, next summer, next time, next week, next weekend,
        next winter, next year, now, nowadays, one day, originally, presently, previously, recently,
        right away, right now, shortly, someday, sometime, soon, still, subsequently, then,
        thereafter, these days, this afternoon, this autumn, this evening, this fall, this month,
        this morning, this spring, this summer, this time, this week, this weekend, this winter,
        this year, today, tomorrow, tomorrow afternoon, tomorrow evening, tomorrow morning,
        tomorrow night, tonight, yesterday, yesterday afternoon, yesterday evening,
        yesterday morning, yet]
    - all: {kind: place}
      words: [aboard, above, abroad, ahead, anywhere, ashore, away, back, backstage, backward,
        behind, below, close, down, downhill, downstairs, downstream, downtown, downward, east,
        eastward, elsewhere, everywhere, far, far away, forward, here, home, indoors, inland,
        inside, locally, nationwide, near, nearby, next door, north, northward, nowhere, offline,
        offshore, online, onshore, out, outdoors, outside, over there, overboard, overhead,
        overseas, somewhere, south, southward, there, underground, underneath, underwater, up,
        uphill, upstairs, upstream, uptown, upward, west, westward, worldwide]
    - all: {kind: frequency}
      words: [again, always, annually, commonly, constantly, continually, daily, ever, every day,
        every evening, every hour, every month, every morning, every night, every time, every week,
        every weekend, every year, frequently, generally, hourly, infrequently, intermittently,
        monthly, never, nightly, normally, now and then, occasionally, often, once, once more,
        periodically, quarterly, rarely, regularly, repeatedly, routinely, seldom, sometimes,
        sporadically, twice, typically, usually, weekly, yearly]
    - all: {kind: duration}
      words: [all day, all morning, all night, all week, all year, awhile, briefly, continuously,
        endlessly, forever, indefinitely, long, overnight, permanently, temporarily]
    - all: {kind: degree}
      words: [a bit, a little, a lot, absolutely, almost, altogether, awfully, barely, completely,
        considerably, deeply, enormously, enough, entirely, especially, exceedingly, exceptionally,
        extremely, fairly, fully, greatly, hardly, highly, hugely, immensely, incredibly, largely,
        little, mainly, marginally, mildly, moderately, mostly, much, nearly, overly, partially,
        particularly, partly, practically, pretty, quite, rather, really, relatively, remarkably,
        scarcely, significantly, slightly, so, somewhat, substantially, terribly, too, totally,
        truly, unusually, utterly, vastly, very, virtually, wholly]
    - all: {kind: sentence}
      words: [accordingly, actually, additionally, admittedly, allegedly, also, anyway, apparently,
        arguably, basically, besides, certainly, clearly, consequently, conversely, definitely,
        evidently, fortunately, frankly, furthermore, hence, hopefully, however, ideally,
        importantly, incidentally, indeed, inevitably, instead, interestingly, ironically, likewise,
        luckily, maybe, moreover, naturally, nevertheless, nonetheless, notably, obviously,
        of course, otherwise, perhaps, possibly, presumably, probably, regrettably, reportedly,
        seemingly, similarly, supposedly, surely, surprisingly, thankfully, therefore, thus,
        ultimately, undoubtedly, unfortunately]
    - all: {kind: manner}
      words: [abruptly, accidentally, accurately, aggressively, alone, aloud, angrily, anxiously,
        automatically, awkwardly, badly, beautifully, bitterly, blindly, boldly, bravely, brightly,
        briskly, calmly, carefully, carelessly, casually, cautiously, cheaply, cheerfully, cleanly,
        cleverly, closely, clumsily, coldly, comfortably, confidently, correctly, cruelly, deep,
        deliberately, desperately, differently, diligently, directly, eagerly, early, easily,
        effectively, efficiently, elegantly, enthusiastically, evenly, faithfully, fast, fiercely,
        firmly, fluently, foolishly, frantically, freely, generously, gently, gladly, gracefully,
        gradually, gratefully, happily, hard, harshly, hastily, heavily, high, honestly, hungrily,
        hurriedly, illegally, impatiently, incorrectly, independently, intentionally, kindly, late,
        lazily, legally, lightly, loosely, loud, loudly, lovingly, low, manually, neatly, nervously,
        nicely, noisily, openly, painfully, patiently, peacefully, perfectly, politely, poorly,
        precisely, privately, promptly, properly, proudly, publicly, quick, quickly, quietly,
        rapidly, recklessly, reluctantly, remotely, roughly, rudely, sadly, safely, secretly,
        securely, separately, seriously, severely, sharply, shyly, silently, sincerely, skillfully,
        slow, slowly, smoothly, softly, soundly, steadily, sternly, straight, strictly, strongly,
        stubbornly, successfully, suddenly, sweetly, swiftly, tenderly, thoroughly, thoughtfully,
        tight, tightly, together, unexpectedly, urgently, vigorously, violently, warmly, weakly,
        wearily, well, wide, wildly, willingly, wisely, wrongly]
