# Trees, by phenomenon.

clauses:
  - text: The dog chases a cat.
    plan: {lemma: chase, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: ".", upos: PUNCT, relation: punct},
      {lemma: cat, upos: NOUN, relation: obj, dependents: [{lemma: a, upos: DET, relation: det}]},
      {lemma: dog, upos: NOUN, relation: nsubj, dependents: [{lemma: the, upos: DET, relation: det}]}]}
  - text: She gave him the keys
    plan: {lemma: give, upos: VERB, Tense: Past, VerbForm: Fin, dependents: [
      {lemma: he, upos: PRON, relation: iobj, Case: Acc, PronType: Prs},
      {lemma: she, upos: PRON, relation: nsubj},
      {lemma: key, upos: NOUN, relation: obj, Number: Plur, dependents: [{lemma: the, upos: DET, relation: det}]}]}
  - text: It might not have been being eaten
    plan: {lemma: eat, upos: VERB, Tense: Past, VerbForm: Part, dependents: [
      {lemma: be, upos: AUX, relation: aux, Tense: Past, VerbForm: Part},
      {lemma: be, upos: AUX, relation: aux, subtype: pass, Tense: Pres, VerbForm: Part},
      {lemma: have, upos: AUX, relation: aux, VerbForm: Inf},
      {lemma: it, upos: PRON, relation: nsubj},
      {lemma: might, upos: AUX, relation: aux, VerbForm: Fin},
      {lemma: not, upos: PART, relation: advmod}]}
  - text: She cannot swim
    plan: {lemma: swim, upos: VERB, VerbForm: Inf, dependents: [
      {lemma: can, upos: AUX, relation: aux, VerbForm: Fin},
      {lemma: not, upos: PART, relation: advmod},
      {lemma: she, upos: PRON, relation: nsubj}]}
  - text: There are not cats in town
    plan: {lemma: be, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: cat, upos: NOUN, relation: nsubj, Number: Plur},
      {lemma: not, upos: PART, relation: advmod},
      {lemma: there, upos: PRON, relation: expl},
      {lemma: town, upos: NOUN, relation: obl, dependents: [{lemma: in, upos: ADP, relation: case}]}]}
  - text: It is good to swim
    plan: {lemma: good, upos: ADJ, dependents: [
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin},
      {lemma: it, upos: PRON, relation: expl},
      {lemma: swim, upos: VERB, relation: csubj, VerbForm: Inf, dependents: [{lemma: to, upos: PART, relation: mark}]}]}
  - text: She picked it up
    plan: {lemma: pick, upos: VERB, Tense: Past, VerbForm: Fin, dependents: [
      {lemma: it, upos: PRON, relation: obj, Case: Acc, PronType: Prs},
      {lemma: she, upos: PRON, relation: nsubj},
      {lemma: up, upos: ADP, relation: compound, subtype: prt}]}
  - text: She picked up the box
    plan: {lemma: pick, upos: VERB, Tense: Past, VerbForm: Fin, dependents: [
      {lemma: she, upos: PRON, relation: nsubj},
      {lemma: up, upos: ADP, relation: compound, subtype: prt},
      {lemma: box, upos: NOUN, relation: obj, dependents: [{lemma: the, upos: DET, relation: det}]}]}
  - text: I told her not to go
    plan: {lemma: tell, upos: VERB, Tense: Past, VerbForm: Fin, dependents: [
      {lemma: I, upos: PRON, relation: nsubj, Person: "1"},
      {lemma: she, upos: PRON, relation: iobj, Case: Acc, PronType: Prs},
      {lemma: go, upos: VERB, relation: xcomp, VerbForm: Inf, dependents: [{lemma: not, upos: PART, relation: advmod}, {lemma: to, upos: PART, relation: mark}]}]}
  - text: She says that it works
    plan: {lemma: say, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: she, upos: PRON, relation: nsubj},
      {lemma: work, upos: VERB, relation: ccomp, Tense: Pres, VerbForm: Fin, dependents: [{lemma: it, upos: PRON, relation: nsubj}, {lemma: that, upos: SCONJ, relation: mark}]}]}
  - text: "If it rains, she stays"
    plan: {lemma: stay, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: she, upos: PRON, relation: nsubj},
      {lemma: rain, upos: VERB, relation: advcl, Tense: Pres, VerbForm: Fin, dependents: [{lemma: ",", upos: PUNCT, relation: punct}, {lemma: if, upos: SCONJ, relation: mark}, {lemma: it, upos: PRON, relation: nsubj}]}]}
  - text: She left because it rained
    plan: {lemma: leave, upos: VERB, Tense: Past, VerbForm: Fin, dependents: [
      {lemma: she, upos: PRON, relation: nsubj},
      {lemma: rain, upos: VERB, relation: advcl, Tense: Past, VerbForm: Fin, dependents: [{lemma: because, upos: SCONJ, relation: mark}, {lemma: it, upos: PRON, relation: nsubj}]}]}
  - text: The plan is that she goes
    plan: {lemma: go, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin},
      {lemma: she, upos: PRON, relation: nsubj},
      {lemma: that, upos: SCONJ, relation: mark},
      {lemma: plan, upos: NOUN, relation: nsubj, subtype: outer, dependents: [{lemma: the, upos: DET, relation: det}]}]}
  - text: This is the following
    plan: {lemma: follow, upos: VERB, Tense: Pres, VerbForm: Part, dependents: [
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin},
      {lemma: the, upos: DET, relation: det},
      {lemma: this, upos: PRON, relation: nsubj}]}
  - text: "Please call, Ana"
    plan: {lemma: call, upos: VERB, Mood: Imp, dependents: [
      {lemma: please, upos: INTJ, relation: discourse},
      {lemma: Ana, upos: PROPN, relation: vocative, dependents: [{lemma: ",", upos: PUNCT, relation: punct}], stands: after}]}

