# Defines puzzlebase::puzzlebase, the shared library, and puzzlebase::static.

if(TARGET puzzlebase::puzzlebase)
  return()
endif()
get_filename_component(_puzzlebase_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(puzzlebase::puzzlebase SHARED IMPORTED)
set_target_properties(puzzlebase::puzzlebase PROPERTIES
  IMPORTED_LOCATION "${_puzzlebase_prefix}/lib/libpuzzlebase.so.@VERSION@"
  IMPORTED_SONAME "@SONAME@"
  INTERFACE_INCLUDE_DIRECTORIES "${_puzzlebase_prefix}/include")

add_library(puzzlebase::static STATIC IMPORTED)
set_target_properties(puzzlebase::static PROPERTIES
  IMPORTED_LOCATION "${_puzzlebase_prefix}/lib/libpuzzlebase.a"
  INTERFACE_LINK_LIBRARIES "pthread;dl;m"
  INTERFACE_INCLUDE_DIRECTORIES "${_puzzlebase_prefix}/include")

unset(_puzzlebase_prefix)
