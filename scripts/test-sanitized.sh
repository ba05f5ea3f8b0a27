#!/usr/bin/env bash
# Runs the unit tests of SANITIZED, then the end-to-end tests of BUILD against SANITIZED's program.
# Any report fails the run, also one from a process whose end no test looks at.
# Usage: test-sanitized.sh BUILD SANITIZED [CTEST_OPTION...]
set -euo pipefail
build=$1 sanitized=$(realpath "$2")
reports=$sanitized/reports
rm -rf "$reports"
mkdir -m 1777 "$reports"

options=log_path=$reports/report:print_stacktrace=1
export ASAN_OPTIONS=$options UBSAN_OPTIONS=$options TSAN_OPTIONS=$options
export KUBE_LIMBO_BINARY=$sanitized/kube-limbo KUBE_LIMBO_SANITIZED=true

status=0
ctest --test-dir "$sanitized" --no-tests=error --output-on-failure --tests-regex '^unit$' || status=1
ctest --test-dir "$build" --no-tests=error --output-on-failure --label-regex e2e \
  --label-exclude slow "${@:3}" || status=1
if compgen -G "$reports/*" > /dev/null; then
  head -n 60 "$reports"/*
  status=1
fi
exit $status
