# The GPU presenter, on Mesa's llvmpipe: its pictures agree with `shot`, and the game plays through it.
. "$(dirname "$0")/../support/window.sh"
export LIBGL_ALWAYS_SOFTWARE=1

# Halfway through a stage in each theme that has scenery or a light of its own: with storm
# clouds and with wind, by turns.
pairs=()
scripts=(1-morning-meadows/6-under-the-weather 4-aurora-peaks/3-fair-wind-and-foul)
for theme in "$root"/assets/themes/*.theme; do
    grep -qE '^(scenery|light) ' "$theme" || continue
    name=theme-$(basename "$theme" .theme)
    script=${scripts[${#pairs[@]} / 2 % 2]}
    { echo "theme ${name#theme-}" && grep -v '^theme ' "$root/levels/campaign/$script.level"; } >"$name.level"
    { echo "level $name.level" && grep -v '^level ' "$root/tests/campaign/$script.hop" |
        awk '{ all[NR] = $0 } END { for (i = 1; i <= NR / 2; i++) print all[i] }'; } >"$name.hop"
    run 0 shot "$name.hop" -o "$name.bmp"
    pairs+=("$name.hop" "$name.bmp")
done
[ ${#pairs[@]} -ge 16 ] || fail "the themes were not found"
for name in beetles belts brambles feathers flip gate ice plate sparks storm timed-door wheel village cave mill tempest; do
    printf 'level %s\nhold right 25\nhold jump 30\nwait 25\n' "$root/levels/examples/$name.level" >"$name.hop"
    run 0 shot "$name.hop" -o "$name.bmp"
    pairs+=("$name.hop" "$name.bmp")
done
SDL_RENDER_DRIVER=opengl "$tools/tool_accelerated" "${pairs[@]}" >out 2>err || fail "a picture differs"
SDL_RENDER_DRIVER=opengles2 "$tools/tool_accelerated" "${pairs[@]:0:2}" >out 2>err || fail "a picture differs"
SDL_RENDER_DRIVER=opengl "$tools/tool_accelerated" >out 2>err || fail "the presenter failed a trial"

uses_opengl() {
    grep -qE '_dri\.so|libgallium' "/proc/$game/maps"
}

mkdir -p data/island-hop
printf 'format 2\ndrawing gpu\n' >data/island-hop/settings.txt
printf 'start 0 0\nrock -3 12 0 -1\nrock 2 3 1.5 0\nwindmill 8 0\n' >walled.level
open_game walled.level --size 640x360
uses_opengl || fail "the setting was ignored"
xdotool keydown Right
eventually run_shows "expect x 1.55"
xdotool keyup Right key Tab windowsize "$window" 500 400 key Tab key Escape q
await_exit 0

SDL_RENDER_DRIVER=software open_game "$classic" --size 640x360
! uses_opengl || fail "there is no way back from the setting"
xdotool key Escape q
await_exit 0
