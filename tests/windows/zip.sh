#!/usr/bin/env bash
# A part of scripts/test-windows, which reads it in.
# shellcheck disable=SC2154 # That script sets root, work, linux and name.
set -euo pipefail
echo "== The zip, and one with a club's game"
(($(stat -c %s "$name.zip") < 20000000)) || fail "the players' zip is not under 20 MB"
"$linux" new "$work/balloon" --author 部員 >/dev/null
"$linux" pack "$work/balloon" -o "$work/風船.zip"
scripts/package-windows "$work/風船.zip" | tail -n 1
unzip -q "$name-club.zip" -d "$work/文化祭 2 日目"
cd "$work/文化祭 2 日目/Ennichi"
for program in ennichi.exe ennichi-booth.exe; do
    says 0 "Windows GUI" x86_64-w64-mingw32-objdump -p "$program"
    says 0 group_icon wrestool -l "$program"
done
says 0 "Open Font License" cat licences/fonts-mplus.txt

echo "== The first start bakes the games' pictures"
SDL_RENDER_DRIVER=software wine ennichi.exe --data 初回 &
await test ! -e games/unbaked
close_window Ennichi
wait $!

echo "== Subcommands"
says 0 "Star Courier" script -qec "wine cmd /c ennichi list" /dev/null
says 2 "ない.json: cannot be read" script -qec "wine ennichi.com verify ない.json" /dev/null
says 0 '"success":true' wine ennichi.com sim balloon
says 0 "" wine ennichi.com bundle -o 配布.zip
says 0 ennichi-booth.exe unzip -l 配布.zip
says 2 "ends in -maker" wine ennichi.com import "$work/風船.zip"

echo "== Records, both ways"
cp -r "$root/tests/records" 記録
says 0 verified wine ennichi.com verify 記録/*.json
for record in 記録/*.json; do
    read -r game course < <(jq -r '"\(.game) \(.course)"' "$record")
    wine ennichi.com sim "$game" --course "$course" --level 3 --seed 11 --record "窓/$game.$course.json" >/dev/null
done
says 0 verified "$linux" verify 窓/*.json
says 0 "" wine ennichi.com report 窓 -o 報告.html
says 0 "" wine ennichi.com --game swarm --lang ja --at 900 --screenshot 絵.png

echo "== Play, with real keys, through Direct3D"
wine ennichi.exe --game snake --course walls --data 保存 &
focus && sleep 3
keys Return && sleep 2 && keys Up
await records_in 保存
keys alt+F4
wait $!
says 0 verified "$linux" verify 保存/records/*.json
says 0 true jq '.ended == "finished" and .inputs != ""' 保存/records/*.json

export SDL_RENDER_DRIVER=software # Emulated Direct3D is slow.

echo "== A score is on the board at the next start"
says 0 "" wine ennichi.com sim snake --record 点数.json
mkdir -p 掲示/records
jq 'del(.bot) | .mode = "solo"' 点数.json >掲示/records/点数.json
says 0 "\"score\": $(jq .score 点数.json)" wine ennichi.com boards --json --data 掲示

echo "== The booth's launcher, and games that crash and hang"
cmake -S "$root/packaging/windows/one-game" -B "$work/faulty" -G Ninja --toolchain "$root/cmake/toolchains/mingw.cmake" \
    -DEnnichi_DIR="$root/build/windows/cmake" -DENNICHI_BAKE="$root/build/ennichi-bake" -DGAME="$root/tests/faulty/faulty" >/dev/null
cmake --build "$work/faulty" -- --quiet
for fault in crashes-in-bot draws-for-ever; do
    cp -r "$work/faulty/games/game" "added/$fault"
    jq --arg id "$fault" '.id = $id | .courses = [{id: $id, kind: "rush"}]' "$work/faulty/games/game/game.json" >"added/$fault/game.json"
done
mkdir data
jq -s '{booth: {offer: map({key: .id, value: (.id | IN("crashes-in-bot", "draws-for-ever"))}) | from_entries}}' \
    {games,added}/*/game.json >data/settings.json
(cd / && WINEDEBUG=-all,fixme+system,trace+hook wine "$OLDPWD/ennichi-booth.exe" --rush 2>"$work/booth") &
await jq -e '[.games[].failures] == [2, 2]' data/benched.json
says 1 "" grep -a 'The booth stopped' "$work/booth"
focus && sleep 1
keys ctrl+shift+o && sleep 1 && keys Down Down Down Down Return # Quit.
wait $!
# wine has neither Sticky Keys nor a Start menu, so all that can be seen is that Windows would have been asked.
says 0 SPI_SETSTICKYKEYS cat "$work/booth"
says 0 WH_KEYBOARD_LL cat "$work/booth"
