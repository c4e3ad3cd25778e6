messages:
  title: {name: "$league, round $round"}
  day: {name: $match.day}
  table: {noun: top, determiner: none, qualifier: {noun: table, preposition: of}}
  win:
    verb: {one_of: [beat, defeat, overcome]}
    tense: past
    agent: {name: $match.winner}
    patient: {name: $match.loser}
    adjunct: {text: $match.goals–$match.conceded, preposition: none}
  draw:
    verb: draw
    tense: past
    agent: {and: [{name: $match.teams.0}, {name: $match.teams.1}]}
    adjunct: {text: $match.goals–$match.goals, preposition: none}
  star:
    tense: past
    agent: {name: $match.star}
    one_of:
      - {verb: score, patient: &goals {noun: goal, count: $match.star_goals}}
      - {verb: finish, accompaniment: *goals}
  standing: {name: $team, apposition: {noun: point, count: $points, parentheses: true}}
