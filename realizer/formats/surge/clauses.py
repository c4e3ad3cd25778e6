"""Clauses: the verb group, voice, control, questions and relatives."""

from copy import deepcopy

from realizer.common.plans import Plan, PlanMapping
from realizer.formats.descriptions import Description
from realizer.formats.surge import adverbials
from realizer.formats.surge.conversion import Context, Conversion, get_entity_key
from realizer.formats.surge.roles import OBJECT_ROLES, Roles, assign_roles, is_clause
from realizer.formats.surge.vocabulary import (
    TABLES,
    compact_features,
    ensure_list,
    has_gap,
    match_table,
    read_feature_word,
    read_flag,
    read_word,
    translate_features,
    translate_value,
)


def convert_clause(conversion: Conversion, source: Description, context: Context) -> PlanMapping:
    """Return the plan for the clause `source` in `context`."""
    plan = _convert_verb_group(conversion, source)
    plan |= translate_value(
        "mood", source.read_symbol("mood") or context.mood or "declarative", source
    )
    scope = _register_scope(conversion, source, context)
    roles = assign_roles(source, plan["verb"])
    if (
        scope
        and scope == source["partic"]["attribute"]
        and not context.antecedent
        and "cat" not in scope
    ):
        roles["manner"] = roles.pop("attribute")  # "How is she?"
    _choose_voice(conversion, source, context, roles, plan)
    plan |= _convert_participants(conversion, source, context, roles, plan)
    adverbials.add_adverbials(conversion, source, context, roles, plan)
    plan |= _convert_connectives(conversion, source)
    if scope:
        plan |= _convert_extraction(conversion, source, context, scope, plan)
    if context.role is None and (binder := TABLES["binder"].get(source.read_symbol("mood"))):
        plan.setdefault("preposition", binder)
    if plan.get("form") in ("infinitive", "gerund"):
        plan.pop("tense", None)  # SURGE ignores it, but a plan would realize a perfect.
    if plan.get("form") == "finite" and (context.role is None or scope):
        del plan["form"]
    return plan


def _get_feature_owner(source: Description, name: str) -> Description:
    """Return the clause `source` if it has the verb group feature `name`, or else its process."""
    return source if name in source else source["process"]


def _convert_verb_group(conversion: Conversion, source: Description) -> PlanMapping:
    process = source["process"]
    plan = compact_features(verb=read_word(process)) or match_table("verb", process)
    if not plan:
        raise process.build_error("a clause needs a 'process' with a 'lex'.")
    for name in ("tense", "polarity", "insistence"):
        plan |= translate_features(_get_feature_owner(source, name), name)
    for name in ("epistemic-modality", "deontic-modality"):
        if modality := read_feature_word(_get_feature_owner(source, name), name):
            plan |= TABLES[name].get(modality.lower(), {"modal": modality})
    if particle := read_feature_word(process, "particle"):
        plan |= {"particle": particle, "particle_shift": True}
    plan |= deepcopy(TABLES["process-features"].get(process.read_symbol("type"), {}))
    adverbs = conversion.convert_modifiers(
        _get_feature_owner(source, "adverb")["adverb"], Context("adv", role="modifier")
    )
    return plan | compact_features(modifier=adverbs)


def _register_scope(
    conversion: Conversion, source: Description, context: Context
) -> Description | None:
    """Register and return the scope of `source`, which may be in an embedded clause, or None."""
    if not (scope := source["scope"]):
        return None
    replacement: PlanMapping | None = None
    if source.read_symbol("mood") == "possessive-relative":
        conversion.omitted.add(scope["possessor"])
    elif context.antecedent is not None:
        replacement = {}
    elif not (read_flag(scope, "interrogative") and read_word(scope)):  # "Which car" is kept.
        replacement = {"human": conversion.get_entity_features(scope).get("human", False)}
        replacement |= match_table("question", scope)
        if scope == source["partic"]["identifier"] and not replacement["human"]:
            replacement |= TABLES["identifier-question"]
    conversion.scopes[scope] = replacement
    return scope


def _choose_voice(
    conversion: Conversion, source: Description, context: Context, roles: Roles, plan: PlanMapping
) -> None:
    """Set the voice in `plan`, and remove the implicit participants from `roles`."""
    process = source["process"]
    if plan["verb"] != TABLES["copula"]:
        plan.update(translate_features(process, "voice"))
    has_subject = plan.pop("subject", True)
    objects = [role for role in OBJECT_ROLES if role in roles and "existential" not in plan]
    controlled = _find_controlled_filler(source, context, roles) if "form" in plan else None
    is_finite = plan.get("form") in ("finite", "subjunctive")
    promoted = (source["focus"], None if is_finite else controlled)
    chosen = next((role for role in objects if roles[role] in promoted), None)
    if (
        read_flag(_get_feature_owner(source, "agentless"), "agentless")
        and objects
        and "agent" in roles
    ):
        conversion.omitted.add(roles.pop("agent"))
        plan["voice"] = "passive"
    if process.read_symbol("agentive") == "no" and "agent" not in roles:
        plan.setdefault("voice", "middle")
    elif (
        chosen or objects and is_finite and not conversion.is_overt(roles.get("agent", source[""]))
    ):
        plan["voice"] = "passive"
    subject = "agent"
    if objects and "voice" in plan:
        subject = chosen or objects[0 if _has_dative_shift(source) else -1]
    if "recipient" in roles:
        plan["dative_shift"] = (
            subject == "recipient" or subject == "agent" and _has_dative_shift(source)
        )
        plan.update({"agent_first": True} if subject == "theme" and "agent" in roles else {})
    for role, filler in list(roles.items()):
        is_implicit = filler == controlled or role == subject and not has_subject
        if is_implicit and filler not in conversion.scopes:
            conversion.omitted.add(roles.pop(role))