adverbs:
  - text: She never sleeps here
    plan: {lemma: sleep, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: here, upos: ADV, relation: advmod},
      {lemma: never, upos: ADV, relation: advmod},
      {lemma: she, upos: PRON, relation: nsubj}]}
  - text: "However, it is probably not very big"
    plan: {lemma: big, upos: ADJ, dependents: [
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin},
      {lemma: it, upos: PRON, relation: nsubj},
      {lemma: not, upos: PART, relation: advmod},
      {lemma: probably, upos: ADV, relation: advmod},
      {lemma: very, upos: ADV, relation: advmod},
      {lemma: however, upos: ADV, relation: advmod, dependents: [{lemma: ",", upos: PUNCT, relation: punct}]}]}
  - text: She is so tall
    plan: {lemma: tall, upos: ADJ, dependents: [
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin},
      {lemma: she, upos: PRON, relation: nsubj},
      {lemma: so, upos: ADV, relation: advmod}]}
  - text: It is big enough
    plan: {lemma: big, upos: ADJ, dependents: [
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin},
      {lemma: enough, upos: ADV, relation: advmod},
      {lemma: it, upos: PRON, relation: nsubj}]}
  - text: She is two years old
    plan: {lemma: old, upos: ADJ, dependents: [
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin},
      {lemma: she, upos: PRON, relation: nsubj},
      {lemma: year, upos: NOUN, relation: obl, subtype: unmarked, Number: Plur, dependents: [{lemma: two, upos: NUM, relation: nummod}]}]}
  - text: "In May, it was quickly sold"
    plan: {lemma: sell, upos: VERB, Tense: Past, VerbForm: Part, Voice: Pass, dependents: [
      {lemma: be, upos: AUX, relation: aux, subtype: pass, Tense: Past, VerbForm: Fin},
      {lemma: it, upos: PRON, relation: nsubj},
      {lemma: quickly, upos: ADV, relation: advmod},
      {lemma: May, upos: PROPN, relation: obl, dependents: [{lemma: ",", upos: PUNCT, relation: punct}, {lemma: in, upos: ADP, relation: case}]}]}
  - text: She made it red
    plan: {lemma: make, upos: VERB, Tense: Past, VerbForm: Fin, dependents: [
      {lemma: it, upos: PRON, relation: obj, Case: Acc, PronType: Prs},
      {lemma: red, upos: ADJ, relation: xcomp},
      {lemma: she, upos: PRON, relation: nsubj}]}
  - text: She quietly closed it
    plan: {lemma: close, upos: VERB, Tense: Past, VerbForm: Fin, dependents: [
      {lemma: it, upos: PRON, relation: obj, Case: Acc, PronType: Prs},
      {lemma: quietly, upos: ADV, relation: advmod},
      {lemma: she, upos: PRON, relation: nsubj}]}
  - text: "It is, however, big"
    plan: {lemma: big, upos: ADJ, dependents: [
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin},
      {lemma: it, upos: PRON, relation: nsubj},
      {lemma: however, upos: ADV, relation: advmod, dependents: [{lemma: ",", upos: PUNCT, relation: punct}, {lemma: ",", upos: PUNCT, relation: punct}]}]}
  - text: "Yes, it works; she left"
    plan: {lemma: work, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: it, upos: PRON, relation: nsubj},
      {lemma: "yes", upos: INTJ, relation: discourse, dependents: [{lemma: ",", upos: PUNCT, relation: punct}]},
      {lemma: leave, upos: VERB, relation: parataxis, Tense: Past, VerbForm: Fin, dependents: [{lemma: ";", upos: PUNCT, relation: punct}, {lemma: she, upos: PRON, relation: nsubj}]}]}
  - text: I really do not know
    plan: {lemma: know, upos: VERB, VerbForm: Inf, dependents: [
      {lemma: I, upos: PRON, relation: nsubj, Person: "1"},
      {lemma: do, upos: AUX, relation: aux, Tense: Pres, VerbForm: Fin},
      {lemma: not, upos: PART, relation: advmod},
      {lemma: really, upos: ADV, relation: advmod}]}
  - text: If it rains then she stays
    plan: {lemma: stay, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: she, upos: PRON, relation: nsubj},
      {lemma: then, upos: ADV, relation: advmod},
      {lemma: rain, upos: VERB, relation: advcl, Tense: Pres, VerbForm: Fin, dependents: [{lemma: if, upos: SCONJ, relation: mark}, {lemma: it, upos: PRON, relation: nsubj}]}]}
  - text: "It is too big, too"
    plan: {lemma: big, upos: ADJ, dependents: [
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin},
      {lemma: it, upos: PRON, relation: nsubj},
      {lemma: too, upos: ADV, relation: advmod},
      {lemma: too, upos: ADV, relation: advmod, dependents: [{lemma: ",", upos: PUNCT, relation: punct}]}]}

