# The image and the two Crossplane packages. docs/publishing.md describes the variables.

REGISTRY ?= registry.example.com/acme
VERSION ?= v$(shell sed -n 's/^version = "\(.*\)"/\1/p' pyproject.toml)
ARCHES ?= $(subst x86_64,amd64,$(subst aarch64,arm64,$(shell uname -m)))
BUILDER ?= docker buildx
OUT ?= dist

ifndef CROSSPLANE
CROSSPLANE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/function-cluster/bin/crossplane
xpkg: tool-crossplane
endif

ifneq ($(and $(filter publish,$(MAKECMDGOALS)),$(filter file,$(origin REGISTRY))),)
$(error say where to publish: make publish REGISTRY=HOST/PATH)
endif

RUNTIMES := $(ARCHES:%=$(OUT)/runtime-%.tar)
FUNCTIONS := $(ARCHES:%=$(OUT)/function-cluster-%.xpkg)
IMAGE_SOURCES := Dockerfile pyproject.toml requirements/runtime.txt tools/package/requirements.txt \
	$(shell find function -name __pycache__ -prune -o -print)
# Crossplane reads the format of `docker save`, not an OCI layout.
SAVE_AS := $(if $(findstring buildah,$(BUILDER)),--format docker --tag docker-archive:,--output type=docker,dest=)

.PHONY: image xpkg publish e2e-standin lock-build

image: $(RUNTIMES)

# The old archive goes first because buildah will not write over one.
$(OUT)/runtime-%.tar: $(IMAGE_SOURCES)
	mkdir -p $(OUT) && rm -f $@
	$(BUILDER) build --platform linux/$* $(BASE_IMAGE:%=--build-arg BASE_IMAGE=%) $(BUILD_FLAGS) $(SAVE_AS)$@ .

xpkg: $(RUNTIMES) $(INSTALLED)
	$(BIN)/python -m tools.package.stage $(REGISTRY) $(VERSION) $(OUT)/staged
	for arch in $(ARCHES); do \
		$(CROSSPLANE) xpkg build --package-root package/function --examples-root $(OUT)/staged/none \
			--embed-runtime-image-tarball $(OUT)/runtime-$$arch.tar \
			--package-file $(OUT)/function-cluster-$$arch.xpkg || exit; \
	done
	$(CROSSPLANE) xpkg build --package-root $(OUT)/staged/package --examples-root $(OUT)/staged/examples \
		--package-file $(OUT)/configuration-cluster.xpkg

# The Function goes first, so that no published Configuration lacks its dependency.
publish: xpkg
	$(CROSSPLANE) xpkg push $(FUNCTIONS:%=--package-files %) $(REGISTRY)/function-cluster:$(VERSION)
	$(CROSSPLANE) xpkg push --package-files $(OUT)/configuration-cluster.xpkg $(REGISTRY)/configuration-cluster:$(VERSION)

e2e-network: e2e-standin
e2e-standin: $(INSTALLED)
	$(BIN)/python -m tools.package.standin

lock: lock-build
lock-build:
	echo hatchling | uv pip compile -q --universal --generate-hashes --no-header --python-version 3.11 - \
		-o tools/package/requirements.txt
