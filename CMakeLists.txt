cmake_minimum_required(VERSION 3.18)
project(IslandHop VERSION 2.0.0 LANGUAGES C)

option(HOP_WERROR "Treat compiler warnings as errors" OFF)
option(HOP_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(HOP_CORE_ONLY "Build only what needs no SDL, as for another system" OFF)
option(HOP_FUZZ "Build the fuzz targets with libFuzzer, which needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(GNUInstallDirs)
set(HOP_DATA_DIR ${CMAKE_INSTALL_DATADIR}/island-hop)
file(RELATIVE_PATH HOP_DATA_FROM_PROGRAM
    ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/island-hop)
if(WIN32) # everything goes in one folder
    set(CMAKE_INSTALL_BINDIR .)
    set(HOP_DATA_DIR .)
endif()

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wvla
        -Wstrict-prototypes -Wmissing-prototypes -fno-math-errno $<$<BOOL:${HOP_WERROR}>:-Werror>)
endif()
set(gnu_release "$<AND:$<CONFIG:Release>,$<C_COMPILER_ID:GNU,Clang>>")
# Only a debugger or a sanitizer reads these tables, which would be a ninth of the program.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT HOP_SANITIZE)
    add_compile_options($<${gnu_release}:-fno-asynchronous-unwind-tables>)
endif()
if(HOP_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -g)
    add_link_options(-fsanitize=address,undefined)
endif()

if(HOP_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
    add_link_options(-fsanitize=fuzzer-no-link)
endif()

function(hop_sources variable)
    list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.c")
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Everything that needs no SDL.
hop_sources(core_sources base level sim pieces script solver playtest audio input save run editor ui
    screens)
set(system_source src/platform/system_posix.c)
if(WIN32)
    set(system_source src/platform/system_windows.c)
endif()
add_library(hop_core STATIC ${core_sources} ${system_source} src/platform/system_find.c)
target_include_directories(hop_core PUBLIC src)
target_link_libraries(hop_core PUBLIC $<$<BOOL:${UNIX}>:m>)
set_source_files_properties(src/platform/system_posix.c PROPERTIES
    COMPILE_DEFINITIONS "_XOPEN_SOURCE=700;_DARWIN_C_SOURCE")

# A frame spends little of its time in the first, and -O3 would nearly double their size. The second
# gain nothing from it.
hop_sources(seldom_run cli editor input platform run save screens ui render/views
    render/cat render/pieces)
hop_sources(often_run level script render/land render/props render/scenery render/text)
set_source_files_properties(${seldom_run} PROPERTIES COMPILE_OPTIONS $<${gnu_release}:-Os>)
set_source_files_properties(${often_run} PROPERTIES COMPILE_OPTIONS $<${gnu_release}:-O2>)

if(HOP_CORE_ONLY)
    add_executable(tool_replay_hash tests/tool/replay_hash.c)
    target_link_libraries(tool_replay_hash PRIVATE hop_core)
    set_target_properties(tool_replay_hash PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
    return()
endif()

# Where /bin is a link to /usr/bin and comes first in PATH, CMake would find SDL's package through
# /lib and then look for its headers in /include. So the system's own prefixes are searched first.
find_package(SDL2 CONFIG QUIET NO_SYSTEM_ENVIRONMENT_PATH)
find_package(SDL2_ttf CONFIG QUIET NO_SYSTEM_ENVIRONMENT_PATH)
find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_ttf CONFIG QUIET)
if(NOT TARGET SDL2_ttf::SDL2_ttf) # before 2.20 it had no CMake package
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(TTF REQUIRED IMPORTED_TARGET GLOBAL SDL2_ttf>=2.0.18)
    add_library(SDL2_ttf::SDL2_ttf ALIAS PkgConfig::TTF)
endif()
find_package(PNG QUIET)

hop_sources(shell_sources render platform cli)
list(FILTER shell_sources EXCLUDE REGEX "/system_[a-z]+\\.c$")
add_library(hop_shell STATIC ${shell_sources})
target_link_libraries(hop_shell PUBLIC hop_core SDL2::SDL2 SDL2_ttf::SDL2_ttf)
target_compile_definitions(hop_shell PRIVATE
    HOP_VERSION="${PROJECT_VERSION}" HOP_DATA_FROM_PROGRAM="${HOP_DATA_FROM_PROGRAM}")
if(PNG_FOUND)
    target_link_libraries(hop_shell PRIVATE PNG::PNG)
    target_compile_definitions(hop_shell PRIVATE HOP_HAVE_PNG)
endif()

add_executable(island-hop WIN32 src/main.c)
target_link_libraries(island-hop PRIVATE hop_shell)
if(WIN32)
    include(src/package/windows.cmake)
endif()

# The program looks for its data beside itself, so no path of the source is built into it. Where
# links are not allowed, as for most users of Windows, each build copies the data instead.
foreach(folder assets levels)
    set(from ${PROJECT_SOURCE_DIR}/${folder})
    set(to ${PROJECT_BINARY_DIR}/${folder})
    if(NOT EXISTS ${to})
        file(CREATE_LINK ${from} ${to} RESULT ignored SYMBOLIC)
    endif()
    if(NOT IS_SYMLINK ${to} AND NOT from STREQUAL to)
        add_custom_target(copy_${folder} COMMAND ${CMAKE_COMMAND} -E copy_directory ${from} ${to})
        add_dependencies(island-hop copy_${folder})
    endif()
endforeach()

install(TARGETS island-hop)
install(DIRECTORY assets levels DESTINATION ${HOP_DATA_DIR} PATTERN pictures EXCLUDE)
add_subdirectory(src/package)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
