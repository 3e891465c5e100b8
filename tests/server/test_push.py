"""Subscribing to pushes, what a push holds, and what is done about a service's answers."""

import json
import re
import time
from email.utils import formatdate
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256

from downhill.server.notifications import outbox
from downhill.server.notifications.outbox import LONGEST_PAUSE, MOST_AT_ONCE, MOST_QUEUED
from downhill.server.notifications.subscriptions import Subscription
from tests.server.hosting import eventually
from tests.server.mock_service import HANG, decoded, encoded, mock_service
from tests.server.notified import Player, SteppedServer
from tests.server.seats import ANN, BOB, PEDAL, Seats, ok, refusal


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with SteppedServer(tmp_path_factory.mktemp("races"), "https://race.example.org/") as server:
        yield server


@pytest.fixture
def service(server):
    with mock_service("Mozilla") as service:
        yield service
        server.sql("DELETE FROM subscriptions")


@pytest.fixture
def ann(server, service):
    return Player(server, service)


def test_a_push_is_encrypted_for_its_device_and_signed_by_the_server(server, service, ann):
    bob = Player(server, service)
    ann.tell("Round 2", "Zoë is waiting.", "#/table/one")
    server.after(0)
    assert ann.notices == [{"title": "Round 2", "text": "Zoë is waiting.", "link": "#/table/one"}]
    assert bob.posts == []
    headers = ann.posts[0].headers
    assert headers["Content-Encoding"] == "aes128gcm"
    assert 0 < int(headers["TTL"]) <= 86_400

    token, key = headers["Authorization"].removeprefix("vapid t=").split(",k=")
    assert key == ok(ann.send("GET"))["key"]
    signed, _, signature = token.rpartition(".")
    r, s = (int.from_bytes(decoded(signature)[at : at + 32]) for at in (0, 32))
    public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key))
    public.verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
    claims = json.loads(decoded(signed.split(".")[1]))
    assert (claims["aud"], claims["sub"]) == (service.origin, "https://race.example.org")
    assert time.time() < claims["exp"] < time.time() + 86_400


def test_news_of_one_table_shares_a_topic_and_all_share_a_token(server, ann):
    for link in ("#/table/one", "#/table/one", "#/table/two"):
        ann.tell(link=link)
        server.after(0)
    first, second, third = (post.headers["Topic"] for post in ann.posts)
    assert first == second != third
    assert len(decoded(first)) == 24
    assert len({post.headers["Authorization"] for post in ann.posts}) == 1


@pytest.mark.parametrize(
    ("maker", "header", "value"),
    [("Apple", "Topic", None), ("Microsoft", "X-WNS-Cache-Policy", "cache")],
)
def test_a_maker_gets_the_headers_that_it_takes(server, maker, header, value):
    with mock_service(maker) as service:
        player = Player(server, service)
        ok(player.send("POST", "/test"))
    assert player.posts[0].headers[header] == value


def test_the_longest_news_fits_every_service(server, ann):
    ann.tell("🏁" * 5000, "🏁" * 5000)
    server.after(0)
    assert len(ann.posts[0].body) < 2800


@pytest.mark.parametrize(
    ("endpoint", "maker"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", "Google"),
        ("https://jmt17.google.com/fcm/send/a", "Google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", "Mozilla"),
        ("https://web.push.apple.com/a", "Apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", "Microsoft"),
        ("http://fcm.googleapis.com/a", None),
        ("https://fcm.googleapis.com:8443/a", None),
        ("https://fcm.googleapis.com.example.org/a", None),
        ("https://fcm.googleapis.com@example.org/a", None),
        ("https://example.org\\.push.apple.com/a", None),
        ("https://example.org/.push.apple.com/a", None),
        ("https://notpush.apple.com/a", None),
        ("https://web.push.apple.com/a\n", None),
    ],
)
def test_only_a_makers_own_https_endpoint_counts(endpoint, maker):
    assert Subscription("", endpoint, "", "").maker == maker


def test_a_bad_subscription_is_refused_and_the_last_one_stays(ann):
    with mock_service() as stranger:
        assert "another service" in refusal(ann.subscribe(endpoint=f"{stranger.origin}/a"), 422)
    for keys in ({"p256dh": encoded(b"\4" + bytes(64))}, {"auth": "short"}, {"auth": "c2hvcnQ"}):
        assert "keys" in refusal(ann.subscribe(**keys), 422)
    assert ok(ann.send("GET"))["endpoint"] == ann.endpoint


def test_a_stored_endpoint_is_checked_again(server, ann):
    with mock_service() as stranger:
        server.sql("UPDATE subscriptions SET endpoint = ?", f"{stranger.origin}/a")
        ann.tell()
        server.after(0)
    assert (stranger.posts, ann.is_subscribed) == ([], False)


def test_only_the_device_itself_can_use_its_subscription(server, ann):
    for method, route in [("GET", ""), ("DELETE", ""), ("POST", "/test")]:
        refusal(server.http.request(method, f"/_api/push{route}"), 401)
        refusal(ann.send(method, route, **{"Sec-Fetch-Site": "same-site"}), 401)
    assert (ann.posts, ann.is_subscribed) == ([], True)


