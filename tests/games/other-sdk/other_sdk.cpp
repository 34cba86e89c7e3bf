// A module of an SDK to come. Nothing but the version at the head of its table may be read.
extern "C" __attribute__((visibility("default"))) const unsigned* ennichi_module() {
    static const unsigned version = 999;
    return &version;
}
