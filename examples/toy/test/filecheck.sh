#!/bin/bash
# filecheck.bzl fills in the names in braces.
set -euo pipefail
src="{src}"
export PATH="{tool_dirs}:$PATH"

commands=$(sed -n 's|^ *// *RUN: *||p' "$src" | tr -d '\r')
[ -n "$commands" ] || { echo "$src has no RUN line" && exit 1; }
exec bash -euxo pipefail -c "${commands//%s/\"\$0\"}" "$src"
