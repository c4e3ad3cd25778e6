;;; SURGE inputs, each with its text.

(def-test s1 "She hands the draft to the editor."
  ((cat clause) (process ((type composite) (relation possessive) (lex "hand"))) (partic ((agent
   ((cat pers_pro) (gender feminine))) (affected ((cat np) (lex "editor"))) (possessor {^ affected})
   (possessed ((cat np) (lex "draft")))))))
(def-test s2 "Ana lends Ben a pen."
  ((cat clause) (proc ((type composite) (relation-type possessive) (lex "lend"))) (partic ((agent
   ((cat proper) (lex "Ana") (gender feminine))) (affected ((cat proper) (lex "Ben"))) (possessor {^
   affected}) (possessed ((cat common) (lex "pen") (definite no)))))))
(def-test s3 "Ben is lent a pen by Ana."
  ((cat clause) (proc ((type composite) (relation-type possessive) (lex "lend") (voice passive)
   (agentless no))) (partic ((agent ((cat proper) (lex "Ana") (gender feminine))) (affected ((cat
   proper) (lex "Ben"))) (possessor {^ affected}) (possessed ((cat common) (lex "pen") (definite
   no)))))))
(def-test s4 "A pen is lent to Ben."
  ((cat clause) (agentless yes) (dative-move no) (proc ((type composite) (relation-type possessive)
   (lex "lend") (voice passive))) (partic ((agent ((cat proper) (lex "Ana") (gender feminine)))
   (affected ((cat proper) (lex "Ben"))) (possessor {^ affected}) (possessed ((cat common) (lex
   "pen") (definite no)))))))
(def-test s5 "Ana does not lend Ben a pen."
  ((cat clause) (polarity negative) (proc ((type composite) (relation-type possessive) (lex
   "lend"))) (partic ((agent ((cat proper) (lex "Ana") (gender feminine))) (affected ((cat proper)
   (lex "Ben"))) (possessor {^ affected}) (possessed ((cat common) (lex "pen") (definite no)))))))
(def-test s6 "By whom will a pen be lent to Ben?"
  ((cat clause) (mood wh) (scope {^ partic agent}) (tense future) (proc ((type composite)
   (relation-type possessive) (lex "lend") (voice passive) (dative-move no))) (partic ((agent
   ((animate yes))) (possessor ((cat proper) (lex "Ben"))) (possessed ((cat common) (lex "pen")
   (definite no)))))))
(def-test s7 "How is the patient?"
  ((cat clause) (mood wh) (scope {^ partic attribute}) (proc ((type ascriptive))) (partic ((carrier
   ((cat common) (lex "patient")))))))
(def-test s8 "Who is the pilot?"
  ((cat clause) (mood wh) (scope {^ partic identified}) (proc ((type ascriptive) (mode equative)))
   (partic ((identified ((animate yes))) (identifier ((cat common) (lex "pilot")))))))
(def-test s9 "Who is in the garden?"
  ((cat clause) (mood wh) (scope {^ partic located}) (proc ((type locative))) (partic ((located
   ((animate yes))) (location ((cat pp) (prep ((lex "in"))) (np ((cat common) (lex "garden")))))))))
(def-test s10 "With whom is the child?"
  ((cat clause) (mood wh) (scope {^ partic location}) (proc ((type accompaniment))) (partic
   ((located ((cat common) (lex "child"))) (location ((animate yes)))))))
(def-test s11 "Ana is with Ben."
  ((cat clause) (proc ((type accompaniment))) (partic ((located ((cat proper) (lex "Ana") (gender
   feminine))) (location ((cat pp) (np ((cat proper) (lex "Ben")))))))))
(def-test s12 "Who does Ana admire?"
  ((cat clause) (mood wh) (scope {^ partic phenomenon}) (proc ((type mental) (lex "admire")))
   (partic ((processor ((cat proper) (lex "Ana") (gender feminine))) (phenomenon ((animate
   yes)))))))
(def-test s13 "For whom does Ana sing?"
  ((cat clause) (mood wh) (scope {^ circum behalf}) (circum ((behalf ((animate yes))))) (proc ((type
   material) (lex "sing") (effective no))) (partic ((agent ((cat proper) (lex "Ana") (gender
   feminine)))))))
(def-test s14 "When does Ana sing?"
  ((cat clause) (mood wh) (scope {^ circum time}) (proc ((type material) (lex "sing"))) (partic
   ((agent ((cat proper) (lex "Ana") (gender feminine)))))))
