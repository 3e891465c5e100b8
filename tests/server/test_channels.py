"""What the club's channels are told."""

import json
import re

import pytest

from downhill.engine.errors import DownhillError
from downhill.server.club import Policy
from downhill.server.notifications.channels import check_channels
from downhill.server.notifications.club_news import LOBBY_SECONDS, STALL_SECONDS, TABLES_AN_HOUR
from tests.server.mock_service import mock_service
from tests.server.notified import SteppedServer
from tests.server.seats import ANN, BOB, PEDAL, Seats, ok

TOKEN = "s3cr3t-t0ken"


@pytest.fixture
def hook(monkeypatch):
    # Apprise would sleep between two posts.
    monkeypatch.setattr("apprise.URLBase.throttle", lambda *_, **__: None)
    with mock_service(usual=200) as hook:
        yield hook


@pytest.fixture
def server(tmp_path, hook):
    with club(tmp_path, f"json://127.0.0.1:{hook.server_port}/{TOKEN}") as server:
        yield server


def club(folder, *urls):
    return SteppedServer(folder, "https://race.example.org/", Policy(channels=urls))


def tell(server, title="Spring League", text="Round 2 has opened."):
    server.call(server.club.notifier.tell_club, title, text, "#/competitions/one")
    server.after(0)


def said(hook):
    return [(it["title"], it["message"]) for it in (json.loads(post.body) for post in hook.posts)]


@pytest.mark.parametrize("url", [TOKEN, f"discord://{TOKEN}", f"nothing://{TOKEN}", ""])
def test_a_bad_url_is_refused_without_its_token(url, caplog, capsys):
    with pytest.raises(DownhillError, match=r"Channel 2 .*isn't a URL") as raised:
        check_channels(["json://127.0.0.1/", url])
    assert TOKEN not in f"{raised.value}{caplog.text}{capsys.readouterr()}"


def test_names_neither_format_nor_mention(tmp_path, hook):
    name = "@everyone <!here> <b>x</b> [a](https://example.org) *b* `c` ||d||"
    url = f"json://127.0.0.1:{hook.server_port}/?format="
    with club(tmp_path, f"{url}text", f"{url}markdown", f"{url}html") as server:
        tell(server, name, name)
    assert len(hook.posts) == 3
    for words in map(" ".join, said(hook)):
        assert words.count("everyone") == 2
        assert not re.search(r"[@\[*`|]|<[!b][>h]|://example", words)


def test_a_failing_channel_is_tried_again_and_holds_up_no_other(tmp_path, hook, caplog):
    with mock_service(usual=429) as failing:
        urls = (f"json://127.0.0.1:{it.server_port}/{TOKEN}" for it in (failing, hook))
        with club(tmp_path, *urls) as server:
            tell(server)
            assert len(hook.posts) == 1
            for _ in range(5):
                server.after(600)
    assert (len(failing.posts), len(hook.posts)) == (4, 1)
    assert "Channel 1 (json://) refused it" in caplog.text
    assert TOKEN not in caplog.text


def test_a_lobby_is_announced_once_and_only_while_it_is_listed(server, hook):
    def show(table, listed):
        ok(table.send("PATCH", body={"settings": {"listed": listed}}))

    Seats.lobby(server, BOB)
    Seats.online(server, ANN, BOB, listed=True)
    show(Seats.lobby(server, BOB, listed=True), False)
    table = Seats.lobby(server, ANN)
    for listed in (True, False, True):
        show(table, listed)
        server.after(LOBBY_SECONDS)
    free = table.get()["seats"].count(None)
    text = f"Join Ann: {free} seats free.\nhttps://race.example.org/#/table/{table.id}"
    assert said(hook) == [("A Downhill table is open", text)]


def test_lobbies_can_neither_flood_the_channel_nor_crowd_out_news(server, hook):
    for _ in range(TABLES_AN_HOUR + 2):
        Seats.lobby(server, ANN, listed=True)
    server.after(LOBBY_SECONDS)
    tell(server)
    text = "Round 2 has opened.\nhttps://race.example.org/#/competitions/one"
    assert said(hook)[TABLES_AN_HOUR:] == [("Spring League", text)]


def test_a_long_wait_is_told_once_and_only_of_a_listed_race(server, hook):
    Seats.online(server, ANN, BOB)
    table = Seats.online(server, ANN, BOB, listed=True)
    server.after(STALL_SECONDS / 2)
    ok(table.act(0, PEDAL))
    server.after(STALL_SECONDS * 0.9)
    assert hook.posts == []
    server.after(STALL_SECONDS * 0.1)
    server.after(STALL_SECONDS)
    text = f"It has waited 24 hours for Bob.\nhttps://race.example.org/#/table/{table.id}"
    assert said(hook) == [("Alpine Sprint is held up", text)]
