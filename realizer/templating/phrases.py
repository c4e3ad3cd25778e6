"""The functions and filters of templates. They build plans, which are realized when printed."""

import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal

from markupsafe import Markup

from realizer.common.documents import Data
from realizer.common.expansions.numbers import MAX_DECIMAL_PLACES, round_half_up
from realizer.common.plans import MISSING, Plan, PlanMapping, get_by_path
from realizer.common.scalars import format_scalar
from realizer.common.values import normalize_scalar
from realizer.errors import PlanError, RealizerError, format_truncated_repr
from realizer.runtime.phrases import PhraseContext
from realizer.templating.fragments import CallSite, PhraseText
from realizer.templating.limits import PHRASE_STEPS, count_steps
from realizer.templating.neighbours import get_neighbour_reader
from realizer.templating.state import RenderState, get_render_state
from realizer.templating.values import require_defined

type TemplateFunction = Callable[..., Data]

# With these, the grammar rounds the number, because it decides the digits that are written.
_ROUNDING_FEATURES = frozenset(("currency", "notation", "to"))
_PLACEHOLDER_NOUN = {"noun": "x", "gender": "masculine"}
# JSON often has numbers as strings. "1.234" is excluded, since it is a thousand in some countries.
_NUMERAL = re.compile(r"-?(?![1-9][0-9]{0,2}\.[0-9]{3}$)(?:0|[1-9][0-9]{0,29})(\.[0-9]{1,30})?")


class DeferredText:
    """A value that is realized when it is printed, or when a filter converts it to a string."""

    __slots__ = ()

    def __str__(self) -> str:
        return render_phrase(self, get_render_state(), "text").joined.text

    def __html__(self) -> str:
        return render_phrase(self, get_render_state(), "html").joined.text


class DeferredPlan(DeferredText, dict[str, Plan]):
    """A printable plan, which can also fill a role in another plan."""

    __slots__ = ()


class _DeferredPart(DeferredText):
    """The words under the feature `part` of `plan`. The other features only control agreement."""

    def __init__(self, part: str, plan: PlanMapping) -> None:
        self._part, self._plan = part, plan


def render_phrase(
    phrase: Plan, state: RenderState, markup: str | None, call_site: CallSite | None = None
) -> PhraseText:
    """Return the text of the `DeferredText` `phrase` in `markup`, as printed at `call_site`.

    Raises `RealizerError`.
    """
    if not (reader := state.readers_by_markup.get(markup)):
        reader = state.readers_by_markup[markup] = get_neighbour_reader(state.realizer, markup)
    if type(phrase) is DeferredPlan:
        part, plan = "", phrase
    else:
        part, plan = phrase._part, phrase._plan  # noqa: SLF001 - private, to hide them in templates
    source = plan
    try:
        if state.has_mentions:
            state.mention_tracker.consume_output(state.pending_output, reader)
            plan = state.mention_tracker.resolve_mentions(plan, is_agreement_only=bool(part))
        context = PhraseContext(part=part) if part else None
        joined = reader.view.realize_phrase(plan, context)
        # Most plans need no conversion, so they are traversed only on one of these signs.
        if "&" in joined.text or "\\" in joined.text:
            plan = _convert_values(plan)
            joined = reader.view.realize_phrase(plan, context)
    except RealizerError as error:
        for length in range(len(error.path), 0, -1):
            if isinstance(require_defined(get_by_path(plan, error.path[:length])), _DeferredPart):
                error.cause = (
                    "this filter's word can only be printed. In a plan, use np() or clause()."
                )
        raise
    text = PhraseText(joined.text)
    text.plan, text.source, text.part = plan, source, part
    text.reader, text.joined, text.call_site = reader, joined, call_site
    return text


def _convert_values(plan: Plan) -> Plan:
    """Return `plan` with escaped strings as plain text."""
    if isinstance(plan, Markup):
        return plan.unescape()
    if isinstance(plan, Mapping):
        return {feature: _convert_values(value) for feature, value in plan.items()}
    if isinstance(plan, list | tuple):
        return list(map(_convert_values, plan))
    return plan


def _build_clause(verb: Plan = MISSING, /, **features: Plan) -> DeferredPlan:
    return DeferredPlan(features) if verb is MISSING else DeferredPlan(verb=verb, **features)


def _build_noun_phrase(noun: Plan = MISSING, /, **features: Plan) -> DeferredPlan:
    if "count" in features:
        features["count"] = _convert_count(features["count"])
    return DeferredPlan(features) if noun is MISSING else DeferredPlan(noun=noun, **features)


def _build_plan(plan: Plan = frozendict(), /, **features: Plan) -> DeferredPlan:
    if not isinstance(require_defined(plan), (dict, frozendict, Mapping)):
        raise PlanError(f"say() takes a plan or its features, not {format_truncated_repr(plan)}.")
    return DeferredPlan(plan, **features)


def _build_mention(entity: Data, role: str | None = None, **features: Plan) -> DeferredPlan:
    """`entity` is an id, a record, or a list of them. Its words are chosen when it is printed."""
    if require_defined(entity) is None:
        raise PlanError("mention() takes an entity, not null.")
    get_render_state().has_mentions = True
    return DeferredPlan(entity=entity, **features, **({"role": role} if role else {}))


def _build_description(target: Data, **features: Plan) -> DeferredPlan:
    """Return a mention that distinguishes `target` from the other entities of the scene."""
    return _build_mention(target, form="identifying", **features)


def _choose_option(*options: Data) -> Data:
    """Return one of `options`. Calls with the same options share their history."""
    if len(options) == 1 and isinstance(options[0], list | tuple):
        options = tuple(options[0])
    if not options:
        raise PlanError("vary() needs at least one option.")
    choice = tuple(
        text if isinstance(text, str) else None for text in map(require_defined, options)
    )
    return options[get_render_state().option_chooser.choose_option_index(choice, len(options))]


