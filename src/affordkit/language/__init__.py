"""Reads a goal in plain English. Every word must be accounted for, or the goal is not understood."""

from affordkit.language.english import EnglishReader

__all__ = ["EnglishReader"]