(def-test s15 "With what does Ana cut the rope?"
  ((cat clause) (mood wh) (scope {^ pred-modif instrument}) (proc ((type material) (lex "cut")))
   (partic ((agent ((cat proper) (lex "Ana") (gender feminine))) (affected ((cat common) (lex
   "rope")))))))
(def-test s16 "The town where the mill is."
  ((cat common) (lex "town") (qualifier ((cat clause) (scope {^ partic location}) (proc ((type
   locative))) (partic ((located ((cat common) (lex "mill")))))))))
(def-test s17 "The reason why Ana sings."
  ((cat common) (lex "reason") (qualifier ((cat clause) (scope {^ circum reason}) (proc ((type
   material) (lex "sing"))) (partic ((agent ((cat proper) (lex "Ana") (gender feminine)))))))))
(def-test s18 "The way in which Ana sings."
  ((cat common) (lex "way") (qualifier ((cat clause) (scope {^ pred-modif manner}) (proc ((type
   material) (lex "sing"))) (partic ((agent ((cat proper) (lex "Ana") (gender feminine)))))))))
(def-test s19 "The friend to whom Ana lends a pen."
  ((cat common) (lex "friend") (animate yes) (qualifier ((cat clause) (scope {^ partic possessor})
   (proc ((type composite) (relation-type possessive) (lex "lend"))) (partic ((agent ((cat proper)
   (lex "Ana") (gender feminine))) (possessed ((cat common) (lex "pen") (definite no)))))))))
(def-test s20 "The pen that Ana lends to Ben."
  ((cat common) (lex "pen") (qualifier ((cat clause) (scope {^ partic possessed}) (proc ((type
   composite) (relation-type possessive) (lex "lend"))) (partic ((agent ((cat proper) (lex "Ana")
   (gender feminine))) (affected ((cat proper) (lex "Ben"))) (possessor {^ affected})))))))
(def-test s21 "The friend with whom the child is."
  ((cat common) (lex "friend") (animate yes) (qualifier ((cat clause) (scope {^ partic location})
   (proc ((type accompaniment))) (partic ((located ((cat common) (lex "child")))))))))
(def-test s22 "The farmer who owns the mill."
  ((cat common) (lex "farmer") (animate yes) (qualifier ((cat clause) (scope {^ partic possessor})
   (proc ((type possessive) (mode equative))) (partic ((possessed ((cat common) (lex "mill")))))))))
(def-test s23 "The bubble pops."
  ((cat clause) (proc ((type material) (lex "pop") (agentive no) (effect-type creative))) (partic
   ((created ((cat common) (lex "bubble")))))))
(def-test s24 "Ana received the parcel."
  ((cat clause) (tense past) (proc ((type composite) (relation-type possessive) (agentive no) (lex
   "receive"))) (partic ((affected ((cat proper) (lex "Ana") (gender feminine))) (possessor {^
   affected}) (possessed ((cat common) (lex "parcel")))))))
(def-test s25 "Ana grew tall."
  ((cat clause) (tense past) (proc ((type composite) (relation-type ascriptive) (agentive no) (lex
   "grow"))) (partic ((affected ((cat proper) (lex "Ana") (gender feminine))) (carrier {^ affected})
   (attribute ((cat ap) (lex "tall")))))))
(def-test s26 "Ana bakes the bread crisp."
  ((cat clause) (proc ((type composite) (relation-type ascriptive) (effect-type creative) (lex
   "bake"))) (partic ((agent ((cat proper) (lex "Ana") (gender feminine))) (created ((cat common)
   (lex "bread"))) (carrier {^ created}) (attribute ((cat ap) (lex "crisp")))))))
(def-test s27 "There are ants in the jar."
  ((cat clause) (proc ((type existential))) (partic ((located ((cat common) (lex "ant") (definite
   no) (number plural))) (location ((cat pp) (prep ((lex "in"))) (np ((cat common) (lex
   "jar")))))))))
(def-test s28 "It snows."
  ((cat clause) (proc ((type natural-phenom) (lex "snow")))))
(def-test s29 "The concert lasts two hours."
  ((cat clause) (proc ((type temporal) (mode equative) (lex "last"))) (partic ((located ((cat
   common) (lex "concert"))) (time ((cat measure) (quantity ((value 2))) (unit ((lex "hour")))))))))
