doc: >
  The subjunctive for a future time, after a negative antecedent and after an adverb of wishing or doubt.
  The examples in the comments are Spanish.

parameters:
  as_if: {doc: The conjunction that takes the imperfect subjunctive, default: '-'}
  modal_of_future: {doc: The modal whose time clause is in the future, default: '-'}
  modals_of_obligation: {doc: The modals whose time clause is in the future if they are in the present, default: '-'}
  modal_of_permission: {doc: "The same, for a time clause with one of `verbs_of_wishing`", default: '-'}
  verbs_of_wishing: {doc: Those verbs, default: '-'}
  conjunctions: {doc: The connectives after which a main clause in the subjunctive keeps its complementizer, default: '-'}

libraries: [romance]

words:
  verb:
    entry:
      mandative: boolean              # a content with no tense is in the subjunctive: decide que pague
  adverb:
    entry:
      subjunctive: boolean      # of the clause that it opens: ojalá llueva
  preposition:
    entry:
      prospective: boolean   # its clause has the subjunctive in place of the future: "cuando llegue"

override:
  rules:
    mood_of_subordinate:
      - find_host
      - {if: {governor.mandative: true, tense: none, modal: none}, then: subjunctive_mood}
      - {if: {governor.copula: true, denied: true, ^.attribute.adjective.certain: true, tense: [none, present, past]}, then: subjunctive_mood}   # "no es cierto que llueva"
      - if:
          either: [{preposition.prospective: true}, {preposition: none, role: [time, duration]}]
          not: {tense: [past, imperfect]}
        then: {if: [{tense: [future, conditional]}, {host.tense: [future, conditional]}, {host.form: imperative}, {host.modal: $modals_of_obligation, host.tense: [none, present]},
            {host.modal: $modal_of_permission, verb: $verbs_of_wishing, host.tense: [none, present]}, {host.modal: $modal_of_future}], then: subjunctive_mood}
        else: inherited

    choose_verb_form:
      - if: [{modifier.first.adverb.subjunctive: true}, {connective.last.adverb.subjunctive: true}, {gap: given, either: [{antecedent.pronoun.negative: true}, {antecedent.determiner.negative: true}]}]
        then: subjunctive_mood
      - {if: {preposition: $as_if}, then: {verb_form: imperfect_subjunctive, past_frame: true}, else: inherited}

    # "Quizá llueva" has no "que".
    clause_markers:
      - inherited
      - if: {main: true, form: subjunctive, either: [{modifier.first.adverb.conjunctive: true}, {connective.last.adverb.conjunctive: true}],
          not: {connective.last.adverb: $conjunctions}}
        then: {omit: complementizer}
