"""Parses word classes, their inflection, and the spelling rules between words."""

from itertools import product, zip_longest

from realizer.common.config_nodes import ConfigNode, NodeMapping
from realizer.common.plural_rules import PLURAL_CATEGORIES, load_locale
from realizer.grammar.collisions import DefinitionTree
from realizer.grammar.compiled import (
    BOOLEAN,
    CLASS_ALIAS_KEY,
    EDGE,
    GIVEN_FORM,
    LEMMA,
    LITERAL,
    ORDINAL_CATEGORY,
    PLURAL_CATEGORY,
    REGULAR,
    TAGS,
    Entry,
    EntryFeatureType,
    FormTest,
    Guess,
    LemmaDeclaration,
    SpellingRule,
    SpellingSide,
    WordTable,
)
from realizer.grammar.compounds import parse_compound
from realizer.grammar.conditions import ConditionParser
from realizer.grammar.definitions import Definitions
from realizer.grammar.lexicon import get_form_names, parse_entry
from realizer.grammar.paradigms import ParadigmParser
from realizer.grammar.shadowing import SPELLING_RULE, WORD_CLASS, build_entry_namespace

_VALUE_TYPES = ("string", "number", "date", "time", "datetime", "duration")
_SIDES = ("left", "right")


class Morphology:
    """The word classes and spelling rules in `definitions`. Errors go to `definitions.errors`.

    Attributes:
        words: The table of each word class. It is shared with `conditions`.
        stages: For each word class and inflection stage, the unparsed test of each form.
        argument_paths: For each word class, the node of each path that its functions read.
    """

    def __init__(self, definitions: Definitions, conditions: ConditionParser) -> None:
        self.definitions = definitions
        self.errors = definitions.errors
        self.conditions = conditions
        self.words = conditions.words
        self.stages: dict[str, list[NodeMapping]] = {}
        self.argument_paths: dict[str, NodeMapping] = {}
        conditions.case_pairs = self._parse_case_pairs()
        classes = {name: {} for name in (LITERAL, EDGE, *TAGS)} | definitions.sections["words"]
        for name in definitions.sections["inflection"].keys() - classes:
            node = definitions.first_seen["inflection", name]
            self.errors.add_error(node.build_name_error("word class", name, classes))
        for name, fields in classes.items():
            self.words[name] = self._parse_word_class(name, fields)
        for name, fields in classes.items():  # A search can have a condition on any class.
            for node in self._list_items(fields.get("compounds")):
                with self.errors.catch_errors():
                    table = self.words[name]
                    table.compounds.append(parse_compound(node, table, conditions))
        self.spelling = self._parse_spelling_rules()

    def _parse_case_pairs(self) -> tuple[tuple[str, str], ...]:
        pairs = []
        for lower, node in self.definitions.sections["casing"].items():
            with self.errors.catch_errors():
                if not (lower.islower() and node.read_string().isupper()):
                    raise node.build_error("expected lower-case letters, and their upper case.")
                pairs.append((lower, node.read_string()))
        return tuple(pairs)

    def _parse_word_class(self, name: str, fields: DefinitionTree) -> WordTable:
        table = WordTable({}, {}, [], [], False, ("string",), False, [], {REGULAR: {}}, {})
        table = table._replace(
            aliases=self._build_aliases(name), case_pairs=self.conditions.case_pairs
        )
        for feature, node in fields.get("entry", {}).items():
            with self.errors.catch_errors():
                table.features[feature] = _parse_entry_feature_type(node)
        with self.errors.catch_errors():
            if node := fields.get("plural_locale"):
                table = _add_plural_categories(node, table)
        with self.errors.catch_errors():
            if node := fields.get("acronyms"):
                regex = self.conditions.parse_regex(node.read_string(), node)
                table = table._replace(acronyms=regex)
        retained: list[str] = []
        with self.errors.catch_errors():
            if node := fields.get("retained"):
                retained = [
                    table.resolve_name(key, node.position.file) for key in node.read_strings()
                ]
        self._add_inflection(name, table, retained)
        form_tests = [
            {form: FormTest(str(node), node.position) for form, node in stage.items()}
            for stage in self.stages[name]
        ]
        table = table._replace(form_tests=form_tests)
        for key in sorted(set(retained) - table.features.keys() - get_form_names(table)):
            known = {*table.features, *get_form_names(table)}
            self.errors.add_error(
                fields["retained"].build_name_error("feature or form", key, known)
            )
        # Features and forms share the keys of an entry, so their names must differ.
        for feature in sorted(get_form_names(table) & table.features.keys()):
            node = fields.get("entry", {}).get(feature) or fields["plural_locale"]
            cause = f"'{feature}' is also the name of a form. Rename one of them."
            # The form's file is the one to edit if a base or a library declares the feature.
            form = next((stage[feature] for stage in self.stages[name] if feature in stage), None)
            get_layer_index = self.definitions.names.get_layer_index
            if form and get_layer_index(form) > get_layer_index(node):
                cause = (
                    f"'{feature}' is also an entry feature, at {node.position}. Rename the form."
                )
                node = form
            self.errors.add_error(node.build_error(cause))
        with self.errors.catch_errors():
            flags = {
                key: fields[key].read_boolean()
                for key in ("closed", "verbatim", "repeats")
                if key in fields
            }
            table = table._replace(**flags, defaults=parse_entry(fields.get("defaults", {}), table))
            if node := fields.get("accepts"):
                table = table._replace(accepts=tuple(node.read_choices("kind", _VALUE_TYPES)))
        if node := fields.get("guesses"):
            table.guesses.extend(self._parse_guesses(node, table, retained))
        with self.errors.catch_errors():
            if node := fields.get("normalize"):
                table = table._replace(normalization=self.conditions.parse_rewrite(node))
        with self.errors.catch_errors():
            if node := fields.get("lemmas"):
                table = table._replace(lemmas=self._parse_lemmas(node, table))
        return table

    def _parse_guesses(
        self, node: ConfigNode, table: WordTable, retained: list[str]
    ) -> list[Guess]:
        """Return the guesses in `node`, then those it overrides for its omitted `retained` keys."""
        guesses = []
        for item in self._list_items(node):
            with self.errors.catch_errors():
                guess = item.read_mapping(("match", "entry"), required=("match", "entry"))
                regex = self.conditions.parse_regex(guess["match"].read_string(), guess["match"])
                guesses.append(Guess(regex, parse_entry(guess["entry"].read_mapping(), table)))
        omitted = set(retained).difference(*(guess.entry for guess in guesses))
        if omitted and (base_node := self.definitions.overridden.get(node)):
            for regex, entry in self._parse_guesses(base_node, table, retained):
                if omitted_entry := {key: entry[key] for key in entry if key in omitted}:
                    guesses.append(Guess(regex, omitted_entry))
        return guesses

    def _read_stages(
        self, node: ConfigNode, table: WordTable, retained: list[str]
    ) -> list[NodeMapping]:
        """Return the stages in `node`. Each `retained` form that it omits is first in its stage."""
        stages = [
            {
                table.resolve_name(form, node.position.file): test
                for form, test in item.read_mapping().items()
            }
            for item in node.read_list()
        ]
        omitted = set(retained).difference(*stages)
        if omitted and (base_node := self.definitions.overridden.get(node)):
            base_stages = self._read_stages(base_node, table, retained)
            stages = [
                {form: test for form, test in base_stage.items() if form in omitted} | stage
                for base_stage, stage in zip_longest(
                    base_stages, stages, fillvalue=dict[str, ConfigNode]()
                )
            ]
        return stages

    def _build_aliases(self, word_class: str) -> dict[str, dict[str, str]]:
        names, aliases = self.definitions.names, {}
        for file, index in names.layer_indexes.items():
            file_aliases = names.get_aliases(build_entry_namespace(word_class), index)
            if class_alias := names.get_aliases(WORD_CLASS, index).get(word_class):
                file_aliases = {CLASS_ALIAS_KEY: class_alias}
            if file_aliases:
                aliases[file] = file_aliases
        return aliases

    def _list_items(self, node: ConfigNode | None) -> list[ConfigNode]:
        """Return the items of the list `node`, followed by those of its bases' lists."""
        nodes = self.definitions.list_combined_nodes(node) if node else []
        return [item for list_node in nodes for item in list_node.read_list()]

    def _parse_lemmas(self, node: ConfigNode, table: WordTable) -> LemmaDeclaration:
        """Parse `lemmas`, and add the features that it provides to `table`."""
        fields = node.read_mapping(("forms", "candidates", "uppercase"))
        for name in sorted({LEMMA, GIVEN_FORM} & {*table.features, *get_form_names(table)}):
            raise node.build_error(f"'lemmas' defines the entry feature '{name}'. Rename yours.")
        combinations = product(*(["", *stage] for stage in reversed(table.stages)))
        names = [" ".join(filter(None, reversed(forms))) for forms in combinations][1:]
        forms: dict[str, Entry] = {name: {} for name in names}
        if "forms" in fields:
            forms = {}
            for name, child in fields["forms"].read_mapping().items():
                name = table.resolve_name(name, child.position.file)
                if name not in names:
                    raise child.build_name_error("form", name, names)
                forms[name] = parse_entry(child.read_mapping(), table)
        rules = fields["candidates"].read_mapping() if "candidates" in fields else {}
        candidates = []
        for source, child in rules.items():
            parsed = [self.conditions.parse_rewrite_rule(source, n) for n in child.read_list()]
            regex = self.conditions.parse_regex(source, child)
            candidates.append((regex, tuple(rule.replacement for rule in parsed)))
        table.features.update({LEMMA: None, GIVEN_FORM: tuple(forms)})
        uppercase = "uppercase" in fields and fields["uppercase"].read_boolean()
        return LemmaDeclaration(forms, candidates, uppercase)

    def _add_inflection(self, name: str, table: WordTable, retained: list[str]) -> None:
        fields = self.definitions.sections["inflection"].get(name, {})
        self.stages[name] = []
        with self.errors.catch_errors():
            if "forms" in fields:
                self.stages[name] = self._read_stages(fields["forms"], table, retained)
        table.stages.extend(list(stage) for stage in self.stages[name])
        parser = ParadigmParser(table, self.conditions, self.errors)
        parser.add_paradigms(fields.get("paradigms", {}))
        self.argument_paths[name] = parser.argument_paths

    def _parse_spelling_rules(self) -> list[SpellingRule]:
        rules: list[SpellingRule] = []
        final_names: dict[int, str] = {}  # the first `final` rule of each grammar of the chain
        for name, node in self.definitions.sections["spelling"].items():
            with self.errors.catch_errors():
                fields = node.read_mapping((*_SIDES, "space", "drop", "before", "final"))
                dropped = fields["drop"].read_choice("side", _SIDES) if "drop" in fields else None
                left, right = (
                    self._parse_spelling_side(fields.get(side), side == dropped) for side in _SIDES
                )
                space = fields["space"].read_string() if "space" in fields else None
                names, index = [rule.name for rule in rules], len(rules)
                origin = self.definitions.first_seen["spelling", name]
                group = self.definitions.names.count_base_layers(origin)
                if "final" in fields and fields["final"].read_boolean():
                    final_names.setdefault(group, name)
                elif group in final_names:
                    index = names.index(final_names[group])
                if "before" in fields:
                    before = self.definitions.names.resolve_node(SPELLING_RULE, fields["before"])
                    index = names.index(before.read_choice("earlier rule", names))
                rules.insert(index, SpellingRule(name, left, right, space, node.position))
        return rules

    def _read_word_classes(self, node: ConfigNode) -> list[str]:
        return [self.conditions.read_word_class(item) for item in node.read_list()]

    def _parse_spelling_side(self, node: ConfigNode | None, dropped: bool) -> SpellingSide:
        fields = node.read_mapping() if node else {}
        class_node, except_node, form_node, rewrite_node = (
            fields.pop(key, None) for key in ("class", "except", "form", "becomes")
        )
        # A side that is present matches the edge of the text only if it names that class.
        default = self.words.keys() - ({EDGE} if node else set())
        classes = self._read_word_classes(class_node) if class_node else default
        excluded = self._read_word_classes(except_node) if except_node else []
        known_forms = {form for name in classes for form in get_form_names(self.words[name])}
        for name in classes if form_node else ():
            namespace = build_entry_namespace(name)
            form_node = form_node and self.definitions.names.resolve_node(namespace, form_node)
        return SpellingSide(
            tuple(sorted(name for name in classes if name not in excluded)),
            tuple(form_node.read_choices("form", known_forms)) if form_node else (),
            self.conditions.parse_conjunction(fields) if fields else None,
            self.conditions.parse_rewrite(rewrite_node) if rewrite_node else None,
            dropped,
        )


def _parse_entry_feature_type(node: ConfigNode) -> EntryFeatureType:
    if isinstance(node.value, dict):
        return {key: _parse_entry_feature_type(child) for key, child in node.read_mapping().items()}
    if isinstance(node.value, list):
        return tuple(node.read_strings())
    return BOOLEAN if node.read_choice("kind of value", ("boolean", "word")) == "boolean" else None


def _add_plural_categories(node: ConfigNode, table: WordTable) -> WordTable:
    """Return `table` with the locale in `node`, and the entry features that it provides."""
    try:
        load_locale(node.read_string())
    except ValueError as error:
        raise node.build_error(str(error)) from None
    for name in (PLURAL_CATEGORY, ORDINAL_CATEGORY):
        if name in table.features:
            cause = f"'plural_locale' defines the entry feature '{name}'. Rename yours."
            raise node.build_error(cause)
        table.features[name] = PLURAL_CATEGORIES
    return table._replace(plural_locale=node.read_string())