@pytest.mark.parametrize("table", ["devices", "players", None])
def test_signing_out_or_turning_off_stops_even_a_queued_push(server, service, ann, table):
    service.answers.append((503, {}))
    ann.tell()
    server.after(0)
    if table:
        server.run(
            server.store.write((f"DELETE FROM {table} WHERE id IN (?, ?)", (ann.id, ann.device)))
        )
    else:
        ok(ann.send("DELETE"))
    server.after(60)
    assert len(ann.posts) == 1
    assert server.sql("SELECT * FROM subscriptions WHERE device_id = ?", ann.device) == []


@pytest.mark.parametrize(
    ("status", "kept"), [(404, False), (410, False), *((it, True) for it in (400, 401, 403, 413))]
)
def test_a_refusal_is_final_and_logged_with_no_address(server, service, ann, caplog, status, kept):
    service.answers.append((status, {}))
    ann.tell()
    server.after(0)
    server.after(LONGEST_PAUSE)
    assert (len(ann.posts), ann.is_subscribed) == (1, kept)
    assert f"({status})" in caplog.text
    assert "127.0.0.1" not in caplog.text
    assert ann.posts[0].path not in caplog.text


@pytest.mark.parametrize("status", [301, 307])
def test_a_redirect_is_not_followed(server, service, ann, status):
    service.answers.append((status, {"Location": f"{service.origin}/elsewhere"}))
    assert "redirected" in refusal(ann.send("POST", "/test"), 400)
    assert len(service.posts) == 1


@pytest.mark.parametrize(("status", "as_date"), [(429, False), (406, False), (503, True)])
def test_a_rate_limit_is_waited_out_and_only_the_latest_news_goes(
    server, service, ann, status, as_date
):
    wait = formatdate(time.time() + 900, usegmt=True) if as_date else "900"
    service.answers.append((status, {"Retry-After": wait}))
    bob = Player(server, service)
    ann.tell("First")
    server.after(0)
    ann.tell("Second")
    ann.tell("Third")
    bob.tell("Other")
    server.after(700)
    assert (ann.titles, bob.titles) == (["First"], ["Other"])
    server.after(200)
    assert ann.titles == ["First", "Third"]


def test_a_failing_service_is_tried_four_times(server, service, ann, caplog):
    service.usual = 500, {"Retry-After": "9" * 400}
    ann.tell()
    for _ in range(6):
        server.after(LONGEST_PAUSE)
    assert (len(ann.posts), ann.is_subscribed) == (4, True)
    assert "given up" in caplog.text


def test_a_full_queue_loses_its_oldest(server, service, ann):
    service.answers.append((429, {"Retry-After": "900"}))
    ann.tell()
    server.after(0)
    for number in range(MOST_QUEUED + 2):
        ann.tell(str(number), link=f"#/table/{number}")
    server.after(900)
    assert ann.titles[1:] == [str(number + 2) for number in range(MOST_QUEUED)]


def test_a_service_that_hangs_is_tried_again(server, service, ann, monkeypatch):
    service.answers.append(HANG)
    with monkeypatch.context() as patch:
        patch.setattr(outbox, "ATTEMPT_SECONDS", 0.2)
        ann.tell()
        server.after(0)
    eventually(lambda: ann.posts)
    server.after(10)
    assert len(ann.posts) == 2


def test_a_service_that_hangs_holds_up_no_move_no_other_service_and_no_stop(tmp_path, monkeypatch):
    monkeypatch.setattr("downhill.server.notifications.push.SOCKET_SECONDS", 1000)
    monkeypatch.setattr(outbox, "ATTEMPT_SECONDS", 1000)
    with mock_service("Google") as stuck, mock_service("Mozilla") as sound:
        stuck.usual = HANG
        with SteppedServer(tmp_path) as server:
            for _ in range(MOST_AT_ONCE + 2):
                Player(server, stuck).tell()
            eventually(lambda: len(stuck.posts) == MOST_AT_ONCE)
            ok(Seats.online(server, ANN, BOB).act(0, PEDAL))
            Player(server, sound).tell()
            eventually(lambda: sound.posts)
        assert len(stuck.posts) == MOST_AT_ONCE


def test_a_test_push_says_how_it_went(server, service, ann):
    ok(ann.send("POST", "/test"))
    assert ann.titles == ["Notifications work"]
    service.answers.extend([(429, {"Retry-After": "900"}), (410, {})])
    server.after(outbox.TEST_SECONDS)
    assert "Mozilla's push service is busy" in refusal(ann.send("POST", "/test"), 400)
    assert "too soon" in refusal(ann.send("POST", "/test"), 429)
    server.after(900)
    assert "no longer knows" in refusal(ann.send("POST", "/test"), 400)
    assert "isn't subscribed" in refusal(ann.send("POST", "/test"), 409)


def test_the_libraries_that_send_are_not_imported_at_the_start():
    slow = r"^(from|import) (apprise|cryptography|py_vapid|pywebpush|requests)\b"
    modules = list(Path(outbox.__file__).parent.glob("*.py"))
    assert modules
    assert [it.name for it in modules if re.search(slow, it.read_text("utf-8"), re.M)] == []
