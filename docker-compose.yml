# One node and Postgres, at 127.0.0.1:3000:            docker compose up --detach
# Several nodes, Redis and nginx too, at port 8080:    docker compose up --detach proxy
# Settings go in a .env file beside this one. See docs/hosting/settings.md.
name: spinneret

x-settings: &settings
  DATABASE_URL: postgres://spinneret@postgres/spinneret
  PREPARE_STATEMENTS: 'on'
  PGPASSWORD: ${POSTGRES_PASSWORD:-spinneret}
  PUBLIC_URL: ${PUBLIC_URL:-}
  LOG_LEVEL: ${LOG_LEVEL:-info}
  # Not published: only containers on this network can reach it.
  METRICS_HOST: 0.0.0.0
  METRICS_PORT: ${METRICS_PORT:-}

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-node: &node
  <<: *service
  build: .
  init: true
  cap_drop: [ALL]

services:
  spinneret:
    <<: *node
    # Whoever reaches a node past its proxy can claim any address. With no proxy, LISTEN=3000 opens it to the network.
    ports: ['${LISTEN:-127.0.0.1:3000}:3000']
    environment:
      <<: *settings
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-0}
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
    profiles: [cluster]
    deploy:
      replicas: ${NODES:-2}
    environment:
      <<: *settings
      REDIS_URL: redis://redis
      TRUSTED_PROXIES: ${CLUSTER_TRUSTED_PROXIES:-1}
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
    profiles: [cluster]
    image: nginx:1.28-alpine
    user: nginx
    entrypoint: [nginx, -p, /tmp, -e, stderr, -c, /etc/spinneret/nginx.conf]
    volumes: ['./deploy/nginx:/etc/spinneret:ro']
    # With another proxy in front, only that one may reach this.
    ports: ['${CLUSTER_LISTEN:-${CLUSTER_TRUSTED_PROXIES:+127.0.0.1:}8080}:8080']
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, '8080']
      interval: 10s
    depends_on:
      node: { condition: service_healthy }

volumes:
  postgres:
