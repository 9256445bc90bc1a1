# The site, the nightly run and releases. The workflows in .github/ only call these targets; docs/ci.md describes them.

SITE    ?= site
NIGHTLY ?= nightly
HISTORY ?= $(NIGHTLY)/history
SHARDS  ?= 2
# Empty means every conda-forge build of the matrix.
BUILDS  ?=
FUZZ_TIME ?= 2m

NIGHTLY_TOOL := go run ./internal/tools/nightly

.PHONY: site screenshot contribute dist nightly nightly-plan nightly-run nightly-report nightly-fuzz

site: build
	$(BIN) grid --out $(SITE)

screenshot: setup
	go run ./internal/tools/screenshot -to docs/images/grid.png

contribute: build
	$(if $(FROM),,$(error name the folder of your results: make contribute FROM=DIR))
	go run ./internal/tools/record '$(FROM)'
	go test ./results/recorded
	go run ./internal/tools/untriaged '$(FROM)'
	$(BIN) grid results/recorded --out $(SITE)

dist:
	scripts/dist $(VERSION)

# One whole night on this machine. As in the workflow, a failed job stops nothing and still turns the night red.
nightly: build
	rm -rf $(NIGHTLY)/shards
	mkdir -p $(NIGHTLY)
	$(NIGHTLY_TOOL) plan -shards $(SHARDS) $(BUILDS) >$(NIGHTLY)/plan
	@status=0; \
	while read -r build shard drivers; do \
	  $(MAKE) -o build nightly-run BUILD=$$build SHARD=$$shard SELECT="$$drivers" </dev/null || status=1; \
	done <$(NIGHTLY)/plan; \
	$(MAKE) -o build nightly-report && exit $$status

nightly-plan:
	@$(NIGHTLY_TOOL) plan -json -shards $(SHARDS) $(BUILDS)

# Status 1 means findings, which nightly-report judges against the last night.
nightly-run: build
	$(BIN) run $(SELECT) $(if $(SHARD),--shard $(SHARD)) --workarounds --out $(NIGHTLY)/shards/$(BUILD) $(FLAGS) || test $$? -eq 1

nightly-report: build
	BIN=$(BIN) scripts/nightly-report $(NIGHTLY) $(HISTORY) $(SITE) $(BUILDS)

# Status 1 means findings, which stay in the folder.
nightly-fuzz: build
	$(BIN) fuzz --driver $(DRIVER) --time $(FUZZ_TIME) --seed $(SEED) --out $(NIGHTLY)/fuzz || test $$? -eq 1
