resource: analysis
# The French function words and constructions. The common grammar has the general rules.

parser_model: fr_core_news_sm
decimal_mark: ","

tables:
  months: {janvier: 1, février: 2, mars: 3, avril: 4, mai: 5, juin: 6, juillet: 7, août: 8,
    septembre: 9, octobre: 10, novembre: 11, décembre: 12}
  pronouns: {"j'": je, me: je, "m'": je, moi: je, te: tu, "t'": tu, toi: tu, le: il, "l'": il, la: elle,
    les: ils, lui: il, leur: ils, eux: ils, "c'": ce, -il: il, -t-il: il, -elle: elle, -t-elle: elle,
    -ils: ils, -elles: elles, -je: je, -tu: tu, -nous: nous, -vous: vous, -on: "on", -t-on: "on",
    -ce: ce, -moi: je, -le: il, "l'on": "on", ca: ça}
  determiners: {certain: certains, certaine: certains, certains: certains, certaines: certains,
    plusieurs: plusieurs, quelques: quelques, différentes: différents, diverses: divers}
  possessors: {mon: je, ma: je, mes: je, ton: tu, ta: tu, tes: tu, son: il, sa: il, ses: il,
    notre: nous, nos: nous, votre: vous, vos: vous, leur: ils, leurs: ils}
  currencies: {$: USD, €: EUR, £: GBP}

conditions:
  month: {form: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]}
  determined: {has: [{relation: [det, nummod]}, {relation: case, Definite: Def}]}
  coordinator: {form: [et, ou, mais, ni]}
  negation: {form: pas}
  comparand: {marker: [que], side: after}
  wh_word: [{PronType: [Rel, Int], upos: [PRON, ADV]}, {not: {relation: case}, form: [qui, dont, où, quoi, pourquoi, comment, lequel, laquelle, lesquels, lesquelles]}, {form: [que, "qu'"], upos: PRON}]
  in_relative: [{head: {relation: "acl:relcl"}}, {head: {head: {relation: "acl:relcl"}}}]
  clitic: {upos: PRON, side: before, marker: false, not: [subject, wh_word]}
  past_participle: {VerbForm: Part, Tense: Past}
  circumstance: {relation: [obl, advmod, advcl, parataxis], not: [negation, wh_word, clitic, {form: [ne, "n'"]}]}
  auxiliary: {relation: aux}

