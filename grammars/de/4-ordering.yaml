# The fields of a clause: prefield, finite verb, middle field, verb cluster and postfield.

categories:
  clause:
    internal:
      coordinator: {values: any, doc: "The conjunctions before its prefield: \"aber\", \"denn\""}
      dislocated: {values: any, doc: The fronted clauses before a question}
      prefield: {values: any, doc: The one phrase before its finite verb}
      placeholder: {word: clitic, doc: "The \"es\" that fills an empty prefield"}
      weak_subject: {values: any, doc: "Its subject, if that is a pronoun"}
      weak_accusatives: {values: any, doc: Its accusative pronouns}
      weak_datives: {values: any, doc: Its dative pronouns}
      scrambled: {values: any, doc: The fronted phrases that are not in the prefield}
      middle_subject: {values: any, doc: Its subject in the middle field}
      early_adverbials: {values: any, doc: "The connectives, sentence adverbs and insertions that follow the subject"}
      definite_objects: {values: any, doc: The objects that precede the circumstances}
      outer_adverbials: {values: any, doc: "The circumstances that precede \"nicht\""}
      inner_adverbials: {values: any, doc: "The circumstances that follow \"nicht\""}
      indefinite_objects: {values: any, doc: The objects that follow the circumstances}
      predicates: {values: any, doc: The directions and measures that follow the objects}
      late_adverbials: {values: any, doc: The circumstances that `placement` puts last in the middle field}
      correlates: {values: any, doc: The correlates of its extraposed clauses}
      preverbal: {values: any, doc: Its prepositional objects and its attribute}
      coherent_content: {values: any, doc: "A bare infinitive that joins the verb cluster: \"kommen lassen\""}
      early_postfield: {values: any, doc: The extraposed complements}
      postfield: {values: any, doc: The extraposed circumstances}
      objects: {values: any, doc: "Its objects without a preposition, the indirect one first"}
      adverbials: {values: any, doc: Its circumstances and modifiers}
      negatable: {values: any, doc: "Its phrases that can be negative words, if it is negated"}
      compared: {values: any, doc: "Its adjective or adverb that has a `than`"}
      compared_phrase: {values: any, doc: "The phrase of its middle field that contains `compared`"}
      standard_of_comparison: {values: any, doc: "The `than` of `compared`, which follows the verb cluster"}
      last_phrase: {values: any, doc: The last phrase of its middle field}
      has_complements: {values: boolean, doc: It has a phrase other than its subject}

