"""An output file that can be resumed, with its state in a file beside it."""

import json
import os
import tempfile
import zlib
from pathlib import Path
from time import monotonic
from typing import Any

from ..model.errors import PuzzleError

FORMAT = 1
KIND = "cryptarith generate"
SAVE_EVERY = 1.0  # seconds


class Ledger:
    """The output is the same on every run, so nothing is ever overwritten: whatever was written after the last save
    is compared with what comes again, and only the rest is appended.
    """

    def __init__(self, path: str, job: str) -> None:
        self.path, self.state_path = Path(path), Path(f"{path}.state")
        self.state: dict[str, Any] = {
            "kind": KIND,
            "format": FORMAT,
            "job": job,
            "position": 0,
            "items": 0,
            "bytes": 0,
            "crc32": 0,
        }
        if not self.path.parent.is_dir():
            raise PuzzleError(f"{path}: there is no such folder")
        saved = self._load()
        if self.path.exists() or self.path.is_symlink():
            if saved is None:
                raise PuzzleError(f"{path} exists and is not from an earlier run; remove it, or name another file")
            if saved["job"] != job:
                raise PuzzleError(f"{path} was begun with other words or options; remove it, or name another file")
            self.state = saved
        else:
            self._save()
        self.file, self.earlier = self.path.open("ab"), self.path.open("rb")
        _lock(self.file.fileno(), path)
        self.length = self.path.stat().st_size  # of what earlier runs wrote
        crc32, left = 0, self.state["bytes"]
        while left and (block := self.earlier.read(min(left, 1 << 20))):
            crc32, left = zlib.crc32(block, crc32), left - len(block)
        if left or crc32 != self.state["crc32"]:
            raise self._changed()
        self.due = monotonic() + SAVE_EVERY

    def write(self, text: str, items: int, position: int) -> None:
        data = text.encode()
        before = self.earlier.read(max(min(len(data), self.length - self.state["bytes"]), 0))
        if not data.startswith(before):
            raise self._changed()
        self.file.write(data[len(before) :])
        state = self.state
        # In one step, so that Ctrl-C cannot leave it half changed.
        self.state = state | {
            "position": position,
            "items": state["items"] + items,
            "bytes": state["bytes"] + len(data),
            "crc32": zlib.crc32(data, state["crc32"]),
        }
        if monotonic() > self.due:
            self.save()

    def finish(self) -> None:
        if self.length > self.state["bytes"]:
            raise self._changed()

    def save(self) -> None:
        self.file.flush()
        os.fsync(self.file.fileno())
        self._save()
        self.due = monotonic() + SAVE_EVERY

    def close(self) -> None:
        with self.file, self.earlier:
            self.save()

    def _save(self) -> None:
        handle, draft = tempfile.mkstemp(dir=self.state_path.parent, prefix=f".{self.state_path.name}.")
        with open(handle, "w", encoding="utf-8") as file:
            json.dump(self.state, file)
            file.flush()
            os.fsync(handle)
        os.replace(draft, self.state_path)

    def _load(self) -> dict[str, Any] | None:
        if not self.state_path.exists():
            return None
        try:
            saved = json.loads(self.state_path.read_bytes())
        except ValueError:
            saved = None
        if not isinstance(saved, dict) or saved.get("kind") != KIND:
            raise PuzzleError(f"{self.state_path} exists and is not the state of an earlier run; name another file")
        if saved.get("format") != FORMAT:
            raise PuzzleError(f"{self.state_path} has format {saved.get('format')}, which needs a newer cryptarith")
        if any(type(saved.get(name)) is not type(value) for name, value in self.state.items()):
            raise PuzzleError(f"{self.state_path} is damaged; remove it and {self.path} to start again")
        return saved

    def _changed(self) -> PuzzleError:
        return PuzzleError(f"{self.path} was changed since it was written; remove it, or name another file")


def _lock(descriptor: int, path: str) -> None:
    if os.name == "posix":
        try:
            os.lockf(descriptor, os.F_TLOCK, 0)
        except (BlockingIOError, PermissionError):
            raise PuzzleError(f"another run is writing {path}") from None
