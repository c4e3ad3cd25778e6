# Names: the gender of common first names, and the places that take an article.

fragments:
  # A name that begins with one of these has its gender: "Marie Curie", "Mme Dupont".
  feminine_name: [Mme, Mlle, Madame, Mademoiselle, 'Ms\.?', 'Mrs\.?', Adèle, Agathe, Agnès, Aïcha,
    Alexandra, Alice, Aline, Amandine, Ambre, Amélie, Amina, Ana, Anaïs, Andrée, Angela, Angèle,
    Angélique, Anna, Anne, Annie, Ariane, Audrey, Aurélie, Aurore, Barbara, Béatrice, Bernadette,
    Brigitte, Carla, Carmen, Carole, Caroline, Catherine, Cécile, Céline, Chantal, Charlotte, Chloé,
    Christelle, Christiane, Christine, Claire, Clara, Claudia, Claudine, Clémence, Clémentine,
    Colette, Coralie, Corinne, Danielle, Delphine, Denise, Diana, Diane, Édith, Elena, Éléonore,
    Élisa, Élisabeth, Élise, Elizabeth, Élodie, Éloïse, Elsa, Émilie, Emily, Emma, Emmanuelle,
    Estelle, Esther, Eva, Ève, Évelyne, Fabienne, Fanny, Fatima, Fatou, Françoise, Gabrielle,
    Gaëlle, Geneviève, Ginette, Gisèle, Hannah, Hélène, Héloïse, Inès, Irène, Iris, Isabelle,
    Jacqueline, Jade, Jane, Jeanne, Jennifer, Jessica, Joséphine, Josiane, Judith, Julia, Julie,
    Juliette, Justine, Karine, Laetitia, Laura, Laure, Laurence, Léa, Leïla, Léna, Léonie, Lina,
    Linda, Lisa, Lise, Lola, Louise, Lucie, Lucy, Madeleine, Maëlle, Magali, Manon, Margaux, Margot,
    Marguerite, Maria, Marianne, Marie, Marine, Marion, Marthe, Martine, Mary, Mathilde, Maud, Maya,
    Mélanie, Mélissa, Mia, Michèle, Michelle, Mireille, Monique, Morgane, Muriel, Myriam, Nadia,
    Nadine, Nathalie, Nicole, Nina, Noémie, Nora, Océane, Odette, Odile, Olga, Olivia, Patricia,
    Paule, Pauline, Rachel, Rebecca, Renée, Rosa, Rose, Sabine, Sabrina, Samira, Sandra, Sandrine,
    Sara, Sarah, Simone, Solange, Sonia, Sophia, Sophie, Stéphanie, Susan, Suzanne, Sylvie, Thérèse,
    Valentine, Valérie, Vanessa, Véronique, Victoire, Virginie, Viviane, Yasmine, Yvette, Yvonne,
    Zoé, Zoë]
  # An unknown name is masculine too, but is not known to be a person.
  masculine_name: ['M\.', Monsieur, 'Mr\.?', Adam, Adrien, Ahmed, Alain, Albert, Alexandre, Ali,
    André, Antoine, Arthur, Ben, Benjamin, Benoît, Bernard, Bruno, Charles, Christian, Christophe,
    Daniel, David, Denis, Didier, Emmanuel, Éric, Étienne, Fabien, François, Frédéric, Gabriel,
    Georges, Gérard, Gilles, Guillaume, Guy, Henri, Hervé, Hugo, Jacques, Jean, Jérôme, John,
    Joseph, Jules, Julien, Justin, Karim, Laurent, Léo, Louis, Luc, Lucas, Marc, Marcel, Martin,
    Mathieu, Maxime, Michel, Mohamed, Nicolas, Olivier, Pascal, Patrick, Paul, Philippe, Pierre,
    Raphaël, Rémi, René, Richard, Robert, Romain, Sébastien, Serge, Simon, Stéphane, Théo, Thierry,
    Thomas, Victor, Vincent, Xavier, Yves]

