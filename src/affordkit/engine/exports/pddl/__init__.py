"""PDDL for one goal and scene, the domain alone, and the way back from a plan."""