(def-test s30 "The concert is Friday."
  ((cat clause) (proc ((type temporal))) (partic ((located ((cat common) (lex "concert"))) (time
   ((cat date) (day-name ((lex "Friday")))))))))
(def-test s31 "Ana tells Ben that it snows."
  ((cat clause) (proc ((type verbal) (lex "tell"))) (partic ((sayer ((cat proper) (lex "Ana")
   (gender feminine))) (addressee ((cat proper) (lex "Ben"))) (verbalization ((cat clause) (proc
   ((type natural-phenom) (lex "snow")))))))))
(def-test s32 "Ana speaks to Ben."
  ((cat clause) (proc ((type verbal) (lex "speak") (transitive no))) (partic ((sayer ((cat proper)
   (lex "Ana") (gender feminine))) (addressee ((cat pp) (prep ((lex "to"))) (np ((cat proper) (lex
   "Ben")))))))))
(def-test s33 "Ana hurts herself."
  ((cat clause) (proc ((type material) (lex "hurt"))) (partic ((agent ((cat proper) (lex "Ana")
   (gender feminine))) (affected ((cat personal-pronoun) (index {^2 agent index})))))))
(def-test s34 "Ana hopes to win."
  ((cat clause) (proc ((type lexical) (lex "hope") (subcat ((1 {^3 lex-roles a}) (2 {^3 lex-roles
   b}) (2 ((cat clause) (mood to-infinitive) (controlled {^ oblique 1}))))))) (lex-roles ((a ((cat
   proper) (lex "Ana") (gender feminine))) (b ((cat clause) (proc ((type material) (lex "win")))
   (partic ())))))))
(def-test s35 "They require the draft to be handed to the editor."
  ((cat clause) (proc ((type lexical) (lex "require") (subcat ((1 {^3 lex-roles a}) (2 {^3 lex-roles
   b}) (3 {^3 lex-roles c}) (3 ((cat clause) (mood to-infinitive) (controlled {^ synt-roles
   subject}))))))) (lex-roles ((a ((cat personal-pronoun) (number plural))) (b ((cat common) (lex
   "draft") (index ((concept d))))) (c ((cat clause) (proc ((type composite) (relation-type
   possessive) (lex "hand"))) (partic ((affected ((cat common) (lex "editor"))) (possessor {^
   affected}) (possessed ((index ((concept d)))))))))))))
(def-test s36 "Ben was persuaded by Ana to stay."
  ((cat clause) (tense past) (focus {^ lex-roles b}) (proc ((type lexical) (lex "persuade") (subcat
   ((1 {^3 lex-roles a}) (2 {^3 lex-roles b}) (3 {^3 lex-roles c}) (3 ((cat clause) (mood
   to-infinitive) (controlled {^ oblique 1}))))))) (lex-roles ((a ((cat proper) (lex "Ana") (gender
   feminine))) (b ((cat proper) (lex "Ben"))) (c ((cat clause) (proc ((type material) (lex "stay")))
   (partic ())))))))
(def-test s37 "That Ana sings is odd."
  ((cat clause) (proc ((type ascriptive))) (partic ((carrier ((cat clause) (mood bound-nominal)
   (proc ((type material) (lex "sing"))) (partic ((agent ((cat proper) (lex "Ana") (gender
   feminine))))))) (attribute ((cat ap) (lex "odd")))))))
(def-test s38 "Her singing it is odd."
  ((cat clause) (proc ((type ascriptive))) (partic ((carrier ((cat clause) (mood present-participle)
   (proc ((type material) (lex "sing"))) (partic ((agent ((cat personal-pronoun) (gender feminine)))
   (affected ((cat personal-pronoun))))))) (attribute ((cat ap) (lex "odd")))))))
(def-test s39 "To sing is odd."
  ((cat clause) (proc ((type ascriptive))) (partic ((carrier ((cat clause) (mood to-infinitive)
   (proc ((type material) (lex "sing"))) (partic ()))) (attribute ((cat ap) (lex "odd")))))))
(def-test s40 "Do not open the gate."
  ((cat clause) (mood imperative) (polarity negative) (proc ((type material) (lex "open"))) (partic
   ((affected ((cat common) (lex "gate")))))))
