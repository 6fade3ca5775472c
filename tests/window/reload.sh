# Saving the file, as an editor that renames does, changes the running game.
. "$(dirname "$0")/../support/window.sh"

save() {
    printf "$1" >new.tmp
    mv new.tmp s.level
}

save 'start 0 0\nisland -3 9 0\nrock 3 4 9 0\nwindmill 8 0\n'
open_game s.level
xdotool keydown Right
eventually run_shows "expect x 2.55"
xdotool keyup Right
eventually run_shows "hold right [0-9]+"

save 'start 0 0\nisland -3 9 0\nwindmill 8 0\nfish 7 7\n'
eventually run_shows "fish 7 7"
has_line now.hop "expect x 2.55"
run 0 sim now.hop

# The game looks at the file every few ticks, so by a second of its own clock it has seen this one.
frame() {
    run_shows "expect frame .*" && awk '$1 == "expect" && $2 == "frame" { print $3 }' now.hop
}
is_past() {
    [ "$(frame)" -gt "$1" ]
}
save 'start 0 0\nisland -3 9 0\nwindmill 8 0\nfish 5 5\nisland -3'
broken_at=$(frame)
eventually is_past $((broken_at + 60))
has_line now.hop "fish 7 7"
lacks now.hop "fish 5 5"
save 'start 0 0\nisland -3 9 0\nwindmill 8 0\nfish 6 6\n'
eventually run_shows "fish 6 6"

xdotool key ctrl+q
await_exit 0
