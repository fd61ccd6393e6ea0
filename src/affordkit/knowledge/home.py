"""The folders that affordkit writes to."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """Where facts, corrections, drafts and outcomes are stored. Whoever writes there creates it."""
    named = os.environ.get("AFFORDKIT_HOME")
    return Path(named).expanduser() if named else platformdirs.user_data_path("affordkit", appauthor=False)


def cache() -> Path:
    """Where things that can be computed again are kept."""
    named = os.environ.get("AFFORDKIT_CACHE")
    return Path(named).expanduser() if named else platformdirs.user_cache_path("affordkit", appauthor=False)


def state() -> Path:
    """Where the key that signs the cache is kept."""
    return platformdirs.user_state_path("affordkit", appauthor=False)
