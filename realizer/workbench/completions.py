"""A grammar's plan vocabulary as JSON data, from which an editor completes names and values."""

from realizer.api import Grammar
from realizer.common.documents import Data
from realizer.grammar.compiled import PLAN, Feature
from realizer.plans.vocabulary import CategorySchema, Vocabulary
from realizer.testing.inspection import inspect_grammar
from realizer.testing.phrase_generation import list_role_features


def describe_vocabulary(grammar: Grammar) -> dict[str, Data]:
    """Return the `root` role, the categories of each of the `roles`, and the `categories`.

    A category has a `label`, `heads`, and `features` by name. A feature has a `kind` and a `doc`,
    and either the `role` of its phrases or its known `values`.

    Raises:
        RealizerError: `grammar` is missing or invalid.
    """
    vocabulary = inspect_grammar(grammar).vocabulary
    roles = vocabulary.roles
    return {
        "root": PLAN,
        "roles": {name: [category.name for category in roles[name].categories] for name in roles},
        "categories": {
            category.name: {
                "label": category.label,
                "heads": category.heads,
                "features": {
                    name: _describe_feature(feature, category, vocabulary)
                    for name, feature in category.features.items()
                },
            }
            for category in dict.fromkeys(c for role in roles.values() for c in role.categories)
        },
    }


def _describe_feature(
    feature: Feature, category: CategorySchema, vocabulary: Vocabulary
) -> dict[str, Data]:
    description = {"kind": feature.kind, "doc": feature.doc}
    if feature.kind == "phrase":
        return description | {"role": feature.of}
    if feature.kind == "word":
        table = vocabulary.lexicon.classes[feature.of].table
        values = sorted(table.entries) if table.closed else []
    elif feature.kind == "path":
        values = [role.name for role in list_role_features(category)]
    else:
        values = list(dict.fromkeys(category.atoms.get(feature.name, {}).values()))
    return description | {"values": values}
