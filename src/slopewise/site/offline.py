"""Writes what a browser needs to keep a built site offline: the list of its files, and the service worker."""

import hashlib
import json
import shutil
from pathlib import Path

LIST, WORKER = "offline.json", "offline.js"
NOT_STORED = {LIST, WORKER, "404.html", "CNAME", "_headers", "_redirects", "sitemap.xml", "sitemap.xml.gz"}


def entry(site: Path, file: Path) -> dict[str, object]:
    path = file.relative_to(site).as_posix()
    content = file.read_bytes()
    return {
        "path": path.removesuffix(file.name) if file.name == "index.html" else path,
        "hash": hashlib.sha256(content).hexdigest(),
        "size": len(content),
    }


def write_release(site: Path, worker: Path) -> None:
    """Any change to the site changes the list, which is how a browser learns of a release."""
    files = [
        entry(site, file)
        for file in sorted(site.rglob("[!.]*"))
        if file.is_file() and file.relative_to(site).as_posix() not in NOT_STORED
    ]
    (site / LIST).write_text(json.dumps({"files": files}), encoding="utf-8")
    shutil.copyfile(worker, site / WORKER)
