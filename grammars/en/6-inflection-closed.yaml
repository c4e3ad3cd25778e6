# Stage 6, for the closed classes and names. Their words are in lexicon/closed.yaml.

fragments:
  month_name: '(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|(?:Nov|Dec)(?:ember)?)\.?'
  named_period:
    - '(?:(?:[A-Za-z]+|{{month_name}})[ -])?\d{4}(?:s|[-–/]\d\d(?:\d\d)?)?(?: season)?'   # "mid-2024", "2023-24"
    - '(?:\S+[ -]|\d{4})?(?:[Qq][1-4]|[1-4]Q|H[12]|FY|CY|W\d\d?)(?:[ -]?(?:FY)?[''’]?[\d/-]+)?'   # "Q3 2024", "FY24"
    - '(?:(?:early|mid|late)[ -])?{{month_name}}'
    - '(?i:week|month|quarter|year|round|season|phase|stage|sprint|period|term|gameweek|matchweek|game|cycle) \w+'
    - 'the \d+(?:s|\w\w (?:minute|century|week|month|year|round))|Spring|Summer|Autumn|Fall|Winter'

words:
  role:
    entry:
      before_adjective: word # "if necessary"
      before_time_adverb: word   # "unlike yesterday"
      before_bare: word
      clause: [gerund]       # the form of a clause that has its own subject, if not finite
      temporal: boolean
      human: boolean         # of a name in this role
      reflexive: boolean     # false: "She took it with her"
      compares: boolean      # its preposition stays before any other: "than in Paris"
      stacks: boolean        # it stays before one of location or time: "except on Monday"
  name:
    entry:
      own_article: boolean
      plural_with_article: boolean   # "the Lakers", unlike "The Times"
      territory: boolean     # it names a person or a country: "Jordan"
      country: boolean       # the territory is a sovereign state, which is its default reading
      temporal: boolean      # it names a day or a period
      time_preposition, own_preposition: word
      inner_separator: [comma, and]
    defaults: {human: true, time_preposition: 'on'}
    guesses:
      - {match: '[Tt]he .*[^s]s', entry: {number: plural}}
      - match: '.*\d(?::\d\d.*| ?[AaPp]\.?[Mm]\.?| o.clock)'
        entry: {time_preposition: at}
      - {match: '{{relative_time}}', entry: {time_preposition: none}}
      - {match: '{{named_period}}', entry: {time_preposition: in}}
      - {match: '(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|{{month_name}}(?: \d{4})?|[QH][1-4](?: \d{4})?', entry: {temporal: true}}
      - {match: '{{article_word}} .+|The .+', entry: {own_article: true}}
      - {match: '{{name_with_article}}', entry: {article: true, human: false}}
      - {match: '{{plural_name}}', entry: {number: plural}}
      - {match: '[Tt]he (?:{{plural_name}}|{{plural_group_name}})', entry: {number: plural, plural_with_article: true}}
      - {match: '{{name_with_at}}', entry: {location_preposition: at, human: false}}
      - {match: '{{name_with_on}}', entry: {location_preposition: 'on', human: false}}
      - &inner_comma {match: '(?s:.*), (?s:.*)', entry: {inner_separator: comma}}
      - &inner_and {match: '(?s:.*) and (?s:.*)', entry: {inner_separator: and}}
      - match: '[\da-z].*|.*(?:[A-Z]{2}|\d).*|.* (?:Inc|Ltd|Corp|Co|Company|Bank|City|River|Street|University)\.?'
        entry: {human: false}
    compounds:
      - match: '(?P<before>(?P<own_preposition>{{leading_preposition}}) )(?P<head>.+)'
      - match: '(?P<before>(?P<own_preposition>(?i:{{leading_preposition}})) )(?P<head>{{article_word}} [a-z ]+)'
  text:
    entry: {'prepositional, temporal': boolean, own_preposition: word, inner_separator: [comma, and]}
    guesses:
      - {match: '(?s:.*)[.?!]', entry: {sentence: true}}
      - match: '(?:after|at|because|before|by|due to|during|for|from|in|into|near|on|since|through|to|under|until|with) (?s:.+)'
        entry: {prepositional: true}   # for the grammars that extend this one
      - {match: '{{relative_time}}', entry: {temporal: true}}
      - *inner_comma
      - *inner_and
    compounds:
      - match: '(?P<before>(?P<own_preposition>{{leading_preposition}}) )(?P<head>(?s:.+))'
  pronoun:
    entry:
      light: boolean         # comes before a particle: "pick it up"
      any_number: boolean
  determiner:
    entry:
      prefers_plural: boolean
      predeterminer: boolean # "all the cars"
      has_of: boolean        # "a lot of"
      partitive: word        # "none of", for "no"
      individuates: boolean  # a mass noun needs a counter after it: "each piece of"
      adverbial: boolean     # a time with it needs no preposition: "this morning"
  modal:
    closed: true
    entry:
      substitute: word       # stands in where the modal has no form
      obliges: boolean
      tenseless: boolean     # it shows the past by the perfect
      marker: word
      verb: word             # it is this verb, and "to"
      contracts: boolean
  preposition:
    entry:
      clause: [gerund]
      postposed: boolean     # it follows its phrase: "ago"
      locative: boolean      # it locates in space or time
      compares: boolean      # it can replace "than"
  clitic: {}

inflection:
  name:
    forms:
      - plural: {number: plural}   # only so that "the Beatles'" loses its second s

  pronoun:
    forms:
      - I: {person: 1, number: singular}
        we: {person: 1}
        you_all: {person: 2, number: plural}
        you: {person: 2}
        they: [{agreement: plural}, {number: plural}]
        he: {gender: masculine}
        she: {gender: feminine}
        it: {}
      - partitive: [{of: given}, {measure_of: given}, {predeterminer.has_of: true}]   # "all of me"
        nominative: {case: nominative}
        genitive: {case: genitive}
        independent: {case: independent}
        reflexive_plural: {case: reflexive, person: 2, number: plural}
        reflexive: {case: reflexive}
        accusative: {}
    paradigms:
      personal:
        I: I
        we: we
        you_all: you
        you: you
        they: they
        he: he
        she: she
        it: it
        accusative: {^I$: me, ^we$: us, ^he$: him, ^she$: her, ^they$: them}
        partitive: {from: accusative}
        genitive: {^I$: my, ^we$: our, ^you$: your, ^he$: his, ^she$: her, ^it$: its, ^they$: their}
        independent: {from: genitive, ^my$: mine, r$: rs}
        reflexive:
          {^I$: myself, ^we$: ourselves, ^you$: yourself, ^he$: himself, ^she$: herself,
           ^it$: itself, ^they$: themselves}
        reflexive_plural: yourselves

  conjunction:
    forms: [short: {contract: true}]

  determiner:
    forms:
      - plural: {number: plural}
        mass: {countable: false}

  modal:
    forms:
      - past: {tense: past}
      - clitic: {clitic: true}
