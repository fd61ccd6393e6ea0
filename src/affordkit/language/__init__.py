"""Reads a goal in plain English. Every word must be accounted for, or the goal is not understood."""

from affordkit.language.cursor import Unread
from affordkit.language.english import Reader

__all__ = ["Reader", "Unread"]
