resource: analysis
# The English function words and constructions. The common grammar has the general rules.

tables:
  months: {january: 1, february: 2, march: 3, april: 4, may: 5, june: 6, july: 7, august: 8,
    september: 9, october: 10, november: 11, december: 12}
  pronouns: {i: I, me: I, my: I, us: we, our: we, your: you, him: he, his: he, her: she, its: it,
    them: they, their: they}
  modals: {can: can, ca: can, could: could, may: may, might: might, must: must, shall: shall,
    should: should, would: would, "'d": would, ought: ought}
  scales: {thousand: 1000, million: 1000000, billion: 1000000000, trillion: 1000000000000}
  currencies: {$: USD, €: EUR, £: GBP, ¥: JPY}

conditions:
  auxiliary: {relation: aux}
  medial: {side: before, relation: [advmod, obl, advcl, nmod, parataxis, discourse], earlier: subject, not: [negation, wh_word, {contains: wh_word, not: clausal}]}
  bare_report: {upos: VERB, verb.reports: true, has: subject, not: {has: {relation: [obj, ccomp, xcomp, mark]}}}
  free_relative_word: {form: [whoever, whatever, whichever, wherever]}
  month: {match: 'January|February|March|April|May|June|July|August|September|October|November|December', not: {upos: [AUX, VERB]}}
  temporal: [year, {upos: DATE}, month, {noun.time_preposition: true}, {noun.period: true}, {noun.deictic: true}, {name.temporal: true}, {match: '\d{4}s'}]
  coordinator: {form: [and, or, but, nor]}
  negation: {form: [not, "n't"]}
  comparand: {marker: [than, as], side: after, head: [{Degree: Cmp}, {has: {form: [more, less, as]}}]}
  wh_word: [{form: [who, whom, whose, which, what, where, when, why, how, how many, how much], not: {relation: mark}}, {form: that, upos: PRON, side: before, head: {relation: "acl:relcl"}}]
  in_relative: [{head: {relation: "acl:relcl"}}, {head: {head: {relation: "acl:relcl"}, not: clausal}}]
  ing_form: {match: '.*ing', not: [{VerbForm: [Fin, Inf]}]}
  past_participle: {VerbForm: Part, Tense: Past}
  has_auxiliary: {has: {relation: aux}}
  finite: [{VerbForm: Fin}, {has: {relation: aux, not: {form: [be, being, having, been]}}, not: {has: {relation: "mark:to"}}}]

