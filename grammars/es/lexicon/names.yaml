# Names: the gender of common first names, and places and bodies with their article (model-labelled).

fragments:
  # A name that begins with one of these has its gender: "María López", "Sra. Ruiz".
  # An unknown name is masculine too, but is not known to be a person.
  masculine_name: [Aarón, Abel, Abraham, Adán, Adolfo, Adrián, Agustín, Aitor, Alan, Albert, Alberto, Alejandro, Alejo,
    Alex, Álex, Alexis, Alfonso, Alfredo, Alonso, Álvaro, Amadeo, Ander, Andrés, Ángel, Aníbal, Anselmo, Antonio, Ariel,
    Armando, Arnau, Arturo, Asier, Augusto, Aurelio, Baltasar, Bartolomé, Bautista, Benito, Benjamín, Bernardo, Blas,
    Borja, Braulio, Bruno, Camilo, Carles, Carlos, Cayetano, César, Charles, Christian, Claudio, Clemente, Cristian,
    Cristóbal, Damián, Daniel, Darío, David, Diego, Domingo, Edgar, Eduardo, Efraín, Elías, Eloy, Emiliano, Emilio,
    Enrique, Enzo, Eric, Ernesto, Esteban, Eugenio, Eusebio, Ezequiel, Fabián, Fabio, Facundo, Federico, Felipe, Félix,
    Fermín, Fernando, Fidel, Francesc, Francisco, Gabriel, Gael, Gaspar, George, Gerard, Gerardo, Germán, Gilberto,
    Gonzalo, Gregorio, Guillermo, Gustavo, Héctor, Hernán, Hilario, Horacio, Hugo, Humberto, Ignacio, Iker, Iñaki,
    Íñigo, Isaac, Isidro, Ismael, Iván, Jacinto, Jacobo, Jaime, James, Javi, Javier, Jerónimo, Jesús, Joan, Joaquín,
    Joel, John, Jon, Jonathan, Jordi, Jorge, José, Josep, Juan, Julián, Julio, Kevin, Lautaro, Leandro, Leo, Leonardo,
    Leopoldo, Lionel, Lorenzo, Lucas, Luciano, Luis, Manolo, Manuel, Marc, Marcelo, Marco, Marcos, Mariano, Mario,
    Martín, Mateo, Matías, Mauricio, Mauro, Máximo, Michael, Miguel, Mikel, Mohamed, Moisés, Nacho, Néstor, Nicolás,
    Octavio, Omar, Oriol, Orlando, Óscar, Oscar, Osvaldo, Pablo, Paco, Pascual, Patricio, Pau, Paul, Pedro, Pepe, Peter,
    Rafa, Rafael, Ramiro, Ramón, Raúl, Renato, René, Ricardo, Robert, Roberto, Rodolfo, Rodrigo, Rogelio, Rolando,
    Román, Rubén, Salvador, Samuel, Saúl, Sebastián, Sergio, Simón, Teodoro, Thiago, Tomás, Ulises, Unai, Valentín,
    Vicente, Víctor, William, Xavier, Abelardo, Adrià, Aleix, Amador, Andoni, Arnaldo, Axel, Beltrán, Benicio, Biel, Brais,
    Bryan, Casimiro, Celso, Cipriano, Ciro, Conrado, Cosme, Dani, Dante, Demetrio, Dionisio, Dylan, Edmundo, Edu, Eneko,
    Evaristo, Faustino, Fausto, Ferran, Florencio, Florentino, Fran, Ginés, Gorka, Guillem, Heriberto, Hipólito,
    Imanol, Isaías, Izan, Jairo, Jaume, Jeremías, Jonás, Jose, Josué, Juanjo, Juanma, Justo, Kike, Koldo, Lázaro, Lisandro,
    Lluís, Manu, Marcelino, Marcial, Maximiliano, Modesto, Nelson, Nico, Nil, Norberto, Pancho, Pere, Pol, Quique, Raimundo,
    Reinaldo, Rigoberto, Roque, Rufino, Santi, Sergi, Silvio, Tadeo, Teo, Timoteo, Tito, Toni, Tristán, Walter, Wilson,
    Xabier, Xavi, Yago, Yeray, Zacarías, Don, don, Señor, señor, 'Sr\.', 'Dr\.', 'D\.']
  foreign_masculine_name: [Adam, Ahmed, Ali, Andrew, Anthony, Ben, Benjamin, Bill, Bob, Boris, Brian, Chris,
    Christopher, Dan, Dmitri, Donald, Edward, Emmanuel, François, Frank, Giovanni, Giuseppe, Hans, Harry, Hassan, Henry,
    Ian, Ivan, Jack, Jacques, Jean, Jim, João, Joe, Joseph, Karl, Klaus, Liam, Luca, Luigi, Mark, Martin, Matthew, Max,
    Michel, Mike, Nick, Noah, Oliver, Patrick, Philip, Pierre, Richard, Ryan, Sam, Simon, Stephen, Steve, Thomas, Tim,
    Tom, Tony, Vladimir, Youssef]
  foreign_feminine_name: [Aisha, Alice, Amy, Angela, Ann, Anne, Barbara, Betty, Caroline, Catherine, Charlotte, Chloe,
    Christine, Claire, Emily, Fatima, Francesca, Giulia, Grace, Hannah, Helen, Jane, Julie, Kate, Lena, Linda, Lisa,
    Lucy, Margaret, Marie, Mia, Michelle, Nancy, Natasha, Nicole, Rachel, Rose, Sophia, Sophie, Susan]
  # A name that ends with one of these, or with -ez after an accent, is a person.
  surname: [Aguilar, Alonso, Blanco, Cabrera, Calvo, Campos, Cano, Castillo, Castro, Cortés, Cruz, Delgado, Díaz,
    Flores, Fuentes, Gallego, García, Garrido, Gil, Guerrero, Guzmán, Herrera, Iglesias, Lozano, Marín, Medina, Mendoza,
    Molina, Morales, Moreno, Muñoz, Navarro, Ortega, Ortiz, Peña, Prieto, Ramos, Reyes, Rivera, Rojas, Romero, Rubio,
    Ruiz, Sanz, Serrano, Silva, Soto, Torres, Vargas, Vega, Vidal, Abad, Acevedo, Acosta, Acuña, Aguado, Aguilera, Aguirre,
    Alarcón, Alcaraz, Alvarado, Andrade, Aparicio, Aranda, Araújo, Arce, Arenas, Arias, Arroyo, Ayala, Ballesteros,
    Barrera, Barrios, Beltrán, Benito, Bermejo, Bernal, Blasco, Bonilla, Borges, Bravo, Bustamante, Caballero, Calderón,
    Camacho, Cárdenas, Carmona, Carrasco, Carrillo, Carvajal, Casado, Casas, Castañeda, Cervantes, Collado, Contreras,
    Cordero, Correa, Costa, Crespo, Cuesta, Cuevas, Díez, Duarte, Durán, Echeverría, Escobar, Escudero, Espinosa,
    Espinoza, Esteban, Estrada, Ferrer, Figueroa, Franco, Galán, Gallardo, Gimeno, Guerra, Guillén, Heredia, Herrero,
    Hidalgo, Hurtado, Ibarra, Izquierdo, Jaramillo, Lara, Leal, Lorca, Luque, Machado, Macías, Maldonado, Manzano,
    Marcos, Marrero, Martí, Martín, Mateos, Mejía, Mena, Merino, Mesa, Millán, Miranda, Montero, Montes, Montoya, Mora,
    Moya, Murillo, Naranjo, Navarrete, Navas, Neruda, Nieto, Ochoa, Olivares, Orozco, Osorio, Otero, Pacheco, Padilla,
    Palacios, Pardo, Paredes, Parra, Pascual, Pastor, Pereira, Picasso, Pineda, Pons, Ponce, Puig, Quintana, Quintero,
    Quiroga, Redondo, Restrepo, Rey, Ríos, Rivas, Rivero, Robles, Roca, Rodrigo, Roldán, Román, Rosales, Rueda, Saavedra,
    Sáez, Sainz, Salas, Salazar, Salinas, Sancho, Sandoval, Santana, Santos, Segura, Serra, Sierra, Soler, Solís,
    Soriano, Sosa, Tapia, Trujillo, Uribe, Valero, Valverde, Varela, Velasco, Ventura, Vera, Vicente, Vila, Villanueva,
    Villar, Zapata, Zúñiga, Brown, Jones, Kim, Lee, Miller, Müller, Rossi, Schmidt, Smith, Taylor, Wang, Williams,
    '\w*[áéíóúÁ]\w+ez', '(?:Mc|O'')[A-Z]\w+', '[A-Z]\w{2,}(?:ov|ev|ski|sky|escu|enko|[io]vić|mann|stein|etti|elli)']
  feminine_name: [Abril, Adela, Adriana, Agustina, Aída, Ainhoa, Aitana, Alba, Alejandra, Alejandrina, Alexandra,
    Alicia, Alma, Almudena, Amaia, Amalia, Amanda, Amelia, Amparo, Ana, Andrea, Ángela, Ángeles, Angélica, Anna,
    Antonia, Araceli, Ariadna, Aurora, Bárbara, Beatriz, Begoña, Belén, Berta, Blanca, Camila, Candela, Carla, Carlota,
    Carmen, Carolina, Catalina, Cecilia, Celia, Clara, Claudia, Concha, Consuelo, Cristina, Daniela, Débora, Diana,
    Dolores, Elena, Elisa, Elizabeth, Eloísa, Elsa, Elvira, Emilia, Emma, Encarna, Esperanza, Estefanía, Estela, Ester,
    Esther, Eugenia, Eva, Fabiola, Fátima, Fernanda, Francisca, Gabriela, Gema, Gemma, Gloria, Graciela, Guadalupe,
    Helena, Inés, Inmaculada, Irene, Iris, Irma, Isabel, Isabella, Jennifer, Jessica, Jimena, Josefa, Josefina, Juana,
    Judith, Julia, Juliana, Julieta, Karen, Laia, Lara, Laura, Leire, Leonor, Leticia, Lidia, Liliana, Lola, Lorena,
    Lourdes, Lucía, Luciana, Luisa, Luz, Macarena, Magdalena, Maite, Manuela, Marcela, Margarita, Mari, María, Maria,
    Mariana, Maribel, Marina, Marisa, Marisol, Marta, Martha, Martina, Mary, Matilde, Mercedes, Micaela, Milagros,
    Mireia, Miriam, Mónica, Montse, Montserrat, Natalia, Nerea, Nieves, Noa, Noelia, Noemí, Nora, Norma, Nuria, Olga,
    Olivia, Paloma, Paola, Patricia, Paula, Paulina, Penélope, Pepa, Pilar, Raquel, Rebeca, Regina, Remedios, Renata,
    Rita, Rocío, Rosa, Rosalía, Rosario, Ruth, Sandra, Sara, Sarah, Silvia, Sofía, Soledad, Sonia, Soraya, Susana,
    Tamara, Tania, Tatiana, Teresa, Úrsula, Valentina, Valeria, Vanesa, Vanessa, Vera, Verónica, Victoria, Violeta,
    Virginia, Viviana, Ximena, Yolanda, Zoe, Ada, Adelaida, Aina, Ainara, Amaya, Anabel, Ane,
    Antonella, Arantxa, Azucena, Bea, Brenda, Candelaria, Caridad, Carina, Casilda, Cayetana, Celeste, Charo, Cintia,
    Clotilde, Conchita, Constanza, Covadonga, Dafne, Delia, Dora, Edurne, Elia, Eliana, Encarnación, Erika,
    Esmeralda, Estrella, Eulalia, Evelyn, Felisa, Flor, Flora, Gisela, Gladys, Hilda, Idoia, Inma, Ingrid, Iria, Itziar,
    Ivana, Jazmín, Joaquina, Judit, Karina, Karla, Leyre, Lina, Loreto, Lupe, Lydia, Maialen, Malena,
    Mara, Marcelina, Marga, Marian, Mariela, Mayra, Melisa, Merche, Milena, Mirta, Nadia, Naia, Naiara, Natividad, Nélida,
    Neus, Núria, Ofelia, Pamela, Paz, Petra, Pía, Priscila, Purificación, Rafaela, Ramona, Romina, Rosana, Roxana, Rut,
    Sabrina, Sagrario, Salomé, Selena, Sheila, Sonsoles, Uxía, Vicenta, Yaiza, Yasmina, Yésica, Doña, doña, Señora, señora, Señorita, señorita, 'Sra\.', 'Srta\.', 'Dra\.',
    'Dña\.']

