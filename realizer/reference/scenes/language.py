"""The words for a scene in the language of one grammar."""

import os
from collections.abc import Callable
from functools import cached_property, lru_cache

from realizer.api import Grammar, Realizer
from realizer.common.documents import Data
from realizer.common.plans import Plan, PlanMapping
from realizer.common.substitution import substitute_nested
from realizer.errors import format_truncated_repr
from realizer.reference.errors import SceneError
from realizer.reference.scenes.scene import Scene
from realizer.reference.scenes.values import load_scene_defaults, validate_choice
from realizer.reference.scenes.vocabulary import WORD_SECTIONS, WordTables, parse_word_tables

RESOURCE_NAME = "reference"
_load_cached_realizer: Callable[..., Realizer] = lru_cache(maxsize=16)(Realizer)


def load_realizer(grammar: Grammar | None) -> Realizer:
    """Return a shared `Realizer` for `grammar`, or for the default grammar if it is None."""
    if grammar is None:
        return _load_cached_realizer()
    return grammar if isinstance(grammar, Realizer) else _load_cached_realizer(os.fspath(grammar))


@lru_cache(maxsize=16)
def _load_word_tables(realizer: Realizer) -> list[WordTables]:
    layers = []
    for document in realizer.view.load_resource(RESOURCE_NAME):
        try:
            layers.append(
                parse_word_tables({k: v for k, v in document.data.items() if k != "resource"})
            )
        except SceneError as error:
            raise SceneError(error.cause, error.path, document.locate_path(error.path)) from None
    return layers


@lru_cache(maxsize=1024)
def _get_word_feature(realizer: Realizer, word_class: str, word: str, feature: str) -> Data:
    return realizer.view.get_word_feature(word_class, word, feature)


@lru_cache(maxsize=16)
def _list_noun_cases(realizer: Realizer) -> tuple[str, ...]:
    return tuple(realizer.view.get_closed_values({"noun": ""}).get("case", ()))


def instantiate_template(template: Data, **slots: Plan) -> PlanMapping:
    """Return a copy of the plan `template` with each `$name` replaced by its value in `slots`."""
    return dict(
        substitute_nested(
            template, lambda name: slots[validate_choice(name, "slot", slots, ("words",))]
        )
    )


class Language:
    """The word tables of `realizer`'s grammar and its bases, overridden by those of `scene`.

    Attributes:
        name: The key under a scene's `words` that error messages suggest.
        needs_translation: Whether the values of `scene` are in another language.
        usage: The `usage` table.
        has_pronouns: Whether the tables have a personal pronoun.
    """

    def __init__(self, scene: Scene, realizer: Realizer) -> None:
        self.realizer = realizer
        names = realizer.view.languages or ("",)
        self.needs_translation = {scene.language, scene.language.partition("-")[0]}.isdisjoint(
            names
        )
        self.words: WordTables = {section: {} for section in WORD_SECTIONS}
        for tables in (
            *_load_word_tables(realizer),
            *(scene.words.get(n, {}) for n in names[::-1]),
        ):
            for section, entries in tables.items():
                # "large" must not be translated if the scene is already in French.
                is_active = section == "translations" and self.needs_translation
                self.words["values" if is_active else section].update(entries)
        self.usage = self.words["usage"]
        self.name = self.usage.get("language", names[0])
        self.has_natural_gender = self.usage.get("genders") == "natural"
        self.has_grammatical_gender = self.usage.get("genders") == "grammatical"
        self.has_pronouns = self.has_phrase("pronoun")
        # These values come from the defaults, so they are in that language and not in the scene's.
        defaults = load_scene_defaults()
        self._foreign_defaults = (
            () if defaults["language"] in names else (defaults["group_type"], *defaults["genders"])
        )

    @cached_property
    def noun_cases(self) -> tuple[str, ...]:
        """The values of `case` on a noun, which are none if the grammar has it only on pronouns."""
        return _list_noun_cases(self.realizer)

    def has_phrase(self, key: str) -> bool:
        """Return whether the table `phrases` has the entry `key`."""
        return key in self.words["phrases"]

    def is_translated(self, value: str) -> bool:
        """Return whether the scene's `value` has words in this language."""
        return not self.needs_translation or value.casefold() in self.words["values"]

    def get_entry(self, section: str, key: str) -> Data:
        """Return the entry `key` of the table `section`. Raises `SceneError` if there is none."""
        if key not in self.words[section]:
            raise SceneError(
                f"{format_truncated_repr(key)} has no words. "
                f"Give them under words.{self.name}.{section}, or under '{section}' in the "
                f"grammar's resource '{RESOURCE_NAME}'."
            )
        return self.words[section][key]

    def build_phrase(self, key: str, **slots: Plan) -> PlanMapping:
        """Return the entry `key` of the table `phrases`, instantiated with `slots`."""
        return instantiate_template(self.get_entry("phrases", key), **slots)

    @cached_property
    def pronoun_phrase(self) -> PlanMapping:
        """The phrase `pronoun`. It is shared, so callers must not change it."""
        return self.build_phrase("pronoun")

    def get_synonyms(
        self, value: Data, verbatim: bool = False, keep_case: bool = False
    ) -> list[Data]:
        """Return the words for `value`, the preferred one first.

        An unlisted `value` needs no translation with `verbatim`, and is not converted to lower case
        with `verbatim` or `keep_case`. Raises `SceneError` if a translation is missing.
        """
        if not isinstance(value, str):
            return [value]
        if synonyms := self.words["values"].get(value.casefold()):
            return list(synonyms)
        if value in self._foreign_defaults and not verbatim:
            return list(self.get_entry("values", value))
        if not (verbatim or keep_case) and self._is_capitalized_common_word(value):
            value = value.lower()
        if self.needs_translation and not verbatim and any(map(str.islower, value)):
            raise SceneError(
                f"{format_truncated_repr(value)} has no translation. Give one under "
                f"words.{self.name}.values or, if the scene is written in that language, "
                f"set 'language: {self.name}'."
            )
        return [value]

    def _is_capitalized_common_word(self, word: str) -> bool:
        is_capitalized = not word.islower() and len(word) > 2
        return is_capitalized and self._has_entry(word.lower()) and not self._has_entry(word)

    def _has_entry(self, word: str) -> bool:
        entries = (self.realizer.view.get_entry(name, word) for name in ("noun", "adjective"))
        return any(e is not None for e in entries) or word in self.usage.get("common_words", ())

    def is_adjective(self, word: Data) -> bool:
        """Return whether the lexicon lists `word` as an adjective."""
        return isinstance(word, str) and self.realizer.view.is_listed("adjective", word)

    def has_gender(self, plan: PlanMapping) -> bool:
        """Return whether `plan` states a gender, or has a noun or a name that the lexicon lists."""
        if "gender" in plan or "noun" in plan or self.get_feature({"name": plan["name"]}, "human"):
            return True
        return isinstance(plan["name"], str) and self.realizer.view.is_listed("name", plan["name"])

    def get_feature(self, plan: PlanMapping, feature: str) -> Data:
        """Return `feature` of the noun phrase `plan` or of its head in the lexicon, or None."""
        if feature in plan:
            return plan[feature]
        for head in ("noun", "name"):
            if (
                isinstance(word := plan.get(head), str)
                and (value := _get_word_feature(self.realizer, head, word, feature)) is not None
            ):
                return value
        return None
