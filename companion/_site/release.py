"""Writes `release.json`, and replaces an earlier build in a folder.

That file lists a site's files with their checksums. Phones install by it, and it marks a folder as ours.
"""

import hashlib
import json
import shutil
from collections.abc import Iterable
from pathlib import Path

from companion._i18n import _

RELEASE = "release.json"
_MAKER = "kingsburg site"
_SETTINGS = "settings.js"
_NOT_INSTALLED = (RELEASE, "assets/NOTICES", "service-worker.js", "fonts/names/")
_RENDERERS = {
    "skwasm": ("main.dart.mjs", "main.dart.wasm", "canvaskit/skwasm."),
    "canvaskit": ("main.dart.js", "canvaskit/canvaskit."),
}
"""How the names of each renderer's files begin. A phone skips those of the renderer that it does not use."""


class CannotBuild(Exception):
    """The site was not built. The message names the cause."""


def seal(site: Path, **settings: object) -> str:
    """Write `settings.js` and `release.json`, and return the version: a hash of all that they describe."""
    files = {name: _describe(site / name) for name in _names(site) if not name.startswith(_NOT_INSTALLED)}
    for renderer, starts in _RENDERERS.items():
        files |= {
            name: file | {"renderer": renderer} for name, file in files.items() if name.startswith(starts)
        }
    version = hashlib.sha256(json.dumps([files, settings]).encode()).hexdigest()[:12]
    constants = {**settings, "version": version}
    lines = [f"export const {name.upper()} = {json.dumps(value)};\n" for name, value in constants.items()]
    (site / _SETTINGS).write_text("".join(lines), encoding="utf-8")
    files[_SETTINGS] = _describe(site / _SETTINGS)
    release = {"maker": _MAKER, "version": version, "files": files}
    (site / RELEASE).write_text(json.dumps(release, indent=1), encoding="utf-8")
    return version


def earlier_files(folder: Path) -> set[str]:
    """The files that an earlier build left there. Raises `CannotBuild` if the folder is somebody else's."""
    for place in (folder, *folder.parents):
        if place.exists() and not place.is_dir():
            raise CannotBuild(_("{path} is a file. Name a new or empty folder.", path=place))
    if not folder.exists() or all(path.name == ".git" for path in folder.iterdir()):
        return set()
    try:
        release = json.loads((folder / RELEASE).read_bytes())
        if release["maker"] == _MAKER:
            return set(release["files"]) & set(_names(folder))
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        pass
    message = _(
        "{folder} holds files that this command did not make, so it was left as it is. "
        "Name a new or empty folder.",
        folder=folder,
    )
    raise CannotBuild(message)


def publish(site: Path, folder: Path) -> None:
    """Replace an earlier build, and keep whatever its owner has added, such as a CNAME file."""
    names = _names(site)
    for name in earlier_files(folder) - set(names):
        (folder / name).unlink()
    # The list goes first, so that a folder is still ours after a copy that broke off.
    copy(sorted(names, key=lambda name: name != RELEASE), site, folder)


def copy(names: Iterable[str], source: Path, target: Path) -> None:
    for name in names:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / name, target / name)


def _names(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def _describe(path: Path) -> dict[str, object]:
    content = path.read_bytes()
    return {"size": len(content), "sha256": hashlib.sha256(content).hexdigest()}
