# Holds a public interface to its listing in tests/compat/api. Source it from the repository's root.

listings=$PWD/tests/compat/api

# Usage: compare_listing FOUND [add]    The listing has FOUND's file name. `add` appends what is new.
compare_listing() (
  export LC_ALL=C
  local found=$1 name listing
  name=$(basename "$found")
  listing=$listings/$name
  [ "${2:-}" != add ] || { touch "$listing" && sort -u -o "$listing" "$listing" "$found"; } || return 1
  # Callers test the status, which turns `set -e` off, so a failure of `comm` is passed on by hand.
  local gone new
  gone=$(comm -23 "$listing" "$found") && new=$(comm -13 "$listing" "$found") || return 1
  if [ -n "$gone" ]; then
    printf '%s\n' "$gone" "^ Released, and now gone or changed ($name). That breaks users' programs." >&2
    return 1
  elif [ -n "$new" ]; then
    printf '%s\n' "$new" "^ New, and so for good. If that is meant, run: bash $0 add" >&2
    return 1
  fi
  echo "$name: $(wc -l <"$listing") items, all there"
)
