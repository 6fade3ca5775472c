# However the editor is ended, its unsaved work is offered at the next opening.
. "$(dirname "$0")/../support/window.sh"
set -m # or the games would be started with SIGINT ignored

stage='start 0 0\nisland -3 9 0\nwindmill 8 0\n'

copies_are() {
    [ "$(find "$XDG_DATA_HOME" -path '*/recovery/*.level' | wc -l)" = "$1" ]
}

edit() {
    printf "$stage" >s.level
    open_game edit s.level --size 960x720
    xdotool key ctrl+a Up
    settle
}

restore_and_save() {
    open_game "$@" --size 960x720
    xdotool key Return key ctrl+s key ctrl+q
    await_exit 0
    has_line s.level "island -3 9 0.5"
    copies_are 0 || fail "a copy was left"
}

for signal in HUP TERM INT; do
    edit
    kill -$signal "$game"
    await_exit 0
    has err "its unsaved work is kept in $XDG_DATA_HOME/island-hop/recovery/1-s.level"
    has_line s.level "island -3 9 0"
    restore_and_save edit s.level
done

# A second editor leaves the first one's copy alone. After a kill, the title offers it.
edit
first=$game
eventually copies_are 1
open_game edit s.level --size 960x720
xdotool key t key ctrl+q # T would throw it away
await_exit 0
copies_are 1 || fail "the second editor took the copy"
game=$first
kill -KILL "$game"
await_exit 137
restore_and_save

# Under nohup a hang-up is not meant for it.
trap '' HUP
edit
kill -HUP "$game"
settle
xdotool key ctrl+q key d
await_exit 0
copies_are 0 || fail "discarded work was kept"
