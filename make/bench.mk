# The benchmarks. They need Linux. The peers need Go, and either micromamba or PYTHON313, the path of a Python 3.13.
# `make bench ARGS="--quick peers floor"` picks sections, and `ARGS=--help` lists them.

.PHONY: bench bench-peers bench-controller lock-bench

# The peers are built only for a run that includes them: one that names them, or names no section.
bench: $(INSTALLED) $(if $(filter peers,$(or $(filter-out --quick,$(ARGS)),peers)),bench-peers)
	@$(ISOLATED) $(BIN)/python -m benchmarks $(ARGS)

bench-peers: tool-function-patch-and-transform tool-function-go-templating
	$(BIN)/python -m benchmarks.peers.pythonic

# Needs what `make e2e` needs.
bench-controller: tool-conda tool-crossplane-core e2e-crds
	@$(ISOLATED) $(BIN)/python -m benchmarks.fleet $(ARGS)

lock: lock-bench
lock-bench:
	echo crossplane-function-pythonic==0.6.3 | uv pip compile -q --universal --generate-hashes --no-header \
		--python-version 3.13 - -o benchmarks/peers/pythonic.txt
