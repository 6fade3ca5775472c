# The examples in the manuals work, their links lead somewhere, and every feel key is described.
. "$(dirname "$0")/../support/shell.sh"

mkdir tests
ln -s "$root/levels" levels
for manual in README.md levels/{README,reference,editor,solver,packs,stories}.md tests/README.md assets/README.md assets/{themes,props}/README.md src/README.md; do
    awk -v name="tests/${manual//\//-}" '
        /^```(level|hop)$/ { file = name "-" NR "." substr($0, 4); next }
        /^```/ { file = "" }
        file { print > file }' "$root/$manual"
    for link in $(grep -oE '\]\([^)#]+' "$root/$manual" | cut -c3-); do
        [ -e "$root/$(dirname "$manual")/$link" ] || fail "$manual links to $link"
    done
    for link in $(grep -oE '\]\([^)]*#[^)]+' "$root/$manual" | cut -c3-); do
        page=${link%#*}
        sed -n 's/^##* //p' "$root/$(dirname "$manual")/${page:-$(basename "$manual")}" |
            tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9\n-' >headings
        grep -qx -- "${link#*#}" headings || fail "$manual links to $link"
    done
done

cp "$root/assets/template.level" tests/
sed -E 's/^# ((flag|fish|spring|thorns|rock|island) )/\1/' tests/template.level >tests/template-in-full.level
for stage in tests/*.level; do
    run 0 check "$stage"
    is_empty err
done
for script in tests/*.hop; do
    run 0 sim "$script"
done

for key in $(awk '$1 == "set" { print $2 }' "$root/assets/feels/modern.feel"); do
    has "$root/assets/README.md" "\`$key\`"
done
[ -n "${key:-}" ] || fail "no feel key was looked for"

for type in $(sed -n 's/^ *ROW([A-Z_]*, \([a-z_]*\)).*/\1/p' "$root/src/level/piece_list.h"); do
    grep -qE "(^ *|\`)${type}[ \`]" "$root/levels/reference.md" || fail "levels/reference.md does not give the line for $type"
done
[ -n "${type:-}" ] || fail "no piece was looked for"
