# Each target first installs what it lacks (on Debian 12), then builds.
BUILD ?= build
FUZZ_SECONDS ?= 600
JOBS ?= $(shell nproc)
export PATH := $(CURDIR)/.tools/bin:$(PATH)

# Unity builds parse the large library headers once for several files.
CONFIGURE = cmake -S . -G Ninja --log-level=WARNING -DCMAKE_UNITY_BUILD=ON
CHECKED = -O1 -g1 -D_GLIBCXX_ASSERTIONS
ADDRESS = -fsanitize=address,undefined -fno-sanitize-recover=all
CTEST = ctest --no-tests=error --output-on-failure

.PHONY: build demo test bench lint format test-full sanitize fuzz package clean configure-all \
	build-all sanitize-address sanitize-thread

build:
	@scripts/install-deps.sh build
	@$(CONFIGURE) -B $(BUILD) > /dev/null
	cmake --build $(BUILD) --parallel $(JOBS) --target kube-limbo

# The examples are judged three hours after they were captured.
demo: build
	@echo
	@echo "  Status page  http://127.0.0.1:10091/"
	@echo "  Metrics      http://127.0.0.1:10090/metrics"
	@echo "  Terminal     $(BUILD)/kube-limbo scan -f examples"
	@echo "  Ctrl-C stops it."
	@echo
	@$(BUILD)/kube-limbo serve -f examples --web.listen-address=127.0.0.1:10090 \
		--now "$$(date -u -d "$$(cat examples/captured-at) + 3 hours" +%FT%TZ)"

configure-all:
	@$(CONFIGURE) -B $(BUILD) -DKUBE_LIMBO_TESTS=ON -DKUBE_LIMBO_WERROR=ON > /dev/null

build-all:
	@scripts/install-deps.sh test
	@$(MAKE) --no-print-directory configure-all
	cmake --build $(BUILD) --parallel $(JOBS)

test: build-all
	$(CTEST) --test-dir $(BUILD) --label-exclude slow --parallel $(JOBS)
	@grep -e '^\[  SKIPPED \] .*[^)]$$' -e 'is not on PATH' $(BUILD)/Testing/Temporary/LastTest.log | sort -u || true

# PEER is the path of a kube-state-metrics to measure too. ONLY names benchmarks; see docs/cost.md.
bench:
	@scripts/install-deps.sh test >&2
	@$(MAKE) --no-print-directory configure-all
	@cmake --build $(BUILD) --parallel $(JOBS) --target bench >&2
	@PEER="$(PEER)" $(BUILD)/tests/bench/bench $(ONLY)

lint:
	@scripts/install-deps.sh lint
	@$(MAKE) --no-print-directory configure-all
	scripts/lint.sh $(BUILD)

format:
	git ls-files '*.cpp' '*.cc' '*.h' | xargs clang-format -i

sanitize: sanitize-address sanitize-thread

# Linked statically, since UBSan's shared runtime ignores log_path beside ASan's.
sanitize-address: SANITIZER = $(ADDRESS) -static-libasan -static-libubsan
sanitize-thread: SANITIZER = -fsanitize=thread
sanitize-address sanitize-thread: build-all
	@$(CONFIGURE) -B $(BUILD)-$@ -DKUBE_LIMBO_TESTS=ON -DCMAKE_BUILD_TYPE=Debug \
		-DCMAKE_CXX_FLAGS_DEBUG="$(CHECKED) $(SANITIZER)" > /dev/null
	cmake --build $(BUILD)-$@ --parallel $(JOBS) --target unit_tests kube-limbo
	scripts/test-sanitized.sh $(BUILD) $(BUILD)-$@ --parallel $(JOBS)

fuzz:
	@scripts/install-deps.sh fuzz
	@$(CONFIGURE) -B $(BUILD)-fuzz -DKUBE_LIMBO_TESTS=OFF -DKUBE_LIMBO_FUZZ=ON -DCMAKE_BUILD_TYPE=Debug \
		-DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS_DEBUG="$(CHECKED) $(ADDRESS) -fsanitize=fuzzer-no-link" \
		> /dev/null
	cmake --build $(BUILD)-fuzz --parallel $(JOBS) --target fuzzers
	tests/fuzz/run.sh $(BUILD)-fuzz $(FUZZ_SECONDS)

test-full: lint test sanitize fuzz
	$(CTEST) --test-dir $(BUILD) --label-regex slow
	scripts/test-clone.sh
	KUBE_LIMBO_BUILD_DIR=$(BUILD) scripts/test-kubernetes-version.sh

package: build
	@scripts/install-deps.sh package
	cpack --config $(BUILD)/CPackConfig.cmake -B $(BUILD)/package

clean:
	rm -rf $(BUILD) $(BUILD)-sanitize-address $(BUILD)-sanitize-thread $(BUILD)-fuzz