def _parse_numeral(value: Data) -> Data:
    """Return the number in `value` if it is an unambiguous numeral, and otherwise `value`."""
    if isinstance(value, str) and (numeral := _NUMERAL.fullmatch(value)):
        return Decimal(value) if numeral[1] else int(value)
    return value


def _convert_count(value: Data) -> Data:
    """Return `value` as a count. A list gives its length, and a data frame's 1.0 gives 1."""
    if type(value) is int:
        return value
    value = len(value) if isinstance(value, list | tuple) else _parse_numeral(value)
    return int(value) if isinstance(value, float | Decimal) and str(value)[-2:] == ".0" else value


def _convert_subject(value: Data) -> Plan:
    """Return the plan for `value`, which is a phrase or a count."""
    if isinstance(value := _parse_numeral(value), str | Mapping):
        return value
    return {**_PLACEHOLDER_NOUN, "count": _convert_count(value)}


def _convert_number(value: Data, places: int | None) -> Data:
    """Return `value` as a finite number, rounded half up to `places` unless that is None."""
    value = _parse_numeral(normalize_scalar(value))
    if isinstance(require_defined(value), bool | str) or not hasattr(value, "__float__"):
        actual = "null" if value is None else format_truncated_repr(value)
        raise PlanError(f"the filter takes a number, not {actual}.")
    if isinstance(value, float | Decimal) and Decimal(value).is_infinite():
        raise PlanError("the filter takes a finite number, not infinity.")
    if places is None:
        return value
    if type(places) is not int or abs(places) > MAX_DECIMAL_PLACES:
        raise PlanError(f"the places must be a whole number up to {MAX_DECIMAL_PLACES}.")
    return round_half_up(Decimal(format_scalar(value)[1]), places)


def _build_name(value: Data, **features: Plan) -> DeferredPlan:
    return DeferredPlan(name=value, **features)


def _inflect_noun(word: Data, count: Data = MISSING, **features: Plan) -> DeferredText:
    if count is not MISSING:
        features["count"] = _convert_count(count)
    return _DeferredPart("noun", {"noun": word, **features})


def _inflect_verb(word: Data, subject: Data, **features: Plan) -> DeferredText:
    return _DeferredPart("-agent", {"verb": word, "agent": _convert_subject(subject), **features})


def _inflect_adjective(
    word: Data, subject: Data = 1, *, attributive: bool = False, **features: Plan
) -> DeferredText:
    """With `attributive`, the form is the one that modifies the noun phrase `subject`."""
    if attributive:
        phrase = {"noun": noun} if isinstance(noun := _convert_subject(subject), str) else noun
        case = {"case": features.pop("case")} if "case" in features else {}
        describer = {"adjective": word, **features}
        return _DeferredPart("describer", {**phrase, **case, "describer": describer})
    plan = {"carrier": _convert_subject(subject), "attribute": {"adjective": word, **features}}
    return _DeferredPart("attribute", plan)


def _build_listing(members: Data, conjunction: str = "and", **features: Plan) -> DeferredPlan:
    """A string in `members` is literal text, not a noun."""
    if isinstance(require_defined(members), str | Mapping) or not isinstance(members, Iterable):
        raise PlanError(f"listing takes a list, not {format_truncated_repr(members)}.")
    plans = [{"text": member} if isinstance(member, str) else member for member in members]
    count_steps(len(plans) * PHRASE_STEPS)
    if not plans:
        raise PlanError("the list is empty. Test for that with {% if %}.")
    return DeferredPlan({conjunction: plans}, **features)


def _build_number(value: Data, places: int | None = None, **features: Plan) -> DeferredPlan:
    if features.get("to") is not None:
        features["to"] = _convert_number(features["to"], None)
    if places is not None and "decimals" in features:
        raise PlanError("give the places once, as an argument or as 'decimals'.")
    if places is not None and not _ROUNDING_FEATURES.isdisjoint(features):
        features["decimals"], places = places, None
    return DeferredPlan(value=_convert_number(value, places), **features)


def _build_ordinal(value: Data, **features: Plan) -> DeferredText:
    plan = {**_PLACEHOLDER_NOUN, "ordinal": _convert_number(value, None), **features}
    return _DeferredPart("ordinal", plan)


def _build_measure(
    value: Data, unit: str, places: int | None = None, **features: Plan
) -> DeferredPlan:
    return _build_number(value, places, unit=unit, **features)


def _build_money(
    value: Data, currency: str, places: int | None = None, **features: Plan
) -> DeferredPlan:
    return _build_number(value, places, currency=currency, **features)


def _build_date(value: Data, style: str = "long", **features: Plan) -> DeferredPlan:
    return DeferredPlan(date=value, style=style, **features)


def _build_duration(value: Data, **features: Plan) -> DeferredPlan:
    return DeferredPlan(time_span=value, **features)


FUNCTIONS: dict[str, TemplateFunction] = {
    "clause": _build_clause,
    "np": _build_noun_phrase,
    "say": _build_plan,
    "mention": _build_mention,
    "describe": _build_description,
    "vary": _choose_option,
}
FILTERS: dict[str, TemplateFunction] = {
    "name": _build_name,
    "noun": _inflect_noun,
    "verb": _inflect_verb,
    "adjective": _inflect_adjective,
    "listing": _build_listing,
    "number": _build_number,
    "ordinal": _build_ordinal,
    "unit": _build_measure,
    "money": _build_money,
    "date": _build_date,
    "duration": _build_duration,
}
for _name, _function in (FUNCTIONS | FILTERS).items():
    _function.__qualname__ = _name  # Python's errors for wrong arguments show this name.