rewrites:
  - {if: {relation: case, form: ["'s", "'"]}, as: "case:possessive"}
  - {if: {relation: [mark, aux], form: to, not: {head: {is: ing_form, not: has_auxiliary}}}, as: "mark:to"}
  - {if: {relation: mark, form: that, not: {earlier: {relation: mark}}}, as: "mark:that"}
  - {if: {relation: advmod, form: [when, where, whenever, once], side: before, head: {relation: advcl}}, as: mark}
  - {if: {relation: advmod, form: even, next: [if, though, when]}, as: mark}
  - {if: {relation: [advmod, case], form: [ago, later, earlier], side: after, head: {noun.period: true}}, as: case}
  - {if: {relation: [obl, nmod], marker: false, side: before, head: {form: ago}}, do: promote, as: case}
  - {if: {relation: xcomp, has: {relation: "mark:to"}, head: {lemma: [have, ought], not: {has: {relation: obj}}, VerbForm: Fin}}, do: promote, as: "aux:modal"}
  - {if: {upos: NUM, side: before, head: {form: [thousand, million, billion, trillion]}}, do: merge, set: {upos: NUM, Scale: "Yes"}}
  - {if: {form: [thousand, million, billion, trillion], side: after, head: {upos: NUM}}, do: merge, set: {Scale: "Yes"}}
  - {if: {form: how, head: {form: [many, much], relation: amod}}, do: merge, as: nummod, set: {upos: NUM}}
  - {if: {form: [$, €, £, ¥, "%"], head: {upos: NUM}, not: {has: {}}}, as: "compound:unit"}
  - {if: {upos: NUM, head: {form: [$, €, £, ¥, "%", percent]}}, do: promote, as: "compound:unit"}
  - {if: {relation: [advmod, amod, det], form: [more, less, at, up, a], next: [than, least, most, to, few, little], head: {form: [than, least, most, to, few, little]}}, do: merge, set: {lemma: $form}}
  - {if: {relation: [compound, amod], upos: [ADV, ADJ], head: {relation: advmod}, side: before, not: {has: {}}}, as: advmod}
  - {if: {relation: det, form: a, later: {form: [few, little], relation: amod}}, do: lower, take: {form: [few, little]}}
  - {if: {relation: det, form: a, head: {form: [few, little]}}, do: merge, set: {lemma: $form}}
  - {if: {relation: case, form: at, head: {form: [least, most]}}, do: merge, set: {lemma: $form, upos: ADV, Degree: Pos}, as: advmod}
  - {if: {relation: advmod, side: before, head: {upos: [NOUN, PROPN]}, later: {relation: nummod}, not: {later: {relation: [det, case]}}}, do: lower, take: {relation: nummod}}
  - {if: {relation: flat, has: {relation: det}}, as: appos}
  - {if: {relation: amod, upos: VERB, side: after}, as: acl}
  - {if: {relation: nmod, marker: false, side: before, head: {upos: [NOUN, PROPN]}, not: {relation: "nmod:poss"}}, as: compound}
  - {if: {upos: ADP, relation: [obl, advmod, compound], side: after, head: clausal, not: {has: {}}}, as: "compound:prt"}
  - {if: {relation: advmod, side: before, head: {relation: det, side: before}}, do: lift}
  - {if: {relation: "xcomp:pred", upos: NOUN, head: {has: {relation: expl, form: there}, not: {has: subject}}}, as: nsubj}
  # A fronted participle is an attribute: "Attached are the files".
  - if: {relation: aux, lemma: be, side: after, head: {upos: VERB}, later: subject, not: {stop: "?"}}
    do: promote
    as: "xcomp:pred"
    set: {upos: VERB}
    take: [subject, {relation: [cc, mark, discourse, conj, advcl, parataxis]}]
  - {if: {relation: "nsubj:pass", side: after, head: {lemma: be}}, as: nsubj}
  # A free relative is a clause with `ask`: "what we need".
  - {if: {relation: "acl:relcl", head: {form: what}, not: {has: subject}}, do: promote, as: nsubj, take: {relation: case}, set: {FreeRelative: "Yes"}}
  - {if: {relation: "acl:relcl", head: {form: what}}, do: promote, as: obj, take: {relation: case}, set: {FreeRelative: "Yes"}}
  - {if: {relation: ccomp, side: before, is: bare_report, earlier: subject}, as: parataxis}
  # A medial reporting clause is an adjunct of what it reports: "Prices, he said, rose".
  - if: {relation: ccomp, side: before, head: {relation: root, next: ",", verb.reports: true, not: {has: {side: after}}}}
    do: promote
    as: parataxis
    take: []

heads:
  - {if: {list: true, lemma: and}, try: {and: $members}}
  - {if: {list: true, lemma: or}, try: {or: $members}}
  - {if: {list: true, lemma: but}, try: {but: $members}}
  - {if: {list: true, lemma: nor}, try: {neither: $members}}
  - {if: {list: true}, try: {sequence: $members}}
  - {if: {Copy: "Yes"}, try: {id: $lower}}
  - {if: {is: wh_word, any: in_relative}, extract: gap, try: {}}
  - {if: {is: wh_word, form: [who, whom]}, extract: ask, try: [{}, {human: true}]}
  - {if: {upos: NUM, has: {relation: "compound:unit"}, any: [{has: {relation: det, form: the}}]}, try: {value: $number}}
  - {if: {upos: VERB, relation: "xcomp:pred", side: before}, try: {past_participle: $lemma}}
  - {if: {form: [etc, etc.]}, try: {adverb: $form}}
  - {if: {upos: NUM, is: [{all: [subject, digits]}], not: [year, {Scale: "Yes"}, {has: {relation: compound}}]}, try: [{count: $number, digits: true}, {value: $number}, {name: $name}]}
  - {if: {Scale: "Yes"}, try: [{value: $number, notation: compact}, {name: $name}]}
  - {if: {is: wh_word, not: {has: {not: {relation: case}}}}, extract: ask, try: [{}, {human: false}]}
  - {if: {upos: NOUN, side: before, has: {relation: det, form: [what, which]}, not: in_relative}, extract: ask, try: {noun: $lemma}}
  - {if: {lemma: be, has: {relation: expl, form: there}}, category: clause, try: [{}, {verb: be}]}
  - {if: {upos: PRON}, try: {pronoun: $lower|pronouns}}
  - {if: {upos: VERB, has: {relation: det}, is: ing_form}, try: {noun: $form}}
  - {if: {upos: VERB, relation: [amod, compound], is: ing_form}, try: [{present_participle: $lemma}, {adjective: $form}]}
  - {if: {upos: VERB, relation: [amod, compound]}, try: [{past_participle: $lemma}, {adjective: $form}]}
  - {if: {form: [many, much, most, some, all, several, few, more, both, none, each], relation: [nsubj, obj, obl, nmod], not: {has: {relation: det}}}, try: [{pronoun: $lower}, {adverb: $lower}]}

