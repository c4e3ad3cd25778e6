"""The agreement features of noun phrases, and the pronouns that match them."""

from contextlib import suppress
from typing import NamedTuple

from realizer.common.plans import PlanMapping
from realizer.errors import RealizerError
from realizer.reference.scenes.language import Language

ROLES = ("subject", "object", "possessor")
_OBLIQUE_CASES = ("accusative", "dative", "genitive")


class Agreement(NamedTuple):
    """The features that a pronoun expresses. None is unknown, and agrees with any value."""

    number: str
    gender: str | None
    human: bool | None

    @classmethod
    def from_plan(
        cls, language: Language, plan: PlanMapping, has_other_gender: bool = False
    ) -> Agreement:
        """Return the agreement of `plan`. `has_other_gender` overrides the gender of a name."""
        gender, human = language.get_feature(plan, "gender"), language.get_feature(plan, "human")
        if has_other_gender and ("noun" not in plan or language.has_natural_gender):
            gender = None
        if language.has_natural_gender:
            if gender is None and not human and (human is False or "noun" in plan):
                gender = "neuter"
            human = human if gender is None else gender != "neuter"
        elif "name" in plan and plan.get("human") is not False and not language.has_gender(plan):
            gender = None  # a pronoun must not express the lexicon's default gender
        is_plural = "and" in plan or plan.get("count", 1) != 1
        number = "plural" if is_plural else language.get_feature(plan, "number") or "singular"
        return cls(number, gender, human)

    @classmethod
    def parse_pronoun(cls, language: Language, text: str) -> list[Agreement]:
        """Return each agreement whose pronoun in `language` is `text`, in any case."""
        if not language.has_pronouns:
            return []
        candidates = (
            cls(number, gender, gender != "neuter")
            for number in ("singular", "plural")
            for gender in _list_genders(language)
        )
        return [c for c in candidates if text.strip().casefold() in c.realize_pronouns(language)]

    def build_pronoun(self, language: Language) -> PlanMapping:
        """Return the plan of the personal pronoun with these features in `language`."""
        plan = language.pronoun_phrase | {"number": self.number}
        if self.gender is not None:
            plan["gender"] = self.gender
        if self.human is not None:
            plan["human"] = self.human
        elif self.gender is None:
            plan["human"] = True  # the gender-neutral pronoun also fits an organization
        return plan

    def can_refer_to(self, other: Agreement, role: str, language: Language) -> bool:
        """Return whether this pronoun, in `role`, can denote an entity that agrees as `other`."""
        # A distinction that the language does not declare is assumed not to be expressed.
        shows_gender = role in language.usage.get("pronouns_show_gender", ())
        shows_number = role in language.usage.get("pronouns_show_number", ())
        if other.number != self.number and not shows_number:
            return True
        own_class, other_class = self._get_class(), other._get_class()
        for group in language.usage.get("identical_pronouns", {}).get(role, ()):
            if own_class in group and (other_class in group or other_class is None):
                return True
        if language.has_natural_gender and shows_gender:
            if self.number == "plural" or self.gender is None:
                return other.number == "plural" or other.gender is None
            if other.gender is None and other.human is not None:
                return other.number == self.number and other.human == self.human
        return other.number == self.number and (
            not shows_gender or other.gender in (None, self.gender)
        )

    def _get_class(self) -> str | None:
        """Return the term for these features in `usage.identical_pronouns`."""
        return self.number if self.number == "plural" else self.gender

    def has_possessive(self, language: Language) -> bool:
        """Return whether these features determine the possessive pronoun in `language`."""
        return (
            self.gender is not None
            or self.number == "plural"
            or language.has_natural_gender
            or "possessor" not in language.usage.get("pronouns_show_gender", ROLES)
        )

    def realize_pronouns(self, language: Language) -> set[str]:
        """Return the case-folded forms of the pronoun in `language`, for each grammatical case."""
        pronoun, spellings = self.build_pronoun(language), set()
        for case in ({}, *({"case": name} for name in _OBLIQUE_CASES)):
            with suppress(RealizerError):  # the grammar may not have this case
                spellings.add(language.realizer.realize(pronoun | case).casefold())
        return spellings


def _list_genders(language: Language) -> list[str]:
    """Return the genders that the grammar of `language` accepts on a pronoun."""
    return language.realizer.view.get_closed_values(language.pronoun_phrase).get("gender", [])


PLURAL_AGREEMENT = Agreement("plural", None, None)
