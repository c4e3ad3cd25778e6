# Names (model-labelled): the gender of common first names, and the places and bodies that take an article.
# A name that starts with a first name has its gender: "Anna Weber".

lexicon:
  name:
    - all: {gender: feminine, human: true}
      words: [Agnes, Alexandra, Alice, Alina, Amelie, Ana, Andrea, Anette, Angela, Angelika, Anita, Anja, Anke, Anna,
        Annalena, Anne, Annegret, Annette, Anni, Annika, Antje, Antonia, Astrid, Ayşe, Barbara, Bärbel, Beate, Bettina,
        Bianca, Birgit, Brigitte, Britta, Carina, Carla, Carmen, Carola, Carolin, Caroline, Celine, Charlotte, Christa,
        Christel, Christiane, Christina, Christine, Clara, Claudia, Corinna, Cornelia, Dagmar, Daniela, Diana, Doris,
        Dorothea, Edith, Elena, Elfriede, Elisa, Elisabeth, Elizabeth, Elke, Ella, Ellen, Elsa, Else, Emilia, Emily,
        Emma, Erika, Erna, Esther, Eva, Fatima, Fatma, Franziska, Frida, Frieda, Friederike, Gabi, Gabriele, Gerda,
        Gertrud, Gisela, Greta, Gudrun, Hanna, Hannah, Hannelore, Hedwig, Heidi, Heike, Helena, Helene, Helga,
        Henriette, Hilde, Hildegard, Hillary, Ida, Ilse, Ina, Ines, Inge, Ingeborg, Ingrid, Irene, Irina, Iris, Irmgard,
        Isabel, Isabell, Isabella, Jacqueline, Jana, Jane, Janina, Jasmin, Jennifer, Jenny, Jessica, Johanna, Josefine,
        Judith, Jule, Julia, Juliane, Jutta, Karin, Karla, Karoline, Katharina, Käthe, Kathrin, Katja, Katrin, Kerstin,
        Kirsten, Klara, Kristina, Lara, Larissa, Laura, Lea, Lena, Leni, Leonie, Lia, Lilli, Lilly, Lina, Linda, Lisa,
        Lotte, Louisa, Luisa, Luise, Lydia, Magdalena, Maike, Maja, Manuela, Mara, Mareike, Margarete, Margit, Margot,
        Maria, Marianne, Marie, Marina, Marion, Marlene, Marta, Martha, Martina, Mary, Mathilda, Meike, Melanie,
        Melissa, Merle, Mia, Michaela, Michelle, Mila, Miriam, Monika, Nadine, Nadja, Natalie, Nele, Nicole, Nina, Nora,
        Olga, Olivia, Patricia, Paula, Pauline, Petra, Pia, Ramona, Rebecca, Regina, Renate, Rita, Romy, Ronja,
        Rosemarie, Ruth, Sabine, Sabrina, Sandra, Sara, Sarah, Saskia, Selina, Sibylle, Sigrid, Silke, Silvia, Simone,
        Sofia, Sonja, Sophia, Sophie, Stefanie, Steffi, Stephanie, Susan, Susanne, Svenja, Sylvia, Tanja, Tatjana,
        Teresa, Thea, Theresa, Tina, Ulla, Ulrike, Ursula, Ute, Valentina, Vanessa, Vera, Verena, Veronika, Victoria,
        Viktoria, Waltraud, Wiebke, Yvonne, Zoe]
    - all: {gender: masculine, human: true}
      words: [Achim, Adam, Adrian, Ahmed, Ahmet, Albert, Albrecht, Alexander, Alfred, Ali, Alois, Andreas, André, Anton,
        Armin, Arne, Arno, Arnold, Arthur, Axel, Barack, Bastian, Ben, Benedikt, Benjamin, Bernd, Bernhard, Bill, Björn,
        Bob, Bodo, Boris, Bruno, Carl, Carlos, Carsten, Charles, Christian, Christoph, Christopher, Claus, Clemens,
        Daniel, David, Dennis, Detlef, Dieter, Dietmar, Dietrich, Dirk, Dominik, Donald, Eberhard, Eduard, Egon, Elias,
        Emil, Emmanuel, Eric, Erich, Erik, Erwin, Eugen, Fabian, Felix, Ferdinand, Finn, Florian, Frank, Franz,
        Friedrich, Fritz, Gabriel, Georg, George, Gerd, Gerhard, Gottfried, Gregor, Guido, Günter, Günther, Gustav,
        Hannes, Hans, Harald, Harry, Hartmut, Hasan, Heiko, Heiner, Heinrich, Heinz, Helmut, Hendrik, Henning, Henri,
        Henry, Herbert, Hermann, Holger, Horst, Hubert, Hugo, Ingo, Jakob, James, Jan, Jannik, Jens, Joachim, Jochen,
        Joe, Johann, Johannes, John, Jonas, Jonathan, Jörg, Josef, Joseph, Juan, Julian, Julius, Jürgen, Justus, Kai,
        Karl, Karsten, Kevin, Klaus, Konrad, Konstantin, Kurt, Lars, Lennart, Leo, Leon, Leonhard, Leopold, Linus,
        Lorenz, Lothar, Louis, Luca, Lucas, Ludwig, Luis, Lukas, Lutz, Maik, Malte, Manfred, Manuel, Marc, Marcel,
        Marco, Marcus, Mario, Marius, Mark, Markus, Martin, Marvin, Mathias, Mats, Matteo, Matthias, Max, Maximilian,
        Mehmet, Michael, Mike, Mohammed, Moritz, Mustafa, Nico, Nicolas, Niklas, Nikolaus, Nils, Noah, Norbert, Olaf,
        Ole, Oliver, Oskar, Otto, Pascal, Patrick, Paul, Peter, Philip, Philipp, Pierre, Rainer, Ralf, Ralph, Raphael,
        Reiner, Reinhard, Reinhold, René, Richard, Robert, Roland, Rolf, Rudi, Rüdiger, Rudolf, Samuel, Sebastian,
        Siegfried, Simon, Stefan, Steffen, Stephan, Sven, Theo, Theodor, Thomas, Thorsten, Till, Tim, Timo, Tobias, Tom,
        Torsten, Udo, Ulf, Ulrich, Uwe, Valentin, Viktor, Vincent, Volker, Walter, Werner, Wilfried, Wilhelm, Willi,
        William, Willy, Wladimir, Wolfgang]
    - all: {article: true, place: true, gender: feminine}
      words: [Antarktis, Arktis, BRD, Bretagne, Bundesrepublik, Bundesrepublik Deutschland, DDR,
        Demokratische Republik Kongo, Dominikanische Republik, Eifel, Elfenbeinküste, EU, Europäische Union, Eurozone,
        Karibik, Krim, Lausitz, Lombardei, Mongolei, Normandie, Oberpfalz, Pfalz, Provence, Rhön, Sahara, Schweiz,
        Slowakei, Sowjetunion, Steiermark, Toskana, Tschechische Republik, Tschechoslowakei, Türkei, Uckermark, UdSSR,
        Ukraine, Wachau, Zentralafrikanische Republik]
    - all: {article: true, place: true, gender: masculine, paradigm: common}
      words: [Aargau, Balkan, Breisgau, Gazastreifen, Harz, Himalaya, Kaukasus, Odenwald, Schwarzwald, Spessart,
        Thurgau, Vatikan]
    - all: {article: true, place: true, gender: masculine}
      words: [Irak, Iran, Jemen, Kongo, Kosovo, Libanon, Niger, Oman, Senegal, Sudan, Südsudan, Taunus, Tschad]
    - all: {article: true, place: true, gender: neuter, paradigm: common}
      words: [Allgäu, Baltikum, Burgenland, Emsland, Engadin, Erzgebirge, Münsterland, Rheinland, Ruhrgebiet, Saarland,
        Sauerland, Tessin, Vogtland, Westjordanland]
    - all: {article: true, place: true, gender: neuter}
      words: [Elsass, Wallis]
    - all: {article: true, place: true, number: plural, paradigm: common}
      words: [Alpen, Anden, Azoren, Bahamas, Balearen, Dolomiten, Färöer, Kanaren, Karpaten, Komoren, Malediven,
        Marshallinseln, Niederlande, Philippinen, Pyrenäen, Salomonen, Seychellen, USA]
    - all: {article: true, gender: masculine, paradigm: described, place: true}
      words: [Bayerische Wald, Ferne Osten, Mittlere Osten, Nahe Osten]
    - all: {article: true, gender: neuter, paradigm: described, place: true}
      words: [Vereinigte Königreich]
    - all: {paradigm: described}
      words: [Demokratische Republik Kongo, Deutsche Bahn, Deutsche Bank, Deutsche Post, Deutsche Telekom,
        Dominikanische Republik, Europäische Kommission, Europäische Parlament, Europäische Union,
        Europäische Zentralbank, Rote Kreuz, Tschechische Republik, Vereinigte Arabische Emirate, Vereinigte Staaten,
        Vereinigte Staaten von Amerika, Vereinte Nationen, Weiße Haus, Zentralafrikanische Republik]
    - all: {article: true, place: true, number: plural}
      words: [Vereinigte Arabische Emirate, Vereinigte Staaten, Vereinigte Staaten von Amerika]
    - all: {article: true, gender: masculine, paradigm: common, place_preposition: an, destination_preposition: an}
      words: [Äquator, Atlantik, Bodensee, Chiemsee, Inn, Main, Neckar, Nil, Nordpol, Pazifik, Rhein, Südpol]
    - all: {article: true, gender: feminine, place_preposition: an, destination_preposition: an}
      words: [Adria, Donau, Elbe, Havel, Isar, Mosel, Nordsee, Ostsee, Riviera, Ruhr, Saale, Spree, Themse, Weser,
        Wolga]
    - all: {article: true, gender: neuter, paradigm: common, place_preposition: an, destination_preposition: an}
      words: [Mittelmeer]
    - all: {article: true, gender: feminine, place_preposition: bei, destination_preposition: zu}
      words: [AfD, ARD, Bundeswehr, CDU, CSU, Deutsche Bahn, Deutsche Bank, Deutsche Post, Deutsche Telekom,
        Europäische Kommission, Europäische Zentralbank, EZB, FDP, FIFA, Lufthansa, NASA, NATO, Nato, OECD, SPD,
        Telekom, UEFA, UNO, WHO]
    - all: {article: true, gender: masculine}
      words: [ADAC, DAX, Dax, DFB, DGB, FC Bayern, IWF]
    - all: {article: true, gender: neuter}
      words: [BKA, Europäische Parlament, FBI, Rote Kreuz, Weiße Haus, ZDF]
    - all: {article: true, number: plural}
      words: [UN, Vereinte Nationen]
    - all: {place_preposition: auf}
      words: [Azoren, Bahamas, Balearen, Bali, Balkan, Färöer, Hawaii, Helgoland, Ibiza, Kanaren, Komoren, Korsika,
        Kreta, Krim, Madeira, Malediven, Mallorca, Malta, Marshallinseln, Mauritius, Philippinen, Rhodos, Rügen,
        Salomonen, Sardinien, Seychellen, Sizilien, Sylt, Teneriffa, Usedom, Zypern]
    - all: {destination_preposition: auf}
      words: [Azoren, Bahamas, Balearen, Balkan, Färöer, Kanaren, Komoren, Krim, Malediven, Marshallinseln, Philippinen,
        Salomonen, Seychellen]
    - all: {place: true, gender: neuter}
      words: [Afrika, Amerika, Asien, Australien, Bali, Basel, Bayern, Berlin, Bern, Bonn, Boston, Brandenburg, Bremen,
        Chile, China, Den Haag, Deutschland, Dortmund, Dresden, Düsseldorf, England, Europa, Frankfurt, Frankreich,
        Genf, Georgien, Graz, Hamburg, Hannover, Hawaii, Helgoland, Hessen, Ibiza, Indien, Italien, Japan, Kiel, Köln,
        Korsika, Kreta, Kuba, Leipzig, Lissabon, London, Los Angeles, Madeira, Madrid, Mainz, Mallorca, Malta,
        Mauritius, Moskau, München, Münster, New York, Nürnberg, Österreich, Panama, Paris, Peking, Polen, Prag, Rhodos,
        Rom, Rügen, Russland, Sachsen, Salzburg, San Francisco, Sardinien, Schweden, Sizilien, Spanien, Stuttgart, Sylt,
        Teneriffa, Thüringen, Tokio, Ungarn, Usedom, Warschau, Washington, Wien, Zürich, Zypern]
