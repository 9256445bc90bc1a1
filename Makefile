export CGO_ENABLED := 0

BIN      := bin/clconform
OUT      ?= clconform-results
LINTER   := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
ACTIONLINT := github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
# PoCL links every kernel it builds, so it needs the linker and the C library's files.
DRIVERS  := pocl-opencl-icd mesa-opencl-icd binutils gcc libc6-dev
# On Ubuntu the package chromium is a snap, so a browser that is there already will do.
CHROMIUM  := $(if $(shell command -v google-chrome || command -v chromium || command -v chromium-browser),,chromium)
TESTING  := oclgrind ocl-icd-opencl-dev opencl-headers $(CHROMIUM)

.PHONY: build run setup test test-matrix test-faults lint record spirv coverage bench

build:
	go build -o $(BIN) ./cmd/clconform

# Status 1 means findings about drivers, which are no failure of this target.
run: build
	@scripts/install-packages $(DRIVERS)
	@$(BIN) run --out $(OUT) $(FLAGS) || test $$? -eq 1

setup:
	@scripts/install-packages $(DRIVERS) $(TESTING)

test: setup
	go test -timeout 20m ./...

# Fetches the conda-forge builds, Intel's under Intel's licence.
test-matrix: setup build test-faults
	rm -rf $(OUT)/matrix
	$(BIN) run --matrix all --out $(OUT)/matrix || test $$? -eq 1
	go test -timeout 1h ./suites -args -oclgrind= -results $(abspath $(OUT)/matrix)
	go test -timeout 3h -tags matrix ./...

# Plants every fault of internal/faulty/faults.yaml in PoCL 7.1.
test-faults: setup
	go test -timeout 1h ./internal/faulty -args -all

lint:
	go vet -tags matrix ./...
	go run $(LINTER) run
	go run $(ACTIONLINT)

# --strict, so that every failure is confirmed before it is published.
record: setup build
	rm -rf $(OUT)/record
	$(BIN) run --matrix all --strict --workarounds --out $(OUT)/record || test $$? -eq 1
	go run ./internal/tools/record $(OUT)/record
	go run ./internal/tools/reproducers -all
	go run ./internal/tools/untriaged results/recorded

# CTS is the build folder of the Khronos CTS. Without it, only clconform and piglit are timed.
bench: build
	@scripts/install-packages $(DRIVERS) ocl-icd-libopencl1 piglit
	go run ./internal/tools/bench -clconform $(BIN) -cts '$(CTS)' $(FLAGS)

coverage:
	go run ./internal/tools/coverage intel-2026.2.0 pocl-7.1 > docs/entry-points.md

# The SPIR-V modules are committed. Specialisation constants need version 1.1.
to-spirv = clang-15 -c -cl-std=CL1.2 -target spir64 -O2 -emit-llvm -o - $(1).cl | llvm-spirv-15 --spirv-max-version=$(2) -o $(1).spv && spirv-val $(1).spv
spirv:
	@scripts/install-packages clang-15 llvm-spirv-15 spirv-tools
	$(call to-spirv,kernels/program/rotate,1.0)
	$(call to-spirv,kernels/program/specialised,1.1)

include publish.mk
