#!/usr/bin/env bash
# Real crashes and hangs under the real supervisor, on an X display: supervisor.sh BUILD_DIR
set -euo pipefail
build=$1
work=$(mktemp -d)
booth=""
trap '[[ -z $booth ]] || kill "$booth" 2>/dev/null; rm -rf "$work"' EXIT
export SDL_AUDIODRIVER=dummy

fail() { echo "$1" && cat "$work/log" && exit 1; }
start() {
    data=$work/$1
    shift
    "$build/ennichi" --booth --data "$data" --games "$build/fatal-games" --games "$build/test-games/drum" "$@" 2>"$work/log" &
    booth=$!
}
stop() { kill "$booth" && wait "$booth" && booth="" && { grep 'back on screen' "$work/log" || true; }; }
await() {
    local deadline=$((SECONDS + 60))
    while ((SECONDS < deadline)); do if "$@" >/dev/null 2>&1; then return; else sleep 0.1; fi; done
    fail "never true: $*"
}
back() { (($(grep -c 'back on screen' "$work/log") >= $1)); }
keys() { timeout 10 xdotool windowfocus --sync "$(timeout 10 xdotool search --sync --onlyvisible --name '^Ennichi$')" key --delay 700 "$@"; }
# offer DATA ID...: turns every other game off.
offer() {
    mkdir -p "$work/$1"
    jq -s '{booth: {offer: map(.id as $id | {key: $id, value: any($ARGS.positional[]; . == $id)}) | from_entries}}' \
        "$build"/{games/*,fatal-games/*,test-games/drum}/game.json --args "${@:2}" >"$work/$1/settings.json"
}

for game in crashes hangs crashes-at-load; do
    echo "== $game, in a preview"
    offer "$game" "$game"
    start "$game" --rush
    await jq -e ".games[\"$game\"].failures == 2" "$data/benched.json"
    await back 1
    stop
done
crash=$(find "$work/crashes/records" -name '*.json' | head -n 1)
jq -e '.ended == "crashed" and .ticks == 60 and .failure != ""' "$crash" >/dev/null
status=0
{ "$build/ennichi" verify --games "$build/fatal-games" "$crash"; } 2>/dev/null || status=$?
((status > 128)) || fail "the record does not reproduce the crash"

echo "== a stored record"
offer stored drum
mkdir "$work/stored/records"
jq '.ended = "finished"' "$crash" >"$work/stored/records/poison.json"
start stored
await grep -q 'poison.json: is set aside' "$work/log"
[[ ! -e $data/benched.json ]] || fail "a game was blamed for a stored record"
keys ctrl+shift+o
sleep 1
keys Down Down Down Down Down Return # Quit.
await bash -c "! kill -0 $booth"
wait "$booth"

echo "== in a Rush"
offer rush drum crashes-in-play
start rush --rush
await test -e "$data/reserve"
sleep 1
keys z
sleep 1
keys Return
# Each round is lost, as the key is no help; it only shows that somebody is there.
finished() { keys z && ls "$data"/records/*-rush-*.json; }
await finished
jq -se 'map(select(.game == "rush"))[0] | .ended == "finished" and (.rounds | map(.game)) == ["drum", "drum", "drum", "drum"]' \
    "$data"/records/*.json >/dev/null || fail "the Rush lost a life, or did not go on"
grep -q 'stopped in crashes' "$work/log" || fail "nothing crashed"
stop

echo "== no display"
status=0
env -u DISPLAY -u WAYLAND_DISPLAY timeout 20 "$build/ennichi" --booth --data "$work/blind" 2>"$work/log" || status=$?
[[ $status == 2 && $(grep -c 'there is no display' "$work/log") == 1 ]] || fail "no clear end without a display"

echo "== doctor"
status=0
"$build/ennichi" doctor --data "$work/doctor" --games "$build/fatal-games/crashes" >"$work/log" || status=$?
[[ $status == 1 && $(grep '^FAILED' "$work/log") == "FAILED  crashes:"* ]] || fail "the doctor missed a crash"
