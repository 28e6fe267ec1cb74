# UNTRIED: this image has never been built. docs/operators.md shows how it is meant to be run.
# The full image has the compiler that hnswlib-node needs.
FROM node:26-trixie AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev

FROM node:26-trixie-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/data data
RUN install -d -o node -g node -m 700 /data

USER node
ENV DATA_DIR=/data HEALTH_PORT=8080
VOLUME /data
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/src/interfaces/cli/main.js"]
CMD ["start"]