(def-test s41 "Ana sings because she likes you."
  ((cat clause) (circum ((reason ((cat clause) (proc ((type mental) (lex "like"))) (partic
   ((processor ((cat personal-pronoun) (index {^5 partic agent index}))) (phenomenon ((cat
   personal-pronoun) (person second))))))))) (proc ((type material) (lex "sing"))) (partic ((agent
   ((cat proper) (lex "Ana") (gender feminine)))))))
(def-test s42 "Open the gate in order to free the goat."
  ((cat clause) (mood imperative) (circum ((purpose ((cat clause) (proc ((type material) (lex
   "free"))) (partic ((affected ((cat common) (lex "goat"))))))))) (proc ((type material) (lex
   "open"))) (partic ((affected ((cat common) (lex "gate")))))))
(def-test s43 "Ana sings and Ben dances."
  ((cat clause) (complex conjunction) (distinct ~(((cat clause) (proc ((type material) (lex
   "sing"))) (partic ((agent ((cat proper) (lex "Ana") (gender feminine)))))) ((cat clause) (proc
   ((type material) (lex "dance"))) (partic ((agent ((cat proper) (lex "Ben"))))))))))
(def-test s44 "Ana opens the gate and frees the goat."
  ((cat clause) (complex conjunction) (distinct ~(((cat clause) (proc ((type material) (lex
   "open"))) (partic ((agent ((cat proper) (lex "Ana") (gender feminine))) (affected ((cat common)
   (lex "gate")))))) ((cat clause) (proc ((type material) (lex "free"))) (partic ((agent {^5
   distinct car partic agent}) (affected ((cat common) (lex "goat"))))))))))
(def-test s45 "Ana and Ben are tall."
  ((cat clause) (proc ((type ascriptive))) (partic ((carrier ((cat np) (complex conjunction)
   (distinct ~(((cat proper) (lex "Ana") (gender feminine)) ((cat proper) (lex "Ben"))))))
   (attribute ((cat ap) (lex "tall")))))))
(def-test s46 "Ana, my sister, sings."
  ((cat clause) (proc ((type material) (lex "sing"))) (partic ((agent ((cat np) (complex apposition)
   (distinct ~(((cat proper) (lex "Ana") (gender feminine)) ((cat common) (lex "sister") (possessor
   ((cat personal-pronoun) (person first))))))))))))
(def-test s47 "Ana is taller than Ben."
  ((cat clause) (proc ((type ascriptive))) (partic ((carrier ((cat proper) (lex "Ana") (gender
   feminine))) (attribute ((cat ap) (lex "tall") (comparative yes) (inflected yes) (comparison ((np
   ((cat proper) (lex "Ben")))))))))))
(def-test s48 "No goats."
  ((cat common) (lex "goat") (number plural) (total -)))
(def-test s49 "All the goats."
  ((cat common) (lex "goat") (number plural) (total +) (definite yes)))
(def-test s50 "Both of the goats."
  ((cat common) (lex "goat") (number dual) (total +) (definite yes) (partitive yes)))
(def-test s51 "Half the cake."
  ((cat common) (lex "cake") (fraction ((num 1) (den 2))) (partitive no) (definite yes)))
(def-test s52 "Two goats."
  ((cat common) (lex "goat") (definite no) (cardinal ((value 2)))))
(def-test s53 "The last goat."
  ((cat common) (lex "goat") (ordinal ((value last)))))
(def-test s54 "These goats."
  ((cat common) (lex "goat") (number plural) (distance near)))
(def-test s55 "Those."
  ((cat demonstrative-pronoun) (number plural) (distance far)))
(def-test s56 "What."
  ((cat question-pronoun)))
(def-test s57 "A few goats."
  ((cat common) (lex "goat") (definite no) (number plural) (orientation +) (degree -)))
(def-test s58 "Little milk."
  ((cat common) (lex "milk") (definite no) (countable no) (orientation -)))
(def-test s59 "A little milk."
  ((cat common) (lex "milk") (definite no) (countable no) (orientation +) (degree -)))
(def-test s60 "Too much milk."
  ((cat common) (lex "milk") (countable no) (evaluative yes) (evaluation -) (orientation +)))
(def-test s61 "Any milk."
  ((cat common) (lex "milk") (countable no) (selective yes) (reference-polarity -)))
(def-test s62 "Some of the goats."
  ((cat common) (lex "goat") (number plural) (definite yes) (selective yes) (partitive yes)))
(def-test s63 "Many of my goats."
  ((cat common) (lex "goat") (number plural) (orientation +) (degree +) (possessor ((cat
   personal-pronoun) (person first)))))
