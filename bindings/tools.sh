# Shared by the bindings' scripts.

# The workspace's own build folder, unless another is set.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/target}

# need TOOL HOW: stops, saying how to get it, unless TOOL is on the PATH.
need() {
  command -v "$1" >/dev/null || { echo "$1 is missing: $2" >&2; exit 1; }
}

# example LANGUAGE [PAGE]: prints that language's example from the page, or from docs/embedding.md.
example() {
  awk -v fence="\`\`\`$1" '/^```$/ { inside = 0 } inside; $0 == fence { inside = 1 }' \
    "${2:-../../docs/embedding.md}"
}

# expect TEXT COMMAND...: stops unless the command succeeds and prints exactly TEXT.
expect() {
  local output
  output=$("${@:2}")
  [ "$output" = "$1" ] || { echo "${*:2} printed '$output', not '$1'" >&2; exit 1; }
}
