"""Universal Dependencies trees, and their plans for the grammar `ud`.

`realizer.dependencies.parser` produces trees from raw text.
"""

from realizer.dependencies.plans import GRAMMAR, build_node_plans, plan_of
from realizer.dependencies.tree import MAX_WORD_COUNT, Node, projective

__all__ = ["GRAMMAR", "MAX_WORD_COUNT", "Node", "build_node_plans", "plan_of", "projective"]
