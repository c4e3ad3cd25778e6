resource: lexicon_import
# The UD and UniMorph tags of German classes and forms. The first rule that applies is used.

classes:
  noun:
    ud: NOUN
    unimorph: N
    rules:
      - {ud: Number=Plur Case=Dat, unimorph: PL DAT, form: dative_plural}
      - {ud: Number=Plur, unimorph: PL, form: plural}
      - {ud: Gender=Fem, unimorph: FEM, entry: {gender: feminine}}
      - {ud: Gender=Masc Case=Gen, unimorph: MASC GEN, form: genitive, entry: {gender: masculine}}
      - {ud: Gender=Masc Case=Acc, unimorph: MASC ACC, form: accusative, entry: {gender: masculine}}
      - {ud: Gender=Masc, unimorph: MASC, entry: {gender: masculine}}
      - {ud: Gender=Neut Case=Gen, unimorph: NEUT GEN, form: genitive, entry: {gender: neuter}}
      - {ud: Gender=Neut, unimorph: NEUT, entry: {gender: neuter}}
      - {ud: "", unimorph: "", spelled: lemma}
  # The principal parts. The other forms derive from them.
  verb:
    ud: VERB
    unimorph: [V, V.PTCP]
    rules:
      - {ud: VerbForm=Part, unimorph: V.PTCP PST, form: past_participle}
      - {ud: Mood=Ind Tense=Pres Person=3 Number=Sing, unimorph: IND PRS 3 SG, form: present_3s}
      - {ud: Mood=Ind Tense=Past Person=3 Number=Sing, unimorph: IND PST 3 SG, form: past}
      - {ud: Mood=Sub Tense=Past Person=3 Number=Sing, unimorph: SBJV PST 3 SG, form: past_subjunctive}
      - {ud: "", unimorph: "", spelled: lemma}
  adjective:
    ud: ADJ
    unimorph: ADJ
    rules:
      - {ud: "", unimorph: "", spelled: lemma}
  adverb:
    ud: ADV
    unimorph: ADV
    rules:
      - {ud: "", unimorph: "", spelled: lemma}
