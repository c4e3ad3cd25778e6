# English names, model-labelled. features.yaml has patterns for unlisted names, and
# dictionary.yaml the remaining countries and regions.

lexicon:
  name:
    # Countries and regions that take an article and a singular verb.
    - all: {article: true, human: false}
      words: [Adriatic, Aegean, Algarve, Antarctic, Arctic, Atlantic, Bahamas, Baltic, Bay Area,
        British Indian Ocean Territory, Bronx, Caribbean, Caribbean Netherlands,
        Central African Republic, Comoros, Congo, Czech Republic, Dominican Republic, DR Congo, DRC,
        East End, English Channel, Eurozone, Far East, Gambia, Gaza Strip, Global South,
        Grand Canyon, Great Barrier Reef, Holy See, Horn of Africa, Isle of Man, Lake District,
        Levant, Maghreb, Maldives, Mediterranean, Micronesian Region, Middle East, Midwest,
        Near East, Netherlands, Northeast, Northwest, Outback, Pacific, Pacific Northwest,
        Peak District, Philippines, Riviera, Ruhr, Sahara, Sahel, Seychelles, Southeast, Southwest,
        Soviet Union, U.K., U.S., U.S.A., UAE, UK, United Arab Emirates, United Kingdom,
        United States, United States of America, US, USA, USSR, Vatican, West Bank, West End]

    # These take a plural verb.
    - all: {article: true, human: false, number: plural}
      words: [All Blacks, Alps, Americas, Andes, Antilles, Appalachians, Azores, Balearics, Balkans,
        Baltics, Beatles, British Virgin Islands, Canaries, Canary Islands, Carolinas, Carpathians,
        Cayman Islands, Cocos (Keeling) Islands, Colorado Avalanche, Colorado Rockies,
        Conservatives, Cook Islands, Cotswolds, Democrats, Dolomites, East Midlands, Emmys,
        Everglades, Falkland Islands, Falklands, Faroe Islands, Faroes,
        French Southern and Antarctic Lands, Grammys, Great Lakes, Greens, Hamptons, Hebrides,
        Highlands, Himalayas, Liberal Democrats, Liberals, Los Angeles Angels, Los Angeles Kings,
        Marshall Islands, Miami Heat, Middle Ages, Midlands, New York Rangers, Nordics,
        Northern Mariana Islands, Oklahoma City Thunder, Olympics, Orlando Magic, Oscars,
        Palestinian Territories, Paralympics, Pitcairn Islands, Pyrenees, Republicans, Rockies,
        Rolling Stones, Sacramento Kings, San Antonio Spurs, Social Democrats, Socialists,
        Solomon Islands, Springboks, Tampa Bay Lightning, Texas Rangers, Tories,
        Turks & Caicos Islands, Turks and Caicos Islands, U.S. Outlying Islands,
        U.S. Virgin Islands, Urals, Utah Jazz, Wallabies, West Indies, West Midlands, Åland Islands]

    # Rivers and surfaces.
    - all: {article: true, human: false, location_preposition: 'on'}
      words: [Danube, East Coast, Elbe, Equator, Euphrates, Ganges, Internet, Loire, Mekong, Moon,
        NASDAQ, Nasdaq, Nile, NYSE, Potomac, Rhine, Rhone, Rhône, Rio Grande, Seine, Thames, Tiber,
        Tigris, Volga, West Coast, Yangtze, Zambezi]

    # Institutions, indexes, publications and events.
    - all: {article: true, human: false}
      words: [AfD, ANC, Associated Press, Bank of Canada, Bank of England, Bank of Japan, BBC,
        Bible, BJP, Brooklyn Bridge, Bundesbank, Bundesliga, Bundestag, Capitol, CDC, CDU, CIA,
        Commonwealth, Constitution, DAX, DNC, DOJ, Dow, Dow Jones, Duma, E.U., ECB, Economist, EEA,
        Eiffel Tower, Electoral College, EMA, Empire State Building, EPA, Eredivisie, EU,
        European Union, FAA, FBI, FCC, FDA, Fed, Federal Reserve, Financial Times, FTC, FTSE, G20,
        G7, GDPR, Golden Gate Bridge, GOP, Great Wall, Guardian, Hang Seng, House, IAEA, ICC, IMF,
        IMO, IOC, IPCC, IRS, Knesset, Koran, Kremlin, Lancet, Los Angeles Times, NBA, NCAA,
        New York Times, NFL, NHL, NHS, NIH, Nikkei, NSA, OECD, Pentagon, Quran, Red Cross,
        Renaissance, RNC, SEC, Senate, SNP, SPD, Statue of Liberty, Super Bowl, Supreme Court,
        Titanic, Tour de France, Treasury, U.N., UN, United Nations, Wall Street Journal,
        Washington Post, White House, WHO, WNBA, World Bank, World Series, WTO]
    - all: {article: true, human: false, location_preposition: at}
      words: [Acropolis, Colosseum, Louvre, Mayo Clinic, North Pole, Smithsonian, Sorbonne,
        South Pole, Taj Mahal]

    # These take none, though they match a pattern.
    - all: {article: false, human: false}
      words: [Boca Juniors, Bristol Bears, Castleford Tigers, Credit Union, Customer Service,
        Exeter Chiefs, Fall River, Gujarat Titans, Ivory Coast, Kaizer Chiefs, Leicester Tigers,
        Major League, Mumbai Indians, Northampton Saints, Orlando Pirates, Palm Coast, Palm Desert,
        Queens Park Rangers, Rajasthan Royals, Sale Sharks, Toms River, Western Union]

    # Locations that do not take "in".
    - all: {human: false, location_preposition: 'on'}
      words: [Android, Ascension Island, AWS, Azure, Bouvet Island, Broadway, Christmas Island,
        Clipperton Island, CNN, Earth, Easter Island, eBay, Everest, Facebook, GitHub, GitLab,
        Instagram, iOS, Jupiter, Kubernetes, LinkedIn, Linux, Long Island, macOS, Mars, Netflix,
        Norfolk Island, Reddit, Saturn, Slack, Spotify, Staten Island, TikTok, Twitter, Wall Street,
        Wikipedia, Windows, YouTube]
    - all: {human: false, location_preposition: at}
      words: [Anfield, Caltech, Camp Nou, CERN, Fenway Park, Gatwick, Harvard, Heathrow, JFK, LAX,
        Madison Square Garden, MIT, NASA, Old Trafford, Schiphol, Stamford Bridge, Stanford,
        Twickenham, Wembley, Wimbledon, Yale]

    # Other names of countries, and their parts.
    - all: {human: false}
      words: [Alabama, Alaska, Alberta, Arizona, Arkansas, Bali, Bavaria, Bosnia, British Columbia,
        Burma, Cabo Verde, Catalonia, Colorado, Connecticut, Corsica, Crete, Côte d'Ivoire,
        Delaware, East Timor, Gaza, Great Britain, Hawaii, Holland, Hong Kong, Idaho, Illinois,
        Indiana, Iowa, Kansas, Kentucky, Louisiana, Macao, Macau, Macedonia, Maine, Manitoba,
        Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana, Myanmar,
        Nebraska, Nevada, New England, New Hampshire, New Jersey, New Mexico, New South Wales,
        North Carolina, North Dakota, Northern Ireland, Nova Scotia, Ohio, Oklahoma, Oregon,
        Palestine, Pennsylvania, Queensland, Rhode Island, Sardinia, Saskatchewan, Scandinavia,
        Siberia, Sicily, Silicon Valley, South Carolina, South Dakota, Swaziland, Tasmania,
        Tennessee, Tuscany, Utah, Vermont, West Virginia, Wisconsin, Wyoming]

    # Cities.
    - all: {human: false}
      words: [Abu Dhabi, Accra, Ankara, Antwerp, Atlanta, Auckland, Baghdad, Baltimore, Bangalore,
        Beirut, Belfast, Belgrade, Bergen, Birmingham, Bogotá, Bordeaux, Brisbane, Bristol,
        Bucharest, Budapest, Buenos Aires, Busan, Calgary, Cambridge, Cape Town, Cardiff,
        Casablanca, Chennai, Cologne, Dallas, Denver, Detroit, Dhaka, Doha, Dubai, Durban,
        Felixstowe, Frankfurt, Genoa, Glasgow, Gothenburg, Guangzhou, Hamburg, Hanoi, Havana,
        Houston, Jakarta, Jerusalem, Johannesburg, Karachi, Kolkata, Kuala Lumpur, Kyiv, Kyoto,
        Las Vegas, Le Havre, Leeds, Lima, Liverpool, Long Beach, Manchester, Manila, Marseille,
        Melbourne, Miami, Minneapolis, Naples, Nashville, New Delhi, New Orleans, Newcastle, Ningbo,
        Osaka, Oxford, Perth, Philadelphia, Piraeus, Pittsburgh, Portland, Porto, Riga,
        Rio de Janeiro, Riyadh, Rotterdam, San Diego, Seville, Shenzhen, Southampton, Stuttgart,
        São Paulo, Taipei, Tallinn, Tehran, Tel Aviv, Toulouse, Turin, Valencia, Venice, Vilnius,
        Yokohama, Zagreb]

    # Organizations with no article.
    - all: {human: false}
      words: [Congress, FIFA, Greenpeace, Interpol, Labour, NATO, OPEC, Parliament, UEFA, UNESCO,
        UNICEF]
    - all: {article: false, human: false}
      words: [Heard Island & McDonald Islands, Heard Island and McDonald Islands,
        South Georgia & South Sandwich Islands, South Georgia and South Sandwich Islands,
        South Georgia and the South Sandwich Islands]

    # Given names and surnames that name territories too.
    - all: {territory: true}
      words: [Chad, Georgia, Jordan, Victoria, Virginia, Washington]
    - all: {country: true}
      words: [Chad, Georgia, Jordan]
