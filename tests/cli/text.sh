# What check says of a stage's words, and the fonts that it finds for them.
. "$(dirname "$0")/../support/shell.sh"

stage_with() {
    printf '%s\n' 'start 0 0' 'island -3 9 0' 'windmill 7 0' "$@" >s.level
}

words() {
    printf 'hop %.0s' $(seq "$1")
}

# No font has a character that Unicode has set aside, and none needs the symbols of buttons.
none=$(printf '\357\267\220')
stage_with "sign 1 0 ✕ ○ □ △ ← é $none $none" "author A$none" "name $none"
run 0 check --quick s.level
has err "s.level:4:22: warning: no font here has \"$none\" (U+FDD0), so it shows as a box; use another"
has err "s.level:5:9: warning: no font here"
has err "s.level:6:6: warning: no font here"
[ "$(grep -c warning err)" = 3 ] || fail "there should be one warning a line"
run 0 check --json s.level
has out "U+FDD0"
! grep -q 'as do others' out || fail "one character was taken for several"
stage_with "name $none a $(printf '\357\267\221')"
run 0 check --quick s.level
has err "(U+FDD0), so it shows as a box, as do others later in the line;"

stage_with "friend sheep 0 0 $(words 200)"
run 0 check --quick s.level
has err 's.level:4:18: warning: a friend shows 8 lines'

# A sign is warned of from the very word that the picture loses.
fitting=40
while stage_with "sign 0 0 $(words "$fitting")END" && run 0 check --quick s.level && [ ! -s err ]; do
    fitting=$((fitting + 1))
    [ "$fitting" -lt 200 ] || fail "a sign of any length passes"
done
has err 's.level:4:10: warning: a sign shows 8 lines, so this one is cut off before "END"; shorten it'
shows_its_last_word() {
    for last in END ENB; do
        stage_with "sign 0 0 $(words "$1")$last"
        run 0 shot s.level -o $last.png
    done
    ! cmp -s END.png ENB.png
}
shows_its_last_word $((fitting - 1)) || fail "a sign that passes is cut off"
! shows_its_last_word "$fitting" || fail "a sign that is warned of is shown whole"

# Only the first thousand are measured, so that a huge stage is still checked quickly.
for warnings in 1 0; do
    stage_with "$(seq -f 'sign %g 0 short' $((1000 - warnings)))" "sign 0 0 $(words 200)"
    run 0 check --quick s.level
    [ "$(grep -c 'a sign shows' err)" = $warnings ] || fail "the limit on signs is not as stated"
done

# With no font at all there is nothing to judge by.
mkdir empty
stage_with "sign 1 0 é $(words 200)"
ISLAND_HOP_FONTS=$PWD/empty run 0 check --quick s.level
is_empty err

stage_with "sign 1 0 風車 你好 한국어 กังหันลม" "sign 4 0 שלום مرحبا Việt"
run 0 check --quick s.level
[ ! -s err ] || [ -n "${CI:-}" ] || exit 77 # this system lacks the fonts
is_empty err
