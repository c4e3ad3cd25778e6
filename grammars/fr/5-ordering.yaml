# Stage 5: the order of constituents. A phrase that has two places is said in the first.

override:
  rules:
    position_subject:
      - {if: {subject: given, late_subject: none}, then: {early_subject: <subject>}}

    position_adverbs:
      - if: {modifier: given}
        then:
          cases:
            - {if: {has_placed_modifier: true}, then: split_modifiers}
            - if:
                modifier.last: {adverb: que, preposition: none, modifier: none, than: none, qualifier: none, degree: none,
                  polarity: none, limiter: none, measure: none}   # "n'a (jamais) reçu que deux colis"
              then: {medial_modifier: <modifier>, restrictor: que}
            - {if: {modifier.first.adverb: [très, si], process.rest: given}, then: {late_modifier: <modifier>}}   # "a eu très faim"
            - if:   # "jamais non plus"
                either: [{frequency.adverb.negative: true}, {time.adverb.negative: true}, {object.pronoun.negative: true}]
                modifier.first.adverb.under_negation: given
              then: {late_modifier: <modifier>}
            - if:   # "plus beaucoup", "jamais assez"
                either: [{frequency.adverb.negative: true}, {time.adverb.negative: true}]
                modifier.first.adverb: [assez, autant, beaucoup, bien, tellement, trop]
              then: {post_auxiliary: <modifier>}
            - if:   # "a été entièrement rénové", but "a bien été reçu"
                voice: passive
                modifier.first: <modifier.last>
                modifier.first.adverb.kind: [manner, degree]
                not:
                  - {modifier.first.adverb.negative: true}
                  - {modifier.first.adverb: [à peine, absolument, aussi, plutôt, presque, quasiment, vraiment]}
                  - {modifier.first.adverb: bien, modifier.first.modifier: none, not: {verb.evaluated: true}}
              then: {participle_modifier: <modifier>}
            - {if: {negated: true, modifier.first.adverb: [absolument, généralement, habituellement, normalement, presque]}, then: {early_modifier: <modifier>}}
            - {if: {modifier.first.adverb.kind: sentence, not: {negated: true, modifier.first.adverb.under_negation: given}}, then: {early_modifier: <modifier>}}
            - else: {medial_modifier: <modifier>}
      - {if: {time.adverb.short: true, time.than: none, time.placement: none, time.preposition: none}, then: {medial_time: <time>}}
      - {if: {frequency.adverb.short: true, frequency.than: none, frequency.placement: none}, then: {medial_frequency: <frequency>}}
      - {if: {manner.adverb.short: true, manner.than: none, manner.placement: none}, then: {if: {voice: passive}, then: {participle_manner: <manner>}, else: {medial_manner: <manner>}}}

    order_clause:
      - use: order_around_verbs
        with:
          core: >
            wh_phrase exclaimed question_marker cleft_frame cleft_phrase cleft_marker early_subject post_subject
            early_operator ne proclitics operator enclitics inverted_subject early_modifier negator medial_modifier
            medial_time medial_frequency post_auxiliary late_operator modal_verb modal_marker light_object
            medial_manner pre_infinitive low_clitics low_verb passive_auxiliary participle_modifier participle_manner pre_participle
            main_verb late_modifier restrictor rest late_subject

    check_limiter:
      - {if: {limiter: que}, then: restriction}
