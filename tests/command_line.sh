#!/usr/bin/env bash
# The command line's contract, with no display: command_line.sh BUILD_DIR
set -euo pipefail
build=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export XDG_RUNTIME_DIR=$scratch

# expect STATUS TEXT ARGUMENT...: it exits so, and says TEXT on stdout (status 0) or stderr.
expect() {
    local wanted=$1 text=$2 status=0
    shift 2
    "$build/ennichi" --data data "$@" >out 2>err || status=$?
    if ((status != wanted)) || ! grep -qF -- "$text" "$( ((wanted == 0)) && echo out || echo err)"; then
        echo "ennichi $*: wanted status $wanted and \"$text\", got $status:" && cat out err && exit 1
    fi
}
holds() { jq -se "$1" out >/dev/null || { echo "not true of the output: $1" && cat out && exit 1; }; }

expect 0 snake list
expect 0 snake list --json
holds '.[0][] | select(.id == "snake") | .courses[0].id == "festival" and .courses[0].kind == "full" and (.bots | contains(["expert", "idle", "masher"]))'
expect 0 bullets list --games "$build/bench"
expect 2 snake list snak
expect 2 festival sim snake --course nowhere
expect 2 masher sim snake --bot nobody
expect 2 level sim snake --level 4
expect 2 0..1079 sim snake --wait 9..2

expect 0 classic sim snake --course classic --seed 5 --runs 3 --bot masher
holds 'map(.seed) == [5, 6, 7] and all(keys == ["bot", "course", "game", "level", "score", "seed", "stats", "success", "ticks"])'
expect 0 wait sim snake --course rush --wait 0..4
holds 'length == 5'
expect 0 walls sim snake --course all --bot idle

expect 0 true sim snake --record run.json
expect 0 verified verify run.json
jq '.score += 10' run.json >forged.json
expect 1 "forged.json: forged" verify run.json forged.json
jq '.ticks = 5' run.json >short.json
expect 1 "past the run's end" verify short.json
head -c 100 run.json >cut.json
expect 2 cut.json: verify cut.json
expect 2 absent.json verify absent.json

# Each names a game's failure, and goes on.
faulty=(--games "$build/faulty-games/faulty")
expect 0 faulty list --games "$build/faulty-games/crashes-at-load" "${faulty[@]}"
grep -q "crashes-at-load failed in its load" err
expect 1 "seed 2) failed in its tick, at tick 60" sim faulty "${faulty[@]}" --course crashes --bot idle --runs 2
holds 'map(.failure != null) == [true, true]'
expect 1 "failed in its tick" sim faulty "${faulty[@]}" --course crashes --bot idle --record crash.json
expect 0 "crashed (" verify "${faulty[@]}" crash.json
jq 'del(.bot, .failed_in) | .ended = "finished"' crash.json >poison.json
expect 1 "poison.json: fails: faulty" verify "${faulty[@]}" poison.json run.json
grep -q "run.json: verified" out
expect 0 '"score":0' sim faulty "${faulty[@]}" --course prints
holds 'length == 1'

mkdir -p shown/records
jq 'del(.bot)' run.json >shown/records/run.json
cp forged.json poison.json shown/records
"$build/ennichi" --data shown "${faulty[@]}" boards --json >out 2>err
holds ".[0] | length == 1 and .[0].game == \"snake\" and (.[0].entries | map([.score, .name]) == [[$(jq .score run.json), \"\"]])"

"$build/ennichi" --data data --screenshot menu.png --lang ja
"$build/ennichi" --data data --game snake --screenshot early.png --at 10
"$build/ennichi" --data data --game snake --screenshot late.png --at 900
"$build/ennichi" --data data --game snake --screenshot again.png --at 900
"$build/ennichi" --data data --replay run.json --screenshot replay.png --at 900
[[ -s menu.png && -s replay.png ]]
cmp late.png again.png
cmp -s early.png late.png && echo "--at changes nothing" && exit 1

expect 2 --screenshot
[[ ! -e data/records ]] # Bots leave no record.

# These start for every run and every large picture, and SDL takes three times as long to load as they do.
if ldd "$build/ennichi-runner" "$build/ennichi-svg" | grep SDL; then echo "A helper program loads SDL." && exit 1; fi
