# One node and Postgres, at 127.0.0.1:3000:            docker compose up --detach
# Several nodes, Redis and nginx too, at port 8080:    docker compose up --detach proxy
# With DOMAIN set, either is served at https://DOMAIN, and nowhere else.
# Settings go in a .env file beside this one. See docs/hosting/settings.md.
name: spinneret

x-settings: &settings
  DATABASE_URL: postgres://spinneret@postgres/spinneret
  PREPARE_STATEMENTS: 'on'
  PGPASSWORD: ${POSTGRES_PASSWORD:-spinneret}
  BACKUP_DIR: /backups
  NIGHTLY_BACKUP: ${NIGHTLY_BACKUP:-}
  CONTACT: ${CONTACT:-}
  LOG_LEVEL: ${LOG_LEVEL:-info}
  # Not published: only containers on this network can reach it.
  METRICS_HOST: 0.0.0.0
  METRICS_PORT: ${METRICS_PORT:-}

# Holds each service's ports, and the settings that depend on them.
x-front: &front deploy/compose/front${DOMAIN:+-https}.yml

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-node: &node
  <<: *service
  build: .
  init: true
  cap_drop: [ALL]
  volumes: ['backups:/backups']

services:
  spinneret:
    <<: *node
    extends: { file: *front, service: spinneret }
    environment: *settings
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    <<: *service
    image: postgres:17-alpine
    shm_size: 256mb
    environment:
      POSTGRES_USER: spinneret
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-spinneret}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, since the server that runs during the first set-up listens on a socket file only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=spinneret]
      interval: 5s
      start_period: 30s

  node:
    <<: *node
    extends: { file: *front, service: node }
    profiles: [cluster]
    deploy:
      replicas: ${NODES:-2}
    environment:
      <<: *settings
      REDIS_URL: redis://redis
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  redis:
    <<: *service
    profiles: [cluster]
    image: redis:7-alpine
    # It carries news and keeps nothing.
    command: [redis-server, --save, '']
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  proxy:
    <<: *service
    extends: { file: *front, service: proxy }
    profiles: [cluster]
    image: nginx:1.28-alpine
    user: nginx
    entrypoint: [nginx, -p, /tmp, -e, stderr, -c, /etc/spinneret/nginx.conf]
    volumes: ['./deploy/nginx:/etc/spinneret:ro']
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, '8080']
      interval: 10s
    depends_on:
      node: { condition: service_healthy }

  caddy:
    <<: *service
    extends: { file: *front, service: caddy }
    image: caddy:2-alpine
    volumes: ['./deploy/caddy:/etc/caddy:ro', 'certificates:/data']

volumes:
  postgres:
  backups:
  certificates:
