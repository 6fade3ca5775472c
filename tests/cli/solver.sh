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
sed 's/^windmill.*/& # check: ignore/' wide.level >hushed.level
run 3 check hushed.level --budget 100
is_empty err
run 3 solve hushed.level --budget 100
has err "undecided"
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

# Only a long leap wins this.
printf 'format 2\nfeel nimble\nstart 0 0\nisland -3 3 0\nisland 17 24 0\nwindmill 22 0\n' >leap.level
run 0 solve leap.level -o leap.hop
has leap.hop pounce
run 0 sim leap.hop

# A soft-lock comes with the script that shows it.
printf '%s\n' 'format 2' 'start 0 0' 'rock -9 4 0 -9' 'rock 4 30 -8 -9' 'rock 20 21 0 -8 unless red' \
    'rock 20 30 30 0' 'windmill 28 -8' 'flag 10 -8' 'key -7 1 red' >lock.level
run 1 check lock.level
has err "lock.level:8:1: error: this flag can be touched without the key on line 9"
sed -n '/^# This script/,$p' out >lock.hop
run 0 sim lock.hop
grep -qE '^checkpoint +1$' out || fail "the script does not take the flag"
run 1 check lock.level --json
has out '"soft_locks": ['
has out 'expect checkpoint 1'

# Advice is in the messages, and fails nothing.
printf 'start 0 0\nrock -3 20 0 -2\nwindmill 18 0\npar 1\nbee 5 -1\n' >advised.level
run 0 check advised.level --json
has out "misses this par"
run 0 check advised.level --quick
has err "advised.level:5:1: warning: the cat can never touch the bee"

# The fast line is an ordinary script, and excludes the other kinds of route.
printf 'format 2\nfeel nimble\nstart 0 0\nrock -3 99 0 -2\nwindmill 96 0\n' >meadow.level
run 0 solve meadow.level --fast -o fast.hop
has fast.hop "pounce"
run 0 sim fast.hop
run 2 solve meadow.level --fast --fair
has err "--fast cannot go with"

# It says when the fair route is only the quick one, as when the way on is by a fall.
printf 'feel classic\nstart 0 0\nisland -3 3 0\nisland 1 9 4.5\nflag 2 4.5\nwindmill 7 4.5\n' >fall.level
run 0 solve fall.level --fair
has err "this is the quick one"

# The only way back from the fish is a fall, and the warning names both ends of it.
printf 'start 0 0\nisland -3 12 0\nisland -9 -5 -7\nfish -7 -6.5\nflag 5 0\nwindmill 10 0\n' >deep.level
run 0 solve deep.level --all-fish --fair
has err 'deep.level:6:1: warning: no forgiving way here from the fish on line 4'

# --enough settles for less than the best, and still takes every fish.
printf 'start 0 0\nisland -3 6 0\nflag 4 0\nisland 9 30 0\nfish 20 3\nfish 5 2\nwindmill 28 0\n' >two.level
run 0 solve two.level --all-fish --fair --enough 6 -o two.hop
is_empty err
grep -qx 'expect fish 2' two.hop || fail "a fish was left"
grep -qE '^# A win .* slack ([6-9]|[1-6][0-9]) ' two.hop || fail "there is too little slack"
run 0 sim two.hop
run 2 solve two.level --enough 6

# The fast line does a crate's work, and pounces on either side of it.
cat >errand.level <<'END'
format 2
feel nimble
start 0 0.5
rock -3 30 0.5 -2
rock 30 34 0 -2
rock 34 90 0.5 -2
crate 31.6 0
plate 33.5 0 door
rock 40 41 20 0.5 unless door
windmill 85 0.5
END
run 0 solve errand.level -o plain.hop
run 0 solve errand.level --fast -o fast.hop
run 0 sim fast.hop
[ "$(grep -c pounce fast.hop)" -gt "$(grep -c pounce plain.hop)" ] || fail "--fast added no pounce"
