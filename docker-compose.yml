# `docker compose up` serves the API on http://127.0.0.1:8000, with PostgreSQL.
services:
  api:
    build: .
    ports:
      - "127.0.0.1:${GOFISH_PORT:-8000}:8000"
    environment:
      DATABASE_URL: postgres://gofish:${POSTGRES_PASSWORD:-gofish}@db:5432/gofish
    env_file:
      - path: .env
        required: false
    volumes:
      - data:/data
    depends_on:
      db:
        condition: service_healthy
    restart: unless-stopped

  db:
    image: postgres:17
    environment:
      POSTGRES_USER: gofish
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-gofish}
    volumes:
      - db:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "gofish"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  data:
  db:
