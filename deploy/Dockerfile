# Build from the repository's root, with --target services, sandbox or local-worker.
ARG NODE_IMAGE=node:24-slim
ARG PYTHON_IMAGE=python:3.12-slim

FROM ${NODE_IMAGE} AS node-base

FROM node-base AS build
ARG NPM_CONFIG_REGISTRY
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --cache /tmp/npm && rm -r /tmp/npm
COPY .swcrc tsconfig.base.json tsconfig.json launcher/bundle.js launcher/sbom.js ./
COPY libs libs
COPY apps apps
RUN for app in gateway admin-api task-worker egress-proxy cli; do node bundle.js "$app" || exit; done \
 && node_modules/.bin/vite build apps/console \
 && node sbom.js > dist/bundled.cdx.json

# The three services, the egress proxy and the CLI. The command chooses one.
FROM node-base AS services
WORKDIR /app
COPY package.json LICENSE ./
COPY examples examples
COPY --chmod=755 deploy/moim /usr/local/bin/moim
COPY --from=build /app/dist dist
ENV NODE_ENV=production NODE_OPTIONS=--max-semi-space-size=32 MOIM_HOST=::
USER 1000:1000
CMD ["node", "dist/gateway/main.js"]

FROM ${PYTHON_IMAGE} AS python-base
ARG PIP_INDEX_URL
ARG UV_VERSION=0.12.24
# uv needs git for a requirement that names a repository.
RUN apt-get update \
 && apt-get install --yes --no-install-recommends ca-certificates git \
 && rm -r /var/lib/apt/lists/*
COPY apps/sandbox/requirements.txt /opt/moim/
# The base image has no bytecode and a sandbox cannot write any, so every start would compile the standard library.
RUN python -m pip install --no-cache-dir --root-user-action=ignore "uv==${UV_VERSION}" --requirement /opt/moim/requirements.txt \
 && python -m compileall -q -x '/(site-packages|tests?|idlelib|lib2to3|tkinter|turtledemo)/' \
      "$(python -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')" \
 && useradd --uid 1000 --user-group --home-dir /tmp moim
COPY apps/sandbox/moim /opt/moim/moim
COPY apps/sandbox/moim_runner /opt/moim/moim_runner
RUN python -m compileall -q /opt/moim

FROM python-base AS sandbox
WORKDIR /opt/moim
USER 1000:1000
# A SIGTERM that comes while Python starts waits for the runner's handler.
# With -s, a restarted container loads nothing that a tenant's code has left in HOME.
ENTRYPOINT ["env", "--block-signal=TERM", \
    "python", "-s", "-m", "moim_runner.supervisor", "--name=pod", "--folder=/tmp/sandbox", "--uv=/usr/local/bin/uv"]

# task-worker with the local driver, for Compose.
FROM python-base AS local-worker
RUN apt-get update \
 && apt-get install --yes --no-install-recommends bubblewrap \
 && rm -r /var/lib/apt/lists/*
COPY --from=node-base /usr/local /opt/node
COPY --from=services /app /app
WORKDIR /app
ENV PATH=/opt/node/bin:$PATH NODE_ENV=production NODE_OPTIONS=--max-semi-space-size=32 MOIM_HOST=:: \
    MOIM_SANDBOX_DRIVER=local MOIM_SANDBOX_DIR=/tmp/sandboxes MOIM_RUNNER_DIR=/opt/moim \
    MOIM_PYTHON=/usr/local/bin/python MOIM_UV=/usr/local/bin/uv MOIM_BWRAP=/usr/bin/bwrap
USER 1000:1000
CMD ["node", "dist/task-worker/main.js"]
