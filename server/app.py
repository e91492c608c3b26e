"""The WSGI application."""

from io import BytesIO

from flask import Flask, Response, request

from ..kb import KnowledgeBase
from ..kb.query.cancellation import caller_left
from . import cypher, rest, sparql
from .access import guard
from .conceptnet import routes as conceptnet
from .errors import error_handler, plain_failure
from .responses import json_response
from .service import Service, service
from .settings import MAX_BODY_BYTES, Settings


def create_app(kb: KnowledgeBase | None = None, settings: Settings | None = None) -> Flask:
    """The application, for any WSGI server. It opens the store again, read-only."""
    settings = settings or Settings()
    app = Flask(__name__, static_folder="page", static_url_path="/page")
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY_BYTES, MAX_FORM_MEMORY_SIZE=MAX_BODY_BYTES)
    app.extensions["ensue"] = Service(
        (kb or KnowledgeBase(read_only=True, create=False)).store.path, settings
    )
    guard(app, settings)
    app.register_error_handler(Exception, error_handler(plain_failure))
    for interface in (rest, sparql, cypher, conceptnet):
        app.register_blueprint(interface.blueprint)

    @app.before_request
    def watch_client() -> None:
        caller_left.set(request.environ.get("waitress.client_disconnected", lambda: False))

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/page/example.jpg")
    def example_photo() -> Response:
        """An orange, for the API view's lines to upload."""
        from PIL import Image, ImageDraw

        image, file = Image.new("RGB", (256, 256), "white"), BytesIO()
        ImageDraw.Draw(image).ellipse((40, 40, 216, 216), "darkorange")
        image.save(file, "JPEG")
        return Response(file.getvalue(), mimetype="image/jpeg")

    @app.get("/health")
    def health() -> Response:
        return json_response({"status": "ok", "revision": service.kb.store.revision})

    return app
