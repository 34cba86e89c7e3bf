# Writes to OUTPUT a fingerprint of a game's SOURCES, and of the SDK whose maths and chance are built into it. With it, a
# record that no longer replays is known to be older and not forged, even if nobody has raised the game's version.
file(GLOB sdk_sources "${SDK}/include/ennichi/*.hpp" "${SDK}/src/*.cpp" "${SDK}/portable/*.cpp")
if(NOT sdk_sources)
    message(FATAL_ERROR "${SDK} does not hold the SDK's sources.")
endif()
set(all "")
foreach(source IN LISTS SOURCES sdk_sources)
    file(READ "${source}" text)  # This drops the carriage returns of a Windows checkout.
    string(APPEND all "${text}")
endforeach()
string(SHA256 hash "${all}")
string(SUBSTRING "${hash}" 0 16 hash)
file(WRITE "${OUTPUT}" "${hash}")
