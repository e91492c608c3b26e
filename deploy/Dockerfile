FROM python:3.12-slim

# PyPI's torch would bring over 4 GB of GPU libraries.
RUN pip install --no-cache-dir torch --index-url https://download.pytorch.org/whl/cpu
RUN --mount=type=bind,target=/source,rw pip install --no-cache-dir /source
RUN useradd --uid 1000 --create-home ensue && install -d -o ensue /home/ensue/.cache

USER ensue
ENV ENSUE_KB=/snapshot/ensue.db
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health', timeout=5)"]
ENTRYPOINT ["ensue", "serve", "--host", "0.0.0.0"]
