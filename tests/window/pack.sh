# A pack is sent to a second installation, installed, and played with Next to its ending.
. "$(dirname "$0")/../support/window.sh"

mkdir -p sent second/levels
cp -r "$root/assets" second/
printf 'name Sent\nid sent\n' >sent/pack.txt
echo 'set walk-speed 12' >sent/quick.feel
for stage in 1 2 3; do
    printf 'feel quick.feel\nstart 0 0\nisland -3 9%s 0\nfish 2 0.5\nwindmill 5 0\n' $stage >sent/$stage-s$stage.level
done
echo required >>sent/1-s1.level
echo 'unlock 2' >>sent/3-s3.level
export ISLAND_HOP_DATA=$work/second
data=$XDG_DATA_HOME/island-hop

# A link is not copied, so the only button is "Just play".
ln -s ../second sent/link
open_game sent --mute
xdotool key Up key Right key Return key Return
settle
[ ! -e "$data/stages/sent" ] || fail "a pack with a link was installed"
rm sent/link
xdotool key Return key Return
eventually test -f "$data/stages/sent/quick.feel"
settle
xdotool key ctrl+q
await_exit 0
rm -r sent

# Enter does nothing in a stage. After a win it brings up the results, and then chooses Next.
enter_leads_to() {
    xdotool key Return
    run_shows "island -3 9$1 0"
}

enter_leaves_the_stage() {
    ! enter_leads_to 3
}

open_game --mute
xdotool key Down key Return
settle
xdotool type sent
xdotool key Return
for stage in 1 2 3; do
    eventually enter_leads_to $stage
    xdotool keydown Right
    eventually grep -q "stage s$stage in stages/sent/$stage-s$stage.level of sent" "$data/progress.txt"
    xdotool keyup Right
done
eventually enter_leaves_the_stage

# Only the ending has Title on the right; and there, Esc goes to Quit.
xdotool key Right key Right key Return key Escape key Return
await_exit 0
is_empty err
