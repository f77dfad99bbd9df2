cmake_minimum_required(VERSION 3.16)
project(game C)
find_package(puzzlebase 0.1 REQUIRED)

add_executable(shared-game ${EXAMPLE})
target_link_libraries(shared-game PRIVATE puzzlebase::puzzlebase)
add_executable(static-game ${EXAMPLE})
target_link_libraries(static-game PRIVATE puzzlebase::static)
