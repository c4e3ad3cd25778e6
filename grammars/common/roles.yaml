# Which participant is the actor and which the undergoer, and what the other roles are called.

rules:
  # Every verb takes `agent`. The lexicon names the other role that can be its actor.
  find_actor:
    - cases:
        - {if: {agent: given}, then: {actor: <agent>}}
        - if: {verb.subject: stimulus}
          then: {default: {actor: <stimulus>}}
        - {if: {experiencer: given}, then: {actor: <experiencer>}}
        - {if: {recipient: given, verb.subject: recipient}, then: {actor: <recipient>}}
        - {if: {possessor: given}, then: {actor: <possessor>}}
        - if: {carrier: given, not: [{voice: passive}, {voice: none, verb.resultative: true}]}
          then: {actor: <carrier>}
      question: Which role is the subject of the active clause?

  find_undergoer:
    - cases:
        - if: {patient: given, theme: given}
          then: {refuse: "a clause has one object, so give a patient or a theme.", at: theme}
        - {if: {patient: given}, then: {undergoer: <patient>}}
        - {if: {theme: given}, then: {undergoer: <theme>}}
        - {if: {stimulus: given, not: {stimulus: <actor>}}, then: {undergoer: <stimulus>}}
        - {if: {experiencer: given, not: {experiencer: <actor>}}, then: {undergoer: <experiencer>}}
        - {if: {carrier: given, not: {carrier: <actor>}}, then: {undergoer: <carrier>}}
      question: Which role is the object of the active clause?

  # Each phrase marks itself from its role's entry, so a list can mix nouns, adverbs and clauses.
  circumstances:
    - use: circumstance
      with:
        - {role: instrument}
        - {role: accompaniment}
        - {role: beneficiary}
        - {role: extent}
        - {role: source}
        - {role: path}
        - {role: destination}
        - {role: location}
        - {role: duration}
        - {role: time}
        - {role: reason}
        - {role: purpose}
        - {role: condition}
        - {role: concession}
    - {if: {manner: given}, then: {manner.role: manner}}
    - {if: {frequency: given}, then: {frequency.role: frequency}}

  circumstance:
    parameters: [role]
    do:
      - if: {$role: given}
        then:
          - $role.role: $role
          - if: {$role.cat: [clause, coordination]}
            then: {default: {$role.controller: <subject>}}
          - {use: said_once, with: {role: $role}}

  more_circumstances:
    - use: circumstance
      with:
        - {role: means}
        - {role: opposition}
        - {role: direction}
        - {role: distance}
        - {role: comparison}
        - {role: addition}
        - {role: substitution}
        - {role: matter}
        - {role: standard}
        - {role: perspective}
    - use: aside
      with:
        - {role: concessive_condition}
        - {role: inclusion}
        - {role: exception}
        - {role: contrast}
        - {role: co_event}
        - {role: result}
    - if: {adjunct: given}
      then:
        each: adjunct
        do: [{default: {member.role: <member.as>}}, {default: {member.role: adjunct}}]
    - if: {connective: given}
      then:
        # "However, if it rains, we stay", but "If it rains, then we stay".
        if: {connective.first.comma: false}
        then: {resumer: <connective>}
        else: [{opener: <connective>}, {each: connective, do: {member.closing: ","}}]

  aside:
    parameters: [role]
    do:
      - if: {$role: given}
        then: [{use: circumstance, with: {role: $role}}, {default: {$role.comma: true}}]

  # What stands beside a list of clauses is said once: in the first if fronted, else in the last.
  said_once:
    parameters: [role]
    do:
      - if:
          - {$role: <following.$role>, not: {$role.moved: true}}
          - {$role: <prior.$role>, $role.moved: true}
        then: {omit: $role}

  fronting:
    - if: {front: given}
      then:
        - fronted: <front>
        - each: front
          do:
            - unless: [{member: <subject>}, {member: <wh_phrase>}]
              then: {member.moved: true, member.closing: ","}

  # The phrase that moves is the largest noun phrase around the gap: "whose dog", "how many cows".
  extraction:
    parameters: [route, kind]
    do:
      - each: $route
        do:
          - cases:
              - unless: {member.cat: [clause, coordination]}
                then: {default: {wh_phrase: <member>}}
              - unless: {next: given, member: [<content>, <previous.content>], member.cat: clause}
                then:
                  refuse: "'$route' can lead through a clause only if that is a content, and must end
                    at a noun phrase."
                  at: $route
      - $route.last.wh: $kind
      - wh_phrase.moved: true
      # It is said at the front, but gets its rule at home, where its role and case are known.
      - constituents: {exclude: [wh_phrase, relative_phrase]}

  # The first mention in the text describes the entity, and later ones are `repeated`.
  mention:
    - if: {description: given, unspoken: none}
      then:
        - default: {id.gender: <gender>, id.human: <human>, gender: <id.gender>, human: <id.human>}
        - if: {description.said: true}
          then: {repeated: true}
          else: {description.said: true}

  # Only a pronoun with nothing on it can go unsaid: "You in the corner, go."
  note_bare:
    parameters: [phrase]
    do:
      - if:
          $phrase:
            {cat: pronoun, qualifier: none, apposition: none, describer: none, classifier: none,
             possessor: none, determiner: none, quantifier: none, postdeterminer: none, count: none,
             ordinal: none, fraction: none, multiplier: none, limiter: none}
        then: {$phrase.unmodified: true}

  # A list hands on to its members what its parent says about it.
  hand_on:
    - default:
        member.role: <role>
        member.marker: <marker>
        member.governor: <governor>
        member.controller: <controller>
        member.antecedent: <antecedent>
        member.main: <main>
        member.prior: <previous>
        member.following: <next>

  # A language's pattern puts these tags around a phrase, inside its commas and preposition.
  markup:
    - cases:
        - {if: {emphasis: true}, then: {emphasis_start: tag, emphasis_end: tag}}
        - {if: {emphasis: strong}, then: {strong_start: tag, strong_end: tag}}
    - {if: {link: given}, then: {link_end: <link>}}

  list_person:
    - each: members
      do: {if: {member.person: 1}, then: {default: {person: 1}}}
    - each: members
      do: {if: {member.person: 2}, then: {default: {person: 2}}}
    - default: {person: 3}

categories:
  nominal:
    internal:
      description: {values: any, doc: The structure that all mentions of its entity share}
      said: {values: boolean, doc: "On a `description`: a mention has realized it"}
      unmodified: {values: boolean, doc: It is a pronoun with no determiner or modifier}
  coordination:
    internal:
      description: {values: any, doc: The structure that all mentions of its entity share}
