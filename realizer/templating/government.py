"""Government of a phrase by the canned words before it, as the word class `seam` declares it."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from realizer.common.plans import PlanMapping
from realizer.errors import PlanError, format_truncated_repr
from realizer.runtime.phrases import OPAQUE_WORD, SEAM, SENTENCE_START, JoinedPhrase, PhraseContext
from realizer.templating.fragments import PhraseText
from realizer.templating.neighbours import NeighbourReader

_NOMINAL_PARTS = frozenset(("", "noun", "ordinal", "describer"))
_CLAUSE_FEATURES = frozenset(("verb", "carrier", "attribute", "agent", "existential"))
_UNGOVERNABLE_HEADS = frozenset(("adjective", "adverb"))
_ORDER_FEATURES = frozenset(
    ("connective", "front", "mood", "form", "ask", "preposition", "sentence")
)
_COORDINATIONS = frozenset(("and", "or", "but"))
_CONNECTIVE = "connective"
_TIME_HEADS = frozenset(("date", "time_span"))
_COMMA_IN_SENTENCE = re.compile(r"[^.?!]*,")
_FINAL_NUMBER = re.compile(r"\d\S*(?:\s|&nbsp;)*(?:<[^<>]*>|[*_\s])*\Z")


class Governor(NamedTuple):
    """A canned `word` that fills `feature` of a later plan, or else only gives it a `case`.

    `word` is empty if the governor is that of the previous phrase.
    """

    word: str = ""
    feature: str = ""
    case: str = ""
    is_adjacent: bool = False
    requires_number: bool = False  # it applies only if the value before the phrase is a number
    preceding_boundary: str = ""  # "sentence" or "comma", if it may also be a conjunction there


@lru_cache(4096)
def find_governor(
    reader: NeighbourReader, left_masked: str, is_clause: bool = False, is_part: bool = False
) -> Governor | None:
    """Return the governor at the end of `left_masked`, for a clause, a single word or a phrase."""
    words = reader.list_preceding_words(left_masked)
    is_conjunct = requires_number = False
    case = ""
    for index, word in enumerate(words):
        if word.startswith(OPAQUE_WORD) or word[0].isdigit():
            is_listed = (is_conjunct and word.rstrip(",") == word) or (
                word.endswith(",") and not is_conjunct
            )
            if is_clause or word[-1] in ".?!:;¶" or not (is_listed or is_part and not is_conjunct):
                return None
            requires_number |= not is_listed and word[0] == OPAQUE_WORD
            if index == len(words) - 1 and word[0] == OPAQUE_WORD:
                return Governor(requires_number=requires_number)
            is_conjunct = False
            continue
        is_initial = index == len(words) - 1 or reader.ends_sentence(words[index + 1])
        word = reader.view.casing.to_lower(word) if is_initial else word
        if is_conjunct or reader.view.get_entry(SEAM, word) is None:
            return None
        get_feature = _build_feature_reader(reader, word)
        follows_comma = not is_initial and words[index + 1].endswith((",", ";", ":"))
        if is_clause:
            feature = get_feature("clause_feature")
            is_question_word = get_feature("interrogative") and not follows_comma
            return Governor(word, feature, "", True) if feature and not is_question_word else None
        if feature := get_feature("phrase_feature"):
            boundary = "sentence" if is_initial else "comma" if follows_comma else ""
            return Governor(
                word,
                feature,
                case if get_feature("other_case") else "",
                index == 0,
                requires_number,
                boundary if get_feature("clause_feature") else "",
            )
        is_determiner = get_feature("class") == "determiner"
        if is_determiner and not is_part:
            return None
        if word_case := get_feature("case"):
            return Governor(word, "", word_case, index == 0, requires_number)
        case = case or get_feature("two_way_case")
        is_conjunct = bool(get_feature("coordinates"))
        if not (is_conjunct or is_determiner or get_feature("transparent")):
            return None
    return None


def _build_feature_reader(reader: NeighbourReader, word: str) -> Callable[[str], str]:
    return lambda name: str(reader.view.get_word_feature(SEAM, word, name) or "")


class GovernorTracker:
    """Applies governors to the phrases of one text, which must be passed in their order."""

    def __init__(self) -> None:
        self._previous_governor: Governor | None = None
        self._is_after_number = False
        self._is_subordinate_first = False  # the sentence starts with a subordinate clause

    def realize_phrase(
        self,
        phrase: PhraseText,
        plan: PlanMapping,
        context: PhraseContext | None,
        left_text: str,
        left_masked: str,
        following_texts: Sequence[str],
    ) -> JoinedPhrase | None:
        """Return `plan`, the plan of `phrase`, under its governor, or None if it has none.

        `following_texts` are the masked texts after it. Raises `PlanError` if its case is unknown.
        """
        governor = self._select_governor(phrase, left_text, left_masked)
        if inverter := self._select_inverter(phrase, context, left_masked, governor):
            governor, context = inverter, (context or PhraseContext())._replace(embedded=True)
        self._previous_governor = None
        self._is_after_number = "value" in plan or phrase.part in ("ordinal", "describer")
        if governor is None:
            return None
        reader, context = phrase.reader, context or PhraseContext(part=phrase.part)
        if "case" not in phrase.source:  # a mention's default case
            plan = {name: value for name, value in plan.items() if name != "case"}
        ungoverned_plan, ungoverned_context = plan, context
        get_feature = _build_feature_reader(reader, governor.word)
        if governor.feature:
            plan = _add_feature(plan, governor.feature, governor.word)
            context = context._replace(governor=governor.word)
        is_time = _is_time(reader, plan)
        case = plan.get("case") or governor.case or (get_feature("time_case") if is_time else "")
        alternative = None
        if not case and (other_case := get_feature("other_case")):
            joined = reader.view.realize_phrase({**plan, "case": get_feature("case")}, context)
            alternative = reader.view.realize_phrase({**plan, "case": other_case}, context)
            advice = f'case="{get_feature("case")}" or case="{other_case}"'
        else:
            joined = reader.view.realize_phrase({**plan, "case": case} if case else plan, context)
            if not (case or is_time) and _may_start_clause(governor, following_texts):
                alternative = reader.view.realize_phrase(ungoverned_plan, ungoverned_context)
                advice = f'case="{get_feature("case")}", or case="nominative" for a subject'
        if alternative is not None and alternative != joined:
            raise PlanError(
                f"the case of {format_truncated_repr(str(phrase))} after '{governor.word}' "
                f"depends on the meaning. Give it {advice}."
            )
        self._previous_governor = governor._replace(
            case=str(case), is_adjacent=False, preceding_boundary=""
        )
        return joined

    def _select_inverter(
        self,
        phrase: PhraseText,
        context: PhraseContext | None,
        left_masked: str,
        governor: Governor | None,
    ) -> Governor | None:
        """Return the governor that puts a statement's verb first, if canned text precedes it."""
        reader = phrase.reader
        if not (inverter := _build_feature_reader(reader, SENTENCE_START)("inverter")):
            return None
        last_word, opener = _find_sentence_edges(reader, left_masked)
        if opener is not None:
            self._is_subordinate_first = bool(
                _build_feature_reader(reader, opener)("clause_feature")
            )
        if governor or not phrase.joined.stop or not _ORDER_FEATURES.isdisjoint(phrase.plan):
            return None
        if last_word == OPAQUE_WORD:
            is_inverted = self._previous_governor is not None and "\n" not in left_masked
        elif not (context and context.embedded):
            is_inverted = False
        elif last_word[-1].isalnum():
            is_inverted = not _build_feature_reader(reader, last_word.lower())("joins_clauses")
        else:
            is_inverted = last_word.endswith(",") and self._is_subordinate_first
        return Governor(inverter, _CONNECTIVE, is_adjacent=True) if is_inverted else None

    def _select_governor(
        self, phrase: PhraseText, left_text: str, left_masked: str
    ) -> Governor | None:
        plan, part = phrase.plan, phrase.part
        if (
            part not in _NOMINAL_PARTS
            or "preposition" in plan
            or not _UNGOVERNABLE_HEADS.isdisjoint(plan)
            or phrase.source.get("role") == "subject"
        ):
            return None
        is_clause = bool(phrase.joined.stop) or not _CLAUSE_FEATURES.isdisjoint(plan)
        governor = find_governor(phrase.reader, left_masked, is_clause, bool(part))
        if governor is None or governor.feature in plan:
            return None
        is_after_number = self._is_after_number and not governor.word
        if governor.requires_number and not (is_after_number or _FINAL_NUMBER.search(left_text)):
            return None
        return governor if governor.word else self._previous_governor


