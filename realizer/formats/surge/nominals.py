"""Noun phrases: nouns, names and pronouns, with measures, compounds and partitives."""

from realizer.common.plans import PlanMapping
from realizer.formats.descriptions import Description
from realizer.formats.surge.conversion import Context, Conversion, read_category
from realizer.formats.surge.phrases import convert_number
from realizer.formats.surge.roles import is_embedded_question
from realizer.formats.surge.vocabulary import (
    TABLES,
    compact_features,
    ensure_list,
    has_gap,
    is_subtype,
    match_table,
    read_feature_word,
    read_flag,
    read_word,
    require_word,
    translate_features,
)

_CLASSIFIER_CONTEXT = Context("noun", role="classifier")


def convert_noun_phrase(
    conversion: Conversion, source: Description, context: Context
) -> PlanMapping:
    """Return the plan for the noun phrase `source` in `context`."""
    category = read_category(source, context)
    if is_subtype(category, "pronoun") and is_embedded_question(source):
        return conversion.convert_phrase(source["qualifier"], Context("clause", role=context.role))
    plan = _convert_head(conversion, source, category)
    # Modifiers surround coordinated nouns: "my old friend and advisor from school".
    nouns = next((plan[kind] for kind in TABLES["conjunction"].values() if kind in plan), [plan])
    first, last = nouns[0], nouns[-1]
    if len(nouns) > 1:
        plan["one_determiner"] = True
    _add_premodifiers(conversion, source, first)
    if context.role not in ("classifier", "head") or "cardinal" in source:
        _add_determiners(conversion, source, category, first)
    elif "noun" in first:
        first.update(translate_features(source, "number"))
    if context.role == "classifier" and "ordinal" in first:
        first["hyphenate"] = False
    if "qualifier" in source:
        qualifier_context = Context("pp", role="qualifier", antecedent=source)
        qualifiers = ensure_list(last.get("qualifier")) + conversion.convert_modifiers(
            source["qualifier"], qualifier_context
        )
        last.update(compact_features(qualifier=qualifiers))
        last.update(_select_features(conversion.get_entity_features(source), "human", "gender"))
    return plan


def _select_features(plan: PlanMapping, *names: str) -> PlanMapping:
    return {name: plan[name] for name in names if name in plan}


def _convert_head(conversion: Conversion, source: Description, category: str) -> PlanMapping:
    head = source["head"]
    if category == "person-name":
        return _convert_person_name(conversion, source)
    if category == "team-name":
        return _convert_team_name(source)
    if read_flag(head, "gap"):
        conversion.omitted.add(head)
        return {}
    if "complex" in head or head.read_symbol("cat") not in (None, "noun"):
        return conversion.convert_phrase(head, Context("noun", role="head"))
    if is_subtype(category, "pronoun"):
        return _convert_pronoun(conversion, source)
    if read_word(source) is None and "cardinal" in source:
        return {}
    # A name is never inflected, so "the Raiders" is a noun with a capital.
    is_name = is_subtype(category, "proper") and not translate_features(source, "number")
    return {"name" if is_name else "noun": require_word(source)}


def _convert_pronoun(conversion: Conversion, source: Description) -> PlanMapping:
    if (word := read_word(source)) is not None:
        return {"pronoun": word}
    if plan := match_table("pronoun", source):
        return plan | translate_features(source, "number")
    plan = conversion.get_entity_features(source)
    if plan.pop("human", False) and not plan.keys() & {"person", "number"}:
        plan.setdefault("gender", TABLES["animate-gender"])
    return {"pronoun": "personal", **plan, **translate_features(source, "case")}


def _convert_person_name(conversion: Conversion, source: Description) -> PlanMapping:
    parts = {
        part: read_word(source[name])
        for name, part in TABLES["name-parts"].items()
        if conversion.is_overt(source[name])
    }
    return compact_features(
        **parts,
        title=conversion.convert_modifiers(source["title"], _CLASSIFIER_CONTEXT),
        **match_table("dynasty", source["dynasty"]),
        generation=source["dynasty"].read_value("value"),
    )


def _convert_team_name(source: Description) -> PlanMapping:
    home, franchise = read_word(source["home"]), read_word(source["franchise"])
    if franchise is None:
        return {"name": require_word(source["home"])}
    return {"noun": franchise, "number": "plural"} | compact_features(
        classifier=home and {"name": home}
    )


def _add_premodifiers(conversion: Conversion, source: Description, plan: PlanMapping) -> None:
    describers = conversion.convert_modifiers(source["describer"], Context("ap", role="describer"))
    classifiers = conversion.convert_modifiers(source["classifier"], _CLASSIFIER_CONTEXT)
    modifiers = {"describer": describers, "classifier": classifiers}
    if "count" in plan or "ordinal" in plan:
        modifiers = {"appraisal": describers + classifiers}  # "a season high 27 points"
    for name, phrases in modifiers.items():
        plan.update(compact_features(**{name: phrases + ensure_list(plan.get(name))}))