(def-test s64 "Both of us."
  ((cat personal-pronoun) (person first) (number dual) (total +) (partitive yes)))
(def-test s65 "Herself."
  ((cat personal-pronoun) (gender feminine) (case reflexive)))
(def-test s66 "Whose goats."
  ((cat common) (lex "goat") (number plural) (interrogative yes) (possessive yes)))
(def-test s67 "At least five meters."
  ((cat measure) (quantity ((cat compound-cardinal) (value 5) (comparative bound) (orientation +)))
   (unit ((lex "meter")))))
(def-test s68 "The Oslo Otters."
  ((cat compound-proper) (number plural) (head ((cat team-name) (home ((lex "Oslo"))) (franchise
   ((lex "Otter")))))))
(def-test s69 "Friday the 13th."
  ((cat date) (day-name ((lex "Friday"))) (day-num ((value 13)))))
(def-test s70 "Ana scored a career high 31 points."
  ((cat clause) (tense past) (proc ((type material) (lex "score"))) (partic ((agent ((cat proper)
   (lex "Ana") (gender feminine))) (created ((cat common) (definite no) (classifier ((cat
   noun-compound) (classifier === career) (head === high))) (head ((cat measure) (quantity ((value
   31))) (unit === point)))))))))
(def-test s71 "Three of the four goats."
  ((cat partitive) (part ((value 3))) (part-of ((cat common) (lex "goat") (cardinal ((value 4)))))))
(def-test s72 "Ana sings, although Ben sleeps."
  ((cat clause) (circum ((concession ((cat clause) (position end) (proc ((type material) (lex
   "sleep"))) (partic ((agent ((cat proper) (lex "Ben"))))))))) (proc ((type material) (lex
   "sing"))) (partic ((agent ((cat proper) (lex "Ana") (gender feminine)))))))
(def-test s73 "In the yard, Ana feeds the goat by hand."
  ((cat clause) (pred-modif ((means ((cat pp) (np ((cat common) (lex "hand"))))))) (circum
   ((location ((cat pp) (prep ((lex "in"))) (np ((cat common) (lex "yard"))))))) (proc ((type
   material) (lex "feed"))) (partic ((agent ((cat proper) (lex "Ana") (gender feminine))) (affected
   ((cat common) (lex "goat")))))))
(def-test s74 "It is cold, so Ana stays."
  ((cat ds) (subordinate ((cat clause) (proc ((type ascriptive))) (partic ((carrier ((cat
   personal-pronoun))) (attribute ((cat ap) (lex "cold"))))))) (connective ((lex "so"))) (directive
   ((cat clause) (proc ((type material) (lex "stay"))) (partic ((agent ((cat proper) (lex "Ana")
   (gender feminine)))))))))
(def-test s75 "We know who sings."
  ((cat clause) (proc ((type mental) (lex "know"))) (partic ((processor ((cat personal-pronoun)
   (person first) (number plural))) (phenomenon ((cat clause) (mood wh) (scope {^ partic agent})
   (proc ((type material) (lex "sing"))) (partic ((agent ((animate yes)))))))))))
(def-test s76 "The farmer whose goat sleeps."
  ((cat common) (lex "farmer") (qualifier ((cat clause) (mood possessive-relative) (scope {^ partic
   agent}) (proc ((type material) (lex "sleep"))) (partic ((agent ((cat common) (lex "goat")))))))))
(def-test s77 "A very old goat."
  ((cat common) (lex "goat") (definite no) (describer ((cat ap) (lex "old") (modifier ((lex
   "very")))))))
(def-test s78 "The black and white goat."
  ((cat common) (lex "goat") (describer ((complex conjunction) (distinct ~(((lex "black")) ((lex
   "white"))))))))
(def-test s79 "Ana will have been singing."
  ((cat clause) (tense future-perfect-progressive) (proc ((type material) (lex "sing"))) (partic
   ((agent ((cat proper) (lex "Ana") (gender feminine)))))))
(def-test s80 "The gate is opened."
  ((cat clause) (proc ((type material) (lex "open"))) (partic ((affected ((cat common) (lex
   "gate")))))))
(def-test s81 "Bo talks to Mo."
  ((cat clause) (proc ((type verbal) (lex "talk"))) (partic ((sayer ((cat proper) (lex "Bo")))
   (addressee ((cat proper) (lex "Mo")))))))
