# From the title through a win, a quit and a restart, with the progress still there and sound heard.
. "$(dirname "$0")/../support/window.sh"

mkdir -p game/levels/journey/1-world
echo "name Story" >game/levels/journey/pack.txt
ln -s "$root/assets" game/assets
for stage in 1 2 3; do
    printf 'name Stage %s\nstart 0 0\nisland -3 9%s 0\nwindmill 5 0\n' $stage $stage \
        >game/levels/journey/1-world/$stage-s$stage.level
done
export ISLAND_HOP_DATA=$work/game SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$work/heard
progress=$XDG_DATA_HOME/island-hop/progress.txt

# win STAGE
win() {
    xdotool key Return keydown Right
    eventually grep -qE "best [0-9]+ no-falls stage $1 in levels/journey/" "$progress"
    xdotool keyup Right key q
    await_exit 0
}

open_game
win s1
has_sound heard
run 0 sim "$XDG_DATA_HOME"/island-hop/ghosts/*.hop

rm heard
open_game --mute
win s2
has "$progress" "stage s1 in "
[ ! -e heard ] || fail "--mute made a sound"

SDL_AUDIODRIVER=none open_game
win s3
is_empty err
