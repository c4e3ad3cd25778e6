"""The words of `Realizer.tree` record their sources."""

from pathlib import Path

from realizer import Realizer, realize


def test_words_record_plan_path_and_rule_position(en):
    plan = {"verb": "hand", "agent": "she", "theme": "draft", "recipient": "editor"}
    tree = en.tree(plan)
    assert tree.text == realize(plan) == "She hands the draft to the editor."
    words = {word.text: word for word in tree.words()}
    assert (words["editor"].path, words["editor"].from_plan) == (("recipient",), True)
    assert (words["to"].path, words["to"].from_plan) == (("recipient",), False)
    file_name, line_number, _ = words["editor"].position
    assert "order" in Path(file_name).read_text(encoding="utf-8").splitlines()[line_number - 1]


def test_pronoun_in_another_case_is_from_the_plan():
    plan = {"verb": "donner", "agent": "je", "theme": {"pronoun": "il"}, "recipient": "elle"}
    paths = {word.text: word.path for word in Realizer("fr").tree(plan).words() if word.from_plan}
    assert paths == {
        "Je": ("agent",),
        "le": ("theme", "pronoun"),
        "lui": ("recipient",),
        "donne": ("verb",),
    }


def test_pronoun_that_the_verb_requires_is_from_the_grammar():
    words = Realizer("fr").tree({"verb": "pleuvoir"}).words()
    assert [word.text for word in words if word.from_plan] == ["pleut"]