rules:
  fill_fields:
    - collect_adverbials
    - {if: {connective: given}, then: {each: connective, do: place_connective}}
    # "Es wird entweder getauscht oder berechnet"
    - if:
        conjunction: entweder
        verb_position: [second, final]
        either: [{agent: <following.agent>}, {carrier: <following.carrier>}, {agent: none, subject: [<following.patient>, <following.theme>]}]
      then: [{append: {early_adverbials: {cat: advp, adverb: entweder}}}, {omit: conjunction}]
    - {if: {fronted: given}, then: {each: fronted, do: place_fronted}}
    - {if: {subject: given}, then: place_subject}
    - {if: {addressee_pronoun: given}, then: {weak_subject: <addressee_pronoun>}}
    - {if: {indirect: given}, then: {append: {objects: <indirect>}}}
    - {if: {object: given}, then: {append: {objects: <object>}}}
    - if: {content: given}
      then:
        # "Ich finde es gut, dass"
        - if: {attribute: given, actor: given, undergoer: none, content.cat: clause, content.moved: none, verb.copula: none}
          then: {append: {weak_accusatives: {cat: pronoun, pronoun: es, case: accusative}}}
        - append: {objects: <content>}
    - {if: {oblique: given}, then: {append: {objects: <oblique>}}}
    - {if: {objects: given}, then: [{has_complements: true}, {each: objects, do: place_object}]}
    - {if: {adverbials: given}, then: [{has_complements: true}, {each: adverbials, do: place_adverbial}]}
    - {if: {attribute: given}, then: place_attribute}
    - {if: {polarity: negative}, then: prepare_negation}
    - {if: {verb_position: second, cleft_frame: none}, then: fill_prefield}
    - {if: {has_complements: true}, then: [extrapose_relative_clause, postpone_standard]}

  # "Er ist älter gewesen als Ben"
  postpone_standard:
    - example: {plan: {carrier: er, perfect: true, attribute: {adjective: alt, than: Ben}}, text: Er ist älter gewesen als Ben.}
    - cases:
        - {if: {attribute.cat: ap, attribute.than: given}, then: {compared: <attribute>, compared_phrase: <attribute>}}
        - if: {object.describer.first.than: given, object.qualifier: none, object.apposition: none, object.id: none}
          then: {compared: <object.describer.first>, compared_phrase: <object>}
        - {if: {manner.cat: graded, manner.than: given}, then: {compared: <manner>, compared_phrase: <manner>}}
    - if:
        compared: {cat: graded, than.placement: none, quote: none, emphasis: none, link: none, parentheses: none, extraposed: none}
        compared_phrase: {moved: none, wh: none, quote: none, emphasis: none, link: none, parentheses: none, comma: none, punctuation: none}
        form: [finite, imperative, infinitive]
        wh_phrase: none
        exclaim: none
        integrated: none
        following: none
        early_postfield: none
      then: {compared.extraposed: <compared.than>, standard_of_comparison: <compared.than>}

  # The clause of the last noun in the middle field follows the verb cluster.
  extrapose_relative_clause:
    - example:
        plan: {verb: anrufen, agent: ich, patient: {noun: Mann, qualifier: {verb: singen, gap: agent}}}
        text: "Ich rufe den Mann an, der singt."
    - cases:
        - if:
            [{following: given}, {late_adverbials: given}, {late_subject: given}, {early_postfield: given},
             {coherent_content: given}]
          then: []
        - {if: {preverbal: given}, then: {last_phrase: <preverbal.last>}}
        - {if: {predicates: given}, then: {last_phrase: <predicates.last>}}
        - {if: {indefinite_objects: given}, then: {last_phrase: <indefinite_objects.last>}}
        - {if: {inner_adverbials: given}, then: {last_phrase: <inner_adverbials.last>}}
        - {if: {outer_adverbials: none, definite_objects: given}, then: {last_phrase: <definite_objects.last>}}
    - if:
        last_phrase:
          {cat: common, qualifier.last.cat: clause, qualifier.last.form: none, qualifier.last.placement: none, id: none, moved: none, apposition: none, quote: none,
           emphasis: none, link: none, comma: none, parentheses: none, punctuation: none, fraction: none, quantifier: none,
           multiplier: none, count.unit: none, wh: none}
        form: [finite, imperative, infinitive]
        not: [{last_phrase: <prefield>}, {integrated: true}]
      then: [{last_phrase.extraposed: <last_phrase.qualifier.last>}, {append: {early_postfield: <last_phrase.extraposed>}}]

  # One phrase fills the prefield, and the others start the middle field.
  place_fronted:
    - cases:
        - if: {member: <subject>, member.cat: nominal, form: finite, not: [{member: <wh_phrase>}, {verb_position: second, prefield: none, wh_phrase: none}]}
          then: {default: {weak_subject: <member>}}   # it precedes the pronouns
        - {if: [{member: <wh_phrase>}, {member: <exclaimed>}, {member: <subject>, not: {verb_position: second}}], then: []}
        - if:
            prefield: none
            wh_phrase: none
            either: [{verb_position: second}, {form: imperative}]
            not: {conjunction: [weder, noch]}
          then:
            - {prefield: <member>}
            - if: {member.quote: true, either: [{member.cat: clause}, {member: <content>}]}
              then: {default: {member.closing: ","}}
        - {if: {member.cat: clause, main: true}, then: {append: {dislocated: <member>}}}
        - {if: {verb_position: second}, then: {append: {early_adverbials: <member>}}}
        - {if: {member.cat: clause}, then: [{append: {early_adverbials: <member>}}, {default: {member.opening: ","}}]}
        - else: {append: {scrambled: <member>}}

  place_subject:
    - example:
        plan: {verb: ärgern, stimulus: {verb: regnen}, experiencer: ich, mood: interrogative}
        text: "Ärgert es mich, dass es regnet?"
    - cases:
        - {if: {subject.unspoken: true}, then: [{middle_subject: <subject>}, {omit: subject}]}
        - {if: [{cleft_frame: given}, {vocative: given}, {raised: true}], then: []}
        - {if: {form: bare, governor: given}, then: {middle_subject: <subject>, subject.governed_case: accusative}}
        - if: {subject.cat: clause, not: [{subject: <prefield>}, {verb_position: second, prefield: none, wh_phrase: none}]}
          then: [{weak_subject: {cat: pronoun, pronoun: es}}, {append: {early_postfield: <subject>}}]
        - if:
            - {subject_last: true}
            - {existential: true, expletive_subject: none}
            # "Dem Team fehlen zwei Punkte"
            - either: [{indirect: given, object: none}, {object: given, indirect: none, verb.object_case: dative}]
              subject.moved: none
              subject.wh: none
              following: none
              prior: none
              not:
                - {verb.presents: none, verb.subject: none}
                - {not: [{subject.definite: false}, {subject.count: given, subject.definite: none}, {verb.dative_first: true, polarity: none, subject.cat: common, subject.id: none}]}
            # "Es wurden keine Ergebnisse gefunden"
            - polarity: negative
              either: [{voice: passive}, {verb.presents: true}]
              subject.definite: false
              subject.count: none
              subject.moved: none
              following: none
              manner: none
              means: none
          then: {late_subject: <subject>}
        - else: {middle_subject: <subject>}

  place_object:
    # "Hunger haben"
    - if:
        verb: haben
        member: {definite: none, describer: none, qualifier: none, possessor: none, id: none}
        either: [{member.noun.countable: false}, {member.noun.possessed_bare: true}, {member.noun.ailment: true}]
      then: {member.articleless: true, member.indefinite: true}
    # "Fußball spielen"
    - if: {member.noun.bare_object_of: <verb>, member: {definite: none, describer: none, qualifier: none, possessor: none, id: none}}
      then: {member.articleless: true, member.indefinite: true}
    - cases:
        - {if: {member.placement: given, not: [{member.cat: clause}, {member.members.first.cat: clause}]}, then: place_explicitly}
        - {if: {member.placement: before_verb, member.cat: clause, coherent_content: none}, then: integrate_infinitive}
        - if:
            member.cat: clause
            member.form: [none, bare, infinitive]
            either:
              - {member.form: bare}
              - {verb.complement: bare, verb.control: object}
              - member.agent: none
                member.carrier: none
                member.experiencer: none
                member.verb.weather: none
                verb.substitute_infinitive: true
              - verb: scheinen
                either: [{member.raised: true}, {member.agent: none, member.carrier: none, member.verb.weather: none}]
            coherent_content: none
          then: {coherent_content: <member>}
        - if: [{member.cat: clause}, {member.members.first.cat: clause}, {member: <content>, either: [{member.quote: true}, {member.members.first.quote: true}]}]
          then: {append: {early_postfield: <member>}}
        - if: [{member.marker: given}, {member: <oblique>}, {member.preposition: given, not: {member.preposition: =none}}]
          then: {append: {preverbal: <member>}}
        - if:
            polarity: negative
            either:
              - {verb.wide_object: true, member.cat: [common, coordination]}
              - {verb.limit_object: true, either: [{member.count: given}, {member.cat: [numeral, time_span, fraction]}]}
          then: {append: {definite_objects: <member>}}
        # A bare plural in an instruction is generic: "Melden Sie Schäden innerhalb einer Woche".
        - if:
            {form: imperative, polarity: none, time.cat: nominal, member.definite: false, member.number: plural, member.count: none,
             member.quantifier: none}
          then: {append: {definite_objects: <member>}}
        - if:
            - {member.definite: false}
            - {member.indefinite: true}
            - {member.describer.first.than: given}
            - {member.describer.first.adjective: [mehr, viel, wenig, weniger], member.definite: none}
            - {member.cat: [numeral, time_span, fraction, score, graded]}
            - {member.count: given, not: {member.definite: true}}
            - {member.quantifier: given, not: {member.quantifier: alle}}
            - {member.determiner: given, member.determiner.indefinite: true}
            - {member.pronoun.indefinite: true}
            - {member.members.first.definite: false}
            - {member.noun.given_adjective: given, member.noun.given_determiner: none}
            - {member.noun.given_number: given, member.noun.given_determiner: none}
            - {member.noun.given_determiner: [ein, eine, einen, einem, einer, kein, keine, keinen]}
            - member: <object>
              indefinite_objects: given
              not: [{member.cat: [pronoun, proper]}, {member.definite: none, member.determiner: none}]
          then: {append: {indefinite_objects: <member>}}
        - else: {append: {definite_objects: <member>}}

  place_attribute:
    - example:
        plan: {carrier: ich, perfect: true, attribute: {adjective: froh, qualifier: {verb: regnen}}}
        text: "Ich bin froh gewesen, dass es regnet."
    - has_complements: true
    - if: [{attribute.cat: clause}, {attribute.members.first.cat: clause}]
      then: {append: {early_postfield: <attribute>}}
      else:
        - append: {preverbal: <attribute>}
        - if:
            {attribute.cat: ap, attribute.qualifier.last.cat: clause, attribute.qualifier.last.placement: none, attribute.moved: none, attribute.quote: none,
             attribute.emphasis: none, attribute.link: none}
          then: [{attribute.extraposed: <attribute.qualifier.last>}, {append: {early_postfield: <attribute.extraposed>}}]

  # An indefinite phrase takes "kein" in place of "nicht".
  prepare_negation:
    - example: {plan: {carrier: er, attribute: Arzt, polarity: negative}, text: Er ist kein Arzt.}
    - negatable: [<agr>]
    - {if: {objects: given}, then: {each: objects, do: {append: {negatable: <member>}}}}
    - {if: {adverbials: given}, then: {each: adverbials, do: {if: {member.cat: advp}, then: {append: {negatable: <member>}}}}}
    - {if: {attribute.cat: np}, then: {append: {negatable: <attribute>}}}
    - each: negatable
      do:
        if:
          - {member.adverb.negative: true}
          - {member.pronoun.negative: true}
          - {member.determiner.negative: true}
          - {member.quantifier.negative: true}
        then: {if: {either: [{member: <subject>}, {not: {member: <agr>}}]}, then: {negative: true}}
    - cases:
        - {if: {negative: true}, then: []}
        - if: {verb.modal: true, coherent_content: given, coherent_content.polarity: none}
          then: {coherent_content.polarity: negative, negative: true}
        - if: [{indefinite_objects.last.cat: np}, {indefinite_objects.last.and: given}, {indefinite_objects.last.or: given, indefinite_objects.last.correlative: none}]
          then: {indefinite_objects.last.negated: true}
        - {if: {attribute.cat: np, attribute.marker: none}, then: {attribute.negated: true}}
        - {if: {late_subject.cat: np}, then: {late_subject.negated: true}}

  fill_prefield:
    - example: {plan: {verb: tanzen, voice: passive, time: heute}, text: Heute wird getanzt.}
    - cases:
        - {if: [{prefield: given}, {wh_phrase: given}, {elided: true}, {conjunction: [weder, noch]}], then: []}
        - {if: {subject: given, late_subject: none}, then: {prefield: <subject>}}
        - {if: {definite_objects: given, either: [{subject: none}, {definite_objects.first: <indirect>}, {verb.object_case: dative}]}, then: {prefield: <definite_objects.first>}}
        - {if: {subject: none, indefinite_objects: given}, then: {prefield: <indefinite_objects.first>}}
        - {if: {subject: none, oblique: given, not: {oblique.cat: [clause, coordination]}}, then: {prefield: <oblique>}}
        - if: {outer_adverbials: given, not: {outer_adverbials.first: <following.time>}}
          then: {prefield: <outer_adverbials.first>}
        - else: {placeholder: es}

