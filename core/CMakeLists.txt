# The SDK. It depends on nothing, so any C++20 compiler can build a game.
if(ENNICHI_PREBUILT_CORE)
    add_library(ennichi_core STATIC IMPORTED GLOBAL)
    set_target_properties(ennichi_core PROPERTIES IMPORTED_LOCATION "${ENNICHI_PREBUILT_CORE}")
    set(scope INTERFACE)
else()
    add_library(ennichi_core STATIC
        src/canvas.cpp src/canvas_shapes.cpp src/context.cpp src/input.cpp src/kit.cpp src/maths.cpp)
    set_target_properties(ennichi_core PROPERTIES
        POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    set(scope PUBLIC)
endif()
add_library(ennichi::core ALIAS ennichi_core)
target_include_directories(ennichi_core ${scope} "${CMAKE_CURRENT_SOURCE_DIR}/include")
target_compile_features(ennichi_core ${scope} cxx_std_20)
# A fused multiply-add rounds once where other machines round twice, and a record would not replay there.
# gcc's unique symbols would pin a module in memory.
target_compile_options(ennichi_core ${scope}
    "$<IF:$<CXX_COMPILER_ID:MSVC>,/fp:strict;/utf-8;/Zc:preprocessor,-ffp-contract=off;-fno-math-errno>"
    $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
# A game must load on a machine that has no compiler, beside a host that another one built.
target_link_options(ennichi_core INTERFACE $<$<BOOL:${MINGW}>:-static>)
