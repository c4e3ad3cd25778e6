# The open word classes: what an entry may say, and how words inflect. Spelling is American.
# The words themselves, with their irregular forms, are in lexicon/.

fragments:
  ends_in_s: '(?=.*+(?<=s))'   # for the grammars that extend this one
  consonant_letter: '[b-df-hj-np-tv-z]'
  # The consonants that start a word, so that the next vowel is its first.
  first_consonants: '(?:[Ss]?[Qq]u|[Yy]|[B-DF-HJ-NP-TV-XZ]?[b-df-hj-np-tv-xz]*)'

  # What starts a last syllable that is nearly always stressed: geotagged, kidnapped.
  doubling_end: '{{consonant_letter}}(?=[aeiou][bgp]|am)'

  # "check in desk" is a desk, but "cup of tea" is a cup.
  phrasal_classifier: '(?:add|built|carry|check|drive|hands|log|plug|sign|walk) [io]n '
  prepositional_classifier:
    - '(?:end|start|beginning|time) of (?:the )?(?:day|week|month|quarter|year|season|term|life|line|period|use)'
    - 'point of (?:sale|care|entry|view|contact)|state of the art|proof of (?:concept|purchase|delivery|work)'
    - 'cost of (?:living|goods)|quality of (?:life|service)|line of (?:business|sight|credit)|bill of (?:lading|materials)'
    - '(?:terms|denial) of service|right of way|freedom of (?:information|speech)|conflict of interest|code of conduct'
    - 'return on investment|pay per (?:click|view|use)|(?:stay|work) (?:at|from) home|word of mouth|cash on delivery'
  noun_postmodifier:
    - '(?<=degree) [A-Z]\w*'
    - ' an? (?:second|minute|hour|{{time_noun}}|head|piece|person|share|barrel|gallon|lit(?:er|re)|kilo|pound|ounce|ton|mile|game|unit)'
    - ' (?:of|in|at|on|for|from|with|per|de) .+'
    - '-(?:in-(?!the)|of-(?!the)|at-|de-)\S+'
    - '[ -](?:elect|designate|martial|laureate|royal|apparent|to-be)'
    - '(?<=passer)-by|(?<=runner)-up|(?<=hanger)-on|(?<=day) off'
    - '(?<!major)(?<!brigadier)(?<!lieutenant)(?<!star)(?<!army)[ -]general'
  # Irregular nouns that also end closed compounds: "grandchild", "bookshelf".
  closed_noun_head: [woman, man, child, wife, person, people, knife, leaf, loaf, shelf, wolf, calf,
    scarf, thief, tooth, foot, goose, mouse, louse, fish, deer, sheep]

  time_determiner: [last, next, this, that, every, each, yesterday, tomorrow]
  time_noun: [morning, afternoon, evening, night, day, weekend, week, month, quarter, year, season, spring,
    summer, autumn, fall, winter, time]
  relative_time: 'now|today|tonight|tomorrow|yesterday|{{time_determiner}} .+|.+ ago'

  # A string that starts with one of these has its own determiner or preposition.
  article_word: [the, a, an, this, that, these, those, my, your, his, her, its, our, their, every, each, another]
  count_word: 'two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|\d[\d,.]*'
  leading_preposition:
    - 'because of|due to|next to|close to|out of|instead of|according to|prior to|ahead of|thanks to|up to|as of'
    - 'about|above|across|after|against|along|alongside|among|around|as|at|because|before|behind|below|beneath'
    - 'beside|between|beyond|by|despite|during|except|for|from|in|including|into|of|on|onto|per|since|than'
    - 'through|throughout|to|towards?|under|unlike|until|upon|versus|via|with|within|without'
    # These also start compound nouns: "down payment", "outside lane".
    - '(?:down|inside|like|near|off|opposite|outside|over|past|up)(?= (?:{{article_word}} |[A-Z\d]))'
    - '(?:(?:even )?(?:if|though)|although|unless|when|whenever|where|whereas|while|once|so that)(?= (?:(?:{{article_word}}|you|he|she|it|we|they|there) |[A-Z]))'

  # These are particles after any verb but one of motion: "pick it up", but "climb up it".
  free_particle: [up, down, out, 'off', away, back, aside, apart, together, forward, into account,
    for granted]
  motion_phrase: '(?:go|come|climb|crawl|fall|hop|jump|step|walk) |(?:get|keep|live) off'
  # These are prepositions, except after the verbs named: "turn it on", but "rely on it".
  bound_particle:
    - '(?:add|bring|cheer|egg|hand|have|lead|log|pass|put|slip|switch|take|try|turn|urge) on'
    - '(?:box|bring|call|cash|check|factor|fence|fill|fit|hand|key|let|lock|log|pencil) in'
    - '(?:phase|plug|pull|put|reel|rein|send|sign|swear|take|throw|trade|tuck|turn|type) in'
    - '(?:bring|carry|check|do|flip|hand|invite|knock|look|make|mull|pull|push|read) over'
    - '(?:roll|run|send|take|talk|think|tip|turn|win) over'
    - '(?:carry|follow|pull|put|see|talk|think) through'
    - '(?:boss|bring|carry|move|order|pass|push|show|turn) a?round'
    - '(?:bring|pass|send|take) along'
    - 'bring about|(?:get|put) across|leave behind|(?:bring|put|set) forth'
  verb_prefix: [counter, cross, inter, under, back, down, fore, over, with, dis, mis, 'off', out,
    pre, sub, be, co, de, re, un, up]

  # One syllable: "big", "large", "simple". Or two, the second being -y: "happy", "lovely".
  short_adjective: '(?!.*ed$)y?[b-df-hj-np-tv-xz]*[aeiouy]{1,3}{{consonant_letter}}*(?:e|e?y|ely)?'

