# Every released command and flag still works, with its exit status and all of its output's fields.
. "$(dirname "$0")/../support/shell.sh"

cp -r "$root"/tests/fixtures/format-1/{commands/.,own.tune,own.sound} .
ASAN_OPTIONS+=:detect_leaks=0 # SDL keeps memory when it finds no display

# Each member of the indented JSON on stdin, as its path and its type.
members() {
    awk '{
        sub(/^ +/, ""); sub(/,$/, "")
        if ($0 ~ /^[]}]$/) { depth--; next }
        name = depth ? "[]" : ""
        if (match($0, /^"[a-z_]+": /)) {
            name = "." substr($0, 2, RLENGTH - 4)
            $0 = substr($0, RLENGTH + 1)
        }
        type = /^\{/ ? "object" : /^\[/ ? "array" : /^"/ ? "string" : /^[tf]/ ? "boolean" : /^n/ ? "null" : "number"
        if (depth) print path[depth] name, type
        if ($0 ~ /^[[{]$/) { path[depth + 1] = path[depth] name; depth++ }
    }'
}

commands=0
while read -r kind rest <&3; do
    case $kind in
    "" | "#") ;;
    status)
        read -ra words <<<"$rest"
        run "${words[@]}" <passes.hop
        commands=$((commands + 1))
        ;;
    window)
        read -ra words <<<"$rest"
        run 2 "${words[@]}"
        has err "cannot open a window"
        ;;
    member)
        members <out >found
        has_line found "$rest"
        ;;
    prints) grep -qE -- "$rest" out || fail "${words[*]} does not print: $rest" ;;
    writes) [ -s "$rest" ] || fail "${words[*]} did not write $rest" ;;
    *) fail "unknown line: $kind $rest" ;;
    esac
done 3<"$root/tests/fixtures/format-1/commands.txt"
[ "$commands" -gt 40 ] || fail "only $commands commands were run"
