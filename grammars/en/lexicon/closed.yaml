# The closed classes, and what the syntax must know about a few verbs and names.

lexicon:
  role:
    agent: {preposition: by, before_gerund: by, clause: gerund}
    attribute: {controlled: infinitive}
    manner: {preposition: with, conjunction: as, before_gerund: by, controlled: gerund, asks: how, canned: false}
    instrument: {preposition: with, before_gerund: by, clause: gerund, controlled: gerund}
    accompaniment: {preposition: with, conjunction: while, before_gerund: while, reflexive: false}
    beneficiary: {preposition: for, before_gerund: for, clause: gerund}
    extent: {preposition: by, before_gerund: by, clause: gerund, controlled: gerund, asks: by how much}
    source: {preposition: from, before_adverb: from, conjunction: from where, before_gerund: from, asks: from where, human: false, reflexive: false, before_adjective: from}
    path: {preposition: through, before_adverb: through, conjunction: where, asks: which way, human: false, reflexive: false}
    destination: {preposition: to, conjunction: to where, asks: where, human: false, reflexive: false, before_adjective: to}
    location: {preposition: in, conjunction: where, before_reduced: where, asks: where, relative: where, human: false, reflexive: false, before_adjective: where}
    frequency: {conjunction: whenever, before_gerund: whenever, before_reduced: whenever, asks: how often, temporal: true, canned: false, before_adjective: whenever}
    duration: {preposition: for, conjunction: while, before_gerund: while, before_reduced: while, asks: how long, temporal: true, before_adjective: while}
    time: {preposition: at, conjunction: when, before_gerund: when, before_reduced: when, asks: when, relative: when, temporal: true, human: false, before_adjective: when}
    reason: {preposition: because of, conjunction: because, before_gerund: because of, asks: why, relative: why, reflexive: false, before_adjective: because of being}
    purpose: {preposition: for, conjunction: so that, controlled: infinitive, asks: why, before_time_adverb: for}
    condition: {preposition: in case of, conjunction: if, before_gerund: if, before_reduced: if, asks: in what case, before_adjective: if}
    concession: {preposition: despite, conjunction: although, before_gerund: although, before_reduced: although, before_adjective: although}
    qualifier: {preposition: of, canned: false, reflexive: false}
    classifier: {}
    apposition: {}
    than: {preposition: than, before_adverb: than, conjunction: than, before_gerund: than, reflexive: false, compares: true, before_adjective: than}
    as: {preposition: as, before_adverb: as, conjunction: as, before_gerund: as, reflexive: false, compares: true, before_adjective: as}
    adjunct: {reflexive: false}
    means: {preposition: by, before_gerund: by, clause: gerund, controlled: gerund, asks: how}
    opposition: {preposition: against, before_gerund: against, clause: gerund, before_adjective: against, before_time_adverb: against}
    direction: {preposition: toward, conjunction: toward where, asks: which way, reflexive: false}
    distance: {conjunction: as far as, asks: how far}
    comparison: {preposition: like, conjunction: as if, before_gerund: as if, before_infinitive: as if, before_reduced: as if, before_adjective: as if, before_time_adverb: like}
    addition: {preposition: in addition to, before_gerund: in addition to, clause: gerund, controlled: gerund, before_adjective: in addition to being, before_time_adverb: in addition to}
    concessive_condition: {preposition: even with, conjunction: even if, before_gerund: even if, before_reduced: even if, before_adjective: even if}
    inclusion: {stacks: true, preposition: including, before_adverb: including, before_gerund: including, clause: gerund, controlled: gerund, before_adjective: including}
    exception: {stacks: true, preposition: except, before_adverb: except, conjunction: except that, before_gerund: except for, before_infinitive: except, before_adjective: except}
    substitution: {stacks: true, preposition: instead of, before_adverb: instead of, before_gerund: rather than, before_bare: rather than, clause: gerund, controlled: gerund, before_adjective: instead of}
    contrast: {stacks: true, preposition: unlike, conjunction: whereas, before_gerund: as opposed to, before_adjective: as opposed to, before_time_adverb: unlike}
    matter: {preposition: about, before_gerund: about, clause: gerund, controlled: gerund, before_time_adverb: about}
    standard: {preposition: for, before_time_adverb: for}
    perspective: {preposition: as, before_adjective: as}
    co_event: {preposition: with, conjunction: while, controlled: gerund}
    result: {preposition: with, conjunction: so, controlled: infinitive}

  pronoun:
    - all: {personal: true, light: true, paradigm: personal}
      columns: [person, number, gender, human]
      words:
        I: [1, singular, ~, true]
        me: [1, singular, ~, true]
        we: [1, plural, ~, true]
        us: [1, plural, ~, true]
        you: {person: 2, human: true}
        he: [3, singular, masculine, true]
        him: [3, singular, masculine, true]
        she: [3, singular, feminine, true]
        her: [3, singular, feminine, true]
        it: [3, singular, neuter, false]
        they: {person: 3, number: plural, any_number: true}
        them: {person: 3, number: plural, any_number: true}
    - words:
        personal: {light: true, personal: true, paradigm: personal}
        there: {}
    - all: {bare: true, human: true, number: singular}
      words: [someone, somebody, anyone, anybody, everyone, everybody, no one, nobody, whoever]
    - all: {bare: true, human: false, number: singular}
      words: [something, anything, everything, nothing, whatever]
    - all: {bare: true, human: false, any_number: true}
      columns: [they nominative, they accusative, they partitive]
      words: {this: [these, these, these], that: [those, those, those]}
    - all: {bare: true, number: plural}
      words: [these, those, each other, one another, both, many, several, others]
    - {all: {number: plural}, words: [few]}
    - words: [one, all, some, any, none, each, either, neither, much, most, more, less, another,
        who, what, which, mine, yours, hers, ours, theirs, myself, yourself, himself, herself, itself,
        ourselves, yourselves, themselves]

  determiner:
    - words:
        the: {}
        a: {number: singular}
        an: {number: singular, plural: an}
        this: {plural: these, adverbial: true}
        that: {plural: those, adverbial: true}
    - words: [none, whose, too many, too few, fewest, half, 'no', some, any, which, what, whichever, whatever, enough, such, his, her, its, my, our, your, their]
    - all: {number: singular, any_count: true}
      words: [every, each, another, either, neither]
    - all: {number: singular}
      words: [much, little, a little, less]
    - all: {number: plural}
      words: [these, those, both, many, several, few, a few, fewer]
    - all: {prefers_plural: true}
      words: [all, most, more, a lot of, lots of, plenty of]
    - {all: {individuates: true}, words: [each, every, several, both]}
    - {all: {predeterminer: true}, words: [all, both, half]}
    - {all: {has_of: true}, words: [a lot of, lots of, plenty of, none of, every one of]}
    - {columns: [partitive], words: {'no': none of, none: none of, every: every one of}}
    - columns: [mass]
      words: {many: much, few: little, a few: a little, fewer: less, fewest: least, too many: too much, too few: too little}
    - all: {adverbial: true}
      words: [every, each, these, those, all, next, last]

  modal:
    can: {past: could, substitute: be able to}
    must: {substitute: have to, obliges: true, tenseless: true}
    may: {past: might, contracts: false}
    will: {past: would}
    shall: {past: should}
    could: {}
    might: {contracts: false, tenseless: true}
    would: {}
    should: {tenseless: true}
    ought: {marker: to, tenseless: true}
    need to: {verb: need, marker: to}
    have to: {verb: have, marker: to}
    # The syntax uses these as it uses modals.
    do: {}
    did: {}
    had: {}

  preposition:
    - all: {clause: gerund}
      words: [about, against, at, besides, by, despite, for, from, in, in addition to, in spite of,
        instead of, of, 'on', rather than, through, upon, with, without, because of]
    - {all: {postposed: true}, words: [ago, later, earlier, sooner, hence, onward, onwards, away, apart, early, late]}
    - all: {locative: true}
      words: [in, 'on', at, during, before, after, under, inside, outside, near, within, between, by, to,
        from, via, through, into, onto, over, across, along, among, above, below, behind, beside, until]
    - all: {compares: true}
      words: [than, as, compared to, compared with, relative to, in comparison with, versus, vs., vs]

  number:
    - columns: [cardinal, ordinal]
      words:
        0: [zero, zeroth]
        1: [one, first]
        2: [two, second]
        3: [three, third]
        4: [four, fourth]
        5: [five, fifth]
        6: [six, sixth]
        7: [seven, seventh]
        8: [eight, eighth]
        9: [nine, ninth]
    - {all: {singular: true}, words: [1, -1]}
    - {columns: [multiple], words: {1: once, 2: twice}}

  verb:
    - {all: {copula: true, stative: true, transitivity: intransitive}, words: [be]}
    - all: {stative: true}
      words: [have, lack, resemble, cost, weigh, suit, fit, equal, become, get, contain]
    - {all: {perception: true}, words: [see, hear, feel, notice, observe, overhear]}
    - all: {resultative: true}
      words: [make, paint, consider, call, name, elect, appoint, declare, deem, find, judge, label,
        regard, describe, render, crown, dub, rate, rank, leave, classify, treat, define, view]

  adverb:
    - all: {outscopes: true}
      words: [probably, still, certainly, clearly, apparently, definitely, obviously, perhaps, evidently,
        presumably, reportedly, allegedly, surely, sometimes, fortunately, unfortunately, therefore]

  noun:
    - all: {number: singular}
      words: [rabies, scabies, series, species]
    - {all: {paradigm: invariant}, words: [Heat, Lightning, Magic, Sox, Thunder]}   # teams

  name:
    - all: {human: false, time_preposition: in}
      words: [January, February, March, April, May, June, July, August, September, October,
        November, December]
    - all: {human: false}
      words: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    - {all: {human: false, time_preposition: at}, words: [Christmas, Easter]}
    - all: {human: false}
      words: [Africa, America, Antarctica, Asia, Australia, Europe, Argentina, Austria, Belgium,
        Brazil, Britain, Canada, Chile, China, Colombia, Denmark, Egypt, England, Ethiopia, Finland,
        France, Germany, Greece, Hungary, Iceland, India, Indonesia, Iran, Iraq, Ireland, Israel,
        Italy, Japan, Kenya, Korea, Mexico, Morocco, New Zealand, Nigeria, Norway, Pakistan, Peru,
        Poland, Portugal, Russia, Scotland, South Africa, Spain, Sweden, Switzerland, Thailand,
        Turkey, Ukraine, Vietnam, Wales, Amsterdam, Athens, Bangkok, Barcelona, Beijing, Berlin,
        Boston, Brussels, Cairo, Chicago, Copenhagen, Delhi, Dublin, Edinburgh, Geneva, Helsinki,
        Istanbul, Lagos, Lisbon, London, Los Angeles, Lyon, Madrid, Milan, Montreal, Moscow, Mumbai,
        Munich, Nairobi, New York, Nice, Oslo, Ottawa, Paris, Prague, Quebec, Rome, San Francisco,
        Seattle, Seoul, Shanghai, Singapore, Stockholm, Sydney, Tokyo, Toronto, Vancouver, Vienna,
        Warsaw, Zurich, California, Florida, Ontario, Texas, Amazon, Apple, Google, Microsoft]
