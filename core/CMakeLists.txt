# The SDK. Any GCC or Clang with C++20 can build a game.
function(ennichi_add_sdk_library name)
    if(ENNICHI_PREBUILT_SDK)
        add_library(ennichi_${name} STATIC IMPORTED GLOBAL)
        set_target_properties(ennichi_${name} PROPERTIES IMPORTED_LOCATION "${ENNICHI_PREBUILT_SDK}/libennichi_${name}.a")
    else()
        add_library(ennichi_${name} STATIC ${ARGN})
        set_target_properties(ennichi_${name} PROPERTIES
            POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    endif()
    add_library(ennichi::${name} ALIAS ennichi_${name})
endfunction()
set(scope PUBLIC)
if(ENNICHI_PREBUILT_SDK)
    set(scope INTERFACE)
endif()

ennichi_add_sdk_library(core src/canvas.cpp src/canvas_shapes.cpp src/context.cpp src/input.cpp src/kit.cpp src/maths.cpp)
target_include_directories(ennichi_core ${scope} "${CMAKE_CURRENT_SOURCE_DIR}/include")
target_compile_features(ennichi_core ${scope} cxx_std_20)
# A fused multiply-add rounds once where other machines round twice, and a record would not replay there.
# gcc's unique symbols would pin a module in memory.
target_compile_options(ennichi_core ${scope}
    -ffp-contract=off -fno-math-errno
    $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
# A game must load on a machine that has no compiler, beside a host that another one built.
target_link_options(ennichi_core INTERFACE $<$<BOOL:${MINGW}>:-static>)

# `rand` and <cmath>, the same on every machine. Games link this, and the host keeps the system's own.
ennichi_add_sdk_library(portable portable/cmath.cpp portable/rand.cpp)
if(WIN32 AND EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/lib/libsleef.a")
    set(ENNICHI_SLEEF "${CMAKE_CURRENT_SOURCE_DIR}/lib/libsleef.a")  # The Windows zip brings it.
endif()
find_library(ENNICHI_SLEEF NAMES sleef libsleef.so.3 REQUIRED)
target_link_libraries(ennichi_portable ${scope} ennichi::core INTERFACE "${ENNICHI_SLEEF}")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(ennichi_portable INTERFACE LINKER:--as-needed)  # Most games then do not load SLEEF.
endif()
# Without both kinds of flag, g++ works out some calls as it compiles, with another last digit.
set(inexact sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 expm1 log log2 log10 log1p erf erfc
    tgamma lgamma cbrt atan2 pow hypot)
list(TRANSFORM inexact REPLACE ".+" "-fno-builtin-\\0;-fno-builtin-\\0f")
target_compile_options(ennichi_portable INTERFACE -frounding-math ${inexact} "SHELL:-include ennichi/portable.hpp")
