# Saving the file, as an editor that renames does, changes the running game.
. "$(dirname "$0")/../support/window.sh"

save() {
    printf "$1" >new.tmp
    mv new.tmp s.level
}

# F3 writes out the stage that is running, and where the cat is in it.
running() {
    rm -rf data
    xdotool key F3
    eventually test -s data/island-hop/recordings/s.hop
    cp data/island-hop/recordings/s.hop now.hop
    grep -qF -- "$1" now.hop
}

save 'start 0 0\nisland -3 9 0\nrock 3 4 9 0\nwindmill 8 0\n'
open_game s.level
xdotool keydown Right
eventually running "expect x 2.55"
xdotool keyup Right sleep 0.3

save 'start 0 0\nisland -3 9 0\nwindmill 8 0\nfish 7 7\n'
eventually running "fish 7 7"
has now.hop "expect x 2.55"
run 0 sim now.hop

save 'start 0 0\nisland -3'
sleep 0.6
running "fish 7 7" || fail "a broken file replaced the stage"
save 'start 0 0\nisland -3 9 0\nwindmill 8 0\nfish 6 6\n'
eventually running "fish 6 6"

xdotool key ctrl+q
await_exit 0
