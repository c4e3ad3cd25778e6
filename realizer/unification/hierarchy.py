"""Type hierarchies over atoms."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations


class Hierarchy:
    """Atoms ordered by `subtypes`, which maps a type to its direct subtypes."""

    def __init__(self, subtypes: Mapping[str, Sequence[str]] | None = None) -> None:
        self.subtypes = subtypes or {}
        self.descendants = {name: self._collect_descendants(name) for name in self.subtypes}

    def get_subtypes(self, name: str) -> tuple[str, ...]:
        """Return the type `name` and all its direct and indirect subtypes."""
        return self.descendants.get(name) or (name,)

    def get_common_subtype(self, left: str, right: str) -> str | None:
        """Return the most general subtype of both `left` and `right`, or None."""
        if left == right:
            return left
        if left not in self.descendants and right not in self.descendants:
            return None
        return next(iter(self._find_greatest_common_subtypes(left, right)), None)

    def find_errors(self) -> Iterator[tuple[str, str]]:
        """Yield each type that would make unification ambiguous, with an error message."""
        for name, children in self.subtypes.items():
            if any(name in self.get_subtypes(child) for child in children):
                yield name, f"the type '{name}' is its own subtype."
        for left, right in combinations(self.descendants, 2):
            if len(common := self._find_greatest_common_subtypes(left, right)) > 1:
                cause = f"'{left}' and '{right}' have several greatest common subtypes"
                yield right, f"{cause} ({', '.join(common)}). Put these under one type."

    def _collect_descendants(self, name: str) -> tuple[str, ...]:
        names = [name]
        for current in names:
            names.extend(child for child in self.subtypes.get(current, ()) if child not in names)
        return tuple(names)

    def _find_greatest_common_subtypes(self, left: str, right: str) -> list[str]:
        common = [name for name in self.get_subtypes(left) if name in self.get_subtypes(right)]
        dominated = {name for supertype in common for name in self.get_subtypes(supertype)[1:]}
        return [name for name in common if name not in dominated]
