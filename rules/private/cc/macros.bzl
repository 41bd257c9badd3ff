"""The macros of cc.bzl.

Each declares the target as rules_cc would, under the name NAME.plain, and never builds it. That
target gives the exact compile commands, and all that dependents need but the objects.
"""

load("@rules_cc//cc:cc_binary.bzl", plain_binary = "cc_binary")
load("@rules_cc//cc:cc_library.bzl", plain_library = "cc_library")
load("@rules_cc//cc:cc_test.bzl", plain_test = "cc_test")
load(":library.bzl", "SHOWN_ATTRS", library = "cc_library")
load(":named_header.bzl", "named_header")
load(":objects.bzl", "program_srcs")
load(":offers.bzl", "PLAIN_TAG")

_COMMON_ATTRS = ["applicable_licenses", "compatible_with", "exec_compatible_with", "features", "package_metadata", "restricted_to", "target_compatible_with", "testonly"]
_PUBLIC_ATTRS = ["aspect_hints", "deprecation", "licenses", "tags", "visibility"]
_RUN_ATTRS = ["args", "env", "env_inherit", "flaky", "local", "shard_count", "size", "timeout"]

def _only(attrs, names):
    return {name: attrs[name] for name in names if attrs.get(name) != None}

def _hidden(attrs, *more_tags):
    return {"tags": {tag: None for tag in list(attrs.get("tags") or []) + ["manual"] + list(more_tags)}.keys(), "visibility": ["//visibility:private"]}

def _common(attrs):
    common = _only(attrs, _COMMON_ATTRS)

    # A key such as test.cpu names a group of actions that our rules lack.
    if type(attrs.get("exec_properties")) == "dict":
        common["exec_properties"] = {key: value for key, value in attrs["exec_properties"].items() if "." not in key}
    return common

def _declare_plain(rule, name, attrs):
    kept = {key: value for key, value in attrs.items() if key not in _RUN_ATTRS + ["deprecation"]}
    rule(name = name + ".plain", **(kept | _hidden(attrs, PLAIN_TAG)))
    return ":%s.plain" % name

def cc_library(name, **attrs):
    """A cc_library that compiles with precompiled headers.

    Args:
      name: The target's name.
      **attrs: The attributes of rules_cc's.
    """

    # A linker input with a linkstamp cannot be copied.
    if not attrs.get("srcs") or attrs.get("linkstamp"):
        plain_library(name = name, **attrs)
        return
    plain = _declare_plain(plain_library, name, attrs)
    library(name = name, plain = plain, **(_common(attrs) | _only(attrs, _PUBLIC_ATTRS + SHOWN_ATTRS.keys())))

def _program(rule, name, attrs, for_plain):
    if attrs.get("srcs"):
        plain = _declare_plain(plain_binary, name, attrs | for_plain)
        program_srcs(name = name + ".srcs", plain = plain, **(_common(attrs | for_plain) | _hidden(attrs)))
        attrs = attrs | {"srcs": [":%s.srcs" % name]}
    rule(name = name, **attrs)

def cc_binary(name, **attrs):
    """A cc_binary that compiles with precompiled headers.

    Args:
      name: The target's name.
      **attrs: The attributes of rules_cc's.
    """
    _program(plain_binary, name, attrs, {})

def cc_test(name, **attrs):
    """A cc_test that compiles with precompiled headers.

    Args:
      name: The target's name.
      **attrs: The attributes of rules_cc's.
    """

    # The plain target is no test, so that no query lists it as one.
    _program(plain_test, name, attrs, {"linkstatic": False, "testonly": True} | _only(attrs, ["linkstatic", "testonly"]) | {"exec_properties": _common(attrs).get("exec_properties")})

def precompiled_header(name, headers, **attrs):
    """A precompiled header for the sources, in every dependent, that include all of its headers.

    Args:
      name: The target's name.
      headers: The headers, as they are named in an `#include`.
      **attrs: Attributes of a cc_library: `deps` for the headers, and any `copts` of the dependents.
    """
    plain = _declare_plain(plain_library, name, attrs | {"srcs": [Label(":empty.cpp")]})
    named_header(name = name, plain = plain, headers = headers, **(_common(attrs) | _only(attrs, _PUBLIC_ATTRS)))
