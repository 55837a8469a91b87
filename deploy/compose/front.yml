# What docker-compose.yml publishes without DOMAIN.
services:
  spinneret:
    # Whoever reaches a node past its proxy can claim any address. With no proxy, LISTEN=3000 opens it to the network.
    ports: ['${LISTEN:-127.0.0.1:3000}:3000']
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-0}

  node:
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUSTED_PROXIES: ${CLUSTER_TRUSTED_PROXIES:-1}

  proxy:
    # With another proxy in front, only that one may reach this.
    ports: ['${CLUSTER_LISTEN:-${CLUSTER_TRUSTED_PROXIES:+127.0.0.1:}8080}:8080']

  caddy:
    profiles: [never]
