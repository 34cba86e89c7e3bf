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

# What does not lie in the sources is put in the build by cmake/SdkLibraries.cmake. An installed SDK has it all here.
set(sdk "${CMAKE_CURRENT_SOURCE_DIR}")
if(NOT Ennichi_HOME)
    set(sdk "${PROJECT_BINARY_DIR}/sdk")
endif()

# The flags that decide a game's results. This is the one place that has them: Ennichi's own programs, which call the
# compiler themselves, read them from the files that are written at the end.

# A fused multiply-add rounds once where other machines round twice, and a record would not replay there.
set(exact_flags -ffp-contract=off -fno-math-errno)
# A compiler must not work out a call as it compiles, with another last digit. The standard headers ask it to by the
# name __builtin_sin. -frounding-math would stop that too, but with it g++ 12 fills `const float a[] = {0.1}` with rubbish.
set(inexact sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 expm1 cbrt log log2 log10 log1p
    erf erfc tgamma lgamma atan2 pow hypot)
set(call_flags)
set(game_flags -includeennichi/portable.hpp)
foreach(name IN LISTS inexact)
    list(APPEND call_flags -fno-builtin-${name} -fno-builtin-${name}f)
    list(APPEND game_flags -D__builtin_${name}=ennichi_${name})
endforeach()

set(module_link_flags)
if(MINGW)
    list(APPEND module_link_flags -static)  # A game must load on a machine that has no compiler.
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # Otherwise a module's own calls would be bound to the system's functions of the same names.
    list(APPEND module_link_flags -Wl,--exclude-libs,ALL -Wl,--as-needed)
    if(NOT "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_DEBUG}" MATCHES "-fsanitize")
        list(APPEND module_link_flags -Wl,--no-undefined)
    endif()
endif()

if(NOT Ennichi_HOME)
    include(../cmake/SdkLibraries.cmake)
endif()
set(libraries)
foreach(name libbox2d.so.2 libbox2d.a libmusl_maths.a)
    if(EXISTS "${sdk}/lib/${name}")
        list(APPEND libraries "${sdk}/lib/${name}")
    endif()
endforeach()

ennichi_add_sdk_library(core src/canvas.cpp src/canvas_shapes.cpp src/cast.cpp src/context.cpp src/input.cpp src/kit.cpp
    src/maths.cpp src/party.cpp)
target_include_directories(ennichi_core ${scope} "${CMAKE_CURRENT_SOURCE_DIR}/include")
target_compile_features(ennichi_core ${scope} cxx_std_20)
# gcc's unique symbols would pin a module in memory.
target_compile_options(ennichi_core ${scope} ${exact_flags} $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
target_link_options(ennichi_core INTERFACE $<$<BOOL:${MINGW}>:-static>)

# `rand` and <cmath>, the same on every machine, and the libraries that a game may use. The host keeps the system's own.
ennichi_add_sdk_library(portable portable/cmath.cpp portable/rand.cpp)
target_link_libraries(ennichi_portable ${scope} ennichi::core INTERFACE ${libraries})
target_include_directories(ennichi_portable SYSTEM INTERFACE "${sdk}/third-party")
target_compile_options(ennichi_portable ${scope} ${call_flags} INTERFACE ${game_flags})
# Box2D may need them when the game itself does not.
if(NOT APPLE)
    set(maths_for_box2d -Wl,--undefined=sincosf)
endif()
target_link_options(ennichi_portable INTERFACE ${maths_for_box2d})
set_target_properties(ennichi_portable PROPERTIES
    ENNICHI_FENCE "${sdk}/fence" ENNICHI_MODULE_LINK_FLAGS "${module_link_flags}")

if(NOT Ennichi_HOME)
    # On Linux, Box2D is a shared library. It takes its maths from the program that loads it, so a runner links these.
    add_library(ennichi_maths OBJECT portable/cmath.cpp)
    list(FILTER libraries INCLUDE REGEX musl)
    target_link_libraries(ennichi_maths PRIVATE ennichi::core PUBLIC ${libraries})
    target_compile_options(ennichi_maths PRIVATE ${call_flags})

    get_target_property(libraries ennichi_portable INTERFACE_LINK_LIBRARIES)
    list(FILTER libraries INCLUDE REGEX "/lib/")
    string(REPLACE "${sdk}" "{sdk}" libraries "${libraries}")
    set(compile -std=gnu++20 -fvisibility=hidden -fvisibility-inlines-hidden ${CMAKE_CXX_COMPILE_OPTIONS_PIC}
        -I{sdk}/fence -I{sdk}/include -isystem{sdk}/third-party ${exact_flags} ${call_flags} ${game_flags})
    set(link ${module_link_flags} ${maths_for_box2d} {sdk}/lib/libennichi_portable.a {sdk}/lib/libennichi_core.a ${libraries})
    foreach(step compile link)
        list(JOIN ${step} "\n" lines)
        file(CONFIGURE OUTPUT "${sdk}/${step}-flags.txt" CONTENT "${lines}\n" NEWLINE_STYLE UNIX)
    endforeach()
endif()
