#include "system/library.hpp"

#include "system/error.hpp"

#include <algorithm>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif
#ifdef __linux__
#include <link.h>
#endif

namespace ennichi {
namespace {

#ifdef __linux__
/// The library's writable memory, if that is all the state that it has; otherwise nothing.
std::span<const char> whole_state_of(void* handle) {
    struct Search {
        const link_map* library = nullptr;
        std::span<const ElfW(Phdr)> segments;
    } search;
    if (dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&search.library)) != 0) return {};

    // The C run-time always adds one initialiser of its own.
    for (const ElfW(Dyn)* entry = search.library->l_ld; entry->d_tag != DT_NULL; ++entry)
        if (entry->d_tag == DT_INIT_ARRAYSZ && entry->d_un.d_val > sizeof(void*)) return {};

    dl_iterate_phdr(
        [](dl_phdr_info* loaded, std::size_t, void* data) {
            auto& wanted = *static_cast<Search*>(data);
            if (loaded->dlpi_addr == wanted.library->l_addr) wanted.segments = {loaded->dlpi_phdr, loaded->dlpi_phnum};
            return 0;
        },
        &search);
    std::span<const char> state;
    for (const ElfW(Phdr) & segment : search.segments) {
        const bool writable = segment.p_type == PT_LOAD && (segment.p_flags & PF_W) != 0;
        if (segment.p_type == PT_TLS || (writable && !state.empty())) return {};
        if (!writable) continue;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
        state = {reinterpret_cast<const char*>(search.library->l_addr + segment.p_vaddr), segment.p_memsz};
    }
    return state.size() <= megabyte ? state : std::span<const char>();  // Comparing more would be no quicker.
}
#else
std::span<const char> whole_state_of(void* /*handle*/) { return {}; }
#endif

}  // namespace

#ifdef _WIN32

Library::Library(const fs::path& file) {
    // A virus scanner may hold a new file for seconds.
    for (int tries = 0; tries < 200; ++tries) {
        handle_ = LoadLibraryW(fs::absolute(file).c_str());
        if (handle_ != nullptr || GetLastError() != ERROR_SHARING_VIOLATION) break;
        Sleep(100);
    }
    if (handle_ == nullptr) throw Error("{}: cannot be loaded (error {})", utf8(file), GetLastError());
}

bool Library::is_loaded(const fs::path& file) { return GetModuleHandleW(fs::absolute(file).c_str()) != nullptr; }

Library::~Library() { FreeLibrary(static_cast<HMODULE>(handle_)); }

void* Library::function(const char* name) const {
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), name));
}

#else

Library::Library(const fs::path& file) : handle_(dlopen(fs::absolute(file).c_str(), RTLD_NOW | RTLD_LOCAL)) {
    if (handle_ == nullptr) throw Error("{}", dlerror());
}

bool Library::is_loaded(const fs::path& file) {
    void* handle = dlopen(fs::absolute(file).c_str(), RTLD_NOW | RTLD_NOLOAD);
    if (handle != nullptr) dlclose(handle);
    return handle != nullptr;
}

Library::~Library() { dlclose(handle_); }

void* Library::function(const char* name) const { return dlsym(handle_, name); }

#endif

void Library::remember() {
    globals_ = whole_state_of(handle_);
    remembered_.assign(globals_.begin(), globals_.end());
}

bool Library::is_as_remembered() const {
    return !globals_.empty() && std::string_view(globals_.data(), globals_.size()) == remembered_;
}

}  // namespace ennichi
