#!/bin/bash
# bazel.sh PROGRAM RC_DIR OFFLINE_DIR ARGS... runs Bazel with the settings for the workspace around
# the current directory. OFFLINE_DIR is empty for a Bazel that downloads what it needs. With
# WITHOUT_GO set, there is no rules_go or Gazelle to be had offline, as suits a release.
set -euo pipefail
program=$1 rc=$2 offline=$3
shift 3

dir=$PWD mode=bzlmod
until [ "$dir" = / ] || [ -e "$dir/MODULE.bazel" ]; do
  if [ -e "$dir/WORKSPACE" ] || [ -e "$dir/WORKSPACE.bazel" ]; then mode=workspace && break; fi
  dir=$(dirname "$dir")
done
[[ " $* " != *" --noenable_bzlmod "* ]] || mode=workspace

files=("$rc/common.rc" "$rc/$mode.rc")
# An override on the command line would win over the workspace's own.
[ $mode = workspace ] || grep -Eqs 'module_name *= *"rules_ods"' "$dir/MODULE.bazel" || files+=("$rc/checkout.rc")
[ -z "$offline" ] || files+=("$offline/$mode.rc")
[ -z "$offline" ] || [ -n "${WITHOUT_GO:-}" ] || files+=("$offline/$mode-go.rc")
exec "$program" "${files[@]/#/--bazelrc=}" "$@"