words:
  noun:
    entry:
      looks_plural: boolean           # it is plural unless it is listed
      own_article: boolean            # it was given with one: "the dog"
      time_preposition: word          # "in the morning", "at night"
      weekday: boolean                # "on Mondays". Alone it is a name
      article: boolean                # false: as a time it takes none, "at noon"
      own_determiner: [the, a, other] # which one
      own_count: boolean              # in the plural, it has its count: "two hours"
      generic: boolean                # a disease or a drug, which takes no article: "asthma"
      labeled: boolean                # a number identifies it: "room 5"
      degree_word: boolean            # as an extent it is an adverb: "slightly"
      own_preposition: word           # it was given with one: "in the garden"
      deictic: boolean                # it takes no article in any role: "tomorrow"
      inner_separator: [comma, and]   # it contains one, which a list must tell from its own
    defaults: {countable: true, article: true}
    guesses:
      - {match: '[A-Za-zµ]{1,4}/[A-Za-z]{1,4}[²³23]?', entry: {paradigm: invariant}}   # "g/dL"
      - {match: '{{person_noun}}', entry: {human: true}}
      - {match: '.{3,}(?:ing|[st]ion|ment|[ae]nc[ey]|ity|ure|al|ness|ism|sis|py)', entry: {eventive: true}}
      - {match: '{{mass_noun}}', entry: {countable: false}}
      - match: '.+[^aeiou]ies'
        entry: {number: plural}
      - match: '[a-z]{2,}(?<![aiosu])(?<!ic)s'
        entry: {looks_plural: true, paradigm: invariant}
      - match: '(?:{{leading_preposition}} |(?:all|both|half|(?:all|both|half|some|most|none|one|each) of) )?(?i:{{article_word}}) (?!cappella|priori|posteriori|la ).+'
        entry: {own_article: true}
      - {match: '(?:some|any|no|several|many|all|both|one(?! (?:way|off|time|bedroom))|1) .+', entry: {own_article: true}}
      - {match: '(?:[A-Z]\w+|today|tomorrow|yesterday|(?:last|next) \w+)[''’]s .+', entry: {own_article: true}}
      - {match: '{{condition_noun}}|{{drug_noun}}', entry: {generic: true}}
      - {match: '{{count_word}} .+[^s]s', entry: {own_count: true, number: plural}}
      - {match: '{{count_word}} .+', entry: {own_count: true}}
      - {match: '[Tt]he .+', entry: {own_determiner: the}}
      - {match: '[Aa]n? (?!few |lot |couple |number ).+', entry: {own_determiner: a}}
      - {match: '(?:the )?\d+0s', entry: {time_preposition: in}}
      - {match: '.{3,}ly|much|little|a (?:lot|little|bit)|somewhat', entry: {degree_word: true}}
      - {match: '(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day', entry: {weekday: true}}
      - {match: 'now|today|tonight|tomorrow|yesterday|here|there|(?:last|next|yesterday|tomorrow) {{time_noun}}|.+ ago', entry: {deictic: true}}
      - {match: '.*, .*', entry: {inner_separator: comma}}
      - {match: '.* and .*', entry: {inner_separator: and}}
    compounds:
      - match: '(?P<before>(?P<own_preposition>{{leading_preposition}}) (?:.+ )?)(?P<head>[^ ]+)'
        inherit: true
      # A plural phrase with its determiners stays as it is.
      - match: '(?P<before>(?:a (?:lot|number|couple) of|(?:all|both|lots|many|most|some) of|most) )(?P<head>.*(?:[^su]s|people|children|men))'
        entry: &plural_phrase {own_article: true, own_determiner: other, number: plural, paradigm: invariant}
      - match: '(?P<before>{{article_word}} \S+ and )(?P<head>{{article_word}} \S+)'
        entry: *plural_phrase
      - match: '(?P<head>[a-z]+)(?P<after> \d+[A-Za-z]?)'
        inherit: true
        entry: {labeled: true}
      # As a time this is an adverb, so it must not take after its head.
      - match: '(?P<before>(?:all|{{time_determiner}}) )(?P<head>{{time_noun}})'
      # "on Monday morning", though "in the morning"
      - match: '(?P<before>[A-Z][a-z]{2,5}day )(?P<head>morning|afternoon|evening|night)'
        entry: {time_preposition: 'on', article: false}
      - match: '(?!{{phrasal_classifier}}|{{prepositional_classifier}} )(?P<head>.+?)(?=[ -])(?P<after>{{noun_postmodifier}})'
        inherit: true
      - match: '(?P<before>.+[ -])(?P<head>[^ -]+)'
        inherit: true
      - match: '(?P<before>.{3,}?)(?P<head>{{closed_noun_head}})'
        inherit: true
    lemmas:
      forms: {plural: {number: plural, countable: true, also_mass: false, bare_location: false, bare_means: false, article: true}}
      candidates:
        's$': ''
        'es$': ['', is]              # boxes, analyses
        'ies$': y
        'ves$': [f, fe]
        'ices$': [ex, ix]
        'a$': [um, 'on']
        'i$': us
        '(?<=a)e$|(?<=eau)x$': ''
        'men$': man
        'children$': child

  verb:
    entry:
      range: boolean                            # intransitive, and yet "swim the channel"
      ambient: boolean                          # so is this one's, if it has no other: "It pours"
      destination_preposition: word             # "arrive at"
      dative: [optional, never, always]         # "give her it" beside "give it to her"
      finite: boolean                           # also takes a that-clause
      raising: boolean                          # "want him to go", with no "for"
      undergoes: boolean                        # "deserve to be paid", and not "to pay oneself"
      content_preposition: word                 # "insist on going"
      final_preposition: word                   # its last word: "go to"
      is_form: boolean                          # it is inflected
      looks_inflected: boolean                  # so is this one, unless it is listed
      starts_with: [to, modal, not]             # it was given with a word that a feature supplies
      perception: boolean                       # "see her leave"
      particle: word                            # may follow the object: "pick it up"
    defaults:
      {dative: optional, recipient_preposition: to, complement: that}
    guesses:
      # A preposition cannot take a that-clause or an infinitive.
      - match: '.+ (?:about|against|at|for|from|in|into|like|of|on|upon|with)'
        entry: {complement: gerund}
      - match: '(?!\S*(?:[ei]mbed|sled|string|spring|swing)\b)[a-z]*[aeiouy][a-z]*(?:[b-df-z]ed|ing|[b-hj-np-rtvwy]s)(?: .+)?'
        entry: {looks_inflected: true}
      - {match: 'to .+', entry: {starts_with: to}}
      - {match: '(?:can|will) .+|(?:cannot|could|may|might|must|shall|should|would)(?: .+)?', entry: {starts_with: modal}}
      - {match: '(?:do )?not .+|\S+n[''’]t(?: .+)?', entry: {starts_with: not}}
    compounds:
      - {match: '(?P<head>be) (?P<particle>.+)', inherit: true}   # "was not born"
      - match: '(?!{{motion_phrase}})(?P<head>\S+) (?P<particle>{{free_particle}})'
      - match: '(?=\S+ )(?={{bound_particle}}$)(?P<head>\S+) (?P<particle>\S+)'
      - match: '(?P<before>\S+-|\S+ (?=check$|click$|drive$|fry$|paint$|pick$))(?P<head>[^ -]+)'
        inherit: true
      - match: '(?P<head>\S+)(?P<after> (?P<final_preposition>to|into|at|from|by|with|about|(?<=live |rive |side |land )in))'
      - match: '(?P<head>\S+)(?P<after> .+)'
      - match: '(?P<before>{{verb_prefix}})(?P<head>.{3,}|[dg]o)'
        listed: true
    lemmas:
      uppercase: true
      forms: {base: {}, third: {}, past: {}, past_participle: {}, present_participle: {}, am: {}, are: {}, was: {}}
      candidates:
        's$': ''
        'ie[sd]$': y
        '(?:e[sd]|ing)$': ['', e]
        '([b-z])[b-z](?:e[sd]|ing)$': \1   # stopped, mimicked
        'ying$': ie

  adjective:
    entry:
      inflects: boolean   # takes -er and -est, not "more" and "most"
      than_preposition: word   # it is comparative as it stands: "superior to"
    defaults: {inflects: false}
    guesses:
      - {match: '{{short_adjective}}', entry: {inflects: true}}
    compounds:
      # "better-known", "longest-lasting"
      - match: '(?P<head>well|good|high|low|long(?=-l)|fast|slow|hard(?=-\w+ing))(?P<after>-.+)'
        entry: {inflects: true}
    lemmas: &graded_lemmas
      forms: {comparative: {inflects: true}, superlative: {inflects: true}}
      candidates:
        'e(?:r|st)$': ['', e]
        'ie(?:r|st)$': y
        '([bdgmnpt])[bdgmnpt]e(?:r|st)$': \1

  adverb:
    entry:
      inflects: boolean
      kind: [time, place, manner, frequency, degree, duration, sentence]
      final: boolean      # as a frequency, it follows the verb: "daily"
      negative: boolean   # negates its clause: "never"
      period: boolean     # it is the noun of a frequency: "week"
      postverbal: boolean # it never precedes the verb: "runs well"
      than_preposition: word   # it is comparative as it stands: "later than"
      outscopes: boolean  # comes before a negation: "probably does not"
    # The few adverbs that inflect are all listed.
    defaults: {inflects: false}
    guesses:
      - {match: '.+ .+|once|twice|again|(?:dai|hour|night|week|month|year|annual)ly', entry: {final: true}}
      - {match: '{{time_determiner}} (?:{{time_noun}}|[A-Z][a-z]+)', entry: {kind: time}}
      - {match: '.+ (?:ago|earlier|later)', entry: {kind: time, postverbal: true}}
      - {match: 'minute|hour|day|night|week|month|quarter|year', entry: {period: true, final: true}}
      - {match: '(?!now$){{relative_time}}', entry: {postverbal: true}}
      - {match: '(?:once|twice|\S+ times) (?:an?|per) \S+', entry: {kind: frequency}}
    lemmas: *graded_lemmas