rewrites:
  # A marker has its dictionary form, without elision or contraction.
  - {if: {relation: [case, mark]}, replace: {"(?i)(?<=d|u)(?<!jusqu)'$": e, "(?i)^s'$": si, "(?i)^a$": à}}
  - {if: {relation: case, match: "(?i)(.* |jusqu')?(aux?|du|des)"}, set: {Definite: Def}, replace: {"(?i)aux?$": à, "(?i)(du|des)$": de}}
  - {if: {relation: conj, is: clausal, has: {relation: mark, form: car}}, as: advcl}
  - {if: {relation: mark, form: que, earlier: {relation: advmod}, previous: [peut-être, plutôt]}, do: lower, take: {form: [peut-être, plutôt]}}
  - {if: {relation: mark, form: que, head: {form: [peut-être, plutôt]}}, do: merge, set: {lemma: $form}}
  - {if: {form: tout, next: en, side: before, head: {upos: VERB}}, as: mark}
  - {if: {relation: mark, form: [que, "qu'"], previous: [quel, quelle, quels, quelles]}, as: "mark:que"}
  - {if: {form: dont, not: in_relative}, as: case}
  - {if: {relation: det, head: {upos: PRON, form: [lui, leur]}}, do: lift, as: obj, set: {upos: PRON}}
  - {if: {relation: aux, lemma: avoir}, as: "aux:tense"}
  - {if: [{upos: PRON, form: [se, "s'"]}, {relation: "expl:pv"}, {relation: expl, form: [me, "m'", te, "t'", nous, vous]}], as: "expl:reflexive"}
  - {if: {upos: PRON, relation: [expl, obj, iobj], form: [me, "m'"], head: {has: {is: subject, form: [je, "j'"]}}}, as: "expl:reflexive"}
  - {if: {upos: PRON, relation: [expl, obj, iobj], form: nous, head: {has: {is: subject, form: nous}}}, as: "expl:reflexive"}
  - {if: {relation: expl, form: [il, ce, "c'"], not: {head: {has: {relation: nsubj, side: before}}}}, as: "nsubj:expletive"}
  - {if: {relation: xcomp, VerbForm: Inf, marker: false, head: {lemma: [pouvoir, devoir], not: {has: {relation: aux}}}}, do: promote, as: "aux:modal"}
  - {if: {relation: "aux:caus"}, do: promote, as: xcomp, set: {upos: VERB}, take: [subject, {later: {relation: "aux:caus"}}]}
  - {if: {relation: mark, form: [que, "qu'"], not: {earlier: {relation: mark}}, head: {relation: [ccomp, csubj, xcomp, conj]}}, as: "mark:que"}
  - {if: {relation: det, form: le, head: {form: [plus, moins], has: {upos: NOUN, marker: de, not: determined}}}, do: merge, set: {lemma: $form}}
  - if: {marker: de, relation: [obl, nmod], not: {has: {relation: [det, nummod]}}, upos: NOUN, head: {form: [beaucoup, plus, moins, le plus, le moins, peu, trop, assez, tant, autant], not: {relation: advmod}}}
    do: promote
    as: "det:quantity"
  - {if: {relation: case, form: [de, "d'"], earlier: {relation: "det:quantity"}}, do: delete}
  # "Plus de", "près de" and the like modify the number after them.
  - {if: {relation: [obl, nmod], marker: de, any: [{upos: NUM}, {has: {relation: nummod}}], head: {form: [plus, moins, près]}}, do: promote, as: "advmod:bound", take: {not: {relation: det}}}
  - {if: {relation: case, form: de, previous: [plus, moins, près], head: [{upos: NUM}, {has: {relation: nummod}}], earlier: {form: [plus, moins, près]}}, do: lower, take: {form: [plus, moins, près]}}
  - {if: {relation: [case, det], head: {form: [plus, moins, près, le moins], relation: advmod}, not: {head: {head: {upos: ADJ}}}}, do: merge, set: {lemma: $form}}
  - {if: {upos: NUM, head: {form: [$, €, £, "%"]}}, do: promote, as: "compound:unit"}
  - {if: {relation: advmod, side: before, head: {upos: [NOUN, PROPN]}, later: {relation: nummod}, not: {later: {relation: det}}}, do: lower, take: {relation: nummod}}
  - {if: {relation: appos, upos: PROPN, adjacent: true, marker: false, head: {upos: PROPN}}, do: merge}
  - {if: {relation: det, any: [{form: [de la, "de l'"]}, {form: de, later: {relation: det}}]}, as: "det:partitive"}
  - {if: {relation: det, earlier: {relation: "det:partitive"}}, do: delete}

