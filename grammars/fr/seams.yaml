# Words of a template that change before a generated phrase, and abbreviations that end no sentence.

lexicon:
  seam:
    - all: {class: determiner}
      words: [le, la, ce, ma, ta, sa]
    - all: {class: preposition}
      words: [de, à, jusque]
    - all: {class: conjunction}
      words: [que, si, lorsque, puisque, quoique]
    - all: {class: pronoun}
      words: [je, me, te, se]
    - all: {class: clitic}
      words: [ne]
    - columns: [class, plain]
      words:
        d': [preposition, de]
        qu': [conjunction, que]
        j': [pronoun, je]
        n': [clitic, ne]
        cet: [determiner, ce]
        au: [preposition, à le]
        du: [preposition, de le]
    - all: {digits_before: true}
      words: [million, millions, milliard, milliards, billion, billions, k€, M€, Md€]
    - all: {next: open}
      words: [MM., Mme., env., ex., av., apr., fig.]

# Within a plan the grammar makes these contractions. Here the preposition is canned.
spelling:
  du Havre:
    left: {class: preposition, is: [de, à], becomes: {'^de$': du, '^à$': au}}
    right: {class: name, name.contracts: le, name.human: false, becomes: {'^[Ll]e ': ''}}
  des Sables:
    left: {class: preposition, is: [de, à], becomes: {'^de$': des, '^à$': aux}}
    right: {class: name, name.contracts: les, becomes: {'^[Ll]es ': ''}}
