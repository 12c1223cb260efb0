# Each *_test.cpp is one Qt Test program; those in benchmarks/ need the reference data, and those in servers/ real
# servers, so they are only built.
# The two support libraries also carry the precompiled headers.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC axiomat_learners Qt6::Network Qt6::Test)
target_precompile_headers(test_support PRIVATE ${AXIOMAT_CORE_HEADERS} <QTest>)

file(GLOB support CONFIGURE_DEPENDS support/gui/*.cpp)
add_library(gui_test_support STATIC ${support})
target_link_libraries(gui_test_support PUBLIC test_support axiomat_window)
target_precompile_headers(gui_test_support PRIVATE ${AXIOMAT_CORE_HEADERS} <QtWidgets> <QTest>)

# Test code is not worth the optimiser's time.
target_compile_options(test_support PUBLIC -O0)

set(seconds 300)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
    set(seconds 1800)
endif()

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp benchmarks/*.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    set(support test_support)
    if(source MATCHES "^(widgets|app/gui)/")
        set(support gui_test_support)
    endif()
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    if(source MATCHES "^benchmarks/workbench")
        # Without the support libraries, whose unoptimised copies of inline functions the linker would prefer.
        target_link_libraries(${name} PRIVATE axiomat_window Qt6::Test)
        continue()
    endif()
    target_link_libraries(${name} PRIVATE ${support})
    target_precompile_headers(${name} REUSE_FROM ${support})
    if(source MATCHES "^(app|servers)/")
        add_dependencies(${name} axiomat-cli)
    endif()
    if(source MATCHES "^(benchmarks|servers)/")
        continue()
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set(home ${CMAKE_CURRENT_BINARY_DIR}/home/${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT ${seconds} ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;XDG_CONFIG_HOME=${home};XDG_DATA_HOME=${home};XDG_CACHE_HOME=${home}")
endforeach()
add_dependencies(install_test axiomat)
