resource: analysis
# The German function words and constructions. The common grammar has the general rules.
# There is no `parser_model`, because spaCy's German models do not use Universal Dependencies labels.

decimal_mark: ","
capitalized_tags: [PROPN, NOUN]

role_order: [time, reason, condition, concession, purpose, perspective, standard, addition, substitution, contrast,
  frequency, duration, co_event, manner, accompaniment, means, instrument, location, beneficiary, opposition, comparison,
  adjunct, matter, distance, extent, source, path, direction, destination, concessive_condition, inclusion, exception, result]

tables:
  months: {januar: 1, februar: 2, märz: 3, april: 4, mai: 5, juni: 6, juli: 7, august: 8, september: 9, oktober: 10,
    november: 11, dezember: 12}
  pronouns: {ich: ich, mich: ich, mir: ich, du: du, dich: du, dir: du, er: er, ihn: er, ihm: er, es: es, "'s": es, wir: wir,
    uns: wir, euch: ihr, man: man, jemand: jemand, jemanden: jemand, jemandem: jemand, niemand: niemand, niemanden: niemand,
    niemandem: niemand, das: das, dies: dies, alles: alles, allem: alles, beides: beides, einiges: einiges, manches: manches,
    vieles: vieles, etwas: etwas, nichts: nichts}
  possessors: {mein: ich, dein: du, sein: er, unser: wir, euer: ihr}
  ordinals: {erst: 1, zweit: 2, dritt: 3, viert: 4, fünft: 5, sechst: 6, siebt: 7, acht: 8, neunt: 9, zehnt: 10, elft: 11, zwölft: 12}
  # The lemma of a determiner in the grammar, by its form without an ending.
  determiners: {dies: dieser, jed: jeder, jen: jener, manch: mancher, solch: solcher, welch: welcher, jeglich: jeglicher,
    kein: kein, irgendein: irgendein, all: alle, beid: beide, sämtlich: sämtliche, einig: einige, etlich: etliche,
    mehrer: mehrere, viel: viele, wenig: wenige}
  currencies: {$: USD, €: EUR, £: GBP}
  scales: {Million: 1000000, Millionen: 1000000, Milliarde: 1000000000, Milliarden: 1000000000, Billion: 1000000000000,
    Billionen: 1000000000000}

conditions:
  # Every noun has a capital, so only another word's capital indicates a name.
  capitalized: {match: '[A-ZÀ-Þ].*', not: {upos: NOUN}}
  month: {form: [januar, februar, märz, april, mai, juni, juli, august, september, oktober, november, dezember]}
  temporal:
    - {is: [year, month, {upos: DATE}, {relation: "obl:tmod"}, {form: uhr}]}
    - {upos: NOUN, any: [{noun.time_preposition: true}, {noun.calendar: true}], not: {noun.place_preposition: true}}
  coordinator: {form: [und, oder, aber, noch, sondern, sowie, doch, jedoch, bzw., beziehungsweise, als auch, "&"]}
  negation: {form: nicht, not: {has: {}}}
  comparand: {marker: [als, wie], side: after}
  verb_idiom: []
  nominal: {upos: [NOUN, PROPN, PRON, DET, NUM, DATE, X, SYM]}
  wh_word:
    - {Extracted: "Yes"}
    - {upos: [PRON, DET], form: [wer, wen, wem, wessen, was], not: {relation: det}}
    - {upos: [ADV, PRON], form: [wann, warum, wo, wohin, woher], not: {head: {relation: advcl}}}
    - {upos: [ADV, PRON], form: wie, head: {upos: [VERB, AUX], relation: [root, ccomp, csubj]}}
  asked_degree: {upos: [ADJ, ADV], has: {form: wie, relation: advmod, side: before}}
  introducer: {any: [{contains: wh_word}, {contains: {lemma: welcher}}, asked_degree, {match: '(?i)wo.*|weshalb|wieso|wie', upos: ADV}], not: clausal, side: before}
  finite_auxiliary: {relation: aux, VerbForm: Fin}
  scale: {form: [million, millionen, milliarde, milliarden, billion, billionen]}
  fronted: {Field: Pre}
  extraposed: {Field: Post}
  middle: {Field: Middle}
  weak_pronoun: {upos: PRON, marker: false, form: [ich, mich, mir, du, dich, dir, er, ihn, ihm, sie, ihr, ihnen, es, wir, uns, euch, man, sich]}
  object: {relation: [obj, iobj], is: middle, not: weak_pronoun}
  definite: [{has: {relation: det, any: [{lemma: [der, dieser, alle]}, {relation: "det:poss"}]}}, {has: {relation: "nmod:poss"}}, {upos: [PROPN, DET]}]
  circumstance: {relation: [obl, nmod, advmod, advcl, discourse, acl, appos, dep, amod, nummod, parataxis, orphan], not: wh_word}
  adverb: {upos: [ADV, PART], marker: false}
  before_subject: {later: {all: [subject, middle], not: weak_pronoun}}
  before_object: {later: {all: [object, definite]}}
  after_complement: {earlier: [{is: object, not: definite}, {relation: "xcomp:pred", is: middle}]}
  marked: {has: {relation: [case, mark]}, marker: true, not: {list: true, Distributed: "Yes"}}
  leading: []
  trailing: {is: middle, not: [before_subject, before_object]}
  selected: [{selected_by: verb.object_preposition, not: {head: {has: [{relation: obj}, {relation: "nsubj:pass"}]}}}]
  subjunctive_1: [{Mood: Sub, Tense: Pres}, {has: {relation: aux, Mood: Sub, Tense: Pres}}]
  subjunctive_2: [{Mood: Sub, Tense: Past}, {has: {relation: aux, Mood: Sub, Tense: Past}}]
  shared:
    - {relation: nsubj, not: {later: {relation: conj, any: [{not: clausal}, {has: {relation: [expl, csubj]}}]}}}
    - {relation: [case, "cc:preconj"]}
    - {relation: mark, not: {relation: "mark:zu"}}