@lru_cache(4096)
def _find_sentence_edges(reader: NeighbourReader, left_masked: str) -> tuple[str, str | None]:
    """Return the last word of `left_masked`, and the first of its last sentence in lower case.

    The first word is None if the sentence starts before `left_masked`.
    """
    words = reader.list_preceding_words(left_masked)
    sentence = list(takewhile(lambda word: not reader.ends_sentence(word), words))
    if not sentence:
        return "".join(words[:1]), ""
    is_continued = len(sentence) == len(words) and sentence[-1].startswith(OPAQUE_WORD)
    return words[0], None if is_continued else reader.view.casing.to_lower(sentence[-1])


def _add_feature(plan: PlanMapping, feature: str, word: str) -> PlanMapping:
    """Return `plan` with `word` as `feature`. A list would repeat a connective in each member."""
    for name in _COORDINATIONS.intersection(plan) if feature == _CONNECTIVE else ():
        first, *others = plan[name]
        return {**plan, name: [_add_feature(first, feature, word), *others]}
    return {**plan, feature: word}


def _is_time(reader: NeighbourReader, plan: PlanMapping) -> bool:
    """Return whether `plan` is a date, a duration or a number of units of time."""
    unit = plan.get("unit") or (plan.get("noun") if "count" in plan else None)
    return not _TIME_HEADS.isdisjoint(plan) or (
        isinstance(unit, str) and reader.view.get_word_feature(SEAM, unit, "time_unit") is True
    )


def _may_start_clause(governor: Governor, following_texts: Sequence[str]) -> bool:
    """Return whether `governor` may be a conjunction. A subordinate clause has a comma."""
    return governor.preceding_boundary == "comma" or (
        governor.preceding_boundary == "sentence"
        and bool(_COMMA_IN_SENTENCE.match("".join(following_texts)))
    )
