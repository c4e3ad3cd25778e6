name: en-GB
doc: English, with British spelling, dates and units.
extends: en

# A word whose British spelling depends on its sense stays as the plan gives it: meter, check, tire.
fragments:
  our_stem: [arb, ard, arm, behavi, cand, clam, col, demean, endeav, fav, ferv, flav, harb, hon, hum,
    lab, neighb, od, parl, ranc, rig, rum, sav, savi, splend, tum, val, vap, vig]
  our_ending: "(?:s|ed|ing|er|ers|y|ies|al|ally|ful|fully|less|able|ably|ites?|hoods?|ly)?"
  re_stem: [calib, cent, fib, lit, lust, meag, sab, somb, spect, theat, '(?:kilo|centi|milli|nano)met', millilit]
  word_prefix: (?:dis|mis|multi|un|epi|water)?

spelling:
  our:
    left: &open_word
      class: [noun, verb, adjective, adverb]
      becomes: {'\b({{word_prefix}}{{our_stem}})or({{our_ending}})\b': \1our\2}
  re:
    left:
      <<: *open_word
      becomes:
        '\b({{word_prefix}}{{re_stem}})er(s?)\b': \1re\2
        '\b(cent)er(ed|ing)\b': \1r\2
  ise:
    left:
      <<: *open_word
      becomes:
        '\b(?!\w*(?:(?<!pha)(?<!the)(?<!ota)(?<!anta)siz|seiz|maiz)|priz)(\w{2,}(?:i|ly))z(e[sdr]?|ers|ing|ations?|ational|able)\b': \1s\2
  single words:
    left:
      <<: *open_word
      becomes:
        '\b(def|off|pret)ense(s?)\b': \1ence\2
        '\b(catal|dial|anal)og(s?)\b': \1ogue\2
        '\bgray': grey
        '\baluminum\b': aluminium
        '\bjewelry\b': jewellery
        '\bmold': mould
        '\bplow': plough
        '\bskeptic': sceptic
        '\b(travel|cancel|counsel|jewel|marvel|model|label)(ed|ing|[eo]rs?|ous)\b': \1l\2

override:
  fragments:
    # A final l doubles after one vowel, even if that is not stressed.
    doubling_end: '{{consonant_letter}}(?=[aeiou][bgp]|am|(?<!parall)[aeiou]l)|qu(?=al)|[dfr]u(?=el)|[drt]i(?=al)'
  lexicon:
    verb:
      get: {past_participle: got}
  inflection:
    unit:
      paradigms:
        regular:
          short: {call: unit, with: {locale: en_GB, style: short}}
          short_singular: {call: unit, with: {locale: en_GB, style: short, count: 1}}
          singular: {call: unit, with: {locale: en_GB, count: 1}}
          plural: {call: unit, with: {locale: en_GB}}
    scale:
      paradigms: {regular: {short: {call: scale, with: {locale: en_GB}}}}
    currency:
      paradigms:
        regular:
          symbol: {call: currency, with: {locale: en_GB}}
          singular: {call: currency, with: {locale: en_GB, count: 1}}
          plural: {call: currency, with: {locale: en_GB, count: 2}}
    date:
      paradigms:
        regular:
          short: {call: date, with: {locale: en_GB, style: short}}
          medium: {call: date, with: {locale: en_GB, style: medium}}
          long: {call: date, with: {locale: en_GB, style: long}}
          full: {call: date, with: {locale: en_GB, style: full}}
  rules:
    order_month_and_day: [{order: ... day month year ...}]
    date_in_figures:
      - if: {year: given}
        then: {order: '... weekday day "/" month "/" year part_phrase ...'}
        else: {order: '... weekday day "/" month part_phrase ...'}

lexicon:
  verb:
    learn: {past: learnt}
    spell: {past: spelt}
    burn: {past: burnt}
    dream: {past: dreamt}
    spoil: {past: spoilt}
