# Mistakes are reported with their place, the line, a caret and the fix.
. "$(dirname "$0")/../support/shell.sh"

printf 'start 0 0\nisland -3 3 0\n\tilsand 5 8 1\nwindmill 2 0 %%s%%n\n' >bad.level
run 1 check --quick bad.level
diff err - <<'END' || fail "the messages differ"
bad.level:3:2: error: unknown word "ilsand"; did you mean "island"?
     ilsand 5 8 1
     ^
bad.level:4:14: error: unexpected "%s%n"; write "windmill X Y", and put # before a comment
    windmill 2 0 %s%n
                 ^
END

mkdir -p folder/inner empty
cp "$classic" folder/inner/GOOD.LEVEL
run 0 check --quick folder
has out "folder/inner/GOOD.LEVEL"
run 1 check --quick folder bad.level
run 2 check --quick missing.level folder
has out "GOOD.LEVEL"
run 2 check --quick empty
has err "no .level files"

head -c 16777217 /dev/zero | tr '\0' '#' >huge.level
run 2 check --quick huge.level
has err "16 MiB"
