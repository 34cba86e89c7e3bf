#pragma once

#define ENNICHI_TEXT(token) #token
#define ENNICHI_EXPANDED_TEXT(token) ENNICHI_TEXT(token)
/// What the linker calls the C function `name`. A definition under it takes that function's place, however the
/// system's headers declare it.
#define ENNICHI_SYMBOL(name) ENNICHI_EXPANDED_TEXT(__USER_LABEL_PREFIX__) #name