inflection:
  noun:
    forms:
      - plural:
          number: plural
          either: [{counter: none}, {counter.noun: pair}]
          not: {either: [{count: given}, {quantifier: [several, a few]}], noun.scale_word: true}   # "two dozen"
    paradigms:
      regular:
        plural:
          'sis$': ses                                 # analyses
          '([b-hj-np-rtv-z\d]s)$': \1                 # series, headquarters, 1990s
          '([sxzSXZ]|[cs]h)$': \1es
          '({{consonant_letter}}|qu)y$': \1ies
          '$': s
      invariant:
        plural: {'$': ''}
      plain:                                          # stomachs, standbys
        plural: {'$': s}
      es:                                             # potatoes, lenses
        plural: {'$': es}
      ves:
        plural: {'fe?$': ves}
      classical:
        plural:
          'us$': i                                    # stimuli
          '(?:um|on)$': a                             # strata, criteria
          'a$': ae                                    # larvae
          '[ei]x$': ices                              # matrices
          'is$': es                                   # axes
          'eau$': eaux

  verb:
    forms:
      - were:
          - {form: finite, tense: past, person: 2, not: {form: subjunctive}}
          - {form: subjunctive, tense: past, role: [condition, concessive_condition, comparison]}
        base: {form: subjunctive}
        present_participle: {form: gerund}
        past_participle: {form: participle}
        # Only "be" tells am and are from the base, and was and were from the past.
        third: {form: finite, tense: present, person: 3, number: singular}
        am: {form: finite, tense: present, person: 1, number: singular}
        are: {form: finite, tense: present}
        was: {form: finite, tense: past, number: singular}
        past: {form: finite, tense: past}
      - borne: {carries: true}
      - clitic: {clitic: true}   # a spelling rule shortens it: "she's"
    paradigms:
      regular:
        third:
          '([sxzSXZ]|[cs]h)$': \1es
          '({{consonant_letter}}|qu)y$': \1ies
          '$': s
        # What -ed and -ing are added to.
        stem:
          '^({{first_consonants}}[aeiou]([bdfgklmnprstvz]))$': \1\2   # stopped
          '({{doubling_end}}.(.))$': \1\2
          '([ai]c)$': \1k                                             # mimicked
        past:
          from: stem
          'e$': ed
          '({{consonant_letter}}|qu)y$': \1ied
          '$': ed
        past_participle: {from: past}
        present_participle:
          from: stem
          'ie$': ying
          '([^eoy])e$': \1ing                         # but seeing, hoeing, dyeing
          '$': ing
        borne: {'^born$': borne}
        was: {from: past}
        were: {from: past}
      doubling:                                       # preferred, formatted
        stem: {'(.)$': \1\1}
      plain:                                          # developed
        stem: {'$': ''}

  adjective:
    forms:
      - comparative: {degree: comparative, suffixed: true}
        superlative: {degree: superlative, suffixed: true}
    paradigms:
      regular:
        stem:
          '^({{first_consonants}}[aeiou]([bdgmnpt]))$': \1\2   # bigger
          '([aeiouy]{{consonant_letter}}+)ey$': \1i            # pricier
          '({{consonant_letter}})y$': \1i                      # happier
          'e$': ''
        comparative: {from: stem, '$': er}
        superlative: {from: stem, '$': est}

  adverb:
    forms:
      - comparative: {degree: comparative, suffixed: true}
        superlative: {degree: superlative, suffixed: true}
    paradigms:
      regular:
        stem: {'({{consonant_letter}})y$': \1i, 'e$': ''}
        comparative: {from: stem, '$': er}
        superlative: {from: stem, '$': est}
