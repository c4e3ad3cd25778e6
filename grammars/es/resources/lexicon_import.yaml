resource: lexicon_import
# The UD and UniMorph tags of Spanish classes and forms. The first rule that applies is used.

classes:
  noun:
    ud: NOUN
    unimorph: N
    rules:
      - {ud: Gender=Masc Number=Plur, unimorph: MASC PL, form: plural, entry: {gender: masculine}}
      - {ud: Gender=Masc, unimorph: MASC, entry: {gender: masculine}}
      # A feminine word is a feminine lemma (casa), or a form of a masculine one (directora).
      - {ud: Gender=Fem, unimorph: FEM, spelled: lemma, entry: {gender: feminine}}
      - {ud: Gender=Fem Number=Plur, unimorph: FEM PL, spelled: plural, entry: {gender: feminine}}
      - &feminine_plural {ud: Gender=Fem Number=Plur, unimorph: FEM PL, form: feminine plural}
      - &feminine {ud: Gender=Fem Number=Sing, unimorph: FEM SG, form: feminine}
      - &plural {ud: Number=Plur, unimorph: PL, form: plural}
      - &lemma {ud: "", unimorph: "", spelled: lemma}
  adjective:
    ud: ADJ
    unimorph: ADJ
    rules: [{ud: [Degree=Sup, Degree=Abs], unimorph: SPRL}, *feminine_plural, *feminine, *plural, *lemma]
  adverb:
    ud: ADV
    unimorph: ADV
    rules: [*lemma]
  verb:
    ud: [VERB, AUX]
    unimorph: [V, V.PTCP, V.CVB]
    rules:
      - {ud: VerbForm=Inf, unimorph: [NFIN, NEG IMP, SBJV FUT]}
      - {ud: VerbForm=Ger, unimorph: V.CVB, form: present_participle}
      - {ud: VerbForm=Part Gender=Fem Number=Plur, unimorph: V.PTCP FEM PL, form: participle_fp}
      - {ud: VerbForm=Part Gender=Fem, unimorph: V.PTCP FEM, form: participle_fs}
      - {ud: VerbForm=Part Number=Plur, unimorph: V.PTCP PL, form: participle_mp}
      - {ud: VerbForm=Part, unimorph: V.PTCP PST, form: past_participle}
      - {ud: Mood=Ind Tense=Pres Person=1 Number=Sing, unimorph: IND PRS 1 SG, form: present_1s}
      - {ud: Mood=Ind Tense=Pres Person=2 Number=Sing, unimorph: IND PRS 2 SG, form: present_2s}
      - {ud: Mood=Ind Tense=Pres Person=3 Number=Sing, unimorph: IND PRS 3 SG, form: present_3s}
      - {ud: Mood=Ind Tense=Pres Person=1 Number=Plur, unimorph: IND PRS 1 PL, form: present_1p}
      - {ud: Mood=Ind Tense=Pres Person=2 Number=Plur, unimorph: IND PRS 2 PL, form: present_2p}
      - {ud: Mood=Ind Tense=Pres Person=3 Number=Plur, unimorph: IND PRS 3 PL, form: present_3p}
      - {ud: Mood=Ind Tense=Imp Person=1 Number=Sing, unimorph: IND PST IPFV 1 SG, form: imperfect_1s}
      - {ud: Mood=Ind Tense=Imp Person=2 Number=Sing, unimorph: IND PST IPFV 2 SG, form: imperfect_2s}
      - {ud: Mood=Ind Tense=Imp Person=3 Number=Sing, unimorph: IND PST IPFV 3 SG, form: imperfect_3s}
      - {ud: Mood=Ind Tense=Imp Person=1 Number=Plur, unimorph: IND PST IPFV 1 PL, form: imperfect_1p}
      - {ud: Mood=Ind Tense=Imp Person=2 Number=Plur, unimorph: IND PST IPFV 2 PL, form: imperfect_2p}
      - {ud: Mood=Ind Tense=Imp Person=3 Number=Plur, unimorph: IND PST IPFV 3 PL, form: imperfect_3p}
      - {ud: Mood=Ind Tense=Fut Person=1 Number=Sing, unimorph: IND FUT 1 SG, form: future_1s}
      - {ud: Mood=Ind Tense=Fut Person=2 Number=Sing, unimorph: IND FUT 2 SG, form: future_2s}
      - {ud: Mood=Ind Tense=Fut Person=3 Number=Sing, unimorph: IND FUT 3 SG, form: future_3s}
      - {ud: Mood=Ind Tense=Fut Person=1 Number=Plur, unimorph: IND FUT 1 PL, form: future_1p}
      - {ud: Mood=Ind Tense=Fut Person=2 Number=Plur, unimorph: IND FUT 2 PL, form: future_2p}
      - {ud: Mood=Ind Tense=Fut Person=3 Number=Plur, unimorph: IND FUT 3 PL, form: future_3p}
      - {ud: Mood=Ind Tense=Past Person=1 Number=Sing, unimorph: IND PST PFV 1 SG, form: simple_past_1s}
      - {ud: Mood=Ind Tense=Past Person=2 Number=Sing, unimorph: IND PST PFV 2 SG, form: simple_past_2s}
      - {ud: Mood=Ind Tense=Past Person=3 Number=Sing, unimorph: IND PST PFV 3 SG, form: simple_past_3s}
      - {ud: Mood=Ind Tense=Past Person=1 Number=Plur, unimorph: IND PST PFV 1 PL, form: simple_past_1p}
      - {ud: Mood=Ind Tense=Past Person=2 Number=Plur, unimorph: IND PST PFV 2 PL, form: simple_past_2p}
      - {ud: Mood=Ind Tense=Past Person=3 Number=Plur, unimorph: IND PST PFV 3 PL, form: simple_past_3p}
      - {ud: Mood=Cnd Person=1 Number=Sing, unimorph: COND 1 SG, form: conditional_1s}
      - {ud: Mood=Cnd Person=2 Number=Sing, unimorph: COND 2 SG, form: conditional_2s}
      - {ud: Mood=Cnd Person=3 Number=Sing, unimorph: COND 3 SG, form: conditional_3s}
      - {ud: Mood=Cnd Person=1 Number=Plur, unimorph: COND 1 PL, form: conditional_1p}
      - {ud: Mood=Cnd Person=2 Number=Plur, unimorph: COND 2 PL, form: conditional_2p}
      - {ud: Mood=Cnd Person=3 Number=Plur, unimorph: COND 3 PL, form: conditional_3p}
      - {ud: Mood=Sub Tense=Pres Person=1 Number=Sing, unimorph: SBJV PRS 1 SG, form: subjunctive_1s}
      - {ud: Mood=Sub Tense=Pres Person=2 Number=Sing, unimorph: SBJV PRS 2 SG, form: subjunctive_2s}
      - {ud: Mood=Sub Tense=Pres Person=3 Number=Sing, unimorph: SBJV PRS 3 SG, form: subjunctive_3s}
      - {ud: Mood=Sub Tense=Pres Person=1 Number=Plur, unimorph: SBJV PRS 1 PL, form: subjunctive_1p}
      - {ud: Mood=Sub Tense=Pres Person=2 Number=Plur, unimorph: SBJV PRS 2 PL, form: subjunctive_2p}
      - {ud: Mood=Sub Tense=Pres Person=3 Number=Plur, unimorph: SBJV PRS 3 PL, form: subjunctive_3p}
      - {ud: Mood=Imp Person=2 Number=Sing, unimorph: IMP 2 SG, form: imperative_2s}
      - {ud: Mood=Imp Person=3 Number=Sing, unimorph: IMP 3 SG, form: imperative_3s}
      - {ud: Mood=Imp Person=1 Number=Plur, unimorph: IMP 1 PL, form: imperative_1p}
      - {ud: Mood=Imp Person=2 Number=Plur, unimorph: IMP 2 PL, form: imperative_2p}
      - {ud: Mood=Imp Person=3 Number=Plur, unimorph: IMP 3 PL, form: imperative_3p}
      # The imperfect subjunctive is not mapped: its tags do not tell "hablara" from "hablase".
