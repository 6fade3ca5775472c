# Real keys take the cat to the windmill, and the recording replays to the same end.
. "$(dirname "$0")/../support/window.sh"

# A wall stops the cat until it jumps, so the test holds however slowly the machine runs.
cat >walled.level <<'END'
start 0 0
rock -9000 12 0 -1
rock 2 3 1.5 0
rock 9 10 9 0
windmill 8 0
END

open_game walled.level --record run.hop
xdotool getwindowgeometry "$window" >geometry
has_line geometry "Geometry: 1280x720"
run_shows "expect frame 0" || fail "the clock ran before the first press"
xdotool keydown d keydown Right keyup d # the arrow still holds the button
eventually run_shows "expect x 1.55"
xdotool keydown space
eventually test -s run.hop
xdotool keyup space keyup Right
run 0 sim run.hop
has_line run.hop "expect won 1"
has_line run.hop "press jump"
has_line run.hop "press right"
lacks run.hop "release right"

# After a restart and a resize: a key let go during a pause is not stuck, and Backspace is a fall.
xdotool windowsize "$window" 700 500 key r keydown Left
eventually run_shows "expect vx -6"
xdotool key Escape keyup Left key Escape
eventually run_shows "expect vx 0"
xdotool key BackSpace
eventually run_shows "expect falls 1"
xdotool key Escape q
await_exit 0
run 0 sim run.hop
has_line run.hop "expect falls 1"
has_line run.hop "expect x 0"
matches run.hop '^hold left [0-9]+$'

# A replay's status tells whether its checks held.
printf 'level walled.level\nwait 1\nexpect x 5\n' >wrong.hop
open_game replay wrong.hop --size 640x360
eventually grep -q "expected x 5, but it is 0$" err
xdotool key Escape q
await_exit 1
[ "$(grep -c ': error: ' err)" = 1 ] || fail "the failure should be told once"
