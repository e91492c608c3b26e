# Two servers behind one balancer, each reading a snapshot. See docs/deployment.md.
name: ensue

x-server: &server
  build: {context: .., dockerfile: deploy/Dockerfile}
  init: true
  read_only: true
  restart: unless-stopped
  tmpfs: [/tmp]
  environment:
    ENSUE_TOKEN: ${ENSUE_TOKEN:?set it to a secret of 16 characters or more}
    NEO4J_URI:
    NEO4J_USERNAME:
    NEO4J_PASSWORD:
    NEO4J_DATABASE:
  volumes:
    # The folder and not the file, so that a new snapshot is seen.
    - ${ENSUE_SNAPSHOTS:?set it to the folder that holds the snapshot, ensue.db}:/snapshot:ro
    - cache:/home/ensue/.cache

services:
  ensue-1: *server
  ensue-2: *server
  balancer:
    image: nginx:stable-alpine
    restart: unless-stopped
    depends_on:
      ensue-1: {condition: service_healthy}
      ensue-2: {condition: service_healthy}
    ports: ["${ENSUE_ADDRESS:-127.0.0.1:8000}:8000"]
    volumes: [./nginx.conf:/etc/nginx/conf.d/default.conf:ro]

volumes:
  cache:
