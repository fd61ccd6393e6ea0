"""The models that help a detector: which are in use, loaded when first needed."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar, cast

from affordkit.perception import plugins
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Judge, Outliner, Specialist

T = TypeVar("T")


class Helpers:
    """Each is an object, a name, False or "none" for none, or None for the default."""

    def __init__(
        self,
        outliner: Outliner | str | Literal[False] | None,
        judge: Judge | str | Literal[False] | None,
        specialist: Specialist | str | Literal[False] | None,
        device: str | None,
    ) -> None:
        for given, protocol in ((outliner, Outliner), (judge, Judge), (specialist, Specialist)):
            if given and not isinstance(given, str | protocol):
                raise InputError(f"{type(given).__name__} is no name, and does not follow {protocol.__name__}")
        self._outliner, self._judge, self._specialist, self._device = outliner, judge, specialist, device

    def outliner(self, *, by_default: bool) -> Outliner | None:
        return self._chosen(self._outliner, plugins.load_outliner, "sam2" if by_default else None)

    def judge(self, *, by_default: bool) -> Judge | None:
        return self._chosen(self._judge, plugins.load_judge, "siglip" if by_default else None)

    def specialist(self, *, by_default: bool) -> Specialist | None:
        return self._chosen(self._specialist, plugins.load_specialist, "detr" if by_default else None)

    def _chosen(self, given: Any, load: Callable[[str, str | None], T], default: str | None) -> T | None:
        if given is None:
            return cast("T | None", plugins.if_available(load, default, self._device)) if default else None
        if given is False or given == plugins.OFF:
            return None
        return load(given, self._device) if isinstance(given, str) else cast(T, given)
