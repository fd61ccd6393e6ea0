"""Drafting with a language model, trying the drafts in the engine, and deciding on them."""

from affordkit.workflows.curation.decisions import Desk
from affordkit.workflows.curation.drafting import TopicResult, draft_topics
from affordkit.workflows.curation.library import Library

__all__ = ["Desk", "Library", "TopicResult", "draft_topics"]
