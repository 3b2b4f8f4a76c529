name: CI

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        # The oldest that the project supports, and the image's.
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: make test

  e2e:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache: false
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update && sudo apt-get install -y buildah debootstrap debian-archive-keyring
      # Root, for the network namespace, debootstrap and running the image as UID 2000.
      - run: sudo env "PATH=$PATH" make e2e

  package:
    needs: [test, e2e]
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    env:
      ARCHES: amd64 arm64
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache-dependency-path: tools/e2e/go/crossplane/go.sum
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - run: make xpkg
      - if: github.ref_type == 'tag'
        uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - if: github.ref_type == 'tag'
        name: Publish
        run: |
          version="v$(.venv/bin/function-cluster --version | awk '{print $NF}')"
          if [ "$GITHUB_REF_NAME" != "$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but pyproject.toml says $version"
            exit 1
          fi
          make publish REGISTRY="ghcr.io/${GITHUB_REPOSITORY_OWNER,,}"