heads:
  - {if: {list: true, lemma: et}, try: {and: $members}}
  - {if: {list: true, lemma: ou}, try: {or: $members}}
  - {if: {list: true, lemma: mais}, try: {but: $members}}
  - {if: {list: true, lemma: ni}, try: {neither: $members}}
  - {if: {list: true}, try: {sequence: $members}}
  - {if: {Copy: "Yes"}, try: {id: $lower}}
  - {if: {form: [quel, quelle, quels, quelles], relation: "xcomp:pred", side: before}, extract: ask, try: {}}
  - {if: {is: wh_word, any: in_relative}, extract: gap, try: {}}
  - {if: {is: wh_word, not: {has: {not: {relation: case}}}}, extract: ask, try: [{}, {human: true}, {human: false}]}
  - {if: {upos: VERB, has: {relation: "expl:reflexive"}}, try: {verb: se $lemma}}
  - {if: {upos: VERB, relation: amod, is: past_participle}, try: [{past_participle: $lemma}, {adjective: $form}]}
  - {if: {upos: [PRON, NUM], form: [un, une], has: {relation: det}}, try: {pronoun: "l'$lower"}}
  - {if: {upos: [PRON, NUM], form: [un, une], not: {relation: nummod}}, try: {count: 1, digits: false}}
  - {if: {upos: NOUN, side: before, has: {relation: det, lemma: quel}}, extract: ask, try: [{noun: $lemma, gender: masculine}, {noun: $lemma, gender: feminine}]}
  - {if: {upos: [PRON, DET]}, try: {pronoun: $lower|pronouns}}
  - {if: {upos: NOUN, noun.gender: true, not: {noun.human: true}}, try: [{noun: $lemma}, {noun: $lemma, gender: feminine}, {noun: $lemma, gender: masculine}, {noun: $form}]}
  - {if: {upos: NOUN, Gender: Fem}, try: [{noun: $lemma, gender: feminine}, {noun: $form, gender: feminine}]}
  - {if: {upos: NOUN}, try: [{noun: $lemma, gender: masculine}, {noun: $lemma, gender: feminine}, {noun: $form, gender: masculine}]}
  - {if: {upos: ADJ, has: {relation: det}, not: [{relation: amod}, {has: {form: [plus, moins]}}]}, try: [{noun: $lemma, gender: masculine}, {noun: $form, gender: feminine}, {ordinal: $ordinal}]}

