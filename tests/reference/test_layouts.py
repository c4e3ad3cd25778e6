"""Memoized noun phrase positions, and the postponed index of descriptions."""

from hypothesis import given, settings
from hypothesis import strategies as st

from realizer.planning import Pipeline
from realizer.reference.discourse.layouts import copy_with_sites
from realizer.reference.discourse.sites import find_sites
from realizer.reference.discourse.stage import Refer

FEATURES = st.sampled_from(
    "verb agent patient possessor noun id and qualifier attribute gap focus voice front".split()
)
SCALARS = ["dog", "Ana", "patient", "passive", None, 1.5]
PLANS = st.recursive(
    st.sampled_from(SCALARS),
    lambda children: (
        st.dictionaries(FEATURES, children, max_size=4) | st.lists(children, max_size=2)
    ),
    max_leaves=8,
)


def replace_scalars(plan, scalar):
    if isinstance(plan, dict):
        return {name: replace_scalars(value, scalar) for name, value in plan.items()}
    return [replace_scalars(item, scalar) for item in plan] if isinstance(plan, list) else scalar


def describe_site(site):
    return site.node, site.role, id(site.subject), site.path, id(site.binder)


@settings(max_examples=300)
@given(PLANS)
def test_memoized_sites_equal_those_of_a_traversal(plan):
    for variant in (plan, *(replace_scalars(plan, scalar) for scalar in SCALARS), plan):
        copy, actual = copy_with_sites(variant, "subject", "id")
        expected = find_sites(copy, "subject", "id")
        assert copy == variant
        assert list(map(describe_site, actual)) == list(map(describe_site, expected))


def test_second_entity_is_distinguished_from_repeated_mentions_of_the_first(en):
    plans = [
        {"verb": "bark", "agent": {"noun": "dog", "definite": False, "id": entity}}
        for entity in "aab"
    ]
    actual = Pipeline([Refer("never")], en)(plans)
    assert actual == "A dog barks. The dog barks. Another dog barks."
