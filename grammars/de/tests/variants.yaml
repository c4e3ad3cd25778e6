# The orders and forms that a plan can choose (model-labelled).

placement:
  - plan: {verb: helfen, agent: niemand, patient: {noun: Kind, placement: after_verb}, time: gestern, front: time, tense: past}
    text: Gestern half dem Kind niemand.
  - plan: {verb: kaufen, agent: ich, patient: {noun: Brot, definite: false, countable: true, placement: after_subject}, time: morgen}
    text: Ich kaufe ein Brot morgen.
  - plan: {verb: zeigen, agent: ich, theme: Brief, recipient: {noun: Anwalt, placement: before_verb}, perfect: true}
    text: Ich habe den Brief dem Anwalt gezeigt.
  - plan: {verb: leiten, patient: Kurs, agent: {name: Anna, placement: postfield}, voice: passive}
    text: Der Kurs wird geleitet von Anna.
  - plan: {verb: arbeiten, agent: er, perfect: true, comparison: {noun: Pferd, definite: false, placement: postfield}}
    text: Er hat gearbeitet wie ein Pferd.
  - plan: {verb: gehen, agent: wir, time: {verb: beginnen, agent: Orchester, content: {verb: spielen, placement: before_verb}, preposition: sobald}}
    text: Wir gehen, sobald das Orchester zu spielen beginnt.

extraposed qualifiers:
  - plan:
      verb: ankommen
      perfect: true
      time: heute
      front: time
      agent: {noun: Paket, qualifier: {verb: bestellen, agent: du, gap: patient, tense: past, placement: postfield}}
    text: Heute ist das Paket angekommen, das du bestelltest.
  - plan: {verb: anrufen, agent: ich, patient: {noun: Mann, qualifier: {verb: singen, gap: agent, placement: before_verb}}}
    text: Ich rufe den Mann, der singt, an.
  - plan: {carrier: er, perfect: true, attribute: {adjective: stolz, qualifier: {noun: Sohn, placement: postfield}}}
    text: Er ist stolz gewesen auf den Sohn.
  - plan: {verb: haben, agent: er, perfect: true, theme: {noun: Angst, determiner: none, qualifier: {noun: Hund, preposition: vor, placement: postfield}}}
    text: Er hat Angst gehabt vor dem Hund.
  - {plan: {noun: Brief, qualifier: {name: Anna, placement: postfield}}, error: [last qualifier, postfield]}
  - {plan: {adjective: groß, than: {name: Anna, placement: postfield}}, error: [in a clause, postfield]}

a subject before the pronouns:
  - plan: {verb: sich freuen, agent: Kind, time: heute, front: [time, agent]}
    text: Heute freut das Kind sich.
  - plan: {verb: wissen, agent: ich, content: {verb: kennen, agent: Lehrer, patient: du, front: agent}}
    text: Ich weiß, dass der Lehrer dich kennt.

clauses that start with their verb:
  - plan: {verb: bleiben, agent: wir, condition: {verb: regnen, preposition: none}, front: condition}
    text: Regnet es, bleiben wir.
  - plan: {verb: aussehen, agent: er, comparison: {carrier: er, attribute: krank, preposition: als}}
    text: Er sieht aus, als wäre er krank.

conjunctions:
  - {plan: {and: [Anna, Ben, Clara], joined_by: sowie}, text: "Anna, Ben sowie Clara"}
  - plan: {but: [{verb: rufen, agent: ich}, {verb: schlafen, agent: er}], joined_by: doch}
    text: Ich rufe, doch er schläft.
  - plan: {noun: Mann, qualifier: {and: [{verb: singen, gap: agent}, {verb: kennen, agent: ich, gap: patient}]}}
    text: der Mann, der singt und den ich kenne

forms:
  - {plan: {noun: Ende, possessor: {noun: Krieg, style: short}}, text: das Ende des Kriegs}
  - {plan: {noun: Ende, possessor: {noun: Vertrag, style: long}}, text: das Ende des Vertrages}
  - {plan: {noun: Ende, possessor: {noun: Gebäude, style: short}}, text: das Ende des Gebäudes}
  - {plan: {noun: Auto, possessor: {noun: Lehrer, style: long}}, text: das Auto des Lehrers}
  - {plan: {noun: Jahr, style: long, preposition: in, classifier: 1900}, text: im Jahre 1900}
  - {plan: {noun: Haus, determiner: der, preposition: in}, text: in dem Haus}
  - {plan: {verb: kommen, agent: er, tense: conditional, style: short}, text: Er käme.}
  - {plan: {noun: Wirtschaft, possessor: {name: China, case: genitive}}, text: Chinas Wirtschaft}
  - {plan: {noun: Rede, possessor: {name: Weber, title: Frau, case: genitive}}, text: Frau Webers Rede}
  - {plan: {noun: Stück, count: 3, countable: true}, text: drei Stücke}
  - {plan: {noun: Frau, qualifier: {verb: helfen, agent: ich, gap: patient, relative: welcher}}, text: "die Frau, welcher ich helfe"}
  - {plan: {noun: Kind, qualifier: {verb: schlafen, gap: agent, parentheses: true}}, text: das Kind (das schläft)}
