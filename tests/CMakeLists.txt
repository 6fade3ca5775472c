# Every test is found by its place and its ending, so adding one never means editing this file.

# What tests/run leaves to --all, so as to stay under a minute.
set(slow_tests "^(levels/.*|linux/soak|unit/brute_force|unit/playtest|unit/verdict|unit/witness|window/accelerated|window/messages|window/playthrough|window/surroundings)$")

function(hop_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77
        ENVIRONMENT XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/data)
    if(name MATCHES "${slow_tests}") # with a cost they start first, and no core idles at the end
        set_tests_properties(${name} PROPERTIES LABELS slow COST 10)
    endif()
endfunction()

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.hop)
list(FILTER scripts EXCLUDE REGEX "^fixtures/.*/commands/") # one of those is meant to fail
foreach(script IN LISTS scripts)
    string(REGEX REPLACE "\\.hop$" "" name ${script})
    hop_test(${name} island-hop sim ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    # A script takes milliseconds, and a rule that loops for ever hangs dozens of them.
    set_tests_properties(${name} PROPERTIES TIMEOUT 20)
endforeach()

file(GLOB_RECURSE stages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/levels/examples/*.level ${PROJECT_SOURCE_DIR}/levels/campaign/*.level
    ${PROJECT_SOURCE_DIR}/levels/journey/*.level)
foreach(stage IN LISTS stages ITEMS levels/classic.level)
    string(REGEX REPLACE "\\.level$" "" name ${stage})
    if(name MATCHES "^levels/(campaign|journey)/")
        hop_test(${name} tool_${CMAKE_MATCH_1} ${PROJECT_SOURCE_DIR}/${stage})
    else()
        hop_test(${name} island-hop check ${PROJECT_SOURCE_DIR}/${stage})
    endif()
    if(name MATCHES "^levels/journey/") # minutes of play, proved and play-tested on one core
        set_tests_properties(${name} PROPERTIES TIMEOUT 1800 COST 100)
    endif()
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION ": warning: ")
endforeach()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(hop_test_support STATIC ${support})
target_include_directories(hop_test_support PUBLIC .)
target_link_libraries(hop_test_support PUBLIC hop_shell)
target_compile_definitions(hop_test_support PUBLIC HOP_ROOT="${PROJECT_SOURCE_DIR}")

file(GLOB units CONFIGURE_DEPENDS unit/*.c)
foreach(unit IN LISTS units)
    get_filename_component(name ${unit} NAME_WE)
    add_executable(test_${name} ${unit})
    target_link_libraries(test_${name} PRIVATE hop_test_support)
    hop_test(unit/${name} test_${name})
endforeach()

file(GLOB shells CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/*.sh window/*.sh)
foreach(shell IN LISTS shells)
    string(REGEX REPLACE "\\.sh$" "" name ${shell})
    hop_test(${name} bash ${CMAKE_CURRENT_SOURCE_DIR}/${shell} $<TARGET_FILE:island-hop>)
    if(name MATCHES "^window/") # real keys and a real clock want the machine to themselves
        set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
    endif()
endforeach()

# Without libFuzzer, a target is a test that reads the inputs which once broke it.
file(GLOB targets CONFIGURE_DEPENDS fuzz/*.c)
add_custom_target(fuzzers)
foreach(target IN LISTS targets)
    get_filename_component(name ${target} NAME_WE)
    add_executable(fuzz_${name} ${target} $<$<NOT:$<BOOL:${HOP_FUZZ}>>:fuzz/inputs/main.c>)
    target_link_libraries(fuzz_${name} PRIVATE hop_test_support)
    target_link_options(fuzz_${name} PRIVATE $<$<BOOL:${HOP_FUZZ}>:-fsanitize=fuzzer>)
    add_dependencies(fuzzers fuzz_${name})
    file(GLOB inputs CONFIGURE_DEPENDS fuzz/inputs/${name}-*)
    if(inputs)
        hop_test(fuzz/${name} fuzz_${name} ${inputs})
    endif()
endforeach()

# A program stands between the game and its libraries, for any calls that it names in WRAP lines.
# Only Linux's linker can do that.
function(hop_program target source)
    file(STRINGS ${source} wraps REGEX "^WRAP\\(")
    if(wraps AND NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
        return()
    endif()
    list(TRANSFORM wraps REPLACE "^WRAP\\(([A-Za-z_]+),.*" "LINKER:--wrap=\\1")
    add_executable(${target} ${source})
    target_compile_definitions(${target} PRIVATE $<$<PLATFORM_ID:Linux>:_GNU_SOURCE>)
    target_link_libraries(${target} PRIVATE hop_test_support)
    target_link_options(${target} PRIVATE ${wraps})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
endfunction()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    file(GLOB programs CONFIGURE_DEPENDS linux/*.c)
    foreach(program IN LISTS programs)
        get_filename_component(name ${program} NAME_WE)
        hop_program(test_${name} ${program})
        hop_test(linux/${name} test_${name})
    endforeach()
    add_library(frame_log MODULE bench/peer/frame_log.c)
    target_compile_definitions(frame_log PRIVATE _GNU_SOURCE)
    target_link_libraries(frame_log PRIVATE ${CMAKE_DL_LIBS})
endif()

# Benchmarks, and programs that the shell tests run.
foreach(folder bench tool)
    file(GLOB programs CONFIGURE_DEPENDS ${folder}/*.c)
    foreach(program IN LISTS programs)
        get_filename_component(name ${program} NAME_WE)
        hop_program(${folder}_${name} ${program})
    endforeach()
endforeach()
