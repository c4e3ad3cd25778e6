# Words of a template that govern or contract with a generated phrase, and abbreviations that end no sentence.

# A canned word can govern any phrase, so each of these takes a `case`.
categories:
  numeral: &governable
    features:
      case: {values: [nominative, accusative, dative, genitive], local: true, default: none, preference: true, doc: The default follows from its role}
  fraction: *governable
  score: *governable
  moment: *governable
  day: *governable
  time_span: *governable
  address: *governable

lexicon:
  seam:
    - words: {¶: {has_governors: true, inverter: dann}}
    # The grammar's own entry of a preposition gives its case.
    - all: {class: preposition, phrase_feature: preposition}
      words: [bis, durch, für, gegen, je, ohne, per, pro, um, via, wider,
        ab, aus, außer, bei, binnen, dank, entgegen, entsprechend, gegenüber, gemäß, laut, mit, mitsamt, nach, nahe,
        nebst, samt, seit, von, zu,
        an, auf, hinter, in, neben, über, unter, vor, zwischen,
        abseits, abzüglich, angesichts, anhand, anlässlich, anstatt, anstelle, aufgrund, außerhalb, beiderseits,
        bezüglich, diesseits, einschließlich, exklusive, hinsichtlich, infolge, inklusive, inmitten, innerhalb,
        jenseits, kraft, längs, mangels, mithilfe, mittels, nördlich, oberhalb, östlich, seitens, statt, südlich,
        trotz, ungeachtet, unterhalb, unweit, vorbehaltlich, während, wegen, westlich, zugunsten, zulasten,
        zuungunsten, zuzüglich, zwecks]
    - all: {case: dative, other_case: accusative}
      words: [an, auf, hinter, in, neben, über, unter, vor, zwischen]
    - columns: [time_case]
      words: {an: dative, in: dative, vor: dative, zwischen: dative, auf: accusative}
    - columns: [case]
      words: {bis: accusative, seit: dative, während: genitive}
    - all: {class: preposition}
      columns: [case]
      words: {am: dative, beim: dative, im: dative, vom: dative, zum: dative, zur: dative, ans: accusative,
        ins: accusative, aufs: accusative, durchs: accusative, fürs: accusative, ums: accusative, entlang: genitive}
    - all: {time_unit: true}
      words: [Sekunde, Minute, Stunde, Tag, Werktag, Arbeitstag, Nacht, Woche, Monat, Quartal, Jahr, Jahrzehnt,
        Jahrhundert, millisecond, second, minute, hour, day, week, month, quarter, year, decade, century]

    # After "den", the accusative singular of a noun or an adjective has the form of the dative.
    - all: {class: determiner, case: dative}
      words: [dem, den, einem, keinem, diesem, diesen, jedem, jeden, allen, beiden, vielen, meinem, meinen, deinem, deinen,
        seinem, seinen, ihrem, ihren, Ihrem, Ihren, unserem, unseren, eurem, euren, einen, keinen]
    - all: {class: determiner, case: genitive}
      words: [des, eines, keines, meines, deines, seines, ihres, Ihres, unseres, eures]
    - all: {class: determiner, case: nominative}
      words: [die, das]
    - all: {class: determiner, two_way_case: dative}
      words: [der, einer, keiner, dieser, jeder, meiner, deiner, seiner, ihrer, Ihrer, unserer, eurer]
    - all: {transparent: true}
      words: [etwa, rund, ungefähr, circa, zirka, ca., fast, beinahe, knapp, gut, genau, nur, noch, insgesamt, jeweils,
        mindestens, höchstens, maximal, mehr, weniger, als, durchschnittlich, lediglich, weiteren]
    - all: {coordinates: true}
      words: [und, oder, sowie, bzw., beziehungsweise]

    # A conjunction puts the verb of its clause last.
    - all: {clause_feature: preposition}
      words: [als, bevor, bis, da, damit, dass, ehe, falls, indem, nachdem, ob, obgleich, obwohl, seit, seitdem, sobald,
        sodass, sofern, solange, sooft, soweit, während, weil, wenn, wenngleich, wobei, wohingegen, zumal]
    - all: {clause_feature: preposition, interrogative: true}
      words: [wann, warum, weshalb, wie, wieso, wo, woher, wohin]
    - all: {joins_clauses: true}
      words: [und, oder, aber, denn, doch, sondern]

    - all: {ends_phrase: true}
      words: [von, zu, bis, und, oder, ist, war]
    - all: {digits_before: true}
      words: [Million, Millionen, Milliarde, Milliarden, Billion, Billionen, Mio, Mrd, Prozent, Uhr]
    - all: {next: open}
      words: [Abb., Abs., B., Bd., Fr., Hr., Mio., Mrd., Nr., Str., Tel., bspw., bzgl., bzw., ca., evtl., exkl., gem., ggf.,
        inkl., lt., max., min., mind., sog., vgl., zzgl., a., d., h., u., z., Jan., Feb., Apr., Aug., Sept., Okt., Nov., Dez.]

spelling:
  # A canned contraction has the article already: "im" with "dem Haus", and with "der Stadt".
  article after a contraction:
    left: {class: preposition, is: [am, beim, im, vom, zum, zur], becomes: {'^([aiAI])m$': \1n, ^vom$: von, '^(bei|zu).$': \1}}
    right: {class: determiner, is: [dem, der, den, einem, einer]}
  article after an accusative contraction:
    left: {class: preposition, is: [ans, ins, aufs, durchs, fürs, ums], becomes: {s$: ''}}
    right: {class: determiner, is: [das, die, den, ein, eine, einen]}
  # The grammar's own contractions have been tried by now, so they are repeated.
  restored dem:
    left: {class: preposition, is: [an, in, von, zu, bei], becomes: {'n?$': m}}
    right: {class: determiner, is: dem}
    drop: right
  restored der:
    left: {class: preposition, is: zu, becomes: zur}
    right: {class: determiner, is: der}
    drop: right
  restored das:
    left: {class: preposition, is: [an, in], becomes: {$: s}}
    right: {class: determiner, is: das}
    drop: right
  # The canned noun after the number gives "ein" a gender that the phrase does not have.
  one before canned text:
    left: {class: number, is: eins, becomes: '1'}
    right: {is: "\ufffc"}
