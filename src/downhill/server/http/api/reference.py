"""The OpenAPI schema as a plain page, which needs no script and no internet."""

from collections.abc import Iterator
from html import escape
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

Schema = dict[str, Any]

router = APIRouter()

_STYLE = """
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
body { max-width: 52rem; margin: auto; padding: 1rem; overflow-wrap: anywhere; }
h3 { margin: 2rem 0 0; font-family: ui-monospace, monospace; }
table { border-collapse: collapse; width: 100%; }
th, td { border-top: 1px solid #8886; padding: 0.25rem 0.5rem; text-align: left; }
"""
_BOUNDS = "minimum", "maximum", "minLength", "maxLength", "maxItems", "default"


@router.get("/docs")
async def manual(request: Request) -> HTMLResponse:
    return HTMLResponse("\n".join(_page(request.app.openapi())))


@router.get("/docs.css")
async def style() -> Response:
    return Response(_STYLE, media_type="text/css")


def _page(schema: Schema) -> Iterator[str]:
    title = escape(f"{schema['info']['title']} API")
    yield f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
    yield '<link rel="stylesheet" href="docs.css"><link rel="icon" href="data:,">'
    yield f"<main><h1>{title}</h1><p>{escape(schema['info']['description'])}</p>"
    yield '<p>Made from <a href="openapi.json">the OpenAPI schema</a>.</p>'
    for scheme in schema["components"]["securitySchemes"].values():
        yield f"<p><code>Authorization: Bearer</code> {escape(scheme['description'])}</p>"
    yield "<h2>Routes</h2>"
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            yield from _route(f"{method.upper()} {path}", operation)
    yield "<h2>Shapes</h2>"
    for name, shape in schema["components"]["schemas"].items():
        yield from _shape(name, shape)
    yield "</main></html>"


def _route(heading: str, operation: Schema) -> Iterator[str]:
    yield f"<h3>{escape(heading)}</h3><p>{escape(operation.get('description', ''))}</p><table>"
    parts = {"Body": operation["requestBody"]} if "requestBody" in operation else {}
    for label, part in (parts | operation["responses"]).items():
        content = part.get("content", {}).get("application/json")
        kind = _type(content["schema"]) if content else "nothing"
        yield f'<tr><th scope="row">{escape(label)}</th><td>{kind}</td></tr>'
    yield "</table>"


def _shape(name: str, shape: Schema) -> Iterator[str]:
    yield f'<h3 id="{escape(name)}">{escape(name)}</h3>'
    if "properties" not in shape:
        yield f"<p>{_type(shape)}</p>"
        return
    yield "<table>"
    for field, about in shape["properties"].items():
        label = escape(field) + ("" if field in shape.get("required", ()) else "?")
        note = escape(about.get("description", ""))
        yield f'<tr><th scope="row">{label}</th><td>{_type(about)}</td><td>{note}</td></tr>'
    yield "</table>"


def _type(shape: Schema) -> str:
    if "$ref" in shape:
        name = escape(shape["$ref"].rpartition("/")[2])
        return f'<a href="#{name}">{name}</a>'
    if "anyOf" in shape:
        return " or ".join(map(_type, shape["anyOf"]))
    if "enum" in shape:
        return " or ".join(f"<code>{escape(value)}</code>" for value in shape["enum"])
    kind = f"list of {_type(shape['items'])}" if "items" in shape else shape.get("type", "any JSON")
    bounds = ", ".join(f"{key} {shape[key]}" for key in _BOUNDS if key in shape)
    return f"{kind} ({escape(bounds)})" if bounds else kind
