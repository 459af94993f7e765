import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Host(ThreadingHTTPServer):
    """Serves `files` on loopback. A value is the body, or a function that writes the whole response."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Responder)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.requested = []


class Responder(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requested.append(self.path)
        content = self.server.files.get(self.path)
        if content is None:
            self.send_error(404)
        elif callable(content):
            content(self)
        else:
            self.begin(len(content))
            self.wfile.write(content)

    def begin(self, length):
        self.send_response(200)
        # Wrong for the .wasm on purpose, as on many real servers.
        self.send_header("Content-Type", "text/javascript" if self.path.endswith(".js") else "text/html")
        self.send_header("Content-Length", str(length))
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def host():
    with Host() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
