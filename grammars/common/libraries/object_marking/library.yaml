doc: >
  A preposition before a direct object that is a person, a definite animal or, after some verbs, an organization.
  The examples in the comments are Spanish.

parameters:
  to: {doc: The preposition of the object}
  of: {doc: The genitive preposition}
  indefinite_determiners: {doc: The determiners that make an object indefinite, default: '-'}
  specific_determiners: {doc: The determiners with which an organization takes the preposition, default: '-'}
  universal_pronouns: {doc: The pronouns that mean "everyone", default: '-'}

libraries: [null_subjects]

words:
  noun:
    entry:
      animate: boolean          # an animal or a group of people, which takes the personal "a"
      organization: boolean     # takes the personal "a" after a verb with `marks_names`: multa a la empresa
  determiner:
    entry:
      amount: boolean        # takes a mass noun in the singular and any other in the plural: "mucho"
  verb:
    entry:
      marks_names: boolean            # any name as its object takes "a": Francia supera a Italia
      object_kind: [human, thing]     # what an unlisted name as its object is: saluda a Noor, instala Nginx
      inanimate_object: boolean       # a noun as its object is a thing: abre el editor, asa el cordero
      tallies: boolean                # counted people as its object have no "a": pierde 200 clientes
      marks_objects: boolean          # any object with a determiner takes "a": afecta a la red
      replaces: boolean               # an organization as its object can be a thing: sustituye el equipo

rules:
  mark_personal_object:
    - cases:
        - if: [{host.existential: true}, {weak: true, ^.cat: clause, moved: none}, {quote: true}, {articleless: true}, {wh: relative, not: {host.restrictive: false}}]
          then: []
        - {if: {cat: proper, either: [{host.verb.marks_names: true}, {host.manner.cat: score}]}, then: {marker: $to}}
        - {if: {noun: given, either: [{host.verb.inanimate_object: true}, {count: given, definite: none, host: {verb.tallies: true, attribute: none, content: none}}]}, then: []}
        - {if: {host.verb.marks_objects: true, not: {determiner: =none}}, then: {marker: $to}}
        - if:
            {either: [{noun.organization: true}, {noun: given, host.content: given, host.verb.infinitive_preposition: $to}],
             not: [{determiner: given, not: {determiner: $specific_determiners}}, {definite: false}, {host.verb.replaces: true}, {host.verb.marks_names: none, host.verb.addressee: none}]}
          then: {marker: $to}
        - {if: {human: false}, then: []}
        - if: {either: [{cat: numeral, currency: none, unit: [none, percent]}, {cat: np, noun: none, pronoun: none}, {noun.approximate: true}, {noun.collective: true}],
            qualifier.first.noun.human: true, qualifier.first.preposition: [none, $of], not: {host.verb.unmarked_object: true}}
          then: {marker: $to}   # "al 40 % de los alumnos"
        - if: [{stand_in: given}, {cat: pronoun, either: [{human: true}, {pronoun: $universal_pronouns}]}, {wh: given, noun: none, human: true}]
          then: {marker: $to}
        - {if: {cat: proper}, then: mark_object_name}
        - {if: {cat: np, noun: none, pronoun: none, prior.preposition: $to}, then: {marker: $to}}   # "a Ana y a dos más"
        - if: [{definite: false}, {count: given, definite: none}, {noun.own_count: true}, {wh: given}, {determiner.negative: true}, {determiner.amount: true},
            {determiner: =none}, {determiner: $indefinite_determiners}, {quantifier: given, definite: none, not: {quantifier.predeterminer: true}}]
          then:   # not before a bare plural: "veo niños"
            if: {either: [{human: true}, {noun.human: true}], not: [{host.verb.unmarked_object: true}, {determiner: =none},
              {number: plural, count: none, quantifier: none, determiner: none, wh: none, noun.own_count: none, noun.own_determiner: none}]}
            then: {marker: $to}
        - {if: [{human: true}, {noun.human: true}, {noun.animate: true}], then: {marker: $to}}
      question: Does the direct object take the preposition?

  mark_object_name:
    - cases:
        - {if: {name.human: false, gender: none, given_name: none, title: none}, then: []}
        - if: [{human: true}, {name.human: true}, {gender: [masculine, feminine], definite: none}, {nickname: given}, {host.verb.addressee: true}, {self: <host.experiencer>},
            {host.verb.object_kind: human, definite: none}]
          then: {marker: $to}
        - if: {definite: none, determiner: none, possessor: none, count: none, host.verb.object_kind: none}
          then: {refuse: "as a direct object, '<name>' takes '$to' only if it is a person. Give it 'human: true' or 'human: false'.", at: name}

override:
  rules:
    mark_role:
      - {if: {function: direct, preposition: none, marker: none}, then: mark_personal_object}
      - inherited
