# Territories, regions, départements and cities (model-labelled). See names.yaml for the commonest.
# A name with an apostrophe is listed with both the straight and the typographic one.

lexicon:
  name:
    # Territories that take "en" when feminine or before a vowel, and otherwise "au" or "aux".
    - all: {article: true, human: false, gender: feminine}
      words: [Afrique australe, Afrique centrale, Afrique de l'Est, Afrique de l'Ouest,
        Afrique de l’Est, Afrique de l’Ouest, Afrique du Nord, Afrique occidentale,
        Afrique orientale, Afrique septentrionale, Afrique subsaharienne, Amazonie,
        Amérique centrale, Amérique septentrionale, Anatolie, Arabie Saoudite, Ariège,
        Asie centrale, Asie de l'Est, Asie de l'Ouest, Asie de l’Est, Asie de l’Ouest, Asie du Sud,
        Asie du Sud-Est, Asie-Pacifique, Australasie, Auvergne-Rhône-Alpes, Basse-Normandie, Bosnie,
        Bourgogne-Franche-Comté, Calabre, Camargue, Campanie, Caroline du Nord, Caroline du Sud,
        Castille, Centrafrique, Champagne-Ardenne, Charente, Charente-Maritime, Cisjordanie,
        Corrèze, Corse-du-Sud, Côte d’Ivoire, Côte-d'Or, Côte-d’Or, Crète, Crimée, Essonne, Eurasie,
        Europe centrale, Europe de l'Est, Europe de l'Ouest, Europe de l’Est, Europe de l’Ouest,
        Europe du Nord, Europe du Sud, Europe occidentale, Europe orientale, Fédération de Russie,
        Galice, Gascogne, Géorgie du Sud, Géorgie du Sud-et-les Îles Sandwich du Sud,
        Guinée équatoriale, Guinée-Bissau, Guyane française, Haute-Corse, Haute-Garonne,
        Haute-Loire, Haute-Marne, Haute-Normandie, Haute-Saône, Haute-Vienne, Hesse, Ile-de-France,
        Ille-et-Vilaine, Isère, Kabylie, Laponie, Ligurie, Loire-Atlantique, Lombardie, Lozère,
        Macédoine, Mayenne, Mélanésie, Meurthe-et-Moselle, Micronésie, Moselle, Navarre,
        Nouvelle-Angleterre, Nouvelle-Galles du Sud, PACA, Papouasie-Nouvelle-Guinée, Patagonie,
        Pennsylvanie, Polynésie française, Provence-Alpes-Côte d'Azur, Provence-Alpes-Côte d’Azur,
        RDC, République de Corée, République du Congo, République populaire de Chine, Rhénanie,
        Saône-et-Loire, Saxe, Seine-et-Marne, Seine-Maritime, Seine-Saint-Denis, Silésie, Sologne,
        Tasmanie, Tchécoslovaquie, Thuringe, Touraine, Transylvanie, Union soviétique, URSS,
        Vénétie, Virginie-Occidentale, Yougoslavie]
    - all: {article: true, human: false, gender: masculine}
      words: [Alabama, Aragon, Arkansas, Bélarus, Brunei, Brunéi, Burkina, Cachemire,
        Centre-Val de Loire, Congo-Brazzaville, Congo-Kinshasa, Dakota du Nord, Dakota du Sud,
        Eswatini, Eure-et-Loir, Extrême-Orient, Groënland, Guyana, Idaho, Illinois, Indiana,
        Indre-et-Loire, Iowa, Iraq, Kansas, Kentucky, Kirghizstan, Kurdistan, Libéria, Myanmar,
        Myanmar (Birmanie), Nebraska, Nigéria, Nouveau-Mexique, Oklahoma, Oregon, pays de Galles,
        Queensland, Sahara occidental, Sahel, Soudan du Sud, Surinam, Svalbard, Swaziland,
        Tennessee, Tessin, Timor oriental, Tyrol, Utah, Vanuatu, Vénézuéla, Viêtnam]
    - all: {article: true, human: false, gender: masculine, place_preposition: en}
      words: [Languedoc-Roussillon, Limousin, Poitou-Charentes, Valais]
    - all: {article: true, human: false, gender: feminine, number: plural}
      words: [Bermudes, Caraïbes, Féroé, Galápagos, Îles Åland, îles Åland, Îles Baléares,
        îles Baléares, Îles Caïmans, îles Caïmans, Îles Canaries, îles Canaries, Îles Cocos,
        îles Cocos, Îles Cook, îles Cook, Îles Féroé, îles Féroé, Îles Fidji, îles Fidji,
        Îles Heard-et-MacDonald, îles Heard-et-MacDonald, Îles Malouines, îles Malouines,
        Îles Mariannes du Nord, îles Mariannes du Nord, Îles Marshall, îles Marshall, Îles Pitcairn,
        îles Pitcairn, Îles Salomon, îles Salomon, Îles Turques-et-Caïques, îles Turques-et-Caïques,
        Îles Vierges, îles Vierges, Îles Vierges britanniques, îles Vierges britanniques,
        Îles Vierges des États-Unis, îles Vierges des États-Unis, Kiribati, Malouines, Marquises,
        Nations Unies, Palaos, Samoa, Samoa américaines, Tonga, Tuvalu]
    - all: {article: true, human: false, gender: masculine, number: plural}
      words: [Émirats, Etats-Unis, États-Unis d'Amérique, États-Unis d’Amérique, Pays-Bas caribéens,
        USA]

    # Places that take "dans".
    - all: {article: true, human: false, gender: masculine, place_preposition: dans}
      words: [Ain, Allier, Aveyron, Bas-Rhin, Béarn, Beaujolais, Berry, Brabant, Calvados, Cantal,
        Caucase, Cher, Connecticut, Cotentin, Delaware, Doubs, État de la Cité du Vatican, Gard,
        Gers, Grand-Est, Hainaut, Haut-Rhin, Hérault, Languedoc, Loir-et-Cher, Loiret, Lot,
        Lot-et-Garonne, Luberon, Maine, Maine-et-Loire, Maryland, Massachusetts, Médoc, Michigan,
        Midi, Minnesota, Mississippi, Missouri, Monde, Montana, Morbihan, Morvan, New Hampshire,
        New Jersey, Nord, Nord-Pas-de-Calais, océan Atlantique, océan Indien, océan Pacifique, Ohio,
        Oural, Pas-de-Calais, Piémont, Poitou, Puy-de-Dôme, Rhode Island, Roussillon, Sinaï, Tarn,
        Tarn-et-Garonne, Territoire britannique de l'océan Indien,
        Territoire britannique de l’océan Indien, Territoire de Belfort, Val-d'Oise, Val-de-Marne,
        Val-d’Oise, Vaucluse, Vercors, Vermont, Wisconsin, Wyoming]
    - all: {article: true, human: false, gender: feminine, place_preposition: dans}
      words: [Adriatique, Aisne, Ardèche, Aube, Baltique, Creuse, Drôme, Eure, Indre, Meuse, Nièvre,
        Oise, Orne, R.A.S. chinoise de Hong Kong, R.A.S. chinoise de Macao, Ruhr, Saône, Sarthe,
        Silicon Valley, Somme, Yonne]
    - all: {article: true, human: false, gender: feminine, number: plural, place_preposition: dans}
      words: [Alpes-de-Haute-Provence, Alpes-Maritimes, Amériques, Bouches-du-Rhône, Carpates,
        Côtes-d'Armor, Côtes-d’Armor, Cyclades, Deux-Sèvres, Flandres, Hautes-Alpes,
        Hautes-Pyrénées, Îles mineures éloignées des États-Unis,
        îles mineures éloignées des États-Unis, Pouilles, Pyrénées-Atlantiques, Pyrénées-Orientales,
        régions éloignées de l'Océanie, régions éloignées de l’Océanie,
        Terres australes et antarctiques françaises, Terres australes françaises, Yvelines]
    - all: {article: true, human: false, gender: masculine, number: plural, place_preposition: dans}
      words: [Hauts-de-Seine, Pays de la Loire, Pays-de-la-Loire, Territoires palestiniens]

    # Islands with an article.
    - all: {article: true, human: false, gender: feminine, place_preposition: à}
      words: [Barbade, Île Maurice, île Maurice]
    - all: {article: true, human: false, gender: feminine, place_preposition: sur}
      words: [Côte d’Azur, Île Bouvet, île Bouvet, Île Christmas, île Christmas, Île Clipperton,
        île Clipperton, Île d'Oléron, île d'Oléron, Île de Clipperton, île de Clipperton,
        Île de l'Ascension, île de l'Ascension, Île de l’Ascension, île de l’Ascension, Île de Man,
        île de Man, Île de Pâques, île de Pâques, Île de Ré, île de Ré, Île d’Oléron, île d’Oléron,
        Île Norfolk, île Norfolk]

    # These are first names too.
    - all: {place_article: true, gender: feminine, place_preposition: dans}
      words: [Aude]
    # The country is feminine and the first name is not, so the article is part of the preposition.
    - all: {place_preposition: à la}
      words: [Dominique]

    # Places with no article.
    - all: {human: false}
      words: [Anguilla, Antigua-et-Barbuda, Aruba, Bahreïn, Bali, Ceuta et Melilla, Chypre, Cuba,
        Curaçao, Diego Garcia, Djibouti, Dubaï, Gibraltar, Guam, Guernesey, Hawaï, Hong Kong,
        Jersey, Le Blanc-Mesnil, Le Bourget, Le Bouscat, Le Cannet, Le Chesnay, Le Croisic,
        Le Grau-du-Roi, Le Kremlin-Bicêtre, Le Lamentin, Le Lavandou, Le Locle, Le Parisien,
        Le Perreux-sur-Marne, Le Pirée, Le Plessis-Robinson, Le Port, Le Puy, Le Puy-en-Velay,
        Le Raincy, Le Tampon, Le Tréport, Le Vésinet, Macao, Madagascar, Monaco, Montserrat, Nauru,
        Niue, Oman, Porto Rico, Saint-Barthélemy, Saint-Christophe-et-Niévès, Saint-Marin,
        Saint-Martin, Saint-Martin (partie néerlandaise), Saint-Pierre-et-Miquelon,
        Saint-Vincent-et-les Grenadines, Sao Tomé-et-Principe, Sercq, Singapour,
        Svalbard et Jan Mayen, Tahiti, Taïwan, Terre-Neuve, Tokelau, Trinité-et-Tobago,
        Tristan da Cunha, Wallis et Futuna, Wallis-et-Futuna]
    - all: {human: false, gender: feminine}
      words: [Grenade, La Baule, La Ciotat, La Courneuve, La Défense, La Havane, La Haye, La Mecque,
        La Nouvelle-Orléans, La Paz, La Réunion, La Roche-sur-Yon, La Rochelle, La Seyne-sur-Mer,
        La Valette, Malte, Mayotte, Sainte-Hélène, Sainte-Lucie]
