# With no terminal, what keeps a stage from opening is shown in a window. The status stays.
. "$(dirname "$0")/../support/window.sh"
need script

printf 'start 0 0\nilsand -3 3 0\nwindmill 2 0\n' >typo.level
printf 'format 99\n' >newer.level
printf 'level typo.level\n' >typo.hop
for command in "typo.level" "edit newer.level" "replay typo.hop" "typo.hop" "missing.level"; do
    read -ra words <<<"$command"
    open_game "${words[@]}"
    xdotool key Down key Escape
    await_exit 2
    has err ": error: "
done

# A window here would outlast the limit.
status=0
timeout 15 script -qec "$(printf '%q' "$hop") typo.level" /dev/null >out </dev/null || status=$?
[ $status = 2 ] || fail "in a terminal the status is $status"
has out 'did you mean "island"?'

# A script is not kept waiting for ever, even with the pointer over the window.
xdotool mousemove 700 450
open_game typo.level
await_exit 2
