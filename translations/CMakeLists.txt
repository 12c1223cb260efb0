# `./dev translate` collects the texts. axiomat_en.ts holds only the English plurals.
qt_add_translation(catalogues axiomat_de.ts axiomat_en.ts OPTIONS -silent -nounfinished)
add_library(axiomat_translations OBJECT)
qt_add_resources(axiomat_translations catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
target_link_libraries(axiomat_translations PRIVATE Qt6::Core)
target_sources(axiomat_model INTERFACE $<TARGET_OBJECTS:axiomat_translations>)
