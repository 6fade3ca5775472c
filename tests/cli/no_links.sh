# Where symbolic links are not allowed, the project still configures, and its data is copied.
. "$(dirname "$0")/../support/shell.sh"
[ "$(uname)" = Linux ] || exit 77

printf '#include <errno.h>\nint symlink(const char *to, const char *at) { errno = EPERM; return -1; }\n' |
    cc -x c -shared -fPIC -o refuse.so -
LD_PRELOAD=$work/refuse.so cmake -S "$root" -B build -DBUILD_TESTING=OFF >out 2>err || fail "it does not configure"
cmake --build build --target copy_assets copy_levels >out 2>err || fail "nothing copies the data"
for folder in assets levels; do
    [ ! -L build/$folder ] || fail "a link was made"
    diff -r "$root/$folder" build/$folder >out || fail "the copy differs"
done
