#!/usr/bin/env bash
# Installs a peer of the Minesweeper benchmark if it is missing, and prints the program to run.
# shellcheck source=scripts/lib/tools.sh
source "$(dirname "$0")/tools.sh"

case $1 in
sgt-mines)
  PATH=$PATH:/usr/games
  need_system sgt-mines sgt-puzzles
  command -v sgt-mines
  ;;
ms_toollib)
  python=$TOOLS/ms-toollib/bin/python
  if ! "$python" -c "import ms_toollib" 2>/dev/null; then
    has python3 || fail "ms_toollib needs python3."
    step "Installing ms_toollib in $TOOLS/ms-toollib"
    python3 -m venv "$TOOLS/ms-toollib" >&2
    "$python" -m pip install --quiet ms_toollib==1.5.20 >&2
  fi
  echo "$python"
  ;;
esac
