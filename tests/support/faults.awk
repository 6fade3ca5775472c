# Lists the one-line faults that tests/mutate plants: awk -v tick=FUNCTION -f faults.awk FILE...
# Each is a line of tab-separated fields: file, line, column, the text there, and what replaces it.
#
# Only functions that the tick can reach get faults. That is read from the source, never from what the
# tests run: a function reaches each one that it names, and through a member such as `type->rules` each
# one that is stored in a `rules`. It all leans on the layout that clang-format gives.

BEGIN {
    OFS = "\t"
    # Pairs of what is there and what replaces it. A comparison is both reversed and moved by one.
    n = split("< > > < <= >= >= <= == != != == " \
              "< <= <= < > >= >= > " \
              "&& || || && + - - + += -= -= +=", pairs, " ")
    for (i = 1; i < n; i += 2)
        operators[pairs[i]] = operators[pairs[i]] " " pairs[i + 1]
    n = split("min64 max64 max64 min64 true false false true", pairs, " ")
    for (i = 1; i < n; i += 2)
        opposites[pairs[i]] = pairs[i + 1]
    NAME = "[A-Za-z_][A-Za-z0-9_]*"
}

# Blanks out comments, strings and asserts, and keeps every column where it is.
function code_of(text,    code, piece) {
    for (code = ""; text != ""; text = substr(text, length(piece) + 1)) {
        if (closer == "" && match(text, /^(\/\*|assert\()/))
            closer = text ~ /^a/ ? ";" : "*/"
        if (closer != "") {
            piece = index(text, closer) ? substr(text, 1, index(text, closer) + length(closer) - 1) : text
            closer = index(text, closer) ? "" : closer
        } else if (match(text, /^("([^"\\]|\\.)*"|'([^'\\]|\\.)*'|\/\/.*)/)) {
            piece = substr(text, 1, RLENGTH)
        } else {
            piece = substr(text, 1, match(text, "^" NAME) ? RLENGTH : 1)
            code = code piece
            continue
        }
        code = code sprintf("%" length(piece) "s", "")
    }
    sub(/ +$/, "", code)
    return code
}

function fault(column, old, new) {
    faults[++count] = FILENAME OFS FNR OFS column OFS old OFS new
    owners[count] = current
}

# Besides the pairs above, a statement, a `!` or a minus sign is dropped.
function plant(code,    at, token, before, after, choices, i, n) {
    # `while (0)` drops a statement of any length, and cannot capture an `else`.
    if (starts_statement && code !~ /^ *(if|for|while|switch|else|do|case|default)([ :]|$)/ &&
        (code ~ /^ *(continue|break|return);/ || code ~ "^ *[(*]*" NAME "([-.[(+)]| [-+|&^*\\/]?=)"))
        fault(match(code, /[^ ]/), "", "while (0) ")
    for (at = 1; match(substr(code, at), NAME "|[-+<>=!&|]+"); at += length(token)) {
        at += RSTART - 1
        token = substr(code, at, RLENGTH)
        before = substr(code, at - 1, 1)
        after = substr(code, at + RLENGTH, 1)
        if (token in opposites) {
            fault(at, token, opposites[token])
        } else if (token in operators && before == " " && (after == " " || after == "")) {
            n = split(operators[token], choices, " ")
            for (i = 1; i <= n; i++)
                fault(at, token, choices[i])
        } else if (token == "!" || token == "-") {
            fault(at, token, "")
        }
    }
}

function note_names(from, code) {
    for (; match(code, "(\\.|->)?" NAME); code = substr(code, RSTART + RLENGTH))
        names[from] = names[from] " " substr(code, RSTART, RLENGTH)
    gsub(/->/, ".", names[from])
}

function store(member, name) {
    names[member] = names[member] " " name " " FILENAME ":" name
}

function reach(node,    list, i, n) {
    if (node in reached)
        return
    reached[node] = 1
    n = split(names[node], list, " ")
    for (i = 1; i <= n; i++)
        reach((files[node] ":" list[i]) in files ? files[node] ":" list[i] : list[i])
}

{ code = code_of($0) }

# A function's head. One that is private to its file goes by FILE:NAME.
!inside && code ~ /^[A-Za-z]/ && match(code, NAME "\\(") {
    current = substr(code, RSTART, RLENGTH - 1)
    if (code ~ /^static/ && FILENAME ~ /\.c$/)
        current = FILENAME ":" current
}

# A member that is set by a statement.
inside && match(code, "(\\.|->)" NAME " = " NAME ";") {
    split(substr(code, RSTART, RLENGTH - 1), sides, " = ")
    sub(/->/, ".", sides[1])
    store(sides[1], sides[2])
}

# In a table, each name belongs to the last `.member` before it.
!inside {
    for (rest = code; match(rest, "\\.?" NAME); rest = substr(rest, RSTART + RLENGTH)) {
        name = substr(rest, RSTART, RLENGTH)
        if (name ~ /^\./)
            member = name
        else if (member != "")
            store(member, name)
    }
    if (code ~ /;$/)
        member = ""
}

code == "}" { inside = 0 }

inside && code != "" {
    note_names(current, code)
    plant(code)
    depth += gsub(/\(/, "(", code) - gsub(/\)/, ")", code)
    starts_statement = !depth && code ~ /([;{}):]|else)$/
}

code == "{" && !inside {
    inside = starts_statement = 1
    files[current] = FILENAME
}

END {
    reach(tick)
    for (i = 1; i <= count; i++)
        if (owners[i] in reached)
            print faults[i]
}
