# zlib's reader of zip files.
find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h REQUIRED)
find_library(MINIZIP_LIBRARY minizip REQUIRED)
add_library(envscope_minizip UNKNOWN IMPORTED)
set_target_properties(envscope_minizip PROPERTIES IMPORTED_LOCATION "${MINIZIP_LIBRARY}")
target_include_directories(envscope_minizip INTERFACE "${MINIZIP_INCLUDE_DIR}")

# A static Qt brings a zlib, so the programs need no second one.
if(TARGET Qt6::BundledZLIB)
    target_link_libraries(envscope_minizip INTERFACE Qt6::BundledZLIB)
else()
    find_package(ZLIB REQUIRED)
    target_link_libraries(envscope_minizip INTERFACE ZLIB::ZLIB)
endif()
