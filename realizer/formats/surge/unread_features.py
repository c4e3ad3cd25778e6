"""Features that a conversion did not read: metadata is reported, and content is an error."""

from collections.abc import Collection, Iterator
from functools import lru_cache
lazy from difflib import get_close_matches

from realizer.errors import PlanPath, format_path, format_truncated_repr
from realizer.formats.descriptions import FIRST, LEX, NONE, REST, Description
from realizer.formats.surge.vocabulary import TABLES

_MIN_SIMILARITY = 0.8


def walk_descriptions(
    root: Description, excluded: Collection[Description] = ()
) -> Iterator[tuple[Description, PlanPath]]:
    """Yield each description under `root` once, with its path. `excluded` ones are not entered."""
    pending: list[tuple[Description, PlanPath]] = [(root, ())]
    visited = {root}
    while pending:
        source, path = pending.pop()
        yield source, path
        for name in reversed(list(source)):
            child = source.peek_description(name)
            if child and child not in visited and child not in excluded:
                visited.add(child)
                pending.append((child, path if name in (FIRST, REST) else (*path[-30:], name)))


def find_dropped_paths(root: Description, omitted: set[Description]) -> Iterator[str]:
    """Yield the path of each feature under `root` that the conversion did not read.

    Descriptions in `omitted` are intentionally unrealized, and are not visited.

    Raises:
        PlanError: An unread feature holds content, or misspells a feature that does.
    """
    for source, path in walk_descriptions(root, omitted):
        for name in source:
            value = source.peek_value(name)
            if source.was_read(name) or name in TABLES["implied"] or value is None:
                continue
            if set(path).isdisjoint(TABLES["metadata"]):
                _check_unread_feature(source, path, name)
            if type(value) is not dict:
                yield format_path((*path, name))


def _check_unread_feature(source: Description, path: PlanPath, name: str) -> None:
    """Raise an error if dropping the feature `name` of `source` would change the meaning."""
    value = source.peek_value(name)
    is_atom = type(value) is not dict
    # An unconverted description outside an essential feature is the application's metadata.
    is_relevant = any(map(source.was_read, source)) or set(path[-1:]) & set(TABLES["essential"])
    if is_atom and (name == LEX or is_relevant and name in TABLES["neutral"]):
        if name == LEX or str(value).lower() not in (TABLES["neutral"][name], NONE):
            location = format_path(path if name == LEX else (*path, name))
            raise source.build_error(
                f"a plan cannot express {format_truncated_repr(value)} in '{location}',"
                " so it would be lost."
            )
    elif is_relevant and (expected := _find_misspelled_feature(name)) and expected not in source:
        raise source.build_error(
            f"there is no feature {format_truncated_repr(name)}. Did you mean '{expected}'?"
        )


@lru_cache(maxsize=1024)
def _find_misspelled_feature(name: str) -> str | None:
    """Return the essential feature that `name` resembles without being equal to it, or None."""
    if name in TABLES["essential"] or name in TABLES:
        return None
    matches = get_close_matches(name[:100], TABLES["essential"], 1, _MIN_SIMILARITY)
    # A transposition in a short name scores below the threshold.
    anagrams = (feature for feature in TABLES["essential"] if sorted(feature) == sorted(name))
    return next(iter(matches or anagrams), None)
