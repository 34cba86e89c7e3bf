# Writes a fingerprint of a game's SOURCES to OUTPUT. With it, a record that no longer replays is known to be older
# and not forged, even if the game's author forgot to raise its version.
set(all "")
foreach(source IN LISTS SOURCES)
    file(READ "${source}" text)  # This drops the carriage returns of a Windows checkout.
    string(APPEND all "${text}")
endforeach()
string(SHA256 hash "${all}")
string(SUBSTRING "${hash}" 0 16 hash)
file(WRITE "${OUTPUT}" "${hash}")
