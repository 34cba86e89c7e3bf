#include "runner/child/modules.hpp"

#include "catalogue/game.hpp"
#include "runner/child/guard.hpp"

namespace ennichi {

using Entry = const abi::Module* (*)();

const abi::Module& Modules::fresh(const ModuleRef& wanted) {
    guard::calling(Call::load);
    for (const std::string& folder : wanted.folders) {
        const auto kept = loaded_.find(folder);
        if (kept == loaded_.end() || kept->second.source != wanted.source) continue;
        in_use_ = folder;
        return *kept->second.table;
    }
    for (const std::string& folder : wanted.folders) {
        const auto holds_it = [&] { return source_in(path_of(folder)) == wanted.source; };
        if (!holds_it()) continue;
        loaded_.erase(folder);
        try {
            Loaded loaded = load(path_of(folder), wanted.source);
            if (!holds_it()) continue;  // An import has replaced it just now.
            in_use_ = folder;
            return *(loaded_[folder] = std::move(loaded)).table;
        } catch (const Error& error) {
            if (holds_it()) guard::fail(Failure::Kind::unloadable, error.what());
        }
    }
    guard::fail(Failure::Kind::unavailable, "it has been rebuilt or removed since it was found");
}

Modules::Loaded Modules::load(const fs::path& folder, const std::string& source) {
    const fs::path file = folder / module_file_name;
    if (std::error_code unreadable; !fs::exists(file, unreadable))
        throw Error("{}: is missing; build the game again", utf8(file));
    // The host tries a job again in a new runner, when one that has done others fails.
    if (Library::is_loaded(file)) guard::fail(Failure::Kind::unavailable, "its module could not be unloaded");

    auto library = std::make_unique<Library>(file);
    const auto entry = reinterpret_cast<Entry>(library->function(abi::entry_name));
    if (entry == nullptr) throw Error("{}: has no game in it; end the source with ENNICHI_GAME(...)", utf8(file));
    const abi::Module* table = entry();
    if (table->sdk_version != abi::version)
        throw Error("{}: was built with SDK version {}, and this is version {}; build the game again", utf8(file),
                    table->sdk_version, abi::version);
    // Its table is made at the first call, which must not look like a change to its globals.
    if (const auto second = reinterpret_cast<Entry>(library->function(abi::party_entry_name))) second();
    library->remember();
    return {source, std::move(library), table};
}

const abi::Module& Modules::for_party() const {
    const Loaded& loaded = loaded_.at(in_use_);
    const auto entry = reinterpret_cast<Entry>(loaded.library->function(abi::party_entry_name));
    return entry != nullptr ? *entry() : *loaded.table;
}

void Modules::release() {
    guard::calling(Call::destructor);
    if (!loaded_.at(in_use_).library->is_as_remembered()) loaded_.erase(in_use_);
}

}  // namespace ennichi
