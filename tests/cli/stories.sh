# What check says of a pack's scenes, and what shot makes of one.
. "$(dirname "$0")/../support/shell.sh"

# put FILE [LINE...]
put() {
    printf '%s\n' 'start 0 0' 'island -3 9 0' 'windmill 8 0' "${@:2}" >"$1"
}

mkdir -p p/scenes
put p/1-meadow.level
sed -n '/^```scene$/,/^```$/{/```/!p}' "$root/levels/stories.md" >p/scenes/meadow-before.hop
run 0 check --quick p
is_empty err
run 0 shot p/scenes/meadow-before.hop -o example.bmp --size 640x360
run 2 shot p/scenes/meadow-before.hop -o map.bmp --map
run 2 sim p/scenes/meadow-before.hop
has err "is only for a story's scene"

# Each direction shows in the picture, and a prop that is written out of sight can be brought in.
put plain.hop 'prop hare 90 0' 'prop kite 90 0' 'camera 0 2' 'wait 40' look 'wait 40'
run 0 shot plain.hop -o plain.bmp --size 320x180
for line in 'act hare to 2 0' 'act cat is flailing' 'act cat wears kite' 'camera 0 2 zoom 2' \
    'say cat 80 Hello' 'caption 80 Once' 'shake 80'; do
    sed "s/^camera.*/&\n$line/" plain.hop >changed.hop
    run 0 shot changed.hop -o changed.bmp --size 320x180
    ! cmp -s plain.bmp changed.bmp || fail "\"$line\" changed nothing"
done

echo 'circle white 0 0 1' >out.prop
put p/scenes/medow-after.hop 'wait 60'
put p/scenes/prologue.hop 'wait 60'
put p/scenes/meadow-after.hop 'prop ../../out.prop 0 0' 'wait 1230'
run 0 check --quick p
has err 'medow-after.hop: warning: this scene names no stage, so it never plays; did you mean meadow-after.hop?'
has err 'prologue.hop: warning: this scene names no stage, so it never plays; call it ID-before.hop'
has err 'meadow-after.hop: warning: this scene lasts 20.5 seconds'
has err 'meadow-after.hop:4:1: warning: the prop ../../out.prop is outside the pack'

put p/scenes/meadow-after.hop 'act dog to 1 1' 'wait 60'
run 1 check --quick p
has err 'meadow-after.hop:4:5: error: no "prop" line of this take is called "dog"'
run 2 replay p/scenes/meadow-after.hop
has err 'meadow-after.hop:4:5: error:'
