# The end-to-end tests, on a real API server and the real Crossplane. They need Linux, Go and micromamba.
# `make e2e ARGS="tests/e2e/test_harness.py -x"` replaces pytest's arguments.

# Prefix for any command that starts Crossplane.
ISOLATED := $(BIN)/python -m tools.e2e.isolated

.PHONY: e2e e2e-network e2e-tools e2e-crds

e2e: e2e-network
	$(ISOLATED) $(BIN)/pytest $(or $(ARGS),tests/e2e)

# The tests have no network. Whatever must download something first adds itself as a prerequisite of this target.
e2e-network: e2e-tools e2e-crds

e2e-tools: tool-conda tool-crossplane tool-crossplane-core

e2e-crds: $(INSTALLED)
	$(BIN)/python -m tools.e2e.crds

# `tool-NAME` builds the Go module tools/e2e/go/NAME. One that no target depends on is never built.
tool-%: $(INSTALLED)
	$(BIN)/python -m tools.e2e.install $*
