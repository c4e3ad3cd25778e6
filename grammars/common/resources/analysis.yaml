resource: analysis
# From Universal Dependencies to plans, for any language. docs/analysis.md describes the notation.

decimal_mark: "."

# A word with one of these tags keeps its capital at the start of a sentence.
capitalized_tags: [PROPN]

# The category of the phrase that each head makes. Any other head makes an `np`.
categories: {id: mention, verb: clause, adjective: ap, adverb: ap, present_participle: ap, past_participle: ap, value: numeral}

# The order in which the grammar realizes circumstances. One that is out of order is an adjunct.
role_order: [manner, means, instrument, accompaniment, opposition, matter, beneficiary, direction,
  distance, extent, source, path, destination, location, comparison, perspective, standard, frequency,
  duration, time, reason, purpose, addition, substitution, condition, concession, concessive_condition,
  inclusion, exception, contrast, co_event, result]

# These are removed from a plan where its text stays the same.
optional: [preposition, decimals, as, definite, determiner, number, gender, human, voice, form, digits, comma,
  punctuation, relative, restrictive, dative_shift, position, inflected, countable, sentence, style,
  serial_comma, particle_shift, contract, partitive, inversion, mood, case, placement]

# These describe one word, so a template that replaces the word takes them from the data.
word_features: [gender]

conditions:
  subject: {relation: [nsubj, csubj]}
  passive: {has: {relation: ["aux:pass", "nsubj:pass", "csubj:pass"]}}
  copular: {has: {relation: "xcomp:pred"}}
  clausal: [{upos: [VERB, AUX]}, {has: {relation: cop}}]
  finite: [{VerbForm: Fin}, {has: {relation: aux, VerbForm: Fin}}]
  capitalized: {match: '[A-ZÀ-Þ].*'}
  digits: {match: '-?\d.*'}
  year: {match: '1\d{3}|20\d\d', not: {has: {relation: det}}}
  coordinator: {}   # a conjunction that heads a list in the plan
  verb_idiom: {relation: obl, upos: NOUN, side: after, adjacent: true, head: {upos: VERB}, later: {relation: obj}}
  month: []
  comparand: []   # the standard of a comparison
  temporal: [year, {upos: DATE}, month, {noun.time_preposition: true}]
  negation: {Polarity: Neg}
  wh_word: [{PronType: [Rel, Int]}]
  determined: {has: {relation: [det, nummod, "nmod:poss"]}}
  fronted: {side: before, any: [{relation: cc}, {later: {is: [subject, {relation: expl}], side: before}}, {initial: true, not: subject}, {not: {head: {has: [subject, {relation: [aux, expl, mark]}]}}, head: {relation: root}}]}
  marked: {has: {relation: [case, mark]}, marker: true}
  leading: {side: before}   # a circumstance that may need a role other than `adjunct` to be fronted
  trailing: {side: after}   # a circumstance whose position follows from `role_order`
  # A dependent of the first conjunct that belongs to the coordination, if no other conjunct has one.
  shared: [{relation: nsubj, not: {later: {relation: conj, not: clausal}}}, {relation: [case, mark, "cc:preconj"]}]
  subjectless_conjunct: {relation: conj, upos: VERB, not: {has: [subject, {relation: expl}]}}

