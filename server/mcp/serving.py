"""The tools, and the schema as a resource, over standard input and output."""

import json
import threading
from importlib.metadata import version
from typing import Any

import anyio
import anyio.to_thread
import orjson
from mcp import MCPError, stdio_server, types
from mcp.server.lowlevel import Server

from ...core.errors import InputError, LimitError
from ...kb.query.cancellation import caller_left
from ..errors import explained
from ..service import Service
from ..settings import MAX_BODY_BYTES
from .shortening import BRIEF_BYTES, DETAILED_BYTES, fitted, without
from .tools import Json, Tool, tools

_INSTRUCTIONS = (
    "Ensue knows what physical actions need and what they do to things. Ask it, in plain English, for an"
    " action's effects, a thing's properties, whether a story or plan is physically possible, or for a plan."
    " Its starter knowledge is model-labelled. Where it answers 'unknown', it has no opinion."
)
_DETAIL = {
    "type": "boolean",
    "default": False,
    "description": "The long answer, with all fields and more rows.",
}
_READ_ONLY = types.ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)
_SCHEMA = types.Resource(
    name="schema",
    uri="ensue://schema",
    description="The graph's classes, relationships and states, with example queries.",
    mime_type="application/json",
)


def serve(service: Service) -> None:
    """Answer until the client closes standard input."""

    async def run() -> None:
        server = _server(service)
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    threading.Thread(target=service.keep_prepared, daemon=True).start()
    anyio.run(run)


def _server(service: Service) -> Server[Any]:
    listed = types.ListToolsResult(tools=[_described(tool) for tool in tools().values()])

    async def list_tools(*_: Any) -> types.ListToolsResult:
        return listed

    async def call_tool(_: Any, call: types.CallToolRequestParams) -> types.CallToolResult:
        if call.name not in tools():
            raise MCPError(types.INVALID_PARAMS, f"there is no such tool; use one of {', '.join(tools())}")
        tool = tools()[call.name]
        try:
            answer = await _answer_until_cancelled(service, tool, call.arguments or {})
        except Exception as error:
            return types.CallToolResult(content=[types.TextContent(text=_advice(tool, error))], is_error=True)
        text = orjson.dumps(answer).decode()
        return types.CallToolResult(
            content=[types.TextContent(text=text)], structured_content=json.loads(text)
        )

    async def list_resources(*_: Any) -> types.ListResourcesResult:
        return types.ListResourcesResult(resources=[_SCHEMA])

    async def read_resource(_: Any, asked: types.ReadResourceRequestParams) -> types.ReadResourceResult:
        if asked.uri != _SCHEMA.uri:
            raise MCPError(types.INVALID_PARAMS, f"the only resource is {_SCHEMA.uri}")
        text = json.dumps(await _answer_until_cancelled(service, tools()["schema"], {}))
        content = types.TextResourceContents(uri=_SCHEMA.uri, mime_type=_SCHEMA.mime_type, text=text)
        return types.ReadResourceResult(contents=[content])

    return Server(
        "ensue",
        version=version("ensue"),
        instructions=_INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_resources=list_resources,
        on_read_resource=read_resource,
    )


def _described(tool: Tool) -> types.Tool:
    schema = tool.arguments.model_json_schema()
    fields = {
        name: {key: value for key, value in field.items() if key != "title"}
        for name, field in schema["properties"].items()
    }
    return types.Tool(
        name=tool.name,
        description=tool.description + f" Example: {json.dumps(tool.example)}" * bool(tool.example),
        input_schema=schema
        | {"title": tool.name, "properties": fields | ({} if tool.whole else {"detail": _DETAIL})},
        annotations=_READ_ONLY,
    )


async def _answer_until_cancelled(service: Service, tool: Tool, arguments: Json) -> Json:
    over = threading.Event()

    def work() -> Json:
        caller_left.set(over.is_set)
        return _answer(service, tool, dict(arguments))

    try:
        return await anyio.to_thread.run_sync(work, abandon_on_cancel=True)
    finally:
        over.set()


def _answer(service: Service, tool: Tool, arguments: Json) -> Json:
    detail = arguments.pop("detail", False)
    if not isinstance(detail, bool):
        raise InputError("detail: give true or false")
    if len(json.dumps(arguments, ensure_ascii=False).encode(errors="replace")) > MAX_BODY_BYTES:
        raise LimitError(f"the arguments are over the limit of {MAX_BODY_BYTES:,} bytes; send less at a time")
    answer = tool.run(service, arguments)
    if tool.whole:
        return answer
    return fitted(answer, DETAILED_BYTES) if detail else fitted(without(answer, tool.details), BRIEF_BYTES)


def _advice(tool: Tool, error: Exception) -> str:
    status, message = explained(error)
    if status != 400:
        return message
    return f"{message.rstrip('.')}\nA call that works: {tool.name} {json.dumps(tool.example)}"
