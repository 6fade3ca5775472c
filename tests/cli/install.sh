# An installed copy finds its data wherever it is moved.
. "$(dirname "$0")/../support/shell.sh"

cmake --install "$(dirname "$hop")" --prefix "$work/first" >/dev/null
mv first "moved é"
ln -s "$work/moved é/bin/island-hop" link
hop=$work/link
data="moved é/share/island-hop"
run 0 shot "$data/levels/classic.level" -o picture.bmp --size 320x180

# It is the installed feel that is read, and not the source's.
sed 's/^set jump-speed 11/set jump-speed 5.5/' "$root/assets/feels/classic.feel" >"$data/assets/feels/classic.feel"
printf 'hold jump 1\nexpect vy 5\n' | run 0 sim "$data/levels/classic.level" -
