# Marked order, enclosure and ellipsis, and words with two senses (model-labelled).

plus:
  - {plan: {verb: fumer, agent: il, time: plus, modifier: beaucoup}, text: Il ne fume plus beaucoup.}
  - {plan: {verb: fumer, agent: il, modifier: plus}, text: Il ne fume plus.}
  - {plan: {verb: fumer, agent: il, modifier: {adverb: plus, modifier: presque}}, text: Il ne fume presque plus.}
  - {plan: {verb: fumer, agent: il, modifier: {adverb: plus, modifier: beaucoup}}, text: Il fume beaucoup plus.}
  - {plan: {verb: fumer, agent: il, modifier: [nettement, plus]}, text: Il fume nettement plus.}
  - {plan: {verb: fumer, agent: il, modifier: {adverb: plus, degree: comparative}}, text: Il fume plus.}
  - {plan: {verb: fumer, agent: il, manner: plus}, text: Il fume plus.}
  - {plan: {verb: fumer, agent: il, manner: plus, polarity: negative}, text: Il ne fume plus.}
  - {plan: {verb: fumer, agent: il, adjunct: {adverb: plus, preposition: en}}, text: Il fume en plus.}

si as whether:
  - plan: {verb: ignorer, agent: je, content: {verb: venir, agent: il, tense: future, preposition: si}}
    text: J'ignore s'il viendra.
  - plan: {verb: partir, agent: je, tense: future, condition: {verb: venir, agent: il, tense: future, preposition: si}}
    text: Je partirai s'il vient.

