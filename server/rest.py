"""REST: each operation at /api/<name>."""

import re
from functools import partial
from typing import Any

from flask import Blueprint, Response, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.exceptions import MethodNotAllowed, UnsupportedMediaType

from ..core.arguments import validated
from ..core.errors import InputError, LimitError
from ..core.files import Upload
from .answers import Sent
from .openapi import openapi_document
from .operations import OPERATIONS
from .responses import json_response
from .service import service
from .settings import MAX_UPLOAD_BYTES, MAX_UPLOADS
from .signatures import Signature, signature_of

blueprint = Blueprint("rest", __name__)

_FORMS = ("multipart/form-data", "application/x-www-form-urlencoded")


@blueprint.get("/openapi.json")
@blueprint.get("/api/openapi.json")
def openapi() -> Response:
    return json_response(openapi_document(bool(service.settings.token)))


@blueprint.get("/api")
@blueprint.get("/docs")
def documentation() -> ResponseReturnValue:
    return redirect(url_for("page", _anchor="api"))


def _respond(name: str) -> Response:
    return Response(service.answer(name, lambda: _sent(signature_of(name))), mimetype="application/json")


for _name in OPERATIONS:
    blueprint.add_url_rule(f"/api/{_name}", _name, partial(_respond, _name), methods=["GET", "POST"])


def _sent(signature: Signature) -> Sent:
    if request.method != "POST":
        if signature.uploads or not signature.form:
            raise MethodNotAllowed(["OPTIONS", "POST"], "this operation takes POST")
        return _fields(signature, request.args)
    if request.args:
        raise InputError("a POST takes its arguments in the body, not in the URL")
    if signature.uploads:
        request.max_content_length = MAX_UPLOAD_BYTES
    if request.is_json and signature.json:
        return request.get_data()
    if request.mimetype in _FORMS and signature.form:
        return _uploads(signature, request.files) | _fields(signature, request.form)
    accepted = ["application/json"] * bool(signature.json) + [_FORMS[0]] * bool(signature.form)
    raise UnsupportedMediaType(f"send the arguments with Content-Type {' or '.join(accepted)}")


def _fields(signature: Signature, given: "MultiDict[str, str]") -> dict[str, Any]:
    assert signature.form
    fields = {
        key: values if key in signature.repeated or len(values) > 1 else values[0]
        for key, values in given.lists()
    }
    return validated(signature.form.model_validate, fields)


def _uploads(signature: Signature, files: "MultiDict[str, FileStorage]") -> dict[str, Any]:
    if unknown := set(files) - set(signature.uploads):
        raise InputError(f"{min(unknown)}: this argument takes no file")
    found: dict[str, Any] = {}
    for name, many in signature.uploads.items():
        parts = files.getlist(name)
        if not parts:
            raise InputError(
                f"{name}: upload a file as multipart/form-data; the server opens no paths or URLs"
            )
        if len(parts) > (limit := MAX_UPLOADS if many else 1):
            raise LimitError(f"{name}: at most {limit} may be uploaded at once")
        uploads = [Upload(re.split(r"[/\\]", part.filename or "")[-1] or name, part.read()) for part in parts]
        found[name] = uploads if many else uploads[0]
    return found
