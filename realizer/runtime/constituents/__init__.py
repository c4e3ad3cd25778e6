"""The constituent cache, whose size is the sum of a sentence's variants and not their product.

A plan is split into a frame and its holes, the small phrases in it. While the solver runs, all
that crosses the boundary of each hole is recorded as its transcript. Rules are deterministic, so
any phrase that has produced the same transcript, in any sentence, can fill that hole.
"""
