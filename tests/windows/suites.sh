#!/usr/bin/env bash
# A part of scripts/test-windows, which reads it in.
# shellcheck disable=SC2154 # That script sets root, work, linux and name.
set -euo pipefail
echo "== The doctest suites"
cmake -S . -B build/windows -DENNICHI_TESTS=ON -DCMAKE_CROSSCOMPILING_EMULATOR=wine >/dev/null
cmake --build build/windows -- --quiet
cp .cache/windows/bin/*.dll build/windows
ln -sfn "$root/.cache/windows-compiler/compiler" build/windows/compiler
ctest --test-dir build/windows --parallel "$(getconf _NPROCESSORS_ONLN)" --output-on-failure --label-exclude script
