"""A model that is here is loaded without a word to the hub, which a loopback server stands for."""

import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

transformers = pytest.importorskip("transformers")

LOAD = """
from transformers import AutoConfig, AutoModel, AutoTokenizer
from affordkit.perception.runtime import pretrained
from affordkit.schema.errors import InputError

for loader in (AutoConfig, AutoModel, AutoTokenizer):
    pretrained(loader, "site/whole")
assert pretrained(AutoTokenizer, "site/whole").tokenize("cup") == ["cup"]
try:
    pretrained(AutoTokenizer, "site/weights-only")
except InputError:
    pass
"""


def test_the_hub_is_asked_only_for_what_is_missing(tmp_path):
    config = transformers.BertConfig(
        vocab_size=6, hidden_size=4, num_hidden_layers=1, num_attention_heads=1, intermediate_size=4
    )
    for name in ("whole", "weights-only"):
        download = tmp_path / "hub" / f"models--site--{name}"
        transformers.BertModel(config).save_pretrained(download / "snapshots" / ("a" * 40))
        (download / "refs").mkdir()
        (download / "refs/main").write_text("a" * 40)
    vocabulary = tmp_path / "hub/models--site--whole/snapshots" / ("a" * 40) / "vocab.txt"
    vocabulary.write_text("[PAD]\n[UNK]\n[CLS]\n[SEP]\n[MASK]\ncup\n")
    asked = []

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

        do_HEAD = do_GET

    with HTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        settings = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HUB_OFFLINE": "0"}
        settings |= {"HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path / "hub")}
        subprocess.run([sys.executable, "-c", LOAD], env={**os.environ, **settings}, check=True)
        hub.shutdown()
    assert any("weights-only" in path for path in asked)
    assert not [path for path in asked if "whole" in path]
