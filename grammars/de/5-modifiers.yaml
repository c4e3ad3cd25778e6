# The modifiers of a noun, compounds, and the order of a noun phrase.

rules:
  # A simple noun, a name or a counted noun is joined to the head. Anything else follows it.
  place_classifier:
    - example: {plan: {noun: Mauer, classifier: Stein}, text: die Steinmauer}
    - cases:
        - {if: {member.cat: ap}, then: [{member.attributive: true, member.ending: <ending>}, {append: {prenominal: <member>}}]}
        - if: [{member.name.label: true}, {member.cat: numeral, member.unit: none, member.currency: none}]
          then: [{append: {labels: <member>}}, {default: {member.digits: true}}]
        - if:
            either: [{noun: given}, {name: given}]
            member.preposition: none
            member.describer: none
            member.qualifier: none
            member.possessor: none
            member.determiner: none
            member.quantifier: none
            member.apposition: none
            member.definite: none
            member.ordinal: none
            member.id: none
            member.sequence: none
            not:
              - {member.cat: [pronoun, moment, day, address, time_span]}
              - member.cat: coordination
                not: {member.members.first.cat: [common, proper], member.members.last.cat: [common, proper]}
          then: [{member.bound: true}, {append: {compound_members: <member>}}]
        - else: [{member.role: qualifier}, {append: {labels: <member>}}]

  # The spelling rules join it to the next word, with a hyphen unless its linking form is known.
  compound_member:
    - example:
        plan: {noun: Verspätung, definite: false, classifier: {noun: Stunde, count: 18}}
        text: eine 18-Stunden-Verspätung
    - default: {case: nominative}
    - {if: {count: given}, then: [{count.bound: true, count.attributive: true}, {default: {count.digits: true}}]}
    - {if: {classifier: given}, then: {each: classifier, do: {member.bound: true}}}
    - {if: {noun: given, number: plural}, then: {unless: {noun.number: plural}, then: require_gender}}
    - quote_head_word
    - order: ... count classifier head_open_quote noun given_name middle_name nickname name head_close_quote ...

  place_qualifier:
    - example: {plan: {noun: Münze, qualifier: {verb: prägen, form: participle, time: 1661}}, text: die 1661 geprägte Münze}
    - {member.role: qualifier, member.antecedent: <self>}
    - {if: {member.placement: postfield}, then: [extrapose_qualifier, {if: {noun: given, member.gap: none}, then: mark_noun_complement}]}
    - cases:
        - {if: {member: <extraposed>}, then: {constituents: {add: [extraposed]}}}
        - if:
            {previous: none, noun: given, member.cat: clause, member.form: [participle, gerund], member.comma: none,
             member.preposition: none, not: {member.restrictive: false}}
          then: [{member.integrated: true, member.ending: <ending>}, {append: {prenominal: <member>}}]
        - else:
            - append: {postnominal: <member>}
            - {if: {member.form: [participle, gerund, verbless]}, then: {default: {member.comma: true}}}
            - {if: {previous: none, noun: given, member.gap: none}, then: mark_noun_complement}

  mark_noun_complement:
    - example: {plan: {noun: Tasse, count: 2, qualifier: Mehl}, text: zwei Tassen Mehl}
    - cases:
        - {if: [{member.cat: [clause, graded]}, {member.members.first.cat: clause}], then: []}
        - {if: {period_part: true}, then: {member.marker: =none, member.articleless: true, member.governed_case: nominative}}
        - if:
            noun.complement_preposition: given
            either:
              - {member.preposition: <noun.complement_preposition>}
              - {member.preposition: none, not: {noun.simple_complement: true, noun.has_first_member: true}}
          then: [{member.marker: <noun.complement_preposition>}, {default: {member.governed_case: <noun.complement_case>}}]
        - if:
            member.preposition: none
            member.definite: [none, false]
            member.determiner: [none, =none]
            member.possessor: none
            member.count: none
            either: [{member.cat: common}, {member.members.first.cat: common}]
            not:
              not:
                - noun.container: true
                  either:
                    - {count: given}
                    - {definite: false}
                    - {fraction: given}
                    - noun.has_first_member: none
                      not: {noun: [Menge, Scheibe]}
                      either: [{member.noun.countable: false}, {member.noun.substance: true}]
                - noun.measure: true
                  not: {noun.simple_measure: true, either: [{noun.has_first_member: true}, {count: none, definite: [none, true]}]}
                - {count: given, member.noun.amount: true, not: {definite: true}}   # fünf Punkte Vorsprung
                - {noun.calendar: true, count: given, ordinal: none, not: {definite: true}}
          then:
            - {member.articleless: true, member.marker: =none, member.governed_case: <case>}
            - {if: [{noun.container: true}, {noun.bulk: true}], then: {member.measured: true}}

  # "spätestens am Montag", but "in etwa einer Stunde" and "gegen 9 Uhr".
  place_phrase_modifier:
    - example: {plan: {noun: Stunde, definite: false, preposition: in, modifier: etwa}, text: in etwa einer Stunde}
    - cases:
        - if: {member.adverb: [Anfang, Mitte, Ende, gegen]}
          then:
            - append: {inner_modifiers: <member>}
            - {if: {role: time, preposition: none}, then: {default: {marker: =none}}}
            - {if: {cat: np}, then: {if: {noun.date_word: true}, then: {articleless: true}, else: {if: {count: none}, then: {default: {case: genitive}}}}}
        - if: [{member.adverb.focus: true}, {member.adverb: [nicht, schon, bereits, noch, direkt, kurz, gleich]}, {cat: day}, {noun: Uhr}]
          then: {append: {outer_modifiers: <member>}}
        - else: {append: {inner_modifiers: <member>}}

  mark_title:
    - {member.role: title, member.agrees: <self>, member.articleless: true}
    - {if: {concord: feminine}, then: {default: {member.gender: feminine}}}
    # A title keeps its form, except for "Herr".
    - if: [{member.noun: Herr}, {member.name: Herr}]
      then: {default: {member.case: <case>}}
      else: {default: {member.case: nominative}}

