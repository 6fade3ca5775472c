# shellcheck shell=bash
# replay_hash COMMAND...: the hash of all stored replays, by that build of tool_replay_hash.
replay_hash() {
    "$@" "$root/assets" "$root"/tests/replays/*.hop "$root"/tests/{campaign,journey}/*/*.hop \
        "$root"/tests/fixtures/*/ghosts/*.hop "$root"/tests/examples/*.hop
}
