// A module of an SDK to come. Nothing but the version at the head of its table may be read.
namespace ennichi::abi {
struct Module {
    unsigned sdk_version;
};
}  // namespace ennichi::abi

extern "C" __attribute__((visibility("default"))) const ennichi::abi::Module* ennichi_module() {
    static const ennichi::abi::Module table{999};
    return &table;
}
