"""Overgeneration and ranking: a language model resolves the choices that a plan leaves open."""

from realizer.common.ngrams import NgramModel
from realizer.ranking.ranker import Candidate, Ranker, Scorer
from realizer.ranking.word_order import OrderModel

__all__ = ["Candidate", "NgramModel", "OrderModel", "Ranker", "Scorer"]
