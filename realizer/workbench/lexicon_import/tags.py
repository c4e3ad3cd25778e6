"""Maps UniMorph and UD tags to a grammar's word classes, forms and entry features."""

import os
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from realizer.common.config_nodes import ConfigNode
from realizer.common.documents import Data, load_document, read_text
from realizer.errors import WordError
from realizer.grammar.compiled import Entry, WordTable
from realizer.grammar.lexicon import get_form_names, parse_entry
from realizer.testing.inspection import Inspection

RESOURCE = "lexicon_import"
UD, UNIMORPH = TAG_SETS = ("ud", "unimorph")
_RULE_KEYS = (*TAG_SETS, "lemma", "spelled", "form", "entry")
_LEMMA_SPELLING = "lemma"


class TagRule(NamedTuple):
    """A word with all of `tags` is the `form` (if not empty) of a lemma with `entry`.

    If set, `lemma` is the only lemma it applies to, and the word must be spelled as the grammar
    spells the forms `spelled`.
    """

    tags: frozenset[str]
    form: str
    entry: Entry
    lemma: str | None = None
    spelled: tuple[str, ...] | None = None


@cache
def load_tag_names() -> Data:
    """Return the content of `tag_names.yaml`."""
    path = os.path.join(os.path.dirname(__file__), "tag_names.yaml")
    return load_document(read_text(path), path).data


class TagMapping:
    """The mapping of `tag_set` for the grammar of `inspection`. Raises `GrammarError`."""

    def __init__(self, inspection: Inspection, tag_set: str) -> None:
        self._tables, self._words = inspection.compiled.words, inspection.lexicon.classes
        self._classes: dict[str, str] = {}  # by part-of-speech tag
        self._rules: dict[str, list[TagRule]] = {}
        self._find_rules = cache(self._list_rules)
        documents = inspection.realizer.view.load_resource(RESOURCE)
        for document in documents:
            root = ConfigNode.from_document(document)
            classes = root.read_mapping(("resource", "classes"), required=("classes",))["classes"]
            for name, node in classes.read_mapping(self._tables).items():
                self._add_class(name, node, tag_set)
        for name, tags in () if documents else load_tag_names()["classes"].items():
            if name in self._tables:
                self._classes |= dict.fromkeys(tags, name)

    def get_word_class(self, tags: frozenset[str]) -> str | None:
        """Return the word class for the part of speech in `tags`, or None."""
        return next((name for tag, name in self._classes.items() if tag in tags), None)

    def map_word(
        self, word_class: str, lemma: str, text: str, tags: frozenset[str]
    ) -> Entry | None:
        """Return the fields that `text` with `tags` gives `lemma`, or None if no rule applies."""
        for rule in self._find_rules(word_class, tags):
            if rule.lemma in (None, lemma) and self._is_spelled(word_class, lemma, text, rule):
                return rule.entry | {rule.form: text} if rule.form else rule.entry
        return None

    def _is_spelled(self, word_class: str, lemma: str, text: str, rule: TagRule) -> bool:
        if not rule.spelled:
            return rule.spelled is None or text == lemma
        try:
            return text == self._words[word_class].inflect_word(rule.spelled, lemma)
        except WordError:
            return False

    def _add_class(self, name: str, node: ConfigNode, tag_set: str) -> None:
        fields = node.read_mapping((*TAG_SETS, "rules"))
        if tag_set in fields:
            self._classes |= dict.fromkeys(fields[tag_set].read_strings(), name)
        nodes = fields["rules"].read_list() if "rules" in fields else []
        rules = [rule for item in nodes for rule in _parse_rule(item, self._tables[name], tag_set)]
        if "rules" in fields:  # A derived grammar's rules precede those of its base.
            self._rules[name] = rules + self._rules.get(name, [])

    def _list_rules(self, word_class: str, tags: frozenset[str]) -> list[TagRule]:
        if word_class in self._rules:
            return [rule for rule in self._rules[word_class] if rule.tags <= tags]
        return list(_derive_rule(self._tables[word_class], tags, frozenset(self._classes)))


def _parse_rule(node: ConfigNode, table: WordTable, tag_set: str) -> Iterator[TagRule]:
    """Yield one rule for each alternative list of tags in `node`."""
    fields = node.read_mapping(_RULE_KEYS)
    form = _parse_forms(fields["form"], table) if "form" in fields else ()
    entry = parse_entry(fields["entry"].read_mapping(), table) if "entry" in fields else {}
    lemma = fields["lemma"].read_string() if "lemma" in fields else None
    spelled = None
    if spelling := fields.get("spelled"):
        spelled = () if spelling.value == _LEMMA_SPELLING else _parse_forms(spelling, table)
    for tags in fields[tag_set].read_strings() if tag_set in fields else ():
        yield TagRule(frozenset(tags.split()), " ".join(form), entry, lemma, spelled)


def _parse_forms(node: ConfigNode, table: WordTable) -> tuple[str, ...]:
    names, known = node.read_string().split(), get_form_names(table)
    for name in names:
        if name not in known:
            raise node.build_name_error("form", name, known)
    return tuple(names)


def _derive_rule(
    table: WordTable, tags: frozenset[str], class_tags: frozenset[str]
) -> Iterator[TagRule]:
    """Yield the rule that the names in `table` imply, unless a tag has no counterpart there."""
    data = load_tag_names()
    names_by_tag = {tag: name for name, own in data["names"].items() for tag in own}
    names = {
        names_by_tag.get(tag, tag) for tag in tags if tag in names_by_tag or tag not in class_tags
    }
    forms, remaining = [], set(names)
    entry = {
        feature: name
        for feature, values in table.features.items()
        for name in data["inherent"]
        if name in names and isinstance(values, tuple) and name in values
    }
    for stage in table.stages:
        if matches := [form for form in stage if remaining.issuperset(form.split("_"))]:
            forms.append(max(matches, key=lambda form: form.count("_")))
            remaining.difference_update(forms[-1].split("_"))
    entry = {feature: name for feature, name in entry.items() if name in remaining}
    if remaining <= {*data["unmarked"], *entry.values()}:
        yield TagRule(tags, " ".join(forms), entry)
