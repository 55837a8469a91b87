# What docker-compose.yml publishes with DOMAIN: Caddy, and nothing else.
services:
  spinneret: &behind-caddy
    environment:
      PUBLIC_URL: https://${DOMAIN}
      TRUSTED_PROXIES: 1
    networks:
      default: { aliases: [nodes] }

  node: *behind-caddy

  # Starting it still starts the cluster, with Caddy in the place of nginx.
  proxy:
    deploy: { replicas: 0 }
    depends_on:
      caddy: { condition: service_started }

  caddy:
    ports: ['80:80', '443:443']
    environment:
      DOMAIN: ${DOMAIN}