questions and relative clauses:
  - text: "Did she leave?"
    plan: {lemma: leave, upos: VERB, VerbForm: Inf, dependents: [
      {lemma: "?", upos: PUNCT, relation: punct},
      {lemma: do, upos: AUX, relation: aux, Tense: Past, VerbForm: Fin},
      {lemma: she, upos: PRON, relation: nsubj}]}
  - text: "Who left?"
    plan: {lemma: leave, upos: VERB, Tense: Past, VerbForm: Fin, dependents: [
      {lemma: "?", upos: PUNCT, relation: punct},
      {lemma: who, upos: PRON, relation: nsubj, PronType: Int}]}
  - text: "Is there a cat?"
    plan: {lemma: be, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: "?", upos: PUNCT, relation: punct},
      {lemma: there, upos: PRON, relation: expl},
      {lemma: cat, upos: NOUN, relation: nsubj, dependents: [{lemma: a, upos: DET, relation: det}]}]}
  - text: "Is the cat here?"
    plan: {lemma: be, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: "?", upos: PUNCT, relation: punct},
      {lemma: here, upos: ADV, relation: advmod},
      {lemma: cat, upos: NOUN, relation: nsubj, dependents: [{lemma: the, upos: DET, relation: det}]}]}
  - text: "In which city do you live?"
    plan: {lemma: live, upos: VERB, VerbForm: Inf, dependents: [
      {lemma: "?", upos: PUNCT, relation: punct},
      {lemma: do, upos: AUX, relation: aux, Tense: Pres, VerbForm: Fin},
      {lemma: you, upos: PRON, relation: nsubj, Person: "2"},
      {lemma: city, upos: NOUN, relation: obl, dependents: [{lemma: in, upos: ADP, relation: case}, {lemma: which, upos: DET, relation: det, PronType: Int}]}]}
  - text: "What do you want to eat?"
    plan: {lemma: want, upos: VERB, VerbForm: Inf, dependents: [
      {lemma: "?", upos: PUNCT, relation: punct},
      {lemma: do, upos: AUX, relation: aux, Tense: Pres, VerbForm: Fin},
      {lemma: you, upos: PRON, relation: nsubj, Person: "2"},
      {lemma: eat, upos: VERB, relation: xcomp, VerbForm: Inf, dependents: [{lemma: to, upos: PART, relation: mark}, {lemma: what, upos: PRON, relation: obj, PronType: Int}]}]}
  - text: "Who do you think won?"
    plan: {lemma: think, upos: VERB, VerbForm: Inf, dependents: [
      {lemma: "?", upos: PUNCT, relation: punct},
      {lemma: do, upos: AUX, relation: aux, Tense: Pres, VerbForm: Fin},
      {lemma: you, upos: PRON, relation: nsubj, Person: "2"},
      {lemma: win, upos: VERB, relation: ccomp, Tense: Past, VerbForm: Fin, dependents: [{lemma: who, upos: PRON, relation: nsubj, PronType: Int}]}]}
  - text: I know what to eat
    plan: {lemma: know, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: I, upos: PRON, relation: nsubj, Person: "1"},
      {lemma: eat, upos: VERB, relation: xcomp, VerbForm: Inf, dependents: [{lemma: to, upos: PART, relation: mark}, {lemma: what, upos: PRON, relation: obj, PronType: Int}]}]}
  - text: "What would it be?"
    plan: {lemma: what, upos: PRON, PronType: Int, dependents: [
      {lemma: "?", upos: PUNCT, relation: punct},
      {lemma: be, upos: AUX, relation: cop, VerbForm: Inf},
      {lemma: it, upos: PRON, relation: nsubj},
      {lemma: would, upos: AUX, relation: aux, VerbForm: Fin}]}
  - text: I know how big it is
    plan: {lemma: know, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: I, upos: PRON, relation: nsubj, Person: "1"},
      {lemma: big, upos: ADJ, relation: ccomp, dependents: [{lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin}, {lemma: how, upos: ADV, relation: advmod, PronType: Int}, {lemma: it, upos: PRON, relation: nsubj}]}]}
  - text: "Whose book is it?"
    plan: {lemma: book, upos: NOUN, dependents: [
      {lemma: "?", upos: PUNCT, relation: punct},
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin},
      {lemma: it, upos: PRON, relation: nsubj},
      {lemma: whose, upos: PRON, relation: nmod, subtype: poss, PronType: Int}]}
  - text: I like what she said
    plan: {lemma: like, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: I, upos: PRON, relation: nsubj, Person: "1"},
      {lemma: what, upos: PRON, relation: obj, PronType: Rel, dependents: [{lemma: say, upos: VERB, relation: acl, subtype: relcl, Tense: Past, VerbForm: Fin, dependents: [{lemma: she, upos: PRON, relation: nsubj}]}]}]}
  - text: The dogs that bark
    plan: {lemma: dog, upos: NOUN, Number: Plur, dependents: [
      {lemma: the, upos: DET, relation: det},
      {lemma: bark, upos: VERB, relation: acl, subtype: relcl, Tense: Pres, VerbForm: Fin, dependents: [{lemma: that, upos: PRON, relation: nsubj, PronType: Rel}]}]}
  - text: The toy that she plays with
    plan: {lemma: toy, upos: NOUN, dependents: [
      {lemma: the, upos: DET, relation: det},
      {lemma: play, upos: VERB, relation: acl, subtype: relcl, Tense: Pres, VerbForm: Fin, dependents: [{lemma: she, upos: PRON, relation: nsubj}, {lemma: that, upos: PRON, relation: obl, PronType: Rel, dependents: [{lemma: with, upos: ADP, relation: case}]}]}]}
  - text: The toy that she likes
    plan: {lemma: toy, upos: NOUN, dependents: [
      {lemma: the, upos: DET, relation: det},
      {lemma: like, upos: VERB, relation: acl, subtype: relcl, Tense: Pres, VerbForm: Fin, dependents: [{lemma: she, upos: PRON, relation: nsubj}, {lemma: that, upos: PRON, relation: obj}]}]}
  - text: What did she see
    plan: {lemma: see, upos: VERB, VerbForm: Inf, dependents: [
      {lemma: do, upos: AUX, relation: aux, Tense: Past, VerbForm: Fin},
      {lemma: she, upos: PRON, relation: nsubj},
      {lemma: what, upos: PRON, relation: obj}]}
  - text: "What will it have been?"
    plan: {lemma: what, upos: PRON, dependents: [
      {lemma: "?", upos: PUNCT, relation: punct},
      {lemma: be, upos: AUX, relation: cop, Tense: Past, VerbForm: Part},
      {lemma: have, upos: AUX, relation: aux, VerbForm: Inf},
      {lemma: it, upos: PRON, relation: nsubj},
      {lemma: will, upos: AUX, relation: aux, VerbForm: Fin}]}
  - text: "A book, some of which she read"
    plan: {lemma: book, upos: NOUN, dependents: [
      {lemma: a, upos: DET, relation: det},
      {lemma: read, upos: VERB, relation: acl, subtype: relcl, Tense: Past, VerbForm: Fin, dependents: [{lemma: ",", upos: PUNCT, relation: punct}, {lemma: she, upos: PRON, relation: nsubj}, {lemma: some, upos: DET, relation: obj, dependents: [{lemma: which, upos: PRON, relation: nmod, PronType: Rel, dependents: [{lemma: of, upos: ADP, relation: case}]}]}]}]}
  - text: "If she left, what did you do?"
    plan: {lemma: do, upos: VERB, VerbForm: Inf, dependents: [
      {lemma: "?", upos: PUNCT, relation: punct},
      {lemma: do, upos: AUX, relation: aux, Tense: Past, VerbForm: Fin},
      {lemma: what, upos: PRON, relation: obj, PronType: Int},
      {lemma: you, upos: PRON, relation: nsubj, Person: "2"},
      {lemma: leave, upos: VERB, relation: advcl, Tense: Past, VerbForm: Fin, dependents: [{lemma: ",", upos: PUNCT, relation: punct}, {lemma: if, upos: SCONJ, relation: mark}, {lemma: she, upos: PRON, relation: nsubj}]}]}
  - text: "It is big; who made it?"
    plan: {lemma: big, upos: ADJ, dependents: [
      {lemma: "?", upos: PUNCT, relation: punct},
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin},
      {lemma: it, upos: PRON, relation: nsubj},
      {lemma: make, upos: VERB, relation: parataxis, Tense: Past, VerbForm: Fin, dependents: [{lemma: ";", upos: PUNCT, relation: punct}, {lemma: it, upos: PRON, relation: obj, Case: Acc, PronType: Prs}, {lemma: who, upos: PRON, relation: nsubj, PronType: Int}]}]}
  - text: It is what she said
    plan: {lemma: what, upos: PRON, PronType: Rel, dependents: [
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin},
      {lemma: it, upos: PRON, relation: nsubj},
      {lemma: say, upos: VERB, relation: acl, subtype: relcl, Tense: Past, VerbForm: Fin, dependents: [{lemma: she, upos: PRON, relation: nsubj}]}]}