dependents:
  - {in: clause, if: {relation: aux, lemma: be, later: {relation: "aux:pass", form: getting}}, try: {progressive: true}}
  - {in: clause, if: {relation: advmod, side: before, later: {relation: mark, adjacent: false}, next: [because, as, when, after, before, if, until, since], not: {has: {}}}, try: [{limiter: $lower}, {connective: $phrase}]}
  - {in: clause, if: {relation: aux, form: "'d", head: past_participle, not: {later: auxiliary}}, try: [{perfect: true, tense: past}, {modal: would}]}
  - {in: clause, if: {relation: advmod, side: before, initial: false, head: {member: true, not: {has: [subject, auxiliary]}}, not: [negation, wh_word, {next: ","}, {form: never}]}, try: [{modifier: $phrase}, {connective: $phrase}, {$role: $phrase, front: $role}]}
  - {in: clause, if: {relation: "xcomp:pred", is: free_relative_word, side: before}, try: {attribute: {extends: $phrase, comma: false}, front: attribute, preposition: none}}
  - {in: clause, if: {relation: "xcomp:pred", side: before, later: {is: subject, side: after}, not: [{contains: wh_word}, {stop: "?"}]}, try: [{attribute: $phrase, front: attribute}, {attribute: $phrase}]}
  - {in: clause, if: {relation: "aux:pass", lemma: get}, try: {get_passive: true}}
  - {in: clause, if: {relation: ccomp, quoted: true, side: after, head: {next: ":"}}, try: {content: $phrase, punctuation: ":"}}
  - {in: clause, if: {relation: parataxis, is: bare_report, side: before, earlier: subject}, try: {adjunct: {extends: $phrase, preposition: none, comma: true, placement: after_subject}}}
  - {in: clause, if: {relation: parataxis, is: bare_report, side: after}, try: [{adjunct: {extends: $phrase, preposition: none}}, {adjunct: {extends: $phrase, preposition: none, placement: after_verb}}]}
  - in: clause
    if: {is: medial, relation: [advmod, discourse], later: [auxiliary, {relation: "xcomp:pred", head: {lemma: be}}], not: [{earlier: auxiliary}, {adverb.outscopes: true, later: negation}]}
    try: [{modifier: {extends: $phrase, placement: after_subject}}, {modifier: $phrase}, {connective: $phrase}]
  - in: clause
    if: {is: medial, not: [{relation: [advmod, discourse]}, {earlier: auxiliary}]}
    try: [{$role: {extends: $phrase, placement: after_subject, comma: true}}, {$role: {extends: $phrase, placement: after_subject}}, {modifier: $phrase}, {$role: $phrase, front: $role}]
  - in: clause
    if: {is: medial, not: {relation: [advmod, discourse]}}
    try: [{$role: {extends: $phrase, placement: after_auxiliary}}, {$role: {extends: $phrase, placement: before_verb}}, {modifier: $phrase}]
  - in: clause
    if: {relation: advmod, side: before, earlier: [auxiliary, subject, {relation: mark}], not: [negation, wh_word, {form: never}]}
    try: [{modifier: $phrase}, {modifier: {extends: $phrase, placement: before_verb}}, {modifier: {extends: $phrase, placement: after_auxiliary}}, {connective: $phrase}, {$role: $phrase}, {$role: $phrase, front: $role}]
  - in: clause
    if: {relation: advmod, side: after, later: {relation: [xcomp, obj, ccomp]}, not: [negation, wh_word]}
    try: [{modifier: $phrase}, {modifier: {extends: $phrase, placement: after_verb}}, {$role: $phrase}]
  - {in: clause, if: {relation: obl, side: after, later: {relation: obj}, not: {marker: [to, by]}}, try: [{$role: {extends: $phrase, placement: after_verb}}, {$role: $phrase}, {patient: $phrase}]}
  - {in: np, if: {relation: advmod, side: before, earlier: {relation: case}}, try: [{modifier: $phrase}, {limiter: $form}, {describer: $form}]}
  - {in: numeral, if: {relation: det, form: the}, try: {definite: true}}
  - {in: numeral, if: {relation: amod, side: before, earlier: {relation: det, form: the}}, try: {describer: $phrase}}
  - {in: clause, if: {relation: "xcomp:pred", has: {relation: "case:possessive"}}, try: {possessor: $phrase}}
  - {in: clause, if: {is: wh_word, form: [who, what], later: {relation: ccomp, not: {has: subject}}, not: in_relative}, try: [{ask: content.agent}, {agent: $phrase}]}
  - {in: np, if: {form: [how many, how much]}, try: {count: $phrase}}
  - {in: ap, if: {form: how, head: {relation: "xcomp:pred"}}, try: {}}
  - {if: {relation: "compound:unit", form: "%"}, try: {unit: percent}}
  - {if: {relation: "compound:unit", form: percent}, try: {unit: percent, style: long}}
  - {if: {relation: "compound:unit"}, try: {currency: $lower|currencies}}
  - {in: clause, if: {relation: expl, form: there}, try: {existential: true}}
  - {in: clause, if: {relation: expl, side: after}, try: {patient: it}}
  - {in: clause, if: {relation: expl}, try: [{}, {agent: it}]}
  - {in: clause, if: {relation: nsubj, head: {has: {relation: expl, form: there}}}, try: {theme: $phrase}}
  - {in: clause, if: {relation: nsubj, form: it, head: {verb.weather: true}}, try: [{}, {agent: $phrase}]}
  - {in: clause, if: {relation: csubj, side: after}, try: [{content: $phrase}, {adjunct: $phrase}]}
  - {in: clause, if: {relation: "aux:modal"}, try: [{modal: $lemma to}, {modal: $lemma}]}
  - {in: clause, if: {relation: "aux:pass", form: being, earlier: {relation: aux, lemma: be}}, try: {voice: passive}}
  - {in: clause, if: {relation: aux, form: [will, "'ll", wo]}, try: [{tense: future}, {modal: will}]}
  - {in: clause, if: {relation: aux}, try: {modal: $lower|modals}}
  - {in: clause, if: {relation: aux, lemma: have}, try: {perfect: true}}
  - {in: clause, if: {relation: aux, lemma: do}, try: [{}, {emphatic: true}]}
  - {in: clause, if: {relation: aux, head: past_participle, not: {later: {form: being}}}, try: [{voice: passive}, {perfect: true}]}
  - {in: clause, if: {relation: aux, not: {relation: "aux:pass"}}, try: [{progressive: true}, {perfect: true}]}
  - {in: clause, if: {relation: "compound:prt", earlier: {relation: obj, side: after}}, try: [{particle: $lower, particle_shift: true}, {adjunct: $phrase}]}
  - {in: clause, if: {relation: "compound:prt"}, try: [{particle: $lower}, {}, {adjunct: $phrase}]}
  - {in: numeral, if: {side: before, not: {earlier: {relation: case}}, later: {relation: case}}, try: {limiter: $form}}
  - {in: clause, if: {relation: obl, marker: by, side: after, not: temporal, head: [passive, {is: past_participle, not: has_auxiliary}]}, try: [{agent: $phrase}, {$role: $phrase}]}
  - {in: clause, if: {relation: obl, marker: to, side: after, any: [{upos: [PRON, PROPN]}, {noun.human: true}, {earlier: {relation: obj}}], head: [{verb.dative: true}, {verb.addressee: true}]}, try: [{recipient: $phrase}, {$role: $phrase}]}
  - {in: clause, if: {relation: advmod, form: never, side: before}, try: [{frequency: $phrase}, {modifier: $phrase}]}
  - {in: np, if: {relation: det, form: [a, an], later: {relation: nummod}}, try: [{determiner: a}, {definite: false}]}
  - {in: np, if: {relation: det, form: [what, which], head: {side: before}}, try: [{determiner: $lower}, {}]}
  - {in: np, if: {relation: amod, form: [many, several, few, much, most, more, a few, such], not: [{has: {}}, {head: determined}]}, try: [{determiner: $lower}, {describer: $phrase, determiner: none}]}
  - {in: np, if: {relation: "det:predet", form: such}, try: [{limiter: such}, {quantifier: such}]}
  - {in: ap, if: {relation: advmod, form: more, side: before, not: {has: {}}}, try: [{degree: comparative, inflected: false}, {modifier: more}]}
  - {in: ap, if: {relation: advmod, form: most, side: before, not: {has: {}}}, try: [{degree: superlative, inflected: false}, {modifier: most}]}
  - {in: ap, if: {relation: advmod, form: less, side: before, not: {has: {}}}, try: [{degree: comparative, polarity: negative}, {modifier: less}]}
  - {in: ap, if: {relation: advmod, form: as, side: before, later: comparand}, try: [{degree: equative}, {modifier: as}]}