(def-test s82 "Al gives Bo the ball."
  ((cat clause) (proc ((type composite) (relation-type possessive) (lex "give"))) (partic ((agent
   ((cat proper) (lex "Al"))) (possessor ((cat proper) (lex "Bo"))) (possessed ((cat common) (lex
   "ball"))) (affected {^ possessed})))))
(def-test s83 "Al cooks Bo the meal."
  ((cat clause) (proc ((type composite) (relation-type possessive) (effect-type creative) (lex
   "cook"))) (partic ((agent ((cat proper) (lex "Al"))) (possessor ((cat proper) (lex "Bo")))
   (created ((cat common) (lex "meal"))) (possessed {^ created})))))
(def-test s84 "The boss is Bo."
  ((cat clause) (proc ((type ascriptive) (mode equative))) (focus {^ partic identifier}) (partic
   ((identified ((cat proper) (lex "Bo"))) (identifier ((cat common) (lex "boss")))))))
(def-test s85 "That he eats the pie."
  ((cat clause) (mood bound-nominal) (proc ((type material) (lex "eat"))) (partic ((agent ((cat
   personal-pronoun) (gender masculine))) (affected ((cat common) (lex "pie")))))))
(def-test s86 "Which car do you wash?"
  ((cat clause) (mood wh) (scope {^ partic affected}) (proc ((type material) (lex "wash"))) (partic
   ((agent ((cat personal-pronoun) (person second))) (affected ((cat common) (lex "car")
   (interrogative yes)))))))
(def-test s87 "Whose car do you wash?"
  ((cat clause) (mood wh) (scope {^ partic affected}) (proc ((type material) (lex "wash"))) (partic
   ((agent ((cat personal-pronoun) (person second))) (affected ((cat common) (lex "car")
   (interrogative yes) (possessive yes)))))))
(def-test s88 "None of the ships."
  ((cat common) (lex "ship") (total -) (number plural) (partitive yes) (definite yes)))
(def-test s89 "None of my ships."
  ((cat common) (lex "ship") (total -) (number plural) (possessor ((cat personal-pronoun) (person
   first)))))
(def-test s90 "None of these ships."
  ((cat common) (lex "ship") (total -) (number plural) (distance near)))
(def-test s91 "Some of my ships."
  ((cat common) (lex "ship") (selective yes) (number plural) (possessor ((cat personal-pronoun)
   (person first)))))
(def-test s92 "None of us."
  ((cat personal-pronoun) (total -) (person first) (number plural)))
(def-test s93 "Two of them."
  ((cat personal-pronoun) (cardinal ((value 2))) (number plural)))
(def-test s94 "A lot of them."
  ((cat personal-pronoun) (orientation +) (degree +) (number plural)))
(def-test s95 "All the Smiths."
  ((cat proper) (lex "Smith") (number plural) (total +)))
(def-test s96 "Exactly five meters."
  ((cat measure) (quantity ((value 5) (cat compound-cardinal) (comparative comparative) (orientation
   =))) (unit ((lex "meter")))))
(def-test s97 "The second of the games."
  ((cat partitive) (part ((cat ordinal) (value 2))) (part-of ((cat common) (lex "game") (number
   plural)))))
(def-test s98 "The Miami Heat."
  ((cat compound-proper) (head ((cat team-name) (home ((lex "Miami"))) (franchise ((lex
   "Heat")))))))
(def-test s99 "Bo runs because of the rain."
  ((cat clause) (proc ((type material) (lex "run"))) (partic ((agent ((cat proper) (lex "Bo")))))
   (circum ((reason ((cat common) (lex "rain")))))))
(def-test s100 "Bo runs from the house to the park."
  ((cat clause) (proc ((type material) (lex "run"))) (partic ((agent ((cat proper) (lex "Bo")))))
   (pred-modif ((destination ((cat common) (lex "park"))) (origin ((cat common) (lex "house")))))))
(def-test s101 "Al cannot sing and Bo cannot dance."
  ((cat clause) (complex conjunction) (polarity negative) (epistemic-modality possible) (distinct
   ~(((proc ((type material) (lex "sing"))) (partic ((agent ((cat proper) (lex "Al"))))))
     ((proc ((type material) (lex "dance"))) (partic ((agent ((cat proper) (lex "Bo"))))))))))
(def-test s102 "Which goat of mine."
  ((cat common) (lex "goat") (interrogative yes) (possessor ((cat personal-pronoun) (person first)))))
