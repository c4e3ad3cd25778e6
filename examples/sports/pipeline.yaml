doc: A report on one round of a league. docs/sports-report.md builds it step by step.
stages:
  - select:
      rules:
        - {message: win, each: matches, if: item.winner, match: $item}
        - {message: draw, each: matches, if: item.teams, match: $item}
        - {message: star, each: matches, if: item.star, match: $item}
        - {message: standing, each: table, team: $item.team, points: $item.points}
  - schema:
      title: {message: title, league: $league, round: $round}
      sections:
        - by: match.day
          heading: day
          sections:
            - {by: match, messages: [win, draw, star]}
        - {heading: table, list: numbered, messages: [standing]}
  - lexicalize: {en: en.yaml}
