#!/usr/bin/env bash
# A club's jam from `new` to `bundle`, with an Ennichi that was installed and then moved: jam.sh BUILD_DIR
set -euo pipefail
docs=$(cd "$(dirname "$0")/../../docs" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$1" --prefix "$scratch/first" >/dev/null
cd "$scratch"
mv first "home 縁日"
export PATH="$scratch/home 縁日/bin:$PATH" LANG=C.UTF-8 LANGUAGE=en
unset DISPLAY WAYLAND_DISPLAY

says() { grep -qE -- "$1" out || { echo "wanted \"$1\" in:" && cat out && exit 1; }; }
# expect STATUS PATTERN ARGUMENT...
expect() {
    local wanted=$1 pattern=$2 status=0
    shift 2
    ennichi --data data "$@" >out 2>&1 || status=$?
    ((status == wanted)) || { echo "ennichi $*: wanted status $wanted, got $status:" && cat out && exit 1; }
    says "$pattern"
}
zip_by_hand() { cmake -E tar cf "$1" --format=zip "${@:2}"; }
# block PAGE LANGUAGE N: a page's Nth block of code in that language.
block() { awk -v fence="\`\`\`$2" -v wanted="$3" '/^```/ { inside = $0 == fence && ++seen == wanted; next } inside' "$1"; }

echo "A new project builds on its own, passes its test and the check, and packs to the same bytes."
expect 0 ennichi-solo new "Pop It" --author 'A "B" C'
expect 2 "already" new "Pop It"
cmake -S "Pop It" -B "Pop It/build" -G Ninja >/dev/null
cmake --build "Pop It/build" --target all pack >/dev/null
ctest --test-dir "Pop It/build" --no-tests=error >/dev/null
touch -d 2020-02-02 "Pop It/game.cpp"
TZ=Asia/Tokyo expect 0 合格 pack "Pop It" -o pop.zip --lang ja
cmp pop.zip "Pop It/pop-it.zip"

echo "The tutorial's game, in each language, needs only its proofs; its bot gives them."
for page in tutorial tutorial.ja; do
    expect 0 Made new "$page"
    block "$docs/$page.md" json 1 >"$page/game.json"
    block "$docs/$page.md" cpp 1 >"$page/game.cpp"
done
expect 1 "main-3.json: \[proof\] the game has changed" pack tutorial -o early.zip
[[ $(grep -c ': \[' out) == 3 && ! -e early.zip ]]
for page in tutorial tutorial.ja; do
    sed -i '/^ENNICHI_GAME/d' "$page/game.cpp"
    block "$docs/$page.md" cpp 2 >>"$page/game.cpp"
done
sed -i 's/"author": "[^"]*"/"author": "Another"/' tutorial.ja/game.json

echo "A whole jam is imported at once."
mkdir __MACOSX && touch __MACOSX/._tutorial tutorial/.DS_Store tutorial/assets/._balloon.svg tutorial/assets/Thumbs.db
echo 'file(TOUCH "'"$scratch"'/script-ran")' >tutorial/CMakeLists.txt
rm -f tutorial/assets/icon.* && echo "The star is ours." >tutorial/CREDITS.txt && mkdir tutorial/Licences && echo Free >tutorial/Licences/star.txt
zip_by_hand star.zip tutorial __MACOSX
zip_by_hand same-id.zip tutorial.ja
rm -r "Pop It/build"
cp -r "Pop It" snake && sed -i 's/"pop-it"/"snake"/' snake/game.json && zip_by_hand snake.zip snake
ln -s game.json snake/link && zip_by_hand link.zip snake
echo nonsense >nonsense.zip
expect 1 "no sandbox" import pop.zip star.zip same-id.zip snake.zip link.zip nonsense.zip
says 'PASS +pop.zip +added pop-it by A "B" C'
says "PASS +star.zip +added catch-a-star"
says "FAIL +same-id.zip +id$"
says "FAIL +snake.zip +id$"
says "FAIL +link.zip +snake/link is a link"
says "FAIL +nonsense.zip +cannot be opened as a zip"
[[ $(ls -A data/games) == $'catch-a-star\npop-it' && ! -e script-ran ]]

echo "Credits and licences travel, and a game with no icon is given one."
[[ -s data/games/catch-a-star/CREDITS.txt && -s data/games/catch-a-star/Licences/star.txt && -s data/games/catch-a-star/assets/icon.png ]]

echo "With no bot, the proof is the expert, on its own seed."
expect 0 "bots: expert, idle" list pop-it
expect 0 '"level":3,"seed":1,"bot":"expert","success":true' sim pop-it --level 3 --seed 77
ennichi --data data --game pop-it --seed 5 --screenshot five.png --at 130
ennichi --data data --game pop-it --seed 6 --screenshot six.png --at 130
cmp five.png six.png

echo "A newer one replaces the older, and not the other way round."
sed -i 's/"title": "Pop It"/"title": "Pop It Again", "version": 2/' "Pop It/game.json"
expect 1 "PASS +Pop It +replaced" import "Pop It" pop.zip
says "version 2 is here"
expect 0 "Pop It Again" list

echo "The package is kept, a change of rules says what it costs, and the build that it replaces is kept too."
cmp data/games/catch-a-star/package.zip <(ennichi pack tutorial -o again.zip >/dev/null && cat again.zip)
mkdir data/records && jq '.rules = 2' "Pop It/proofs/main-1.json" >data/records/mine.json
expect 0 "pop-it main" boards
sed -i 's/"version": 2/"version": 3/' "Pop It/game.json"
expect 0 "Runs affected: 1" import "Pop It"
[[ $(find data/retired/pop-it -name game.json | wc -l) == 2 ]]

echo "A bundle plays the imported games with no data folder and no compiler."
expect 0 Removed remove catch-a-star
expect 2 "imported games are: pop-it" remove snake
expect 2 "there is no game" remove ..
expect 0 "1 of them added" bundle -o booth.zip
cmake -E tar xf booth.zip
PATH=/nowhere ennichi/ennichi --data empty sim pop-it >out
says '"success":true'
PATH=/nowhere ennichi/ennichi --data empty list >out
says snake
ennichi/ennichi --data data list 2>out >/dev/null
[[ ! -s out ]] # Its own data folder holds the same games, and that is nothing to tell of.