rewrites:
  # Treebanks differ in their features and labels.
  - {if: {upos: [VERB, AUX], Mood: true}, set: {VerbForm: Fin}}
  - {if: {relation: dep, side: before, upos: DET, head: nominal}, as: det}
  - {if: {relation: dep, side: before, upos: NUM, head: nominal}, as: nummod}
  - {if: {relation: cc, form: [aber, jedoch, doch], head: clausal, any: [{side: after}, {earlier: {}}]}, as: advmod, set: {upos: ADV}}
  - {if: {relation: advmod, side: after, adjacent: true, form: [später, früher, zuvor, lang, entfernt], head: {upos: NOUN, relation: [obl, nmod]}, not: {has: {}}}, as: case}
  - {if: {relation: mark, form: zu}, as: "mark:zu"}
  - {if: {upos: [VERB, AUX], has: {relation: "mark:zu"}}, set: {VerbForm: Inf, Zu: "Yes"}}
  - {if: {upos: VERB, VerbForm: [Inf], match: '.+zu.+n', not: [{has: {relation: aux}}, {match: '(?:hin|da)zu(?!zu).*'}]}, set: {Zu: "Yes"}}
  - {if: {upos: VERB, VerbForm: false, Tense: Past}, set: {VerbForm: Part}}
  - {if: {upos: VERB, VerbForm: false}, set: {VerbForm: Inf}}
  - {if: {relation: case, form: [über, unter], head: {relation: [nsubj, obj]}, later: {relation: nummod}}, do: lower, take: {relation: nummod}, as: advmod, set: {upos: ADV}}
  - {if: {relation: "obl:arg", marker: false}, as: iobj}
  - {if: {relation: [obj, iobj], has: {relation: case}}, as: obl}
  - {if: {relation: [obj, iobj, expl, obl], marker: false, upos: PRON, not: {form: [mir, dir]}, any: [{form: sich}, {form: mich, head: {has: {is: subject, form: ich}}}, {form: dich, head: {has: {is: subject, form: du}}}, {form: uns, head: {has: {is: subject, form: wir}}}, {Reflex: "Yes"}]}, as: reflexive}
  - {if: {head: {relation: reflexive}}, do: lift}
  - {if: {upos: [PRON, DET], lemma: [der, welcher], not: {relation: det}, side: before, any: [{head: {relation: acl}}, {head: {head: {relation: acl}}, before: ","}, {PronType: [Rel, "Dem,Rel", "Int,Rel"], before: ","}]}, set: {Extracted: "Yes"}}
  - {if: {form: [dessen, deren], side: before, head: {upos: NOUN, before: ",", head: {relation: acl}}}, as: "nmod:poss", set: {Extracted: "Yes"}}
  - {if: {relation: acl, has: {not: clausal, contains: {Extracted: "Yes"}}}, as: "acl:relcl"}
  # A clause with "was" or "wo" that describes no noun is a circumstance.
  - {if: {relation: "acl:relcl", any: [{has: {form: was}, not: {head: [{upos: [PRON, DET]}, {lemma: [letzt, einzig, erst, gut]}]}}, {has: {form: wo}, not: {head: nominal}}]}, as: advcl}
  - {if: {relation: "acl:relcl", head: {upos: VERB}}, do: lower, take: {upos: [NOUN, PROPN], later: {relation: "acl:relcl"}}}
  - {if: {relation: parataxis, side: after, before: [";", ":"], is: clausal}, as: conj}

  # "Als" and "wie" introduce a phrase or a clause, and no conjunct.
  - {if: {form: auch, previous: als, earlier: {relation: cc}}, do: lower, take: {relation: cc}}
  - {if: {form: auch, head: {relation: cc, form: als}}, do: merge, as: cc}
  - {if: {relation: "cc:preconj", form: [nicht, nur]}, as: advmod, set: {upos: ADV}}
  - {if: {relation: [cc, mark], upos: [CCONJ, ADP], form: [als, wie, für], later: {relation: [xcomp, obl, advmod, obj], not: [clausal, {marker: true}]}, head: {upos: VERB}, any: [{earlier: subject}, {head: {relation: root}}]}, do: lower, take: {relation: [xcomp, obl, obj], earlier: {form: [als, wie, für]}, not: [clausal, {marker: true}]}, as: case}
  - {if: {relation: advmod, previous: [als, für, '"'], later: {relation: xcomp, marker: true}}, do: lower, take: {relation: xcomp}}
  - {if: {relation: cc, form: [als, wie, für, bis, ob], not: {head: {upos: VERB, relation: root}}}, as: mark}
  - {if: {relation: conj, has: {relation: mark, form: [als, wie, ob]}, is: clausal, not: [{has: {relation: cc}}, {head: {has: {relation: mark}}}]}, as: advcl}
  - {if: {relation: conj, has: {relation: mark, form: [als, wie, für, bis]}, not: [clausal, {has: {relation: cc}}]}, as: nmod}
  - {if: {relation: mark, form: [als, wie, für, bis], head: {not: {upos: [VERB, AUX]}}, not: {later: subject}}, as: case}
  - {if: {relation: cc, form: denn, head: {relation: conj}}, as: mark}
  - {if: {relation: conj, has: {relation: mark, form: denn}}, as: advcl}
  - {if: {relation: advmod, form: [wobei, wodurch, weshalb, womit, wohingegen, wofür, woraufhin, wo], before: ",", head: {is: clausal, relation: [acl, advcl, parataxis, ccomp]}, not: {form: wo, head: {relation: [acl, ccomp]}}}, as: mark, set: {upos: SCONJ}}

  # A phrase that is separated from its noun, or that precedes a pronoun, belongs to the clause.
  - {if: {relation: [nmod, acl, appos, conj], is: [{marker: true}, {relation: appos, before: ","}], not: [clausal, {relation: conj, has: {relation: cc}}], head: {is: nominal, not: {has: {relation: cop}}, head: clausal}, any: [{detached: true}, {side: before, marker: [als, wie]}]}, do: lift, as: obl}

  # The passive with "sein" is a participle as an attribute.
  - {if: {relation: aux, lemma: sein, head: {VerbForm: Part, not: {has: [{relation: cop}, {relation: aux, lemma: werden, not: {VerbForm: Fin}}]}}, any: [{relation: "aux:pass"}, {head: {verb.auxiliary: haben}}]}, as: cop}
  - {if: {upos: VERB, VerbForm: Part, has: {relation: cop}}, set: {upos: ADJ}}
  - {if: {relation: ["nsubj:pass", "csubj:pass"], head: {has: {relation: cop}}}, as: nsubj}
  - {if: {relation: aux, lemma: [sein, haben], head: {Zu: "Yes", not: {has: {relation: cop}}}, VerbForm: Fin}, as: cop}
  - {if: {relation: aux, lemma: [sein, werden], head: {upos: [ADJ, NOUN, ADV, PROPN], not: {has: {relation: cop}}}, not: {later: {relation: aux, not: {VerbForm: Fin}}}}, as: cop}
  # A modal before a perfect infinitive is a verb with a content: "soll gesagt haben".
  - if: {relation: aux, VerbForm: Fin, lemma: [dürfen, können, mögen, müssen, sollen, wollen], head: {VerbForm: Part, has: {relation: aux, form: [haben, sein], not: {VerbForm: Fin}}}}
    do: promote
    as: xcomp
    set: {upos: VERB}
    take: [subject, {relation: [mark, cc, conj, parataxis, ccomp]}, {not: [{earlier: {}}, {relation: aux}]}, {not: {relation: aux}, before: ","}]
  # The copula takes what belongs to the clause. It can follow the whole attribute.
  - if: {relation: cop}
    do: promote
    as: "xcomp:pred"
    set: {upos: VERB}
    take:
      - {relation: [nsubj, csubj, aux, mark, expl, parataxis, discourse, vocative, cc, dislocated, advcl, ccomp, xcomp, obj, iobj], not: {relation: "mark:zu", head: {upos: VERB}}}
      - {relation: conj, is: clausal}
      - {relation: obl, not: comparand}
      - {relation: [nmod, acl], side: before, not: {relation: "nmod:poss"}}
      - {relation: advmod, not: {head: {upos: [ADJ, ADV, NUM]}, adjacent: true, not: [negation, {adverb.kind: [time, frequency, sentence]}, {adverb.outer: true}]}}

  # Names, titles and numbers.
  - {if: {form: of, relation: case}, do: merge, across: [the], set: {upos: PROPN, Foreign: "Yes"}}
  - {if: {Foreign: "Yes", match: 'of .*'}, as: flat}
  - {if: {upos: NOUN, has: {Foreign: "Yes", relation: flat}}, set: {upos: PROPN}}
  - {if: {upos: NOUN, noun.human: true, relation: [compound, dep, nmod], side: before, marker: false, head: {upos: PROPN}, not: [determined, {next: "-"}]}, as: "nmod:title"}
  - {if: {relation: amod, match: '[A-Z][a-z]+', initial: false, not: {match: '.+e[mnrs]?'}, head: {upos: [NOUN, PROPN]}}, set: {upos: PROPN}, as: compound}
  - {if: {upos: NOUN, has: {relation: compound, upos: PROPN, side: before}, not: {has: {relation: det}}, Number: Plur}, set: {upos: PROPN}}
  - {if: {relation: det, form: [the, el, la, le, los, las, les, il], head: {upos: [NOUN, PROPN, X]}}, do: merge, set: {upos: PROPN}}
  - {if: {upos: [X, NOUN, PROPN], next: "-", has: {relation: conj}, after: true, any: [{upos: X}, {relation: compound}]}, set: {upos: NOUN, form: $form-, lemma: $form}}
  - {if: {upos: NUM, side: before, head: scale}, do: merge, set: {upos: NUM, Scale: "Yes"}}
  - {if: {is: scale, side: after, head: {upos: NUM}}, do: merge, set: {Scale: "Yes"}}
  - {if: {Scale: "Yes", side: before, relation: [nmod, compound], head: {upos: [NOUN, PROPN, SYM]}}, as: nummod}
  - {if: {upos: [NOUN, PROPN], side: after, adjacent: true, marker: false, relation: [nmod, appos], not: determined, head: {Scale: "Yes"}}, do: promote, as: nummod, set: {upos: NOUN}}
  - {if: {relation: advmod, side: before, adjacent: true, head: {relation: det, form: [viel, viele, vielen, wenig, wenige]}, form: [zu, so, wie]}, do: merge, set: {Graded: "Yes"}}
  - {if: {relation: advmod, side: before, head: {relation: det}}, do: lift}
  - {if: {relation: advmod, side: after, adjacent: true, upos: [ADV, ADP], head: {upos: ADV}, not: {has: {}}}, do: merge, set: {lemma: $form}}
  - {if: {form: immer, side: before, adjacent: true, head: {form: [noch, wieder]}}, do: merge, set: {lemma: $form}}
  - {if: {relation: [compound, flat], side: before, head: {upos: NOUN}, not: [{has: {relation: conj}}, {upos: NUM}]}, do: merge}
  - {if: {relation: flat, head: {upos: NOUN}, not: {earlier: {relation: [flat, appos]}}}, as: appos}
  - {if: {relation: flat, head: {upos: NOUN}}, do: lower, take: {relation: appos}}
  - {if: {relation: [nummod, nmod, appos], upos: NUM, side: after, adjacent: true, marker: false, head: {upos: NOUN, not: month}}, as: "dep:label"}
  - {if: {match: '\d{1,2}\.?', side: before, head: month}, do: merge, across: [.], set: {upos: DATE}}
  - {if: {relation: det, form: ein, next: [paar, bisschen, wenig]}, do: lower, take: {form: [paar, bisschen, wenig]}}
  - {if: {relation: det, form: ein, head: {form: [paar, bisschen, wenig]}}, do: merge, set: {lemma: $form}}
  - inherited
  - {if: {relation: det, lemma: der, head: {upos: DATE, marker: true}}, do: delete}
  - {if: {relation: appos, adjacent: true, marker: false, head: {upos: PROPN}, not: {has: {relation: det}}}, do: merge}
  - if: {relation: appos, upos: PROPN, adjacent: true, marker: false, head: {upos: NOUN, noun.human: true, not: [determined, {Number: Plur}, {has: {relation: amod}}]}}
    do: promote
    as: "nmod:title"
  - {if: {upos: NUM, relation: nummod, head: {form: [$, €, £, "%"]}}, do: promote, as: "compound:unit"}
  - {if: {relation: advmod, side: before, head: nominal, later: {relation: advmod, side: before}}, do: lower, take: {relation: advmod, side: before, earlier: {relation: advmod}}}
  - {if: {relation: advmod, side: before, adjacent: true, head: {relation: advmod, side: before, head: nominal}}, do: merge, set: {lemma: $form}}
  - {if: {relation: advmod, side: before, head: {upos: NOUN}, later: {relation: nummod}, not: {later: {relation: [det, case]}}}, do: lower, take: {relation: nummod}}
  - {if: {relation: advmod, side: before, head: {upos: NOUN}, later: {relation: nummod}, earlier: {relation: [det, case]}}, do: lower, take: {relation: nummod}}
  - {if: {relation: advmod, side: before, head: {upos: NOUN}, later: {relation: amod}, earlier: {relation: [det, case]}}, do: lower, take: {relation: amod}}
  - {if: {next: ., match: '(?:.* )?(?:[IVX]+|ca|bzw|Chr|St|Dr|Nr|Prof|Mio|Mrd|etc|usw)'}, set: {form: $form., lemma: $form}}
  # Each member of this list has its own preposition.
  - {if: {has: {relation: conj, has: {relation: case}}}, set: {Distributed: "Yes"}}
  # The lemma of a name is its whole form, and the form loses the ending of the genitive.
  - {if: {upos: PROPN}, set: {lemma: $form}}
  - {if: {upos: PROPN, any: [{relation: "nmod:poss"}, {relation: nmod, marker: false}, {Case: Gen}], not: {has: {relation: det}}}, replace: {"(?<=[^s])s$|'$": ""}}
  # "Am stärksten" is one word. The form of an adjective or a determiner loses its ending.
  - {if: {match: '[a-zäöü].*(?:st|ßt)en', has: {relation: case, form: an}, previous: dem, not: {relation: amod}}, set: {upos: ADV, Degree: Sup, Predicative: "Yes"}}
  - {if: {Predicative: "Yes"}, as: advmod}
  - {if: {relation: [case, det], head: {Predicative: "Yes"}}, do: delete}
  - {if: {upos: [DET, PRON, ADJ], relation: det, match: '(?i)(?:ander|verschieden|zahlreich|weiter|meist)e[mnrs]?'}, as: amod, set: {upos: ADJ}}
  - {if: {upos: [DET, PRON, ADJ], relation: det, earlier: {relation: det, lemma: [der, ein, dieser]}}, as: amod, set: {upos: ADJ}}
  - {if: {relation: conj, upos: ADJ, head: {relation: amod}, not: [{has: {relation: cc}}, {before: ","}]}, do: lift, as: amod}
  - {if: {upos: [ADJ, VERB], any: [{relation: amod}, {relation: conj, head: {relation: amod}}], match: '.+e[mnrs]?', not: {match: '[A-ZÄÖÜ].*er', initial: false}}, set: {upos: ADJ}, replace: {"e[mnrs]?$": ""}}
  - {if: {upos: [DET, PRON], match: '(?i)(?:dies|jed|jen|manch|solch|welch|jeglich|kein|irgendein|all|beid|sämtlich|einig|etlich|mehrer|viel|wenig)e[mnrs]?', not: {form: [alles, allem, beides, einiges, manches, vieles], not: {relation: det}}}, set: {Ending: "Yes"}, replace: {"e[mnrs]?$": ""}}
  - {if: {relation: det, match: '(?i)(?:[mds]ein|ihr|unser|euer|eur)(?:e[mnrs]?)?'}, as: "det:poss", replace: {"(?i)^eur.*": euer, "(?i)(?<=ein|ihr|ser)e[mnrs]?$": ""}}

  # A correlate is the preposition of its clause: "darauf, dass".
  - {if: {relation: mark, form: [dass, daß], not: {earlier: {relation: mark}}}, as: "mark:dass"}
  - if:
      relation: [advmod, obl, expl]
      match: '(?:da|dar)(?:an|auf|aus|bei|durch|für|gegen|in|mit|nach|über|um|unter|von|vor|zu)'
      later: {relation: [ccomp, xcomp], is: clausal, before: ",", marker: false}
      not: [{has: {}}, {later: {relation: [obl, obj, advmod, nsubj]}}]
    do: lower
    take: {relation: [ccomp, xcomp], is: clausal, before: ","}
    as: mark
    set: {upos: ADP}
    replace: {"^dar?": ""}

  # The fields of a clause. A subordinate clause has no prefield.
  - {if: {upos: [VERB, AUX], not: {relation: aux}, any: [{has: {relation: mark, not: {form: denn}}}, {relation: "acl:relcl"}, {has: introducer, not: {relation: [root, conj]}}, {not: finite}]}, set: {Order: Final}}
  - {if: {upos: [VERB, AUX], relation: conj, head: {Order: Final}}, set: {Order: Final}}
  - {if: {head: {upos: [VERB, AUX]}}, set: {Field: Middle}}
  - {if: {is: middle, not: [{head: {Order: Final}}, {relation: cc}], any: [{side: before, head: {VerbForm: Fin, not: {has: finite_auxiliary}}}, {later: {is: finite_auxiliary, Copy: false}}]}, set: {Field: Pre}}
  - {if: {is: middle, side: after, any: [{head: {Order: Final}}, {head: {not: {VerbForm: Fin}}}, {earlier: {relation: "compound:prt"}}, {is: clausal, before: ",", not: {later: {not: [clausal, {relation: conj}]}}}]}, set: {Field: Post}}
  # The prefield has one phrase, so the words around it are its own.
  - {if: {all: [fronted, adverb], later: {is: fronted, not: {relation: [aux, mark]}}, not: [{form: [doch, aber, denn]}, {after: ","}, {earlier: {all: [fronted, clausal]}}]}, do: lower, take: {is: fronted, not: {relation: [aux, mark]}}, as: "advmod:focus"}
  - {if: {all: [fronted, circumstance], not: [clausal, {before: ","}], earlier: {all: [fronted, nominal]}}, do: lower, take: {all: [fronted, nominal]}, as: nmod}

