// The body of a DLL that matters only for its export table, which a .def file supplies.

int placeholder(void) {
    return 0;
}
