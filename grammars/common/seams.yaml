# How a template's own words are read where they meet a generated phrase.

words:
  seam:
    verbatim: true
    entry:
      class: word                       # spelling rules see it as a word of this class
      plain: word                       # its form before those rules
      next: [starts, continues, open]   # whether what follows it starts a sentence
      goes_on: boolean                  # after a clause, it shows that the sentence is not over
      yields: boolean                   # as a clause's own stop, it goes if the sentence goes on
      digits_before: boolean            # a number before it is written in digits
      digits_after: boolean             # a number attached to its end is written in digits
      ends_phrase: boolean              # spelling rules see it after a phrase, in place of U+FFFC
      # Government of the phrase or the clause that follows.
      has_governors: boolean            # on the entry "¶": the features below are in use
      phrase_feature: word              # the feature of a following phrase that it fills
      clause_feature: word              # the feature of a following clause that it fills
      interrogative: boolean            # `clause_feature` applies only after a comma
      inverter: word                    # on "¶": a connective. A clause after canned words is ordered as after it
      joins_clauses: boolean            # the clause after it is not inverted
      case: word                        # the case that it governs. A determiner governs only single words
      other_case: word                  # a second case; the template must choose if the texts differ
      time_case: word                   # the one of the two that a date or a duration takes
      two_way_case: word                # of a determiner, the one of the two that it shows
      needs_clitic: boolean             # a pronoun after it needs a clitic on the verb, so a mention is not one
      time_unit: boolean                # it is a noun or a unit whose count is a duration
      transparent: boolean              # a governor before it applies to the phrase after it
      coordinates: boolean              # the phrase after it has the governor of the one before
    # U+FFFC stands for data. Of data, only the end of a sentence or an abbreviation is shown.
    # The abbreviations here are Latin, or occur in names in any language.
    guesses:
      - match: '\ufffc?(?:(?:[^\W\d]\.){2,}|[A-Z]\.|(?:Inc|Ltd|Co|Corp|Jr|Sr|St|Dr|Prof|vs|cf)\.)'
        entry: {next: open}
      - {match: '.*[.?!¶][’'']?', entry: {next: starts}}
      - {match: '[^\ufffc]*[^\W\d_][''’]?|.*[,;]', entry: {next: continues}}
      - {match: '[a-zß-öø-ÿœ]+(?:-\w+)*[''’,.;?!]?|\.\.\.|…', entry: {goes_on: true}}
      - {match: '.*[$€£¥₹₩₽₺₪฿¢#§№±+−×]', entry: {digits_after: true}}
      - {match: '[%‰°×$€£¥₹₩₽₺₪฿¢]', entry: {digits_before: true}}

lexicon:
  seam:
    - all: {class: mark}
      words: [¶, ",", ".", "?", "!", ";", ":"]
    - words: {".": {yields: true}}