noun phrases:
  - text: About ten people
    plan: {lemma: people, upos: NOUN, dependents: [
      {lemma: ten, upos: NUM, relation: nummod, dependents: [{lemma: about, upos: ADV, relation: advmod}]}]}
  - text: May 3
    plan: {lemma: "3", upos: NUM, dependents: [
      {lemma: May, upos: PROPN, relation: nmod, subtype: unmarked}]}
  - text: With Omar al-Hindi
    plan: {lemma: Omar, upos: PROPN, dependents: [
      {lemma: with, upos: ADP, relation: case},
      {lemma: al, upos: PROPN, relation: flat, dependents: [{lemma: "-", upos: PUNCT, relation: punct}, {lemma: Hindi, upos: PROPN, relation: flat}]}]}
  - text: "Even in \"Rome\""
    plan: {lemma: Rome, upos: PROPN, dependents: [
      {lemma: "\"", upos: PUNCT, relation: punct},
      {lemma: "\"", upos: PUNCT, relation: punct},
      {lemma: even, upos: ADV, relation: advmod},
      {lemma: in, upos: ADP, relation: case}]}
  - text: All the last three old brick houses of Rome
    plan: {lemma: house, upos: NOUN, Number: Plur, dependents: [
      {lemma: all, upos: DET, relation: det, subtype: predet},
      {lemma: brick, upos: NOUN, relation: compound},
      {lemma: last, upos: ADJ, relation: amod},
      {lemma: old, upos: ADJ, relation: amod},
      {lemma: the, upos: DET, relation: det},
      {lemma: three, upos: NUM, relation: nummod},
      {lemma: Rome, upos: PROPN, relation: nmod, dependents: [{lemma: of, upos: ADP, relation: case}]}]}
  - text: An hour
    plan: {lemma: hour, upos: NOUN, dependents: [
      {lemma: a, upos: DET, relation: det}]}
  - text: Those children's toys
    plan: {lemma: toy, upos: NOUN, Number: Plur, dependents: [
      {lemma: child, upos: NOUN, relation: nmod, subtype: poss, Number: Plur, dependents: [{lemma: "'s", upos: PART, relation: case}, {lemma: that, upos: DET, relation: det, Number: Plur}]}]}
  - text: The girls' toys
    plan: {lemma: toy, upos: NOUN, Number: Plur, dependents: [
      {lemma: girl, upos: NOUN, relation: nmod, subtype: poss, Number: Plur, dependents: [{lemma: "'s", upos: PART, relation: case}, {lemma: the, upos: DET, relation: det}]}]}
  - text: Something new
    plan: {lemma: something, upos: PRON, dependents: [
      {lemma: new, upos: ADJ, relation: amod}]}
  - text: Dr. Ana M. Lopez
    plan: {lemma: Ana, upos: PROPN, dependents: [
      {lemma: Dr., upos: PROPN, relation: nmod, subtype: desc},
      {lemma: Lopez, upos: PROPN, relation: flat},
      {lemma: M., upos: PROPN, relation: flat}]}
  - text: "Cats, dogs and birds"
    plan: {lemma: cat, upos: NOUN, Number: Plur, dependents: [
      {lemma: bird, upos: NOUN, relation: conj, Number: Plur, dependents: [{lemma: and, upos: CCONJ, relation: cc}]},
      {lemma: dog, upos: NOUN, relation: conj, Number: Plur, dependents: [{lemma: ",", upos: PUNCT, relation: punct}]}]}
  - text: Cats as well as dogs
    plan: {lemma: cat, upos: NOUN, Number: Plur, dependents: [
      {lemma: dog, upos: NOUN, relation: conj, Number: Plur, dependents: [{lemma: as, upos: ADV, relation: cc, dependents: [{lemma: as, upos: ADP, relation: fixed}, {lemma: well, upos: ADV, relation: fixed}]}]}]}
  - text: Both Ana and Ben
    plan: {lemma: Ana, upos: PROPN, dependents: [
      {lemma: both, upos: CCONJ, relation: cc, subtype: preconj},
      {lemma: Ben, upos: PROPN, relation: conj, dependents: [{lemma: and, upos: CCONJ, relation: cc}]}]}
  - text: Out of time
    plan: {lemma: time, upos: NOUN, dependents: [
      {lemma: of, upos: ADP, relation: case},
      {lemma: out, upos: ADP, relation: case}]}
  - text: The pizzas and pies of Rome
    plan: {lemma: pizza, upos: NOUN, Number: Plur, dependents: [
      {lemma: the, upos: DET, relation: det},
      {lemma: Rome, upos: PROPN, relation: nmod, dependents: [{lemma: of, upos: ADP, relation: case}]},
      {lemma: pie, upos: NOUN, relation: conj, Number: Plur, dependents: [{lemma: and, upos: CCONJ, relation: cc}]}]}
  - text: The king of Spain and the queen
    plan: {lemma: king, upos: NOUN, dependents: [
      {lemma: the, upos: DET, relation: det},
      {lemma: Spain, upos: PROPN, relation: nmod, dependents: [{lemma: of, upos: ADP, relation: case}]},
      {lemma: queen, upos: NOUN, relation: conj, dependents: [{lemma: and, upos: CCONJ, relation: cc}, {lemma: the, upos: DET, relation: det}]}]}
  - text: "A warm, cheap room"
    plan: {lemma: room, upos: NOUN, dependents: [
      {lemma: a, upos: DET, relation: det},
      {lemma: cheap, upos: ADJ, relation: amod},
      {lemma: warm, upos: ADJ, relation: amod, dependents: [{lemma: ",", upos: PUNCT, relation: punct}]}]}
  - text: At least ten cats
    plan: {lemma: cat, upos: NOUN, Number: Plur, dependents: [
      {lemma: ten, upos: NUM, relation: nummod, dependents: [{lemma: least, upos: ADJ, relation: nmod, Degree: Sup, dependents: [{lemma: at, upos: ADP, relation: case}]}]}]}

