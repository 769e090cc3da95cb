"""Tells which of Python's audit events would have an effect outside the scratch folder.

Python raises an event just before each of these acts, whichever library asks for it.
See https://docs.python.org/3/library/audit_events.html.
"""

import os
import sys
from collections.abc import Callable
from typing import Any

from checker.guard.scratch import is_inside

Listener = Callable[[str, tuple[Any, ...]], None]

SET_LISTENER = "slopewise.set_listener"
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
WINDOWS_WRITING = 0x50000116  # GENERIC_WRITE, GENERIC_ALL, and the four FILE_WRITE and FILE_APPEND rights
DATABASES_IN_MEMORY = ("", ":memory:")

STARTS_A_PROGRAM = "starts another program or process"
LASTING_EFFECTS = {
    STARTS_A_PROGRAM: """subprocess.Popen os.system os.exec os.spawn os.posix_spawn os.fork os.forkpty
        os.startfile webbrowser.open _winapi.CreateProcess""",
    "uses the network": """socket.connect socket.bind socket.sendto socket.sendmsg socket.getaddrinfo
        socket.gethostbyname socket.gethostbyaddr socket.getnameinfo""",
    "sends a signal to another process": "os.kill os.killpg _winapi.TerminateProcess",
    "changes the system's settings or log": """socket.sethostname syslog.syslog winreg.CreateKey
        winreg.SetValue winreg.DeleteKey winreg.DeleteValue winreg.LoadKey winreg.SaveKey""",
    # A write to either name would change the other.
    "makes a second name for a file or folder": "os.link _winapi.CreateJunction",
}
EFFECT_OF = {event: effect for effect, events in LASTING_EFFECTS.items() for event in events.split()}
# For each event, which of its arguments are paths that it changes.
CHANGES_A_NAME = {"os.mkdir": [0], "os.remove": [0], "os.rmdir": [0], "os.rename": [0, 1], "os.symlink": [1]}
CHANGES_A_FILE = {
    "open": [0],
    "os.truncate": [0],
    "os.chmod": [0],
    "os.chown": [0],
    "os.chflags": [0],
    "os.utime": [0],
    "os.setxattr": [0],
    "os.removexattr": [0],
    "sqlite3.connect": [0],
    "_winapi.CreateFile": [0],
    "_winapi.CopyFile2": [1],
}
EVENTS = frozenset(EFFECT_OF | CHANGES_A_NAME | CHANGES_A_FILE)


def database_file(name: str) -> str | None:
    """The file that SQLite opens for this name or URI. None for a database in memory."""
    if name.startswith("file:"):
        from urllib.parse import unquote, urlsplit

        uri = urlsplit(name)
        if "mode=memory" in uri.query.split("&"):
            return None
        name = unquote(uri.path)
        if os.path.splitdrive(name[1:])[0]:  # Windows has file:///C:/data.db.
            name = name[1:]
    return None if name in DATABASES_IN_MEMORY else name


def is_harmless(event: str, arguments: tuple[Any, ...]) -> bool:
    match event, arguments:
        case ("open" | "os.truncate", (int(), *_)):  # The descriptor was judged when it was opened.
            return True
        case ("open", (path, _, flags)):
            return not flags & WRITING or path == os.devnull
        case ("_winapi.CreateFile", (_, access, *_)):
            return not access & WINDOWS_WRITING
        case ("sqlite3.connect", (name,)):
            return database_file(os.fsdecode(name)) is None
        case ("os.kill", (process, signal)):
            # Signal 0 only asks whether a process exists, except on Windows.
            return bool(process == os.getpid() or (signal == 0 and os.name != "nt"))
    return False


def is_in_scratch(path: str, scratch: str, follow_link: bool) -> bool:
    """A relative path never counts, since an event may not say which folder it starts from."""
    if not os.path.isabs(path):
        return False
    if follow_link:
        return is_inside(os.path.realpath(path), scratch)
    folder, name = os.path.split(path)
    return is_inside(os.path.normpath(os.path.join(os.path.realpath(folder), name)), scratch)


def lasting_effect(event: str, arguments: tuple[Any, ...], scratch: str) -> str | None:
    """What one of the EVENTS would do, in words that follow "Your program". None if it is safe."""
    if is_harmless(event, arguments):
        return None
    if event in EFFECT_OF:
        return EFFECT_OF[event]
    for position in CHANGES_A_NAME.get(event) or CHANGES_A_FILE[event]:
        if isinstance(arguments[position], int):
            return "changes a file through its descriptor"
        path = os.fsdecode(arguments[position])
        if event == "sqlite3.connect":
            path = database_file(path) or path
        if not is_in_scratch(path, scratch, follow_link=event in CHANGES_A_FILE):
            return f"writes straight to `{path}`"
    return None


def add_hook() -> None:
    listener: Listener | None = None

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        nonlocal listener
        if event in EVENTS:
            if listener:
                listener(event, arguments)
        elif event == SET_LISTENER:
            listener, replies = arguments
            replies.append(True)

    sys.addaudithook(hook)


def listen(listener: Listener | None) -> None:
    """A hook cannot be removed, and the page imports this module afresh for each check.

    So the listener is sent as an event, and a hook is added only if no earlier one replies.
    """
    replies: list[bool] = []
    sys.audit(SET_LISTENER, listener, replies)
    if not replies:
        add_hook()
        sys.audit(SET_LISTENER, listener, replies)
    if not replies:
        raise RuntimeError("This Python refuses audit hooks, so the checker cannot protect your files.")
