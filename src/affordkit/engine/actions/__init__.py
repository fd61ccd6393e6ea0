"""Affordances bound to objects, their conditions, and the one simulator."""
