"""The gender of French nouns against pyrealb's lexicon, which is not a source of ours.

The items are pyrealb's lower-case nouns with a Zipf frequency of 2 or more in wordfreq. Each is
realized with an adjective, whose agreement shows the gender even where the article does not.
Single words are also scored apart: wordfreq has no count for a hyphenated compound, and estimates
one from its parts, so that rare compounds of common words pass the threshold.
"""

from collections.abc import Callable, Mapping
from pathlib import Path

import pyrealb
from wordfreq import zipf_frequency

from realizer import Realizer, RealizerError

MIN_ZIPF_FREQUENCY = 2
# pyrealb's codes. A noun with both genders has "x", and either gender is correct for it.
MASCULINE, FEMININE, BOTH = "m", "f", "x"

type GenderPredictor = Callable[[str], str | None]


def run(data: Path) -> dict[str, object]:
    expected, predict = load_expected_genders(), build_predictor(Realizer("fr"))
    single_words = {noun: gender for noun, gender in expected.items() if noun.isalpha()}
    return {
        "all": score_genders(expected, predict),
        "single_words": score_genders(single_words, predict),
    }


def load_expected_genders() -> dict[str, str]:
    """Return the gender code of each item."""
    pyrealb.loadFr()
    return {
        noun: entry["N"]["g"]
        for noun, entry in pyrealb.getLexicon().items()
        if "N" in entry and noun.islower() and zipf_frequency(noun, "fr") >= MIN_ZIPF_FREQUENCY
    }


def build_predictor(realizer: Realizer) -> GenderPredictor:
    """Return a function from a noun to its gender code in `realizer`'s text, or None if refused."""

    def predict_gender(noun: str) -> str | None:
        try:
            text = realizer.realize({"noun": noun, "describer": "vert"})
        except RealizerError:
            return None
        return {"vert": MASCULINE, "verte": FEMININE}[text.split()[-1].removesuffix("s")]

    return predict_gender


def score_genders(expected: Mapping[str, str], predict: GenderPredictor) -> dict[str, object]:
    """Return the shares of `expected` that `predict` refuses or gets wrong, and those nouns."""
    actual = {noun: predict(noun) for noun in sorted(expected)}
    refused = [noun for noun, gender in actual.items() if gender is None]
    wrong = [
        noun for noun, gender in actual.items() if gender and expected[noun] not in (gender, BOTH)
    ]
    return {
        "items": len(expected),
        "refused": round(len(refused) / len(expected), 4),
        "wrong_gender": round(len(wrong) / len(expected), 4),
        "misses": {"refused": refused, "wrong_gender": wrong},
    }