override:
  rules:
    noun_modifiers:
      - if: {postdeterminer: given}
        then:
          - omit: postdeterminer
          - unless: {article: derselbe}
            then: {early_adjective: {cat: ap, adjective: <postdeterminer>, attributive: true, ending: <ending>}}
      # "die letzten zehn Jahre"
      - if: {count: given, postdeterminer: none, describer.first.adjective.before_count: true, describer.first.degree: none}
        then: {early_adjective: <describer.first>}
      - if: {late_adjective: given}
        then: [{late_adjective.attributive: true, late_adjective.ending: <ending>}, {append: {prenominal: <late_adjective>}}]
      - if: {describer: given}
        then:
          each: describer
          do:
            - {member.attributive: true, member.agrees: <self>}
            - {unless: {member.invariable: true}, then: {member.ending: <ending>}}
            - {if: {pronoun.indefinite: true}, then: {default: {member.nominalized: true}}}
            - if: {member.cat: np}
              then: place_classifier
              else: {append: {prenominal: <member>}}
      - if: {qualifier: given}
        then:
          if: {qualifier.first: <following.qualifier.first>}
          then: {omit: qualifier}
          else: {each: qualifier, do: place_qualifier}
      - {if: {classifier: given}, then: {each: classifier, do: place_classifier}}
      - {if: {title: given}, then: {each: title, do: mark_title}}
      - {if: {count: given}, then: mark_count}
      - if: {ordinal: given}
        then:
          - {ordinal.ranks: true, ordinal.attributive: true, ordinal.ending: <ending>}
          - default: {ordinal.digits: <digits>}
          - {if: {noun: Jahrhundert}, then: {default: {ordinal.digits: true}}}
          - if: {describer.first.degree: superlative, describer.first.adjective: given, ordinal.cat: numeral}
            then: rank_superlative
      - if: {apposition: given}
        then:
          if: {apposition: <following.apposition>}
          then: {omit: apposition}
          else:
            - {apposition.role: apposition, apposition.agrees: <self>}
            - if: {punctuation: [":", "--"]}
              then: [{apposition.opening: <punctuation>}, {omit: punctuation}]
              else: {default: {apposition.comma: true}}
            - {if: {apposition.comma: false, apposition.cat: proper}, then: {default: {apposition.case: nominative}}}
      - {if: {possessor: given}, then: {possessor.role: possessor}}

    np_order:
      - if: {name: given, either: [{given_name: given}, {middle_name: given}, {nickname: given}]}
        then:
          - forenames: {cat: name_words}
          - default: {forenames.given_name: <given_name>, forenames.middle_name: <middle_name>, forenames.nickname: <nickname>}
          - omit: [given_name, middle_name, nickname]
      - {if: {suffix: given}, then: [{name_suffix: {cat: name_words, suffix: <suffix>}}, {omit: suffix}]}
      - quote_head_word
      - order: >
          ... fraction quantity_phrase quantifier determiner article demonstrative genitive_phrase
          stand_in early_adjective number_word count ordinal pronoun title prenominal head_open_quote compound_members noun forenames given_name middle_name
          nickname name head_close_quote generation name_suffix labels possessor standards postnominal apposition ...