rewrites:
  - {if: {relation: [fixed, goeswith]}, do: merge, set: {lemma: $form}}
  # "The same period as": the complement of an adjective follows the noun.
  - {if: {relation: [obl, nmod, advcl, ccomp], side: after, head: {relation: amod, side: before}}, do: lift}
  # Dates and names are single words.
  - {if: {is: [month, {upos: DATE}], marker: false, head: {upos: [NUM, ADJ, NOUN], is: digits}}, do: merge, set: {upos: DATE}}
  - {if: {match: '\d{1,2}\w{0,2}|\d{4}', relation: [nummod, nmod, flat, compound, appos, amod, obl], marker: false, head: [month, {upos: DATE}]}, do: merge, across: [","], set: {upos: DATE}}
  - {if: {upos: [NOUN, X, SYM], is: capitalized, initial: false}, set: {upos: PROPN}}
  - {if: {upos: [NOUN, ADJ], is: capitalized, has: {relation: flat, is: capitalized}}, set: {upos: PROPN}}
  - {if: {relation: flat}, do: merge, across: [".", "-", "/", "&"]}
  - if: {relation: [compound, amod, "nmod:desc"], is: capitalized, not: {has: {relation: conj}}, head: {upos: PROPN}, any: [{initial: false}, {upos: PROPN}]}
    do: merge
  - {if: {relation: [nummod, nmod], upos: NUM, side: after, marker: false, head: {upos: [PROPN, NOUN], not: {has: {relation: nummod, side: before}}}}, do: merge}
  - {if: {relation: aux, head: {upos: [ADJ, NOUN], not: {has: {relation: cop}}}, not: {later: {relation: aux}}}, as: cop}
  - {if: {upos: [NOUN, ADJ], listed: verb, has: {relation: [nsubj, obj]}, not: {has: {relation: [cop, det]}}}, set: {upos: VERB}}
  # A bare prepositional phrase between a verb and its object is part of the verb: "take into account".
  - {if: {relation: case, head: {is: verb_idiom, not: {has: {not: {relation: case}}}}}, do: merge, set: {lemma: $form, Idiom: "Yes"}}
  - {if: {Idiom: "Yes"}, do: merge}
  # Any other conjunction introduces its conjunct as a preposition does: "as well as".
  - {if: {relation: cc, head: {relation: conj}, not: coordinator}, as: mark}
  # The copula is the head of its clause.
  - if: {relation: cop}
    do: promote
    as: "xcomp:pred"
    set: {upos: VERB}
    take:
      - {relation: [nsubj, csubj, aux, mark, expl, parataxis, discourse, vocative, cc, dislocated]}
      - {later: {relation: cop}, not: {relation: [det, case, amod]}}
      - {relation: conj, is: clausal}
      - {relation: [advcl, obl, ccomp], not: {head: {upos: ADJ}}}
      - {relation: [advcl, obl], any: [{before: ","}, temporal, {side: before}, {has: subject, not: comparand}]}
      - {relation: advmod, any: [negation, {side: after}, {not: {head: {upos: [ADJ, ADV, NUM]}}}, {adverb.kind: [time, frequency, sentence]}, {later: {relation: [case, det]}}]}
  # A reporting clause is the head of what it reports: "It rains, she said".
  - if: {relation: parataxis, upos: VERB, side: after, before: ",", has: subject, not: [{has: {relation: [obj, ccomp, xcomp, cc]}}, {later: {}}]}
    do: promote
    as: ccomp
    take: []
  - {if: {relation: parataxis, side: before, is: clausal, head: {relation: root, not: {has: {relation: [obj, ccomp, xcomp]}}}}, as: ccomp}
  - {if: {relation: parataxis, side: after, before: [";", ":", ",", "-", "--", "–", "—", "."], not: {head: {quoted: true}}}, as: conj}
  # A conjunct has the auxiliaries of the first. If its voice differs, it refers to the subject by `id`.
  - {if: {is: subjectless_conjunct, not: [{VerbForm: Fin}, {has: {relation: aux}}]}, do: copy, take: {relation: aux}}
  - if: {is: subjectless_conjunct, any: [{is: passive, not: {head: passive}}, {head: passive, not: passive}]}
    do: copy
    take: {is: subject, not: wh_word}
    as: nsubj

heads:
  - {if: {list: true}, try: {sequence: $members}}
  - {if: {upos: DATE}, try: [{date: $date}, {month: $month, year: $year}, {day: $day, month: $month}, {name: $name}]}
  - {if: {is: copular, has: subject}, category: clause, try: [{}, {verb: $lemma}]}
  - {if: {upos: [VERB, AUX]}, try: {verb: $lemma}}
  - {if: {upos: NOUN}, try: [{noun: $lemma}, {noun: $form}]}
  - {if: {upos: NUM, is: subject, not: [year, {has: {relation: compound}}]}, try: [{count: $number}, {count: $number, digits: false}, {value: $number}, {name: $name}]}
  - {if: {upos: NUM, is: year, not: {has: {not: {relation: case}}}}, try: [{value: $number}, {year: $number}, {name: $name}]}
  - {if: {upos: NUM, has: {relation: [det, amod]}}, try: [{count: $number}, {noun: $lemma}, {name: $name}]}
  - {if: {upos: NUM}, try: [{value: $number, decimals: $decimals}, {value: $number}, {name: $name}]}
  - {if: {upos: [ADJ, DET], relation: advmod}, try: {adverb: $form}}
  - {if: {upos: ADJ, has: {relation: det}, not: {relation: amod}}, try: [{ordinal: $ordinal}, {noun: $lemma}, {adjective: $lemma}]}
  - {if: {upos: ADJ, relation: [nsubj, obj, obl, nmod]}, try: [{adjective: $lemma}, {noun: $lemma}, {pronoun: $form}]}
  - {if: {upos: ADJ}, try: [{adjective: $lemma}, {adjective: $form}]}
  - {if: {upos: [PRON, DET]}, try: [{pronoun: $lower}, {pronoun: $lemma}, {count: $number}, {name: $lower}]}
  - {if: {upos: [ADV, ADP, PART, INTJ, CCONJ, SCONJ]}, try: [{adverb: $form}]}
  - {if: {upos: [PROPN, X, SYM]}, try: {name: $name}}

