FROM python:3.12-slim

# `--build-arg EXTRAS=[photos]` adds `see` and `find`, with torch and its gigabytes of GPU libraries.
ARG EXTRAS=
RUN --mount=type=bind,target=/source,rw pip install --no-cache-dir "/source${EXTRAS}"
RUN useradd --uid 1000 --create-home ensue && install -d -o ensue /home/ensue/.cache

USER ensue
ENV ENSUE_KB=/snapshot/ensue.db
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health', timeout=5)"]
ENTRYPOINT ["ensue", "serve", "--host", "0.0.0.0"]
