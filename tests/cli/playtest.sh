# The playtest command, its players' files, and the map of falls.
. "$(dirname "$0")/../support/shell.sh"

mkdir pack
printf 'start 0 0\nrock -3 30 0 -2\nwindmill 25 0\n' >pack/1-flat.level
printf 'feel classic\nset air-jumps 0\nset coyote 0\nstart -14 0\nisland -15 0 0\nflag -8 0\nisland 3.2 12 0\nwindmill 6 0\n' >pack/2-gap.level
printf 'start 0 0\nisland -3 3 0\nisland 90 99 0\nwindmill 95 0\n' >far.level

run 0 playtest pack --runs 20
has out "pack/1-flat.level: 20 of 20 runs finished, with 0.00 falls a run"
has out "from the flag on line 6 to the windmill on line 8"
matches out '[0-9]+% +from the island on line 5 to the island on line 7'
has out "Longest forced wait: none"
has out "Longest stretch with no decision"
matches out '0\.00 +pack/1-flat.level'
matches out '#+ +pack/2-gap.level'
has out "The player is casual. These results are modelled, and not calibrated against people."
is_empty err
cp out first
run 0 playtest pack --runs 20 --seed 1 --player Casual
cmp -s <(head -n -1 first) <(head -n -1 out) || fail "the same seed gave another answer"

run 1 playtest pack/2-gap.level far.level --json --player novice --runs 5
for member in file player runs finished falls_mean seconds_median sections tries falls worst_hops; do
    has out "\"$member\":"
done
has out '"player": "novice"'
has out '"seconds_median": null'
run 1 playtest far.level
has out "not played, since there is no route"
run 2 playtest none.level

# A saved run is real play, with the falls that were counted.
run 0 playtest pack/2-gap.level --player novice --runs 3 --json --pick 3 -o run.hop
falls=$(tr -d ' \n' <out | sed -E 's/.*"falls_by_run":\[[0-9]+,[0-9]+,([0-9]+)\].*/\1/')
has_line run.hop "expect falls $falls"
run 0 sim run.hop
run 2 playtest pack -o run.hop
run 2 playtest pack/2-gap.level -o pack/1-flat.level
run 2 playtest pack/2-gap.level --pick 2
run 2 playtest pack/2-gap.level --runs 2 --pick 3 -o run.hop
run 2 playtest pack --runs 0
run 2 playtest pack --player exprt
has err 'did you mean "expert"?'

sed 's/^timing .*/timing 0/' "$root/assets/players/novice.player" >steady.player
run 0 playtest pack/2-gap.level --player steady.player --runs 5
has out "with 0.00 falls a run"
printf '\xef\xbb\xbf' | cat - "$root/assets/players/casual.player" | sed 's/$/\r/' >windows.player
run 0 playtest pack --runs 20 --player windows.player
cmp -s <(head -n -1 first) <(head -n -1 out) || fail "a file saved on Windows reads differently"
sed 's/^tries .*/tries 1/' "$root/assets/players/novice.player" >quitter.player
run 0 playtest pack/2-gap.level --player quitter.player --runs 20
matches out 'to the windmill on line 8; [0-9]+ gave up'
matches out 'runs gave up after 1 try at one section, last falling from the island on line 5'
printf 'timing 3\nreaction 0\n' >bad.player
run 2 playtest pack --player bad.player
has err "bad.player:2:10: error:"
printf 'timing 3\n' >bad.player
run 2 playtest pack --player bad.player
has err 'add "reaction TICKS"'

run 0 shot pack/2-gap.level --map --falls --runs 10 --player steady.player -o none.bmp
mkdir other
cp quitter.player other/steady.player
run 0 shot pack/2-gap.level --map --falls --runs 10 --player other/steady.player -o some.bmp
reds() { # the pixels in the crosses' colour
    od -An -v -tx1 "$1" | tr -d '\n' | { grep -o '3c 28 e8' || true; } | wc -l
}
[ "$(reds none.bmp)" -eq 0 ] && [ "$(reds some.bmp)" -gt 50 ] || fail "the falls are not drawn"
run 0 shot far.level --map --falls -o far.bmp
run 2 shot far.level --falls -o far.bmp
run 2 shot far.level --map --player novice -o far.bmp
