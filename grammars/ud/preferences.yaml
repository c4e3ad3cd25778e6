# A tree's annotations describe it, and many of them have no effect on its text in English.

override:
  categories:
    node:
      features:
        upos, relation, subtype, stands, ordered, space_after, sentence: &preference
          {values: inherited, preference: true}
        Aspect, Case, Definite, Degree, Gender, Mood, Number, NumType, Person, Polarity: *preference
        Poss, PronType, Reflex, Tense, VerbForm, Voice: *preference
