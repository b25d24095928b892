"""`server.py PORT` takes Competitive Companion's posts on loopback, and queues them for the referee."""

from __future__ import annotations

import contextlib
import errno
import os
import queue
import signal
import socket
import socketserver
import subprocess
import sys
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler

from handover import STOP_SIGNALS, hand_over, start_referee
from problem import Problem, parse

MOST_BYTES = 16 << 20
EXTENSION_ORIGINS = ("chrome-extension://", "moz-extension://", "safari-web-extension://")

# None asks to stop, once all that came before it is stored.
pending: queue.SimpleQueue[Problem | None] = queue.SimpleQueue()


class Handler(BaseHTTPRequestHandler):
    timeout = 5

    def do_POST(self) -> None:
        origin = self.headers.get("Origin")
        length = self.headers.get("Content-Length", "")
        if origin is not None and not origin.startswith(EXTENSION_ORIGINS):
            return self.refuse(HTTPStatus.FORBIDDEN, f"it comes from the web page {origin[:80]!r}")
        if not length.isdecimal():
            return self.refuse(HTTPStatus.LENGTH_REQUIRED, "it has no Content-Length")
        if len(length) > 12 or int(length) > MOST_BYTES:
            return self.refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "it is over the limit of 16 MB")
        try:
            pending.put(parse(self.rfile.read(int(length))))
        except (ValueError, RecursionError) as error:
            return self.refuse(HTTPStatus.BAD_REQUEST, f"it is not a problem in JSON: {error}")
        # The extension waits half a second and never retries, so the work comes after the reply.
        self.reply(HTTPStatus.OK)

    def refuse(self, status: HTTPStatus, cause: str) -> None:
        print(f"refused a request: {cause}", file=sys.stderr)
        self.reply(status)

    def reply(self, status: HTTPStatus) -> None:
        self.send_response(status)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """A line for each problem says more than a line for each request."""


class Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True
    # A whole contest connects at once.
    request_queue_size = 256

    def __init__(self, host: str, port: int) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), Handler)

    def handle_error(self, request: object, client_address: object) -> None:
        print(f"a request broke off: {sys.exc_info()[1]!r}", file=sys.stderr)


def start_servers(port: int) -> list[str]:
    """Returns the hosts that it listens on."""
    hosts: list[str] = []
    for host in ("127.0.0.1", "::1"):
        try:
            server = Server(host, port)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                sys.exit(f"port {port} is in use: stop the other listener, or pick another with PORT=")
            if not hosts:
                sys.exit(f"cannot listen on port {port}: {error}")
            # A machine may well have no IPv6.
            continue
        threading.Thread(target=server.serve_forever, daemon=True).start()
        hosts.append(host)
    return hosts


def read_port(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and 1 <= int(text) <= 65535):
        sys.exit(f"PORT must be a whole number from 1 to 65535, not {text!r}")
    return int(text)


def stop_if_refused(first_call: subprocess.Popen[bytes]) -> None:
    if first_call.wait() > 0:
        pending.put(None)


def main(port: int) -> None:
    hosts = start_servers(port)
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: pending.put(None))
    print(f"listening on port {port} of {' and '.join(hosts)}; Ctrl-C stops")
    # The first call builds the referee and checks the variables. What arrives meanwhile waits in the queue.
    first_call = start_referee()
    threading.Thread(target=stop_if_refused, args=[first_call], daemon=True).start()
    while problem := pending.get():
        if first_call.wait() > 0:
            break
        try:
            hand_over(problem)
        except OSError as error:
            print(f"cannot store {problem.title}: {error}", file=sys.stderr)
    if first_call.returncode is None:
        # A Ctrl-C just as it started may have ended it before it had a group of its own.
        with contextlib.suppress(ProcessLookupError):
            os.killpg(first_call.pid, signal.SIGTERM)
        first_call.wait()
    elif first_call.returncode > 0:
        sys.exit(first_call.returncode)


if __name__ == "__main__":
    main(read_port(sys.argv[1]))
