"""The `libraries` key: load order, arguments, errors and the disk cache."""

import pytest

from realizer import GrammarError, Realizer
from realizer.grammar.sources import read_sources
from realizer.workbench.checks import check

LABELS = """\
doc: Puts a label before a noun.
parameters:
  label: {doc: The label}
  sizes: {doc: The values of size, default: [small, large]}
  slots: {doc: The order of the words, default: [label, noun]}
  irregular: {doc: A noun with the plural in -en, default: ox}
categories:
  item:
    heads: [noun]
    features: {noun: {word: noun}, size: $sizes}
    internal: {'label, note': any}
words: {noun: {}}
inflection:
  noun: {forms: [plural: {size: large}], paradigms: {regular: {plural: {$: s}}}}
lexicon:
  noun: {$irregular: {plural: $irregular-en}}
rules:
  item: [{use: set_label, with: {slot: label}}, add_note, {order: $slots note}]
  set_label: {parameters: [slot], do: {$slot: $label}}
  add_note: []
  unused: {undeclared_feature: true}
"""


@pytest.fixture
def write_grammar(tmp_path):
    def write_files(manifest, **files):
        for name, text in {"labels": LABELS, **files, "grammar": manifest}.items():
            (tmp_path / f"{name}.yaml").write_text(text)
        return tmp_path / "grammar.yaml"

    return write_files


def test_arguments_reach_rules_patterns_declarations_and_the_lexicon(write_grammar):
    arguments = "{label: new, sizes: [tiny, large], slots: [noun, label], irregular: box}"
    realizer = Realizer(write_grammar(f"libraries: [labels.yaml: {arguments}]"))
    assert realizer.realize({"noun": "box", "size": "large"}) == "box-en new"
    assert realizer.realize({"noun": "ox", "size": "large"}) == "oxs new"
    assert realizer.realize({"noun": "ox", "size": "tiny"}) == "ox new"


def test_grammar_overrides_a_hook_and_calls_inherited(write_grammar):
    path = write_grammar(
        "libraries: [labels.yaml: {label: new}]\n"
        "override: {rules: {add_note: {note: here}, item: [{size: large}, inherited]}}"
    )
    assert Realizer(path).realize("cat") == "new cats here"
    assert check(path) == []


def test_extending_grammar_inherits_libraries_and_can_replace_arguments(write_grammar, tmp_path):
    (tmp_path / "base").mkdir()
    (tmp_path / "base/grammar.yaml").write_text("libraries: [../labels.yaml: {label: old}]")
    path = write_grammar("extends: base/grammar.yaml")
    assert Realizer(path.rename(tmp_path / "a.yaml")).realize("cat") == "old cat"
    path = write_grammar("extends: base\nlibraries: [labels.yaml: {label: new}]")
    assert Realizer(path.rename(tmp_path / "b.yaml")).realize("cat") == "new cat"


def test_required_library_gets_forwarded_arguments_unless_the_grammar_gives_them(write_grammar):
    outer = "doc: x\nparameters: {word: {doc: x}}\nlibraries: [labels.yaml: {label: very $word}]"
    path = write_grammar("libraries: [outer.yaml: {word: old}]", outer=outer)
    assert Realizer(path).realize("cat") == "very old cat"
    path = write_grammar("libraries: [labels.yaml: {label: new}, outer.yaml: {word: old}]")
    assert Realizer(path).realize("cat") == "new cat"


def test_library_directory_inside_the_grammar_is_loaded_once(tmp_path):
    (tmp_path / "labels").mkdir()
    (tmp_path / "labels/library.yaml").write_text(LABELS)
    (tmp_path / "labels/words.yaml").write_text("lexicon: {noun: {cat: {plural: $label ones}}}")
    (tmp_path / "grammar.yaml").write_text("libraries: [labels: {label: new}]")
    assert Realizer(tmp_path).realize({"noun": "cat", "size": "large"}) == "new new ones"


