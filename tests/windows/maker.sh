#!/usr/bin/env bash
# A part of scripts/test-windows, which reads it in.
# shellcheck disable=SC2154 # That script sets root, work, linux and name.
set -euo pipefail
echo "== The maker's zip, for a new user with a Japanese name"
(($(stat -c %s "$name-maker.zip") <= 70000000)) || fail "the maker's zip is larger than 70 MB"
wineserver -k && wineserver --wait
export WINEPREFIX=$work/新しい\ PC USER="山田 太郎" HOME=$work/home SDL_RENDER_DRIVER=software
mkdir "$HOME"
start_wine
home="$WINEPREFIX/drive_c/users/$USER"
[[ -d $home ]] || fail "wine did not take the user's name"
unzip -q "$name-maker.zip" -d "$home/部活 (表)"
cd "$home/部活 (表)"
says 0 "GENERAL PUBLIC LICENSE" cat Ennichi/compiler/licences/GPL-3
says 0 "gcc-12" cat Ennichi/compiler/licences/SOURCES.txt
ennichi() { wine Ennichi/ennichi.com --lang en "$@"; }
# block LANGUAGE N: the tutorial's Nth block of code in that language.
block() { awk -v fence="\`\`\`$1" -v wanted="$2" '/^```/ { inside = $0 == fence && ++seen == wanted; next } inside' Ennichi/docs/tutorial.md; }
# click X Y: a place in the workshop, which shows the 1280x720 screen at three quarters of that.
click() { xdotool mousemove --window "$(xdotool getactivewindow)" $(($1 * 3 / 4)) $(($2 * 3 / 4)) sleep 0.3 click 1 sleep 1; }

echo "== The workshop starts a game, plays it and hands it in"
says 0 "Windows GUI" x86_64-w64-mingw32-objdump -p Ennichi/ennichi-workshop.exe
wine Ennichi/ennichi-workshop.exe --in 私のゲーム &
focus "Ennichi Workshop" && sleep 2
click 640 290 # Physics.
for answer in cans Taro; do xdotool type "$answer" && keys Return && sleep 1; done
click 200 180 # Play.
close_window Ennichi
focus "Ennichi Workshop"
click 200 440 # Hand it in.
await test -f 私のゲーム/cans/cans.zip
close_window "Ennichi Workshop"
wait $!

echo "== Watching: an edit, a compile error, and a crash with its line"
game="私のゲーム/星 あつめ"
says 0 Made ennichi new "$game"
wine Ennichi/ennichi-solo.exe "$game" --watch --lang en >"$work/solo" 2>&1 &
focus
# save LINE TEXT: the tutorial's game, with that line added to its tick as line 18, is answered with this text.
save() {
    block cpp 1 | sed "/void tick/a $1" >"$game/game.cpp"
    await restart_and_find "$2"
}
restart_and_find() { keys r && sleep 1 && grep -aF "$1" "$work/solo"; }
block json 1 >"$game/game.json"
save 'game.log("へんしゅう");' へんしゅう
save 'oops;' "game.cpp:18: [build]"
save 'int* volatile nothing = nullptr; *nothing = 1;' "game.cpp:18: [crash]"
close_window Ennichi
wait $!

echo "== Check, pack, import, play and bundle, with a student's own files"
{ block cpp 1 | sed '/^ENNICHI_GAME/d; s/"star"/"猫 (1)"/; s/"win"/"にゃー"/' && block cpp 2; } >"$game/game.cpp"
says 1 '[asset] there is no "にゃー"' ennichi check "$game"
cp "$root/tests/media/turned-6.JPG" "$game/assets/猫 (1).JPG"
cp "$root/tests/media/beep.mp3" "$game/assets/にゃー.MP3"
says 0 "Hand in" ennichi pack "$game" -o 星.zip
says 0 "2 of 2 imported" ennichi import 星.zip 私のゲーム/cans/cans.zip
says 0 '"success":true' ennichi sim catch-a-star
wine Ennichi/ennichi.exe --game catch-a-star &
focus && sleep 3 && keys Return
await records_in "$home/AppData/Roaming/ennichi"
close_window Ennichi
wait $!
says 0 "2 of them added" ennichi bundle -o ブース.zip
unzip -q ブース.zip -d ブース
says 0 '"success":true' wine ブース/ennichi/ennichi.com --data ブース/data sim cans
says 0 "" wine ブース/ennichi/ennichi.com --data ブース/data --game catch-a-star --at 60 --screenshot 窓.png

echo "== Packages, both ways. The physics game has no bot, so only its proofs can pass it."
says 0 "2 of 2 imported" "$linux" --lang en --data "$work/linux" import 星.zip 私のゲーム/cans/cans.zip
for level in 1 2 3; do
    says 0 "$("$linux" --data "$work/linux" sim cans --level "$level")" ennichi sim cans --level "$level"
done
"$linux" --data "$work/linux" new "$work/がっこう" --template physics >/dev/null
cp "$root"/tests/media/{beep-opus.ogg,lossless.webp} "$work/がっこう/assets"
"$linux" --data "$work/linux" pack "$work/がっこう" -o がっこう.zip >/dev/null
says 0 "1 of 1 imported" ennichi import がっこう.zip
