"""The outliner, the judge and the specialist on tiny models of the real architectures, and what all models share."""

import pytest

pytest.importorskip("transformers")

import numpy as np
import torch
import transformers as hf
from perception import tiny_models
from perception.constructed import LEVER, painted

from affordkit.perception import Perceiver, plugins
from affordkit.perception.detectors.owl import OwlDetector
from affordkit.perception.outliners import likeliest
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Photo

IMAGE = painted((LEVER, "red")).resize((100, 80))


def counted(model, monkeypatch):
    calls, encode = [], model.encode_image
    monkeypatch.setattr(model, "encode_image", lambda image: calls.append(1) or encode(image))
    return calls


def test_an_outliner_gives_a_mask_for_each_box_from_one_encoding(tmp_path, monkeypatch):
    outliner = plugins.load_outliner(tiny_models.sam2(tmp_path))
    calls = counted(outliner, monkeypatch)
    for count in (1, 3):
        masks = outliner.outline(IMAGE.copy(), np.tile([10.0, 10, 60, 50], (count, 1)))
        assert masks.shape == (count, 80, 100) and ((masks >= 0) & (masks <= 1)).all()
    assert len(calls) == 1
    with pytest.raises(InputError, match="SigLIP"):
        plugins.load_judge(str(tmp_path))


def test_a_judge_tells_regions_apart_from_one_encoding(tmp_path, monkeypatch):
    judge = plugins.load_judge(tiny_models.siglip(tmp_path))
    calls, regions = counted(judge, monkeypatch), np.zeros((2, 80, 100), bool)
    regions[0, :40], regions[1, 40:] = True, True
    assert judge.fits(IMAGE, ["block", "handle", "very " * 200]).shape == (1, 3)
    assert np.ptp(judge.fits(IMAGE, ["block"], regions)) > 0 and len(calls) == 1


def test_a_frame_is_encoded_once_and_a_refilled_buffer_anew(tmp_path, monkeypatch):
    detector = OwlDetector(tiny_models.owl(tmp_path), precision="float32")
    calls, perceiver, frame = counted(detector, monkeypatch), Perceiver(detector=detector), np.array(IMAGE)
    for labels in (["block"], ["cup"]):
        perceiver.detect(frame, labels)
    frame[0, 0] = 0
    perceiver.detect(frame, ["cup"])
    assert len(calls) == 2


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
@pytest.mark.parametrize("build", [tiny_models.owl, tiny_models.grounding_dino])
def test_a_checkpoint_in_16_bits_runs_on_a_cpu(tmp_path, build, dtype):
    hf.AutoModelForZeroShotObjectDetection.from_pretrained(build(tmp_path)).to(dtype).save_pretrained(tmp_path)
    assert Perceiver(detector=str(tmp_path), device="cpu").propose(IMAGE, ["block"], threshold=0)


def test_a_specialist_gives_a_chance_for_each_of_its_labels_from_one_encoding(tmp_path, monkeypatch):
    specialist = plugins.load_specialist(tiny_models.detr(tmp_path))
    calls = counted(specialist, monkeypatch)
    for _ in range(2):
        seen = specialist.detect(Photo(IMAGE.copy()))
    assert specialist.labels == ("cup", "knife") and seen.scores.shape == (5, 2) and len(calls) == 1
    assert (seen.scores.sum(axis=1) < 1).all() and (seen.boxes >= 0).all() and (seen.boxes <= IMAGE.size * 2).all()
    assert specialist.detect(Photo(IMAGE.resize((3000, 1)))).scores.shape == (5, 2)


def test_a_crisp_mask_that_spans_its_box_beats_a_ragged_one_that_the_model_prefers():
    logits = np.full((1, 3, 32, 32), -9.0)
    logits[0, 0, 4:28, 2:30] = np.random.default_rng(0).normal(0.5, 1, (24, 28))
    logits[0, 1, 12:20, 4:10] = logits[0, 2, 12:20, 4:28] = 9
    assert likeliest(logits, np.array([[0.9, 0.8, 0.7]]), np.array([[3.0, 10, 29, 22]])) == [2]
