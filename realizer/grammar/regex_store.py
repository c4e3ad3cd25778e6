"""The regular expressions of the loaded grammars, precompiled to the code of `re`'s engine.

`re` parses and compiles in Python, which would be most of the time of a first sentence, and it has
no public way to store the result. The disk cache is keyed by the Python version, so stored code
always matches the engine.
"""

import _sre
import marshal
import re
from collections.abc import Mapping
from functools import lru_cache
from re import _compiler, _parser  # type: ignore[attr-defined]

MAX_REGEX_COUNT = 20_000
UNBOUNDED_LENGTH = 2**30

# The marshalled maximum suffix length and arguments of `_sre.compile`, by source.
_precompiled: dict[str, bytes] = {}


@lru_cache(maxsize=4096)
def precompile_regex(source: str) -> bytes:
    """Return the stored form of the regex `source`. Raises the same errors as `re.compile`."""
    parsed = _parser.parse(source)
    code = [int(item) for item in _compiler._code(parsed, 0)]  # noqa: SLF001
    state = parsed.state
    names = {index: name for name, index in state.groupdict.items()}
    group_names = tuple(map(names.get, range(state.groups)))
    arguments = int(state.flags), code, state.groups - 1, state.groupdict, group_names
    last_item = [str(part) for part in parsed[-1]] if len(parsed) else []
    suffix_length = UNBOUNDED_LENGTH
    if last_item == ["AT", "AT_END"] and not state.flags & re.MULTILINE:
        # $ also matches before a final newline.
        suffix_length = min(int(parsed.getwidth()[1]) + 1, UNBOUNDED_LENGTH)
    return marshal.dumps((suffix_length, arguments))


def register_regexes(regexes: Mapping[str, bytes]) -> None:
    """Make `regexes`, the results of `precompile_regex` by source, available to this process."""
    if len(_precompiled) > MAX_REGEX_COUNT:
        _precompiled.clear()
    _precompiled.update(regexes)


def compile_regex(source: str) -> re.Pattern[str]:
    """Return the equivalent of `re.compile(source)`."""
    return _load_regex(source)[0]


def get_max_suffix_length(source: str) -> int:
    """Return how far from the end of a text a match of the regex `source` can start."""
    return _load_regex(source)[1]


@lru_cache(maxsize=4096)
def _load_regex(source: str) -> tuple[re.Pattern[str], int]:
    suffix_length, arguments = marshal.loads(_precompiled.get(source) or precompile_regex(source))
    return _sre.compile(source, *arguments), suffix_length
