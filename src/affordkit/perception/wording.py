"""The sentences that models are given."""


def request(thing: str, part: str | None, verb: str | None) -> str:
    """How a segmenter is asked for a step's part. Training teaches this form beside a data set's own."""
    return f"the {part or 'part'} of the {thing}" + (f" to {verb}" if verb else "")


def caption(phrase: str) -> str:
    """How a judge is asked about a crop."""
    return f"a photo of {'an' if phrase[0] in 'aeiou' else 'a'} {phrase}."
