#!/usr/bin/env bash
# Windows Python under Wine, with the numpy whose default integer has 32 bits.
#   windows.sh create FOLDER CONDA PYTHON   sets it up in FOLDER, with a conda program and a Python that has pip
#   windows.sh run FOLDER ARGUMENTS...      runs it
set -euo pipefail
action=$1 folder=$2
shift 2

export WINEPREFIX=$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=;ucrtbase=n,b"

if [ "$action" = create ]; then
    if ! command -v wine >/dev/null; then
        if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
            echo "Install Wine first. On Debian or Ubuntu: sudo apt install wine wine64" >&2
            exit 1
        fi
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends wine wine64
    fi
    rm -rf "$folder"
    CONDA_OVERRIDE_WIN=10 "$1" create --quiet --yes --platform win-64 -p "$folder/python" \
        --override-channels -c conda-forge python=3.12
    "$2" -m pip install --quiet --no-compile --no-warn-conflicts --target "$folder/python/Lib/site-packages" --only-binary=:all: \
        --platform win_amd64 --python-version 3.12 -r "$(dirname "$0")/../test/platforms/windows.txt"
    rm -f "$folder/python/DLLs/_wmi.pyd" # Wine 8 cannot serve it
    wine winecfg -v win10 </dev/null 2>&1 | cat
else
    # Python fails under Wine unless its output is a pipe.
    WINEPATH="Z:$folder/python;Z:$folder/python/Library/bin" wine "$folder/python/python.exe" "$@" </dev/null 2>&1 | cat
fi
