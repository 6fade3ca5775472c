# Includes run one way, and the simulation has no SDL, floating point, globals, clock or allocation.
. "$(dirname "$0")/../support/shell.sh"
cd "$root/src"

below=""
for layer in base level sim pieces script solver audio input save run editor ui screens render platform cli; do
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
! grep -rn '#include "render/' platform || fail "platform includes render"
! grep -rnE '\b(float|double)\b[^"]*[;({]|<(math|time|stdlib)\.h>|mem_(alloc|reserve|copy)|LIST_PUSH' sim ||
    fail "the simulation must be exact, and must not allocate"
! grep -rnE '^ *static [^(]*(=|;)' --include='*.c' . | grep -v 'const' || fail "a global variable"
# That misses some spellings, which the compiler does not. Names with __ or . are the sanitizers'.
if [ "$(uname)" = Linux ]; then
    objdump -t "$(dirname "$hop")"/libhop_{core,shell}.a >"$work/symbols"
    has "$work/symbols" world_tick
    ! grep -E ' O (\.t?bss|\.t?data|\.data\.rel|\.data\.rel\.local|\*COM\*)\s' "$work/symbols" |
        grep -vE ' (__|\.)[^ ]*$' || fail "a global variable"
fi