features:
  - {if: {quoted: true, member: false, relation: appos}, try: [{}, {parentheses: true}]}
  - {if: {before: "'", after: "'", member: false}, try: [{quote: true, single_quotes: true}, {}]}
  - {if: {previous: '"', next: '"', list: false, quoted: false, not: {has: {quoted: true, side: before}}}, try: [{quote_head: true}, {}]}
  - {in: np, if: {list: false, quoted: false, not: {previous: '"', next: '"'}, has: {relation: [det, "nmod:poss", nummod], after: '"', not: {later: {quoted: true}}}}, try: [{quote_term: true}, {}]}
  - {if: {previous: "'", next: "'", list: false, marker: true}, try: [{quote: true, single_quotes: true}, {}]}
  - {in: clause, if: {list: false, relation: parataxis, is: finite, marker: false, member: false}, try: [{preposition: none}, {}]}
  - {in: clause, if: {list: false, all: [{has: {side: after, relation: nsubj}}, {has: {side: before, relation: [obl, advmod, ccomp, "xcomp:pred"], not: {contains: wh_word}}}], not: [{has: {relation: expl}}, {stop: "?"}]}, try: [{subject_last: true}, {}]}
  - {in: clause, if: {list: false, member: true, has: {relation: aux, Copy: "Yes"}}, try: [{shared_auxiliary: true}, {}]}
  - {in: clause, if: {member: true, has: subject, coordination: {lemma: but}, any: [{previous: but}, {before: but}]}, try: [{}, {comma: false}]}
  - {if: {is: subject, member: false, any: [{list: true}, {upos: NOUN, has: {relation: det, form: the}, noun.organization: true}, {noun.collective: true}, {upos: NOUN, noun.number: plural}, {upos: NUM}]}, try: [{}, {notional_number: plural}, {notional_number: singular}]}
  - {in: clause, if: {FreeRelative: "Yes", list: false, has: {form: what, relation: obj}}, try: [{}, {strand: true}]}
  - {if: {upos: DATE, has: {relation: det}}, try: [{}, {style: long}]}
  - {in: clause, if: {list: false, relation: "acl:relcl", not: [{has: {side: before, contains: wh_word}}, {coordination: {has: {side: before, contains: wh_word}}}]}, try: [{gap: patient, relative: zero}, {gap: time, relative: zero}, {gap: content.patient, relative: zero}, {gap: content.agent, relative: zero}, {}]}
  - {in: clause, if: {list: false, stop: "!", has: {relation: "xcomp:pred", has: {form: how}}}, try: {exclaim: attribute}}
  - {in: clause, if: {list: false, has: {relation: "xcomp:pred", has: {form: how}}, not: {stop: "!"}}, try: {ask: attribute}}
  - {in: clause, if: {list: false, coordination: {has: {relation: "mark:to"}}, VerbForm: Inf}, try: [{}, {form: infinitive}, {form: bare}]}
  - in: clause
    if: {list: false, any: [{VerbForm: Fin, Tense: Past}, {has: {relation: aux, form: [was, were, had, did, got]}}]}
    try: [{tense: past}, {}]
  - {in: clause, if: {list: false, upos: VERB, not: [has_auxiliary, ing_form]}, try: [{}, {tense: past}]}
  - {in: clause, if: {list: false, is: past_participle, not: has_auxiliary, has: {relation: nsubj}}, try: [{tense: past}, {}]}
  - {in: clause, if: {list: false, is: past_participle, not: [has_auxiliary, {has: {relation: nsubj}}]}, try: [{form: participle}, {form: participle, voice: passive}, {tense: past}]}
  - {in: clause, if: {list: false, any: [{is: ing_form, not: has_auxiliary}, {has: {relation: aux, form: [being, having]}, not: finite}]}, try: [{form: gerund}, {}]}
  - {in: clause, if: {list: false, has: {relation: "mark:to"}, not: {has: {relation: "aux:modal"}}}, try: [{form: infinitive}, {}]}
  - {in: clause, if: {list: false, relation: root, not: {has: [subject, {relation: expl}]}, member: false}, try: [{mood: imperative}, {}]}
  - {in: clause, if: {list: false, relation: [ccomp, csubj, advcl], has: subject, not: has_auxiliary}, try: [{}, {form: subjunctive}]}
  - {in: clause, if: {list: false, relation: [ccomp, csubj], is: finite, marker: false, not: [{has: {relation: "mark:that"}}, {quoted: true}]}, try: [{}, {preposition: none}]}
  - {in: clause, if: {list: false, has: {relation: "mark:that"}, marker: false}, try: [{}, {preposition: that}]}
  - {in: clause, if: {list: false, relation: [advcl, acl], marker: false, member: false}, try: [{}, {preposition: none}]}
  - {in: clause, if: {list: false, any: [{match: "'.*"}, {has: {relation: [aux, advmod], match: "n?'.*"}}]}, try: {contract: true}}
  - {in: clause, if: {list: false, any: [{has: {relation: aux}}, {lemma: be}], not: {relation: root}}, try: [{}, {contract: false}]}
  - {in: clause, if: {list: false, has: {relation: expl, form: there}, head: {has: {match: "n?'.*"}}}, try: [{contract: false}, {}]}
  - {in: clause, if: {list: false, has: {form: that, is: wh_word}}, try: {relative: that}}
  - {in: clause, if: {list: false, relation: "acl:relcl", has: {form: [who, whom, which]}}, try: {relative: wh}}
  - {in: clause, if: {list: false, has: {is: wh_word, has: {relation: case, side: after}}}, try: {strand: true}}
  - {in: clause, if: {list: false, has: {relation: "obl", marker: by}, is: passive}, try: [{}, {agent_first: true}]}
  - {in: np, if: {list: false, has: {relation: "acl:relcl", contains: {form: [who, whom]}}}, try: [{}, {human: true}]}
  - {in: np, if: {list: false, has: {relation: "acl:relcl", contains: {form: which}}}, try: [{}, {human: false}]}
  - {in: np, if: {list: false, has: {relation: amod, is: digits}}, try: [{}, {digits: true}]}
  - {if: {list: true}, try: [{}, {serial_comma: true}]}

