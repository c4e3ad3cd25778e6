"""Extraction of an alert's name: its event may be "snow", and only its headline say "watch"."""

import re
from typing import NamedTuple

from realizer.weather.words import AlertWords

MAX_NAME_LENGTH = 120
_STEM_LENGTH = 4  # "rain" matches "rainfall warning"
_TRAILING_PUNCTUATION = " .:,-"


class Headline(NamedTuple):
    """The alert name that starts a headline, and whether the headline declares its end."""

    name: str = ""
    has_ended: bool = False


def find_kind(name: str, wording: AlertWords) -> str | None:
    """Return the key of `wording["kinds"]`, such as "warning", that classifies `name`, or None."""
    pattern = (
        rf"{wording['before_kind']}({'|'.join(wording['kinds'])})s?\b(?={wording['after_kind']})"
    )
    return match[1] if (match := re.search(pattern, name.lower())) else None


def parse_headline(headline: str, wording: AlertWords) -> Headline:
    """Return the name and status in `headline`, using the patterns of `wording`.

    Headlines are free text, so the result is empty unless `headline` starts with an alert name.
    """
    headline = headline[: MAX_NAME_LENGTH * 3]
    prefix = re.match(wording["prefix"], headline, re.I)
    headline = headline[prefix.end() if prefix else 0 :]
    subject = re.split(wording["status"], headline, maxsplit=1, flags=re.I)[0]
    name = re.split(wording["adjunct"], subject, maxsplit=1, flags=re.I)[0]
    name = name.rstrip(_TRAILING_PUNCTUATION)
    if not find_kind(name, wording) or re.search(wording["prose"], name, re.I):
        return Headline()
    predicate = headline[len(subject) :]
    declares_end = (prefix and prefix["ended"]) or re.match(wording["ended"], predicate, re.I)
    # "Watch ended, warning in effect" is not an all-clear.
    is_replaced = re.search("|".join(wording["kinds"]), headline[len(name) :], re.I)
    has_ended = declares_end and not is_replaced and not re.search(wording["prose"], subject, re.I)
    return Headline(name, bool(has_ended))


def choose_name(
    alert_names: list[str], event: str, headline_name: str, wording: AlertWords
) -> str | None:
    """Return the first of `alert_names`, `event` and `headline_name` with a kind in `wording`.

    A `headline_name` that is more specific replaces or supplements it. If none has a kind, the
    first is returned. `event` is appended to a name that does not mention it. The result is None
    if all are empty or longer than `MAX_NAME_LENGTH`.
    """
    names = [text.rstrip(_TRAILING_PUNCTUATION) for text in (*alert_names, event, headline_name)]
    if not (names := [name for name in names if 0 < len(name) <= MAX_NAME_LENGTH]):
        return None
    name = next((name for name in names if find_kind(name, wording)), names[0])
    if headline_name in names and find_kind(headline_name, wording) == find_kind(name, wording):
        if _get_words(name, wording) < _get_words(headline_name, wording):
            return headline_name
        is_distinct = not _shares_stem(headline_name, name, wording)
        if is_distinct and _get_words(headline_name, wording):
            name = f"{name} ({headline_name})"
    has_event = (
        _shares_stem(event, name, wording)
        or event.lower().rstrip(_TRAILING_PUNCTUATION) in name.lower()
    )
    return name if has_event or len(event) > MAX_NAME_LENGTH else f"{name} ({event})"


def _get_words(text: str, wording: AlertWords) -> set[str]:
    return set(re.findall(r"\w{3,}", text.lower())) - wording["kinds"].keys()


def _shares_stem(text: str, name: str, wording: AlertWords) -> bool:
    return any(word[:_STEM_LENGTH] in name.lower() for word in _get_words(text, wording))
