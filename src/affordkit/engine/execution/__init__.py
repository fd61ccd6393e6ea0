"""Keeping track of a plan as it is carried out, checking a plan against a scene, and learning from outcomes."""
