# No output replaces a file of another kind, or one that its stage uses.
. "$(dirname "$0")/../support/shell.sh"
ASAN_OPTIONS+=:detect_leaks=0 # SDL keeps memory when it finds no display

printf 'feel used.hop\nstart 0 0\nisland -3 9 0\nwindmill 8 0\n' >a.level
: >used.hop # an empty feel, with the name of a script
cp "$classic" other.level
cp "$classic" stage.hop
printf 'level 1\nstart 0 0\n' >slip.level
printf 'set gravity 20\n' >my.feel
printf 'wait for the post\nbuy fish\n' >notes
printf '\0\0\1\2' >binary
cp "$root"/tests/fixtures/format-1/{own.*,progress.txt} .

# refused FILE ARGUMENT...
refused() {
    cp "$1" before
    run 2 "${@:2}"
    has err "cannot be written"
    has err "choose another name"
    cmp -s "$1" before || fail "$1 was changed"
}

for file in a.level used.hop other.level stage.hop slip.level my.feel notes binary own.theme \
    own.tune own.sound progress.txt; do
    refused $file solve a.level -o $file
    refused $file a.level --record $file
    [ $file = used.hop ] || refused $file --record $file
    for link in link.hop link.bmp link.wav; do
        ln -sf $file $link
    done
    refused $file solve a.level -o link.hop
    refused $file shot a.level -o link.bmp
    [ $file = used.hop ] || refused $file sound own.sound -o link.wav
done

# An earlier output is replaced whatever its name, and so is an empty file.
: >empty
for file in win.hop win.txt win empty; do
    run 0 solve other.level -o $file
    run 0 solve a.level -o $file
    has_line $file "level a.level"
done
echo "hodl jump 3" >typo.hop
run 0 solve a.level -o typo.hop
for _ in new again; do
    run 0 shot a.level -o a.bmp --size 64x64
    run 0 sound own.sound -o a.wav
done
