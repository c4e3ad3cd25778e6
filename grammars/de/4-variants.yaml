# The orders and forms that a plan can choose in place of the default.

categories:
  common:
    features:
      style: {values: [short, long], preference: true, doc: "The ending of the genitive and the dative: \"des Reichs\", or \"des Reiches\" and \"im Zuge\""}
  clause:
    features:
      style: {values: [short, long], preference: true, doc: "`short` gives Konjunktiv II without \"würde\": \"er käme\""}
      relative: {values: [der, welcher], preference: true, doc: The relative pronoun}
    internal:
      extraposed_phrases: {values: any, doc: "The phrases that `placement` puts after its last verb"}
  coordination:
    features:
      joined_by: {word: conjunction, local: true, doc: "Replaces its conjunction: \"sowie\", \"doch\""}

words:
  noun:
    entry:
      optional_e: boolean   # its genitive can end in -s or -es, and its dative in -e

rules:
  # For a `member` that has a `placement`.
  place_explicitly:
    - example:
        plan: {verb: wohnen, agent: {noun: Kind, determiner: viele}, time: heute, front: time, location: {adverb: dort, placement: after_verb}}
        text: Heute wohnen dort viele Kinder.
    - cases:
        - {if: {member.placement: postfield}, then: {append: {extraposed_phrases: <member>}}}
        - {if: {member.placement: after_verb}, then: {append: {scrambled: <member>}}}
        - {if: {member.placement: [after_subject, after_auxiliary]}, then: {append: {early_adverbials: <member>}}}
        - else: {append: {late_adverbials: <member>}}

  # For an infinitive `member` that precedes its verb, without commas: "wenn es zu regnen beginnt".
  integrate_infinitive:
    - {coherent_content: <member>, member.integrated: true, member.form: infinitive}

  # For a `member` of `qualifier`.
  extrapose_qualifier:
    - example:
        plan: {verb: kommen, perfect: true, agent: {noun: Brief, qualifier: {name: Anna, preposition: von, placement: postfield}}}
        text: Der Brief ist gekommen von Anna.
    - if: {host.cat: clause, host.integrated: none, next: none}
      then: [{extraposed: <member>}, {append: {host.extraposed_phrases: <member>}}]
      else: {refuse: "only the last qualifier of a phrase in a clause can have 'placement: postfield'.", at: qualifier}

  extrapose_standard:
    - example:
        plan: {carrier: er, perfect: true, attribute: {adjective: groß, than: {name: Anna, placement: postfield}}}
        text: Er ist größer gewesen als Anna.
    - if: {host.cat: clause, host.integrated: none}
      then: [{append: {host.extraposed_phrases: <than>}}, {constituents: {add: [than]}}]
      else: {refuse: "only a phrase in a clause can have 'placement: postfield'.", at: than}
