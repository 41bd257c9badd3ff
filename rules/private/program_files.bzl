"""A release's programs. ./dev release fills this in; from source there are none."""

# Each repository's name, with the URL and the SHA-256 of its one file.
PROGRAM_FILES = {}
