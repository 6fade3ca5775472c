# --from and --to, which cut a stage down to some of its flags.
. "$(dirname "$0")/../support/shell.sh"

# The last gap is too wide, the fish is out of reach, and the par cannot be met.
cat >long.level <<'END'
Par: 0.5
start 0 0
island -2 12 0
flag 10 0
island 15 30 0
flag 20 0
flag 28 0
fish 20 40
island 90 99 0
windmill 95 0
END

run 1 check long.level
has err "no route to the windmill on line 10"
run 0 check long.level --to 3
has out "finishable"
is_empty err
run 1 check long.level --from 3
has err "no route to the windmill on line 10"

run 0 playtest long.level --from 1 --to 3 --runs 5
has out "5 of 5 runs finished"
has out "from the start on line 4 to the flag on line 6"
has out "from the flag on line 6 to the windmill on line 7"

# The script holds the part, since the file is another course.
run 0 solve long.level --from 1 --to 2 -o part.hop
grep -qx 'start 10 0' part.hop && grep -qx 'windmill 20 0' part.hop || fail "the script lacks its part"
! grep -q '^flag\|^fish' part.hop || fail "the part has more than it should"
run 0 sim part.hop

run 1 check long.level --from 4
has err "long.level: error: there is no flag 4, since the stage has 3"
run 2 solve long.level --from 2 --to 2
has err "--to must name a later flag than --from"
run 2 playtest long.level --to 0
