"""Validation of the word tables in a scene or in a grammar's `reference` resource."""

from collections.abc import Mapping

from realizer.common.documents import Data
from realizer.errors import PlanPath
from realizer.reference.scenes import values

_VALUE_SECTIONS = ("values", "translations")
WORD_SECTIONS = (
    *_VALUE_SECTIONS,
    "attributes",
    "relations",
    "scales",
    "phrases",
    "guesses",
    "usage",
)

# By section, then by the normalized key of an entry.
type WordTables = dict[str, dict[str, Data]]
# By language.
type SceneWords = dict[str, WordTables]


def parse_word_tables(sections: Data, path: PlanPath = ()) -> WordTables:
    """Return `sections` with normalized keys. Raises `SceneError` under `path` if invalid."""
    return {
        section: {
            _normalize_key(section, key): _parse_entry(section, entry, (*path, section, key))
            for keys, entry in values.validate_mapping(entries, (*path, section)).items()
            for key in (str(keys).split(", ") if section != "guesses" else [keys])
        }
        for section, entries in values.validate_mapping(sections, path, WORD_SECTIONS).items()
    }


def _normalize_key(section: str, key: str) -> str:
    if section in (*_VALUE_SECTIONS, "guesses"):
        return key if section == "guesses" else values.normalize_text(key).casefold()
    attribute, separator, value = key.partition("=")
    return (
        values.normalize_attribute(attribute) + separator + values.normalize_text(value).casefold()
    )


def _parse_entry(section: str, entry: Data, path: PlanPath) -> Data:
    options = values.ensure_list(entry) if section in _VALUE_SECTIONS else [entry]
    if section == "scales" or (section, path[-1]) == ("usage", "ends"):
        if not isinstance(entry, list) or list(map(type, entry)) != [str, str]:
            raise values.build_value_error("two adjectives, for the low and high end", entry, path)
    elif section in ("phrases", "guesses"):
        values.validate_mapping(entry, path)
    elif section != "usage" and not (
        options and all(isinstance(o, str | Mapping) for o in options)
    ):
        raise values.build_value_error("a word or a mapping", entry, path)
    return options if section in _VALUE_SECTIONS else entry


def get_entry_names(words: SceneWords, section: str) -> set[str]:
    """Return the attributes or relations that have an entry in `section` of any language."""
    return {key.partition("=")[0] for tables in words.values() for key in tables.get(section, ())}


def get_known_attributes(words: SceneWords) -> set[str]:
    """Return the default attributes and those that have an entry in `words`."""
    defaults = values.load_scene_defaults()
    return {*defaults["preference"], *defaults["scales"], *get_entry_names(words, "attributes")}


def build_converses(declared: Data, words: SceneWords) -> dict[str, str | None]:
    """Return the converse, or None, of each relation in the defaults, `declared` and `words`."""
    converses: dict[str, str | None] = dict.fromkeys(get_entry_names(words, "relations"))
    if isinstance(declared, list):
        declared = dict.fromkeys(values.parse_attribute_names(declared, ("relations",)))
    declared = dict(values.validate_mapping(declared, ("relations",)))
    for key, converse in (values.load_scene_defaults()["relations"] | declared).items():
        converses.setdefault(name := values.normalize_attribute(key), None)
        if converse is not None:
            converse = values.parse_attribute_names([converse], ("relations", name))[0]
            converses[name] = converse
            converses[converse] = converses.get(converse) or name
    attributes = get_entry_names(words, "attributes")
    return {name: converse for name, converse in converses.items() if name not in attributes}
