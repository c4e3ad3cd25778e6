"""Conversion of a description to a plan, with the word tables of a language."""

import re
from collections.abc import Mapping
from datetime import date

from realizer.api import Grammar
from realizer.common.documents import Data
from realizer.common.plans import Plan, PlanMapping
from realizer.reference.algorithms.selection import get_basic_properties
from realizer.reference.scenes import (
    GENDER,
    HEAD_ATTRIBUTES,
    NAME,
    SHORT_NAME,
    TYPE,
    Agreement,
    Description,
    Language,
    Link,
    Property,
    PropertySet,
    Scene,
    Superlative,
    find_matches,
    load_realizer,
    values,
)
from realizer.reference.scenes.columns import parse_gender
from realizer.reference.scenes.language import instantiate_template

MODIFIER_FEATURES = ("describer", "classifier", "qualifier")
_AGREEMENT_FEATURES = (GENDER, "number", "human")

# By value, the word to use instead of the preferred one.
type WordChoices = Mapping[str, Data]


def merge_plans(*parts: PlanMapping) -> PlanMapping:
    """Return the union of `parts`. Modifiers are concatenated, and other features overridden."""
    plan: PlanMapping = {}
    for part in parts:
        for name, value in part.items():
            is_modifier = name in MODIFIER_FEATURES and value is not None
            plan[name] = [*plan.get(name, ()), *values.ensure_list(value)] if is_modifier else value
    return plan


def is_relative_clause(qualifier: Plan) -> bool:
    """Return whether `qualifier` is a clause with a gap."""
    return isinstance(qualifier, (dict, Mapping)) and "gap" in qualifier


def build_relative_clause(qualifier: Plan, negated: bool = False) -> PlanMapping:
    """Return `qualifier` as a relative clause, with negative polarity if `negated`."""
    clause = (
        qualifier if is_relative_clause(qualifier) else {"attribute": qualifier, "gap": "carrier"}
    )
    return dict(clause, polarity="negative") if negated else dict(clause)


def get_lexicalizer(scene: Scene, grammar: Grammar | None) -> Lexicalizer:
    """Return the cached lexicalizer of `scene` for `grammar`."""
    realizer = load_realizer(grammar)
    lexicalizer: Lexicalizer = scene.cache.get(realizer) or scene.cache.setdefault(
        realizer, Lexicalizer(scene, Language(scene, realizer))
    )
    return lexicalizer


