"""Turns the directories that attributes name into paths."""

def resolve_dir(label, directory):
    """Returns the path of a directory from the execution root.

    Args:
      label: the target whose attribute names the directory.
      directory: relative to the package, or to the repository if it starts with "/".

    Returns:
      A normalised path, which is "." for the main repository's root.
    """
    parts = []
    for part in ("" if directory.startswith("/") else label.package).split("/") + directory.split("/"):
        if part == "..":
            if not parts:
                fail("%s: the directory %r is outside the repository" % (label, directory))
            parts.pop()
        elif part not in ("", "."):
            parts.append(part)
    return "/".join(([label.workspace_root] if label.workspace_root else []) + parts) or "."

def directory_of(file):
    """Returns the directory of a file as resolve_dir would, also if it is generated."""
    return file.dirname.removeprefix(file.root.path).lstrip("/") or "."
