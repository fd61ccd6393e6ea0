"""Ranks any objects for any goal, from packs, facts and similarity. It suggests, and never plans."""

from affordkit.ranking.defaults import default_sources
from affordkit.ranking.ranker import Ranker

__all__ = ["Ranker", "default_sources"]
