"""The hierarchy of a scene's values: a chihuahua is a dog, and a dog is an animal."""

from realizer.common.documents import Data
from realizer.errors import LimitError, format_truncated_repr
from realizer.reference.errors import SceneError
from realizer.reference.scenes import values

MAX_DEPTH = 50


class Taxonomy:
    """`hierarchy` maps a value to its direct subtypes. `basic_values` are the default level."""

    def __init__(self, hierarchy: Data, basic_values: Data) -> None:
        self._parents: dict[Data, str] = {}
        self._children: dict[Data, list[str]] = {}
        for parent, children in values.validate_mapping(hierarchy, ("taxonomy",)).items():
            for child in values.ensure_list(children):
                self._add_subtype(values.normalize_text(parent), child)
        self.has_levels = bool(self._parents)
        self._basic_keys = {
            values.normalize_text(name).casefold() for name in values.ensure_list(basic_values)
        }
        for child in self._parents:
            self.get_ancestors(child)  # rejects cycles

    def _add_subtype(self, parent: str, child: Data) -> None:
        if not isinstance(child, str):
            raise values.build_value_error("a list of words", child, ("taxonomy", parent))
        child = values.normalize_text(child)
        if (existing := self._parents.setdefault(child.casefold(), parent)) != parent:
            raise SceneError(
                f"{format_truncated_repr(child)} is already a kind of "
                f"{format_truncated_repr(existing)}.",
                ("taxonomy", parent),
            )
        self._children.setdefault(parent.casefold(), []).append(child)

    def get_ancestors(self, value: Data) -> list[str]:
        """Return the supertypes of `value`, the nearest first."""
        ancestors: list[str] = []
        while (value := self._parents.get(values.fold_case(value))) is not None:
            if value in ancestors:
                raise SceneError(
                    f"{format_truncated_repr(value)} is a kind of itself.", ("taxonomy", value)
                )
            if len(ancestors) == MAX_DEPTH:
                raise LimitError(f"this is more than {MAX_DEPTH} levels deep.", ("taxonomy", value))
            ancestors.append(value)
        return ancestors

    def get_descendants(self, value: Data) -> list[str]:
        """Return the subtypes of `value`, in breadth-first order."""
        descendants = list(self._children.get(values.fold_case(value), ()))
        for child in descendants:
            descendants += self._children.get(child.casefold(), ())
        return descendants

    def get_path_from_basic(self, value: Data) -> list[Data]:
        """Return the values from the basic level down to `value`, or `[value]` if it has none."""
        path = [value, *self.get_ancestors(value)]
        depth = next((i for i, v in enumerate(path) if values.fold_case(v) in self._basic_keys), 0)
        return path[depth::-1]
