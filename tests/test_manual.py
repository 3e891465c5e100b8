"""The manual's links and paths lead somewhere, and its commands and routes are the real ones."""

import re
from functools import cache
from pathlib import Path

import pytest
import typer

from downhill.cli import app
from downhill.server.http.app import create_app

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
DOCS = sorted((ROOT / "docs").glob("*.md"))
FLAG = r"(?<![\w-])--[a-z][a-z-]*"

each_page = pytest.mark.parametrize("page", [README, *DOCS], ids=lambda page: page.name)


@cache
def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    return re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))


def anchors(page):
    """Returns the headings as GitHub names them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@cache
def top_command():
    return typer.main.get_command(app)


def flags_of(command):
    return {flag for param in command.params for flag in param.opts if flag.startswith("--")}


def unknown_words(line):
    command = top_command()
    for word in line.split():
        if not hasattr(command, "commands") or word.startswith(("-", "#")):
            break
        if word not in command.commands:
            return {word}
        command = command.commands[word]
    return set(re.findall(FLAG, line)) - flags_of(command) - {"--help"}


@each_page
def test_every_link_leads_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


@pytest.mark.parametrize("name", ["architecture", "testing", "adding-a-game"])
def test_every_path_that_a_contributor_is_given_exists(name):
    paths = re.findall(r"`([\w.]+/[\w./-]*)`", prose(ROOT / "docs" / f"{name}.md"))
    package = ROOT / "src" / "downhill"
    folders = ROOT, package, package / "games" / "downhill"
    missing = [path for path in paths if not any((folder / path).exists() for folder in folders)]
    assert paths
    assert [path for path in missing if "ID" not in path] == []


def test_the_listed_commands_are_all_that_there_are():
    listed = re.findall(r"`downhill (\w+)`", prose(ROOT / "docs" / "commands.md"))
    assert set(listed) == set(top_command().commands)


def test_the_listed_routes_are_all_that_there_are():
    text = prose(ROOT / "docs" / "http-api.md")
    listed = {
        (
            method.lower(),
            "/api/v1" + path.replace("S", "T/seats/{seat}").replace("T", "/tables/{id}"),
        )
        for method, path in re.findall(r"`(GET|POST|PATCH|DELETE) (\S+)`", text)
    }
    paths = create_app(store=None).openapi()["paths"]
    served = {(method, path) for path in paths for method in paths[path] if path != "/healthz"}
    assert listed == served


def test_the_readme_lists_every_page():
    assert [page.name for page in DOCS if f"docs/{page.name}" not in links(README)] == []


@each_page
def test_every_command_has_the_flags_that_it_is_given(page):
    text = page.read_text("utf-8").replace("\\\n", "")
    blocks = "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    lines = re.findall(r"(?:^|bin/|\w=\S+ |\" )downhill (.*)", blocks, re.MULTILINE)
    lines += re.findall(r"`downhill ([^`]+)`", prose(page))
    assert {line: words for line in lines if (words := unknown_words(line))} == {}
