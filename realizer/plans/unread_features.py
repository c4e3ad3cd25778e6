"""The check that a rule reads each closed feature to which a plan gives a non-default value."""

from realizer.errors import PlanError
from realizer.plans.content import is_omitted
from realizer.plans.reader import PlanReader, PlanReference
from realizer.plans.validation_errors import build_plan_error
from realizer.unification.read_marks import add_mark, get_mark_key
from realizer.unification.structures import Origin, dereference
from realizer.unification.unifier import Unifier


def mark_features(reader: PlanReader, unifier: Unifier) -> None:
    """Mark the `tracked_values` of `reader` as unread, for the search of `unifier`."""
    for origin, feature, _, _ in reader.tracked_values:
        if feature.name in origin.node:  # A path that names an absent role has no effect.
            add_mark(origin.node, feature.name, unifier)


def find_unread_feature(reader: PlanReader) -> PlanError | None:
    """Return the error for the first feature of `reader` that is still marked, or None.

    A feature that several phrases share, as members of a list or as mentions of an entity, needs
    to be read in only one of them.
    """
    unread = [item for item in reader.tracked_values if _is_unread(item.origin, item.feature.name)]
    if not unread:
        return None
    unread_ids = set(map(id, unread))
    read_keys = {
        (id(item.owner), item.feature.name)
        for item in reader.tracked_values
        if id(item) not in unread_ids
    }
    shared_names = {item.feature.name for item in unread if not item.feature.local}
    description_ids = {}
    for origin, identity, _, _ in reader.mentions:
        description_ids[id(origin)] = description_id = id(origin.node[identity.of])
        read_keys.update(
            (description_id, name)
            for name in shared_names
            if name in origin.node and get_mark_key(name) not in dereference(origin.node)
        )
    for item in unread:
        owner_ids = (id(item.owner), description_ids.get(id(item.origin)))
        if not any((owner_id, item.feature.name) in read_keys for owner_id in owner_ids):
            return _build_unread_error(item)
    return None


def _is_unread(origin: Origin, name: str) -> bool:
    return get_mark_key(name) in dereference(origin.node) and not is_omitted(origin)


def _build_unread_error(item: PlanReference) -> PlanError:
    name = item.feature.name
    value = f"[{', '.join(item.value)}]" if type(item.value) is list else item.value
    cause = (
        f"no rule of the grammar reads '{name}: {value}' here, so it would be lost. Remove it, or "
        f"change the grammar: add a rule for it, or declare '{name}' with 'preference: true'."
    )
    return build_plan_error(item.owner, (name,), cause)
