import asyncio
import json
import threading
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from cryptarith.web import actions, app


def post(address, action, body, **headers):
    connection = HTTPConnection(urlsplit(address).netloc)
    connection.request("POST", f"/api/{action}", body if isinstance(body, str) else json.dumps(body), headers)
    status = connection.getresponse().status
    connection.close()
    return status


@pytest.mark.parametrize(
    ("action", "body", "headers", "status"),
    [
        ("solve", {"puzzle": "A = 1"}, {}, 200),
        ("solve", {"puzzle": "A = 1"}, {"Host": "other.example"}, 403),
        ("solve", {"puzzle": "A = 1"}, {"Origin": "http://other.example"}, 403),
        ("solve", {"puzzle": "A = 1"}, {"Origin": "null"}, 403),
        ("solve", {"puzzle": "A = 1", "rules": {"timeout": 99}}, {}, 400),
        ("solve", {"puzzle": 1}, {}, 400),
        ("solve", {"puzzle": "\ud800"}, {}, 400),
        ("hint", {"puzzle": "A = 1", "entered": [99]}, {}, 400),
        ("sheet", {"puzzles": [[]]}, {}, 400),
        pytest.param("solve", "[" * 100_000, {}, 400, id="nested"),
        pytest.param("solve", " " * (app.LARGEST_BODY + 1), {}, 413, id="large"),
        ("other", {}, {}, 404),
    ],
)
def test_status(address, action, body, headers, status):
    assert post(address, action, body, **headers) == status


def test_searches_at_once_are_bounded(monkeypatch):
    release = threading.Event()
    monkeypatch.setitem(actions.ACTIONS, "wait", lambda _: {"released": release.wait(30)})
    site, statuses = app.make_app("127.0.0.1"), []
    scope = {"type": "http", "method": "POST", "path": "/api/wait", "headers": [(b"host", b"localhost")]}

    async def receive():
        return {"type": "http.request", "body": b"{}"}

    async def send(message):
        statuses.extend([message["status"]] if "status" in message else [])
        release.set()

    async def crowd():
        await asyncio.gather(*(site(dict(scope), receive, send) for _ in range(app.MOST_AT_ONCE + 1)))

    thread = threading.Thread(target=asyncio.run, args=[crowd()])  # Playwright may own this thread's event loop
    thread.start()
    thread.join()
    assert statuses == [503] + [200] * app.MOST_AT_ONCE


def test_a_request_has_a_time_limit(monkeypatch):
    monkeypatch.setattr(actions, "SECONDS", 0)
    assert actions.solve_action({"puzzle": "TWO * TWO = SQUARE"})["status"] == "timeout"
