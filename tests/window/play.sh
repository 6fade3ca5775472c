# Real keys take the cat to the windmill, and the recording replays to the same end.
. "$(dirname "$0")/../support/window.sh"

# A wall stops the cat until it jumps, so the test holds however slowly the machine runs.
cat >walled.level <<'END'
start 0 0
rock -3 12 0 -1
rock 2 3 1.5 0
rock 9 10 9 0
windmill 8 0
END

open_game walled.level --record run.hop
xdotool getwindowgeometry "$window" >geometry
has geometry 1280x720
xdotool keydown d keydown Right sleep 0.6 keyup d # the arrow still holds the button
jump_until_won() {
    xdotool keydown space sleep 0.35 keyup space sleep 0.3
    test -s run.hop
}
eventually jump_until_won
xdotool keyup Right
run 0 sim run.hop
has run.hop "expect won 1"
has run.hop "jump"
lacks run.hop "release right"

# After a restart and a resize: a key let go during a pause is not stuck, and Backspace is a fall.
xdotool windowsize "$window" 700 500 key r keydown Left sleep 0.2 key Escape keyup Left sleep 0.2
xdotool key Escape sleep 0.4 key BackSpace sleep 0.4 key Escape q
await_exit 0
run 0 sim run.hop
has run.hop "expect falls 1"
has run.hop "expect x 0"
has run.hop "left"

# A replay's status tells whether its checks held.
printf 'level walled.level\nwait 1\nexpect x 5\n' >wrong.hop
open_game replay wrong.hop --size 640x360
xdotool sleep 0.5 key Escape q
await_exit 1
has err "expected x 5, but it is 0"
