# Pictures need no display, have the size asked for, and are the same every time.
. "$(dirname "$0")/../support/shell.sh"

bmp_size() {
    od -An -j18 -N8 -td4 "$1" | xargs | tr ' ' x
}

run 0 shot "$classic" -o start.bmp --size 640x360
[ "$(bmp_size start.bmp)" = 640x360 ] || fail "the size is $(bmp_size start.bmp)"
run 0 shot "$classic" -o again.bmp --size 640x360
cmp start.bmp again.bmp || fail "one frame gave two pictures"

printf 'hold jump 15\n' >jump.hop
run 0 shot "$classic" jump.hop -o jump.bmp --size 640x360
! cmp -s start.bmp jump.bmp || fail "the script changed nothing"
printf 'look before\nhold jump 15\nlook 100%%s up\n' >looks.hop
run 0 shot "$classic" looks.hop -o sheet.bmp --size 640x360
! cmp -s sheet.bmp jump.bmp || fail "the look marks changed nothing"

# A sheet by the clock is the sheet that marks at those ticks would give.
printf 'press right\nwait 1\nlook\nwait 30\nlook\nwait 30\nlook\nwait 29\n' >marked.hop
printf 'press right\nlook unwanted\nwait 90\n' >walk.hop
run 0 shot "$classic" marked.hop -o marked.bmp --size 640x360
run 0 shot "$classic" walk.hop --every 0.5 -o timed.bmp --size 640x360
cmp -s marked.bmp timed.bmp || fail "--every chose other ticks"
run 2 shot "$classic" walk.hop --every 0.02 -o timed.bmp
has err "that is 90 pictures, and a sheet holds 64; try --every 1"
run 2 shot "$classic" --every 1 -o timed.bmp
has err "along a script"

run 2 shot "$classic"
run 2 shot "$classic" -o picture.jpg
has err ".png or .bmp"

run 0 shot "$classic" --map --bare -o bare.bmp
run 0 shot "$classic" --map -o labelled.bmp
! cmp -s bare.bmp labelled.bmp || fail "--bare changed nothing"
run 2 shot "$classic" --bare -o bare.bmp