articles and agreement:
  - {plan: {noun: faute, determiner: ce, count: {value: 0, to: 1}}, text: cette zéro à une faute}
  - {plan: {noun: siècle, describer: {adjective: IVe, position: before}, preposition: à}, text: au IVe siècle}
  - {plan: {noun: rayon, number: plural, describer: gamma}, text: les rayons gamma}
  - {plan: {verb: rester, agent: {noun: autre, gender: masculine, number: plural, definite: false}}, text: D'autres restent.}
  - plan: {verb: sortir, agent: il, manner: {verb: prendre, patient: {noun: manteau, definite: false}, preposition: sans}}
    text: Il sort sans prendre de manteau.
  - {plan: {noun: dizaine, definite: false, qualifier: ils}, text: une dizaine d'entre eux}
  - {plan: {carrier: chambre, attribute: bien rangé}, text: La chambre est bien rangée.}
  - {plan: {carrier: chambres, attribute: mal rangée}, text: Les chambres sont mal rangées.}
  - {plan: {carrier: neige, attribute: très blanc}, text: La neige est très blanche.}
  - {plan: {carrier: eau, attribute: bien public}, text: L'eau est le bien public.}

reporting clauses:
  - plan: {verb: prévenir, agent: Anne, patient: Paul, content: {verb: pleuvoir}, front: content}
    text: Il pleut, Anne prévient Paul.
  - plan: {verb: expliquer, agent: maire, content: {verb: fermer, agent: pont, tense: future}, front: content}
    text: Le pont fermera, explique le maire.
  - plan: {verb: dire, tense: past, agent: il, content: {carrier: route, attribute: long}, front: content}
    text: La route est longue, a-t-il dit.
  - {plan: {verb: croire, agent: je, content: {verb: pleuvoir}, front: content}, text: "Il pleut, je crois."}
  - plan: {verb: dire, agent: Anne, content: {verb: pleuvoir}, front: content, subject_last: false}
    text: Il pleut, Anne dit.
  - plan:
      verb: fermer
      agent: pont
      tense: future
      adjunct: {verb: dire, agent: elle, preposition: none, comma: true, subject_last: true, placement: after_subject}
    text: Le pont, dit-elle, fermera.

subject last:
  - plan: {noun: livre, qualifier: {verb: lire, agent: Anne, gap: patient, subject_last: true}}
    text: le livre que lit Anne
  - plan: {noun: livre, qualifier: {verb: lire, agent: elle, gap: patient, subject_last: true}}
    text: le livre qu'elle lit
  - {plan: {verb: dormir, agent: il, connective: peut-être, subject_last: true}, text: Peut-être dort-il.}
  - {plan: {verb: lire, agent: Anne, patient: livre, time: hier, front: time, subject_last: true}, error: [subject_last, object]}
  - {plan: {verb: lire, agent: Anne, mood: interrogative, subject_last: true}, error: [subject_last, statement]}

placement:
  - plan: {verb: partir, tense: past, agent: Anne, reason: {noun: pluie, placement: after_subject, comma: true}}
    text: Anne, à cause de la pluie, est partie.
  - plan: {verb: partir, tense: past, agent: elle, reason: {noun: pluie, placement: after_subject, comma: true}}
    text: Elle est, à cause de la pluie, partie.
  - plan: {verb: accueillir, tense: past, voice: passive, patient: projet, manner: {adverb: froidement, placement: before_verb}}
    text: Le projet a été froidement accueilli.
  - plan: {verb: aider, modal: pouvoir, agent: je, patient: il, manner: {adverb: facilement, placement: before_verb}}
    text: Je peux facilement l'aider.
  - plan: {verb: vendre, tense: past, agent: il, patient: maison, time: {year: 2020, placement: after_verb}}
    text: Il a vendu en 2020 la maison.
  - plan: {verb: lire, tense: past, agent: il, patient: lettre, modifier: [donc, {adverb: aussi, placement: final}], time: hier}
    text: Il a donc lu la lettre hier aussi.
  - plan: {verb: donner, agent: il, theme: clé, recipient: elle, location: {noun: jardin, placement: final}, time: demain}
    text: Il lui donne la clé demain dans le jardin.
  - {plan: {verb: attendre, modal: pouvoir, agent: je, modifier: {adverb: que, placement: before_verb}}, text: Je ne peux qu'attendre.}
  - {plan: {verb: lire, agent: il, patient: {noun: livre, placement: final}}, error: [placement, circumstance]}
  - {plan: {verb: lire, agent: il, time: {adverb: hier, placement: final}, front: time}, error: [placement, fronted]}

parentheses:
  - {plan: {verb: dormir, agent: il, parentheses: true}, text: (Il dort).}
  - plan: {verb: fermer, agent: {noun: usine, apposition: {name: Lyon, parentheses: true}}}
    text: L'usine (Lyon) ferme.
  - plan: {verb: ouvrir, agent: musée, exception: {noun: lundi, definite: true, parentheses: true}}
    text: Le musée ouvre (sauf le lundi).
  - plan: {and: [{name: Anne, apposition: {value: 12, parentheses: true}}, {name: Paul, apposition: {value: 15, parentheses: true}}, Luc]}
    text: Anne (12), Paul (15) et Luc
  - plan: {verb: rester, agent: je, adjunct: {verb: pleuvoir, preposition: none, parentheses: true}}
    text: Je reste (il pleut).
  - plan: {noun: fruit, number: plural, apposition: {and: [pomme, poire], parentheses: true}}
    text: les fruits (la pomme et la poire)

quoted heads:
  - {plan: {noun: expert, quote_head: true, preposition: de}, text: "de l'«\u00a0expert\u00a0»"}
  - {plan: {noun: guide, quote_head: true, preposition: de}, text: "du «\u00a0guide\u00a0»"}
  - {plan: {noun: ami, describer: nouveau, quote_head: true}, text: "le nouvel «\u00a0ami\u00a0»"}
  - {plan: {adjective: naturel, modifier: très, quote_head: true}, text: "très «\u00a0naturel\u00a0»"}
  - {plan: {verb: emprunter, agent: il, patient: vélo, quote_head: true}, text: "Il «\u00a0emprunte\u00a0» le vélo."}
  - {plan: {value: 12, quote_head: true}, text: "«\u00a012\u00a0»"}

shared auxiliaries:
  - plan: {patient: colis, voice: passive, tense: past, shared_auxiliary: true, and: [{verb: peser}, {verb: expédier}]}
    text: Le colis a été pesé et expédié.
  - plan: {patient: colis, voice: passive, modal: devoir, shared_auxiliary: true, or: [{verb: livrer}, {verb: rendre}]}
    text: Le colis doit être livré ou rendu.
  - plan: {agent: Anne, modal: pouvoir, shared_auxiliary: true, or: [{verb: rester}, {verb: se reposer}]}
    text: Anne peut rester ou se reposer.
  - plan: {agent: Anne, tense: past, shared_auxiliary: true, and: [{verb: manger}, {verb: partir}]}
    text: Anne a mangé et est partie.
  - plan: {agent: Anne, tense: past, shared_auxiliary: true, and: [{verb: manger, polarity: negative}, {verb: dormir}]}
    text: Anne n'a pas mangé et a dormi.

concessions with a question word:
  - {plan: {verb: rester, agent: je, concession: {verb: arriver, ask: agent}}, error: [concession, ask]}
  - plan: {verb: rester, agent: je, concession: {carrier: conditions, ask: attribute}, front: concession}
    text: Quelles que soient les conditions, je reste.
  - plan: {verb: accepter, agent: je, patient: offre, concession: {carrier: elle, ask: attribute, comma: true}}
    text: J'accepte l'offre, quelle qu'elle soit.
  - plan: {verb: suivre, agent: je, patient: il, concessive_condition: {verb: aller, agent: il, ask: destination}}
    text: Je le suis, où qu'il aille.
  - plan: {verb: rester, agent: je, concession: {verb: inviter, agent: tu, patient: {human: true}, ask: patient}}
    text: Je reste qui que tu invites.
  - plan: {verb: rester, agent: je, concession: {verb: lire, agent: tu, patient: livre, ask: patient}}
    error: [concession, ask]

expletive ne:
  - plan: {verb: venir, agent: je, condition: {verb: neiger, preposition: à moins que, expletive: true}}
    text: Je viens à moins qu'il ne neige.
  - plan: {carrier: route, attribute: {adjective: long, than: {verb: penser, agent: je, tense: imperfect, expletive: true}}}
    text: La route est plus longue que je ne pensais.
  - {plan: {verb: venir, agent: je, expletive: true}, error: [expletive]}

consequences and alternatives:
  - plan: {carrier: sol, attribute: {adjective: dur, modifier: si, qualifier: {verb: partir, agent: nous}}}
    text: Le sol est si dur que nous partons.
  - plan: {verb: marcher, agent: je, substitution: {verb: attendre, preposition: plutôt que}}
    text: Je marche plutôt que d'attendre.

list members:
  - plan: {noun: gare, number: plural, qualifier: {and: [Lille, {name: Arras, preposition: none}], preposition: de}}
    text: les gares de Lille et Arras
  - {plan: {but: [{verb: pleuvoir}, {verb: sortir, agent: je, comma: false}]}, text: Il pleut mais je sors.}
