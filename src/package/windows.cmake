# Windows makes a program choose. One that opens no console window is not waited for by a terminal,
# which then loses its exit status. So the same program is linked a second time, for the console, as
# island-hop.com: that is the one that a terminal finds first for "island-hop".
enable_language(RC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/windows.rc.in windows.rc @ONLY)

add_executable(island-hop-console src/main.c)
set_target_properties(island-hop-console PROPERTIES OUTPUT_NAME island-hop SUFFIX .com)
foreach(program island-hop island-hop-console)
    target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/windows.rc)
    target_link_libraries(${program} PRIVATE SDL2::SDL2main hop_shell)
endforeach()
add_dependencies(island-hop island-hop-console)

install(TARGETS island-hop-console)
install(FILES $<TARGET_FILE:SDL2::SDL2> $<TARGET_FILE:SDL2_ttf::SDL2_ttf> DESTINATION .)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/windows-readme.txt DESTINATION . RENAME README.txt)
install(FILES LICENSE DESTINATION licences RENAME island-hop.txt)
