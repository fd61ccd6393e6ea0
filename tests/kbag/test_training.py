import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from affordkit.schema.errors import InputError

SAMPLE = Path(__file__).parent / "format-1"


def options(settings):
    return [f"--set={k}={','.join(map(str, v)) if isinstance(v, tuple) else v}" for k, v in settings.items()]


def weights(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*.safetensors")}


@pytest.fixture
def train(kbag, tiny, samples, knowledge, tmp_path):
    def run(name, preset="default", *, overwrite=False, data=samples, **changes):
        settings = kbag.preset(preset, **tiny | changes)
        kbag.train(data, tmp_path / name, settings=settings, knowledge=knowledge, overwrite=overwrite, device="cpu")
        return tmp_path / name

    return run


def test_the_instruction_decides_the_part_in_images_never_seen(kbag, model, knives):
    segmenter, held_out = kbag.KbagSegmenter.load(model), kbag.read_samples(knives / "val.jsonl")
    assert min(kbag.evaluate(segmenter, held_out).ious.values()) > 0.7
    swapped = [replace(s, instruction=held_out[n ^ 1].instruction) for n, s in enumerate(held_out)]
    assert kbag.evaluate(segmenter, swapped).giou < 0.1


def test_no_made_wording_stands_for_one_of_two_masks(kbag, tiny, samples, tmp_path):
    from random import Random

    from affordkit.perception.kbag.feed import Feed

    handle, blade = samples[:2]
    left, right = (replace(blade, instruction=f"cut with the {side} knife") for side in ("left", "right"))
    feed = Feed([handle, left, right], None, kbag.preset(**tiny, absent=0), None, tmp_path)
    assert {feed._query(left, Random(seed))[0].instruction for seed in range(50)} == {left.instruction}
    assert len({feed._query(handle, Random(seed))[0].instruction for seed in range(50)}) == 4


def test_an_absent_part_teaches_presence_and_leaves_the_mask_alone(kbag):
    import torch

    from affordkit.perception.kbag.decoder import Finding
    from affordkit.perception.kbag.loss import finding_loss

    logits, there = torch.zeros(2, 4, 4, requires_grad=True), torch.zeros(2, requires_grad=True)
    truth = torch.stack([torch.ones(8, 8), torch.zeros(8, 8)])
    finding_loss(Finding(logits, there), truth, dice=1).backward()
    assert (logits.grad[0] < 0).all() and not logits.grad[1].any()
    assert there.grad[0] < 0 < there.grad[1]


def test_a_doubted_part_has_an_outline_but_no_sure_pixel(kbag, model, knives):
    from PIL import Image

    segmenter, image = kbag.KbagSegmenter.load(model), Image.open(knives / "9.png")
    sure = segmenter.segment(image, "hold the knife") > 0.5
    segmenter.network.head.decoder.presence.judge[-1].bias.data -= 100
    assert sure.any() and segmenter.segment(image, "hold the knife").max() < 0.5
    assert segmenter.outline(image, "hold the knife")[sure].mean() > 0.9


def test_a_model_is_safetensors_and_json_and_needs_nothing_else(kbag, tiny, train, knives, tmp_path):
    moved = {name: shutil.copytree(tiny[name], tmp_path / name) for name in ("visual_encoder", "text_encoder")}
    folder = train("model", **{name: str(path) for name, path in moved.items()})
    for path in moved.values():
        shutil.rmtree(path)
    assert {file.suffix for file in folder.rglob("*") if file.is_file()} == {".json", ".safetensors"}
    segmenter = kbag.KbagSegmenter.load(folder.rename(tmp_path / "elsewhere"))
    assert "blade" in segmenter.network.knowledge.passage("something to cut")


@pytest.mark.parametrize("frozen", [True, False])
def test_a_killed_run_resumes_to_the_same_weights(kbag, train, monkeypatch, caplog, tmp_path, frozen):
    from affordkit.perception.kbag import feed, training

    whole, batch = train("whole", frozen=frozen), feed.Feed.batch

    def dying(self, step):
        if step == 2:
            raise KeyboardInterrupt
        return batch(self, step)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(training, "CHECKPOINT_SECONDS", 0)
        patch.setattr(training, "CHECKPOINT_SHARE", float("inf"))
        patch.setattr(feed.Feed, "batch", dying)
        train("killed", frozen=frozen)
    with pytest.raises(InputError, match="did not finish"):
        kbag.KbagSegmenter.load(tmp_path / "killed")
    with pytest.raises(InputError, match="unfinished run with other"):
        train("killed", frozen=frozen, seed=1)
    assert weights(train("killed", frozen=frozen)) == weights(whole)
    assert "resuming after step 2 of 4" in caplog.text


def test_features_beyond_the_cache_give_the_same_model(train, monkeypatch):
    cached = weights(train("cached"))
    monkeypatch.setattr("affordkit.perception.kbag.feed.MAX_CACHE_BYTES", 1)
    assert weights(train("uncached")) == cached


def test_nothing_is_written_over_unasked(train, tmp_path, caplog):
    first = weights(train("model"))
    assert weights(train("model")) == first and "already holds this model" in caplog.text
    with pytest.raises(InputError, match="a model with other data or settings"):
        train("model", seed=1)
    assert weights(train("model", seed=1, overwrite=True)) != first
    (tmp_path / "papers").mkdir()
    (tmp_path / "papers" / "thesis.txt").write_text("mine")
    with pytest.raises(InputError, match="holds other files"):
        train("papers", overwrite=True)


def test_a_model_with_other_knowledge_is_not_taken_for_this_one(kbag, tiny, train, samples, knowledge):
    other = knowledge.model_copy(update={"uses": {}})
    with pytest.raises(InputError, match="other knowledge"):
        kbag.train(samples, train("model"), settings=kbag.preset(**tiny), knowledge=other)


def test_a_replaced_model_leaves_nothing_behind_and_all_files_are_equally_readable(train):
    assert (train("model") / "knowledge.json").exists()
    folder = train("model", knowledge=False, overwrite=True)
    assert not (folder / "knowledge.json").exists()
    assert len({file.stat().st_mode for file in folder.rglob("*") if file.is_file()}) == 1


def test_two_runs_cannot_share_a_folder(train, tmp_path):
    from filelock import FileLock

    with FileLock(tmp_path / "model" / "unfinished" / "lock"), pytest.raises(InputError, match="another run"):
        train("model")


@pytest.mark.parametrize("knows", [False, True])
@pytest.mark.parametrize("blfi", [False, True])
@pytest.mark.parametrize("bulg", [False, True])
def test_each_part_can_be_switched_off_and_all_that_is_on_learns(kbag, tiny, knowledge, knows, blfi, bulg):
    import torch

    from affordkit.perception.kbag.network import KbagNet, Query

    network = KbagNet(kbag.preset(**tiny, knowledge=knows, blfi=blfi, bulg=bulg), knowledge if knows else None)
    pixels = torch.randint(256, (2, 48, 48, 3), dtype=torch.uint8)
    logits = network(network.see(pixels), [Query("hold the knife"), Query("something to cut")]).logits
    logits.square().sum().backward()
    learning = " ".join(name for name, p in network.head.named_parameters() if p.grad is not None and p.grad.any())
    assert logits.shape == (2, 24, 24)
    assert ["knowledge." in learning, "blfi." in learning, ".guided." in learning] == [knows, knows and blfi, bulg]


@pytest.mark.parametrize("rate", [1, 3, 6])
def test_atrous_is_a_dilated_convolution(kbag, rate):
    import torch

    from affordkit.perception.kbag.decoder import atrous

    torch.manual_seed(rate)
    plain, grid = torch.nn.Conv2d(4, 4, 3, padding=1, groups=4), torch.randn(2, 13, 8, 4)
    dilated = torch.conv2d(grid.permute(0, 3, 1, 2), plain.weight, plain.bias, 1, rate, rate, 4)
    assert torch.allclose(atrous(plain, grid, rate), dilated.permute(0, 2, 3, 1), atol=1e-5)


def test_muon_moves_as_pytorchs_does(kbag):
    import torch

    from affordkit.perception.kbag.muon import Muon

    if not hasattr(torch.optim, "Muon"):
        pytest.skip("this PyTorch has no Muon")
    torch.manual_seed(0)
    start = [torch.randn(shape) for shape in [(8, 16), (16, 8), (8, 16)]]
    ours, theirs = ([matrix.clone() for matrix in start] for _ in range(2))
    pair = Muon(ours, lr=0.1, weight_decay=0.5), torch.optim.Muon(theirs, 0.1, 0.5, adjust_lr_fn="match_rms_adamw")
    for _ in range(3):
        for one, other in zip(ours, theirs, strict=True):
            one.grad = other.grad = torch.randn_like(one)
        for optimizer in pair:
            optimizer.step()
    for one, other in zip(ours, theirs, strict=True):
        assert torch.allclose(one, other, atol=0.005)


def test_padding_does_not_change_a_mask(kbag, model):
    import torch

    from affordkit.perception.kbag import folder
    from affordkit.perception.kbag.network import Query

    network, short = folder.load(model)[1].eval(), Query("hold")
    sight = network.see(torch.randint(256, (2, 48, 48, 3), dtype=torch.uint8))
    beside_long = network(sight, [short, Query("cut with the blade of the knife")]).logits[0]
    assert torch.allclose(beside_long, network(sight, [short, short]).logits[0], atol=1e-4)


def test_the_paper_preset_trains_its_encoders(kbag, tiny, train):
    resnet = Path(tiny["visual_encoder"]).with_name("resnet")
    folder = train("paper", "paper", visual_encoder=str(resnet), high_layers=(4,), size=64)
    assert weights(folder / "visual") != weights(resnet)
    assert weights(folder / "text") != weights(Path(tiny["text_encoder"]))
    assert kbag.KbagSegmenter.load(folder).card.settings.dice == 0


def test_the_baseline_goes_by_the_affordance_alone(kbag, samples, tmp_path, monkeypatch):
    timm = pytest.importorskip("timm")
    pytest.importorskip("segmentation_models_pytorch")
    from PIL import Image

    create = timm.create_model
    monkeypatch.setattr(timm, "create_model", lambda name, **options: create(name, **options | {"pretrained": False}))
    settings = kbag.preset("deeplab", size=32, steps=2, batch=2)
    trained, image = kbag.train(samples, tmp_path / "m", settings=settings), Image.open(samples[0].image)
    loaded = kbag.KbagSegmenter.load(tmp_path / "m")
    cut = trained.segment(image, "anything", affordance="cut")
    assert (loaded.segment(image, "hold it for cutting") == cut).all()
    assert (loaded.segment(image, "hold it") != cut).any()
    assert loaded.segment(image, "sit on it").max() < 1e-6
    with pytest.raises(InputError, match="gives none"):
        kbag.train([replace(samples[0], affordance=None)], tmp_path / "n", settings=settings)


def test_a_gpu_trains_in_mixed_precision_for_any_device(kbag, tiny, samples, knives, tmp_path):
    import torch

    if not torch.cuda.is_available():
        pytest.skip("there is no GPU")
    kbag.train(samples, tmp_path / "m", settings=kbag.preset(**tiny | {"steps": 160}, knowledge=False))
    held_out = kbag.read_samples(knives / "val.jsonl")
    for device in ("cuda", "cpu"):
        assert kbag.evaluate(kbag.KbagSegmenter.load(tmp_path / "m", device=device), held_out).giou > 0.7


def test_format_1_is_read_and_a_newer_one_is_refused_untouched(kbag, train, knives, tmp_path):
    import torch
    from PIL import Image
    from safetensors.torch import save_file

    from affordkit.perception.kbag.folder import read_card, read_knowledge

    card = read_card(SAMPLE / "model.json")
    assert card.affordances == ("cut", "hold") and read_knowledge(SAMPLE, card).uses == {"cut": ("knife",)}
    # The sample has each tensor's name and shape in place of its weights.
    kept = shutil.copytree(SAMPLE, tmp_path / "kept")
    for file, shapes in json.loads((kept / "tensors.json").read_text()).items():
        save_file({name: torch.full(shape, 0.01) for name, shape in shapes.items()}, kept / file)
    segmenter = kbag.KbagSegmenter.load(kept)
    assert all((weights == 0.01).all() for weights in segmenter.network.parameters())
    assert segmenter.segment(Image.open(knives / "9.png"), "hold the knife").shape == (64, 96)
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / "model.json").write_text(newer := '{"format": 2, "shape": "new"}')
    for attempt in (lambda: kbag.KbagSegmenter.load(tmp_path / "new"), lambda: train("new", overwrite=True)):
        with pytest.raises(InputError, match="needs a newer affordkit"):
            attempt()
    assert [file.read_text() for file in (tmp_path / "new").iterdir()] == [newer]


