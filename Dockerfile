# The function's runtime image. Both stages start from one base, because a virtual environment only works with the
# Python that made it. Any base with Python 3.11 or later and its venv module will do.
ARG BASE_IMAGE=python:3.13-slim

FROM ${BASE_IMAGE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ONLY_BINARY=:all:
WORKDIR /src

# The build tools get an environment of their own, so that neither they nor pip are in the one that ships.
COPY tools/package/requirements.txt build.txt
COPY requirements/runtime.txt runtime.txt
RUN python3 -m venv /tools \
 && python3 -m venv --without-pip /opt/function-cluster \
 && /tools/bin/pip install -q --require-hashes --requirement build.txt \
 && /tools/bin/pip --python /opt/function-cluster install -q --require-hashes --requirement runtime.txt

COPY pyproject.toml README.md LICENSE ./
COPY function/ function/
RUN /tools/bin/hatchling build --target wheel \
 && /tools/bin/pip --python /opt/function-cluster install -q --no-deps dist/*.whl

FROM ${BASE_IMAGE}
COPY --from=build /opt/function-cluster /opt/function-cluster
USER 2000:2000
EXPOSE 9443 8080
# Crossplane passes flags as the container's arguments, which would replace a CMD.
ENTRYPOINT ["/opt/function-cluster/bin/function-cluster", "serve"]
