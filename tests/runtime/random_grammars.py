"""Small random grammars whose rules read and write beyond their own phrase, and plans for them."""

from realizer.common.documents import dump_yaml

ATOMS = ["red", "blue", "any_colour"]
NOUNS = ["ant", "bee", "cow", "eel"]
PHRASE_PATHS = [
    *("left", "right", "alias", "parts.first", "parts.last", "left.left", "left.alias"),
    *("^", "^", "^.left", "^.right", "^.alias", "^2", "root", "root.left", "alias.alias"),
]
FEATURES = {
    "noun": {"word": "noun"},
    "left, right": {"phrase": "part"},
    "parts": {"phrase": "part", "many": True},
    "colour": "any_colour",
    "id": {"identity": "description"},
    "front": {"path": "role"},
}
INTERNAL_FEATURES = {
    "tone, shade": "any_colour",
    "alias, extra, description, collected": "any",
    "copy": {"word": "noun"},
}
SPELLING = {
    "an": {"left": {"is": "a", "becomes": "an"}, "right": {"match": "^[aeiou]"}},
    "contraction": {"left": {"is": "of", "becomes": "o'"}, "right": {"is": "a"}, "drop": "right"},
    "repetition": {"left": {"match": "^bee"}, "right": {"match": "^(bee|of)"}, "drop": "left"},
    "last": {"left": {"is": "cow", "becomes": "ox"}, "right": {"class": "edge"}},
    "glue": {"right": {"match": "-red$"}, "space": "+"},
}


def draw_path(rng, features):
    feature = rng.choice(features)
    return feature if rng.random() < 0.4 else f"{rng.choice(PHRASE_PATHS)}.{feature}"


def draw_atom_path(rng):
    return draw_path(rng, ["colour", "tone", "shade"])


def draw_condition(rng):
    return rng.choice(
        [
            {draw_atom_path(rng): rng.choice([*ATOMS, "given", "none"])},
            {draw_atom_path(rng): f"<{draw_atom_path(rng)}>"},
            {draw_path(rng, ["noun.large"]): True},
            {draw_path(rng, ["noun"]): rng.choice([*NOUNS, f"<{draw_path(rng, ['noun'])}>"])},
            {rng.choice(PHRASE_PATHS): rng.choice(["given", "none", "<self>", "<^.alias>"])},
        ]
    )


def guard_paths(constraint, *paths):
    """Apply `constraint` only if the phrases that hold `paths` exist, so most plans have a text."""
    phrases = {path.rpartition(".")[0]: "given" for path in paths if "." in path}
    return {"if": phrases, "then": [constraint]} if phrases else constraint


def draw_constraint(rng, depth=0):
    target, source, phrase = draw_atom_path(rng), draw_atom_path(rng), rng.choice(PHRASE_PATHS)
    word_target, word_source = draw_path(rng, ["copy"]), draw_path(rng, ["noun"])
    alias = draw_path(rng, ["alias", "alias", "extra"])
    constraints = [
        guard_paths({"default": {target: rng.choice(ATOMS)}}, target),
        guard_paths({"default": {target: f"<{source}>"}}, target),
        guard_paths({"optional": [{target: f"<{source}>"}]}, target, source),
        guard_paths({target: f"<{source}>"}, target, source),
        guard_paths({"default": {alias: f"<{phrase}>"}}, alias),
        guard_paths({"default": {word_target: f"<{word_source}>"}}, word_target),
        {"each": "parts", "do": [{"default": {"member.tone": f"<{source}>"}}]},
    ]
    if rng.random() < 0.3:
        constraints = [
            guard_paths({"omit": word_source}, word_source),
            {"if": {phrase: "given"}, "then": [{"optional": [{phrase: {"shade": "blue"}}]}]},
            {"if": {phrase: "given", "alias": "given"}, "then": [{"alias": f"<{phrase}>"}]},
            guard_paths({"append": {draw_path(rng, ["collected"]): "red"}}, f"{phrase}.x"),
            guard_paths({"optional": [{target: "any"}]}, target),
            {"optional": [{"require": draw_condition(rng)}, {"default": {"shade": "red"}}]},
            {"if": draw_condition(rng), "then": [{"omit": rng.choice(["left", "right"])}]},
        ]
    if depth < 2 and rng.random() < 0.45:
        body, other = ([draw_constraint(rng, depth + 1)] for _ in range(2))
        constraints = [
            {"if": draw_condition(rng), "then": body, "else": other},
            {"if": draw_condition(rng), "then": body, "else": other},
            {"afterwards": body},
            {"wait": source, "then": body},
            {"choose": "branch", "from": {"first": body, "second": other}},
        ]
    return rng.choice(constraints)


def draw_rule(rng):
    names = ["noun", "left", "right", "parts", "tone", "shade"]
    names += rng.sample(['"a"', '"of"', "copy", "extra", "front", "collected"], 3)
    rng.shuffle(names)
    constraints = [draw_constraint(rng) for _ in range(rng.randint(1, 5))]
    return [*constraints, {"order": " ".join(names)}]


def draw_grammar(rng):
    """Return the YAML source of a grammar with the categories `top` and `part`."""
    category = {"heads": ["noun"], "features": FEATURES, "internal": INTERNAL_FEATURES}
    forms = [{"marked": draw_condition(rng)}, {"coloured": {draw_atom_path(rng): "red"}}]
    suffixes = {"marked": {"$": "s"}, "coloured": {"$": "-red"}}
    return dump_yaml(
        {
            "types": {"any_colour": ["red", "blue"]},
            "categories": {"top": category, "part": category},
            "fillers": {
                "plan": {"categories": ["top"]},
                "part": {"categories": ["part"], "string": "noun"},
            },
            "rules": {"top": draw_rule(rng), "part": draw_rule(rng)},
            "words": {"noun": {"entry": {"large": "boolean"}}},
            "lexicon": {"noun": {"cow": {"large": True}, "eel": {"large": True}}},
            "inflection": {"noun": {"forms": forms, "paradigms": {"regular": suffixes}}},
            "spelling": SPELLING,
        }
    )


def draw_filler(rng):
    if rng.random() < 0.3:
        return rng.choice(NOUNS)
    filler = {"noun": rng.choice(NOUNS)}
    if rng.random() < 0.5:
        filler["colour"] = rng.choice(["red", "blue"])
    if rng.random() < 0.25:
        filler[rng.choice(["left", "parts"])] = draw_filler(rng)
    if rng.random() < 0.05:
        filler["id"] = "same"
    return filler


def draw_plan(rng):
    plan = {"noun": rng.choice(NOUNS), "left": draw_filler(rng)}
    extras = [
        {},
        {"right": draw_filler(rng)},
        {"right": draw_filler(rng), "colour": "red", "front": "right"},
        {"parts": [draw_filler(rng), draw_filler(rng)]},
    ]
    return plan | rng.choice(extras)
