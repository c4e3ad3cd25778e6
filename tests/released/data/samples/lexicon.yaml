noun:
  octopus: {plural: octopodes}
  kudo: {countable: false}
verb:
  - columns: [past, past_participle]
    words:
      glorp: [glarp, glurpen]
  - all: {transitivity: intransitive}
    words: [snoodle]
