# Help, versions, and the statuses and messages for bad usage.
. "$(dirname "$0")/../support/shell.sh"

run 0 --version
version=$(sed -n 's/^project(IslandHop VERSION \([0-9.]*\) .*/\1/p' "$root/CMakeLists.txt")
has_line out "island-hop $version"
has "$root/src/package/island-hop.6" "\"Island Hop $version\""
has "$root"/src/package/*.metainfo.xml "<release version=\"$version\""
run 0 --help
for command in $(sed -n '/^Other commands/,/^$/s/^  \([a-z]*\) .*/\1/p' out); do
    run 0 "$command" --help
    has out "Usage: island-hop $command"
    has out "Example:"
    is_empty err
done
[ -n "${command:-}" ] || fail "the help lists no commands"

run 2 chekc "$classic"
has err 'did you mean "check"?'
run 2 sim "$classic" - --trcae
has err 'did you mean "--trace"?'
run 2 sim
has err "too few arguments"
run 2 "$classic" --size 12x
has err "WIDTHxHEIGHT"
run 2 "$classic" --record
has err "needs a value"
run 2 "$classic" --record "$classic"
has err "also the input"
run 2 "$classic" --record nowhere/run.hop
has err "folder does not exist"
run 2 missing.level
has err "missing.level: error: cannot be read"
is_empty out

ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 run 2 "$classic"
has err "cannot open a window"
ISLAND_HOP_DATA=$work run 2 sim "$classic" - </dev/null
has err "modern.feel cannot be read"
