"""Readers for data sets that come with instructions: our JSONL manifest, and the paper's JSON."""

import json
import logging
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import ConfigDict, Field, RootModel, StringConstraints, model_validator

from affordkit.knowledge.documents import MAX_DATA_SET_BYTES, Document, read_document, read_text
from affordkit.perception.kbag.samples import Sample, Truth, listed
from affordkit.schema.base import Label, Many, Model, tidy
from affordkit.schema.errors import InputError
from affordkit.schema.goal import MAX_GOAL_LENGTH

log = logging.getLogger(__name__)

Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_GOAL_LENGTH)]
Filled = Annotated[Text, Field(min_length=1)]

_UNFIT_FOR_A_FILE_NAME = re.compile(r"[/\\\x00-\x1f]")


class _Row(Model):
    model_config = ConfigDict(extra="ignore")

    id: Label | None = None
    image: Filled
    instruction: Filled
    mask: Text | None = None
    paraphrases: Many[Text] | None = None
    object: Text | None = None
    part: Text | None = None
    affordance: Text | None = None


class _Annotation(Model):
    model_config = ConfigDict(extra="ignore")

    label: Label
    explicit_sentence: Many[Text | None]
    implicit_sentence: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _in_any_case(cls, data: Any) -> Any:
        return {tidy(key): value for key, value in data.items()} if isinstance(data, dict) else data


class _Annotations(RootModel[dict[Filled, list[_Annotation]]]):
    pass


def read_manifest(file: Path) -> list[Sample]:
    lines = re.split(r"\r\n?|\n", read_text(file, limit=MAX_DATA_SET_BYTES))
    samples, lines_by_id = [], dict[str, int]()
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            sample = _sample(json.loads(line), file.parent, str(number))
            # Ids become file names, and some disks ignore letter case.
            if (first := lines_by_id.setdefault(sample.id.casefold(), number)) != number:
                raise InputError(f"the id '{sample.id}' is also on line {first}", mend="Give each row its own")
        except InputError as error:
            raise InputError(error.problem, file=str(file), line=number, mend=error.mend) from None
        except (ValueError, RecursionError):
            mend = "A manifest has one whole JSON object on each line"
            raise InputError("not valid JSON", file=str(file), line=number, mend=mend) from None
        samples.append(sample)
    return samples


def _sample(data: Any, folder: Path, default_id: str) -> Sample:
    if not isinstance(data, dict):
        raise InputError("a row is an object with an id, an image and an instruction")
    row = Document({tidy(key): value for key, value in data.items()}, "").validated(_Row)
    if row.id and _UNFIT_FOR_A_FILE_NAME.search(row.id):
        raise InputError(f"the id {row.id!r} cannot be a file's name", mend="Leave out slashes")
    return Sample(
        id=row.id or default_id,
        image=folder / row.image.replace("\\", "/"),
        instruction=row.instruction,
        truth=Truth(folder / row.mask.replace("\\", "/")) if row.mask else None,
        paraphrases=tuple(filter(None, row.paraphrases or ())),
        object=tidy(row.object or "") or None,
        part=tidy(row.part or "") or None,
        affordance=tidy(row.affordance or "") or None,
    )


def read_paper_json(file: Path) -> list[Sample]:
    """The format has empty sentences and sentences without a mask. Those are left out, the latter by name."""
    samples, absent = [], []
    for name, annotations in read_document(file, limit=MAX_DATA_SET_BYTES).validated(_Annotations).root.items():
        stem = Path(name).stem
        verbs = Counter(_verb(sentence or "") for each in annotations for sentence in each.explicit_sentence)
        for index, annotation in enumerate(annotations):
            for turn, sentence in enumerate(annotation.explicit_sentence):
                mask = file.parent / "part_level_mask" / stem / f"{stem}_{index}_{turn}.png"
                if not sentence:
                    continue
                if not mask.is_file():
                    absent.append(mask.name)
                    continue
                verb, implicit = _verb(sentence), annotation.implicit_sentence
                sample = Sample(mask.stem, file.parent / "rgb" / name, sentence, Truth(mask), affordance=verb)
                # "Something to cut" means this mask only if nothing else in the image is for cutting.
                fits = implicit and verb and _verb(implicit) == verb and verbs[verb] == 1
                paraphrases = (implicit,) if implicit and fits else ()
                samples.append(replace(sample, object=tidy(annotation.label), paraphrases=paraphrases))
    if absent:
        log.warning("%s: %d sentences are left out, as their masks are missing: %s", file, len(absent), listed(absent))
    return samples


def _verb(sentence: str) -> str | None:
    _, found, verb = tidy(sentence).rpartition(" to ")
    return verb.strip(".?! ").partition(" ")[0] if found else None
