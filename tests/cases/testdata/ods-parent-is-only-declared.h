// The op is registered in another file.
void inn::Inn::initialize() {}
