"""What differs between systems: the language, the encoding, and how a save reaches the disk."""

import ctypes
import errno
import os
import stat
from types import SimpleNamespace

import pytest

from climbing_tricks._cli import entry, saves
from climbing_tricks._cli.files import FileError
from tests.cli.test_process import finish


@pytest.mark.parametrize(
    ("windows", "variable", "lang"),
    [
        (0x412, "", "ko"),
        (0x411, "", "ja"),
        (0x407, "", "en"),
        (0, "", "en"),
        (0x412, "ja_JP", "ja"),
    ],
)
def test_windows_gives_the_language_if_no_variable_does(monkeypatch, windows, variable, lang):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: windows)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(entry, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setenv("LANG", variable)
    assert entry._usual_language() == lang


@pytest.mark.parametrize(("encoding", "lang"), [("cp949", "ko"), ("cp932", "ja"), ("ascii", "en")])
def test_the_scoring_formulas_lose_no_sign(encoding, lang):
    out = finish(f"rules catalogue mighty --lang {lang}", PYTHONIOENCODING=encoding).stdout
    assert "[rules." in out.decode(encoding)
    assert "?" not in out.decode(encoding)


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot sync a folder")
@pytest.mark.parametrize("fault", [None, errno.EINVAL, errno.EIO])
def test_the_folder_is_synced_once_the_save_is_in_it(tmp_path, monkeypatch, fault):
    seen, path = [], tmp_path / "match.jsonl"

    def fsync(handle):
        if stat.S_ISDIR(os.fstat(handle).st_mode):
            seen.append(path.read_text())
            if fault:
                raise OSError(fault, os.strerror(fault))

    monkeypatch.setattr(os, "fsync", fsync)
    if fault == errno.EIO:
        with pytest.raises(FileError):
            saves.write(str(path), ["new"])
    else:
        saves.write(str(path), ["new"])
    assert seen == ["new\n"]
