"""What every detector must pass. Subclass `DetectorContract` in a pytest module, with a `detector` fixture."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from PIL import Image

from affordkit.schema.errors import InputError
from affordkit.schema.vision import Concept, Detector, Photo, Proposals

AWKWARD_LABELS = ("block", "block handle", "push-block", "T-block", "no. 2 block", "café block")


def concepts(labels: Sequence[str]) -> list[Concept]:
    return [Concept(label, (label,)) for label in labels]


class DetectorContract:
    """The tests that every `Detector` must pass. Subclass it, and give it a `detector` fixture."""

    def photo(self, width: int = 320, height: int = 240) -> Photo:
        """A block on noise. Override this if the detector needs something else to give any box."""
        pixels = np.random.default_rng(0).integers(90, 160, (height, width, 3), dtype=np.uint8)
        pixels[height // 4 : height // 2, width // 3 : width // 2] = (200, 30, 30)
        return Photo(Image.fromarray(pixels), "block.png")

    def test_follows_the_protocol(self, detector: Detector) -> None:
        assert isinstance(detector, Detector)
        assert detector.name

    def test_each_label_has_its_own_column(self, detector: Detector) -> None:
        assert len(self._checked(detector, self.photo(), AWKWARD_LABELS).boxes)

    def test_boxes_stay_in_wide_and_tall_photos(self, detector: Detector) -> None:
        for size in ((640, 360), (360, 640)):
            self._checked(detector, self.photo(*size), AWKWARD_LABELS[:1])

    def test_the_order_of_labels_changes_nothing(self, detector: Detector) -> None:
        forwards = self._checked(detector, self.photo(), AWKWARD_LABELS)
        backwards = self._checked(detector, self.photo(), AWKWARD_LABELS[::-1])
        np.testing.assert_allclose(forwards.boxes, backwards.boxes, atol=1e-3)
        np.testing.assert_allclose(forwards.scores, backwards.scores[:, ::-1], atol=1e-6)

    def test_the_last_of_many_labels_is_scored(self, detector: Detector) -> None:
        labels = [f"another {number}" for number in range(149)] + [AWKWARD_LABELS[1]]
        assert self._checked(detector, self.photo(), labels).scores[:, -1].max() > 0

    def test_a_long_label_is_scored_or_refused(self, detector: Detector) -> None:
        try:
            self._checked(detector, self.photo(), [" ".join(["very"] * 39 + ["long"])])
        except InputError as error:
            assert "limit" in str(error)

    def test_threads_get_the_same_result(self, detector: Detector) -> None:
        with ThreadPoolExecutor(2) as pool:
            first, second = pool.map(lambda _: self._checked(detector, self.photo(), AWKWARD_LABELS[:2]), range(2))
        np.testing.assert_allclose(first.scores, second.scores, atol=1e-6)

    def _checked(self, detector: Detector, photo: Photo, labels: Sequence[str]) -> Proposals:
        found = detector.propose(photo, concepts(labels))
        count = len(found.boxes)
        assert found.boxes.shape == (count, 4)
        assert found.scores.shape == (count, len(labels))
        assert ((found.scores >= 0) & (found.scores <= 1)).all()
        assert ((found.boxes >= 0) & (found.boxes <= photo.pixels.size * 2)).all()
        assert (found.boxes[:, 2:] >= found.boxes[:, :2]).all()
        assert found.features is None or (len(found.features) == count and np.isfinite(found.features).all())
        assert 0 < found.even_odds < 1
        return found
