name: de
doc: German, in the reformed spelling.
extends: common

libraries:
  - agreement: {genders: [masculine, feminine, neuter]}
  - roles: {copula: sein}
  - coordination: {and: und, or: oder, but: aber, neither: weder, nor: noch, both: sowohl, either: entweder}
  - case
  - quotes: {open: „, close: “, inner_open: ‚, inner_close: ‘}
  - numbers: {locale: de_DE, language: de, group: ., decimal: ",", plus: plus, minus: minus, point: Komma, and: und}
  - dates: {locale: de_DE, about: etwa}
  - syntax:
      {definite_article: der, indefinite_article: ein, negation: nicht, that: dass, whether: ob, who: wer,
       what: was, which: welcher, how_many: wie viele, relative_pronoun: der, perfect_auxiliary: haben,
       passive_auxiliary: werden, more: mehr, less: weniger, equally: so, of: von, times: mal, other: weiter}

categories:
  occupation:
    is: common
    heads: [occupation]
    features:
      occupation: {word: noun, doc: A noun for a person that has no article as an attribute}
  np:
    features:
      modifier: {phrase: adverbial, many: true, nullable: true, doc: "Adverbs before it: \"etwa eine Stunde\", \"nicht alle Kinder\""}
  fraction:
    features:
      modifier: {phrase: adverbial, many: true, nullable: true, doc: "Adverbs before it: \"über zwei Drittel\""}
  day:
    features:
      modifier: {phrase: adverbial, many: true, nullable: true, doc: "The part of a month or a year: \"Anfang\", \"Mitte\" or \"Ende\""}
  coordination:
    features:
      corrective: {values: boolean, default: false, doc: "The last member of a `but` list replaces the others: \"sondern\""}
  ap:
    features:
      case:
        values: [nominative, accusative, dative, genitive]
        local: true
        default: none
        doc: The case of an adjective used as a noun

fillers:
  # A word in lower case is no noun here, and gets no capital: "kälter als erwartet".
  standard:
    categories: [np, canned, clause, ap, advp, numeral, moment, coordination, fraction, score, day, address, time_span]
    string: [use: pronoun_string, {use: noun_string, if: {not: {match: '^[a-zäöüß]+$'}}}, name]
    number: value
    date: date

override:
  categories:
    graded:
      features:
        than: {phrase: standard, nullable: true, doc: What it is compared with}
    phrase:
      features:
        sentence: {values: inherited, preference: true}
        placement: {values: [inherited, postfield]}
    clause:
      features:
        tense: {values: [inherited, conditional]}
        progressive: {values: inherited, preference: true}   # only "gerade" can show it
        restrictive: {values: inherited, preference: true}   # every relative clause has commas
  fillers:
    noun_string:
      string:
        - head: noun
          if:
            any:
              - {lower: true}
              - {listed: noun}
              - {noun.fixed_phrase: true}
              - {match: '(?:[hk]eit|schaft|[lr]ung|\w{3}(?:[bdfghkmnptzß]|[aeiouös]s)ung|tät|ismus|[ak]tion|\w{3}[eu]ment|\w{3}(?:ator|ikat|ariat)|itis|üre|(?:log|skop|tom|gra(?:f|ph)|therap)ie)$'}
            not: [{listed: name}, {noun.given_form: genitive}, {match: '^(?!Ihr)[A-ZÄÖÜ]\S* |^[a-z]\S*\d\S*$'}]
    attribute:
      string:
        - {head: adjective, if: {listed: adjective, match: '^[a-zäöü]'}}
        - use: pronoun_string
        - {head: adverb, if: {adverb.kind: [place, time], match: '^[a-zäöü]'}}
        - {head: occupation, if: {noun.human: true, match: '^[A-ZÄÖÜ]\S+$', not: [{listed: name}, {noun.given_form: genitive}]}}
        - {use: noun_string, if: {match: '[A-ZÄÖÜ]'}}
        - {head: adjective, if: {lower: true}}
        - name
    place:
      string:
        - {head: adverb, if: {match: '^[a-zäöü]', any: [{adverb.kind: place}, {lower: true, listed: adverb}]}}
        - use: pronoun_string
        - use: noun_string
        - name
    time:
      string:
        - head: date
          if:
            match: '^\d{4}(?:-0[1-9]|-1[012]|-?Q[1-4])$|^\d{4}-\d\d-\d\d(?:[Tt ]\d\d?:\d\d[\d:.,]* ?(?:[Zz]|UTC|[+-][\d:]+)?(?:\[[\w/+-]+\])?)?$|^\d\d:\d\d$'
        - {head: name, if: {match: '^\d', name.time_preposition: given}}
        - {head: adverb, if: {match: '^(?:Anfang|Mitte|Ende) '}}
        - {head: adverb, if: {lower: true, not: {listed: pronoun}, match: '^\D'}}
        - use: pronoun_string
        - {head: noun, if: {noun.time_preposition: given, match: '^[A-ZÄÖÜ]'}}
        - use: noun_string
        - name
    extent:
      string:
        - {head: time_span, if: {match: '^-?P(?:T?\d[\d.,]*[YMWDHS])+$'}}
        - {head: adverb, if: {lower: true, match: '^\D'}}
        - use: noun_string
        - name
    manner:
      string: [{use: noun_string, if: {match: '(?:^| )[A-ZÄÖÜ]'}}, adverb]
