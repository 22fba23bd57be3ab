# The settings come from a file named .env beside this one; see docs/hosting.md.
services:
  app:
    build: .
    restart: unless-stopped
    environment:
      DATABASE_URL: postgres://clubranking@database/clubranking
      # Apart from the URL, so that the password may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in a file named .env}
      CLUBRANKING_URL: ${CLUBRANKING_URL:-}
      CLUBRANKING_SMTP: ${CLUBRANKING_SMTP:-}
      CLUBRANKING_MAIL_FROM: ${CLUBRANKING_MAIL_FROM:-}
      CLUBRANKING_BRIDGEMATE: ${CLUBRANKING_BRIDGEMATE:-}
    ports:
      # On this computer only: everyone else comes in through a proxy.
      - "127.0.0.1:8000:8000"
    volumes:
      - data:/data
    cap_drop: [ALL]
    depends_on:
      database:
        condition: service_healthy

  database:
    # Another major version cannot open this one's volume: move over with `backup` and `restore`.
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: clubranking
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in a file named .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume listens on its socket only.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=clubranking"]
      interval: 5s
      retries: 24

  https:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    environment:
      CLUBRANKING_URL: ${CLUBRANKING_URL:-}
    # Caddy takes a slash at the end of the address for a path, and will not start with it.
    command: ["sh", "-c", 'exec caddy reverse-proxy --from "$$(echo $$CLUBRANKING_URL | sed "s|/*$$||")" --to app:8000']
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data
    depends_on:
      app:
        condition: service_healthy

volumes:
  data:
  database:
  certificates:
