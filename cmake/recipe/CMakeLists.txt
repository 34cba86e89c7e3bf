# How Ennichi's own programs build the game in the folder GAME. Nothing that comes with the game is run.
cmake_minimum_required(VERSION 3.22)
project(EnnichiRecipe CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
# An index that is out of range stops the game where it happens, while its author is there to see it.
string(APPEND CMAKE_CXX_FLAGS_DEBUG " -Wall -D_GLIBCXX_ASSERTIONS")

include(../EnnichiConfig.cmake)
ennichi_add_game(game FOLDER "${GAME}")

# The same code with nothing inlined or folded away, so that its symbols show all that it calls.
get_target_property(sources game_code SOURCES)
add_library(plain OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(plain PRIVATE ennichi::core)
target_include_directories(plain PRIVATE $<TARGET_PROPERTY:game_code,INCLUDE_DIRECTORIES>)
target_compile_options(plain PRIVATE -O0 -fno-builtin)
file(GENERATE OUTPUT list-symbols.txt CONTENT "${CMAKE_NM}\n$<JOIN:$<TARGET_OBJECTS:plain>,\n>\n")