roles:
  - {if: {form: [here, there], marker: false}, try: location}
  - {if: {match: '\d\d?:\d\d.*|\d{4}-\d\d-\d\d', marker: [at, "on"]}, try: time}
  - {if: {is: temporal, marker: [for, throughout]}, try: duration}
  - {if: [{is: temporal, not: {marker: [to, from, with, of, about, as]}}, {marker: [after, before, during, until, since, when, once, ago]}, {form: [when]}], try: time}
  - {if: [{marker: [in, at, "on", near, under, above, below, behind, inside, outside, within, between, among, across, around], not: clausal}, {form: where}], try: location}
  - {if: {marker: [into, onto, to], not: clausal}, try: destination}
  - {if: {marker: with, any: [{upos: [PROPN, PRON]}, {noun.human: true}]}, try: accompaniment}
  - {if: {marker: by, upos: NUM}, try: extent}
  - {if: {marker: for, not: [{upos: [PROPN, PRON]}, {noun.human: true}]}, try: purpose}
  - {if: {marker: as, not: clausal}, try: perspective}
  - {if: [{marker: [due to, as, thanks to]}, {form: why}], try: reason}
  - {if: {marker: [though, even though]}, try: concession}
  - {if: {marker: [unless]}, try: condition}
  - {if: {form: how}, try: manner}
  - {if: {has: {relation: "mark:to"}}, try: purpose}
  - {if: {is: clausal, marker: false}, try: co_event}
