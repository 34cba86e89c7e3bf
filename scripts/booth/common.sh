# shellcheck shell=bash
# What the booth's trials share: the programs built, a scratch folder, and nothing left running.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

cmake -S . -B build -DENNICHI_TESTS=ON >/dev/null
cmake --build build --target festival >/dev/null
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf "$work"' EXIT

fail() { echo "FAILED: $1" >&2 && exit 1; }
# await COMMAND...: until it succeeds, for at most a minute.
await() {
    local deadline=$((SECONDS + 60))
    while ((SECONDS < deadline)); do if "$@" >/dev/null 2>&1; then return; else sleep 0.1; fi; done
    fail "never true: $*"
}
# kept DATA LOG: every result that the log says was shown is in the folder, and verifies.
kept() {
    awk -v folder="$1/records/" '$1 == "shown" && NF == 3 { print folder $2 }' "$2" |
        xargs build/ennichi verify >/dev/null || fail "a result that was shown is lost"
}
