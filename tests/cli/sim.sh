# The summary, the trace and the statuses of `sim`.
. "$(dirname "$0")/../support/shell.sh"

printf 'press right\nhold jump 2\n' | run 0 sim "$classic" - --trace
diff out - <<'END' || fail "the trace differs"
frame,x,y,vx,vy,grounded,air_jumps,checkpoint,falls,fish,won
1,0.0833,0.1750,5.0000,10.5000,0,1,0,0,0,0
2,0.1667,0.3417,5.0000,10.0000,0,1,0,0,0,0
END

echo 'hold jump 43' | run 0 sim "$classic" - --json
has out '"peak": 1.925,'
has out '"grounded": true,'

# A level line is relative to the script, and a stage on the command line replaces it.
mkdir -p "a folder/scripts"
printf 'start 7 0\nisland 0 9 0\nwindmill 1 0\nfeel "my own.feel"\n' >"a folder/my stage.level"
printf 'set walk-speed 3\nset accel-time 0\n' >"a folder/my own.feel"
printf 'level ..\\my stage.level\nhold right 20\nexpect x 8\n' >"a folder/scripts/s.hop"
run 0 sim "a folder/scripts/s.hop"
run 1 sim "$classic" "a folder/scripts/s.hop"
matches err "s.hop:3:1: error: frame 20: expected x 8, but it is 1.667$"

echo 'until won max 5' | run 1 sim "$classic" -
has err "expected won 1 in at most 5 ticks, but it is 0"
printf 'always x < 1\nhold right 60\n' | run 1 sim "$classic" -
has err "<stdin>:1:1: error: frame 12:"
echo 'hodl jump 3' | run 2 sim "$classic" -
has err 'did you mean "hold"?'
is_empty out
