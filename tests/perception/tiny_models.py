"""Small, randomly initialised models of the real architectures, saved as a user's model folder would be."""

import string

import torch
import transformers as hf

TOWER = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}


def _saved(folder, model, processor):
    model.save_pretrained(folder)
    processor.save_pretrained(folder)
    return str(folder)


def owl(folder, version=1):
    torch.manual_seed(0)
    letters = string.ascii_lowercase + string.digits + "-.Ã©"
    pieces = ["!", *letters, *(f"{letter}</w>" for letter in letters), "<|startoftext|>", "<|endoftext|>"]
    tokenizer = hf.CLIPTokenizer(vocab={piece: i for i, piece in enumerate(pieces)}, merges=[], pad_token="!")
    ids = {"bos_token_id": len(pieces) - 2, "eos_token_id": len(pieces) - 1}
    options = {
        "text_config": {**TOWER, **ids, "vocab_size": len(pieces), "max_position_embeddings": 48},
        "vision_config": {**TOWER, "image_size": 64, "patch_size": 16},
        "projection_dim": 32,
    }
    size = {"height": 64, "width": 64}
    if version == 1:
        model = hf.OwlViTForObjectDetection(hf.OwlViTConfig(**options))
        processor = hf.OwlViTProcessor(hf.OwlViTImageProcessor(size=size), tokenizer)
    else:
        model = hf.Owlv2ForObjectDetection(hf.Owlv2Config(**options))
        processor = hf.Owlv2Processor(hf.Owlv2ImageProcessor(size=size), tokenizer)
    for head in (model.box_head, model.class_head):  # As initialised, they saturate every box and score.
        for weights in head.parameters():
            torch.nn.init.normal_(weights, std=0.1)
    return _saved(folder, model, processor)


def bert_vocabulary():
    """Grounding DINO knows the separators by their ids in BERT's vocabulary."""
    pieces = [f"[unused{i}]" for i in range(1030)]
    for index, piece in {
        0: "[PAD]",
        100: "[UNK]",
        101: "[CLS]",
        102: "[SEP]",
        103: "[MASK]",
        1012: ".",
        1029: "?",
    }.items():
        pieces[index] = piece
    letters = string.ascii_lowercase + string.digits
    return [*pieces, "-", *letters, *(f"##{letter}" for letter in letters), "another", "block", "handle", "very"]


def grounding_dino(folder):
    torch.manual_seed(0)
    pieces = bert_vocabulary()
    config = hf.GroundingDinoConfig(
        backbone_config=hf.SwinConfig(embed_dim=8, depths=[1] * 4, num_heads=[1] * 4, out_indices=[2, 3, 4]),
        text_config={**TOWER, "model_type": "bert", "vocab_size": len(pieces)},
        d_model=32,
        encoder_layers=1,
        decoder_layers=2,
        encoder_ffn_dim=32,
        decoder_ffn_dim=32,
        encoder_attention_heads=2,
        decoder_attention_heads=2,
        num_queries=10,
    )
    images = hf.GroundingDinoImageProcessor(size={"shortest_edge": 96, "longest_edge": 160})
    tokenizer = hf.BertTokenizer(vocab={piece: i for i, piece in enumerate(pieces)})
    return _saved(folder, hf.GroundingDinoForObjectDetection(config), hf.GroundingDinoProcessor(images, tokenizer))


def dino(folder):
    torch.manual_seed(0)
    config = hf.Dinov2Config(hidden_size=32, num_hidden_layers=1, num_attention_heads=2, image_size=56)
    return _saved(folder, hf.Dinov2Model(config), hf.BitImageProcessor(crop_size={"height": 56, "width": 56}))


def clip(folder):
    torch.manual_seed(0)
    vision = {**TOWER, "image_size": 64, "patch_size": 16}
    model = hf.CLIPModel(hf.CLIPConfig(text_config=TOWER, vision_config=vision, projection_dim=16))
    return _saved(folder, model, hf.CLIPImageProcessor(crop_size={"height": 64, "width": 64}))


def sam2(folder):
    torch.manual_seed(0)
    widths = [8, 16, 32, 64]
    backbone = hf.Sam2HieraDetConfig(
        hidden_size=8, blocks_per_stage=[1, 2, 2, 2], embed_dim_per_stage=widths, global_attention_blocks=[4]
    )
    config = hf.Sam2Config(
        vision_config={"backbone_config": backbone, "backbone_channel_list": widths[::-1], "fpn_hidden_size": 32},
        prompt_encoder_config={"hidden_size": 32, "image_size": 128},
        mask_decoder_config={"hidden_size": 32, "mlp_dim": 32, "iou_head_hidden_dim": 32, "num_attention_heads": 2},
    )
    hf.Sam2Model(config).save_pretrained(folder)
    return str(folder)


def siglip(folder):
    torch.manual_seed(0)
    pieces = bert_vocabulary()
    text = {**TOWER, "vocab_size": len(pieces), "bos_token_id": 101, "eos_token_id": 102}
    model = hf.SiglipModel(hf.SiglipConfig(text_config=text, vision_config={**TOWER, "image_size": 64}))
    tokenizer = hf.BertTokenizer(vocab={piece: i for i, piece in enumerate(pieces)})
    return _saved(
        folder, model, hf.SiglipProcessor(hf.SiglipImageProcessor(size={"height": 64, "width": 64}), tokenizer)
    )


def detr(folder):
    torch.manual_seed(0)
    backbone = hf.ResNetConfig(embedding_size=8, hidden_sizes=[8, 8, 8, 8], depths=[1] * 4, out_features=["stage4"])
    sizes = {"d_model": 32, "encoder_ffn_dim": 32, "decoder_ffn_dim": 32, "encoder_layers": 1, "decoder_layers": 1}
    labels = dict(enumerate(["N/A", "cup", "N/A", "knife"]))
    config = hf.DetrConfig(backbone_config=backbone, num_queries=5, id2label=labels, **sizes)
    hf.DetrForObjectDetection(config).save_pretrained(folder)
    return str(folder)
