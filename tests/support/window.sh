# shellcheck shell=bash
# Shared by the tests that press real keys in a real window, on an X server of their own.
. "$(dirname "${BASH_SOURCE[0]}")/shell.sh"

if ! command -v Xvfb >/dev/null || ! command -v xdotool >/dev/null; then
    [ -z "${CI:-}" ] || fail "Xvfb and xdotool must be installed in CI"
    echo "Skipped: this test needs Xvfb and xdotool, which tests/run installs."
    exit 77
fi

# eventually COMMAND...: waits for it to succeed. The limit is only there to end a hang.
eventually() {
    for _ in $(seq 600); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.05
    done
    fail "never happened: $*"
}

Xvfb -displayfd 3 -screen 0 "${screen:-1400x900x24}" -nolisten tcp -noreset 3>display 2>/dev/null &
started+=($!)
eventually test -s display
export DISPLAY=:$(cat display)
# X and D-Bus keep memory until the process ends. Leaks of ours are the unit tests' business.
export ASAN_OPTIONS=detect_leaks=0

find_window() {
    window=$(xdotool search --onlyvisible --name '^Island Hop$')
}

# open_game ARGUMENT...
open_game() {
    "$hop" "$@" >out 2>err &
    game=$!
    started+=("$game")
    eventually find_window
    sleep 0.5 # SDL may replace its window as the renderer starts
    eventually find_window
    xdotool windowfocus --sync "$window"
    sleep 0.3
}

has_ended() {
    ! kill -0 "$game"
}

# await_exit STATUS
await_exit() {
    local status=0
    eventually has_ended
    wait "$game" || status=$?
    unset "started[${#started[@]} - 1]"
    [ "$status" = "$1" ] || fail "the game ended with status $status, not $1"
}
