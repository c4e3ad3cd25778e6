"""Fact extraction from restaurant descriptions, independent of the pipeline."""

import random
import re
from collections import Counter

FIELD_VALUES = {
    "name": ["The Otter", "Saffron House", "The Anglers", "Café Lumière", "Olive and Vine"],
    "eatType": ["pub", "restaurant", "coffee shop", "inn"],
    "food": ["Chinese", "English", "Fast food", "French", "Indian", "Italian", "Japanese", "Thai"],
    "priceRange": ["cheap", "moderate", "high", "less than £20", "£20-25", "more than £30"],
    "customer rating": ["low", "average", "high", "1 out of 5", "3 out of 5", "5 out of 5"],
    "area": ["city centre", "riverside"],
    "familyFriendly": ["yes", "no"],
    "near": ["Mill Bridge", "The Old Library", "Hotel Élan", "Yippee Noodle Bar"],
}

_AMOUNT_PATTERN = r"(?:(?:less|more) than )?£\d+(?:-\d+)?"
# Applied in order. Each match is removed from the text before the next pattern is applied.
_FACT_PATTERNS = [
    ("name", r"^(.+?)(?= (?:is|has|serves)\b)"),
    ("near", r"\bnear (?:the )?([^.]+)"),
    ("area", r"\bin the (city centre|riverside)(?: area)?"),
    ("priceRange", rf"\bprice range of ({_AMOUNT_PATTERN})"),
    ("priceRange", r"\b(\w+) price range"),
    ("priceRange", r"(?<!not )\b(cheap)\b"),
    ("customer rating", r"\bcustomer rating of (\d out of \d)"),
    ("customer rating", r"\b(\w+) customer rating"),
    ("familyFriendly", r"\b((?:not )?family.friendly)"),
    ("food", r"\bserves (fast food)"),
    ("food", r"\bserves ([\w ]+?) food"),
    ("eatType", r"\bis an?\b[ ,]*([a-z][a-z ]*?)(?= that\b|[.,])"),
]
_FAMILY_FRIENDLY_VALUES = {"family friendly": "yes", "not family friendly": "no"}
# Any other word or symbol that no pattern matches, especially "not", counts as an added fact.
_FUNCTION_WORDS = {"a", "an", "and", "has", "in", "is", "it", "located", "that", "the", "with"}


def generate_record(rng: random.Random) -> dict[str, str]:
    """Return a record with random fields, including values that the E2E development set lacks."""
    optional_fields = [field for field in FIELD_VALUES if field != "name"]
    sampled_fields = rng.sample(optional_fields, rng.randint(1, len(optional_fields)))
    return {field: rng.choice(FIELD_VALUES[field]) for field in ["name", *sampled_fields]}


def _normalize_value(field: str, value: str) -> str:
    """Return `value` in lower case, unless `field` holds a name, whose capitals must be kept."""
    return value if field in ("name", "near") else value.lower()


def extract_facts(text: str) -> list[tuple[str, str]]:
    """Return each field and value that `text` states. An unmatched token has the field "word"."""
    facts = []
    for field, pattern in _FACT_PATTERNS:
        facts += [(field, _normalize_value(field, value)) for value in re.findall(pattern, text)]
        text = re.sub(pattern, "", text)
        if field == "name" and facts:
            # The name can recur as the subject of a later sentence.
            text = re.sub(rf"(?<=\. ){re.escape(facts[0][1])}\b", "", text)
    tokens = re.findall(r"\w+|[^\w\s.,]", text.lower())
    facts += [("word", token) for token in tokens if token not in _FUNCTION_WORDS]
    return [
        (field, _FAMILY_FRIENDLY_VALUES.get(value.replace("y-f", "y f"), value))
        for field, value in facts
    ]


def count_fact_errors(facts: dict[str, str], text: str) -> int:
    """Return how many `facts` are missing from `text`, plus how many it adds or repeats."""
    differences = Counter(extract_facts(text))
    differences.subtract((field, _normalize_value(field, value)) for field, value in facts.items())
    return sum(map(abs, differences.values()))