heads:
  - {if: {list: true, lemma: und}, try: {and: $members}}
  - {if: {list: true, lemma: als auch}, try: {and: $members, correlative: true}}
  - {if: {list: true, lemma: sondern}, try: {but: $members, corrective: true}}
  - {if: {list: true, lemma: oder}, try: {or: $members}}
  - {if: {list: true, lemma: aber}, try: {but: $members}}
  - {if: {list: true, lemma: noch}, try: {neither: $members}}
  - {if: {list: true, lemma: [sowie, "&"]}, try: {and: $members, joined_by: $lemma}}
  - {if: {list: true, lemma: [beziehungsweise, bzw.]}, try: {or: $members, joined_by: $lemma}}
  - {if: {list: true, lemma: [doch, jedoch]}, try: {but: $members, joined_by: $lemma}}
  - {if: {list: true}, try: {sequence: $members}}
  - {if: {Copy: "Yes"}, try: {id: $lower}}
  - {if: {Extracted: "Yes"}, extract: gap, try: {}}
  - {if: {is: wh_word, head: {relation: "acl:relcl"}}, extract: gap, try: {}}
  - {if: {is: wh_word, form: [wer, wen, wem]}, extract: ask, try: {human: true}}
  - {if: {is: wh_word, not: {has: {not: {relation: case}}}}, extract: ask, try: [{}, {human: false}]}
  - {if: {is: asked_degree, upos: ADJ, relation: "xcomp:pred"}, extract: ask, try: {adjective: $lemma}}
  - {if: asked_degree, extract: ask, try: {adverb: $form}}
  - {if: {upos: NOUN, side: before, has: {relation: det, form: welch}}, extract: ask, try: {noun: $lemma}}
  - {if: {upos: [VERB, AUX], has: {relation: reflexive}}, try: [{verb: sich $particle$lemma}, {verb: sich $particle|$lemma}, {verb: sich $particle $lemma}, {verb: sich $lemma}]}
  - {if: {upos: [VERB, AUX], has: {relation: "compound:prt"}}, try: [{verb: $particle$lemma}, {verb: $particle|$lemma}, {verb: $particle $lemma}]}
  - {if: {upos: [VERB, AUX], is: copular, lemma: sein}, category: clause, try: [{}, {verb: $lemma}]}
  - {if: {upos: [VERB, AUX], match: '.+en', VerbForm: [Fin, Inf], Zu: false}, try: [{verb: $lemma}, {verb: $form}]}
  - {if: {upos: [VERB, AUX]}, try: {verb: $lemma}}
  - {if: {upos: ADV, Predicative: "Yes"}, try: [{adverb: $lemma, degree: superlative}, {adverb: am $form}]}
  - {if: {Scale: "Yes"}, try: [{value: $number, notation: compact}, {name: $name}]}
  - {if: {upos: PRON, form: sich}, try: [{pronoun: er, case: reflexive}]}
  - {if: {upos: PRON, match: 'Sie|Ihnen', initial: false}, try: {pronoun: Sie}}
  - {if: {upos: PRON, any: [{form: ihnen}, {form: sie, Number: Plur}]}, try: [{pronoun: sie, number: plural}, {pronoun: sie}]}
  - {if: {upos: PRON, any: [{form: sie}, {form: ihr, not: subject}]}, try: [{pronoun: sie}, {pronoun: sie, number: plural}]}
  - {if: {upos: [PRON, DET], Ending: "Yes"}, try: [{determiner: $lower|determiners}, {pronoun: $lemma}]}
  - {if: {upos: [PRON, DET]}, try: {pronoun: $lower|pronouns}}
  - {if: {upos: [PRON, DET, NUM], match: '(?i)eine[mnrs]?'}, try: [{count: 1}, {determiner: ein}]}
  - {if: {upos: [PRON, DET], lemma: [der, derjenige, derselbe]}, try: {determiner: $lemma}}
  - {if: {upos: [ADJ, NOUN], match: '[a-zäöüß]+(?:st|ßt)e[mnrs]?', has: {relation: det}, not: {relation: amod}}, try: [{describer: {adjective: $lemma, degree: superlative}}, {describer: $lemma}]}
  - {if: {upos: NOUN, match: '[a-zäöüß]+'}, try: [{describer: $lemma}, {pronoun: $form}, {adverb: $form}, {noun: $form}]}
  - {if: {upos: NOUN, noun.gender: false, match: '.+[^aeiouäöü]s|.+es'}, try: [{noun: $lemma}, {noun: $form}, {name: $name}]}   # a foreign plural
  - {if: {upos: NOUN}, try: [{noun: $lemma}, {noun: $form}]}
  - {if: {upos: PROPN}, try: [{name: $name}, {name: $lemma}]}
  - {if: {upos: ADJ, has: {relation: det}, not: {relation: amod}}, try: [{describer: $lemma}, {ordinal: $ordinal}, {noun: $form}]}
  - {if: {upos: [ADJ, ADV], relation: advmod, any: [{Degree: Cmp}, {has: {marker: als}}], match: '.+er'}, try: [{adverb: $lemma, degree: comparative}, {adverb: $form}]}
  - {if: {upos: ADJ, relation: advmod}, try: {adverb: $form}}
  - {if: {upos: ADJ, any: [{VerbForm: Part}, {listed: verb, not: {listed: adjective}}]}, try: [{past_participle: $lemma}, {present_participle: $lemma}, {adjective: $form}]}
  - {if: {upos: ADJ, Degree: [Cmp, Sup]}, try: [{adjective: $lemma}, {adjective: $form, degree: positive}]}
  - {if: {upos: ADJ, relation: amod, match: '(?i)ander|letzt|nächst|meist|weiter'}, try: {adjective: $form}}
  - {if: {upos: ADJ}, try: [{adjective: $lemma}, {adjective: $form}]}

