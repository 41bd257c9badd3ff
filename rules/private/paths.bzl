"""Turns the directories that attributes name into paths."""

def _parts(package, directory):
    parts = []
    for part in ("" if directory.startswith("/") else package).split("/") + directory.split("/"):
        if part == "..":
            if not parts:
                return None
            parts.pop()
        elif part not in ("", "."):
            parts.append(part)
    return parts

def resolve_dir(label, directory):
    """Returns the path of a directory from the execution root.

    Args:
      label: the target whose attribute names the directory.
      directory: relative to the package, or to the repository if it starts with "/".

    Returns:
      A normalised path, which is "." for the main repository's root.
    """
    parts = _parts(label.package, directory)
    if parts == None:
        fail("%s: the directory %r is outside the repository" % (label, directory))
    return "/".join(([label.workspace_root] if label.workspace_root else []) + parts) or "."

def inside_repository(package, directories):
    """Returns the directories that resolve_dir takes. LLVM's rules also let through those that lead nowhere."""
    return [directory for directory in directories if _parts(package, directory) != None]

def directory_of(file):
    """Returns the directory of a file as resolve_dir would, also if it is generated."""
    return file.dirname.removeprefix(file.root.path).lstrip("/") or "."
