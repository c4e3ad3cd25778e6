# The mapping for a grammar without the resource `lexicon_import`: each name that a grammar may
# give a word class, a form or a feature value, with its UD and UniMorph tags.

classes:
  noun: [NOUN, N]
  verb: [VERB, AUX, V, V.PTCP, V.CVB]
  adjective: [ADJ]
  adverb: [ADV]

names:
  singular: [Number=Sing, SG]
  plural: [Number=Plur, PL]
  dual: [Number=Dual, DU]
  masculine: [Gender=Masc, MASC]
  feminine: [Gender=Fem, FEM]
  neuter: [Gender=Neut, NEUT]
  common: [Gender=Com, MASC+FEM]
  animate: [Animacy=Anim, ANIM]
  inanimate: [Animacy=Inan, INAN]
  nominative: [Case=Nom, NOM]
  accusative: [Case=Acc, ACC]
  dative: [Case=Dat, DAT]
  genitive: [Case=Gen, GEN]
  ablative: [Case=Abl, ABL]
  vocative: [Case=Voc, VOC]
  instrumental: [Case=Ins, INS]
  locative: [Case=Loc, LOC]
  definite: [Definite=Def, DEF]
  indefinite: [Definite=Ind, INDF]
  positive: [Degree=Pos, Polarity=Pos, POS]
  comparative: [Degree=Cmp, CMPR]
  superlative: [Degree=Sup, SPRL]
  first: [Person=1, "1"]
  second: [Person=2, "2"]
  third: [Person=3, "3"]
  present: [Tense=Pres, PRS]
  past: [Tense=Past, PST]
  future: [Tense=Fut, FUT]
  imperfect: [Tense=Imp, IPFV]
  indicative: [Mood=Ind, IND]
  subjunctive: [Mood=Sub, SBJV]
  conditional: [Mood=Cnd, COND]
  imperative: [Mood=Imp, IMP]
  active: [Voice=Act, ACT]
  passive: [Voice=Pass, PASS]
  finite: [VerbForm=Fin, FIN]
  infinitive: [VerbForm=Inf, NFIN]
  participle: [VerbForm=Part, V.PTCP]
  gerund: [VerbForm=Ger, V.CVB]

# The names that a form's name can omit.
unmarked: [singular, masculine, nominative, indefinite, positive, present, indicative, active,
  finite, infinitive]

# The names that describe the lemma, where an entry feature has them as values.
inherent: [masculine, feminine, neuter, common, animate, inanimate]

# In every grammar, a word with one of these UD features is skipped.
skipped_features: [Typo, Abbr, Foreign, Style]
