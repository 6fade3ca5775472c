# Under a window manager: F11 agrees with it about full screen, and the size is remembered.
. "$(dirname "$0")/../support/window.sh"
need openbox wmctrl

openbox >/dev/null 2>&1 &
started+=($!)
eventually wmctrl -m
settings=$XDG_DATA_HOME/island-hop/settings.txt

size_is() {
    xdotool getwindowgeometry "$window" | grep -qx "  Geometry: $1"
}

open_game
wmctrl -ir "$window" -b add,fullscreen
eventually size_is 1400x900
settle
xdotool key F11
eventually size_is 1280x720
settle
xdotool key F11
eventually size_is 1400x900
settle
wmctrl -ir "$window" -b remove,fullscreen
eventually size_is 1280x720
settle
xdotool key F11
eventually size_is 1400x900
settle
xdotool key F11
eventually size_is 1280x720

wmctrl -ir "$window" -e 0,-1,-1,900,600
eventually grep -qx "window 900 600" "$settings"
wmctrl -ir "$window" -b add,maximized_vert,maximized_horz
eventually grep -qx "window 900 600 maximised" "$settings"
xdotool key ctrl+q
await_exit 0

open_game
eventually size_is "1400x8.."
wmctrl -ir "$window" -b remove,maximized_vert,maximized_horz
eventually size_is 900x600
eventually grep -qx "window 900 600" "$settings"
xdotool key ctrl+q
await_exit 0

open_game --size 640x360
size_is 640x360 || fail "--size should go before the last size"
xdotool key ctrl+q
await_exit 0
has_line "$settings" "window 900 600"
