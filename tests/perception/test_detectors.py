import json
import os
from importlib.metadata import EntryPoint, EntryPoints

import pytest

pytest.importorskip("torch")
pytest.importorskip("transformers")

import numpy as np
import torch
import transformers as hf
from perception import tiny_models
from perception.constructed import DOOR, Scripted, painted

from affordkit.perception import Perceiver, plugins
from affordkit.perception.boxes import clipped, unit
from affordkit.perception.contract import AWKWARD_LABELS, DetectorContract, concepts
from affordkit.perception.detectors.captions import write_captions
from affordkit.perception.detectors.given import GivenDetections
from affordkit.perception.detectors.owl import OwlDetector
from affordkit.perception.images import padded
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Concept, Embedder, Photo

PHOTO = DetectorContract().photo()


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    return {
        "owlvit": tiny_models.owl(tmp_path_factory.mktemp("owlvit")),
        "owlv2": tiny_models.owl(tmp_path_factory.mktemp("owlv2"), version=2),
        "grounding-dino": tiny_models.grounding_dino(tmp_path_factory.mktemp("dino")),
    }


@pytest.fixture(autouse=True)
def scratch_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("AFFORDKIT_CACHE", str(tmp_path_factory.getbasetemp() / "cache"))


class TestRandomModels(DetectorContract):
    @pytest.fixture(scope="class", params=["owlvit", "owlv2", "grounding-dino"])
    @staticmethod
    def detector(request, folders):
        if request.param == "grounding-dino":
            return plugins.load_detector(folders[request.param])
        return OwlDetector(folders[request.param], precision="bfloat16")


class TestCocoFile(DetectorContract):
    @pytest.fixture
    def detector(self, tmp_path):
        coco = {
            "images": [{"id": 1, "file_name": "block.png"}],
            "categories": [{"id": 7, "name": "Block Handle"}],
            "annotations": [{"image_id": 1, "category_id": 7, "bbox": [100, 60, 900, 60], "score": 0.8}],
        }
        (tmp_path / "found.json").write_text(json.dumps(coco))
        return GivenDetections(tmp_path / "found.json")


class TestSupervision(DetectorContract):
    @pytest.fixture
    def detector(self):
        sv = pytest.importorskip("supervision")
        names = {"class_name": np.array(["block handle"])}
        return GivenDetections(sv.Detections(np.array([[100.0, 60, 160, 120]]), confidence=np.array([0.8]), data=names))


class TestReleasedWeights(DetectorContract):
    """AFFORDKIT_TEST_DETECTORS="owlvit owlv2 grounding-dino" downloads these and runs them."""

    @pytest.fixture(params=os.environ.get("AFFORDKIT_TEST_DETECTORS", "").split() or [None])
    def detector(self, request):
        if request.param is None:
            pytest.skip("AFFORDKIT_TEST_DETECTORS names no released model")
        return plugins.load_detector(request.param)


@pytest.mark.parametrize("family", ["owlvit", "owlv2"])
@pytest.mark.parametrize("size", [(192, 108), (108, 192)])
def test_owl_gives_the_boxes_and_scores_of_transformers(folders, family, size):
    photo, labels = DetectorContract().photo(*size), ["block", "no. 2 key"]
    ours = OwlDetector(folders[family], device="cpu", precision="float32")
    found = ours.propose(photo, [Concept(label, (label,), verbatim=True) for label in labels])
    processor = hf.AutoProcessor.from_pretrained(folders[family])
    model = hf.AutoModelForZeroShotObjectDetection.from_pretrained(folders[family]).eval()
    image = padded(photo.pixels) if family == "owlvit" else photo.pixels
    with torch.no_grad():
        output = model(**processor(text=[labels], images=image, padding="longest", return_tensors="pt"))
    theirs = processor.post_process_grounded_object_detection(output, 0, [image.size[::-1]])[0]
    np.testing.assert_allclose(found.scores, output.logits[0].sigmoid(), atol=1e-4)
    np.testing.assert_allclose(found.boxes, clipped(theirs["boxes"].numpy(), size), atol=0.1)
    full_hd = ours.propose(Photo(photo.pixels.resize((size[0] * 10, size[1] * 10))), concepts(labels))
    np.testing.assert_allclose(full_hd.boxes, found.boxes * 10, atol=30)
    assert (full_hd.boxes[:, 2:].max(axis=0) > np.array(size) * 9.5).all()


@pytest.mark.parametrize(("family", "precision"), [("owlvit", "bfloat16"), ("owlvit", "int8"), ("owlv2", "int8")])
def test_lower_precision_stays_close(folders, family, precision):
    pytest.importorskip("onnxruntime")
    exact, quick = (
        OwlDetector(folders[family], device="cpu", precision=name).propose(PHOTO, concepts(AWKWARD_LABELS))
        for name in ("float32", precision)
    )
    assert 0 < abs(exact.scores - quick.scores).max() < 0.02


