resource: lexicon_import
# The UD and UniMorph tags of English classes and forms. The first rule that applies is used.

classes:
  noun:
    ud: NOUN
    unimorph: N
    rules:
      - {ud: Number=Ptan, spelled: lemma, entry: {number: plural}}
      - {ud: Number=Plur, unimorph: PL, form: plural}
      - {ud: Number=Sing, unimorph: SG}
  verb:
    ud: [VERB, AUX]
    unimorph: [V, V.PTCP]
    rules:
      - {ud: VerbForm=Part Tense=Past, unimorph: V.PTCP PST, form: past_participle}
      - {ud: [VerbForm=Part Tense=Pres, VerbForm=Ger], unimorph: V.PTCP PRS, form: present_participle}
      # The finite forms of "be" vary by person, and the grammar lists them.
      - {ud: VerbForm=Fin, unimorph: V, lemma: be}
      - {ud: Mood=Ind Tense=Past, unimorph: PST, form: past}
      - {ud: Mood=Ind Tense=Pres Person=3 Number=Sing, unimorph: PRS 3 SG, form: third}
      - {ud: [VerbForm=Fin, VerbForm=Inf], unimorph: [NFIN, PRS, IMP]}
  adjective:
    ud: ADJ
    unimorph: ADJ
    rules: &degrees
      - {ud: "", unimorph: "", spelled: lemma}
      - {ud: Degree=Cmp, unimorph: CMPR, form: comparative, entry: {inflects: true}}
      - {ud: Degree=Sup, unimorph: [SPRL, RL], form: superlative, entry: {inflects: true}}
  adverb:
    ud: ADV
    unimorph: ADV
    rules: *degrees