dependents:
  # `$marker` reads these.
  - {if: {relation: [case, mark]}, try: {}}
  - {if: {relation: "cc:preconj"}, try: [{correlative: true}, {}]}

  - {in: clause, if: {relation: csubj, not: {head: passive}}, try: [{agent: $phrase}, {carrier: $phrase}, {content: $phrase}]}
  - {in: clause, if: {is: subject, head: passive}, try: [{patient: $phrase}, {recipient: $phrase}]}
  - {in: clause, if: {is: subject, head: copular}, try: [{carrier: $phrase}, {agent: $phrase}]}
  - {in: clause, if: subject, try: {agent: $phrase}}
  - {in: clause, if: {relation: "aux:pass"}, try: {voice: passive}}
  - {in: clause, if: {relation: ["obl:agent", "obj:agent"]}, try: [{agent: $phrase}, {$role: $phrase}]}
  - {in: clause, if: {relation: obj}, try: [{patient: $phrase}, {patient: {extends: $phrase, preposition: none}}, {recipient: $phrase}, {attribute: $phrase}, {adjunct: $phrase}]}
  - {in: clause, if: {relation: iobj}, try: [{recipient: $phrase, dative_shift: true}, {patient: $phrase}]}
  - {in: clause, if: {relation: "xcomp:pred"}, try: [{attribute: $phrase}, {$role: $phrase}]}
  - {in: clause, if: {relation: xcomp, not: clausal}, try: [{attribute: $phrase}, {attribute: {extends: $phrase, preposition: none}}, {adjunct: $phrase}]}
  - {in: clause, if: {relation: ccomp, side: before}, try: [{content: $phrase, front: content}, {content: {extends: $phrase, preposition: none}, front: content}]}
  - {in: clause, if: {relation: ccomp}, try: [{content: $phrase}, {adjunct: $phrase}]}
  - {in: clause, if: {relation: xcomp}, try: [{content: $phrase}, {attribute: $phrase}, {adjunct: $phrase}]}
  - {in: clause, if: {relation: advmod, is: negation}, try: [{polarity: negative}, {modifier: $phrase}]}
  - {in: clause, if: {relation: cc}, try: {connective: $phrase}}
  - {in: clause, if: {is: wh_word, upos: [ADV, SCONJ, PRON]}, try: {$role: $phrase}}
  - {in: clause, if: {relation: [advmod, discourse], is: fronted, not: {adverb.kind: [time, place]}, marker: false}, try: [{connective: $phrase}, {$role: $phrase, front: $role}]}
  - {in: clause, if: {is: fronted, contains: wh_word, not: clausal}, try: [{$role: $phrase}, {$role: $phrase, front: $role}]}
  - {in: clause, if: {side: before, is: clausal}, try: {$role: $phrase, front: $role}}
  - {in: clause, if: fronted, try: [{$role: $phrase, front: $role}, {connective: $phrase}]}
  - {in: clause, if: {relation: advmod, side: before}, try: [{modifier: $phrase}, {connective: $phrase}, {$role: $phrase}, {$role: $phrase, front: $role}]}
  - {in: clause, if: {relation: advmod, later: {relation: [xcomp, obj, ccomp], side: after}}, try: [{modifier: $phrase}, {$role: $phrase}]}
  - {in: clause, if: {relation: advmod}, try: [{$role: $phrase}, {modifier: $phrase}]}
  - {in: clause, if: {side: before, relation: [obl, nmod, advcl]}, try: [{modifier: $phrase}, {$role: $phrase, front: $role}]}
  - {in: clause, if: {relation: obl, selected_by: verb.object_preposition}, try: [{patient: $phrase}, {$role: $phrase}]}
  - {in: clause, if: {relation: obl, later: {relation: [xcomp, ccomp]}, any: [{upos: [PRON, PROPN]}, {noun.human: true}]}, try: [{recipient: $phrase}, {patient: $phrase}, {$role: $phrase}]}
  - {in: clause, if: {relation: [obl, nmod], later: {relation: [xcomp, ccomp, obj]}}, try: [{$role: $phrase}, {patient: $phrase}, {modifier: $phrase}]}
  - {in: clause, if: {relation: [obl, nmod, advcl, acl, appos, parataxis, vocative, discourse, dep, amod, nummod, orphan, dislocated, compound]}, try: [{$role: $phrase}, {patient: $phrase}]}

  - {in: np, if: {relation: det, Definite: Def, head: [{upos: PROPN}, {has: {relation: nummod}}]}, try: [{definite: true}, {determiner: $lemma}]}
  - {in: np, if: {relation: det, Definite: Def}, try: [{}, {definite: true}, {determiner: $lemma}]}
  - {in: np, if: {relation: det, Definite: Ind}, try: [{definite: false}, {definite: false, countable: true}, {determiner: $lemma}]}
  - {in: np, if: {relation: det, later: {relation: [det, "nmod:poss"]}}, try: [{quantifier: $lemma, definite: true}, {quantifier: $lemma}, {limiter: $lemma}]}
  - {in: np, if: {relation: det}, try: [{determiner: $lemma}, {determiner: $form}, {quantifier: $lemma}, {describer: $form}]}
  - {in: np, if: {relation: "nmod:poss"}, try: {possessor: $phrase}}
  - {in: np, if: {relation: nummod, side: before, has: {}}, try: [{count: $phrase}, {classifier: $phrase}]}
  - {in: np, if: {relation: nummod, side: before, is: digits}, try: [{count: $number, digits: true}, {count: $phrase}, {classifier: $phrase}, {describer: $form}]}
  - {in: np, if: {relation: nummod, side: before}, try: [{count: $number, digits: false}, {count: $phrase}, {determiner: $form}, {describer: $form}]}
  - {in: np, if: {relation: advmod, side: before}, try: [{limiter: $form}, {describer: $form}]}
  - {in: np, if: {relation: appos}, try: [{apposition: $phrase}, {qualifier: $phrase}]}
  - {in: np, if: {relation: amod, side: before, later: {relation: nummod}}, try: [{postdeterminer: $form}, {ordinal: $ordinal}, {describer: $phrase}]}
  - {in: np, if: {relation: amod, side: before, earlier: {relation: compound}}, try: {classifier: $phrase}}
  - {in: np, if: {relation: amod, side: before, list: false, not: {has: {}}}, try: [{ordinal: $ordinal}, {describer: $phrase}]}
  - {in: np, if: {relation: amod}, try: [{describer: $phrase}, {qualifier: $phrase}]}
  - {in: np, if: {side: before, relation: [compound, nmod], head: {upos: PROPN}}, try: [{classifier: $phrase}, {title: $phrase}, {describer: $phrase}]}
  - {in: np, if: {side: before, relation: [compound, nmod, acl, dep]}, try: [{classifier: $phrase}, {describer: $phrase}]}
  - {in: np, if: {side: after, not: subject}, try: [{qualifier: $phrase}, {apposition: $phrase}]}
  - {in: np, if: {side: before, not: subject}, try: [{classifier: $phrase}, {limiter: $form}]}
  - {in: numeral, if: {side: after, not: subject}, try: {qualifier: $phrase}}

  - {in: ap, if: comparand, try: [{than: $phrase}, {qualifier: $phrase}]}
  - {in: ap, if: {relation: det}, try: [{}, {modifier: $form}]}
  - {in: [ap, numeral], if: {side: before, not: subject}, try: [{modifier: $phrase}, {limiter: $form}, {modifier: {extends: $phrase, preposition: none}}]}
  - {in: ap, if: {side: after, not: subject}, try: [{qualifier: $phrase}, {modifier: $phrase}]}