def test_int8_is_the_same_converted_cached_or_without_a_cache_folder(folders, tmp_path, monkeypatch):
    pytest.importorskip("onnxruntime")
    (tmp_path / "a file").touch()
    scores = []
    for folder in ("cache", "cache", "a file"):
        monkeypatch.setattr("affordkit.perception.detectors.int8.cache", lambda folder=folder: tmp_path / folder)
        detector = OwlDetector(folders["owlvit"], device="cpu", precision="int8")
        scores.append(detector.propose(PHOTO, concepts(["block"])).scores.tolist())
    assert scores[0] == scores[1] == scores[2]
    assert len(list((tmp_path / "cache" / "encoders").iterdir())) == 1


def test_a_label_past_the_limit_of_owl_is_refused_by_name(folders):
    with pytest.raises(InputError, match=r"very very.*limit of 46 word pieces"):
        OwlDetector(folders["owlvit"], precision="float32").propose(PHOTO, concepts(["block", "very " * 40]))


def test_captions_have_the_format_of_the_paper_and_exact_spans(folders):
    tokenizer = hf.AutoTokenizer.from_pretrained(folders["grounding-dino"])
    (caption,) = write_captions(concepts(["push-bar", "door handle", "Door", "no. 2 key"]), tokenizer, 256)
    assert caption.text == "door. door handle. no 2 key. push-bar"
    assert [caption.text[start:end] for start, end in caption.spans] == ["door", "door handle", "no 2 key", "push-bar"]
    many = write_captions(concepts([f"another {n}" for n in range(150)]), tokenizer, 256)
    assert sum(len(caption.phrases) for caption in many) == 150
    assert max(len(tokenizer(f"{caption.text}.").input_ids) for caption in many) <= 256


def test_grounding_dino_scores_each_label_by_its_own_tokens(folders):
    folder = folders["grounding-dino"]
    found = plugins.load_detector(folder, "cpu").propose(PHOTO, concepts(["block handle", "block"]))
    inputs = hf.AutoProcessor.from_pretrained(folder)(PHOTO.pixels, "block. block handle.", return_tensors="pt")
    with torch.no_grad():
        tokens = hf.AutoModelForZeroShotObjectDetection.from_pretrained(folder).eval()(**inputs).logits[0].sigmoid()
    np.testing.assert_allclose(found.scores, torch.stack([tokens[:, 3:5].mean(1), tokens[:, 1]], dim=1), atol=1e-5)


@pytest.mark.parametrize("family", ["owlv2", "grounding-dino"])
@pytest.mark.parametrize("size", [(1, 1), (3, 900)])
def test_tiny_and_thin_images_do_not_crash(folders, family, size):
    found = plugins.load_detector(folders[family]).propose(DetectorContract().photo(*size), concepts(["block"]))
    assert np.isfinite(found.scores).all()


@pytest.mark.parametrize("build", [tiny_models.dino, tiny_models.clip])
def test_embedders_are_chosen_by_model_and_tell_crops_apart(tmp_path, build):
    embedder = plugins.load_embedder(build(tmp_path))
    vectors = unit(embedder.embed([PHOTO.pixels, painted(), *[PHOTO.pixels] * 8]))
    assert isinstance(embedder, Embedder)
    assert vectors[0] @ vectors[9] > 0.999 > vectors[0] @ vectors[1]


def scripted_plugin(score, *, device):
    return Scripted((DOOR, {"door": float(score)}))


def test_a_plugin_is_found_by_its_entry_point(monkeypatch):
    known = EntryPoints([EntryPoint("mine", "perception.test_detectors:scripted_plugin", "affordkit.detectors")])
    monkeypatch.setattr(plugins, "entry_points", known.select)
    (found,) = Perceiver(detector="mine:0.75").detect(painted(), ["door"])
    assert (found.box, found.score) == (DOOR, pytest.approx(0.75, abs=0.001))
    with pytest.raises(InputError, match="Did you mean 'mine'"):
        plugins.load_detector("minee")


def test_wrong_models_and_devices_are_named(tmp_path, folders):
    with pytest.raises(InputError, match="cannot be loaded"):
        plugins.load_detector(str(tmp_path))
    with pytest.raises(InputError, match="is a owlvit model"):
        plugins.load_embedder(folders["owlvit"])
    with pytest.raises(InputError, match="the device 'abacus'"):
        plugins.load_detector(folders["owlvit"], "abacus")


def test_a_detector_that_breaks_the_contract_is_named():
    with pytest.raises(InputError, match="'scripted' gave"):
        Perceiver(detector=Scripted((DOOR, {"door": float("nan")}))).detect(painted(), ["door"])
