"""A server on loopback that a test can make fail in the ways that hosts and networks do."""

import threading
from contextlib import contextmanager
from functools import partial
from urllib.parse import unquote, urlsplit

from tests.support.server import Handler, serving

FOLDER = "/course/"
# A browser's clock cannot be stopped in a service worker, so its timers are taken away.
NO_TIMERS = b"self.setTimeout = () => 0;\n"


class FaultyHandler(Handler):
    """Each public method, beside `do_GET`, is a way to answer that `Host.answer` can name."""

    def __init__(self, *arguments, host, **options):
        self.host = host
        super().__init__(*arguments, **options)

    def do_GET(self):
        self.name = unquote(urlsplit(self.path).path).removeprefix(FOLDER)
        self.host.asked.append(self.name)
        getattr(self, self.host.answer(self.name) or "normal")()

    def content(self):
        name = f"{self.name}index.html" if self.name.endswith("/") or not self.name else self.name
        return (self.host.folder / name).read_bytes()

    def send_start(self, length):
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(self.name) if "." in self.name else "text/html")
        self.send_header("Content-Length", str(length))
        self.end_headers()

    def send_whole(self, content):
        self.send_start(len(content))
        self.wfile.write(content)

    def normal(self):
        if self.name == "offline.js" and not self.host.worker_has_timers:
            self.send_whole(NO_TIMERS + self.content())
        else:
            super().do_GET()

    def drop(self):
        """Closes the connection without a word."""

    def bad_gateway(self):
        self.send_error(502)

    def rewrite(self):
        self.send_whole(self.content() + b"<script>/* the host's own */</script>")

    def hang(self):
        self.host.held.append(self.name)
        self.host.released.wait()
        self.normal()

    def hang_in_body(self):
        content = self.content()
        self.send_start(len(content))
        self.wfile.write(content[: len(content) // 2])
        self.host.held.append(self.name)
        self.host.released.wait()
        self.wfile.write(content[len(content) // 2 :])

    def trickle(self):
        """Sends a piece each time that the test allows one."""
        content = self.content()
        self.send_start(len(content))
        for start in range(0, len(content), self.host.PIECE_BYTES):
            self.host.pieces.acquire()
            self.wfile.write(content[start : start + self.host.PIECE_BYTES])


class Host:
    PIECE_BYTES = 200_000

    def __init__(self, folder):
        self.folder = folder
        self.home = None
        self.asked, self.held = [], []
        self.released, self.pieces = threading.Event(), threading.Semaphore(0)
        self.worker_has_timers = False
        self.work_normally()

    def fail(self, how, only=None):
        """Answer in the named way: for every path, or only for those in a list."""
        self.answer = lambda path: how if only is None or path in only else None

    def work_normally(self):
        self.answer = lambda path: None


@contextmanager
def hosting(root):
    """Serves root/course, at /course/."""
    host = Host(root / FOLDER.strip("/"))
    with serving(root, partial(FaultyHandler, host=host)) as origin:
        host.home = origin + FOLDER
        try:
            yield host
        finally:
            host.released.set()
