// A source for a target whose compile command is needed, and which is never
// built.