inflection:
  - text: Ana and Ben are late
    plan: {lemma: late, upos: ADJ, dependents: [
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin},
      {lemma: Ana, upos: PROPN, relation: nsubj, dependents: [{lemma: Ben, upos: PROPN, relation: conj, dependents: [{lemma: and, upos: CCONJ, relation: cc}]}]}]}
  - text: Ana or Ben is late
    plan: {lemma: late, upos: ADJ, dependents: [
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin},
      {lemma: Ana, upos: PROPN, relation: nsubj, dependents: [{lemma: Ben, upos: PROPN, relation: conj, dependents: [{lemma: or, upos: CCONJ, relation: cc}]}]}]}
  - text: I am late
    plan: {lemma: late, upos: ADJ, dependents: [
      {lemma: I, upos: PRON, relation: nsubj},
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin}]}
  - text: They were late
    plan: {lemma: late, upos: ADJ, dependents: [
      {lemma: be, upos: AUX, relation: cop, Tense: Past, VerbForm: Fin},
      {lemma: they, upos: PRON, relation: nsubj}]}
  - text: They sing and dance
    plan: {lemma: sing, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: they, upos: PRON, relation: nsubj},
      {lemma: dance, upos: VERB, relation: conj, Tense: Pres, VerbForm: Fin, dependents: [{lemma: and, upos: CCONJ, relation: cc}]}]}
  - text: She sings and dances
    plan: {lemma: sing, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: she, upos: PRON, relation: nsubj},
      {lemma: dance, upos: VERB, relation: conj, Tense: Pres, VerbForm: Fin, dependents: [{lemma: and, upos: CCONJ, relation: cc}]}]}
  - text: If I were rich
    plan: {lemma: rich, upos: ADJ, dependents: [
      {lemma: I, upos: PRON, relation: nsubj, Person: "1"},
      {lemma: be, upos: AUX, relation: cop, Mood: Sub, Tense: Past, VerbForm: Fin},
      {lemma: if, upos: SCONJ, relation: mark}]}
  - text: Bigger and more beautiful
    plan: {lemma: big, upos: ADJ, Degree: Cmp, dependents: [
      {lemma: beautiful, upos: ADJ, relation: conj, Degree: Cmp, dependents: [{lemma: and, upos: CCONJ, relation: cc}]}]}
  - text: The best
    plan: {lemma: good, upos: ADJ, Degree: Sup, dependents: [
      {lemma: the, upos: DET, relation: det}]}
  - text: More
    plan: {lemma: more, upos: ADJ, Degree: Cmp}
  - text: My dog is hers
    plan: {lemma: her, upos: PRON, Poss: "Yes", dependents: [
      {lemma: be, upos: AUX, relation: cop, Tense: Pres, VerbForm: Fin},
      {lemma: dog, upos: NOUN, relation: nsubj, dependents: [{lemma: I, upos: PRON, relation: nmod, subtype: poss, Poss: "Yes"}]}]}
  - text: They hurt themselves
    plan: {lemma: hurt, upos: VERB, Tense: Past, VerbForm: Fin, dependents: [
      {lemma: they, upos: PRON, relation: nsubj},
      {lemma: they, upos: PRON, relation: obj, Reflex: "Yes"}]}
  - text: "12,000 people"
    plan: {lemma: people, upos: NOUN, dependents: [
      {lemma: "12000", upos: NUM, relation: nummod}]}

