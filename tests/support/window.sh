# shellcheck shell=bash
# Shared by the tests that press real keys in a real window, on an X server of their own.
. "$(dirname "${BASH_SOURCE[0]}")/shell.sh"

# need PROGRAM...
need() {
    for program in "$@"; do
        command -v "$program" >/dev/null && continue
        [ -z "${CI:-}" ] || fail "$program must be installed in CI"
        echo "Skipped: this test needs $program, which tests/run installs."
        exit 77
    done
}
need Xvfb xdotool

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
ASAN_OPTIONS+=:detect_leaks=0

find_window() {
    window=$(xdotool search --onlyvisible --all --pid "$game" --name '^Island Hop$')
}

cc -o ping "$root/tests/window/ping.c" -lX11

# Waits until the game has acted on all that was sent to it. It answers as it fetches events, and
# fetches again only when it has dealt with those.
settle() {
    for _ in 1 2; do
        timeout 60 "$work/ping" "$window" || fail "the game does not answer"
    done
}

await_window() {
    "$hop" "$@" >out 2>err </dev/null &
    game=$!
    started+=("$game")
    eventually find_window
}

# open_game ARGUMENT...
open_game() {
    await_window "$@"
    xdotool windowfocus --sync "$window"
    settle
}

# run_shows PATTERN: has F3 write the run so far, as now.hop, and looks for a whole line in it.
run_shows() {
    local folder=$XDG_DATA_HOME/island-hop/recordings
    rm -f "$folder"/*.hop
    xdotool key F3
    settle
    mv "$folder"/*.hop now.hop && grep -qxE -- "$1" now.hop
}

has_ended() {
    ! kill -0 "$game"
}

# forget PROCESS: one that has ended, and whose number may be given to another.
forget() {
    local each kept=()
    for each in "${started[@]}"; do
        [ "$each" = "$1" ] || kept+=("$each")
    done
    started=("${kept[@]}")
}

# await_exit STATUS
await_exit() {
    local status=0
    eventually has_ended
    wait "$game" || status=$?
    forget "$game"
    [ "$status" = "$1" ] || fail "the game ended with status $status, not $1"
}

close_any_window() {
    find_window && xdotool windowfocus "$window" key Return
    has_ended
}

# refused ARGUMENT...: it says why it cannot start, in a window that Enter closes.
refused() {
    await_window "$@"
    eventually close_any_window
    await_exit 2
}
