league: Harbour League
round: 7
matches:
  - {day: Saturday, winner: Alder Rovers, loser: Brackwater, goals: 4, conceded: 0, star: Ida Marsh, star_goals: 3}
  - {day: Saturday, winner: Cinder Vale, loser: Dunmoor Athletic, goals: 2, conceded: 1}
  - {day: Saturday, winner: Eastwick Ferry, loser: Foxhollow, goals: 1, conceded: 0}
  - {day: Sunday, winner: Gullhaven, loser: Hollin Park, goals: 3, conceded: 2, star: Noor Vance, star_goals: 2}
  - {day: Sunday, teams: [Ironbeck, Juniper Town], goals: 1}
table:
  - {team: Alder Rovers, points: 18}
  - {team: Gullhaven, points: 16}
  - {team: Cinder Vale, points: 13}
