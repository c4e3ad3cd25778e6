# Which words begin with a vowel sound, so that elision and liaison apply before them: l'arbre,
# l'homme, d'Yves, but le héros, le onze, le yaourt.

fragments:
  # Matches at the start of a word, in any letter case.
  vowel_sound: '(?i:(?!{{no_elision}}){{onset_vowel}}|{{mute_h}}|{{vowel_y}})'
  onset_vowel: '[aàâäeéèêëiîïoôöuùûüœæ]'
  no_elision: [onz, 'oui\b', ouistiti, ouija, 'ouf\b', uhlan, ulul, ukulélé, 'one\b', '(?-i:I(?:I{1,2}|[VX])(?:e|ème)?|Ier|Ire)\b']

  # A y before a vowel is a consonant (le yaourt), except in a few old words.
  vowel_y: ['y(?!{{onset_vowel}})', yeux, yeuse, yèble, yonne]

  # The Latin and Greek beginnings with a mute h are a closed set, while loans and foreign names
  # (hacker, hashtag, Hollande, Hambourg) are aspirated. So the mute ones are listed, each by a
  # beginning that also covers its inflected and derived forms.
  mute_h: '(?=h){{mute_h_start}}'
  mute_h_start: [habil, habit, hacienda, hadrien, hadron, hagio, haïti, halein, halèn, halieu,
    hallali, halluc, halog, haltér, haltèr, hamamélis, hameçon, hannibal, haplo, harmo, harpagon,
    hawa, hebdo, héberg, hébert, hébét, hébèt, hébr, hécat, hect, hédon, hégé, hégire, hélas,
    hélèn, 'héli(?!ons|ez)', 'hell[éè]', héloïse, helv, héma, hémé, hémi, hémo, hendéca, henri,
    hépa, hept, 'héra(?!ut)', herb, hercul, héré, hérit, herm, 'héro[iï]', herp, hervé, hésit,
    hétér, 'heur(?!t)', hévéa, hex, helm, hétaïr, haruspice, hièble, hiémal, hilot, hircin,
    hitlér, hoplit, hapax, hiat, hibern, hibiscus, hidalgo, 'hier\b', 'hila[ir]', himal, hindou,
    'hipp(?!ie|y)', hiro, hirsut, hirud, hispan, hist, hiver, hoir, holo, haloï, halop, hébéphr, hélion, hellad,
    'hom(?!ard|e\b|es\b|e-)', 'honn[eê]', honor, hôp, hora, horiz, horl, hormon, horo, horr, hort,
    hosanna, hosp, host, hôt, hotel, hubert, hudson, hugues, huil, 'huis(?![ -]clos)', huîtr,
    huitr, humain, 'human(?!t)', humbl, humect, humér, humeur, 'humi(?!ons|ez)', 'humo(?!ns)',
    humus, hurluberlu, 'hy(?!undai|att|de\b)', habanera, habeas, habsbourg, hadès, hadros, halio,
    halit, hamadry, hamilton, hapt, haussmann, helen, hélén, helsinki, hendaye, hénin, hénoth, hercyn,
    héricourt, hérod, hérouville, hertzi, hésiod, hétair, himation, hindi, hinterland, hispid, holis,
    hodogr, horus, hubris, hugol, huguette, humbert]