dependents:
  - {if: {relation: "compound:unit", form: "%"}, try: {unit: percent}}
  - {if: {relation: "compound:unit"}, try: {currency: $lower|currencies}}
  - {if: {relation: "advmod:focus"}, try: {limiter: $form}}
  - {if: {relation: "cc:preconj", form: [sowohl, weder]}, try: {}}
  - {if: {relation: ["compound:prt", reflexive]}, try: {}}
  - {in: clause, if: {relation: aux, lemma: [haben, sein]}, try: {perfect: true}}
  - {in: clause, if: {relation: "aux:pass"}, try: [{voice: passive}, {tense: future}]}
  - {in: clause, if: {relation: aux, lemma: werden, head: {VerbForm: Part}, not: {head: {has: {relation: aux, not: {VerbForm: Fin}}}}}, try: {voice: passive}}
  - {in: clause, if: {relation: aux, match: 'würde.*'}, try: [{tense: conditional}, {modal: würde}]}
  - {in: clause, if: {relation: aux, lemma: werden}, try: [{tense: future}, {voice: passive}]}
  - {in: clause, if: {relation: aux, match: '(?i)möchte.*'}, try: {modal: möchten}}
  - {in: clause, if: {relation: aux}, try: {modal: $lemma}}

  # "Es" as a subject, and in place of one.
  - {in: clause, if: {form: es, relation: [expl, nsubj], head: {lemma: geben, not: {has: {relation: "compound:prt"}}}}, try: {existential: true}}
  - {in: clause, if: {relation: obj, head: {lemma: geben, has: {form: es, relation: [expl, nsubj]}}, is: fronted}, try: {theme: $phrase, front: theme}}
  - {in: clause, if: {relation: obj, head: {lemma: geben, has: {form: es, relation: [expl, nsubj]}}}, try: {theme: $phrase}}
  - {in: clause, if: {relation: expl, is: fronted, later: {relation: nsubj}}, try: [{subject_last: true}, {attribute: $phrase, front: attribute}]}
  - {in: clause, if: {relation: expl, head: {has: {relation: nsubj}}}, try: [{patient: $phrase}, {}]}
  - {in: clause, if: {relation: expl, head: passive}, try: [{}, {patient: $phrase}]}
  - {in: clause, if: {relation: expl, head: copular}, try: [{carrier: $phrase}, {}]}
  - {in: clause, if: {relation: expl}, try: [{agent: $phrase}, {}, {patient: $phrase}]}
  - {in: clause, if: {is: subject, all: [clausal, extraposed]}, try: [{content: $phrase}, {adjunct: $phrase}, {agent: $phrase}]}

  # A subject can precede a pronoun, or follow an object.
  - {in: clause, if: {all: [subject, middle], head: passive, later: weak_pronoun, not: [weak_pronoun, wh_word]}, try: [{patient: $phrase, front: patient}, {patient: $phrase}]}
  - {in: clause, if: {all: [subject, middle], head: copular, later: weak_pronoun, not: [weak_pronoun, wh_word]}, try: [{carrier: $phrase, front: carrier}, {carrier: $phrase}]}
  - {in: clause, if: {all: [subject, middle], later: weak_pronoun, not: [weak_pronoun, wh_word]}, try: [{agent: $phrase, front: agent}, {agent: $phrase}]}
  - {in: clause, if: {is: subject, head: passive}, try: [{patient: $phrase}, {recipient: $phrase}, {patient: {extends: $phrase, preposition: none}}]}
  - {in: clause, if: {is: subject, head: [copular, {lemma: sein}]}, try: [{carrier: $phrase}, {agent: $phrase}]}
  - {in: clause, if: subject, try: [{agent: $phrase}, {patient: $phrase}]}

  # The phrase in the prefield.
  - {in: clause, if: {relation: cc}, try: {connective: $phrase}}
  - {in: clause, if: {is: wh_word, upos: [ADV, PRON], relation: advmod}, try: {$role: $phrase}}
  - {in: clause, if: {is: fronted, relation: "xcomp:pred", not: introducer}, try: [{attribute: $phrase, front: attribute}, {$role: $phrase, front: $role}]}
  - {in: clause, if: {is: fronted, relation: obj, not: introducer}, try: [{patient: $phrase, front: patient}, {patient: {extends: $phrase, preposition: none}, front: patient}, {recipient: $phrase, front: recipient}]}
  - {in: clause, if: {is: fronted, relation: iobj, not: introducer}, try: [{recipient: $phrase, front: recipient}, {patient: $phrase, front: patient}]}
  - {in: clause, if: {is: fronted, relation: "obl:agent"}, try: [{agent: $phrase, front: agent}, {$role: $phrase, front: $role}]}
  - {in: clause, if: {is: fronted, relation: [ccomp, xcomp]}, try: [{content: $phrase, front: content}, {$role: $phrase, front: $role}]}
  - {in: clause, if: {all: [circumstance, introducer], any: [asked_degree, {not: adverb}], not: {earlier: {not: {relation: cc}}}}, try: [{$role: $phrase}, {$role: $phrase, front: $role}]}
  - {in: clause, if: {all: [fronted, adverb], not: [{adverb.kind: [time, place, frequency]}, {earlier: {all: [fronted, subject]}}]}, try: [{connective: $phrase}, {$role: $phrase, front: $role}]}
  - {in: clause, if: {all: [fronted, selected]}, try: [{patient: $phrase, front: patient}, {$role: $phrase, front: $role}]}
  - {in: clause, if: {all: [fronted, circumstance]}, try: [{$role: $phrase, front: $role}, {connective: $phrase}]}

  # The middle field and the postfield.
  - {in: clause, if: {is: negation}, try: [{polarity: negative}, {modifier: $phrase}, {adjunct: $phrase}, {adjunct: {extends: $phrase, placement: before_verb}}, {modifier: {extends: $phrase, placement: after_subject}}]}
  - {in: clause, if: {relation: obj, all: [middle, before_subject], not: [weak_pronoun, introducer]}, try: [{patient: {extends: $phrase, placement: after_verb}}, {patient: $phrase}]}
  - {in: clause, if: {relation: iobj, all: [middle, before_subject], not: [weak_pronoun, introducer]}, try: [{recipient: {extends: $phrase, placement: after_verb}}, {patient: {extends: $phrase, placement: after_verb}}, {recipient: $phrase}]}
  - {in: clause, if: {relation: obj}, try: [{patient: $phrase}, {patient: {extends: $phrase, preposition: none}}, {recipient: $phrase}, {attribute: $phrase}, {patient: {extends: $phrase, placement: after_subject}}, {patient: {extends: $phrase, placement: before_verb}}]}
  - {in: clause, if: {relation: iobj, head: {verb.object_case: [dative, genitive], not: {has: {relation: obj}}}}, try: [{patient: $phrase}, {recipient: $phrase}]}
  - {in: clause, if: {relation: iobj}, try: [{recipient: $phrase}, {recipient: {extends: $phrase, preposition: none, case: dative}}, {patient: $phrase}, {recipient: {extends: $phrase, placement: before_verb}}]}
  - {in: clause, if: {relation: "xcomp:pred", marker: true, head: {lemma: sein}}, try: [{attribute: $phrase}, {$role: $phrase, verb: sein}]}
  - {in: clause, if: {relation: "xcomp:pred"}, try: {attribute: $phrase}}
  - {in: clause, if: {relation: xcomp, all: [clausal, middle], side: before}, try: [{content: $phrase}, {content: {extends: $phrase, placement: before_verb}}]}
  - {in: clause, if: {relation: [xcomp, ccomp], is: clausal}, try: [{content: $phrase}, {adjunct: $phrase}]}
  - {in: clause, if: {relation: "obl:agent", is: extraposed}, try: {agent: {extends: $phrase, placement: postfield}}}
  - {in: clause, if: {relation: "obl:agent"}, try: [{agent: $phrase}, {agent: {extends: $phrase, placement: after_subject}}, {agent: {extends: $phrase, placement: before_verb}}, {adjunct: $phrase}]}
  - {in: clause, if: {relation: obl, marker: von, head: passive, not: [temporal, {upos: NUM}, {head: {has: {relation: "obl:agent"}}}, {earlier: {marker: von}}]}, try: [{agent: $phrase}, {agent: {extends: $phrase, placement: after_subject}}, {agent: {extends: $phrase, placement: before_verb}}, {adjunct: $phrase}]}
  - {in: clause, if: {all: [circumstance, extraposed, clausal]}, try: [{$role: $phrase}, {content: $phrase}]}
  - {in: clause, if: {all: [circumstance, extraposed]}, try: [{$role: {extends: $phrase, placement: postfield}}, {$role: $phrase}]}
  - {in: clause, if: {all: [circumstance, before_subject, adverb]}, try: [{modifier: {extends: $phrase, placement: after_verb}}, {adjunct: {extends: $phrase, placement: after_verb}}, {modifier: $phrase}]}
  - {in: clause, if: {all: [circumstance, before_subject]}, try: [{$role: {extends: $phrase, placement: after_verb}}, {$role: $phrase}]}
  - in: clause
    if: {all: [circumstance, before_object, adverb]}
    try: [{modifier: {extends: $phrase, placement: after_subject}}, {adjunct: {extends: $phrase, placement: after_subject}}, {connective: $phrase}, {modifier: $phrase}]
  - {in: clause, if: {all: [circumstance, before_object]}, try: [{$role: {extends: $phrase, placement: after_subject}}, {$role: $phrase}]}
  - {in: clause, if: {all: [circumstance, selected], not: {later: {all: [middle, circumstance]}}}, try: [{patient: $phrase}, {$role: $phrase}, {$role: {extends: $phrase, placement: before_verb}}]}
  - {in: clause, if: {all: [circumstance, after_complement]}, try: [{$role: {extends: $phrase, placement: before_verb}}, {$role: $phrase}]}
  - in: clause
    if: {all: [circumstance, adverb], not: [{adverb.kind: [time, place]}, {earlier: {all: [middle, circumstance], not: [adverb, temporal]}}]}
    try: [{modifier: $phrase}, {$role: $phrase}, {modifier: {extends: $phrase, placement: after_subject}}, {connective: $phrase}, {adjunct: {extends: $phrase, placement: before_verb}}]
  - in: clause
    if: circumstance
    try: [{$role: $phrase}, {modifier: $phrase}, {$role: {extends: $phrase, placement: after_subject}}, {adjunct: {extends: $phrase, placement: before_verb}}]

  - {in: np, if: {relation: "nmod:title"}, try: {title: $phrase}}
  - {in: np, if: {relation: "dep:label"}, try: [{classifier: $phrase}, {apposition: $phrase}]}
  - {in: np, if: {relation: "det:poss", match: Ihr, initial: false}, try: {possessor: {pronoun: Sie}}}
  - {in: np, if: {relation: "det:poss", form: ihr}, try: [{possessor: {pronoun: sie}}, {determiner: ihr}]}
  - {in: np, if: {relation: "det:poss"}, try: [{possessor: {pronoun: $lower|possessors}}, {determiner: $lower}]}
  - {in: np, if: {form: [dessen, deren], not: wh_word}, try: {determiner: $lower}}
  - {in: np, if: {relation: det, lemma: der}, try: [{definite: true}, {determiner: der}]}
  - {in: np, if: {relation: det, Graded: "Yes"}, try: [{determiner: $lower}, {determiner: $lower, countable: false}, {determiner: $lemma}]}
  - {in: np, if: {relation: det, form: [ein, eine, einen, einem, einer, eines]}, try: [{definite: false}, {definite: false, countable: true}, {determiner: ein}]}
  - {in: np, if: {relation: det, form: [all, viel, wenig], later: {relation: det}}, try: {quantifier: $lower|determiners}}
  - {in: np, if: {relation: det, Ending: "Yes"}, try: [{determiner: $lower|determiners}, {describer: $lower, determiner: none}]}
  - {in: np, if: {relation: det}, try: [{determiner: $form}, {determiner: $lemma}, {describer: $lemma}, {limiter: $form}]}
  - {in: np, if: {any: [{relation: "nmod:poss"}, {relation: nmod, marker: false, Case: Gen}], upos: PROPN, side: before}, try: [{possessor: {extends: $phrase, case: genitive}}, {possessor: $phrase}]}
  - {in: np, if: {relation: nmod, side: after, marker: false, upos: PROPN, not: determined}, try: [{qualifier: {extends: $phrase, case: genitive}}, {apposition: $phrase}, {qualifier: $phrase}]}
  - {in: np, if: {relation: nmod, side: after, marker: false, is: determined, adjacent: true, not: {head: {has: {relation: ["det:poss", "nmod:poss"]}}}, head: {upos: NOUN}}, try: [{possessor: $phrase}, {qualifier: $phrase}, {apposition: $phrase}]}
  - {in: np, if: {relation: amod, side: before, list: false, any: [{NumType: Ord}, {match: '\d+\.|erst|zweit|dritt'}]}, try: [{ordinal: $ordinal, digits: true}, {ordinal: $lower|ordinals}, {describer: $phrase}]}
  - {in: np, if: {relation: amod, side: before, later: {relation: nummod}}, try: [{postdeterminer: $form}, {describer: $phrase}]}
  - {in: np, if: {relation: [amod, acl], side: before}, try: [{describer: $phrase}, {qualifier: $phrase}]}
  - {in: [np, ap], if: {side: after, relation: [acl, xcomp, ccomp, advcl, nmod, obl], detached: true, not: {is: comparand, head: {upos: [ADJ, ADV]}}}, try: [{qualifier: {extends: $phrase, placement: postfield}}, {qualifier: $phrase}]}
  - {in: [np, ap], if: {relation: [acl, xcomp, ccomp], side: after, is: clausal}, try: [{qualifier: $phrase}, {qualifier: {extends: $phrase, placement: before_verb}}]}
  - {in: ap, if: {is: comparand, detached: true, marker: als}, try: [{than: {extends: $phrase, placement: postfield}}, {than: $phrase}]}
  - {in: ap, if: {is: comparand, detached: true}, try: [{than: {extends: $phrase, placement: postfield}, degree: equative}, {qualifier: {extends: $phrase, placement: postfield}}]}
  - {in: np, if: {relation: advmod, side: before, later: {relation: [det, case]}}, try: {limiter: $form}}
  - {in: np, if: {relation: cc, side: before}, try: {limiter: $form}}
  - {in: ap, if: {is: comparand, marker: wie}, try: [{than: $phrase, degree: equative}, {qualifier: $phrase}]}
  - {in: ap, if: {form: so, later: {marker: wie}, side: before}, try: [{}, {modifier: $phrase}]}
  - {in: ap, if: {form: wie, side: before, head: asked_degree}, try: {}}
  - {in: ap, if: {side: before, is: nominal, marker: false, not: {relation: iobj}}, try: [{modifier: $phrase}, {qualifier: $phrase}]}
  - {in: ap, if: {side: before, relation: [obl, obj, iobj, nmod, advcl]}, try: [{qualifier: $phrase}, {modifier: $phrase}]}

