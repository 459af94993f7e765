"""A static host on loopback that compresses, allows caching, and can be as slow as a given link."""

import contextlib
import gzip
import http.server
import mimetypes
import threading
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

CHUNK = 16_384


@cache
def compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Link:
    """All connections share one rate, as they would share one line."""

    def __init__(self, megabits: float) -> None:
        self.seconds_per_byte = 8 / (megabits * 1e6)
        self.free_at = 0.0
        self.lock = threading.Lock()

    def carry(self, size: int) -> None:
        with self.lock:
            # A little credit makes up for sleeps that overrun.
            arrives = self.free_at = max(self.free_at, time.monotonic() - 0.005) + size * self.seconds_per_byte
        time.sleep(max(0, arrives - time.monotonic()))


@contextlib.contextmanager
def hosting(folder: Path, megabits: float | None = None) -> Iterator[str]:
    link = Link(megabits) if megabits else None

    class Handler(http.server.BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            path = folder / unquote(urlsplit(self.path).path).lstrip("/")
            path = path / "index.html" if path.is_dir() else path
            if not (path.is_file() and path.resolve().is_relative_to(folder.resolve())):
                self.send_error(404)
                return
            body = compressed(path)
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path.name.replace(".mjs", ".js"))[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            with contextlib.suppress(ConnectionError):
                for start in range(0, len(body), CHUNK):
                    if link:
                        link.carry(min(CHUNK, len(body) - start))
                    self.wfile.write(body[start : start + CHUNK])

        def log_message(self, *_: object) -> None:
            pass

    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.handle_error = lambda *_: None  # Browsers are closed in mid-request.
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()
