"""Routes through a building, apart from what is handled on the way."""
