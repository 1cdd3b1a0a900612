"""A package index on the loopback address, which a test can stall or take away."""

import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class Index:
    """Serves `folder`. Its listings of folders are all that a simple index needs."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir()
        # A download whose path holds `stalls` sets `stalled`, and never ends.
        self.stalls = ""
        self.stalled = threading.Event()
        self._closed = threading.Event()
        index = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self) -> None:
                if index.stalls and index.stalls in self.path:
                    index.stalled.set()
                    index._closed.wait()
                else:
                    super().do_GET()

            def end_headers(self) -> None:
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

            def log_message(self, format: str, *arguments: Any) -> None:
                pass

        handler = functools.partial(Handler, directory=str(folder))
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def close(self) -> None:
        if not self._closed.is_set():
            self._closed.set()
            self._server.shutdown()
            self._server.server_close()