@pytest.mark.parametrize("file", ["head.safetensors", "visual/model.safetensors", "knowledge.json"])
def test_a_damaged_model_is_refused(kbag, model, tmp_path, file):
    (shutil.copytree(model, tmp_path / "m") / file).write_bytes(b"half")
    with pytest.raises(InputError):
        kbag.KbagSegmenter.load(tmp_path / "m")


def test_pickled_encoders_are_never_opened(tiny, train, tmp_path):
    encoder = shutil.copytree(tiny["visual_encoder"], tmp_path / "pickled")
    (encoder / "model.safetensors").rename(encoder / "pytorch_model.bin")
    with pytest.raises(InputError, match="safetensors"):
        train("model", visual_encoder=str(encoder))


def test_the_train_command(cli, tiny, knives, tmp_path):
    data, out = knives / "train.jsonl", tmp_path / "m"
    done = cli(
        "kbag", "train", data, "--val", knives / "val.jsonl", "--out", out, "--no-bulg", "--json", *options(tiny)
    )
    assert done.code == 0 and "training: 100%" in done.err
    assert set(json.loads(done.out)["val"]["affordances"]) == {"cut", "hold"}
    assert json.loads((out / "model.json").read_text())["settings"]["bulg"] is False


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--set=widht=32", "Did you mean 'width'"),
        ("--set=width=33", "multiple of 32"),
        ("--set=high_layers=9", "no layer 9"),
        ("--set=low_layers=x", "integer"),
        ("--preset=huge", "default, paper, deeplab"),
        ("--device=abacus", "abacus"),
    ],
)
def test_bad_options_are_one_line(cli, tiny, knives, tmp_path, option, message):
    done = cli("kbag", "train", knives / "val.jsonl", "--out", tmp_path / "m", "--no-knowledge", *options(tiny), option)
    assert done.code == 2 and message in done.err and done.err.count("\n") == 1