dependents:
  - {if: {relation: "compound:unit", form: "%"}, try: {unit: percent}}
  - {if: {relation: "compound:unit"}, try: {currency: $lower|currencies}}
  - {in: clause, if: {form: [ne, "n'"], head: {any: [{Mood: Sub}, {has: {relation: aux, Mood: Sub}}, {marker: [avant que, à moins que, sans que, que]}]}}, try: [{}, {expletive: true}]}
  - {if: {form: [ne, "n'"]}, try: {}}
  - {in: clause, if: {relation: "obj:agent", marker: false}, try: [{patient: $phrase}, {recipient: $phrase}]}
  - {in: clause, if: {relation: "expl:reflexive"}, try: {}}
  - {in: clause, if: {relation: expl, match: "-.*"}, try: {inversion: true}}
  - {in: clause, if: {is: subject, match: "-.*", earlier: subject}, try: {inversion: true}}
  - {in: clause, if: {relation: "aux:modal"}, try: {modal: $lemma}}
  - {in: clause, if: {relation: aux, not: {relation: "aux:pass"}}, try: {}}
  - {in: clause, if: {relation: "aux:pass", not: {earlier: {relation: aux}}}, try: [{voice: passive}, {tense: past, voice: middle}]}
  - {in: clause, if: {relation: "nsubj:expletive", later: {relation: [csubj, nsubj]}}, try: [{agent: $phrase}, {}, {carrier: $phrase}]}
  - {in: clause, if: {relation: csubj, side: after}, try: [{content: $phrase}, {adjunct: $phrase}]}
  - {in: clause, if: {relation: nsubj, earlier: {relation: "nsubj:expletive"}}, try: [{patient: $phrase}, {adjunct: $phrase}]}
  - {in: clause, if: {is: clitic, form: y}, try: [{location: $phrase}, {destination: $phrase}]}
  - {in: clause, if: {is: clitic, form: en}, try: [{source: $phrase}, {patient: $phrase}]}
  - {in: clause, if: {is: clitic, any: [{form: [lui, leur]}, {relation: [iobj, obl]}]}, try: [{recipient: $phrase}, {patient: $phrase}]}
  - {in: clause, if: {form: dont}, try: [{patient: {extends: $phrase, preposition: de}}, {matter: {extends: $phrase, preposition: de}}]}
  - {in: clause, if: {relation: ccomp, side: after, marker: si, list: false}, try: [{content: {extends: $phrase, mood: interrogative}}, {content: $phrase}]}
  - {in: clause, if: {relation: advmod, form: [que, "qu'"], side: before, earlier: auxiliary}, try: {modifier: {adverb: que, placement: before_verb}}}
  # A circumstance inside the verb group, or between the verb and its complement.
  - in: clause
    if: {is: circumstance, side: before, earlier: {is: subject, not: wh_word}, before: ",", after: ",", not: {earlier: auxiliary}}
    try: [{$role: {extends: $phrase, placement: after_subject, comma: true}}, {modifier: $phrase}, {$role: $phrase, front: $role}]
  - in: clause
    if: {is: circumstance, side: before, earlier: auxiliary, upos: ADV, marker: false}
    try: [{modifier: $phrase}, {modifier: {extends: $phrase, placement: before_verb}}, {modifier: {extends: $phrase, placement: after_auxiliary}}, {$role: $phrase}, {connective: $phrase}]
  - in: clause
    if: {is: circumstance, side: before, earlier: auxiliary}
    try: [{$role: {extends: $phrase, placement: after_auxiliary}}, {$role: {extends: $phrase, placement: before_verb}}, {modifier: $phrase}, {$role: $phrase}]
  - in: clause
    if: {is: circumstance, side: after, not: {upos: ADV}, later: {relation: [obj, "xcomp:pred"]}}
    try: [{$role: {extends: $phrase, placement: after_verb}}, {recipient: {extends: $phrase, placement: after_verb}}, {modifier: $phrase}, {$role: $phrase}]
  - in: clause
    if: {is: circumstance, side: after, before: ",", after: ",", later: {relation: [xcomp, ccomp]}}
    try: [{$role: {extends: $phrase, placement: after_verb}}, {$role: $phrase}, {modifier: $phrase}]
  - {in: clause, if: {relation: obl, marker: à, side: after, any: [{upos: PRON}, {noun.human: true}]}, try: [{recipient: $phrase}, {patient: $phrase}, {$role: $phrase}]}
  - {in: clause, if: {relation: obl, marker: par, side: after, head: [passive, {is: past_participle, not: {has: {relation: aux}}}]}, try: [{agent: $phrase}, {$role: $phrase}]}
  - {in: clause, if: {relation: advmod, side: after, any: [{adjacent: true}, {previous: pas}], not: [{form: pas}, wh_word]}, try: [{modifier: $phrase}, {$role: $phrase}, {modifier: {extends: $phrase, placement: after_verb}}]}
  - {in: np, if: {relation: det}, try: {possessor: {pronoun: $lower|possessors}}}
  - {in: np, if: {relation: "det:partitive"}, try: [{definite: false, countable: false}, {determiner: du}]}
  - {in: np, if: {relation: [det, amod], side: before, not: {earlier: {relation: det}}}, try: {determiner: $lower|determiners}}
  - {in: np, if: {form: dont, is: wh_word}, try: {possessor: $phrase}}
  - {in: np, if: {relation: "det:quantity"}, try: {determiner: $lower}}
  - {in: np, if: {relation: det, form: [un, une, des, de, "d'", du]}, try: [{definite: false}, {definite: false, countable: true}, {definite: false, countable: false}, {determiner: $lemma}]}
  - {in: np, if: {relation: amod, side: before, later: {relation: det}, not: {lemma: tout}}, try: {limiter: $form}}
  - {in: np, if: {relation: [det, amod], lemma: tout, side: before, later: {relation: det}}, try: [{quantifier: tout, definite: true}, {quantifier: tout}]}
  - {in: np, if: {relation: amod, side: before, list: false}, try: [{ordinal: $ordinal}, {describer: {extends: $phrase, position: before}}, {postdeterminer: $lemma}]}
  - {in: np, if: {relation: amod, side: before}, try: {describer: {extends: $phrase, position: before}}}
  - {in: np, if: {relation: amod, earlier: {side: after, relation: nmod, has: {relation: det}}}, try: [{qualifier: $phrase}, {describer: {extends: $phrase, position: after}}]}
  - {in: np, if: {relation: amod, is: capitalized, list: false, not: {has: {}}}, try: [{describer: $phrase}, {describer: {extends: $phrase, position: after}}, {qualifier: $phrase}, {qualifier: {name: $name, preposition: none}}]}
  - {in: np, if: {relation: amod}, try: [{describer: $phrase}, {describer: {extends: $phrase, position: after}}, {qualifier: $phrase}]}
  - {in: np, if: {relation: [nmod, appos], side: after, later: {relation: amod}}, try: [{classifier: $phrase}, {qualifier: $phrase}]}
  - {in: np, if: {relation: appos, later: {}, not: {before: ","}}, try: [{qualifier: $phrase}, {apposition: $phrase}]}
  - {in: ap, if: {relation: advmod, form: plus, side: before, earlier: {relation: det}}, try: [{degree: superlative}, {modifier: plus}]}
  - {in: ap, if: {relation: advmod, form: moins, side: before, earlier: {relation: det}}, try: [{degree: superlative, polarity: negative}, {modifier: moins}]}
  - {in: ap, if: {relation: advmod, form: plus, side: before, not: {has: {}}}, try: [{degree: comparative}, {modifier: plus}]}
  - {in: ap, if: {relation: advmod, form: moins, side: before, not: {has: {}}}, try: [{degree: comparative, polarity: negative}, {modifier: moins}]}

