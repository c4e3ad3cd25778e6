doc: >
  The progressive with an auxiliary and a gerund, and the position of clitics in a group of verbs.
  The examples in the comments are Spanish.

parameters:
  auxiliary: {doc: The auxiliary of the progressive}
  copula: {doc: The auxiliary of the passive}

libraries: [romance]

categories:
  clause:
    features:
      clitic_climbing: {values: boolean, preference: true, doc: 'Put the pronouns before a modal or "estar": "lo puedo ver"'}
    internal:
      progressive_verb: {values: any, doc: The "estado" of a compound progressive}
      gerund_clitics: {values: any, doc: "The cluster, after the gerund"}

words:
  modal:
    entry:
      gerund: boolean        # takes a gerund, not an infinitive

override:
  rules:
    modal_complement:
      - if: {modal.gerund: true}
        then: {use: verbs, with: {slot: low_verb, form: present_participle, perfect: low_perfect}}
        else: inherited

    verbs:
      parameters: [slot, form, perfect]
      do:
        - if: {progressive: true, not: [{verb_form: present_participle}, {process: $auxiliary}]}
          then:
            - $slot: {cat: verbal, form: $form, person: <agr.person>, number: <agr.agreement>}
            - if: {$perfect: true}
              then: {$slot.verb: <auxiliary>, progressive_verb: {cat: verbal, verb: $auxiliary, form: past_participle}}
              else: {$slot.verb: $auxiliary}
            - if: {voice: passive}
              then: [{passive_auxiliary: {cat: verbal, verb: $copula, form: present_participle}}, main_participle]
              else: {main_verb: {cat: verbal, verb: <process>, form: present_participle}}
          else: [{use: inherited, with: {slot: $slot, form: $form, perfect: $perfect}}, {omit: progressive}]

    attach_cluster:
      - cases:
          - {if: {tensed: true, either: [{oblique: <experiencer>}, {clitic_climbing: true}]}, then: {proclitics: <cluster>}}   # "me va a gustar"
          - {if: {main_verb.form: present_participle, impersonal_reflexive: none}, then: {gerund_clitics: <cluster>, cluster.enclitic: true}}
          - else: inherited

    quote_verb:
      - if: {gerund_clitics: given}
        then: {refuse: "'quote_head' needs a main verb with no pronoun attached to it.", at: quote_head}
      - inherited
