resource: reference
phrases: {pronoun: {pronoun: personal}, demonstrative: {determiner: questo}}
usage: {genders: grammatical, pronouns_show_number: [subject, object]}
