# The forms of dates, times and quarters.

words:
  date:
    entry: {one_oclock: boolean}
    guesses: [{match: '0?1:.*', entry: {one_oclock: true}}]

inflection:
  quarter:
    forms: [words: {}]
    paradigms:
      regular:
        words: {'Q?1': primer trimestre, 'Q?2': segundo trimestre, 'Q?3': tercer trimestre, 'Q?4': cuarto trimestre}
  date:
    paradigms:
      regular:
        quarter_words:
          '(\d+)-?[Qq]1': primer trimestre de \1
          '(\d+)-?[Qq]2': segundo trimestre de \1
          '(\d+)-?[Qq]3': tercer trimestre de \1
          '(\d+)-?[Qq]4': cuarto trimestre de \1
        joined: {',(?= 0?1:)': ' a la', ',(?= \d\d?:)': ' a las'}
        weekday: {'^(\w+),': \1}   # "el martes 5 de marzo"

override:
  inflection:
    date:
      forms:
        - short: {style: short}
          medium: {style: medium}
          quarter_words: {date.period: quarter}
          full: {style: full}
          long: {}
        - joined: {not: {style: short}}
        - weekday: {style: full, article: given}
