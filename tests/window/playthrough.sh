# The whole Journey from a new save. Only the process that has the window can time keys to the tick.
. "$(dirname "$0")/../support/window.sh"

ISLAND_HOP_DATA=$root "$tools/tool_playthrough" --mute --size 960x540 || fail "the Journey went wrong"
[ "$(grep -c ' in levels/journey/' "$XDG_DATA_HOME"/island-hop/progress.txt)" = 30 ] ||
    fail "not every win was saved"
[ "$(grep -c '^best ' "$XDG_DATA_HOME"/island-hop/marathons/*.txt)" = 25 ] ||
    fail "the marathon was not saved"
