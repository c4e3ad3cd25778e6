"""Conjunctions, appositions, plain lists and discourse segments."""

from itertools import product

from realizer.common.plans import PlanMapping
from realizer.errors import format_truncated_repr
from realizer.formats.descriptions import Description
from realizer.formats.surge import adverbials
from realizer.formats.surge.conversion import (
    Context,
    Conversion,
    get_entity_key,
    read_category,
    read_members,
)
from realizer.formats.surge.roles import assign_roles
from realizer.formats.surge.vocabulary import (
    TABLES,
    compact_features,
    ensure_list,
    is_subtype,
    read_feature_word,
    read_flag,
    require_word,
    translate_value,
)

_MEMBER_CATEGORIES = ("np", "ap", "adv", "clause", "pp")


def convert_complex_phrase(
    conversion: Conversion, source: Description, context: Context
) -> PlanMapping:
    """Return the plan for the conjunction or apposition `source` in `context`."""
    kind = source.read_symbol("complex")
    if kind not in ("conjunction", "apposition"):
        raise source.build_error(
            f"'complex' is 'conjunction' or 'apposition', and not {format_truncated_repr(kind)}."
        )
    context = context._replace(category=read_category(source, context))
    plans = _convert_members(conversion, source, context)
    if kind == "apposition":
        plan = _build_apposition(source, plans)
    else:
        word = read_feature_word(source, "conjunction") or next(iter(TABLES["conjunction"]))
        plan = {translate_value("conjunction", word.lower(), source): plans}
    if any("verb" in member for member in plans):
        _join_clauses(conversion, source, context, plans, plan)
    return plan


def _convert_members(
    conversion: Conversion, source: Description, context: Context
) -> list[PlanMapping]:
    members = list(filter(None, read_members(source)))
    inherited = [(source["common"], name) for name in source["common"]]
    inherited += [(source, name) for name in TABLES["inherited"] if name in source]
    for member, (parent, name) in product(members, inherited):
        member.node.setdefault(name, parent.read_value(name))
    if not (overt_members := list(filter(conversion.is_overt, members))):
        raise source.build_error("a complex phrase needs its members, as a list under 'distinct'.")
    kinds = {
        kind
        for part in (source, *overt_members)
        for kind in _MEMBER_CATEGORIES
        if is_subtype(part.read_symbol("cat"), kind)
    }
    if len(kinds) > 1:
        names = " and ".join(sorted(kinds))
        raise source.build_error(f"the members must be of one category, not {names}.")
    return [conversion.convert_phrase(member, context) for member in overt_members]


def _build_apposition(source: Description, plans: list[PlanMapping]) -> PlanMapping:
    first, *rest = plans
    for plan in rest:
        plan["comma"] = not read_flag(source, "restrictive")
    is_nominal = first.keys() & {"noun", "name", "pronoun", "given_name"}
    if len(rest) == 1 and is_nominal and not first.keys() & {"apposition", "preposition"}:
        return first | {"apposition": rest[0]}
    return {"sequence": plans}


def _join_clauses(
    conversion: Conversion,
    source: Description,
    context: Context,
    plans: list[PlanMapping],
    plan: PlanMapping,
) -> None:
    if source.read_symbol("verbal-ellipsis") != "no" and context.role is None:
        plan["gapping"] = True
    if source.read_symbol("subject-ellipsis") != "no":
        _label_subjects(conversion, read_members(source))
    adverbials.add_adverbials(conversion, source, context, {}, plan)
    for member in plans:
        for role in [role for role in TABLES["order"] if role in plan and role in member]:
            adjunct = adverbials.convert_to_adjunct(role, member.pop(role))
            member["adjunct"] = [adjunct, *ensure_list(member.get("adjunct"))]


def _label_subjects(conversion: Conversion, clauses: list[Description]) -> None:
    """Give coreferent subjects of adjacent `clauses` one `id`, so that the second is elided."""
    previous: tuple[object, PlanMapping] = (None, {})
    for clause in clauses:
        plan = conversion.plans.get(clause, {})
        role = "patient" if "voice" in plan else "agent"
        subject = assign_roles(clause, plan["verb"]).get(role) if "verb" in plan else None
        if subject and role in plan and get_entity_key(subject) == previous[0]:
            plan[role]["id"] = previous[1].setdefault("id", f"#{len(conversion.positions)}")
        previous = (get_entity_key(subject), plan[role]) if subject and role in plan else (None, {})


def convert_list(conversion: Conversion, source: Description, context: Context) -> PlanMapping:
    """Return the plan for the list `source`, whose members share `context`."""
    return {
        "sequence": [conversion.convert_phrase(member, context) for member in read_members(source)]
    }


def convert_discourse_segment(
    conversion: Conversion, source: Description, context: Context
) -> PlanMapping:
    """Return the plan for `source`, two clauses in `context` that a connective joins."""
    first, second = (
        conversion.convert_phrase(source[name], context) for name in ("subordinate", "directive")
    )
    connective = {"adverb": require_word(source["connective"]), "comma": False}
    second |= compact_features(connective=[connective, *ensure_list(second.get("connective"))])
    return {"sequence": [{"punctuation": ","} | first, second]}
