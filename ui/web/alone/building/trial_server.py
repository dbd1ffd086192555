"""Serves a built site to this computer alone, where a browser treats plain HTTP as secure."""

from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from tracker.errors import GameError, os_reason
from ui.web.alone.building.packages import Files
from ui.web.alone.building.site import type_of


class TrialServer(ThreadingHTTPServer):
    """It serves `files` under the path `folder`. Raises GameError if the port is taken."""

    request_queue_size = 128

    def __init__(self, files: Files, port: int, folder: str = "/") -> None:
        try:
            super().__init__(("127.0.0.1", port), _FileRequest)
        except OSError as error:
            raise GameError(f"Cannot listen on port {port}: {os_reason(error)}. Choose another with --port.") from None
        self.files, self.folder = files, folder
        self.address = f"http://127.0.0.1:{self.server_port}{folder}"


class _FileRequest(BaseHTTPRequestHandler):
    server: TrialServer

    def do_GET(self) -> None:
        path = urlsplit(self.path).path.removeprefix(self.server.folder) or "index.html"
        if (content := self.server.files.get(path)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", type_of(path))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        pass