features:
  - {if: {previous: '"', next: '"', quoted: false, list: false}, try: [{quote_head: true}, {}]}

  - {in: clause, if: {list: false, is: subjunctive_1}, try: [{form: subjunctive}, {}]}
  - {in: clause, if: {list: false, is: subjunctive_2}, try: [{tense: conditional}, {tense: conditional, style: short}, {tense: past}]}
  - {in: clause, if: {list: false, any: [{Tense: Past, VerbForm: Fin}, {has: {is: finite_auxiliary, Tense: Past}}], not: subjunctive_2}, try: [{tense: past}, {tense: conditional}, {}]}
  - {in: clause, if: {list: false, is: finite, not: [{Tense: Past, VerbForm: Fin}, {has: {is: finite_auxiliary, Tense: Past}}]}, try: [{}, {form: subjunctive}, {tense: past}]}
  - {in: clause, if: {list: false, any: [{Zu: "Yes"}, {has: {relation: "mark:zu"}}], not: finite}, try: [{form: infinitive}, {}]}
  - {in: clause, if: {list: false, VerbForm: Inf, relation: xcomp, not: [finite, {Zu: "Yes"}]}, try: [{form: bare}, {form: infinitive}]}
  - {in: clause, if: {list: false, VerbForm: Part, not: {has: {relation: aux}}}, try: [{form: participle}, {}]}
  - {in: clause, if: {list: false, has: {relation: aux, Copy: "Yes"}}, try: [{shared_auxiliary: true}, {}]}
  - {in: clause, if: {has: {relation: "mark:dass"}, marker: false, member: false}, try: [{}, {preposition: dass}]}
  - {in: clause, if: {relation: [xcomp, ccomp, csubj], member: false, side: after, not: {before: [",", ":", '"']}}, try: [{}, {comma: false}]}
  - {in: clause, if: {marker: ob, list: false}, try: [{mood: interrogative}, {}]}
  - {in: clause, if: {is: finite, marker: false, member: false, relation: [ccomp, advcl, acl, parataxis, csubj, appos], not: {Order: Final}}, try: [{preposition: none}, {}]}
  - {in: clause, if: {marker: false, member: false, relation: [xcomp, acl, advcl, ccomp], not: finite}, try: [{}, {preposition: none}]}

  - {in: np, if: {list: false, upos: NOUN, noun.gender: true}, try: [{}, {gender: masculine}, {gender: feminine}, {gender: neuter}]}
  - {in: np, if: {list: false, Gender: Fem, not: [{upos: DATE}, {upos: NOUN, noun.gender: true}, weak_pronoun, wh_word]}, try: [{gender: feminine}, {gender: masculine}, {gender: neuter}]}
  - {in: np, if: {list: false, Gender: Neut, not: [{upos: DATE}, {upos: NOUN, noun.gender: true}, weak_pronoun, wh_word]}, try: [{gender: neuter}, {gender: masculine}, {gender: feminine}]}
  - {in: np, if: {list: false, not: [{upos: DATE}, {Gender: [Fem, Neut]}, {upos: NOUN, noun.gender: true}, weak_pronoun, wh_word]}, try: [{gender: masculine}, {gender: feminine}, {gender: neuter}]}
  - {in: np, if: {list: false, upos: [DET, PRON, ADJ], Number: Plur, not: [{form: [das, dies], Ending: false}, weak_pronoun, wh_word]}, try: [{number: plural}, {}]}
  - {in: np, if: {list: false, upos: NOUN, Number: Plur, has: {relation: nummod}}, try: [{}, {number: plural}]}
  - {in: np, if: {upos: PRON, form: [es, ihn, ihm, sie, ihr, ihnen], marker: true}, try: [{}, {human: true}]}
  - {in: np, if: {list: false, upos: NOUN, Case: [Gen, Dat], not: [{Number: Plur}, {Gender: Fem}]}, try: [{}, {style: long}, {style: short}]}
  - {in: ap, if: {side: after, upos: [ADV, ADP], marker: false, not: {head: clausal}}, try: [{preposition: none}, {}]}
  - {in: ap, if: {side: before, upos: ADV, marker: false, relation: [obl, nmod]}, try: [{preposition: none}, {}]}
  - {in: np, if: {list: false, noun.measure: true, Number: Plur, has: {relation: nummod}}, try: [{}, {countable: true}]}
  - {in: np, if: {list: false, has: {relation: appos, before: [–, —, "-"]}}, try: [{punctuation: "--"}, {}]}
  - {in: np, if: {list: false, has: {relation: appos, before: ":"}}, try: [{punctuation: ":"}, {}]}
  - {in: clause, if: {list: false, has: {contains: {lemma: welcher, Extracted: "Yes"}, not: clausal}}, try: [{relative: welcher}, {}]}
  - {if: {before: ":", member: true}, try: [{}, {heading: true}, {sentence: true}]}
  - {in: np, if: {list: false, upos: NOUN, Number: Sing, has: {relation: det, match: '(?i).*(?:viel|wenig|weniger|mehr|genug)'}}, try: [{countable: false}, {}]}
  # A genitive has no preposition.
  - {in: np, if: {relation: nmod, marker: false, member: false, Case: Gen, head: nominal}, try: [{}, {case: genitive}, {preposition: none}]}
  - {in: np, if: {member: false, Case: Acc, not: [subject, {upos: DATE}]}, try: [{}, {case: accusative}, {case: dative}]}
  - {in: np, if: {member: false, Case: Dat, not: [subject, {upos: DATE}]}, try: [{}, {case: dative}, {case: accusative}]}
  - {in: np, if: {member: false, Case: Gen, not: [subject, {upos: DATE}]}, try: [{}, {case: genitive}, {case: dative}]}
  - {in: np, if: {member: false, not: [subject, {upos: DATE}, {Case: [Acc, Dat, Gen]}]}, try: [{}, {case: nominative}, {case: accusative}, {case: dative}]}
  - {in: np, if: {member: true, marker: false, list: false, coordination: {marker: true}}, try: [{}, {preposition: none}]}