punctuation:
  - text: "\"Go home,\" she said."
    plan: {lemma: say, upos: VERB, Tense: Past, VerbForm: Fin, dependents: [
      {lemma: ".", upos: PUNCT, relation: punct},
      {lemma: she, upos: PRON, relation: nsubj},
      {lemma: go, upos: VERB, relation: ccomp, Mood: Imp, dependents: [{lemma: "\"", upos: PUNCT, relation: punct}, {lemma: "\"", upos: PUNCT, relation: punct}, {lemma: ",", upos: PUNCT, relation: punct}, {lemma: home, upos: ADV, relation: advmod}]}]}
  - text: "Ana, the mayor, left (today)."
    plan: {lemma: leave, upos: VERB, Tense: Past, VerbForm: Fin, dependents: [
      {lemma: ".", upos: PUNCT, relation: punct},
      {lemma: today, upos: NOUN, relation: obl, subtype: unmarked, dependents: [{lemma: "(", upos: PUNCT, relation: punct}, {lemma: ")", upos: PUNCT, relation: punct}]},
      {lemma: Ana, upos: PROPN, relation: nsubj, dependents: [{lemma: ",", upos: PUNCT, relation: punct}, {lemma: mayor, upos: NOUN, relation: appos, dependents: [{lemma: ",", upos: PUNCT, relation: punct}, {lemma: the, upos: DET, relation: det}]}]}]}
  - text: A well-known song
    plan: {lemma: song, upos: NOUN, dependents: [
      {lemma: a, upos: DET, relation: det},
      {lemma: know, upos: VERB, relation: amod, Tense: Past, VerbForm: Part, dependents: [{lemma: well, upos: ADV, relation: advmod, dependents: [{lemma: "-", upos: PUNCT, relation: punct}]}]}]}
  - text: Ana - the mayor
    plan: {lemma: Ana, upos: PROPN, dependents: [
      {lemma: mayor, upos: NOUN, relation: appos, dependents: [{lemma: "-", upos: PUNCT, relation: punct}, {lemma: the, upos: DET, relation: det}]}]}
  - text: "Tea/coffee"
    plan: {lemma: tea, upos: NOUN, dependents: [
      {lemma: coffee, upos: NOUN, relation: conj, dependents: [{lemma: "/", upos: SYM, relation: cc}]}]}
  - text: "It costs $5 or 10%"
    plan: {lemma: cost, upos: VERB, Tense: Pres, VerbForm: Fin, dependents: [
      {lemma: it, upos: PRON, relation: nsubj},
      {lemma: "$", upos: SYM, relation: obj, dependents: [{lemma: "5", upos: NUM, relation: nummod}, {lemma: "%", upos: SYM, relation: conj, dependents: [{lemma: "10", upos: NUM, relation: nummod}, {lemma: or, upos: CCONJ, relation: cc}]}]}]}
  - text: Acme Inc.
    plan: {lemma: Acme, upos: PROPN, dependents: [
      {lemma: ".", upos: PUNCT, relation: punct},
      {lemma: Inc., upos: PROPN, relation: flat}]}
  - text: "ana@example.org"
    plan: {lemma: "ana@example.org", upos: PROPN}
  - text: "She wrote:"
    plan: {lemma: write, upos: VERB, Tense: Past, VerbForm: Fin, dependents: [
      {lemma: ":", upos: PUNCT, relation: punct},
      {lemma: she, upos: PRON, relation: nsubj}]}
  - text: She left...
    plan: {lemma: leave, upos: VERB, Tense: Past, VerbForm: Fin, dependents: [
      {lemma: "...", upos: PUNCT, relation: punct},
      {lemma: she, upos: PRON, relation: nsubj}]}

