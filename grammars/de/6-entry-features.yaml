# The entry features that the rules of syntax read, and the parts of a bare string of several words.

fragments:
  leading_determiner: ['d(?:er|ie|as|e[mns])', '(?:k?ein|[mds]ein|ihr|Ihr|unser)(?:e[mnrs]?)?', 'euer', 'eure[mnrs]?',
    '(?:dies|jen|jed|welch)e[mnrs]?', '(?:all|beid|einig|mehrer|viel|wenig)e']
  leading_number: ['\d(?:[\d.,]*\d)?', zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, zwanzig, dreißig, hundert, tausend]
  given_adjectives: '(?:(?!(?:heute|morgen|übermorgen) )(?P<given_adjective>(?:(?:sehr|ganz|besonders|recht|ziemlich) )?[a-zäöü]\w+?)e[mnrs]?,? (?:(?P<second_adjective>[a-zäöü]\w+?)e[mnrs]? )?)?'
  given_complement: '(?P<after> (?:{{leading_preposition}}|de[rs]) .+)?'
  noun_word: '[A-ZÄÖÜ][\w-]*'

words:
  noun:
    entry:
      given_determiner, given_number, given_adjective, second_adjective: word   # of a bare string: "die zwei alten Hunde"
      fixed_phrase: boolean   # it has its own determiner or preposition, and is not inflected
      prepositional: boolean  # it starts with a preposition
      opening_case: [nominative, direct, not_accusative, genitive]   # what the determiner of a fixed phrase allows
      opening_plural: boolean
      container: boolean      # its qualifier has no article or preposition: eine Tasse Tee
      bulk: boolean           # a unit after which a countable noun is plural: zwei Kilo Äpfel
      has_first_member: boolean    # it is a compound
      simple_complement: boolean   # its compounds lack its `complement_preposition`: der Jahresbericht der Bank
      simple_measure: boolean # its compounds are no units: zwei Stück, zwei Packstücke
      bound_singular: boolean # it stays singular after a number in a compound: 40-Fuß-Container
      date_word: boolean      # it has no article after "ab", "bis", "seit" and "von": bis Freitag
      substance: boolean      # it stays singular after a measure: 500 Gramm Lachs
      possessed_bare: boolean # it has no article after "haben", like a mass noun: Angst haben
      compass: boolean        # nach Norden
      link: [zero, s, es, stem, plural]   # its form as the first member of a compound
      reason_preposition: word
      means_preposition: word # with no article: per Post
      ailment: boolean        # it has no article after "haben" or a preposition: an Diabetes leiden
      building: boolean
      state: boolean          # it has no article after "in": in Führung
      bare_object_of: word    # the verb after which it has no article: Fußball spielen
      action: boolean         # as a purpose it takes "zu": zur Reinigung
      point_preposition: word # its `time_preposition` when it has no modifier: zur Halbzeit
      region_plural: boolean  # its plural takes "in": in den Bergen
      amount: boolean         # it follows any counted noun without an article or a preposition
      takes_goal: boolean     # "an", "auf", "in" and "über" take the accusative after it: der Weg in die Stadt
      takes_topic: boolean    # so do "an", "auf" and "über": der Brief an den Mieter
      two_genders: boolean    # the plan's `gender` selects its variant or its sense: der See, die See
      agent_suffix: boolean   # `gender: feminine` gives it "-in" even if it is not listed as a person
      count_compound: boolean # it is a mass noun whose compounds are countable: eine Wartezeit
      created: boolean        # "schaffen" is strong before it
      closure: boolean        # it opens and closes with "sich"
      drug: boolean           # it has no article unless it is modified
      object_of: word         # the verb that takes it without its `object_preposition`: die Prüfung bestehen
  determiner:
    entry:
      invariable, indefinite: boolean
      adjective: word         # its stem after an article: die vielen
  pronoun:
    entry:
      negation: word          # it with "nicht"
      has_pro_form: boolean   # "mit" and it are "damit"
  verb:
    entry:
      short_subjunctive: boolean   # its conditional has no "würde"
      correlate: boolean           # its content always has "darauf" or the like
      impersonal_agent: boolean    # a question for its agent is "was"
      thing_preposition: word      # of an object that is no person
      dative_person: boolean       # its object is a dative if it is a person
      locative: boolean            # its location is a complement
      agentive: boolean            # it alternates, but is passive with only a `patient`: der Dienst wird gestartet
      inchoative: boolean          # it takes "sich" if its agent is a thing and it has no object: der Preis erhöht sich
      unaccusative: boolean        # its perfect has "sein" if it has no object
      approaches: boolean          # a `building` as its destination takes "zu"
      fills: boolean               # its extent takes "zu": zu 90 % belegt
      takes_score: boolean         # a score as its object has no article
      source_preposition: word     # before a noun: von der Bank erhalten
      distance_preposition: word   # also of a measure as its source: aus 20 Metern treffen
      instrument_preposition: word
      dative_opposition: boolean   # dem Gegner unterliegen
      intransitive_verb: word      # the separable verb that it stands for without an object: über|gehen
      needs_object: boolean        # it takes "sich" if it has no other object: sich anmelden
      dative_first: boolean        # its dative precedes a noun as its subject: dem Konto fehlt die Berechtigung
      dative_preposition: word     # a two-way preposition that takes the dative after it: am Kabel liegen
      goal_preposition: word       # of any destination: auf die Mieter umlegen
      trades: boolean              # money as its extent takes "für"
      dative_listener: boolean     # a person as its object is a dative beside a content
      impersonal: boolean          # its subject is "es" if it has no agent
      limit_object: boolean        # its object precedes "nicht": drei Tage nicht überschreiten
      wide_object: boolean         # its indefinite object keeps "ein": einen Fehler nicht ausschließen
      pairs: boolean               # its accompaniment is a complement, and follows its object
      sends: boolean               # a recipient that is no person is marked as a destination
      reschedules: boolean         # a time as its destination takes "auf"
      duration_preposition: word   # für drei Nächte buchen
      result_preposition: word     # also of a destination whose noun has none: zu einem Ausfall führen
      ailment_preposition: word    # of an object that is an `ailment`
      direct_passive: boolean      # its passive has no `object_preposition`: der Server wird gewartet
      stative_passive: boolean     # its passive has "sein": ist enthalten
      presents: boolean            # its indefinite subject takes "kein": es treten keine Fehler auf
      relocates: boolean           # its perfect has "sein" if it has a source or a destination and no object
      reports: boolean             # its fronted content has no "dass"
  adjective:
    entry:
      deictic: boolean             # nächste Woche
      scalar: boolean              # it names a change, whose extent takes "um"
      before_count: boolean        # it precedes a count, which keeps its article: die letzten zehn Jahre
      complement_first: boolean    # its complement precedes it as an attribute: auf Hilfe angewiesen
  adverb:
    entry:
      outer: boolean               # it precedes "nicht"
      early: boolean               # it precedes the definite objects
      positive_form: word          # what remains of it beside "kein": nicht mehr, mehr
      before_time: boolean         # it precedes a time
      directional_form: word
