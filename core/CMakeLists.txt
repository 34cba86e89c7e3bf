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
target_link_libraries(ennichi_portable ${scope} ennichi::core)
set(inexact sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 expm1 cbrt log log2 log10 log1p
    erf erfc tgamma lgamma atan2 pow hypot)
# A compiler must not work out a call as it compiles, with another last digit. The standard headers ask it to by the
# name __builtin_sin. -frounding-math would stop that too, but with it g++ 12 fills `const float a[] = {0.1}` with rubbish.
foreach(name IN LISTS inexact)
    target_compile_options(ennichi_portable ${scope} -fno-builtin-${name} -fno-builtin-${name}f)
    target_compile_definitions(ennichi_portable INTERFACE __builtin_${name}=ennichi_${name})
endforeach()
target_compile_options(ennichi_portable INTERFACE "SHELL:-include ennichi/portable.hpp")

# musl's functions are plain C, so one build of them serves every compiler. An installed SDK brings it in lib/.
set(musl_maths "${CMAKE_CURRENT_SOURCE_DIR}/lib/libmusl_maths.a")
if(NOT Ennichi_HOME)
    set(musl_maths "${PROJECT_BINARY_DIR}/sdk/lib/libmusl_maths.a")
    include(../cmake/MuslMaths.cmake)
    ennichi_make_musl_maths("${musl_maths}" ${inexact})
endif()
if(EXISTS "${musl_maths}")
    target_link_libraries(ennichi_portable INTERFACE "${musl_maths}")
endif()
# Otherwise a module's own calls would be bound to the system's functions of the same names.
target_link_options(ennichi_portable INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,libmusl_maths.a>)
