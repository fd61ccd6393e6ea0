"""What comes back from checking a plan, and what is remembered of carrying plans out."""

from pydantic import Field

from affordkit.schema.answer import Answer, Changes, Step
from affordkit.schema.base import Model
from affordkit.schema.errors import AffordkitError
from affordkit.schema.status import Reason


class NoPlanError(AffordkitError):
    """There is nothing to export. The answer says why."""

    def __init__(self, answer: Answer) -> None:
        self.answer = answer
        super().__init__(": ".join(filter(None, [str(answer.status), "; ".join(answer.hints) or answer.reading])))


class Fault(Model):
    step: int | None
    """The index of the first step of the chain that cannot be carried out, from 0. None for a goal that is not met."""
    reason: Reason
    detail: str
    remedy: str = ""

    def __str__(self) -> str:
        where = "goal" if self.step is None else f"step {self.step}"
        return f"{where}: {self.detail}" + (f" ({self.remedy})" if self.remedy else "")


class Verdict(Model):
    """Whether a plan can be carried out in a scene and, if a goal was given, meets it."""

    valid: bool
    faults: tuple[Fault, ...] = ()
    """What stops it at the first place where it goes wrong."""
    probability: float = 0.0
    assumes: tuple[str, ...] = ()
    makes: Changes = Field(default_factory=dict)
    steps: tuple[Step, ...] = ()
    """The steps before any fault, as they were understood."""
    untidy: tuple[str, ...] = ()
    """What it leaves otherwise than things should be left. That is no fault, since a caller may have more to do."""

    def __str__(self) -> str:
        if self.valid:
            notes = [*(f"assumes {text}" for text in self.assumes), *(f"untidy: {text}" for text in self.untidy)]
            return "\n".join([f"valid, with probability {self.probability:g}", *notes])
        return "\n".join(["not valid", *map(str, self.faults)])


class Tally(Model):
    """How one affordance has gone for one robot with one object. A doubtful failure counts as a part of one."""

    robot: str
    affordance: str
    kind: str
    object: str
    """Empty where only the class was reported."""
    outcomes: dict[str, float] = Field(default_factory=dict)
    """How often each outcome came about, by its effects."""
    failures: float = 0.0
    excused: float = 0.0
    """Failures with a known cause, which count against nothing."""
    prior: float | None = None
    probability: float | None = None
    """The chance of its first outcome that plans now state."""

    def __str__(self) -> str:
        counts = {"came off": sum(self.outcomes.values()), "failed": self.failures, "excused": self.excused}
        text = ", ".join(f"{round(count, 1):g} {word}" for word, count in counts.items() if count)
        estimate = f"; now {self.probability:.0%}, from {self.prior:.0%}" if self.prior and self.probability else ""
        return f"{self.robot}: {self.affordance}, {self.object or 'any'} ({self.kind}): {text}{estimate}"