def test_cache_follows_arguments_defaults_and_requirements(write_grammar):
    plan = {"noun": "ox", "size": "large"}
    manifest = "libraries: [labels.yaml: {label: new}]"
    assert Realizer(write_grammar(manifest)).realize(plan) == "new ox-en"
    path = write_grammar(manifest.replace("new", "new, irregular: box"))
    assert Realizer(path).realize(plan) == "new oxs"
    path = write_grammar(manifest, labels=LABELS.replace("default: ox", "default: fox"))
    assert Realizer(path).realize(plan) == "new oxs"
    words = "doc: x\nwords: {noun: {}}\nlexicon: {noun: {cat: {plural: kittens}}}"
    path = write_grammar(manifest, labels=LABELS + "libraries: [words.yaml]", words=words)
    assert Realizer(path).realize(plan | {"noun": "cat"}) == "new kittens"
    (path.parent / "words.yaml").unlink()
    assert Realizer(write_grammar(manifest)).realize(plan) == "new ox-en"
    (path.parent / "labels.yaml").unlink()
    with pytest.raises(GrammarError, match="is not a bundled library"):
        Realizer(path)


@pytest.mark.parametrize(
    ("item", "other", "expected"),
    [
        ("punctuaton", "", r"grammar.yaml:2:\d+: .*Did you mean 'punctuation'"),
        ("labels.yaml: {lable: x}", "", r"grammar.yaml:2:\d+: .*Did you mean 'label'"),
        ("labels.yaml", "", r"grammar.yaml:2:\d+: .*needs a value for 'label'"),
        ("labels.yaml: {label: }", "", r"grammar.yaml:2:\d+: .*'label' has no value"),
        ("labels.yaml: new", "", r"grammar.yaml:2:\d+: expected a mapping"),
        ("other.yaml", "doc: x\nlibraries: [labels.yaml]", r"grammar.yaml:2:.*value for 'label'"),
        ("other.yaml", "doc: x\nlibraries: [other.yaml]", r"other.yaml:2:.*requires itself"),
        ("other.yaml", "doc: x\nlibraries: [labels.yaml: {label: $y}]", r"r.yaml:2:.*no parameter"),
        ("other.yaml", "doc: x\nrules: {a: {b: $c}}", r"other.yaml:2:.*no parameter 'c'"),
        ("other.yaml", "doc: x\nparameters: {a: {default: 1}}", r"other.yaml:2:.*'doc' is missing"),
        ("other.yaml", "doc: x\nextends: en", r"other.yaml:2:.*'extends' is not a valid key"),
        (
            "other.yaml: {a: b}",
            "doc: x\nparameters: {a: {doc: x}}\nrules: {r: {$a: one, b: two}}",
            r"other.yaml:3:.*the key 'b' occurs twice",
        ),
        ("other.yaml", "rules: {}", r"other.yaml.*'doc' is missing"),
    ],
)
def test_error_has_a_position(write_grammar, item, other, expected):
    with pytest.raises(GrammarError, match=expected):
        Realizer(write_grammar(f"libraries:\n  - {item}", other=other))


def test_extending_common_loads_no_library(tmp_path):
    (tmp_path / "grammar.yaml").write_text("extends: common")
    sources = read_sources(tmp_path)
    assert [layer[0].is_library for layer in sources] == [False, False]


def test_final_spelling_rule_of_a_library_follows_its_grammar_but_not_an_extension(write_grammar):
    final_rule = "spelling: {b: {right: {is: b, becomes: c}, final: true}}"
    path = write_grammar(
        "libraries: [labels.yaml: {label: new}]\nspelling: {a: {right: {is: a, becomes: b}}}",
        labels=LABELS + final_rule,
    )
    assert Realizer(path).realize("a") == "new c"
    extension = path.parent.parent / f"{path.parent.name}.yaml"
    extension.write_text(f"extends: {path}\nspelling: {{c: {{right: {{is: c, becomes: d}}}}}}")
    assert Realizer(extension).realize("a") == "new d"


def test_unlisted_library_is_not_read_as_part_of_its_grammar(tmp_path):
    for path in ("libraries/labels/library.yaml", "libraries/other/library.yaml"):
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).write_text(LABELS)
    (tmp_path / "grammar.yaml").write_text("libraries: [libraries/labels: {label: new}]")
    assert Realizer(tmp_path).realize("cat") == "new cat"
