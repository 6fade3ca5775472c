# Whatever a stage's file is called, its solution loads, and no escape code reaches the terminal.
. "$(dirname "$0")/../support/shell.sh"
export LC_ALL=C

has_no_codes() {
    ! grep -E $'[\001-\011\013-\037\177]|\xc2[\x80-\x9f]' out err || fail "a control code was printed"
}

# wins SCRIPT
wins() {
    run 0 sim "$1"
    has_line out "won         1"
}

printf 'set walk-speed 3\n' >own.feel
printf 'feel own.feel\nstart 0 0\nisland -3 9 0\nwindmill 8 0\nsign 1 0 \033[2J\n' >stage
for name in "x # y" " lead" ":colon" "a:b" "= x" "# all" "(1)" 'back\slash' '"quoted"' $'caf\xe9' \
    $'red\033[31m' $'bell\a\177\xc2\x9b' $'two\nlines' $'tab\there' "%s%n" "猫"; do
    cp stage "$name.level"
    run 0 solve "$name.level" -o "$name.hop"
    wins "$name.hop"
    run 0 solve "$name.level"
    has_no_codes
    mv out printed.hop
    wins printed.hop

    echo "voice" >"$name.sound"
    echo "notes a4" >>"$name.sound"
    for command in "0 check --quick NAME.level" "0 check NAME.level" "0 check --json NAME.level" \
        "0 sound NAME.sound" "2 check NAME.lost" "2 solve stage -o NAME.level" "2 NAME.hop" \
        "2 shot stage -o NAME.gif" "2 check stage --budget NAME"; do
        read -ra words <<<"$command"
        run "${words[@]/NAME/"$name"}"
        has_no_codes
    done
done

# A path is kept where a line can spell it, and otherwise the script holds the stage.
has_line " lead.hop" 'level " lead.level"'
has_line "x # y.hop" "island -3 9 0"
run 0 solve - -o piped.hop <stage
wins piped.hop
run 0 solve <(cat "$classic") -o piped.hop
wins piped.hop
