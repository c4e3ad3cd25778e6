# yaml-language-server: $schema=grammar.schema.json
name: extension
extends: en

# New words, features and rules go in their sections, here or in other files of this folder.
lexicon: {}

# What the base grammar has already is replaced here. In a rule, `inherited` is the old rule.
override: {}
