#include "system/call_stack.hpp"

#include "system/library.hpp"

#include <array>
#include <utility>

#ifdef _WIN32
#include <windows.h>

#include <psapi.h>
#else
#include <dlfcn.h>
#include <unwind.h>
#endif

namespace ennichi {
namespace {

constexpr int most_frames_searched = 200;

std::array<std::uint32_t, deepest_stack> noted_offsets;
std::size_t offsets_noted = 0;

void note_offset(std::uintptr_t offset) {
    if (offsets_noted < noted_offsets.size()) noted_offsets[offsets_noted++] = static_cast<std::uint32_t>(offset);
}

}  // namespace

std::span<const std::uint32_t> noted_stack() { return {noted_offsets.data(), offsets_noted}; }

#ifdef _WIN32

namespace {

/// It takes no lock of the loader's, which a module that hangs as it loads would be holding.
void note_if_in_module(std::uintptr_t address, std::uintptr_t base) {
    std::array<char, 1024> file{};
    K32GetMappedFileNameA(GetCurrentProcess(), reinterpret_cast<void*>(base), file.data(), file.size() - 1);
    if (!std::string_view(file.data()).ends_with(module_file_name)) return;
    const auto* headers =
        reinterpret_cast<IMAGE_NT_HEADERS*>(base + reinterpret_cast<IMAGE_DOS_HEADER*>(base)->e_lfanew);
    note_offset(address - base - headers->OptionalHeader.BaseOfCode);
}

}  // namespace

void note_stack(const void* registers) {
    CONTEXT frame;
    RtlCaptureContext(&frame);
    if (registers != nullptr) frame = *static_cast<const CONTEXT*>(registers);
    offsets_noted = 0;
    for (int depth = 0; depth < most_frames_searched && frame.Rip != 0; ++depth) {
        DWORD64 base = 0, unused_frame = 0;
        void* unused_data = nullptr;
        RUNTIME_FUNCTION* function = RtlLookupFunctionEntry(frame.Rip, &base, nullptr);
        if (function == nullptr) {  // One that calls no other has only its return address on the stack.
            frame.Rip = *reinterpret_cast<DWORD64*>(frame.Rsp);
            frame.Rsp += sizeof frame.Rip;
            continue;
        }
        note_if_in_module(depth == 0 ? frame.Rip : frame.Rip - 1, base);  // A return address lies just past its call.
        RtlVirtualUnwind(UNW_FLAG_NHANDLER, base, frame.Rip, function, &frame, &unused_data, &unused_frame, nullptr);
    }
}

void note_stack_at_throws() {
    AddVectoredExceptionHandler(FALSE, [](EXCEPTION_POINTERS* raised) -> LONG {
        constexpr DWORD thrown_by_gcc = 0x20474343;
        // Each destructor on the way raises it again, from where that has run.
        static const void* last_thrown = nullptr;
        const EXCEPTION_RECORD& record = *raised->ExceptionRecord;
        const auto* thrown = reinterpret_cast<const void*>(record.ExceptionInformation[0]);
        if (record.ExceptionCode == thrown_by_gcc && std::exchange(last_thrown, thrown) != thrown)
            note_stack(raised->ContextRecord);
        return EXCEPTION_CONTINUE_SEARCH;
    });
}

#else

void note_stack(const void* /*registers*/) {
    offsets_noted = 0;
    int frames_left = most_frames_searched;
    const auto visit = [](_Unwind_Context* frame, void* left) {
        int was_interrupted = 0;
        std::uintptr_t address = _Unwind_GetIPInfo(frame, &was_interrupted);
        if (was_interrupted == 0) --address;  // A return address lies just past its call.
        Dl_info holder{};
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the unwinder gives addresses as numbers.
        const bool is_held = dladdr(reinterpret_cast<void*>(address), &holder) != 0;
        if (is_held && std::string_view(holder.dli_fname).ends_with(module_file_name))
            note_offset(address - reinterpret_cast<std::uintptr_t>(holder.dli_fbase));
        return --*static_cast<int*>(left) > 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
    };
    _Unwind_Backtrace(visit, &frames_left);
}

void note_stack_at_throws() {}  // On Linux, runner/child/throw_hook.cpp does that.

#endif

}  // namespace ennichi