def _find_controlled_filler(
    source: Description, context: Context, roles: Roles
) -> Description | None:
    if source["controlled"] and source["controlled"] == source["oblique"]["1"]:
        is_middle = not roles.get("agent") and source["process"].read_symbol("agentive") == "no"
        return roles.get("patient" if is_middle else "agent")
    if source["controlled"] in roles.values():
        return source["controlled"]
    pointers = [source["synt-roles"]["subject"], source["oblique"]["1"], source["controlled"]]
    if any(pointers) and context.controller:
        pointers.append(context.controller)
    entities = [get_entity_key(pointer) for pointer in pointers if pointer]
    return next((filler for filler in roles.values() if get_entity_key(filler) in entities), None)


def _has_dative_shift(source: Description) -> bool:
    move = _get_feature_owner(source, "dative-move").read_symbol("dative-move")
    return (
        move == "yes"
        or move is None
        and not source["scope"]
        and bool(match_table("dative", source["process"]))
    )


def _convert_participants(
    conversion: Conversion, source: Description, context: Context, roles: Roles, plan: PlanMapping
) -> PlanMapping:
    process, filled = source["process"], {}
    controller = roles.get("recipient") or roles.get("patient")
    for role, filler in roles.items():
        if role in TABLES["order"] or not conversion.is_overt(filler):
            continue
        mood = process.read_symbol("subject-clause" if role == "agent" else "object-clause")
        category = "ap" if role == "attribute" and filler == source["partic"]["attribute"] else "np"
        antecedent = context.antecedent if filler in conversion.scopes else None
        phrase = conversion.convert_phrase(
            filler, Context(category, mood, role, controller, antecedent)
        )
        if (
            role in OBJECT_ROLES
            and phrase.get("pronoun") == "personal"
            and "agent" in roles
            and get_entity_key(filler) == get_entity_key(roles["agent"])
        ):
            phrase["case"] = "reflexive"
        # In a plan, only `content` allows extraction, and only `patient` can become the subject.
        if role in OBJECT_ROLES and is_clause(filler) and plan.get("voice") is None:
            role = "content"
        filled[role] = phrase
    if "agent" in filled and plan.get("voice") == "passive":
        filled["agent"].update(
            compact_features(preposition=read_feature_word(process, "passive-prep"))
        )
    if "recipient" in filled and not plan["dative_shift"]:
        filled["recipient"].update(
            compact_features(preposition=read_feature_word(process, "dative-prep"))
        )
    return filled


def _convert_connectives(conversion: Conversion, source: Description) -> PlanMapping:
    """Return the features for the relaters and the binder of `source`."""
    connectives = [
        {"adverb": read_word(source["relaters"][name]), **marking}
        for name, marking in TABLES["relaters"].items()
        if name in source["relaters"]
    ]
    if read_flag(source["circum"]["condition"], "then") and "cond" not in source["relaters"]:
        connectives.append(dict(TABLES["then"]))
    binder = "none" if has_gap(source, "binder") else read_feature_word(source, "binder")
    return compact_features(connective=connectives, preposition=binder)


def _convert_extraction(
    conversion: Conversion,
    source: Description,
    context: Context,
    scope: Description,
    plan: PlanMapping,
) -> PlanMapping:
    del conversion.scopes[scope]
    if not (steps := _find_phrase_path(plan, conversion.plans.get(scope))):
        raise source.build_error(
            "'scope' must lead to a participant or an adverbial of the clause."
        )
    if source.read_symbol("mood") == "possessive-relative":
        steps.append("possessor")
    features: PlanMapping = {"ask" if context.antecedent is None else "gap": ".".join(steps)}
    if scope in conversion.preposition_objects:
        features["strand"] = True
    if context.antecedent is None:
        return features
    if source.read_symbol("restrictive") == "no":
        return features | {"restrictive": False}
    if read_flag(source["relative-marker"], "gap") or plan.get("form") == "infinitive":
        return features | {"relative": "zero"}
    if {"human", "gender", "person"}.isdisjoint(conversion.get_entity_features(context.antecedent)):
        return features | {"relative": "that"}
    return features | match_table("relative", source)


def _find_phrase_path(plan: PlanMapping, target: Plan) -> list[str]:
    for name, value in plan.items():
        for part in ensure_list(value)[-1:]:
            if part is target:
                return [name]
            if type(part) is dict and (steps := _find_phrase_path(part, target)):
                return [name, *steps]
    return []
