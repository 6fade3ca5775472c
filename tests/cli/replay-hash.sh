# Every tick of every stored replay is as it was when the hash was pinned.
. "$(dirname "$0")/../support/shell.sh"
. "$root/tests/support/replays.sh"

replay_hash "$tools/tool_replay_hash" >out
cmp -s out "$root/tests/replays/hash" ||
    fail "the physics or a replay has changed; if that was meant, run tests/refresh"
