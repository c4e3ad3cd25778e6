# yaml-language-server: $schema=grammar.schema.json
name: common
extends: common

# `common` declares the plans of the bundled languages. These rules cover a few of them, and a plan
# with a word that they do not place is refused.
rules:
  clause:
    - example: {plan: {verb: chase, agent: Ana, patient: cat}, text: Ana chases the cat}
    - find_actor
    - find_undergoer
    - {verb: given, actor: given, subject: <actor>, object: <undergoer>}
    - default: {tense: present}
    - number: <subject.number>   # agreement: two places, one value
    - {if: {polarity: negative}, then: {negation: never}}
    - {if: {tense: future}, then: {auxiliary: will}}
    - order: subject auxiliary negation verb object
  common:
    - default: {number: singular}
    - order: '"the" noun'
  proper:
    - default: {number: singular}
    - order: name

categories:
  clause:
    internal:
      auxiliary, negation: any
