# Only the process that has the window can send it an input method's events.
. "$(dirname "$0")/../support/window.sh"

[ "$(uname)" = Linux ] || exit 77
"$tools/tool_typing" >out 2>err || fail "the editor's field went wrong"
