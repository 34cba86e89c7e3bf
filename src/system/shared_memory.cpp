#include "system/shared_memory.hpp"

#include "system/error.hpp"

#include <system_error>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace ennichi {
namespace {

[[noreturn]] void cannot_share(const std::string& name, int reason) {
    throw Error("the shared memory {} cannot be opened: {}", name, std::system_category().message(reason));
}

}  // namespace

#ifdef _WIN32
std::shared_ptr<void> share_memory(const std::string& name, std::size_t size, bool make) {
    HANDLE mapping = make ? CreateFileMappingA(INVALID_HANDLE_VALUE, nullptr, PAGE_READWRITE, 0,
                                               static_cast<DWORD>(size), name.c_str())
                          : OpenFileMappingA(FILE_MAP_ALL_ACCESS, FALSE, name.c_str());
    void* memory = mapping != nullptr ? MapViewOfFile(mapping, FILE_MAP_ALL_ACCESS, 0, 0, size) : nullptr;
    if (memory == nullptr) cannot_share(name, static_cast<int>(GetLastError()));
    return {memory, [mapping](void* mapped) {
                UnmapViewOfFile(mapped);
                CloseHandle(mapping);
            }};
}
#else
std::shared_ptr<void> share_memory(const std::string& name, std::size_t size, bool make) {
    const std::string path = "/" + name;
    const int file = shm_open(path.c_str(), make ? O_RDWR | O_CREAT | O_EXCL : O_RDWR, 0600);
    if (file < 0 || (make && ftruncate(file, static_cast<off_t>(size)) != 0)) cannot_share(name, errno);
    void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (memory == MAP_FAILED) cannot_share(name, errno);
    close(file);
    return {memory, [path, size, make](void* mapped) {
                munmap(mapped, size);
                if (make) shm_unlink(path.c_str());
            }};
}
#endif

}  // namespace ennichi
