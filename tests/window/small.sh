# A laptop at 150% has about this much room. The first window fits it, unless a size is asked for.
screen=1280x672x24
. "$(dirname "$0")/../support/window.sh"

opens_at() {
    open_game "${@:2}"
    xdotool getwindowgeometry "$window" >geometry
    has_line geometry "Geometry: $1"
    xdotool key ctrl+q
    await_exit 0
}

opens_at 1080x607
opens_at 1280x720 --size 1280x720
