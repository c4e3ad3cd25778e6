entities:
  trudeau: {name: Justin Trudeau, short_name: Trudeau, honorific: Mr., title: Prime Minister, gender: masculine}
  macron: {name: Emmanuel Macron, short_name: Macron, honorific: Mr., title: President, gender: masculine}
  dog1: {type: dog, colour: black}
  dog2: {type: dog, colour: white}
words:
  fr:
    values: {Prime Minister: premier ministre, President: président}
  de:
    values: {Prime Minister: Premierminister, President: Präsident}
  es:
    values: {Prime Minister: primer ministro, President: presidente}
