"""From a typed goal to conditions on the objects of a world."""
