# shellcheck shell=bash
# Shared by the shell tests. Each is given the program, and runs in a folder of its own.
set -euo pipefail

hop=$1
tools=$(dirname "$hop")/tests
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
classic=$root/levels/classic.level
work=$(mktemp -d)
started=()
cd "$work"
export XDG_DATA_HOME=$work/data
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER ISLAND_HOP_DATA
# A sanitizer's own status, 1, is also one of ours.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99

clean_up() {
    [ ${#started[@]} = 0 ] || kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf "$work"
}
trap clean_up EXIT

fail() {
    echo "FAIL at line ${BASH_LINENO[${#BASH_LINENO[@]} - 2]}: $*"
    tail -n 40 out err 2>/dev/null || true
    exit 1
}

# run STATUS ARGUMENT...: runs the program into the files "out" and "err".
run() {
    local expected=$1 status=0
    shift
    "$hop" "$@" >out 2>err || status=$?
    [ "$status" = "$expected" ] || fail "\"$*\" gave status $status, not $expected"
}

# has FILE TEXT
has() {
    grep -qF -- "$2" "$1" || fail "$1 lacks: $2"
}

# has_line FILE TEXT: as a whole line, less its indent, so that "x 0" is not found in "x 0.9".
has_line() {
    sed 's/^ *//' "$1" | grep -xF -- "$2" >/dev/null || fail "$1 lacks the line: $2"
}

# matches FILE PATTERN
matches() {
    grep -qE -- "$2" "$1" || fail "$1 has no line like: $2"
}

lacks() {
    [ -f "$1" ] || fail "there is no $1"
    ! grep -qF -- "$2" "$1" || fail "$1 holds: $2"
}

# has_sound FILE: of raw samples.
has_sound() {
    [ -n "$(tr -d '\0' <"$1" | head -c 1 | od -An)" ] || fail "there was no sound"
}

is_empty() {
    [ -f "$1" ] && [ ! -s "$1" ] || fail "$1 is missing, or not empty"
}
