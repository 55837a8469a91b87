FROM node:22-slim AS build
WORKDIR /source
COPY . .
# The image holds just what `npm pack` gives anyone else.
RUN npm pack --pack-destination /tmp \
  && npm install --global --prefix /opt/spinneret --no-audit --no-fund /tmp/spinneret-*.tgz

FROM node:22-slim
COPY --from=build /opt/spinneret /opt/spinneret
RUN install --directory --owner node --group node --mode 700 /data /backups
ENV PATH=/opt/spinneret/bin:$PATH NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["spinneret"]
CMD ["serve"]
