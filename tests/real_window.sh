#!/usr/bin/env bash
# Plays the real window with real keys and clicks, on an X display of 1280x800: real_window.sh BUILD_DIR
set -euo pipefail
build=$1
data=$(mktemp -d)
game=""
trap '[[ -z $game ]] || kill "$game" 2>/dev/null; rm -rf "$data"' EXIT
export SDL_AUDIODRIVER=no-such-driver # With no audio device it must run silent.

start() {
    "$build/ennichi" --data "$data" "$@" &
    game=$!
    window=$(timeout 30 xdotool search --sync --onlyvisible --name '^Ennichi$')
    xdotool windowfocus --sync "$window"
    sleep 1
}
stop() { kill "$game" && wait "$game" && game=""; }
key() { for name in "$@"; do xdotool key "$name" && sleep 0.7; done; }
click() { xdotool mousemove --window "$window" "$1" "$2" click 1 && sleep 0.7; }
records() { find "$data/records" -maxdepth 1 -name '*.json' 2>/dev/null | sort; }
await_records() {
    for _ in {1..300}; do
        (($(records | wc -l) < $1)) || return 0
        sleep 0.1
    done
    echo "record $1 never came" && exit 1
}
holds() { jq -e "$1" "$(records | tail -n 1)" >/dev/null || { echo "not true of the record: $1" && records | xargs cat && exit 1; }; }

# Keys: past the how-to card and the count-in, then up into the deadly edge.
start --game snake --course walls
key Return
sleep 1.2
key Up
await_records 1
holds '.game == "snake" and .course == "walls" and .ended == "finished" and (.inputs | test("[hp]1( |r|$)"))'
stop

# Clicks, in a letterboxed window of half the size: the drum's middle, as a bot finds it.
aim=$("$build/ennichi" sim drum --games "$build/test-games/drum" --seed 3 --record "$data/bot.json" >/dev/null && jq -r .inputs "$data/bot.json")
[[ $aim =~ ^\+([0-9]+)\+([0-9]+) ]]
start --games "$build/test-games/drum" --game drum --seed 3 --level 3
xdotool windowsize --sync "$window" 640 600
sleep 0.5
click 320 426
sleep 1.2
click $((BASH_REMATCH[1] / 2)) $((BASH_REMATCH[2] / 2 + 120))
await_records 2
holds '.game == "drum" and .success and .seed_given'
sleep 2.5
click 237 411 # Retry.
await_records 3
stop

records | xargs "$build/ennichi" verify --games "$build/test-games/drum"
