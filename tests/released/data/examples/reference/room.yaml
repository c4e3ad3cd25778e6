entities:
  chair1: {type: chair, colour: red, size: 40}
  chair2: {type: chair, colour: red, size: 90}
  chair3: {type: chair, colour: blue, size: 45}
  desk: {type: desk, colour: grey}
  fan1: {type: fan, colour: green, on: desk}
  fan2: {type: fan, colour: green}
  girl1: {type: girl, left_of: woman1}
  girl2: {type: girl, left_of: woman2}
  woman1: {type: woman, wears: dress}
  woman2: {type: woman}
  dress: {type: dress}
  man1: {type: man, height: 191, beard: true}
  man2: {type: man, height: 182, beard: true}
  man3: {type: man, height: 170}
  cup1: {type: cup, colour: white}
  cup2: {type: cup, colour: white}
