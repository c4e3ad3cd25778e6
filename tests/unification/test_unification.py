"""The laws of unification, on structures with types, lists, `none` and sharing."""

import copy

from hypothesis import given, settings
from hypothesis import strategies as st

from realizer.unification.display import FeatureStructure
from realizer.unification.hierarchy import Hierarchy
from realizer.unification.patterns import GAP, linearize_patterns
from realizer.unification.structures import NONE, Variable, dereference, get_feature_names
from realizer.unification.unifier import Failure, Unifier

TYPES = Hierarchy({"top": ["left", "right"], "left": ["both", "leaf"], "right": ["both"]})
NAMES = st.sampled_from("abc")
ATOMS = st.sampled_from(["top", "top", "left", "right", "both", "leaf", "other", NONE])
PATHS = st.lists(NAMES, min_size=1, max_size=3).map(tuple)
# A structure is described by its equations: (path, atom), (path, list of atoms) or (path, path).
EQUATIONS = st.lists(st.tuples(PATHS, ATOMS | PATHS | st.lists(ATOMS, max_size=2)), max_size=4)


def build_structure(equations):
    """The structure of those equations that agree with the ones before them."""
    unifier, root = Unifier(TYPES), {}
    for path, value in equations:
        trail_length = len(unifier.trail)
        try:
            if type(value) is tuple:
                value = unifier.share_feature(unifier.ensure_path(root, value[:-1], 0), value[-1])
            elif type(value) is list:
                value = tuple({"a": atom} for atom in value)
            unifier.unify_feature(unifier.ensure_path(root, path[:-1], 0), path[-1], value)
        except Failure:
            unifier.undo_changes(trail_length)
    return root


def get_canonical_form(value, numbers=None):
    """Equal for two structures if they hold the same information, sharing included."""
    numbers = {} if numbers is None else numbers
    variable = None
    while type(value) is Variable:
        variable, value = value, value.get("#forward")
    value = dereference(value)
    if type(value) is tuple:
        return [get_canonical_form(member, numbers) for member in value]
    if value is NONE or type(value) is str and value not in TYPES.descendants:
        return value
    # An atom that can still be refined is shared if its variable is.
    container = value if type(value) is dict else variable if variable is not None else object()
    if id(container) in numbers:
        return numbers[id(container)][0]
    numbers[id(container)] = (len(numbers), container)
    if type(value) is not dict:
        return ("open", value)
    return {
        name: get_canonical_form(value[name], numbers) for name in sorted(get_feature_names(value))
    }


def unify_structures(left_structure, right_structure):
    if left_structure is None or right_structure is None:
        return None
    try:
        Unifier(TYPES).unify_values(left_structure, right_structure)
    except Failure:
        return None
    return left_structure


@settings(max_examples=400)
@given(EQUATIONS, EQUATIONS)
def test_commutative(a, b):
    assert get_canonical_form(
        unify_structures(build_structure(a), build_structure(b))
    ) == get_canonical_form(unify_structures(build_structure(b), build_structure(a)))


@settings(max_examples=400)
@given(EQUATIONS, EQUATIONS, EQUATIONS)
def test_associative(a, b, c):
    left = unify_structures(
        unify_structures(build_structure(a), build_structure(b)), build_structure(c)
    )
    assert get_canonical_form(left) == get_canonical_form(
        unify_structures(
            build_structure(a), unify_structures(build_structure(b), build_structure(c))
        )
    )


@settings(max_examples=200)
@given(EQUATIONS)
def test_idempotent_with_the_empty_structure_as_unit(a):
    assert get_canonical_form(
        unify_structures(build_structure(a), build_structure(a))
    ) == get_canonical_form(build_structure(a))
    assert get_canonical_form(unify_structures({}, build_structure(a))) == get_canonical_form(
        build_structure(a)
    )


@settings(max_examples=300)
@given(EQUATIONS, EQUATIONS)
def test_undo_restores_both_structures(a, b):
    left_structure, right_structure, unifier = (
        build_structure(a),
        build_structure(b),
        Unifier(TYPES),
    )
    before = repr(copy.deepcopy((left_structure, right_structure)))
    try:
        unifier.unify_values(left_structure, right_structure)
    except Failure as failure:
        assert failure.location_id == -1
    unifier.undo_changes(0)
    assert repr((left_structure, right_structure)) == before


def test_a_shared_atom_is_refined_under_both_features():
    left_structure = unify_structures(
        build_structure([(("a",), "top"), (("b",), ("a",))]), {"a": "left", "b": "right"}
    )
    assert (dereference(left_structure["a"]), dereference(left_structure["b"])) == ("both", "both")


def test_sharing_and_cycles_are_printed():
    root = build_structure([(("a", "c"), "leaf"), (("b",), ("a",)), (("a", "b"), ("a",))])
    assert repr(FeatureStructure(root)) == "[a: #1 [b: #1, c: leaf], b: #1]"


@given(st.permutations("abcdef"), st.lists(st.sets(st.integers(0, 5), min_size=1), min_size=1))
def test_patterns_cut_from_one_order_merge_to_an_order_that_fits_each(order, choices):
    chosen = [[order[index] for index in sorted(indexes)] for indexes in choices]
    merged = linearize_patterns(
        [(GAP, *(item for name in names for item in (name, GAP))) for names in chosen]
    )
    assert all([name for name in merged if name in names] == names for names in chosen)


def test_patterns_that_contradict_each_other_do_not_merge():
    assert linearize_patterns([(GAP, "a", GAP, "b", GAP), (GAP, "b", GAP, "a", GAP)]) is None
    assert linearize_patterns([("a", "b"), (GAP, "c", GAP)]) is None
    assert linearize_patterns([(GAP, "a", "b", GAP), (GAP, "a", GAP, "c", GAP, "b", GAP)]) is None
