# Which words start with a vowel sound, and so take "an". The pronunciation is American.
# vowel_sound matches at the start of a word or a phrase, and case matters: "an ELM", "an LLM".

words:
  # A word with a `letter_variant` sounds as it does in plain letters: "an ＭＲＩ".
  plain_spelling:
    normalize: {call: nfkc}
    entry: {vowel: boolean}
    guesses: [{match: '{{vowel_sound}}.*', entry: {vowel: true}}]

fragments:
  # Full-width and mathematical letters and digits.
  letter_variant: '[\uff01-\uff5e\U0001d400-\U0001d7ff]'

  vowel_sound: '{{onset_marks}}(?:{{onset_spoken}}|{{onset_spelled}}|{{onset_number}})'

  # Quotes, brackets, emphasis and currency signs are not read first.
  onset_marks: '["''“‘«‹„(\[{<*_`$€£¥#]*'

  # Read as a word.
  onset_spoken:
    - '(?i:[aiàáâãäåāæèéêëēìíîïīòóôõöøōœùúûüū])'
    - '(?i:e(?!u|w[ae])|euler)|EU(?![A-Z])'                       # but euro, ewe
    - '(?i:o(?!ne(?!r|i[dr]|g[ai]|al)|nce|u[ai]|axac))'           # but one, once, ouija
    - '(?=[Uu][a-z]|{{onset_capital_u}})(?i:u(?!{{onset_you}}))'
    - '(?i:h(?:our|eir|onest|onou?r|omage|ors d|erb(?:s|al\w*)?\b))'
    - '[Yy](?:tt|v|pr|gg)'                                        # ytterbium, Yves

  # What follows a "u" that is read "you".
  onset_you:
    - '(?!ber|don|mami|zi)[bcfgklmrstvz][aeiouy]'                 # usage, urine, but Uber
    - 'ni(?![mn]|de|r[or]|ss|ll|temi)'                            # unit, but unimportant
    - 'nimod|nanim|nary|nesco|kr|[aeiu]'
    - '(?:k|s|n|v|x|rls?|s[abd]|dp|tc|tf|ml)(?![a-z])'            # initials in lower case

  # Capitals that start with U are initials (UN, USB, UNHCR), except for words such as these.
  onset_capital_u:
    - 'UN(?!HCR|FCCC|CTAD|CLOS|RWA|FPA|ODC)[A-Z]{3}'
    - 'UP(?:[A-Z]{3}|ON|\b)'
    - 'U(?:NDO|GLY|RG[EI]|RBAN|LT[IR]|LCER|MB|MPIRE|TTER|TMOST|SHER|BER)'

  # Read letter by letter, from a letter whose name starts with a vowel.
  onset_spelled:
    - '[FHLMNRSXfhlmnrsx](?![^\W\d_]|[''’](?!s\b)\w)'             # X-ray, F1, but L'Oréal
    - '(?=[FHLMNRSX][A-Z])(?!{{onset_capital_word}})[A-Z]'        # FBI
    - '[fhlmnrsx][A-Z]|[FHLMNRS]o[A-Z]\b'                         # mRNA, SoC
    - '(?!{{onset_clipping}}\b)[FHLMNRSXfhlmnrsx][b-df-hj-np-tv-xz]+(?![^\W\d_])'   # mp3, html
    - '[Xx](?:box|code|mas|term|or\b|ray)|[Nn]ginx|[Mm]peg'

  # These have no vowel, yet are not spelled out.
  onset_clipping: [Mr, Mrs, Ms, Sr, St, Sgt, Lt, Mt, Ft, Fr, '[Hh]m+', '[Ss]hh+']

  # Capitals are read as a word when there are four or more that start as a word could (NATO,
  # SCUBA). Three are read as letters (LED, SUV) unless listed.
  onset_capital_word:
    - '(?!{{onset_initials}})[FHLMNRS][AEIOUY][A-Z]{2}'
    - '(?:F[JLR]|RH|S[CHKLMNPQTW]|S[CHPT]R|SCH|SPL)[AEIOUY][A-Z]'
    - '{{onset_short_word}}(?![A-Z])'
  onset_initials: [FAQS, HEVC, LAFD, LAPD, LAUSD, LEDS, LIRR, MACD, NAACP, NYPD, NYSE, SEIU, SUVS]
  onset_short_word: [FAN, FAR, FAT, FAX, FEE, FEW, FIT, FIX, FLU, FLY, FOG, FOX, FUN, HAT, HIT, HOT,
    HUB, HUD, HUG, LAB, LAN, LAW, LEG, LIE, LOG, LOT, LOW, MAC, MAD, MAN, MAP, MIX, MOM, MUD, MY,
    NAS, NAT, NET, NEW, NIC, 'NO', NON, NOT, RAM, RAT, RAW, RED, ROM, RUN, SAD, SAM, SAN, SEA, SET,
    SEX, SHY, SIM, SIN, SIP, SIX, SKY, SON, SPY, SUM, SUN]

  onset_number:
    - '8'
    - '1[18](?:\d{3})*(?!\d)'   # eleven, eighteen thousand
    - '1[18]\d\d(?!\d)'         # read in pairs, as a year is