features:
  - {in: clause, if: {before: "(", after: ")", member: false, marker: false, is: finite}, try: [{preposition: none}, {}]}
  - {in: np, if: {member: true, marker: false, list: false, coordination: {marker: [à, de, en]}}, try: [{}, {preposition: none}]}
  - {if: {previous: [«, '"', “], next: [», '"', ”], quoted: false, list: false}, try: [{quote_head: true}, {}]}
  - {if: {upos: PROPN, previous: [«, '"', “], quoted: false, list: false}, try: [{quote_head: true}, {}]}
  - {if: {marker: de entre}, try: {preposition: d'entre}}
  - {in: clause, if: {list: false, not: {stop: "?"}, has: {relation: nsubj, side: after, not: {earlier: subject}}}, try: [{subject_last: true}, {}]}
  - {in: clause, if: {list: false, has: {relation: aux, Copy: "Yes"}}, try: [{shared_auxiliary: true}, {}]}
  - {in: clause, if: {list: false, has: {relation: aux, form: [ayant, étant]}, marker: false}, try: {form: gerund, preposition: none}}
  - {in: clause, if: {list: false, has: {relation: "aux:tense", form: [ayant, étant]}}, try: [{form: gerund, perfect: true}, {}]}
  - {in: clause, if: {list: false, match: '.+ant', marker: false, relation: [advcl, acl]}, try: [{form: gerund, preposition: none}, {}]}
  - {in: clause, if: {list: false, Mood: Imp, Number: Plur, Person: 1}, try: [{agent: nous}, {}]}
  - {in: clause, if: {list: false, Mood: Imp, Number: Plur}, try: [{agent: vous}, {}]}
  - {in: clause, if: {list: false, has: {relation: "aux:tense", Tense: Imp}}, try: [{tense: past, perfect: true}, {}]}
  - {in: clause, if: {list: false, has: {relation: "aux:tense", Mood: Cnd}}, try: {tense: conditional, perfect: true}}
  - {in: clause, if: {list: false, has: {relation: "aux:tense", Tense: Fut}}, try: {tense: future, perfect: true}}
  - {in: clause, if: {list: false, has: {relation: "aux:tense", VerbForm: Inf}}, try: {perfect: true}}
  - {in: clause, if: {list: false, has: {relation: "aux:tense"}}, try: [{tense: past}, {perfect: true}, {}]}
  - {in: clause, if: {list: false, any: [{Mood: Cnd}, {has: {relation: aux, Mood: Cnd}}]}, try: {tense: conditional}}
  - {in: clause, if: {list: false, any: [{Tense: Imp}, {has: {relation: aux, Tense: Imp}}]}, try: [{tense: imperfect}, {}]}
  - {in: clause, if: {list: false, any: [{Tense: Fut}, {has: {relation: aux, Tense: Fut}}]}, try: [{tense: future}, {tense: conditional}]}
  - {in: clause, if: {list: false, any: [{Tense: Past, VerbForm: Fin}, {has: {relation: aux, Tense: Past, VerbForm: Fin}}]}, try: [{tense: simple_past}, {}]}
  - {in: clause, if: {list: false, is: finite}, try: [{}, {tense: simple_past}]}
  - {in: clause, if: {list: false, any: [{Mood: Sub}, {has: {relation: aux, Mood: Sub}}]}, try: [{form: subjunctive}, {}]}
  - {in: clause, if: {list: false, is: past_participle, not: {has: {relation: aux}}}, try: [{form: participle}, {tense: past}]}
  - {in: clause, if: {list: false, VerbForm: Part, Tense: Pres}, try: [{form: gerund}, {form: participle, voice: active}]}
  - {in: clause, if: {list: false, has: {relation: aux, VerbForm: Inf}, not: finite}, try: [{form: infinitive}, {}]}
  - {in: clause, if: {list: false, has: {is: subject, match: "-.*"}}, try: [{inversion: true}, {}]}
  - {in: clause, if: {list: false, relation: [advcl, acl, xcomp, ccomp], marker: false, member: false, not: {has: {relation: "mark:que"}}}, try: [{}, {preposition: none}]}
  - {in: np, if: {list: false, upos: PROPN, Gender: Fem}, try: [{gender: feminine}, {gender: masculine}]}
  - {in: np, if: {list: false, upos: [PROPN, PRON]}, try: [{}, {gender: feminine}, {gender: masculine}]}
  - {in: np, if: {list: false, upos: NOUN, not: determined}, try: [{determiner: none}, {}, {definite: false}]}
  - {in: np, if: {list: false, upos: NOUN, Number: Sing, has: {lemma: [tout, beaucoup, trop, peu, assez]}}, try: [{number: singular}, {countable: false}]}
  - {in: np, if: {list: false, has: {relation: det, Number: Plur}, not: {has: {relation: nummod}}}, try: [{number: plural}, {}]}
  - {in: np, if: {list: false, has: {relation: amod, is: digits}}, try: [{}, {digits: true}]}

roles:
  - {if: {is: temporal, marker: [pendant, durant]}, try: duration}
  - {if: [{is: temporal, not: {marker: [de, avec]}}, {marker: [après, avant, depuis, dès, lors de, lorsque, à partir de]}], try: time}
  - {if: [{marker: [à, en, sur, sous, chez, entre, devant, derrière, parmi], not: clausal}, {form: où}], try: location}
  - {if: {form: où}, try: time}
  - {if: {marker: avec, any: [{upos: [PROPN, PRON]}, {noun.human: true}]}, try: accompaniment}
  - {if: {marker: de, upos: NUM}, try: extent}
  - {if: {marker: de, upos: PROPN}, try: source}
  - {if: {marker: de}, try: matter}
  - {if: {marker: [pour, afin de], not: [{upos: [PROPN, PRON]}, {noun.human: true}]}, try: purpose}
  - {if: [{marker: [car, puisque, grâce à, en raison de]}, {form: pourquoi}], try: reason}
  - {if: [{form: comment}, {marker: en, is: clausal}], try: manner}
  - {if: {is: clausal, marker: false}, try: co_event}
