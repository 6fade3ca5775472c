# A virtual gamepad lives in the process that made it, so this test is a program of its own.
. "$(dirname "$0")/../support/window.sh"

[ "$(uname)" = Linux ] || exit 77
"$tools/tool_gamepad" >out 2>err || fail "the gamepad did not play the game"
