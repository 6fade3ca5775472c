# What a desktop needs to know of the game, and the two packages: "cpack" in the build folder.

# An archive cannot depend on font packages, so it carries the fonts, each with its licence.
foreach(font IN ITEMS quicksand/Quicksand-Bold.ttf:fonts-quicksand dejavu/DejaVuSans-Bold.ttf:fonts-dejavu-core)
    string(REGEX MATCH "(.*):(.*)" font ${font})
    set(into DESTINATION ${HOP_DATA_DIR}/assets/fonts COMPONENT fonts EXCLUDE_FROM_ALL)
    install(FILES /usr/share/fonts/truetype/${CMAKE_MATCH_1} ${into})
    install(FILES /usr/share/doc/${CMAKE_MATCH_2}/copyright RENAME ${CMAKE_MATCH_2}.licence ${into})
endforeach()

if(WIN32)
    return()
endif()

set(app org.island_hop.IslandHop)
set(share ${CMAKE_INSTALL_DATADIR})

# gzip's -n leaves the date out, so that a package is the same whenever it is made.
set(manual island-hop.6)
find_program(GZIP gzip)
if(GZIP)
    set(manual ${CMAKE_CURRENT_BINARY_DIR}/island-hop.6.gz)
    execute_process(COMMAND ${GZIP} -9n INPUT_FILE ${CMAKE_CURRENT_SOURCE_DIR}/island-hop.6
        OUTPUT_FILE ${manual})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS island-hop.6)
endif()

install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${app}.desktop DESTINATION ${share}/applications)
install(FILES ${app}.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${app}.xml DESTINATION ${share}/mime/packages)
install(FILES ${app}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${share}/doc/island-hop RENAME copyright)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME island-hop)
set(CPACK_PACKAGE_FILE_NAME island-hop-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Island Hop developers <nobody@island-hop.invalid>"
    CACHE STRING "Who answers for the packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "platformer about a cat, with a stage editor and a solver")
set(CPACK_PACKAGE_DESCRIPTION "An orange cat hops across floating islands to a windmill, in a story of
30 stages and in 24 time trials.
Stages are short text files, and the game proves that each can be finished.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/each-package.cmake)
set(CPACK_HOP_BUILD ${PROJECT_BINARY_DIR})

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-quicksand, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk | fonts-wqy-microhei, fonts-tlwg-loma-ttf")
include(CPack)
