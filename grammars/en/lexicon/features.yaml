# Entry features of the open word classes, beside those in 6-inflection.yaml.

words:
  noun:
    entry:
      also_mass: boolean              # countable, and yet "500 grams of chicken"
      eventive: boolean               # mass, and yet its instances are plural: "two sailings"
      pair: boolean                   # plural-only, and counted in pairs: "trousers"
      unit_noun: word                 # the noun that counts a mass noun: "two loaves of bread"
      location_preposition: word      # "at the airport", "on the shelf"
      bare_location: boolean          # as a location it takes no article: "at home"
      complement_preposition: word    # "an increase in", "a reason for"
    defaults: {unit_noun: piece}
  name:
    entry:
      article: boolean                # "the Netherlands"
      location_preposition: word      # "on the Moon"
  adjective:
    entry:
      complement_preposition: word    # "afraid of"

# The patterns of the guesses in 6-inflection.yaml and 6-inflection-closed.yaml. Each matches a whole word.
fragments:
  mass_noun:
    - '.{3,}(?:ness|ware)'
    - '{{condition_noun}}'
    - '{{drug_noun}}'
    - '{{chemical_noun}}'
    - '.{3,}(?:ology|ography|ometry|otherapy|ability|ibility|wear)'
    - '.{4,}(?<!organ)(?<!morph)(?<!embol)ism'
  condition_noun:
    - '.{2,}(?:itis|iasis|a?emia|algia|opathy|penia|plegia|phagia|phasia|phobia|plasia|uria|rrho?ea|pno?ea|cardia)'
    - '.{2,}(?<!gn)osis'
  # Stems of international nonproprietary names.
  drug_noun:
    - '.{2,}(?:cillin|m[iy]cin|cycline|oxacin|azole|[aiou]vir|[iouz]mab|[aei]nib|parib|ciclib|coxib|statin|pril)'
    - '.{2,}(?:sartan|[ai]lol|olol|dipine|az[eo][pl]am|oxetine|triptyline|pramine|apine|azine|peridol|idone|tidine)'
    - '.{2,}(?:caine|profen|fenac|parin|xaban|gatran|grel|gliptin|gliflozin|glutide|formin|semide|thiazide|setron)'
    - '.{2,}(?:triptan|lukast|terol|dronate|afil|platin|taxel|rubicin|[ai]sone|olone|sonide|sterone|codone|barbital)'
    - '[Cc]e(?:f|ph)[a-z]{2,}(?:in|ine|ime|one|ir|or|il)'
  chemical_noun:
    - '.*(?:oxide|chloride|fluoride|bromide|iodide|sul(?:f|ph)(?:ide|ate|ite)|nitr(?:ide|ate|ite)|phosphate|carbonate)'
    - '.*(?:acetate|citrate|silicate|chlorate|glutamate|gluconate|benzoate|aldehyde|ylene|[a-z]{3}anol|glycol)'
    - '.*(?:meth|eth|prop|but|pent|hex|oct)ane'
    - '.*(?:gluc|fruct|lact|sucr|dextr|malt|cellul)ose'
  person_noun:
    - '.{2,}(?:ologist|ician|ographer|keeper|worker|owner|holder|goer|smith)'
    - '.{2,}(?:iatrist|therapist|ometrist|onomist|entist|icist|tarian|preneur|monger|wright|buyer)'

  # Names that take "the". A name that starts with its article matches none.
  name_with_article: '(?![Tt]he |[Aa]n? )(?=[A-Z])(?:{{name_with_article_body}})'
  name_with_article_body:
    - '{{plural_name}}'
    - '{{river_name}}'
    - '(?:[A-Z]\S* )*(?:{{name_head_before_of}}) (?:of|for|on) .+'
    - '.+ (?:{{name_head_with_article}})'
    - '(?:North |South )?(?:Atlantic|Pacific|Indian|Arctic|Antarctic|Southern) Ocean'
    - '.+ (?:Stock Exchange|Grand Prix|World Series|Super Bowl|Central Bank|Reserve Bank|Development Bank)'
    - '(?:World|Civil|Cold|Gulf|Korean|Vietnam|Iraq|[A-Z]\w+ (?:World|Civil)) War'
    - '(?:Dow Jones|S&P|FTSE|Nikkei|Nasdaq|NASDAQ|CAC|Russell) (?:\d+|Composite|Industrial Average)'
  name_head_before_of: [Academy, Agency, Association, Battle, Bay, Board, Bureau, Cape, Center, Centers,
    Centre, Chamber, Church, City, College, Commission, Committee, Commonwealth, Council, Court,
    Department, District, Duchy, Federation, Gulf, House, Institute, Institutes, Isle, Kingdom, League,
    Library, Ministry, Museum, Office, Organisation, Organization, Port, Principality, Province,
    Republic, School, Sea, Society, State, States, Strait, Straits, Tower, Treaty, Union, University]
  name_head_with_article: [Act, Administration, Agency, Agreement, Alliance, Archipelago, Army,
    Assembly, Association, Authority, Basin, Bureau, Championship, Coast, Commission, Committee,
    Confederation, Convention, Council, Cup, Department, Desert, Empire, Federation, Festival,
    Foundation, Fund, Gallery, Gulf, Hemisphere, Hotel, Index, Institute, Kingdom, League, Marathon,
    Ministry, Museum, Navy, Open, Orchestra, Organisation, Organization, Parliament, Party,
    Peninsula, Plateau, Prize, Protocol, Republic, Revolution, Sea, Senate, Service, Society, Strait,
    Supreme Court, Territory, Treaty, Trophy, Tunnel, Union]
  river_name: '.+ (?:River|Canal)|River (?!Plate$|Island$|Phoenix$).+'
  plural_name:
    - '.+ (?:Islands|Isles|Mountains|Alps|Highlands|Plains|Territories|Olympics|Championships|Awards)'
    - '(?:Olympic|Paralympic|Commonwealth|Asian|Winter|Summer) Games'
    - '(?:[A-Z]\S+ ){0,2}(?:{{team_name}})'
  # After its own article: "The Strokes", "the Smiths".
  plural_group_name: '(?!.*(?:{{singular_name_end}})$)(?:[A-Z][\w-]+ ){0,2}[A-Z][a-z]+(?<![aiusc])s'
  singular_name_end: [Times, News, States, Nations, Emirates, Netherlands, Philippines, Maldives,
    Seychelles, Comoros, Thames, Ganges, Euphrates, Series, Sciences, Services, Systems, Airlines,
    Airways, Holdings, Studios, Stores, Hunger Games, Simpsons, Sopranos, Avengers, Files, Diaries, Chronicles]
  team_name: [49ers, 76ers, Astros, Bears, Bengals, Bills, Blackhawks, Blue Jays, Braves, Brewers,
    Broncos, Browns, Bruins, Buccaneers, Bucks, Bulls, Canadiens, Canucks, Capitals, Cardinals,
    Cavaliers, Celtics, Chargers, Chiefs, Clippers, Colts, Commanders, Cowboys, Cubs, Devils,
    Diamondbacks, Dodgers, Dolphins, Ducks, Eagles, Falcons, Flames, Flyers, Giants, Golden Knights,
    Grizzlies, Guardians, Hawks, Hornets, Hurricanes, Islanders, Jaguars, Jets, Knicks, Lakers, Lions,
    Maple Leafs, Mariners, Marlins, Mavericks, Mets, Nationals, Nets, Nuggets, Oilers, Orioles, Pacers,
    Packers, Padres, Panthers, Patriots, Pelicans, Penguins, Phillies, Pirates, Pistons, Predators,
    Raiders, Rams, Raptors, Ravens, Rays, Red Sox, Red Wings, Reds, Rockets, Royals, Sabres, Saints,
    Seahawks, Senators, Sharks, Steelers, Suns, Texans, Tigers, Timberwolves, Titans, Trail Blazers,
    Twins, Vikings, Warriors, White Sox, Wizards, Yankees]
  # "on Baker Street", "at Gatwick Airport"
  name_with_on: '{{river_name}}|Mount .+|\D\S*(?: \S+)* (?:Street|Avenue|Road|Boulevard|Lane|Drive|Highway|Coast|Peninsula|Stock Exchange)'
  name_with_at:
    - '.+ (?:Airport|Station|Terminal|Stadium|Arena|Hospital|Clinic|University|College|School|Institute|Museum|Hotel|Festival)'
    - '(?:.+ )?(?:University|Port|Museum|Institute) of .+'
    - '\d+[A-Za-z]? .+ (?:Street|Avenue|Road|Boulevard|Lane|Drive)'