def test_bad_masks_are_named_before_training_starts(cli, knives, tmp_path):
    from PIL import Image

    data = shutil.copytree(knives, tmp_path / "data")
    (data / "masks" / "1-blade.png").unlink()
    Image.new("L", (10, 20)).save(data / "masks" / "5-handle.png")
    done = cli("kbag", "train", data / "train.jsonl", "--out", tmp_path / "m")
    assert done.code == 2 and not (tmp_path / "m").exists()
    assert "1-blade.png: the mask is missing" in done.err
    assert "5-handle.png: the mask is 10 x 20 and its image is 96 x 64" in done.err


def test_predict_and_eval_commands(cli, model, knives, tmp_path):
    from PIL import Image

    (tmp_path / "ask.jsonl").write_text(json.dumps({"id": 7, "image": str(knives / "9.png"), "instruction": "hold"}))
    assert cli("kbag", "predict", tmp_path / "ask.jsonl", "--model", model, "--out", tmp_path / "masks").code == 0
    assert Image.open(tmp_path / "masks" / "7.png").size == (96, 64)
    again = ["kbag", "predict", tmp_path / "ask.jsonl", "--model", model, "--out", tmp_path / "masks"]
    assert cli(*again).code == 0
    Image.new("L", (96, 64)).save(tmp_path / "masks" / "7.png")
    assert "is no prediction" in cli(*again).err
    over = cli("kbag", "predict", knives / "val.jsonl", "--model", model, "--out", knives / "masks")
    assert over.code == 2 and "write over a file of the data set" in over.err
    scored = cli("kbag", "eval", knives / "val.jsonl", "--model", model, "--sheet", tmp_path / "sheet.png")
    assert [line.split()[:2] for line in scored.out.splitlines()[1:4]] == [["cut", "2"], ["hold", "2"], ["mean", "4"]]
    assert Image.open(tmp_path / "sheet.png").width == 4 * 256
    assert "names no mask" in cli("kbag", "eval", tmp_path / "ask.jsonl", "--model", model).err