def _add_determiners(
    conversion: Conversion, source: Description, category: str, plan: PlanMapping
) -> None:
    possessor = conversion.convert_modifiers(source["possessor"], Context(role="possessor"))
    plan.update(compact_features(possessor=possessor), **_convert_numbers(conversion, source))
    if "pronoun" not in plan:
        plan.update(
            translate_features(source, "countable", "definite"), **match_table("determiner", source)
        )
        if "count" not in plan:
            plan.update(_select_features(conversion.get_entity_features(source), "number"))
    quantity = match_table("quantifier", source)
    if "determiner" in quantity and plan.keys() & {"determiner", "possessor", "pronoun"}:
        quantity = {"quantifier": quantity["determiner"]}  # "some of my ships"
    plan.update(quantity)
    questioned = possessor[0] if possessor and "pronoun" not in possessor[0] else plan
    questioned.update(match_table("interrogative", source))
    if "quantifier" in plan or "fraction" in plan:
        plan.update(translate_features(source, "partitive"))
    if "determiner" in source.node:
        word = "none" if has_gap(source, "determiner") else read_feature_word(source, "determiner")
        plan.update(compact_features(determiner=word))
    _apply_article_defaults(plan, category)


def _apply_article_defaults(plan: PlanMapping, category: str) -> None:
    """Set SURGE's default article in `plan` where it differs from the grammar's default."""
    if "pronoun" in plan:
        return
    if plan.keys() & {"determiner", "possessor"}:
        if plan.get("determiner") == "none" and "possessor" in plan:
            del plan["determiner"]
        plan.pop("definite", None)
    elif category in ("noun", "noun-compound"):
        plan["determiner"] = "none"
    elif is_subtype(category, "proper") or "noun" not in plan and "count" not in plan:
        if plan.keys() & {"describer", "classifier"} or plan.keys() >= {"noun", "quantifier"}:
            plan.setdefault("definite", True)
        elif plan.get("definite") and category != "proper":
            del plan["definite"]
    elif plan.get("countable") is False:
        plan.setdefault("definite", False)
    elif plan.keys() & {"count", "quantifier"}:
        plan.setdefault("definite", plan.get("quantifier") not in TABLES["indefinite"])
    elif plan.get("definite") is False and "number" not in plan:
        plan["countable"] = True


def _convert_numbers(conversion: Conversion, source: Description) -> PlanMapping:
    plan = compact_features(
        count=convert_number(conversion, source, "cardinal"),
        multiplier=convert_number(conversion, source, "multiplier"),
    )
    status = read_feature_word(source, "status")
    words = [TABLES["status"].get(status, status)]
    if (
        source.peek_description("ordinal")
        and (rank := source["ordinal"].read_symbol("value")) in TABLES["ordinal"]
    ):
        words.append(TABLES["ordinal"][rank])
    else:
        plan |= compact_features(ordinal=convert_number(conversion, source, "ordinal"))
    plan |= compact_features(postdeterminer=" ".join(filter(None, words)) or None)
    if source_fraction := source["fraction"]:
        fraction = {
            "numerator": source_fraction.read_value("num"),
            "denominator": source_fraction.read_value("den"),
        }
        plan["fraction"] = fraction | translate_features(source_fraction, "digit")
    return plan


def convert_measure(conversion: Conversion, source: Description, context: Context) -> PlanMapping:
    """Return the plan for `source`, a quantity with a unit, in `context`."""
    unit, quantity = source["unit"], source["quantity"]
    plan = (
        conversion.convert_phrase(unit, Context("noun", role="head"))
        if conversion.is_overt(unit)
        else {}
    )
    if not is_subtype(quantity.read_symbol("cat"), "ordinal"):
        plan["count"] = convert_number(conversion, source, "quantity")
        source.read_symbol("number")  # Marks it as read. The count determines the number.
        return plan | ({"hyphenate": False} if context.role in ("classifier", "describer") else {})
    plan["ordinal"] = convert_number(conversion, source, "quantity")
    plan |= compact_features(
        describer=conversion.convert_modifiers(
            quantity["complement"], Context("ap", role="describer")
        )
    )
    if context.role == "classifier":
        plan["hyphenate"] = False
    return plan | ({} if context.role in ("classifier", "head") else {"determiner": "none"})


def convert_partitive(conversion: Conversion, source: Description, context: Context) -> PlanMapping:
    """Return the plan for `source`, which has a `part` and a `part-of`."""
    whole = conversion.convert_phrase(source["part-of"], Context(role="qualifier"))
    if is_subtype(read_category(source["part"], Context()), "cardinal"):
        kind = "ordinal" if is_subtype(source["part"].read_symbol("cat"), "ordinal") else "count"
        plan = {kind: convert_number(conversion, source, "part")}
        if "noun" in whole and not whole.keys() & {"count", "countable"}:
            whole["number"] = "plural"
    else:
        plan = conversion.convert_phrase(source["part"], Context(role="part"))
    whole.update(compact_features(preposition=read_feature_word(source, "prep")))
    qualifiers = [*ensure_list(plan.get("qualifier")), whole]
    return plan | match_table("quantifier", source) | compact_features(qualifier=qualifiers)
