"""Maps the participants or the subcategorization frame of a process to the roles of a plan."""

from realizer.formats.descriptions import Description
from realizer.formats.surge.vocabulary import TABLES

type Roles = dict[str, Description]
OBJECT_ROLES = ("recipient", "patient", "theme")


def assign_roles(source: Description, verb: str) -> Roles:
    """Return the active-voice roles of the clause `source` with `verb`. Any subject is `agent`."""
    process = source["process"]
    if "subcat" in process:
        return _assign_subcategorized_roles(source)
    fillers = {
        kind: _read_first_participant(source["partic"], names)
        for kind, names in TABLES["participants"].items()
    }
    if process.read_symbol("type") == "existential":
        return _select_filled_roles(theme=fillers["subject"], **_assign_complement(source, fillers))
    if fillers["initiator"] or fillers["affected"] or process.read_symbol("type") == "composite":
        return _assign_event_roles(source, fillers)
    return _assign_relation_roles(source, fillers, verb)


def _read_first_participant(participants: Description, names: list[str]) -> Description:
    return next(filter(None, [participants[name] for name in names]), participants[""])


def _select_filled_roles(**roles: Description) -> Roles:
    return {role: filler for role, filler in roles.items() if filler}


def _assign_complement(source: Description, fillers: Roles) -> Roles:
    """Return the complement of a relation as an attribute, a location or a time."""
    role = next((name for name in TABLES["order"] if name in source["partic"]), "attribute")
    kind = source["process"].read_symbol("type")
    return {TABLES["complement"].get(kind, role): fillers["complement"]}


def _assign_relation_roles(source: Description, fillers: Roles, verb: str) -> Roles:
    process, subject = source["process"], fillers["subject"]
    is_equative = process.read_symbol("mode") == "equative"
    theme = source["partic"]["possessed"] or fillers["object"]
    if verb == TABLES["copula"]:
        is_focused = source["focus"] and source["focus"] == fillers["complement"]
        if is_equative and (is_focused or process.read_symbol("voice") == "passive"):
            return _select_filled_roles(agent=fillers["complement"], attribute=subject)
    elif is_equative and fillers["complement"].read_symbol("cat") not in ("pp", "adv", "ap"):
        return _select_filled_roles(agent=subject, patient=theme or fillers["complement"])
    return _select_filled_roles(agent=subject, patient=theme, **_assign_complement(source, fillers))


def _assign_event_roles(source: Description, fillers: Roles) -> Roles:
    process, agent, affected = source["process"], fillers["initiator"], fillers["affected"]
    if process.read_symbol("effective") == "no":
        agent = agent or fillers["subject"]
    theme = source["partic"]["possessed"] or fillers["object"]
    if addressee := source["partic"]["addressee"]:
        return _select_filled_roles(agent=agent, recipient=addressee, theme=theme)
    if not affected or affected == theme:
        affected = fillers["subject"]
    if affected == agent or theme and process.read_symbol("agentive") == "no":
        agent, affected = affected, source[""]
    complement = _assign_complement(source, fillers)
    if affected and theme:
        return _select_filled_roles(agent=agent, recipient=affected, theme=theme, **complement)
    return _select_filled_roles(agent=agent, patient=affected or theme, **complement)


def _assign_subcategorized_roles(source: Description) -> Roles:
    subcat = source["process"]["subcat"]
    for name in source["lex-roles"]:
        source["lex-roles"].read_value(name)
    roles = _select_filled_roles(agent=subcat["1"])
    for complement in filter(None, (subcat[str(index)] for index in range(2, 5))):
        category = complement.read_symbol("cat")
        if category == "pp" or "prep" in complement:
            role = "adjunct" if "attribute" in roles else "attribute"
        elif category in ("ap", "adj", "adv"):
            role = "attribute"
        elif is_clause(complement):
            role = "content"
        elif "patient" in roles:
            role, roles["recipient"] = "theme", roles.pop("patient")
        else:
            role = "patient"
        roles[role] = complement
    return roles


def is_clause(source: Description) -> bool:
    """Return whether `source` is a clause or an embedded question."""
    return (
        source.read_symbol("cat") == "clause" or "process" in source or is_embedded_question(source)
    )


def is_embedded_question(source: Description) -> bool:
    """Return whether `source` is a headless pronoun with a relative clause."""
    pronoun = "pronoun" in (source.read_symbol("cat") or "")
    return (
        pronoun
        and source["head"].read_symbol("gap") == "yes"
        and "scope" in source["qualifier"].node
    )
