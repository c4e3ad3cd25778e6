# A case for each rule that French takes from the library `romance`.

redundant_clause_features:
  - {plan: {noun: pont, qualifier: {verb: fermer, form: participle, perfect: true}}, text: le pont fermé}
redundant_np_features:
  - {plan: {pronoun: personne, case: accusative}, text: personne}
  - {plan: {pronoun: je, definite: false}, text: je}
  - {plan: {noun: vin, definite: false, partitive: true}, text: du vin}
redundant_role:
  - {plan: {verb: partir, agent: il, time: {noun: midi, as: time}}, text: Il part à midi.}
choose_construction:
  - {plan: {verb: disposer, mood: imperative, patient: poires}, text: Dispose les poires.}
lower_patient:
  - {plan: {verb: vouloir, agent: je, patient: il, content: {verb: partir}}, text: Je veux qu'il parte.}
lift_agent:
  - {plan: {verb: laisser, agent: je, content: {verb: partir, agent: elle}}, text: Je la laisse partir.}
link_roles:
  - {plan: {verb: recevoir, recipient: Anne, theme: colis}, text: Anne reçoit le colis.}
participants:
  - {plan: {verb: appartenir, possessor: fermier, theme: champ}, text: Le champ appartient au fermier.}
embedded_form:
  - plan: {verb: espérer, agent: nous, content: {verb: gagner, agent: Anne}}
    text: Nous espérons qu'Anne gagne.
impersonal_with_actor:
  - {plan: {verb: falloir, experiencer: je, content: {verb: partir}}, text: Il me faut partir.}
raising:
  - {plan: {verb: commencer, content: {verb: pleuvoir}}, text: Il commence à pleuvoir.}
language_object:
  - {plan: {verb: parler, agent: elle, theme: français}, text: Elle parle français.}
selected_circumstances:
  - {plan: {verb: parler, agent: nous, matter: film}, text: Nous parlons du film.}
stacked_prepositions:
  - {plan: {verb: pleuvoir, exception: {name: Corse, preposition: en}}, text: "Il pleut, sauf en Corse."}
scalar_change:
  - {plan: {verb: passer, tense: past, agent: prix, source: 5, destination: 6}, text: Le prix est passé de 5 à 6.}
agentless:
  - {plan: {verb: ouvrir, patient: porte}, text: La porte s'ouvre.}
middle:
  - {plan: {verb: vendre, patient: livre, voice: middle, manner: bien}, text: Le livre se vend bien.}
check_passive:
  - plan: {verb: donner, theme: médaille, recipient: nous, tense: past}
    text: La médaille nous a été donnée.
place_undergoer:
  - {plan: {verb: obéir, agent: chien, patient: maître}, text: Le chien obéit au maître.}
attribute:
  - plan: {verb: rendre, agent: gel, carrier: route, attribute: glissant}
    text: Le gel rend la route glissante.
content:
  - plan: {verb: demander, agent: nous, recipient: il, content: {verb: rester}}
    text: Nous lui demandons de rester.
mood_of_subordinate:
  - plan: {verb: croire, agent: je, polarity: negative, content: {verb: pleuvoir}}
    text: Je ne crois pas qu'il pleuve.
clause_agreement:
  - {plan: {carrier: {pronoun: je, gender: feminine}, attribute: prêt}, text: Je suis prête.}
elide_subject:
  - plan: {agent: Anne, and: [{verb: chanter}, {verb: danser}]}
    text: Anne chante et danse.
negate:
  - {plan: {verb: voir, tense: past, agent: je, patient: personne}, text: Je n'ai vu personne.}
clause_adverb:
  - {plan: {verb: venir, agent: il, modifier: aussi, polarity: negative}, text: Il ne vient pas non plus.}
verb_group:
  - plan: {verb: manger, patient: pomme, modal: pouvoir, perfect: true, polarity: negative}
    text: La pomme ne peut pas avoir été mangée.
participle_agreement:
  - plan: {verb: acheter, tense: past, agent: {name: Anne, id: a}, recipient: {id: a}, theme: livre}
    text: Anne s'est acheté le livre.
modal:
  - plan: {verb: partir, agent: tu, modal: devoir, tense: conditional, perfect: true}
    text: Tu aurais dû partir.
dative_clitic:
  - {plan: {verb: présenter, agent: il, theme: je, recipient: elle}, text: Il me présente à elle.}
oblique_clitic:
  - plan: {verb: avoir besoin, agent: je, patient: {pronoun: il, human: false}, polarity: negative}
    text: Je n'en ai pas besoin.
object_clitic:
  - {plan: {verb: lire, agent: je, patient: lettre, front: patient}, text: "La lettre, je la lis."}
subordinator:
  - plan: {verb: rester, agent: nous, reason: {verb: pleuvoir}}
    text: Nous restons parce qu'il pleut.
nonfinite_marker:
  - plan: {verb: commencer, agent: elle, content: {verb: chanter}}
    text: Elle commence à chanter.
later_clause:
  - plan: {verb: rester, agent: je, reason: {and: [{verb: pleuvoir}, {verb: faire froid}]}}
    text: Je reste parce qu'il pleut et qu'il fait froid.
gapping:
  - plan: {verb: manger, gapping: true, and: [{agent: Anne, patient: pomme}, {agent: Paul, patient: poire}]}
    text: Anne mange la pomme et Paul la poire.
headless_attribute:
  - {plan: {carrier: valise, attribute: {possessor: je}}, text: La valise est la mienne.}
quantified_noun:
  - {plan: {noun: tasse, count: 2, qualifier: farine}, text: deux tasses de farine}
zero_count:
  - plan: {verb: avoir, agent: vous, theme: {noun: message, count: 0, negate_zero: true}}
    text: Vous n'avez aucun message.
distributive_attribute:
  - plan: {carrier: {and: [Lyon, Lille]}, attribute: {noun: ville, definite: false}}
    text: Lyon et Lille sont des villes.
notional_agreement:
  - plan: {verb: attendre, agent: {noun: dizaine, definite: false, qualifier: {noun: client, number: plural, definite: false}}}
    text: Une dizaine de clients attendent.
human_attribute:
  - {plan: {verb: élire, agent: nous, carrier: Anne, attribute: président}, text: Nous élisons Anne présidente.}
noun_gender:
  - {plan: {noun: directeur, gender: feminine}, text: la directrice}
name_features:
  - {plan: {verb: partir, tense: past, agent: Anne}, text: Anne est partie.}
counted:
  - {plan: {noun: faute, count: 0}, text: zéro faute}
percentage_share:
  - plan: {verb: voter, tense: past, agent: {noun: électeur, count: {value: 40, unit: percent}}}
    text: "40\u202f% des électeurs ont voté."
counted_pairs:
  - {plan: {noun: ciseaux, count: 1}, text: une paire de ciseaux}
measured:
  - plan: {verb: tomber, tense: past, agent: {noun: pluie, count: {value: 5, unit: millimeter}}}
    text: "5\u00a0millimètres de pluie sont tombés."
circumstantial_adjective:
  - {plan: {verb: venir, agent: elle, manner: {adjective: seul}}, text: Elle vient seule.}
nominal_superlative:
  - plan: {adjective: rapide, degree: superlative, qualifier: {noun: voiture, number: plural}}
    text: la plus rapide des voitures
inflected_adjective:
  - {plan: {carrier: je, attribute: prête}, text: Je suis prête.}
compared_quantity:
  - plan: {noun: client, quantifier: plus, multiplier: 2, than: {year: 2017, as: time}}
    text: deux fois plus de clients qu'en 2017
share_modifier:
  - plan: {and: [table, chaise], qualifier: {verb: vendre, tense: past, agent: je, gap: patient}}
    text: la table et la chaise que j'ai vendues
adjective_position:
  - plan: {noun: vue, describer: [{adjective: beau, modifier: très}, {adjective: grand, modifier: étonnamment}]}
    text: la très belle vue étonnamment grande
comparison:
  - {plan: {carrier: tarte, attribute: {adjective: bon, than: gâteau}}, text: La tarte est meilleure que le gâteau.}
standard_of_comparison:
  - {plan: {adjective: cher, than: {name: Paris, preposition: à}}, text: plus cher qu'à Paris}
participle:
  - {plan: {noun: eau, describer: {present_participle: bouillir}}, text: l'eau bouillante}
quantity:
  - {plan: {noun: voiture, quantifier: chaque, definite: true}, text: chacune des voitures}
determiners:
  - {plan: {noun: ami, possessor: je, definite: false}, text: un ami à moi}
possessive:
  - {plan: {noun: école, possessor: elles, number: plural}, text: leurs écoles}
personal_pronoun:
  - {plan: {verb: chanter, agent: elle, accompaniment: ils}, text: Elle chante avec eux.}
stand_in:
  - plan: {verb: dire, agent: {noun: fille, id: f}, content: {verb: gagner, agent: {id: f}}}
    text: La fille dit qu'elle gagne.
wh_word:
  - plan: {verb: vendre, agent: fermier, theme: vache, ask: recipient}
    text: "À qui est-ce que le fermier vend la vache\u00a0?"
adverb_preposition:
  - {plan: {noun: météo, qualifier: demain}, text: la météo de demain}
prepositional_string:
  - {plan: {verb: dormir, agent: chat, location: dans le jardin}, text: Le chat dort dans le jardin.}
keep_own_preposition:
  - {plan: {verb: vivre, agent: il, location: en France}, text: Il vit en France.}
neither_member:
  - plan: {agent: Anne, neither: [{verb: chanter}, {verb: danser}]}
    text: Anne ne chante pas et ne danse pas.
mark_role:
  - {plan: {verb: partir, agent: nous, time: midi}, text: Nous partons à midi.}
separate_member:
  - plan: {verb: venir, agent: {neither: [Anne, Paul, Marie]}}
    text: Ni Anne, ni Paul, ni Marie ne viennent.
find_inner_separators:
  - plan: {and: [{name: "Paris, Texas"}, {name: "Rome, Géorgie"}, Oslo]}
    text: "Paris, Texas\u00a0; Rome, Géorgie\u00a0; et Oslo"
open_correlative_and:
  - {plan: {and: [Anne, Paul], correlative: true}, text: à la fois Anne et Paul}
clause_order:
  - plan: {verb: dormir, tense: past, agent: il, frequency: souvent, manner: mal, modifier: donc, polarity: negative}
    text: Il n'a donc pas souvent mal dormi.
inspect_modifiers:
  - {plan: {verb: travailler, agent: elle, modifier: [beaucoup, plus]}, text: Elle travaille beaucoup plus.}
postpone_standard:
  - plan: {carrier: pain, attribute: {adjective: cher, than: {name: Lyon, as: location}}, location: Paris}
    text: Le pain est plus cher à Paris qu'à Lyon.
apply_placement:
  - plan: {verb: voir, modal: pouvoir, agent: nous, patient: mer, location: {adverb: ici, placement: after_verb}}
    text: Nous pouvons voir ici la mer.
collect_nonfinal:
  - plan: {verb: partir, agent: il, manner: {adverb: vite, placement: final}, destination: Lyon}
    text: Il part à Lyon vite.
fronted_statement:
  - plan: {verb: dire, agent: elle, content: {verb: pleuvoir}, front: content}
    text: Il pleut, dit-elle.
postpose_subject:
  - plan: {verb: se trouver, agent: gare, location: nord, front: location, subject_last: true}
    text: Au nord se trouve la gare.
elide_auxiliaries:
  - plan: {agent: Anne, tense: past, shared_auxiliary: true, and: [{verb: chanter}, {verb: danser}]}
    text: Anne a chanté et dansé.
quote_verb:
  - plan: {verb: certifier, patient: moto, tense: past, voice: passive, quote_head: true}
    text: "La moto a été «\u00a0certifiée\u00a0»."
numeral_words:
  - plan: {verb: vendre, tense: past, agent: tu, theme: vache, ask: theme.count}
    text: "Combien de vaches est-ce que tu as vendues\u00a0?"
nominal_number:
  - plan: {value: 10, unit: percent, definite: true, describer: {adjective: riche, degree: superlative}}
    text: "les 10\u202f% les plus riches"
detect_year:
  - {plan: {verb: monter, agent: il, source: {value: 2019, preposition: depuis}}, text: Il monte depuis 2019.}
other_members:
  - {plan: {and: [pomme, poire, cerise], max_members: 2}, text: "la pomme, la poire et une autre"}
scale_complement:
  - {plan: {noun: habitant, count: {value: 1200000, notation: compact}}, text: "1,2\u00a0million d'habitants"}
number_range:
  - {plan: {value: 1200000, to: 2500000, notation: compact}, text: "1,2 à 2,5\u00a0millions"}
measure:
  - {plan: {value: -12.5, currency: EUR}, text: "-12,50\u00a0€"}
order_fraction_words:
  - {plan: {numerator: 3, denominator: 4}, text: trois quarts}
time_span:
  - {plan: {time_span: P1DT1H30M}, text: "un jour, une heure et 30 minutes"}
moment_words:
  - {plan: {verb: partir, agent: je, time: {date: "2024-05-01"}}, text: Je pars le 1er mai 2024.}
date_in_parts:
  - plan: {weekday: vendredi, day: 13, month: juin, day_part: matin}
    text: vendredi 13 juin au matin
relative_moment:
  - {plan: {date: "2024-03", relative_to: "2024-04-10"}, text: le mois dernier}
