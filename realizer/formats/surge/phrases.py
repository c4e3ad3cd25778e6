"""Prepositional, adjective and adverb phrases, numbers, and phrases with a fixed formula."""

from realizer.common.plans import Plan, PlanMapping
from realizer.formats.descriptions import Description
from realizer.formats.surge.conversion import Context, Conversion, read_category
from realizer.formats.surge.vocabulary import (
    TABLES,
    compact_features,
    ensure_list,
    is_subtype,
    match_table,
    read_feature_word,
    read_word,
    require_word,
    translate_features,
)


def convert_prepositional_phrase(
    conversion: Conversion, source: Description, context: Context
) -> PlanMapping:
    """Return the plan for the prepositional phrase `source`."""
    if not source["np"]:
        raise source.build_error("a pp needs an 'np'.")
    conversion.preposition_objects.add(source["np"])
    plan = conversion.convert_phrase(source["np"], Context("np", "present-participle", "np"))
    if "preposition" in plan and "prep" in source:
        plan = {"sequence": [plan]}
    limiter = read_word(source["prep"]["adverb"]) if source.peek_description("prep") else None
    plan.update(compact_features(preposition=read_feature_word(source, "prep"), limiter=limiter))
    return plan


def convert_gradable_phrase(
    conversion: Conversion, source: Description, context: Context
) -> PlanMapping:
    """Return the plan for the adjective or adverb phrase `source` in `context`."""
    category = read_category(source, context)
    head = "adverb" if is_subtype(category, "adv") else "adjective"
    if category == "verb":
        head = match_table("participle", source)["head"]
    plan = {
        head: require_word(source),
        **match_table("degree", source),
        **translate_features(source, "inflected"),
    }
    if head == "adverb" and context.role == "location":
        plan["preposition"] = "none"  # SURGE adds none to an adverb
    modifiers = conversion.convert_modifiers(source["modifier"], Context("adv", role="modifier"))
    modifiers += conversion.convert_modifiers(
        source["classifier"], Context("noun", role="classifier")
    )
    qualifier_context = Context("pp", role="qualifier")
    qualifiers = conversion.convert_modifiers(
        source["qualifier"], qualifier_context
    ) + conversion.convert_modifiers(source["compl"], qualifier_context)
    standards = conversion.convert_modifiers(source["comparison"], qualifier_context)
    if plan.get("degree") == "superlative":
        qualifiers, standards = standards + qualifiers, []
    return plan | compact_features(modifier=modifiers, than=standards, qualifier=qualifiers)


def convert_numeral(conversion: Conversion, source: Description, context: Context) -> PlanMapping:
    """Return the plan for the cardinal or ordinal `source` in `context`."""
    if "numeral" in source:
        plan = conversion.convert_phrase(source["numeral"], Context("cardinal", role="quantity"))
    elif type(value := source.read_value("value")) in (str, dict, type(None)):
        plan = {"text": value if type(value) is str else require_word(source)}
    else:
        plan = {"value": value} | ({"digits": False} if value == TABLES["largest-in-words"] else {})
    words = [
        read_feature_word(source, "adverb"),
        read_feature_word(source, "pre-comp") or match_table("numeral", source).get("adverb"),
    ]
    modifiers = [{"adverb": word} for word in words if word] + ensure_list(
        plan.pop("modifier", None)
    )
    plan = plan | translate_features(source, "digit") | compact_features(modifier=modifiers)
    is_ordinal = (
        is_subtype(read_category(source, context), "ordinal") and context.role != "quantity"
    )
    return {"ordinal": plan, "determiner": "none"} if is_ordinal else plan


def convert_number(conversion: Conversion, source: Description, name: str) -> Plan:
    """Return the count or ordinal at `name` in `source`, as a bare number if possible."""
    if not source.peek_description(name):
        return source.read_value(name) if name in source else None
    plan = conversion.convert_phrase(source[name], Context("cardinal", role="quantity"))
    return plan["value"] if list(plan) == ["value"] else plan


def convert_formula(conversion: Conversion, source: Description, context: Context) -> PlanMapping:
    """Return the plan for the date, score or address `source` in `context`."""
    plan: PlanMapping = {}
    for name, part in TABLES["formulas"][read_category(source, context)].items():
        if source.peek_description(name) and is_subtype(source[name].read_symbol("cat"), "proper"):
            plan[part] = conversion.convert_phrase(source[name], Context(role=part))
        elif source.peek_description(name) and "value" in source[name]:
            plan[part] = source[name].read_value("value")
        elif name in source:
            plan[part] = read_feature_word(source, name)
    return plan


def convert_scope(conversion: Conversion, source: Description, context: Context) -> PlanMapping:
    """Return the question word or relative pronoun that replaces `source` in `context`."""
    conversion.omitted.add(source)
    plan = dict(conversion.scopes[source] or {})
    if context.antecedent is None and source.read_symbol("question-embedded") == "no":
        return plan
    return plan | compact_features(preposition=read_feature_word(source, "prep"))
