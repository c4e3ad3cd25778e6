"""Mentions of entities, chosen in the order that they are printed."""

import re
from collections.abc import Mapping
from functools import lru_cache

from realizer.api import Realizer
from realizer.common.documents import Data
from realizer.common.plans import Plan, PlanMapping
from realizer.errors import PlanError
from realizer.reference import Discourse
from realizer.reference.discourse import sentences, sites
from realizer.reference.discourse.history import Referent
from realizer.reference.scenes.scene import SCENE_SECTIONS
from realizer.runtime.phrases import SEAM
from realizer.templating.fragments import mask_fragment
from realizer.templating.government import find_governor
from realizer.templating.neighbours import MAX_NEIGHBOUR_DISTANCE, NeighbourReader

_TEMPLATE_FEATURES = ("role", "case")
_CONTEXT_LENGTH = 40  # characters before a mention that are searched for a clause opener


class MentionTracker:
    """A discourse that reads its sentence and paragraph boundaries from the template's output.

    Its scene is `scene` in `variables`, or else `variables` itself if that has `entities`.
    """

    key = "entity"

    def __init__(self, variables: Mapping[str, Data], realizer: Realizer) -> None:
        if not (isinstance(scene := variables.get("scene"), Mapping) or hasattr(scene, "ids")):
            sections = {name: variables[name] for name in SCENE_SECTIONS if name in variables}
            scene = sections if isinstance(sections.get("entities"), Mapping | list) else None
        self._discourse = Discourse(scene, realizer)
        self.history = self._discourse.history
        self._latest_phrases: dict[Referent, Plan] = {}
        self._last_unit = "paragraph"
        openers = self._discourse.language.usage.get("clause_openers", ())
        self._clause_start = _compile_clause_start(tuple(openers))
        self._at_clause_start = False
        self._in_canned_text = self._has_unknown_role = self._is_governed = False
        self._needs_clitic = False

    def consume_output(self, fragments: list[str], reader: NeighbourReader) -> None:
        """Advance the discourse past the printed `fragments`, and clear that list."""
        text = "".join(map(mask_fragment, fragments))
        self._at_clause_start = bool(self._clause_start.search(text[-_CONTEXT_LENGTH:]))
        governor = reader.has_governors and find_governor(reader, text[-MAX_NEIGHBOUR_DISTANCE:])
        self._is_governed = bool(governor and governor.is_adjacent and governor.feature)
        self._needs_clitic = bool(
            governor and reader.view.get_word_feature(SEAM, governor.word, "needs_clitic")
        )
        for unit in reader.classify_tokens(text):
            if unit == "paragraph":
                self._discourse.next_paragraph()
            elif unit == "sentence":
                self._discourse.next_sentence()
            self._last_unit = unit
        fragments.clear()

    def resolve_mentions(self, plan: PlanMapping, is_agreement_only: bool) -> Plan:
        """Return `plan` with a noun phrase for each mention. Raises `PlanError` for a wrong role.

        If `is_agreement_only` is true, the mentions are not printed and do not enter the history.
        """
        if is_agreement_only:
            return {name: self._get_agreement_plan(value) for name, value in plan.items()}
        role = plan.get("role") or ("subject" if self._last_unit != "word" else None)
        if role not in ("subject", "object", None):
            raise PlanError(
                "a mention is a 'subject' or an 'object'. For an owner, write"
                ' np("bag", possessor=mention(owner)).'
            )
        self._in_canned_text = not sites.is_clausal(plan)
        # In the middle of canned text, the case of a pronoun is unknown.
        self._has_unknown_role = role is None and self._in_canned_text and not self._is_governed
        return sentences.replace_mentions(plan, self, role or "object")

    def identify_node(self, node: PlanMapping, sentence_ids: set[str]) -> Referent:
        """Return the referent of the mention `node`."""
        return self._discourse.identify_node(node, sentence_ids)

    def fill_node(self, node: PlanMapping, referent: Referent, role: str) -> PlanMapping:
        """Return the noun phrase for the mention `node`, which has `role` in its sentence."""
        features = {name: value for name, value in node.items() if name not in _TEMPLATE_FEATURES}
        if role == "possessor":
            return self._discourse.fill_node(features, referent, role)
        begins_clause = self._at_clause_start or not self.history.current_roles
        allow_pronoun = not self._has_unknown_role
        if self._in_canned_text and role == "subject" and isinstance(referent, str):
            # A canned verb agrees with "Kim", and not with the singular "they".
            agreement = self._discourse.get_agreement(referent)
            allow_pronoun &= agreement.gender is not None or agreement.number == "plural"
        if self._in_canned_text and isinstance(referent, str):
            allow_pronoun = allow_pronoun and self._has_independent_pronoun(referent, role)
        phrase = self._discourse.fill_node(features, referent, role, allow_pronoun)
        if self._has_unknown_role:
            self.history.subject = referent if begins_clause else None
        is_object = node.get("role") == "object" and self._in_canned_text
        case = node.get("case", "accusative" if is_object else None)
        if case and ("pronoun" in phrase or self._discourse.language.noun_cases):
            phrase["case"] = case
        self._latest_phrases[referent] = phrase
        return phrase

    def _has_independent_pronoun(self, entity: str, role: str) -> bool:
        """Return whether a pronoun for `entity` can stand in canned text, without its own verb."""
        has_weak_pronouns = self._discourse.language.usage.get("weak_pronouns")
        if self._is_governed or (has_weak_pronouns and role == "subject"):
            return not self._needs_clitic and bool(self._discourse.get_agreement(entity).human)
        return not has_weak_pronouns

    def _get_agreement_plan(self, phrase: Plan) -> Plan:
        if not (isinstance(phrase, dict) and "entity" in phrase):
            return phrase
        # A pronoun may have its own agreement: "Kim is", but "they are".
        latest = self._latest_phrases.get(self.identify_node({"entity": phrase["entity"]}, set()))
        return latest or self._discourse.build_agreement_plan(phrase["entity"])


@lru_cache(maxsize=16)
def _compile_clause_start(openers: tuple[str, ...]) -> re.Pattern[str]:
    """Match text that ends with one of `openers`, or with the marker of a list item."""
    patterns = [(r"\b" if word[0].isalpha() else "") + re.escape(word) for word in openers]
    return re.compile("(?:" + "|".join([*patterns, r"\n[ \t]*[-+*•]"]) + r")\s*\Z", re.IGNORECASE)
