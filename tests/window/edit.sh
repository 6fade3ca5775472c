# One whole edit with the mouse: place, resize, move, type, undo and save; and a paste into another
# window.
. "$(dirname "$0")/../support/window.sh"

# This stage is shown at 40 pixels a unit, with 5, 0.5 in the middle of what no bar covers.
printf '# Mine\r\nstart 0 0\r\nisland  -3 3 0   # home\r\nisland 9 13 0\r\nwindmill 11 0' >s.level

point_at() { # in tenths of a unit
    xdotool mousemove --window "$window" $((502 + ($1 - 50) * 4)) $((333 - ($2 - 5) * 4))
}

drag() {
    point_at "$1" "$2"
    xdotool mousedown 1
    point_at "$3" "$4"
    xdotool mouseup 1
    settle
}

choose_tool() { # by its place in the tray, from 1
    xdotool mousemove --window "$window" $((42 + $1 * 72)) 684 click 1
}

open_game edit s.level
choose_tool 1
drag 50 10 70 10    # a new island
drag 70 10 75 10    # widened by its handle
drag -20 -3 -25 -3  # the first island, moved left
xdotool key Next Next Next
choose_tool 3
drag 60 13 60 13    # a sign, which drops onto the island
xdotool type 'Hi #1'
xdotool key Return key ctrl+d key ctrl+z

drag 100 -3 100 -3  # the far island is copied
xdotool key ctrl+c
settle
first=("$game" "$window")
printf 'start 0 0\nisland -3 3 0\nwindmill 2 0\n' >other.level
open_game edit other.level
xdotool key ctrl+shift+v key ctrl+s key ctrl+q
await_exit 0
has_line other.level "island 9 13 0"
game=${first[0]} window=${first[1]}
xdotool windowfocus --sync "$window"

xdotool key ctrl+q
settle # so it has not quit, but asked
xdotool key s
await_exit 0
printf '# Mine\r\nstart 0 0\r\nisland  -3.5 2.5 0   # home\r\nisland 9 13 0\r\nwindmill 11 0\r\nisland 5 7.5 1\r\nsign 6 1 Hi #1' >expected
cmp s.level expected || fail "the file is: $(cat s.level)"