lexicon:
  name:
    # Continents, countries and regions: "en France", "au Canada", "en Iran".
    - all: {article: true, human: false, gender: feminine}
      words: [Afrique, Afrique du Sud, Albanie, Alberta, Algérie, Allemagne, Amérique,
        Amérique du Nord, Amérique du Sud, Amérique latine, Andorre, Angleterre, Arabie saoudite,
        Argentine, Arménie, Asie, Australie, Autriche, Belgique, Biélorussie, Birmanie, Bolivie,
        Bosnie-Herzégovine, Bulgarie, Chine, Colombie, Corée, Corée du Nord, Corée du Sud,
        Côte d'Ivoire, Croatie, Écosse, Égypte, Érythrée, Espagne, Estonie, Éthiopie, Europe,
        Finlande, France, Gambie, Géorgie, Grande-Bretagne, Grèce, Guinée, Hollande, Hongrie, Inde,
        Indonésie, Irlande, Irlande du Nord, Islande, Italie, Jamaïque, Jordanie, Lettonie, Libye,
        Lituanie, Macédoine du Nord, Malaisie, Mauritanie, Moldavie, Mongolie, Namibie, Norvège,
        Nouvelle-Zélande, Océanie, Palestine, Pologne, République centrafricaine,
        République démocratique du Congo, République dominicaine, République tchèque, Roumanie,
        Russie, Scandinavie, Serbie, Sierra Leone, Slovaquie, Slovénie, Somalie, Suède, Suisse,
        Syrie, Tanzanie, Tchéquie, Thaïlande, Tunisie, Turquie, Ukraine, Zambie,
        Abitibi, Acadie, Alsace, Andalousie, Aquitaine, Auvergne, Bavière, Beauce, Bourgogne,
        Bretagne, Californie, Catalogne, Champagne, Colombie-Britannique, Corse, Dordogne, Estrie,
        Flandre, Floride, Franche-Comté, Gaspésie, Gironde, Guadeloupe, Guyane, Haute-Savoie,
        Île-de-France, Lorraine, Louisiane, Martinique, Mauricie, Montérégie, Normandie,
        Nouvelle-Aquitaine, Nouvelle-Calédonie, Nouvelle-Écosse, Occitanie, Picardie, Polynésie,
        Provence, Sardaigne, Saskatchewan, Savoie, Sibérie, Sicile, Toscane, Vendée, Wallonie]
    - all: {article: true, human: false, gender: masculine}
      words: [Afghanistan, Angola, Antarctique, Azerbaïdjan, Bangladesh, Belize, Bénin, Bhoutan,
        Botswana, Brésil, Burkina Faso, Burundi, Cambodge, Cameroun, Canada, Cap-Vert, Chili, Congo,
        Costa Rica, Danemark, Équateur, Gabon, Ghana, Groenland, Guatemala, Honduras, Irak, Iran,
        Japon, Kazakhstan, Kenya, Kirghizistan, Kosovo, Koweït, Laos, Lesotho, Liban, Liberia,
        Liechtenstein, Luxembourg, Maghreb, Malawi, Mali, Maroc, Mexique, Monténégro, Moyen-Orient,
        Mozambique, Népal, Nicaragua, Niger, Nigeria, Ouganda, Ouzbékistan, Pakistan, Panama,
        Paraguay, Pérou, Portugal, Proche-Orient, Qatar, Royaume-Uni, Rwanda, Salvador, Sénégal,
        Soudan, Sri Lanka, Suriname, Tadjikistan, Tchad, Tibet, Togo, Turkménistan, Uruguay,
        Vatican, Venezuela, Vietnam, Viêt Nam, Yémen, Zimbabwe,
        Alaska, Anjou, Arizona, Colorado, Labrador, Lac-Saint-Jean, Manitoba, Nevada,
        Nouveau-Brunswick, Nunavik, Nunavut, Ontario, Outaouais, Pays basque, Pays de Galles,
        Saguenay, Texas, Yukon]
    - all: {article: true, human: false, gender: masculine, number: plural}
      words: [Émirats arabes unis, États-Unis, Pays-Bas]
    - all: {article: true, human: false, gender: feminine, number: plural}
      words: [Açores, Antilles, Bahamas, Baléares, Canaries, Comores, Fidji, Maldives, Nations unies,
        Philippines, Seychelles]

    # Mountains, rivers, departments and bodies: "dans les Alpes", "à l'ONU".
    - all: {article: true, human: false, gender: feminine, number: plural, place_preposition: dans}
      words: [Alpes, Andes, Ardennes, Cévennes, Landes, Laurentides, Pyrénées, Rocheuses, Vosges]
    - all: {article: true, human: false, gender: masculine, number: plural, place_preposition: dans}
      words: [Balkans, Hauts-de-France, Territoires du Nord-Ouest]
    - all: {article: true, human: false, gender: masculine, place_preposition: dans}
      words: [Arctique, Atlantique, Bas-Saint-Laurent, Danube, Finistère, Grand Est, Himalaya, Jura,
        Massif central, Nil, Pacifique, Périgord, Rhin, Rhône, Sahara, Saint-Laurent, Var]
    - all: {article: true, human: false, gender: feminine, place_preposition: dans}
      words: [Garonne, Loire, Manche, Marne, Méditerranée, Seine, Tamise, UE, Union européenne]
    - all: {article: true, human: false, gender: feminine, place_preposition: sur}
      words: [Côte d'Azur, Côte-Nord, Lune, Terre]
    - all: {article: true, human: false, gender: feminine, place_preposition: à}
      words: [CIA, Île-du-Prince-Édouard, NASA, OMS, ONU, OTAN, RATP, Réunion, SNCF, Sorbonne, UNESCO]
    - all: {article: true, human: false, gender: masculine, place_preposition: à}
      words: [CNRS, Élysée, FBI, FMI, Louvre]

    # With no article.
    - {all: {human: false, place_preposition: en}, words: [Haïti, Israël]}
    - all: {human: false}
      words: [Berlin, Bordeaux, Bruxelles, Genève, Le Caire, Le Cap, Le Creusot, Le Figaro, Le Havre,
        Le Mans, Le Monde, Le Touquet, Lille, Londres, Lyon, Madrid, Marseille, Montréal, Nantes,
        New York, Nice, Noël, Oslo, Ottawa, Pâques, Paris, Québec, Strasbourg, Tokyo, Toronto,
        Toulouse]
    - {all: {human: false, gender: feminine}, words: [Athènes, Florence, Rome, Venise]}