roles:
  - {if: {form: [wann]}, try: time}
  - {if: {form: [warum]}, try: reason}
  - {if: {form: [wo]}, try: location}
  - {if: {form: [wohin]}, try: destination}
  - {if: {form: [woher]}, try: source}
  - {if: {is: temporal, marker: [für, lang, über]}, try: duration}
  - {if: [{is: temporal, not: {marker: [mit, für, als, wie]}}, {marker: [seit, während, ab, nachdem, bevor, sobald, später, früher, zuvor]}, {marker: bis, is: clausal}, {marker: als, is: clausal, not: subjunctive_2}, {marker: nach, not: {upos: PROPN}}], try: time}
  - {if: {marker: wenn}, try: condition}
  - {if: {is: finite, marker: false, relation: advcl, not: [{Order: Final}, {has: fronted}]}, try: condition}
  - {if: {marker: als, is: subjunctive_2}, try: comparison}
  - {if: {is: clausal, has: {form: was}}, try: result}
  - {if: [{marker: [da, denn, aufgrund, wegen, dank, infolge]}], try: reason}
  - {if: {marker: um, is: clausal}, try: purpose}
  - {if: {marker: um, any: [{upos: NUM}, {has: {relation: nummod}}]}, try: extent}
  - {if: [{marker: [in, an, auf, unter, hinter, vor], Case: Acc}, {marker: nach, upos: PROPN}, {marker: [zu, bis, bis zu], head: {verb.motion: true}}], try: destination}
  - {if: {marker: [in, an, auf, unter, hinter, vor, bei, neben, zwischen, innerhalb, außerhalb], not: [{Case: Acc}, clausal]}, try: location}
  - {if: {marker: aus, noun.reason_preposition: aus}, try: reason}
  - {if: {marker: aus}, try: source}
  - {if: {marker: mit, any: [{upos: [PROPN, PRON]}, {noun.human: true}]}, try: accompaniment}
  - {if: {marker: mit}, try: instrument}
  - {if: {marker: [durch, indem]}, try: means}
  - {if: {marker: für, any: [{upos: [PROPN, PRON]}, {noun.human: true}]}, try: beneficiary}
  - {if: {marker: als, not: clausal}, try: perspective}
  # The lexicon's other roles for these prepositions are rarer than a circumstance with no role.
  - {if: {marker: [in, bei, mit, neben, durch]}, try: adjunct}
