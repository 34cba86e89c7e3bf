# How Ennichi's own programs build the game in the folder GAME. Nothing that comes with the game is run.
cmake_minimum_required(VERSION 3.22)
project(EnnichiRecipe CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
include(../EnnichiConfig.cmake)

# As visitors play it.
ennichi_add_game(game FOLDER "${GAME}")

# As its author and the check play it: a bad index or a use of freed memory stops it where that happens, and it knows
# its lines. Nothing is inlined or folded away, so its symbols also show all that it calls.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(library libasan.so)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        set(library libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so)
    endif()
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${library}
        OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(IS_ABSOLUTE "${found}" AND EXISTS "${found}")
        set(sanitizer_library "${found}")
        set(sanitize SANITIZE address)
    endif()
endif()
ennichi_add_game(checked FOLDER "${GAME}" ${sanitize})
target_compile_options(checked_code PRIVATE
    -O0 -g -fno-builtin -Wall -D_GLIBCXX_ASSERTIONS -fsanitize=bounds -fsanitize-undefined-trap-on-error)

# For src/maker/recipe.cpp: three lines that may be empty, and then a line for each object.
file(GENERATE OUTPUT tools.txt
    CONTENT "${CMAKE_NM}\n${CMAKE_ADDR2LINE}\n${sanitizer_library}\n$<JOIN:$<TARGET_OBJECTS:checked_code>,\n>\n")