class Lexicalizer:
    """Builds plans in `language` for descriptions of the entities of `scene`."""

    def __init__(self, scene: Scene, language: Language) -> None:
        self.scene, self.language = scene, language
        self._modifier_order = {name: i for i, name in enumerate(language.words["attributes"])}

    def build_plan(
        self, description: Description, choices: WordChoices = frozendict()
    ) -> PlanMapping:
        """Return the noun phrase or coordination for `description`, using the words `choices`."""
        plans = [self.build_noun_phrase(phrase, choices=choices) for phrase in description]
        return plans[0] if len(plans) == 1 else {"and": plans}

    def build_noun_phrase(
        self, phrase: PropertySet, definite: bool = True, choices: WordChoices = frozendict()
    ) -> PlanMapping:
        """Return the noun phrase for `phrase`. `definite` applies to a singular common noun."""
        get_ancestors = self.scene.taxonomy.get_ancestors
        heads = [p for p in phrase.properties if p.attribute in HEAD_ATTRIBUTES and not p.negated]
        heads.sort(key=lambda p: (HEAD_ATTRIBUTES.index(p.attribute), -len(get_ancestors(p.value))))
        modifiers = [
            p for p in phrase.properties if p not in heads and not self._is_implied(p, phrase)
        ]
        modifiers.sort(key=lambda prop: self._modifier_order.get(prop.attribute, -1))
        plan = merge_plans(
            self.build_head(heads[0], choices.get(heads[0].value))
            if heads
            else self.language.build_phrase("one"),
            self.build_superlative(phrase.superlative) if phrase.superlative else {},
            *(self.build_modifier(prop, choices.get(str(prop.value))) for prop in modifiers),
        )
        self._attach_qualifiers(plan, [self._build_link(link, choices) for link in phrase.links])
        if phrase.entity_count != 1:
            return plan | self._build_quantifier(phrase, is_bare=plan.keys() <= {"noun", GENDER})
        if (
            not self.scene.columns.keys().isdisjoint(_AGREEMENT_FEATURES)
            and len(matches := find_matches(self.scene, phrase, certain=True)) == 1
        ):
            plan = self.add_agreement_features(min(matches), plan)
        return plan if definite or "name" in plan else plan | {"definite": False}

    def _is_implied(self, prop: Property, phrase: PropertySet) -> bool:
        """Return whether `phrase` also has a subtype of the value of `prop`."""
        return not prop.negated and any(
            prop.value in self.scene.taxonomy.get_ancestors(other.value)
            for other in phrase.properties
            if other.attribute == prop.attribute and not other.negated
        )

    def _build_quantifier(self, phrase: PropertySet, is_bare: bool) -> PlanMapping:
        if phrase.superlative:
            return {"count": phrase.entity_count, "definite": True}
        quantifier = "both" if phrase.entity_count == 2 else "all"
        if not is_bare or phrase.entity_count < 2 or not self.language.has_phrase(quantifier):
            return {"number": "plural"}
        amount = {"number": "plural"} if quantifier == "both" else {"count": phrase.entity_count}
        return amount | self.language.build_phrase(quantifier)

    def add_agreement_features(self, entity: str, plan: PlanMapping) -> PlanMapping:
        """Return `plan` with the agreement features of `entity` that its noun does not fix."""
        language = self.language
        features = {name: self.scene.get_value(entity, name) for name in _AGREEMENT_FEATURES}
        if features["human"] is None and self.scene.has_other_gender(entity):
            features["human"] = True
        if "noun" in plan and not language.has_natural_gender:
            gender = language.get_feature(plan, GENDER)
            is_unmarked = gender == language.usage.get("unmarked")
            # If the kind of gender is not declared, a noun still keeps its lexical gender.
            if (gender or language.has_grammatical_gender) and not (
                is_unmarked and language.get_feature(plan, "human")
            ):
                del features[GENDER]
        return plan | {name: value for name, value in features.items() if value is not None}

    def compute_agreement(self, entity: str, plan: PlanMapping) -> Agreement:
        """Return the agreement of a pronoun for `entity`, after the mention `plan`."""
        scene, language = self.scene, self.language
        has_other_gender = scene.has_other_gender(entity)
        uses_type = "name" not in plan or language.usage.get("names_take_type_gender", True)
        if (
            "noun" not in plan
            and uses_type
            and not (has_other_gender or scene.get_value(entity, GENDER))
        ):
            # A name has no reliable gender, but the noun of the type does.
            for prop in get_basic_properties(scene, entity):
                if language.is_translated(str(prop.value)):
                    head = self.build_head(prop)
                    is_guess = "name" in plan and self._hides_gender(prop, head)
                    plan = plan | {"human": True} if is_guess else head
        return Agreement.from_plan(
            language, self.add_agreement_features(entity, plan), has_other_gender
        )

    def _hides_gender(self, prop: Property, head: PlanMapping) -> bool:
        """Return whether `head`, the noun for the type `prop`, may be of a person of any gender."""
        return (
            not self.language.has_natural_gender
            and bool(self.language.get_feature(head, "human"))
            and parse_gender(str(prop.value)) is None
        )

    def build_head(self, prop: Property, word: Data = None) -> PlanMapping:
        """Return the head noun or name for `prop`. `word` replaces its preferred word."""
        is_name = prop.attribute in (NAME, SHORT_NAME)
        word = word or self.language.get_synonyms(prop.value, is_name, prop.attribute != TYPE)[0]
        return (
            instantiate_template(word)
            if isinstance(word, Mapping)
            else {"name" if is_name else "noun": word}
        )

    def build_modifier(self, prop: Property, word: Data = None) -> PlanMapping:
        """Return the features that express `prop` in a noun phrase, with `word` if given."""
        if prop.attribute == TYPE:
            noun = self.build_head(prop) | {"definite": False}
            return {"qualifier": build_relative_clause(noun, negated=True)}
        modifier = self._build_positive_modifier(prop, word)
        if not prop.negated:
            return modifier
        (feature, value), *others = modifier.items()
        if others or feature not in ("describer", "qualifier") or isinstance(value, list):
            value = self._build_generic_modifier(prop)["qualifier"]
        opposites = self.language.usage.get("opposites", {})
        if isinstance(value, Mapping) and value.get("preposition") in opposites:
            return {"qualifier": {**value, "preposition": opposites[value["preposition"]]}}
        return {"qualifier": build_relative_clause(value, negated=True)}

    def _build_positive_modifier(self, prop: Property, word: Data) -> PlanMapping:
        language, (attribute, value, _) = self.language, prop
        entries = language.words["attributes"]
        entry = entries.get(f"{attribute}={value}".casefold()) or entries.get(attribute)
        if isinstance(entry, str):
            # A bare word is ambiguous if another attribute has the same value.
            is_usable = isinstance(value, str) and not any(
                name != attribute
                and isinstance(entries.get(name), str)
                and self.scene.find_entities(name, value)
                for name in self.scene.preference
            )
            entry = language.get_entry("phrases", entry) if is_usable else None
        if entry is None:
            return self._guess_modifier(prop)
        word = word or language.get_synonyms(value, "$value" not in str(entry))[0]
        return instantiate_template(word if isinstance(word, Mapping) else entry, value=word)

    def _guess_modifier(self, prop: Property) -> PlanMapping:
        language, name = self.language, self._get_attribute_word(prop.attribute)
        if prop.value is True:
            kind = "adjective flag" if language.is_adjective(name) else "flag"
        else:
            kind = "number" if values.is_number(prop.value) else "word"
        for pattern, entry in language.words["guesses"].items():
            if match := re.fullmatch(pattern, f"{kind} {name}"):
                name = match.groupdict().get("attribute") or name
                return instantiate_template(
                    entry, attribute=name, value=language.get_synonyms(prop.value)[0]
                )
        return self._build_generic_modifier(prop)

    def _get_attribute_word(self, attribute: str) -> Data:
        return self.language.get_synonyms(attribute.replace("_", " "))[0]

    def _build_generic_modifier(self, prop: Property) -> PlanMapping:
        """Return a modifier that names both the attribute and the value: "whose row is 3"."""
        word = self.language.get_synonyms(prop.value)[0]
        if isinstance(word, str):
            value: PlanMapping = {"adjective" if self.language.is_adjective(word) else "text": word}
        else:
            value = {"date": word} if isinstance(word, date) else {"value": word, "digits": True}
        return self.language.build_phrase(
            "stated", attribute=self._get_attribute_word(prop.attribute), stated=value
        )

    def build_superlative(self, superlative: Superlative) -> PlanMapping:
        """Return the features that express `superlative` in a noun phrase."""
        language, scales = self.language, self.language.words["scales"]
        attribute, is_highest, rank, has_clear_gap = superlative
        ordinal = {}
        if rank > 1:
            ordinal = instantiate_template(language.get_entry("usage", "rank"), rank=rank)
        adjective = scales[attribute][is_highest] if attribute in scales else None
        if adjective and not any(
            adjective in scales.get(name, ()) for name in self._find_competing_scales(attribute)
        ):
            degree = (
                {}
                if has_clear_gap and not self._is_scene_value(adjective)
                else {"degree": "superlative"}
            )
            return {"describer": {"adjective": adjective, **degree}, **ordinal}
        ends = language.get_entry("usage", "ends")
        degree = {"adjective": ends[is_highest], "degree": "superlative"}
        modifier = language.build_phrase(
            "measured", attribute=self._get_attribute_word(attribute), degree=degree
        )
        return {"qualifier": modifier["qualifier"] | ordinal}

    def _find_competing_scales(self, attribute: str) -> list[str]:
        """Return the other scales of the types that have the scale `attribute`."""
        columns = self.scene.columns
        others = [name for name in self.scene.numeric_scales if name != attribute]
        measured = columns[attribute].present_ids
        groups = columns[TYPE].entities_by_value.values() if TYPE in columns else ()
        peers = (
            measured.union(*(g for g in groups if not g.isdisjoint(measured)))
            if others
            else measured
        )
        return [name for name in others if not peers.isdisjoint(columns[name].present_ids)]

    def _is_scene_value(self, adjective: str) -> bool:
        """Return whether `adjective` also expresses a value in the scene, such as `size: large`."""
        entries = self.language.words["values"].items()
        meanings = [adjective, *(value for value, words in entries if adjective in words)]
        return any(self.scene.find_entities(a, v) for a in self.scene.preference for v in meanings)

    def _build_link(self, link: Link, choices: WordChoices) -> PlanMapping:
        is_unique = not link.negated and len(find_matches(self.scene, link.landmark)) == 1
        qualifier = self.build_relation(
            link.relation, self.build_noun_phrase(link.landmark, is_unique, choices)
        )
        return build_relative_clause(qualifier, negated=True) if link.negated else qualifier

    def build_relation(self, name: str, landmark: PlanMapping) -> PlanMapping:
        """Return the qualifier for the relation `name` to the noun phrase `landmark`."""
        if isinstance(entry := self.language.get_entry("relations", name), str):
            return landmark | {"preposition": entry}
        return instantiate_template(entry, landmark=landmark)

    def _attach_qualifiers(self, plan: PlanMapping, links: list[PlanMapping]) -> None:
        """Put relative clauses and `links` last, coordinated, so that each attaches to the head."""
        existing = plan.pop("qualifier", [])
        trailing = [*filter(is_relative_clause, existing), *links]
        if len(trailing) > 1:
            has_clause = any(map(is_relative_clause, trailing))
            trailing = [
                {"and": list(map(build_relative_clause, trailing)) if has_clause else trailing}
            ]
        if qualifiers := [q for q in existing if not is_relative_clause(q)] + trailing:
            plan["qualifier"] = qualifiers
