# CPack reads this once for each kind of package.
if(CPACK_GENERATOR STREQUAL TGZ)
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_HOP_BUILD} IslandHop fonts /)
endif()
