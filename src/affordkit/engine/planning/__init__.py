"""Finds the best plans for a ground goal, or says why there are none."""