override:
  rules:
    # Pronouns start the middle field: nominative, accusative, dative.
    clitics:
      - example:
          plan: {verb: geben, agent: Anna, theme: es, recipient: er, time: heute, front: time}
          text: Heute gibt Anna es ihm.
      - if: [{middle_subject.weak: true}, {middle_subject.pronoun.generic: true}]
        then: {default: {weak_subject: <middle_subject>}}
      - if: {objects: given}
        then:
          each: objects
          do:
            - cases:
                - if: {member.weak: true, member.preposition: none, member.case: accusative}
                  then: {append: {weak_accusatives: <member>}}
                - if: {member.weak: true, member.preposition: none, member.case: dative}
                  then: {append: {weak_datives: <member>}}
                - {if: {member.correlate: given, member.moved: none}, then: {append: {correlates: <member.correlate>}}}
                - if: {member.members.first.correlate: given, member.moved: none}
                  then: {append: {correlates: <member.members.first.correlate>}}
      - if: {postfield: given}
        then:
          each: postfield
          do: {if: {member.correlate: given, member.moved: none}, then: {append: {correlates: <member.correlate>}}}
      - {if: {attribute.extraposed.correlate: given}, then: {append: {late_adverbials: <attribute.extraposed.correlate>}}}
      # A definite subject can precede the pronouns, and a name does.
      - if: {middle_subject.cat: proper, weak_accusatives: given, weak_datives: given}
        then: {default: {weak_subject: <middle_subject>}}

    order_clause:
      - order: >
          ... relative_phrase complementizer coordinator vocative dislocated cleft_frame cleft_pronoun prefield resumer
          wh_phrase exclaimed placeholder finite_verb
          weak_subject weak_accusatives reflexive_pronoun weak_datives scrambled middle_subject early_adverbials
          definite_objects outer_adverbials negator inner_adverbials late_subject indefinite_objects predicates correlates
          preverbal late_adverbials coherent_content
          raised_verb rest particle main_verb passive_verb low_perfect_verb modal_verb perfect_verb future_verb
          standard_of_comparison extraposed_phrases early_postfield postfield tag_comma tag_words ...
