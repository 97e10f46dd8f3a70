# Moves to a throwaway workspace that has the scripts and no problems.

project=$(cd "$(dirname "$0")/.." && pwd)
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
mkdir -p "$copy/src/bin"
cp -R "$project/scripts" "$copy/"
cp -R "$project/src/judge" "$project/src/finder" "$project/src/library" "$project/src/tools" "$copy/src/"
cd "$copy" || exit
