# A sound is measured, and written as a file that says what it holds.
. "$(dirname "$0")/../support/shell.sh"

printf 'tempo 60\nvoice\nvolume 0.5 sustain 1 release 0.09\nnotes a4\n' >a.sound
run 0 sound a.sound -o a.wav
has out "1.00 seconds, peak -6.0 dB, loudest -9.0 dB"
[ "$(head -c 4 a.wav)" = RIFF ] || fail "not a .wav file"
[ "$(od -An -tu4 -j40 -N4 a.wav)" -eq $(($(wc -c <a.wav) - 44)) ] || fail "its length is wrong"

echo "notes a4" >b.sound
run 2 sound b.sound
has err "b.sound:1:1: error:"
run 2 sound a.sound -o a.mp3
