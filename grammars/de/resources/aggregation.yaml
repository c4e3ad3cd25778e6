resource: aggregation

# The finite verb starts each predicate, and negation and adjuncts stay inside their own.
asymmetric_conjuncts: true
# In "hat gesungen und bezahlt", "bezahlt" is the present or the participle.
present_as_participle: true
# In "singt und tanzt nicht", the negation can apply to both verbs.
final_negation: true
# "Am Montag kauft Anna das Buch und Ben die Zeitung."
gapping: true

# Adjectives that cannot modify a noun, or that change meaning there: "ein alter Freund" need not be old.
predicative: [gut, schlecht, groß, klein, alt, neu, stark, schwach, schwer, leicht, hart, eng, arm, schön, toll,
  ausgezeichnet, hervorragend, perfekt, furchtbar, schrecklich, mittelmäßig, riesig, winzig, schnell, langsam, früh, spät,
  echt, wahr, falsch, richtig, sicher, gewiss, möglich, wahrscheinlich, rein, ganz, einfach, natürlich, häufig, regelmäßig,
  allein, bereit, egal, fertig, gewillt, imstande, leid, los, pleite, quitt, schade, schuld, weg, da, dabei, vorbei, wert,
  zu, auf, an, aus, barfuß, futsch, okay, klasse, spitze, prima, super]

# Predicates that relate the members of a coordinated subject: "Anna und Ben heiraten".
reciprocal: [heiraten, streiten, kämpfen, ringen, boxen, diskutieren, debattieren, verhandeln, sprechen, reden, plaudern,
  telefonieren, chatten, flirten, kuscheln, knutschen, küssen, korrespondieren, kommunizieren, kooperieren, konkurrieren,
  wetteifern, fusionieren, kollidieren, harmonieren, interagieren, übereinstimmen, zusammenarbeiten, zusammenstoßen,
  zusammenziehen, zusammenleben, zusammenpassen, tauschen, sich treffen, sich trennen, sich streiten, sich verloben,
  sich verlieben, sich versöhnen, sich vertragen, sich einigen, sich unterhalten, sich unterscheiden, sich verabreden,
  sich scheiden lassen, sich verstehen, sich ähneln, sich überschneiden, sich prügeln, sich duellieren, sich anfreunden,
  sich küssen, sich umarmen, sich begegnen, sich kennen, sich lieben, sich hassen, sich helfen, sich sehen, sich waschen,
  verheiratet, verlobt, verliebt, geschieden, getrennt, verwandt, befreundet, verfeindet, zerstritten, verabredet, liiert,
  verbunden, benachbart, einig, ähnlich, gleich, verschieden, unterschiedlich, identisch, gleichwertig, parallel,
  kompatibel, vergleichbar, Freund, Freundin, Partner, Partnerin, Nachbar, Nachbarin, Kollege, Kollegin, Rivale, Rivalin,
  Gegner, Gegnerin, Feind, Feindin, Konkurrent, Konkurrentin, Cousin, Cousine, Zwilling, Bruder, Schwester, Verwandte,
  Mitbewohner, Mitbewohnerin, Mitschüler, Mitschülerin, Verbündete, Ehepartner]