lexicon:
  name:
    # Continents, countries and regions with no article.
    - all: {human: false, gender: feminine}
      words: [África, Álava, Albania, Alemania, América, América Central, América del Norte, América del Sur,
        América Latina, Andalucía, Andorra, Angola, Antioquia, Arabia Saudí, Arabia Saudita, Arequipa, Argelia,
        Argentina, Armenia, Asia, Asturias, Australia, Austria, Baja California, Baleares, Bariloche, Baviera, Bélgica,
        Bielorrusia, Birmania, Bolivia, Bosnia, Bosnia y Herzegovina, Botsuana, Bretaña, Brujas, Bulgaria, California,
        Camboya, Canarias, Cantabria, Castilla, Castilla y León, Castilla-La Mancha, Cataluña, Centroamérica, Cerdeña,
        Ceuta, Chequia, China, Colombia, Copenhague, Córcega, Corea, Corea del Norte, Corea del Sur, Costa de Marfil,
        Costa Rica, Cracovia, Croacia, Cuba, Dinamarca, Dominica, Eritrea, Escandinavia, Escocia, Eslovaquia, Eslovenia,
        España, Estonia, Etiopía, Europa, Extremadura, Filipinas, Finlandia, Florida, Formentera, Francia,
        Fuerteventura, Galicia, Gambia, Georgia, Ghana, Gran Bretaña, Gran Canaria, Grecia, Groenlandia, Guatemala,
        Guinea, Guinea Ecuatorial, Guinea-Bisáu, Guipúzcoa, Guyana, Hispanoamérica, Holanda, Honduras, Hungría,
        Iberoamérica, Ibiza, Indonesia, Inglaterra, Irlanda, Irlanda del Norte, Islandia, Italia, Jamaica, Jordania,
        Kenia, La Mancha, La Rioja, Latinoamérica, Letonia, Liberia, Libia, Lituania, Macedonia, Macedonia del Norte,
        Malasia, Mallorca, Malta, Marsella, Mauritania, Melilla, Menorca, Micronesia, Moldavia, Mongolia, Namibia,
        Navarra, Nicaragua, Nigeria, Niza, Normandía, Norteamérica, Noruega, Nueva Zelanda, Oaxaca, Oceanía, Palestina,
        Papúa Nueva Guinea, Polonia, Ronda, Ruanda, Rumania, Rumanía, Rusia, Samoa, Serbia, Siberia, Sicilia,
        Sierra Leona, Siria, Somalia, Sri Lanka, Sudáfrica, Sudamérica, Suecia, Suiza, Suramérica, Tailandia, Tanzania,
        Tonga, Turquía, Ucrania, Uganda, Ushuaia, Venezuela, Vizcaya, Yugoslavia, Zambia]
    - all: {human: false, gender: masculine}
      words: [Acapulco, Afganistán, Aragón, Azerbaiyán, Bali, Bangkok, Bangladés, Barbados, Baréin, Belice, Benidorm,
        Benín, Boston, Brasil, Brunéi, Budapest, Burdeos, Burkina Faso, Burundi, Bután, Cabo Verde, Camerún, Canadá,
        Catar, Chad, Chiapas, Chile, Chipre, Cusco, Dubái, Ecuador, Edimburgo, Egipto, El Salvador, Estados Unidos,
        Euskadi, Fiyi, Fráncfort, Gabón, Gales, Haití, Hamburgo, Hong Kong, Irak, Irán, Israel, Jalisco, Japón,
        Kazajistán, Kirguistán, Kosovo, Kuwait, Lanzarote, Laos, Lesoto, Liechtenstein, Liverpool, Luxemburgo, Lyon,
        Machu Picchu, Madagascar, Malaui, Malí, Mánchester, Marrakech, Marruecos, México, Mónaco, Montenegro,
        Mozambique, Myanmar, Nápoles, Nepal, Níger, Omán, Oporto, Oriente Medio, Oriente Próximo, Pakistán, Panamá,
        Paraguay, Perú, Portugal, Puerto Rico, Qatar, Quebec, San Francisco, San Marino, São Paulo, Senegal, Seúl,
        Shanghái, Sídney, Singapur, Somalilandia, Sudán, Sudán del Sur, Surinam, Taiwán, Tayikistán, Tenerife, Texas,
        Timor Oriental, Togo, Trinidad y Tobago, Túnez, Turín, Turkmenistán, Uruguay, Uzbekistán, Vietnam, Yemen,
        Yibuti, Yucatán, Zimbabue, Zúrich]
    # With an article.
    - all: {article: true, human: false, gender: feminine}
      words: [Acrópolis, Alhambra, Amazonia, Amazonía, Antártida, Casa Blanca, Champions, CIA, Costa Azul, Costa Brava,
        Costa del Sol, Cruz Roja, Edad Media, Eurocopa, FIFA, Giralda, Gran Muralla, Gran Vía, Guardia Civil, India,
        Liga, Luna, Moncloa, NASA, NBA, OCDE, OEA, OMS, ONU, OPEP, OTAN, Patagonia, Provenza, Puerta del Sol, RAE,
        Rambla, Riviera Maya, Sagrada Familia, Santa Sede, Seguridad Social, Tierra, Torre Eiffel, Toscana, UE, UEFA,
        UNAM, UNESCO, Unesco, Unión Europea, Unión Soviética, URSS]
    - all: {article: true, human: false, gender: masculine}
      words: [Aconcagua, Algarve, Amazonas, Ártico, Atlántico, Báltico, Barça, BCE, Cantábrico, Caribe, Coliseo, Congo,
        Congreso, Danubio, Duero, Ebro, Everest, FBI, FMI, Guadalquivir, Guadiana, Himalaya, Índico, Kremlin, Líbano,
        Louvre, Magreb, Mediterráneo, Mercosur, Mundial, Nilo, Orinoco, Pacífico, País Vasco, Partenón, Pentágono, PP,
        PRI, PSOE, Real Madrid, Reino Unido, Renacimiento, Retiro, Rin, Sahara, Sáhara, Sena, Senado, Sol, Taj Mahal,
        Tajo, Támesis, Teide, Tíbet, Titicaca, Vaticano]
    - all: {article: true, human: false, gender: masculine, number: plural}
      words: [Alpes, Andes, Balcanes, Emiratos Árabes Unidos, Juegos Olímpicos, Países Bajos, Pirineos, Urales]
    - all: {article: true, human: false, gender: feminine, number: plural}
      words: [Antillas, Azores, Bahamas, Bermudas, Galápagos, Islas Baleares, Islas Canarias, Maldivas, Malvinas,
        Naciones Unidas, Seychelles]
    - all: {stressed_a: true}
      words: [Asia, África]
    # Cities and islands.
    - all: {human: false, gender: feminine}
      words: [Almería, Asunción, Atenas, Ávila, Barcelona, Barranquilla, Bogotá, Bruselas, Caracas, Cartagena,
        Ciudad de México, Córdoba, Cuenca, Florencia, Ginebra, Girona, Granada, Guadalajara, Huelva, Huesca, La Coruña,
        La Habana, La Haya, La Paz, Las Palmas, Lima, Lisboa, Lleida, Managua, Marbella, Málaga, Mérida, Murcia,
        Nueva York, Palencia, Palma, Pamplona, Pontevedra, Praga, Puebla, Roma, Salamanca, Segovia, Sevilla, Soria,
        Tarragona, Tegucigalpa, Tijuana, Valencia, Varsovia, Venecia, Viena, Vitoria, Zamora, Zaragoza]
    - all: {human: false, gender: masculine}
      words: [Albacete, Alicante, Ámsterdam, Badajoz, Berlín, Bilbao, Buenos Aires, Burgos, Cali, Cancún, Castellón,
        Cáceres, Cádiz, Chicago, Cuzco, Dublín, El Cairo, Estambul, Estocolmo, Gijón, Guayaquil, Jaén, Jerusalén, León,
        Logroño, Londres, Los Ángeles, Lugo, Madrid, Medellín, Miami, Milán, Monterrey, Montevideo, Montreal, Moscú,
        Múnich, Oslo, Oviedo, París, Pekín, Quito, Río de Janeiro, San José, San Juan, San Sebastián, Santander,
        Santiago, Santiago de Chile, Santiago de Compostela, Santo Domingo, Teruel, Tokio, Toledo, Toronto, Valladolid,
        Valparaíso, Vigo, Washington]
