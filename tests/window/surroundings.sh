# On a machine unlike ours the game works, or gives one clear message.
. "$(dirname "$0")/../support/window.sh"

printf 'start 0 0\nisland -9,5 9 0\nwindmill -2,5 0\npar 1,5\n' >left.level

# win [KEY]: walks left to the windmill, and quits.
win() {
    rm -f run.hop
    open_game left.level --record run.hop --size 640x360
    xdotool keydown "${1:-Left}"
    eventually test -s run.hop
    xdotool keyup "${1:-Left}" key Return # the results
    settle
    kill "$game"
    await_exit 0
    has_line run.hop "island -9.5 9 0"
}

one_message() {
    [ "$(grep -cE ': (error|warning): ' err)" = 1 ] || fail "there should be one message"
    has err "$1"
}

# A German locale, whose decimal mark is a comma.
localedef -i de_DE -f UTF-8 "$work/de_DE.UTF-8"
german() {
    LOCPATH=$work LC_ALL=de_DE.UTF-8 "$@"
}
[ "$(german locale decimal_point)" = , ] || fail "the locale was not made"
german win
is_empty err
for command in "sim run.hop --trace" "check left.level --json" "arc --height 2.5 --apex 0.4 --export godot" \
    "sound $root/assets/sounds/win.sound"; do
    read -ra words <<<"$command"
    run 0 "${words[@]}"
    mv out expected
    german run 0 "${words[@]}"
    cmp -s out expected || fail "$command differs in German"
done

# On AZERTY the key left of S types Q. It walks, and does not quit from the pause.
setxkbmap fr
win 38
open_game left.level --size 640x360
xdotool key Escape key 38
settle
xdotool keydown Control_L key 38 keyup Control_L
await_exit 0
setxkbmap us

(
    started=()
    unset HOME XDG_DATA_HOME
    win
    is_empty err # the window says once that nothing can be saved
)
SDL_AUDIODRIVER=none win
is_empty err
ISLAND_HOP_FONTS=$work/none win
one_message "no font was found"
DISPLAY="" run 2
one_message "cannot open a window"

# Each asset in turn is missing.
mkdir data-copy
cp -r "$root/assets" data-copy
export ISLAND_HOP_DATA=$work/data-copy SDL_AUDIODRIVER=dummy
for asset in feels/modern.feel themes/day.theme scenes/title.hop; do
    mv data-copy/assets/$asset aside
    refused
    one_message $asset
    mv aside data-copy/assets/$asset
done
for asset in sounds/jump.sound themes/day.tune; do
    mv data-copy/assets/$asset aside
    win
    one_message $asset
    mv aside data-copy/assets/$asset
done
rm data-copy/assets/template.level
refused edit new.level
one_message template.level
ISLAND_HOP_DATA=$work/none refused
one_message "$work/none"
