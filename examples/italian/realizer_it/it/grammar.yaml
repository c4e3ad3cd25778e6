name: it
extends: common

libraries:
  - coordination: {and: e, or: o, but: ma, neither: né, nor: né, both: sia, either: o}
  - quotes: {open: «, close: », inner_open: “, inner_close: ”}
  - numbers: {locale: it, language: it, group: ., decimal: ",", point: virgola, plus: più,
      minus: meno, and: e}
  - dates: {locale: it, about: circa}
  - romance: {copula: essere, existential: esserci, perfect_auxiliary: avere,
      passive_perfect: essere, definite_article: il, indefinite_article: un, which: quale,
      headless_article: quello, zero_determiner: nessun, zero_pronoun: nessuno, negation: non,
      who: chi, what: che cosa, how_many: quanto, that: che, whether: se, oblique_relative: cui,
      of: di, of_pronouns: di, pronoun_possessor: di, to: a, in: in, at_quarter: in, within: fra,
      for: per, by: a, with: con, without: senza, and: e, nor: né, more: più, less: meno,
      equally: tanto, than: che, times: volta, other: altro, only: unico, much: molto,
      verb_forms: [present, imperfect, future, conditional, imperative, infinitive,
        past_participle]}

categories:
  clause: {internal: {final_subject: {values: any, doc: A subject after the complements}}}

override:
  rules:
    # The past is the passato prossimo, and with `perfect` the trapassato.
    indicative_tense:
      - if: {tense: past, perfect: none}
        then: {verb_form: present, compound: true}
        else: inherited
    choose_participle_controller:
      - cases:
          - {if: {object.pronoun_form: accusative}, then: {participle_agrees: <object>}}
          - {if: {auxiliary: essere}, then: {participle_agrees: <agr>}}
    verb_group:
      - inherited
      - if: {passive_auxiliary: given}   # "è stata vista"
        then: {passive_auxiliary: {number: <main_verb.number>, concord: <main_verb.concord>}}
      - {if: {participle_agrees: given}, then: {use: check_gender, with: {of: participle_agrees}}}
      - check_verb
    # Only a question word inverts the subject, which then follows the complements.
    question: []
    position_subject:
      - {if: {ask: given, not: {ask.first: [<subject>, <reason>]}}, then: {subject_follows: true}}
      - if: {subject: given, subject_follows: true, either: [{object: given}, {attribute: given}]}
        then: [{final_subject: <subject>}, {order: ... tag_words final_subject ...}]
        else: inherited
    agree: [inherited, {use: check_gender, with: {of: agrees}}]
    stand_in: [inherited, {use: check_gender, with: {of: self}}]
    edge_order: [check_phrase, inherited]
    moment, day, time_span, fraction, score, address: uncovered
