# Two images, which share their layers. Build them from the repository's root: `make image`.

FROM node:24-slim AS client
WORKDIR /source/web
COPY web/package.json web/package-lock.json web/.npmrc ./
RUN npm ci --no-audit --no-fund
COPY web ./
RUN npm run build

FROM python:3.11-slim AS package
WORKDIR /source
COPY . ./
COPY --from=client /source/services/spades_gateway/static services/spades_gateway/static
RUN python -m venv --without-pip /opt/spades \
    && SKIP_WEB_BUILD=1 pip --python /opt/spades/bin/python install --no-cache-dir -c requirements.lock .
WORKDIR /opt/spades/lib/python3.11/site-packages
RUN mkdir /opt/search && mv llvmlite* numba* numpy* /opt/search

# Every service but the bots, the migration, and the operators' commands.
FROM python:3.11-slim AS services
COPY --from=package /opt/spades /opt/spades
ENV PATH=/opt/spades/bin:$PATH
USER 10001:10001
EXPOSE 8000
ENTRYPOINT ["spades"]
CMD ["--help"]

# The same, and the compiler that the bots' search needs.
FROM services AS bots
COPY --from=package /opt/search /opt/spades/lib/python3.11/site-packages
# /tmp is the only folder that a service writes to.
ENV NUMBA_CACHE_DIR=/tmp/numba