what the tree knows:
  - text: Home she didn't go
    plan: {lemma: go, upos: VERB, ordered: true, dependents: [
      {lemma: home, upos: ADV, relation: advmod, stands: before},
      {lemma: she, upos: PRON, relation: nsubj, stands: before},
      {lemma: do, upos: AUX, relation: aux, word: did, stands: before},
      {lemma: not, upos: PART, relation: advmod, word: n't, stands: before}]}
  - text: A car
    plan: {lemma: car, upos: NOUN, word: car, dependents: [
      {lemma: a, upos: DET, relation: det, word: an}]}
  - text: The colours faded today
    plan: {lemma: fade, upos: VERB, Tense: Past, VerbForm: Fin, dependents: [
      {lemma: today, upos: NOUN, relation: obl, subtype: unmarked},
      {lemma: colour, upos: NOUN, relation: nsubj, word: colours, dependents: [{lemma: the, upos: DET, relation: det}], stands: before}]}
  - text: "5km"
    plan: {lemma: km, upos: NOUN, dependents: [
      {lemma: "5", upos: NUM, relation: nummod, space_after: false}]}
  - text: "Of the dog, the cat, and the bird"
    plan: {lemma: dog, upos: NOUN, dependents: [
      {lemma: of, upos: ADP, relation: case},
      {lemma: the, upos: DET, relation: det},
      {lemma: cat, upos: NOUN, relation: conj, dependents: [{lemma: ",", upos: PUNCT, relation: punct}, {lemma: the, upos: DET, relation: det}]},
      {lemma: bird, upos: NOUN, relation: conj, dependents: [{lemma: ",", upos: PUNCT, relation: punct}, {lemma: and, upos: CCONJ, relation: cc}, {lemma: the, upos: DET, relation: det}]}]}
  - text: An "unfair" offer
    plan: {lemma: offer, upos: NOUN, dependents: [
      {lemma: a, upos: DET, relation: det},
      {lemma: unfair, upos: ADJ, relation: amod, dependents: [{lemma: '"', upos: PUNCT, relation: punct}, {lemma: '"', upos: PUNCT, relation: punct}]}]}
  - text: A “useful” offer
    plan: {lemma: offer, upos: NOUN, dependents: [
      {lemma: a, upos: DET, relation: det},
      {lemma: useful, upos: ADJ, relation: amod, dependents: [{lemma: “, upos: PUNCT, relation: punct}, {lemma: ”, upos: PUNCT, relation: punct}]}]}
  - text: An (honest) offer
    plan: {lemma: offer, upos: NOUN, dependents: [
      {lemma: a, upos: DET, relation: det},
      {lemma: honest, upos: ADJ, relation: amod, dependents: [{lemma: (, upos: PUNCT, relation: punct}, {lemma: ), upos: PUNCT, relation: punct}]}]}
  - text: '"Apples"'
    plan: {lemma: apple, upos: NOUN, Number: Plur, dependents: [
      {lemma: '"', upos: PUNCT, relation: punct}, {lemma: '"', upos: PUNCT, relation: punct}]}
  - text: If it rains, we stay.
    plan: {lemma: stay, upos: VERB, dependents: [
      {lemma: ., upos: PUNCT, relation: punct}, {lemma: ",", upos: PUNCT, relation: punct},
      {lemma: we, upos: PRON, relation: nsubj},
      {lemma: rain, upos: VERB, Tense: Pres, relation: advcl, dependents: [{lemma: if, upos: SCONJ, relation: mark}, {lemma: it, upos: PRON, relation: nsubj}]}]}
  - text: We stay.
    plan: {lemma: stay, upos: VERB, dependents: [
      {lemma: ., upos: PUNCT, relation: punct}, {lemma: ",", upos: PUNCT, relation: punct},
      {lemma: we, upos: PRON, relation: nsubj}]}

commas attached to the noun:
  - text: Councils, which met, agreed
    plan: {lemma: agree, upos: VERB, Tense: Past, dependents: [
      {lemma: council, upos: NOUN, Number: Plur, relation: nsubj, dependents: [
        {lemma: ",", upos: PUNCT, relation: punct}, {lemma: ",", upos: PUNCT, relation: punct},
        {lemma: meet, upos: VERB, Tense: Past, relation: acl, subtype: relcl, dependents: [{lemma: which, upos: PRON, relation: nsubj}]}]}]}
  - text: We met Ana, the mayor
    plan: {lemma: meet, upos: VERB, Tense: Past, dependents: [
      {lemma: we, upos: PRON, relation: nsubj},
      {lemma: Ana, upos: PROPN, relation: obj, dependents: [
        {lemma: ",", upos: PUNCT, relation: punct},
        {lemma: mayor, upos: NOUN, relation: appos, dependents: [{lemma: the, upos: DET, relation: det}]}]}]}

bad trees:
  - {plan: {lemma: go, dependents: [{word: now}]}, error: ['dependents[0]', lemma]}
  - {plan: {lemma: go, upos: VERB, Polarity: Neg}, error: [Polarity, not]}
  - {plan: {lemma: go, upos: VERB, Tense: Fut}, error: [Tense, will]}
  - {plan: {lemma: dog, upos: NOUN, Number: Plural}, error: [Number, Plur]}
  - {plan: {lemma: go, upos: VERB, dependents: [{lemma: it, relation: dobj}]}, error: [dobj, obj]}