features:
  - {if: {before: "(", after: ")", member: false}, try: [{parentheses: true}, {}]}
  - {in: np, if: {is: subject, Copied: "Yes", member: false}, try: {id: $lower}}
  - {if: marked, try: [{preposition: $marker}, {}]}
  - {in: [np, numeral], if: {relation: [obl, nmod, appos, advmod], marker: false, member: false, not: [{relation: "nmod:poss"}, wh_word, {upos: PRON, side: before}]}, try: [{preposition: none}, {}]}
  - {in: np, if: {list: false, upos: NOUN, Number: Plur, not: {has: {relation: nummod}}}, try: [{number: plural}, {}]}
  - {in: np, if: {list: false, upos: PROPN, Number: Plur}, try: [{number: plural}, {}]}
  - {in: np, if: {list: false, upos: [NOUN, PROPN, PRON, ADJ]}, try: [{}, {number: plural}]}
  - {in: np, if: {list: false, upos: NOUN, not: [determined, {relation: compound}], Number: Plur}, try: [{definite: false}, {determiner: none}]}
  - {in: np, if: {list: false, upos: NOUN, not: [determined, {relation: compound}, {Number: Plur}]}, try: [{determiner: none}, {}]}
  - {in: np, if: {list: false, upos: NOUN, has: {relation: nummod}, not: {has: {relation: det}}}, try: [{}, {determiner: none}]}
  - {in: np, if: {list: false, upos: PROPN, not: determined}, try: [{}, {determiner: none}]}
  - {in: numeral, if: {list: false, upos: NUM, is: digits, not: year}, try: {digits: true}}
  - {in: numeral, if: {list: false, upos: NUM, not: digits}, try: {digits: false}}
  - {in: ap, if: {list: false, upos: ADJ, Degree: Cmp}, try: [{degree: comparative}, {}, {degree: comparative, inflected: true}]}
  - {in: ap, if: {list: false, upos: ADJ, Degree: Sup}, try: [{degree: superlative}, {}, {degree: superlative, inflected: true}]}

  - {in: clause, if: {list: false, relation: root, stop: "?", not: {has: {side: before, contains: wh_word, not: clausal}}}, try: [{mood: interrogative}, {}]}
  - {in: clause, if: {list: false, Mood: Imp}, try: [{mood: imperative}, {}]}
  - {in: clause, if: {list: false, VerbForm: Inf, not: [finite, {relation: root}]}, try: [{form: infinitive}, {}, {form: bare}]}
  - {in: clause, if: {list: false, is: finite, not: {relation: [root, "acl:relcl"]}}, try: [{}, {form: finite}]}
  - {in: clause, if: {list: false, relation: "acl:relcl", before: ","}, try: [{restrictive: false}, {}]}
  - {in: clause, if: {list: false, relation: "acl:relcl", not: {before: ","}}, try: [{}, {restrictive: true}]}

  - {if: {quoted: true, member: false}, try: [{quote: true}, {}]}
  - {if: {relation: root, member: false, not: {stop: [".", "?", "!", '"']}}, try: [{}, {heading: true}]}
  - {if: {relation: root, member: false}, try: [{}, {sentence: true}]}
  - {if: {relation: root, member: false, not: {stop: [".", "?", "!"]}}, try: [{}, {sentence: false}]}
  - {if: {side: before, member: false, relation: [obl, advcl, advmod, nmod, cc, discourse], head: clausal, is: fronted, not: [{after: ","}, wh_word]}, try: [{comma: false}, {}]}
  - {if: {side: after, member: false, before: ",", not: {relation: [root, "acl:relcl"]}}, try: [{comma: true}, {}]}
  - {if: {side: before, member: false, before: ",", after: ","}, try: [{}, {comma: true}]}
  - {if: {member: true}, try: [{}, {comma: true}, {comma: false}]}
  - {if: {side: after, member: false, relation: appos, not: {before: ","}}, try: [{comma: false}, {}]}
  - {if: {side: after, relation: [obl, advcl, acl, advmod], not: {before: ","}, head: clausal}, try: [{}, {comma: false}]}
  - {if: {after: [",", ";", ":", "!", "?", "-", "--", "–", "—", "…", "..."]}, try: [{}, {punctuation: $after}, {punctuation: $after, comma: false}]}

# The candidates for `$role`, from every rule that matches. `$lexicon` stands for the roles whose
# entry in the lexicon has the phrase's marker as its preposition or conjunction.
roles:
  - {if: {is: temporal, marker: false}, try: time}
  - {if: {upos: ADV, adverb.kind: time}, try: time}
  - {if: {upos: ADV, adverb.kind: place}, try: location}
  - {if: {upos: ADV, adverb.kind: frequency}, try: frequency}
  - {try: $lexicon}
  - {if: {upos: ADV}, try: manner}
  - {try: adjunct}
  - {if: leading, try: [location, time, manner]}
