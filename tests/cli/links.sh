# An output that is a link stays one, and the file that it leads to is written.
. "$(dirname "$0")/../support/shell.sh"

mkdir links real
ln -s ../real/win.hop links/second.hop
ln -s second.hop links/first.hop
for _ in dangling whole; do
    run 0 solve "$classic" -o links/first.hop
    [ -L links/first.hop ] && [ -L links/second.hop ] || fail "a link was replaced"
    run 0 sim real/win.hop
done

ln -s nowhere/win.hop lost.hop
run 2 solve "$classic" -o lost.hop
has err "its folder does not exist"
ln -s loop.hop loop.hop
run 2 solve "$classic" -o loop.hop
has err "leads back to itself"
[ -L lost.hop ] && [ -L loop.hop ] || fail "a link was replaced"
