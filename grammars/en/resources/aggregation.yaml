resource: aggregation

# Auxiliaries and negation start the predicate, adjuncts end it, and an article starts a noun phrase.
asymmetric_conjuncts: true

# Adjectives that cannot modify a noun, or that change meaning there: a small elephant is not
# small, and an old friend need not be old.
predicative: [good, bad, great, poor, fine, excellent, terrible, perfect, old, late, big, small,
  large, little, huge, tiny, heavy, hard, real, 'true', 'false', certain, sure, present,
  responsible, right, wrong, possible, likely, alone, asleep, awake, alive, afraid, aware, ashamed,
  ill, well, ready, glad, sorry, content, unable, able, beautiful, terrific, awful, lousy, mediocre,
  decent, outstanding, brilliant, superb, strong, weak, fast, slow, quick, new, early, close,
  complete, total, absolute, utter, proper, apparent, probable, fake, natural, regular, frequent,
  occasional, criminal, civil, concerned, involved, due, afloat, alike, ablaze, adrift, unwell]

# Predicates that relate the members of a coordinated subject: "Ana and Ben marry".
reciprocal: [marry, divorce, meet, fight, argue, quarrel, kiss, hug, date, collide, merge, agree,
  disagree, differ, compete, separate, split up, break up, married, engaged, divorced, related,
  similar, different, equal, friend, partner, neighbor, neighbour, rival, sibling, cousin, twin,
  wed, embrace, cuddle, flirt, chat, talk, correspond, negotiate, cooperate, collaborate, debate,
  clash, wrestle, duel, reconcile, reunite, part, match, overlap, intersect, touch, coincide,
  converge, diverge, interact, conflict, alike, identical, equivalent, parallel, adjacent,
  compatible, incompatible, acquainted, separated, connected, colleague, classmate, teammate,
  roommate, ally, enemy, opponent, competitor, lover, spouse, relative, brother, sister]
