# The window is a library so that tests can drive it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(axiomat_window STATIC ${sources})
set_target_properties(axiomat_window PROPERTIES AUTOMOC ON)
target_link_libraries(axiomat_window PUBLIC axiomat_widgets)
target_precompile_headers(axiomat_window REUSE_FROM axiomat_widgets)

add_executable(axiomat main.cpp)
target_link_libraries(axiomat PRIVATE axiomat_window)
install(TARGETS axiomat)
