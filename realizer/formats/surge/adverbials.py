"""Predicate modifiers and circumstances, in the positions that SURGE gives them."""

from collections.abc import Iterator
from itertools import count, takewhile
from typing import NamedTuple

from realizer.common.plans import PlanMapping
from realizer.formats.descriptions import Description
from realizer.formats.surge.conversion import Context, Conversion, read_category
from realizer.formats.surge.roles import Roles
from realizer.formats.surge.vocabulary import (
    TABLES,
    compact_features,
    ensure_list,
    is_subtype,
    match_table,
    read_flag,
    translate_features,
)


class Adverbial(NamedTuple):
    """The description `source` in `role`, with the `defaults` of its row in the vocabulary."""

    role: str
    source: Description
    defaults: PlanMapping


def add_adverbials(
    conversion: Conversion, source: Description, context: Context, roles: Roles, plan: PlanMapping
) -> None:
    """Add the adverbials of `source` to `plan`, after the circumstantial ones among `roles`."""
    numbered = takewhile(bool, (source[f"end-adverbial-{number}"] for number in count(1)))
    modifiers = [
        *_iterate_adverbials(conversion, source, "pred-modif"),
        *(Adverbial("adjunct", filler, {}) for filler in numbered),
    ]
    can_front = plan.get("form", "finite") == "finite" and context.antecedent is None
    front, end = _assign_positions(conversion, source, can_front, bool(modifiers))
    participants = [
        Adverbial(role, filler, {"bare": role != "accompaniment"})
        for role, filler in roles.items()
        if role in TABLES["order"]
    ]
    final_adverbials = [
        adverbial
        for adverbial in participants + modifiers + end
        if conversion.is_overt(adverbial.source)
    ]
    for adverbial in front + [
        adverbial for adverbial in final_adverbials if adverbial.source in conversion.scopes
    ]:
        if adverbial.role in plan:
            raise adverbial.source.build_error(
                f"only one '{adverbial.role}' can be fronted or questioned."
            )
        plan[adverbial.role] = _convert_adverbial(conversion, adverbial, context)
    plan.update(compact_features(front=[adverbial.role for adverbial in reversed(front)]))
    _add_final_adverbials(
        conversion,
        [adverbial for adverbial in final_adverbials if adverbial.source not in conversion.scopes],
        context,
        plan,
    )


def _iterate_adverbials(
    conversion: Conversion, source: Description, group: str
) -> Iterator[Adverbial]:
    for name, defaults in TABLES[group].items():
        if conversion.is_overt(filler := source[group][name]):
            role = "frequency" if read_flag(filler, "habitual") else defaults.get("role", name)
            yield Adverbial(role, filler, defaults)


def _assign_positions(
    conversion: Conversion, source: Description, can_front: bool, end_is_taken: bool
) -> tuple[list[Adverbial], list[Adverbial]]:
    """Return the fronted and the final circumstances of `source`.

    The default position is the end if it is free, then the front if it is free, then the end.
    """
    circumstances = list(_iterate_adverbials(conversion, source, "circum"))
    front: list[Adverbial] = []
    end: list[Adverbial] = []
    headers: list[Adverbial] = []
    front_is_taken = not can_front or any(
        adverbial.source.read_symbol("position") == "front" for adverbial in circumstances
    )
    for adverbial in circumstances:
        position = (
            adverbial.source.read_symbol("position")
            or can_front
            and adverbial.defaults.get("position")
        )
        if adverbial.source in conversion.scopes:
            position = "end"
        elif not position:
            position = "front" if (end_is_taken or end) and not (front_is_taken or front) else "end"
        {"front": front, "header": headers}.get(position, end).append(adverbial)
    return front + headers, end


def _add_final_adverbials(
    conversion: Conversion, final_adverbials: list[Adverbial], context: Context, plan: PlanMapping
) -> None:
    adjuncts = ensure_list(plan.pop("adjunct", None))
    remaining_roles: list[str] = TABLES["order"]
    for adverbial in final_adverbials:
        phrase = _convert_adverbial(conversion, adverbial, context)
        phrase.update(compact_features(comma=adverbial.defaults.get("comma")))
        if adverbial.role in remaining_roles and adverbial.role not in plan and not adjuncts:
            plan[adverbial.role] = phrase
            remaining_roles = remaining_roles[remaining_roles.index(adverbial.role) :]
        else:
            adjuncts.append(convert_to_adjunct(adverbial.role, phrase))
    plan.update(compact_features(adjunct=adjuncts))


def convert_to_adjunct(role: str, phrase: PlanMapping) -> PlanMapping:
    """Return `phrase` as an adjunct that is marked as `role`."""
    return phrase if role == "adjunct" else phrase | {"as": role}


def _convert_adverbial(
    conversion: Conversion, adverbial: Adverbial, context: Context
) -> PlanMapping:
    role, source, defaults = adverbial
    category = defaults.get("cat", "np")
    mood = defaults.get("mood", "present-participle" if "controlled" in source.node else None)
    antecedent = context.antecedent if source in conversion.scopes else None
    phrase_context = Context(
        "np" if category == "pp" else category, mood, role, antecedent=antecedent
    )
    plan = conversion.convert_phrase(source, phrase_context)
    is_bare = (
        defaults.get("bare", role in TABLES["bare"]) or source.read_symbol("position") == "header"
    )
    if (
        is_bare
        and is_subtype(read_category(source, phrase_context), "np")
        and category != "pp"
        and source not in conversion.scopes
    ):
        plan.setdefault("preposition", "none")
    if "noun" in plan and not plan.keys() & {"definite", "possessor", "count", "number"}:
        plan.update(defaults.get("np", {}) | plan)
    marker = defaults.get("prep") or defaults.get("binder", {}).get(plan.get("form"))
    plan.update(
        compact_features(preposition=marker)
        | match_table("adverbial", source)
        | translate_features(source, "position")
        | plan
    )
    return plan
