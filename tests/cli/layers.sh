# Includes and calls run one way, no piece is named far from its own files, and the simulation has no
# SDL, floating point, globals, clock or allocation.
. "$(dirname "$0")/../support/shell.sh"
cd "$root/src"

below=""
for layer in base level sim pieces script solver playtest audio input save run editor ui screens render platform cli; do
    below="$below${below:+|}$layer"
    [ -d $layer ] || fail "there is no $layer"
    ! grep -rn '#include "' $layer | grep -vE "#include \"($below)/" || fail "$layer includes a layer above it"
    case $layer in
    render | platform) ;;
    *) ! grep -rnE '#include <(SDL|png|unistd|sys/|windows)' $layer || fail "$layer includes a system header" ;;
    esac
done
for folder in */; do
    [[ "|$below|package|scripts|" = *"|${folder%/}|"* ]] || fail "$folder has no place among the layers"
done
! grep -rn '#include "render/' platform | grep -v '"render/gfx/' || fail "platform includes art"
! grep -rnE '#include (<SDL|"render/gfx/(composer|raster|gpu|mesh))' render | grep -v '^render/gfx/' ||
    fail "art must not know how it is presented"
! grep -rnE '\b(float|double)\b[^"]*[;({]|<(math|time|stdlib)\.h>|mem_(alloc|reserve|copy)|LIST_PUSH' sim pieces ||
    fail "the simulation must be exact, and must not allocate"
types=$(sed -n 's/^ *ROW(\([A-Z_]*\), \([a-z_]*\)).*/\1|\2_type|\2_picture/p' level/piece_list.h)
[ -n "$types" ] || fail "the list of pieces was not understood"
for names in $types; do
    [ "$(grep -rlwE "$names" --include='*.[ch]' . | wc -l)" -le 6 ] ||
        fail "more than six files name ${names%%|*}; let them ask about a trait"
done
! grep -rnE '^ *static [^(]*(=|;)' --include='*.c' . | grep -v 'const' || fail "a global variable"
# That misses some spellings, which the compiler does not. Names with __ or . are the sanitizers'.
if [ "$(uname)" = Linux ]; then
    objdump -t "$(dirname "$hop")"/libhop_{core,shell}.a >"$work/symbols"
    has "$work/symbols" world_tick
    ! grep -E ' O (\.t?bss|\.t?data|\.data\.rel|\.data\.rel\.local|\*COM\*)\s' "$work/symbols" |
        grep -vE ' (__|\.)[^ ]*$' || fail "a global variable"

    # Each file and those that it needs. The readers take the table of pieces from the layers above.
    objects=()
    for source in */*.c */*/*.c; do
        for object in "$(dirname "$hop")"/CMakeFiles/hop_{core,shell}.dir/src/"$source.o"; do
            [ ! -f "$object" ] || objects+=("$object")
        done
    done
    nm -AP "${objects[@]}" | sed 's|.*\.dir/src/||; s|\.o:||' | awk '
        $3 == "U" { needs[$1, $2] }
        $3 ~ /^[TDR]$/ { home[$2] = $1 }
        END { for (need in needs) { split(need, of, SUBSEP); if (of[2] in home) print of[1], home[of[2]] } }' |
        grep -v ' pieces/list.c$' >"$work/calls"
    has "$work/calls" "sim/world.c sim/player.c"
    tsort "$work/calls" >/dev/null || fail "those files call each other in a circle"
fi
