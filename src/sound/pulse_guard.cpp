// A PulseAudio server with no output has no name for its default one, and SDL 2.26 copies that null name and crashes:
// as it starts, or when the last output is unplugged. So the program stands in for the call that asks, and gives "".
#if defined(__linux__) && __has_include(<pulse/introspect.h>)
#include <atomic>
#include <dlfcn.h>
#include <initializer_list>
#include <pulse/introspect.h>

extern "C" [[gnu::visibility("default")]] pa_operation*
pa_context_get_server_info(pa_context* c, pa_server_info_cb_t cb, void* userdata) {
    static std::atomic<pa_server_info_cb_t> asker;  // Only SDL asks, and always with one function.
    asker = cb;
    const pa_server_info_cb_t with_names = [](pa_context* context, const pa_server_info* told, void* data) {
        pa_server_info info = told != nullptr ? *told : pa_server_info{};
        for (const char** name : {&info.default_sink_name, &info.default_source_name})
            if (*name == nullptr) *name = "";
        asker.load()(context, &info, data);
    };
    const auto ask =
        reinterpret_cast<decltype(&pa_context_get_server_info)>(dlsym(RTLD_NEXT, "pa_context_get_server_info"));
    return ask(c, with_names, userdata);
}
#endif
