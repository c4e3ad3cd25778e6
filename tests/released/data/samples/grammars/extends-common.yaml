# Overrides every rule of common by name, through the starter that extends it.
extends: ../starters/common
override:
  rules:
    pronoun_feature: {parameters: [feature], do: {use: inherited, with: {feature: $feature}}}
    check_date: inherited
    sentence_marks: inherited
    final_mark: {parameters: [slot], do: {use: inherited, with: {slot: $slot}}}
    find_actor: inherited
    find_undergoer: inherited
    circumstances: inherited
    circumstance: {parameters: [role], do: {use: inherited, with: {role: $role}}}
    more_circumstances: inherited
    aside: {parameters: [role], do: {use: inherited, with: {role: $role}}}
    said_once: {parameters: [role], do: {use: inherited, with: {role: $role}}}
    fronting: inherited
    extraction: {parameters: [route, kind], do: {use: inherited, with: {route: $route, kind: $kind}}}
    mention: inherited
    note_bare: {parameters: [phrase], do: {use: inherited, with: {phrase: $phrase}}}
    hand_on: inherited
    markup: inherited
    list_person: inherited
