import re
from pathlib import Path

from realizer.testing.inspection import inspect_grammar


def test_the_reference_has_an_example_of_every_feature(en):
    directory = Path(__file__).parents[2] / "docs"
    page = "".join((directory / name).read_text("utf-8") for name in ("plans.md", "numbers.md"))
    examples = "".join(re.findall(r"```yaml cases.*?```", page, re.DOTALL))
    categories = inspect_grammar(en).vocabulary.categories.values()
    features = {name for category in categories for name in category.features}
    assert features - set(re.findall(r"(\w+):", examples)) == set()
