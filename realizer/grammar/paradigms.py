"""Parses the paradigms of a word class, whose rewrites can read features."""

import re

from realizer.common.config_nodes import ConfigNode, ErrorCollector, NodeMapping
from realizer.grammar.compiled import (
    FEATURE_REFERENCE,
    REGULAR,
    FeatureArgument,
    Rewrite,
    RewriteRule,
    WordTable,
)
from realizer.grammar.conditions import ConditionParser, get_entry_values
from realizer.grammar.lexicon import get_form_names

_PATH = re.compile(r"<[^<>]+>")


class ParadigmParser:
    """Adds paradigms to `table`, whose features and stages are known. Errors go to `errors`.

    `argument_paths` has the node of each path that is a function's argument.
    """

    def __init__(
        self, table: WordTable, conditions: ConditionParser, errors: ErrorCollector
    ) -> None:
        self.table, self.conditions, self.errors = table, conditions, errors
        self.argument_paths: NodeMapping = {}

    def add_paradigms(self, nodes: dict[str, NodeMapping]) -> None:
        """Parse `nodes`, the forms of each paradigm, into `table.paradigms`."""
        table, paradigms = self.table, {REGULAR: {}, **nodes}
        own_forms = {name: self._parse_own_forms(forms) for name, forms in paradigms.items()}
        for paradigm in paradigms:
            table.paradigms[paradigm] = {}
            with self.errors.catch_errors():
                for ancestor in reversed(_get_paradigm_ancestors(paradigm, paradigms)):
                    table.paradigms[paradigm].update(own_forms[ancestor])
        form_names = get_form_names(table)
        for paradigm, forms in paradigms.items():
            valid_forms: set[str] = set()
            for form in own_forms[paradigm]:
                with self.errors.catch_errors():
                    rewrites = table.paradigms[paradigm]
                    _validate_base_forms([form], rewrites, form_names, valid_forms, forms[form])

    def _parse_own_forms(self, forms: NodeMapping) -> dict[str, Rewrite]:
        rewrites = {}
        for name, node in forms.items():
            with self.errors.catch_errors():
                if name != "like":
                    rewrites[name] = self._parse_form(node)
        return rewrites

    def _parse_form(self, node: ConfigNode) -> Rewrite:
        """Return the first alternative in `node`, which links to the others."""
        result = None
        for item in reversed(node.read_list()):
            rewrite = self._parse_alternative(item)
            if result and not rewrite.tests:
                raise item.build_error("only the last alternative of a form can omit 'if'.")
            result = rewrite._replace(otherwise=result)
        if result is None:
            raise node.build_error("a form needs at least one alternative.")
        return result

    def _parse_alternative(self, node: ConfigNode) -> Rewrite:
        if not isinstance(node.value, dict):
            return self.conditions.parse_rewrite(node)
        fields = node.read_mapping()
        # With any other value, "if" is a regular expression.
        has_tests = "if" in fields and isinstance(fields["if"].value, dict)
        test_nodes = fields.pop("if").read_mapping() if has_tests else {}
        tests = tuple(self._parse_test(name, child) for name, child in test_nodes.items())
        argument_nodes = fields.pop("with").read_mapping() if "with" in fields else {}
        arguments = {name: self._parse_argument(name, n) for name, n in argument_nodes.items()}
        feature_arguments = [item for item in arguments.values() if not isinstance(item, str)]
        features = [name for name, _ in tests]
        features += [item.source for item in feature_arguments if not item.is_path()]

        def resolve_reference(match: re.Match[str]) -> str:
            features.append(self._resolve_feature(match[1], node))
            return "{{" + features[-1] + "}}"

        rewrite = self.conditions.parse_rewrite_fields(fields, node)
        rules = tuple(
            RewriteRule(pattern, re.sub(FEATURE_REFERENCE, resolve_reference, replacement))
            for pattern, replacement in rewrite.rules
        )
        return rewrite._replace(
            rules=rules,
            arguments=tuple((k, value) for k, value in arguments.items() if isinstance(value, str)),
            base=rewrite.base and self.table.resolve_name(rewrite.base, node.position.file),
            tests=tests,
            feature_arguments=tuple(feature_arguments),
            features=tuple(dict.fromkeys(features)),
        )

    def _resolve_feature(self, name: str, node: ConfigNode) -> str:
        feature = self.table.resolve_name(name, node.position.file)
        if feature not in self.table.features:
            raise node.build_name_error("entry feature", name, self.table.features)
        if isinstance(self.table.features[feature], dict):
            raise node.build_error(f"a form cannot read '{name}', which has nested features.")
        return feature

    def _parse_test(self, name: str, node: ConfigNode) -> tuple[str, tuple[str, ...]]:
        feature = self._resolve_feature(name, node)
        if allowed := get_entry_values(self.table, feature, node):
            return feature, tuple(node.read_choices(f"{name} value", (*allowed, "given", "none")))
        return feature, tuple(node.read_strings())

    def _parse_argument(self, name: str, node: ConfigNode) -> str | FeatureArgument:
        """Return the constant in `node`, or the feature that it refers to."""
        values: dict[str, str] = {}
        if has_map := isinstance(node.value, dict):
            fields = node.read_mapping(("value", "map"), required=("value", "map"))
            values = {key: item.read_string() for key, item in fields["map"].read_mapping().items()}
            node = fields["value"]
        source = node.read_string()
        if match := re.fullmatch(FEATURE_REFERENCE, source):
            source = self._resolve_feature(match[1], node)
        elif _PATH.fullmatch(source):
            self.argument_paths.setdefault(source, node)
        elif has_map:
            raise node.build_error(f"expected a <path> or a {{{{feature}}}}, not '{source}'.")
        else:
            return source
        return FeatureArgument(name, source, tuple(values.items()))


def _get_paradigm_ancestors(paradigm: str, paradigms: dict[str, NodeMapping]) -> list[str]:
    """Return `paradigm` and those it inherits from through `like`, nearest first."""
    ancestors = [paradigm]
    while ancestors[-1] != REGULAR:
        node = paradigms[ancestors[-1]].get("like")
        parent = node.read_choice("paradigm", paradigms) if node else REGULAR
        if node and parent in ancestors:
            raise node.build_error(f"the paradigm '{parent}' inherits from itself through 'like'.")
        ancestors.append(parent)
    return ancestors


def _validate_base_forms(
    chain: list[str],
    paradigm: dict[str, Rewrite],
    form_names: set[str],
    valid_forms: set[str],
    node: ConfigNode,
) -> None:
    """Validate the bases of the last form of `chain`, and add that form to `valid_forms`."""
    form = chain[-1]
    for rewrite in paradigm[form].list_alternatives() if form in paradigm else ():
        if rewrite.base in chain:
            raise node.build_error(f"the form '{rewrite.base}' is derived from itself.")
        if rewrite.base and rewrite.base not in valid_forms:
            if rewrite.base not in form_names:
                raise node.build_name_error("form", rewrite.base, form_names)
            _validate_base_forms([*chain, rewrite.base], paradigm, form_names, valid_forms, node)
    valid_forms.add(form)
