# The solver's commands: their output, statuses and JSON.
. "$(dirname "$0")/../support/shell.sh"

mkdir stages scripts
cp "$classic" "stages/a stage.level"
run 0 solve "stages/a stage.level" -o scripts/win.hop
has_line scripts/win.hop "level ../stages/a stage.level"
! grep -E '^(state|set) ' scripts/win.hop || fail "a solution may only press buttons"
run 0 sim scripts/win.hop
grep -qE '^won +1$' out || fail "the script does not win"

run 0 solve "$root/levels/examples/playground.level" --all-fish
cp out scripts/fish.hop
run 0 sim scripts/fish.hop
grep -qE '^fish +3$' out || fail "a fish was left"

printf 'feel mesa\nset air-jumps 0\nstart -3 0\nisland -4 0 0\nisland 3 7 0\nwindmill 6 0\n' >gap.level
run 0 check gap.level --min-slack 10
has out "finishable, with slack 10 ticks"
has out "the tightest hop is from the island on line 4 to the island on line 5"
run 1 check gap.level --min-slack 11
has err "gap.level:5:1: error: slack 10 ticks is under the 11 asked for"
run 0 check gap.level --json
has out '"verdict": "finishable"'
has_line out '"slack": 10,'

sed 's/island 3 7/island 4.5 7/' gap.level >wide.level
for command in check solve; do
    run 1 $command wide.level
    has err "wide.level:5:1: error: no route to the windmill on line 6: the island on line 5 is 0.8 too far"
    run 3 $command wide.level --budget 100
    has err "undecided"
    lacks err "no route"
done
run 1 check wide.level gap.level --json
has_line out '"too_far": 0.8,'

printf 'fish 0 30\n' >>gap.level
run 0 solve gap.level
run 1 solve gap.level --all-fish
has err "gap.level:7:1: error: this fish cannot be had"

run 0 check "$root/levels/examples/capsule.level"
run 1 check "$root/levels/examples/capsule.level" --no-run

run 0 shot gap.level --map -o gap.bmp --size 640x360
run 0 shot wide.level --map -o wide.bmp --size 640x360
! cmp -s gap.bmp wide.bmp || fail "two stages gave one map"
run 0 shot "stages/a stage.level" scripts/win.hop --map -o path.bmp

# The fair route wins too, and says its slack.
run 0 solve "$classic" --fair -o fair.hop
grep -q '^# A win in .* with slack [1-9][0-9] ticks' fair.hop || fail "the fair route is tight"
run 0 sim fair.hop

# With moves that the solver does not try, finding no route proves nothing: a long leap wins this.
printf 'format 2\nfeel nimble\nstart 0 0\nisland -3 3 0\nisland 17 24 0\nwindmill 22 0\n' >leap.level
for command in check solve; do
    run 3 $command leap.level
    has err "does not try all that this stage has"
done
printf '%s\n' 'press right' 'hold jump 3' 'hold pounce 1' 'until x > 3' 'hold jump 28' 'press jump' 'until won' 'expect falls 0' >leap.hop
run 0 sim leap.level leap.hop
