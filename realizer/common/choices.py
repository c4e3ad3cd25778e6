"""Plans with `one_of` and `any_order`, which represent all their alternatives in packed form."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from realizer.common.plans import Plan, PlanMapping
from realizer.errors import LimitError, PlanError, PlanPath, format_truncated_repr

# The index of the selected option for each choice.
type Assignment = tuple[int, ...]

ONE_OF, ANY_ORDER = "one_of", "any_order"
MAX_OPTION_COUNT = 500
MAX_PART_COUNT = 20_000
MAX_DEPTH = 200


class OptionList(list[Plan]):
    """The options of a `one_of`. Lists with the same `key` are one choice, with different data."""

    key: str


class ParentOption(NamedTuple):
    """The option of a `one_of` that contains a nested choice."""

    choice_index: int
    option_index: int


class Choice(NamedTuple):
    """A choice among `option_count` options, which is active only if its `parent` is selected.

    `key` is equal for all occurrences of a `one_of`, and None for a position of an `any_order`.
    """

    option_count: int
    parent: ParentOption | None
    key: str | None


class _Child(NamedTuple):
    relative_path: PlanPath
    value: Plan


class PackedPlan:
    """A `plan` with its `choices`, each before those nested in it, and their total `option_count`.

    Raises:
        PlanError: A `one_of` or an `any_order` is malformed.
        LimitError: `plan` exceeds `MAX_OPTION_COUNT`, `MAX_PART_COUNT` or `MAX_DEPTH`.
    """

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.choices: list[Choice] = []
        self._choice_indexes: dict[PlanPath, int] = {}
        # Only the ancestors of a choice are rebuilt for each assignment.
        self._ancestor_paths: set[PlanPath] = set()
        self._part_count = 0
        self._collect_choices(plan, (), None)
        self.option_count = sum(choice.option_count for choice in self.choices)
        if self.option_count > MAX_OPTION_COUNT:
            cause = f"a plan can have {MAX_OPTION_COUNT} options. Use one plan for each sentence."
            raise LimitError(cause)

    def _collect_choices(self, part: Plan, path: PlanPath, parent: ParentOption | None) -> None:
        self._part_count += 1
        if len(path) > MAX_DEPTH or self._part_count > MAX_PART_COUNT:
            cause = (
                f"a plan with choices can have {MAX_PART_COUNT:,} parts, {MAX_DEPTH} levels deep."
            )
            raise LimitError(cause, path)
        for key, value in _get_entries(part):
            if key in (ONE_OF, ANY_ORDER):
                _validate_options(part, key, path)
                self._ancestor_paths.update(path[:length] for length in range(len(path) + 1))
                choice_index = self._choice_indexes[path] = len(self.choices)
                # `any_order` has one choice for each position, among the remaining members.
                counts = [len(value)] if key == ONE_OF else range(len(value), 0, -1)
                choice_key = getattr(value, "key", None) or repr(value) if key == ONE_OF else None
                self.choices += [Choice(count, parent, choice_key) for count in counts]
            if key != ONE_OF:
                self._collect_choices(value, (*path, key), parent)
                continue
            for index, option in enumerate(value):
                option_path = (*path, key, index)
                self._collect_choices(option, option_path, ParentOption(choice_index, index))

    def count_options(self, assignment: Assignment, choice_index: int) -> int:
        """Return the option count at `choice_index`, or 0 if `assignment` makes it inactive."""
        parent = self.choices[choice_index].parent
        while parent and assignment[parent.choice_index] == parent.option_index:
            parent = self.choices[parent.choice_index].parent
        return 0 if parent else self.choices[choice_index].option_count

    def select_option(self, assignment: Assignment, choice_index: int, option: int) -> Assignment:
        """Return `assignment` with `option` at `choice_index`, and the options that contain it."""
        result = list(assignment)
        selected: ParentOption | None = ParentOption(choice_index, option)
        while selected:
            result[selected.choice_index] = selected.option_index
            selected = self.choices[selected.choice_index].parent
        return tuple(result)

    def iterate_covering_assignments(self) -> Iterator[Assignment]:
        """Yield assignments that together select every option, starting with the first options."""
        yield (first := (0,) * len(self.choices))
        for index, choice in enumerate(self.choices):
            for option in range(1, choice.option_count):
                yield self.select_option(first, index, option)

    def unpack_plan(self, assignment: Assignment) -> Plan:
        """Return the plan that `assignment` selects. Raises `PlanError` if its features clash."""
        return self._unpack_part(self.plan, (), assignment)

    def _unpack_part(self, part: Plan, path: PlanPath, assignment: Assignment) -> Plan:
        if path not in self._ancestor_paths:
            return part
        # A null option removes its feature or list member.
        entries = [
            (steps[0], unpacked)
            for steps, value in self._select_children(part, path, assignment)
            if (unpacked := self._unpack_part(value, (*path, *steps), assignment)) is not None
            or value is None
        ]
        if not _unpacks_to_mapping(part):
            return [value for _, value in entries]
        features: Plan = dict(entries)
        return _merge_option(features, path) if ONE_OF in part else features

    def _select_children(self, part: Plan, path: PlanPath, assignment: Assignment) -> list[_Child]:
        children = []
        for key, value in _get_entries(part):
            if key == ONE_OF:
                index = assignment[self._choice_indexes[path]]
                children.append(_Child((key, index), value[index]))
            elif key == ANY_ORDER:
                remaining, start = list(range(len(value))), self._choice_indexes[path]
                indexes = map(remaining.pop, assignment[start : start + len(value)])
                children += [_Child((key, index), value[index]) for index in indexes]
            else:
                children.append(_Child((key,), value))
        return children

    def get_packed_path(self, assignment: Assignment, target: PlanPath) -> PlanPath:
        """Return the path in `plan` of the value at `target` in `unpack_plan(assignment)`."""
        part = self.plan
        path: PlanPath = ()
        while path in self._ancestor_paths:
            children = [
                _Child(steps, value)
                for steps, value in self._select_children(part, path, assignment)
                if value is None
                or self._unpack_part(value, (*path, *steps), assignment) is not None
            ]
            children_by_key = {
                child.relative_path[0] if _unpacks_to_mapping(part) else index: child
                for index, child in enumerate(children)
            }
            if target and target[0] in children_by_key:
                (steps, part), target = children_by_key[target[0]], target[1:]
            elif ONE_OF in children_by_key:
                steps, part = children_by_key[ONE_OF]
            else:
                break
            path += steps
        return path + target


def has_choices(value: Plan, max_part_count: int = MAX_PART_COUNT) -> bool:
    """Return whether the first `max_part_count` parts of `value` have a choice."""
    stack = [value]
    for _ in range(max_part_count):
        if not stack:
            break
        if isinstance(part := stack.pop(), dict | frozendict):
            if ONE_OF in part or ANY_ORDER in part:
                return True
            stack += [child for child in part.values() if type(child) is not str]
        elif isinstance(part, list | tuple):
            stack += part
    return False


def _get_entries(part: Plan) -> list[tuple[str | int, Plan]]:
    if isinstance(part, Mapping):
        return list(part.items())
    return list(enumerate(part)) if isinstance(part, list | tuple) else []


def _unpacks_to_mapping(part: Plan) -> bool:
    return isinstance(part, Mapping) and ANY_ORDER not in part


def _validate_options(part: Plan, key: str | int, path: PlanPath) -> None:
    if not isinstance(part[key], list | tuple) or not part[key]:
        raise PlanError(f"'{key}' takes a list that is not empty.", (*path, key))
    if key == ANY_ORDER and len(part) > 1:
        raise PlanError(f"'{key}' represents a list, so it must be the only key.", (*path, key))


def _merge_option(features: PlanMapping, path: PlanPath) -> Plan:
    """Remove the selected option from `features`, and return it merged with the other features."""
    option = features.pop(ONE_OF, None)
    if not features or option is None:
        return features or option
    if not isinstance(option, Mapping):
        cause = f"must be a mapping, to be merged with the sibling features of '{ONE_OF}'."
        raise PlanError(f"{format_truncated_repr(option)} {cause}", (*path, ONE_OF))
    for name, value in features.items():
        if name in option and option[name] != value:
            raise PlanError(f"an option of '{ONE_OF}' contradicts this feature.", (*path, name))
    return {**features, **option}
