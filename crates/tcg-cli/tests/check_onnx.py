"""Checks an exported policy with ONNX's own tools, feeding it as docs/model.md says to.

Usage: check_onnx.py FILE.onnx CASES.json
Prints the largest difference from the scores in CASES, which also holds the encoded positions.
"""

import json
import sys
from typing import Any

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray

NO_TOKEN = 255


def feed(batch: dict[str, Any]) -> dict[str, NDArray[Any]]:
    items = np.unique(batch["tokens"]["items"] + batch["options"]["items"]).astype(np.int64)
    pointers = np.array(batch["pointers"], np.int64)
    inputs = {"items": items, "option_pointers": np.where(pointers == NO_TOKEN, -1, pointers)}
    for name in ("token", "option"):
        rows = batch[f"{name}s"]
        count = len(rows["kinds"])
        owners = np.repeat(np.arange(count), np.diff([*rows["item_starts"], len(rows["items"])]))
        copies = np.zeros((count, len(items)), np.uint8)
        entries = (owners, np.searchsorted(items, rows["items"]))
        np.add.at(copies, entries, np.array(rows["copies"], np.uint8))
        inputs |= {
            f"{name}_counts": np.diff(rows["position_starts"]).astype(np.int64),
            f"{name}_kinds": np.array(rows["kinds"], np.int64),
            f"{name}_numbers": np.array(rows["numbers"], np.int8).reshape(count, -1),
            f"{name}_copies": copies,
        }
    return inputs


def main(model: str, cases_path: str) -> None:
    onnx.checker.check_model(model, full_check=True)
    session = onnxruntime.InferenceSession(model)
    with open(cases_path, encoding="utf-8") as file:
        cases = json.load(file)
    outputs = ["logits", "values", "chances"]
    differences = []
    for case in cases:
        for name, found in zip(outputs, session.run(outputs, feed(case["batch"])), strict=True):
            assert found.shape == np.shape(case[name]), name
            differences.append(np.abs(found - case[name]).max())
    print(np.max(differences))


if __name__ == "__main__":
    main(*sys.argv[1:])
