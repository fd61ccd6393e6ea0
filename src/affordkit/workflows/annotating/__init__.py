"""Makes a grounding data set from unlabelled photos, after the KBAG paper. It needs the extra `annotate`."""

from affordkit.schema.errors import needs_extra

with needs_extra("annotate"):
    from affordkit.workflows.annotating.dataset import Summary
    from affordkit.workflows.annotating.exclusions import strike
    from affordkit.workflows.annotating.job import annotate

__all__ = ["Summary", "annotate", "strike"]
