# Copies of the game that save at the same moment lose none of each other's wins.
. "$(dirname "$0")/../support/shell.sh"
export XDG_DATA_HOME="$work/données 猫"

copies=()
for name in a b c; do
    "$tools/tool_win" $name 40 &
    copies+=($!)
done
for copy in "${copies[@]}"; do
    wait "$copy" || fail "a copy could not save"
done
wins=$(grep -c '^won ' "$XDG_DATA_HOME/island-hop/progress.txt")
[ "$wins" = 120 ] || fail "only $wins of 120 wins were kept"
