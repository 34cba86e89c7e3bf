#!/usr/bin/env bash
# The real window and its processes, with games that really crash and hang, on an X display: supervisor.sh BUILD_DIR
set -euo pipefail
build=$1
work=$(mktemp -d)
started=""
trap '[[ -z $started ]] || kill -KILL "$started" 2>/dev/null; rm -rf "$work"' EXIT
export SDL_AUDIODRIVER=dummy

fail() { echo "$1" && cat "$work/log" && exit 1; }
await() {
    local deadline=$((SECONDS + 60))
    while ((SECONDS < deadline)); do if "$@" >/dev/null 2>&1; then return; else sleep 0.1; fi; done
    fail "never true: $*"
}
# start DATA OPTION...
start() {
    data=$work/$1
    "$build/ennichi" --data "$data" --games "$work/games" "${@:2}" 2>"${LOG:-$work/log}" &
    started=$!
}
stop() { kill "$started" && wait "$started" && started=""; }
children_of() { pgrep -P "$1"; }
has_gone() { [[ $(ps -o stat= -p "$1" || true) != [^Z]* ]]; }
keys() { timeout 10 xdotool windowfocus --sync "$(timeout 10 xdotool search --sync --onlyvisible --name '^Ennichi$')" key --delay 700 "$@"; }
# add FAULT: a game with that id, whose one rush course goes wrong in that way.
add() {
    mkdir -p "$work/games" && cp -r "$build/faulty-games/faulty" "$work/games/$1"
    jq --arg id "$1" '.id = $id | .courses = [{id: $id, kind: "rush"}]' "$build/faulty-games/faulty/game.json" >"$work/games/$1/game.json"
}
# offer DATA ID...: turns every other game off.
offer() {
    mkdir -p "$work/$1"
    jq -s '{booth: {offer: map(.id as $id | {key: $id, value: any($ARGS.positional[]; . == $id)}) | from_entries}}' \
        "$build"/games/*/game.json "$work"/games/*/game.json --args "${@:2}" >"$work/$1/settings.json"
}
for fault in crashes-in-bot draws-for-ever spins prints; do add "$fault"; done
cp -r "$build/faulty-games/crashes-at-load" "$work/games"

echo "== Games that fail in a booth's previews are turned off, and the booth never stops"
offer previews crashes-in-bot draws-for-ever crashes-at-load
start previews --booth --rush
await children_of "$started"
booth=$(children_of "$started")
await jq -e '[.games[].failures] == [2, 2, 2]' "$data/benched.json"
[[ $(children_of "$started") == "$booth" ]] || fail "the booth was restarted"

echo "== A booth that crashes is started again, and one that is quit is not"
kill -SEGV "$booth"
await grep -q 'The booth stopped (Segmentation fault)' "$work/log"
sleep 1
keys ctrl+shift+o
sleep 1
keys Down Down Down Down Return # Quit.
await has_gone "$started"
wait "$started"

echo "== A booth that hangs is started again, though the terminal is blocked"
mkfifo "$work/terminal"
exec 3<>"$work/terminal"
timeout 1 head -c 1000000 /dev/zero >&3 || true
LOG=$work/terminal start hanging --booth --game snake
await children_of "$started"
booth=$(children_of "$started")
await children_of "$booth"
runner=$(children_of "$booth" | head -n 1)
sleep 1
kill -STOP "$booth"
await has_gone "$booth"
await has_gone "$runner"
# Until it is reaped, the one that was killed is still listed as a child.
is_replaced() { children_of "$started" | grep -vx "$booth"; }
await is_replaced

echo "== No child outlives its parent"
booth=$(children_of "$started")
await children_of "$booth"
runner=$(children_of "$booth" | head -n 1)
kill -KILL "$started"
await has_gone "$booth"
await has_gone "$runner"

echo "== A game that prints without end to a blocked terminal, or is stopped as by a debugger, has not failed"
LOG=$work/terminal start patient --game prints --bot idle --mute
await children_of "$started"
sleep 1
await pkill -STOP -P "$started"
sleep 2
pkill -CONT -P "$started"
sleep 2
stop
exec 3>&-
[[ ! -e $data/benched.json ]] || fail "it was taken to have failed"

echo "== No display"
status=0
env -u DISPLAY -u WAYLAND_DISPLAY timeout 20 "$build/ennichi" --booth --data "$work/blind" 2>"$work/log" || status=$?
[[ $status == 2 && $(grep -c 'there is no display' "$work/log") == 1 ]] || fail "no clear end without a display"

echo "== The doctor names each failure, and goes on"
status=0
"$build/ennichi" doctor --data "$work/doctor" --games "$work/games" >"$work/log" || status=$?
[[ $status == 1 && $(grep '^FAILED' "$work/log" | cut -d : -f 1 | xargs) == "FAILED crashes-at-load FAILED crashes-in-bot FAILED draws-for-ever" ]] ||
    fail "the doctor missed a failure"
