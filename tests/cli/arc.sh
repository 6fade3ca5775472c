# The jump calculator's figures and exports.
. "$(dirname "$0")/../support/shell.sh"

run 0 arc --height 3 --apex 0.4 --fall 2 --min-height 0.75 --json
for figure in '"gravity": 37.5' '"jump_speed": 15' '"fall_gravity": 75' '"cut_speed": 7.5' \
    '"double_jump_height": 6' '"height": 2.875'; do
    has out "$figure,"
done
run 0 arc --height 3 --apex 0.4
has out "peak 2.875 tiles at tick 23,"

# An exported feel reaches the height in the real game.
printf 'feel made.feel\nstart 0 0\nisland -9 9 0\nwindmill 9 0\n' >made.level
for jump in "0.3 0.05" "2.017 0.367" "3 0.4" "9.375 0.41" "40 1.7" "100 9.99"; do
    read -r height apex <<<"$jump"
    run 0 arc --height "$height" --apex "$apex" --export feel
    [ "$(head -n 1 out)" = "# island-hop arc --height $height --apex $apex --export feel" ] ||
        fail "the export does not begin with its command"
    cp out made.feel
    printf 'press jump\nuntil grounded max 2000\nexpect peak %s within 0.01\n' "$height" |
        run 0 sim made.level -
done

run 0 arc --height 96 --apex 0.4 --unit px --export godot
has_line out "const GRAVITY := 1200.0"
has_line out "const JUMP_VELOCITY := -480.0"
run 0 arc --height 96 --apex 0.4 --unit px --export unity
has out "Gravity = 37.5f;"
has out "JumpSpeed = 15.0f;"
# Unity throws at any use of the kind of input that is off. Its #if is near enough to C's.
cc -E -P -x c -DENABLE_INPUT_SYSTEM out >new.cs
has new.cs "Keyboard.current.spaceKey.isPressed"
lacks new.cs "Input.Get"
cc -E -P -x c -DENABLE_LEGACY_INPUT_MANAGER out >old.cs
has old.cs 'Input.GetButton("Jump")'
lacks old.cs "InputSystem"
lacks old.cs ".current"
run 0 arc --height 3 --apex 0.4 --unit m --air-jumps 2 --export unreal
has out "GravityScale = 3.827f;"
has out "JumpZVelocity = 1500.0f;"
has out "JumpMaxCount = 3;"

run 2 arc --height 3
run 2 arc --height 3 --apex 0
run 2 arc --height 3 --apex 0.4 --min-height 4
run 2 arc --height 300 --apex 0.4 --export feel
has err "--unit px"
