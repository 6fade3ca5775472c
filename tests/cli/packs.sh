# What check says of a folder that is to be sent, and what is said of one that cannot be opened.
. "$(dirname "$0")/../support/shell.sh"

# stage FILE [LINE...]
stage() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" 'start 0 0' 'island -3 9 0' 'fish 2 0.5' 'windmill 8 0' >"$1"
}

for folder in levels levels/examples levels/examples/moon-picnic/ levels/campaign/2-amber-skies; do
    run 0 check --quick "$root/$folder"
    is_empty err
done
cp -r "$root/levels/examples/moon-picnic" 'moved here'
run 0 check --quick --json 'moved here'
is_empty err
has_line out '"name": "Moon Picnic",'
has_line out '"stages": 3,'

mkdir -p p/art
echo 'set gravity 20' | tee out.feel >p/art/in.feel
echo 'like night' >out.theme
echo 'like ../../out.theme' >p/art/in.theme
printf 'voice a\nnotes c4\n' >p/art/in.tune
echo 'circle white 0 0 1' | tee out.prop >p/art/Lamp.prop
stage p/1-w/1-good.level 'feel ../art/./in.feel' 'music ..\art\in.tune' 'prop ../art/Lamp.prop 1 0' 'unlock 0'
run 0 check --quick p
is_empty err

stage p/1-w/2-out.level 'feel ../../out.feel' 'theme ../art/in.theme' "music $PWD/p/art/in.tune" \
    'prop ../../out.prop 1 0' 'prop ../../out.prop 2 0' 'prop ../art/lamp.prop 3 0' \
    'prop ../../p/art/Lamp.prop 4 0'
stage p/2-w/1-good.level
stage p/2-w/2-other.level 'id OUT' 'feel ../../out.feel # check: ignore'
stage p/2-w/3-encore.level 'unlock 2'
stage p/2-w/4-never.level 'unlock 4'
ln -s ../out.feel p/link.feel
run 0 check --quick p
has err 'p/1-w/2-out.level:1:6: warning: the feel ../../out.feel is outside the pack'
has err 'p/art/in.theme:1:6: warning: the theme ../../out.theme is outside the pack'
has err '2-out.level:3:7: warning: this tune goes by its whole path'
has err '2-out.level:4:1: warning: the prop ../../out.prop is outside'
lacks err '2-out.level:5:'
has err "2-out.level:6:1: warning: the prop's file is spelt art/Lamp.prop"
has err '2-out.level:7:1: warning: the prop ../../p/art/Lamp.prop is outside'
has err 'p/2-w/1-good.level: warning: 1-w/1-good.level has the id "good" too'
has err 'p/2-w/2-other.level:1:1: warning: 1-w/2-out.level has the id "OUT" too'
lacks err '2-other.level:2:'
lacks err '3-encore'
has err '4-never.level:1:1: warning: this stage never opens, since only 3 of'
has err 'p/link.feel: warning: this is a link'
run 0 check --quick p/1-w/1-good.level p/2-w/1-good.level
is_empty err

# A world is checked as part of its pack, and a folder of packs is not itself one.
printf 'name P\nathor Me\n' >p/pack.txt
run 1 check --quick p/2-w
has err 'pack.txt:2:1: error: unknown word "athor"; did you mean "author"?'
lacks err '1-good.level:1:'
stage loose.level 'feel p/art/in.feel' 'id good'
run 1 check --quick --json .
lacks err loose.level
has_line out '"folder": "./p",'
has out '"message": "this stage never opens'

stage q/1-a.level
stage q/2-b.level 'unlock 2' required
run 1 check --quick q
has err '2-b.level:1:1: error: this stage is required, and only 1 of'

touch q/pack.txt
run 1 check --quick q/pack.txt
has out 'q/1-a.level'
has err 'this stage is required'
lacks err pack.txt

printf 'theme ../out.theme\nstart 0 0\nisland -3 3 0\nwindmill 2 0\n' >q/pack-ending.hop
run 1 check --quick q
has err 'pack-ending.hop:1:7: warning: the theme ../out.theme is outside'

printf 'PK\3\4\0\0\1\0' >sent.zip
run 2 sent.zip
has err 'sent.zip: error: unzip it first'

mkdir empty
for command in play edit; do
    run 2 $command empty
    has err 'error: this folder has no .level files'
done
ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 run 2 p
has err 'cannot open a window'

# Names that Windows refuses are warned of, and those that are only like them are not.
mkdir names
printf 'name Names\nid names\n' >names/pack.txt
printf 'start 0 0\nisland -3 3 0\nwindmill 2 0\n' >names/1-one.level
refused=('why?.txt' 'a: b.txt' AUX.txt com1.tar.gz 'end.' 'end ')
for name in "${refused[@]}" auxiliary.txt comb.txt 'é 1.txt'; do
    touch "names/$name"
done
run 0 check names
for name in "${refused[@]}"; do
    has err "names/$name: warning: Windows cannot have"
done
[ "$(grep -c ': warning: ' err)" = ${#refused[@]} ] || fail "a good name was warned of"
